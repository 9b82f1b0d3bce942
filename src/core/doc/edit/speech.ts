// Commands that say what is speech, who speaks it and to whom.
import { UserError } from '../../util/input-error.ts';
import { sum } from '../../util/lists.ts';
import type { Document } from '../document.ts';
import type { EntityId, Layer, Quotation, SpeechKind } from '../layer.ts';
import { compareSpans, hullOf, spansKey, type Span } from '../span.ts';
import {
  crosses,
  isSameSpeech,
  labelBefore,
  mentionsWithin,
  MOSTLY,
  opensLine,
  paragraphsAround,
  quotationOn,
  quotationsAround,
  quotationsInside,
  quotationsOf,
  wellNested,
  wordsIn,
} from '../speech.ts';
import type { CommandOf, EntityTarget } from './command.ts';
import { withTarget } from './membership.ts';
import { decided, unlessSame } from './records.ts';
import { handOver, pronounMoves, type Moves } from './speech-pronouns.ts';

const GONE = 'That quotation is no longer in this layer.';

/** The words that are to be one quotation, and the quotations that it takes the place of. */
export interface Passage {
  readonly span: Span;
  readonly replaces: readonly Quotation[];
  readonly isLabelled?: boolean;
}

export function setSpeech(
  document: Document,
  original: Layer,
  command: CommandOf<'setSpeech'>,
  by: string,
): Layer {
  const { layer, moves, parties } = planSpeech(document, original, command, by);
  return handOver(layer, moves, parties);
}

/** The layer with the new quotations, and the moves that are still to be made in it. */
export function planSpeech(
  document: Document,
  original: Layer,
  command: CommandOf<'setSpeech'>,
  by: string,
): { layer: Layer; moves: Moves; parties: EntityId[]; spared: number } {
  const spans = command.spans.toSorted(compareSpans);
  if (spans.some((span, at) => at > 0 && span.start < spans[at - 1].end)) {
    throw new UserError('Those passages overlap.');
  }
  if (command.speaker !== 'new' && command.addressees.some((one) => one === command.speaker)) {
    throw new UserError('The speaker cannot be an addressee too.');
  }
  let layer = original;
  const entityFor = (target: EntityTarget): EntityId => {
    let entity: EntityId;
    [layer, entity] = withTarget(layer, target, 'person');
    return entity;
  };
  const speaker = command.speaker === undefined ? undefined : entityFor(command.speaker);
  const addressees = [...new Set(command.addressees)].map(entityFor);
  const moves: Moves = new Map();
  let spared = 0;
  for (const marked of spans) {
    const passages = command.replacing
      ? [redrawn(document, layer, marked, command.replacing)]
      : passagesFor(document, layer, marked);
    for (const passage of passages) {
      const { span, replaces } = passage;
      const kind = command.speechKind ?? kindOf(passage);
      const made = decided<Quotation>({ span, kind, speaker, addressees }, by);
      const quotation = replaces.length === 1 ? unlessSame(replaces[0], made) : made;
      layer = withQuotation(document, layer, quotation, passage);
      const own = pronounMoves(document, layer, quotation, replaces, command.overrules);
      own.moves.forEach((to, id) => moves.set(id, to));
      spared += own.spared;
    }
  }
  return {
    layer,
    moves,
    spared,
    parties: speaker === undefined ? addressees : [speaker, ...addressees],
  };
}

export function kindOf({ replaces, isLabelled }: Passage): SpeechKind {
  return replaces[0]?.kind ?? (isLabelled ? 'turn' : 'quotation');
}

/**
 * Works out which quotations a selection means. People do not select edges exactly, so it may be an
 * existing quotation, the pieces of a turn, or a letter that was found paragraph by paragraph.
 */
export function passagesFor(document: Document, layer: Layer, marked: Span): Passage[] {
  const exact = quotationOn(layer, marked);
  if (exact) return [{ span: marked, replaces: [exact] }];
  const span = withoutLabel(document, layer, marked);
  const words = wordsIn(document, span);
  if (words === 0) throw new UserError('Select at least one word.');
  const outer = quotationsAround(layer, span).at(0);
  const outerWords = outer ? wordsIn(document, outer.span) : Infinity;
  if (outer && words >= MOSTLY * outerWords) {
    return [{ span: words === outerWords ? outer.span : span, replaces: [outer] }];
  }
  const inside = quotationsInside(layer, span);
  const hull = inside.length > 0 ? hullOf(inside.map((one) => one.span)) : undefined;
  const isWholly = hull && wordsIn(document, hull) === words;
  const isOneParagraph =
    paragraphsAround(document, { ...span, end: span.start + 1 }).end >= span.end;
  if (isWholly && (isOneParagraph || inside.every(({ kind }) => kind === 'turn'))) {
    return inside.map((piece) => ({ span: piece.span, replaces: [piece] }));
  }
  // A selection that stops short of a piece's quotation mark still means all of it.
  const cut = quotationsOf(layer).filter(
    (one) => crosses(one.span, span) && wordsIn(document, outside(one.span, span)) === 0,
  );
  if (cut.length > 0) {
    const edges = [span, ...cut.map((one) => one.span)];
    const start = Math.min(...edges.map((edge) => edge.start));
    return passagesFor(document, layer, { start, end: Math.max(...edges.map(({ end }) => end)) });
  }
  return [
    {
      span,
      replaces: piecesIn(document, span, inside),
      isLabelled: isTurn(document, layer, span),
    },
  ];
}

function redrawn(document: Document, layer: Layer, span: Span, replacing: Span): Passage {
  const old = quotationOn(layer, replacing);
  if (!old) throw new UserError(GONE);
  const pieces = piecesIn(document, span, quotationsInside(layer, span), old);
  return { span, replaces: [...new Set([old, ...pieces, quotationOn(layer, span) ?? old])] };
}

/**
 * Which quotations inside a passage are pieces of it, and not quoted in it. All are if they nearly
 * fill it. Otherwise, once one is `known` to be, so are whole paragraphs, its own speaker's, and any
 * that carries straight on from a piece.
 */
function piecesIn(
  document: Document,
  span: Span,
  inside: readonly Quotation[],
  known?: Quotation,
): readonly Quotation[] {
  if (sum(inside, (one) => wordsIn(document, one.span)) >= MOSTLY * wordsIn(document, span))
    return inside;
  const isParagraphs = (one: Quotation): boolean =>
    wordsIn(document, paragraphsAround(document, one.span)) === wordsIn(document, one.span);
  const opens = (one: Quotation): boolean =>
    wordsIn(document, { start: span.start, end: one.span.start }) === 0;
  const piece = known ?? inside.slice(0, 1).find((one) => opens(one) && isParagraphs(one));
  if (!piece) return [];
  let reached = span.start;
  return inside.filter((one) => {
    const follows = wordsIn(document, { start: reached, end: one.span.start }) === 0;
    if (!follows && one.speaker !== piece.speaker && !isParagraphs(one)) return false;
    reached = one.span.end;
    return true;
  });
}

/** What is left of a span that crosses another. */
function outside(span: Span, other: Span): Span {
  return span.start < other.start
    ? { start: span.start, end: other.start }
    : { start: other.end, end: span.end };
}

/** Whether the span follows a speaker label: a name that opens its line, and a colon. */
function isTurn(document: Document, layer: Layer, span: Span): boolean {
  const label = labelBefore(document, layer, span)?.spans[0];
  if (!label || document.tokens[label.end].form !== ':') return false;
  return label.end === span.start - 1 && opensLine(document, label.start);
}

function withoutLabel(document: Document, layer: Layer, marked: Span): Span {
  const first = mentionsWithin(layer, marked).at(0)?.spans[0];
  if (first?.start !== marked.start || first.end + 1 >= marked.end) return marked;
  const rest = { start: first.end + 1, end: marked.end };
  return isTurn(document, layer, rest) ? rest : marked;
}

/** Adds a quotation. An existing one that it crosses is trimmed to the words outside it. */
function withQuotation(
  document: Document,
  layer: Layer,
  quotation: Quotation,
  { span, replaces }: Passage,
): Layer {
  const others = quotationsOf(layer).flatMap((other) => {
    if (replaces.includes(other)) return [];
    if (!crosses(other.span, span)) return other;
    const left = outside(other.span, span);
    return wordsIn(document, left) > 0 ? { ...other, span: left } : [];
  });
  const quotations = wellNested([quotation, ...others]);
  // The pieces are remembered as removed, or a model would find them again and nest them in the new
  // quotation.
  const pieces = replaces.map((one) => one.span).filter((piece) => !isSameSpeech(piece, span));
  const unspoken = (layer.unspoken ?? []).filter((other) => !isSameSpeech(other, span));
  return { ...layer, quotations, unspoken: distinct([...unspoken, ...pieces]) };
}

/** Accepts the suggested quotations on these spans, or all of them if no spans are given. */
export function acceptSpeech(layer: Layer, spans: readonly Span[] | undefined, by: string): Layer {
  if (!layer.quotations || spans?.length === 0) return layer;
  const chosen = spans && new Set(spans.map((span) => spansKey([span])));
  const quotations = layer.quotations.map((one) =>
    one.suggested && (!chosen || chosen.has(spansKey([one.span]))) ? decided(one, by) : one,
  );
  return { ...layer, quotations };
}

/** Removes quotations. Their pronouns stay in the entities where they are. */
export function removeSpeech(layer: Layer, spans: readonly Span[]): Layer {
  const removed = spans.map((span) => quotationOn(layer, span));
  if (removed.includes(undefined)) throw new UserError(GONE);
  return {
    ...layer,
    quotations: quotationsOf(layer).filter((one) => !removed.includes(one)),
    unspoken: distinct([...(layer.unspoken ?? []), ...spans]),
  };
}

function distinct(spans: readonly Span[]): Span[] {
  return [...new Map(spans.map((span) => [spansKey([span]), span])).values()];
}

/**
 * Replaces the suggested quotations with a proposal's. None is offered where a person has removed
 * it, or has one of her own on much the same words or across them.
 */
export function withProposedSpeech(layer: Layer, proposed: readonly Quotation[]): Layer {
  const kept = quotationsOf(layer).filter(({ suggested }) => !suggested);
  const ruled = { ...layer, quotations: kept };
  const old = new Map(quotationsOf(layer).map((one) => [spansKey([one.span]), one]));
  const offered = proposed.flatMap((one) => {
    const { start, end } = one.span;
    const met = [
      ...[start, end - 1].flatMap((at) => quotationsAround(ruled, { start: at, end: at + 1 })),
      ...quotationsInside(ruled, one.span),
    ];
    const isRuledOut =
      met.some(({ span }) => crosses(span, one.span) || isSameSpeech(span, one.span)) ||
      layer.unspoken?.some((span) => isSameSpeech(span, one.span));
    if (isRuledOut) return [];
    const suggestion: Quotation = { ...one, suggested: true };
    const before = old.get(spansKey([one.span]));
    return before ? unlessSame(before, suggestion) : suggestion;
  });
  return { ...layer, quotations: wellNested([...kept, ...offered]) };
}
