// The response's chains, between which mentions are dragged or moved.
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import {
  chainsIn,
  mentionsOutOf,
  moved,
  OUT,
  sameGrouping,
  type Grouping,
} from '../../../core/classroom/working/grouping.ts';
import type { Setting } from '../../../core/classroom/working/setting.ts';
import { classNames } from '../../../ui/kit/class-names.ts';
import styles from './board.module.css';
import chipStyles from './chip.module.css';
import { ChipFace, nameOf, tintOf } from './chip.tsx';

/** A finger wobbles this far in a tap. */
const TAP_PIXELS = 8;

interface Drag {
  readonly item: number;
  readonly x: number;
  readonly y: number;
  /** The `data-target` under the pointer. */
  readonly target?: string;
}

interface Dragging {
  readonly drag?: Drag;
  readonly handlersFor: (item: number) => ComponentProps<'button'>;
}

type Target = number | 'new';

interface ResponseChainsProps {
  readonly setting: Setting;
  readonly response: Grouping;
  readonly lit: readonly number[];
  readonly lastMoved?: number;
  readonly onMove: (mention: number, to: Target) => void;
}

interface Row {
  readonly target: Target;
  readonly name: string;
  readonly mentions: readonly number[];
}

const KEYS =
  'Enter picks a mention up, the arrows choose a chain, and Enter puts it there. ' +
  'Or press a chain’s number, N for a new chain, or Delete to leave it out.';
const ARROWS: Readonly<Record<string, number | undefined>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
};

export function ResponseChains(props: ResponseChainsProps): ReactElement {
  const { setting, response, lit, lastMoved, onMove } = props;
  const rows = rowsOf(response);
  const [picked, setPicked] = useState<number>();
  const board = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const focus = (selector: string): void =>
    board.current?.querySelector<HTMLElement>(selector)?.focus();

  // A chip that changes chain is a new element, and would lose the focus.
  const toFocus = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (toFocus.current !== undefined) focus(`[data-chip="${toFocus.current}"]`);
    toFocus.current = undefined;
  });

  const move = (mention: number, to: Target): void => {
    if (sameGrouping(moved(response, mention, to), response)) focus(`[data-chip="${mention}"]`);
    else toFocus.current = mention;
    setPicked(undefined);
    onMove(mention, to);
  };
  const { drag, handlersFor } = useDrag((mention, to) =>
    move(mention, to === 'new' ? to : Number(to)),
  );

  const onKeyDown = (event: KeyboardEvent, row: number, focused?: number): void => {
    const mention = picked ?? focused;
    if (mention === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = ARROWS[event.key];
    const target = targetOfKey(event.key, response);
    if (target !== undefined) {
      move(mention, target);
    } else if (picked !== undefined && event.key === 'Escape') {
      move(picked, response[picked]);
    } else if (picked !== undefined && step) {
      focus(`[data-target="${rows.at((row + step) % rows.length)!.target}"] > button`);
    } else if (step) {
      const order = rows.flatMap(({ mentions }) => mentions);
      focus(`[data-chip="${order.at((order.indexOf(mention) + step) % order.length)}"]`);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };

  const chipFor = (mention: number, row: number): ReactElement => (
    <button
      key={mention}
      type="button"
      className={classNames(chipStyles.chip, chipStyles.movable)}
      style={{
        ...tintOf(setting, mention),
        translate: drag?.item === mention ? `${drag.x}px ${drag.y}px` : undefined,
      }}
      aria-label={nameOf(setting, mention)}
      aria-describedby={keysId}
      aria-pressed={(drag?.item ?? picked) === mention}
      data-chip={mention}
      data-lit={lit.includes(mention) || undefined}
      data-moved={lastMoved === mention || undefined}
      onKeyDown={(event) => onKeyDown(event, row, mention)}
      onClick={(event) => {
        // A tap on a chip of another chain is a tap on that chain.
        if (picked !== undefined && response[picked] !== response[mention]) return;
        event.stopPropagation();
        setPicked(picked === mention ? undefined : mention);
      }}
      {...handlersFor(mention)}
    >
      <ChipFace {...{ setting, mention }} />
    </button>
  );

  const held = drag?.item ?? picked;
  return (
    <div ref={board} className={styles.board} role="group" aria-label="Response" data-board>
      <p className={styles.caption}>
        <strong>Response</strong>{' '}
        <span aria-live="polite">
          {held === undefined ? 'Drag a mention, or tap it first' : 'Now tap its chain'}
        </span>
      </p>
      <div className={styles.chains}>
        {rows.map(({ target, name, mentions }, row) => (
          <div
            key={target}
            className={classNames(
              styles.chain,
              (target === 'new' || target === OUT) && styles.spare,
            )}
            role="group"
            aria-label={name}
            data-target={target}
            data-open={(held !== undefined && response[held] !== target) || undefined}
            data-over={drag?.target === String(target) || undefined}
            onClick={() => picked !== undefined && move(picked, target)}
          >
            <button
              type="button"
              className={styles.name}
              aria-label={`Move to ${name}`}
              disabled={picked === undefined}
              onKeyDown={(event) => onKeyDown(event, row)}
            >
              {name}
            </button>
            {mentions.map((mention) => chipFor(mention, row))}
          </div>
        ))}
      </div>
      <p id={keysId} className={styles.keys}>
        {KEYS}
      </p>
    </div>
  );
}

function rowsOf(response: Grouping): Row[] {
  return [
    ...chainsIn(response, 'response').map((chain) => ({ ...chain, target: chain.number })),
    { target: 'new', name: 'New chain', mentions: [] },
    { target: OUT, name: 'Left out', mentions: mentionsOutOf(response) },
  ];
}

function targetOfKey(key: string, response: Grouping): Target | undefined {
  if (key === 'Delete' || key === 'Backspace') return OUT;
  if (key.toLowerCase() === 'n') return 'new';
  return /^[1-9]$/.test(key) && response.includes(Number(key)) ? Number(key) : undefined;
}

/** Drags a button by mouse, pen or finger onto a `data-target` of its own `data-board`. */
function useDrag(onDrop: (item: number, target: string) => void): Dragging {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ pointer: number; x: number; y: number }>(undefined);
  const wasDragged = useRef(false);
  const end = (): void => {
    press.current = undefined;
    setDrag(undefined);
  };

  const handlersFor = (item: number): ComponentProps<'button'> => ({
    onPointerDown: (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { pointer: event.pointerId, x: event.pageX, y: event.pageY };
      wasDragged.current = false;
    },
    onPointerMove: (event) => {
      if (press.current?.pointer !== event.pointerId) return;
      const [x, y] = [event.pageX - press.current.x, event.pageY - press.current.y];
      wasDragged.current ||= Math.hypot(x, y) > TAP_PIXELS;
      if (wasDragged.current) setDrag({ item, x, y, target: targetUnder(event) });
    },
    onPointerUp: (event) => {
      if (press.current?.pointer !== event.pointerId) return;
      const target = wasDragged.current ? targetUnder(event) : undefined;
      end();
      if (target !== undefined) onDrop(item, target);
    },
    onPointerCancel: end,
    onClickCapture: (event) => {
      // The click that ends a drag is not a tap. A click from the keyboard has a `detail` of 0.
      if (wasDragged.current && event.detail > 0) event.stopPropagation();
    },
  });
  return { drag, handlersFor };
}

function targetUnder({ currentTarget, clientX, clientY }: PointerEvent): string | undefined {
  const board = currentTarget.closest('[data-board]');
  return (
    document
      .elementsFromPoint(clientX, clientY)
      .find((element) => element.hasAttribute('data-target') && board?.contains(element))
      ?.getAttribute('data-target') ?? undefined
  );
}
