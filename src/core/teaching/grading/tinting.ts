import { positionsOf, type Span } from '../../model/span.ts';
import type { Task } from '../exercise/exercise.ts';
import type { ClassItem } from './items.ts';

export type Measure = 'againstClass' | 'againstKey';

/** By the least share of the class that each takes. */
export const TINTS = [
  { from: 0, label: 'under 20%' },
  { from: 0.2, label: '20% to under 40%' },
  { from: 0.4, label: '40% or more' },
] as const;

export interface TintedRun extends Span {
  readonly item?: ClassItem;
}

export function tintOf(count: number, classSize: number): number {
  return TINTS.filter(({ from }) => count / classSize >= from).length;
}

/** The whole text, cut into runs. Where items overlap, a word goes to the most disputed. */
export function tintedRuns(task: Task, items: readonly ClassItem[], measure: Measure): TintedRun[] {
  const owners: (ClassItem | undefined)[] = task.words.map(() => undefined);
  for (const item of items.filter((each) => each[measure] > 0)) {
    for (const position of positionsOf(item.spans)) {
      // Of equals the later is the inner one, which would otherwise be hidden.
      if (item[measure] >= (owners[position]?.[measure] ?? 0)) owners[position] = item;
    }
  }
  const runs: TintedRun[] = [];
  owners.forEach((item, position) => {
    const start = position > 0 && owners[position - 1] === item ? runs.pop()!.start : position;
    runs.push({ start, end: position + 1, item });
  });
  return runs;
}

export function itemsTouching(items: readonly ClassItem[], { start, end }: Span): ClassItem[] {
  return items.filter(({ spans }) => spans.some((span) => span.start < end && start < span.end));
}
