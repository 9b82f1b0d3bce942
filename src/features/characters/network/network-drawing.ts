// The picture of a network: circles, their labels, and a curved band for each tie.
import { create, range } from 'd3';
import { counted } from '../../../core/util/words.ts';
import { INK, RULE, type Drawing, type Target } from '../../../ui/kit/chart/drawing.ts';
import type { Point } from './forces.ts';
import type { Placed, Placement } from './graph-layout.ts';
import { tieAmount, tieName, type Network, type Tie } from './graph.ts';

interface Band {
  readonly tie: Tie;
  readonly outline: string;
  readonly middle: Point;
  /** Its weight beside the heaviest's, from 0 to 1. */
  readonly strength: number;
}

const PAPER = 'var(--paper)';
const THINNEST = 0.9;
const STEPS = 14;
const FADED = 0.12;

/** `chosen` is the key of a character or a tie, beside which all that it does not touch fades. */
export function drawNetwork(network: Network, placement: Placement, chosen?: string): Drawing {
  const { nodes, width, height } = placement;
  const isDirected = network.relation === 'speaks_to';
  const nodeOf = new Map(nodes.map((node) => [node.member, node]));
  // If even the heaviest tie has only a few turns, it is drawn thin.
  const widest = Math.min(9, width / 60, 2 + network.ties[0].weight / 2);
  // The heaviest are drawn last, and so are the ones that a tap finds.
  const bands = network.ties.toReversed().map((tie): Band => {
    const strength = tie.weight / network.ties[0].weight;
    const thickness = THINNEST + (widest - THINNEST) * strength ** 0.7;
    const ends = [nodeOf.get(tie.from)!, nodeOf.get(tie.to)!] as const;
    return { tie, strength, ...bandBetween(...ends, thickness, isDirected) };
  });
  const lit = network.ties.filter(({ key, from, to }) => [key, from.key, to.key].includes(chosen!));
  const litMembers = new Set(lit.flatMap(({ from, to }) => [from, to]));
  const opacityOf = ({ member }: Placed): number =>
    lit.length === 0 || litMembers.has(member) ? 1 : 0.4;

  const draw = (): SVGElement => {
    const picture = create<SVGGElement>('svg:g');
    const each = <Item>(tag: string, items: readonly Item[]) =>
      picture.append('g').selectAll(tag).data(items).join(tag);
    each('path', bands)
      .attr('d', ({ outline }) => outline)
      .attr('fill', ({ tie }) => (isDirected ? tie.from.colour : RULE))
      .attr('fill-opacity', ({ tie, strength }) => {
        const usual = 0.25 + 0.55 * Math.sqrt(strength);
        return (lit.length === 0 ? usual : lit.includes(tie) ? 0.8 : FADED * usual).toFixed(2);
      });
    const circles = (rim: number) =>
      each('circle', nodes)
        .attr('cx', ({ x }) => x.toFixed(1))
        .attr('cy', ({ y }) => y.toFixed(1))
        .attr('r', ({ radius }) => (radius + rim).toFixed(1));
    const labels = () =>
      each('text', nodes)
        .attr('x', ({ x }) => x.toFixed(1))
        .attr('y', (node) => (labelTop(node) + node.fontSize).toFixed(1))
        .attr('font-size', ({ fontSize }) => fontSize)
        .attr('font-weight', 500)
        .text(({ member }) => member.label);
    // A halo is a copy under the label, since word processors ignore `paint-order`.
    labels()
      .attr('fill', PAPER)
      .attr('stroke', PAPER)
      .attr('stroke-width', 4)
      .attr('stroke-linejoin', 'round');
    circles(1.5).attr('fill', PAPER);
    circles(0)
      .attr('fill', ({ member }) => member.colour)
      .attr('fill-opacity', opacityOf);
    labels().attr('fill', INK).attr('fill-opacity', opacityOf);
    return picture.node()!;
  };
  return {
    plot: { width, height, margin: 0, marks: [draw] },
    targets: [...bands.map((band) => tieTarget(band, network)), ...nodes.map(nodeTarget)],
    firstTarget: bands.length,
  };
}

function tieTarget({ tie, outline, middle }: Band, network: Network): Target {
  return {
    id: tie.key,
    label: `${tieName(tie, network.relation)}: ${tieAmount(tie, network)}`,
    box: { x: middle.x, y: middle.y - 6, width: 0, height: 0 },
    path: outline,
    row: 0,
  };
}

function labelTop({ y, radius, above }: Placed): number {
  return above > radius ? y - above - 1 : y + radius + 1;
}

function nodeTarget({ member, x, y, halfWidth, above, below }: Placed): Target {
  const side = halfWidth + 3;
  return {
    id: member.key,
    label: `${member.label}: ${counted(member.mentions.length, 'mention')}`,
    box: { x: x - side, y: y - above - 3, width: 2 * side, height: above + below + 6 },
    row: 1,
  };
}

/** A closed outline from rim to rim. An arrow bends to its left, so that an answer runs beside it. */
function bandBetween(
  from: Placed,
  to: Placed,
  thickness: number,
  hasArrow: boolean,
): Pick<Band, 'outline' | 'middle'> {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const bend = hasArrow ? Math.min(18, 8 + 0.035 * length) : 0;
  const pointAt = (distance: number, aside = 0): Point => {
    const share = distance / length;
    const slope = (4 * bend * (1 - 2 * share)) / length;
    const step = aside / Math.hypot(1, slope);
    const [forward, left] = [distance - slope * step, 4 * bend * share * (1 - share) + step];
    return {
      x: from.x + along.x * forward + along.y * left,
      y: from.y + along.y * forward - along.x * left,
    };
  };
  const isOutside = (distance: number, node: Placed, gap: number): boolean => {
    const { x, y } = pointAt(distance);
    const under = y - labelTop(node);
    // An arrow stops short of a label, which would hide its head.
    const isOnLabel =
      gap > 0 &&
      Math.abs(x - node.x) < node.halfWidth &&
      under > -gap &&
      under < node.fontSize + 4 + gap;
    return !isOnLabel && Math.hypot(x - node.x, y - node.y) >= node.radius + gap;
  };
  const start = range(0, length).find((distance) => isOutside(distance, from, 0)) ?? 0;
  const end =
    range(length, start, -1).find((distance) => isOutside(distance, to, hasArrow ? 3 : 0)) ??
    length;
  const neck = hasArrow ? Math.max(start, end - 6 - 1.1 * thickness) : end;
  const side = (aside: number): Point[] =>
    range(STEPS + 1).map((step) => pointAt(start + ((neck - start) * step) / STEPS, aside));
  const barb = 2.2 + 0.8 * thickness;
  const head = hasArrow ? [pointAt(neck, barb), pointAt(end), pointAt(neck, -barb)] : [];
  const corners = [...side(thickness / 2), ...head, ...side(-thickness / 2).reverse()];
  return {
    outline: `M${corners.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join('L')}Z`,
    middle: pointAt((start + end) / 2),
  };
}
