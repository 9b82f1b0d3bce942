// The list of selected errors, and the open one with the user’s tags and note.
import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronUp, Plus, StickyNote, X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { documentTitle, type Comparison } from '../../../core/eval/comparison.ts';
import { ERROR_LABELS, type ErrorRow } from '../../../core/eval/errors/types.ts';
import common from '../../../ui/common/common.module.css';
import { MentionContext } from '../../../ui/common/mention-context.tsx';
import { listKeys, useKeys, useKeysWithin } from '../../../ui/keymap.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { NameField, TextField } from '../../../ui/kit/fields.tsx';
import { EmptyState } from '../../../ui/kit/notice.tsx';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import { Example } from './example.tsx';
import styles from './examples.module.css';
import {
  errorRef,
  NO_REMARK,
  noteError,
  tagError,
  untagError,
  type ErrorRef,
  type ErrorRemark,
  type ErrorRemarks,
} from './remarks.ts';
import { Why } from './why.tsx';

const USUAL_ROW_HEIGHT = 84;
const REACH = 7;

interface ExamplesProps {
  readonly comparison: Comparison;
  readonly side: number;
  /** Every error of the family, and those of them that pass the filters. */
  readonly all: readonly ErrorRow[];
  readonly rows: readonly ErrorRow[];
  readonly remarks: ErrorRemarks;
  /** A list of another selection starts at its top. */
  readonly selectionKey: string;
}

function openExample(row: ErrorRow | undefined): void {
  if (row) adjustPlace({ error: row.id });
}

/** The list, and the example that the address names. */
export function Examples(props: ExamplesProps): ReactElement {
  const { comparison, side, all, rows, remarks, selectionKey } = props;
  const id = useParameter('error');
  // An example stays open when it stops passing the filters, for instance when its tag is removed.
  const open = id === undefined ? undefined : all.find((row) => row.id === id);
  const current = open ? rows.indexOf(open) : -1;
  const root = useRef<HTMLDivElement>(null);
  const pane = useRef<HTMLElement>(null);
  // On a phone it lies under the list, out of sight.
  useEffect(() => {
    pane.current?.scrollIntoView({ block: 'nearest' });
  }, [open?.id]);

  const step = (by: 1 | -1): void => {
    if (!open) return openExample(rows[0]);
    const passing = new Set(rows);
    const at = all.indexOf(open);
    const onward = by > 0 ? all.slice(at + 1) : all.slice(0, at).reverse();
    openExample(onward.find((row) => passing.has(row)));
  };
  const close = (): void => {
    adjustPlace({ error: undefined });
    root.current?.querySelector<HTMLElement>('[role=listbox]')?.focus();
  };
  useKeys([
    {
      description: 'Next or previous example',
      keys: { J: () => step(1), K: () => step(-1) },
      anyShift: true,
      repeats: true,
    },
    { description: 'Close the example', keys: { Escape: open && close } },
  ]);

  const position = `${(current + 1).toLocaleString('en')} of ${rows.length.toLocaleString('en')}`;
  const knownTags = [...new Set([...remarks.values()].flatMap(({ tags }) => tags))].sort();
  return (
    <div ref={root} className={styles.examples} data-open={open ? '' : undefined}>
      {rows.length > 0 ? (
        <ExampleList key={selectionKey} {...props} current={current} />
      ) : (
        <EmptyState title={all.length > 0 ? 'No error passes these filters' : 'No errors'}>
          {all.length > 0
            ? 'Remove a filter to see more.'
            : 'The response has the same chains as the key, singletons aside.'}
        </EmptyState>
      )}
      {open && (
        <section ref={pane} className={styles.pane} aria-label="Open example">
          {/* Its buttons keep the focus as the examples change. */}
          <div className={styles.heading}>
            <h3>{ERROR_LABELS[open.type]}</h3>
            <span className={styles.position} role="status">
              {current < 0 ? 'outside the filters' : position}
            </span>
            <IconButton
              icon={ChevronUp}
              label="Previous example (K)"
              repeats
              onClick={() => step(-1)}
            />
            <IconButton
              icon={ChevronDown}
              label="Next example (J)"
              repeats
              onClick={() => step(1)}
            />
            <IconButton icon={X} label="Close the example (Esc)" onClick={close} />
          </div>
          <div key={open.id} className={styles.body}>
            <Example comparison={comparison} side={side} row={open} />
            <Why comparison={comparison} side={side} row={open} />
            <RemarkEditor
              key={JSON.stringify(errorRef(comparison, side, open))}
              error={errorRef(comparison, side, open)}
              remark={remarks.get(open.id) ?? NO_REMARK}
              knownTags={knownTags}
            />
          </div>
        </section>
      )}
    </div>
  );
}

/** Only the rows in view are drawn. `current` is the open example's place among them, or -1. */
function ExampleList(props: ExamplesProps & { current: number }): ReactElement {
  const { comparison, rows, remarks, current } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_ROW_HEIGHT,
    overscan: 4,
  });
  // The list shrinks when an example opens beside or under it.
  const { width, height } = virtualizer.scrollRect ?? {};
  useEffect(() => {
    if (current >= 0) virtualizer.scrollToIndex(current);
  }, [current, virtualizer, width, height]);

  const goTo = (at: number): void => openExample(rows[Math.max(0, Math.min(rows.length - 1, at))]);
  const onKeyDown = useKeysWithin([
    ...listKeys('example', current, rows.length, goTo),
    { description: 'In the list: open the example', keys: { Enter: () => goTo(current) } },
  ]);

  const items = virtualizer.getVirtualItems();
  const isCurrentDrawn = items.some(({ index }) => index === current);
  return (
    <div
      ref={scroller}
      className={styles.list}
      role="listbox"
      aria-label="Examples"
      aria-activedescendant={isCurrentDrawn ? `${id}-${current}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rows[index];
          const { document } = comparison.documents[row.document];
          const remark = remarks.get(row.id);
          return (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the list takes the keys
            <div
              key={row.id}
              ref={virtualizer.measureElement}
              data-index={index}
              id={`${id}-${index}`}
              className={styles.row}
              style={{ translate: `0 ${start}px` }}
              role="option"
              aria-selected={index === current}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              onClick={() => openExample(row)}
            >
              <div className={styles.rowHeading}>
                <strong>{ERROR_LABELS[row.type]}</strong>
                <span className={styles.source}>
                  {documentTitle(comparison.documents[row.document])}
                </span>
                {remark?.tags.map((tag) => (
                  <span key={tag} className={common.badge}>
                    {tag}
                  </span>
                ))}
                {remark?.note && <StickyNote size={13} role="img" aria-label="Has a note" />}
              </div>
              <MentionContext
                document={document}
                spans={row.spans}
                otherSpans={row.otherSpans}
                reach={REACH}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}

interface RemarkEditorProps {
  readonly error: ErrorRef;
  readonly remark: ErrorRemark;
  /** The tags in use on any error, offered again. */
  readonly knownTags: readonly string[];
}

/** Give it the error's own `key`, so that what is being typed never reaches another. */
function RemarkEditor({ error, remark, knownTags }: RemarkEditorProps): ReactElement {
  const row = useRef<HTMLDivElement>(null);
  const remove = (tag: string): void => {
    untagError(error, tag);
    row.current?.querySelector('input')?.focus();
  };
  const offered = knownTags.filter((tag) => !remark.tags.includes(tag));
  return (
    <section className={styles.remark} aria-label="Tags and note">
      <h4 className={common.caption}>Tags and note</h4>
      <div ref={row} className={common.row}>
        {remark.tags.map((tag) => (
          <Chip key={tag} label={tag} onRemove={() => remove(tag)} />
        ))}
        <NameField
          label="New tag"
          action="Add tag"
          taken={[]}
          onName={(tag) => tagError(error, tag.replace(/\s+/g, ' '))}
        />
        {offered.map((tag) => (
          <Button
            key={tag}
            variant="quiet"
            icon={Plus}
            aria-label={`Tag as ${tag}`}
            onClick={() => tagError(error, tag)}
          >
            {tag}
          </Button>
        ))}
      </div>
      <TextField
        label="Note"
        placeholder="A note on this error"
        rows={2}
        value={remark.note}
        onCommit={(note) => noteError(error, note)}
      />
    </section>
  );
}

interface ChipProps {
  readonly label: string;
  readonly onRemove: () => void;
}

export function Chip({ label, onRemove }: ChipProps): ReactElement {
  return (
    <button type="button" className={styles.chip} aria-label={`Remove ${label}`} onClick={onRemove}>
      <span>{label}</span>
      <X size={13} aria-hidden />
    </button>
  );
}
