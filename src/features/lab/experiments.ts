// Stored experiments: their results, their addresses, and whether their data is as it was.
import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { keyLayer, type Document } from '../../core/doc/document.ts';
import type { Experiment } from '../../core/experiment/experiment.ts';
import type { OutputChoice } from '../../core/experiment/outputs.ts';
import type { ExperimentResult, RowResult } from '../../core/experiment/result.ts';
import { contentHash } from '../../core/util/content-hash.ts';
import { inTimeSlices, type Work } from '../../core/util/time-slicing.ts';
import { counted } from '../../core/util/words.ts';
import type { JobControl } from '../../jobs/job.ts';
import { useJob, type Job } from '../../jobs/use-job.ts';
import { corpusListOf, loadEntries } from '../../project/corpora.ts';
import { layerHash, textHash } from '../../project/document-records.ts';
import { chosenLayer, keyedDocument, hasDecidedMentions } from '../../project/layers.ts';
import {
  findEntry,
  findHeader,
  getHeaders,
  useHeaders,
  type LibraryEntry,
} from '../../project/library.ts';
import { useRecords } from '../../project/project.ts';
import { loadContents } from '../../project/store/persistence.ts';
import type { Id, Row } from '../../project/store/record.ts';
import {
  allRows,
  contentOf,
  findRecord,
  records,
  subscribe,
  transact,
} from '../../project/store/store.ts';
import type { Parameters } from '../../ui/place.ts';
import { DATA_PARAMETERS, outputsIn, parameterOf } from './address.ts';
import { EXPERIMENT, RESULT_ROW, type ExperimentRecord, type Input } from './lab.records.ts';
import { sourcesOf } from './setup/sources.ts';

export type Saved = Row<ExperimentRecord>;

/** The rows that the last run made, with their models, by the id of their record. */
export const rowsWithModels = new Map<Id, RowResult>();

/** Equal for experiments that give the same numbers on the same data. */
export function designOf({ name, rows, data, input, scoring, seed }: Experiment): string {
  const unworded = rows.map((row) => ({ ...row, recipe: { ...row.recipe, summary: '' } }));
  return contentHash([name, unworded, data, input, scoring, seed]);
}

/** By its id or, as in older addresses, by the time at which it finished. */
export function findSaved(name: string | undefined): Saved | undefined {
  return records(EXPERIMENT).find(
    ({ id, value }) => name && [id, `${value.finished}`].includes(name),
  );
}

function rowRecordsOf(id: Id | undefined): Row<{ row: string }>[] {
  return records(RESULT_ROW).filter(({ value }) => value.experiment === id);
}

/** Two tabs that resume at once may each have saved a row. */
export function countRows(id: Id | undefined): number {
  return new Set(rowRecordsOf(id).map(({ value }) => value.row)).size;
}

/** Nothing until it has been read. */
function resultOf(id: Id): ExperimentResult | undefined {
  const outline = contentOf<Omit<ExperimentResult, 'rows'>>(id);
  if (!outline) return undefined;
  const stored = new Map(
    rowRecordsOf(id).map((row) => [
      row.value.row,
      rowsWithModels.get(row.id) ?? contentOf<RowResult>(row.id),
    ]),
  );
  return { ...outline, rows: outline.experiment.rows.flatMap((row) => stored.get(row.id) ?? []) };
}

export async function loadResult(id: Id, signal?: AbortSignal): Promise<ExperimentResult> {
  await loadContents([id, ...rowRecordsOf(id).map((row) => row.id)], { signal });
  return resultOf(id)!;
}

/** Reads a result, and follows it as this tab or another adds rows. */
export function useResult(saved: Saved | undefined): Job<ExperimentResult> {
  const rows = useRecords(RESULT_ROW);
  const id = saved?.id;
  const outline = useSyncExternalStore(subscribe, () => contentOf(id ?? ''));
  const load = useMemo(
    () => (id ? ({ signal }: JobControl) => loadResult(id, signal) : undefined),
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- they stand for what the store holds
    [id, rows, outline],
  );
  const job = useJob(load);
  // The job's own value is not used, because it is absent for a moment after each new row.
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- as above
  const value = useMemo(() => (id ? resultOf(id) : undefined), [id, load, job.status]);
  return { ...job, value };
}

/** Of a document whose key is its first layer. */
export function revisionOf(document: Document): string {
  return contentHash([textHash(document), layerHash(keyLayer(document)!)]);
}

/** The entry must have the chosen layer. */
export function inputOf(entry: LibraryEntry, choice: string | undefined): Input {
  const revision = revisionOf(keyedDocument(entry, choice)!);
  if (!entry.isOwn) return { document: entry.key, revision };
  const layer = chosenLayer(entry, choice)!.id;
  return { document: entry.id, layer, revision, stored: storedRevision(entry.id) };
}

function storedRevision(id: Id): string | undefined {
  return allRows().get(id)?.content?.revision;
}

/** The layer that is this document's key now: the one that was chosen, or else the main one. */
export function keyChoice({ parameters }: ExperimentRecord, input: Input): string | undefined {
  return parameters.layer && (input.layer ?? parameters.layer);
}

/** A sentence on how its data has changed since it ran, if it has. It reads only what was edited. */
export async function describeChanges(
  record: ExperimentRecord,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const isSample = ({ document, layer }: Input): boolean => document !== '' && !layer;
  const present = record.inputs.filter((input) => isSample(input) || findHeader(input.document));
  const doubtful = present.filter((input) => {
    const header = findHeader(input.document);
    if (!header?.isOwn) return false;
    const key = chosenLayer(header, keyChoice(record, input));
    return key?.id !== input.layer || storedRevision(header.id) !== input.stored;
  });
  await loadEntries(
    doubtful.map(({ document }) => document),
    { signal },
  );
  function* comparing(): Work<number> {
    let count = 0;
    for (const input of doubtful) {
      const entry = findEntry(input.document);
      const keyed = entry && keyedDocument(entry, keyChoice(record, input));
      if (!keyed || revisionOf(keyed) !== input.revision) count++;
      yield;
    }
    return count;
  }
  const counts = {
    changed: await inTimeSlices(comparing()),
    removed: record.inputs.length - present.length,
    added: countNewcomers(record),
  };
  const parts = Object.entries(counts).flatMap(([what, count]) =>
    count > 0 ? `${counted(count, 'document')} ${what}` : [],
  );
  if (parts.length === 0) return undefined;
  return `Out of date: its data has changed since it ran (${parts.join(', ')}).`;
}

/** The annotated documents that its corpora have gained. */
function countNewcomers(record: ExperimentRecord): number {
  const known = new Set(record.inputs.map(({ document }) => document));
  const choice = keyName(record);
  return sourcesOf(corpusListOf(getHeaders()))
    .filter(({ id }) => DATA_PARAMETERS.some((name) => record.parameters[name] === id))
    .flatMap(({ documents }) => documents)
    .filter((header) => {
      const layer = chosenLayer(header, choice);
      return (
        header.isOwn &&
        layer &&
        hasDecidedMentions(layer) &&
        !known.has(header.id) &&
        !known.has(header.key)
      );
    }).length;
}

/** Follows `describeChanges` as the library changes. */
export function useChanges(record: ExperimentRecord | undefined): Job<string | undefined> {
  const headers = useHeaders();
  const describe = useCallback(
    async ({ signal }: JobControl) => record && describeChanges(record, signal),
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- any edit makes new headers
    [record?.inputs, headers],
  );
  return useJob(describe);
}

function layerName(ids: readonly (Id | undefined)[]): string | undefined {
  const wanted = new Set(ids);
  return getHeaders()
    .flatMap(({ layers }) => layers)
    .find(({ id }) => wanted.has(id))?.name;
}

/** What its chosen key layer is called now. Nothing if it took each document's main layer. */
export function keyName({ parameters, inputs }: ExperimentRecord): string | undefined {
  return parameters.layer && (layerName(inputs.map(({ layer }) => layer)) ?? parameters.layer);
}

/** Its own imported outputs under their present names, unless the address asks for others. */
export function outputsOf(record: ExperimentRecord, asked?: string): OutputChoice[] {
  if (asked !== undefined && asked !== record.parameters.outputs) return outputsIn(asked);
  return record.outputs.flatMap(({ layers, group }) => {
    const layer = layerName(layers);
    return layer === undefined ? [] : { layer, group };
  });
}

/** The outputs that an address names, as the ids of those layers among these documents. */
export function storedOutputs(
  inputs: readonly Input[],
  parameter: string | undefined,
): ExperimentRecord['outputs'] {
  const headers = inputs.flatMap(({ document }) => findHeader(document) ?? []);
  return outputsIn(parameter).map(({ layer, group }) => ({
    layers: headers.flatMap((header) => chosenLayer(header, layer)?.id ?? []),
    group,
  }));
}

/** How its table is shown: as the address says, or else as it was last. */
export function viewOf({ value }: Saved, here: Parameters = {}): Parameters {
  const shown = ['baseline', 'measure', 'detail'].map((name) => [
    name,
    here[name] ?? value.parameters[name],
  ]);
  return { ...Object.fromEntries(shown), outputs: parameterOf(outputsOf(value, here.outputs)) };
}

/** The Lab's address for its setup and its result. */
export function addressOf(saved: Saved, here?: Parameters): Parameters {
  const { id, value } = saved;
  return { ...value.parameters, ...viewOf(saved, here), layer: keyName(value), saved: id };
}

/** Keeps the baseline, measure, columns or imported outputs that the user has chosen for its table. */
export function keepView(id: Id | undefined, changes: Parameters): void {
  const record = findRecord(EXPERIMENT, id)?.value;
  if (!id || !record) return;
  const parameters = { ...record.parameters, ...changes };
  const outputs =
    'outputs' in changes ? storedOutputs(record.inputs, changes.outputs) : record.outputs;
  transact('change a table', (draft) => draft.update(EXPERIMENT, id, { parameters, outputs }));
}
