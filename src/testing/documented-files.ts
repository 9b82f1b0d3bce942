// The smallest files on which a documented command can run, told from the names that it gives them.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { writeDocuments, type FormatName } from '../core/formats/write.ts';
import type { Command } from './documented-commands.ts';
import { readOne } from './formats.ts';
import { PROJECT, projectZip } from './xmi.ts';

type Files = Record<string, string | Uint8Array>;

/** Together they have the 40 mentions that adapting needs. */
const DOCUMENTS = [
  ['ferry', 'Mara', 'Tom'],
  ['quay', 'Ines', 'Karl'],
].map(([id, woman, man]) =>
  readOne(
    `Before [she]_1 left, [${woman}]_1 paid [${man}]_2. [He]_2 gave [her]_1 [[his]_2 boat]_3.
     [She]_1 rowed [it]_3 to [[her]_1 house]_4. [${man}]_2 saw [it]_4, and [he]_2 called [her]_1.
     “[I]_1 like [your]_2 boat,” [${woman}]_1 told [him]_2. [He]_2 thanked [her]_1.`,
    `${id}.txt`,
  ),
);

const written = (format: FormatName, documents = DOCUMENTS): string =>
  writeDocuments(
    documents.map((document) => ({ document })),
    format,
  ).text;

const folder = (name: string): Record<string, Uint8Array> =>
  Object.fromEntries(
    DOCUMENTS.map((each) => [join(name, `${each.id}.conllu`), strToU8(written('conllu', [each]))]),
  );

function withResponse(line: string): string {
  const document = JSON.parse(line);
  return JSON.stringify({ ...document, predicted_clusters: document.clusters.slice(1) });
}

/** Without its tuning, which needs more documents. */
function recipe(): string {
  const saved = JSON.parse(readFileSync('src/core/experiment/fixtures/version-1.json', 'utf8'));
  return JSON.stringify(saved, (key, value) => (key === 'tune' ? undefined : value));
}

const CONTENTS: Record<string, (name: string) => string | Uint8Array> = {
  '.txt': () => 'Before she left, Mara paid Tom. “Thank you,” he said.',
  '.conllu': () => written('conllu'),
  '.conll': () => written('conll2012'),
  '.layer': () => written('layer'),
  '.jsonl': () => written('jsonl').replaceAll(/.+/g, withResponse),
  '.zip': (name) => (name.includes('project') ? projectZip(PROJECT) : zipSync(folder('.'))),
  '.json': recipe,
  '.model': () => readFileSync('public/models/base.model'),
};

const OUTPUT_FLAGS = ['--out', '--codebook', '>'];

/** What the commands read and do not write themselves. A word with no extension may name a folder. */
export function filesFor(commands: readonly Command[]): Files {
  const files: Files = {};
  const outputs: string[] = [];
  for (const { words } of commands) {
    words.forEach((word, at) => {
      if (OUTPUT_FLAGS.includes(words[at - 1])) outputs.push(word);
      if (at < 2 || word.startsWith('-') || outputs.includes(word)) return;
      const extension = extname(word);
      if (extension === '') Object.assign(files, folder(word));
      else if (extension in CONTENTS) files[word] = CONTENTS[extension](word);
    });
  }
  return files;
}
