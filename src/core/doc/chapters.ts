import { findChapters } from '../lang/generic/headings.ts';
import { firstIndex } from '../util/lists.ts';
import type { Chapter, Document } from './document.ts';

export type { Chapter };

/**
 * The chapters that a person set, or else those found from the headings. A text with no headings is
 * one chapter.
 */
export function chaptersOf(
  document: Pick<Document, 'text' | 'tokens' | 'sentences' | 'chapters' | 'source'>,
): readonly Chapter[] {
  return document.chapters ?? findChapters(document);
}

/** The index of the chapter that holds a position. */
export function chapterIndexAt(chapters: readonly Chapter[], position: number): number {
  return firstIndex(0, chapters.length - 1, (at) => chapters[at].end > position);
}

/** The title to show for a chapter in a list. */
export function chapterTitle({ title }: Chapter): string {
  return title || 'Opening';
}
