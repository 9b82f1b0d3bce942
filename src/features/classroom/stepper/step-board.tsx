// A decoder's steps through a text, with its thresholds.
import { ArrowLeft, ArrowRight, Check, Lock, LockOpen, X } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import {
  hasFreeThreshold,
  linksAfter,
  stepAt,
  traceDecoding,
  type Candidate,
  type Step,
  type Trace,
} from '../../../core/classroom/steps/trace.ts';
import {
  describeRule,
  explainStep,
  figure,
  judgeStep,
} from '../../../core/classroom/steps/wording.ts';
import { nameOf, wordsOf, type WorkedText } from '../../../core/classroom/steps/worked-text.ts';
import type { DecodeSettings } from '../../../core/doc/run.ts';
import { spansKey } from '../../../core/doc/span.ts';
import { traitsOf } from '../../../core/resolve/systems.ts';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { useKeys, useKeysWithin, type Binding } from '../../../ui/keymap.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Slider } from '../../../ui/kit/controls.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import type { Flag } from '../../../ui/text-view/markup.ts';
import board from './board.module.css';
import { LinkedText } from './linked-text.tsx';
import styles from './stepper.module.css';

const LEADING = 5;
const MOST_MEMBERS = 4;

export interface StepOptions {
  /** Called each time the last mention is reached. */
  readonly onFinished?: () => void;
  /** The `spansKey` of the mention to show first. */
  readonly startWords?: string;
  /** Called with the `spansKey` of the current mention, whenever that changes. */
  readonly onStep?: (words: string | undefined) => void;
  readonly startSettings?: Partial<DecodeSettings>;
  /** The keys work wherever the focus is, as nothing else on the page wants them. */
  readonly ownsPage?: boolean;
}

const UNREAD: Flag = { kind: 'unread', sign: '' };

export function StepBoard(props: StepOptions & { readonly text: WorkedText }): ReactElement {
  const { text, startWords, startSettings = {}, ownsPage } = props;
  const count = text.mentions.length;
  const [read, setRead] = useState(
    () => text.mentions.findIndex(({ spans }) => spansKey(spans) === startWords) + 1,
  );
  const [settings, setSettings] = useState(startSettings);
  const trace = useMemo(() => traceDecoding(text, settings), [text, settings]);
  const step = useMemo(() => (read > 0 ? stepAt(trace, read - 1) : undefined), [trace, read]);
  const links = useMemo(() => linksAfter(trace, read), [trace, read]);
  const flags = useMemo(() => flagsOf(count, step), [count, step]);

  const move = (by: number): void => setRead((now) => Math.max(0, Math.min(count, now + by)));
  const [back, next] = [() => move(-1), () => move(1)];
  const keys: Binding[] = [
    {
      description: 'Previous or next mention',
      keys: { ArrowLeft: back, ArrowRight: next },
      repeats: true,
    },
    {
      description: 'The same, from a clicker',
      keys: { PageUp: back, PageDown: next },
      repeats: true,
    },
    {
      description: 'The start, or the last mention',
      keys: { Home: () => setRead(0), End: () => setRead(count) },
    },
  ];
  useKeys(ownsPage ? keys : []);
  const onKeyDown = useKeysWithin(ownsPage ? [] : keys);
  const report = useEffectEvent((reached: number): void => {
    props.onStep?.(reached > 0 ? spansKey(text.mentions[reached - 1].spans) : undefined);
    if (reached === count) props.onFinished?.();
  });
  useEffect(() => report(read), [read]);

  // A button that is truly disabled would drop the focus, and the keys with it.
  return (
    <section className={board.stack} aria-label="Decoder steps" onKeyDown={onKeyDown}>
      <div className={styles.controls}>
        <Button icon={ArrowLeft} aria-disabled={read === 0} repeats onClick={back}>
          Step back
        </Button>
        <Button
          variant="primary"
          icon={ArrowRight}
          aria-disabled={read === count}
          repeats
          onClick={next}
        >
          Next mention
        </Button>
        <Slider
          label="Mention"
          value={read}
          max={count}
          step={1}
          format={(value) => `${value} of ${count}`}
          onChange={setRead}
        />
      </div>
      <div className={board.columns}>
        <LinkedText
          {...{ text, links, read, flags }}
          selected={step?.mention}
          onSelect={(mention) => mention !== undefined && setRead(mention + 1)}
        />
        <div className={board.panel}>
          {step ? (
            <StepPanel trace={trace} step={step} />
          ) : (
            <>
              <p className={board.heading}>How this system decides</p>
              <p className={board.sentence}>{describeRule(trace)}</p>
              <p className={board.aside}>Press “Next mention”, or choose a mention in the text.</p>
            </>
          )}
        </div>
      </div>
      <Thresholds trace={trace} onChange={setSettings} />
    </section>
  );
}

function flagsOf(count: number, step: Step | undefined): Map<number, Flag> {
  const flags = new Map<number, Flag>();
  for (let later = step ? step.mention + 1 : 0; later < count; later++) flags.set(later, UNREAD);
  for (const { mention, probability } of step ? leadingCandidates(step) : []) {
    const kind =
      mention === step?.chosen?.mention ? 'chosen' : (flags.get(mention)?.kind ?? 'rival');
    flags.set(mention, { kind, sign: figure(probability) });
  }
  return flags;
}

interface StepProps {
  readonly trace: Trace;
  readonly step: Step;
}

function StepPanel({ trace, step }: StepProps): ReactElement {
  const { text } = trace;
  const verdict = judgeStep(trace, step);
  const Mark = verdict?.right ? Check : X;
  return (
    <>
      <p className={board.heading} dir="auto">
        What does {nameOf(text, step.mention)} refer to?
      </p>
      <Gate trace={trace} step={step} />
      <CandidateList trace={trace} step={step} />
      <div className={board.stack} role="status">
        <p className={board.sentence}>{explainStep(trace, step)}</p>
        {verdict && (
          <p className={board.verdict} data-right={verdict.right}>
            <Mark size="1.2em" aria-hidden />
            <span>
              <b>{verdict.right ? 'Right' : 'Wrong'}, by the annotation.</b> {verdict.text}
            </span>
          </p>
        )}
        {step.mention === text.mentions.length - 1 && (
          <p className={board.aside}>That was the last mention: the clusters are final.</p>
        )}
      </div>
    </>
  );
}

function Gate({ trace, step: { gate } }: StepProps): ReactElement | null {
  if (!gate) return null;
  const { text, settings } = trace;
  const isPermit = traitsOf(text.recipe).gate === 'permit';
  const Icon = gate.open ? LockOpen : Lock;
  return (
    <p className={styles.gate} data-open={gate.open}>
      <Icon size="1.1em" aria-hidden />
      <span>
        <b>Gate {gate.open ? 'open' : 'shut'}.</b> To look ahead it needs a{' '}
        <Term gloss={isPermit ? GLOSSARY.permit : GLOSSARY.cataphor}>
          {isPermit ? 'permit' : 'cataphor'} score
        </Term>{' '}
        above {figure(settings.gateThreshold)}, and it has{' '}
        {figure(gate.probability, settings.gateThreshold)}.
      </span>
    </p>
  );
}

interface ThresholdsProps {
  readonly trace: Trace;
  readonly onChange: (settings: DecodeSettings) => void;
}

function Thresholds({ trace, onChange }: ThresholdsProps): ReactElement | null {
  const { text, settings } = trace;
  if (!hasFreeThreshold(text.recipe)) return null;
  return (
    <div className={styles.thresholds}>
      <Slider
        label="Threshold"
        value={settings.threshold}
        onChange={(threshold) => onChange({ ...settings, threshold })}
      />
      {text.scores.gate && (
        <Slider
          label="Gate"
          value={settings.gateThreshold}
          onChange={(gateThreshold) => onChange({ ...settings, gateThreshold })}
        />
      )}
    </div>
  );
}

/** The likeliest few, and the winner, which closest-first may find far down the list. */
function leadingCandidates({ candidates, chosen }: Step): Candidate[] {
  return candidates.filter((candidate, rank) => rank < LEADING || candidate === chosen);
}

function CandidateList({ trace, step }: { trace: Trace; step: Step }): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  const { text, rule, settings } = trace;
  const { candidates, chosen, newEntity } = step;
  if (candidates.length === 0) return null;
  const leading = leadingCandidates(step);
  // A ranker's threshold applies to a share of two scores, so it has no place on one bar.
  const line = rule === 'ranking' ? undefined : settings.threshold;

  function wordsOfCluster({ members }: Candidate): string {
    const words = members.slice(-MOST_MEMBERS).map((member) => wordsOf(text, member));
    return (members.length > MOST_MEMBERS ? ['…', ...words] : words).join(' · ');
  }
  function placeOf({ mention, barred }: Candidate): string {
    const offset = mention - step.mention;
    return offset < 0 ? `${-offset} back` : `${offset} ahead${barred ? ', ruled out' : ''}`;
  }

  return (
    <>
      <ol className={styles.candidates} aria-label="Candidates">
        {(showsAll ? candidates : leading).map((candidate) => (
          <Row
            key={candidate.mention}
            words={wordsOfCluster(candidate)}
            place={placeOf(candidate)}
            score={candidate.probability}
            state={candidate.barred ? 'barred' : undefined}
            {...(candidate === chosen && { state: 'chosen' })}
            line={line}
          />
        ))}
        {newEntity !== undefined && (
          <Row words="Something new" score={newEntity} state={chosen ? undefined : 'chosen'} />
        )}
      </ol>
      <p className={board.aside}>
        {line === undefined
          ? 'The best link is weighed against something new, and must beat the '
          : 'A link must get past the upright line: the '}
        <Term gloss={line === undefined ? GLOSSARY.rankerThreshold : GLOSSARY.threshold}>
          threshold
        </Term>
        , {figure(settings.threshold)}.{' '}
        {traitsOf(text.recipe).probabilities === 'margins' && (
          <>
            These scores are <Term gloss={GLOSSARY.uncalibrated}>not true probabilities</Term>.{' '}
          </>
        )}
        {candidates.length > leading.length && (
          <Button variant="quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show the best only' : `Show all ${candidates.length}`}
          </Button>
        )}
      </p>
    </>
  );
}

interface RowProps {
  readonly words: string;
  readonly place?: string;
  readonly score: number;
  readonly state?: 'chosen' | 'barred';
  readonly line?: number;
}

function Row({ words, place, score, state, line }: RowProps): ReactElement {
  const notes = [place, state === 'chosen' && '✓ chosen'].filter(Boolean);
  return (
    <li data-state={state}>
      <span>
        <bdi className={styles.words}>{words}</bdi> <small>{notes.join(' ')}</small>
      </span>
      <span className={styles.bar} aria-hidden>
        <span style={{ width: `${score * 100}%` }} />
        {line !== undefined && <i style={{ left: `${line * 100}%` }} />}
      </span>
      <b>{figure(score, line ?? score)}</b>
    </li>
  );
}
