/** How much of a layer an annotator may start from. Each choice keeps more than the one before. */
export const STARTS = ['mentions', 'chains', 'labels'] as const;
export type Start = (typeof STARTS)[number];
