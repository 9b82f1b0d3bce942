// One lesson: its steps and its summary.
import { ArrowRight, Check, Flag, RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Lesson } from '../../../core/classroom/lessons/lesson.ts';
import {
  countDone,
  firstOpenStep,
  type LessonProgress,
} from '../../../core/classroom/lessons/progress.ts';
import { LESSONS, needsTransformer } from '../../../core/classroom/lessons/table.ts';
import { TRANSFORMER_MEGABYTES } from '../../../jobs/transformer-files.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { adjustPlace, navigate, stepTo, useParameter } from '../../../ui/route.ts';
import styles from './lesson.module.css';
import { Phrase } from './prose-text.tsx';
import { StepView } from './step-view.tsx';
import { useNeedsDownload } from './use-needs-download.ts';
import { clearProgress, saveProgress, useProgress } from './use-progress.ts';

function goTo(place: number): void {
  stepTo({ step: String(place + 1) });
}

/** Runs any lesson. The place after its last step is the summary. */
export function LessonPage({ lesson }: { readonly lesson: Lesson }): ReactElement {
  const progress = useProgress(lesson);
  const asked = Number(useParameter('step')) - 1;
  const isValid = Number.isInteger(asked) && asked >= 0 && asked <= lesson.steps.length;
  const place = isValid ? asked : firstOpenStep(lesson, progress);
  const step = lesson.steps.at(place);
  const scroller = useRef<HTMLDivElement>(null);

  // The address holds the step, or finishing one would move on before it was explained.
  useEffect(() => {
    if (!isValid) adjustPlace({ step: String(place + 1) });
  }, [isValid, place]);

  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
    scroller.current?.querySelector('h2')?.focus({ preventScroll: true });
  }, [place]);

  return (
    <div ref={scroller} className={common.scroller}>
      <div className={styles.lesson}>
        <div className={styles.top}>
          <a href="#/learn">All lessons</a>
          <h1>{lesson.title}</h1>
          <StepList lesson={lesson} progress={progress} place={place} />
          {step && needsTransformer(lesson) && <DownloadNotice />}
        </div>
        {step ? (
          <StepView
            key={step.id}
            step={step}
            progress={progress}
            onProgress={(changed) => saveProgress(lesson, changed)}
            onBack={place > 0 ? () => goTo(place - 1) : undefined}
            onNext={() => goTo(place + 1)}
          />
        ) : (
          <LessonEnd lesson={lesson} progress={progress} onGo={goTo} />
        )}
      </div>
    </div>
  );
}

function DownloadNotice(): ReactElement | null {
  if (!useNeedsDownload()) return null;
  return (
    <Notice>
      This lesson needs the transformer, a download of {TRANSFORMER_MEGABYTES} MB. It is fetched
      when a step first runs it, and this browser then keeps it.
    </Notice>
  );
}

interface StepListProps {
  readonly lesson: Lesson;
  readonly progress: LessonProgress;
  readonly place: number;
}

function StepList({ lesson, progress, place }: StepListProps): ReactElement {
  const { steps } = lesson;
  return (
    <nav className={styles.steps} aria-label="Steps">
      {steps.map(({ id, title }, at) => (
        <button
          key={id}
          type="button"
          aria-label={`Step ${at + 1}: ${title}${progress.steps[id] ? ', done' : ''}`}
          aria-current={at === place ? 'step' : undefined}
          data-done={progress.steps[id]}
          onClick={() => goTo(at)}
        >
          {progress.steps[id] && at !== place ? <Check size={14} aria-hidden /> : at + 1}
        </button>
      ))}
      <button
        type="button"
        aria-label="Summary"
        aria-current={place === steps.length ? 'step' : undefined}
        onClick={() => goTo(steps.length)}
      >
        <Flag size={14} aria-hidden />
      </button>
    </nav>
  );
}

interface LessonEndProps {
  readonly lesson: Lesson;
  readonly progress: LessonProgress;
  readonly onGo: (place: number) => void;
}

function LessonEnd({ lesson, progress, onGo }: LessonEndProps): ReactElement {
  const { steps } = lesson;
  const done = countDone(lesson, progress);
  const isFinished = done === steps.length;
  const shown = steps.filter(({ id }) => progress.steps[id] === 'shown').length;
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  const restart = (): void => {
    clearProgress(lesson);
    onGo(0);
  };
  return (
    <section className={styles.step}>
      <h2 tabIndex={-1}>{isFinished ? 'Lesson finished' : 'In short'}</h2>
      <ul className={styles.prose}>
        {lesson.takeaways.map((takeaway) => (
          <li key={takeaway}>
            <Phrase prose={takeaway} />
          </li>
        ))}
      </ul>
      <p className={styles.aside}>
        You did {done} of {steps.length} steps
        {shown > 0 && `, ${shown} of them with the answer shown`}.
      </p>
      <div className={styles.moves}>
        <Button variant="quiet" icon={RotateCcw} onClick={restart}>
          Clear and start again
        </Button>
        {isFinished ? (
          <Button
            variant="primary"
            icon={ArrowRight}
            onClick={() => navigate(next ? `learn/${next.name}` : 'learn')}
          >
            {next ? 'Next lesson' : 'All lessons'}
          </Button>
        ) : (
          <Button variant="primary" onClick={() => onGo(firstOpenStep(lesson, progress))}>
            Do the rest
          </Button>
        )}
      </div>
    </section>
  );
}
