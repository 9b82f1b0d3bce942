// One text shown several times side by side, each with another layer.
import {
  useRef,
  type DOMAttributes,
  type ReactElement,
  type SyntheticEvent,
  type UIEvent,
} from 'react';
import type { Layer } from '../../core/doc/layer.ts';
import { counted } from '../../core/util/words.ts';
import common from '../common/common.module.css';
import styles from './workspace.module.css';

const SCROLLER = '[role="region"]';

export function PaneHeading({ title, layer }: { title: string; layer?: Layer }): ReactElement {
  return (
    <div className={styles.paneHeading}>
      <h2 className={common.caption}>{title}</h2>
      {layer && (
        <span className={common.note}>
          {counted(layer.mentions.length, 'mention')},{' '}
          {counted(layer.entities.length, 'entity', 'entities')}
        </span>
      )}
    </div>
  );
}

/** Handlers for the parent of some readers: the one that the user is working in leads the rest. */
export function useScrollTogether(): DOMAttributes<HTMLElement> {
  const leader = useRef<Element>(undefined);

  function lead({ currentTarget, target }: SyntheticEvent<HTMLElement>): void {
    leader.current = [...currentTarget.children].find((pane) => pane.contains(target as Node));
  }

  function follow({ currentTarget, target }: UIEvent<HTMLElement>): void {
    const source = leader.current?.querySelector(SCROLLER);
    if (!source || source !== target) return;
    for (const other of currentTarget.querySelectorAll(SCROLLER)) {
      if (other !== source) align(other, source);
    }
  }

  return { onPointerOverCapture: lead, onKeyDownCapture: lead, onScrollCapture: follow };
}

/**
 * Scrolls a pane so that the same paragraph is at the top as in the source. If it has not rendered
 * that paragraph, it scrolls in proportion.
 */
function align(follower: Element, source: Element): void {
  const { top } = source.getBoundingClientRect();
  const block = [...source.querySelectorAll<HTMLElement>('[data-index]')].find(
    (candidate) => candidate.getBoundingClientRect().bottom > top,
  );
  const twin = block && follower.querySelector(`[data-index="${block.dataset.index}"]`);
  const room = source.scrollHeight - source.clientHeight;
  if (!block || !twin || source.scrollTop >= room - 1) {
    const fraction = source.scrollTop / Math.max(1, room);
    follower.scrollTop = fraction * (follower.scrollHeight - follower.clientHeight);
    return;
  }
  const [own, other] = [block.getBoundingClientRect(), twin.getBoundingClientRect()];
  const passed = (top - own.top) / own.height;
  follower.scrollTop += other.top + passed * other.height - follower.getBoundingClientRect().top;
}
