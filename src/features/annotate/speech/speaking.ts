// Which passage the speech bar is about, and whom it offers first.
import type { EntityId, Quotation } from '../../../core/doc/layer.ts';
import { hullOf, type Span } from '../../../core/doc/span.ts';
import {
  mentionsWithin,
  paragraphsAround,
  partiesOf,
  quotationsAround,
  quotationsOf,
  wordsIn,
} from '../../../core/doc/speech.ts';
import { firstIndex } from '../../../core/util/lists.ts';
import { entityTypes } from '../../../ui/text-view/entity-styles.ts';
import { selectedMention } from '../actions.ts';
import { currentMarks, resetCursor, useCursor } from '../cursor.ts';
import type { Annotated, Editing } from '../editing.ts';

/** How many quotations on each side are searched for the people present. */
const NEIGHBOURS = 12;
const CLOSEST = 4;
const MOST_LIKELY = 8;

/** The marked words, if there are several; else the quotation at the caret; else its paragraph. */
export function speakSelection(editing: Editing): void {
  const { document, layer } = editing;
  const { words } = currentMarks();
  const marked = words.length > 0 ? hullOf(words) : undefined;
  if (marked && wordsIn(document, marked) > 1) {
    return useCursor.setState({ speaking: { span: marked, isMarked: true }, picking: false });
  }
  const { focus } = useCursor.getState();
  const place = selectedMention(editing)?.spans[0] ?? { start: focus, end: focus + 1 };
  const span = quotationsAround(layer, place).at(0)?.span ?? paragraphsAround(document, place);
  if (wordsIn(document, span) > 0) useCursor.setState({ speaking: { span }, picking: false });
}

export function speakQuotation({ span }: Quotation): void {
  const { focus } = useCursor.getState();
  resetCursor(span.start <= focus && focus < span.end ? focus : span.start);
  useCursor.setState({ speaking: { span } });
}

/** The next unreviewed quotation from the caret, going round at the end of the text. */
export function speakNextSuggested({ layer }: Annotated): void {
  const { focus, speaking } = useCursor.getState();
  const from = speaking ? speaking.span.start + 1 : focus;
  const open = quotationsOf(layer).filter(({ suggested }) => suggested);
  const next = open.find(({ span }) => span.start >= from) ?? open.at(0);
  if (next) speakQuotation(next);
}

export function stopSpeaking(): void {
  useCursor.setState({ speaking: undefined });
}

/** Those who speak or are spoken to nearby, and the people whom the paragraph mentions. */
export function likelyParties({ document, layer }: Annotated, passage: Span): EntityId[] {
  const quotations = quotationsOf(layer);
  const place = firstIndex(
    0,
    quotations.length,
    (at) => quotations[at].span.start >= passage.start,
  );
  const distance = ({ span }: Quotation): number =>
    Math.max(0, span.start - passage.end, passage.start - span.end);
  const near = quotations
    .slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS)
    .sort((a, b) => distance(a) - distance(b));
  const types = entityTypes(layer);
  const cast = new Set(quotations.flatMap(partiesOf));
  // With no types to go by, whoever has no part in any speech is as likely a place or a thing.
  const isPerson = (entity: EntityId): boolean =>
    cast.has(entity) ||
    /^per/i.test(types.get(entity) ?? (near.length < NEIGHBOURS ? 'person' : ''));
  const mentioned = mentionsWithin(layer, paragraphsAround(document, passage))
    .map(({ entity }) => entity)
    .filter(isPerson);
  const [closest, others] = [near.slice(0, CLOSEST), near.slice(CLOSEST)].map((some) =>
    some.flatMap(partiesOf),
  );
  return [...new Set([...closest, ...mentioned.slice(0, CLOSEST), ...others, ...mentioned])].slice(
    0,
    MOST_LIKELY,
  );
}
