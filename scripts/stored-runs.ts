// Resolves the opening sample for the build. It starts from the stored vectors, as a browser does
// when it scores the sample again, so that the two number the mentions alike.
import { readFileSync } from 'node:fs';
import { nodeResources } from '../src/cli/resources.ts';
import { cutPassage, openPassage } from '../src/core/classroom/passage/passage.ts';
import type { Document } from '../src/core/doc/document.ts';
import type { Run } from '../src/core/doc/run.ts';
import { readConllu } from '../src/core/formats/conllu/read.ts';
import { createInput } from '../src/core/formats/input.ts';
import { chainLinks } from '../src/core/lang/generic/links.ts';
import { choiceOf } from '../src/core/resolve/choice.ts';
import { decodeDocument, explainLink, scoreDocument } from '../src/core/resolve/resolve.ts';
import {
  OPENING_PARAGRAPH_FILE,
  readSampleVectors,
  SAMPLE_VECTORS_FILE,
  STORED_RUN_MODELS,
  storedRunFile,
  writeStoredRun,
} from '../src/core/resolve/sample-files.ts';
import { draftOf } from '../src/core/resolve/systems.ts';
import { runKey } from '../src/project/runs.key.ts';

const SITE = new URL('../public/', import.meta.url);
export const SAMPLE_VECTORS = new URL(`models/${SAMPLE_VECTORS_FILE}`, SITE);
const INPUT = { mentions: 'predicted', syntax: 'given' } as const;

export function shippedSamples(): Document[] {
  const textOf = (file: string): string => readFileSync(new URL(`samples/${file}`, SITE), 'utf8');
  const index: { file: string }[] = JSON.parse(textOf('index.json'));
  return index.map(({ file }) => readConllu(createInput(file, textOf(file), []))[0]);
}

/** By their paths in the site. */
export async function storedRuns(): Promise<Map<string, Uint8Array>> {
  const [document] = shippedSamples();
  const resources = nodeResources();
  const encoder = await resources.encoder();
  const vectors = readSampleVectors(SAMPLE_VECTORS_FILE, readFileSync(SAMPLE_VECTORS));
  encoder.remember(vectors);
  const isStale = encoder.windowsOf(document).some(({ key }) => !vectors.has(key));
  if (isStale)
    console.error('The samples need reading again: npx tsx scripts/build-sample-vectors.ts');

  const files = new Map<string, Uint8Array>();
  for (const name of STORED_RUN_MODELS) {
    if (isStale && draftOf(name)) continue;
    const scored = await scoreDocument(document, await resources.model(name), resources, INPUT);
    const run = await decodeDocument(scored, resources);
    const explanations = run.layer.mentions.flatMap(({ id }) => {
      const { contest } = choiceOf(run, id);
      return contest ? { ...contest, explanation: explainLink(scored, contest) } : [];
    });
    const key = runKey({ document }, name);
    files.set(storedRunFile(name), writeStoredRun({ key, run, explanations }));
    if (!files.has(OPENING_PARAGRAPH_FILE))
      files.set(OPENING_PARAGRAPH_FILE, firstParagraph(document, run));
  }
  return files;
}

function firstParagraph(text: Document, { layer, model, predictedSyntax }: Run): Uint8Array {
  const document = { ...text, predictedSyntax };
  const { start: end } = text.sentences.find((each) => each.startsParagraph && each.start > 0)!;
  const whole = {
    title: text.id,
    source: model,
    document,
    layer,
    links: chainLinks(document, layer),
  };
  return new TextEncoder().encode(
    JSON.stringify(openPassage(cutPassage(whole, { start: 0, end }))),
  );
}
