import { formatValue, type Axis } from './axes.ts';

/** A value to be drawn as one mark. */
export interface Estimate {
  readonly value: number;
  readonly interval?: readonly [low: number, high: number];
  /** What choosing the mark opens. */
  readonly id?: string;
  /** Read out after the value. */
  readonly note?: string;
}

export function reachOf({ value, interval }: Estimate): number[] {
  return [value, ...(interval ?? [])];
}

export function describeEstimate({ value, interval, note }: Estimate, axis: Axis): string {
  const ends = interval?.map((end) => formatValue(axis, end)).join(' to ');
  return `${formatValue(axis, value)}${ends ? ` (${ends})` : ''}${note ? `, ${note}` : ''}`;
}
