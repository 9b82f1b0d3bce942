import { appendTo } from '../../core/formats/compact.ts';
import type { ResolverModel } from '../../core/resolve/model.ts';
import type { Database } from '../../storage/database.ts';
import { readDocument, readValue, type StoredDocument } from '../../storage/reading.ts';
import { latestRevision, type Header, type Item } from '../../storage/records.ts';
import { newSerial, useLibrary, type LibraryEntry } from '../library.ts';
import { useModels } from '../models.ts';
import { adjustPlace, useRoute } from '../route.ts';
import { useSavedExperiments, type SavedExperiment } from '../saved-experiments.ts';
import { uniqueName } from '../unique-name.ts';
import { mirror, touched } from './queue.ts';
import { describeStorageFailure, useStorageStatus } from './status.ts';
import { isDifferent, itemIds, tracked } from './tracking.ts';

const addedAt = new Map<string, number>();

/** A corpus arrives whole, so that the Lab is not handed a part of one. */
export async function pullDocuments(database: Database, headers: readonly Header[]): Promise<void> {
  const serials = serialsById();
  const corpora = new Map<string | undefined, Header[]>([[undefined, []]]);
  const removed = new Set<number>();
  for (const header of headers) {
    const serial = serials.get(header.id);
    addedAt.set(header.id, header.added);
    if (touched.has(header.id)) continue;
    if (!header.removal) {
      if (isStale(serial, header)) appendTo(corpora, header.details.corpus, header);
    } else if (serial !== undefined) removed.add(serial);
  }
  forget(removed);
  for (const members of corpora.values()) {
    const read: StoredDocument[] = [];
    for (const { id, details } of members) {
      try {
        const stored = await readDocument(database, id, {
          known: tracked.get(serials.get(id) ?? -1),
        });
        if (stored && !stored.header.removal) read.push(stored);
      } catch (error) {
        const unread = `“${details.title}” could not be read. ${describeStorageFailure(error)}`;
        useStorageStatus.setState({ unread });
      }
    }
    adopt(read.filter(({ header }) => !touched.has(header.id)));
  }
}

function serialsById(): Map<string, number> {
  return new Map([...tracked].map(([serial, { id }]) => [id, serial]));
}

function isStale(serial: number | undefined, header: Header): boolean {
  const known = tracked.get(serial ?? -1);
  return known?.revision !== latestRevision(header) || isDifferent(known.details, header.details);
}

function forget(serials: ReadonlySet<number>): void {
  if (serials.size === 0) return;
  for (const serial of serials) tracked.delete(serial);
  const entries = useLibrary.getState().entries.filter(({ serial }) => !serials.has(serial));
  mirror(() => useLibrary.setState({ entries }));
}

function adopt(read: readonly StoredDocument[]): void {
  const serials = serialsById();
  const fresh = read.filter(({ header }) => isStale(serials.get(header.id), header));
  if (fresh.length === 0) return;
  const entries = new Map(useLibrary.getState().entries.map((entry) => [entry.key, entry]));
  const bySerial = new Map([...entries.values()].map((entry) => [entry.serial, entry]));
  const moves: [string, Header][] = [];
  // Those in memory go first: one that has become a copy frees its key for the other tab's version.
  const isNew = ({ header }: StoredDocument): number => Number(!serials.has(header.id));
  for (const stored of fresh.toSorted((a, b) => isNew(a) - isNew(b))) {
    const { header, revision, document, logged } = stored;
    const { id, details } = header;
    const own = bySerial.get(serials.get(id) ?? -1);
    const holder = entries.get(details.key);
    // This tab's document of that key has yet to be saved, and will then become a copy.
    if (holder && holder !== own && tracked.has(holder.serial)) continue;
    if (own && own.key !== details.key) {
      entries.delete(own.key);
      moves.push([own.key, header]);
    }
    const old = own ?? holder;
    const serial = old?.serial ?? newSerial();
    const parse = old?.document.tokens === document.tokens && old.document.predictedSyntax;
    const whole = parse ? { ...document, predictedSyntax: parse } : document;
    entries.set(details.key, { ...details, serial, kept: true, document: whole });
    tracked.set(serial, { id, revision, details, document, logged });
  }
  mirror(() => useLibrary.setState({ entries: [...entries.values()].sort(byAge) }));
  for (const [key, header] of moves) follow(key, header);
}

function byAge(a: LibraryEntry, b: LibraryEntry): number {
  const timeOf = ({ serial }: LibraryEntry): number =>
    addedAt.get(tracked.get(serial)?.id ?? '') ?? Number.MAX_SAFE_INTEGER;
  return timeOf(a) - timeOf(b);
}

/** The reader stays with this tab's version of a document. */
function follow(oldKey: string, { details, isCopy }: Header): void {
  if (useRoute.getState().parameters.doc === oldKey) adjustPlace({ doc: details.key });
  if (isCopy) useStorageStatus.setState(({ copies }) => ({ copies: [...copies, details.title] }));
}

export async function pullItems(
  database: Database,
  all: readonly Item[],
  kind: Item['kind'],
): Promise<void> {
  const current = (): readonly { name: string }[] =>
    kind === 'model' ? useModels.getState().models : useSavedExperiments.getState().experiments;
  const items = all.filter((item) => item.kind === kind && !item.removal);
  const values = new Map<string | undefined, unknown>(
    current().map((value) => [itemIds.get(value), value]),
  );
  for (const { id } of items) if (!values.has(id)) values.set(id, await readValue(database, id));
  for (const value of current()) values.set(itemIds.get(value), value);

  const unsaved = current().filter((value) => touched.has(itemIds.get(value)!));
  const names = new Set(unsaved.map(({ name }) => name));
  const saved = items.flatMap(({ id, name: wanted }) => {
    const value = values.get(id) as { name: string } | undefined;
    if (!value || touched.has(id)) return [];
    const name = kind === 'model' ? uniqueName(wanted, names) : wanted;
    names.add(name);
    const named = value.name === name ? value : { ...value, name };
    itemIds.set(named, id);
    return [named];
  });
  const next = [...saved, ...unsaved];
  if (next.length === current().length && next.every((value) => current().includes(value))) return;
  mirror(() => {
    if (kind === 'model') useModels.setState({ models: next as ResolverModel[] });
    else useSavedExperiments.setState({ experiments: next as SavedExperiment[] });
  });
}
