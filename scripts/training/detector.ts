import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { givenDependencies, type Document } from '../../src/core/doc/document.ts';
import { resolverInputOf } from '../../src/core/doc/resolver-input.ts';
import { writeDetector } from '../../src/core/lang/en/detector/model.ts';
import {
  detectorExample,
  trainDetector,
  type DetectorExample,
} from '../../src/core/lang/en/detector/train.ts';
import type { Lexicon } from '../../src/core/lang/en/lexicon/lexicon.ts';
import { readNouns } from '../../src/core/lang/en/lexicon/nouns.ts';
import { readVectors } from '../../src/core/lang/en/lexicon/vectors.ts';
import type { ProgressListener } from '../../src/core/util/progress.ts';
import { readGum } from './corpora.ts';
import { heldOutSyntax } from './jackknife.ts';
import { parsedSentences } from './parsed-sentences.ts';

/**
 * How many generated sentences the detector sees. They show what corpora seldom do, such as "Tom
 * and Sue" after "they".
 */
const SENTENCES = 1500;

/** Writes `gum.detector.model`. The folder must already hold the nouns and the vectors. */
export function trainGumDetector(
  corporaFolder: string,
  outFolder: string,
  onProgress?: ProgressListener,
): void {
  const examples = [...readGum(corporaFolder, 'train'), ...parsedSentences(SENTENCES, 2)].flatMap(
    treebankExamples,
  );
  const model = trainDetector(examples, readLexicon(outFolder), { seed: 1, onProgress });
  writeFileSync(join(outFolder, 'gum.detector.model'), writeDetector(model));
}

/**
 * Gives two examples for each document, since the detector is used both with a parser's syntax and
 * with a file's own.
 */
export function treebankExamples(document: Document): DetectorExample[] {
  return [heldOutSyntax(document), givenDependencies(document)].flatMap((syntax) =>
    syntax ? [detectorExample(document, resolverInputOf(document, syntax))] : [],
  );
}

function readLexicon(folder: string): Lexicon {
  const nouns = join(folder, 'english.nouns.model');
  const vectors = join(folder, 'english.vectors.model');
  return {
    nouns: readNouns(nouns, readFileSync(nouns)),
    vectors: readVectors(vectors, readFileSync(vectors)),
  };
}
