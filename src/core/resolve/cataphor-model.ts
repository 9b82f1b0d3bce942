import { NONE, type ProfiledPassage } from '../lang/en/mentions/profile.ts';
import type { MaxentOptions } from '../ml/maxent.ts';
import {
  groupedLogOdds,
  namesOfGroups,
  trainNamedClassifier,
  type NamedClassifier,
} from '../ml/named-classifier.ts';
import { readArchive, writeArchive } from '../util/archive.ts';
import { cataphorReadings, type Reading } from './cataphor-readings.ts';
import type { Example } from './example.ts';
import type { CataphorScores } from './scores.ts';

/** Tells true cataphors from all other mentions. */
export type CataphorModel = NamedClassifier;

const FORMAT = { kind: 'cataphor', version: 1 };
const VARIANCE = 1;

export function trainCataphorModel(
  examples: readonly Example[],
  onIteration?: MaxentOptions['onIteration'],
): CataphorModel {
  const labelled = examples.flatMap(({ text, cataphors }) => {
    const postcedents = new Map(cataphors.map(({ mention, postcedent }) => [mention, postcedent]));
    return cataphorReadings(text).flatMap((readings, mention) => {
      const right = postcedents.has(mention) && rightReading(readings, postcedents.get(mention));
      return readings.map((reading) => ({
        features: namesOfGroups(reading.features),
        isPositive: reading === right,
      }));
    });
  });
  return trainNamedClassifier(labelled, { variance: VARIANCE, minCount: 3, onIteration });
}

function rightReading(readings: readonly Reading[], postcedent?: number): Reading | undefined {
  const to = (target?: number): Reading | undefined =>
    readings.find((reading) => reading.postcedent === target);
  return to(postcedent) ?? to(NONE);
}

/**
 * Each mention's probability of being a cataphor. Its readings exclude each other, so their odds
 * add up.
 */
export function scoreCataphors(text: ProfiledPassage, model: CataphorModel): CataphorScores {
  const probability = new Float32Array(text.mentions.length);
  const postcedents = new Int32Array(text.mentions.length).fill(NONE);
  const kinds = cataphorReadings(text).map((readings, mention) => {
    let total = 0;
    let bestOdds = -1;
    let likeliest: Reading | undefined;
    for (const reading of readings) {
      const odds = Math.exp(groupedLogOdds(model, reading.features));
      total += odds;
      if (odds <= bestOdds) continue;
      bestOdds = odds;
      likeliest = reading;
    }
    probability[mention] = total / (1 + total);
    postcedents[mention] = likeliest?.postcedent ?? NONE;
    return likeliest?.kind;
  });
  return { probability, kinds, postcedents };
}

export function noCataphors(count: number): CataphorScores {
  const postcedents = new Int32Array(count).fill(NONE);
  return {
    probability: new Float32Array(count),
    kinds: Array.from({ length: count }),
    postcedents,
  };
}

export function readCataphorModel(file: string, bytes: Uint8Array): CataphorModel {
  return readArchive(FORMAT, file, bytes);
}

export function writeCataphorModel(model: CataphorModel): Uint8Array {
  return writeArchive(FORMAT, model);
}
