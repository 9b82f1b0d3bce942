// The chapters as they are after each change that a person can make to them.
import { chapterIndexAt, type Chapter } from './chapters.ts';

/**
 * Starts a new chapter at this position. The new one is part of the story, even if the one that was
 * cut is not.
 */
export function withChapterAt(
  chapters: readonly Chapter[],
  start: number,
  title: string,
): Chapter[] {
  const at = chapterIndexAt(chapters, start);
  const cut = chapters[at];
  if (cut.start === start) return [...chapters];
  return chapters.toSpliced(at, 1, { ...cut, end: start }, { start, end: cut.end, title });
}

/**
 * Removes a chapter. Its text joins the chapter before it or, if it is the first, the one after.
 */
export function withoutChapter(chapters: readonly Chapter[], at: number): Chapter[] {
  const { start, end } = chapters[at];
  return at > 0
    ? chapters.toSpliced(at - 1, 2, { ...chapters[at - 1], end })
    : chapters.toSpliced(0, 2, { ...chapters[1], start });
}

export function withChapterChanged(
  chapters: readonly Chapter[],
  at: number,
  changes: { title?: string; outside?: boolean },
): Chapter[] {
  const { outside, ...rest } = { ...chapters[at], ...changes };
  return chapters.with(at, outside ? { ...rest, outside } : rest);
}
