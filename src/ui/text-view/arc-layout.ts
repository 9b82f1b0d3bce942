// Finds each arc a route between the lines and through the margins.
import { groupBy } from '../../core/util/lists.ts';
import {
  centreOf,
  isAnchor,
  type Anchor,
  type Arc,
  type ArcEnd,
  type ArcRequest,
  type Page,
  type Point,
} from './arc-geometry.ts';

interface Stretch {
  low: number;
  high: number;
  lane: number;
}

type Side = 'above' | 'below';

/**
 * A horizontal stretch of an arc, in the gutter between two lines. Gutter `n` lies above line `n`.
 */
interface Run extends Stretch {
  readonly gutter: number;
  readonly side: Side;
  y: number;
}

/** A vertical stretch of an arc, in a margin. */
interface Climb extends Stretch {
  readonly margin: 'left' | 'right';
  x: number;
}

/** Where an arc touches a word. */
interface Port {
  readonly anchor: Anchor;
  readonly side: Side;
  readonly run: Run;
  /** -1 if the run leads away to the left, else 1. */
  readonly heading: number;
  x: number;
}

interface Route {
  readonly request: ArcRequest;
  readonly from?: Port;
  readonly to?: Port;
  readonly climb?: Climb;
}

const WORD_CLEARANCE = 1.5;
/** The least and the preferred distance from a word to the nearest run that serves it. */
const LEAST_RISE = 7.5;
const BEST_RISE = 11;
const FAR_CLEARANCE = 3;
const GUTTER_LANE = 4;
const MARGIN_LANE = 6;
const MARGIN_INSET = 12;
const PORT_SPACING = 8;

/**
 * Routes links through the leading and the margins, so that none covers a word. An anaphoric link
 * runs above its words and a cataphoric link below; between neighbouring lines either goes straight.
 */
export function layOutArcs(page: Page, requests: readonly ArcRequest[]): Arc[] {
  const routes = requests
    .filter(({ from, to }) => isAnchor(from) || isAnchor(to))
    .map((request) => planRoute(page, request));

  const climbs = routes.flatMap(({ climb }) => climb ?? []);
  for (const group of groupBy(climbs, ({ margin }) => margin).values()) placeClimbs(page, group);
  routes.forEach(reachClimb);

  const ports = routes.flatMap(portsOf);
  for (const [gutter, group] of groupBy(ports, ({ run }) => run.gutter))
    placeRuns(page, gutter, group);
  for (const group of groupBy(ports, wordSideOf).values()) spreadPorts(group);
  return routes.map((route) => ({ ...route.request, points: pointsOf(page, route) }));
}

function planRoute(page: Page, request: ArcRequest): Route {
  const { from, to } = request;
  const side = request.link.direction === 'anaphoric' ? 'above' : 'below';
  if (isAnchor(from) && isAnchor(to)) {
    const facingLine = from.line + (side === 'above' ? -1 : 1);
    if (to.line === from.line || to.line === facingLine) {
      const start = portTowards(from, side, centreOf(to));
      const arrival = to.line === from.line ? side : opposite(side);
      const end = { anchor: to, side: arrival, run: start.run, heading: -start.heading, x: 0 };
      return { request, from: start, to: end };
    }
  }

  const centres = [from, to].filter(isAnchor).map(centreOf);
  const mean = (centres[0] + centres[centres.length - 1]) / 2;
  const margin = mean < page.width / 2 ? 'left' : 'right';
  const edge = margin === 'left' ? -1 : page.width + 1;
  const levels = [from, to].map((end) => levelOf(page, end, side));
  return {
    request,
    from: isAnchor(from) ? portTowards(from, side, edge) : undefined,
    to: isAnchor(to) ? portTowards(to, side, edge) : undefined,
    // The extra half keeps two climbs that end in one gutter from reading as a single line.
    climb: { margin, low: Math.min(...levels), high: Math.max(...levels) + 0.5, lane: 0, x: 0 },
  };
}

function portTowards(anchor: Anchor, side: Side, target: number): Port {
  const x = centreOf(anchor);
  const run = {
    gutter: gutterOf(anchor, side),
    side,
    low: Math.min(x, target),
    high: Math.max(x, target),
    lane: 0,
    y: 0,
  };
  return { anchor, side, run, heading: target < x ? -1 : 1, x };
}

function portsOf({ from, to }: Route): Port[] {
  return [from, to].filter((port) => port !== undefined);
}

/**
 * Extends a route's runs to its climb. The run to an outer climb becomes the longer, so it takes an
 * outer lane and the arcs nest.
 */
function reachClimb(route: Route): void {
  if (!route.climb) return;
  for (const { run } of portsOf(route)) {
    run.low = Math.min(run.low, route.climb.x);
    run.high = Math.max(run.high, route.climb.x);
  }
}

function opposite(side: Side): Side {
  return side === 'above' ? 'below' : 'above';
}

function gutterOf(anchor: Anchor, side: Side): number {
  return side === 'above' ? anchor.line : anchor.line + 1;
}

function levelOf(page: Page, end: ArcEnd, side: Side): number {
  if (isAnchor(end)) return gutterOf(end, side);
  return end === 'before' ? -1 : page.lines.length + 1;
}

function wordSideOf({ anchor, side }: Port): string {
  return `${anchor.line} ${Math.round(anchor.left)} ${side}`;
}

/**
 * Stacks the runs outwards from the line that they serve, closer together when the gutter is full.
 */
function placeRuns({ lines, leading }: Page, gutter: number, ports: readonly Port[]): void {
  const top = gutter > 0 ? lines[gutter - 1].bottom : lines[0].top - leading;
  const bottom = gutter < lines.length ? lines[gutter].top : top + leading;
  const runs = [...new Set(ports.map(({ run }) => run))];
  const lanes =
    assignLanes(runs.filter(({ side }) => side === 'above')) +
    assignLanes(runs.filter(({ side }) => side === 'below'));

  const height = bottom - top;
  const clearance = (side: Side): number =>
    Math.min(height * 0.4, ports.some((port) => port.side === side) ? LEAST_RISE : FAR_CLEARANCE);
  const room = height - clearance('above') - clearance('below');
  const step = Math.min(GUTTER_LANE, room / Math.max(1, lanes - 1));
  const lift = Math.min(BEST_RISE - LEAST_RISE, (room - step * (lanes - 1)) / 2);
  for (const run of runs) {
    const rise = clearance(run.side) + lift + run.lane * step;
    run.y = run.side === 'above' ? bottom - rise : top + rise;
  }
}

function placeClimbs({ width, margin }: Page, climbs: readonly Climb[]): void {
  const lanes = assignLanes(climbs);
  const inset = Math.min(MARGIN_INSET, margin / 2);
  const step = Math.min(MARGIN_LANE, (margin - inset) / lanes);
  for (const climb of climbs) {
    const distance = inset + climb.lane * step;
    climb.x = climb.margin === 'left' ? -distance : width + distance;
  }
}

/** Sets the arcs of one word side by side, in the order in which they need not cross. */
function spreadPorts(ports: readonly Port[]): void {
  const ordered = ports.toSorted(
    (a, b) => a.heading - b.heading || a.heading * (b.run.lane - a.run.lane),
  );
  const { anchor } = ports[0];
  const breadth = Math.max(anchor.right - anchor.left, PORT_SPACING);
  const spacing = Math.min(PORT_SPACING, breadth / Math.max(1, ports.length - 1));
  ordered.forEach((port, place) => {
    port.x = centreOf(anchor) + (place - (ports.length - 1) / 2) * spacing;
  });
}

function pointsOf(page: Page, { request, from, to, climb }: Route): Point[] {
  const outwards = (port: Port | undefined, end: ArcEnd): Point[] => {
    const marginX = climb?.x ?? 0;
    if (!port)
      return [{ x: marginX, y: end === 'before' ? -page.leading : page.height + page.leading }];
    const { top, bottom } = page.lines[port.anchor.line];
    const points = [
      { x: port.x, y: port.side === 'above' ? top - WORD_CLEARANCE : bottom + WORD_CLEARANCE },
      { x: port.x, y: port.run.y },
    ];
    return climb ? [...points, { x: marginX, y: port.run.y }] : points;
  };
  return [...outwards(from, request.from), ...outwards(to, request.to).reverse()];
}

/** Keeps overlapping stretches in different lanes, the shorter nearer. Returns the lanes used. */
function assignLanes(stretches: readonly Stretch[]): number {
  const lanes: Stretch[][] = [];
  for (const stretch of stretches.toSorted((a, b) => a.high - a.low - (b.high - b.low))) {
    const isFree = (lane: Stretch[]): boolean =>
      lane.every((other) => other.high <= stretch.low || stretch.high <= other.low);
    const free = lanes.findIndex(isFree);
    stretch.lane = free < 0 ? lanes.push([]) - 1 : free;
    lanes[stretch.lane].push(stretch);
  }
  return lanes.length;
}

export function scalePoints(points: readonly Point[], scale: number): Point[] {
  return points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
}

/** Arcs are routed for type of the usual size, so enlarged text is shrunk to that and back. */
export function layOutAtScale(page: Page, requests: readonly ArcRequest[], scale: number): Arc[] {
  const shrink = (end: ArcEnd): ArcEnd =>
    isAnchor(end) ? { ...end, left: end.left / scale, right: end.right / scale } : end;
  const small: Page = {
    lines: page.lines.map(({ top, bottom }) => ({ top: top / scale, bottom: bottom / scale })),
    width: page.width / scale,
    height: page.height / scale,
    margin: page.margin / scale,
    leading: page.leading / scale,
  };
  const shrunk = requests.map((each) => ({
    ...each,
    from: shrink(each.from),
    to: shrink(each.to),
  }));
  const originals = new Map(requests.map((request) => [request.link, request]));
  return layOutArcs(small, shrunk).map(({ link, points }) => ({
    ...originals.get(link)!,
    points: scalePoints(points, scale),
  }));
}
