import { useId, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import common from '../../common/common.module.css';
import { Popover } from '../../kit/popover.tsx';
import styles from './picker.module.css';

export interface Choice {
  readonly key: string | number;
  readonly label: ReactNode;
  readonly choose: () => void;
}

interface PickerProps {
  readonly label: string;
  readonly trigger: ReactElement;
  /** Called only while the picker is open, and read only as far as it shows. */
  readonly search: (query: string) => Iterable<Choice>;
}

const CHOICES_SHOWN = 40;

/** A button that opens a list to search. */
export function Picker({ label, trigger, search }: PickerProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Popover label={label} trigger={trigger} align="start" open={open} onOpenChange={setOpen}>
      <Choices label={label} search={search} onDone={() => setOpen(false)} />
    </Popover>
  );
}

function Choices({
  label,
  search,
  onDone,
}: Omit<PickerProps, 'trigger'> & { onDone: () => void }): ReactElement {
  const id = useId();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const choices: Choice[] = [];
  for (const choice of search(query)) {
    if (choices.push(choice) === CHOICES_SHOWN) break;
  }

  const pick = (choice: Choice): void => {
    onDone();
    choice.choose();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (choices.length === 0 || event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      pick(choices[active] ?? choices[0]);
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const next =
        (active + (event.key === 'ArrowDown' ? 1 : -1) + choices.length) % choices.length;
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
    }
  };

  return (
    <div className={styles.picker}>
      <input
        className={common.input}
        role="combobox"
        aria-label={label}
        aria-expanded={choices.length > 0}
        aria-controls={id}
        aria-activedescendant={choices[active] && `${id}-${active}`}
        placeholder={label}
        dir="auto"
        autoComplete="off"
        value={query}
        onChange={(event) => {
          setQuery(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div
        id={id}
        className={styles.choices}
        role="listbox"
        aria-label={label}
        hidden={choices.length === 0}
      >
        {choices.map((choice, at) => (
          <div
            key={choice.key}
            id={`${id}-${at}`}
            role="option"
            aria-selected={at === active}
            onClick={() => pick(choice)}
          >
            {choice.label}
          </div>
        ))}
      </div>
      {choices.length === 0 && <p className={common.note}>Nothing matches.</p>}
      {choices.length === CHOICES_SHOWN && <p className={common.note}>Type to find others.</p>}
    </div>
  );
}
