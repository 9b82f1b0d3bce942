// One text of a draft: its task, its passage and its key, which follow the source document.
import { Trash2 } from 'lucide-react';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type ReactElement,
} from 'react';
import {
  TASK_KIND_LABELS,
  TASK_KINDS,
  type MarkingRule,
  type TaskKind,
} from '../../../core/classroom/exercise/exercise.ts';
import { pointsAvailable } from '../../../core/classroom/exercise/mark-answer.ts';
import { payingShortcut } from '../../../core/classroom/exercise/problems.ts';
import { counted } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { useJob, type Job } from '../../../jobs/use-job.ts';
import { chosenLayer } from '../../../project/layers.ts';
import { findEntry, useLibrary } from '../../../project/library.ts';
import common from '../../../ui/common/common.module.css';
import { Field } from '../../../ui/common/field.tsx';
import { LayerPicker } from '../../../ui/common/layer-picker.tsx';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Segmented, Select } from '../../../ui/kit/controls.tsx';
import { NumberField } from '../../../ui/kit/fields.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import type { DraftPart, TaskSource } from '../classroom.records.ts';
import { KeyEditor } from './key-editor.tsx';
import { hasMoved, isProposed, loadSource, makePart, type WantedSource } from './parts.ts';
import { Proposal } from './proposal.tsx';
import styles from './teach.module.css';
import { lengthOf } from './wording.ts';

interface TaskCardProps {
  readonly number: number;
  readonly part: DraftPart;
  readonly rule: MarkingRule;
  readonly onChange: (part: DraftPart) => void;
  readonly onRemove: () => void;
  /** Whether the task is the one that the controls describe, and its source is as it was. */
  readonly onSettled: (isSettled: boolean) => void;
}

const KIND_GLOSSES: Record<TaskKind, string> = {
  mentions: 'Mark each phrase that refers to someone or something.',
  link: 'Put the given mentions into chains.',
  antecedent: 'Say what each pronoun refers back to.',
  cataphors: 'Mark the mentions that point forward.',
};
const KINDS = TASK_KINDS.map((value) => ({
  value,
  label: TASK_KIND_LABELS[value],
  description: KIND_GLOSSES[value],
}));
const ASKED = [
  { value: 'pronouns', label: 'He, she, it, they' },
  { value: 'all', label: 'Every mention' },
] as const;

export function TaskCard({
  number,
  part,
  rule,
  onChange,
  onRemove,
  onSettled,
}: TaskCardProps): ReactElement {
  const { task, key } = part;
  const followed = part.isSaved ? undefined : part.source;
  const { document, sample } = followed ?? {};
  const loading = useJob(
    useCallback(
      async ({ signal }: JobControl) =>
        document && (await loadSource({ document, sample }, signal))?.id,
      [document, sample],
    ),
  );
  const entry = useLibrary((library) => findEntry(sample ?? document, library));
  const isStale = !!entry && !!followed && hasMoved(entry, followed);
  const [wanted, setWanted] = useState<TaskSource>();
  const maker = usePartMaker((made) => {
    setWanted(undefined);
    onChange(made);
  });
  const source = wanted ?? followed;
  const sentenceCount = entry?.document.sentences.length ?? 1;
  const shortcut = useMemo(() => payingShortcut(task, key, rule), [task, key, rule]);
  const isSettled = !wanted && !isStale && !loading.pending;
  const report = useEffectEvent(onSettled);
  useEffect(() => report(isSettled), [isSettled]);
  const remake = useEffectEvent(() => source && maker.make(task.id, source, part));
  useEffect(() => {
    if (isStale) remake();
  }, [isStale, entry]);

  function choose(changes: Partial<TaskSource>): void {
    if (!source) return;
    const chosen = { ...source, tokens: undefined, ...changes };
    setWanted(chosen);
    maker.make(task.id, chosen, part);
  }

  function cancel(): void {
    maker.reset();
    setWanted(undefined);
  }

  return (
    <section className={styles.card} aria-label={`Text ${number}`} aria-busy={maker.pending}>
      <div className={styles.cardHead}>
        <div>
          <h2>
            Text {number}: {task.title}
          </h2>
          <p className={common.note}>
            {TASK_KIND_LABELS[task.kind]} · {lengthOf([task])} ·{' '}
            {counted(pointsAvailable(task, key, rule), 'point')}
          </p>
        </div>
        <IconButton label={`Remove text ${number}`} icon={Trash2} onClick={onRemove} />
      </div>
      {source && !entry && !loading.pending && (
        <Notice>
          {loading.error ?? 'Its document is no longer in the Library.'} The text and key stay as
          they were.
        </Notice>
      )}
      {source && entry && (
        <div className={styles.controls}>
          <Field caption="Task">
            <Select
              label="Task"
              value={source.kind}
              options={KINDS}
              onChange={(kind) => choose({ kind })}
            />
          </Field>
          {source.kind === 'antecedent' && (
            <Field caption="Ask about">
              <Segmented
                label="Ask about"
                value={source.ask}
                options={ASKED}
                onChange={(ask) => choose({ ask })}
              />
            </Field>
          )}
          <Field caption="Key">
            <LayerPicker
              label="Layer of the key"
              headers={[entry]}
              predictions
              value={source.layer && (chosenLayer(entry, source.layer)?.name ?? 'Its layer')}
              onChange={(name) =>
                choose({ layer: name && chosenLayer(entry, name)?.id, withSuggestions: true })
              }
            />
          </Field>
          <Field caption={`Sentences (of ${sentenceCount})`}>
            <div className={common.row}>
              <NumberField
                whole
                label="First sentence"
                value={source.first}
                min={1}
                max={sentenceCount}
                onChange={(first) => choose({ first })}
              />
              to
              <NumberField
                whole
                label="Last sentence"
                value={source.last}
                min={source.first}
                max={sentenceCount}
                onChange={(last) => choose({ last })}
              />
            </div>
          </Field>
          <MakerStatus maker={maker} onCancel={cancel} />
        </div>
      )}
      {isStale && maker.status === 'idle' && (
        <Notice tone="warning" title="Its source has changed, so this key is out of date">
          <Button onClick={() => choose({ tokens: source?.tokens })}>Make it again</Button>
        </Notice>
      )}
      <KeyEditor
        key={JSON.stringify(part.source)}
        label={`Key of text ${number}`}
        task={task}
        taskKey={key}
        rule={rule}
        isProposed={isProposed(part)}
        onChange={(changed) => onChange({ ...part, key: changed })}
      />
      {/* This follows the key, so that the teacher sees the chains before accepting them. */}
      <Proposal
        part={part}
        entry={entry}
        isSettled={isSettled}
        onAccept={onChange}
        onInclude={(withSuggestions) => choose({ tokens: source?.tokens, withSuggestions })}
      />
      {shortcut && (
        <Notice tone="warning" title="These sentences are easy to guess">
          {shortcut.description} would score {shortcut.score} of {shortcut.outOf}. A longer passage,
          with more people in it, is a better test.
        </Notice>
      )}
    </section>
  );
}

interface PartMaker extends Job<void> {
  make(id: string, source: WantedSource, old: DraftPart): void;
}

/** Only the latest request is answered. */
function usePartMaker(onMade: (part: DraftPart) => void): PartMaker {
  const job = useJob();
  const make: PartMaker['make'] = (id, source, old) => {
    job.reset();
    job.start('Making the task', async ({ signal }) => {
      const part = await makePart(id, source, { old, signal });
      if (!signal.aborted) onMade(part);
    });
  };
  return { ...job, make };
}

function MakerStatus({
  maker,
  onCancel,
}: {
  maker: PartMaker;
  onCancel: () => void;
}): ReactElement | null {
  if (maker.error)
    return (
      <Notice tone="error" onDismiss={onCancel}>
        {maker.error}
      </Notice>
    );
  if (!maker.pending) return null;
  return (
    <div className={styles.pending} role="status">
      <span className={common.note}>Reading the text…</span>
      <Button variant="quiet" onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}
