// Where the annotator is, and what the next command will act on. All of it belongs to one layer.
import { create } from 'zustand';
import type { Mention, MentionId } from '../../core/doc/layer.ts';
import { hullOf, joinSpans, type Span } from '../../core/doc/span.ts';
import { among } from '../../core/util/lists.ts';
import { onDocumentChange } from '../../project/library.ts';
import type { Id } from '../../project/store/record.ts';
import { spanBetween } from './words.ts';

/** Where the annotator is: on some words, or on a mention. */
interface Cursor {
  readonly layer?: Id;
  /** The word under the caret, and the word from which Shift extends. */
  readonly focus: number;
  readonly anchor: number;
  /** The parts of a discontinuous mention that are kept while the next is chosen. */
  readonly held: readonly Span[];
  /** The mention that the held parts came from, which will gain the new one. */
  readonly growing?: MentionId;
  readonly selected?: MentionId;
  readonly picking: boolean;
  /** What the speech bar was opened on, and the words that it now covers. */
  readonly speaking?: Speaking;
  readonly spoken?: readonly Span[];
}

export interface Speaking {
  readonly span: Span;
  /** The annotator marked these words herself. */
  readonly isMarked?: true;
}

export const useCursor = create<Cursor>(() => ({ focus: 0, anchor: 0, held: [], picking: false }));

interface Marked {
  readonly words: readonly Span[];
  readonly mentions: readonly MentionId[];
}

/** The words and the mentions that the next command will act on. */
export const useMarked = create<Marked>(() => ({ words: [], mentions: [] }));
export const currentMarks = useMarked.getState;
/** Marks words or mentions. Whichever of the two is not passed stays as it was. */
export const mark: (marked: Partial<Marked>) => void = useMarked.setState;

// Words are marked by position, so a change to the text unmarks them. A deleted mention is unmarked.
onDocumentChange(({ after, edits }) => {
  const { layer: id, focus, anchor } = useCursor.getState();
  const layer = after.document.layers.find((each) => each.id === id);
  if (!layer) return;
  // Close the speech bar, since its choices may not fit the changed layer.
  if (useCursor.getState().speaking) useCursor.setState({ speaking: undefined });
  if (edits.some(({ revision }) => revision)) {
    const last = Math.max(0, after.document.tokens.length - 1);
    const caret = { focus: Math.min(focus, last), anchor: Math.min(anchor, last) };
    useCursor.setState({ ...caret, held: [], growing: undefined });
    mark({ words: [] });
  }
  const { mentions } = currentMarks();
  if (mentions.length === 0) return;
  const isMarked = among(mentions);
  const kept = layer.mentions.filter((one) => isMarked(one.id)).map((one) => one.id);
  if (kept.length < mentions.length) mark({ mentions: kept });
});

export function selectWords(focus: number, anchor = focus): void {
  useCursor.setState({ focus, anchor, selected: undefined });
  mark({ words: joinSpans([...useCursor.getState().held, spanBetween(anchor, focus)]) });
}

export function selectMention({ id, spans }: Mention): void {
  const last = hullOf(spans).end - 1;
  useCursor.setState({ focus: last, anchor: last, held: [], growing: undefined, selected: id });
  mark({ words: [] });
}

/** Leaves a bare caret, with nothing selected or marked. */
export function resetCursor(focus: number): void {
  useCursor.setState({
    focus,
    anchor: focus,
    held: [],
    growing: undefined,
    selected: undefined,
    picking: false,
    speaking: undefined,
  });
  mark({ words: [], mentions: [] });
}

export function holdWords(): void {
  if (currentMarks().words.length === 0) selectWords(useCursor.getState().focus);
  useCursor.setState({ held: currentMarks().words, picking: false });
}

export function toggleMark(id: MentionId): void {
  const { mentions } = currentMarks();
  mark({
    mentions: mentions.includes(id) ? mentions.filter((other) => other !== id) : [...mentions, id],
  });
}

export function setPicking(picking: boolean): void {
  useCursor.setState({ picking });
}
