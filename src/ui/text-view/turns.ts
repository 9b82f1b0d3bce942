// The turns of speech in a block of text, and what the margin says of each.
import type { Document } from '../../core/doc/document.ts';
import type { EntityId, Layer, Mention, Quotation } from '../../core/doc/layer.ts';
import { containsSpan, type Span } from '../../core/doc/span.ts';
import { firstIndex } from '../../core/util/lists.ts';
import { remembered } from '../../core/util/values.ts';
import type { Block } from './blocks.ts';
import type { EntityStyles } from './entity-styles.ts';
import { indexLayer, mentionsStartingIn } from './layer-index.ts';

/** Quotations that follow one another in a block, from one speaker to the same hearers. */
export interface Turn extends Span {
  readonly quotations: readonly Quotation[];
  /** How many quotations it lies within. */
  readonly depth: number;
  /** It began in an earlier block. */
  readonly continues: boolean;
  /** The text already shows its speaker, in a label. */
  readonly isLabelled: boolean;
}

const DOUBTFUL = 0.5;
const FIRST_PERSON = /^(i|me|my)$/i;
const PERSONAL_PRONOUN = /^(i|me|my|your?|he|him|his|she|her|we|us|our|they|them|their)$/i;

/** For each quotation, the furthest end so far, since a long one may enclose many later ones. */
const reachOf = remembered((quotations: readonly Quotation[]) => {
  let reach = 0;
  return quotations.map(({ span }) => (reach = Math.max(reach, span.end)));
});

/** The quotations that reach into the stretch, the outer first. */
export function quotationsIn({ quotations = [] }: Layer, { start, end }: Span): Quotation[] {
  const reach = reachOf(quotations);
  const first = firstIndex(0, reach.length, (at) => reach[at] > start);
  const last = firstIndex(first, reach.length, (at) => quotations[at].span.start >= end);
  return quotations.slice(first, last).filter(({ span }) => span.end > start);
}

/** The turns in a block. One whose label in the text already says everything is left out. */
export function turnsIn(
  document: Document,
  layer: Layer,
  entities: EntityStyles,
  block: Block,
): Turn[] {
  const all = quotationsIn(layer, block);
  const turns: Turn[] = [];
  all.forEach((quotation, at) => {
    const { span } = quotation;
    const depth = all.slice(0, at).filter((outer) => containsSpan(outer.span, span)).length;
    const end = Math.min(span.end, block.end);
    const place = turns.findLastIndex((turn) => turn.depth <= depth);
    const last = turns[place];
    if (last?.depth === depth && hasSameVoice(last.quotations[0], quotation)) {
      turns[place] = { ...last, end, quotations: [...last.quotations, quotation] };
      return;
    }
    turns.push({
      start: Math.max(span.start, block.start),
      end,
      quotations: [quotation],
      depth,
      continues: span.start < block.start,
      isLabelled: depth === 0 && showsSpeaker(document, layer, entities, quotation, block),
    });
  });
  return turns.filter((turn) => !turn.isLabelled || turn.quotations[0].addressees.length > 0);
}

function hasSameVoice(a: Quotation, b: Quotation): boolean {
  return a.speaker === b.speaker && a.addressees.join() === b.addressees.join();
}

/**
 * Whether a label in the text already shows the speaker. It does not if a person has given the turn
 * to somebody else.
 */
function showsSpeaker(
  { sentences }: Document,
  layer: Layer,
  entities: EntityStyles,
  { span, kind, speaker, by, suggested }: Quotation,
  block: Block,
): boolean {
  if (kind !== 'turn') return false;
  const label =
    sentences[firstIndex(0, sentences.length, (at) => sentences[at].end > span.start)].speaker;
  const before = mentionsStartingIn(layer, block.start, Math.min(span.start, block.start + 1));
  if (before.length > 0) return speaker === undefined || before.some((it) => it.entity === speaker);
  if (label === undefined) return false;
  if (speaker === undefined || by === undefined || suggested) return true;
  return entities.get(speaker)?.name.toLowerCase() === label.toLowerCase();
}

/** The margin's name for a party. A bare pronoun, as in “I ?”, would not read as a name. */
export function partyName(
  layer: Layer,
  entities: EntityStyles,
  entity: EntityId | undefined,
): string {
  const name = entities.get(entity ?? -1)?.name;
  if (entity === undefined || name === undefined) return 'unknown';
  if (!PERSONAL_PRONOUN.test(name)) return name;
  const isNarrated = ({ spans }: Mention): boolean => quotationsIn(layer, spans[0]).length === 0;
  const narrates =
    FIRST_PERSON.test(name) && indexLayer(layer).chains.get(entity)?.some(isNarrated);
  return narrates ? 'Narrator' : `“${name}”`;
}

export function doubtsAbout({ quotations }: Turn): { isSuggested: boolean; isDoubtful: boolean } {
  return {
    isSuggested: quotations.some(({ suggested }) => suggested),
    isDoubtful: quotations.some(({ certainty = 1 }) => certainty < DOUBTFUL),
  };
}

/** Such as "Spoken by Mara to Tom". */
export function describeSpeech(entities: EntityStyles, quotation: Quotation): string {
  const { kind, speaker, addressees } = quotation;
  const from = entities.get(speaker ?? -1)?.name ?? 'an unknown speaker';
  const to = addressees.flatMap((entity) => entities.get(entity)?.name ?? []).join(' and ');
  return `${kind === 'letter' ? 'Written' : 'Spoken'} by ${from}${to && ` to ${to}`}`;
}

/** The mention of a chain that lies nearest to a position, so that selecting it moves the text least. */
export function nearestMention(chain: readonly Mention[], position: number): Mention | undefined {
  const at = firstIndex(0, chain.length, (index) => chain[index].spans[0].start >= position);
  const away = ({ spans }: Mention): number => Math.abs(spans[0].start - position);
  return chain.slice(Math.max(0, at - 1), at + 1).sort((a, b) => away(a) - away(b))[0];
}
