// How the Lab's address spells a setup, and the way in which its result is shown.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MATCHES, SINGLETON_POLICIES, ZERO_ALIGNMENTS } from '../../core/eval/metrics/options.ts';
import {
  DEFAULT_SETTINGS,
  MAX_FOLDS,
  MAX_SEED,
  type DataPlan,
  type Experiment,
  type Settings,
} from '../../core/experiment/experiment.ts';
import { readExperiment } from '../../core/experiment/file.ts';
import type { OutputChoice } from '../../core/experiment/outputs.ts';
import { MEASURES, type Measure } from '../../core/experiment/result.ts';
import {
  DETAILS,
  isMean,
  PARTS,
  type Detail,
  type Figure,
} from '../../core/experiment/results-table.ts';
import { MAX_RECIPE_BYTES } from '../../core/util/limits.ts';
import type { Parameters } from '../../ui/place.ts';

/** The preset that stands for the recipe in the address. */
export const LOADED_RECIPE = 'recipe';
export const NO_DATA = { corpus: undefined, train: undefined, test: undefined };
export const DATA_PARAMETERS = Object.keys(NO_DATA);

const DEFAULT_TEST_SHARE = 0.25;
const DEFAULT_FOLDS = 5;

/** The changes to the address that start on another experiment. */
export function withPreset(preset: string): Parameters {
  return {
    preset,
    add: undefined,
    omit: undefined,
    baseline: undefined,
    row: undefined,
    saved: undefined,
  };
}

export function parametersOf({ data, input, scoring, seed }: Settings): Parameters {
  return {
    data: data.kind,
    share: data.kind === 'split' ? String(data.testShare) : undefined,
    folds: data.kind === 'folds' ? String(data.folds) : undefined,
    ...input,
    ...scoring,
    seed: String(seed),
  };
}

function oneOf<Value extends string>(
  values: readonly Value[],
  text: string | undefined,
): Value | undefined {
  return values.find((value) => value === text);
}

function wholeNumber(text: string | undefined, min: number, max: number): number | undefined {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : Number.NaN;
  return value >= min && value <= max ? value : undefined;
}

/** A value that the address lacks, or has wrong, is the default. `pooled` documents limit its folds. */
export function settingsOf(
  parameters: Parameters,
  hasGivenSplits: boolean,
  pooled = Infinity,
): Settings {
  const { input, scoring, seed } = DEFAULT_SETTINGS;
  return {
    data: planOf(parameters, hasGivenSplits, pooled),
    input: {
      mentions: oneOf(['gold', 'predicted'], parameters.mentions) ?? input.mentions,
      syntax: oneOf(['given', 'predicted'], parameters.syntax) ?? input.syntax,
    },
    scoring: {
      match: oneOf(MATCHES, parameters.match) ?? scoring.match,
      singletons: oneOf(SINGLETON_POLICIES, parameters.singletons) ?? scoring.singletons,
      zeros: oneOf(ZERO_ALIGNMENTS, parameters.zeros) ?? scoring.zeros,
    },
    seed: wholeNumber(parameters.seed, 0, MAX_SEED) ?? seed,
  };
}

function planOf(
  { data, share, folds }: Parameters,
  hasGivenSplits: boolean,
  pooled: number,
): DataPlan {
  const kind = oneOf(['given', 'split', 'folds'], data) ?? (hasGivenSplits ? 'given' : 'split');
  if (kind === 'given') return { kind };
  if (kind === 'folds') {
    const usual = Math.max(2, Math.min(DEFAULT_FOLDS, pooled));
    return { kind, folds: wholeNumber(folds, 2, MAX_FOLDS) ?? usual };
  }
  const testShare = Number(share);
  return { kind, testShare: testShare > 0 && testShare < 1 ? testShare : DEFAULT_TEST_SHARE };
}

/** An experiment, short enough to stand in an address. */
export function pack(experiment: Experiment): string {
  const bytes = deflateSync(strToU8(JSON.stringify(experiment)));
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Gives nothing for a link that was cut short or altered. */
export function unpack(packed: string | undefined): Experiment | undefined {
  if (!packed) return undefined;
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = inflateSync(bytes, { out: new Uint8Array(MAX_RECIPE_BYTES) });
    return readExperiment('the address', strFromU8(json));
  } catch {
    return undefined;
  }
}

/** The address holds pairs of a layer and its group. Anything else counts as none. */
export function outputsIn(parameter = '[]'): OutputChoice[] {
  try {
    const pairs = [...new Map<unknown, unknown>(JSON.parse(parameter))];
    return pairs.map(([layer, group]) => ({ layer: String(layer), group: String(group ?? '') }));
  } catch {
    return [];
  }
}

export function parameterOf(outputs: readonly OutputChoice[]): string | undefined {
  if (outputs.length === 0) return undefined;
  return JSON.stringify(outputs.map(({ layer, group }) => [layer, group]));
}

/** What the address says about how to show a result. None of it calls for another run. */
export interface Focus {
  readonly detail: Detail;
  /** The measure that is tested and plotted. */
  readonly measure: Measure;
  readonly baseline?: string;
  /** The row whose documents are listed, and the figure shown for each. */
  readonly row?: string;
  readonly cell: Figure;
  readonly genre?: string;
}

export function focusOf(parameters: Parameters): Focus {
  const { baseline, row, genre } = parameters;
  const measure = oneOf(MEASURES, parameters.measure) ?? 'fbar';
  const metric = oneOf(MEASURES, parameters.metric) ?? measure;
  const part = isMean(metric) ? 'f1' : (oneOf(PARTS, parameters.part) ?? 'f1');
  const detail = oneOf(DETAILS, parameters.detail) ?? 'compact';
  return { detail, measure, baseline, row, genre, cell: { measure: metric, part } };
}
