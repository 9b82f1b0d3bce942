// Joins a snapshot's corpora, documents and layers to the library's. An incoming document matches
// one in the library if it has the same id or address, and the same text. Their layers are then
// joined one by one.
import { dequal } from 'dequal';
import type { Document } from '../../core/doc/document.ts';
import type { Layer } from '../../core/doc/layer.ts';
import { contentHash } from '../../core/util/content-hash.ts';
import { groupBy } from '../../core/util/lists.ts';
import { uniqueName } from '../../core/util/words.ts';
import {
  CORPUS,
  DOCUMENT,
  LAYER,
  layerHash,
  textHash,
  type DocumentRecord,
  type LayerRecord,
} from '../document-records.ts';
import { appendLayer, replaceLayer } from '../layers.ts';
import { findEntry, getHeaders, type EntryHeader } from '../library.ts';
import { contentWithIds } from '../store/document-content.ts';
import {
  newId,
  nextTime,
  rowsOf,
  withDependants,
  withIds,
  type Id,
  type Row,
} from '../store/record.ts';
import { allRows, isTrashed } from '../store/store.ts';
import { clashes, judge, noteTaken, revive, type Joining } from './joining.ts';

/** Any document of the library that an incoming one could match must have been loaded. */
export function joinDocuments(joining: Joining, rows: readonly Row[]): void {
  const { draft, ids, contents } = joining;
  const open = getHeaders().flatMap(({ corpus }) => corpus ?? []);
  const corpora = rowsOf(CORPUS, rows);
  for (const { id, value } of corpora) {
    const own = open.find((each) => each.id === id) ?? open.find(({ key }) => key === value.key);
    if (own) ids.set(id, own.id);
  }
  const layers = groupBy(rowsOf(LAYER, rows), ({ value }) => value.document);
  for (const incoming of rowsOf(DOCUMENT, rows)) {
    const row = withIds(incoming, ids);
    const content = contents.get(incoming.id) as Document;
    const namesake = row.removal ? undefined : namesakeOf(row.value);
    const hasText = (id: Id | undefined): id is Id => {
      const own = id && draft.content<Document>(id);
      return Boolean(own && textHash(own) === textHash(content));
    };
    const versions = [row.id, namesake?.id, ...copyIds(row.id, content)].filter(hasText);
    const own = versions.find((id) => !isTrashed(id)) ?? versions.at(0);
    if (own) joinDocument(joining, own, row, content, layers.get(row.id));
    else addDocument(joining, row, content, layers.get(row.id), namesake);
    const corpus = corpora.find(
      ({ id }) => id === draft.row<DocumentRecord>(withIds(row.id, ids))!.value.corpus,
    );
    if (corpus && !draft.row(corpus.id)) draft.insert(corpus);
  }
  // A corpus that owns a scheme is needed even if all its documents are somewhere else in this
  // library.
  const owners = new Set(rows.flatMap((row) => row.owners));
  for (const corpus of corpora)
    if (owners.has(corpus.id) && !draft.row(withIds(corpus.id, ids))) draft.insert(corpus);
}

/**
 * The ids of the copies that earlier restores made of this version of a document, followed by a
 * free one. Restoring again then finds its earlier copy, and makes another only if that one's text
 * has been edited.
 */
export function copyIds(id: Id, content: Document): Id[] {
  const copy = contentHash([id, textHash(content)]);
  return allRows().has(copy) ? [copy, ...copyIds(copy, content)] : [copy];
}

function namesakeOf({ key, corpus }: DocumentRecord): EntryHeader | undefined {
  return getHeaders().find((header) =>
    header.corpus
      ? header.corpus.id === corpus && header.key === `${header.corpus.key}/${key}`
      : !corpus && header.key === key,
  );
}

function addDocument(
  joining: Joining,
  row: Row<DocumentRecord>,
  content: Document,
  layers: readonly Row[] = [],
  namesake?: EntryHeader,
): void {
  const { draft, ids, report } = joining;
  for (const { id } of [row, ...layers])
    if (draft.row(id)) ids.set(id, copyIds(id, content).at(-1)!);
  const id = withIds(row.id, ids);
  const value = namesake?.isOwn ? besideOrInPlace(joining, row, content, namesake) : row.value;
  const added = namesake ? nextTime() : row.added;
  draft.insert({ ...row, id, added, value }, contentWithIds(row.kind, content, ids));
  for (const layer of layers) draft.insert(withIds(layer, ids));
  noteTaken(joining, id, contentHash(value.metadata));
  for (const layer of joining.taken ? content.layers : [])
    noteTaken(joining, withIds(layer.name, ids), layerHash(layer));
  report.added++;
}

/** Decides where a document goes when its address is taken by a different text. */
function besideOrInPlace(
  { draft, report, suffix }: Joining,
  { id, value }: Row<DocumentRecord>,
  content: Document,
  holder: EntryHeader,
): DocumentRecord {
  // Pasted texts are merely numbered, so two with the same address are unrelated.
  const isVersion = holder.id === id || value.origin !== 'pasted';
  if (isVersion && content.revision > 0 && isUntouched(holder)) {
    draft.trash([holder.id], holder.title);
    report.replaced.push(holder.title);
    return value;
  }
  const name = isVersion ? `${value.name} (${suffix})` : value.name;
  if (isVersion) report.copies.push(name);
  const key = uniqueName(holder.key, new Set(getHeaders().map((header) => header.key)));
  // The copy stays outside the corpus, which would otherwise count the text twice.
  return { name, key, origin: isVersion ? 'file' : 'pasted', metadata: value.metadata };
}

/** Whether a document is still as its file gave it, with no other record attached to it. */
function isUntouched({ id, layers }: EntryHeader): boolean {
  const family = [...withDependants([id], allRows().values())];
  return (
    findEntry(id)?.document.revision === 0 &&
    !findEntry(id)?.document.chapters &&
    layers.every(({ role, decided }) => role === 'file' && !decided) &&
    family.filter((member) => !allRows().get(member)!.isCache).length === 1 + layers.length
  );
}

function joinDocument(
  joining: Joining,
  id: Id,
  row: Row<DocumentRecord>,
  content: Document,
  layers: readonly Row<LayerRecord>[] = [],
): void {
  const { draft, ids, report } = joining;
  const addedBefore = report.added;
  ids.set(row.id, id);
  if (!row.removal && revive(joining, id)) report.added++;

  const [own, restored] = [draft.row<DocumentRecord>(id)!.value, row.value];
  const verdict = judge(joining, id, contentHash(own.metadata), contentHash(restored.metadata));
  if (verdict === 'differs' && clashes(own.metadata, restored.metadata))
    report.differing.push(`the metadata of “${own.name}”`);
  if (verdict !== 'same')
    draft.update(DOCUMENT, id, {
      metadata: { ...restored.metadata, ...(verdict === 'differs' && own.metadata) },
    });
  if (own.corpus === restored.corpus && !own.split)
    draft.update(DOCUMENT, id, { split: restored.split });

  const { chapters, language } = draft.content<Document>(id)!;
  if (content.language && !language) {
    const steps = [{ kind: 'language', after: content.language } as const];
    draft.edit(id, { label: 'restore the language', steps });
    report.added++;
  } else if (content.language && content.language !== language) {
    report.differing.push(`the language of “${own.name}”`);
  }
  if (content.chapters && !chapters) {
    draft.edit(id, {
      label: 'restore chapters',
      steps: [{ kind: 'chapters', after: content.chapters }],
    });
    report.added++;
  } else if (content.chapters && !dequal(chapters, content.chapters)) {
    report.differing.push(`the chapters of “${own.name}”`);
  }

  for (const layer of layers) {
    joinLayer(
      joining,
      withIds(layer, ids),
      content.layers.find(({ name }) => name === layer.id)!,
    );
  }
  if (report.added === addedBefore) report.unchanged++;
}

function joinLayer(joining: Joining, row: Row<LayerRecord>, layer: Layer): void {
  const { draft, ids, report, suffix } = joining;
  const { document, name, inputs, openQuestions, built, mainSince } = row.value;
  const hash = layerHash(layer);
  const own = versionOf(joining, row, hash);
  const found = own && judge(joining, own.id, own.hash, hash);
  // Two unedited layers that were derived from the same inputs need no copy, since the records that
  // they come from are joined.
  const isDerived =
    built === hash &&
    own?.value.built === own?.hash &&
    dequal(withIds(inputs, ids), own?.value.inputs);
  const verdict = found === 'differs' && isDerived ? 'same' : found;
  if (own && verdict !== 'differs') {
    ids.set(row.id, own.id);
    if (revive(joining, own.id) || verdict === 'replaces') report.added++;
    if (!own.value.mainSince) draft.update(LAYER, own.id, { mainSince });
    if (verdict === 'same') return;
    replaceLayer(draft, own.id, layer);
    draft.update(LAYER, own.id, { inputs, openQuestions, built });
    return;
  }
  const id = draft.row(row.id) ? newId() : row.id;
  const isRenamed = own && !name.endsWith(`(${suffix})`);
  const value = isRenamed ? { ...row.value, name: `${name} (${suffix})` } : row.value;
  ids.set(row.id, id);
  noteTaken(joining, id, hash);
  appendLayer(draft, document, id, layer);
  draft.insert({ ...row, id, value, added: nextTime() });
  report.added++;
  if (own) report.copies.push(`${draft.row<DocumentRecord>(document)!.value.name}: ${value.name}`);
}

/**
 * The library's layer with this id or name. One with the same mentions is preferred, even if it is
 * a copy.
 */
function versionOf(
  { draft, suffix, taken }: Joining,
  { id, value }: Row<LayerRecord>,
  hash: string,
): (Row<LayerRecord> & { hash: string }) | undefined {
  const layers = draft.content<Document>(value.document)!.layers.flatMap((layer) => {
    const row = draft.row<LayerRecord>(layer.name);
    return row && (row.id === id || !row.removal) ? { ...row, hash: layerHash(layer) } : [];
  });
  const versions = [
    ...layers.filter((each) => each.id === id),
    ...layers.filter((each) => each.value.name === value.name),
  ];
  const copies = layers.filter((each) => each.value.name.startsWith(`${value.name} (${suffix})`));
  const same = [...versions, ...copies].find((each) => each.hash === hash);
  const wasTaken = (own: { id: Id; hash: string }, version = own.hash): boolean =>
    taken?.has(`${own.id} ${version}`) ?? false;
  // An untouched copy from the same source is updated, so that copies do not pile up.
  const untouched = [...versions, ...copies].find((each) => wasTaken(each) || wasTaken(each, hash));
  return same ?? untouched ?? versions.at(0);
}
