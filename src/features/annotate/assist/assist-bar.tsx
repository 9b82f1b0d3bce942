// The bar that asks for suggestions and goes through them.
import {
  Check,
  CheckCheck,
  ChevronLeft,
  ChevronRight,
  MessageSquareQuote,
  Sparkles,
  X,
} from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { textOf, type Document } from '../../../core/doc/document.ts';
import type { Mention, MentionId, Quotation } from '../../../core/doc/layer.ts';
import type { Span } from '../../../core/doc/span.ts';
import { quotationsOf } from '../../../core/doc/speech.ts';
import { counted } from '../../../core/util/words.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { useKeys, type Binding } from '../../../ui/keymap.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Slider } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { Popover } from '../../../ui/kit/popover.tsx';
import { latestLayer, type SelectionProps } from '../editing.ts';
import { speakNextSuggested } from '../speech/speaking.ts';
import styles from './assist.module.css';
import { resolveTheRest } from './assist.ts';
import { layerQueue, partnerOf, type Queued } from './layer-queue.ts';

interface Review {
  readonly queue: readonly Queued[];
  /** The place in the queue of the mention selected in the text, or −1. */
  readonly place: number;
  /** The mention at `place`, and the one that it would join. */
  readonly mention?: Mention;
  readonly partner?: Mention;
  step(by: 1 | -1): void;
  decide(kind: 'acceptSuggestions' | 'rejectSuggestions'): void;
}

interface AcceptManyProps {
  readonly queue: readonly Queued[];
  readonly speech: readonly Quotation[];
  readonly onAccept: (mentions: readonly MentionId[], quotations: readonly Span[]) => void;
}

const FIRST_CUT = 0.9;

const ASSIST_KEYS = { resolve: 'p', previous: ',', next: '.', accept: 'y', reject: 'x' };
const LONGEST_QUOTE = 40;

/** "Resolve the rest", and the queue of the suggestions that it makes. */
export function AssistBar(props: SelectionProps): ReactElement {
  const { progress, error, value: note, start, reset } = useJob<string | undefined>();
  const problem = error ?? note;
  const { editing } = props;
  const review = useReview(props);
  const { queue, place } = review;
  const speech = quotationsOf(editing.layer).filter(({ suggested }) => suggested);
  const actions = {
    resolve: () => {
      if (progress) return;
      start('Loading the model', (control) => resolveTheRest(editing, control));
    },
    previous: () => review.step(-1),
    next: () => review.step(1),
    accept: () => review.decide('acceptSuggestions'),
    reject: () => review.decide('rejectSuggestions'),
  };
  const keysOf = (...names: (keyof typeof actions)[]): Binding['keys'] =>
    Object.fromEntries(names.map((name) => [ASSIST_KEYS[name].toUpperCase(), actions[name]]));
  useKeys([
    { description: 'Resolve the rest', keys: keysOf('resolve') },
    {
      description: 'Back or onward in the review queue',
      keys: keysOf('previous', 'next'),
      repeats: true,
    },
    {
      description: 'Accept or reject the suggestion under review',
      keys: keysOf('accept', 'reject'),
    },
  ]);
  useEffect(() => reset, [reset]);

  const doing = (action: keyof typeof actions, hint: string): object => ({
    onClick: actions[action],
    title: `${hint} (${ASSIST_KEYS[action]})`,
    'aria-keyshortcuts': ASSIST_KEYS[action],
  });

  return (
    <section className={styles.bar} aria-label="Suggestions">
      <Button
        icon={Sparkles}
        aria-disabled={!!progress}
        {...doing('resolve', 'Suggest all that you have not decided')}
      >
        Resolve the rest
      </Button>
      {progress ? (
        <div className={styles.working}>
          <JobProgress label="Resolving the rest" progress={progress} onCancel={reset} />
        </div>
      ) : (
        <p className={styles.status} role="status" data-reviewing={queue.length > 0 || undefined}>
          <Status document={editing.document} review={review} speakers={speech.length} />
        </p>
      )}
      {!progress && queue.length + speech.length > 0 && (
        <div className={styles.steps}>
          {queue.length > 0 && (
            <>
              <IconButton
                icon={ChevronLeft}
                label="Previous suggestion"
                repeats
                {...doing('previous', 'Previous suggestion')}
              />
              <IconButton
                icon={ChevronRight}
                label="Next suggestion"
                repeats
                {...doing('next', 'Next suggestion')}
              />
              <IconButton
                icon={Check}
                label="Accept and go on"
                variant="secondary"
                disabled={place < 0}
                {...doing('accept', 'Accept and go on')}
              />
              <IconButton
                icon={X}
                label="Reject and go on"
                variant="secondary"
                disabled={place < 0}
                {...doing('reject', 'Reject and go on')}
              />
            </>
          )}
          {speech.length > 0 && (
            <IconButton
              icon={MessageSquareQuote}
              label="Next suggested speaker"
              aria-keyshortcuts="Shift+Q"
              onClick={() => speakNextSuggested(editing)}
            />
          )}
        </div>
      )}
      {!progress && queue.length + speech.length > 0 && (
        <AcceptMany
          queue={queue}
          speech={speech}
          onAccept={(mentions, quotations) =>
            editing.edit({ kind: 'acceptSuggestions', mentions, quotations })
          }
        />
      )}
      {problem && (
        <div className={styles.problem}>
          <Notice tone="warning" onDismiss={reset}>
            {problem}
          </Notice>
        </div>
      )}
    </section>
  );
}

function Status({
  document,
  review,
  speakers,
}: {
  document: Document;
  review: Review;
  speakers: number;
}): ReactElement {
  const { queue, place, mention, partner } = review;
  const spoken = speakers > 0 && counted(speakers, 'suggested speaker');
  if (queue.length === 0) return <>{spoken || 'No suggestions'} to review</>;
  if (!mention) {
    return (
      <>
        {counted(queue.length, 'suggestion')} · press <kbd>{ASSIST_KEYS.next}</kbd> to review
        {spoken && <span className={styles.speakers}> · {spoken}</span>}
      </>
    );
  }
  const { probability } = queue[place];
  const quote = ({ spans }: Mention): ReactElement => {
    const letters = [...textOf(document, spans)];
    const isLong = letters.length > LONGEST_QUOTE;
    return (
      <bdi>
        {letters.slice(0, LONGEST_QUOTE).join('')}
        {isLong && '…'}
      </bdi>
    );
  };
  return (
    <>
      {(place + 1).toLocaleString('en')} of {queue.length.toLocaleString('en')}
      {probability !== undefined && ` · ${Math.floor(100 * probability)}% sure`} · {quote(mention)}{' '}
      {partner ? <>goes with {quote(partner)}</> : 'starts a new entity'}
    </>
  );
}

/** Only the selected suggestion can be decided, so that none is decided unseen. */
function useReview({ editing, mention: selected, onSelect }: SelectionProps): Review {
  const { layer, edit } = editing;
  const { queue, byMention } = layerQueue(layer);
  const current = byMention.get(selected?.id ?? -1);
  const place = current ? queue.indexOf(current) : -1;
  const mention = current && selected;
  const partner = useMemo(() => mention && partnerOf(layer, mention), [layer, mention]);

  function step(by: 1 | -1): void {
    const next = place < 0 ? queue.at(by > 0 ? 0 : -1) : queue.at((place + by) % queue.length);
    if (next) onSelect(next.id);
  }

  function decide(kind: 'acceptSuggestions' | 'rejectSuggestions'): void {
    if (place < 0) return;
    const mentions = [queue[place].id];
    if (!edit({ kind, mentions })) return;
    // One decision can settle the other end of its link too.
    const open = layerQueue(latestLayer(editing) ?? layer).byMention;
    const next = [...queue.slice(place + 1), ...queue.slice(0, place)].find(({ id }) =>
      open.has(id),
    );
    if (next) onSelect(next.id);
  }

  return { queue, place, mention, partner, step, decide };
}

function AcceptMany({ queue, speech, onAccept }: AcceptManyProps): ReactElement {
  const [open, setOpen] = useState(false);
  const [least, setLeast] = useState(FIRST_CUT);
  const sure = open ? queue.filter(({ probability = 0 }) => probability >= least) : [];
  const mentions = sure.map(({ id }) => id);
  const quotations = open ? speech.filter(({ certainty = 0 }) => certainty >= least) : [];
  const count = mentions.length + quotations.length;
  function accept(): void {
    setOpen(false);
    onAccept(
      mentions,
      quotations.map(({ span }) => span),
    );
  }
  return (
    <Popover
      label="Accept the surest suggestions"
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="quiet" icon={CheckCheck}>
          <span className={styles.optional}>Accept above…</span>
        </Button>
      }
    >
      <div className={styles.many}>
        <Slider label="Probability" value={least} onChange={setLeast} />
        <Button variant="primary" disabled={count === 0} onClick={accept}>
          Accept {count.toLocaleString('en')} of{' '}
          {counted(queue.length + speech.length, 'suggestion')}
        </Button>
      </div>
    </Popover>
  );
}
