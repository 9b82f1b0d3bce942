// Products are computed in tiles of 4 rows by 8 columns, which fit the vector registers.
const TILE_ROWS = 4;
export const TILE_COLUMNS = 8;
export const TILE_ROW_BYTES = 32;

/** Stands in for a tile that would cross the edge of the result. */
const EDGE_TILE = memory.data(TILE_ROWS * TILE_ROW_BYTES, 16);

/**
 * C += A × a strip of B that is `width` columns wide, and has `steps` rows of 32 bytes.
 * `Value` is f32 or i16. With i16, a step covers two values, and `scales` has a factor for each
 * row of A, padded to whole tiles.
 */
export function addStrip<Value>(
  c: usize,
  cStride: usize,
  a: usize,
  rowStride: usize,
  depthStride: usize,
  scales: usize,
  strip: usize,
  rows: i32,
  width: i32,
  steps: i32,
): void {
  for (let row = 0; row < rows; row += TILE_ROWS) {
    const height = min(TILE_ROWS, rows - row);
    const target = c + row * cStride;
    const isWhole = height === TILE_ROWS && width === TILE_COLUMNS;
    addTile<Value>(
      isWhole ? target : EDGE_TILE,
      isWhole ? cStride : TILE_ROW_BYTES,
      a + row * rowStride,
      rowStride,
      depthStride,
      scales + row * 4,
      strip,
      height,
      steps,
    );
    if (!isWhole) drainEdgeTile(target, cStride, height, width);
  }
}

function addTile<Value>(
  c: usize,
  cStride: usize,
  a: usize,
  rowStride: usize,
  depthStride: usize,
  scales: usize,
  strip: usize,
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
  const end = strip + steps * TILE_ROW_BYTES;
  do {
    const left = v128.load(strip);
    const right = v128.load(strip, 16);
    const factor0 = v128.load32_splat(a);
    left0 = multiplyInto<Value>(left0, factor0, left);
    right0 = multiplyInto<Value>(right0, factor0, right);
    const factor1 = v128.load32_splat(a + row1);
    left1 = multiplyInto<Value>(left1, factor1, left);
    right1 = multiplyInto<Value>(right1, factor1, right);
    const factor2 = v128.load32_splat(a + row2);
    left2 = multiplyInto<Value>(left2, factor2, left);
    right2 = multiplyInto<Value>(right2, factor2, right);
    const factor3 = v128.load32_splat(a + row3);
    left3 = multiplyInto<Value>(left3, factor3, left);
    right3 = multiplyInto<Value>(right3, factor3, right);
    a += depthStride;
    strip += TILE_ROW_BYTES;
  } while (strip < end);
  addTileRow<Value>(c, left0, right0, scales);
  addTileRow<Value>(c + cStride, left1, right1, scales + 4);
  addTileRow<Value>(c + 2 * cStride, left2, right2, scales + 8);
  addTileRow<Value>(c + 3 * cStride, left3, right3, scales + 12);
}

/** The compiler settles `isFloat`, so neither kind of product pays for the other. */
function multiplyInto<Value>(sum: v128, a: v128, b: v128): v128 {
  if (isFloat<Value>()) return f32x4.add(sum, f32x4.mul(a, b));
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

function addTileRow<Value>(target: usize, left: v128, right: v128, scale: usize): void {
  v128.store(target, f32x4.add(v128.load(target), asFloats<Value>(left, scale)));
  v128.store(target, f32x4.add(v128.load(target, 16), asFloats<Value>(right, scale)), 16);
}

function asFloats<Value>(sums: v128, scale: usize): v128 {
  if (isFloat<Value>()) return sums;
  return f32x4.mul(f32x4.convert_i32x4_s(sums), v128.load32_splat(scale));
}

function drainEdgeTile(c: usize, cStride: usize, height: i32, width: i32): void {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const target = c + row * cStride + column * 4;
      const value = load<f32>(EDGE_TILE + row * TILE_ROW_BYTES + column * 4);
      store<f32>(target, load<f32>(target) + value);
    }
  }
  for (let at = 0; at < TILE_ROWS * TILE_ROW_BYTES; at += 16) {
    v128.store(EDGE_TILE + at, f32x4.splat(0));
  }
}
