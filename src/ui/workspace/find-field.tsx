// Find in the text. The browser's own cannot, since only the paragraphs in view are drawn.
import { ChevronDown, ChevronUp, X } from 'lucide-react';
import {
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import type { Document } from '../../core/doc/document.ts';
import { firstIndex } from '../../core/util/lists.ts';
import common from '../common/common.module.css';
import { useKeys } from '../keymap.ts';
import { IconButton } from '../kit/button.tsx';
import { findInText } from '../text-view/find-text.ts';
import { useGuide, useInView } from './guide.ts';
import styles from './text-bar.module.css';

const LONGEST_QUERY = 500;

/** What was last sought, which the field opens with. */
let lastQuery = '';

interface FindFieldProps {
  readonly document: Document;
  /** A counter. Each change of it moves the focus to the field. */
  readonly request: number;
  /** With the token of the match that the user was on. */
  readonly onClose: (token: number | undefined) => void;
}

export function FindField({ document, request, onClose }: FindFieldProps): ReactElement {
  const { text, tokens, sentences } = document;
  const [query, setQuery] = useState(lastQuery);
  const sought = useDeferredValue(query);
  const matches = useMemo(
    () => findInText({ text, tokens, sentences }, sought),
    [text, tokens, sentences, sought],
  );
  const current = useGuide((guide) => (guide.matches === matches ? guide.current : undefined));
  const count = matches.starts.length;

  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [request]);

  const goTo = (at: number): void =>
    useGuide.setState({ current: at, jump: { token: matches.tokens[at], to: 'view' } });
  const firstFrom = (token: number): number =>
    firstIndex(0, count, (at) => matches.tokens[at] >= token) % count;
  /** Where the user is: on a match, unless she has scrolled away from it. */
  const placeNow = (): { token: number; isMatch: boolean } => {
    const { matches: shown, current: at = -1 } = useGuide.getState();
    const { start, end } = useInView.getState();
    const token = shown?.tokens[at] ?? -1;
    const isMatch = start <= token && token < end;
    return { token: isMatch ? token : start, isMatch };
  };

  // Only typing moves the text: opening the field, or an edit of the words, leaves it where it is.
  const shownFor = useRef(sought);
  const show = useEffectEvent(() => {
    const at = count > 0 ? firstFrom(placeNow().token) : undefined;
    const isTyped = shownFor.current !== sought;
    shownFor.current = sought;
    useGuide.setState({ matches, current: undefined });
    if (isTyped && at !== undefined) goTo(at);
  });
  useEffect(() => show(), [matches]);
  useEffect(() => () => useGuide.setState({ matches: undefined, current: undefined }), []);

  const step = (isBack: boolean): void => {
    if (count === 0) return;
    const from = current ?? firstFrom(placeNow().token) - (isBack ? 0 : 1);
    goTo((from + count + (isBack ? -1 : 1)) % count);
  };
  useKeys([
    {
      description: 'Next match, or with Shift the previous',
      keys: { 'Control+G': step, F3: step },
      anyShift: true,
      repeats: true,
      whileTyping: true,
    },
  ]);
  const close = (): void => onClose(placeNow().isMatch ? placeNow().token : undefined);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') close();
    else if (event.key === 'Enter' && event.target === field.current) step(event.shiftKey);
    else return;
    event.preventDefault();
  };

  const total = count.toLocaleString('en');
  const place =
    current === undefined ? `${total} found` : `${(current + 1).toLocaleString('en')} of ${total}`;
  return (
    <div className={styles.find} role="search" aria-label="In the text" onKeyDown={onKeyDown}>
      <input
        ref={field}
        className={common.input}
        aria-label="Find in the text"
        placeholder="Find"
        dir="auto"
        enterKeyHint="search"
        autoComplete="off"
        spellCheck={false}
        maxLength={LONGEST_QUERY}
        value={query}
        onChange={({ target }) => setQuery((lastQuery = target.value))}
      />
      <span role="status">{sought.trim() && (count > 0 ? place : 'No matches')}</span>
      <IconButton
        icon={ChevronUp}
        label="Previous match"
        repeats
        disabled={count === 0}
        onClick={() => step(true)}
      />
      <IconButton
        icon={ChevronDown}
        label="Next match"
        repeats
        disabled={count === 0}
        onClick={() => step(false)}
      />
      <IconButton icon={X} label="Close Find" onClick={close} />
    </div>
  );
}
