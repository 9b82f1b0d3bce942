import type { Span } from '../../doc/span.ts';

export type QuestionKind =
  | 'mention'
  | 'edges'
  | 'entity'
  | 'cataphor'
  | 'bridge'
  | 'split'
  | 'type'
  | 'name'
  | 'field'
  | 'entity-field'
  | 'speaker';

/** The answers that name no words, entity or type. */
export const NONE = '';
export const YES = 'yes';

/** An entity of the adjudicated layer, by one of its mentions. */
export interface Pointer {
  readonly entity: number;
  readonly mention: number;
  readonly spans: readonly Span[];
}

export interface Choice {
  /** What a decision stores: the ids of some words, a label, relations, `YES` or `NONE`. */
  readonly value: string;
  /** The annotators who chose so. */
  readonly sides: readonly string[];
  /** The mention's words, or those of the entity's nearest earlier mention. */
  readonly spans?: readonly Span[];
  /** For an entity, its id in the adjudicated layer. */
  readonly entity?: number;
  /** And the id of that earlier mention. */
  readonly mention?: number;
  /** For a bridge, its relations. None if the annotators name none. */
  readonly relations?: readonly string[];
  /** For split antecedents, the entities that make up the group. */
  readonly parts?: readonly Pointer[];
}

export interface Question {
  readonly id: string;
  readonly kind: QuestionKind;
  /** The name of the field in question. */
  readonly field?: string;
  /** The id that the mention has, or would have, in the adjudicated layer. A quotation has one that no mention has. */
  readonly mention: number;
  readonly spans: readonly Span[];
  /** Where the bridge in question leads. */
  readonly target?: Pointer;
  readonly choices: readonly Choice[];
  /** Undefined while the question is open. */
  readonly chosen?: Choice;
}

export interface Decision {
  readonly question: string;
  readonly value: string;
  /** The annotators who gave this answer. If one no longer gives it, the question opens again. */
  readonly sides: readonly string[];
}

/** The adjudicator may answer these with a value that no annotator gave. */
export function takesAnyValue({ kind }: Question): boolean {
  return kind === 'field' || kind === 'entity-field' || kind === 'type';
}

/** With further answers that nobody gave, before the last, which is always "none". */
export function withValues(question: Question, values: readonly string[]): Question {
  const { choices } = question;
  const further = values.filter((value) => !choices.some((choice) => choice.value === value));
  const added = further.map((value) => ({ value, sides: [] }));
  return { ...question, choices: choices.toSpliced(-1, 0, ...added) };
}

export function decisionFor({ id }: Question, { value, sides }: Choice): Decision {
  return { question: id, value, sides };
}

/**
 * Puts a question, and gives the choice if one has been made. `isNamedBy` says whether a stored
 * value means a choice, where more than its own value can.
 */
export type Ask = (
  question: Question,
  isNamedBy?: (choice: Choice, value: string) => boolean,
) => Choice | undefined;
