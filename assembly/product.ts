import { addStrip, TILE_COLUMNS, TILE_ROW_BYTES } from './tile';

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
      const source = a + done * aDepthStride;
      const target = c + column * 4;
      addStrip<f32>(
        target,
        cStride,
        source,
        aRowStride,
        aDepthStride,
        0,
        STRIP,
        rows,
        width,
        steps,
      );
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
