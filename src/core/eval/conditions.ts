// What a score depends on besides the response's chains, in sentences to print beside it.
import { givenDependencies, keyLayer } from '../doc/document.ts';
import { chainsOf, type Layer, type RunRecord } from '../doc/layer.ts';
import { describeRun } from '../doc/run.ts';
import { positionsOf } from '../doc/span.ts';
import { groupBy } from '../util/lists.ts';
import { counted } from '../util/words.ts';
import type { Comparison } from './comparison.ts';
import type { AlignedToKeys } from './judge.ts';
import type { ScoreOptions } from './metrics/options.ts';

export interface Conditions {
  /** If documents were given different inputs, any gold input among them is reported. */
  readonly run?: RunRecord;
  readonly sentences: readonly string[];
}

/** A corpus that leaves singletons out by rule still has a few by accident. */
const STRAY_SINGLETONS = 0.02;

/** `withoutSingletons` gives CoNLL F1 with them dropped, and is called only if that is wanted. */
export function conditionsOf(
  aligned: AlignedToKeys,
  { match = 'exact', singletons = 'keep' }: Partial<Pick<ScoreOptions, 'match' | 'singletons'>>,
  withoutSingletons: () => number,
): Conditions {
  const records = aligned.pairs.flatMap(({ layer }) => layer.run ?? []);
  const runs = [...groupBy(records, describeRun)].map(([run, { length }]) =>
    length < aligned.pairs.length ? `Run: ${run} (${counted(length, 'document')})` : `Run: ${run}`,
  );
  const run: RunRecord = {
    model: [...new Set(records.map(({ model }) => model))].join(', '),
    mentions: records.some(({ mentions }) => mentions === 'gold') ? 'gold' : 'predicted',
    syntax: records.some(({ syntax }) => syntax === 'given') ? 'given' : 'predicted',
  };
  const sentences = [
    ...runs,
    ...(aligned.keys.some((key) => keyLayer(key)?.run)
      ? ['The key is itself a model’s output.']
      : []),
    ...(match === 'exact' ? [] : sourcesOfHeads(aligned)),
    ...(singletons === 'keep' ? costOfSingletons(aligned, withoutSingletons) : []),
  ];
  return { ...(records.length > 0 && { run }), sentences };
}

function sourcesOfHeads({ pairs }: AlignedToKeys): string[] {
  const headless = pairs.filter(({ key }) =>
    keyLayer(key)?.mentions.some(
      ({ head, spans }) => head === undefined && positionsOf(spans).length > 1,
    ),
  );
  const sides = new Set(headless.map(({ key }) => (givenDependencies(key) ? 'key' : 'response')));
  return [...sides].map(
    (side) =>
      `Where the key states no head, it is the mention’s highest word in the ${side}’s trees. ` +
      'The CorefUD scorer takes the first word there, and so gives other figures.',
  );
}

function costOfSingletons({ keys, pairs }: AlignedToKeys, conll: () => number): string[] {
  const gap = singletonGap(
    keys.flatMap((key) => keyLayer(key) ?? []),
    pairs.map(({ layer }) => layer),
  );
  return gap ? [`${gap} With singletons dropped, CoNLL F1 is ${(100 * conll()).toFixed(2)}.`] : [];
}

/** A sentence, if the response has singletons that the key's scheme leaves out. */
function singletonGap(keys: readonly Layer[], responses: readonly Layer[]): string | undefined {
  const [key, response] = [keys, responses].map((layers) =>
    layers.flatMap((layer) => [...chainsOf(layer).values()].map(({ length }) => length)),
  );
  const [inKey, inResponse] = [key, response].map(
    (sizes) => sizes.filter((size) => size === 1).length,
  );
  if (key.length === 0 || inKey > STRAY_SINGLETONS * key.length || inResponse <= inKey)
    return undefined;
  const few = inKey > 0 ? `only ${counted(inKey, 'singleton')}` : 'no singletons';
  return `The key has ${few}, and the response has ${inResponse.toLocaleString('en')}.`;
}

/** The same for one side of a comparison, over the documents that it is scored on. */
export function singletonGapOf(
  documents: Comparison['documents'],
  side: number,
): string | undefined {
  const scored = documents.filter(({ layers }) => layers[side]);
  const layersOf = (at: number): Layer[] => scored.map(({ layers }) => layers[at]!);
  return singletonGap(layersOf(0), layersOf(side));
}
