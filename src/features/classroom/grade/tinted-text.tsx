import { dequal } from 'dequal';
import { X } from 'lucide-react';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import type { Task } from '../../../core/classroom/exercise/exercise.ts';
import { documentOf } from '../../../core/classroom/exercise/task-document.ts';
import type { Gradebook } from '../../../core/classroom/grading/gradebook.ts';
import {
  itemsAround,
  layerOfItems,
  tintOf,
  TINTS,
  type ClassItem,
  type Measure,
} from '../../../core/classroom/grading/items.ts';
import type { Span } from '../../../core/doc/span.ts';
import { counted } from '../../../core/util/words.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { useWidth } from '../../../ui/kit/chart/use-width.ts';
import { Segmented } from '../../../ui/kit/controls.tsx';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import type { ReaderDisplay } from '../../../ui/text-view/display.ts';
import { Reader, type ReaderProps } from '../../../ui/text-view/reader.tsx';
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

const DISPLAY: ReaderDisplay = { arcs: 'none', singletons: true, meters: false, heat: false };
const NO_LINKS = [] as const;
const HINT = 'The arrows move between the disputed words, and show the answers. Escape hides them.';
/** Projected type is scaled until a line of about this usual width fills its column. */
const PROJECTED_LINE_PIXELS = 400;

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
        <span key={label} data-flag={`tint-${index + 1}`}>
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
  /** If this is absent, the text is being projected, so its type is large. */
  readonly onRule?: OnRule;
}

export function TintedText({ book, task, items, onRule }: TintedTextProps): ReactElement {
  const measure = useMeasure();
  const [chosen, setChosen] = useState<ClassItem['id']>();
  const [width, measureWidth] = useWidth();
  const frame = useRef<HTMLDivElement>(null);
  // A regrade brings copies of everything. Only a text whose counts changed is drawn again.
  const [document] = useState(() => documentOf(task));
  const disputed = items.filter((each) => each[measure] > 0);
  const latest = items
    .map((each, id) => ({ id, spans: each.spans, count: each[measure] }))
    .filter(({ count }) => count > 0);
  const [counts, setCounts] = useState(latest);
  if (!dequal(counts, latest)) setCounts(latest);
  const size = book.grades.length;
  const markup = useMemo(() => markupOf(counts, size), [counts, size]);
  const item = disputed.find(({ id }) => id === chosen);
  const close = (): void => {
    frame.current?.querySelector<HTMLElement>('[role=region]')?.focus({ preventScroll: true });
    setChosen(undefined);
  };

  return (
    <div ref={frame} className={styles.beside}>
      <div ref={measureWidth} className={styles.text}>
        {width > 0 && (
          <Reader
            {...markup}
            label={`Tinted text ${book.exercise.tasks.indexOf(task) + 1}`}
            hint={HINT}
            document={document}
            links={NO_LINKS}
            display={DISPLAY}
            scale={onRule ? 1 : Math.max(1, width / PROJECTED_LINE_PIXELS)}
            overview={false}
            selected={item && items.indexOf(item)}
            onSelect={(place) => setChosen(items[place ?? -1]?.id)}
          />
        )}
      </div>
      <div className={styles.answers} aria-live="polite">
        {item && (
          <>
            <Button variant="quiet" icon={X} className={styles.close} onClick={close}>
              Close
            </Button>
            {itemsAround(disputed, item).map((each) => (
              <ItemCard key={each.id} book={book} item={each} onRule={onRule} />
            ))}
          </>
        )}
      </div>
    </div>
  );
}

/** The disputed items as the reader takes them, each flagged with its tint and its count. */
function markupOf(
  disputed: readonly { id: number; spans: readonly Span[]; count: number }[],
  classSize: number,
): Pick<ReaderProps, 'layer' | 'flags' | 'entities'> {
  const flags = new Map(
    disputed.map(({ id, count }) => [
      id,
      { kind: `tint-${tintOf(count, classSize)}`, sign: String(count) },
    ]),
  );
  const style = {
    index: 1,
    colour: 'var(--ink-soft)',
    name: 'those in dispute',
    size: disputed.length,
  };
  return { flags, layer: layerOfItems(disputed), entities: new Map([[0, style]]) };
}
