import type { Document } from '../doc/document.ts';
import { segment } from '../lang/en/segment.ts';
import { MAX_DOCUMENT_TOKENS, MAX_TEXT_CHARACTERS, MAX_WORD_CHARACTERS } from '../util/limits.ts';
import { LONG_TEXT, LONG_WORD, MANY_TOKENS } from './document-limits.ts';
import { fileStem, lineAt, quoted, type Input } from './input.ts';
import type { Losses, WriteItem } from './losses.ts';

/** Refuses, before a token is made, a text whose tokens could not be within the limits. */
export function checkRunningText(text: string, input: Input): void {
  if (text.length > MAX_TEXT_CHARACTERS) input.refuse(LONG_TEXT);
  let count = 0;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (++count > MAX_DOCUMENT_TOKENS) input.refuse(MANY_TOKENS);
    if (word.length <= MAX_WORD_CHARACTERS) continue;
    // A text that was taken out of markup has lines of its own.
    const line = text === input.text ? lineAt(text, index) : undefined;
    input.refuse(`${LONG_WORD}: ${quoted(word)}`, line);
  }
}

/** `language` is the file's own word, which the user's overrules. With neither, the text shows it. */
export function segmentInput(
  text: string,
  input: Input,
  tokenBreaks?: readonly number[],
  language?: string,
): Pick<Document, 'tokens' | 'sentences'> {
  checkRunningText(text, input);
  const segmented = segment(text, { tokenBreaks, language: input.language ?? language });
  return segmented.tokens.length > 0 ? segmented : input.refuse('it has no words');
}

export function readPlainText(input: Input): Document[] {
  const { file, text } = input;
  const source = { file, format: 'text' };
  const blank = { revision: 0, layers: [], metadata: {}, source };
  return [{ id: fileStem(file), text, ...segmentInput(text, input), ...blank }];
}

export function writePlainText(items: readonly WriteItem[], losses: Losses): string {
  return joinTexts(
    items.map(({ document }) => document.text),
    losses,
  );
}

/** Running text has no way to say where a document ends. */
export function joinTexts(texts: readonly string[], losses: Losses): string {
  if (texts.length > 1) losses.add('the breaks between documents');
  return texts.join('\n\n');
}
