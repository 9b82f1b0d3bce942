// Tokenizer and sentence splitter against the treebanks: npm run bench:segmenting
import { readFileSync } from 'node:fs';
import { readPaths } from '../src/cli/read-paths.ts';
import type { Document } from '../src/core/doc/document.ts';
import type { Span } from '../src/core/doc/span.ts';
import { segment } from '../src/core/lang/en/segment.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { recordTable } from './results.ts';

type Segmentation = Pick<Document, 'tokens' | 'sentences'>;
type Unit = (segmentation: Segmentation) => readonly Span[];

const TREEBANKS = {
  'GUM dev': 'gum/dev/conllu',
  'EWT dev': 'ewt/en_ewt-ud-dev.conllu',
};
const TIMED_RUNS = 5;

const tokenRanges: Unit = ({ tokens }) => tokens.filter((token) => !token.empty);

const sentenceRanges: Unit = ({ tokens, sentences }) =>
  sentences.map(({ start, end }) => ({ start: tokens[start].start, end: tokens[end - 1].end }));

/** As in the CoNLL 2018 shared task, a unit is right when both of its ends are. */
function f1(documents: readonly Document[], unitsOf: Unit): string {
  let matched = 0;
  let total = 0;
  for (const document of documents) {
    const gold = new Map(unitsOf(document).map(({ start, end }) => [start, end]));
    const predicted = unitsOf(segment(document.text));
    matched += predicted.filter(({ start, end }) => gold.get(start) === end).length;
    total += gold.size + predicted.length;
  }
  return ((200 * matched) / total).toFixed(2);
}

function medianWordsPerSecond(text: string): number {
  const words = text.trim().split(/\s+/).length;
  const milliseconds = Array.from({ length: TIMED_RUNS }, () => {
    const started = performance.now();
    segment(text);
    return performance.now() - started;
  });
  return (1000 * words) / milliseconds.sort((a, b) => a - b)[Math.floor(TIMED_RUNS / 2)];
}

recordTable(
  'segmenting',
  ['Raw text', 'Token F1', 'Sentence F1'],
  Object.entries(TREEBANKS).map(([name, path]) => {
    const documents = readPaths([sharedPath('corpora', path)]);
    return [name, f1(documents, tokenRanges), f1(documents, sentenceRanges)];
  }),
);

const novel = readFileSync(sharedPath('corpora', 'books', '145_middlemarch.txt'), 'utf8');
const speed = Math.round(medianWordsPerSecond(novel) / 1000) * 1000;
console.log(`\nMiddlemarch: ${speed.toLocaleString('en')} words a second`);
