// The shape of a network, whatever its size on the page. The same ties always give the same shape.
import { extent, forceLink, forceManyBody, forceSimulation, forceX, forceY, mean, sum } from 'd3';
import type { Network } from './graph.ts';

export interface Point {
  x: number;
  y: number;
}

/** Two members by their places, with the weight of their ties in both directions. */
export interface Pair {
  readonly source: number;
  readonly target: number;
  readonly weight: number;
}

const TICKS = 300;
/** Only so many of each character's ties attract, or a close-knit cast would collapse into a ball. */
const PULLING_TIES = 4;

/** Heaviest first. */
export function pairsOf({ members, ties }: Network): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const { from, to, weight } of ties) {
    const [source, target] = [members.indexOf(from), members.indexOf(to)].sort((a, b) => a - b);
    const known = pairs.get(`${source} ${target}`)?.weight ?? 0;
    pairs.set(`${source} ${target}`, { source, target, weight: known + weight });
  }
  return [...pairs.values()].sort((a, b) => b.weight - a.weight);
}

/** Runs the forces to rest. The points fill a square from −1 to 1. */
export function settle(network: Network): Point[] {
  const points = network.members.map(() => ({ x: NaN, y: NaN }));
  const pairs = pairsOf(network);
  const totals = points.map(() => 0);
  for (const { source, target, weight } of pairs) {
    totals[source] += weight;
    totals[target] += weight;
  }
  const counts = points.map(() => 0);
  const links = pairs
    .filter(({ source, target }) => Math.min(counts[source]++, counts[target]++) < PULLING_TIES)
    // A tie's strength is its share of all the ties of the less connected character.
    .map((pair) => ({
      ...pair,
      share: pair.weight / Math.min(totals[pair.source], totals[pair.target]),
    }));
  forceSimulation(points)
    .stop()
    .force(
      'ties',
      forceLink(links)
        .distance(60)
        .strength(({ share }) => share),
    )
    .force('apart', forceManyBody().strength(-260))
    .force('across', forceX().strength(0.05))
    .force('down', forceY().strength(0.05))
    .tick(TICKS);
  return evenedOut(points);
}

/** Rotates the points so that their long axis is horizontal, and spreads out the crowded middle. */
function evenedOut(points: readonly Point[]): Point[] {
  const centre = { x: mean(points, ({ x }) => x)!, y: mean(points, ({ y }) => y)! };
  const around = points.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
  const tilt =
    Math.atan2(
      2 * sum(around, ({ x, y }) => x * y),
      sum(around, ({ x, y }) => x * x - y * y),
    ) / 2;
  const distances = around.map(({ x, y }) => Math.hypot(x, y));
  const farthest = Math.max(...distances);
  const turned = around.map(({ x, y }, at) => {
    const nearer = distances.filter((distance) => distance < distances[at]).length;
    const distance = (distances[at] / farthest + Math.sqrt((nearer + 0.5) / points.length)) / 2;
    const angle = Math.atan2(y, x) - tilt;
    return { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
  });
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const [low, high] = extent(turned, (point) => point[axis]) as [number, number];
    // Points in a line stay in a line.
    return (value: number) => (2 * value - low - high) / Math.max(high - low, 0.5);
  });
  return turned.map(({ x, y }) => ({ x: across(x), y: down(y) }));
}
