import { METRIC_LABELS } from '../../eval/metrics/score.ts';
import { bCubedWorking } from './b-cubed.ts';
import { blancWorking } from './blanc.ts';
import { ceafWorking } from './ceaf.ts';
import { average } from './fraction.ts';
import type { Sides } from './grouping.ts';
import { leaWorking } from './lea.ts';
import { mucWorking } from './muc.ts';
import { equalsScore, f1Formula, meanFormula, type Step, type Working } from './step.ts';

export const WORKED_METRICS = ['muc', 'bcub', 'ceafm', 'ceafe', 'lea', 'blanc', 'conll'] as const;
export type WorkedMetric = (typeof WORKED_METRICS)[number];

interface Method {
  readonly label: string;
  /** The metric's question, in plain words. */
  readonly idea: string;
  readonly work: (sides: Sides) => Working;
}

export const METHODS: Readonly<Record<WorkedMetric, Method>> = {
  muc: {
    label: METRIC_LABELS.muc,
    idea: 'How many of the links that hold each chain together are kept?',
    work: mucWorking,
  },
  bcub: {
    label: METRIC_LABELS.bcub,
    idea: 'For each mention, how much of its chain is still with it?',
    work: bCubedWorking,
  },
  ceafm: {
    label: METRIC_LABELS.ceafm,
    idea: 'With chains paired one to one, how many mentions are in the right one?',
    work: (sides) => ceafWorking(sides, 'mention'),
  },
  ceafe: {
    label: METRIC_LABELS.ceafe,
    idea: 'With chains paired one to one, how alike is each pair, large or small?',
    work: (sides) => ceafWorking(sides, 'chain'),
  },
  lea: {
    label: METRIC_LABELS.lea,
    idea: 'What share of each chain’s pairs is found, with large chains counting more?',
    work: leaWorking,
  },
  blanc: {
    label: METRIC_LABELS.blanc,
    idea: 'Which pairs are rightly together, and which rightly apart?',
    work: blancWorking,
  },
  conll: { label: 'CoNLL', idea: 'The mean F1 of MUC, B³ and CEAF-e.', work: conllWorking },
};

function conllWorking(sides: Sides): Working {
  const parts = (['muc', 'bcub', 'ceafe'] as const).map((metric) => {
    const { label, idea, work } = METHODS[metric];
    const { recall, precision, f1 } = work(sides);
    const step: Step = {
      id: `${label}.total`,
      phase: label,
      title: `Take the F1 of ${label}`,
      explanation: idea,
      formulas: [
        ['Recall', ...equalsScore(recall!)],
        ['Precision', ...equalsScore(precision!)],
        f1Formula('F1', recall!, precision!),
      ],
    };
    return { step, f1 };
  });
  const f1s = parts.map(({ f1 }) => f1);
  const mean: Step = {
    id: 'Mean.total',
    phase: 'Mean',
    title: 'Take the mean',
    explanation:
      'One metric counts links, one mentions and one chains. Each has a third of the say.',
    formulas: [meanFormula('CoNLL', f1s)],
  };
  return { steps: [...parts.map(({ step }) => step), mean], f1: average(f1s) };
}

/**
 * The index of the step with this id. If it has gone, that of the start of its phase, or else 0.
 */
export function indexOfStep(steps: readonly Step[], id = ''): number {
  const exact = steps.findIndex((step) => step.id === id);
  if (exact >= 0) return exact;
  const inPhase = steps.findIndex(({ phase }) => id.startsWith(`${phase}.`));
  return Math.max(0, inPhase);
}
