import type { Excerpt, Mark, Word } from '../../core/report/figures/excerpt.ts';
import type { Anchor } from '../text-view/arc-geometry.ts';
import type { Marks } from '../text-view/display.ts';
import { directionOf } from '../text-view/direction.ts';
import { SUBSCRIPT_FONTS, TEXT_FONT, type Measure } from './look.ts';

/**
 * A bracket, a subscript, or the words between two of them, which is drawn as one piece of text.
 */
export interface Run {
  readonly kind: 'words' | 'bracket' | 'subscript';
  readonly text: string;
  readonly left: number;
  readonly width: number;
  readonly mark?: Mark;
}

export interface Typeset {
  readonly lines: readonly (readonly Run[])[];
  readonly width: number;
  readonly rightToLeft: boolean;
  /** By token position. */
  readonly anchors: ReadonlyMap<number, Anchor>;
}

interface SetLine {
  readonly runs: readonly Run[];
  readonly places: readonly { position: number; left: number; right: number }[];
  readonly width: number;
}

const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const SUBSCRIPT_PADDING = 1;
const THIN_SPACE = 2;
const TINT_PADDING = 2.5;

/** Breaks an excerpt into lines of at most `limit` pixels, unless a single word is wider. */
export function typeset(
  excerpt: Excerpt,
  limit: number,
  measure: Measure,
  marks: Marks = 'brackets',
): Typeset {
  const rightToLeft = directionOf(excerpt.words.map(({ text }) => text).join(' ')) === 'rtl';
  const set = (words: readonly Word[]): SetLine => setLine(words, excerpt, measure, marks);
  const space = measure(' ', TEXT_FONT);
  const broken: Word[][] = [];
  let filled = Infinity;
  for (const group of unbreakableGroups(excerpt.words)) {
    const { width } = set(group);
    filled += width + (group[0].gap === 'space' ? space : 0);
    if (filled > limit || group[0].gap === 'paragraph') {
      broken.push([]);
      filled = width;
    }
    broken[broken.length - 1].push(...group);
  }

  const lines = broken.map(set);
  const width = Math.max(0, ...lines.map((line) => line.width));
  const anchors = new Map<number, Anchor>();
  lines.forEach(({ places }, line) => {
    for (const { position, left, right } of places) {
      const edges = rightToLeft ? { left: width - right, right: width - left } : { left, right };
      anchors.set(position, { line, ...edges });
    }
  });
  const placed = lines.map(({ runs }) => (rightToLeft ? runs.map((r) => mirror(r, width)) : runs));
  return { lines: placed, width, rightToLeft, anchors };
}

function unbreakableGroups(words: readonly Word[]): Word[][] {
  const groups: Word[][] = [];
  for (const word of words) {
    const last = groups.at(-1);
    if (last && word.gap === 'none' && !UNSPACED_SCRIPT.test(word.text)) last.push(word);
    else groups.push([word]);
  }
  return groups;
}

function setLine(
  words: readonly Word[],
  { indexStyle }: Excerpt,
  measure: Measure,
  marks: Marks,
): SetLine {
  const runs: Run[] = [];
  const places: SetLine['places'][number][] = [];
  let x = 0;
  const add = (kind: Run['kind'], text: string, mark?: Mark): void => {
    const isSubscript = kind === 'subscript';
    const width = measure(text, isSubscript ? SUBSCRIPT_FONTS[indexStyle] : TEXT_FONT);
    runs.push({ kind, text, left: x, width, mark });
    x += width + (isSubscript ? SUBSCRIPT_PADDING : 0);
  };

  // In a tint an empty run keeps the bracket's place, unless the mention crosses another.
  const bracket = (text: string, mark: Mark): void => {
    if (marks === 'brackets' || mark.crossing) return add('bracket', text, mark);
    runs.push({ kind: 'bracket', text: '', left: x, width: TINT_PADDING, mark });
    x += TINT_PADDING;
  };

  for (const { position, gap, opens, text, closes } of words) {
    const last = runs.at(-1);
    const space = last && gap === 'space' ? ' ' : '';
    if (last?.kind === 'words' && opens.length === 0) {
      runs.pop();
      x = last.left;
      add('words', last.text + space + text);
    } else {
      x += measure(space, TEXT_FONT);
      for (const mark of opens) {
        bracket('[', mark);
        if (!mark.crossing) continue;
        add('subscript', mark.subscript, mark);
        x += THIN_SPACE;
      }
      add('words', text);
    }
    places.push({ position, left: x - measure(text, TEXT_FONT), right: x });
    for (const mark of closes) {
      bracket(']', mark);
      add('subscript', mark.subscript, mark);
    }
  }
  return { runs, places, width: x };
}

function mirror(run: Run, width: number): Run {
  const turned = run.text === '[' ? ']' : '[';
  const text = run.kind === 'bracket' && run.text ? turned : run.text;
  return { ...run, text, left: width - run.left - run.width };
}

/** The stretch of one line that a mention covers. */
export interface Tint {
  readonly mark: Mark;
  readonly line: number;
  /** How many mentions it lies within. */
  readonly depth: number;
  left: number;
  right: number;
}

/** Outer mentions first. Each runs from its opening bracket to the subscript after its closing one. */
export function tintsOf({ lines }: Typeset): Tint[] {
  const open = new Map<Mark, { depth: number; isClosing: boolean }>();
  return lines.flatMap((runs, line) => {
    const tints = new Map<Mark, Tint>();
    for (const { kind, mark: own, left, width } of runs) {
      if (own && kind === 'bracket')
        open.set(own, { depth: open.get(own)?.depth ?? open.size, isClosing: open.has(own) });
      for (const [mark, { depth }] of open) {
        const tint = tints.get(mark) ?? { mark, line, depth, left, right: left };
        tint.left = Math.min(tint.left, left);
        tint.right = Math.max(tint.right, left + width);
        tints.set(mark, tint);
      }
      if (own && kind === 'subscript' && open.get(own)?.isClosing) open.delete(own);
    }
    return [...tints.values()];
  });
}
