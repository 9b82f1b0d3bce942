import { RadioGroup } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './segmented.module.css';

interface SegmentedProps<Value extends string> {
  /** Names the group for assistive technology; it is not drawn. */
  readonly label: string;
  readonly value: Value;
  readonly options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  readonly onChange: (value: Value) => void;
}

/** A choice among a few options, all in view. */
export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentedProps<Value>): ReactElement {
  return (
    <RadioGroup.Root
      className={styles.group}
      aria-label={label}
      value={value}
      onValueChange={(next) => onChange(next as Value)}
    >
      {options.map((option) => (
        <RadioGroup.Item
          key={option.value}
          className={styles.option}
          value={option.value}
          disabled={option.disabled}
        >
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
