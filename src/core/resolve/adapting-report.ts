// What a trial of adapting showed, as the command and the app both put it.
import type { InputOptions } from '../doc/run.ts';
import { difference } from '../report/estimates.ts';
import { column, figure, type Table } from '../report/table.ts';
import { counted, percent } from '../util/words.ts';

type Mentions = InputOptions['mentions'];

export interface AdaptingReport {
  /** The name of the model that was adapted. */
  readonly base: string;
  /** CoNLL F1 on the held-out text. */
  readonly before: Readonly<Record<Mentions, number>>;
  readonly after: Readonly<Record<Mentions, number>>;
  readonly heldOutWords: number;
  readonly hasSingletons: boolean;
  /** The base model was trained on some of these texts. */
  readonly wasSeen: boolean;
}

export const ONLY_REVIEWED = 'A document counts only up to its first unreviewed suggestion.';

const LABELS: Record<Mentions, string> = {
  predicted: 'Finding its own mentions',
  gold: 'Given your mentions',
};

export function adaptingTable(report: AdaptingReport): Table<Mentions> {
  const { base, before, after } = report;
  const notes = [
    `Scored on ${counted(report.heldOutWords, 'word')} that a trial left out` +
      `${report.hasSingletons ? '' : ', without singletons'}. The saved model learnt from them too.`,
  ];
  if (after.predicted <= before.predicted) {
    notes.push(`Adapting did not help here, so “${base}” may serve you as well or better.`);
  }
  if (report.wasSeen) {
    notes.push(`“${base}” was trained on some of these texts, which flatters both scores.`);
  }
  return {
    title: 'Held-out scores',
    rows: ['predicted', 'gold'],
    columns: [
      column('CoNLL F1', (row) => LABELS[row]),
      figure('Before', (row) => before[row], percent),
      figure('After', (row) => after[row], percent),
      figure('Change', (row) => after[row] - before[row], difference),
    ],
    notes,
  };
}
