// The recipe of an SVM system, the systems of the slides, and the specs of their parts.
import type { z } from 'zod';
import type { NamedClassifier } from '../../ml/named-classifier.ts';
import type { PartSpec } from '../../resolve/parts.ts';
import type { RecipeBase, Zod } from '../../resolve/recipe-schema.ts';

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- The recipe's type is inferred from it.
export const rankingSchema = (z: Zod, base: RecipeBase) =>
  base
    .extend({
      method: z.literal('ranking'),
      /** The candidates: single mentions, or the clusters made so far. */
      unit: z.enum(['mention', 'cluster']),
      /**
       * How it picks one: the closest that a classifier accepts; the best, if an anaphoricity
       * classifier says that there is one; or the best of them and the null cluster.
       */
      choice: z.enum(['closest-first', 'pipeline', 'joint']),
      /** Paths through the parse tree are features. */
      paths: z.boolean(),
      /** The null cluster's instance carries a tree. */
      trees: z.boolean(),
      /** The SVM's C. */
      cost: z.number().positive(),
    })
    .refine(({ trees, choice }) => !trees || choice === 'joint', {
      path: ['trees'],
      error: 'only the null cluster carries a tree, so "choice" must be "joint"',
    });

export type RankingRecipe = z.infer<ReturnType<typeof rankingSchema>>;
export type RankingUnit = RankingRecipe['unit'];
export type RankingDesign = Pick<RankingRecipe, 'unit' | 'choice'>;

/** The SVM that scores a mention's candidates. */
export interface SelectorSpec
  extends PartSpec<Selector>, Pick<RankingRecipe, 'unit' | 'choice' | 'paths' | 'trees' | 'cost'> {
  readonly kind: 'selector';
}

export interface Selector {
  readonly spec: SelectorSpec;
  /** The weights of the flat features, then of `pathIds`, then of `fragments`. */
  readonly weights: Float32Array;
  /** Heaviest first. */
  readonly pathIds: Int32Array;
  /** The names of the first few paths. Any other is named from the text in which it is met. */
  readonly pathNames: readonly string[];
  readonly fragments: readonly string[];
}

export function selectorSpec({ unit, choice, paths, trees, cost }: RankingRecipe): SelectorSpec {
  return { kind: 'selector', unit, choice, paths, trees, cost };
}

/** The SVM that a pipeline asks first: has this mention an antecedent at all? */
export const ANAPHORICITY_SVM: PartSpec<NamedClassifier> = { kind: 'anaphoricity-svm' };

type Design = RankingDesign & Partial<RankingRecipe>;

function system(name: string, summary: string, design: Design): RankingRecipe {
  return {
    name,
    summary,
    method: 'ranking',
    family: 'ranking',
    paths: false,
    trees: false,
    cost: 0.1,
    threshold: 0.5,
    gateThreshold: 0.5,
    ...design,
  };
}

const JOINT = { unit: 'cluster', choice: 'joint' } as const;

/** Reconstructions of the systems in the slides of Rahman and Ng (2011). */
export const RANKING_SYSTEMS: readonly RankingRecipe[] = [
  system('mention-pair', 'An SVM judges pairs; each mention takes the closest that passes.', {
    unit: 'mention',
    choice: 'closest-first',
  }),
  system('entity-mention', 'An SVM judges a mention with each cluster before it.', {
    unit: 'cluster',
    choice: 'closest-first',
  }),
  system('mention-ranking', 'Ranks antecedents, after an anaphoricity classifier.', {
    unit: 'mention',
    choice: 'pipeline',
  }),
  system('cluster-ranking', 'Ranks clusters, after an anaphoricity classifier.', {
    unit: 'cluster',
    choice: 'pipeline',
  }),
  system('cluster-joint', 'Ranks clusters and a null cluster, which starts a new entity.', JOINT),
  system('cluster-paths', 'cluster-joint with paths through the parse tree.', {
    ...JOINT,
    paths: true,
  }),
  system('cluster-trees', 'cluster-joint with a tree kernel for the null cluster.', {
    ...JOINT,
    trees: true,
  }),
  system('cluster-paths-trees', 'cluster-joint with both paths and the tree kernel.', {
    ...JOINT,
    paths: true,
    trees: true,
  }),
];
