// Cataphor detection as users meet it: the cataphors that a run from bare tokens draws.
import { givenDependencies, type Document } from '../src/core/doc/document.ts';
import { highestToken } from '../src/core/doc/heads.ts';
import { CATAPHOR_KINDS, type Layer } from '../src/core/doc/layer.ts';
import type { Run } from '../src/core/doc/run.ts';
import type { Syntax } from '../src/core/doc/syntax.ts';
import { findCataphors } from '../src/core/lang/generic/cataphors.ts';
import { requireKey } from '../src/core/resolve/example.ts';
import { emptyConfusion, f1Of, record, type Confusion } from './confusion.ts';
import { recordTable } from './results.ts';
import { percent } from './table.ts';

/** The key's trees give both sides their heads, by which they are matched, and nothing else. */
function cataphorsByHead(
  document: Document,
  layer: Layer,
  syntax: Syntax | undefined,
): Map<number | undefined, { kind: string; postcedent?: number }> {
  const spansOf = new Map(layer.mentions.map(({ id, spans }) => [id, spans]));
  const headOf = (id?: number): number | undefined =>
    id === undefined ? id : highestToken(spansOf.get(id)!, givenDependencies(document)!);
  return new Map(
    findCataphors(layer, syntax).map(({ mention, kind, postcedent }) => [
      headOf(mention),
      { kind, postcedent: headOf(postcedent) },
    ]),
  );
}

/** A true cataphor counts under its own kind, and a false alarm under the kind predicted. */
function cataphorRows(documents: readonly Document[], runs: readonly Run[]): string[][] {
  const rows = new Map<string, Confusion>(
    [...CATAPHOR_KINDS, 'all'].map((kind) => [kind, emptyConfusion()]),
  );
  const rightPostcedents: string[] = [];
  documents.forEach((document, index) => {
    const key = cataphorsByHead(document, requireKey(document), givenDependencies(document));
    const found = cataphorsByHead(document, runs[index].layer, runs[index].predictedSyntax);
    for (const [head, { kind, postcedent }] of new Map([...found, ...key])) {
      for (const row of [kind, 'all']) record(rows.get(row)!, found.has(head), key.has(head));
      if (key.has(head) && found.has(head) && found.get(head)!.postcedent === postcedent) {
        rightPostcedents.push(kind, 'all');
      }
    }
  });
  return [...rows].map(([kind, counts]) => {
    const { hits, misses, falseAlarms } = counts;
    const right = rightPostcedents.filter((one) => one === kind).length;
    const figures = [hits + misses, hits, right, falseAlarms].map(String);
    return [runs[0].model, kind, ...figures, hits + misses > 0 ? percent(f1Of(counts)) : '–'];
  });
}

export function printCataphors(documents: readonly Document[], byModel: readonly Run[][]): void {
  recordTable(
    'cataphors',
    ['Model', 'Kind', 'In the key', 'Found', 'With its postcedent', 'False alarms', 'F1'],
    byModel.flatMap((runs) => cataphorRows(documents, runs)),
  );
}
