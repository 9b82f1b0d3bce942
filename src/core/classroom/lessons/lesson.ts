import type { MetricName, Score } from '../../eval/metrics/score.ts';
import type { Span } from '../../doc/span.ts';
import type { WorkedMetric } from '../working/working.ts';

/** Paragraphs with `*italics*`, `**bold**`, and `{term}` or `{words|term}` for the glossary. */
export type Prose = string;

/** A short text in brackets notation: `[Mara]_1 paid, and [she]_1 left.` */
export type Bracketed = string;

/** A mention by its exact words. `she#2` is the second with those words. */
export type MentionName = string;

/** Stands for "no mention in this text". */
export const NOTHING = 'nothing';

export interface TreeExample {
  /** In Penn Treebank notation. */
  readonly penn: string;
  /** The words of the phrase that is lit. */
  readonly lit: Span;
  readonly caption: Prose;
}

interface StepBase {
  /** Progress is stored under this id, so it must never change. */
  readonly id: string;
  readonly title: string;
  readonly teach?: Prose;
  /** Drawn under `teach`. */
  readonly tree?: TreeExample;
  /** What the student is to do. */
  readonly ask: Prose;
  /** Shown once the step is done. */
  readonly explain: Prose;
}

export interface ReadStep extends StepBase {
  readonly kind: 'read';
  readonly text: Bracketed;
  /** Cataphors with their postcedents. Every other link runs back. */
  readonly forward?: readonly (readonly [MentionName, MentionName])[];
  /** Selecting any of these ends the step. */
  readonly select: readonly MentionName[];
  readonly hint: Prose;
}

export interface ChoiceOption {
  readonly label: Prose;
  /** Why it is wrong. The one right option has none. */
  readonly wrong?: Prose;
}

/** A row of docs/results/thesis.md or docs/results/ranking.md. */
export interface Finding {
  readonly system: string;
  readonly description: string;
  readonly fbar: number;
}

export interface NamedResponse {
  readonly label: string;
  readonly text: Bracketed;
}

export interface ChooseStep extends StepBase {
  readonly kind: 'choose';
  readonly text?: Bracketed;
  /** Listed with the question, and scored against `text` once it is answered. */
  readonly responses?: readonly NamedResponse[];
  readonly findings?: readonly Finding[];
  readonly options: readonly ChoiceOption[];
}

export interface TapStep extends StepBase {
  readonly kind: 'tap';
  /** Its mentions are what there is to find. */
  readonly text: Bracketed;
  /** Tempting words, each with why it is wrong. */
  readonly decoys: Readonly<Record<string, Prose>>;
  readonly otherwise: Prose;
}

export interface AntecedentStep extends StepBase {
  readonly kind: 'antecedent';
  readonly text: Bracketed;
  /** Any other mention of its chain is right, or `NOTHING` if it has none. */
  readonly of: MentionName;
  /** A reason for every other mention, and for `NOTHING`. */
  readonly wrong: Readonly<Record<MentionName, Prose>>;
}

export interface ChainsStep extends StepBase {
  readonly kind: 'chains';
  readonly text: Bracketed;
  /** For every mention after the first, what settles it. */
  readonly clues: Readonly<Record<MentionName, Prose>>;
}

/** A shipped model, and how to run it. */
export interface Resolver {
  readonly model: string;
  readonly gateThreshold?: number;
}

export interface PredictStep extends StepBase, Resolver {
  readonly kind: 'predict';
  /** The model is given its mentions, and not its chains. */
  readonly text: Bracketed;
  readonly of: MentionName;
  /**
   * The links that `explain` says the model makes. The page shows the live result, and a test
   * checks that the two agree.
   */
  readonly linksTo: readonly MentionName[];
}

export interface TryStep extends StepBase, Resolver {
  readonly kind: 'try';
  readonly starter: string;
}

export interface StepperStep extends StepBase {
  readonly kind: 'stepper';
  readonly text: Bracketed;
  readonly system: string;
  /** The mention that the student should notice, which "Show the answer" selects. */
  readonly notice: MentionName;
}

export interface IlpStep extends StepBase {
  readonly kind: 'ilp';
  readonly text: Bracketed;
  readonly system: string;
  /** The constraint that the student is to switch off. */
  readonly switchOff: string;
}

/** In points, from 0 to 100. */
export interface ScoreGoal {
  readonly metric: MetricName;
  readonly part: keyof Score;
  readonly atLeast?: number;
  readonly below?: number;
}

export interface PlaygroundStep extends StepBase {
  readonly kind: 'playground';
  readonly text: Bracketed;
  readonly response: Bracketed;
  readonly metrics: readonly WorkedMetric[];
  /** The response must meet all of these at once. */
  readonly goals: readonly ScoreGoal[];
  readonly solution: Bracketed;
}

export type Step =
  | ReadStep
  | ChooseStep
  | TapStep
  | AntecedentStep
  | ChainsStep
  | PredictStep
  | TryStep
  | StepperStep
  | IlpStep
  | PlaygroundStep;

export interface Lesson {
  /** Its address: `#/learn/NAME`. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly steps: readonly Step[];
  readonly takeaways: readonly Prose[];
}
