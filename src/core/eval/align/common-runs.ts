import { appendTo, firstIndex } from '../../util/lists.ts';
import type { Spelling } from './spelling.ts';

/** Letters that two spellings share, from offset `a` in one and offset `b` in the other. */
export interface Run {
  a: number;
  b: number;
  length: number;
}

interface Region {
  readonly a: number;
  readonly aEnd: number;
  readonly b: number;
  readonly bEnd: number;
}

type Anchor = readonly [a: number, b: number];

/** Each pass looks between the runs of the one before. Short anchors would mislead in a wide gap. */
const PASSES = [
  { anchor: 24, widest: Infinity },
  { anchor: 24, widest: Infinity },
  { anchor: 8, widest: 2000 },
  { anchor: 2, widest: 60 },
];
const LONGEST_SLIDE = 400;

/**
 * What two texts share, in order. Each run starts and ends where both have a word boundary.
 * A fixed number of passes keeps the time near linear, however much the texts differ.
 */
export function commonRuns(a: Spelling, b: Spelling): Run[] {
  const runs: Run[] = [];
  const add = (run: Run): void => {
    const last = runs.at(-1);
    if (last && last.a + last.length === run.a && last.b + last.length === run.b) {
      last.length += run.length;
    } else if (run.length > 0) runs.push(run);
  };
  const search = (region: Region, pass: number): void => {
    const room = Math.min(region.aEnd - region.a, region.bEnd - region.b);
    const head = agreeing(a, region.a, b, region.b, 1, room);
    const tail = agreeing(a, region.aEnd - 1, b, region.bEnd - 1, -1, room - head);
    const [aEnd, bEnd] = [region.aEnd - tail, region.bEnd - tail];
    add({ a: region.a, b: region.b, length: head });
    let at = { a: region.a + head, b: region.b + head };
    const width = Math.max(aEnd - at.a, bEnd - at.b);
    if (head + tail < room && pass < PASSES.length && width <= PASSES[pass].widest) {
      for (const [inA, inB] of anchorsIn(a, b, { ...at, aEnd, bEnd }, PASSES[pass].anchor)) {
        if (inA < at.a || inB < at.b) continue;
        search({ ...at, aEnd: inA, bEnd: inB }, pass + 1);
        const length = agreeing(a, inA, b, inB, 1, Math.min(aEnd - inA, bEnd - inB));
        add({ a: inA, b: inB, length });
        at = { a: inA + length, b: inB + length };
      }
      search({ ...at, aEnd, bEnd }, pass + 1);
    }
    add({ a: aEnd, b: bEnd, length: tail });
  };
  search({ a: 0, aEnd: a.letters.length, b: 0, bEnd: b.letters.length }, 0);
  // An empty run at the end lets a gap slide there too.
  runs.push({ a: a.letters.length, b: b.letters.length, length: 0 });
  for (let at = 1; at < runs.length; at++) slideGap(a, b, runs[at - 1], runs[at]);
  return runs.map((run) => toWholeWords(a, b, run)).filter(({ length }) => length > 0);
}

function agreeing(
  a: Spelling,
  inA: number,
  b: Spelling,
  inB: number,
  step: 1 | -1,
  most: number,
): number {
  let count = 0;
  while (count < most && a.letters[inA + count * step] === b.letters[inB + count * step]) count++;
  return count;
}

/** Strings of letters that start a word equally often in both texts, paired in order. */
function anchorsIn(a: Spelling, b: Spelling, region: Region, length: number): Anchor[] {
  const inB = stretchesOf(b, region.b, region.bEnd, length);
  const anchors: Anchor[] = [];
  for (const [stretch, offsets] of stretchesOf(a, region.a, region.aEnd, length)) {
    const others = inB.get(stretch);
    if (others?.length !== offsets.length) continue;
    offsets.forEach((offset, turn) => anchors.push([offset, others[turn]]));
  }
  return longestRising(anchors.sort((x, y) => x[0] - y[0]));
}

function stretchesOf(
  { letters, edges }: Spelling,
  start: number,
  end: number,
  length: number,
): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (let at = start; at + length <= end; at++) {
    if (edges[at]) appendTo(found, letters.slice(at, at + length), at);
  }
  return found;
}

/** The most anchors that are in order on both sides, by patience sorting. */
function longestRising(anchors: readonly Anchor[]): Anchor[] {
  const tops: number[] = [];
  const previous = new Int32Array(anchors.length);
  anchors.forEach(([, offset], index) => {
    const pile = firstIndex(0, tops.length, (at) => anchors[tops[at]][1] >= offset);
    previous[index] = tops[pile - 1] ?? -1;
    tops[pile] = index;
  });
  const rising: Anchor[] = [];
  for (let at = tops.at(-1) ?? -1; at >= 0; at = previous[at]) rising.push(anchors[at]);
  return rising.reverse();
}

/**
 * When "The cat left." is dropped before "The dog came.", the first "The" matches as well as the
 * second. This moves the gap back to where its ends are the strongest boundaries.
 */
function slideGap(a: Spelling, b: Spelling, before: Run, after: Run): void {
  const most = Math.min(before.length, LONGEST_SLIDE);
  const room = agreeing(a, after.a - 1, b, after.b - 1, -1, most);
  const strength = (back: number): number => {
    const ends = [
      a.edges[before.a + before.length - back],
      b.edges[before.b + before.length - back],
      a.edges[after.a - back],
      b.edges[after.b - back],
    ];
    return ends.includes(0) ? 0 : ends.reduce((sum, edge) => sum + edge);
  };
  let best = 0;
  for (let back = 1; back <= room; back++) if (strength(back) > strength(best)) best = back;
  before.length -= best;
  after.a -= best;
  after.b -= best;
  after.length += best;
}

function toWholeWords(a: Spelling, b: Spelling, run: Run): Run {
  const isEdge = (at: number): boolean => a.edges[run.a + at] > 0 && b.edges[run.b + at] > 0;
  let [start, end] = [0, run.length];
  while (start < end && !isEdge(start)) start++;
  while (end > start && !isEdge(end)) end--;
  return { a: run.a + start, b: run.b + start, length: end - start };
}
