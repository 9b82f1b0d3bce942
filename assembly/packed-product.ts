// Products in 16-bit integers, of which one instruction multiplies eight instead of four.
import {
  addTileRow,
  drainEdgeTile,
  EDGE_TILE,
  TILE_COLUMNS,
  TILE_ROW_BYTES,
  TILE_ROWS,
} from './tile';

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
    for (let row = 0; row < rows; row += TILE_ROWS) {
      const height = min(TILE_ROWS, rows - row);
      const source = a + row * aStride;
      const target = c + row * cStride + column * 4;
      if (height === TILE_ROWS && width === TILE_COLUMNS) {
        addTile(target, cStride, source, aStride, scales + row * 4, strip, pairs);
      } else {
        addTile(EDGE_TILE, TILE_ROW_BYTES, source, aStride, scales + row * 4, strip, pairs);
        drainEdgeTile(target, cStride, height, width);
      }
    }
  }
}

/** A and its scales are padded to whole tiles. */
function addTile(
  c: usize,
  cStride: usize,
  a: usize,
  aStride: usize,
  scales: usize,
  strip: usize,
  pairs: i32,
): void {
  const row2 = 2 * aStride;
  const row3 = 3 * aStride;
  let left0 = i32x4.splat(0),
    left1 = left0,
    left2 = left0,
    left3 = left0;
  let right0 = left0,
    right1 = left0,
    right2 = left0,
    right3 = left0;
  const end = strip + pairs * TILE_ROW_BYTES;
  do {
    const left = v128.load(strip);
    const right = v128.load(strip, 16);
    const pair0 = v128.load32_splat(a);
    left0 = i32x4.add(left0, i32x4.dot_i16x8_s(pair0, left));
    right0 = i32x4.add(right0, i32x4.dot_i16x8_s(pair0, right));
    const pair1 = v128.load32_splat(a + aStride);
    left1 = i32x4.add(left1, i32x4.dot_i16x8_s(pair1, left));
    right1 = i32x4.add(right1, i32x4.dot_i16x8_s(pair1, right));
    const pair2 = v128.load32_splat(a + row2);
    left2 = i32x4.add(left2, i32x4.dot_i16x8_s(pair2, left));
    right2 = i32x4.add(right2, i32x4.dot_i16x8_s(pair2, right));
    const pair3 = v128.load32_splat(a + row3);
    left3 = i32x4.add(left3, i32x4.dot_i16x8_s(pair3, left));
    right3 = i32x4.add(right3, i32x4.dot_i16x8_s(pair3, right));
    a += 4;
    strip += TILE_ROW_BYTES;
  } while (strip < end);
  addScaledRow(c, left0, right0, scales);
  addScaledRow(c + cStride, left1, right1, scales + 4);
  addScaledRow(c + 2 * cStride, left2, right2, scales + 8);
  addScaledRow(c + 3 * cStride, left3, right3, scales + 12);
}

function addScaledRow(target: usize, left: v128, right: v128, scale: usize): void {
  const factor = v128.load32_splat(scale);
  addTileRow(
    target,
    f32x4.mul(f32x4.convert_i32x4_s(left), factor),
    f32x4.mul(f32x4.convert_i32x4_s(right), factor),
  );
}
