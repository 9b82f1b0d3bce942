// Chapters, from the lines that look like headings and that also make sense together.
import type { Document } from '../../doc/document.ts';
import type { Span } from '../../doc/span.ts';
import { firstIndex, groupBy } from '../../util/lists.ts';
import { storyOf } from './gutenberg.ts';
import { headingLines, isTitlePage, markedLines, type HeadingLine } from './heading-lines.ts';

type Text = Pick<Document, 'text' | 'tokens' | 'sentences' | 'source'>;

interface FoundChapter extends Span {
  readonly title: string;
  readonly outside?: true;
}

/** The words of a heading, and the start of the chapter that it opens. */
export interface Heading extends Span {
  readonly opens: number;
}

interface Outline {
  readonly chapters: readonly FoundChapter[];
  readonly headings: readonly Heading[];
}

interface Candidate extends HeadingLine, Span {
  /** How many tokens lie between it and the next of its series. */
  readonly reach: number;
}

/** A contents is at least this many times shorter than the chapters that it lists. */
const CONTENTS_RATIO = 20;
/** A part's own page, with its motto or its imprint, has at most this many tokens. */
const PART_PAGE = 120;
/** The less a series looks like headings, the more of them, and the more tokens under each, it needs. */
const NEEDS: Readonly<Record<string, readonly [count: number, reach: number]>> = {
  roman: [2, 3],
  arabic: [2, 20],
  spelt: [3, 50],
  'roman titled': [2, 100],
  'arabic titled': [3, 400],
  capitals: [3, 400],
};

const known = new WeakMap<Text['sentences'], { of: Text; outline: Outline }>();

/** They tile the tokens. What comes before the first heading has no title, unless it is a title page. */
export function findChapters(document: Text): readonly FoundChapter[] {
  return outlineOf(document).chapters;
}

/** In order. A chapter that opens a part has two. */
export function findHeadings(document: Text): readonly Heading[] {
  return outlineOf(document).headings;
}

function outlineOf({ text, tokens, sentences, source }: Text): Outline {
  const last = known.get(sentences);
  if (last?.of.tokens === tokens && last.of.text === text) return last.outline;
  const of = { text, tokens, sentences, source };
  const outline = findOutline(of);
  known.set(sentences, { of, outline });
  return outline;
}

function findOutline(document: Text): Outline {
  const { text, tokens, sentences, source } = document;
  const tokenAt = (offset: number): number =>
    firstIndex(0, tokens.length, (at) => tokens[at].start >= offset);
  const sentenceFrom = (offset: number): number =>
    sentences[firstIndex(0, sentences.length, (at) => tokens[sentences[at].start].start >= offset)]
      ?.start ?? tokens.length;
  const opensSentence = (offset: number): boolean => tokens[sentenceFrom(offset)]?.start === offset;

  const { from, to } = storyOf(text);
  const story = { start: sentenceFrom(from), end: sentenceFrom(to) };
  if (to === text.length) story.end = tokens.length;
  const marked = markedLines(text, source?.headings ?? []).filter(
    (line) => from <= line.from && line.to <= to,
  );
  const lines = [...headingLines(text, from, to, opensSentence), ...marked].map((line) => ({
    ...line,
    start: tokenAt(line.from),
    end: tokenAt(line.to),
  }));
  const candidates = [...groupBy(lines, ({ series }) => series).values()]
    .flatMap((series) =>
      series.map((line, at) => ({
        ...line,
        reach: (series[at + 1]?.start ?? story.end) - line.end,
      })),
    )
    .sort((a, b) => a.start - b.start);
  const chosen = chooseHeadings(document, candidates, story).filter((each) =>
    opensSentence(each.from),
  );

  const { starts, headings } = nameChapters(chosen);
  const opening = starts.length > 1 ? text.slice(from, tokens[starts[0].start].start) : '';
  const all = [
    { start: 0, title: 'Project Gutenberg header', outside: true as const },
    isTitlePage(opening)
      ? { start: story.start, title: 'Title page', outside: true as const }
      : { start: story.start, title: '' },
    ...starts,
    { start: story.end, title: 'Project Gutenberg licence', outside: true as const },
  ];
  const chapters = all
    .map((each, at) => ({ ...each, end: all[at + 1]?.start ?? tokens.length }))
    .filter(({ start, end }) => start < end);
  return { chapters: tokens.length > 0 ? chapters : [{ start: 0, end: 0, title: '' }], headings };
}

/** Chapters that say so come first, then the file's own headings, then bare numerals, then parts alone, then titles in capitals. */
function chooseHeadings(document: Text, all: readonly Candidate[], story: Span): Candidate[] {
  const seriesOf = (kind: Candidate['kind']): Candidate[][] => [
    ...groupBy(
      all.filter((each) => each.kind === kind),
      ({ series }) => series,
    ).values(),
  ];
  const parts = seriesOf('part').flatMap(withoutContents);
  let chapters = seriesOf('chapter')
    .map(withoutContents)
    .filter((series) => series.length > 1 || series[0]?.series === 'chapter')
    .flat();
  const levels = seriesOf('marked').filter(({ length }) => length > 1);
  if (chapters.length === 0 && levels.length > 0)
    return levels.sort(([a], [b]) => a.number - b.number)[0];
  if (chapters.length === 0) {
    const numerals = seriesOf('numeral').map((series) => countedSeries(document, series));
    chapters = numerals.sort((a, b) => b.length - a.length).at(0) ?? [];
  }
  if (chapters.length === 0 && parts.length < 2) {
    chapters = titledSeries(seriesOf('capitals').flat());
    if (chapters.length === 0) return [];
  }

  const kept = new Set([...chapters, ...parts]);
  const listed = all.filter(
    (each) => (each.kind !== 'capitals' && each.kind !== 'marked') || kept.has(each),
  );
  return listed.filter((each, at) => {
    const [before, after] = [listed[at - 1], listed[at + 1]];
    const headsList = after?.kind === 'chapter' && !kept.has(after) && after.start === each.end;
    if (each.kind === 'part' && headsList) return false;
    if (each.kind !== 'named') return kept.has(each);
    if ((after?.start ?? story.end) === each.end) return false;
    // The last line of a contents has the title page under it.
    const endsList = before && !kept.has(before) && each.start - before.end < PART_PAGE;
    return !(endsList && listed.slice(at + 1).some(({ series }) => series === each.series));
  });
}

/** Each stretch over which the numbers rise. */
function runsOf(series: readonly Candidate[]): Candidate[][] {
  const runs: Candidate[][] = [];
  series.forEach((each, at) => {
    if (at > 0 && each.number > series[at - 1].number) runs.at(-1)!.push(each);
    else runs.push([each]);
  });
  return runs;
}

function usualReach(run: readonly Candidate[]): number {
  const reaches = run.map(({ reach }) => reach).sort((a, b) => a - b);
  return reaches[(reaches.length - 1) >> 1] ?? 0;
}

/** A contents, or a list of notes, is a run of headings with little or nothing under them. */
function withoutContents(series: readonly Candidate[]): Candidate[] {
  const runs = runsOf(series);
  const longest = runs.reduce((most, run) => Math.max(most, usualReach(run)), 0);
  return runs.filter((run) => usualReach(run) * CONTENTS_RATIO > longest).flat();
}

function meetsNeeds(series: readonly Candidate[]): boolean {
  const [count, reach] = NEEDS[series.at(0)?.series ?? ''] ?? [Infinity, 0];
  return series.length >= count && usualReach(series) >= reach;
}

/** Bare numerals must count from 1, and come between sentences, as page numbers do not. */
function countedSeries({ text, tokens }: Text, series: readonly Candidate[]): Candidate[] {
  const counted: Candidate[] = [];
  for (const each of series) {
    const step = each.number - (counted.at(-1)?.number ?? -Infinity);
    if (each.number === 1 || step === 1 || step === 2) counted.push(each);
  }
  const kept = withoutContents(counted);
  const later = kept.filter(({ number }) => number > 1);
  const cutting = later.filter(({ start }) => /[\p{Ll},]/u.test(text[tokens[start - 1].end - 1]));
  const counts = later.length * 2 >= kept.length && cutting.length * 3 <= later.length;
  return counts && meetsNeeds(kept) ? kept : [];
}

/** A line in capitals that recurs is a speaker or a running head, unless it was in the contents. */
function titledSeries(series: readonly Candidate[]): Candidate[] {
  const withText = series.filter(({ reach }) => reach > PART_PAGE / 2);
  const times = groupBy(series, ({ title }) => title);
  const last = withText.filter((each) => {
    const same = times.get(each.title)!;
    return same.length <= 2 && same.at(-1) === each;
  });
  return meetsNeeds(last) ? last : [];
}

/** A part's heading opens its first chapter, and names them all where each part counts from 1. */
function nameChapters(chosen: readonly Candidate[]): {
  starts: { start: number; title: string }[];
  headings: Heading[];
} {
  const isNumbered = ({ kind }: Candidate): boolean => kind === 'chapter' || kind === 'numeral';
  const numbered = chosen.filter(isNumbered);
  const restarts = new Set(numbered.map(({ label }) => label)).size < numbered.length;
  const starts: { start: number; title: string }[] = [];
  const headings: Heading[] = [];
  const within = new Map<string, string>();
  let waiting: Candidate[] = [];
  chosen.forEach((each, at) => {
    const next = chosen.at(at + 1);
    waiting.push(each);
    const isPart = each.kind === 'part';
    if (isPart) within.set(each.series, each.label);
    if (isPart && next && next.series !== each.series && next.start - each.end <= PART_PAGE) return;
    const { start } = waiting[0];
    const above =
      restarts && isNumbered(each)
        ? [...within.values()]
        : waiting.slice(0, -1).map(({ label }) => label);
    const isBare = each.kind === 'numeral' && !each.series.endsWith('titled');
    const label = isBare ? `Chapter ${each.label}` : each.label;
    const title = [[...above, label].filter(Boolean).join(', '), each.title];
    starts.push({ start, title: title.filter(Boolean).join('. ') });
    headings.push(...waiting.map((line) => ({ start: line.start, end: line.end, opens: start })));
    waiting = [];
  });
  return { starts, headings };
}
