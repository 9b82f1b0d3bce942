// The commands that the Markdown files show, found in their code blocks and code spans.
import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';

export interface Command {
  readonly line: string;
  readonly words: readonly string[];
}

/** The commands of one code block, which run in order in one folder, or that of one code span. */
export interface Example {
  readonly page: string;
  readonly isInline: boolean;
  readonly commands: readonly Command[];
}

export const MARKDOWN_FILES = [
  'README.md',
  'CHANGELOG.md',
  'samples/README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Outside a block marked `sh`, only what begins so is taken for a command. */
const PROGRAM =
  /^(\w+=\S+ )*(postcedent|npm|npx|node|python3?|pip|micromamba|conda|cd|sudo|git|curl|docker) /;

export function examplesIn(page: string, markdown = readFileSync(page, 'utf8')): Example[] {
  const examples: Example[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type !== 'code' && token.type !== 'codespan') return;
    const isInline = token.type === 'codespan';
    const isShell = !isInline && /^(sh|bash|shell|console)$/.test(token.lang ?? '');
    if (!isInline && token.lang && !isShell) return;
    const commands = (token.text as string)
      .replaceAll(/\\\n/g, ' ')
      .replaceAll(/(^|\s)#.*/g, '')
      .split(/\n|&&/)
      .map((line) => line.trim().replaceAll(/\s+/g, ' '))
      .filter((line) => line && (isShell || PROGRAM.test(line)))
      .map((line) => line.replace(/^(npm run (-s )?cli --|npx postcedent)/, 'postcedent'))
      .map((line) => ({ line, words: line.replace(/^(\w+=\S+ )*/, '').split(' ') }));
    if (commands.length > 0) examples.push({ page, isInline, commands });
  });
  return examples;
}
