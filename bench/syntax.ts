// Accuracy and speed of the tagger and parser, from gold tokens and sentences.
// npm run bench:syntax [-- MODEL_FILE]
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { keptFeatures } from '../scripts/training/syntax-treebank.ts';
import { readPaths } from '../src/cli/read-paths.ts';
import { readVectors } from '../src/core/lang/en/lexicon/vectors.ts';
import { givenDependencies, type Document } from '../src/core/doc/document.ts';
import { baseRelation, type Syntax } from '../src/core/doc/syntax.ts';
import { parseText, readSyntaxModel, type SyntaxModel } from '../src/core/lang/en/parse.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { recordTableIf } from './results.ts';
import { percent } from './table.ts';

const CORPORA = {
  'GUM dev': sharedPath('corpora', 'gum', 'dev', 'conllu'),
  'EWT dev': sharedPath('corpora', 'ewt', 'en_ewt-ud-dev.conllu'),
};

/** A word is right when gold and predicted syntax give the same value. Punctuation counts. */
const MEASURES: Record<string, (syntax: Syntax, at: number) => string | number> = {
  UPOS: (syntax, at) => syntax.upos[at],
  XPOS: (syntax, at) => syntax.xpos[at],
  Features: (syntax, at) => keptFeatures(syntax.feats[at]),
  Lemmas: (syntax, at) => syntax.lemma[at],
  UAS: (syntax, at) => syntax.head[at],
  LAS: (syntax, at) => `${syntax.head[at]} ${baseRelation(syntax.deprel[at])}`,
  'LAS with subtypes': (syntax, at) => `${syntax.head[at]} ${syntax.deprel[at]}`,
};

function shippedFile(name: string): string {
  return fileURLToPath(new URL(`../public/models/${name}`, import.meta.url));
}

function measure(documents: readonly Document[], model: SyntaxModel): string[] {
  const before = process.cpuUsage();
  const parses = documents.map((document) => parseText(document, model));
  const { user, system } = process.cpuUsage(before);
  const words = documents.flatMap((document, index) => {
    const gold = givenDependencies(document);
    if (!gold) throw new Error(`${document.id} has no trees`);
    const predicted = parses[index];
    return document.tokens.flatMap((token, at) => (token.empty ? [] : [{ gold, predicted, at }]));
  });
  const figures = Object.values(MEASURES).map((read) => {
    const right = words.filter(({ gold, predicted, at }) => read(gold, at) === read(predicted, at));
    return percent(right.length / words.length);
  });
  const speed = Math.round((words.length * 1e6) / (user + system));
  return [...figures, speed.toLocaleString('en')];
}

const vectorsFile = shippedFile('english.vectors.model');
const modelFile = process.argv[2] ?? shippedFile('english.syntax.model');
const vectors = readVectors(vectorsFile, readFileSync(vectorsFile));
const model = readSyntaxModel(modelFile, readFileSync(modelFile), vectors);
const corpora = Object.entries(CORPORA).map(([name, path]) => ({
  name,
  documents: readPaths([path]),
}));
// A first run lets the engine compile, so that the timed ones show the steady speed.
measure(corpora[0].documents, model);
recordTableIf(process.argv.length === 2)(
  'parser',
  ['Corpus', ...Object.keys(MEASURES), 'Words a CPU second'],
  corpora.map(({ name, documents }) => [name, ...measure(documents, model)]),
);
