import { Slider as RadixSlider } from 'radix-ui';
import type { ReactElement } from 'react';
import styles from './slider.module.css';

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly disabled?: boolean;
  readonly format?: (value: number) => string;
  readonly onChange: (value: number) => void;
}

/** A labelled slider with its value; by default for a probability. */
export function Slider({
  label,
  value,
  min = 0,
  max = 1,
  step = 0.01,
  disabled,
  format = (shown) => shown.toFixed(2),
  onChange,
}: SliderProps): ReactElement {
  return (
    <div className={styles.slider}>
      <span aria-hidden>{label}</span>
      <RadixSlider.Root
        className={styles.root}
        value={[value]}
        min={min}
        max={max}
        step={step}
        disabled={disabled}
        onValueChange={([next]) => onChange(next)}
      >
        <RadixSlider.Track className={styles.track}>
          <RadixSlider.Range className={styles.range} />
        </RadixSlider.Track>
        <RadixSlider.Thumb
          className={styles.thumb}
          aria-label={label}
          aria-valuetext={format(value)}
        />
      </RadixSlider.Root>
      <span className={styles.value} aria-hidden>
        {format(value)}
      </span>
    </div>
  );
}
