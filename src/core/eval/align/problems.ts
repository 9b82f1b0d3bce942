import type { Document } from '../../doc/document.ts';
import type { Layer } from '../../doc/layer.ts';
import { bothEnds } from '../../util/words.ts';

export type ProblemKind =
  /** A key document that has no response. */
  | 'no-response'
  /** A response document that is not in the key. */
  | 'no-key'
  /** The two documents have too little text in common; nothing of the response is scored. */
  | 'other-text'
  /** A response document that holds no chains. */
  | 'no-annotation'
  | 'missing-text'
  | 'extra-text'
  | 'changed-text'
  /** A mention that was moved to the key's token boundaries. */
  | 'rounded'
  /** A mention inside the key's text that its tokens cannot hold. It is an error. */
  | 'unplaced'
  /** A mention in text that the key lacks. It is not scored. */
  | 'left-out'
  /** One side has a document in parts that the other has whole. */
  | 'parts'
  | 'off-by-one'
  | 'heads-only'
  | 'equals-key';

export interface AlignmentProblem {
  readonly kind: ProblemKind;
  readonly file: string;
  readonly document: string;
  /** The words in question, shortened. Empty for a problem with a whole document or file. */
  readonly words: string;
  /** What happened and what it does to the scores, with the words but not the file or document. */
  readonly reason: string;
  /** A rounded mention that thereby has the span of a key mention. */
  readonly becameCorrect?: true;
}

export function describeAlignmentProblem({ file, document, reason }: AlignmentProblem): string {
  return document ? `${file}, document "${document}": ${reason}` : `${file}: ${reason}`;
}

export function problemIn(
  document: Document,
  kind: ProblemKind,
  reason: string,
  words = '',
): AlignmentProblem {
  return { kind, file: fileOf(document), document: document.id, words, reason };
}

export function fileOf(document: Document): string {
  return document.source?.file ?? document.id;
}

const LONGEST_QUOTE = 80;

/** The start and the end of a long passage, which together say where it lies. */
export function shortened(words: string): string {
  return bothEnds(words, LONGEST_QUOTE);
}

const NO_KEY = 'documents not in the key, not scored';

const SUMMARIES: readonly (readonly [ProblemKind, string])[] = [
  ['no-response', 'documents with no response, counted as missed'],
  ['other-text', 'documents with another text, counted as missed'],
  ['no-annotation', 'documents with no annotation, counted as missed'],
  ['no-key', NO_KEY],
  ['parts', 'documents divided into parts on one side only'],
  ['missing-text', 'passages of the key that the response lacks'],
  ['extra-text', 'passages that the key lacks'],
  ['changed-text', 'passages worded differently'],
  ['rounded', "mentions moved to the key's word boundaries"],
  ['unplaced', "mentions with no place on the key's tokens, counted as errors"],
];

/** Summaries are stored as text, so this one is recognised by words that every release has used. */
const UNSCORED = 'not scored, which may flatter precision';

export function isAboutUnscored(summary: string): boolean {
  return summary.includes(UNSCORED);
}

export function isAboutNoKey(summary: string): boolean {
  return summary.includes(NO_KEY);
}

/** The line that must stand beside any score of this response, if it needs one. */
export function describeUnscored(
  problems: readonly AlignmentProblem[],
  aligned?: readonly { readonly layer: Layer }[],
): string[] {
  const count = problems.filter(({ kind }) => kind === 'left-out').length;
  if (count === 0) return [];
  const all = aligned?.reduce((sum, { layer }) => sum + layer.mentions.length, count);
  const some =
    all === undefined
      ? `${count} of the response's mentions`
      : `${count} of the response's ${all.toLocaleString('en')} mentions`;
  const is = count === 1 ? 'is' : 'are';
  return [`${some} ${is} in text that the key lacks and ${is} ${UNSCORED} and F1.`];
}

/**
 * One line for each kind of problem, to keep with the figures. With the aligned layers, it tells
 * what share of the response goes unscored.
 */
export function summariseProblems(
  problems: readonly AlignmentProblem[],
  aligned?: readonly { readonly layer: Layer }[],
): string[] {
  const counted = SUMMARIES.flatMap(([kind, label]) => {
    const found = problems.filter((problem) => problem.kind === kind);
    if (found.length === 0) return [];
    const correct = found.filter(({ becameCorrect }) => becameCorrect).length;
    const gain = correct > 0 ? ` (${correct} now matching a key mention)` : '';
    return `Alignment, ${label}: ${found.length}${gain}`;
  });
  const general = problems.filter(
    ({ kind }) => kind !== 'left-out' && !SUMMARIES.some(([listed]) => listed === kind),
  );
  return [
    ...counted,
    ...describeUnscored(problems, aligned),
    ...general.map(describeAlignmentProblem),
  ];
}
