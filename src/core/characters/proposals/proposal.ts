// A question about a group of mentions, and what each answer to it does.
import type { Command, CommandOf, EntityTarget } from '../../doc/edit/command.ts';
import type { EntityId } from '../../doc/layer.ts';
import type { Span } from '../../doc/span.ts';

export interface Evidence {
  readonly span: Span;
  /** The words that give the reason, or that stand for the other entity. */
  readonly other?: Span;
  readonly note?: string;
}

/**
 * Identifies a question, so that a "no" can be remembered. It uses token ids, which survive edits
 * and are the same in every layer.
 */
export interface Topic {
  readonly kind: 'merge' | 'form' | 'speaker' | 'pronouns';
  /** The heads of the group's first and last mentions or, for a merge, of a mention of each entity. */
  readonly tokens: readonly [number, number];
}

export interface Proposal {
  readonly topic: Topic;
  readonly from: EntityId;
  /** Where a "yes" puts the group. */
  readonly to: EntityTarget;
  readonly question: string;
  readonly reason: string;
  readonly evidence: readonly Evidence[];
  /** Absent if the whole entity is in question. */
  readonly move?: Omit<CommandOf<'moveGroup'>, 'entity'>;
  readonly mentions: number;
  readonly quotations: number;
  /** How many mentions an answer is expected to put right. It is a guess, used only for ranking. */
  readonly effect: number;
}

/** The command that carries out "yes" or, given an entity, "someone else". */
export function commandFor({ from, to, move }: Proposal, entity: EntityTarget = to): Command {
  if (move) return { ...move, entity };
  if (entity === 'new') throw new Error('A whole entity is already one of its own.');
  return { kind: 'mergeEntities', entities: [from], into: entity };
}

/** Picks the first item, the last, and some evenly in between. */
export function spread<Item>(items: readonly Item[], count = 3): Item[] {
  if (items.length <= count) return [...items];
  const step = (items.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, at) => items[Math.round(at * step)]);
}

/** Says where a passage stands in a run, of which `spread` chose `count`. */
export function noteOn(at: number, count: number, role?: string): string {
  const place = at === 0 ? 'the first' : at === count - 1 ? 'the last' : 'halfway';
  return [count > 1 && place, role].filter(Boolean).join(', ');
}

/** Words the two choices, as in: “Jane”, and not “Elizabeth”. */
export function choiceOf(other: { name: string } | undefined, present: { name: string }): string {
  return `${other ? `“${other.name}”, and not` : 'someone other than'} “${present.name}”`;
}
