// Sparse rows of binary features, and the training instances that are made of them.
import { mixBits } from './random.ts';

/**
 * Distinct feature rows, each with the number of times that it occurred as a positive and as a
 * negative example.
 */
export interface Instances extends BinaryRows {
  readonly positives: Float64Array;
  readonly negatives: Float64Array;
  /** Sets of features that many rows share. If given, a row lists these instead of its features. */
  readonly terms?: BinaryRows;
}

const HASH_FACTOR = 0x9e3779b1;

/** Collects instances and merges equal rows, which leaves the likelihood as it is. */
export class InstanceCollector {
  private readonly offsets = new IntList();
  private readonly columns = new IntList();
  private readonly positives: number[] = [];
  private readonly negatives: number[] = [];
  /** A hash table with open addressing. A slot is two numbers: a row plus one, and its hash. */
  private slots: Int32Array = new Int32Array(1024);

  constructor() {
    this.offsets.push(0);
  }

  add(features: ArrayLike<number>, count: number, isPositive: boolean): void {
    const row = this.rowFor(features, count);
    if (isPositive) this.positives[row]++;
    else this.negatives[row]++;
  }

  finish(width: number): Instances {
    return {
      offsets: this.offsets.toArray(),
      columns: this.columns.toArray(),
      width,
      positives: Float64Array.from(this.positives),
      negatives: Float64Array.from(this.negatives),
    };
  }

  private rowFor(features: ArrayLike<number>, count: number): number {
    let sum = count;
    for (let at = 0; at < count; at++) sum = (Math.imul(sum, HASH_FACTOR) + features[at]) | 0;
    const hash = mixBits(sum) | 0;
    const { slots } = this;
    let slot = (2 * hash) & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 2) & (slots.length - 1)) {
      const known = slots[slot] - 1;
      if (slots[slot + 1] === hash && this.rowEquals(known, features, count)) return known;
    }

    const row = this.positives.length;
    this.columns.append(features, count);
    this.offsets.push(this.columns.length);
    this.positives.push(0);
    this.negatives.push(0);
    slots[slot] = row + 1;
    slots[slot + 1] = hash;
    if (4 * row > slots.length) this.slots = enlarged(slots);
    return row;
  }

  private rowEquals(row: number, features: ArrayLike<number>, count: number): boolean {
    const start = this.offsets.at(row);
    if (this.offsets.at(row + 1) - start !== count) return false;
    for (let at = 0; at < count; at++)
      if (this.columns.at(start + at) !== features[at]) return false;
    return true;
  }
}

/** A matrix of zeros and ones: row `r` has ones in `columns[offsets[r]]` to before `offsets[r + 1]`. */
export interface BinaryRows {
  readonly offsets: Int32Array;
  readonly columns: Int32Array;
  readonly width: number;
}

/** A list of integers that grows without boxing them. */
export class IntList {
  private values = new Int32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) this.grow();
    this.values[this.length++] = value;
  }

  /** Pushes the first `count` of `source`. */
  append(source: ArrayLike<number>, count: number): void {
    while (this.length + count > this.values.length) this.grow();
    const { values, length } = this;
    for (let at = 0; at < count; at++) values[length + at] = source[at];
    this.length += count;
  }

  at(index: number): number {
    return this.values[index];
  }

  /** A view of the list, which is valid only until the next push. */
  view(): Int32Array {
    return this.values.subarray(0, this.length);
  }

  toArray(): Int32Array {
    return this.values.slice(0, this.length);
  }

  private grow(): void {
    const larger = new Int32Array(this.values.length * 2);
    larger.set(this.values);
    this.values = larger;
  }
}

export function rowCount(rows: BinaryRows): number {
  return rows.offsets.length - 1;
}

/** Sets `products[r]` to row `r` times `weights`. */
export function multiplyRows(
  rows: BinaryRows,
  weights: Float64Array,
  products: Float64Array,
): void {
  const { offsets, columns } = rows;
  for (let row = 0; row < products.length; row++) {
    const end = offsets[row + 1];
    // Two sums let the processor overlap the additions.
    let even = 0;
    let odd = 0;
    let at = offsets[row];
    for (; at + 1 < end; at += 2) {
      even += weights[columns[at]];
      odd += weights[columns[at + 1]];
    }
    products[row] = at < end ? even + odd + weights[columns[at]] : even + odd;
  }
}

/** Adds each row, times its factor, to `sums`. */
export function addScaledRows(rows: BinaryRows, factors: Float64Array, sums: Float64Array): void {
  const { offsets, columns } = rows;
  for (let row = 0; row < factors.length; row++) {
    const factor = factors[row];
    const end = offsets[row + 1];
    for (let at = offsets[row]; at < end; at++) sums[columns[at]] += factor;
  }
}

/** Renumbers the columns in place so that none is empty; `original` gives their old numbers. */
export function dropEmptyColumns<Rows extends BinaryRows>(
  rows: Rows,
): { rows: Rows; original: Int32Array } {
  const { columns } = rows;
  const renumbered = new Int32Array(rows.width).fill(-1);
  const original = new IntList();
  for (let at = 0; at < columns.length; at++) {
    if (renumbered[columns[at]] < 0) {
      renumbered[columns[at]] = original.length;
      original.push(columns[at]);
    }
    columns[at] = renumbered[columns[at]];
  }
  return { rows: { ...rows, width: original.length }, original: original.toArray() };
}

function enlarged(slots: Int32Array): Int32Array {
  const larger = new Int32Array(4 * slots.length);
  for (let old = 0; old < slots.length; old += 2) {
    if (slots[old] === 0) continue;
    let slot = (2 * slots[old + 1]) & (larger.length - 1);
    while (larger[slot] !== 0) slot = (slot + 2) & (larger.length - 1);
    larger[slot] = slots[old];
    larger[slot + 1] = slots[old + 1];
  }
  return larger;
}
