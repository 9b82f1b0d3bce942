import { cluster, hierarchy, max, min, tree, type HierarchyPointNode } from 'd3';
import { textOf, type Document } from '../../core/doc/document.ts';
import type { Span } from '../../core/doc/span.ts';
import type { Phrase } from '../../core/doc/syntax.ts';
import { categoryOf } from '../../core/lang/generic/phrases.ts';
import { clippedAtWord } from '../../core/util/words.ts';
import type { Scene } from './parse-scene.ts';

/** A label, or the words under one. */
export interface Shown {
  readonly kind: 'label' | 'word' | 'triangle';
  readonly text: string;
  /** What `text` abbreviates. */
  readonly title?: string;
  /** Absent off the path. `mention` marks the words of either end. */
  readonly role?: 'from' | 'to' | 'path' | 'mention';
  readonly children: readonly Shown[];
}

interface Folding {
  /** The characters of a folded phrase that are shown, and of a mention. */
  readonly room: number;
  readonly mentionRoom: number;
  /** A longer run of sisters off the path folds into one triangle. */
  readonly longestRun: number;
}

/** From the roomiest to the tightest: the drawing takes the first that fits. */
export const FOLDINGS: readonly Folding[] = [
  { room: 32, mentionRoom: 40, longestRun: 5 },
  { room: 18, mentionRoom: 24, longestRun: 3 },
  { room: 11, mentionRoom: 18, longestRun: 2 },
  { room: 8, mentionRoom: 14, longestRun: 1 },
  { room: 0, mentionRoom: 14, longestRun: 1 },
];

const LONGEST_TITLE = 400;
const LONGEST_WORD = 40;
/** A word this short is no wider than its tag, so it always stays. */
const SHORT_WORD = 4;

export type PlacedNode = HierarchyPointNode<Shown>;

export interface TreeLayout {
  readonly nodes: readonly PlacedNode[];
  readonly width: number;
  readonly height: number;
}

export const LABEL_HEIGHT = 18;
/** A drawing shrinks this far to fit, and then scrolls. */
export const SMALLEST_SCALE = 0.82;
const ROW_HEIGHT = 38;
/** Words sit closer under their label than a daughter does. */
const WORD_LIFT = 7;
const GAP = 7;
const MARGIN = 2;
const SMALLEST_TRIANGLE = 14;

/**
 * A character's width in ems, slightly more than in Inter or Helvetica, so that layout needs no
 * browser.
 */
function emsOf(character: string): number {
  if (/\p{M}/u.test(character)) return 0;
  if (/[ijlI.,:;'|! ]/.test(character)) return 0.29;
  if (/[frt()[\]/\\]/.test(character)) return 0.39;
  if (/[mwMW%@]/.test(character)) return 0.95;
  if (/[A-Z]/.test(character)) return 0.72;
  if (/[a-z]/.test(character)) return 0.59;
  return character < '\u2190' || character === '−' ? 0.64 : 1.1;
}

function textWidth(text: string): number {
  return 12 * [...text].reduce((total, character) => total + emsOf(character), 0);
}

/** Labels are 11 px Inter and words 13 px Source Serif; `textWidth` measures 12 px Inter. */
export function widthOf({ kind, text, role }: Shown): number {
  if (kind === 'label') return 0.95 * textWidth(text) + (role ? 12 : 0);
  const width = textWidth(text.replace('…', 'm')) * (role ? 1.14 : 1.08);
  return Math.max(SMALLEST_TRIANGLE, width);
}

/** Gives each word a column of its own, so that the sentence reads from left to right. */
export function layOutInColumns(shown: Shown): TreeLayout {
  const columnOf = (node: PlacedNode): number =>
    Math.max(widthOf(node.data), node.parent?.children?.length === 1 ? columnOf(node.parent) : 0);
  const arrange = cluster<Shown>()
    .nodeSize([1, 1])
    .separation((a, b) => (columnOf(a) + columnOf(b)) / 2 + GAP);
  return framed(arrange(hierarchy(shown)).descendants());
}

/** Tucks subtrees under one another, which is narrower. */
function layOutTightly(shown: Shown): TreeLayout {
  const arrange = tree<Shown>()
    .nodeSize([1, 1])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + GAP);
  return framed(arrange(hierarchy(shown)).descendants());
}

/** Sets the rows, and moves the drawing to the origin. */
function framed(nodes: readonly PlacedNode[]): TreeLayout {
  const left = min(nodes, ({ x, data }) => x - widthOf(data) / 2) ?? 0;
  for (const node of nodes) {
    node.x += MARGIN - left;
    const lift = node.data.kind === 'label' ? 0 : WORD_LIFT;
    node.y = MARGIN + LABEL_HEIGHT / 2 + node.depth * ROW_HEIGHT - lift;
  }
  return {
    nodes,
    width: (max(nodes, ({ x, data }) => x + widthOf(data) / 2) ?? 0) + MARGIN,
    height: (max(nodes, ({ y }) => y) ?? 0) + LABEL_HEIGHT / 2 + MARGIN,
  };
}

/** The roomiest folding that fits the width, else the tightest. */
export function layOutFolded(scene: Scene, document: Document, width: number): TreeLayout {
  const layouts = FOLDINGS.map((folding) => layOutTightly(folded(scene, document, folding)));
  return (
    layouts.slice(0, -1).find((layout) => layout.width <= width) ??
    layouts.slice(-2).find((layout) => layout.width * SMALLEST_SCALE <= width) ??
    layouts[layouts.length - 1]
  );
}

/** Every node of the scene. */
export function unfolded(scene: Scene, document: Document): Shown {
  const show = (node: Phrase, inMention: boolean): Shown => {
    const isMention = inMention || node === scene.from || node === scene.to;
    const children =
      node.children.length > 0
        ? node.children.map((child) => show(child, isMention))
        : [wordsOf(node, document, LONGEST_WORD, isMention)];
    return { kind: 'label', text: node.label, role: roleOf(node, scene), children };
  };
  return show(scene.whole, false);
}

/** The path, with all that hangs from it folded into triangles. Punctuation is left out. */
export function folded(scene: Scene, document: Document, folding: Folding): Shown {
  const isOpen = (node: Phrase): boolean => scene.ancestors.has(node) || scene.path.has(node);
  const isPunctuation = (node: Phrase): boolean =>
    node.children.length === 0 && /^\p{P}+$/u.test(document.tokens[node.start].form);

  const show = (node: Phrase): Shown => {
    const role = roleOf(node, scene);
    const label = { kind: 'label', text: categoryOf(node), role } as const;
    if (!scene.ancestors.has(node)) {
      const room = role ? folding.mentionRoom : folding.room;
      return { ...label, children: [wordsOf(node, document, room, role !== undefined)] };
    }
    const sisters = node.children.filter((child) => isOpen(child) || !isPunctuation(child));
    const children = runsOf(sisters, isOpen).flatMap((run): Shown[] => {
      if (run.length <= folding.longestRun) return run.map(show);
      const span = { start: run[0].start, end: run[run.length - 1].end };
      return [{ kind: 'label', text: '…', children: [wordsOf(span, document, folding.room)] }];
    });
    return { ...label, children };
  };
  return show(scene.top);
}

function roleOf(node: Phrase, scene: Scene): Shown['role'] {
  if (node === scene.from) return 'from';
  if (node === scene.to) return 'to';
  return scene.path.has(node) ? 'path' : undefined;
}

/** Groups sister nodes: each open one on its own, and the others in runs between them. */
function runsOf(nodes: readonly Phrase[], isOpen: (node: Phrase) => boolean): Phrase[][] {
  const runs: Phrase[][] = [];
  nodes.forEach((node, at) => {
    if (at === 0 || isOpen(node) || isOpen(nodes[at - 1])) runs.push([node]);
    else runs[runs.length - 1].push(node);
  });
  return runs;
}

function wordsOf(span: Span, document: Document, room: number, isMention = false): Shown {
  const words = textOf(document, [span]);
  const isWord = span.end - span.start === 1;
  const text = isWord && words.length <= SHORT_WORD ? words : clippedAtWord(words, room);
  return {
    kind: isWord && text ? 'word' : 'triangle',
    text,
    title: text === words ? undefined : clippedAtWord(words, LONGEST_TITLE),
    role: isMention ? 'mention' : undefined,
    children: [],
  };
}
