// Matrix products, sums and copies in a workspace.
import { FLOAT_BYTES, type Matrix, type PackedCopy } from './workspace.ts';

// These sizes must match the tiles in assembly/tile.ts.
const TILE_ROWS = 4;
const TILE_COLUMNS = 8;
const LANES = 8;

const LARGEST_WEIGHT = 2047;
const LARGEST_INT16 = 2 ** 15 - 1;
const LARGEST_INT32 = 2 ** 31 - 1;

/** target += a × b, with `a` or `b` transposed first if `transpose` names it. */
export function addProduct(target: Matrix, a: Matrix, b: Matrix, transpose?: 'a' | 'b'): void {
  const left = oriented(a, transpose === 'a');
  const right = oriented(b, transpose === 'b');
  requireEqual(left.columns, right.rows, 'inner sizes of a product');
  requireEqual(target.rows, left.rows, 'rows of a product');
  requireEqual(target.columns, right.columns, 'columns of a product');
  if (b.packed && !transpose) return addPackedProduct(target, a, b.packed);
  // prettier-ignore
  target.workspace.kernels.multiplyAdd(
    target.address, target.stride,
    a.address, left.rowStride, left.columnStride,
    b.address, right.rowStride, right.columnStride,
    target.rows, target.columns, left.columns,
  );
}

/** target += source. A single source row is added to every row; a single target row takes the sum. */
export function addMatrix(target: Matrix, source: Matrix): void {
  const rows = target.rows === 1 ? source.rows : target.rows;
  if (source.rows !== 1) requireEqual(rows, source.rows, 'rows of a sum');
  requireEqual(target.columns, source.columns, 'columns of a sum');
  // prettier-ignore
  target.workspace.kernels.addBlock(
    target.address, target.rows === 1 ? 0 : target.stride,
    source.address, source.rows === 1 ? 0 : source.stride,
    rows, target.columns,
  );
}

/** target = source. A single source row is copied to every row. */
export function copyMatrix(target: Matrix, source: Matrix): void {
  // prettier-ignore
  target.workspace.kernels.copyBlock(
    target.address, target.stride,
    source.address, source.rows === 1 ? 0 : source.stride,
    target.rows, target.columns,
  );
}

/** A transposed copy: faster than `addProduct`'s transposing when it is used many times. */
export function transpose(source: Matrix): Matrix {
  const { rows, columns } = source;
  const target = source.workspace.matrix(columns, rows);
  const from = source.data;
  const to = target.data;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      to[column * rows + row] = from[row * columns + column];
    }
  }
  return target;
}

/** The kernels check nothing, so a wrong shape must be caught before they run. */
export function requireEqual(a: number, b: number, what: string): void {
  if (a !== b) throw new RangeError(`The ${what} differ: ${a} and ${b}`);
}

interface Orientation {
  readonly rows: number;
  readonly columns: number;
  readonly rowStride: number;
  readonly columnStride: number;
}

function oriented({ rows, columns, stride }: Matrix, transposed: boolean): Orientation {
  return transposed
    ? { rows: columns, columns: rows, rowStride: FLOAT_BYTES, columnStride: stride }
    : { rows, columns, rowStride: stride, columnStride: FLOAT_BYTES };
}

/**
 * Packs a matrix for the integer kernel: in strips of eight columns, with each value beside the one
 * below it.
 */
export function pack(matrix: Matrix): PackedCopy {
  const { workspace, rows, columns } = matrix;
  const pairs = Math.ceil(rows / 2);
  const room = workspace.matrix(pairs, roundedUp(columns, TILE_COLUMNS));
  const codes = new Int16Array(workspace.buffer, room.address, 2 * room.size);
  const values = matrix.data;
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const unit = largest / LARGEST_WEIGHT || 1;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const inStrip = column % TILE_COLUMNS;
      const slot = (column - inStrip) * pairs + (row >> 1) * TILE_COLUMNS + inStrip;
      codes[2 * slot + (row & 1)] = Math.round(values[row * columns + column] / unit);
    }
  }
  return { address: room.address, unit };
}

/** target += a × b, to about three digits. */
function addPackedProduct(target: Matrix, a: Matrix, b: PackedCopy): void {
  const { workspace, rows, columns: depth } = a;
  // No sum of `depth` products may overflow.
  const limit = Math.min(LARGEST_INT16, Math.floor(LARGEST_INT32 / LARGEST_WEIGHT / depth) - 1);
  workspace.scoped(() => {
    const codes = workspace.unfilledMatrix(rows, roundedUp(depth, LANES) / 2);
    const scales = workspace.matrix(roundedUp(rows, TILE_ROWS), 1);
    const { roundRows, multiplyAddPacked } = workspace.kernels;
    roundRows(codes.address, codes.stride, scales.address, a.address, rows, depth, limit, b.unit);
    // prettier-ignore
    multiplyAddPacked(
      target.address, target.stride, codes.address, codes.stride, scales.address, b.address,
      rows, target.columns, Math.ceil(depth / 2),
    );
  });
}

function roundedUp(count: number, step: number): number {
  return Math.ceil(count / step) * step;
}
