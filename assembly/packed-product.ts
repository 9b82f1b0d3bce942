// Products in 16-bit integers, of which one instruction multiplies eight instead of four.
import { addStrip, TILE_COLUMNS } from './tile';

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
    for (let at = 0; at < bytes; at += 16) {
      const rounded = f32x4.nearest(f32x4.mul(v128.load(from + at), factor));
      const whole = i32x4.trunc_sat_f32x4_s(rounded);
      v128.store64_lane(to + (at >> 1), i16x8.narrow_i32x4_s(whole, whole), 0);
    }
  }
}

function largestMagnitude(source: usize, bytes: i32): f32 {
  let lanes = f32x4.splat(0);
  let at = 0;
  for (; at + 16 <= bytes; at += 16) lanes = f32x4.pmax(lanes, f32x4.abs(v128.load(source + at)));
  for (; at < bytes; at += 4) lanes = f32x4.pmax(lanes, f32x4.abs(v128.load32_splat(source + at)));
  const low = max(f32x4.extract_lane(lanes, 0), f32x4.extract_lane(lanes, 1));
  const high = max(f32x4.extract_lane(lanes, 2), f32x4.extract_lane(lanes, 3));
  return max(low, high);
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
  for (let column = 0; column < columns; column += TILE_COLUMNS) {
    const width = min(TILE_COLUMNS, columns - column);
    const strip = b + column * pairs * 4;
    addStrip<i16>(c + column * 4, cStride, a, aStride, 4, scales, strip, rows, width, pairs);
  }
}
