// The bar under the text while one field is coded: a key or a tap gives a value, and goes on.
import { ArrowRight, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { textOf } from '../../../core/doc/document.ts';
import { labelOf } from '../../../core/doc/edit/command.ts';
import type { Mention, MentionId } from '../../../core/doc/layer.ts';
import type { Field, Scheme } from '../../../core/doc/scheme.ts';
import { codingOf, isLegal } from '../../../core/scheme/coding.ts';
import { clipped, counted } from '../../../core/util/words.ts';
import { chosenLayer } from '../../../project/layers.ts';
import { onDocumentChange, useHeaders, type DocumentChange } from '../../../project/library.ts';
import common from '../../../ui/common/common.module.css';
import { JobStatus } from '../../../ui/common/job-status.tsx';
import { useKeys } from '../../../ui/keymap.ts';
import { ProgressBar } from '../../../ui/kit/bars.tsx';
import { Button, IconButton, type ButtonProps } from '../../../ui/kit/button.tsx';
import { Select } from '../../../ui/kit/controls.tsx';
import { adjustPlace, navigate } from '../../../ui/route.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { selectedMention } from '../actions.ts';
import { currentMarks, mark, selectMention, toggleMark, useMarked } from '../cursor.ts';
import type { Editing } from '../editing.ts';
import { GuidelinesButton, SchemeButton } from '../panels/scheme-buttons.tsx';
import { AdviceLine } from './advice-line.tsx';
import styles from './coding.module.css';
import { corpusAround, counterpartIn } from './own-layers.ts';
import { stopCoding, type CodingMode } from './use-coding.ts';
import { FreeValue, ValueButtons } from './value-buttons.tsx';
import {
  clearValue,
  giveValue,
  goBack,
  goOn,
  markAlike,
  stepSubject,
  targetsOf,
  valuesCommand,
  type Walk,
} from './walk.ts';

interface CodingBarProps {
  readonly editing: Editing;
  readonly scheme: Scheme;
  readonly mode: CodingMode;
  /** The selected mention. */
  readonly mention: Mention | undefined;
  readonly returnFocus: () => void;
}

const LONGEST_QUOTE = 40;
const TARGET_NAMES = { mention: 'Of mentions', entity: 'Of entities', link: 'Of links' };

/** Render it with the field's name as its React `key`, so that it starts afresh for each field. */
export function CodingBar(props: CodingBarProps): ReactElement {
  const { editing, scheme, mode, returnFocus } = props;
  const { field, parsing } = mode;
  const escape = (): void => {
    if (currentMarks().mentions.length > 0) mark({ mentions: [] });
    else stop();
  };
  const stop = (): void => {
    stopCoding();
    returnFocus();
  };
  useKeys([{ description: 'Clear the marks, else stop coding', keys: { Escape: escape } }]);
  const fields = field && !scheme.fields.some(({ name }) => name === field.name) ? [field] : [];
  const options = [...scheme.fields, ...fields].map(({ name, on }) => ({
    value: name,
    label: name,
    group: TARGET_NAMES[on],
  }));
  return (
    <section className={styles.bar} aria-label="Coding">
      <div className={styles.head}>
        {options.length > 0 && (
          <Select
            label="Field to code"
            placeholder="Choose a field"
            value={field?.name}
            options={options}
            onChange={(code) => adjustPlace({ code })}
          />
        )}
        {field && !parsing ? (
          <Progress editing={editing} field={field} />
        ) : (
          <p className={`${common.row} ${styles.absent}`}>
            {options.length === 0 && 'There is no field to code yet.'}
            <SchemeButton entry={editing.entry} />
          </p>
        )}
        <GuidelinesButton scheme={scheme} compact />
        <IconButton icon={X} label="Stop coding" aria-keyshortcuts="Esc" onClick={stop} />
      </div>
      {parsing && (
        <JobStatus
          job={parsing}
          label="Parsing, to find the mentions that the field applies to"
          whenCancelled="This field needs the text to be parsed."
        />
      )}
      {field && !parsing && <FieldCoder {...props} field={field} />}
    </section>
  );
}

function Progress({ editing, field }: Pick<Walk, 'editing' | 'field'>): ReactElement {
  const { entry, document, layer } = editing;
  const { subjects, valueOf } = codingOf(document, layer, field);
  const total = subjects().length;
  const done = subjects().reduce((sum, one) => sum + Number(valueOf(one) !== undefined), 0);

  const corpus = corpusAround(useHeaders(), entry);
  const next = corpus.at(corpus.findIndex(({ id }) => id === entry.id) + 1);
  const openNext = (): void => {
    // Where she has no layer yet, the reader opens, and coding goes on once she has begun one.
    const edit = counterpartIn(next!, chosenLayer(entry, layer.id)!)?.name;
    navigate('read', { doc: next!.key, edit, code: field.name });
  };
  useKeys([
    { description: 'Go on to the next document', keys: { 'Shift+Enter': next && openNext } },
  ]);
  return (
    <>
      <div className={styles.progress}>
        <ProgressBar label="Coded so far" value={total > 0 ? done / total : 0} />
        <span role="status">
          {done.toLocaleString('en')} of {total.toLocaleString('en')} coded
        </span>
      </div>
      {next && (
        <Button
          variant={done === total ? 'primary' : 'quiet'}
          icon={ArrowRight}
          title={`${next.title} (Shift + Enter)`}
          aria-keyshortcuts="Shift+Enter"
          onClick={openNext}
        >
          <span className={styles.optional}>Next document</span>
        </Button>
      )}
    </>
  );
}

function FieldCoder(props: CodingBarProps & { field: Field }): ReactElement {
  const { editing, field, mode, mention, returnFocus } = props;
  const [trail] = useState<MentionId[]>([]);
  const walk = { editing, field, trail };
  const coding = codingOf(editing.document, editing.layer, field);
  const isMarking = useMarked(({ mentions }) => mentions.length > 0);
  const targets = targetsOf(walk);
  const values = new Set(targets.map(coding.valueOf));
  const current = values.size === 1 ? [...values][0] : undefined;
  const isOpen = !isMarking && targets.length === 1 && current === undefined;
  const guess = isOpen ? mode.advice?.guesses.get(coding.ownerOf(targets[0])) : undefined;

  const begin = useEffectEvent(() => {
    // The check leads to values that stand where the field does not apply, and she stays there.
    const selected = selectedMention(editing);
    const hasWork = selected && (coding.applies(selected) || coding.valueOf(selected));
    if (!isMarking && !hasWork) goOn(walk);
    if (field.kind !== 'text') returnFocus();
  });
  useEffect(() => begin(), []);
  useFollowUndo(walk);

  const choose = (value: string): void => {
    giveValue(walk, value);
    returnFocus();
  };
  const actions = {
    back: () => goBack(walk),
    skip: () => goOn(walk),
    clear: () => clearValue(walk),
    mark: () => mention && toggleMark(mention.id),
    chain: () => markAlike(walk, 'chain'),
    words: () => markAlike(walk, 'words'),
  };
  useKeys([
    {
      description: 'Accept the suggested value, and go on',
      keys: { Enter: guess && (() => choose(guess.value)) },
    },
    {
      description: 'Go back, or skip to the next that lacks a value',
      keys: { ArrowLeft: actions.back, ArrowRight: actions.skip },
      repeats: true,
    },
    {
      description: 'Previous or next that the field applies to, coded or not',
      keys: { ArrowUp: () => stepSubject(walk, -1), ArrowDown: () => stepSubject(walk, 1) },
      repeats: true,
    },
    { description: 'Clear the value', keys: { Delete: actions.clear, Backspace: actions.clear } },
    { description: 'Mark it, to code several at once', keys: { Space: actions.mark } },
    {
      description: 'Mark its whole chain, or all with these words',
      keys: { '/': actions.chain, '=': actions.words },
    },
  ]);

  const action = (label: string, key: string, button: ButtonProps): ReactElement => (
    <Button variant="quiet" aria-keyshortcuts={key} {...button}>
      {label}
      <kbd aria-hidden>{KEYCAPS[key] ?? key}</kbd>
    </Button>
  );
  return (
    <>
      <div className={styles.subject}>
        <p aria-live="polite">
          <Subject {...props} targets={targets} isMarking={isMarking} />
        </p>
        {guess && (
          <Button variant="quiet" aria-keyshortcuts="Enter" onClick={() => choose(guess.value)}>
            <span>
              Accept <bdi className={styles.guess}>{guess.value}?</bdi> {guess.certainty.toFixed(2)}
            </span>
            <kbd aria-hidden>Enter</kbd>
          </Button>
        )}
      </div>
      {field.kind === 'text' ? (
        <FreeValue walk={walk} targets={targets} current={current} />
      ) : (
        <ValueButtons
          field={field}
          current={current}
          guess={guess}
          disabled={targets.length === 0}
          onChoose={choose}
        />
      )}
      <div className={styles.moves} role="group" aria-label="Moves" onClickCapture={returnFocus}>
        {action('Back', 'ArrowLeft', { onClick: actions.back, repeats: true })}
        {action('Skip', 'ArrowRight', { onClick: actions.skip, repeats: true })}
        {action('Clear', 'Del', { onClick: actions.clear, disabled: !mention && !isMarking })}
        {isMarking
          ? action('Unmark', 'Esc', { onClick: () => mark({ mentions: [] }) })
          : action('Mark', 'Space', { onClick: actions.mark, disabled: !mention })}
        {field.on !== 'entity' &&
          action('Whole chain', '/', { onClick: actions.chain, disabled: !mention })}
        {action('Same words', '=', { onClick: actions.words, disabled: !mention })}
      </div>
      {field.kind !== 'text' && <AdviceLine walk={walk} mode={mode} returnFocus={returnFocus} />}
    </>
  );
}

const KEYCAPS: Partial<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→' };

/** What the next key would code, and anything that it would do besides. */
function Subject(
  props: CodingBarProps & { field: Field; targets: readonly Mention[]; isMarking: boolean },
): ReactElement {
  const { editing, field, mention, targets, isMarking } = props;
  const { subjects, valueOf } = codingOf(editing.document, editing.layer, field);
  if (isMarking) {
    const coded = targets.filter((one) => valueOf(one) !== undefined).length;
    return (
      <>
        <b>{counted(targets.length, 'mention')} marked</b>
        {coded > 0 && ` · a value replaces ${counted(coded, 'that is there', 'that are there')}`}
      </>
    );
  }
  if (!mention) {
    if (subjects().length === 0) return <>This field applies to nothing in this layer.</>;
    const isDone = subjects().every((one) => valueOf(one) !== undefined);
    return <>{isDone ? 'Everything in this document is coded.' : 'Select a mention, or skip.'}</>;
  }
  const value = valueOf(mention);
  const notes = [
    targets.length === 0 && 'the field does not apply here',
    value !== undefined && !isLegal(field, value) && `“${value}” is not in the scheme`,
    targets.length > 0 && field.on === 'entity' && 'for its whole entity',
    targets.length > 0 &&
      field.on !== 'entity' &&
      mention.suggested &&
      'a suggested mention, which coding accepts',
  ];
  return (
    <>
      <bdi className={styles.words}>
        {clipped(textOf(editing.document, mention.spans), LONGEST_QUOTE)}
      </bdi>
      <span className={common.note}>{notes.map((note) => note && ` · ${note}`)}</span>
    </>
  );
}

/** Coding has gone on by the time of an undo, so this returns to what was changed. */
function useFollowUndo({ editing, field }: Walk): void {
  const follow = useEffectEvent(({ after, edits, source }: DocumentChange) => {
    const layer = after.document.layers.find(({ id }) => id === editing.layer.id);
    const edit = edits.find(({ label }) => label === labelOf(valuesCommand(field, [])));
    const step = edit?.steps.at(0);
    if (source !== 'user' || !layer || step?.kind !== 'records' || step.layer !== layer.name)
      return;
    const { mentions, chains } = indexLayer(layer);
    const entities = step.entities.added.map(([, { id }]) => id);
    const ids = step.mentions.added.map(([, { id }]) => id);
    const selected = selectedMention({ ...editing, layer });
    if (selected && (ids.includes(selected.id) || entities.includes(selected.entity))) return;
    const changed = entities.length > 0 ? chains.get(entities[0])?.[0] : mentions.get(ids[0]);
    if (changed) selectMention(changed);
  });
  useEffect(() => onDocumentChange((change) => follow(change)), []);
}
