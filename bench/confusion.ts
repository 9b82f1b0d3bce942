export interface Confusion {
  hits: number;
  falseAlarms: number;
  misses: number;
}

export function emptyConfusion(): Confusion {
  return { hits: 0, falseAlarms: 0, misses: 0 };
}

export function record(counts: Confusion, isPredicted: boolean, isTrue: boolean): void {
  if (isPredicted && isTrue) counts.hits++;
  else if (isPredicted) counts.falseAlarms++;
  else if (isTrue) counts.misses++;
}

export function f1Of({ hits, falseAlarms, misses }: Confusion): number {
  return hits === 0 ? 0 : (2 * hits) / (2 * hits + falseAlarms + misses);
}
