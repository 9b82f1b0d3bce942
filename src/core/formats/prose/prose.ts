import type { MarkedHeading } from '../../doc/source.ts';

export interface Paragraph {
  readonly words: string;
  /** Present for a heading. */
  readonly level?: number;
}

/** What is kept of a file with markup. */
export interface Prose {
  readonly text: string;
  readonly headings: readonly MarkedHeading[];
}

export function proseOf(paragraphs: readonly Paragraph[]): Prose {
  const filled = paragraphs
    .map(({ words, level }) => ({ words: words.trim(), level }))
    .filter(({ words }) => words);
  return {
    text: filled.map(({ words }) => words).join('\n\n'),
    headings: filled.flatMap(({ words, level }) => (level ? { level, words } : [])),
  };
}

/** What a PDF gave, or why it gave nothing. */
export type PdfText = Prose | { readonly refusal: string };
