// The systems and shipped models of every method, and what a method says of a recipe.
import { METHODS } from '../resolvers/index.ts';
import { UserError } from '../util/input-error.ts';
import type { Recipe, ShippedModel } from './recipe.ts';
import type { Method, PartPlan, ResolverModel, Traits } from './resolver.ts';

export const DEFAULT_MODEL = 'general';

export const SHIPPED_MODELS: readonly ShippedModel[] = METHODS.flatMap(({ shipped }) => shipped);

/** Small models that only the stepper and the ILP explorer offer, each named after its system. */
export const CLASSROOM_MODELS: readonly string[] = ['mention-ranking', 'ilp-anaphoricity'];

/** The files that any model may run on besides its own. */
export const SHARED_FILES = {
  nouns: 'english.nouns.model',
  vectors: 'english.vectors.model',
  parser: 'english.syntax.model',
  detector: 'gum.detector.model',
  cataphors: 'gum.cataphors.model',
};

export const SYSTEMS: readonly Recipe[] = METHODS.flatMap(({ systems }) => systems);

export function findSystem(name: string): Recipe {
  const found = SYSTEMS.find((recipe) => recipe.name === name);
  if (found) return found;
  const names = SYSTEMS.map((recipe) => recipe.name).join(', ');
  throw new UserError(`There is no system called "${name}". The systems are: ${names}.`);
}

export function methodOf(recipe: Recipe): Method {
  const method = METHODS.find(({ name }) => name === recipe.method);
  if (method) return method;
  throw new UserError(`This version of Postcedent has no method called "${recipe.method}".`);
}

export function traitsOf(recipe: Recipe): Traits {
  return methodOf(recipe).traits(recipe);
}

export function partsOf(recipe: Recipe): PartPlan[] {
  return methodOf(recipe).parts(recipe);
}

export function isAdaptable(recipe: Recipe): boolean {
  return methodOf(recipe).adapt !== undefined;
}

export function isTrainable(recipe: Recipe): boolean {
  return partsOf(recipe).length > 0;
}

/** An integer program weighs its gate's probability instead of cutting it at a threshold. */
export function usesGateThreshold(recipe: Recipe): boolean {
  const { gate, decoder } = traitsOf(recipe);
  return gate !== undefined && decoder.kind !== 'ilp';
}

// The models that come with Postcedent, from which every view takes its choices.

export function findShipped(name: string): ShippedModel | undefined {
  return SHIPPED_MODELS.find((model) => model.name === name);
}

/** A shipped model may be given by name, and is then not loaded. */
export function recipeOf(model: string | Pick<ResolverModel, 'recipe'>): Recipe {
  return typeof model === 'string' ? findSystem(findShipped(model)?.system ?? model) : model.recipe;
}

/**
 * The fast shipped model that is shown while a slow one works. It is undefined for a model that is
 * fast itself.
 */
export function draftOf(model: string | Pick<ResolverModel, 'recipe'>): string | undefined {
  return traitsOf(recipeOf(model)).draft;
}

/** The shipped model of a system, if it has one. */
export function shippedOf(system: string): ShippedModel | undefined {
  return SHIPPED_MODELS.find((model) => model.system === system);
}
