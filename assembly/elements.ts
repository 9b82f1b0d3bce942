// Every matrix is padded to whole vectors, so a kernel over all of one may run past `count`.

export function relu(target: usize, source: usize, count: i32): void {
  for (let at = 0; at < count * 4; at += 16) {
    v128.store(target + at, f32x4.pmax(v128.load(source + at), f32x4.splat(0)));
  }
}

export function reluBackward(target: usize, gradient: usize, output: usize, count: i32): void {
  for (let at = 0; at < count * 4; at += 16) {
    const active = f32x4.gt(v128.load(output + at), f32x4.splat(0));
    const passed = v128.and(v128.load(gradient + at), active);
    v128.store(target + at, f32x4.add(v128.load(target + at), passed));
  }
}

/** target += a × b, element by element. */
export function addProducts(target: usize, a: usize, b: usize, count: i32): void {
  for (let at = 0; at < count * 4; at += 16) {
    const product = f32x4.mul(v128.load(a + at), v128.load(b + at));
    v128.store(target + at, f32x4.add(v128.load(target + at), product));
  }
}

/** -1 if none is higher. */
export function highestInteger(source: usize, count: i32): i32 {
  let lanes = i32x4.splat(-1);
  let at = 0;
  for (; at + 16 <= count * 4; at += 16) lanes = i32x4.max_s(lanes, v128.load(source + at));
  for (; at < count * 4; at += 4) lanes = i32x4.max_s(lanes, v128.load32_splat(source + at));
  const low = max(i32x4.extract_lane(lanes, 0), i32x4.extract_lane(lanes, 1));
  return max(low, max(i32x4.extract_lane(lanes, 2), i32x4.extract_lane(lanes, 3)));
}

/** Writes 0 with probability `rate`, and otherwise the factor that keeps the mean at 1. */
export function dropoutMask(target: usize, count: i32, rate: f32, seed: i32): void {
  const kept = f32x4.splat(1 / (1 - rate));
  const threshold = i32x4.splat(<i32>(rate * 0x1000000));
  let counter = i32x4.add(i32x4.splat(seed), i32x4(0, 1, 2, 3));
  for (let at = 0; at < count * 4; at += 16) {
    const draw = i32x4.shr_u(mixBits(counter), 8);
    v128.store(target + at, v128.and(kept, i32x4.ge_s(draw, threshold)));
    counter = i32x4.add(counter, i32x4.splat(4));
  }
}

function mixBits(value: v128): v128 {
  const once = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), i32x4.splat(0x21f0aaad));
  return i32x4.mul(v128.xor(once, i32x4.shr_u(once, 15)), i32x4.splat(0x735a2d97));
}

const EPSILON: f32 = 1e-8;
/** Added to each gradient, so that idle moments never decay into slow subnormal numbers. */
const FLOOR: f32 = 1e-16;

/** Updates exactly `count` values, which may be one row of a table, and zeroes their gradients. */
export function adamStep(
  values: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  count: i32,
  rate: f32,
  meanDecay: f32,
  squareDecay: f32,
  shrink: f32,
): void {
  const bytes = count * 4;
  let at = 0;
  while (at < bytes) {
    const whole = at + 16 <= bytes;
    const gradient = f32x4.add(v128.load(gradients + at), f32x4.splat(FLOOR));
    const mean = blend(v128.load(means + at), gradient, meanDecay);
    const square = blend(v128.load(squares + at), f32x4.mul(gradient, gradient), squareDecay);
    const spread = f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON));
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), spread);
    const shrunk = f32x4.mul(v128.load(values + at), f32x4.splat(shrink));
    storeLanes(values + at, f32x4.sub(shrunk, step), whole);
    storeLanes(means + at, mean, whole);
    storeLanes(squares + at, square, whole);
    storeLanes(gradients + at, f32x4.splat(0), whole);
    at += whole ? 16 : 4;
  }
}

function blend(old: v128, fresh: v128, decay: f32): v128 {
  return f32x4.add(f32x4.mul(old, f32x4.splat(decay)), f32x4.mul(fresh, f32x4.splat(1 - decay)));
}

export function storeLanes(target: usize, value: v128, all: bool): void {
  if (all) v128.store(target, value);
  else store<f32>(target, f32x4.extract_lane(value, 0));
}

export function highestLane(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(halves, f32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}
