import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeDocuments } from '../../src/core/formats/write.ts';
import type { Document } from '../../src/core/doc/document.ts';
import { parseSource } from './parse-source.ts';

const SOURCE_FOLDER = fileURLToPath(new URL('../../samples', import.meta.url));
export const BUILT_FOLDER = fileURLToPath(new URL('../../public/samples', import.meta.url));

const PROVENANCE = {
  annotation: 'model-labelled, in the scheme of the GUM corpus',
  origin: 'written for Postcedent; its people and events are invented',
};

/**
 * Without a tree, the CoNLL-U writer names a mention's first word as its head. This pattern removes
 * that, so that the parser chooses the head.
 */
const STAND_IN_HEAD = /(\(e\d+-[a-z]*)-1(?=[()|\n])/g;

/** The samples in the order that the app lists them, which is that of their numbers. */
export function readSamples(): Document[] {
  const files = readdirSync(SOURCE_FOLDER).filter((file) => file.endsWith('.txt'));
  return files.sort().map((file) => {
    const id = file.replace(/^\d+-|\.txt$/g, '');
    const sample = parseSource(file, id, readFileSync(join(SOURCE_FOLDER, file), 'utf8'));
    return { ...sample, metadata: { ...sample.metadata, ...PROVENANCE } };
  });
}

/** The contents of each file of public/samples, by name. */
export function sampleFiles(samples: readonly Document[]): Map<string, string> {
  const files = new Map<string, string>();
  const index = samples.map((document) => {
    const { id, metadata, tokens, layers } = document;
    const file = `${id}.conllu`;
    const { text } = writeDocuments([{ document, layer: layers[0] }], 'conllu');
    files.set(file, text.replace(STAND_IN_HEAD, '$1'));
    return { id, title: metadata.title, genre: metadata.genre, file, words: tokens.length };
  });
  return files.set('index.json', `${JSON.stringify(index, null, 2)}\n`);
}
