// The running head above a text: the chapter that one is in, the layer on show, and Find.
import { ChevronLeft, ChevronRight, Search, TableOfContents } from 'lucide-react';
import { Suspense, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { chapterIndexAt, chaptersOf, chapterTitle } from '../../core/doc/chapters.ts';
import type { LibraryEntry } from '../../project/library.ts';
import { ErrorBoundary } from '../common/error-boundary.tsx';
import { lazyPart } from '../common/lazy-part.tsx';
import { useKeys } from '../keymap.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Popover } from '../kit/popover.tsx';
import { WHOLE_TEXT_TOKENS } from '../text-view/use-text-window.ts';
import { FindField } from './find-field.tsx';
import { useGuide, useInView } from './guide.ts';
import styles from './text-bar.module.css';

const Contents = lazyPart(() => import('./contents.tsx'), 'Contents');

interface TextBarProps {
  readonly entry: LibraryEntry;
  /** The undo history for changes to the chapters, if they should not have their own. */
  readonly scope?: string;
  /** Called with the token at which the user goes on reading. */
  readonly onArrive?: (token: number) => void;
  /** Controls for the layers. */
  readonly children?: ReactNode;
}

export function TextBar({ entry, scope, onArrive, children }: TextBarProps): ReactElement | null {
  const { document } = entry;
  const chapters = chaptersOf(document);
  const here = useInView(({ start }) => chapterIndexAt(chapters, start));
  const [isOpen, setOpen] = useState(false);
  /** Goes up with each request, so that asking again returns to the field. */
  const [finding, setFinding] = useState(0);
  const hasChosen = useRef(false);
  const bar = useRef<HTMLDivElement>(null);

  const find = (): void => setFinding((count) => count + 1);
  const goTo = (token: number): void => {
    useGuide.setState({ jump: { token, to: 'top' } });
    onArrive?.(token);
  };
  const stepBy = (step: number) =>
    chapters[here + step] && ((): void => goTo(chapters[here + step].start));
  const [back, on] = [stepBy(-1), stepBy(1)];
  useKeys([
    { description: 'Find in the text', keys: { 'Control+F': find }, whileTyping: true },
    { description: 'Previous or next chapter', keys: { '<': back, '>': on } },
  ]);

  function focusText(): void {
    const texts = bar.current?.parentElement?.querySelectorAll<HTMLElement>('[role=region]');
    texts?.item(texts.length - 1)?.focus({ preventScroll: true });
  }

  /** The focus goes on to the chapter that was chosen, or stays in Find if that has taken it. */
  function leaveContents(event: Event): void {
    const isTaken = window.document.activeElement !== window.document.body;
    if (hasChosen.current || isTaken) event.preventDefault();
    if (hasChosen.current && !isTaken) focusText();
    hasChosen.current = false;
  }

  function endFinding(token: number | undefined): void {
    focusText();
    setFinding(0);
    if (token !== undefined) onArrive?.(token);
  }

  const isDivided = chapters.length > 1;
  // A few pasted lines or a sample need no chapter bar or Find, and have little room for them.
  const isSlight = entry.origin !== 'file' && document.tokens.length <= WHOLE_TEXT_TOKENS;
  const hasAids = !isSlight || isDivided || finding > 0 || isOpen;
  if (!hasAids && !children) return null;
  const title = isDivided ? chapterTitle(chapters[here]) : chapters[here]?.title;
  return (
    <div ref={bar} className={styles.bar} data-finding={finding > 0 || undefined}>
      {hasAids && (
        <nav className={styles.chapter} aria-label="Chapters">
          <Popover
            label="Contents"
            align="start"
            open={isOpen}
            onOpenChange={setOpen}
            onClosed={leaveContents}
            trigger={
              <Button variant="quiet" icon={TableOfContents} title="Contents">
                {title && <span className="visually-hidden">Contents: </span>}
                <bdi className={isDivided ? undefined : styles.optional}>{title || 'Contents'}</bdi>
              </Button>
            }
          >
            <ErrorBoundary>
              <Suspense fallback={<div className={styles.contents} />}>
                <Contents
                  entry={entry}
                  here={here}
                  scope={scope}
                  onChoose={(token) => {
                    hasChosen.current = true;
                    setOpen(false);
                    goTo(token);
                  }}
                />
              </Suspense>
            </ErrorBoundary>
          </Popover>
          {isDivided && (
            <>
              <IconButton
                icon={ChevronLeft}
                label="Previous chapter"
                repeats
                disabled={!back}
                onClick={back}
              />
              <IconButton
                icon={ChevronRight}
                label="Next chapter"
                repeats
                disabled={!on}
                onClick={on}
              />
            </>
          )}
        </nav>
      )}
      {children && <div className={styles.layers}>{children}</div>}
      {finding > 0 ? (
        <FindField document={document} request={finding} onClose={endFinding} />
      ) : (
        hasAids && <IconButton icon={Search} label="Find in the text" onClick={find} />
      )}
    </div>
  );
}
