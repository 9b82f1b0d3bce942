import type { ResolverModel } from '../../resolve/model.ts';
import type { Recipe } from '../../resolve/recipe.ts';
import type { Resources } from '../../resolve/resources.ts';
import { findSystem, SHIPPED_MODELS } from '../../resolve/systems.ts';
import { UserError } from '../../util/input-error.ts';

/** A system that needs no training here: shipped models hold every part that its recipe asks for. */
export interface TeachingSystem {
  readonly name: string;
  readonly title: string;
  readonly group: string;
  readonly summary: string;
  readonly recipe: Recipe;
  /** The shipped models whose trained parts it uses. */
  readonly models: readonly string[];
}

type Row = readonly [system: string | Recipe, title: string, ...models: string[]];

function group(name: string, rows: readonly Row[]): TeachingSystem[] {
  return rows.map(([system, title, ...models]) => {
    const recipe = typeof system === 'string' ? findSystem(system) : system;
    return { name: recipe.name, title, group: name, summary: recipe.summary, recipe, models };
  });
}

const CLOSEST_FIRST = {
  ...findSystem('base'),
  name: 'closest-first',
  summary: 'The pair model of base; each mention takes the closest candidate that passes.',
  decoder: { kind: 'closest-first' },
};

const STRICT_GATE: Recipe = {
  ...findSystem('cata-class'),
  name: 'cata-class-strict',
  summary: 'cata-class with its gate raised to 0.9, which the thesis found better.',
  gateThreshold: 0.9,
};

export const TEACHING_SYSTEMS: readonly TeachingSystem[] = [
  ...group('Pairs, looking back', [
    [CLOSEST_FIRST, 'Closest-first', 'base'],
    ['base', 'Best-first', 'base'],
  ]),
  ...group('Pairs, looking both ways', [
    ['cata-feat', 'Forward links, no gate', 'cata-class'],
    ['cata-bias', 'Forward links as a last resort', 'cata-class'],
    ['cata-class', 'Forward links behind a gate', 'cata-class'],
    [STRICT_GATE, 'Forward links behind a strict gate', 'cata-class'],
    ['cata-class-bias', 'Gate and last resort', 'cata-class'],
  ]),
  ...group('Rankers', [
    ['mention-ranking', 'Mention ranker', 'mention-ranking'],
    ['cluster-joint', 'Cluster ranker', 'cluster-joint'],
    ['cluster-paths-trees', 'Cluster ranker with syntax', 'cluster-paths-trees'],
  ]),
  ...SHIPPED_MODELS.filter((model) => model.group === 'shipped').map((model) => ({
    ...model,
    group: 'Neural rankers',
    recipe: findSystem(model.system),
    models: [model.name],
  })),
  ...group('Integer programs', [
    ['ilp-cata', 'ILP, links alone', 'ilp-class'],
    ['ilp-class', 'ILP with permits', 'ilp-class'],
    ['ilp-class-resolveall', 'ILP with compulsory permits', 'ilp-class'],
    ['ilp-anaphoricity', 'ILP with anaphoricity', 'ilp-anaphoricity'],
    ['ilp-elaborated', 'ILP with both', 'ilp-class', 'ilp-anaphoricity'],
  ]),
  ...group('Baselines', [
    ['string-match', 'Same words'],
    ['head-match', 'Same head word'],
    ['one-cluster', 'One cluster'],
    ['singletons', 'Singletons'],
  ]),
];

export async function teachingModel(
  name: string,
  resources: Pick<Resources, 'model'>,
): Promise<ResolverModel> {
  const system = TEACHING_SYSTEMS.find((known) => known.name === name);
  if (!system) throw new UserError(`There is no system called “${name}” in this browser.`);
  const lenders = await Promise.all(system.models.map((model) => resources.model(model)));
  if (system.models.includes(name)) return lenders[0];
  return {
    name,
    recipe: system.recipe,
    parts: Object.fromEntries(lenders.flatMap(({ parts }) => Object.entries(parts))),
    trainedOn: lenders.at(0)?.trainedOn ?? [],
    fingerprints: lenders.at(0)?.fingerprints ?? [],
  };
}
