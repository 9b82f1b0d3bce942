// Builds public/prints, the hashes by which an exercise recognises a passage of a public corpus.
// Run: npx tsx scripts/build-prints.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Document } from '../src/core/doc/document.ts';
import { excerptOf } from '../src/core/classroom/exercise/excerpt.ts';
import { PUBLIC_CORPORA } from '../src/core/classroom/exercise/public-source.ts';
import { printsOf } from '../src/core/classroom/exercise/text-prints.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { readGum, readLitBank } from './training/corpora.ts';

const SITE = new URL('../public/', import.meta.url);
const SPLITS = ['train', 'dev'] as const;

/** The document's text, spaced as it would be in an exercise's task. */
function wordsOf(document: Document): string {
  return excerptOf(document, { start: 0, end: document.sentences.length }).words.join('');
}

mkdirSync(new URL('prints', SITE), { recursive: true });
for (const [{ name, prints }, read] of [
  [PUBLIC_CORPORA.gum, readGum],
  [PUBLIC_CORPORA.litBank, readLitBank],
] as const) {
  const documents = SPLITS.flatMap((split) => read(sharedPath('corpora'), split));
  const bytes = printsOf(documents.map(wordsOf));
  writeFileSync(new URL(prints, SITE), bytes);
  console.log(`${name}: ${documents.length} documents, ${bytes.length} bytes in public/${prints}`);
}
