// The library as views see it: each document with its labels, its layers and, once it has been
// read, its text. It follows the store; `documents.ts` and `layers.ts` change it.
import { create } from 'zustand';
import type { Document } from '../core/doc/document.ts';
import type { Edit, Step } from '../core/doc/edit/patch.ts';
import type { Layer } from '../core/doc/layer.ts';
import type { Split } from '../core/formats/corpus/splits.ts';
import { groupBy } from '../core/util/lists.ts';
import { uniqueName } from '../core/util/words.ts';
import {
  CORPUS,
  DOCUMENT,
  LAYER,
  ORIGIN_OF_ROLE,
  type DocumentRecord,
  type LayerRecord,
} from './document-records.ts';
import { FORM_RULES } from './form-rules.records.ts';
import type { ContentSummary, LayerCounts } from './store/document-content.ts';
import type { Id, Row } from './store/record.ts';
import { reportDamage } from './store/status.ts';
import { contentOf, records, subscribe } from './store/store.ts';
import type { Transaction } from './store/transaction.ts';

export interface LayerHeader extends LayerRecord, LayerCounts, Pick<Layer, 'origin'> {
  readonly id: Id;
  readonly isMain: boolean;
}

/**
 * What is known of a document without reading it. Whatever is stored refers to it by `id`. Its
 * `key` is for addresses, and may pass to another document once this one is removed.
 */
export interface EntryHeader extends Pick<DocumentRecord, 'origin' | 'metadata' | 'formerKeys'> {
  readonly id: Id;
  readonly key: string;
  readonly title: string;
  readonly corpus?: { readonly id: Id; readonly key: string; readonly title: string };
  readonly split?: Split;
  /** False only for a sample that is still as it was shipped. */
  readonly isOwn: boolean;
  /** The id that its file gives it. */
  readonly documentId: string;
  readonly file?: string;
  readonly tokens: number;
  /** The main layer comes first. Their names differ. */
  readonly layers: readonly LayerHeader[];
}

export interface LibraryLayer extends Layer {
  readonly id: Id;
}

/** A document that has been read. It is the same object until something about it changes. */
export interface LibraryEntry extends EntryHeader {
  /** The document's layers are in the same order as the header's. */
  readonly document: Omit<Document, 'layers'> & { readonly layers: readonly LibraryLayer[] };
}

export interface Library {
  /** Every document outside the trash, oldest first. Samples are here once they are loaded. */
  readonly headers: readonly EntryHeader[];
  /** The documents whose content has been loaded. */
  readonly entries: readonly LibraryEntry[];
}

/** The edits that one transaction made to a document. Their steps name layers as `after` does. */
export interface DocumentChange {
  readonly before: LibraryEntry;
  readonly after: LibraryEntry;
  readonly edits: readonly Edit[];
  readonly source: Transaction['source'];
}

export const useLibrary = create<Library>(() => ({ headers: [], entries: [] }));

const listeners = new Set<(change: DocumentChange) => void>();

export function useHeaders(): readonly EntryHeader[] {
  return useLibrary(({ headers }) => headers);
}

export function getHeaders(): readonly EntryHeader[] {
  return useLibrary.getState().headers;
}

/** Finds a document's header by id, or by the key in an address. */
export function findHeader(idOrKey: string | undefined): EntryHeader | undefined {
  return headerAmong(getHeaders(), idOrKey);
}

function headerAmong(headers: readonly EntryHeader[], idOrKey = ''): EntryHeader | undefined {
  return (
    headers.find(({ id, key }) => id === idOrKey || key === idOrKey) ??
    headers.findLast(({ formerKeys }) => formerKeys?.includes(idOrKey))
  );
}

/** Finds a loaded document by id or key. */
export function findEntry(
  idOrKey: string | undefined,
  { headers, entries } = useLibrary.getState(),
): LibraryEntry | undefined {
  const wanted = headerAmong(headers, idOrKey)?.id;
  return entries.find(({ id }) => id === wanted);
}

/**
 * Whether two entries are the same document with the same text, whatever has happened to its
 * layers.
 */
export function isSameText(a: LibraryEntry, b: LibraryEntry): boolean {
  return a.id === b.id && a.document.revision === b.document.revision;
}

/** Calls the listener for each edit, undo and redo, in any tab, before any view is redrawn. */
export function onDocumentChange(listener: (change: DocumentChange) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

subscribe(({ changes, source }) => {
  const kinds = [CORPUS.name, DOCUMENT.name, LAYER.name, FORM_RULES.name];
  if (!changes.some(({ before, after }) => kinds.includes((after ?? before)!.kind))) return;
  const [old, library] = [useLibrary.getState(), currentLibrary()];
  for (const { id, edits: stored } of changes) {
    const [before, after] = stored ? [findEntry(id, old), findEntry(id, library)] : [];
    if (!stored || !before || !after) continue;
    const edits = stored.map((edit) => withLayerNames(edit, after));
    for (const listener of listeners) listener({ before, after, edits, source });
  }
  useLibrary.setState(library);
});

/**
 * Rewrites an edit to use layers' names instead of their ids. Steps that add or remove layers, or
 * that touch one in the trash, are dropped.
 */
function withLayerNames(edit: Edit, { layers }: EntryHeader): Edit {
  const steps = edit.steps.flatMap((step): Step[] => {
    if (step.kind !== 'records') return step.kind === 'text' ? [step] : [];
    const layer = layers.find(({ id }) => id === step.layer);
    return layer ? [{ ...step, layer: layer.name }] : [];
  });
  return { ...edit, steps };
}

/** The last value made under each name, with what it was made from. */
type Memory = Map<string, { readonly inputs: readonly unknown[]; readonly value: unknown }>;

let memory: Memory = new Map();

function currentLibrary(): Library {
  const earlier = memory;
  memory = new Map();
  /** Views memoise on these objects, so each is made again only if its inputs have changed. */
  function kept<Value>(name: string, inputs: readonly unknown[], make: () => Value): Value {
    const known = earlier.get(name);
    const isSame =
      known?.inputs.length === inputs.length &&
      known.inputs.every((input, at) => input === inputs[at]);
    const entry = isSame ? known : { inputs, value: make() };
    memory.set(name, entry);
    return entry.value as Value;
  }

  const layerRows = groupBy(records(LAYER), ({ value }) => value.document);
  const rulesOf = new Map<Id | undefined, Document['formRules']>(
    records(FORM_RULES).map(({ value }) => [value.owner, value.rules]),
  );
  const entries: LibraryEntry[] = [];
  const headers = placedDocuments().map(
    ({ row, key, title, origin, corpus, split }): EntryHeader => {
      const { id, value } = row;
      const summary = row.content!.summary as ContentSummary;
      const content = contentOf<Document>(id);
      const own = layerRows.get(id) ?? [];
      const layers = kept(`layers ${id}`, [summary, ...own], () => layerHeaders(own, summary));
      const header = kept(
        `header ${id}`,
        [row, layers, key, title, corpus?.key, corpus?.title],
        () => {
          const { documentId, file, tokens } = summary;
          const isOwn = !row.isProvisional;
          return {
            id,
            key,
            title,
            origin,
            corpus,
            split,
            isOwn,
            metadata: value.metadata,
            ...(value.formerKeys && { formerKeys: value.formerKeys }),
            documentId,
            file,
            tokens,
            layers,
          };
        },
      );
      if (!content) return header;
      const shown = layers.map(({ id: layerId, name, origin: from }) => {
        const layer = content.layers.find((each) => each.name === layerId)!;
        return kept(layerId, [layer, name, from], () => ({
          ...layer,
          id: layerId,
          name,
          origin: from,
        }));
      });
      const list = kept(`list ${id}`, shown, () => shown);
      const formRules = rulesOf.get(corpus?.id) ?? rulesOf.get(id);
      const document = kept(
        `document ${id}`,
        [content, list, JSON.stringify([value.metadata, formRules])],
        () => ({
          ...content,
          metadata: value.metadata,
          layers: list,
          ...(formRules?.length && { formRules }),
        }),
      );
      entries.push(kept(id, [header, document], () => ({ ...header, document })));
      return header;
    },
  );
  return {
    headers: kept('headers', headers, () => headers),
    entries: kept('entries', entries, () => entries),
  };
}

type Placed = Pick<EntryHeader, 'key' | 'title' | 'origin' | 'corpus' | 'split'> & {
  readonly row: Row<DocumentRecord>;
};

/**
 * Gives each document a key of its own. Two can claim one key after a return from the trash, or
 * when two tabs act at once. The later then leaves its corpus, which would otherwise count the text
 * twice.
 */
function placedDocuments(): Placed[] {
  const rows = records(DOCUMENT).filter(hasSummary);
  const corpora = corporaOf(rows);
  const edited = new Set(rows.flatMap((row) => (row.isProvisional ? [] : row.value.key)));
  const titles = new Map<string, string>();
  return rows.flatMap((row) => {
    const { name: title, origin, split } = row.value;
    // The user's version of a sample stands in its place.
    if (row.isProvisional && edited.has(row.value.key)) return [];
    const corpus = corpora.get(row.value.corpus);
    const wanted = corpus ? `${corpus.key}/${row.value.key}` : row.value.key;
    const holder = titles.get(wanted);
    const key = holder === undefined ? wanted : uniqueName(wanted, new Set(titles.keys()));
    titles.set(key, title);
    if (holder === undefined) return { row, key, title, origin, corpus, split };
    const label = holder === title ? `${title} (restored)` : title;
    return { row, key, title: label, origin: origin === 'sample' ? 'file' : origin };
  });
}

function hasSummary({ content }: Row): boolean {
  const isSound = (content?.summary as ContentSummary | undefined)?.layers instanceof Object;
  if (!isSound) reportDamage();
  return isSound;
}

function corporaOf(
  documents: readonly Row<DocumentRecord>[],
): Map<Id | undefined, EntryHeader['corpus']> {
  const rows = new Map(records(CORPUS).map(({ id, value }) => [id, value]));
  const [keys, titles] = [new Set<string>(), new Set<string>()];
  const ids = new Set(documents.flatMap(({ value }) => value.corpus ?? []));
  return new Map(
    [...ids].map((id) => {
      const value = rows.get(id);
      return [id, value && { id, key: claim(value.key, keys), title: claim(value.name, titles) }];
    }),
  );
}

function layerHeaders(all: readonly Row<LayerRecord>[], summary: ContentSummary): LayerHeader[] {
  const rows = all.filter(({ id }) => summary.layers[id]);
  const latest = Math.max(1, ...rows.map(({ value }) => value.mainSince ?? 0));
  const main = rows.find(({ value }) => value.mainSince === latest);
  const names = new Set<string>();
  const headers = rows.map(({ id, value }) => ({
    ...value,
    ...summary.layers[id]!,
    id,
    name: claim(value.name, names),
    origin: ORIGIN_OF_ROLE[value.role],
    isMain: id === main?.id,
  }));
  return headers.sort((a, b) => Number(b.isMain) - Number(a.isMain));
}

function claim(wanted: string, taken: Set<string>): string {
  const name = uniqueName(wanted, taken);
  taken.add(name);
  return name;
}
