import { highestLane } from './elements';

/**
 * The scores of Eisner's algorithm, as best-tree.ts describes them. Each table has `length` rows
 * and columns. `flipped` is `closed` transposed, so that every search runs along two rows.
 */
export function fillChart(
  closed: usize,
  open: usize,
  flipped: usize,
  scores: usize,
  length: i32,
): void {
  for (let width = 1; width < length; width++) {
    for (let left = 0, right = width; right < length; left++, right++) {
      const atLeft = (left * length + left) * 4;
      const rightward = (left * length + right) * 4;
      const leftward = (right * length + left) * 4;
      const halves = highestSum(closed + atLeft, closed + leftward + 4, width);
      store<f32>(open + rightward, halves + load<f32>(scores + leftward));
      store<f32>(open + leftward, halves + load<f32>(scores + rightward));

      const toRight = highestSum(open + atLeft + 4, flipped + leftward + 4, width);
      const toLeft = highestSum(open + leftward, flipped + atLeft, width);
      store<f32>(closed + rightward, toRight);
      store<f32>(flipped + leftward, toRight);
      store<f32>(closed + leftward, toLeft);
      store<f32>(flipped + rightward, toLeft);
    }
  }
}

/** The highest a[i] + b[i]. */
function highestSum(a: usize, b: usize, count: i32): f32 {
  const last = (count - 1) * 4;
  let best = f32x4.add(v128.load32_splat(a + last), v128.load32_splat(b + last));
  if (count < 4) {
    for (let at = 0; at < last; at += 4) {
      best = f32x4.pmax(best, f32x4.add(v128.load32_splat(a + at), v128.load32_splat(b + at)));
    }
    return f32x4.extract_lane(best, 0);
  }
  // The last vector overlaps the one before it, which cannot change a maximum.
  const tail = last - 12;
  for (let at = 0; at < tail; at += 16) {
    best = f32x4.pmax(best, f32x4.add(v128.load(a + at), v128.load(b + at)));
  }
  return highestLane(f32x4.pmax(best, f32x4.add(v128.load(a + tail), v128.load(b + tail))));
}
