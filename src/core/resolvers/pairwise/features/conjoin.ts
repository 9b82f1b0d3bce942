import {
  dropEmptyColumns,
  IntList,
  rowCount,
  type BinaryRows,
  type Instances,
} from '../../../ml/sparse-rows.ts';

/** The first feature of every row. It is in no family. */
const BIAS = 0;

/** The sets of one family's features that occur, and which of them each row has. */
interface Bundles {
  readonly sets: readonly (readonly number[])[];
  readonly ofRow: Int32Array;
}

/**
 * The rows with each pair of their features, as `writeConjunctions` would write them, but in a
 * fraction of the space. Features fall into two or more families, and the conjunctions between
 * two families form one term, stored once for all the rows that have it. `original` gives each
 * column's `conjunctionColumn`.
 */
export function conjoin(
  instances: Instances,
  families: readonly (readonly number[])[],
): { rows: Instances; original: Int32Array } {
  const rows = rowCount(instances);
  const bundles = families.map((family) => bundlesOf(instances, new Set(family)));
  const termsInRow = conjunctionWidth(families.length - 1);
  const columns = new Int32Array(rows * termsInRow);
  const termOffsets = new IntList();
  const termColumns = new IntList();
  termOffsets.push(0);

  let place = 0;
  for (let second = 1; second < families.length; second++) {
    for (let first = 0; first < second; first++, place++) {
      const [left, right] = [bundles[first], bundles[second]];
      const termOfPair = new Map<number, number>();
      for (let row = 0; row < rows; row++) {
        const pair = left.ofRow[row] * right.sets.length + right.ofRow[row];
        let term = termOfPair.get(pair);
        if (term === undefined) {
          term = termOffsets.length - 1;
          termOfPair.set(pair, term);
          const [leftSet, rightSet] = [left.sets[left.ofRow[row]], right.sets[right.ofRow[row]]];
          pushBetween(leftSet, rightSet, termColumns);
          // Conjunctions within a family go into its term with the first family, so that they count
          // once.
          if (first === 0) pushWithin(rightSet, termColumns);
          if (place === 0) {
            pushWithin(leftSet, termColumns);
            termColumns.push(conjunctionColumn(BIAS, BIAS));
          }
          termOffsets.push(termColumns.length);
        }
        columns[row * termsInRow + place] = term;
      }
    }
  }

  const { rows: terms, original } = dropEmptyColumns({
    offsets: termOffsets.toArray(),
    columns: termColumns.toArray(),
    width: conjunctionWidth(instances.width),
  });
  const offsets = instances.offsets.map((_, row) => row * termsInRow);
  return { rows: { ...instances, offsets, columns, width: rowCount(terms), terms }, original };
}

function bundlesOf(rows: BinaryRows, family: ReadonlySet<number>): Bundles {
  const { offsets, columns, width } = rows;
  const isMember = Uint8Array.from({ length: width }, (_, column) => Number(family.has(column)));
  const sets: number[][] = [[]];
  const extended = new Map<number, number>();
  const ofRow = new Int32Array(rowCount(rows));
  for (let row = 0; row < ofRow.length; row++) {
    let set = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      if (!isMember[columns[at]]) continue;
      const key = set * width + columns[at];
      let larger = extended.get(key);
      if (larger === undefined) {
        larger = sets.push([...sets[set], columns[at]]) - 1;
        extended.set(key, larger);
      }
      set = larger;
    }
    ofRow[row] = set;
  }
  return { sets, ofRow };
}

function pushBetween(left: readonly number[], right: readonly number[], target: IntList): void {
  for (const a of left) for (const b of right) target.push(conjunctionColumn(a, b));
}

function pushWithin(features: readonly number[], target: IntList): void {
  features.forEach((feature, at) => pushBetween([feature], features.slice(0, at + 1), target));
}

/**
 * The column for two features together. A feature with itself stands for the feature alone, so
 * the columns of `width` features form a triangle.
 */
export function conjunctionColumn(a: number, b: number): number {
  return a > b ? ((a * (a + 1)) >> 1) + b : ((b * (b + 1)) >> 1) + a;
}

export function conjunctionWidth(width: number): number {
  return (width * (width + 1)) / 2;
}

export function conjunctsOf(column: number): [number, number] {
  const larger = Math.floor((Math.sqrt(8 * column + 1) - 1) / 2);
  return [column - conjunctionWidth(larger), larger];
}

/** Writes a row's features and each pair of them. The first, the bias, is paired with nothing. */
export function writeConjunctions(row: Int32Array, target: Int32Array, offset: number): number {
  let at = offset;
  for (let second = 0; second < row.length; second++) {
    for (let first = Math.min(1, second); first <= second; first++) {
      target[at++] = conjunctionColumn(row[first], row[second]);
    }
  }
  return at;
}

/** The sum of the weights of the columns that `writeConjunctions` would write. */
export function scoreConjunctions(row: Int32Array, count: number, weights: Float32Array): number {
  let score = weights[conjunctionColumn(row[0], row[0])];
  for (let second = 1; second < count; second++) {
    const feature = row[second];
    for (let first = 1; first <= second; first++) {
      score += weights[conjunctionColumn(row[first], feature)];
    }
  }
  return score;
}
