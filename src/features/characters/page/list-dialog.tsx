// A list of passages, a page at a time. Where they are mentions, they can be moved as a group.
import { ChevronLeft, ChevronRight, CornerUpRight } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { create } from 'zustand';
import { Dependence, moveOf } from '../../../core/characters/groups.ts';
import { textOf } from '../../../core/doc/document.ts';
import type { EntityTarget } from '../../../core/doc/edit/command.ts';
import type { Mention } from '../../../core/doc/layer.ts';
import { spansKey } from '../../../core/doc/span.ts';
import { counted } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Toggle } from '../../../ui/kit/controls.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import { addressOf } from '../../../ui/workspace/mention-address.ts';
import { EntityPicker } from '../../annotate/index.ts';
import { describeAlong, nameOf, PassageButton } from '../passage.tsx';
import { chainOf, formsAt, listAt, openList, type PassageList } from './lists.ts';
import styles from './page.module.css';
import type { SectionProps } from './sections.tsx';

const PAGE_ROWS = 20;

/** Which mentions of a list are ticked: all or none, but for the exceptions, by their words. */
interface Ticks {
  readonly list?: string;
  readonly all: boolean;
  readonly exceptions: ReadonlySet<string>;
}

const ALL: Ticks = { all: true, exceptions: new Set() };

/** The ticks are kept outside the dialog, so that they survive a look at a passage in the reader. */
const useTicks = create<Ticks>(() => ALL);

export function ListDialog(props: SectionProps): ReactElement | undefined {
  const { subject, entity } = props;
  const address = useParameter('list');
  const list = useMemo(
    () => (address === undefined ? undefined : listAt(subject, entity, address)),
    [subject, entity, address],
  );
  if (!list?.count) return undefined;
  return <OpenList key={address} {...props} list={list} id={`${subject.entry.id} ${address}`} />;
}

function close(): void {
  useTicks.setState(ALL, true);
  openList(undefined);
}

function OpenList(props: SectionProps & { list: PassageList; id: string }): ReactElement {
  const { subject, list, id } = props;
  const { title, count, mentions } = list;
  const last = Math.ceil(count / PAGE_ROWS);
  const page = Math.max(1, Math.min(last, Math.floor(Number(useParameter('page'))) || 1));
  const [start, end] = [(page - 1) * PAGE_ROWS, Math.min(count, page * PAGE_ROWS)];
  const turnTo = (next: number): void => adjustPlace({ page: String(next) });

  // What goes along is worked out in a task of its own, after the passages are drawn.
  const isDrawn = useDeferredValue(true, false);
  const ticks = useTicks((state) => (state.list === id ? state : ALL));
  const ticked = useMemo(() => mentions?.filter((one) => isTicked(ticks, one)), [mentions, ticks]);
  const tick = (all: boolean, exceptions: ReadonlySet<string> = ALL.exceptions): void =>
    useTicks.setState({ list: id, all, exceptions });
  const toggle = ({ spans }: Mention): void => {
    const exceptions = new Set(ticks.exceptions);
    if (!exceptions.delete(spansKey(spans))) exceptions.add(spansKey(spans));
    tick(ticks.all, exceptions);
  };

  return (
    <Dialog
      open
      wide
      title={title}
      description={`${counted(count, mentions ? 'mention' : 'passage')}. Each leads to its place in the text.`}
      onOpenChange={close}
      actions={
        ticked &&
        (isDrawn ? <Move {...props} mentions={ticked} /> : <div className={styles.move} />)
      }
    >
      <div className={common.spread}>
        {ticked && (
          <label className={styles.all}>
            <input
              type="checkbox"
              checked={ticked.length === count}
              onChange={({ target }) => tick(target.checked)}
            />
            All
          </label>
        )}
        {last > 1 && (
          <div className={styles.pager}>
            <IconButton
              icon={ChevronLeft}
              label="Previous page"
              repeats
              aria-disabled={page === 1}
              onClick={() => turnTo(Math.max(1, page - 1))}
            />
            <span role="status">
              {start + 1}–{end} of {count.toLocaleString('en')}
            </span>
            <IconButton
              icon={ChevronRight}
              label="Next page"
              repeats
              aria-disabled={page === last}
              onClick={() => turnTo(Math.min(last, page + 1))}
            />
          </div>
        )}
      </div>
      <ol key={page} className={styles.listed} aria-label="Passages">
        {Array.from({ length: end - start }, (_, row) => start + row).map((at) => (
          <li key={at}>
            {mentions && (
              <label>
                <input
                  type="checkbox"
                  aria-label={`Move number ${at + 1}, “${textOf(subject.document, mentions[at].spans)}”`}
                  checked={isTicked(ticks, mentions[at])}
                  onChange={() => toggle(mentions[at])}
                />
              </label>
            )}
            <PassageButton subject={subject} passage={list.passageAt(at)} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

function isTicked({ all, exceptions }: Ticks, { spans }: Mention): boolean {
  return all !== (exceptions.size > 0 && exceptions.has(spansKey(spans)));
}

function Move(props: SectionProps & { mentions: readonly Mention[] }): ReactElement {
  const { subject, entity, mentions } = props;
  const { document, layer } = subject;
  const chain = chainOf(subject, entity);
  const [takesAlong, setTakesAlong] = useState(true);
  const forms = formsAt(subject, entity);
  const dependence = useMemo(
    () => new Dependence(document, layer, forms),
    [document, layer, forms],
  );
  const whole = useMemo(() => dependence.groupOf(mentions), [dependence, mentions]);
  const group = takesAlong ? whole : { mentions, pronouns: [], spoken: [], heard: [] };
  const along = describeAlong(whole);

  const move = (target: EntityTarget): void => {
    const leaving = new Set([...mentions, ...group.pronouns]);
    const staying = chain.find((mention) => !leaving.has(mention));
    const home = target === 'new' ? 'a new entity' : `“${nameOf(subject, target)}”`;
    const company = takesAlong && along ? `, with ${along}` : '';
    const done = `Moved ${counted(mentions.length, 'mention')} to ${home}${company}.`;
    // The page stays with this entity, and not with the words that leave it.
    adjustPlace({ mention: addressOf(layer, staying ?? chain[0]) });
    close();
    subject.edit(moveOf(group, target), done);
  };
  const trigger = (
    <Button variant="primary" icon={CornerUpRight} disabled={mentions.length === 0}>
      Move {counted(mentions.length, 'mention')} to…
    </Button>
  );
  const leavesSome = mentions.length + group.pronouns.length < chain.length;
  return (
    <div className={styles.move}>
      {along && (
        <Toggle label={`Take along ${along}`} checked={takesAlong} onChange={setTakesAlong} />
      )}
      <EntityPicker
        editing={subject}
        label="Move to"
        trigger={trigger}
        except={[entity]}
        onChoose={move}
        onNew={leavesSome ? () => move('new') : undefined}
      />
    </div>
  );
}
