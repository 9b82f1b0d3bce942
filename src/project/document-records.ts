// The records of the library itself: corpora, their documents, and each document's layers.
import { z } from 'zod';
import type { Document } from '../core/doc/document.ts';
import type { Layer } from '../core/doc/layer.ts';
import { SPLITS } from '../core/formats/corpus/splits.ts';
import { contentHash } from '../core/util/content-hash.ts';
import { remembered } from '../core/util/values.ts';
import { DOCUMENT_KIND } from './store/document-content.ts';
import type { RecordKind } from './store/record.ts';

const corpusSchema = z.object({
  name: z.string(),
  /** The corpus's name in addresses. Records refer to it by id instead. */
  key: z.string(),
});

const documentSchema = z.object({
  name: z.string(),
  /**
   * The document's name in addresses, after its corpus's key. Opening the same file gives the same
   * key.
   */
  key: z.string(),
  /**
   * The addresses that it had in other corpora. They still open it, unless another document has
   * taken them.
   */
  formerKeys: z.array(z.string()).optional(),
  origin: z.enum(['sample', 'pasted', 'file']),
  corpus: z.string().optional(),
  split: z.enum(SPLITS).optional(),
  metadata: z.record(z.string(), z.string()),
});

const layerSchema = z.object({
  document: z.string(),
  name: z.string(),
  role: z.enum(['file', 'annotator', 'adjudicated', 'prediction']),
  /** The layer is somebody else's work, so editing it does not make it the main layer. */
  received: z.literal(true).optional(),
  /** A person has made a decision in the layer, in this library. */
  decided: z.literal(true).optional(),
  /** When it was made the main layer. The latest is main, so removing it brings back the one before. */
  mainSince: z.number().optional(),
  /**
   * What the layer was derived from: the hash that each input layer, or the document, had at the
   * time, by its id.
   */
  inputs: z.record(z.string(), z.string()).optional(),
  /**
   * The layer's own hash when it was derived. If its hash now differs, it has been edited by hand.
   */
  built: z.string().optional(),
  /** The disagreements that an adjudicated layer has yet to settle. */
  openQuestions: z.number().optional(),
  /** How many mentions of the layer's file could not be placed on this document's tokens. */
  unplaced: z.number().optional(),
});

export type CorpusRecord = z.infer<typeof corpusSchema>;
export type DocumentRecord = z.infer<typeof documentSchema>;
export type LayerRecord = z.infer<typeof layerSchema>;

/**
 * A corpus does not own its documents. It is shown while it has any, and is erased with the last.
 */
export const CORPUS: RecordKind<CorpusRecord> = {
  name: 'corpus',
  version: 1,
  schema: corpusSchema,
  nouns: ['corpus', 'corpora'],
};

/** Its content is described in `store/document-content.ts`. */
export const DOCUMENT: RecordKind<DocumentRecord> = {
  name: DOCUMENT_KIND,
  version: 1,
  schema: documentSchema,
  nouns: ['document', 'documents'],
};

export const LAYER: RecordKind<LayerRecord> = {
  name: 'layer',
  version: 1,
  schema: layerSchema,
  nouns: ['layer', 'layers'],
  owners: ({ document }) => [document],
};

export const ROLE_LABELS: Readonly<Record<LayerRecord['role'], string>> = {
  file: 'From a file',
  annotator: 'An annotator’s',
  adjudicated: 'Adjudicated',
  prediction: 'A prediction',
};

export const ORIGIN_OF_ROLE: Readonly<Record<LayerRecord['role'], Layer['origin']>> = {
  file: 'gold',
  annotator: 'annotator',
  adjudicated: 'annotator',
  prediction: 'run',
};

export const ROLE_OF_ORIGIN: Readonly<Record<Layer['origin'], LayerRecord['role']>> = {
  gold: 'file',
  annotator: 'annotator',
  run: 'prediction',
};

/**
 * A hash of the text, by which anything derived from it knows if it is current. Unlike a counter,
 * it survives a backup, and undoing an edit brings the earlier value back.
 */
export function textHash({ text, tokens, sentences }: Document): string {
  const bounds = sentences.map(({ end, startsParagraph }) => (startsParagraph ? -end : end));
  return contentHash([tokensHash(tokens)(text), Int32Array.from(bounds)]);
}

const tokensHash = remembered((tokens: Document['tokens']) => {
  let hash: string | undefined;
  return (text: string): string => {
    if (hash) return hash;
    const offsets = new Int32Array(2 * tokens.length);
    tokens.forEach(({ start, end }, at) => {
      offsets[2 * at] = start;
      offsets[2 * at + 1] = end;
    });
    return (hash = contentHash([text, offsets, tokens.map(({ form }) => form).join(' ')]));
  };
});

/** A hash of a layer, used like `textHash`. Its name and role do not count. */
export function layerHash({
  mentions,
  entities,
  links,
  cannotLinks,
  rejected = [],
  quotations = [],
  unspoken = [],
}: Layer): string {
  // Speech is hashed only if there is any, so that hashes stored before layers had speech still
  // match.
  const speech = quotations.length + unspoken.length > 0 ? [quotations, unspoken] : [];
  return contentHash([mentions, entities, links, cannotLinks, rejected, ...speech].map(listHash));
}

const listHash = remembered((list: readonly unknown[]) => contentHash(list));
