import { coefficientText } from '../../../core/eval/agreement/reliability-tables.ts';
import { FILTERS, type ComparisonSettings } from '../../../core/eval/comparison.ts';
import { listed, percent } from '../../../core/util/words.ts';
import type { EntryHeader } from '../../../project/library.ts';

export const GLOSSES = {
  alpha:
    'Krippendorff’s α over chains, with MASI distance: 1 is full agreement and 0 is chance. Chains that overlap earn partial credit.',
  sharedAlpha:
    'The same, over only the mentions that everyone marked: how well the annotators agree on linking alone.',
  mentions: 'How far two annotators marked the same mentions, out of 100. The mean over all pairs.',
  conll:
    'The mean F1 of MUC, B³ and CEAF-e between two annotators, out of 100. The mean over all pairs.',
} as const;

/** No side is gold among annotators, so the files' own annotation goes by the name of their corpus. */
export function annotatorName(
  side: string,
  entries: readonly Pick<EntryHeader, 'corpus' | 'layers'>[],
): string {
  const title = entries[0]?.corpus?.title;
  const isFree = !entries.some(({ layers }) => layers.some(({ name }) => name === title));
  return side === 'gold' && title && isFree ? title : side;
}

const UNDEFINED = '–';

export function alphaText(alpha: number | undefined): string {
  return alpha === undefined ? UNDEFINED : coefficientText(alpha);
}

export function scoreText(score: number | undefined): string {
  return score === undefined ? UNDEFINED : percent(score);
}

export function describeOmissions(settings: ComparisonSettings): string {
  const dropped = FILTERS.filter((filter) => settings[filter] === 'drop');
  return `The layer leaves out ${listed([...dropped, 'unreviewed suggestions'])}. Filters that are changed after the start do not affect it.`;
}
