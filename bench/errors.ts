// The error analysis of OntoGUM against the whole of GUM, and its filters: npm run bench:errors
import { readGum, readOntoGum, type Split } from '../scripts/training/corpora.ts';
import type { Document } from '../src/core/doc/document.ts';
import { alignCorpus } from '../src/core/eval/align/align-corpus.ts';
import { joinParts } from '../src/core/eval/align/parts.ts';
import { DEFAULT_COMPARISON_SETTINGS, type ComparedDocument } from '../src/core/eval/comparison.ts';
import { analyseErrors } from '../src/core/eval/errors/analyse.ts';
import { crossFilter } from '../src/core/eval/errors/facets.ts';
import { FACET_NAMES, type ErrorAnalysis } from '../src/core/eval/errors/types.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { recordTable } from './results.ts';
import { timed } from './table.ts';

const SPLITS: readonly Split[] = ['train', 'dev'];
const corpora = sharedPath('corpora');

const { pairs } = alignCorpus(
  SPLITS.flatMap((split) => readGum(corpora, split)),
  SPLITS.flatMap((split) => readOntoGum(corpora, split)),
);
const documents = pairs.map(({ key, layer }) => ({
  key: key.id,
  document: key,
  layers: [key.layers[0], layer],
}));

/** The first documents as one long text, to show how the time grows with length. */
function joined(count: number): ComparedDocument[] {
  const some = documents.slice(0, count);
  const side = (index: number): Document => {
    const layers = new Map(some.map((one) => [one.document, one.layers[index]]));
    return joinParts([...layers.keys()], (part) => layers.get(part)!);
  };
  const document = side(0);
  return [{ key: 'joined', document, layers: [document.layers[0], side(1).layers[0]] }];
}

function analyse(compared: readonly ComparedDocument[]): ErrorAnalysis {
  return analyseErrors({ documents: compared, settings: DEFAULT_COMPARISON_SETTINGS }, 1);
}

const inputs = {
  [`${documents.length} documents`]: documents,
  'A quarter of them, as one text': joined(documents.length / 4),
  'All of them, as one text': joined(documents.length),
};
recordTable(
  'error analysis',
  ['Input', 'Tokens', 'Errors and links', 'Seconds'],
  Object.entries(inputs).map(([name, compared]) => {
    const { result, seconds } = timed(() => analyse(compared));
    const tokens = compared.reduce((sum, { document }) => sum + document.tokens.length, 0);
    const counts = [tokens, result.rows.length].map((count) => count.toLocaleString('en'));
    return [name, ...counts, seconds.toFixed(1)];
  }),
);

const { rows } = analyse(documents);
const first = timed(() => crossFilter(rows, {}));
const eachBar = FACET_NAMES.flatMap((facet) =>
  first.result.bars[facet].map(
    ({ value }) => timed(() => crossFilter(rows, { type: ['recall'], [facet]: [value] })).seconds,
  ),
).sort((a, b) => a - b);
const filterTimes = {
  'The first, which builds the index': first.seconds,
  [`Median of ${eachBar.length} selections`]: eachBar[Math.floor(eachBar.length / 2)],
  'The slowest of them': eachBar[eachBar.length - 1],
};
recordTable(
  'error filters',
  ['Filter', 'Milliseconds'],
  Object.entries(filterTimes).map(([name, seconds]) => [name, (1000 * seconds).toFixed(1)]),
);
