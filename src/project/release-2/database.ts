// Reads release 0.1.0's storage: its database, and the journals of writes that its tabs had not
// finished.
import { Dexie } from 'dexie';
import type { Document } from '../../core/doc/document.ts';
import { applyEdit } from '../../core/doc/edit/apply.ts';
import type { Edit } from '../../core/doc/edit/patch.ts';
import type { Layer } from '../../core/doc/layer.ts';
import type { ResolverModel } from '../../core/resolve/model.ts';
import { groupBy } from '../../core/util/lists.ts';
import { RELEASE_2 } from '../catalogue.ts';
import { databaseExists } from '../store/database.ts';
import { otherJournals } from '../store/journal.ts';
import { merge } from '../store/merge.ts';
import type { Removal } from '../store/record.ts';
import { reportDamage } from '../store/status.ts';
import { patched, type Patch } from './patch.ts';
import type { ReleasedDetails, ReleasedLibrary } from './released-library.ts';

interface Listed {
  readonly id: string;
  readonly added: number;
  removal?: Removal;
}

interface Header extends Listed {
  details: ReleasedDetails;
  readonly revisions: readonly string[];
  readonly erased?: true;
}

interface Item extends Listed {
  readonly kind: 'model' | 'experiment';
  name: string;
}

interface Note {
  readonly id: string;
  readonly kind: string;
  readonly key: string;
  readonly value?: unknown;
  readonly revisions: readonly string[];
}

interface Change {
  readonly id: string;
  readonly from: string;
  readonly revision: string;
  readonly patch?: Patch;
  readonly edit?: Edit;
}

interface Tables {
  readonly headers: Header[];
  readonly bodies: { id: string; revision: string; document: Omit<Document, 'layers'> }[];
  readonly layers: { id: string; position: number; layer: Layer }[];
  readonly changes: Change[];
  readonly items: Item[];
  readonly values: { id: string; value: object }[];
  readonly notes: Note[];
}

type Write =
  | (Listed & { type: 'add'; revision: string; details: ReleasedDetails; document: Document })
  | (Change & { type: 'change'; details?: ReleasedDetails })
  | (Note & { type: 'note'; revision: string; base?: unknown })
  | { type: 'renameItem'; id: string; name: string }
  | { type: 'remove'; id: string; removal: Removal };

interface Stored {
  readonly header: Header;

  readonly log: Change[];
  readonly base: { readonly revision: string; readonly document: Document };
}

export interface ReleasedStorage {
  readonly library: ReleasedLibrary;
  /** Erases what was read, unless a tab of that release has written since. What is damaged stays. */
  clear(): Promise<void>;
}

const EMPTY: Tables = {
  headers: [],
  bodies: [],
  layers: [],
  changes: [],
  items: [],
  values: [],
  notes: [],
};

export async function readReleasedStorage(): Promise<ReleasedStorage> {
  const journals = otherJournals<Write>(RELEASE_2.journal);
  const tables = {
    ...EMPTY,
    ...(await inDatabase('r', (database) => readTables(database, Object.keys(EMPTY)))),
  };
  const stamp = stampOf(tables);
  const [layers, logs] = [
    groupBy(tables.layers, ({ id }) => id),
    groupBy(tables.changes, ({ id }) => id),
  ];
  const bodies = new Map(tables.bodies.map((body) => [body.id, body]));
  const stored = new Map<string, Stored>();
  for (const header of tables.headers.filter(({ erased }) => !erased)) {
    const { revision = '', document } = bodies.get(header.id) ?? {};
    const whole = { ...document!, layers: (layers.get(header.id) ?? []).map(({ layer }) => layer) };
    stored.set(header.id, {
      header,
      base: { revision, document: whole },
      log: logs.get(header.id) ?? [],
    });
  }
  const notes = new Map(tables.notes.map((note) => [note.id, note]));
  for (const { entries } of journals) finishWrites(entries, stored, notes, tables);

  const damaged = new Set<string>();
  function readAll<Row extends Listed, Value>(
    rows: Row[],
    read: (row: Row) => Value,
  ): { value: Value; removal?: Removal }[] {
    return rows
      .sort((a, b) => a.added - b.added)
      .flatMap((row) => {
        try {
          return { value: read(row), removal: row.removal };
        } catch {
          damaged.add(row.id);
          reportDamage();
          return [];
        }
      });
  }
  const values = new Map(tables.values.map(({ id, value }) => [id, value]));
  const items = (kind: Item['kind'], field: string): ReleasedLibrary['experiments'] =>
    readAll(
      tables.items.filter((item) => item.kind === kind),
      ({ id, name }) => {
        if (!(field in values.get(id)!)) throw new Error('misshapen');
        return { ...values.get(id), name };
      },
    );
  const library: ReleasedLibrary = {
    documents: readAll(
      [...stored.values()].map(({ header }) => header),
      ({ id }) => soundDocument(stored.get(id)!),
    ),
    models: items('model', 'parts') as { value: ResolverModel }[],
    experiments: items('experiment', 'result'),
    notes: [...notes.values()].filter(({ value }) => value !== undefined),
  };

  async function clear(): Promise<void> {
    await inDatabase('rw', async (database) => {
      if (stampOf(await readTables(database, ['headers', 'items', 'notes'])) !== stamp) return;
      for (const table of database.tables) {
        await (damaged.size === 0
          ? table.clear()
          : table.filter(({ id }) => !damaged.has(id)).delete());
      }
    });
    for (const journal of journals) journal.discard();
    // Search's cached predictions are deleted: they hold lemmas of the texts, and can be made
    // again.
    indexedDB.deleteDatabase(`${RELEASE_2.database}-predictions`);
  }
  return { library, clear };
}

/** Opens the old database with no upgrade, so that a tab of that release can go on using it. */
async function inDatabase<Result>(
  mode: 'r' | 'rw',
  work: (database: Dexie) => Promise<Result>,
): Promise<Result | undefined> {
  if (!(await databaseExists(RELEASE_2.database))) return undefined;
  const database = await new Dexie(RELEASE_2.database).open();
  return database
    .transaction(mode, database.tables, () => work(database))
    .finally(() => database.close());
}

async function readTables(database: Dexie, names: readonly string[]): Promise<Partial<Tables>> {
  const tables: Record<string, unknown> = {};
  for (const name of names) tables[name] = await database.table(name).toArray();
  return tables;
}

function stampOf({ headers, items, notes }: Partial<Tables>): string {
  return JSON.stringify([headers ?? [], items ?? [], notes ?? []]);
}

/**
 * Applies the unfinished writes. Changes that conflict with another tab's become a document of
 * their own.
 */
function finishWrites(
  writes: readonly Write[],
  stored: Map<string, Stored>,
  notes: Map<string, Note>,
  { headers, items }: Tables,
): void {
  const forks = new Map<string, Stored>();
  for (const write of writes) {
    const own = forks.get(write.id) ?? stored.get(write.id);
    const item = items.find(({ id }) => id === write.id);
    if (write.type === 'add' && !headers.some(({ id }) => id === write.id)) {
      const { id, added, details, revision, document } = write;
      stored.set(id, {
        header: { id, added, details, revisions: [revision] },
        base: { revision, document },
        log: [],
      });
    } else if (write.type === 'change' && own && !own.header.revisions.includes(write.revision)) {
      const isLate = (own.log.at(-1) ?? own.base).revision !== write.from;
      const end = own.log.findIndex(({ revision }) => revision === write.from) + 1;
      if (isLate && end === 0 && own.base.revision !== write.from) continue;
      const header = {
        ...own.header,
        id: isLate ? write.revision : own.header.id,
        details: write.details ?? own.header.details,
      };
      if (isLate)
        header.details = {
          key: `${header.details.key} (copy)`,
          title: `${header.details.title} (copy)`,
          origin: 'file',
        };
      const next = { ...own, header, log: [...own.log.slice(0, end), write] };
      stored.set(header.id, next);
      forks.set(write.id, next);
    } else if (write.type === 'note') {
      const note = notes.get(write.id);
      if (note?.revisions.includes(write.revision)) continue;
      notes.set(write.id, {
        ...write,
        revisions: note?.revisions ?? [],
        value: merge(write.base, write.value, note?.value),
      });
    } else if (write.type === 'renameItem' && item) item.name = write.name;
    else if (write.type === 'remove' && (own ?? item))
      (own?.header ?? item!).removal = write.removal;
  }
}

function soundDocument({ header: { details }, base, log }: Stored): {
  details: ReleasedDetails;
  document: Document;
} {
  let { revision, document } = base;
  for (const change of log) {
    if (change.from !== revision) continue;
    document = change.edit
      ? applyEdit(document, change.edit)
      : (patched(document, change.patch!) as Document);
    revision = change.revision;
  }
  const { tokens, layers, metadata } = document;
  const isSound =
    [details.key, details.title].every((text) => typeof text === 'string') &&
    metadata instanceof Object;
  if (!isSound || !tokens.length || !layers.every(({ mentions }) => Array.isArray(mentions)))
    throw new Error('misshapen');
  return { details, document };
}
