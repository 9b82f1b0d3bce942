import { compareSpans, type Span } from '../doc/span.ts';
import { appendTo } from '../util/lists.ts';
import type { DraftMention } from './build-layer.ts';
import { nameFromIdentity } from './escapes.ts';
import { quoted, type Input } from './input.ts';
import type { Losses } from './losses.ts';

/** One of `(7`, `7)` and `(7)`, the notation that both CoNLL formats use for mentions. */
export interface Bracket {
  readonly opens: boolean;
  readonly closes: boolean;
  readonly body: string;
}

/** Gives nothing if some of the cell is not a bracket. */
export function parseBrackets(cell: string): Bracket[] | undefined {
  const brackets: Bracket[] = [];
  let read = 0;
  for (const [whole, open, body, close] of cell.matchAll(/(\(?)([^()|]+)(\)?)\|?/gy)) {
    if (!open && !close) return undefined;
    brackets.push({ opens: open !== '', closes: close !== '', body });
    read += whole.length;
  }
  return read === cell.length ? brackets : undefined;
}

/** Pairs each closing bracket with the latest open one of its label. */
export class OpenBrackets<Item extends { readonly line: number }> {
  readonly #open = new Map<string, Item[]>();
  readonly #input: Pick<Input, 'refuse'>;

  constructor(input: Pick<Input, 'refuse'>) {
    this.#input = input;
  }

  open(label: string, item: Item): void {
    appendTo(this.#open, label, item);
  }

  has(label: string): boolean {
    return Boolean(this.#open.get(label)?.length);
  }

  close(label: string, line: number): Item {
    return (
      this.#open.get(label)?.pop() ??
      this.#input.refuse(`a mention of entity ${label} closes here but was never opened`, line)
    );
  }

  refuseUnclosed(): void {
    const unclosed = [...this.#open].flatMap(([label, items]) =>
      items.map(({ line }) => ({ label, line })),
    );
    if (unclosed.length === 0) return;
    const { label, line } = unclosed.sort((a, b) => a.line - b.line)[0];
    this.#input.refuse(`a mention of entity ${label} opens here and never closes`, line);
  }
}

/** Such as `(3|(4)`, with nothing but numbers for labels. */
export function isNumberBrackets(cell: string): boolean {
  return /^[\d()|_]+$/.test(cell) && /\(\d|\d\)/.test(cell);
}

/** A cell of CoNLL-2012's last column, and the words that its row stands for. */
export interface BracketCell extends Span {
  readonly cell: string;
  readonly line: number;
}

export function readBracketColumn(cells: readonly BracketCell[], input: Input): DraftMention[] {
  const open = new OpenBrackets<{ start: number; line: number; order: number }>(input);
  const mentions: DraftMention[] = [];
  let order = 0;
  for (const { cell, line, start, end } of cells) {
    // A star belongs to the column before an empty last one.
    if (/^[-_]$|\*\)*$/.test(cell)) continue;
    const brackets =
      parseBrackets(onlyBrackets(cell, (label) => open.has(label))) ??
      input.refuse(
        `the last column should hold "-" or brackets like (3), not ${quoted(cell)}`,
        line,
      );
    for (const { opens, closes, body } of brackets) {
      // GUM writes a type and sometimes a name around the number: person-7-Ada_Lovelace.
      const [, type, label = body, identity] = /^([a-z]+)-(\d+)(?:-(.+))?$/.exec(body) ?? [];
      if (opens) open.open(label, { start, line, order: order++ });
      if (!closes) continue;
      const opened = open.close(label, line);
      const spans = [{ start: opened.start, end }];
      const name = identity && nameFromIdentity(identity);
      mentions[opened.order] = { label, line: opened.line, spans, type, name };
    }
  }
  open.refuseUnclosed();
  return mentions;
}

/** Some tools put `_` between brackets, and some repeat a mention's bare label on its inner words. */
function onlyBrackets(cell: string, isOpen: (label: string) => boolean): string {
  const isParted =
    /^[\d()|_]+$/.test(cell) && (/_\(|\)_/.test(cell) || cell.split(/\D+/).some(isOpen));
  const pieces = cell.split(isParted ? /[|_]/ : '|');
  return pieces.filter((piece) => !/^[-_]?$/.test(piece) && !isOpen(piece)).join('|');
}

/** A stretch of rows to bracket. `body` follows the opening bracket, and `id` closes it. */
export interface Bracketed extends Span {
  readonly id: string;
  readonly body: string;
}

/** The brackets of each row that has some, in the order that CorefUD prescribes. */
export function writeBrackets(pieces: readonly Bracketed[], losses: Losses): Map<number, string[]> {
  const opening = new Map<number, string[]>();
  const closing = new Map<number, string[]>();
  const single = new Map<number, string[]>();
  const openEnds = new Map<string, number[]>();
  for (const { start, end, id, body } of pieces.toSorted(compareSpans)) {
    if (end === start + 1) {
      appendTo(single, start, `(${body})`);
      continue;
    }
    appendTo(opening, start, `(${body}`);
    appendTo(closing, end - 1, `${id})`);
    const ends = (openEnds.get(id) ?? []).filter((other) => other > start + 1);
    if (ends.some((other) => other < end))
      losses.add('which end belongs to which, where two mentions of one entity partly overlap');
    openEnds.set(id, [...ends, end]);
  }
  const cells = new Map<number, string[]>();
  for (const row of new Set([...opening.keys(), ...closing.keys(), ...single.keys()])) {
    const [opens, closes, singles] = [opening, closing, single].map((all) => all.get(row) ?? []);
    closes.reverse();
    cells.set(row, opens.length > 0 ? [...closes, ...opens, ...singles] : [...singles, ...closes]);
  }
  return cells;
}
