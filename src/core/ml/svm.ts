import { seededRandom, shuffle } from './random.ts';
import { dot } from './vectors.ts';

/** A sparse matrix: row `r` is the entries from `offsets[r]` to before `offsets[r + 1]`. */
export interface ValuedRows {
  readonly offsets: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
  readonly width: number;
}

/** Row `better[p]` should score at least 1 more than row `worse[p]`. */
export interface Preferences {
  readonly better: Int32Array;
  readonly worse: Int32Array;
}

export interface SvmOptions {
  /** C: what a unit of hinge loss costs against half the squared weights. */
  readonly cost: number;
  readonly seed: number;
  /** Training ends once the dual's projected gradients lie within a band this wide. */
  readonly tolerance?: number;
  readonly maxIterations?: number;
  /** After each pass. The loss takes each margin as it stood when last visited. */
  readonly onIteration?: (iteration: number, loss: number) => void;
}

export const SVM_ITERATIONS = 200;
const TOLERANCE = 0.1;
/** Stands for a row of zeros. */
const NO_ROW = -1;

/**
 * A linear SVM with hinge loss. A label above zero is positive. There is no intercept: give the
 * rows a constant column for one.
 */
export function trainSvm(rows: ValuedRows, labels: Int8Array, options: SvmOptions): Float64Array {
  // A positive row should beat a row of zeros, and a negative one lose to it.
  const better = Int32Array.from(labels, (label, row) => (label > 0 ? row : NO_ROW));
  const worse = Int32Array.from(labels, (label, row) => (label > 0 ? NO_ROW : row));
  return trainRankingSvm(rows, { better, worse }, options);
}

/**
 * The SVM over the differences of preferred rows (Joachims 2002), which are never stored. Solved
 * by dual coordinate descent with shrinking (Hsieh et al. 2008).
 */
export function trainRankingSvm(
  rows: ValuedRows,
  preferences: Preferences,
  { cost, seed, tolerance = TOLERANCE, maxIterations = SVM_ITERATIONS, onIteration }: SvmOptions,
): Float64Array {
  const descent = new DualDescent(rows, preferences, cost);
  const random = seededRandom(seed);
  for (let iteration = 0; iteration < maxIterations && descent.active.length > 0; iteration++) {
    shuffle(descent.active, random);
    const sawAll = descent.active.length === preferences.better.length;
    const band = descent.pass();
    onIteration?.(iteration, descent.loss());
    if (band > tolerance) continue;
    if (sawAll) break;
    descent.restoreAll();
  }
  return descent.weights;
}

class DualDescent {
  readonly weights: Float64Array;
  /** The preferences that shrinking has not yet set aside. */
  active: Int32Array;
  private readonly rows: ValuedRows;
  private readonly preferences: Preferences;
  private readonly cost: number;
  private readonly multipliers: Float64Array;
  private readonly squaredLengths: Float64Array;
  private readonly slacks: Float32Array;
  /** The last pass's extreme gradients: a multiplier at a bound and beyond them is set aside. */
  private ceiling = Infinity;
  private floor = -Infinity;

  constructor(rows: ValuedRows, preferences: Preferences, cost: number) {
    this.rows = rows;
    this.preferences = preferences;
    this.cost = cost;
    this.weights = new Float64Array(rows.width);
    this.multipliers = new Float64Array(preferences.better.length);
    this.slacks = new Float32Array(preferences.better.length);
    this.squaredLengths = squaredDifferences(rows, preferences);
    this.active = preferences.better.map((_, index) => index);
  }

  restoreAll(): void {
    this.active = this.preferences.better.map((_, index) => index);
    this.ceiling = Infinity;
    this.floor = -Infinity;
  }

  /** Optimises each active multiplier in turn. Gives the band of their projected gradients. */
  pass(): number {
    const { rows, weights, multipliers, active, cost } = this;
    const { better, worse } = this.preferences;
    let highest = 0;
    let lowest = 0;
    let kept = 0;
    for (let at = 0; at < active.length; at++) {
      const index = active[at];
      const margin = rowTimes(rows, better[index], weights) - rowTimes(rows, worse[index], weights);
      const gradient = margin - 1;
      const old = multipliers[index];
      this.slacks[index] = Math.max(0, -gradient);
      if (old === 0 ? gradient > this.ceiling : old === cost && gradient < this.floor) continue;
      active[kept++] = index;
      if (old === 0 ? gradient >= 0 : old === cost && gradient <= 0) continue;

      highest = Math.max(highest, gradient);
      lowest = Math.min(lowest, gradient);
      // Between equal rows the step is infinite, and stops at the bound.
      const next = Math.min(cost, Math.max(0, old - gradient / this.squaredLengths[index]));
      multipliers[index] = next;
      addRow(rows, better[index], next - old, weights);
      addRow(rows, worse[index], old - next, weights);
    }
    this.active = active.subarray(0, kept);
    this.ceiling = highest > 0 ? highest : Infinity;
    this.floor = lowest < 0 ? lowest : -Infinity;
    return highest - lowest;
  }

  loss(): number {
    let slack = 0;
    for (let at = 0; at < this.slacks.length; at++) slack += this.slacks[at];
    return dot(this.weights, this.weights) / 2 + this.cost * slack;
  }
}

function squaredDifferences(rows: ValuedRows, { better, worse }: Preferences): Float64Array {
  const difference = new Float64Array(rows.width);
  const takeSquares = (row: number): number => {
    if (row === NO_ROW) return 0;
    let sum = 0;
    for (let at = rows.offsets[row]; at < rows.offsets[row + 1]; at++) {
      const value = difference[rows.columns[at]];
      sum += value * value;
      difference[rows.columns[at]] = 0;
    }
    return sum;
  };
  const squares = new Float64Array(better.length);
  for (let index = 0; index < better.length; index++) {
    addRow(rows, better[index], 1, difference);
    addRow(rows, worse[index], -1, difference);
    squares[index] = takeSquares(better[index]) + takeSquares(worse[index]);
  }
  return squares;
}

function rowTimes(rows: ValuedRows, row: number, weights: Float64Array): number {
  if (row === NO_ROW) return 0;
  const { offsets, columns, values } = rows;
  const end = offsets[row + 1];
  let sum = 0;
  for (let at = offsets[row]; at < end; at++) sum += values[at] * weights[columns[at]];
  return sum;
}

function addRow(rows: ValuedRows, row: number, factor: number, target: Float64Array): void {
  if (row === NO_ROW) return;
  const { offsets, columns, values } = rows;
  const end = offsets[row + 1];
  for (let at = offsets[row]; at < end; at++) target[columns[at]] += factor * values[at];
}
