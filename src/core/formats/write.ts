import { featuresOf, type Losses } from './losses.ts';
import { lostRepairs } from './lost-repairs.ts';
import { FORMATS, type Format } from './table.ts';
import type { WriteItem } from './write-item.ts';

export type { WriteItem };

/** The formats that can be written. */
export const FORMAT_NAMES = [
  'conllu',
  'conll2012',
  'jsonl',
  'webanno',
  'brat',
  'brackets',
  'text',
  'layer',
] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export interface WriteResult {
  readonly text: string;
  /** The `.txt` that must be saved beside it: see `hasCompanion`. */
  readonly companion?: string;
  /** Sentences for the user, such as "CoNLL-2012 cannot hold bridging links". */
  readonly losses: string[];
}

/** With its dot: `.conllu`. */
export function extensionOf(format: FormatName): string {
  return `.${FORMATS[format].extensions[0]}`;
}

/** Such a format writes each document as two files: the annotation, and its text. */
export function hasCompanion(format: FormatName): boolean {
  return 'writeCompanion' in FORMATS[format];
}

export function writeDocuments(items: readonly WriteItem[], format: FormatName): WriteResult {
  const { title, keeps, writeCompanion }: Format = FORMATS[format];
  const worded = items.filter(({ document }) => document.tokens.length > 0);
  const losses: Losses = new Set(worded.flatMap(featuresOf).filter((had) => !keeps?.includes(had)));
  for (const loss of worded.flatMap((item) => lostRepairs(item, format))) losses.add(loss);
  if (worded.length < items.length) losses.add('documents with no words');
  const text = worded.length > 0 ? FORMATS[format].write(worded, losses) : '';
  const companion = writeCompanion && { companion: writeCompanion(items[0]) };
  const sentences = [...losses].map((loss) => `${title} cannot hold ${loss}`);
  const unread = new Set(items.flatMap(({ document }) => document.source?.unreadFields ?? []));
  if (unread.size > 0) {
    sentences.push(`These fields of the original file are not kept: ${[...unread].join(', ')}`);
  }
  return { text, ...companion, losses: sentences };
}
