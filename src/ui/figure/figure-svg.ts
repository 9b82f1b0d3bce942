import type { ChainLink } from '../../core/doc/chain-link.ts';
import { headOf } from '../../core/doc/heads.ts';
import type { MentionId } from '../../core/doc/layer.ts';
import { hullOf } from '../../core/doc/span.ts';
import type { Syntax } from '../../core/doc/syntax.ts';
import type { Excerpt } from '../../core/report/figures/excerpt.ts';
import { escapeMarkup } from '../../core/report/html.ts';
import type { Anchor, Arc, ArcRequest, Line } from '../text-view/arc-geometry.ts';
import { layOutArcs } from '../text-view/arc-layout.ts';
import { arrowPoints, routePath } from '../text-view/arc-path.ts';
import type { Marks } from '../text-view/display.ts';
import type { EntityStyles } from '../text-view/entity-styles.ts';
import {
  CATAPHOR_COLOUR,
  chainColour,
  FONT_FAMILY,
  INK,
  SUBSCRIPT_FONTS,
  TEXT_FONT,
  type Font,
  type Measure,
} from './look.ts';
import { tintsOf, typeset, type Run, type Tint, type Typeset } from './typeset.ts';

const LINE_HEIGHT = 22;
const BARE_GUTTER = 9;
const ARC_GUTTER = 18;
const LANE = 4;
/** More space than any figure needs. What is not used is cropped. */
const ROOM = 400;

export interface FigureSettings {
  readonly links: readonly ChainLink[];
  readonly syntax?: Syntax;
  /** The chains' colours. Without them all is black. */
  readonly styles?: EntityStyles;
  readonly marks?: Marks;
  /** The longest that a line may be, in pixels. */
  readonly width: number;
  readonly measure: Measure;
  /** `@font-face` rules to carry in the file. */
  readonly fonts: string;
}

export interface Drawing {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

const BLACK = '#000';
const PADDING = 8;
const BASELINE = 16;
const SUBSCRIPT_DROP = 4.5;
const TINT_OPACITY = 0.14;

export function drawFigure(excerpt: Excerpt, settings: FigureSettings): Drawing {
  const text = typeset(excerpt, settings.width, settings.measure, settings.marks);
  const tints = settings.marks === 'tints' ? tintsOf(text) : [];
  const requests = arcRequests(excerpt, text, settings.links, settings.syntax);
  const { lines, arcs } = spaceLines(text, requests);
  const paint = (colour: string): string => (settings.styles ? colour : BLACK);
  const colours = new Map(
    excerpt.marks.map(({ mention }) => [
      mention.id,
      chainColour(settings.styles?.get(mention.entity)),
    ]),
  );

  const drawRun = (run: Run, baseline: number): string => {
    const isSubscript = run.kind === 'subscript';
    // A centred run lies in the same place in either direction, and its stated length keeps it
    // clear of its neighbours in a program that substitutes the font.
    const attributes = [
      `x="${round(run.left + run.width / 2)}"`,
      `y="${round(baseline + (isSubscript ? SUBSCRIPT_DROP : 0))}"`,
      run.kind === 'words' && `textLength="${round(run.width)}" lengthAdjust="spacingAndGlyphs"`,
      run.kind === 'words' && text.rightToLeft && 'direction="rtl" unicode-bidi="embed"',
      run.mark && tints.length === 0 && `fill="${paint(colours.get(run.mark.mention.id)!)}"`,
      isSubscript && fontAttributes(SUBSCRIPT_FONTS[excerpt.indexStyle]),
    ];
    return `<text ${attributes.filter(Boolean).join(' ')}>${escapeMarkup(run.text)}</text>`;
  };
  const drawTint = ({ mark, line, depth, left, right }: Tint): string => {
    const colour = paint(colours.get(mark.mention.id)!);
    const inset = Math.min(depth, 2);
    const box = `x="${round(left)}" y="${lines[line].top + inset}" width="${round(right - left + 1)}" height="${LINE_HEIGHT + 1 - 2 * inset}" rx="3"`;
    const edge = depth > 0 ? ` stroke="${colour}" stroke-opacity="0.7" stroke-width="0.8"` : '';
    return `<rect ${box} fill="${colour}" fill-opacity="${TINT_OPACITY}"${edge}/>`;
  };
  const arcColour = ({ link }: Arc): string =>
    link.direction === 'cataphoric' ? CATAPHOR_COLOUR : colours.get(link.from)!;

  const points = arcs.flatMap((arc) => arc.points);
  const [left, width] = extent([0, text.width, ...points.map(({ x }) => x)]);
  const edges = lines.flatMap((line) => [line.top, line.bottom]);
  const [top, height] = extent([...edges, ...points.map(({ y }) => y)]);
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}">`,
    ...tints.map(drawTint),
    `<g font-family="${FONT_FAMILY}" ${fontAttributes(TEXT_FONT)} fill="${paint(INK)}" text-anchor="middle" text-rendering="geometricPrecision">`,
    ...text.lines.flatMap((runs, at) =>
      runs.filter((run) => run.text).map((run) => drawRun(run, lines[at].top + BASELINE)),
    ),
    '</g>',
    ...arcs.map((arc) => drawArc(arc, paint(arcColour(arc)))),
    `<style>${settings.fonts}</style>`,
    '</svg>\n',
  ].join('\n');
  return { svg, width, height };
}

function drawArc({ link, points }: Arc, colour: string): string {
  const dashes = link.direction === 'cataphoric' ? ' stroke-dasharray="4 3"' : '';
  const stroke = `fill="none" stroke="${colour}" stroke-width="1.2"${dashes}`;
  const arrow = `<polygon points="${arrowPoints(points)}" fill="${colour}"/>`;
  return `<g class="${link.direction}"><path d="${routePath(points, true)}" ${stroke}/>${arrow}</g>`;
}

function fontAttributes({ size, weight, style }: Font): string {
  return `font-size="${size}" font-weight="${weight}" font-style="${style}"`;
}

/** Where the padded figure starts along one axis, and its length. */
function extent(values: readonly number[]): [number, number] {
  const start = Math.floor(Math.min(...values)) - PADDING;
  return [start, Math.ceil(Math.max(...values)) + PADDING - start];
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** The links that have both ends in the excerpt, each end at its mention's head. */
export function arcRequests(
  { marks }: Excerpt,
  { anchors }: Typeset,
  links: readonly ChainLink[],
  syntax: Syntax | undefined,
): ArcRequest[] {
  const ends = new Map<MentionId, Anchor | undefined>();
  for (const { mention } of marks) {
    const last = hullOf(mention.spans).end - 1;
    ends.set(mention.id, anchors.get(headOf(mention, syntax) ?? last) ?? anchors.get(last));
  }
  return links.flatMap((link) => {
    const [from, to] = [ends.get(link.from), ends.get(link.to)];
    return from && to ? [{ link, from, to }] : [];
  });
}

/**
 * Lays the arcs out once with room to spare, and sets the line spacing from the lanes that they
 * needed.
 */
export function spaceLines(
  text: Typeset,
  requests: readonly ArcRequest[],
): { lines: readonly Line[]; arcs: Arc[] } {
  const layOut = (gutters: readonly number[]): { lines: Line[]; arcs: Arc[] } => {
    let height = 0;
    const lines = gutters.map((gutter) => {
      const top = height + gutter;
      height = top + LINE_HEIGHT;
      return { top, bottom: height };
    });
    const page = { lines, width: text.width, height, margin: ROOM, leading: ROOM };
    return { lines, arcs: layOutArcs(page, requests) };
  };
  const trial = layOut(text.lines.map(() => ROOM));
  const levels = [
    ...new Set(trial.arcs.flatMap(({ points }) => points.slice(1, -1).map((p) => p.y))),
  ];
  const least = requests.length > 0 ? ARC_GUTTER : BARE_GUTTER;
  return layOut(
    trial.lines.map(
      ({ top }) => least + LANE * levels.filter((y) => top - ROOM < y && y < top).length,
    ),
  );
}
