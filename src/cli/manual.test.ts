// Runs the `postcedent` commands that the manual shows, as they are written, in a shell.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { findPythonWith } from '../../scripts/programs.mjs';
import { examplesIn, MARKDOWN_FILES, type Command } from '../testing/documented-commands.ts';
import { filesFor } from '../testing/documented-files.ts';
import { workspace } from '../testing/run-cli.ts';
import { program } from './program.ts';

const EXAMPLES = MARKDOWN_FILES.flatMap((page) => examplesIn(page))
  .map((example) => ({
    ...example,
    commands: example.commands.filter(({ words }) => words[0] === 'postcedent'),
  }))
  .filter(({ commands }) => commands.length > 0);

/** A sentence may only name a command or a flag, as in `postcedent score --json`. */
const isWhole = ({ line }: Command): boolean => /[./]| PATH| serve --port \d/.test(line);

const TO_RUN = new Map(
  EXAMPLES.filter(({ isInline, commands }) => !isInline || commands.every(isWhole)).map(
    ({ commands }) => [commands.map(({ line }) => line).join('; '), commands],
  ),
);

test.for([...TO_RUN])('%s', async ([, commands]) => {
  const { shell, start, path } = workspace({ ...filesFor(commands), 'site/index.html': '' });
  for (const { line, words } of commands) {
    if (words[1] === 'serve') {
      // It never ends, and the port that the manual shows may be in use.
      const server = start([...words.slice(1), '--port', '0'], { POSTCEDENT_SITE: 'site' });
      const said = await Promise.race([once(server.stdout, 'data'), text(server.stderr)]);
      expect(String(said)).toContain('Postcedent is at http://127.0.0.1:');
      continue;
    }
    const { status, stdout, stderr } = shell(line.replace('postcedent', '"$@"'));
    expect(status, `${line}\n${stderr}`).toBe(0);
    const out = words.find((_, at) => ['--out', '>'].includes(words[at - 1]));
    expect(out ? existsSync(path(out)) : stdout, line).toBeTruthy();
  }
});

const python = findPythonWith('pandas');

test.skipIf(!python)('the manual’s Python loads the table of mentions, with “NA” as a word', () => {
  const [, snippet] = /```python\n(.*?)```/s.exec(readFileSync('docs/tables.md', 'utf8'))!;
  const { run, path } = workspace({ 'a.txt': '[NA]_1 met, and [it]_1 voted.' });
  run('table', 'mentions', 'a.txt', '--out', 'mentions.csv');
  const script = `${snippet}print(mentions[["document", "mention", "distance_words"]].to_json(orient="values"))`;
  const rows = execFileSync(python!, ['-c', script], { cwd: path('.'), encoding: 'utf8' });
  expect(JSON.parse(rows)).toEqual([
    ['a', 'NA', null],
    ['a', 'it', expect.any(Number)],
  ]);
});

test('every command and flag that is named exists, and the page of commands names them all', () => {
  const flagsIn = (words: string): string[] => words.match(/(?<![\w#-])--[a-z][a-z-]*/g) ?? [];
  const flags = new Map(
    program.commands.map((each) => [each.name(), flagsIn(each.helpInformation())]),
  );
  for (const { line, words } of EXAMPLES.flatMap(({ commands }) => commands)) {
    if (/^--(help|version)$/.test(words[1])) continue;
    expect(flags.get(words[1]), line).toEqual(expect.arrayContaining(flagsIn(line)));
  }
  const page = readFileSync('docs/command-line.md', 'utf8');
  expect(new Set(flagsIn(page))).toEqual(new Set([...flags.values()].flat()));
  expect([...flags.keys()].filter((name) => !page.includes(`\npostcedent ${name}`))).toEqual([]);
});
