import { storeLanes } from './elements';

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

/** Copies row to row. A source stride of 0 repeats one row. */
export function copyBlock(
  target: usize,
  targetStride: usize,
  source: usize,
  sourceStride: usize,
  rows: i32,
  columns: i32,
): void {
  for (let row = 0; row < rows; row++) {
    copyValues(target + row * targetStride, source + row * sourceStride, columns);
  }
}

/** target[i] = source[sourceRows[i]]. A negative row stands for zeros. */
export function copyRows(
  target: usize,
  source: usize,
  sourceRows: usize,
  count: i32,
  columns: i32,
): void {
  const stride = columns * 4;
  for (let row = 0; row < count; row++) {
    const from = load<i32>(sourceRows + row * 4);
    if (from < 0) memory.fill(target + row * stride, 0, stride);
    else copyValues(target + row * stride, source + from * stride, columns);
  }
}

function copyValues(target: usize, source: usize, count: i32): void {
  const bytes = count * 4;
  let at = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(target + at, v128.load(source + at));
  for (; at < bytes; at += 4) store<f32>(target + at, load<f32>(source + at));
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

/** How many bytes of a row `sumBags` keeps in registers. */
const BAND = 64;

/**
 * Adds to row `b` of `target` the rows of `source` that `sourceRows` names from `offsets[b]` to
 * `offsets[b + 1]`. It sums in the same order as `addRows`, but writes each result only once.
 */
export function sumBags(
  target: usize,
  offsets: usize,
  source: usize,
  sourceRows: usize,
  count: i32,
  columns: i32,
): void {
  const stride = columns * 4;
  const banded = stride - (stride % BAND);
  for (let bag = 0; bag < count; bag++) {
    const first = sourceRows + load<i32>(offsets + bag * 4) * 4;
    const end = sourceRows + load<i32>(offsets + bag * 4, 4) * 4;
    const sum = target + bag * stride;
    for (let at = 0; at < banded; at += BAND) sumBand(sum + at, source + at, stride, first, end);
    if (banded === stride) continue;
    for (let entry = first; entry < end; entry += 4) {
      const row = load<i32>(entry);
      if (row >= 0)
        addScaled(sum + banded, source + row * stride + banded, 1, columns - banded / 4);
    }
  }
}

function sumBand(target: usize, source: usize, stride: i32, first: usize, end: usize): void {
  let sum0 = v128.load(target);
  let sum1 = v128.load(target, 16);
  let sum2 = v128.load(target, 32);
  let sum3 = v128.load(target, 48);
  for (let entry = first; entry < end; entry += 4) {
    const row = load<i32>(entry);
    if (row < 0) continue;
    const from = source + row * stride;
    sum0 = f32x4.add(sum0, v128.load(from));
    sum1 = f32x4.add(sum1, v128.load(from, 16));
    sum2 = f32x4.add(sum2, v128.load(from, 32));
    sum3 = f32x4.add(sum3, v128.load(from, 48));
  }
  v128.store(target, sum0);
  v128.store(target, sum1, 16);
  v128.store(target, sum2, 32);
  v128.store(target, sum3, 48);
}

/**
 * target[i] = relu(target[i] + own + others[rows[i]] + ownFactor × otherFactors[rows[i]]).
 * A negative row stands for zeros.
 */
export function activatePairs(
  target: usize,
  own: usize,
  ownFactor: usize,
  others: usize,
  otherFactors: usize,
  rows: usize,
  count: i32,
  columns: i32,
): void {
  const stride = columns * 4;
  for (let pair = 0; pair < count; pair++) {
    const row = load<i32>(rows + pair * 4);
    const sums = target + pair * stride;
    let at = 0;
    while (at < stride) {
      let sum = f32x4.add(v128.load(sums + at), v128.load(own + at));
      if (row >= 0) {
        const from = row * stride + at;
        const product = f32x4.mul(v128.load(ownFactor + at), v128.load(otherFactors + from));
        sum = f32x4.add(f32x4.add(sum, v128.load(others + from)), product);
      }
      const whole = at + 16 <= stride;
      storeLanes(sums + at, f32x4.pmax(sum, f32x4.splat(0)), whole);
      at += whole ? 16 : 4;
    }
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
