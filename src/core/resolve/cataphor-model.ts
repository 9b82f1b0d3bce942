import { cataphorCandidates } from '../features/cataphor-features.ts';
import type { MaxentOptions } from '../learn/maxent.ts';
import { classify, trainNamedClassifier, type NamedClassifier } from '../learn/named-classifier.ts';
import type { ProfiledPassage } from '../mentions/profile.ts';
import { readArchive, writeArchive } from '../model/archive.ts';
import type { CataphorKind } from '../model/layer.ts';
import type { Example } from './example.ts';

/** Tells true cataphors from all other mentions. */
export type CataphorModel = NamedClassifier;

export interface CataphorScores {
  readonly probability: Float32Array;
  readonly kinds: readonly CataphorKind[];
  /** The mention that each would be a cataphor to, or `NONE`. */
  readonly postcedents: Int32Array;
}

const FORMAT = { kind: 'cataphor', version: 1 };
const VARIANCE = 2;

export function trainCataphorModel(
  examples: readonly Example[],
  onIteration?: MaxentOptions['onIteration'],
): CataphorModel {
  const labelled = examples.flatMap(({ text, cataphors }) => {
    const positives = new Set(cataphors.map(({ mention }) => mention));
    return cataphorCandidates(text).map(({ features }, index) => ({
      features,
      isPositive: positives.has(index),
    }));
  });
  return trainNamedClassifier(labelled, { variance: VARIANCE, minCount: 2, onIteration });
}

export function scoreCataphors(text: ProfiledPassage, model: CataphorModel): CataphorScores {
  const candidates = cataphorCandidates(text);
  return {
    probability: Float32Array.from(candidates, ({ features }) => classify(model, features)),
    kinds: candidates.map(({ kind }) => kind),
    postcedents: Int32Array.from(candidates, ({ postcedent }) => postcedent),
  };
}

export function readCataphorModel(file: string, bytes: Uint8Array): CataphorModel {
  return readArchive(FORMAT, file, bytes);
}

export function writeCataphorModel(model: CataphorModel): Uint8Array {
  return writeArchive(FORMAT, model);
}
