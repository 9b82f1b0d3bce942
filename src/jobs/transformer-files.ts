// What the page needs to know before it lets a worker fetch the transformer.
import { TRANSFORMER_BYTES } from '../core/resolve/file-digests.ts';
import { areStored, SHARED_TRANSFORMER_FILES } from './transformer-store.ts';

/** About what is to be fetched: the encoder, one scheme's heads and the runtime. */
export const TRANSFORMER_MEGABYTES: number = Math.round(TRANSFORMER_BYTES / 1e6);

/**
 * Whether the transformer is stored, and so can run offline, apart from the small heads of a scheme
 * not used before.
 */
export function isTransformerStored(): Promise<boolean> {
  return areStored(SHARED_TRANSFORMER_FILES, new URL('.', document.baseURI).href);
}
