// The questions that correct most, one at a time, beside the list of those to come.
import { CircleCheck } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Proposal } from '../../../core/characters/proposals/proposal.ts';
import { isEnglish, languageName, languageOf } from '../../../core/lang/language.ts';
import { counted } from '../../../core/util/words.ts';
import { transact } from '../../../project/store/store.ts';
import common from '../../../ui/common/common.module.css';
import { JobStatus } from '../../../ui/common/job-status.tsx';
import { useKeys } from '../../../ui/keymap.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { EmptyState, Notice } from '../../../ui/kit/notice.tsx';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import type { Subject } from '../subject.ts';
import styles from './proposals.module.css';
import { Question, sizeOf } from './question.tsx';
import { useDeclined, useProposals } from './use-proposals.ts';

export function Proposals({ subject }: { subject: Subject }): ReactElement {
  const job = useProposals(subject);
  // The last list stays in sight until the next has come, but cannot be answered.
  const [shown, setShown] = useState<{ proposals: readonly Proposal[]; subject: Subject }>();
  if (job.value && job.value !== shown?.proposals) setShown({ proposals: job.value, subject });
  const proposals = shown?.proposals ?? [];
  const asked = useParameter('ask');
  const place = Math.max(
    0,
    proposals.findIndex((one) => addressOf(one) === asked),
  );
  const goTo = (next: number): void =>
    proposals[next] && adjustPlace({ ask: addressOf(proposals[next]) });
  useKeys([
    {
      description: 'Previous or next proposal',
      keys: { K: () => goTo(place - 1), J: () => goTo(place + 1) },
      repeats: true,
    },
  ]);

  // After an answer, show the question that takes its place in the list, and not the skipped ones again.
  const onAnswered = (): void =>
    adjustPlace({
      ask: place > 0 && proposals[place + 1] ? addressOf(proposals[place + 1]) : undefined,
    });
  const isWaiting = job.pending && shown !== undefined;
  const status = !isWaiting && (
    <JobStatus
      job={job}
      label="Looking for likely mistakes"
      whenCancelled="The search was cancelled."
    />
  );
  const caution = !isEnglish(subject.document) && (
    <Notice tone="warning">
      The rules for proposals know only English, and this text is in{' '}
      {languageName(languageOf(subject.document))}. They will miss much, and may misread its
      pronouns.
    </Notice>
  );
  if (proposals.length === 0) {
    return (
      <div className={styles.nothing}>
        {caution}
        {status}
        {job.value && (
          <EmptyState icon={CircleCheck} title="Nothing to propose">
            No merge looks likely and no group doubtful. That does not mean that all is right: look
            over the forms on each character’s page.
          </EmptyState>
        )}
        <AskAgain subject={subject} />
      </div>
    );
  }
  return (
    <div className={styles.columns}>
      <div className={styles.main}>
        {caution}
        {status}
        <Question
          subject={job.value ? subject : shown!.subject}
          proposal={proposals[place]}
          isStale={!job.value}
          onAnswered={onAnswered}
          onSkip={place + 1 < proposals.length ? () => goTo(place + 1) : undefined}
        />
      </div>
      <nav className={styles.queue} aria-label="Proposals">
        <h2 className={common.caption}>Largest effect first</h2>
        <Queue proposals={proposals} place={place} onChoose={goTo} />
        <AskAgain subject={subject} />
      </nav>
    </div>
  );
}

function addressOf({ topic: { kind, tokens } }: Proposal): string {
  return [kind, ...tokens].join('-');
}

interface QueueProps {
  readonly proposals: readonly Proposal[];
  readonly place: number;
  readonly onChoose: (place: number) => void;
}

function Queue({ proposals, place, onChoose }: QueueProps): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // On a phone it stands below the question, and must not pull the page down.
    const { current } = list;
    if (current && current.scrollHeight > current.clientHeight)
      current.children[place]?.scrollIntoView({ block: 'nearest' });
  }, [place]);
  return (
    <ol ref={list} className={common.list}>
      {proposals.map((proposal, at) => (
        <li key={addressOf(proposal)}>
          <button type="button" aria-current={at === place} onClick={() => onChoose(at)}>
            {proposal.question} <small>{sizeOf(proposal)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}

function AskAgain({ subject: { entry, scope } }: { subject: Subject }): ReactElement | false {
  const declined = useDeclined(entry.id);
  const forget = (): void =>
    transact('ask again', (draft) => draft.erase(declined.map(({ id }) => id)), { scope });
  return (
    declined.length > 0 && (
      <Button variant="quiet" onClick={forget}>
        Ask {counted(declined.length, 'declined question')} again
      </Button>
    )
  );
}
