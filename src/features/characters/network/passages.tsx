// The passages behind a mark, each in its context.
import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { chapterIndexAt } from '../../../core/doc/chapters.ts';
import type { Mention } from '../../../core/doc/layer.ts';
import { hullOf, type Span } from '../../../core/doc/span.ts';
import { groupBy } from '../../../core/util/lists.ts';
import common from '../../../ui/common/common.module.css';
import { MentionContext } from '../../../ui/common/mention-context.tsx';
import { useKeysWithin } from '../../../ui/keymap.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import styles from './network.module.css';
import type { Scene } from './scene.ts';
import { choose } from './settings.ts';

export interface Place {
  readonly span: Span;
  readonly other?: Span;
}

interface PassagesProps {
  readonly scene: Scene;
  readonly title: string;
  /** How many there are, and of what. */
  readonly amount: string;
  readonly places: readonly Place[];
  readonly onOpen: (span: Span) => void;
  /** Stands above the list. */
  readonly children?: ReactNode;
}

const PAGE = 20;
/** About the height of the bars that stand over the view, in pixels. */
const HEADERS = 140;

export function placesOf(mentions: readonly Mention[]): Place[] {
  return mentions.map(({ spans }) => ({ span: hullOf(spans) }));
}

/** Give it the mark's `key`. It stands in the `section` of its figure. */
export function Passages({
  scene,
  title,
  amount,
  places,
  onOpen,
  children,
}: PassagesProps): ReactElement {
  const { document, shown } = scene;
  const [limit, setLimit] = useState(PAGE);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The focus stays in the figure, unless what had it has just gone.
    if (window.document.activeElement === window.document.body)
      panel.current!.focus({ preventScroll: true });
    // Beside its figure it is in sight already, and scrolling would move the marks under the pointer.
    const { top } = panel.current!.getBoundingClientRect();
    if (top < HEADERS || top > window.innerHeight - HEADERS)
      panel.current!.scrollIntoView({ block: 'nearest' });
  }, []);
  const close = (): void => {
    const figure = panel.current!.closest('section')!.querySelector('figure')!;
    const mark = figure.querySelector<HTMLElement>('[aria-current=true]');
    (mark ?? figure.querySelector<HTMLElement>('[tabindex="0"]'))?.focus();
    choose(undefined);
  };
  const onKeyDown = useKeysWithin([{ description: 'Close the passages', keys: { Escape: close } }]);
  const byPart = groupBy(
    places.slice(0, limit),
    ({ span }) => shown[chapterIndexAt(shown, span.start)],
  );

  return (
    <div
      ref={panel}
      className={styles.panel}
      role="region"
      aria-label="Passages"
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div className={styles.panelHead}>
        <div>
          <h3 dir="auto">{title}</h3>
          <p className={common.note}>{amount}</p>
        </div>
        <IconButton icon={X} label="Close the passages" onClick={close} />
      </div>
      <div className={styles.panelBody}>
        {children}
        {[...byPart].map(([part, some]) => (
          <div key={part.start}>
            <h4 className={common.caption}>{part.title}</h4>
            <ol className={styles.places}>
              {some.map(({ span, other }) => (
                <li key={`${span.start}-${span.end}`}>
                  <button type="button" className={styles.place} onClick={() => onOpen(span)}>
                    <MentionContext
                      document={document}
                      spans={[span]}
                      otherSpans={other && [other]}
                      reach={10}
                    />
                  </button>
                </li>
              ))}
            </ol>
          </div>
        ))}
        {places.length > limit && (
          <Button
            variant="quiet"
            repeats
            onClick={() => setLimit(limit + Math.min(limit, 5 * PAGE))}
          >
            Show more ({(places.length - limit).toLocaleString('en')} left)
          </Button>
        )}
      </div>
    </div>
  );
}
