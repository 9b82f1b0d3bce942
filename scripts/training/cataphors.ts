import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeResources } from '../../src/cli/resources.ts';
import type { Lexicon } from '../../src/core/lang/en/lexicon/lexicon.ts';
import { trainCataphorModel, writeCataphorModel } from '../../src/core/resolve/cataphor-model.ts';
import type { Example } from '../../src/core/resolve/example.ts';
import { readGum } from './corpora.ts';
import { parsedSentences } from './parsed-sentences.ts';
import { goldExamples, GUM, heldOutExamples } from './schemes.ts';

const DRAWN_SENTENCES = 1200;
const MARKED_CONSTRUCTIONS = ['anticipatory', 'announcing', 'pleonastic'];
/**
 * One in this many sentences of the other constructions is kept. With more, fronted pronouns would
 * look likelier to be cataphors than they are.
 */
const OTHERS_ONE_IN = 8;

/** Few enough model-labelled sentences to show each construction without skewing the odds. */
function cataphorSentences(lexicon: Lexicon): Example[] {
  const chosen = parsedSentences(DRAWN_SENTENCES, 3).filter(
    ({ metadata }, at) =>
      MARKED_CONSTRUCTIONS.includes(metadata.construction) || at % OTHERS_ONE_IN === 0,
  );
  return goldExamples(GUM, chosen, lexicon);
}

export async function trainShippedCataphors(corpora: string, outFolder: string): Promise<void> {
  const lexicon = await nodeResources().lexicon();
  const documents = readGum(corpora, 'train');
  const model = trainCataphorModel([
    ...goldExamples(GUM, documents, lexicon),
    ...(await heldOutExamples(GUM, documents, lexicon)),
    ...cataphorSentences(lexicon),
  ]);
  writeFileSync(join(outFolder, 'gum.cataphors.model'), writeCataphorModel(model));
}
