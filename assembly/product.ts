import {
  addTileRow,
  drainEdgeTile,
  EDGE_TILE,
  TILE_COLUMNS,
  TILE_ROW_BYTES,
  TILE_ROWS,
} from './tile';

const MAX_DEPTH = 256;

/** Eight columns of B, copied together so that they stay in the fastest cache. */
const STRIP = memory.data(MAX_DEPTH * TILE_ROW_BYTES, 16);

/** C += A × B. To transpose A or B, swap its two strides. */
export function multiplyAdd(
  c: usize,
  cStride: usize,
  a: usize,
  aRowStride: usize,
  aDepthStride: usize,
  b: usize,
  bDepthStride: usize,
  bColumnStride: usize,
  rows: i32,
  columns: i32,
  depth: i32,
): void {
  for (let done = 0; done < depth; done += MAX_DEPTH) {
    const steps = min(MAX_DEPTH, depth - done);
    for (let column = 0; column < columns; column += TILE_COLUMNS) {
      const width = min(TILE_COLUMNS, columns - column);
      const corner = b + done * bDepthStride + column * bColumnStride;
      fillStrip(corner, bDepthStride, bColumnStride, steps, width);
      for (let row = 0; row < rows; row += TILE_ROWS) {
        const height = min(TILE_ROWS, rows - row);
        const source = a + row * aRowStride + done * aDepthStride;
        const target = c + row * cStride + column * 4;
        if (height === TILE_ROWS && width === TILE_COLUMNS) {
          addTile(target, cStride, source, aRowStride, aDepthStride, height, steps);
        } else {
          addTile(EDGE_TILE, TILE_ROW_BYTES, source, aRowStride, aDepthStride, height, steps);
          drainEdgeTile(target, cStride, height, width);
        }
      }
    }
  }
}

function fillStrip(
  b: usize,
  depthStride: usize,
  columnStride: usize,
  steps: i32,
  width: i32,
): void {
  const contiguous = width === TILE_COLUMNS && columnStride === 4;
  for (let step = 0; step < steps; step++) {
    const source = b + step * depthStride;
    const target = STRIP + step * TILE_ROW_BYTES;
    if (contiguous) {
      v128.store(target, v128.load(source));
      v128.store(target, v128.load(source, 16), 16);
    } else {
      for (let column = 0; column < width; column++) {
        store<f32>(target + column * 4, load<f32>(source + column * columnStride));
      }
    }
  }
}

function addTile(
  c: usize,
  cStride: usize,
  a: usize,
  rowStride: usize,
  depthStride: usize,
  height: i32,
  steps: i32,
): void {
  // Rows past the edge repeat the last real one, and their results are dropped.
  const row1 = min(1, height - 1) * rowStride;
  const row2 = min(2, height - 1) * rowStride;
  const row3 = min(3, height - 1) * rowStride;
  let left0 = f32x4.splat(0),
    left1 = left0,
    left2 = left0,
    left3 = left0;
  let right0 = left0,
    right1 = left0,
    right2 = left0,
    right3 = left0;
  const end = STRIP + steps * TILE_ROW_BYTES;
  let strip = STRIP;
  do {
    const left = v128.load(strip);
    const right = v128.load(strip, 16);
    const factor0 = v128.load32_splat(a);
    left0 = f32x4.add(left0, f32x4.mul(factor0, left));
    right0 = f32x4.add(right0, f32x4.mul(factor0, right));
    const factor1 = v128.load32_splat(a + row1);
    left1 = f32x4.add(left1, f32x4.mul(factor1, left));
    right1 = f32x4.add(right1, f32x4.mul(factor1, right));
    const factor2 = v128.load32_splat(a + row2);
    left2 = f32x4.add(left2, f32x4.mul(factor2, left));
    right2 = f32x4.add(right2, f32x4.mul(factor2, right));
    const factor3 = v128.load32_splat(a + row3);
    left3 = f32x4.add(left3, f32x4.mul(factor3, left));
    right3 = f32x4.add(right3, f32x4.mul(factor3, right));
    a += depthStride;
    strip += TILE_ROW_BYTES;
  } while (strip < end);
  addTileRow(c, left0, right0);
  addTileRow(c + cStride, left1, right1);
  addTileRow(c + 2 * cStride, left2, right2);
  addTileRow(c + 3 * cStride, left3, right3);
}
