import type { Interval } from '../../core/experiment/result.ts';
import { percent } from './figures.ts';

/** In points, with a true minus sign, and none on what rounds to zero. */
export function difference(fraction: number): string {
  const size = percent(Math.abs(fraction));
  if (Number(size) === 0) return size;
  return `${fraction < 0 ? '−' : '+'}${size}`;
}

export function range({ low, high }: Interval): string {
  return `${percent(low)}–${percent(high)}`;
}

export function pValue(p: number): string {
  return p < 0.001 ? '<.001' : p.toFixed(3).replace(/^0/, '');
}
