// Who speaks to whom: beside each turn or, where there is no margin, above its paragraph.
import { useLayoutEffect, type CSSProperties, type ReactElement } from 'react';
import { textOf } from '../../core/doc/document.ts';
import type { EntityId, Layer } from '../../core/doc/layer.ts';
import type { Markup } from './markup.ts';
import { tokenBox } from './measure.ts';
import styles from './speakers.module.css';
import { describeSpeech, doubtsAbout, partyName, type Turn } from './turns.ts';
import type { TextWindow } from './use-text-window.ts';

export type SpeakerHandler = (turn: Turn, note: HTMLElement) => void;

interface SpeakersProps {
  readonly layer: Layer;
  readonly turns: readonly Turn[];
  readonly markup: Markup;
  readonly onPress: SpeakerHandler;
}

const OPENING_TOKENS = 8;

/**
 * The names are CSS generated content. They are not tab stops, since a novel has thousands; a
 * shortcut acts on them instead.
 */
export function Speakers({ layer, turns, markup, onPress }: SpeakersProps): ReactElement {
  const { document, entities } = markup;
  const name = (entity: EntityId | undefined, className: string): ReactElement => {
    const [shown, colour] = [
      partyName(layer, entities, entity),
      entities.get(entity ?? -1)?.colour,
    ];
    return <span key={entity} className={className} data-name={shown} style={{ color: colour }} />;
  };
  return (
    <div className={styles.speakers} data-speakers>
      {turns.map((turn) => {
        const { start, end, depth, continues, isLabelled } = turn;
        const [first] = turn.quotations;
        const { isSuggested, isDoubtful } = doubtsAbout(turn);
        const isKnown = first.speaker !== undefined;
        const facts = [
          describeSpeech(entities, first),
          continues && 'continued',
          isKnown && isDoubtful && 'doubtful',
          isSuggested && 'suggested',
        ];
        const opening = textOf(document, [{ start, end: Math.min(end, start + OPENING_TOKENS) }]);
        const label = `${facts.filter(Boolean).join(', ')}: ${opening}`;
        const style = { '--entity': entities.get(first.speaker ?? -1)?.colour, '--depth': depth };
        return (
          <div
            key={`${start} ${depth}`}
            className={styles.turn}
            style={style as CSSProperties}
            data-turn={`${start}-${end}`}
            data-unknown={!isKnown || undefined}
            data-doubtful={(isKnown && (isDoubtful || isSuggested)) || undefined}
            data-unreviewed={isSuggested || undefined}
            data-nested={depth > 0 || undefined}
            data-continued={continues || undefined}
          >
            <button
              type="button"
              tabIndex={-1}
              aria-label={label}
              title={label}
              onMouseDown={(event) => event.preventDefault()}
              onClick={(event) => {
                event.stopPropagation();
                onPress(turn, event.currentTarget);
              }}
            >
              {!isLabelled && (
                <span className={styles.from}>{name(first.speaker, styles.speaker)}</span>
              )}
              {first.addressees.length > 0 && (
                <span className={styles.to}>
                  {first.addressees.map((entity) => name(entity, styles.addressee))}
                </span>
              )}
            </button>
          </div>
        );
      })}
    </div>
  );
}

/**
 * Moves each margin note beside its turn's lines. It moves no word, so nothing is rendered again.
 */
export function useSpeakerPlaces(textWindow: TextWindow, markup: Markup): void {
  const { currentSheet, firstBlock, endBlock, reflows } = textWindow;
  useLayoutEffect(() => {
    const sheet = currentSheet();
    const notes = [...(sheet?.element.querySelectorAll<HTMLElement>('[data-turn]') ?? [])];
    if (!sheet || !notes[0] || getComputedStyle(notes[0]).position !== 'absolute') return;
    let free = -Infinity;
    // All is measured before anything is moved, or each note would cost a layout.
    const places = notes.map((note) => {
      const [start, end] = note.dataset.turn!.split('-').map(Number);
      const origin = note.parentElement!.getBoundingClientRect().top;
      const top = tokenBox(sheet, start)?.top ?? origin;
      const bottom = tokenBox(sheet, end - 1)?.bottom ?? top;
      const pushed = Math.max(0, free - top);
      free = top + pushed + note.querySelector('button')!.offsetHeight;
      return { top: top - origin, height: bottom - top, pushed };
    });
    places.forEach((place, at) => {
      for (const [name, pixels] of Object.entries(place))
        notes[at].style.setProperty(`--${name}`, `${pixels}px`);
    });
  }, [currentSheet, firstBlock, endBlock, reflows, markup]);
}
