// Gives a document the text that its file has in another encoding, and keeps what was done with it.
import { dequal } from 'dequal';
import type { Document } from '../core/doc/document.ts';
import { withoutUndefined } from '../core/util/values.ts';
import { DOCUMENT, LAYER, layerHash, textHash, type DocumentRecord } from './document-records.ts';
import { addDocument, storedLayer } from './documents.ts';
import { withDependants, type Id } from './store/record.ts';
import { allRows } from './store/store.ts';
import type { Draft } from './store/transaction.ts';

/** A document of the library, and what it was before anybody had worked on it. */
export interface AsRead {
  readonly id: Id;
  readonly document: Document;
}

/**
 * Replaces a document's text with another decoding of its file. Annotation stays in place if each
 * old letter became one new letter; otherwise it goes to the trash with the old text. The document
 * must have been loaded.
 */
export function replaceReading(
  draft: Draft,
  { id, document: old }: AsRead,
  fresh: Document,
): AsRead & { readonly isTrashed?: true } {
  const record = draft.row<DocumentRecord>(id)!.value;
  const own = draft.content<Document>(id)!;
  const details = {
    ...record,
    name: record.name === old.id ? fresh.id : record.name,
    metadata: metadataAfter(record.metadata, old, fresh),
  };
  const isSameText = textHash(own) === textHash(old);
  const isWorkedOn = !isSameText || hasWork(id, own, old);
  if (isWorkedOn && isSameText && own.text.length === fresh.text.length) {
    draft.set(DOCUMENT, id, details);
    return { id, document: respell(draft, id, old, fresh) };
  }
  if (isWorkedOn) draft.trash([id], `${record.name}, as it was read before`);
  else draft.erase([id]);
  const language = own.language === old.language ? fresh.language : own.language;
  const added = withoutUndefined({ ...fresh, language, metadata: details.metadata });
  return {
    id: addDocument(draft, details, added),
    document: fresh,
    ...(isWorkedOn && { isTrashed: true }),
  };
}

/**
 * The metadata after rereading: the file's fields as they now read, and the user's as she left
 * them.
 */
function metadataAfter(
  own: Document['metadata'],
  old: Document,
  fresh: Document,
): Document['metadata'] {
  const typed = Object.entries(own).filter(([name, value]) => value !== old.metadata[name]);
  const read = Object.entries(fresh.metadata).filter(
    ([name]) => Object.hasOwn(own, name) || !Object.hasOwn(old.metadata, name),
  );
  return Object.fromEntries([...read, ...typed]);
}

function hasWork(id: Id, own: Document, old: Document): boolean {
  const rows = allRows();
  const isFromFile = (other: Id): boolean =>
    other === id || Boolean(rows.get(other)?.isCache) || rows.get(other)?.kind === LAYER.name;
  return (
    !dequal(own.layers.map(layerHash), old.layers.map(layerHash)) ||
    !dequal(own.chapters, old.chapters) ||
    ![...withDependants([id], rows.values())].every(isFromFile)
  );
}

/**
 * Changes the spelling but keeps the tokens, so that every layer and code still fits. Returns the
 * document without the user's work.
 */
function respell(draft: Draft, id: Id, old: Document, fresh: Document): Document {
  const own = draft.content<Document>(id)!;
  const bounds = ({ tokens }: Document): number[] =>
    tokens.flatMap(({ start, end }) => [start, end]);
  const isAlike = dequal(bounds(own), bounds(fresh));
  const { text } = fresh;
  const tokens = isAlike
    ? fresh.tokens
    : own.tokens.map((token) =>
        token.empty ? token : { ...token, form: text.slice(token.start, token.end) },
      );
  const ends = ({ sentences }: Document): number[] => sentences.map(({ end }) => end);
  const hasSameSentences = isAlike && dequal(ends(own), ends(fresh));
  // Lemmas, comments and names were garbled too, but the new ones can be used only if the sentences
  // are the same.
  const base = hasSameSentences ? fresh : { ...old, id: fresh.id, text, tokens };
  const layers = own.layers.map((layer, at) =>
    old.layers[at] && base.layers[at] && layerHash(layer) === layerHash(old.layers[at])
      ? storedLayer(base.layers[at], layer.name)
      : layer,
  );
  draft.replaceContent(
    id,
    withoutUndefined({
      ...base,
      revision: Date.now(),
      language: own.language === old.language ? fresh.language : own.language,
      chapters: dequal(own.chapters, old.chapters) ? base.chapters : own.chapters,
      source: base.source && withoutUndefined({ ...base.source, scheme: undefined }),
      metadata: {},
      layers,
    }),
  );
  return { ...base, metadata: fresh.metadata };
}
