import { spansKey } from '../../doc/span.ts';
import { groupBy } from '../../util/lists.ts';
import type { KeyMention, MarkedItem, MarkingRule, Reply, Task, TaskKey } from './exercise.ts';
import { wordingOfTask } from './task-document.ts';

export const NONE: Reply = [];

/** The look-ups in a key that marking needs, for all four kinds of task. */
export class MarkingContext {
  readonly key: TaskKey;
  readonly optional: ReadonlySet<number>;
  /** By mention, the other entities that it may be put with. */
  private readonly otherEntities: readonly number[][];

  constructor(task: Task, key: TaskKey, rule: MarkingRule) {
    this.key = key;
    this.optional = optionalMentions(task, key, rule);
    this.otherEntities = key.mentions.map(() => []);
    const entityAt = new Map(key.mentions.map(({ spans, entity }) => [spansKey(spans), entity]));
    const chains = groupBy(key.mentions, ({ entity }) => entity);
    for (const mention of key.mentions) {
      for (const reply of this.alternativesFor(itemIdOf(mention.id))) {
        const other = entityAt.get(spansKey(reply));
        if (other === undefined) continue;
        this.otherEntities[mention.id].push(other);
        // If the teacher accepts that “the doctor” is Anna, that holds for their whole chains.
        // Accepting it of a pronoun does not go so far.
        const own = chains.get(mention.entity)!;
        if (mention !== own[0] || wordingOfTask(task).isPronoun(mention.spans)) continue;
        for (const { id } of own) this.otherEntities[id].push(other);
        for (const { id } of chains.get(other)!) this.otherEntities[id].push(mention.entity);
      }
    }
  }

  alternativesFor(itemId: string): Reply[] {
    return this.key.accepted.filter(({ item }) => item === itemId).map(({ reply }) => reply);
  }

  accepts(itemId: string, reply: Reply): boolean {
    return this.alternativesFor(itemId).some((other) => spansKey(other) === spansKey(reply));
  }

  /** Accepting one mention as an answer accepts the others of its entity. */
  acceptsEntity({ id }: KeyMention, entity: number): boolean {
    return this.otherEntities[id].includes(entity);
  }
}

/** The optional mentions: those that the teacher chose, and those that the marking rule adds. */
export function optionalMentions(task: Task, key: TaskKey, rule: MarkingRule): Set<number> {
  const optional = new Set(key.optional);
  if (task.kind === 'mentions' && rule.singletons === 'optional') {
    for (const chain of groupBy(key.mentions, ({ entity }) => entity).values()) {
      if (chain.length === 1) optional.add(chain[0].id);
    }
  }
  return optional;
}

export function itemIdOf(mention: number): string {
  return `m${mention}`;
}

export function itemAbout({ id, spans }: KeyMention): Pick<MarkedItem, 'id' | 'mention' | 'spans'> {
  return { id: itemIdOf(id), mention: id, spans };
}

export const RIGHT = { outcome: 'right', points: 1 } as const;
export const ACCEPTED = { ...RIGHT, accepted: true } as const;
export const WRONG = { outcome: 'wrong', points: 0 } as const;
export const MISPLACED = { outcome: 'wrong', points: -1 } as const;
export const MISSED = { outcome: 'missed', points: 0 } as const;
export const EXTRA = { outcome: 'extra', points: -1 } as const;
export const OPTIONAL = { outcome: 'optional', points: 0 } as const;
export const EXCUSED = { ...OPTIONAL, accepted: true } as const;
