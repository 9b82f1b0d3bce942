// The manual's commands that take too long for a test, or need corpora, PyTorch or root: all that
// they name must exist. src/cli/manual.test.ts runs those of `postcedent`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { examplesIn, MARKDOWN_FILES } from '../src/testing/documented-commands.ts';

const read = (file: string): string => readFileSync(file, 'utf8');
const SCRIPTS: Record<string, string> = JSON.parse(read('package.json')).scripts;
const TESTS = ['src', 'scripts', 'bench'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.test\.tsx?$/.test(name))
    .map((name) => join(folder, name)),
);

/** The arguments that neither the program nor a module that it imports has a word for. */
function unknownTo(file: string, args: string[]): string[] {
  if (!existsSync(file)) return [file];
  const imported = [...read(file).matchAll(/ from '(\.\/.+?)'/g)].map(([, path]) =>
    join(dirname(file), path),
  );
  const source = [file, ...imported].map(read).join();
  const isFlag = (word = ''): boolean => word.startsWith('--');
  return args
    .filter((word, at) => isFlag(word) || (/^[a-z-]+$/.test(word) && !isFlag(args[at - 1])))
    .filter((word) => !new RegExp(`\\b${word.replace(/^--/, '')}\\b`).test(source));
}

function faultsOfScript([name, ...args]: string[]): string[] {
  if (!SCRIPTS[name]) return [name];
  const [, file] = /^(?:tsx|node) (\S+)/.exec(SCRIPTS[name]) ?? [];
  const [dashes = '--', ...passed] = args;
  if (dashes !== '--') return [dashes];
  return file ? unknownTo(file, passed) : [];
}

const missing = (file: string): string[] => (existsSync(file) ? [] : [file]);

/** Each is given the words that follow its pattern, and gives those that are wrong. */
const CHECKS: [RegExp, (words: string[]) => string[]][] = [
  [/^npm (run (-s )?|(?=start|test))/, faultsOfScript],
  [/^(npx tsx|node) /, ([file, ...args]) => unknownTo(file, args)],
  [
    /^npx vitest run /,
    (filters) => filters.filter((filter) => !TESTS.some((test) => test.includes(filter))),
  ],
  [
    /^python3? -m (?=finetune)/,
    ([module, ...args]) => unknownTo(`training/${module.replaceAll('.', '/')}.py`, args),
  ],
  [/^(micromamba|conda env) create -f /, ([file]) => missing(join('training', file))],
  [
    /^micromamba activate /,
    ([name]) => (read('training/environment.yml').includes(`name: ${name}\n`) ? [] : [name]),
  ],
  [/^cd /, ([folder]) => missing(folder)],
  // e2e/package and .ci/run run these.
  [/^(npm pack|npm install|npm ci|python -m unittest)\b/, () => []],
  // These name nothing of ours.
  [/^(sudo apt-get install|git diff|git clone)\b/, () => []],
];

function faultsOf(words: readonly string[]): string[] {
  const line = words.join(' ');
  const check = CHECKS.find(([pattern]) => pattern.test(line));
  return check ? check[1](line.replace(check[0], '').split(' ')) : ['no test knows this command'];
}

const faultsIn = (page: string, markdown?: string): string[] =>
  examplesIn(page, markdown)
    .flatMap(({ commands }) => commands)
    .filter(({ words }) => words[0] !== 'postcedent')
    .flatMap(({ line, words }) => faultsOf(words).map((fault) => `${line}: ${fault}`));

it.each(MARKDOWN_FILES)('the scripts and arguments in %s exist', (page) => {
  expect(faultsIn(page)).toEqual([]);
});

it.each([
  'Run `npm run bnech`.',
  '    npm run fuzz -- --minutes 3',
  '    npm run fuzz --seconds 3',
  '    npm start && npx tsx scripts/gone.ts',
  '    python -m finetune.train --epochs 3',
  '```sh\nmake all\n```',
])('finds the fault in %j', (markdown) => {
  expect(faultsIn('', markdown)).toHaveLength(1);
});

it('the only code for the library is its example, which e2e/package runs', () => {
  const snippets = MARKDOWN_FILES.flatMap((page) => marked.lexer(read(page)))
    .filter((token) => token.type === 'code')
    .filter(({ text }) => text.includes("'postcedent'"))
    .map(({ text }) => `${text}\n`);
  expect(snippets).toEqual([read('examples/resolve-and-score.mjs')]);
});
