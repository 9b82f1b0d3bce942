// Model files, and the hashes by which a model and its training texts are known again.
import type { BareText } from '../doc/resolver-input.ts';
import { mixBits } from '../ml/random.ts';
import { readArchive, writeArchive } from '../util/archive.ts';
import { contentHash } from '../util/content-hash.ts';
import { InputError } from '../util/input-error.ts';
import { FILE_DIGESTS } from './file-digests.ts';
import { partKey } from './parts.ts';
import type { ResolverModel } from './resolver.ts';
import { methodOf, partsOf, recipeOf, SHARED_FILES, traitsOf } from './systems.ts';

export type { ResolverModel };

const FORMAT = { kind: 'resolver', version: 1 };

export function readModel(file: string, bytes: Uint8Array): ResolverModel {
  const model = readArchive<ResolverModel>(FORMAT, file, bytes);
  if (!isWellFormed(model)) {
    throw new InputError({
      file,
      reason: 'this model file is damaged; train or download it again',
    });
  }
  const missing = partsOf(model.recipe).find(({ spec }) => !(partKey(spec) in model.parts));
  if (missing) throw new InputError({ file, reason: `its ${missing.title} is missing` });
  return model;
}

/** Checks the model's structure. Its weights are covered by the file's checksums. */
function isWellFormed(model: ResolverModel): boolean {
  try {
    const { name, recipe, parts, trainedOn, fingerprints, adaptedTo = [], language } = model;
    return (
      [name, recipe.name].every((text) => typeof text === 'string') &&
      (language === undefined || /^[a-z]{2,3}$/.test(language)) &&
      [recipe.threshold, recipe.gateThreshold].every(Number.isFinite) &&
      [partsOf(recipe), trainedOn, fingerprints, adaptedTo].every(Array.isArray) &&
      [parts, ...Object.values(parts)].every((part) => part instanceof Object)
    );
  } catch {
    return false;
  }
}

/**
 * Throws if this version cannot run the model. `readModel` does not check this, since a backup that
 * holds such a model must still open.
 */
export async function checkModel(model: ResolverModel, file = model.name): Promise<void> {
  await methodOf(model.recipe).check?.(model, file);
}

export function writeModel(model: ResolverModel): Uint8Array {
  return writeArchive(FORMAT, model);
}

/** A hash of a text's letters and digits, which is the same in any format or tokenisation. */
export function fingerprintOf({ text }: Pick<BareText, 'text'>): number {
  const letters = text.replace(/[^\p{L}\p{N}]/gu, '');
  let hash = letters.length;
  for (let at = 0; at < letters.length; at++) hash = mixBits(hash + letters.charCodeAt(at));
  return hash;
}

const shippedNames = new WeakMap<ResolverModel, string>();
const hashes = new WeakMap<object, string>();

/** Marks a model as the shipped one of this name, so that its weights need not be hashed. */
export function asShipped(name: string, model: ResolverModel): ResolverModel {
  const named = { ...model, name };
  shippedNames.set(named, name);
  return named;
}

/**
 * A hash of a model's weights, its recipe and the shipped files that it runs on, but not of its
 * name. A shipped model may be given by name, and is then not loaded.
 */
export function contentHashOf(model: string | ResolverModel): string {
  const own = [...Object.values(SHARED_FILES), ...(traitsOf(recipeOf(model)).files ?? [])];
  const shared = own.map((file) => FILE_DIGESTS[file]);
  if (typeof model === 'string') return contentHash([shared, [FILE_DIGESTS[`${model}.model`]]]);
  const name = shippedNames.get(model);
  if (name !== undefined) return contentHashOf(name);
  const { recipe, parts, detector, mentionRule } = model;
  const weights = [parts, ...(detector ? [detector] : [])].map((value) => {
    if (!hashes.has(value)) hashes.set(value, contentHash(value));
    return hashes.get(value);
  });
  return contentHash([shared, weights, { ...recipe, name: '', summary: '' }, mentionRule ?? null]);
}
