import { summariseProblems } from '../core/analysis/align/problems.ts';
import { applyFilters } from '../core/analysis/comparison.ts';
import type { Comparison, ComparisonSettings } from '../core/analysis/comparison.ts';
import { NO_MENTIONS } from '../core/analysis/errors/pairing.ts';
import { keyLayer, responseLayer, type Document } from '../core/model/document.ts';
import { readAligned, warnOfProblems } from './read-aligned.ts';

/** Reads a key and a response as the app does, and warns of whatever could not be aligned. */
export function readComparison(
  keyPath: string,
  responsePath: string,
  settings: ComparisonSettings,
): Comparison {
  const { keys, pairs, problems } = readAligned(keyPath, responsePath);
  warnOfProblems(problems);

  const responses = new Map(pairs.map(({ key, layer }) => [key, layer]));
  const layersOf = (document: Document): Comparison['documents'][number]['layers'] =>
    [keyLayer(document) ?? responseLayer(document), responses.get(document) ?? NO_MENTIONS].map(
      (layer) => layer && applyFilters(document, layer, settings),
    );
  return {
    title: keyPath,
    sides: [keyPath, responsePath],
    documents: keys.map((document) => ({ key: document.id, document, layers: layersOf(document) })),
    settings,
    notes: summariseProblems(problems, pairs),
  };
}
