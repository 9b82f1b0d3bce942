// Products in 16-bit integers, of which one instruction multiplies eight instead of four.
import { highestLane } from './elements';
import { addStrip, TILE_COLUMNS } from './tile';

/** So few rows of A and C stay in the fastest cache while all of B goes by. */
const ROWS_AT_ONCE = 16;

/**
 * Rounds each row, times a factor of its own, to integers no larger than `limit`. Writes what
 * undoes that factor, times `unit`, to `scales`. Rows of `target` are padded to whole vectors.
 */
export function roundRows(
  target: usize,
  targetStride: usize,
  scales: usize,
  source: usize,
  rows: i32,
  columns: i32,
  limit: f32,
  unit: f32,
): void {
  const bytes = columns * 4;
  for (let row = 0; row < rows; row++) {
    const from = source + row * bytes;
    const to = target + row * targetStride;
    const largest = max<f32>(largestMagnitude(from, bytes), 1e-20);
    const factor = f32x4.splat(limit / largest);
    store<f32>(scales + row * 4, (unit * largest) / limit);
    // What this reads past the row's end meets only zeros in the other matrix.
    for (let at = 0; at < bytes; at += 32) {
      const low = nearestIntegers(f32x4.mul(v128.load(from + at), factor));
      const high = nearestIntegers(f32x4.mul(v128.load(from + at, 16), factor));
      v128.store(to + (at >> 1), i16x8.narrow_i32x4_s(low, high));
    }
  }
}

/** Near 1.5 × 2²³ floats are one apart, so the sum rounds, and its low bits are the integer. */
function nearestIntegers(values: v128): v128 {
  const shift = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(values, shift), shift);
}

function largestMagnitude(source: usize, bytes: i32): f32 {
  let lanes = f32x4.splat(0);
  let at = 0;
  for (; at + 16 <= bytes; at += 16) lanes = f32x4.pmax(lanes, f32x4.abs(v128.load(source + at)));
  for (; at < bytes; at += 4) lanes = f32x4.pmax(lanes, f32x4.abs(v128.load32_splat(source + at)));
  return highestLane(lanes);
}

/** C += A × B, with A from `roundRows` and B laid out by `pack` in packed.ts. */
export function multiplyAddPacked(
  c: usize,
  cStride: usize,
  a: usize,
  aStride: usize,
  scales: usize,
  b: usize,
  rows: i32,
  columns: i32,
  pairs: i32,
): void {
  for (let row = 0; row < rows; row += ROWS_AT_ONCE) {
    const height = min(ROWS_AT_ONCE, rows - row);
    const source = a + row * aStride;
    const factors = scales + row * 4;
    for (let column = 0; column < columns; column += TILE_COLUMNS) {
      const width = min(TILE_COLUMNS, columns - column);
      const target = c + row * cStride + column * 4;
      const strip = b + column * pairs * 4;
      addStrip<i16>(target, cStride, source, aStride, 4, factors, strip, height, width, pairs);
    }
  }
}
