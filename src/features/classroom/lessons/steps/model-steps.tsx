// The steps that run a model: predicting its link, and trying it on one's own text.
import { Play } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactElement } from 'react';
import { chosenFor } from '../../../../core/classroom/lessons/answers.ts';
import {
  mentionNamed,
  readExample,
  type Example,
} from '../../../../core/classroom/lessons/example.ts';
import {
  NOTHING,
  type MentionName,
  type PredictStep,
  type Resolver,
  type TryStep,
} from '../../../../core/classroom/lessons/lesson.ts';
import type { ChainLink } from '../../../../core/doc/chain-link.ts';
import { textOf } from '../../../../core/doc/document.ts';
import type { MentionId } from '../../../../core/doc/layer.ts';
import type { Run } from '../../../../core/doc/run.ts';
import { chainLinks } from '../../../../core/lang/generic/links.ts';
import type { JobControl } from '../../../../jobs/job.ts';
import { useJob, type Job } from '../../../../jobs/use-job.ts';
import { runOf } from '../../../../project/runs.ts';
import { FailureNotice } from '../../../../ui/common/failure-notice.tsx';
import { JobProgress } from '../../../../ui/common/job-status.tsx';
import { Button } from '../../../../ui/kit/button.tsx';
import { Notice } from '../../../../ui/kit/notice.tsx';
import { checkDownload } from '../use-needs-download.ts';
import type { ActivityProps } from './activity-props.ts';
import { MentionPicker, ShortReader } from './marked-text.tsx';
import styles from './steps.module.css';

interface Resolved {
  readonly example: Example;
  readonly run: Run;
  readonly links: readonly ChainLink[];
}

interface ResolverControls extends Omit<Job<Resolved>, 'start'> {
  start(text: string): void;
}

const LONGEST_TEXT = 600;

export function PredictActivity({
  step,
  outcome,
  onReply,
}: ActivityProps<PredictStep>): ReactElement {
  const example = useMemo(() => readExample(step.text), [step]);
  const [guess, setGuess] = useState<MentionName>();
  const resolver = useResolver(step);
  const { value: result, progress } = resolver;
  const run = (): void => resolver.start(step.text);

  const pick = (name: MentionName): void => {
    setGuess(name);
    if (!progress) run();
  };
  const reveal = useEffectEvent(() => {
    if (!result && !progress) run();
  });
  useEffect(() => {
    if (outcome) reveal();
  }, [outcome]);

  const compare = useEffectEvent((resolved: Resolved) => {
    if (!guess) return;
    const chosen = chosenFor(resolved.run, mentionNamed(example, step.of).id);
    const names = chosen.length > 0 ? chosen.map((id) => example.names[id]) : [NOTHING];
    const targets = chosen.map((id) => `*${example.words[id]}*`).join(' and ') || 'nothing';
    const isRight = names.includes(guess);
    const verdict = isRight ? 'As you predicted.' : 'Not what you predicted.';
    onReply({
      tone: isRight ? 'right' : 'neutral',
      text: `**${verdict}** The model linked it to ${targets}.`,
      ends: true,
    });
  });
  useEffect(() => {
    if (result) compare(result);
  }, [result]);

  return (
    <>
      <MentionPicker
        example={example}
        of={step.of}
        stateOf={(name) => (name === guess ? 'chosen' : undefined)}
        nothing="It will make no link"
        onPick={pick}
      />
      <RunResult model={step.model} resolver={resolver} onRetry={run} />
    </>
  );
}

function problemWith(text: string): string | undefined {
  if (!/\p{L}/u.test(text)) return 'Write a sentence first.';
  if (text.length <= LONGEST_TEXT) return undefined;
  return `That is ${text.length} characters, and this box takes ${LONGEST_TEXT}. The Read tab takes long texts.`;
}

export function TryActivity({
  step,
  outcome,
  sentence,
  onReply,
  onWrite,
}: ActivityProps<TryStep>): ReactElement {
  const text = sentence ?? step.starter;
  // Coming back to a finished step runs it again, and that needs no reply.
  const [hasRun, setHasRun] = useState(false);
  const resolver = useResolver(step);
  const { value: result, progress } = resolver;

  const write = (written: string): void => {
    // A result that is shown or still running is for the text before this edit.
    resolver.reset();
    onWrite(written);
  };
  const run = (): void => {
    const problem = problemWith(text);
    if (problem) onReply({ tone: 'wrong', text: problem });
    else resolver.start(text);
    setHasRun(true);
  };
  const reveal = useEffectEvent(() => {
    if (!result && !progress) resolver.start(problemWith(text) ? step.starter : text);
  });
  useEffect(() => {
    if (outcome) reveal();
  }, [outcome]);

  const report = useEffectEvent((links: number) => {
    if (!hasRun) return;
    const made = links === 1 ? 'one link' : `${links || 'no'} links`;
    onReply({ tone: 'neutral', text: `The model made ${made}. Do you agree with it?`, ends: true });
  });
  useEffect(() => {
    if (result) report(result.run.layer.links.length);
  }, [result]);

  return (
    <>
      <textarea
        className={styles.own}
        aria-label="Your text"
        rows={3}
        value={text}
        onChange={(event) => write(event.target.value)}
      />
      <div className={styles.row}>
        <Button variant="primary" icon={Play} onClick={run}>
          Run the model
        </Button>
      </div>
      <RunResult model={step.model} resolver={resolver} onRetry={run} />
    </>
  );
}

interface RunResultProps {
  readonly model: string;
  readonly resolver: ResolverControls;
  readonly onRetry: () => void;
}

/** What a model is doing, or did: its links drawn in the reader, and listed in words. */
function RunResult({ model, resolver, onRetry }: RunResultProps): ReactElement | null {
  const { progress, error, value: result, cancel } = resolver;
  if (progress)
    return <JobProgress label={`Running ${model}`} progress={progress} onCancel={cancel} />;
  if (error) return <FailureNotice message={error} onRetry={onRetry} />;
  if (!result) return null;
  const { example, run, links } = result;
  const words = (id: MentionId): string => textOf(example.document, run.layer.mentions[id].spans);
  return (
    <figure className={styles.figure}>
      <figcaption>What the model “{model}” did</figcaption>
      <ShortReader
        label={`The chains of ${model}`}
        document={example.document}
        layer={run.layer}
        links={links}
        cataphoricity={run.cataphor}
        arcs="all"
      />
      <ul className={styles.links} aria-label="Its links">
        {run.layer.links.map(({ from, to, probability }) => (
          <li key={`${from} ${to}`}>
            <em>{words(from)}</em> {to > from ? 'forward' : 'back'} to <em>{words(to)}</em>{' '}
            {probability !== undefined && <small>probability {probability.toFixed(2)}</small>}
          </li>
        ))}
        {run.layer.links.length === 0 && <li>It made no links.</li>}
      </ul>
      {run.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </figure>
  );
}

function useResolver(resolver: Resolver): ResolverControls {
  const job = useJob<Resolved>();
  const start = (text: string): void => {
    job.reset();
    job.start('Loading the model', (control) => resolveExample(text, resolver, control));
  };
  return { ...job, start };
}

/** Runs a shipped model on a short text. Mentions in brackets are given to it; else it finds them. */
async function resolveExample(
  text: string,
  { model, gateThreshold }: Resolver,
  watch: JobControl,
): Promise<Resolved> {
  const example = readExample(text);
  const { document, names } = example;
  const gold = names.length > 0 ? document.layers[0] : undefined;
  const inputs = { gold, syntax: 'predicted', settings: { gateThreshold } } as const;
  const run = await runOf({ document }, model, inputs, watch);
  await checkDownload();
  const links = chainLinks({ ...document, predictedSyntax: run.predictedSyntax }, run.layer);
  return { example, run, links };
}
