import type { Document } from '../model/document.ts';
import { segment } from '../syntax/segment.ts';
import { fileStem, type Input } from './input.ts';
import type { Losses } from './losses.ts';
import type { WriteItem } from './write-item.ts';

export const MAX_TEXT_CHARACTERS = 20_000_000;

export function segmentInput(
  text: string,
  input: Input,
  tokenBreaks?: readonly number[],
): Pick<Document, 'tokens' | 'sentences'> {
  if (text.length > MAX_TEXT_CHARACTERS) {
    input.refuse(
      `the text is longer than the limit of ${MAX_TEXT_CHARACTERS / 1e6} million characters; split it`,
    );
  }
  const segmented = segment(text, { tokenBreaks });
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
