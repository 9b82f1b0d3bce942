// The text on which a student answers a task.
import { Eraser, Undo2 } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type MouseEvent,
  type ReactElement,
  type Ref,
} from 'react';
import type {
  Answer,
  Marking,
  Outcome,
  Task,
  TaskKind,
} from '../../../core/classroom/exercise/exercise.ts';
import { documentOf } from '../../../core/classroom/exercise/task-document.ts';
import { describeProgress, isBlank } from '../../../core/classroom/feedback/progress.ts';
import { textOf } from '../../../core/doc/document.ts';
import type { Span } from '../../../core/doc/span.ts';
import { useKeysWithin } from '../../../ui/keymap.ts';
import { Button } from '../../../ui/kit/button.tsx';
import type { ReaderDisplay } from '../../../ui/text-view/display.ts';
import type { ReaderEditor, TextSurface } from '../../../ui/text-view/editor.ts';
import { boxesOf, tokenBox } from '../../../ui/text-view/measure.ts';
import { Reader } from '../../../ui/text-view/reader.tsx';
import styles from './board.module.css';
import { targetsOf } from './moves.ts';
import { OUTCOME_FLAGS, pictureOf } from './picture.ts';
import { targetAfter, targetAt, useBoard, type Board } from './use-board.ts';

interface Highlight {
  readonly kind: 'cursor' | 'held' | 'spotlight';
  readonly spans: readonly Span[];
}

export interface TaskBoardProps {
  readonly task: Task;
  readonly answer: Answer;
  /** If this is absent, the answer is read-only. */
  readonly onChange?: (answer: Answer) => void;
  /** Puts marks on the text. While it is given, the answer cannot be changed. */
  readonly marking?: Marking;
  /** A line of text above a read-only answer. */
  readonly caption?: string;
  /** Words to ring and scroll to, in an answer that cannot be changed. */
  readonly spotlight?: readonly Span[];
}

const DISPLAY: ReaderDisplay = { arcs: 'all', singletons: true, meters: false, heat: false };
const MOVING_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'];
const KEYS: Record<TaskKind, string> = {
  mentions: 'Arrows move by word. Enter picks the first word, then the last. Ctrl+Z undoes.',
  link: 'Arrows move by mention. Enter picks one, then its partner. Ctrl+Z undoes.',
  antecedent:
    'Arrows move by mention. Enter picks. 0: nothing earlier. N, P: next, previous. Ctrl+Z undoes.',
  cataphors: 'Arrows move by mention. Enter marks or unmarks. Ctrl+Z undoes.',
};

/** A task to work by touch, mouse or keys. It is as tall as its text, up to `--board-height`. */
export function TaskBoard(props: TaskBoardProps): ReactElement {
  const { id, kind } = props.task;
  return <OneTask key={`${id} ${kind} ${documentOf(props.task).text}`} {...props} />;
}

function OneTask(props: TaskBoardProps): ReactElement {
  const { task, answer, onChange, marking, caption, spotlight } = props;
  const document = documentOf(task);
  const isOpen = onChange !== undefined && marking === undefined;
  const board = useBoard(task, answer, (next) => onChange?.(next));
  const { cursor } = board;
  const held = isOpen ? board.held : undefined;
  const picture = useMemo(() => pictureOf(task, answer, marking), [task, answer, marking]);
  const targets = useMemo(() => targetsOf(task), [task]);
  const marked = useMemo(() => new Set<number>(), []);
  const surface = useRef<TextSurface>(null);
  const highlights = useMemo((): Highlight[] => {
    if (!isOpen) return spotlight ? [{ kind: 'spotlight', spans: spotlight }] : [];
    return [
      { kind: 'held', spans: held === undefined ? [] : targets[held] },
      { kind: 'cursor', spans: targets[cursor] ?? [] },
    ];
  }, [isOpen, spotlight, targets, held, cursor]);

  // On a small screen, the next question may be where the page is not scrolled to.
  const frame = useRef<HTMLDivElement>(null);
  const question = task.kind === 'antecedent' ? board.held : undefined;
  useEffect(() => {
    const isInUse = frame.current?.matches(':focus-within');
    if (question !== undefined && isInUse) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [question]);

  function onClick(event: MouseEvent): void {
    const sheet = surface.current?.textWindow.currentSheet();
    const target = sheet && targetAt(task, sheet, event);
    if (target !== undefined) board.tap(target);
  }

  function moveCursor(key: string): void {
    const sheet = surface.current?.textWindow.currentSheet();
    const target = sheet && targetAfter(task, sheet, cursor, key);
    if (target !== undefined) board.moveCursor(target);
  }

  const pick = targets[cursor] && (() => board.tap(cursor));
  const onKeyDown = useKeysWithin([
    {
      description: 'Move in the text',
      keys: Object.fromEntries(MOVING_KEYS.map((key) => [key, () => moveCursor(key)])),
      repeats: true,
    },
    { description: 'Pick what is under the cursor', keys: { Enter: pick, Space: pick } },
    ...board.offers.flatMap(({ label, key, take }) =>
      key
        ? {
            description: label,
            keys: { [key]: take, ...(key === 'Delete' && { Backspace: take }) },
          }
        : [],
    ),
  ]);
  const onUndoKey = useKeysWithin([{ description: 'Undo', keys: { 'Control+Z': board.undo } }]);

  const followed = board.followsCursor ? targets[cursor] : undefined;
  const editor: ReaderEditor = {
    hint: isOpen ? KEYS[task.kind] : 'This answer is shown for reading. The arrows scroll it.',
    marked,
    handlers: isOpen ? { onClick, onKeyDown } : {},
    overlay: (shown) => (
      <BoardOverlay
        ref={surface}
        surface={shown}
        highlights={highlights}
        follow={isOpen ? followed : spotlight}
      />
    ),
  };
  const heading = isOpen ? board.prompt : (caption ?? (marking ? 'The answer, marked' : undefined));
  return (
    <div
      ref={frame}
      className={styles.board}
      data-board={task.kind}
      data-open={isOpen || undefined}
      onKeyDown={isOpen ? onUndoKey : undefined}
    >
      {heading && (
        <p className={styles.prompt} role="status">
          {heading}
        </p>
      )}
      <div className={styles.text}>
        <Reader
          document={document}
          {...picture}
          display={DISPLAY}
          onSelect={() => undefined}
          label="Text of the task"
          editor={editor}
        />
      </div>
      {marking && <MarkLegend marking={marking} />}
      {isOpen && (
        <>
          <BoardBar
            board={board}
            progress={describeProgress(task, answer)}
            isBlank={isBlank(answer)}
            keys={KEYS[task.kind]}
            focusText={() =>
              surface.current?.textWindow.scroller.current?.focus({ preventScroll: true })
            }
          />
          <p className="visually-hidden" aria-live="polite">
            {targets[cursor] &&
              [textOf(document, targets[cursor]), stateOf(answer, cursor)].join(' ')}
          </p>
        </>
      )}
    </div>
  );
}

/** What a screen reader is told of the answer at a target. */
function stateOf(answer: Answer, target: number): string {
  switch (answer.kind) {
    case 'mentions':
      return answer.spans.some(({ start, end }) => start <= target && target < end)
        ? '(marked)'
        : '';
    case 'link': {
      const place = answer.chains.findIndex((chain) => chain.includes(target));
      return place < 0 ? '' : `(chain ${place + 1})`;
    }
    case 'antecedent':
      return answer.choices.some(({ mention }) => mention === target) ? '(answered)' : '';
    case 'cataphors':
      return answer.mentions.includes(target) ? '(marked)' : '';
  }
}

interface BoardOverlayProps {
  readonly surface: TextSurface;
  readonly highlights: readonly Highlight[];
  /** Words to scroll to whenever they change, if they are out of sight. */
  readonly follow?: readonly Span[];
  readonly ref: Ref<TextSurface>;
}

/** Paints highlights over the text, so that they move no word. */
function BoardOverlay({ surface, highlights, follow, ref }: BoardOverlayProps): ReactElement {
  useImperativeHandle(ref, () => surface);
  const { textWindow, view, goTo, markup } = surface;
  const { currentSheet, scroller, reflows, firstBlock, endBlock } = textWindow;
  const textHeight = textWindow.virtualizer.getTotalSize();
  const [shapes, setShapes] = useState<{ kind: string; place: CSSProperties }[]>([]);

  const bringIntoView = useEffectEvent((token: number) => {
    const sheet = currentSheet();
    const box = sheet && tokenBox(sheet, token);
    const frame = scroller.current?.getBoundingClientRect();
    if (!box || !frame || box.top < frame.top || box.bottom > frame.bottom) goTo(token, 0.6);
  });
  // Until it is measured, the reader would scroll back to the top.
  const isMeasured = view.bottom > 0;
  useLayoutEffect(() => {
    if (follow && isMeasured) bringIntoView(follow[0].start);
  }, [follow, isMeasured]);

  useLayoutEffect(() => {
    const sheet = currentSheet();
    if (!sheet) return;
    const origin = sheet.element.getBoundingClientRect();
    // oxlint-disable-next-line react/set-state-in-effect -- the shapes follow from measuring the DOM
    setShapes(
      highlights.flatMap(({ kind, spans }) =>
        spans
          .flatMap((span) => boxesOf(sheet, span))
          .map(({ left, top, width, height }) => ({
            kind,
            place: { left: left - origin.left, top: top - origin.top, width, height },
          })),
      ),
    );
  }, [currentSheet, highlights, markup, view, reflows, firstBlock, endBlock]);

  return (
    <div aria-hidden data-fits={view.bottom - view.top + 1 >= textHeight || undefined}>
      {shapes.map(({ kind, place }, at) => (
        <span key={at} className={styles.shape} data-shape={kind} style={place} />
      ))}
    </div>
  );
}

interface BoardBarProps {
  readonly board: Board;
  readonly progress: string;
  readonly isBlank: boolean;
  readonly keys: string;
  /** A button that goes or is disabled once pressed hands the focus to the text. */
  readonly focusText: () => void;
}

function BoardBar({ board, progress, isBlank, keys, focusText }: BoardBarProps): ReactElement {
  const thenFocus = (act?: () => void) => (): void => {
    act?.();
    focusText();
  };
  return (
    <div className={styles.bar}>
      <div className={styles.offers}>
        {board.offers.map(({ label, icon, stays, take }, place) => (
          <Button key={`${label} ${place}`} icon={icon} onClick={stays ? take : thenFocus(take)}>
            <span className={icon && styles.spare}>{label}</span>
          </Button>
        ))}
        <p className={styles.said} role="status">
          {board.said}
        </p>
      </div>
      <div className={styles.tools}>
        <p className={styles.progress}>{progress}</p>
        <Button
          variant="quiet"
          icon={Undo2}
          disabled={!board.undo}
          repeats
          onClick={thenFocus(board.undo)}
        >
          Undo
        </Button>
        <Button variant="quiet" icon={Eraser} disabled={isBlank} onClick={thenFocus(board.clear)}>
          Clear
        </Button>
      </div>
      <p className={styles.keys} aria-hidden>
        {keys}
      </p>
    </div>
  );
}

const MEANINGS: readonly (readonly [Outcome, string])[] = [
  ['right', 'right'],
  ['wrong', 'not right'],
  ['missed', 'missed'],
  ['optional', 'does not count'],
];

/** What the marks on the text mean, and how many there are of each. */
function MarkLegend({ marking }: { readonly marking: Marking }): ReactElement {
  const marked = marking.items.filter(
    ({ outcome, given }) => outcome !== 'optional' || given?.length,
  );
  return (
    <p className={styles.legend}>
      {MEANINGS.map(([outcome, meaning]) => {
        const { kind, sign } = OUTCOME_FLAGS[outcome];
        const count = marked.filter((item) => OUTCOME_FLAGS[item.outcome].kind === kind).length;
        if (count === 0) return null;
        return (
          <span key={kind} data-flag={kind}>
            {outcome === 'optional' ? meaning : `${count} ${meaning}`}
            <span data-sign={sign} />
          </span>
        );
      })}
    </p>
  );
}
