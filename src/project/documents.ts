// Adding, loading, describing and removing documents.
import { dequal } from 'dequal';
import type { Chapter, Document } from '../core/doc/document.ts';
import { editFor } from '../core/doc/edit/edit.ts';
import type { Layer } from '../core/doc/layer.ts';
import type { Syntax } from '../core/doc/syntax.ts';
import type { FileOutcome } from '../core/formats/corpus/read-group.ts';
import { isCuration } from '../core/formats/xmi/project.ts';
import { UserError } from '../core/util/input-error.ts';
import { withoutUndefined } from '../core/util/values.ts';
import { counted, uniqueName } from '../core/util/words.ts';
import {
  CORPUS,
  DOCUMENT,
  LAYER,
  layerHash,
  ROLE_OF_ORIGIN,
  textHash,
  type DocumentRecord,
} from './document-records.ts';
import {
  findEntry,
  findHeader,
  getHeaders,
  isSameText,
  type EntryHeader,
  type LibraryEntry,
} from './library.ts';
import { extendScheme } from './schemes.ts';
import { newId, type Id } from './store/record.ts';
import { adopt, allRows, contentOf, transact } from './store/store.ts';
import type { Draft } from './store/transaction.ts';

/** The `mainSince` of a file's own layer, which is earlier than any choice that a person makes. */
export const MAIN_FROM_FILE = 1;

/**
 * Adds a document. Its layers get records of their own, and the first that is not a prediction
 * becomes the main one.
 */
export function addDocument(
  draft: Draft,
  details: Omit<DocumentRecord, 'metadata'>,
  document: Document,
): Id {
  const layers = document.layers.map((layer) => storedLayer(layer, newId()));
  // Rules for forms belong to the corpus, so they are not stored with the document.
  const { formRules: _lent, ...own } = document;
  const { metadata } = document;
  const scheme = document.source?.scheme;
  const source = scheme && { source: withoutUndefined({ ...document.source!, scheme: undefined }) };
  const content = { ...own, ...source, metadata: {}, layers };
  const id = draft.add(DOCUMENT, { ...details, metadata }, content);
  if (scheme) extendScheme(draft, details.corpus ?? id, scheme);
  const main = document.layers.find(({ origin }) => origin !== 'run');
  document.layers.forEach((layer, at) => {
    const role = isCuration(document, layer) ? 'adjudicated' : ROLE_OF_ORIGIN[layer.origin];
    const value = { document: id, name: layer.name, role };
    draft.add(
      LAYER,
      layer === main ? { ...value, mainSince: MAIN_FROM_FILE } : value,
      undefined,
      layers[at].name,
    );
  });
  return id;
}

/**
 * A layer as a document's content holds it, named by its record's id. Any `id` from a layer that it
 * was copied from is dropped.
 */
export function storedLayer(layer: Layer & { id?: Id }, name: Id): Layer {
  const { id: _copied, ...rest } = layer;
  return { ...rest, name };
}

/** Adds the documents of these files in one transaction, and gives the entries of each file. */
export function addFiles(outcomes: readonly FileOutcome[]): LibraryEntry[][] {
  const taken = new Set(getHeaders().map(({ key }) => key));
  const ids = transact(`open ${counted(outcomes.length, 'file')}`, (draft) => {
    const corpora = corporaFor(draft, outcomes, taken);
    return outcomes.map(({ documents, place: { corpus: title, split } }) => {
      const corpus = corpora.get(title);
      const prefix = corpus ? `${corpus.key}/` : 'file-';
      return documents.map((document) => {
        const address = uniqueName(prefix + document.id, taken);
        taken.add(address);
        const name = address.slice(prefix.length);
        return addDocument(
          draft,
          { name, key: corpus ? name : address, origin: 'file', corpus: corpus?.id, split },
          document,
        );
      });
    });
  });
  return ids.map((list) => list.map((id) => findEntry(id)!));
}

/**
 * Chooses a corpus for each file. New texts join the corpus of the same name; texts that it already
 * has start another.
 */
function corporaFor(
  draft: Draft,
  outcomes: readonly FileOutcome[],
  taken: ReadonlySet<string>,
): Map<string | undefined, EntryHeader['corpus']> {
  const existing = getHeaders().flatMap(({ corpus }) => corpus ?? []);
  const names = new Set(existing.flatMap(({ key, title }) => [key, title]));
  const filled = outcomes.filter(({ documents }) => documents.length > 0);
  const titles = new Set(filled.flatMap(({ place }) => place.corpus ?? []));
  return new Map(
    [...titles].map((title) => {
      // A corpus that has been renamed keeps its folder's name as its key.
      const known =
        existing.find((corpus) => corpus.title === title) ??
        existing.find(({ key }) => key === title);
      const documents = filled.flatMap((file) =>
        file.place.corpus === title ? file.documents : [],
      );
      if (known && !documents.some(({ id }) => taken.has(`${known.key}/${id}`)))
        return [title, known];
      const name = uniqueName(title, names);
      names.add(name);
      return [title, { id: draft.add(CORPUS, { name, key: name }), key: name, title: name }];
    }),
  );
}

/** The address that a file's document has, or would have, in the library. */
export function keyOfFile({ id }: Document, corpus: string | undefined): string {
  return corpus === undefined ? `file-${id}` : `${corpus}/${id}`;
}

/** Whether the library's document has this one's text, and all its layers as they are. */
export function holds({ document: own }: LibraryEntry, document: Document): boolean {
  const hashes = own.layers.map(layerHash);
  return (
    textHash(own) === textHash(document) &&
    (!document.chapters || dequal(own.chapters, document.chapters)) &&
    document.layers.every((layer) => hashes.includes(layerHash(layer)))
  );
}

type MetadataFields = Readonly<Record<string, string | undefined>>;

/** Sets these fields of some documents, and removes those that are undefined or empty. */
export function setMetadata(ids: readonly Id[], fields: MetadataFields, scope?: string): void {
  setEachMetadata(new Map(ids.map((id) => [id, fields])), scope);
}

/** Like `setMetadata`, with different fields for each document, in one transaction. */
export function setEachMetadata(changes: ReadonlyMap<Id, MetadataFields>, scope?: string): void {
  const change = (draft: Draft): void => {
    for (const [id, fields] of changes) {
      const old = findHeader(id)?.metadata ?? {};
      const metadata = Object.fromEntries(
        Object.entries({ ...old, ...fields }).filter(
          ([name, value]) => value || !Object.hasOwn(fields, name),
        ),
      ) as DocumentRecord['metadata'];
      if (!dequal(metadata, old)) draft.update(DOCUMENT, id, { metadata });
    }
  };
  transact(`change the metadata of ${counted(changes.size, 'document')}`, change, { scope });
}

/**
 * Gives a loaded document these chapters or, with none, those of its headings again. `scope` is the
 * undo history to put it in. Throws a `UserError` if they do not fit the text.
 */
export function setChapters(id: Id, chapters: readonly Chapter[] | undefined, scope: string): void {
  const content = contentOf<Document>(id);
  if (!content) throw new UserError('This document is no longer in the library.');
  const edit = editFor(content, '', { kind: 'setChapters', chapters }, '');
  if (edit.steps.length > 0) transact(edit.label, (draft) => draft.edit(id, edit), { scope });
}

/** Moves documents to the trash, with every record that is about them. */
export function removeDocuments(documents: readonly EntryHeader[], title: string): void {
  const ids = documents.map(({ id }) => id);
  transact(`remove ${title}`, (draft) => draft.trash(ids, title));
}

/** Keeps a parse in memory for the next model, unless the text has been edited since. */
export function attachSyntax(parsed: LibraryEntry, predictedSyntax: Syntax | undefined): void {
  const { id } = parsed;
  const now = findEntry(id);
  if (!predictedSyntax || !now || !isSameText(now, parsed)) return;
  const row = allRows().get(id);
  adopt([
    { id, before: row, after: row, content: { ...contentOf<Document>(id), predictedSyntax } },
  ]);
}
