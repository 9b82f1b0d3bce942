/** A list to search and choose from, in a popover. The caller searches, so it may be of any length. */

import { Command, useCommandState } from 'cmdk';
import { ChevronDown } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { groupBy } from '../../core/util/lists.ts';
import common from '../common/common.module.css';
import { useKeys, type Binding } from '../keymap.ts';
import { Button, type ButtonProps } from './button.tsx';
import styles from './picker.module.css';
import { Popover } from './popover.tsx';

export interface Choice {
  readonly key: string | number;
  readonly label: ReactNode;
  readonly choose: () => void;
  /** The heading that it stands under. */
  readonly group?: string;
}

/** Called only while the list is open, and read only as far as it shows. */
type Search = (query: string) => Iterable<Choice>;

export const CHOICES_SHOWN = 40;

/** A button that opens the list. */
export function Picker(props: {
  label: string;
  trigger: ReactElement;
  search: Search;
}): ReactElement {
  const { label, trigger, search } = props;
  const [open, setOpen] = useState(false);
  return (
    <Popover label={label} trigger={trigger} align="start" open={open} onOpenChange={setOpen}>
      <div className={styles.snug}>
        <ChoiceList label={label} search={search} onDone={() => setOpen(false)} />
      </div>
    </Popover>
  );
}

/** A picker's trigger that shows the present value. */
export function Chooser({
  caption,
  children,
  ...rest
}: ButtonProps & { caption: string }): ReactElement {
  return (
    <Button {...rest} className={styles.chooser}>
      <span className="visually-hidden">{caption}: </span>
      {children}
      <ChevronDown size={14} aria-hidden />
    </Button>
  );
}

interface ChoiceListProps {
  readonly label: string;
  readonly search: Search;
  /** Called just before a choice is made. */
  readonly onDone: () => void;
  readonly autoFocus?: boolean;
  /** Key bindings that work until something is typed. */
  readonly keys?: Binding;
}

export function ChoiceList({
  label,
  search,
  onDone,
  autoFocus,
  keys,
}: ChoiceListProps): ReactElement {
  const [query, setQuery] = useState('');
  const root = useRef<HTMLDivElement>(null);
  useKeys(keys && !query ? [keys] : []);
  const choices: Choice[] = [];
  for (const choice of search(query)) {
    if (choices.push(choice) === CHOICES_SHOWN) break;
  }
  const itemOf = (choice: Choice): ReactElement => (
    <Command.Item
      key={choice.key}
      value={String(choice.key)}
      onSelect={() => {
        onDone();
        choice.choose();
      }}
    >
      {choice.label}
    </Command.Item>
  );
  return (
    <Command
      ref={root}
      className={styles.picker}
      label={label}
      shouldFilter={false}
      vimBindings={false}
      disablePointerSelection
      loop
    >
      <Command.Input
        autoFocus={autoFocus}
        className={common.input}
        placeholder={label}
        dir="auto"
        value={query}
        onValueChange={(typed) => {
          setQuery(typed);
          root.current?.querySelector('[cmdk-list]')?.scrollTo(0, 0);
        }}
        // Home and End should move the caret in the query, so the list must not get them.
        onKeyDown={(event) => query && /^(Home|End)$/.test(event.key) && event.stopPropagation()}
      />
      <Command.List className={styles.choices} label={label} hidden={choices.length === 0}>
        {[...groupBy(choices, ({ group }) => group)].map(([group, members]) =>
          group === undefined ? (
            members.map(itemOf)
          ) : (
            <Command.Group
              key={group}
              value={group}
              heading={<span className={common.caption}>{group}</span>}
            >
              {members.map(itemOf)}
            </Command.Group>
          ),
        )}
      </Command.List>
      <ActiveDescendant root={root} />
      {choices.length === 0 && <p className={common.note}>Nothing matches.</p>}
      {choices.length === CHOICES_SHOWN && <p className={common.note}>Type to find others.</p>}
    </Command>
  );
}

/** Tells a screen reader which choice is highlighted. cmdk 1.1 names the one before, after a search. */
function ActiveDescendant({ root }: { root: RefObject<HTMLElement | null> }): undefined {
  // This draws again whenever cmdk moves the highlight or writes the attribute itself.
  useCommandState(({ value, selectedItemId }) => `${value} ${selectedItemId}`);
  useEffect(() => {
    const id = root.current?.querySelector('[aria-selected=true]')?.id;
    for (const owner of root.current?.querySelectorAll('[cmdk-input], [cmdk-list]') ?? []) {
      if (id) owner.setAttribute('aria-activedescendant', id);
      else owner.removeAttribute('aria-activedescendant');
    }
  });
}
