import { decodeHTMLStrict } from 'entities';
import { Lexer, type MarkedToken, type Token } from 'marked';
import { MAX_MARKDOWN_DEPTH, MAX_TEXT_CHARACTERS } from '../../util/limits.ts';
import { INDEX } from '../brackets.ts';
import { deepMarkdownAt, LONG_TEXT, tooDeep } from '../document-limits.ts';
import { lineAt, type Input } from '../input.ts';
import { NOTES_LEFT_OUT, WRAP, type Paragraph, type Prose } from './prose.ts';

const FRONT_MATTER = /^---[ \t]*\n[\w-]+:.*?\n---[ \t]*\n/s;
const FOOTNOTE_TEXT = /^ {0,3}\[\^[^\]\s]+\]:.*(?:\n+(?: {2,}|\t).*)*/gm;
const CODE_OR_FOOTNOTE = /(?<!`)(`+)[^`]+\1|(?<!\\)(?:\[\^[^[\]\s]+\]|\^\[[^[\]\n]*\](?!_))/g;
const UNDERSCORED_INDEX = new RegExp(String.raw`(?<=\])(?=_)(?:${INDEX})`, 'gu');
/** Between two noncharacters, which no text holds. */
const HELD_INDEX = /\uFDD0(\d+)\uFDD1/g;

/** The words of a Markdown file, a paragraph for each block. Pictures, addresses and footnotes go. */
export function markdownText({ text, refuse }: Input): Prose {
  const deepMarkup = tooDeep('this Markdown is', MAX_MARKDOWN_DEPTH);
  if (text.length > MAX_TEXT_CHARACTERS) refuse(LONG_TEXT);
  const deep = deepMarkdownAt(text);
  if (deep !== undefined) refuse(deepMarkup, lineAt(text, deep));
  try {
    return withoutMarkup(text);
  } catch {
    // The lexer takes any text, and fails only by running out of stack.
    return refuse(deepMarkup);
  }
}

function withoutMarkup(source: string): Prose {
  // The indexes of bracket notation are held back, or their underscores would pair up as emphasis.
  const indexes: string[] = [];
  const warnings = new Set<string>();
  const body = source
    .replace(/\r\n?/g, '\n')
    .replace(FRONT_MATTER, '')
    .replace(FOOTNOTE_TEXT, '')
    .replace(CODE_OR_FOOTNOTE, (found, ticks?: string) => {
      if (!ticks) warnings.add(NOTES_LEFT_OUT);
      return ticks ? found : '';
    })
    .replace(UNDERSCORED_INDEX, (index) => `\uFDD0${indexes.push(index) - 1}\uFDD1`);
  const paragraphs = blocksOf(Lexer.lex(body)).map(({ words, level }) => ({
    words: words.replace(HELD_INDEX, (held, at: string) => indexes[Number(at)] ?? held),
    level,
  }));
  return { paragraphs, warnings: [...warnings] };
}

function blocksOf(tokens: readonly Token[]): Paragraph[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === 'heading') return { words: inlineText([token]), level: token.depth };
    if (token.type === 'blockquote') return blocksOf(token.tokens);
    if (token.type === 'list') return token.items.flatMap((item) => blocksOf(item.tokens));
    if (token.type !== 'table') return { words: inlineText([token]) };
    return [token.header, ...token.rows].flat().map((cell) => ({ words: inlineText(cell.tokens) }));
  });
}

function inlineText(tokens: readonly Token[]): string {
  const pieces = (tokens as MarkedToken[]).map((token) => {
    if (token.type === 'image') return '';
    if (token.type === 'br') return '\n';
    if (token.type === 'html') return withoutTags(token.text);
    if ('tokens' in token && token.tokens) return inlineText(token.tokens);
    if (token.type === 'text') return decodeHTMLStrict(token.text.replaceAll('\n', WRAP));
    return 'text' in token ? token.text : '';
  });
  return pieces.join('');
}

function withoutTags(html: string): string {
  return decodeHTMLStrict(
    html.replace(/<br\s*\/?>/gi, '\n').replace(/<!--.*?(-->|$)|<[^<>]*>/gs, ''),
  );
}
