// A saved exercise's link, QR code and files.
import { Check, Copy, Download, Eye, KeyRound, QrCode as QrIcon, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { encode } from 'uqr';
import { packExercise } from '../../../core/classroom/exercise/exercise-link.ts';
import type { KeyedExercise } from '../../../core/classroom/exercise/exercise.ts';
import common from '../../../ui/common/common.module.css';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { hashOf } from '../../../ui/place.ts';
import { downloadExercise } from './downloads.ts';
import { ExerciseNews } from './exercise-news.tsx';
import { KeyWarnings } from './key-warnings.tsx';
import { PreviewDialog } from './preview-dialog.tsx';
import styles from './teach.module.css';
import { summaryOf } from './wording.ts';

/** With a longer link, the QR code's squares are too small to scan from a projector. */
const LONGEST_QR_TEXT = 2000;

/** Mail and course pages tend to cut longer links. */
const LONGEST_LINK = 8000;
const OWN_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function SharePage({ exercise }: { exercise: KeyedExercise }): ReactElement {
  const [previewing, setPreviewing] = useState(false);
  const link = useMemo(() => {
    const hash = hashOf({ view: 'exercise', parameters: { x: packExercise(exercise) } });
    return `${location.origin}${location.pathname}${hash}`;
  }, [exercise]);
  const isShort = link.length <= LONGEST_LINK;
  const parameters = { exercise: exercise.id };
  return (
    <>
      <header>
        <PlaceLink view="teach" className={styles.back}>
          Your exercises
        </PlaceLink>
        <h1>{exercise.title}</h1>
        <p className={common.note}>{summaryOf(exercise)}</p>
      </header>
      <ExerciseNews id={exercise.id} />
      <KeyWarnings exercise={exercise} />
      <section className={styles.card} aria-label="For your students">
        <h2>For your students</h2>
        <p>
          {isShort
            ? 'The whole exercise is in the link. '
            : 'This exercise is too long for a link. Send the file: students open Postcedent and drop it on the page, or choose it in the Library. '}
          {exercise.mode === 'assessed'
            ? 'What they get holds no key.'
            : 'What they get holds the key, so that they can check their answers.'}
        </p>
        {isShort && <LinkBox link={link} />}
        <div className={common.row}>
          {link.length <= LONGEST_QR_TEXT && <ProjectedCode title={exercise.title} link={link} />}
          <Button
            variant={isShort ? 'secondary' : 'primary'}
            icon={Download}
            onClick={() => downloadExercise(exercise, 'students')}
          >
            Download students’ file
          </Button>
          <Button icon={Eye} onClick={() => setPreviewing(true)}>
            Preview as a student
          </Button>
        </div>
        {isShort && link.length > LONGEST_QR_TEXT && (
          <p className={common.note}>
            The link is too long for a QR code. With fewer sentences it would fit.
          </p>
        )}
        {isShort && OWN_MACHINE.test(location.hostname) && (
          <Notice>
            This address works only on your computer. To give students a link, open the teacher’s
            file in a hosted copy of Postcedent.
          </Notice>
        )}
      </section>
      <section className={styles.card} aria-label="For you">
        <h2>For you</h2>
        <p>
          The exercise and its key are kept in this browser. To grade on another computer, take the
          teacher’s file. It holds the answer key, so do not send it to students.
        </p>
        <div className={styles.links}>
          <Button icon={KeyRound} onClick={() => downloadExercise(exercise, 'teacher')}>
            Download teacher’s file
          </Button>
          <PlaceLink view="class" parameters={parameters}>
            Grade the hand-ins
          </PlaceLink>
          <PlaceLink view="teach/edit" parameters={parameters}>
            Edit
          </PlaceLink>
        </div>
      </section>
      {previewing && <PreviewDialog exercise={exercise} onClose={() => setPreviewing(false)} />}
    </>
  );
}

function LinkBox({ link }: { link: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      // There is no clipboard on a plain http address.
      field.current?.select();
      setOutcome('refused');
    }
  }
  return (
    <div className={styles.linkBox}>
      <input
        ref={field}
        className={common.input}
        aria-label="Link for students"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button
        variant="primary"
        icon={outcome === 'copied' ? Check : Copy}
        onClick={() => void copy()}
      >
        Copy link
      </Button>
      <p className={common.note} role="status">
        {outcome === 'copied' && 'Copied.'}
        {outcome === 'refused' &&
          'The browser would not copy it. It is selected, so copy it yourself.'}
      </p>
    </div>
  );
}

/** Fills the window, since a dense code needs every pixel of a projector. */
function ProjectedCode({ title, link }: { title: string; link: string }): ReactElement {
  return (
    <Dialog.Root>
      <Dialog.Trigger asChild>
        <Button icon={QrIcon}>Show QR code</Button>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Content className={styles.projected} aria-describedby={undefined}>
          <QrCode text={link} label="QR code of the link" />
          <div>
            <Dialog.Title>{title}</Dialog.Title>
            <p>Scan this to open the exercise.</p>
            <Dialog.Close asChild>
              <Button icon={X}>Close</Button>
            </Dialog.Close>
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Always black on white, which is what scanners expect. */
function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'L', border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
