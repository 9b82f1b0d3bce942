// The page on which an exercise is made or changed. Every change goes into its draft.
import { replaceEqualDeep } from '@tanstack/react-query';
import { dequal } from 'dequal';
import { Eye } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import {
  LONGEST_INSTRUCTIONS,
  LONGEST_TITLE,
  MOST_TASKS,
  type KeyedExercise,
} from '../../../core/classroom/exercise/exercise.ts';
import { problemsOf } from '../../../core/classroom/exercise/problems.ts';
import { changesBetween, gradeClass } from '../../../core/classroom/grading/gradebook.ts';
import { rosterOf } from '../../../core/classroom/grading/roster.ts';
import { homeOf } from '../../../core/classroom/grading/submission.ts';
import { counted } from '../../../core/util/words.ts';
import { useRecords } from '../../../project/project.ts';
import common from '../../../ui/common/common.module.css';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { TextField } from '../../../ui/kit/fields.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { navigate, useParameter } from '../../../ui/route.ts';
import { EXERCISE_DRAFT, type DraftPart, type ExerciseDraft } from '../classroom.records.ts';
import { useSubmissions } from '../exercises.ts';
import { AddText } from './add-text.tsx';
import {
  changeDraft,
  discardDraft,
  draftAt,
  exerciseOf,
  isRevisionOf,
  saveDraft,
  type DraftPlace,
} from './drafts.ts';
import { ExerciseNews } from './exercise-news.tsx';
import { KeyWarnings } from './key-warnings.tsx';
import { MarkingCard, ModeChoice } from './marking-card.tsx';
import { isProposed } from './parts.ts';
import { PreviewDialog } from './preview-dialog.tsx';
import { TaskCard } from './task-card.tsx';
import styles from './teach.module.css';
import { summaryOf } from './wording.ts';

/** The store copies a whole value at each change. The parts that are equal stay the same objects, so their texts are not drawn anew. */
function useDraft(place: DraftPlace): ExerciseDraft {
  useRecords(EXERCISE_DRAFT);
  const stored = draftAt(place);
  const [shown, setShown] = useState(stored);
  const draft = replaceEqualDeep(shown, stored);
  if (draft !== shown) setShown(draft);
  return draft;
}

export function ExerciseEditor({ original }: { original?: KeyedExercise }): ReactElement {
  const place = { exercise: original?.id, draft: useParameter('draft') };
  const draft = useDraft(place);
  const [unsettled, setUnsettled] = useState<readonly string[]>([]);
  const [previewing, setPreviewing] = useState(false);
  const [hasTried, setTried] = useState(false);
  const exercise = useMemo(() => exerciseOf(draft, 'draft'), [draft]);
  const problems = [
    ...useMemo(() => problemsOf(exercise), [exercise]),
    ...draft.parts.flatMap((part, at) =>
      isProposed(part)
        ? `The key of Text ${at + 1} is only a model’s proposal. Check it, and press “Accept as the key”.`
        : [],
    ),
  ];
  const isRevision = original !== undefined && isRevisionOf(original, exercise);
  const isWaiting = draft.parts.some(({ task }) => unsettled.includes(task.id));

  const change = (changes: Partial<ExerciseDraft>): void => changeDraft(place, () => changes);
  const replace = (id: string, by: DraftPart[]): void =>
    changeDraft(place, ({ parts }) => ({
      parts: parts.flatMap((part) => (part.task.id === id ? by : [part])),
    }));
  const settle = (id: string, isSettled: boolean): void =>
    setUnsettled((ids) => [...ids.filter((other) => other !== id), ...(isSettled ? [] : [id])]);

  function save(): void {
    setTried(true);
    if (problems.length === 0) navigate('teach/share', { exercise: saveDraft(place) });
  }

  return (
    <>
      <header>
        <PlaceLink view="teach" className={styles.back}>
          Your exercises
        </PlaceLink>
        <h1>{original ? 'Edit the exercise' : 'New exercise'}</h1>
      </header>
      {original && draft.parts.every(({ isSaved }) => isSaved) && <ExerciseNews id={original.id} />}
      {/* Typing hides the problems at once. Later, that would move Save from under the pointer. */}
      <section
        className={styles.card}
        aria-label="About the exercise"
        onInput={() => setTried(false)}
      >
        <label className={styles.labelled}>
          <span className={common.caption}>Title</span>
          <TextField
            label="Title"
            value={draft.title}
            maxLength={LONGEST_TITLE}
            onCommit={(title) => change({ title })}
          />
        </label>
        <label className={styles.labelled}>
          <span className={common.caption}>Instructions</span>
          <TextField
            label="Instructions"
            rows={2}
            value={draft.instructions}
            maxLength={LONGEST_INSTRUCTIONS}
            placeholder="Optional. Each task explains itself."
            onCommit={(instructions) => change({ instructions })}
          />
        </label>
        <ModeChoice mode={draft.mode} onChange={(mode) => change({ mode })} />
      </section>
      {draft.parts.map((part, index) => (
        <TaskCard
          key={part.task.id}
          number={index + 1}
          part={part}
          rule={draft.rule}
          onChange={(changed) => replace(part.task.id, [changed])}
          onRemove={() => replace(part.task.id, [])}
          onSettled={(isSettled) => settle(part.task.id, isSettled)}
        />
      ))}
      {draft.parts.length < MOST_TASKS && (
        <AddText
          parts={draft.parts}
          onAdd={(part) => changeDraft(place, ({ parts }) => ({ parts: [...parts, part] }))}
        />
      )}
      {draft.parts.length > 0 && (
        <MarkingCard exercise={exercise} onChange={(rule) => change({ rule })} />
      )}
      <KeyWarnings exercise={isRevision ? { ...exercise, id: original.id } : exercise} />
      {original && !isRevision && (
        <Notice>
          With other texts or another mode this is saved as a new exercise. The old one stays, so
          its hand-ins can still be graded.
        </Notice>
      )}
      {isRevision && <ChangedMarks before={original} after={exercise} />}
      {hasTried &&
        problems.map((problem) => (
          <Notice key={problem} tone="error">
            {problem}
          </Notice>
        ))}
      <footer className={common.spread}>
        <p className={common.note}>{draft.parts.length > 0 && summaryOf(exercise)}</p>
        <div className={common.row}>
          <Button
            variant="quiet"
            onClick={() => navigate('teach', { removed: discardDraft(place) })}
          >
            Discard
          </Button>
          <Button
            icon={Eye}
            disabled={draft.parts.length === 0}
            onClick={() => setPreviewing(true)}
          >
            Preview as a student
          </Button>
          <Button variant="primary" disabled={isWaiting} onClick={save}>
            Save and share
          </Button>
        </div>
      </footer>
      {previewing && <PreviewDialog exercise={exercise} onClose={() => setPreviewing(false)} />}
    </>
  );
}

/** What saving would do to the hand-ins that are graded already. */
function ChangedMarks({
  before,
  after,
}: Record<'before' | 'after', KeyedExercise>): ReactElement | null {
  const submissions = useSubmissions();
  const effect = useMemo(() => {
    const own = submissions.filter(({ handIn }) => homeOf(handIn, [before]) === before.id);
    if (own.length === 0 || dequal([before.keys, before.rule], [after.keys, after.rule]))
      return undefined;
    const { students } = rosterOf(before, own);
    const [old, book] = [before, after].map((exercise) => gradeClass(exercise, students));
    return { changes: changesBetween(old, book), from: old.outOf, to: book.outOf };
  }, [submissions, before, after]);
  if (!effect || (effect.changes.length === 0 && effect.from === effect.to)) return null;
  const { changes, from, to } = effect;
  return (
    <Notice
      tone="warning"
      title={`Saving regrades the class, and changes ${counted(changes.length, 'mark')}`}
    >
      {from !== to && `Marks will be out of ${to}, not ${from}. `}
      {changes.map((change) => `${change.student.name}: ${change.from} → ${change.to}`).join('; ')}
    </Notice>
  );
}
