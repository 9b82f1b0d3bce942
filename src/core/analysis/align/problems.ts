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
  /** A mention that has no place in the key's text. */
  | 'left-out'
  | 'off-by-one'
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
