// An experiment as a recipe file.
import { z } from 'zod';
import { MATCHES, SINGLETON_POLICIES, ZERO_ALIGNMENTS } from '../eval/metrics/options.ts';
import { DEEP_JSON, deepJsonAt } from '../formats/document-limits.ts';
import { lineAt } from '../formats/input.ts';
import type { Recipe } from '../resolve/recipe.ts';
import type { Zod } from '../resolve/recipe-schema.ts';
import { METHODS } from '../resolvers/index.ts';
import { InputError } from '../util/input-error.ts';
import {
  EXPERIMENT_VERSION,
  MAX_FOLDS,
  MAX_ROWS,
  MAX_SEED,
  SWEEP_AXES,
  type Experiment,
  type RowSpec,
  type SweepAxis,
} from './experiment.ts';
import { canTune } from './tuning.ts';

const shortText = z.string().min(1).max(200);

const recipeBase = z.strictObject({
  name: shortText,
  summary: z.string().max(1000),
  family: z.enum(['default', 'thesis', 'ranking', 'baseline']),
  threshold: z.number().min(0).max(1),
  gateThreshold: z.number().min(0).max(1),
});

// Named one by one, since passing `z` itself would bundle all of zod.
const builders: Zod = {
  array: z.array,
  boolean: z.boolean,
  discriminatedUnion: z.discriminatedUnion,
  enum: z.enum,
  int: z.int,
  literal: z.literal,
  number: z.number,
  strictObject: z.strictObject,
  union: z.union,
};

const [firstMethod, ...otherMethods] = METHODS.map((method) => method.schema(builders, recipeBase));

export const recipeSchema = z.discriminatedUnion('method', [
  firstMethod,
  ...otherMethods,
]) as z.ZodType as z.ZodType<Recipe>;

const row = z.strictObject({
  id: shortText,
  label: shortText,
  recipe: recipeSchema,
  share: z.number().positive().max(1).optional(),
  tune: z
    .strictObject({
      parameter: z.enum(['c', 'gateThreshold']),
      values: z.array(z.number().min(0)).min(1).max(50),
      reportOnly: z.boolean().optional(),
    })
    .optional(),
  x: z.number().optional(),
});

const stamps = z.array(
  z.strictObject({ id: z.string(), fingerprint: z.int(), mentions: z.int(), entities: z.int() }),
);

const schema = z.strictObject({
  version: z.literal(EXPERIMENT_VERSION),
  name: z.string().max(500),
  title: z.string().max(500),
  data: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('given') }),
    z.strictObject({ kind: z.literal('split'), testShare: z.number().gt(0).lt(1) }),
    z.strictObject({ kind: z.literal('folds'), folds: z.int().min(2).max(MAX_FOLDS) }),
  ]),
  input: z.strictObject({
    mentions: z.enum(['gold', 'predicted']),
    syntax: z.enum(['given', 'predicted']),
  }),
  scoring: z.strictObject({
    match: z.enum(MATCHES),
    singletons: z.enum(SINGLETON_POLICIES),
    zeros: z.enum(ZERO_ALIGNMENTS),
  }),
  seed: z.int().min(0).max(MAX_SEED),
  baseline: z.string().optional(),
  plot: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.enum(['systems', 'ablation']) }),
    z.strictObject({
      kind: z.literal('sweep'),
      axis: z.enum(Object.keys(SWEEP_AXES) as SweepAxis[]),
    }),
  ]),
  rows: z.array(row).min(1).max(MAX_ROWS),
  documents: z.strictObject({ train: stamps, test: stamps }).optional(),
});

export function isRow(value: unknown): boolean {
  return row.safeParse(value).success;
}

export function writeExperiment(experiment: Experiment): string {
  return `${JSON.stringify(experiment, null, 2)}\n`;
}

/** Reads an experiment, or the one inside a report. Throws an `InputError` that names the field. */
export function readExperiment(file: string, text: string): Experiment {
  const value = experimentIn(file, text);
  if (!value) {
    throw new InputError({
      file,
      reason: 'this is not an experiment: it needs a version and rows',
    });
  }
  if (value.version > EXPERIMENT_VERSION) {
    const reason = `it has format version ${value.version}; update Postcedent to open it`;
    throw new InputError({ file, reason });
  }
  const reason = problemWith(value);
  if (reason) throw new InputError({ file, reason });
  return value;
}

/** Whether the text is JSON with the outline of an experiment, whatever else is wrong with it. */
export function isExperimentFile(text: string): boolean {
  try {
    return experimentIn('', text) !== undefined;
  } catch {
    return false;
  }
}

/** Not yet checked against the schema. */
function experimentIn(file: string, text: string): Experiment | undefined {
  const json = Object(parseJson(file, text.replace(/^\uFEFF/, '')));
  const value = Object(json.experiment ?? json);
  return 'version' in value && 'rows' in value ? value : undefined;
}

/** What is wrong with an experiment, if anything, whether it was read or composed. */
function problemWith(value: unknown): string | undefined {
  const parsed = schema.safeParse(value, {
    error: ({ input }) => (input === undefined ? 'it is missing' : undefined),
  });
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    const reason = message[0].toLowerCase() + message.slice(1);
    return path.length > 0 ? `${z.core.toDotPath(path)}: ${reason}` : reason;
  }
  const { rows, baseline }: Experiment = parsed.data;
  const ids = rows.map(({ id }) => id);
  for (const [at, each] of rows.entries()) {
    if (ids.indexOf(each.id) < at) return `rows[${at}].id: another row has the id "${each.id}"`;
    const problem = problemWithTuning(each);
    if (problem) return `rows[${at}].tune: ${problem}`;
  }
  if (baseline === undefined || ids.includes(baseline)) return undefined;
  return `baseline: no row has the id "${baseline}"`;
}

function problemWithTuning({ recipe, tune }: RowSpec): string | undefined {
  if (!tune) return undefined;
  if (!canTune(recipe, tune.parameter)) return `"${recipe.name}" has no ${tune.parameter} to tune`;
  const isOutOfRange = tune.parameter === 'gateThreshold' && tune.values.some((value) => value > 1);
  return isOutOfRange ? 'a gate threshold is from 0 to 1' : undefined;
}

function parseJson(file: string, text: string): unknown {
  const deep = deepJsonAt(text);
  if (deep !== undefined) {
    throw new InputError({ file, line: lineAt(text, deep), reason: DEEP_JSON });
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position ? text.slice(0, Number(position)).split('\n').length : undefined;
    throw new InputError({ file, line, reason: `this is not valid JSON (${message})` });
  }
}
