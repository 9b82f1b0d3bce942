// How well the prediction agrees with a layer.
import { Gauge } from 'lucide-react';
import type { ReactElement } from 'react';
import { MATCHES, type ScoreOptions } from '../../core/eval/metrics/options.ts';
import {
  METRIC_LABELS,
  type MetricName,
  type MetricScores,
} from '../../core/eval/metrics/score.ts';
import { figure } from '../../core/report/table.ts';
import { counted, percent } from '../../core/util/words.ts';
import type { Annotation } from '../../project/layers.ts';
import common from '../../ui/common/common.module.css';
import { Field } from '../../ui/common/field.tsx';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Segmented } from '../../ui/kit/controls.tsx';
import { DataTable } from '../../ui/kit/data-table.tsx';
import { Popover } from '../../ui/kit/popover.tsx';
import { Term } from '../../ui/kit/term.tsx';
import { adjustPlace } from '../../ui/route.ts';
import { PHONE } from '../../ui/workspace/toolbar.tsx';
import styles from '../../ui/workspace/workspace.module.css';

const METRICS = Object.keys(METRIC_LABELS) as MetricName[];
const MEANS = [
  { name: 'conll', label: 'CoNLL F1' },
  { name: 'fbar', label: 'F̄' },
] as const;

type Line = MetricName | (typeof MEANS)[number];

interface ScoresPopoverProps {
  readonly scores: MetricScores;
  readonly against: Annotation;
  readonly scoring: Partial<ScoreOptions>;
  /** The user is following the score, so the button shows it. */
  readonly isWatched: boolean;
}

export function ScoresPopover({
  scores,
  scoring,
  against,
  isWatched,
}: ScoresPopoverProps): ReactElement {
  const isPhone = useMediaQuery(PHONE);
  const part = (heading: string, name: 'recall' | 'precision') =>
    figure<Line>(heading, (line) => (typeof line === 'string' ? scores[line][name] : ''), percent);
  const trigger = isPhone ? (
    <IconButton icon={Gauge} label="Scores" />
  ) : (
    <Button variant="quiet" icon={Gauge}>
      {isWatched ? (
        <>
          CoNLL F1 <b>{percent(scores.conll)}</b>
        </>
      ) : (
        'Scores'
      )}
    </Button>
  );
  return (
    <Popover label="Scores" trigger={trigger}>
      <div className={common.stack}>
        <p className={styles.scoreNote}>
          How closely the predicted chains match those of “{against.header.name}”, out of 100. CoNLL
          F1 is the figure that papers report.
        </p>
        <div className={common.spread}>
          <Field caption="Match">
            <Segmented
              label="Match"
              value={scoring.match ?? 'exact'}
              options={MATCHES.map((value) => ({ value, label: value }))}
              onChange={(match) => adjustPlace({ match })}
            />
          </Field>
          <Field caption="Singletons">
            <Segmented
              label="Singletons"
              value={scoring.singletons ?? 'keep'}
              options={[
                { value: 'keep', label: 'kept' },
                { value: 'drop', label: 'dropped' },
              ]}
              onChange={(singletons) => adjustPlace({ singletons })}
            />
          </Field>
        </div>
        <DataTable<Line>
          rows={[...METRICS, ...MEANS]}
          columns={[
            {
              heading: `Against ${against.header.name}`,
              cell: (line) =>
                typeof line === 'string' ? (
                  METRIC_LABELS[line]
                ) : (
                  <Term gloss={GLOSSARY[line.name]}>{line.label}</Term>
                ),
            },
            part('Recall', 'recall'),
            part('Precision', 'precision'),
            {
              heading: 'F1',
              numeric: true,
              cell: (line) =>
                typeof line === 'string' ? (
                  percent(scores[line].f1)
                ) : (
                  <b>{percent(scores[line.name])}</b>
                ),
            },
          ]}
        />
        {against.suggestions > 0 && (
          <p className={styles.scoreNote}>
            The key leaves out {counted(against.suggestions, 'unreviewed suggestion')}.
          </p>
        )}
        {scores.muc.f1 === 0 && (
          <p className={styles.scoreNote}>
            MUC counts links, so it is 0 when the layers have none in common, even if neither has
            any. That 0 is a third of each mean, as in the official scorer.
          </p>
        )}
      </div>
    </Popover>
  );
}
