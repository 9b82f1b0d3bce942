// Makes today's records from a library or a backup of release 0.1.0 (version 2 of each format).
import type { Document } from '../../core/doc/document.ts';
import type { Layer } from '../../core/doc/layer.ts';
import { contentHash } from '../../core/util/content-hash.ts';
import {
  CORPUS,
  DOCUMENT,
  LAYER,
  ROLE_OF_ORIGIN,
  textHash,
  type LayerRecord,
} from '../document-records.ts';
import { MAIN_FROM_FILE, storedLayer } from '../documents.ts';
import { MODEL, modelRecord } from '../models.ts';
import { fetchSample } from '../samples.ts';
import { rowOf, type Id, type Removal, type Row, type Snapshot } from '../store/record.ts';
import type {
  Conversion,
  ConvertedDocument,
  Converter,
  ReleasedDetails,
  ReleasedLibrary,
} from './released-library.ts';

export type Lookup = (
  key: string,
) => Promise<{ details: ReleasedDetails; document: Document } | undefined>;

/** `elsewhere` finds a document that notes are about, but which this library does not hold. */
export async function convertLibrary(
  library: ReleasedLibrary,
  converters: readonly Converter[],
  elsewhere?: Lookup,
): Promise<Snapshot> {
  const rows = new Map<Id, Row>();
  const contents = new Map<Id, unknown>();
  const idOf = (kind: string, name: unknown): Id => contentHash([kind, name]);

  const add: Conversion['add'] = (kind, name, value, { content, removal } = {}) => {
    const id = idOf(kind.name, name);
    rows.set(id, { ...rowOf(kind, id, value), ...(removal && { removal }) });
    if (content) contents.set(id, content);
    return id;
  };

  function addDocument(
    details: ReleasedDetails,
    document: Document,
    removal?: Removal,
  ): ConvertedDocument {
    const { key, title, origin, corpus: corpusName, split } = details;
    const name = [key, textHash(document), removal?.id];
    const id = idOf(DOCUMENT.name, name);
    const layers = document.layers.map((layer) => ({
      ...layer,
      id: idOf(LAYER.name, [id, layer.name]),
    }));
    const corpus = corpusName && add(CORPUS, corpusName, { name: corpusName, key: corpusName });
    const ownKey =
      corpusName && key.startsWith(`${corpusName}/`) ? key.slice(corpusName.length + 1) : key;
    const content = {
      ...document,
      metadata: {},
      layers: layers.map((layer) => storedLayer(layer, layer.id)),
    };
    add(
      DOCUMENT,
      name,
      { name: title, key: ownKey, origin, corpus, split, metadata: document.metadata },
      { content, removal },
    );
    layers.forEach((layer, at) =>
      add(LAYER, [id, layer.name], { document: id, ...layerFields(layer, at, layers) }),
    );
    const group = origin === 'sample' ? 'samples' : 'own';
    const corpusKey = corpusName === undefined ? group : `corpus-${corpusName}`;
    return {
      id,
      key,
      corpusKey,
      isTrashed: removal !== undefined,
      document: { ...document, layers },
    };
  }

  const documents = library.documents
    .map(({ value, removal }) => addDocument(value.details, value.document, removal))
    .sort((a, b) => Number(a.isTrashed) - Number(b.isTrashed));
  for (const { value: model, removal } of library.models) {
    const value = modelRecord(model);
    add(MODEL, [value, removal?.id], value, { content: model, removal });
  }

  const found = new Map<string, Promise<ConvertedDocument | undefined>>();
  async function find(key: string): Promise<ConvertedDocument | undefined> {
    const own = documents.find((each) => each.key === key);
    // In that release, resetting a sample kept its notes, which then belong to the shipped text.
    if (own && !(own.isTrashed && own.corpusKey === 'samples')) return own;
    const other = await elsewhere?.(key);
    if (other) return addDocument(other.details, other.document);
    const sample = await fetchSample(key);
    return sample
      ? addDocument({ key, title: sample.title, origin: 'sample' }, sample.document)
      : own;
  }

  const conversion: Conversion = {
    library,
    documents,
    add,
    notes: <Value>(kind: string) =>
      library.notes.filter((note) => note.kind === kind) as {
        kind: string;
        key: string;
        value: Value;
      }[],
    document: (key) => found.get(key) ?? found.set(key, find(key)).get(key)!,
    updateLayer(id, fields) {
      const row = rows.get(id) as Row<LayerRecord>;
      rows.set(id, { ...row, value: rowOf(LAYER, id, { ...row.value, ...fields }).value });
    },
  };
  for (const convert of converters) await convert(conversion);
  return { rows: [...rows.values()], contents };
}

/**
 * That release had no main layer, so the last layer in which a person decided something becomes it.
 */
function layerFields(
  layer: Layer,
  at: number,
  layers: readonly Layer[],
): Omit<LayerRecord, 'document'> {
  const { name, origin, mentions, links, rejected = [] } = layer;
  const role = ROLE_OF_ORIGIN[origin];
  const isDecided =
    origin !== 'run' &&
    (rejected.length > 0 || [...mentions, ...links].some(({ by, suggested }) => by && !suggested));
  if (isDecided) return { name, role, decided: true, mainSince: MAIN_FROM_FILE + 1 + at };
  const isFiles =
    layer === layers.find((each) => each.origin !== 'run') &&
    (origin === 'gold' || mentions.some(({ suggested }) => !suggested));
  return isFiles ? { name, role, mainSince: MAIN_FROM_FILE } : { name, role };
}
