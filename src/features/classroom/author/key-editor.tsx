import { X } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { MarkingRule, Task, TaskKey } from '../../../core/classroom/exercise/exercise.ts';
import { toggleOptional } from '../../../core/classroom/exercise/mark-answer.ts';
import { optionalMentions } from '../../../core/classroom/exercise/marking-context.ts';
import { documentOf, layerOfKey } from '../../../core/classroom/exercise/task-document.ts';
import { textOf } from '../../../core/doc/document.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import type { ReaderDisplay } from '../../../ui/text-view/display.ts';
import type { Flag } from '../../../ui/text-view/markup.ts';
import { Reader } from '../../../ui/text-view/reader.tsx';
import styles from './teach.module.css';

interface KeyEditorProps {
  readonly label: string;
  readonly task: Task;
  readonly taskKey: TaskKey;
  readonly rule: MarkingRule;
  readonly isProposed: boolean;
  readonly onChange: (key: TaskKey) => void;
}

const DISPLAY: ReaderDisplay = { arcs: 'none', singletons: true, meters: false, heat: false };
/** Up to about six lines, the key is shown whole and needs no map of itself. */
const SHORT_WORDS = 80;
const NO_LINKS = [] as const;
const SIGNS: Partial<Record<Task['kind'], string>> = {
  antecedent: ' Students are asked about those marked “?”.',
  cataphors: ' The cataphors are marked “→”.',
};

/** The key in the reader, where a tap makes a mention optional. */
export function KeyEditor({
  label,
  task,
  taskKey,
  rule,
  isProposed,
  onChange,
}: KeyEditorProps): ReactElement {
  const document = documentOf(task);
  const { mentions, optional } = taskKey;
  const layer = useMemo(() => layerOfKey({ mentions }), [mentions]);
  const flags = useMemo(() => flagsOf(task, taskKey, rule), [task, taskKey, rule]);
  const [selected, setSelected] = useState<number>();
  // The reader selects on arrow keys too, and those must only move.
  const isPointing = useRef(false);
  const isShort = task.words.length <= SHORT_WORDS;
  const toggle = (mention: number): void => onChange(toggleOptional(taskKey, mention));

  function select(mention: number | undefined): void {
    setSelected(isPointing.current ? undefined : mention);
    if (isPointing.current && mention !== undefined) toggle(mention);
  }

  function onKey(event: KeyboardEvent): void {
    isPointing.current = false;
    if (selected === undefined || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    event.stopPropagation();
    toggle(selected);
  }

  return (
    <>
      <div
        className={styles.key}
        data-short={isShort || undefined}
        onClickCapture={() => (isPointing.current = true)}
        onKeyDownCapture={onKey}
      >
        <Reader
          label={label}
          document={document}
          layer={layer}
          links={NO_LINKS}
          display={DISPLAY}
          overview={!isShort}
          flags={flags}
          selected={selected}
          onSelect={select}
        />
      </div>
      <p className={common.note}>
        This is the {isProposed && 'proposed '}key: mentions with the same number are one chain.
        {SIGNS[task.kind]} Tap a debatable mention to make it optional, or reach it with the arrow
        keys and press Enter.
      </p>
      {optional.length > 0 && (
        <div className={common.row} role="group" aria-label="Optional mentions">
          <span className={common.caption}>Optional</span>
          {optional.map((id) => {
            const words = textOf(document, mentions[id].spans);
            return (
              <Button
                key={id}
                icon={X}
                aria-label={`Require “${words}” again`}
                onClick={() => toggle(id)}
              >
                <span className={styles.chip}>{words}</span>
              </Button>
            );
          })}
        </div>
      )}
    </>
  );
}

function flagsOf(task: Task, key: TaskKey, rule: MarkingRule): Map<number, Flag> {
  const flags = new Map<number, Flag>();
  for (const id of task.asked) flags.set(id, { kind: 'wanted', sign: '?' });
  for (const { id, cataphor } of key.mentions) {
    if (cataphor && task.kind === 'cataphors') flags.set(id, { kind: 'wanted', sign: '→' });
  }
  for (const id of optionalMentions(task, key, rule)) {
    flags.set(id, { kind: 'optional', sign: 'optional' });
  }
  return flags;
}
