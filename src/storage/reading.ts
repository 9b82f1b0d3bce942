import type { Document } from '../core/model/document.ts';
import type { Database } from './database.ts';
import { applyPatch } from './patch.ts';
import type { Header, Item, NoteRecord } from './records.ts';

export interface Version {
  readonly revision: string;
  readonly document: Document;
}

export interface StoredDocument extends Version {
  readonly header: Header;
  /** How many changes the log holds. */
  readonly logged: number;
}

export interface Catalogue {
  readonly headers: readonly Header[];
  readonly items: readonly Item[];
}

/** Everything in the store, the trash included, oldest first and without contents. */
export function readCatalogue(database: Database): Promise<Catalogue> {
  return database.atomically('r', async () => ({
    headers: await database.headers.toCollection().sortBy('added'),
    items: await database.items.toCollection().sortBy('added'),
  }));
}

interface ReadOptions {
  /** A version that the caller has. Only what came after it is read. */
  readonly known?: Version;
  /** Stops at this revision, if the log still has it. */
  readonly until?: string;
}

export function readDocument(
  database: Database,
  id: string,
  { known, until }: ReadOptions = {},
): Promise<StoredDocument | undefined> {
  return database.atomically('r', async () => {
    const header = await database.headers.get(id);
    if (!header || header.erased) return undefined;
    const log = await database.changes.where({ id }).toArray();
    const canContinue = known && log.some(({ from }) => from === known.revision);
    let { revision, document } = canContinue ? known : await readBody(database, id);
    for (const change of log) {
      if (revision === until) break;
      if (change.from !== revision) continue;
      document = applyPatch(document, change.patch);
      revision = change.revision;
    }
    return { header, revision, document, logged: log.length };
  });
}

export function readNotes(database: Database): Promise<NoteRecord[]> {
  return database.notes.toArray();
}

export async function readValue(database: Database, id: string): Promise<unknown> {
  return (await database.values.get(id))?.value;
}

async function readBody(database: Database, id: string): Promise<Version> {
  const { revision, document } = (await database.bodies.get(id))!;
  const records = await database.layers.where({ id }).sortBy('position');
  return { revision, document: { ...document, layers: records.map(({ layer }) => layer) } };
}
