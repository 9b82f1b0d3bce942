// `#/learn`: the list of lessons, the glossary, and the ways on to the other teaching pages.
import {
  BookA,
  Check,
  ClipboardCheck,
  Compass,
  FileInput,
  Footprints,
  PencilRuler,
  Presentation,
  Scale,
  Sigma,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Lesson } from '../../../core/classroom/lessons/lesson.ts';
import { countDone } from '../../../core/classroom/lessons/progress.ts';
import { termsIn } from '../../../core/classroom/lessons/prose.ts';
import { LESSONS, needsTransformer } from '../../../core/classroom/lessons/table.ts';
import { TRANSFORMER_MEGABYTES } from '../../../jobs/transformer-files.ts';
import { useProjectOpen } from '../../../project/project.ts';
import common from '../../../ui/common/common.module.css';
import { EmptyState } from '../../../ui/kit/notice.tsx';
import { useParameter, useSubPath } from '../../../ui/route.ts';
import { ENTRIES, type GlossaryEntry } from './glossary-entries.ts';
import styles from './learn.module.css';
import { LessonPage } from './lesson-page.tsx';
import { useNeedsDownload } from './use-needs-download.ts';
import { useProgress } from './use-progress.ts';

/** Where each lesson first uses each of its terms. */
const USES = LESSONS.flatMap((lesson) => {
  const byStep = lesson.steps.map(termsIn);
  return [...new Set(byStep.flat())].map((term) => {
    const step = byStep.findIndex((terms) => terms.includes(term)) + 1;
    return { term, title: lesson.title, href: `#/learn/${lesson.name}?step=${step}` };
  });
});

interface Destination {
  readonly href: string;
  readonly title: string;
  readonly summary: string;
  readonly icon: LucideIcon;
}

const TO_EXPLORE: readonly Destination[] = [
  {
    href: '#/stepper',
    title: 'Step by step',
    summary: 'Watch a resolver choose, one mention at a time.',
    icon: Footprints,
  },
  {
    href: '#/ilp',
    title: 'ILP explorer',
    summary: 'Decide all links at once, and switch the rules on and off.',
    icon: Sigma,
  },
  {
    href: '#/playground',
    title: 'Metrics playground',
    summary: 'Move mentions between chains, and follow each metric’s working.',
    icon: Scale,
  },
  {
    href: '#/learn/glossary',
    title: 'Glossary',
    summary: 'The terms of the field, in plain words.',
    icon: BookA,
  },
];

const FOR_CLASS: readonly Destination[] = [
  {
    href: '#/teach',
    title: 'Make an exercise',
    summary: 'From any text that you paste. It travels as a link or a file.',
    icon: PencilRuler,
  },
  {
    href: '#/class',
    title: 'Grade hand-ins',
    summary: 'Drop them all at once for a gradebook and the hardest items.',
    icon: ClipboardCheck,
  },
  {
    href: '#/exercise',
    title: 'Open an exercise file',
    summary: 'For students who were given a file instead of a link.',
    icon: FileInput,
  },
  {
    href: '#/present',
    title: 'Present a text',
    summary: 'Large type, and links revealed one at a time.',
    icon: Presentation,
  },
];

export function LearnView(): ReactElement | null {
  const name = useSubPath().replace(/\/$/, '');
  const isReady = useProjectOpen();
  if (name === 'glossary') return <GlossaryPage />;
  if (!isReady) return null;
  if (name === '') return <LearnHome />;
  const lesson = LESSONS.find((each) => each.name === name);
  if (lesson) return <LessonPage key={name} lesson={lesson} />;
  return (
    <EmptyState icon={Compass} title="There is no lesson at this address">
      <a href="#/learn">See all the lessons</a>
    </EmptyState>
  );
}

function LearnHome(): ReactElement {
  return (
    <div className={common.scroller}>
      <div className={styles.page}>
        <div>
          <h1>Learn coreference</h1>
          <p className={styles.lead}>
            How a text keeps track of who is who, and how a program tries to. Each lesson takes
            about ten minutes. Your progress stays in this browser.
          </p>
          <p className={styles.shortcut}>
            Teaching a class? <a href="#/teach">Set an exercise</a> or{' '}
            <a href="#/class">grade what came back</a>.
          </p>
        </div>
        <ol className={styles.lessons} aria-label="Lessons">
          {LESSONS.map((lesson, place) => (
            <LessonCard key={lesson.name} lesson={lesson} number={place + 1} />
          ))}
        </ol>
        <Destinations title="Explore" destinations={TO_EXPLORE} />
        <Destinations title="For a class" destinations={FOR_CLASS} />
      </div>
    </div>
  );
}

function LessonCard({ lesson, number }: { lesson: Lesson; number: number }): ReactElement {
  const progress = useProgress(lesson);
  const needsDownload = useNeedsDownload() && needsTransformer(lesson);
  const [done, all] = [countDone(lesson, progress), lesson.steps.length];
  const standing = done === 0 ? `${all} steps` : `${done} of ${all} steps done`;
  return (
    <li>
      <a className={styles.card} href={`#/learn/${lesson.name}`}>
        <span className={styles.number} data-done={done === all || undefined} aria-hidden>
          {done === all ? <Check size={18} /> : number}
        </span>
        <h2>{lesson.title}</h2>
        <span className={styles.summary}>{lesson.summary}</span>
        <span className={styles.standing}>
          <span className={styles.ticks} aria-hidden>
            {lesson.steps.map(({ id }) => (
              <span key={id} data-done={progress.steps[id]} />
            ))}
          </span>
          {done === all ? 'Finished' : standing}
          {needsDownload && ` · needs the transformer, a download of ${TRANSFORMER_MEGABYTES} MB`}
        </span>
      </a>
    </li>
  );
}

interface DestinationsProps {
  readonly title: string;
  readonly destinations: readonly Destination[];
}

function Destinations({ title, destinations }: DestinationsProps): ReactElement {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul className={styles.destinations}>
        {destinations.map(({ href, icon: Icon, ...words }) => (
          <li key={href}>
            <a className={styles.card} href={href}>
              <Icon size={20} strokeWidth={1.5} aria-hidden />
              <h3>{words.title}</h3>
              <span className={styles.summary}>{words.summary}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Normalises a search, so that "b3" finds B³. */
function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase().trim();
}

function GlossaryPage(): ReactElement {
  const [query, setQuery] = useState('');
  const wanted = useParameter('term');
  const found = [...ENTRIES.values()].filter(({ heading, definition }) =>
    folded(`${heading} ${definition}`).includes(folded(query)),
  );
  return (
    <div className={common.scroller}>
      <div className={styles.glossary}>
        <a href="#/learn">All lessons</a>
        <h1>Glossary</h1>
        <input
          type="search"
          aria-label="Find a term"
          placeholder="Find a term"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <p role="status" className={styles.summary}>
          {found.length} of {ENTRIES.size} terms
        </p>
        <dl>
          {found.map((entry) => (
            <Entry key={entry.term} entry={entry} isWanted={entry.term === wanted} />
          ))}
        </dl>
      </div>
    </div>
  );
}

function Entry({ entry, isWanted }: { entry: GlossaryEntry; isWanted: boolean }): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not while the student is typing, which can bring this entry back into the list.
    if (!isWanted || document.activeElement instanceof HTMLInputElement) return;
    element.current?.scrollIntoView({ block: 'center' });
    element.current?.focus({ preventScroll: true });
  }, [isWanted]);
  const uses = USES.filter(({ term }) => term === entry.term);
  return (
    <div ref={element} className={styles.entry} tabIndex={-1} data-wanted={isWanted || undefined}>
      <dt>{entry.heading}</dt>
      <dd>
        {entry.definition}
        <span className={styles.uses}>
          {uses.map(({ href, title }) => (
            <a key={href} href={href}>
              {title}
            </a>
          ))}
        </span>
      </dd>
    </div>
  );
}
