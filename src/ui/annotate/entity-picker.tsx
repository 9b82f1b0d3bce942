import { Popover } from 'radix-ui';
import { useId, useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { EntityTarget } from '../../core/edit/command.ts';
import { textOf } from '../../core/model/document.ts';
import type { Mention } from '../../core/model/layer.ts';
import type { Span } from '../../core/model/span.ts';
import common from '../common/common.module.css';
import { counted } from '../common/figures.ts';
import { classNames } from '../kit/class-names.ts';
import surface from '../kit/surface.module.css';
import { entityStyles } from '../reader/entity-styles.ts';
import { putInEntity, type Editing } from './actions.ts';
import { setPicking } from './cursor.ts';
import { choicesNamed, useOffer } from './entity-choices.ts';
import styles from './entity-picker.module.css';

interface EntityPickerProps {
  readonly editing: Editing;
  /** The mentions to move. With none, `spans` will become a new mention. */
  readonly moving: readonly Mention[];
  readonly spans: readonly Span[];
  readonly anchor: () => DOMRect;
  readonly returnFocus: () => void;
}

export function EntityPicker({
  editing,
  moving,
  spans,
  anchor,
  returnFocus,
}: EntityPickerProps): ReactElement {
  const { entry, layer } = editing;
  const [query, setQuery] = useState('');
  const [highlighted, setHighlighted] = useState<EntityTarget>();
  const offer = useOffer(editing, spans, moving);
  const found = useMemo(
    () => (query.trim() ? choicesNamed(editing, query) : undefined),
    [editing, query],
  );
  const fresh = { entity: 'new', probability: undefined } as const;
  const rows = found ? [...found, fresh] : [fresh, ...offer.choices];
  const active = Math.max(
    0,
    rows.findIndex(({ entity }) => entity === highlighted),
  );
  const virtualRef = useMemo(() => ({ current: { getBoundingClientRect: anchor } }), [anchor]);

  const choose = (entity: EntityTarget): void => {
    returnFocus();
    putInEntity(editing, entity);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    // By place too, as Czech and French keyboards have letters on the number row.
    const digit = query
      ? undefined
      : /^(?:Digit)?(\d)$/.exec(/^\d$/.test(event.key) ? event.key : event.code)?.[1];
    if (digit !== undefined) {
      const entity = digit === '0' ? 'new' : offer.numbered().at(Number(digit) - 1)?.entity;
      if (entity !== undefined) choose(entity);
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      setHighlighted(
        rows.at((active + (event.key === 'ArrowDown' ? 1 : -1)) % rows.length)?.entity,
      );
    } else if (event.key === 'Enter') {
      choose(rows[active].entity);
    } else if (event.key !== 'Tab') {
      return;
    }
    event.preventDefault();
  };

  const id = useId();
  const entities = entityStyles(entry.document, layer);
  return (
    <Popover.Root open onOpenChange={setPicking}>
      <Popover.Anchor virtualRef={virtualRef} />
      <Popover.Portal>
        <Popover.Content
          className={classNames(surface.floating, styles.picker)}
          aria-label="Choose an entity"
          align="start"
          sideOffset={10}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onFocusOutside={(event) => event.preventDefault()}
          onEscapeKeyDown={returnFocus}
        >
          <p className={styles.subject}>
            <span className={common.caption}>{moving.length > 0 ? 'Move' : 'New mention'}</span>
            <bdi>
              {moving.length > 1
                ? counted(moving.length, 'mention')
                : textOf(entry.document, spans)}
            </bdi>
          </p>
          <input
            // A tablet's keyboard would cover the choices.
            autoFocus={!matchMedia('(pointer: coarse)').matches}
            className={common.input}
            role="combobox"
            aria-label="Search entities by name"
            aria-expanded
            aria-controls={id}
            aria-activedescendant={`${id}-${active}`}
            placeholder="Search by name"
            dir="auto"
            autoComplete="off"
            value={query}
            onChange={({ target }) => {
              setQuery(target.value);
              setHighlighted(undefined);
            }}
            onKeyDown={onKeyDown}
          />
          <div id={id} role="listbox" aria-label="Entities to choose from">
            {rows.map(({ entity, probability }, at) => {
              const style = entity === 'new' ? undefined : entities.get(entity);
              return (
                <div
                  key={entity}
                  id={`${id}-${at}`}
                  className={styles.choice}
                  role="option"
                  aria-selected={at === active}
                  onClick={() => choose(entity)}
                >
                  {!query && <kbd>{at}</kbd>}
                  <span className={styles.name}>
                    {style ? <bdi>{style.name}</bdi> : <i>New entity</i>}
                  </span>
                  <sub style={{ color: style?.colour }} aria-hidden>
                    {style?.index}
                  </sub>
                  <span className={styles.facts}>
                    {moving.length === 1 && moving[0].entity === entity && 'now · '}
                    {probability === undefined ? (
                      style && counted(style.size, 'mention')
                    ) : (
                      <b>{probability.toFixed(2)}</b>
                    )}
                  </span>
                </div>
              );
            })}
          </div>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
