import { FEATURE_GROUPS } from '../features/pair-space.ts';
import { UserError } from '../model/input-error.ts';
import type { BaselineRecipe, IlpDecoder, Learner, PairwiseRecipe, Recipe } from './recipe.ts';

type Parts = Omit<PairwiseRecipe, 'name' | 'summary'>;

const THRESHOLDS = { threshold: 0.5, gateThreshold: 0.5 };
const GENERAL: Learner = { variance: 1000, specialised: false, conjoined: false };

const BASE: Parts = {
  method: 'pairwise',
  family: 'thesis',
  sampler: 'backward',
  features: FEATURE_GROUPS.filter((group) => group !== 'order' && group !== 'quotation'),
  learner: GENERAL,
  decoder: { kind: 'best-first' },
  forward: false,
  ...THRESHOLDS,
};
const CATA: Parts = { ...BASE, sampler: 'both-ways', features: FEATURE_GROUPS, forward: true };
const GATED: Parts = { ...CATA, gate: 'permit' };
const ILP: IlpDecoder = {
  kind: 'ilp',
  anaphoricity: false,
  resolveAllCataphora: false,
  transitivity: false,
  timeLimit: 10,
};

function system(name: string, summary: string, parts: Parts): PairwiseRecipe {
  return { name, summary, ...parts };
}

function baseline(rule: BaselineRecipe['rule'], summary: string): BaselineRecipe {
  return { name: rule, summary, method: 'baseline', family: 'baseline', rule, ...THRESHOLDS };
}

export const SYSTEMS: readonly Recipe[] = [
  system('base', 'One pair model; each mention takes its best earlier candidate.', BASE),
  system('cata-class', 'Links may run forward when the permit classifier allows it.', GATED),
  system('ilp-class', 'An integer program decides links and permits jointly.', {
    ...GATED,
    decoder: ILP,
  }),
  baseline('singletons', 'Every mention is an entity of its own.'),
  baseline('one-cluster', 'All mentions are one entity.'),
  baseline('string-match', 'Mentions with the same words corefer.'),
  baseline('head-match', 'Mentions with the same head word corefer.'),
];

export function findSystem(name: string): Recipe {
  const found = SYSTEMS.find((recipe) => recipe.name === name);
  if (found) return found;
  const names = SYSTEMS.map((recipe) => recipe.name).join(', ');
  throw new UserError(`There is no system called "${name}". The systems are: ${names}.`);
}

/** An integer program weighs its gate's probability instead of cutting it at a threshold. */
export function usesGateThreshold(recipe: Recipe): boolean {
  return recipe.method === 'pairwise' && !!recipe.gate && recipe.decoder.kind !== 'ilp';
}
