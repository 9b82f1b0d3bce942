// The annotator's side: taking a package in, marking documents done, and making a return.
import type { Document } from '../../core/doc/document.ts';
import { bareText } from '../../core/team/blind.ts';
import { upToDate } from '../../core/scheme/relabel.ts';
import type { TeamDocument, TeamFile } from '../../core/team/package-file.ts';
import { contentHash } from '../../core/util/content-hash.ts';
import { UserError } from '../../core/util/input-error.ts';
import { groupBy } from '../../core/util/lists.ts';
import { uniqueName } from '../../core/util/words.ts';
import { loadEntries } from '../../project/corpora.ts';
import { LAYER, layerHash, textHash, type DocumentRecord } from '../../project/document-records.ts';
import { addDocument } from '../../project/documents.ts';
import { addCorpus } from '../../project/gathering.ts';
import { addLayer, layerOf, replaceLayer } from '../../project/layers.ts';
import {
  findEntry,
  findHeader,
  getHeaders,
  type EntryHeader,
  type LibraryEntry,
} from '../../project/library.ts';
import { storedScheme, storedSchemeOf, storeScheme } from '../../project/schemes.ts';
import { fitsKind, nextTime, rowsOf, type Id, type Row } from '../../project/store/record.ts';
import { allRows, findRecord, isTrashed, records, transact } from '../../project/store/store.ts';
import type { Draft } from '../../project/store/transaction.ts';
import { TASK, type Task } from './team.records.ts';

/** What became of each document of a package, by name. */
export interface PackageReport {
  readonly added: string[];
  /** She had not begun them, and the lead has changed the text or the starting layer. */
  readonly renewed: string[];
  /** The lead has changed them too, but she has begun. */
  readonly kept: string[];
  /** She has them from an earlier package, and this one does not. */
  readonly withdrawn: string[];
  hasNewScheme: boolean;
  /** One of its documents. */
  first?: Id;
}

/** Never replaces the annotator's work. A document that she has, even in the trash, is not added again. */
export async function takePackage(file: TeamFile): Promise<PackageReport> {
  const { annotator, project, made } = file;
  const tickets = new Set(file.documents.map(({ ticket }) => ticket));
  const herTasks = (): Row<Task>[] =>
    rowsOf(TASK, [...allRows().values()])
      .filter((row) => fitsKind(TASK, row) && row.value.annotator === annotator)
      .filter(({ value }) => value.project === project || tickets.has(value.ticket))
      .sort((a, b) => Number(isTrashed(a.id)) - Number(isTrashed(b.id)));
  const byTicket = groupBy(herTasks(), ({ value }) => value.ticket);
  const layers = [...tickets].flatMap((ticket) => byTicket.get(ticket)?.[0].value.layer ?? []);
  transact('put back', (draft) => draft.putBack(layers));
  await loadEntries(herTasks().map(({ value }) => value.document));

  const known = herTasks().filter(({ id }) => !isTrashed(id));
  const isLatest = known.every(({ value }) => value.made <= made);
  const scheme = contentHash(file.scheme);
  const report: PackageReport = {
    added: [],
    renewed: [],
    kept: [],
    withdrawn: [],
    hasNewScheme: false,
  };
  const homes = known.flatMap(({ value }) => findHeader(value.document)?.corpus?.id ?? []);
  transact(`open the package of ${annotator}`, (draft) => {
    const corpus = homes.at(0) ?? addCorpus(draft, `${file.title} (${annotator})`);
    const keys = new Set(
      getHeaders().flatMap((each) =>
        each.corpus?.id === corpus ? draft.row<DocumentRecord>(each.id)!.value.key : [],
      ),
    );
    const add = ({ ticket, name, document }: TeamDocument, key = uniqueName(name, keys)): Id => {
      keys.add(key);
      const id = addDocument(draft, { name, key, origin: 'file', corpus }, document);
      const layer = draft.content<Document>(id)!.layers[0].name;
      const [text, start] = [textHash(document), layerHash(document.layers[0])];
      draft.add(TASK, {
        document: id,
        layer,
        annotator,
        ticket,
        project,
        made,
        scheme,
        text,
        start,
        done: false,
      });
      return id;
    };
    for (const given of file.documents) {
      const task = known.find(({ value }) => value.ticket === given.ticket);
      const entry = task && findEntry(task.value.document);
      let id = entry?.id;
      if (!task || !entry) {
        // A newer package has left it out.
        if (!isLatest) continue;
        id = add(given);
        report.added.push(given.name);
      } else if (
        isLatest &&
        textHash(given.document) !== task.value.text &&
        !hasBegun(entry, task.value)
      ) {
        draft.trash([entry.id], entry.title);
        id = add(given, draft.row<DocumentRecord>(entry.id)!.value.key);
        report.renewed.push(given.name);
      } else renewLayer(draft, entry, task, given, isLatest, report);
      report.first ??= id;
    }
    if (!isLatest) return;
    for (const { id, value } of known) {
      draft.update(TASK, id, { made, scheme });
      if (!tickets.has(value.ticket)) report.withdrawn.push(findHeader(value.document)!.title);
    }
    // A scheme that she has added to is left alone until the lead's own changes.
    if (file.scheme && (homes.length === 0 || known.some(({ value }) => value.scheme !== scheme))) {
      const codedUnder = storedScheme([corpus]);
      storeScheme(draft, corpus, file.scheme);
      for (const { value } of known) {
        const layer = draft
          .content<Document>(value.document)!
          .layers.find(({ name }) => name === value.layer);
        if (layer) replaceLayer(draft, value.layer, upToDate(layer, file.scheme, codedUnder));
      }
      report.hasNewScheme = known.length > 0;
    }
  });
  report.first ??= known.at(0)?.value.document;
  return report;
}

function renewLayer(
  draft: Draft,
  entry: LibraryEntry,
  { id, value: task }: Row<Task>,
  { name, document }: TeamDocument,
  isLatest: boolean,
  report: PackageReport,
): void {
  const [layer] = document.layers;
  const start = layerHash(layer);
  if (!findRecord(LAYER, task.layer)) {
    // She has erased her layer, and starts again.
    if (textHash(document) !== textHash(entry.document)) return void report.kept.push(name);
    const free = uniqueName(layer.name, new Set(entry.layers.map((each) => each.name)));
    const added = addLayer(
      draft,
      { document: entry.id, role: 'annotator' },
      { ...layer, name: free },
    );
    draft.update(TASK, id, { layer: added, start, done: false, returned: undefined });
    return void report.renewed.push(name);
  }
  if (!isLatest || (start === task.start && textHash(document) === task.text)) return;
  if (hasBegun(entry, task)) return void report.kept.push(name);
  replaceLayer(draft, task.layer, layer);
  draft.update(TASK, id, { start });
  report.renewed.push(name);
}

/** Whether anything in the document is her doing. */
function hasBegun(entry: LibraryEntry, task: Task): boolean {
  return entry.layers.length > 1 || textHash(entry.document) !== task.text || hasWork(entry, task);
}

/** An untouched starting layer is not returned, unless she has marked it done or returned it before. */
function hasWork(entry: LibraryEntry, { layer, start, done, returned }: Task): boolean {
  const own = layerOf(entry, layer);
  return own !== undefined && (done || returned !== undefined || layerHash(own) !== start);
}

/** Whether a return would say something of it that the last one did not. */
export function isUnreturned(entry: LibraryEntry, task: Task): boolean {
  const { returned, done, layer } = task;
  return (
    hasWork(entry, task) &&
    (returned?.done !== done || returned.hash !== layerHash(layerOf(entry, layer)!))
  );
}

export function tasksOf(headers: readonly EntryHeader[], all = records(TASK)): Row<Task>[] {
  const ids = new Set(headers.map(({ id }) => id));
  return all.filter(({ value }) => ids.has(value.document));
}

export function markDone(task: Id, done: boolean): void {
  transact('mark a document', (draft) => draft.update(TASK, task, { done }));
}

/** A return holds every document that she has worked on, so it makes up for any that was lost. */
export async function returnOf(tasks: readonly Row<Task>[]): Promise<TeamFile> {
  const entries = await loadEntries(tasks.map(({ value }) => value.document));
  const documents = tasks.flatMap(({ value: task }) => {
    const entry = findEntry(task.document);
    if (!entry || !hasWork(entry, task)) return [];
    const document = { ...bareText(entry.document), layers: [layerOf(entry, task.layer)!] };
    return {
      ticket: task.ticket,
      name: entry.title,
      done: task.done,
      sentText: task.text,
      document,
    };
  });
  if (documents.length === 0)
    throw new UserError('There is nothing to return yet. Annotate a document, or mark it done.');
  const { project, annotator } = tasks[0].value;
  // Her clock may have been put back since the last one.
  const made = Math.max(nextTime(), ...tasks.map(({ value }) => (value.returned?.made ?? 0) + 1));
  const title = entries[0].corpus?.title ?? annotator;
  const scheme = storedSchemeOf(entries);
  return { kind: 'return', project, title, annotator, made, scheme, documents };
}

export function noteReturned(tasks: readonly Row<Task>[], { documents, made }: TeamFile): void {
  transact('download a return', (draft) => {
    for (const { ticket, document, done = false } of documents) {
      const { id } = tasks.find(({ value }) => value.ticket === ticket)!;
      draft.update(TASK, id, { returned: { hash: layerHash(document.layers[0]), done, made } });
    }
  });
}
