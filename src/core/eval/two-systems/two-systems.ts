import type { Layer } from '../../doc/layer.ts';
import { spansKey } from '../../doc/span.ts';
import { groupBy } from '../../util/lists.ts';
import { progressWithin, type ProgressListener } from '../../util/progress.ts';
import type { Comparison } from '../comparison.ts';
import { analyseErrors } from '../errors/analyse.ts';
import { recordOf, type ErrorRow } from '../errors/types.ts';
import { MEASURES, type Measure, type Tallied } from '../metrics/bootstrap.ts';
import { scoresOf, tallyDocument, type MetricScores } from '../metrics/score.ts';
import { compareRows, type PairedTest } from '../metrics/significance.ts';

const SEED = 1;

export const CHANGES = ['fixed', 'broken', 'shared'] as const;
export type Change = (typeof CHANGES)[number];

/** A system against a baseline. What it fixed are the baseline's errors; the rest are its own. */
export interface Contrast extends Readonly<Record<Change, readonly ErrorRow[]>> {
  /** How many documents both have. No others are counted. */
  readonly documents: number;
  readonly baseline: MetricScores;
  readonly system: MetricScores;
  readonly tests: Readonly<Record<Measure, PairedTest>>;
}

/** Undefined if the two sides have no document in common. */
export function contrastSystems(
  comparison: Pick<Comparison, 'documents' | 'settings'>,
  sides: readonly [baseline: number, system: number],
  onProgress?: ProgressListener,
): Contrast | undefined {
  const { settings } = comparison;
  const places = [...comparison.documents.keys()].filter((at) =>
    [0, ...sides].every((side) => comparison.documents[at].layers[side]),
  );
  if (places.length === 0) return undefined;
  const documents = places.map((at) => {
    const { layers, ...rest } = comparison.documents[at];
    return {
      ...rest,
      layers: layers.map((layer, side) => (layer && side > 0 ? chainsAlone(layer) : layer)),
    };
  });

  const [before, after] = sides.map((side, at) => {
    const progress = progressWithin(onProgress, at / 2, (at + 1) / 2);
    const { rows } = analyseErrors({ documents, settings }, side, progress);
    return rows.map((row) => ({ ...row, document: places[row.document] }));
  });
  const [baseline, system] = sides.map((side): Tallied => {
    const tallies = documents.map(({ document, layers }) =>
      tallyDocument({ document, layer: layers[0]! }, { document, layer: layers[side]! }, settings),
    );
    return { tallies, scores: scoresOf(tallies) };
  });
  const { only: broken, shared } = divide(after, before);
  return {
    fixed: divide(before, after).only,
    broken,
    shared,
    documents: documents.length,
    baseline: baseline.scores,
    system: system.scores,
    tests: recordOf(MEASURES, (measure) => compareRows(system, baseline, measure, SEED)),
  };
}

/** What a side says of its links changes where an error is shown, and must not pass for a repair. */
function chainsAlone(layer: Layer): Layer {
  const mentions = layer.mentions.map(({ cataphor: _mark, ...mention }) => mention);
  return { ...layer, mentions, links: [] };
}

/** Swapping one wrong antecedent for another fixes nothing, so the other end does not count. */
function faultOf({ document, type, spans }: ErrorRow): string {
  return `${document} ${type} ${spansKey(spans)}`;
}

function divide(
  rows: readonly ErrorRow[],
  others: readonly ErrorRow[],
): Record<'only' | 'shared', ErrorRow[]> {
  const unmatched = groupBy(others, faultOf);
  const [only, shared]: ErrorRow[][] = [[], []];
  for (const row of rows) (unmatched.get(faultOf(row))?.pop() ? shared : only).push(row);
  return { only, shared };
}
