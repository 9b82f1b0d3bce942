// Runs the `postcedent` commands that the manual shows, as they are written, in a shell.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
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
