// Reading a layer's quotations: which one holds some words, what its turn is, and who "I" is in it.
import { firstIndex, sum } from '../util/lists.ts';
import { remembered } from '../util/values.ts';
import type { Document } from './document.ts';
import type { EntityId, Layer, Mention, Quotation } from './layer.ts';
import { compareSpans, containsSpan, hullOf, type Span } from './span.ts';

type Text = Pick<Document, 'text' | 'tokens' | 'sentences'>;
type Quotations = readonly Quotation[];

const NONE: Quotations = [];
const FIRST_PERSON = /^_?(i|me|my|mine|myself)_?$/i;
const SECOND_PERSON = /^_?(you|your|yours|yourself|yourselves|thou|thee|thy|thine|thyself|ye)_?$/i;
/**
 * Two passages count as the same quotation with different edges if they share this much of their
 * length.
 */
export const MOSTLY = 0.8;
/**
 * A label may be this many tokens before its turn, since a time or a stage direction can stand
 * between them.
 */
const LABEL_REACH = 20;

export function quotationsOf({ quotations = NONE }: Pick<Layer, 'quotations'>): Quotations {
  return quotations;
}

function compareQuotations(a: Pick<Quotation, 'span'>, b: Pick<Quotation, 'span'>): number {
  return compareSpans(a.span, b.span);
}

/** Its speaker, if known, and its addressees. */
export function partiesOf({ speaker, addressees }: Quotation): readonly EntityId[] {
  return speaker === undefined ? addressees : [speaker, ...addressees];
}

/** For each quotation, the index of the one directly around it, or −1. */
const parentsOf = remembered((quotations: Quotations): Int32Array => {
  const parents = new Int32Array(quotations.length);
  quotations.forEach(({ span }, at) => {
    let outer = at - 1;
    while (outer >= 0 && quotations[outer].span.end <= span.start) outer = parents[outer];
    parents[at] = outer;
  });
  return parents;
});

function countStartingBefore(quotations: Quotations, position: number): number {
  return firstIndex(0, quotations.length, (at) => quotations[at].span.start >= position);
}

/** The quotations that hold all of these words, the innermost first. */
export function quotationsAround(layer: Pick<Layer, 'quotations'>, words: Span): Quotation[] {
  const quotations = quotationsOf(layer);
  const parents = parentsOf(quotations);
  const around: Quotation[] = [];
  for (let at = countStartingBefore(quotations, words.start + 1) - 1; at >= 0; at = parents[at]) {
    if (containsSpan(quotations[at].span, words)) around.push(quotations[at]);
  }
  return around;
}

/** The quotation on exactly these words. */
export function quotationOn(layer: Layer, words: Span): Quotation | undefined {
  return quotationsAround(layer, words).find(({ span }) => containsSpan(words, span));
}

/** The outermost quotations that lie in the passage and are smaller than it. */
export function quotationsInside(layer: Layer, passage: Span): Quotation[] {
  const quotations = quotationsOf(layer);
  const inside: Quotation[] = [];
  const end = countStartingBefore(quotations, passage.end);
  for (let at = countStartingBefore(quotations, passage.start); at < end; at++) {
    const { span } = quotations[at];
    if (span.end > passage.end || containsSpan(span, passage)) continue;
    if (span.start >= (inside.at(-1)?.span.end ?? 0)) inside.push(quotations[at]);
  }
  return inside;
}

export function crosses(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end && !containsSpan(a, b) && !containsSpan(b, a);
}

export function isSameSpeech(a: Span, b: Span): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return shared >= MOSTLY * Math.max(a.end - a.start, b.end - b.start);
}

/** Sorts quotations, and drops the later of any two that cross or share a span. */
export function wellNested<Item extends Pick<Quotation, 'span'>>(all: readonly Item[]): Item[] {
  const open: Span[] = [];
  return all.toSorted(compareQuotations).filter(({ span }) => {
    while (open.length > 0 && open.at(-1)!.end <= span.start) open.pop();
    const outer = open.at(-1);
    if (outer && (!containsSpan(outer, span) || containsSpan(span, outer))) return false;
    open.push(span);
    return true;
  });
}

/**
 * Maps a quotation's speaker and addressees to other entities. A party with no successor is
 * dropped, and so is an addressee who becomes the speaker.
 */
export function withParties(
  quotation: Quotation,
  successor: (entity: EntityId) => EntityId | undefined,
): Quotation {
  if (partiesOf(quotation).every((entity) => successor(entity) === entity)) return quotation;
  const { speaker: old, certainty, ...rest } = quotation;
  const speaker = old === undefined ? undefined : successor(old);
  const addressees = new Set(quotation.addressees.flatMap((entity) => successor(entity) ?? []));
  if (speaker === undefined) return { ...rest, addressees: [...addressees] };
  addressees.delete(speaker);
  const sureness = certainty === undefined ? {} : { certainty };
  return { ...rest, speaker, addressees: [...addressees], ...sureness };
}

/** Moves a layer's quotations to other tokens, dropping any for which `move` finds no place. */
export function withSpeechMoved(layer: Layer, move: (span: Span) => Span | undefined): Layer {
  const { quotations, unspoken } = layer;
  const moved = quotations?.flatMap((one) => {
    const span = move(one.span);
    return span ? { ...one, span } : [];
  });
  return {
    ...layer,
    ...(moved && { quotations: wellNested(moved) }),
    ...(unspoken && { unspoken: unspoken.flatMap((span) => move(span) ?? []) }),
  };
}

export function countSuggestedSpeech(layer: Layer): number {
  return sum(quotationsOf(layer), ({ suggested }) => Number(suggested ?? false));
}

export const hasParagraphs = remembered((sentences: Text['sentences']) =>
  sentences.some(({ startsParagraph }, at) => startsParagraph && at > 0),
);

/** The paragraphs that these words touch. In a text that marks none, the sentences. */
export function paragraphsAround({ sentences }: Text, words: Span): Span {
  const sentenceAt = (token: number): number =>
    firstIndex(0, sentences.length, (at) => sentences[at].end > token);
  let [first, last] = [sentenceAt(words.start), sentenceAt(words.end - 1)];
  if (hasParagraphs(sentences)) {
    while (first > 0 && !sentences[first].startsParagraph) first--;
    while (last + 1 < sentences.length && !sentences[last + 1].startsParagraph) last++;
  }
  return { start: sentences[first].start, end: sentences[last].end };
}

/**
 * A quotation together with the others in its paragraph that have the same speaker, such as the two
 * around "he cried".
 */
export function turnOf(text: Text, layer: Layer, quotation: Quotation): Quotation[] {
  if (quotation.kind !== 'quotation') return [quotation];
  const quotations = quotationsOf(layer);
  const parents = parentsOf(quotations);
  const { start, end } = paragraphsAround(text, quotation.span);
  const first = countStartingBefore(quotations, start);
  const parent = parents[quotations.indexOf(quotation, first)];
  return quotations
    .slice(first, countStartingBefore(quotations, end))
    .filter(
      ({ kind, speaker, span }, at) =>
        parents[first + at] === parent &&
        kind === 'quotation' &&
        speaker === quotation.speaker &&
        span.end <= end,
    );
}

export function mentionsWithin({ mentions }: Layer, passage: Span): Mention[] {
  const from = (position: number): number =>
    firstIndex(0, mentions.length, (at) => mentions[at].spans[0].start >= position);
  return mentions
    .slice(from(passage.start), from(passage.end))
    .filter(({ spans }) => hullOf(spans).end <= passage.end);
}

/**
 * The mentions of a passage that lie in none of the given quotations, which by default are those
 * inside it.
 */
export function ownMentions(
  layer: Layer,
  passage: Span,
  nested: Quotations = quotationsInside(layer, passage),
): Mention[] {
  let next = 0;
  return mentionsWithin(layer, passage).filter(({ spans: [{ start }] }) => {
    while (next < nested.length && nested[next].span.end <= start) next++;
    return next === nested.length || start < nested[next].span.start;
  });
}

/** 1 for the first person singular, and 2 for the second person. */
export function personOf({ tokens }: Text, { spans }: Mention): 1 | 2 | undefined {
  const { start, end } = hullOf(spans);
  if (end - start > 1) return undefined;
  const { form } = tokens[start];
  return FIRST_PERSON.test(form) ? 1 : SECOND_PERSON.test(form) ? 2 : undefined;
}

/** Counts the words in a span. Punctuation and empty nodes are not words. */
export function wordsIn({ tokens }: Text, { start, end }: Span): number {
  let count = 0;
  for (let at = start; at < end; at++)
    if (!tokens[at].empty && /[\p{L}\p{N}]/u.test(tokens[at].form)) count++;
  return count;
}

export function opensLine({ text, tokens }: Text, token: number): boolean {
  return token === 0 || text.slice(tokens[token - 1].end, tokens[token].start).includes('\n');
}

/** The "Doctor" of "Doctor: Sit down": the first mention on the line that ends where the turn begins. */
export function labelBefore(text: Text, layer: Layer, turn: Span): Mention | undefined {
  if (turn.start === 0 || !/^[:>.\]]$/.test(text.tokens[turn.start - 1].form)) return undefined;
  const line = { start: turn.start - 1, end: turn.start };
  const around = quotationsAround(layer, turn);
  const isSpoken = (start: number): boolean =>
    quotationsAround(layer, { start, end: start + 1 }).some((one) => !around.includes(one));
  while (!opensLine(text, line.start) && !isSpoken(line.start - 1)) {
    if (turn.start - --line.start > LABEL_REACH) return undefined;
  }
  if (isSpoken(line.start)) return undefined;
  // Mentions with digits are skipped, since in a chat log they are the date and time.
  return mentionsWithin(layer, line).find(({ spans: [{ start }] }) =>
    /^\p{L}{2}|^\p{Lu}$/u.test(text.tokens[start].form.replace(/^[ap]\.?m\.?$/i, '')),
  );
}
