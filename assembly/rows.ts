/** Adds row to row. A stride of 0 repeats the source row, or sums into one target row. */
export function addBlock(
  target: usize,
  targetStride: usize,
  source: usize,
  sourceStride: usize,
  rows: i32,
  columns: i32,
): void {
  for (let row = 0; row < rows; row++) {
    addScaled(target + row * targetStride, source + row * sourceStride, 1, columns);
  }
}

/** target[targetRows[i]] += weights[i] × source[sourceRows[i]]: both gather and scatter. */
export function addRows(
  target: usize,
  targetRows: usize,
  source: usize,
  sourceRows: usize,
  weights: usize,
  count: i32,
  columns: i32,
): void {
  const stride = columns * 4;
  for (let at = 0; at < count * 4; at += 4) {
    const to = load<i32>(targetRows + at);
    const from = load<i32>(sourceRows + at);
    if (to < 0 || from < 0) continue;
    const weight: f32 = weights ? load<f32>(weights + at) : 1;
    addScaled(target + to * stride, source + from * stride, weight, columns);
  }
}

function addScaled(target: usize, source: usize, weight: f32, count: i32): void {
  const factor = f32x4.splat(weight);
  const bytes = count * 4;
  let at = 0;
  for (; at + 16 <= bytes; at += 16) {
    const scaled = f32x4.mul(v128.load(source + at), factor);
    v128.store(target + at, f32x4.add(v128.load(target + at), scaled));
  }
  for (; at < bytes; at += 4) {
    store<f32>(target + at, load<f32>(target + at) + load<f32>(source + at) * weight);
  }
}
