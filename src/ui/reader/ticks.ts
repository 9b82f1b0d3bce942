/** Which of some equal stretches of a text hold a position, so that a chart's size is bounded. */
export function occupiedBins(positions: readonly number[], length: number, bins: number): number[] {
  return [...new Set(positions.map((position) => Math.floor((position / length) * bins)))];
}
