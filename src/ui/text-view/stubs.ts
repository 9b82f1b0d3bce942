import type { LinkDirection } from '../../core/doc/chain-link.ts';
import type { MentionId } from '../../core/doc/layer.ts';
import { isAnchor, type Arc, type ArcEnd, type Line } from './arc-geometry.ts';

export type Edge = 'before' | 'after';

/** The label of an arc that leaves the screen. */
export interface Stub {
  /** The mention that is out of sight. */
  readonly mention: MentionId;
  readonly direction: LinkDirection;
  readonly edge: Edge;
  /** Where its arc leaves, across the text. */
  readonly x: number;
}

const MENU_WIDTH = 48;

/** The arcs with an end between two heights, and a stub for each end that lies beyond them. */
export function arcsInView(
  arcs: readonly Arc[],
  lines: readonly Line[],
  top: number,
  bottom: number,
): { arcs: Arc[]; stubs: Stub[] } {
  const edgeOf = (end: ArcEnd): Edge | undefined => {
    if (!isAnchor(end)) return end;
    const middle = (lines[end.line].top + lines[end.line].bottom) / 2;
    if (middle < top) return 'before';
    return middle > bottom ? 'after' : undefined;
  };
  const visible = arcs.filter(({ from, to }) => !edgeOf(from) || !edgeOf(to));
  const stubs = new Map<MentionId, Stub>();
  for (const arc of visible) {
    for (const end of ['from', 'to'] as const) {
      const edge = edgeOf(arc[end]);
      if (!edge) continue;
      const mention = arc.link[end];
      const x = exitOf(arc, edge === 'before' ? top : bottom);
      stubs.set(mention, { mention, direction: arc.link.direction, edge, x });
    }
  }
  return { arcs: visible, stubs: [...stubs.values()].sort((a, b) => a.x - b.x) };
}

/** The x of the stretch that crosses a height, else of the point nearest to it. */
function exitOf({ points }: Arc, y: number): number {
  const crossing = points.find((point, at) => at > 0 && point.y < y !== points[at - 1].y < y);
  return (crossing ?? points.reduce((a, b) => (Math.abs(a.y - y) <= Math.abs(b.y - y) ? a : b))).x;
}

/**
 * Fits stubs into a rail: the most important get a label, in their order, and the rest go in a
 * menu.
 */
export function fitStubs(
  stubs: readonly Stub[],
  room: number,
  widthOf: (stub: Stub) => number,
  rankOf: (stub: Stub) => number,
): { shown: Stub[]; rest: Stub[] } {
  if (stubs.reduce((sum, stub) => sum + widthOf(stub), 0) <= room)
    return { shown: [...stubs], rest: [] };
  let left = room - MENU_WIDTH;
  const fitting = new Set(
    stubs.toSorted((a, b) => rankOf(b) - rankOf(a)).filter((stub) => (left -= widthOf(stub)) >= 0),
  );
  return {
    shown: stubs.filter((stub) => fitting.has(stub)),
    rest: stubs.filter((stub) => !fitting.has(stub)),
  };
}
