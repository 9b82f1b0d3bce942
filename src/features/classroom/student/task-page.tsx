// One task of a worksheet, with its feedback in practice.
import { ArrowRight } from 'lucide-react';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { describeRule } from '../../../core/classroom/exercise/describe-rule.ts';
import {
  TASK_KIND_LABELS,
  type Answer,
  type Exercise,
  type Marking,
  type TaskKind,
} from '../../../core/classroom/exercise/exercise.ts';
import { feedbackOn, verdictOn, type Feedback } from '../../../core/classroom/feedback/feedback.ts';
import { answerOfKey } from '../../../core/classroom/feedback/key-answer.ts';
import type { Span } from '../../../core/doc/span.ts';
import { Button } from '../../../ui/kit/button.tsx';
import styles from './exercise.module.css';
import panel from './feedback.module.css';
import { OUTCOME_FLAGS } from './picture.ts';
import { TaskBoard } from './task-board.tsx';

interface FeedbackPanelProps {
  readonly marking: Marking;
  readonly feedback: readonly Feedback[];
  /** With the key on show, there is nothing left to spoil. */
  readonly showsKey: boolean;
  readonly onPoint: (spans: readonly Span[]) => void;
}

/** More feedback notes than this at once would discourage a student. */
const FIRST_NOTES = 5;

interface TaskPageProps {
  readonly exercise: Exercise;
  readonly step: number;
  readonly answer: Answer;
  readonly marking?: Marking;
  readonly onAnswer: (answer: Answer) => void;
  readonly onChecked: (isChecked: boolean) => void;
  readonly onNext: () => void;
}

const EXPLANATIONS: Record<TaskKind, string> = {
  mentions:
    'A mention is a name, pronoun or noun phrase that refers to someone or something. One can sit inside another, as in [[her] kayak].',
  link: 'Each phrase in brackets is a mention of someone or something. Those that refer to the same one make a chain.',
  antecedent:
    'An antecedent is an earlier mention of the same person or thing: in “Mara paid and she left”, “Mara” is the antecedent of “she”. Choose among the phrases in brackets.',
  cataphors:
    'A cataphor takes its meaning from a later mention, like “she” in “Before she left, Mara paid.” Choose among the phrases in brackets.',
};

export function TaskPage(props: TaskPageProps): ReactElement {
  const { exercise, step, answer, marking, onAnswer, onChecked, onNext } = props;
  const { tasks, keys, rule, mode } = exercise;
  const [task, key] = [tasks[step], keys?.[step]];
  const [wantsKey, setWantsKey] = useState(false);
  const [spotlight, setSpotlight] = useState<readonly Span[]>();
  const keyAnswer = useMemo(() => key && answerOfKey(task, key), [task, key]);
  const showsKey = wantsKey && marking !== undefined;
  const board = useRef<HTMLDivElement>(null);
  const showBoard = (): void => board.current?.scrollIntoView({ block: 'nearest' });

  function toggleMarks(): void {
    setWantsKey(false);
    setSpotlight(undefined);
    onChecked(!marking);
  }

  const closing = mode === 'assessed' ? 'Finish' : 'See your results';
  return (
    <>
      <div ref={board} className={styles.main}>
        <h2 id="exercise-step" className={styles.heading}>
          {TASK_KIND_LABELS[task.kind]}{' '}
          <small>
            Task {step + 1} of {tasks.length}
            {mode === 'practice' &&
              task.title &&
              task.title !== exercise.title &&
              ` · ${task.title}`}
          </small>
        </h2>
        <p className={styles.explanation}>{EXPLANATIONS[task.kind]}</p>
        {/* One board shows both, so that the place in the text and the undo history last. */}
        <TaskBoard
          task={task}
          spotlight={spotlight}
          {...(showsKey && keyAnswer
            ? { answer: keyAnswer, caption: 'The answer in the key' }
            : {
                answer,
                marking,
                onChange: onAnswer,
                caption: marking && `Your answer: ${marking.score} of ${marking.outOf}`,
              })}
        />
        <div className={styles.actions}>
          {key && (
            <Button variant={marking ? 'secondary' : 'primary'} onClick={toggleMarks}>
              {marking ? 'Try again' : 'Check'}
            </Button>
          )}
          {marking && (
            <Button onClick={() => setWantsKey(!showsKey)}>
              {showsKey ? 'See my answer' : 'See the answer'}
            </Button>
          )}
          <Button
            className={styles.onwards}
            variant={key && !marking ? 'secondary' : 'primary'}
            repeats={step + 1 < tasks.length}
            onClick={onNext}
          >
            {step + 1 < tasks.length ? 'Next task' : closing}
            <ArrowRight size={16} aria-hidden />
          </Button>
        </div>
      </div>
      <div className={styles.side}>
        {key && marking && (
          <FeedbackPanel
            marking={marking}
            feedback={feedbackOn(task, key, answer, marking)}
            showsKey={showsKey}
            onPoint={(spans) => {
              setSpotlight(spans);
              showBoard();
            }}
          />
        )}
        <section className={styles.rule} aria-labelledby="exercise-rule">
          <h3 id="exercise-rule">How this is marked</h3>
          <ul>
            {describeRule(task.kind, rule).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}

function FeedbackPanel({ marking, feedback, showsKey, onPoint }: FeedbackPanelProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? feedback : feedback.slice(0, FIRST_NOTES);
  return (
    <section
      className={panel.feedback}
      aria-label="Feedback"
      data-perfect={feedback.length === 0 || undefined}
    >
      <h3>
        <span>
          {marking.score} of {marking.outOf}
        </span>{' '}
        {verdictOn(marking)}
      </h3>
      {shown.length > 0 && (
        <ul>
          {shown.map(({ item, outcome, spans, sentence, text, hint, advice }, at) => (
            <li key={item}>
              <button type="button" data-outcome={outcome} onClick={() => onPoint(spans)}>
                <b aria-hidden>{OUTCOME_FLAGS[outcome].sign}</b>
                <span>
                  {showsKey ? text : (hint ?? text)}
                  {outcome === 'extra' && ' That costs a point.'}{' '}
                  <small>
                    {advice !== shown[at - 1]?.advice && advice} <u>Show in sentence {sentence}</u>
                  </small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {feedback.length > FIRST_NOTES && (
        <Button variant="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer notes' : `Show all ${feedback.length} notes`}
        </Button>
      )}
    </section>
  );
}
