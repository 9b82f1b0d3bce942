// Composed systems. The project keeps them, and an address carries those that it uses, so that a
// link works in another browser and an experiment can run again once its system is removed.
import { dequal } from 'dequal';
import { experimentOf, type RowSpec, type Tuning } from '../../../core/experiment/experiment.ts';
import { isRow } from '../../../core/experiment/file.ts';
import type { Decoder } from '../../../core/resolve/recipe.ts';
import { traitsOf, usesGateThreshold } from '../../../core/resolve/systems.ts';
import { FEATURE_GROUPS } from '../../../core/resolvers/pairwise/features/pair-space.ts';
import type { PairwiseRecipe } from '../../../core/resolvers/pairwise/recipe.ts';
import { listed, uniqueName } from '../../../core/util/words.ts';
import type { Id } from '../../../project/store/record.ts';
import { records, transact } from '../../../project/store/store.ts';
import type { Parameters } from '../../../ui/place.ts';
import { pack, unpack } from '../address.ts';
import { COMPOSED_SYSTEM } from '../lab.records.ts';

/** Below it, an integer program would take most of a document's pairs as variables. */
export const LOWEST_ILP_THRESHOLD = 0.5;

/** A system being composed. */
export interface Draft {
  readonly recipe: PairwiseRecipe;
  readonly tuned?: Tuning['parameter'];
}

export function named(row: RowSpec, name: string): RowSpec {
  return {
    id: `own:${name}`,
    label: name,
    recipe: { ...row.recipe, name },
    ...(row.tune && { tune: row.tune }),
  };
}

/** The address's composed systems, then the project's, which get a number if their name is taken. */
export function composedSystems({ own }: Parameters): RowSpec[] {
  const rows = [...(unpack(own)?.rows ?? [])];
  for (const { value } of records(COMPOSED_SYSTEM)) {
    if (!isRow(value) || rows.some((row) => isSame(row, value))) continue;
    rows.push(named(value, uniqueName(value.label, new Set(rows.map(({ label }) => label)))));
  }
  return rows;
}

/** The row's name may have gained a number, if it was taken. */
function isSame(row: RowSpec, kept: RowSpec): boolean {
  const isNamesake = row.label === kept.label || row.label.startsWith(`${kept.label} (`);
  return isNamesake && dequal(named(row, ''), named(kept, ''));
}

/** Nothing if only the address has it. */
export function recordOfSystem(row: RowSpec): Id | undefined {
  return records(COMPOSED_SYSTEM).find(({ value }) => isSame(row, value))?.id;
}

export function keepSystem(row: RowSpec): void {
  transact(`keep ${row.label}`, (draft) => draft.add(COMPOSED_SYSTEM, row));
}

export function removeSystem(row: RowSpec): void {
  transact(`remove ${row.label}`, (draft) => draft.trash([recordOfSystem(row)!], row.label));
}

/** The change to the address that adds this composed system to it, or removes it. */
export function carrying({ own }: Parameters, row: RowSpec, isCarried = true): Parameters {
  if (!row.id.startsWith('own:')) return {};
  const others = unpack(own)?.rows.filter(({ id }) => id !== row.id) ?? [];
  const rows = isCarried ? [...others, row] : others;
  const design = { name: 'own', title: 'Own', rows, plot: { kind: 'systems' } } as const;
  return { own: rows.length > 0 ? pack(experimentOf(design)) : undefined };
}

export interface DraftProps extends Draft {
  readonly change: (parts: Partial<PairwiseRecipe>) => void;
  readonly tune: (parameter: Draft['tuned']) => void;
}

export function tunable(recipe: PairwiseRecipe, parameter: Tuning['parameter']): boolean {
  if (parameter === 'gateThreshold') return usesGateThreshold(recipe);
  return 'c' in (recipe.learner.interpolation?.weight ?? {});
}

/** Drops the parts that the other choices leave with nothing to do. */
export function coherent(recipe: PairwiseRecipe): PairwiseRecipe {
  // Links may run forward only if the learner was trained on forward pairs.
  const forward = recipe.sampler === 'both-ways';
  const gate = forward ? recipe.gate : undefined;
  const { learner } = recipe;
  return {
    ...recipe,
    forward,
    gate,
    threshold: Math.max(recipe.threshold, recipe.decoder.kind === 'ilp' ? LOWEST_ILP_THRESHOLD : 0),
    features: FEATURE_GROUPS.filter((group) => recipe.features.includes(group)),
    learner: { ...learner, interpolation: learner.specialised ? learner.interpolation : undefined },
    decoder: coherentDecoder(recipe.decoder, forward, gate !== undefined),
  };
}

function coherentDecoder(decoder: Decoder, forward: boolean, gated: boolean): Decoder {
  if (decoder.kind === 'anaphora-biased' && !forward) return { kind: 'best-first' };
  if (decoder.kind === 'ilp' && !gated) return { ...decoder, resolveAllCataphora: false };
  return decoder;
}

/** The row with a summary of its own parts and tuning, in place of the one that it was varied from. */
export function described(row: RowSpec): RowSpec {
  if (!traitsOf(row.recipe).composable) return row;
  return { ...row, recipe: { ...row.recipe, summary: describeDraft(draftOf(row)) } };
}

export function draftOf({ recipe, tune }: RowSpec): Draft {
  return {
    recipe: recipe as Draft['recipe'],
    tuned: tune?.reportOnly ? undefined : tune?.parameter,
  };
}

/** A composed system in a sentence, which becomes its summary. */
export function describeDraft(draft: Draft): string {
  const { forward, features, decoder, threshold } = draft.recipe;
  const leftOut = FEATURE_GROUPS.filter((group) => !features.includes(group));
  const clauses = [
    describeLearner(draft),
    leftOut.length > 0 ? `without the ${listed(leftOut)} features` : 'all features',
    forward ? 'links in both directions' : 'backward links',
    describeGate(draft),
    `${describeDecoder(decoder)} at ${threshold}`,
  ];
  return `${clauses.filter(Boolean).join('; ')}.`;
}

function describeLearner({ recipe, tuned }: Draft): string {
  const { specialised, conjoined, interpolation, variance } = recipe.learner;
  const models = specialised ? 'Specialised models' : 'One model';
  const own = `${models}${conjoined ? ' with conjoined features' : ''}, variance ${variance}`;
  if (!interpolation) return own;
  const { weight, generalConjoined } = interpolation;
  const fixed = 'c' in weight ? `C = ${weight.c}` : `λ = ${weight.lambda}`;
  const general = generalConjoined ? 'a conjoined general model' : 'a general model';
  return `${own}, mixed with ${general} (${tuned === 'c' ? 'C tuned' : fixed})`;
}

function describeGate({ recipe, tuned }: Draft): string | undefined {
  if (!recipe.gate) return undefined;
  if (!usesGateThreshold(recipe)) return `${recipe.gate} costs`;
  const cut = tuned === 'gateThreshold' ? 'a tuned threshold' : recipe.gateThreshold;
  return `the ${recipe.gate} gate at ${cut}`;
}

function describeDecoder(decoder: Decoder): string {
  if (decoder.kind !== 'ilp') return `${decoder.kind} decoding`;
  const extras = [
    decoder.anaphoricity && 'anaphoricity',
    decoder.resolveAllCataphora && 'resolve-all',
    decoder.transitivity && 'transitivity',
  ].filter((extra) => extra !== false);
  return `an integer program${extras.length > 0 ? ` with ${listed(extras)}` : ''}`;
}
