// Divides an experiment's documents into the batches that workers are sent.
import { keyLayer, type Document } from '../doc/document.ts';
import { stampOf } from './data.ts';

/** A step's cost, and so its share of the progress bar, goes by this. */
export function mentionsIn(documents: readonly Document[]): number {
  return documents.reduce((sum, document) => sum + stampOf(document).mentions, 0);
}

/** Few enough that copying a batch never holds up the page, and that workers can share a test set. */
const TOKENS_PER_BATCH = 8000;

export function batchesOf(documents: readonly Document[]): Document[][] {
  const batches: Document[][] = [];
  let room = 0;
  for (const document of documents) {
    if (document.tokens.length > room) {
      batches.push([]);
      room = TOKENS_PER_BATCH;
    }
    batches[batches.length - 1].push(document);
    room -= document.tokens.length;
  }
  return batches;
}

/** Drops the source columns and other layers. Empty nodes keep theirs, by which zeros are matched. */
export function essentialsOf(document: Document): Document {
  return {
    ...document,
    tokens: document.tokens.map((token) => (token.empty ? token : { ...token, source: undefined })),
    sentences: document.sentences.map((sentence) => ({ ...sentence, source: undefined })),
    layers: [keyLayer(document)!],
  };
}
