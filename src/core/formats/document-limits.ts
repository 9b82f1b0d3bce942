import type { Document, Sentence } from '../doc/document.ts';
import type { Mention } from '../doc/layer.ts';
import { hullOf } from '../doc/span.ts';
import { NO_HEAD, type Phrase } from '../doc/syntax.ts';
import { splitSentences } from '../lang/en/sentences.ts';
import {
  inFigures,
  MAX_DOCUMENT_TOKENS,
  MAX_JSON_DEPTH,
  MAX_MARKDOWN_DEPTH,
  MAX_MENTION_DEPTH,
  MAX_MENTIONS,
  MAX_SENTENCE_LENGTH,
  MAX_TEXT_CHARACTERS,
  MAX_TREE_DEPTH,
  MAX_WORD_CHARACTERS,
  MAX_XML_DEPTH,
} from '../util/limits.ts';
import { joinSentencesUnder } from './assemble.ts';
import { quoted, type Input } from './input.ts';

export const LONG_TEXT = `the text is longer than the limit of ${MAX_TEXT_CHARACTERS / 1e6} million characters; split it`;
export const LONG_WORD = `a word is longer than the limit of ${inFigures(MAX_WORD_CHARACTERS)} characters`;
export const LONG_SENTENCE = `a sentence is longer than the limit of ${inFigures(MAX_SENTENCE_LENGTH)} tokens`;
export const MANY_TOKENS = `a document has more than the limit of ${inFigures(MAX_DOCUMENT_TOKENS)} tokens; split it`;
export const MANY_MENTIONS = `a document has more than the limit of ${inFigures(MAX_MENTIONS)} mentions; split it`;
export const DEEP_MENTIONS = tooDeep('mentions are', MAX_MENTION_DEPTH);
export const DEEP_TREE = tooDeep('a tree is', MAX_TREE_DEPTH);

/** Their writers restore each sentence's own lines, so their sentences must stay as they are. */
const FIXED_SENTENCES = ['conllu', 'webanno'];

/** The last word on every reader's documents. Readers refuse earlier where they know the line. */
export function withinLimits(read: Document, input: Input): Document {
  const document = withLongSentencesSplit(read, input);
  const excess = excessOf(document);
  return excess ? input.refuse(`in ${quoted(document.id)}, ${excess}`) : document;
}

/** The first limit that a well-formed document passes. */
export function excessOf(document: Document): string | undefined {
  const { text, tokens, sentences, layers, givenSyntax } = document;
  if (text.length > MAX_TEXT_CHARACTERS) return LONG_TEXT;
  if (tokens.length > MAX_DOCUMENT_TOKENS) return MANY_TOKENS;
  const word = tokens.find(({ form }) => form.length > MAX_WORD_CHARACTERS);
  if (word) return `${LONG_WORD}: ${quoted(word.form)}`;
  const sentence = sentences.find(isTooLong);
  if (sentence) return `${LONG_SENTENCE}: ${quoted(text.slice(tokens[sentence.start].start))}`;
  if (layers.some(({ mentions }) => mentions.length > MAX_MENTIONS)) return MANY_MENTIONS;
  if (layers.some(({ mentions }) => firstTooDeep(mentions))) return DEEP_MENTIONS;
  if (sentences.some(({ tree }) => tree && depthOf(tree) > MAX_TREE_DEPTH)) return DEEP_TREE;
  const depths = dependencyDepths(givenSyntax?.head ?? []);
  return depths.some((depth) => depth > MAX_TREE_DEPTH) ? DEEP_TREE : undefined;
}

/** Takes mentions in document order. Those that merely overlap count as nested. */
export function firstTooDeep<Item extends Pick<Mention, 'spans'>>(
  mentions: readonly Item[],
): Item | undefined {
  let openEnds: number[] = [];
  return mentions.find(({ spans }) => {
    const { start, end } = hullOf(spans);
    openEnds = openEnds.filter((other) => other > start);
    return openEnds.push(end) > MAX_MENTION_DEPTH;
  });
}

/** Each token's distance from its root, which has 1. A token on or under a circle has 0. */
export function dependencyDepths(head: readonly number[]): Int32Array {
  const depths = new Int32Array(head.length);
  const seen = new Uint8Array(head.length);
  const path: number[] = [];
  for (let first = 0; first < head.length; first++) {
    let at = first;
    for (; at !== NO_HEAD && seen[at] === 0; at = head[at]) {
      seen[at] = 1;
      path.push(at);
    }
    const isRooted = at === NO_HEAD || depths[at] > 0;
    let depth = at === NO_HEAD ? 0 : depths[at];
    while (path.length > 0) depths[path.pop()!] = isRooted ? ++depth : 0;
  }
  return depths;
}

function depthOf({ children }: Phrase): number {
  return children.reduce((deepest, child) => Math.max(deepest, depthOf(child) + 1), 0);
}

function isTooLong({ start, end }: Sentence): boolean {
  return end - start > MAX_SENTENCE_LENGTH;
}

/** Some tools write a whole book as one sentence, which only means that they marked no breaks. */
function withLongSentencesSplit(document: Document, input: Input): Document {
  const { tokens, sentences, layers, givenSyntax, source } = document;
  const isFixed = givenSyntax?.head || FIXED_SENTENCES.includes(source?.format ?? '');
  if (isFixed || !sentences.some(isTooLong)) return document;
  const mentions = layers.flatMap((layer) => layer.mentions);
  const givenStarts = new Set(sentences.map(({ start }) => start));
  const split = sentences.flatMap((sentence): Sentence[] => {
    if (!isTooLong(sentence) || sentence.tree) return [sentence];
    const { startsParagraph: _, ...later } = sentence;
    const forms = tokens.slice(sentence.start, sentence.end).map(({ form }) => form);
    return splitSentences(forms, document.language).map(({ start, end }) => ({
      ...(start === 0 ? sentence : later),
      start: sentence.start + start,
      end: sentence.start + end,
    }));
  });
  input.warn(`in ${quoted(document.id)}, ${LONG_SENTENCE}, so its breaks were guessed`);
  const joined = joinSentencesUnder(split, mentions, givenStarts);
  return { ...document, sentences: joined, sentencesGuessed: true };
}

// Parsers and schemas recurse, so depth is measured before they see a text. Each function gives the
// offset at which the limit is passed, if it is.

export function tooDeep(what: string, limit: number): string {
  return `${what} nested deeper than the limit of ${inFigures(limit)} levels`;
}

export const DEEP_JSON = tooDeep('this JSON is', MAX_JSON_DEPTH);

export function deepJsonAt(text: string): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > MAX_JSON_DEPTH) return at;
  }
  return undefined;
}

export function deepXmlAt(xml: string): number | undefined {
  let depth = 0;
  for (const { 0: tag, index } of xml.matchAll(
    /<[^!?<>](?:[^<>"']+(?![^<>"'])|"[^<"]*"|'[^<']*')*>/g,
  )) {
    if (tag[1] === '/') depth--;
    else if (!tag.endsWith('/>') && ++depth > MAX_XML_DEPTH) return index;
  }
  return undefined;
}

const DEEP_MARKERS = new RegExp(
  String.raw`^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){${MAX_MARKDOWN_DEPTH + 1}}`,
  'm',
);

/** Quotations and lists that open on one line. */
export function deepMarkdownAt(source: string): number | undefined {
  return DEEP_MARKERS.exec(source)?.index;
}
