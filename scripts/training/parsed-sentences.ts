import { isNearCopy } from '../../bench/textbook/near-copies.ts';
import type { Document } from '../../src/core/doc/document.ts';
import { heldOutSyntax } from './jackknife.ts';
import { trainingSentences } from './sentences/generate.ts';

/**
 * Model-labelled sentences in GUM's scheme, with their parses. Any that resembles a textbook test
 * is left out.
 */
export function parsedSentences(count: number, seed: number): Document[] {
  return trainingSentences(count, seed)
    .filter(({ text }) => !isNearCopy(text))
    .map((document) => ({ ...document, predictedSyntax: heldOutSyntax(document) }));
}
