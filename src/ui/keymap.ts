/** The keymap: what each key does in the parts of the page now shown, and the list that `?` gives. */

import { useEffect, useEffectEvent, type KeyboardEvent as ReactKeyboardEvent } from 'react';
import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';

type Action = (isShifted: boolean) => unknown;

/**
 * One row of the help, with what its keys do. Keys are spelt as tinykeys spells them: `N`,
 * `Shift+ArrowLeft`, `Control+Z`, `?`. `Control` also stands for a Mac's ⌘. A key whose action is
 * undefined cannot be used just now: it is still listed, and a press is left to the browser.
 */
export interface Binding {
  readonly description: string;
  readonly keys: Readonly<Record<string, Action | undefined>>;
  /** The action repeats while the key is held. Use this for moving, never for a decision. */
  readonly repeats?: boolean;
  /** Its keys also work with Shift, as when that extends a selection. */
  readonly anyShift?: boolean;
  /** It also works while the user types in a field, or a dialog is open. */
  readonly whileTyping?: boolean;
}

export type Keystroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'getModifierState'
>;

const FIELD = 'input:not([type=checkbox]), textarea, select, [contenteditable]';
const OVERLAY = '[role=dialog], [role=menu], [role=combobox][aria-expanded=true]';

const shown = new Set<() => readonly Binding[]>();

/** Binds keys for the whole page. With `first`, they come before those of the focused element. */
export function useKeys(bindings: readonly Binding[], { first = false } = {}): void {
  useListed(bindings);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const isTaken = press(event, bindings, document.querySelector(OVERLAY) !== null);
    if (isTaken && first) event.stopPropagation();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, first);
    return () => window.removeEventListener('keydown', onKeyDown, first);
  }, [first]);
}

/** Binds keys while the focus is within an element. The result is that element's `onKeyDown`. */
export function useKeysWithin(bindings: readonly Binding[]): (event: ReactKeyboardEvent) => void {
  useListed(bindings);
  // React also bubbles up keys pressed in a dialog that the element opened, and those are ignored.
  return ({ nativeEvent, currentTarget, target }) =>
    void press(nativeEvent, bindings, !currentTarget.contains(target as Node));
}

function useListed(bindings: readonly Binding[]): void {
  const latest = useEffectEvent(() => bindings);
  useEffect(() => {
    const read = (): readonly Binding[] => latest();
    shown.add(read);
    return () => void shown.delete(read);
  }, []);
}

/** The bindings on the page, the newest first. One that two panes share is listed once. */
export function shownBindings(): Binding[] {
  const all = [...shown].reverse().flatMap((read) => read());
  return [...new Map(all.map((binding) => [binding.description, binding])).values()];
}

/** The keys 1 to 9, each of which passes its place from 0. Only the first `count` can be used. */
export function numberKeys(count: number, choose: (index: number) => void): Binding['keys'] {
  return Object.fromEntries(
    Array.from({ length: 9 }, (_, at) => [at + 1, at < count ? () => choose(at) : undefined]),
  );
}

/** The keys that move through a list. `goTo` may be given a row beyond either end. */
export function listKeys(
  item: string,
  row: number,
  count: number,
  goTo: (row: number) => void,
): Binding[] {
  const to = (next: number) => () => goTo(next);
  return [
    {
      description: `In the list: previous or next ${item}`,
      keys: { ArrowUp: to(row - 1), ArrowDown: to(row + 1) },
      repeats: true,
    },
    {
      description: 'In the list: back or on by ten',
      keys: { PageUp: to(row - 10), PageDown: to(row + 10) },
      repeats: true,
    },
    {
      description: `In the list: first or last ${item}`,
      keys: { Home: to(0), End: to(count - 1) },
    },
  ];
}

function press(event: KeyboardEvent, bindings: readonly Binding[], isCovered: boolean): boolean {
  if (event.defaultPrevented || event.isComposing) return false;
  const isClaimed = isCovered || isForTarget(event);
  const usable = isClaimed ? bindings.filter(({ whileTyping }) => whileTyping) : bindings;
  const match = matchKeystroke(event, usable);
  if (!match) return false;
  event.preventDefault();
  if (!event.repeat || match.binding.repeats) match.action(event.shiftKey);
  return true;
}

/** Whether the focused control has its own use for the key. */
function isForTarget({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(FIELD)) return true;
  if (ctrlKey || metaKey) return false;
  if (key === 'Enter' || key === ' ') return target.matches('button, a[href], summary, input');
  // A closed select goes to the option that begins with what is typed.
  return target.matches('[role=combobox]') && /^[\p{L}\p{N}]$/u.test(key);
}

export function matchKeystroke(
  stroke: Keystroke,
  bindings: readonly Binding[],
): { binding: Binding; action: Action } | undefined {
  for (const reading of readingsOf(stroke)) {
    for (const binding of bindings) {
      for (const [keys, action] of Object.entries(binding.keys)) {
        const spelling =
          binding.anyShift && reading.getModifierState('Shift') ? `Shift+${keys}` : keys;
        if (action && matchKeyBindingPress(reading, parseKeybinding(spelling)[0]))
          return { binding, action };
      }
    }
  }
  return undefined;
}

/**
 * The ways to read a keystroke: as what it types, and then as its physical key where that helps.
 * Arabic and Russian keyboards have no Latin letters, and Czech and French ones have letters on the
 * number row.
 */
function readingsOf(stroke: Keystroke): KeyboardEvent[] {
  // A field that the browser fills in sends a keydown with no key.
  const { key = '', code = '', shiftKey } = stroke;
  // Which modifiers it takes to type `?` or `1` depends on the layout, so they do not count.
  const isSign = /^[!-@[-`{-~]$/.test(key);
  const isThirdLevel = isSign && stroke.getModifierState('AltGraph');
  const held: Partial<Record<string, boolean>> = {
    Control: (stroke.ctrlKey || stroke.metaKey) && !isThirdLevel,
    Alt: stroke.altKey && !isThirdLevel,
    Shift: shiftKey && !isSign,
  };
  const names = [key === ' ' ? 'Space' : key];
  if (/^Key/.test(code) && !/^[ -~]$/.test(key)) names.push(code.slice(-1));
  if (/^Digit/.test(code) && !shiftKey) names.push(code.slice(-1));
  const getModifierState = (name: string): boolean => held[name] ?? false;
  return names.map((name) => ({ key: name, code: name, getModifierState }) as KeyboardEvent);
}
