// A Markdown file of the manual, cut at its headings.
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { pageNameOf } from './address.ts';

export interface Section {
  readonly heading: Tokens.Heading;
  readonly title: string;
  /** The name that links give it, which is the one that GitHub would. */
  readonly anchor: string;
  /** All that comes before the next heading. */
  readonly body: readonly Token[];
}

export interface Page {
  /** The file's path in the repository. */
  readonly path: string;
  readonly name: string;
  readonly title: string;
  /** The first is under the page's own title. */
  readonly sections: readonly Section[];
}

export function parsePage(path: string, markdown: string): Page {
  const sections: (Section & { body: Token[] })[] = [];
  for (const token of new Lexer().lex(markdown) as MarkedToken[]) {
    if (token.type === 'heading') {
      const title = plainText(token.tokens);
      sections.push({ heading: token, title, anchor: freeAnchor(title, sections), body: [] });
    } else sections.at(-1)?.body.push(token);
  }
  return { path, name: pageNameOf(path), title: sections[0]?.title ?? path, sections };
}

function freeAnchor(title: string, earlier: readonly Section[]): string {
  const base = title
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
  const taken = new Set(earlier.map(({ anchor }) => anchor));
  let anchor = base;
  for (let repeat = 1; taken.has(anchor); repeat++) anchor = `${base}-${repeat}`;
  return anchor;
}

export function isComment(token: MarkedToken): boolean {
  return token.type === 'html' && token.raw.startsWith('<!--');
}

export function withCurlyQuotes(prose: string): string {
  return prose
    .replaceAll(/(?<=[\s(])"|^"(?=[^\s.,;:)])/g, '“')
    .replaceAll('"', '”')
    .replaceAll(/(?<=[\s(])'/g, '‘')
    .replaceAll("'", '’');
}

/** The words without their markup, on one line. */
export function plainText(tokens: readonly Token[]): string {
  return wordsOf(tokens).replaceAll(/\s+/g, ' ').trim();
}

function wordsOf(tokens: readonly Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'table') {
        const cells = [token.header, ...token.rows].flat().map((cell) => wordsOf(cell.tokens));
        return ` ${cells.filter(Boolean).join(' · ')} `;
      }
      if (token.type === 'list')
        return token.items.map((item) => ` ${wordsOf(item.tokens)} `).join('');
      if (token.type === 'image' || isComment(token)) return ' ';
      if ('tokens' in token && token.tokens) return wordsOf(token.tokens);
      if (token.type === 'text') return withCurlyQuotes(token.text);
      return 'text' in token ? token.text : ' ';
    })
    .join('');
}
