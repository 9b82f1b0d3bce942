import type { Span } from './span.ts';

/** The `head` of a sentence's root, and of any token that is attached to nothing. */
export const NO_HEAD = -1;

/** Universal Dependencies columns, each with one entry for every token of the document. */
export interface Syntax {
  readonly lemma: readonly string[];
  readonly upos: readonly string[];
  /** Penn Treebank tags in English. */
  readonly xpos: readonly string[];
  /** As CoNLL-U writes them: `Number=Sing|Person=3`, or `_`. */
  readonly feats: readonly string[];
  /** The parent's position in the document. An empty node has its first enhanced parent. */
  readonly head: readonly number[];
  readonly deprel: readonly string[];
  /** Which tokens are empty nodes. Only `givenDependencies` has it, and only if there are any. */
  readonly empty?: readonly boolean[];
}

/** A node of a phrase-structure tree. One with no children is a tag over a single token. */
export interface Phrase extends Span {
  readonly label: string;
  readonly children: readonly Phrase[];
}

export function phraseOver(label: string, children: readonly Phrase[]): Phrase {
  return { label, start: children[0].start, end: children[children.length - 1].end, children };
}

/** The value of one UD feature, such as `Number`. */
export function featureValue(feats: string, name: string): string | undefined {
  const prefix = `${name}=`;
  let at = feats.indexOf(prefix);
  while (at > 0 && feats[at - 1] !== '|') at = feats.indexOf(prefix, at + 1);
  if (at < 0) return undefined;
  const end = feats.indexOf('|', at);
  return feats.slice(at + prefix.length, end < 0 ? undefined : end);
}

/** `nsubj` for `nsubj:pass`. */
export function baseRelation(deprel: string): string {
  const colon = deprel.indexOf(':');
  return colon < 0 ? deprel : deprel.slice(0, colon);
}

/** Each token's dependents, left to right. */
export function childrenOf(head: readonly number[]): number[][] {
  const children: number[][] = head.map(() => []);
  head.forEach((parent, position) => {
    if (parent !== NO_HEAD) children[parent].push(position);
  });
  // Copying drops the spare capacity that `push` leaves in each array, which adds up over a book.
  return children.map((some) => some.slice());
}
