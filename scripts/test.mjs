// Unit tests, then browser tests against the built site. It ends by saying what did not run.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { exitWith, installDependencies, npm, ROOT } from './checkout.mjs';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function findOnPath(names) {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => resolve(folder, name + suffix)))
    .find(isExecutable);
}

function findChromium() {
  const setting = process.env.POSTCEDENT_CHROMIUM;
  if (!setting) return findOnPath(CHROMIUM_NAMES);
  const found = isExecutable(setting) ? resolve(setting) : findOnPath([setting]);
  return found ?? exitWith(`POSTCEDENT_CHROMIUM is "${setting}", which is not a program.`);
}

function runBrowserTests(chromium) {
  const env = { ...process.env, POSTCEDENT_CHROMIUM: chromium };
  return npm(['run', '-s', 'build']) && npm(['run', '-s', 'test:browser'], { env });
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
process.exitCode = unitPassed && browserPassed ? 0 : 1;
