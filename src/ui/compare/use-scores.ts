import { useCallback, useState } from 'react';
import type { Comparison } from '../../core/analysis/comparison.ts';
import type { DocumentScore } from '../../core/analysis/differences/loss-shares.ts';
import type { Progress } from '../../core/model/progress.ts';
import { sharedPool } from '../../workers/pools.ts';
import { useAnswer, type Answer } from '../common/use-answer.ts';

/** By document, then by side. */
export type ScoreGrid = readonly (readonly (DocumentScore | undefined)[])[];

export interface Scoring extends Answer<ScoreGrid | undefined> {
  readonly progress: Progress;
  cancel(): void;
}

/** What is scored so far, so that another tab or another try goes on from there. */
const grids = new WeakMap<Comparison, ScoreGrid[number][]>();

/** Scores in a worker, a document at a time: copying a whole corpus at once would stall the page. */
export function useScores(comparison: Comparison): Scoring {
  const [done, setDone] = useState(0);
  const [cancelled, setCancelled] = useState<Comparison>();
  const { documents, settings } = comparison;
  const answer = useAnswer(
    useCallback(
      async (signal: AbortSignal) => {
        if (cancelled === comparison) return undefined;
        const grid = grids.get(comparison) ?? [];
        grids.set(comparison, grid);
        for (let at = grid.length; at < documents.length; at++) {
          const { document, layers } = documents[at];
          const request = { document: { ...document, layers: [] }, layers, settings };
          grid[at] = await sharedPool.call('scoreSides', request, { signal });
          setDone(at + 1);
        }
        return grid;
      },
      [comparison, documents, settings, cancelled],
    ),
  );
  const known = grids.get(comparison);
  return {
    ...answer,
    value: known?.length === documents.length ? known : answer.value,
    progress: { stage: 'Scoring the documents', fraction: done / documents.length },
    cancel: () => setCancelled(comparison),
    retry: () => {
      setCancelled(undefined);
      answer.retry();
    },
  };
}
