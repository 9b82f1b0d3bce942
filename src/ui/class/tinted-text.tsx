import { X } from 'lucide-react';
import { Fragment, useRef, useState, type ReactElement } from 'react';
import type { Span } from '../../core/model/span.ts';
import type { Task } from '../../core/teaching/exercise/exercise.ts';
import type { Gradebook } from '../../core/teaching/grading/gradebook.ts';
import type { ClassItem } from '../../core/teaching/grading/items.ts';
import {
  itemsTouching,
  tintedRuns,
  tintOf,
  TINTS,
  type Measure,
} from '../../core/teaching/grading/tinting.ts';
import { adjustPlace, useParameter } from '../../state/route.ts';
import { counted } from '../common/figures.ts';
import { Button } from '../kit/button.tsx';
import { Segmented } from '../kit/segmented.tsx';
import { ItemCard } from './item-card.tsx';
import type { OnRule } from './regrading.tsx';
import styles from './tinted-text.module.css';

const MEASURES = [
  { value: 'againstClass', label: 'With each other' },
  { value: 'againstKey', label: 'With the key' },
] as const;

const MEANINGS: Record<Measure, string> = {
  againstClass: 'did not give the commonest answer',
  againstKey: 'did not give the key’s answer',
};

function useMeasure(): Measure {
  return useParameter('tint') === 'key' ? 'againstKey' : 'againstClass';
}

export function MeasureChoice(): ReactElement {
  const choose = (measure: Measure): void =>
    adjustPlace({ tint: measure === 'againstKey' ? 'key' : undefined });
  return (
    <div className={styles.choice}>
      Where they disagreed
      <Segmented
        label="Where they disagreed"
        value={useMeasure()}
        options={MEASURES}
        onChange={choose}
      />
    </div>
  );
}

export function Legend({ classSize }: { classSize: number }): ReactElement {
  return (
    <div className={styles.legend} role="group" aria-label="Legend">
      <span>
        The small number is how many of {counted(classSize, 'student')} {MEANINGS[useMeasure()]}.
        Choose tinted words to see the answers.
      </span>
      {TINTS.map(({ label }, index) => (
        <span key={label} data-tint={index + 1}>
          {label}
        </span>
      ))}
    </div>
  );
}

interface TintedTextProps {
  readonly book: Gradebook;
  readonly task: Task;
  readonly items: readonly ClassItem[];
  readonly onRule?: OnRule;
}

export function TintedText({ book, task, items, onRule }: TintedTextProps): ReactElement {
  const measure = useMeasure();
  const [chosen, setChosen] = useState<Span>();
  const paragraph = useRef<HTMLParagraphElement>(null);
  const close = (): void => {
    paragraph.current?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
    setChosen(undefined);
  };
  const size = book.grades.length;
  const opened = chosen
    ? itemsTouching(items, chosen).toSorted((a, b) => b[measure] - a[measure])
    : [];

  return (
    <div className={styles.beside}>
      <p ref={paragraph} className={styles.text} dir="auto">
        {tintedRuns(task, items, measure).map(({ start, end, item }) => {
          const text = task.words.slice(start, end).join('');
          if (!item) return text;
          const words = text.trimEnd();
          const isChosen = chosen?.start === start;
          const toggle = (): void => setChosen(isChosen ? undefined : { start, end });
          return (
            <Fragment key={start}>
              {/* A real button would not break across lines. */}
              <span
                role="button"
                tabIndex={0}
                data-tint={tintOf(item[measure], size)}
                data-count={item[measure]}
                aria-expanded={isChosen}
                aria-label={`${words}: ${item[measure]} of ${size} ${MEANINGS[measure]}`}
                onClick={toggle}
                onKeyDown={(event) => {
                  if (event.key !== 'Enter' && event.key !== ' ') return;
                  event.preventDefault();
                  toggle();
                }}
              >
                {words}
              </span>
              {text.slice(words.length)}
            </Fragment>
          );
        })}
      </p>
      <div className={styles.answers} aria-live="polite">
        {opened.length > 0 && (
          <Button variant="quiet" icon={X} className={styles.close} onClick={close}>
            Close
          </Button>
        )}
        {opened.map((item) => (
          <ItemCard key={item.id} book={book} item={item} onRule={onRule} />
        ))}
      </div>
    </div>
  );
}
