import { featuresOf, type Losses } from './losses.ts';
import { FORMATS, type Format } from './table.ts';
import type { WriteItem } from './write-item.ts';

export type { WriteItem };

/** The formats that can be written. */
export const FORMAT_NAMES = ['conllu', 'conll2012', 'jsonl', 'brackets', 'text'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export interface WriteResult {
  readonly text: string;
  /** Sentences for the user, such as "CoNLL-2012 cannot hold bridging links". */
  readonly losses: string[];
}

/** With its dot: `.conllu`. */
export function extensionOf(format: FormatName): string {
  return `.${FORMATS[format].extensions[0]}`;
}

export function writeDocuments(items: readonly WriteItem[], format: FormatName): WriteResult {
  const { title, keeps }: Format = FORMATS[format];
  const worded = items.filter(({ document }) => document.tokens.length > 0);
  const losses: Losses = new Set(worded.flatMap(featuresOf).filter((had) => !keeps?.includes(had)));
  if (worded.length < items.length) losses.add('documents with no words');
  const text = worded.length > 0 ? FORMATS[format].write(worded, losses) : '';
  return { text, losses: [...losses].map((loss) => `${title} cannot hold ${loss}`) };
}
