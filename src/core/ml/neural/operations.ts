// The operations of a pass, each with its gradient.
import { addMatrix, addProduct, copyMatrix, requireEqual } from './algebra.ts';
import type { DenseLayer, Embedding, Pass, Tensor } from './network.ts';
import { FLOAT_BYTES, type Matrix, type Workspace } from './workspace.ts';

/** In place of a row number, stands for a row of zeros. */
export const NO_ROW = -1;

/** Compressed sparse rows: bag `b` holds the entries from `offsets[b]` to `offsets[b + 1]`. */
export interface Bags {
  readonly offsets: ArrayLike<number>;
  readonly rows: ArrayLike<number>;
  /** One for each entry; all 1 if absent. */
  readonly weights?: ArrayLike<number>;
}

/** input × weights + bias. */
export function dense(pass: Pass, input: Tensor, { weights, bias }: DenseLayer): Tensor {
  const value = pass.workspace.unfilledMatrix(input.value.rows, bias.value.columns);
  copyMatrix(value, bias.value);
  addProduct(value, input.value, weights.value);
  return pass.output(value, (gradient) => {
    addMatrix(bias.gradient, gradient);
    addProduct(weights.gradient, input.value, gradient, 'a');
    if (input.gradient) addProduct(input.gradient, gradient, weights.value, 'b');
  });
}

export function relu(pass: Pass, input: Tensor): Tensor {
  const { kernels } = pass.workspace;
  const value = pass.workspace.unfilledMatrix(input.value.rows, input.value.columns);
  kernels.relu(value.address, input.value.address, value.size);
  return pass.output(value, (gradient) => {
    if (!input.gradient) return;
    kernels.reluBackward(input.gradient.address, gradient.address, value.address, value.size);
  });
}

/** Zeroes a share of the values while learning, and does nothing while predicting. */
export function dropout(pass: Pass, input: Tensor, rate: number): Tensor {
  if (!pass.random || rate === 0) return input;
  const mask = zerosLike(input);
  pass.workspace.kernels.dropoutMask(mask.address, mask.size, rate, pass.random() * 2 ** 32);
  return multiply(pass, input, { value: mask });
}

/** The sum of tensors of one shape. */
export function add(pass: Pass, ...terms: readonly Tensor[]): Tensor {
  const value = pass.workspace.unfilledMatrix(terms[0].value.rows, terms[0].value.columns);
  copyMatrix(value, terms[0].value);
  for (const term of terms.slice(1)) addMatrix(value, term.value);
  return pass.output(value, (gradient) => {
    for (const term of terms) if (term.gradient) addMatrix(term.gradient, gradient);
  });
}

/** The product of two tensors of one shape, element by element. */
export function multiply(pass: Pass, a: Tensor, b: Tensor): Tensor {
  requireEqual(a.value.rows, b.value.rows, 'rows of two factors');
  requireEqual(a.value.columns, b.value.columns, 'columns of two factors');
  const { addProducts } = pass.workspace.kernels;
  const value = zerosLike(a);
  addProducts(value.address, a.value.address, b.value.address, value.size);
  return pass.output(value, (gradient) => {
    if (a.gradient) addProducts(a.gradient.address, gradient.address, b.value.address, value.size);
    if (b.gradient) addProducts(b.gradient.address, gradient.address, a.value.address, value.size);
  });
}

/** Sets tensors side by side. */
export function concatenate(pass: Pass, ...parts: readonly Tensor[]): Tensor {
  const { addBlock, copyBlock } = pass.workspace.kernels;
  const { rows } = parts[0].value;
  const width = parts.reduce((sum, part) => sum + part.value.columns, 0);
  const joined = pass.workspace.unfilledMatrix(rows, width);
  let column = 0;
  const offsets = parts.map(({ value }) => {
    requireEqual(rows, value.rows, 'rows of joined tensors');
    const offset = column * FLOAT_BYTES;
    copyBlock(
      joined.address + offset,
      joined.stride,
      value.address,
      value.stride,
      rows,
      value.columns,
    );
    column += value.columns;
    return offset;
  });
  return pass.output(joined, (whole) => {
    parts.forEach(({ gradient }, index) => {
      if (!gradient) return;
      const source = whole.address + offsets[index];
      addBlock(gradient.address, gradient.stride, source, whole.stride, rows, gradient.columns);
    });
  });
}

function zerosLike({ value }: Tensor): Matrix {
  return value.workspace.matrix(value.rows, value.columns);
}

/** Picks rows of an embedding or of any tensor, in any order and any number of times. */
export function gather(pass: Pass, source: Tensor | Embedding, rows: ArrayLike<number>): Tensor {
  if (!pass.random) return gatherWithoutGradient(pass, source, rows);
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

function gatherWithoutGradient(
  { workspace }: Pass,
  { value: table }: Tensor,
  rows: ArrayLike<number>,
): Tensor {
  const from = rowNumbers(workspace, rows, table.rows);
  const value = workspace.unfilledMatrix(rows.length, table.columns);
  workspace.kernels.copyRows(value.address, table.address, from, rows.length, table.columns);
  return { value };
}

function sumWithoutGradient(
  { workspace }: Pass,
  { value: table }: Tensor,
  count: number,
  { offsets, rows }: Bags,
): Tensor {
  const from = rowNumbers(workspace, rows, table.rows);
  const starts = rowNumbers(workspace, offsets, rows.length + 1);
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
  const { workspace } = pass;
  const { addRows } = workspace.kernels;
  const { columns } = source.value;
  const to = workspace.integers(targets);
  const from = rowNumbers(workspace, rows, source.value.rows);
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

/**
 * Checks row numbers and copies them into the workspace. A kernel would read past the table if one
 * were too high.
 */
export function rowNumbers(
  workspace: Workspace,
  rows: ArrayLike<number>,
  available: number,
): number {
  const address = workspace.integers(rows);
  const highest = workspace.kernels.highestInteger(address, rows.length);
  if (highest >= available) throw new RangeError(`No row ${highest} among ${available}`);
  return address;
}
