// The chapters that are searched, and the units that an interval resamples.
import { chaptersOf, chapterTitle } from '../doc/chapters.ts';
import type { Document } from '../doc/document.ts';
import type { Span } from '../doc/span.ts';
import { firstIndex, sum } from '../util/lists.ts';
import { remembered } from '../util/values.ts';
import type { Hit } from './find.ts';
import type { SearchedDocument } from './searched.ts';
import { FEWEST_UNITS } from './statistics/rate.ts';

const UNITS = ['documents', 'chapters'] as const;
export type Units = (typeof UNITS)[number];

/** What to group by, unless the documents have a metadata field of this name. */
export const CHAPTER_FIELD = 'chapter';

export interface NumberedChapter extends Span {
  /** Chapters are numbered from 1 through the story. What comes before the first heading is 0. */
  readonly number: number;
  /** Empty in a document that is not divided. */
  readonly title: string;
}

export interface SearchedChapter extends NumberedChapter {
  /** The indexes of the mentions that start in it. */
  readonly mentions: Span;
}

export function storyChapters(document: Document): NumberedChapter[] {
  const story = chaptersOf(document).filter(({ outside }) => !outside);
  const isDivided = story.length > 1;
  const first = isDivided && story[0].title === '' ? 0 : 1;
  return story.map((chapter, at) => ({
    start: chapter.start,
    end: chapter.end,
    number: first + at,
    title: isDivided ? chapterTitle(chapter) : chapter.title,
  }));
}

export function hasChapters({ document }: { document: Document }): boolean {
  return storyChapters(document).length > 1;
}

/** Parses a chapter range: `3`, or `3-9` including both ends. */
export function chapterRangeIn(text: string | undefined): SearchedDocument['only'] {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text ?? '') ?? [];
  return from === undefined ? undefined : { from: Number(from), to: Number(to) };
}

export const searchedChapters = remembered(
  ({ document, layer: { mentions }, only }: SearchedDocument): readonly SearchedChapter[] => {
    const firstFrom = (token: number): number =>
      firstIndex(0, mentions.length, (at) => mentions[at].spans[0].start >= token);
    return storyChapters(document)
      .filter(({ number }) => !only || (only.from <= number && number <= only.to))
      .map((chapter) => ({
        ...chapter,
        mentions: { start: firstFrom(chapter.start), end: firstFrom(chapter.end) },
      }));
  },
);

/** Nothing for a mention that is outside the story, or in a chapter that was not chosen. */
export function chapterOf(
  documents: readonly SearchedDocument[],
  { document, mention }: Hit,
): SearchedChapter | undefined {
  const chapters = searchedChapters(documents[document]);
  const chapter = chapters.at(
    firstIndex(0, chapters.length, (at) => chapters[at].mentions.end > mention),
  );
  return chapter && chapter.mentions.start <= mention ? chapter : undefined;
}

export function mentionsIn(chapters: readonly SearchedChapter[]): number {
  return sum(chapters, ({ mentions }) => mentions.end - mentions.start);
}

/** Chapters stand in for documents where there are too few of those for an interval. */
export function unitsFor(documents: readonly SearchedDocument[], asked?: string): Units {
  if (!documents.some(hasChapters)) return 'documents';
  const usual = documents.length < FEWEST_UNITS ? 'chapters' : 'documents';
  return UNITS.find((units) => units === asked) ?? usual;
}

/** A chapter's label, which includes its book's title if there are several books. */
export function chapterLabel(
  documents: readonly SearchedDocument[],
  { title: book }: SearchedDocument,
  { title }: NumberedChapter,
): string {
  return [(documents.length > 1 || !title) && book, title].filter(Boolean).join(': ');
}

/** Says what is not searched, if anything. */
export function describeLeftOut(documents: readonly SearchedDocument[]): string | undefined {
  const titles = documents.flatMap(({ document }) =>
    chaptersOf(document)
      .filter(({ outside }) => outside)
      .map(chapterTitle),
  );
  const [first, ...rest] = new Set(titles);
  if (first === undefined) return undefined;
  const named = rest.length > 2 ? `${first} and ${rest.length} more` : [first, ...rest].join(', ');
  return `Left out of hits and word counts, as no part of the story: ${named}.`;
}
