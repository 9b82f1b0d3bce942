import { ChevronDown } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button } from './button.tsx';
import { useFloating, useFocusHandover } from './floating/use-floating.ts';
import styles from './select.module.css';

export interface SelectOption<Value extends string> {
  readonly value: Value;
  readonly label: string;
  readonly description?: string;
  /** Options with the same group stand together under it as a heading. */
  readonly group?: string;
  readonly disabled?: boolean;
}

export interface SelectProps<Value extends string> {
  /** Names the control for assistive technology; it is not drawn. */
  readonly label: string;
  readonly value: Value | undefined;
  readonly options: readonly SelectOption<Value>[];
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactElement {
  const [open, onOpenChange] = useState(false);
  const { widgets, failure } = useFloating(open);
  const triggerRef = useFocusHandover();
  if (widgets) return <widgets.FloatingSelect {...props} {...{ triggerRef, open, onOpenChange }} />;
  if (open && failure) throw failure;

  const { label, value, options, placeholder, disabled } = props;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') onOpenChange(false);
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    onOpenChange(true);
  };
  return (
    <Button
      ref={triggerRef}
      className={styles.trigger}
      role="combobox"
      aria-label={label}
      aria-expanded={false}
      disabled={disabled}
      onClick={() => onOpenChange(true)}
      onKeyDown={onKeyDown}
    >
      <span>{value ? options.find((option) => option.value === value)?.label : placeholder}</span>
      <ChevronDown size={14} aria-hidden />
    </Button>
  );
}
