import { useMemo, useState, type ReactElement } from 'react';
import type { EntityTarget } from '../../../core/doc/edit/command.ts';
import { findHits } from '../../../core/doc/edit/find.ts';
import type { EntityId, Mention } from '../../../core/doc/layer.ts';
import { spansKey, type Span } from '../../../core/doc/span.ts';
import { counted } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import { Toggle } from '../../../ui/kit/controls.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import fields from '../../../ui/kit/fields.module.css';
import { Chooser } from '../../../ui/kit/picker.tsx';
import type { Editing } from '../editing.ts';
import { EntityPicker } from '../entity-picker.tsx';
import { EntityLabel, InContext } from './labels.tsx';
import styles from './panels.module.css';

interface FindDialogProps {
  readonly editing: Editing;
  /** What to look for at first, and the entity to offer. */
  readonly text: string;
  readonly entity: EntityId | undefined;
  readonly onClose: () => void;
}

const PAGE_HITS = 100;
const CONTEXT_TOKENS = 6;

export function FindDialog({ editing, text, entity, onClose }: FindDialogProps): ReactElement {
  const { document, layer, edit } = editing;
  const [query, setQuery] = useState(text);
  const [matchCase, setMatchCase] = useState(false);
  const [target, setTarget] = useState<EntityTarget>(entity ?? 'new');
  const [shown, setShown] = useState(PAGE_HITS);
  // By the hit's place, since the hits are found anew when the document's parse arrives.
  const [choices, setChoices] = useState<ReadonlyMap<string, boolean>>(new Map());
  const hits = useMemo(
    () => findHits(document, query, { matchCase }),
    [document, query, matchCase],
  );
  const mentions = useMemo(
    () => new Map(layer.mentions.map((mention) => [spansKey(mention.spans), mention])),
    [layer],
  );

  const mentionAt = (hit: Span): Mention | undefined => mentions.get(spansKey([hit]));
  const isOpen = (hit: Span): boolean => mentionAt(hit)?.entity !== target || isSuggested(hit);
  const isSuggested = (hit: Span): boolean => mentionAt(hit)?.suggested === true;
  // A decision that a person has made is changed only on request.
  const isTicked = (hit: Span): boolean =>
    isOpen(hit) && (choices.get(spansKey([hit])) ?? (!mentionAt(hit) || isSuggested(hit)));
  const ticked = hits.filter(isTicked);
  const tickAll = (tick: boolean): void =>
    setChoices(new Map(hits.map((hit) => [spansKey([hit]), tick])));
  const add = (): void => {
    if (ticked.length === 0) return;
    edit({ kind: 'addMentions', spans: ticked, entity: target });
    onClose();
  };

  const actions = (
    <>
      <span className={styles.lead} aria-hidden>
        Add to
      </span>
      <EntityPicker
        editing={editing}
        label="Add the hits to"
        trigger={
          <Chooser caption="Add to">
            {target === 'new' ? (
              <i>A new entity</i>
            ) : (
              <EntityLabel editing={editing} entity={target} />
            )}
          </Chooser>
        }
        onChoose={setTarget}
        onNew={() => setTarget('new')}
      />
      <Button variant="primary" disabled={ticked.length === 0} onClick={add}>
        Add {counted(ticked.length, 'hit')}
      </Button>
    </>
  );

  return (
    <Dialog open wide onOpenChange={onClose} title="Find and add to an entity" actions={actions}>
      <div className={common.stack}>
        <input
          className={fields.field}
          aria-label="Words to find"
          placeholder="Whole words, such as a name"
          dir="auto"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            // Otherwise the same key would press the button that gets the focus back.
            event.preventDefault();
            add();
          }}
        />
        <div className={common.row}>
          <span className={styles.grow} role="status">
            {query.trim() &&
              `${counted(hits.length, 'hit')}, ${ticked.length.toLocaleString('en')} ticked`}
          </span>
          <Toggle label="Match case" checked={matchCase} onChange={setMatchCase} />
          <Button variant="quiet" onClick={() => tickAll(true)}>
            Tick all
          </Button>
          <Button variant="quiet" onClick={() => tickAll(false)}>
            Tick none
          </Button>
        </div>
        <div className={styles.hits}>
          {hits.slice(0, shown).map((hit) => {
            const owner = mentionAt(hit)?.entity;
            return (
              <label key={hit.start} className={styles.hit}>
                <input
                  type="checkbox"
                  checked={isTicked(hit)}
                  disabled={!isOpen(hit)}
                  onChange={(event) =>
                    setChoices(new Map(choices).set(spansKey([hit]), event.target.checked))
                  }
                />
                <InContext document={document} spans={[hit]} reach={CONTEXT_TOKENS} />
                {owner !== undefined && (
                  <>
                    <span className={common.note}>{isOpen(hit) ? 'now in' : 'already in'}</span>
                    <EntityLabel editing={editing} entity={owner} />
                  </>
                )}
              </label>
            );
          })}
          {hits.length > shown && (
            <Button variant="quiet" onClick={() => setShown(shown + PAGE_HITS)}>
              Show more
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
