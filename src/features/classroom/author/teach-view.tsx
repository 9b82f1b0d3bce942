// `#/teach`: the teacher's exercises, and the way to each one's pages.
import { FileQuestion, KeyRound, Plus, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { KeyedExercise } from '../../../core/classroom/exercise/exercise.ts';
import { homeOf } from '../../../core/classroom/grading/submission.ts';
import { counted } from '../../../core/util/words.ts';
import { useProjectOpen, useRecords } from '../../../project/project.ts';
import { putBack, useTrash } from '../../../project/trash.ts';
import common from '../../../ui/common/common.module.css';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { EmptyState, Notice } from '../../../ui/kit/notice.tsx';
import { adjustPlace, navigate, useParameter, useSubPath } from '../../../ui/route.ts';
import { FilePicker, PasteBox } from '../../library/index.ts';
import { EXERCISE_DRAFT } from '../classroom.records.ts';
import {
  exerciseIn,
  removeExercise,
  useExerciseRecord,
  useExercises,
  useSubmissions,
} from '../exercises.ts';
import { FromText } from './add-text.tsx';
import { downloadExercise } from './downloads.ts';
import { ExerciseEditor } from './exercise-editor.tsx';
import { ExerciseNews } from './exercise-news.tsx';
import { SharePage } from './share-page.tsx';
import styles from './teach.module.css';
import { summaryOf } from './wording.ts';

export function TeachView(): ReactElement | null {
  const page = useSubPath();
  if (!useProjectOpen()) return null;
  return (
    <div className={common.scroller} key={page}>
      <div className={styles.page}>
        <Page page={page} />
      </div>
    </div>
  );
}

function Page({ page }: { page: string }): ReactElement {
  const record = useExerciseRecord(useParameter('exercise'));
  const exercise = record && exerciseIn(record);
  if (page === 'new') return <ExerciseEditor />;
  if (page === 'from') return <FromText />;
  if (page !== 'edit' && page !== 'share') return <ExerciseList />;
  if (exercise && page === 'edit') return <ExerciseEditor key={exercise.id} original={exercise} />;
  if (exercise) return <SharePage key={exercise.id} exercise={exercise} />;
  return (
    <EmptyState
      icon={FileQuestion}
      title="This exercise is not in this browser"
      actions={
        <>
          <FilePicker label="Open a teacher’s file" accept=".json" />
          <Button onClick={() => navigate('teach')}>Your exercises</Button>
        </>
      }
    >
      This address is the teacher’s own page. Students need the link that it shows.
    </EmptyState>
  );
}

function ExerciseList(): ReactElement {
  const exercises = useExercises();
  const drafts = useRecords(EXERCISE_DRAFT).filter(({ value }) => !value.edits);
  const [doomed, setDoomed] = useState<KeyedExercise>();
  return (
    <>
      <header className={common.spread}>
        <h1>Your exercises</h1>
        <div className={common.row}>
          <FilePicker label="Open a teacher’s file" accept=".json" />
          <Button icon={Plus} onClick={() => navigate('teach/new')}>
            {drafts.length > 0 ? 'Continue your draft' : 'New exercise'}
          </Button>
        </div>
      </header>
      <LastRemoval />
      {drafts.slice(0, -1).map(({ id, value }) => (
        <Notice key={id}>
          You have an earlier draft too:{' '}
          <PlaceLink view="teach/new" parameters={{ draft: id }}>
            {value.title || 'Untitled exercise'}
          </PlaceLink>
        </Notice>
      ))}
      {exercises.length > 0 && (
        <ul className={styles.exercises}>
          {exercises.map((exercise) => (
            <Row key={exercise.id} exercise={exercise} onDelete={() => setDoomed(exercise)} />
          ))}
        </ul>
      )}
      <section className={styles.card} aria-label="From a text">
        <h2>Turn a text into an exercise</h2>
        <p>
          A model proposes the key, and you accept or correct it. Students then find the mentions,
          link them, pick antecedents or spot cataphors. They need only a link.
        </p>
        <PasteBox
          action={{ label: 'Make an exercise', open: (doc) => navigate('teach/from', { doc }) }}
        />
      </section>
      <p className={common.note}>
        You can also <PlaceLink view="learn">give a lesson</PlaceLink>, or{' '}
        <PlaceLink view="class">grade a class</PlaceLink>: your own, or a sample.
      </p>
      {doomed && <DeleteDialog exercise={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}

/** The exercise that was just deleted, or the draft that was just discarded. */
function LastRemoval(): ReactElement | undefined {
  const removed = useParameter('removed');
  const entry = useTrash().find(({ id }) => id === removed);
  return (
    entry && (
      <Notice onDismiss={() => adjustPlace({ removed: undefined })}>
        <div className={common.spread}>
          <span>
            “{entry.title}” is in the Library’s trash: {entry.contents}.
          </span>
          <Button icon={Undo2} onClick={() => putBack(entry.id)}>
            Undo
          </Button>
        </div>
      </Notice>
    )
  );
}

function Row({
  exercise,
  onDelete,
}: {
  exercise: KeyedExercise;
  onDelete: () => void;
}): ReactElement {
  const parameters = { exercise: exercise.id };
  return (
    <li className={styles.card}>
      <div className={common.spread}>
        <div>
          <h2>{exercise.title}</h2>
          <p className={common.note}>{summaryOf(exercise)}</p>
        </div>
        <div className={styles.links}>
          <PlaceLink view="teach/share" parameters={parameters}>
            Share
          </PlaceLink>
          <PlaceLink view="class" parameters={parameters}>
            Grade
          </PlaceLink>
          <PlaceLink view="teach/edit" parameters={parameters}>
            Edit
          </PlaceLink>
          <IconButton label={`Delete ${exercise.title}`} icon={Trash2} onClick={onDelete} />
        </div>
      </div>
      <ExerciseNews id={exercise.id} />
    </li>
  );
}

function DeleteDialog({
  exercise,
  onClose,
}: {
  exercise: KeyedExercise;
  onClose: () => void;
}): ReactElement {
  const known = useExercises();
  const { length } = useSubmissions().filter(({ handIn }) => homeOf(handIn, known) === exercise.id);
  const remove = (): void => {
    adjustPlace({ removed: removeExercise(exercise) });
    onClose();
  };
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Delete “${exercise.title}”?`}
      actions={
        <>
          <Button icon={KeyRound} onClick={() => downloadExercise(exercise, 'teacher')}>
            Download teacher’s file
          </Button>
          <Button variant="danger" onClick={remove}>
            Delete
          </Button>
        </>
      }
    >
      It goes to the Library’s trash with its key
      {length > 0 && ` and ${counted(length, 'hand-in')}`}, and can be put back from there. Its link
      will still open.
    </Dialog>
  );
}
