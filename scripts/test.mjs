// Unit tests, then browser tests against the built site. It ends by saying what did not run.
// --built takes dist/site as it is, and --require-browser fails without Chromium.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { exitWith, installDependencies, npm, ROOT } from './checkout.mjs';
import { findChromium, findOnPath, findPythonWith } from './programs.mjs';

function runBrowserTests(chromium) {
  const env = { ...process.env, POSTCEDENT_CHROMIUM: chromium };
  const built = process.argv.includes('--built') || npm(['run', '-s', 'build']);
  return built && npm(['run', '-s', 'test:browser'], { env });
}

const chromium = findChromium();
const noChromium = 'no Chromium was found. Put it on PATH, or its path in POSTCEDENT_CHROMIUM.';
if (!chromium && process.argv.includes('--require-browser')) exitWith(noChromium);
installDependencies();

const unitPassed = npm(['run', '-s', 'test:unit']);
const browserPassed = !chromium || runBrowserTests(chromium);

const verdict = (passed) => (passed ? 'passed.' : 'FAILED.');
console.log(`\nUnit tests ${verdict(unitPassed)}`);
console.log(`Browser tests ${chromium ? verdict(browserPassed) : `were SKIPPED: ${noChromium}`}`);

const shared = process.env.POSTCEDENT_SHARED ?? join(ROOT, '..', 'shared');
if (!existsSync(join(shared, 'corpora'))) {
  console.log(
    `Tests on the corpora and the official scorers' cases were SKIPPED: they are not in ${shared}.` +
      ' POSTCEDENT_SHARED can name another folder.',
  );
}
if (!findOnPath(['liblinear-train'])) {
  console.log('The comparison with LIBLINEAR was SKIPPED: liblinear-train is not on PATH.');
}
if (!findOnPath(['pdflatex'])) {
  console.log('Compiling the LaTeX exports was SKIPPED: pdflatex is not on PATH.');
}
for (const [module, format] of Object.entries({ udapi: 'CoNLL-U', cassis: 'XMI' })) {
  if (findPythonWith(module)) continue;
  console.log(
    `Loading our ${format} with ${module} was SKIPPED: no Python on PATH has it. POSTCEDENT_PYTHON can name one.`,
  );
}
process.exitCode = unitPassed && browserPassed ? 0 : 1;
