import type { Sentence, Token } from '../../doc/document.ts';
import { conventionsOf } from '../generic/conventions.ts';
import { findBlocks } from '../generic/paragraphs.ts';
import { languageOf } from '../language.ts';
import { sentencesOf } from './sentences.ts';
import { tokenize } from './tokenize.ts';

export interface SegmentOptions {
  /** Character offsets at which a token must start or end, such as the edges of brackets. */
  readonly tokenBreaks?: readonly number[];
  /** A BCP 47 code. Detected if absent. */
  readonly language?: string;
}

/** Tokens and sentences for raw text, by rule. Each token's form is its slice of the text. */
export function segment(
  text: string,
  { tokenBreaks, language }: SegmentOptions = {},
): { tokens: Token[]; sentences: Sentence[] } {
  const foreign = conventionsOf(languageOf({ text, language }));
  // Repeats share one string, which saves memory and makes every later look-up quicker.
  const forms = new Map<string, string>();
  const tokens = tokenize(text, tokenBreaks, foreign).map(({ start, end }, id) => {
    const slice = text.slice(start, end);
    let form = forms.get(slice);
    if (form === undefined) forms.set(slice, (form = slice));
    return { id, form, start, end };
  });
  const sentences: Sentence[] = [];
  const blocks = findBlocks(text);
  let first = 0;
  blocks.forEach(({ startsParagraph, speaker }, index) => {
    const blockEnd = blocks[index + 1]?.start ?? text.length;
    let last = first;
    while (last < tokens.length && tokens[last].start < blockEnd) last++;
    for (const { start, end } of sentencesOf(tokens.slice(first, last), foreign)) {
      sentences.push({
        start: first + start,
        end: first + end,
        ...(start === 0 && startsParagraph && { startsParagraph }),
        ...(speaker !== undefined && { speaker }),
      });
    }
    first = last;
  });
  return { tokens, sentences };
}
