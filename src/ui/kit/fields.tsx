/**
 * Fields that never lose what was typed. Each commits on Enter, on losing the focus, on leaving the
 * screen and when the page is hidden or closed, and then shows the value that the app has. Esc
 * abandons what was typed. Give a field the `key` of what it edits, so that a draft never reaches
 * another record.
 */

import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type ChangeEvent,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import common from '../common/common.module.css';
import { Button } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './fields.module.css';

const LONGEST_NAME = 40;

interface Draft {
  /** Undefined while there is nothing to commit. */
  readonly typed: string | undefined;
  readonly commit: () => void;
  readonly handlers: {
    onChange(event: ChangeEvent<{ value: string }>): void;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent): void;
  };
}

/** Holds what is being typed. Text that `refuses` rejects stays in the field, to be corrected. */
function useDraft(onCommit: (text: string) => void, refuses?: (text: string) => boolean): Draft {
  const [typed, setTyped] = useState<string>();
  // Blur and unmounting can come in one render, and must not commit twice.
  const unsaved = useRef<string>(undefined);
  const change = (text: string | undefined): void => {
    unsaved.current = text;
    setTyped(text);
  };
  const commit = (): void => {
    const text = unsaved.current?.trim();
    if (text === undefined || refuses?.(text)) return;
    change(undefined);
    onCommit(text);
  };
  const onLeave = useEffectEvent(commit);
  useEffect(() => {
    const listening = new AbortController();
    // Listening in the capture phase commits the text before the project is saved as the page
    // closes.
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('visibilitychange', () => onLeave(), options);
    window.addEventListener('pagehide', () => onLeave(), options);
    return () => {
      listening.abort();
      onLeave();
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && !event.shiftKey) {
      event.preventDefault();
      commit();
    } else if (event.key === 'Escape' && typed !== undefined) {
      event.stopPropagation();
      change(undefined);
    }
  };
  const handlers: Draft['handlers'] = {
    onChange: ({ target }) => change(target.value),
    onBlur: commit,
    onKeyDown,
  };
  return { typed, commit, handlers };
}

interface TextFieldProps extends Pick<
  ComponentProps<'input'>,
  'id' | 'className' | 'placeholder' | 'list' | 'maxLength'
> {
  readonly label: string;
  readonly value: string;
  /** Two rows high, where Shift+Enter breaks a line. */
  readonly multiline?: boolean;
  /** So many rows high, for paragraphs: here Enter breaks a line. */
  readonly rows?: number;
  /** Called with trimmed text, and only if that differs from `value`. */
  readonly onCommit: (value: string) => void;
}

export function TextField({
  label,
  value,
  multiline,
  rows,
  className,
  onCommit,
  ...rest
}: TextFieldProps): ReactElement {
  const { typed, handlers } = useDraft((text) => text !== value && onCommit(text));
  const shared = {
    ...rest,
    ...handlers,
    className: classNames(styles.field, className),
    'aria-label': label,
    dir: 'auto',
    autoComplete: 'off',
    value: typed ?? value,
    onKeyDown(event: KeyboardEvent): void {
      // In a dialog, Esc is a way of leaving, and leaving keeps what was typed.
      const leaves = event.key === 'Escape' && event.currentTarget.closest('[role=dialog]');
      if (!leaves) handlers.onKeyDown(event);
    },
  };
  // Esc does not discard the text of a large field, where one slip would lose too much.
  if (rows) return <textarea {...shared} rows={rows} onKeyDown={undefined} />;
  return multiline ? <textarea {...shared} rows={2} /> : <input {...shared} />;
}

interface NameFieldProps {
  readonly label: string;
  /** The words on its button. */
  readonly action: string;
  /** Names that are refused. */
  readonly taken: readonly string[];
  /** The id of a datalist. */
  readonly list?: string;
  readonly onName: (name: string) => void;
}

/** A text field for a new name, such as a category's, which empties once the name is given. */
export function NameField({ label, action, taken, list, onName }: NameFieldProps): ReactElement {
  const refuses = (name: string): boolean => taken.includes(name);
  const { typed = '', commit, handlers } = useDraft((name) => name && onName(name), refuses);
  const isTaken = refuses(typed.trim());
  return (
    <div className={common.row}>
      <input
        {...handlers}
        className={common.input}
        aria-label={label}
        aria-invalid={isTaken}
        placeholder={label}
        dir="auto"
        list={list}
        size={11}
        maxLength={LONGEST_NAME}
        value={typed}
      />
      <Button
        aria-disabled={!typed.trim() || isTaken}
        // The field keeps the focus, or leaving it would commit and move this button in mid-press.
        onMouseDown={(event) => event.preventDefault()}
        onClick={commit}
      >
        {action}
      </Button>
      {isTaken && (
        <span className={common.note} role="alert">
          That name is in use.
        </span>
      )}
    </div>
  );
}

export interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly placeholder?: string;
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
  readonly onChange: (value: number) => void;
  /** With this, the field may be left empty. */
  readonly onClear?: () => void;
}

/** Passes on a number in range as it is typed. Any other is committed as the nearest that is. */
export function NumberField({
  label,
  value,
  min,
  max,
  whole,
  placeholder,
  onChange,
  onClear,
}: NumberFieldProps): ReactElement {
  const hint = useId();
  // The browser reports what it cannot read as a number, such as "1e", as an empty field.
  const [isUnreadable, setUnreadable] = useState(false);
  const nearest = (text: string): number | undefined => {
    if (text === '') return onClear ? undefined : value;
    return Math.max(min, Math.min(max, whole ? Math.round(Number(text)) : Number(text)));
  };
  const accepts = (text: string): boolean =>
    text === '' ? onClear !== undefined : nearest(text) === Number(text);
  const pass = (text: string): void => {
    const next = nearest(text);
    if (next === value) return;
    if (next === undefined) onClear?.();
    else onChange(next);
  };
  const { typed, handlers } = useDraft((text) => accepts(text) || pass(text));
  const invalid = (isUnreadable && value === undefined) || (typed !== undefined && !accepts(typed));
  // "1." and "1.0" stay as typed. But if the app has since taken another value, that is shown.
  const showsTyped = invalid || (typed !== undefined && Number(typed) === value);
  return (
    <div className={styles.number}>
      <input
        {...handlers}
        className={styles.field}
        type="number"
        min={min}
        max={max}
        step={whole ? 1 : 'any'}
        placeholder={placeholder}
        value={(showsTyped ? typed : value) ?? ''}
        aria-label={label}
        aria-invalid={invalid}
        aria-describedby={invalid ? hint : undefined}
        onInput={({ currentTarget }) => setUnreadable(currentTarget.validity.badInput)}
        onBlur={({ target }) => {
          if (target.validity.badInput) target.value = '';
          setUnreadable(false);
          handlers.onBlur();
        }}
        onChange={(event) => {
          handlers.onChange(event);
          if (accepts(event.target.value)) pass(event.target.value);
        }}
      />
      {invalid && (
        <span id={hint} className={styles.invalid}>
          {whole ? 'A whole number' : 'A number'} from {min} to {max.toLocaleString('en')}
        </span>
      )}
    </div>
  );
}
