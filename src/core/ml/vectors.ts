export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** `target += factor * source`. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * source[at];
}

/** The probability that some log odds stand for. */
export function sigmoid(score: number): number {
  return 1 / (1 + Math.exp(-score));
}
