// A row of `gates` is four blocks of `size` values: input, forget, output and candidate.
// `size` is a multiple of 4.

/** One time step for `rows` sequences. The gates' sums are replaced by their activations. */
export function lstmForward(
  gates: usize,
  previousCells: usize,
  cells: usize,
  outputs: usize,
  rows: i32,
  size: i32,
): void {
  const block = size * 4;
  for (let row = 0; row < rows; row++) {
    const first = gates + row * 4 * block;
    for (let at = 0; at < 3 * block; at += 16) {
      v128.store(first + at, sigmoid(v128.load(first + at)));
    }
    for (let at = 3 * block; at < 4 * block; at += 16) {
      v128.store(first + at, tanh(v128.load(first + at)));
    }
    for (let at = 0; at < block; at += 16) {
      const gate = first + at;
      const unit = row * block + at;
      const written = f32x4.mul(v128.load(gate), v128.load(gate + 3 * block));
      const kept = f32x4.mul(v128.load(gate + block), v128.load(previousCells + unit));
      const cell = f32x4.add(written, kept);
      v128.store(cells + unit, cell);
      v128.store(outputs + unit, f32x4.mul(v128.load(gate + 2 * block), tanh(cell)));
    }
  }
}

/** `cellGradients` comes in from the next step, and is left as the previous step needs it. */
export function lstmBackward(
  gateGradients: usize,
  cellGradients: usize,
  outputGradients: usize,
  gates: usize,
  previousCells: usize,
  cells: usize,
  rows: i32,
  size: i32,
): void {
  const block = size * 4;
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < block; at += 16) {
      const gate = gates + row * 4 * block + at;
      const target = gateGradients + row * 4 * block + at;
      const unit = row * block + at;
      const input = v128.load(gate);
      const forget = v128.load(gate + block);
      const output = v128.load(gate + 2 * block);
      const candidate = v128.load(gate + 3 * block);
      const squashed = tanh(v128.load(cells + unit));
      const byOutput = v128.load(outputGradients + unit);
      const byCell = f32x4.add(
        v128.load(cellGradients + unit),
        product(byOutput, output, tanhSlope(squashed)),
      );
      const previous = v128.load(previousCells + unit);
      v128.store(target, product(byCell, candidate, sigmoidSlope(input)));
      v128.store(target + block, product(byCell, previous, sigmoidSlope(forget)));
      v128.store(target + 2 * block, product(byOutput, squashed, sigmoidSlope(output)));
      v128.store(target + 3 * block, product(byCell, input, tanhSlope(candidate)));
      v128.store(cellGradients + unit, f32x4.mul(byCell, forget));
    }
  }
}

/** The [5/4] Padé approximant, cut off just before it reaches 1. It is within 0.002 of tanh. */
function tanh(value: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(value, f32x4.splat(-3.6)), f32x4.splat(3.6));
  const square = f32x4.mul(x, x);
  const above = f32x4.mul(x, quadratic(square, 1, 105, 945));
  return f32x4.div(above, quadratic(square, 15, 420, 945));
}

function quadratic(x: v128, a: f32, b: f32, c: f32): v128 {
  const linear = f32x4.add(f32x4.mul(x, f32x4.splat(a)), f32x4.splat(b));
  return f32x4.add(f32x4.mul(x, linear), f32x4.splat(c));
}

function sigmoid(value: v128): v128 {
  const half = f32x4.splat(0.5);
  return f32x4.add(f32x4.mul(tanh(f32x4.mul(value, half)), half), half);
}

function sigmoidSlope(activation: v128): v128 {
  return f32x4.mul(activation, f32x4.sub(f32x4.splat(1), activation));
}

function tanhSlope(activation: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(activation, activation));
}

function product(a: v128, b: v128, c: v128): v128 {
  return f32x4.mul(f32x4.mul(a, b), c);
}
