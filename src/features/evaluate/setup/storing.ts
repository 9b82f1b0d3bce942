// Puts a draft's key and responses into the library, running its models on the way.
import pMap from 'p-map';
import type { Document } from '../../../core/doc/document.ts';
import type { Layer } from '../../../core/doc/layer.ts';
import { recordOfRun } from '../../../core/doc/run.ts';
import { isUnplaced } from '../../../core/eval/align/misfits.ts';
import { isAboutNoKey } from '../../../core/eval/align/problems.ts';
import { contentHashOf } from '../../../core/resolve/model.ts';
import { languageRefusal, WAYS_ON } from '../../../core/resolve/model-language.ts';
import { draftOf } from '../../../core/resolve/systems.ts';
import { UserError } from '../../../core/util/input-error.ts';
import { uniqueName } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { pool } from '../../../jobs/pool.ts';
import { corpusKeyOf, loadCorpus, LOOSE_CORPUS, SAMPLE_CORPUS } from '../../../project/corpora.ts';
import {
  LAYER,
  layerHash,
  ROLE_OF_ORIGIN,
  textHash,
  type LayerRecord,
} from '../../../project/document-records.ts';
import { addFiles } from '../../../project/documents.ts';
import { addLayer, chosenLayer, inputsOf, layerOf, replaceLayer } from '../../../project/layers.ts';
import { findEntry, type LibraryEntry } from '../../../project/library.ts';
import { findModel, nameOfModel, type ModelRef } from '../../../project/model-choices.ts';
import { runKey, runOf } from '../../../project/runs.ts';
import { nextTime, type Id } from '../../../project/store/record.ts';
import { transact } from '../../../project/store/store.ts';
import type { Draft as Transaction } from '../../../project/store/transaction.ts';
import { refreshAdjudications } from '../agreement/adjudication.ts';
import type { ModelRun, SourceRecord } from '../evaluate.records.ts';
import {
  isUsable,
  namingsOf,
  type DraftKey,
  type DraftResponse,
  type ImportedResponse,
  type KeyText,
  type ModelResponse,
} from './draft.ts';
import { headersOfSides, type Sides } from './sides.ts';
import {
  inputsOfRun,
  isOutOfDate,
  modelOfRun,
  setSource,
  shareCaveats,
  sourceOf,
} from './sources.ts';

/** A layer that is ready to be stored, under its name, in place of any that has it. */
interface NewLayer {
  readonly entry: LibraryEntry;
  readonly layer: Layer;
  readonly inputs?: LayerRecord['inputs'];
  readonly source: Omit<SourceRecord, 'layer'>;
}

/** A document that a model is to resolve, into the layer of this name. */
interface Task extends Pick<ModelRun, 'gold' | 'syntax'> {
  readonly entry: LibraryEntry;
  readonly model: ModelRef;
  readonly name: string;
}

/** Gives the key as it then stands in the library. A first annotator is named as the others are. */
export function storeKey(key: DraftKey, responses: readonly DraftResponse[] = []): DraftKey {
  if (!key.files) return key;
  const isAnnotator =
    key.owner?.isAmongEquals ||
    responses.some((each) => each.kind === 'imported' && each.origin === 'annotator');
  const name = (isAnnotator && key.layer === 'gold' && key.owner?.name) || key.layer;
  const named = (layer: Layer): Layer => (layer.name === key.layer ? { ...layer, name } : layer);
  const files = key.files.map((file) => ({
    ...file,
    documents: file.documents.map((each) => ({ ...each, layers: each.layers.map(named) })),
    place: { ...file.place, corpus: key.title },
  }));
  const texts = addFiles(files).flat();
  const keyed = key.keyed.map((text) => {
    const stored = texts[key.texts.findIndex(({ document }) => document === text.document)];
    return { ...stored, layer: named(text.layer) };
  });
  return { ...key, layer: name, texts, keyed, files: undefined, corpus: corpusKeyOf(texts[0]) };
}

/**
 * Finds the texts that have no key, and adds to the corpus those that it lacks: all of an annotator's,
 * since another may hand them in later, and any that two responses have.
 */
function storeUnkeyed(
  key: DraftKey,
  responses: readonly DraftResponse[],
): Map<KeyText, LibraryEntry> {
  const texts = new Set(
    responses.flatMap((response) =>
      response.kind === 'imported'
        ? (response.unkeyed ?? []).flatMap(({ text, isShared }) =>
            isShared || response.origin === 'annotator' ? text : [],
          )
        : [],
    ),
  );
  const fresh = [...texts].filter(({ id }) => id === undefined && key.corpus !== SAMPLE_CORPUS);
  const documents = fresh.map(({ document }) => document);
  const place = key.corpus === LOOSE_CORPUS ? {} : { corpus: key.title };
  const [added] =
    fresh.length > 0 ? addFiles([{ file: key.title, documents, warnings: [], place }]) : [];
  return new Map([
    ...fresh.map((text, at) => [text, added[at]] as const),
    ...[...texts].flatMap((text) =>
      text.id ? [[text, unchanged({ ...text, id: text.id })] as const] : [],
    ),
  ]);
}

/**
 * Stores all the responses to a stored key, or none, and gives the sides to compare. The run service
 * keeps what the models have done, so a cancelled call loses no time.
 */
export async function storeResponses(
  key: DraftKey,
  responses: readonly DraftResponse[],
  control: JobControl,
): Promise<Sides> {
  const corpus = key.corpus!;
  const usable = responses.filter(isUsable);
  const namings = namingsOf({ key, responses: usable });
  const all = (await loadCorpus(corpus, control))?.documents ?? [];
  const keyed = key.keyed.map(({ id, title, document }) => unchanged({ id: id!, title, document }));
  const taken = new Set([...namings.values()].map(({ name }) => name));
  const names: string[] = [];
  const layers: NewLayer[] = [];
  for (const response of usable) {
    if (response.kind === 'layer') names.push(response.name);
    else if (response.kind === 'imported') names.push(namings.get(response.id)!.name);
    else {
      const model = findModel(response.model);
      if (!model) throw new UserError(`The model “${response.model}” is no longer in the library.`);
      const name = layerNameFor(all, model, response, taken);
      if (names.includes(name)) continue;
      names.push(name);
      layers.push(
        ...(await resolveAll(tasksFor(keyed, key, { ...response, model, name }), control)),
      );
    }
  }

  control.signal.throwIfAborted();
  const unkeyed = storeUnkeyed(key, usable);
  for (const response of usable) {
    if (response.kind !== 'imported') continue;
    layers.push(...importedLayers(keyed, unkeyed, response, namings.get(response.id)!.name));
  }
  transact('add responses', (draft) => {
    // A system is replaced in every document, so that two runs are never mixed. A person's other documents stay.
    for (const { name, clash } of namings.values()) {
      const renewed = layers.flatMap(({ entry, layer }) => (layer.name === name ? entry.id : []));
      const left = all
        .filter(({ id }) => clash === 'run' && !renewed.includes(id))
        .flatMap((entry) => chosenLayer(entry, name)?.id ?? []);
      if (left.length > 0) draft.trash(left, `${name} of ${key.title}`);
    }
    putLayers(draft, layers);
    noteKeyCaveats(draft, keyed, key);
  });
  refreshAdjudications([
    ...new Map([...all, ...unkeyed.values()].map((each) => [each.id, each])).values(),
  ]);
  return { corpus, key: key.layer, responses: [...new Set(names)] };
}

/** Makes again those layers of these names that a model made and that are out of date. */
export async function runAgain(
  corpus: string,
  names: readonly string[],
  control: JobControl,
): Promise<void> {
  const entries = (await loadCorpus(corpus, control))?.documents ?? [];
  const tasks = entries.flatMap((entry) =>
    entry.layers.flatMap((header): Task[] => {
      const run = names.includes(header.name) && sourceOf(header.id)?.run;
      if (!run || !isOutOfDate(entry, header)) return [];
      const model = modelOfRun(run);
      if (!model) throw new UserError(`The model “${run.model}” is no longer in the library.`);
      return [{ entry, model, name: header.name, gold: run.gold, syntax: run.syntax }];
    }),
  );
  const layers = await resolveAll(tasks, control);
  transact('run a model again', (draft) => putLayers(draft, layers));
}

/** Another tab may have changed a text since a response to it was aligned or made. */
function unchanged(
  text: Pick<LibraryEntry, 'id' | 'title'> & { document: Document },
): LibraryEntry {
  const entry = findEntry(text.id);
  if (entry && textHash(entry.document) === textHash(text.document)) return entry;
  throw new UserError(`“${text.title}” has changed in the library. Choose the key again.`);
}

/** A layer that is replaced keeps its id, with its tags and decisions. A person's work goes to the trash. */
function putLayers(draft: Transaction, layers: readonly NewLayer[]): void {
  const replaced: Id[] = [];
  for (const { entry, layer, inputs, source } of layers) {
    const now = unchanged(entry);
    const old = chosenLayer(now, layer.name);
    const record = {
      document: entry.id,
      role: ROLE_OF_ORIGIN[layer.origin],
      received: true as const,
    };
    const id = old?.id ?? addLayer(draft, record, layer);
    const earlier = old && (old.role !== 'prediction' || old.decided) && layerOf(now, id);
    if (earlier && layerHash(earlier) !== layerHash(layer)) {
      const name = uniqueName(`${old.name}, earlier`, new Set(now.layers.map((each) => each.name)));
      replaced.push(addLayer(draft, { ...record, role: old.role }, { ...earlier, name }));
    }
    replaceLayer(draft, id, layer);
    const unplaced = source.misfits?.filter(isUnplaced).length || undefined;
    draft.update(LAYER, id, { ...record, inputs, unplaced });
    setSource(draft, { ...source, layer: id });
  }
  const names = new Set(replaced.map((id) => draft.row<LayerRecord>(id)!.value.name));
  if (replaced.length > 0) draft.trash(replaced, [...names].join('; '));
}

function noteKeyCaveats(draft: Transaction, keyed: readonly LibraryEntry[], key: DraftKey): void {
  if (key.caveats.length === 0) return;
  const shares = shareCaveats(
    key.caveats,
    keyed.map(({ documentId }) => documentId),
  );
  const time = nextTime();
  keyed.forEach((entry, at) => {
    const [header] = headersOfSides(entry, [key.layer]);
    if (header) setSource(draft, { layer: header.id, caveats: shares[at], time });
  });
}

function importedLayers(
  keyed: readonly LibraryEntry[],
  others: ReadonlyMap<KeyText, LibraryEntry>,
  { origin, fit, unkeyed = [], caveats }: ImportedResponse,
  name: string,
): NewLayer[] {
  const pairs = [
    ...fit!.pairs.map((pair) => ({ ...pair, entry: keyed[pair.key] })),
    ...unkeyed.flatMap((pair) =>
      others.has(pair.text) ? { ...pair, entry: others.get(pair.text)! } : [],
    ),
  ];
  // The comparison itself names the stored texts that have no key.
  const isAllStored = pairs.length - fit!.pairs.length === fit!.unpaired?.length;
  const shares = shareCaveats(
    [...fit!.caveats.filter(({ summary }) => !isAllStored || !isAboutNoKey(summary)), ...caveats],
    pairs.map(({ response }) => response),
  );
  const time = nextTime();
  return pairs.map(({ entry, layer, misfits }, at) => ({
    entry,
    layer: { ...layer, name, origin },
    source: { caveats: shares[at], time, ...(misfits?.length && { misfits }) },
  }));
}

/** The name of an earlier run of this model and inputs, even if renamed, or else an unused name. */
function layerNameFor(
  entries: readonly LibraryEntry[],
  model: ModelRef,
  { mentions, syntax = 'given' }: ModelResponse,
  taken: ReadonlySet<string>,
): string {
  const layers = entries.flatMap((entry) => entry.layers);
  const earlier = layers.find(({ id }) => {
    const run = sourceOf(id)?.run;
    // A shipped model's new weights take the place of its old ones.
    const isSameModel = run?.model === model || run?.hash === contentHashOf(model);
    return run && isSameModel && run.syntax === syntax && !run.gold === (mentions === 'predicted');
  });
  const isWhole = layers.every(({ id, name }) => name !== earlier?.name || sourceOf(id)?.run);
  if (earlier && isWhole && !taken.has(earlier.name)) return earlier.name;
  const inputs = [
    ...(mentions === 'gold' ? ['gold mentions'] : []),
    ...(syntax === 'predicted' ? ['its own parse'] : []),
  ];
  const usual = nameOfModel(model) + (inputs.length > 0 ? ` on ${inputs.join(' and ')}` : '');
  return uniqueName(usual, new Set([...taken, ...layers.map(({ name }) => name)]));
}

/** The documents of the chosen split whose layer is missing or out of date. */
function tasksFor(
  keyed: readonly LibraryEntry[],
  key: DraftKey,
  choice: Omit<ModelResponse, 'model'> & Pick<Task, 'model' | 'name'>,
): Task[] {
  const { model, name, mentions, split, syntax = 'given' } = choice;
  return keyed.flatMap((entry) => {
    const gold = mentions === 'gold' ? headersOfSides(entry, [key.layer])[0]?.id : undefined;
    const old = chosenLayer(entry, name);
    const isDone = old && sourceOf(old.id)?.run?.gold === gold && !isOutOfDate(entry, old);
    return isDone || (split && entry.split !== split) ? [] : { entry, model, name, gold, syntax };
  });
}

function resolveAll(
  tasks: readonly Task[],
  { signal, onProgress }: JobControl,
): Promise<NewLayer[]> {
  const isSlow = tasks.some(({ model }) => draftOf(model));
  let done = 0;
  async function resolve({ entry, model, name, gold, syntax }: Task): Promise<NewLayer> {
    const stage = `Running ${nameOfModel(model)}: ${done} of ${tasks.length} documents`;
    const fraction = done / tasks.length;
    onProgress({ stage, fraction });
    const inputs = inputsOfRun(entry, { gold, syntax });
    if (!inputs)
      throw new UserError(`“${entry.title}” no longer has the mentions to give ${name}.`);
    const refusal = languageRefusal(entry.document, model, syntax);
    if (refusal) throw new UserError(`“${entry.title}”: ${refusal} ${WAYS_ON}`);
    const made = await runOf(entry, model, inputs, {
      signal,
      onProgress: (own) => isSlow && onProgress({ stage: `${stage}. ${own.stage}`, fraction }),
      inPool: true,
    });
    const { layer, warnings } = made;
    done++;
    const [hash, key] = [contentHashOf(model), runKey(entry, model, inputs)];
    const run = { model: nameOfModel(model), hash, key, gold, syntax, warnings };
    return {
      entry,
      layer: { ...layer, name, run: recordOfRun(made) },
      inputs: inputsOf(entry, gold ? [layerOf(entry, gold)!] : []),
      source: { run, caveats: [], time: 0 },
    };
  }
  return pMap(tasks, resolve, { concurrency: isSlow ? 1 : pool.size, signal });
}
