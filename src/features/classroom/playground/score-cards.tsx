import { RadioGroup } from 'radix-ui';
import type { ReactElement } from 'react';
import { points } from '../../../core/classroom/working/fraction.ts';
import { METHODS, type WorkedMetric } from '../../../core/classroom/working/working.ts';
import { measureOf } from '../../../core/eval/metrics/bootstrap.ts';
import type { MetricScores } from '../../../core/eval/metrics/score.ts';
import styles from './score-cards.module.css';

interface ScoreCardsProps {
  readonly metrics: readonly WorkedMetric[];
  readonly scores: MetricScores;
  /** The scores before the last change. */
  readonly before: MetricScores;
  readonly chosen: WorkedMetric;
  readonly onChoose: (metric: WorkedMetric) => void;
}

export function ScoreCards(props: ScoreCardsProps): ReactElement {
  const { metrics, scores, before, chosen, onChoose } = props;
  return (
    <div>
      <RadioGroup.Root
        className={styles.cards}
        aria-label="Metric"
        value={chosen}
        onValueChange={(metric) => onChoose(metric as WorkedMetric)}
      >
        {metrics.map((metric) => {
          const f1 = measureOf(scores, metric);
          const change = changeOf(f1, measureOf(before, metric));
          return (
            <RadioGroup.Item key={metric} value={metric} className={styles.card}>
              <span className={styles.label}>{METHODS[metric].label}</span>{' '}
              <span className={styles.f1}>{points(f1)}</span>{' '}
              <span className={styles.bar}>
                <span style={{ width: `${100 * f1}%` }} />
              </span>
              <span className={styles.change} data-way={wayOf(change)}>
                {change !== 0 && `${change > 0 ? '+' : '−'}${Math.abs(change).toFixed(1)}`}
              </span>{' '}
              {metric !== 'conll' &&
                (['recall', 'precision'] as const).map((part) => (
                  <span
                    key={part}
                    className={styles.part}
                    data-way={wayOf(changeOf(scores[metric][part], before[metric][part]))}
                  >
                    {part[0].toUpperCase()} {points(scores[metric][part])}{' '}
                  </span>
                ))}
            </RadioGroup.Item>
          );
        })}
      </RadioGroup.Root>
      <p className={styles.legend}>
        F1 out of 100 and its last change, then recall (R: how much of the key was found) and
        precision (P: how much of the response is right).
      </p>
    </div>
  );
}

/** The change is taken between the rounded figures, so that it adds up on the screen. */
function changeOf(now: number, before: number): number {
  return Number(points(now)) - Number(points(before));
}

function wayOf(change: number): string | undefined {
  if (change === 0) return undefined;
  return change > 0 ? 'up' : 'down';
}
