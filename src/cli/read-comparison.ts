import { alignCorpus } from '../core/analysis/align/align-corpus.ts';
import { describeAlignmentProblem, summariseProblems } from '../core/analysis/align/problems.ts';
import { applyFilters } from '../core/analysis/comparison.ts';
import type { Comparison, ComparisonSettings } from '../core/analysis/comparison.ts';
import { keyLayer, responseLayer, type Document } from '../core/model/document.ts';
import { UserError } from '../core/model/input-error.ts';
import { warn } from './messages.ts';
import { readPaths } from './read-paths.ts';

/** Reads a key and a response as the app does, and warns of whatever could not be aligned. */
export function readComparison(
  keyPath: string,
  responsePath: string,
  settings: ComparisonSettings,
): Comparison {
  const keys = readPaths([keyPath]);
  if (keys.every(({ layers }) => layers.length === 0)) {
    throw new UserError(`${keyPath}: the key has no coreference annotation to compare with.`);
  }
  const { pairs, problems } = alignCorpus(keys, readPaths([responsePath]));
  const otherTexts = problems.filter(({ kind }) => kind === 'other-text');
  if (pairs.length === 0 && otherTexts.length > 0) {
    throw new UserError(otherTexts.map(describeAlignmentProblem).join('\n'));
  }
  problems.map(describeAlignmentProblem).forEach(warn);

  const responses = new Map(pairs.map(({ key, layer }) => [key, layer]));
  const layersOf = (document: Document): Comparison['documents'][number]['layers'] =>
    [keyLayer(document) ?? responseLayer(document), responses.get(document)].map(
      (layer) => layer && applyFilters(document, layer, settings),
    );
  return {
    title: keyPath,
    sides: [keyPath, responsePath],
    documents: keys.map((document) => ({ key: document.id, document, layers: layersOf(document) })),
    settings,
    notes: summariseProblems(problems),
  };
}
