// How a class answered each item, and how far it disagreed.
import { compareMentions, type Layer } from '../../doc/layer.ts';
import { positionsOf, spansKey } from '../../doc/span.ts';
import { groupBy } from '../../util/lists.ts';
import type { GivenMention, MarkedItem } from '../exercise/exercise.ts';
import { NONE } from '../exercise/marking-context.ts';
import { layerOfKey } from '../exercise/task-document.ts';
import type { Gradebook, ItemisedGrade } from './gradebook.ts';
import type { Student } from './roster.ts';

export type Measure = 'againstClass' | 'againstKey';

/** The tints of disagreement, each with the least share of the class for which it is used. */
export const TINTS = [
  { from: 0, label: 'under 20%' },
  { from: 0.2, label: '20% to under 40%' },
  { from: 0.4, label: '40% or more' },
] as const;

/** One answer to an item, and who gave it. */
interface GivenAnswer {
  readonly id: string;
  readonly marked: MarkedItem;
  readonly students: readonly Student[];
}

export interface ClassItem extends Pick<MarkedItem, 'id' | 'mention' | 'spans' | 'expected'> {
  readonly task: number;
  /** The commonest first. Every student is in one. */
  readonly answers: readonly GivenAnswer[];
  /** How many did not give the key's answer, whether or not theirs was accepted. */
  readonly againstKey: number;
  /**
   * How many students did not give the commonest answer. All the answers that the key allows count
   * as one.
   */
  readonly againstClass: number;
}

const AS_THE_KEY = 'key';

/** Everything in one task that anyone was marked on, in the order of the text. */
export function classItems({ grades }: Gradebook<ItemisedGrade>, task: number): ClassItem[] {
  const byStudent = grades.map(
    ({ markings }) => new Map(markings[task].items.map((item) => [item.id, item])),
  );
  const examples = new Map(byStudent.flatMap((items) => [...items]));
  return [...examples.values()].sort(compareMentions).map((example) => {
    const { id, mention, spans, expected } = example;
    // A student who has no such item left those words unmarked, which was right.
    const unremarked: MarkedItem = {
      id,
      spans,
      expected,
      given: NONE,
      outcome: 'right',
      points: 0,
    };
    const all = grades.map(({ student }, at) => ({
      student,
      marked: byStudent[at].get(id) ?? unremarked,
    }));
    const answers = [...groupBy(all, ({ marked }) => replyKey(marked))]
      .map(([reply, same]) => ({
        id: reply,
        marked: same[0].marked,
        students: same.map(({ student }) => student),
      }))
      .sort((a, b) => b.students.length - a.students.length);
    const camps = groupBy(all, ({ marked }) => campOf(marked));
    const largest = Math.max(...[...camps.values()].map(({ length }) => length));
    const isOptional = all.every(({ marked }) => marked.outcome === 'optional' && !marked.accepted);
    const againstKey = isOptional ? 0 : all.length - (camps.get(AS_THE_KEY)?.length ?? 0);
    const againstClass = all.length - largest;
    return { id, mention, spans, expected, task, answers, againstKey, againstClass };
  });
}

/**
 * The items that most students got wrong. Accepting an answer does not reorder them, so the list
 * stays still while the teacher rules.
 */
export function hardestItems(items: readonly ClassItem[]): ClassItem[] {
  return items.filter((item) => item.againstKey > 0).sort((a, b) => b.againstKey - a.againstKey);
}

function replyKey({ given }: MarkedItem): string {
  return given ? `[${spansKey(given)}]` : 'blank';
}

function campOf(item: MarkedItem): string {
  const { outcome, accepted, given, expected } = item;
  const isExpected = given && expected.some((reply) => spansKey(reply) === spansKey(given));
  return isExpected || (outcome === 'right' && !accepted) ? AS_THE_KEY : replyKey(item);
}

export function tintOf(count: number, classSize: number): number {
  return TINTS.filter(({ from }) => count / classSize >= from).length;
}

/**
 * A layer with all the items in one chain, for drawing them. They must be in the order of the text.
 */
export function layerOfItems(items: readonly GivenMention[]): Layer {
  const mentions = items.map(({ id, spans }) => ({ id, spans, entity: 0, head: spans[0].start }));
  return layerOfKey({ mentions });
}

/** The item, followed by those that share a word with it, since a tap could mean any of them. */
export function itemsAround(items: readonly ClassItem[], chosen: ClassItem): ClassItem[] {
  const words = new Set(positionsOf(chosen.spans));
  const touches = ({ spans }: ClassItem): boolean => positionsOf(spans).some((at) => words.has(at));
  return [chosen, ...items.filter((item) => item !== chosen && touches(item))];
}
