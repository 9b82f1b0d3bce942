// Where the rendered words and lines are on the screen.
import { positionsOf, type Span } from '../../core/doc/span.ts';
import { firstIndex } from '../../core/util/lists.ts';
import type { Line, Page } from './arc-geometry.ts';
import { blockIndexAt, type Block, type BlockSource } from './blocks.ts';

/** The element that holds the rendered blocks, with what is needed to find a token in it. */
export interface Sheet {
  readonly element: HTMLElement;
  readonly blocks: readonly Block[];
  readonly tokens: BlockSource['tokens'];
}

/** A note's words end this far above the foot of its box. */
const NOTE_INSET = 3;

/** A token's box on the screen, if its block is rendered. */
export function tokenBox(
  { element, blocks, tokens }: Sheet,
  position: number,
): DOMRect | undefined {
  const index = blockIndexAt(blocks, position);
  const paragraph = element.querySelector(`[data-block="${index}"]`);
  const token = tokens[position];
  if (!paragraph || !token) return undefined;
  const zero = token.empty && paragraph.querySelector(`[data-zero="${position}"]`);
  if (zero) return zero.getClientRects()[0];
  const { textStart } = blocks[index];
  return (
    textBox(paragraph, token.start - textStart, token.end - textStart) ??
    paragraph.getBoundingClientRect()
  );
}

/** The first rendered token that reaches below a height on the screen. */
export function tokenBelow(sheet: Sheet, y: number): number | undefined {
  const paragraphs = paragraphsOf(sheet.element);
  const paragraph =
    paragraphs.find((each) => each.getBoundingClientRect().bottom > y) ?? paragraphs.at(-1);
  const block = sheet.blocks[Number(paragraph?.dataset.block)];
  if (!block) return undefined;
  const found = firstIndex(
    block.start,
    block.end,
    (position) => (tokenBox(sheet, position)?.bottom ?? y) > y,
  );
  return Math.min(found, sheet.tokens.length - 1);
}

/** The lines of the rendered text, measured from the sheet's corner. */
export function measurePage(element: HTMLElement, frame: HTMLElement): Page {
  const origin = element.getBoundingClientRect();
  const lineHeight = Number.parseFloat(getComputedStyle(element).lineHeight);
  const lines: Line[] = [];
  let leading = 0;
  let margin = origin.left - frame.getBoundingClientRect().left;
  for (const paragraph of element.querySelectorAll('[data-block], [data-speakers], [data-label]')) {
    const box = paragraph.getBoundingClientRect();
    if (!paragraph.hasAttribute('data-block')) {
      // A note in the margin narrows the arcs' margin. A note above the words counts as a line.
      if (box.right <= origin.left) margin = Math.min(margin, origin.left - box.right);
      else if (box.height > 0)
        lines.push({ top: box.top - origin.top, bottom: box.bottom - origin.top - NOTE_INSET });
      continue;
    }
    const wordHeight = textBox(paragraph, 0, 1)?.height ?? lineHeight / 2;
    const count = Math.round(box.height / lineHeight);
    leading = lineHeight - wordHeight;
    for (let line = 0; line < count; line++) {
      const top = box.top - origin.top + (line * box.height) / count + leading / 2;
      lines.push({ top, bottom: top + wordHeight });
    }
  }
  return { lines, width: origin.width, height: origin.height, margin, leading };
}

function paragraphsOf(element: HTMLElement): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>('[data-block]')];
}

function textBox(paragraph: Element, start: number, end: number): DOMRect | undefined {
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  let passed = 0;
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (start < passed + node.length) {
      const range = document.createRange();
      range.setStart(node, Math.max(0, start - passed));
      range.setEnd(node, Math.max(0, Math.min(node.length, end - passed)));
      const boxes = [...range.getClientRects()];
      return boxes.find(({ width }) => width > 0) ?? boxes[0];
    }
    passed += node.length;
  }
  return undefined;
}

/** Gives a function from offsets into a paragraph's text to a box for each line that they run over. */
export function textBoxes(paragraph: Element): (start: number, end: number) => DOMRect[] {
  const nodes: { node: Text; start: number }[] = [];
  const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  for (let start = 0; walker.nextNode(); start += (walker.currentNode as Text).length)
    nodes.push({ node: walker.currentNode as Text, start });
  const range = document.createRange();
  return (start, end) =>
    joinedByLine(
      nodes
        .filter((each) => each.start < end && each.start + each.node.length > start)
        .flatMap((each) => {
          range.setStart(each.node, Math.max(0, start - each.start));
          range.setEnd(each.node, Math.min(each.node.length, end - each.start));
          return [...range.getClientRects()];
        }),
    );
}

function distance(box: DOMRect, x: number, y: number): number {
  const across = Math.max(box.left - x, x - box.right, 0);
  // The nearest line wins: a small vertical distance outweighs any horizontal one.
  return across + 1000 * Math.round(Math.abs(box.top + box.height / 2 - y) / box.height / 2);
}

function nearest(sheet: Sheet, { start, end }: Span, x: number, y: number): number {
  let best = start;
  let least = Infinity;
  for (let position = start; position < end; position++) {
    const box = tokenBox(sheet, position);
    const away = box?.height ? distance(box, x, y) : Infinity;
    if (away < least) [best, least] = [position, away];
  }
  return best;
}

/** The word nearest to a point in a paragraph. */
export function wordAt(sheet: Sheet, target: Element, x: number, y: number): number | undefined {
  const block = sheet.blocks[Number(target.closest<HTMLElement>('[data-block]')?.dataset.block)];
  return block && nearest(sheet, block, x, y);
}

/** The word straight above or below another. */
export function wordOnNextLine(sheet: Sheet, position: number, step: 1 | -1): number {
  const from = tokenBox(sheet, position);
  if (!from) return position;
  const centre = from.left + from.width / 2;
  let line: DOMRect | undefined;
  let best = position;
  let least = Infinity;
  for (let at = position + step; at >= 0 && at < sheet.tokens.length; at += step) {
    const box = tokenBox(sheet, at);
    if (!box) return line ? best : at;
    if (onOneLine(box, from)) continue;
    line ??= box;
    if (!onOneLine(box, line)) break;
    const away = Math.max(box.left - centre, centre - box.right, 0);
    if (away < least) [best, least] = [at, away];
  }
  return best;
}

function onOneLine(a: DOMRect, b: DOMRect): boolean {
  return a.top < b.bottom && b.top < a.bottom;
}

/** One box for each line that the words run over. */
export function boxesOf(sheet: Sheet, span: Span): DOMRect[] {
  return joinedByLine(positionsOf([span]).flatMap((position) => tokenBox(sheet, position) ?? []));
}

function joinedByLine(pieces: readonly DOMRect[]): DOMRect[] {
  const boxes: DOMRect[] = [];
  for (const box of pieces) {
    const last = boxes.at(-1);
    if (last && onOneLine(box, last)) {
      const left = Math.min(last.left, box.left);
      const width = Math.max(last.right, box.right) - left;
      boxes[boxes.length - 1] = new DOMRect(left, last.top, width, last.height);
    } else {
      boxes.push(box);
    }
  }
  return boxes;
}
