import type { Token } from '../../document.ts';
import { containsSpan, positionsOf, type Span } from '../../span.ts';
import { NO_HEAD, type Syntax } from '../../syntax.ts';
import { isFresh, isPunctuation, newPosition, oldPosition, type Rewrite } from './rewrite.ts';
import { TAG_COLUMNS } from './stretch.ts';

type TagColumn = (typeof TAG_COLUMNS)[number];

/** The tokens and sentence breaks of a stretch after its rewrite. */
export interface Layout extends Span {
  readonly tokens: readonly Token[];
  readonly sentences: readonly Span[];
}

export function sliceSyntax<Columns extends Partial<Syntax>>(syntax: Columns, span: Span): Columns {
  const columns = Object.entries<readonly unknown[] | undefined>(syntax);
  const sliced = columns.map(([name, column]) => [name, column?.slice(span.start, span.end)]);
  return Object.fromEntries(sliced);
}

/** The stretch's own entries, in the columns that the document has. */
export function rewriteSyntax<Columns extends Partial<Syntax>>(
  syntax: Columns,
  rewrite: Rewrite,
  layout: Layout,
): Columns {
  const positions = positionsOf([layout]);
  const tags: Partial<Record<TagColumn, string[]>> = {};
  for (const name of TAG_COLUMNS) {
    const column = syntax[name];
    if (!column) continue;
    tags[name] = positions.map((position, index) => {
      const inherited = column[oldPosition(rewrite, position)];
      return isFresh(rewrite, position)
        ? freshTag(name, layout.tokens[index], inherited)
        : inherited;
    });
  }
  const oldHead = syntax.head;
  if (!oldHead) return { ...syntax, ...tags };
  const head = positions.map((position) => {
    if (isFresh(rewrite, position)) return newPosition(rewrite, rewrite.origin);
    const parent = parentOutside(oldHead, oldPosition(rewrite, position), rewrite.replaced);
    return parent === NO_HEAD ? NO_HEAD : newPosition(rewrite, parent);
  });
  if (rewrite.tokens.length === 0) {
    for (const sentence of layout.sentences) giveOneRoot(sentence, layout, head, tags.deprel);
  }
  return { ...syntax, ...tags, head };
}

function freshTag(column: TagColumn, { form, empty }: Token, inherited: string): string {
  const isMark = !empty && isPunctuation(form);
  if (column === 'deprel') return isMark ? 'punct' : 'dep';
  if (column === 'upos') return empty ? 'PRON' : isMark ? 'PUNCT' : inherited;
  if (column === 'lemma' && !empty) return form;
  return '_';
}

/**
 * The nearest ancestor outside the merged tokens. The merged token attaches there, or it would
 * depend on itself.
 */
function parentOutside(head: readonly number[], position: number, replaced: Span): number {
  const isReplaced = (at: number): boolean => replaced.start <= at && at < replaced.end;
  let top = position;
  if (isReplaced(position)) {
    for (let at = position; at !== NO_HEAD; at = head[at]) if (isReplaced(at)) top = at;
  }
  return head[top];
}

/** Of the words whose parent is not in the sentence, one becomes its root and adopts the rest. */
function giveOneRoot(
  sentence: Span,
  { start, tokens }: Layout,
  head: number[],
  deprel: string[] | undefined,
): void {
  const orphans = positionsOf([sentence])
    .map((position) => position - start)
    .filter((index) => !containsSpan(sentence, { start: head[index], end: head[index] + 1 }));
  const words = orphans.filter((index) => !tokens[index].empty);
  const hasChild = (index: number): boolean => head.includes(start + index);
  const root =
    words.find((index) => head[index] === NO_HEAD) ??
    words.find(hasChild) ??
    words.find((index) => !isPunctuation(tokens[index].form)) ??
    words[0];
  for (const index of orphans) {
    if (tokens[index].empty && head[index] === NO_HEAD) continue;
    if (deprel && index === root) deprel[index] = 'root';
    else if (deprel && head[index] === NO_HEAD) deprel[index] = 'parataxis';
    head[index] = index === root ? NO_HEAD : start + root;
  }
}
