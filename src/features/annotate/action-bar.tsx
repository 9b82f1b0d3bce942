import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { textOf } from '../../core/doc/document.ts';
import type { Mention } from '../../core/doc/layer.ts';
import { counted } from '../../core/util/words.ts';
import { Button, IconButton, type ButtonProps } from '../../ui/kit/button.tsx';
import { directionOf } from '../../ui/text-view/direction.ts';
import {
  addPart,
  addZero,
  adjustEdge,
  confirmSelection,
  deleteMentions,
  judgeSuggestions,
} from './actions.ts';
import styles from './annotate.module.css';
import { resetCursor, toggleMark, useCursor, useMarked } from './cursor.ts';
import type { Editing } from './editing.ts';
import { speakSelection } from './speech/speaking.ts';

interface ActionBarProps {
  readonly editing: Editing;
  /** The marked mentions, else the selected one. */
  readonly mentions: readonly Mention[];
  readonly returnFocus: () => void;
}

/** What can be done with the selection: a button for touch, which also teaches its key. */
export function ActionBar({ editing, mentions, returnFocus }: ActionBarProps): ReactElement {
  const { document } = editing.entry;
  const { words, mentions: marked } = useMarked();
  const isHolding = useCursor(({ held }) => held.length > 0);
  const isGrowing = useCursor(({ growing }) => growing !== undefined);
  const action = (
    label: string,
    key: string,
    act: () => void,
    variant: ButtonProps['variant'] = 'quiet',
  ): ReactElement => (
    <Button variant={variant} aria-keyshortcuts={key} onClick={act}>
      {label}
      <kbd aria-hidden>{key}</kbd>
    </Button>
  );
  const clear = action('Clear', 'Esc', () => resetCursor(useCursor.getState().focus));

  const speaker = action('Speaker', 'Q', () => speakSelection(editing));

  let subject = 'Select words to make a mention, or press ? for the keys.';
  let buttons: ReactElement | undefined;
  if (mentions.length > 0) {
    const [first] = mentions;
    const isSuggested = mentions.some(({ suggested }) => suggested);
    subject = marked.length > 0 ? `${counted(marked.length, 'mention')} marked` : '';
    buttons = (
      <>
        {isSuggested && (
          <>
            {action('Accept', 'A', () => judgeSuggestions(editing, 'accept'), 'secondary')}
            {action('Reject', 'R', () => judgeSuggestions(editing, 'reject'), 'secondary')}
          </>
        )}
        {action('Move', 'Enter', () => confirmSelection(editing))}
        {marked.length > 0 ? clear : action('Mark', 'Space', () => toggleMark(first.id))}
        {action('Delete', 'Del', () => deleteMentions(editing))}
        {marked.length === 0 && !isSuggested && speaker}
        {marked.length === 0 && action('Add a part', 'D', () => addPart(editing))}
        {marked.length === 0 && <EdgeButtons editing={editing} mention={first} />}
      </>
    );
  } else if (words.length > 0) {
    subject = textOf(document, words);
    buttons = (
      <>
        {action(
          isGrowing ? 'Add to the mention' : 'Make a mention',
          'Enter',
          () => confirmSelection(editing),
          'secondary',
        )}
        {!isHolding && speaker}
        {action('Add a part', 'D', () => addPart(editing))}
        {isHolding ? clear : action('Zero before', 'Z', () => addZero(editing, 'before'))}
      </>
    );
  }
  return (
    <div
      className={styles.actionBar}
      role="group"
      aria-label="Selection"
      onClickCapture={returnFocus}
    >
      <bdi className={styles.subject} aria-live="polite" data-words={words.length > 0 || undefined}>
        {subject}
      </bdi>
      {buttons}
    </div>
  );
}

function EdgeButtons({ editing, mention }: { editing: Editing; mention: Mention }): ReactElement {
  const { text, tokens } = editing.document;
  const rightwards =
    directionOf(text.slice(tokens[mention.spans[0].start].start)) === 'ltr' ? 1 : -1;
  const leftwards = rightwards === 1 ? -1 : 1;
  return (
    <>
      {(['left', 'right'] as const).map((side) => {
        const edge = (side === 'left') === (rightwards === 1) ? 'start' : 'end';
        return (
          <span key={side} className={styles.edge}>
            <IconButton
              icon={ChevronLeft}
              label={`Move the ${side} edge left`}
              repeats
              onClick={() => adjustEdge(editing, edge, leftwards)}
            />
            <span aria-hidden>{side === 'left' ? '[' : ']'}</span>
            <IconButton
              icon={ChevronRight}
              label={`Move the ${side} edge right`}
              repeats
              onClick={() => adjustEdge(editing, edge, rightwards)}
            />
          </span>
        );
      })}
    </>
  );
}
