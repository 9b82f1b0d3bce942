import { mixBits } from './random.ts';
import { IntList, type BinaryRows } from './sparse-rows.ts';

/** Distinct feature rows, each with the number of times that it was a positive and a negative. */
export interface Instances extends BinaryRows {
  readonly positives: Float64Array;
  readonly negatives: Float64Array;
  /** Sets of features that many rows share. If given, a row lists these instead of its features. */
  readonly terms?: BinaryRows;
}

/** Collects instances and merges equal rows, which leaves the likelihood as it is. */
export class InstanceCollector {
  private readonly offsets = new IntList();
  private readonly columns = new IntList();
  private readonly positives: number[] = [];
  private readonly negatives: number[] = [];
  private readonly rowOfHash = new Map<number, number>();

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
    let hash = count;
    for (let at = 0; at < count; at++) hash = mixBits(hash + features[at]);
    // 30 bits stay a small integer in every engine. A collision only costs a missed merge.
    hash >>= 2;
    const known = this.rowOfHash.get(hash);
    if (known !== undefined && this.rowEquals(known, features, count)) return known;

    const row = this.positives.length;
    for (let at = 0; at < count; at++) this.columns.push(features[at]);
    this.offsets.push(this.columns.length);
    this.positives.push(0);
    this.negatives.push(0);
    this.rowOfHash.set(hash, row);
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
