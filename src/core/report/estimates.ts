/** How differences, intervals and p-values are printed. */
import { percent } from '../util/words.ts';

/** Formats a difference with a true minus sign, and with no sign if it rounds to zero. */
export function signedPoints(points: number): string {
  const size = Math.abs(points).toFixed(1);
  if (Number(size) === 0) return size;
  return `${points < 0 ? '−' : '+'}${size}`;
}

export function difference(fraction: number): string {
  return signedPoints(100 * fraction);
}

export function range({ low, high }: { low: number; high: number }): string {
  return `${percent(low)}–${percent(high)}`;
}

export function pValue(p: number): string {
  return p < 0.001 ? '<.001' : p.toFixed(3).replace(/^0/, '');
}
