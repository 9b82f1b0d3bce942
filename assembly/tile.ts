// Products are computed in tiles of 4 rows by 8 columns, which fit the vector registers.
export const TILE_ROWS = 4;
export const TILE_COLUMNS = 8;
export const TILE_ROW_BYTES = 32;

/** Stands in for a tile that would cross the edge of the result. */
export const EDGE_TILE = memory.data(TILE_ROWS * TILE_ROW_BYTES, 16);

export function addTileRow(target: usize, left: v128, right: v128): void {
  v128.store(target, f32x4.add(v128.load(target), left));
  v128.store(target, f32x4.add(v128.load(target, 16), right), 16);
}

export function drainEdgeTile(c: usize, cStride: usize, height: i32, width: i32): void {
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
