// The parts of a story, and who is in each.
import type { Document } from '../doc/document.ts';
import type { Mention } from '../doc/layer.ts';
import type { Span } from '../doc/span.ts';
import { storyChapters } from '../search/units.ts';
import { firstIndex } from '../util/lists.ts';
import { remembered } from '../util/values.ts';
import type { Character } from './cast.ts';
import { beginningIn } from './interactions.ts';

export interface Part extends Span {
  /** Its place in the story, as in Search. */
  readonly number: number;
  readonly title: string;
}

export interface Parts {
  /** A story without chapters is cut into parts of about equal length, which are called "part". */
  readonly name: 'chapter' | 'part';
  readonly all: readonly Part[];
}

const EQUAL_PARTS = 20;

export const partsOf = remembered((document: Document): Parts => {
  const story = storyChapters(document);
  if (story.length === 1) return { name: 'part', all: equalParts(document, story[0]) };
  return { name: 'chapter', all: story };
});

/**
 * Cuts a story into parts of about equal length, at sentence breaks. A short text gets fewer parts.
 */
function equalParts({ sentences }: Document, whole: Span): Part[] {
  const cuts = Array.from({ length: EQUAL_PARTS }, (_, part) => {
    const position = whole.start + (part * (whole.end - whole.start)) / EQUAL_PARTS;
    const next = firstIndex(0, sentences.length, (at) => sentences[at].start >= position);
    return sentences[next]?.start ?? whole.end;
  });
  const starts = [...new Set(cuts)].filter((start) => start < whole.end);
  return starts.map((start, at) => ({
    start,
    end: starts[at + 1] ?? whole.end,
    number: at + 1,
    title: `Part ${at + 1}`,
  }));
}

/** The character's mentions that begin in a stretch, such as a part. */
export function mentionsIn({ mentions }: Character, within: Span): readonly Mention[] {
  return beginningIn(mentions, ({ spans }) => spans[0], within);
}
