import type { Embedding } from './network.ts';
import type { Pass, Tensor } from './pass.ts';

/** In place of a row number, stands for a row of zeros. */
export const NO_ROW = -1;

/** Compressed sparse rows: bag `b` holds the entries from `offsets[b]` to `offsets[b + 1]`. */
export interface Bags {
  readonly offsets: ArrayLike<number>;
  readonly rows: ArrayLike<number>;
  /** One for each entry; all 1 if absent. */
  readonly weights?: ArrayLike<number>;
}

/** Picks rows of an embedding or of any tensor, in any order and any number of times. */
export function gather(pass: Pass, source: Tensor | Embedding, rows: ArrayLike<number>): Tensor {
  const targets = new Int32Array(rows.length);
  for (let at = 0; at < targets.length; at++) targets[at] = at;
  return sumRows(pass, source, rows.length, { targets, rows });
}

/** One row for each bag: the weighted sum of the rows of `source` that it names. */
export function sumBags(pass: Pass, source: Tensor | Embedding, bags: Bags): Tensor {
  const count = bags.offsets.length - 1;
  if (!pass.random && !bags.weights) return sumWithoutGradient(pass, source, count, bags);
  const targets = new Int32Array(bags.rows.length).fill(NO_ROW);
  for (let bag = 0; bag < count; bag++) targets.fill(bag, bags.offsets[bag], bags.offsets[bag + 1]);
  return sumRows(pass, source, count, { targets, rows: bags.rows, weights: bags.weights });
}

function sumWithoutGradient(
  { workspace }: Pass,
  { value: table }: Tensor,
  count: number,
  { offsets, rows }: Bags,
): Tensor {
  requireRows(rows, table.rows);
  requireRows(offsets, rows.length + 1);
  const starts = workspace.integers(offsets);
  const from = workspace.integers(rows);
  const value = workspace.matrix(count, table.columns);
  workspace.kernels.sumBags(value.address, starts, table.address, from, count, table.columns);
  return { value };
}

function sumRows(
  pass: Pass,
  source: Tensor | Embedding,
  count: number,
  { targets, rows, weights }: Omit<Bags, 'offsets'> & { readonly targets: Int32Array },
): Tensor {
  requireRows(rows, source.value.rows);
  const { workspace } = pass;
  const { addRows } = workspace.kernels;
  const { columns } = source.value;
  const to = workspace.integers(targets);
  const from = workspace.integers(rows);
  const factors = weights ? pass.input(1, rows.length, weights).value.address : 0;
  const value = workspace.matrix(count, columns);
  addRows(value.address, to, source.value.address, from, factors, targets.length, columns);
  if (pass.random && 'touchedRows' in source) {
    for (let at = 0; at < rows.length; at++) if (rows[at] >= 0) source.touchedRows.add(rows[at]);
  }
  return pass.output(value, (gradient) => {
    if (!source.gradient) return;
    addRows(source.gradient.address, from, gradient.address, to, factors, targets.length, columns);
  });
}

export function requireRows(rows: ArrayLike<number>, available: number): void {
  for (let at = 0; at < rows.length; at++) {
    if (!(rows[at] < available)) throw new RangeError(`No row ${rows[at]} among ${available}`);
  }
}
