import type { Span } from '../../doc/span.ts';

export const TASK_KINDS = ['mentions', 'link', 'antecedent', 'cataphors'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const TASK_KIND_LABELS: Record<TaskKind, string> = {
  mentions: 'Find the mentions',
  link: 'Link the mentions',
  antecedent: 'Pick the antecedent',
  cataphors: 'Spot the cataphors',
};

export const MOST_TASKS = 20;
/** The limit on words in all of an exercise's tasks together. */
export const MOST_WORDS = 8000;
export const LONGEST_TITLE = 200;
export const LONGEST_INSTRUCTIONS = 4000;

export interface TaskSentence extends Span {
  readonly startsParagraph?: true;
  readonly speaker?: string;
}

export interface GivenMention {
  /** Its place in `given`, which is in the order of the text. */
  readonly id: number;
  readonly spans: readonly Span[];
}

/** What a student is shown. It never holds the key. Read its text with `documentOf`. */
export interface Task {
  readonly id: string;
  readonly kind: TaskKind;
  readonly title: string;
  /** The tokens, each with the space that follows it. */
  readonly words: readonly string[];
  readonly sentences: readonly TaskSentence[];
  /** Empty when the mentions are to be found. */
  readonly given: readonly GivenMention[];
  /** The given mentions whose antecedent is wanted. Empty for the other kinds. */
  readonly asked: readonly number[];
}

export interface KeyMention extends GivenMention {
  readonly entity: number;
  readonly head: number;
  /** The whole phrase of its head, where that is longer than the mention. */
  readonly reach?: Span;
  readonly cataphor?: true;
}

/** The words that a student chose for one item. An empty list means "none" or "left unmarked". */
export type Reply = readonly Span[];

export interface Alternative {
  readonly item: string;
  readonly reply: Reply;
}

export interface TaskKey {
  /** Where the task gives mentions, these are the same ones, with the same ids. */
  readonly mentions: readonly KeyMention[];
  /** Mentions that neither earn nor cost a point. */
  readonly optional: readonly number[];
  readonly accepted: readonly Alternative[];
  /** Where anyone can look up this text's annotation, such as "GUM". */
  readonly publicSource?: string;
}

interface AntecedentChoice {
  readonly mention: number;
  /** Null says that nothing earlier in the text refers to the same thing. */
  readonly antecedent: number | null;
}

/** Numbers are ids of given mentions. A mention in no chain stands alone. */
export type Answer =
  | { readonly kind: 'mentions'; readonly spans: readonly Span[] }
  | { readonly kind: 'link'; readonly chains: readonly (readonly number[])[] }
  | { readonly kind: 'antecedent'; readonly choices: readonly AntecedentChoice[] }
  | { readonly kind: 'cataphors'; readonly mentions: readonly number[] };

export type AnswerTo<Kind extends TaskKind> = Extract<Answer, { kind: Kind }>;

/**
 * How answers are marked. It affects only tasks of finding mentions, since the other kinds give the
 * mentions.
 */
export interface MarkingRule {
  readonly match: 'exact' | 'heads';
  readonly singletons: 'required' | 'optional';
}

export const DEFAULT_RULE: MarkingRule = { match: 'heads', singletons: 'required' };

export interface Exercise {
  /** The id is random, so that it reveals nothing about the content. */
  readonly id: string;
  readonly title: string;
  readonly instructions: string;
  readonly mode: 'practice' | 'assessed';
  readonly rule: MarkingRule;
  readonly tasks: readonly Task[];
  /** One for each task, in their order. Absent from what students get of an assessed exercise. */
  readonly keys?: readonly TaskKey[];
}

/** The teacher's copy of an exercise, which always has its keys. */
export interface KeyedExercise extends Exercise {
  readonly keys: readonly TaskKey[];
}

export interface HandIn {
  readonly exerciseId: string;
  /** `fingerprintOf` the exercise that was answered. */
  readonly fingerprint: string;
  readonly student: string;
  /** One for each task, in their order. */
  readonly answers: readonly Answer[];
  /** An ISO time, by the student's own clock. */
  readonly handedIn: string;
}

export type Outcome = 'right' | 'wrong' | 'missed' | 'extra' | 'optional';

export interface MarkedItem {
  /**
   * An id that is the same for every student: `m4` for mention 4, and `x7-9` for words that are not
   * a mention in the key.
   */
  readonly id: string;
  /** The key mention that it is about, if any. */
  readonly mention?: number;
  readonly spans: readonly Span[];
  readonly outcome: Outcome;
  readonly points: -1 | 0 | 1;
  /**
   * The words marked, the antecedent picked, or the mention that leads the chain it was put in.
   * Absent for a question that was not answered.
   */
  readonly given?: Reply;
  /** The replies that count as right. */
  readonly expected: readonly Reply[];
  /** The answer is right only because the teacher accepted it as an alternative. */
  readonly accepted?: true;
}

export interface Marking {
  /** The sum of the items' points, or zero if that is negative. */
  readonly score: number;
  /** The points available, which are the same for every student. */
  readonly outOf: number;
  /** In the order of the text. */
  readonly items: readonly MarkedItem[];
}

export function emptyAnswer({ kind }: Pick<Task, 'kind'>): Answer {
  switch (kind) {
    case 'mentions':
      return { kind, spans: [] };
    case 'link':
      return { kind, chains: [] };
    case 'antecedent':
      return { kind, choices: [] };
    case 'cataphors':
      return { kind, mentions: [] };
  }
}

export function hasKeys(exercise: Exercise): exercise is KeyedExercise {
  return exercise.keys !== undefined;
}
