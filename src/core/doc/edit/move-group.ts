// Moves some of an entity's mentions to another, with its part in some quotations.
import { UserError } from '../../util/input-error.ts';
import { withoutUndefined } from '../../util/values.ts';
import type { Document } from '../document.ts';
import type { EntityId, Layer } from '../layer.ts';
import {
  ownMentions,
  partiesOf,
  personOf,
  quotationOn,
  quotationsOf,
  withParties,
} from '../speech.ts';
import type { CommandOf } from './command.ts';
import { moveMentions } from './membership.ts';
import { mentionsWithIds } from './records.ts';
import { handOver } from './speech-pronouns.ts';

/**
 * If the group moves to the other party of a quotation, speaker and addressee change places, since
 * nobody speaks to herself.
 */
export function moveGroup(
  document: Document,
  original: Layer,
  command: CommandOf<'moveGroup'>,
  by: string,
): Layer {
  const { mentions, chosen, spoken, heard } = command;
  const [source, ...others] = new Set(mentionsWithIds(original, mentions).map((one) => one.entity));
  if (source === undefined || others.length > 0) {
    throw new UserError('Choose mentions of one entity to move.');
  }
  const layer = moveMentions(original, mentions, command.entity, by, chosen);
  const [{ entity }] = mentionsWithIds(layer, mentions.slice(0, 1));
  const found = [...spoken, ...heard].map((span) => quotationOn(layer, span));
  if (found.includes(undefined)) throw new UserError('That quotation is no longer in this layer.');
  // If nothing was left of the entity, its quotations have already gone with it.
  const going = new Set(
    found.filter((one) => entity !== source && partiesOf(one!).includes(source)),
  );
  if (going.size === 0) return layer;

  const successor = (party: EntityId): EntityId =>
    party === source ? entity : party === entity ? source : party;
  const quotations = quotationsOf(layer).map((quotation) => {
    if (!going.has(quotation)) return quotation;
    const moved = withParties(quotation, successor);
    // If the speaker changes, the model's certainty is dropped, since it was about the old speaker.
    return moved.speaker === quotation.speaker
      ? moved
      : withoutUndefined({ ...moved, certainty: undefined });
  });
  const displaced = [...going]
    .filter((quotation) => partiesOf(quotation!).includes(entity))
    .flatMap((quotation) => ownMentions(original, quotation!.span))
    .filter(
      (one) => one.entity === entity && (one.suggested || !one.by) && personOf(document, one),
    );
  const moves = new Map(displaced.map(({ id }) => [id, source]));
  return moves.size > 0 ? handOver({ ...layer, quotations }, moves, []) : { ...layer, quotations };
}
