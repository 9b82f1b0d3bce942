// The user's own models.
import { z } from 'zod';
import { create } from 'zustand';
import type { ResolverModel } from '../core/resolve/model.ts';
import { SHIPPED_MODELS } from '../core/resolve/systems.ts';
import { contentHash } from '../core/util/content-hash.ts';
import { UserError } from '../core/util/input-error.ts';
import { remembered } from '../core/util/values.ts';
import { uniqueName } from '../core/util/words.ts';
import { jobsIn } from '../jobs/pool.ts';
import type { Id, RecordKind, Row } from './store/record.ts';
import { contentOf, records, subscribe, transact } from './store/store.ts';

const { writeModelJob } = jobsIn<typeof import('./model-files.job.ts')>('model-files');

export const MODEL_EXTENSION = '.model';
export const LONGEST_MODEL_NAME = 60;
/** Marks a user's model in the stepper's address, where a system may have the same name. */
export const OWN_MODEL = 'own:';

const modelSchema = z.object({ name: z.string(), hash: z.string() });
type ModelRecord = z.infer<typeof modelSchema>;

/**
 * A user's model. Its content is a `ResolverModel`, whose own name is overridden by the record's.
 */
export const MODEL: RecordKind<ModelRecord> = {
  name: 'model',
  version: 1,
  schema: modelSchema,
  nouns: ['model', 'models'],
  identity: ({ name, hash }) => [name, hash],
  preloads: true,
};

export function modelRecord({ name, ...rest }: ResolverModel): ModelRecord {
  return { name, hash: contentHash(rest) };
}

interface OwnModels {
  /** The user's models. Their names differ from each other and from those of the shipped models. */
  readonly models: readonly ResolverModel[];
  /** The models' record ids, by name. */
  readonly ids: ReadonlyMap<string, Id>;
}

export const useModels = create<OwnModels>(() => ({ models: [], ids: new Map() }));

const versionsOf = remembered((_content: ResolverModel) => new Map<string, ResolverModel>());

subscribe(({ changes }) => {
  if (!changes.some(({ before, after }) => (after ?? before)!.kind === MODEL.name)) return;
  const ids = new Map<string, Id>();
  const models = records(MODEL).flatMap(({ id, value }: Row<ModelRecord>) => {
    const content = contentOf<ResolverModel>(id);
    if (!content) return [];
    const name = freeModelName(value.name, ids);
    ids.set(name, id);
    const versions = versionsOf(content);
    return versions.get(name) ?? versions.set(name, { ...content, name }).get(name)!;
  });
  useModels.setState({ models, ids });
});

export function freeModelName(name: string, ids = useModels.getState().ids): string {
  return uniqueName(name, new Set([...SHIPPED_MODELS.map((model) => model.name), ...ids.keys()]));
}

/** Returns the model's name, which changes if another model has it. */
export function addModel(model: ResolverModel): string {
  const name = freeModelName(model.name);
  transact(`add the model ${name}`, (draft) =>
    draft.add(MODEL, modelRecord({ ...model, name }), model),
  );
  return name;
}

/** Returns the new name. */
export function renameModel(name: string, wanted: string): string {
  const newName = wanted.trim();
  if (newName === '') throw new UserError('A model needs a name.');
  if (newName !== name && freeModelName(newName) !== newName) {
    throw new UserError(`There is already a model called “${newName}”.`);
  }
  transact('rename a model', (draft) => draft.update(MODEL, idOf(name), { name: newName }));
  return newName;
}

export function removeModel(name: string): void {
  transact(`remove ${name}`, (draft) => draft.trash([idOf(name)], name));
}

function idOf(name: string): Id {
  return useModels.getState().ids.get(name) ?? '';
}

export function modelFile(model: ResolverModel): Promise<Blob> {
  return writeModelJob(model);
}
