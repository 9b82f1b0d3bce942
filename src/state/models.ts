import { create } from 'zustand';
import type { ResolverModel } from '../core/resolve/model.ts';
import { SHIPPED_MODELS } from '../core/resolve/shipped.ts';
import { sharedPool } from '../workers/pools.ts';
import { uniqueName } from './unique-name.ts';

export const MODEL_EXTENSION = '.model';

/** The user's own models. They live here, outside the workers, so that cancelling loses none. */
export const useModels = create<{ models: readonly ResolverModel[] }>(() => ({ models: [] }));

export function freeModelName(name: string): string {
  const models = [...SHIPPED_MODELS, ...useModels.getState().models];
  return uniqueName(name, new Set(models.map((model) => model.name)));
}

/** Returns the model's name, which changes if another model has it. */
export function addModel(model: ResolverModel): string {
  const name = freeModelName(model.name);
  useModels.setState(({ models }) => ({ models: [...models, { ...model, name }] }));
  return name;
}

export function modelFile(model: ResolverModel): Promise<Blob> {
  return sharedPool.call('writeModel', model);
}
