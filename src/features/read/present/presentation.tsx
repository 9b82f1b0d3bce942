// A text before an audience, with its links revealed one at a time.
import {
  AArrowDown,
  AArrowUp,
  ChevronLeft,
  ChevronRight,
  Maximize,
  Minimize,
  X,
} from 'lucide-react';
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type MouseEvent,
  type ReactElement,
} from 'react';
import type { Exhibit } from '../../../core/classroom/passage/passage.ts';
import { linksBefore, reveal, revealOrder } from '../../../core/classroom/passage/reveal.ts';
import type { ChainLink } from '../../../core/doc/chain-link.ts';
import { textOf } from '../../../core/doc/document.ts';
import type { EntityId, Layer, MentionId } from '../../../core/doc/layer.ts';
import { recall, remember } from '../../../project/browser-storage.ts';
import { useKeys } from '../../../ui/keymap.ts';
import { IconButton } from '../../../ui/kit/button.tsx';
import type { Marks, ReaderDisplay } from '../../../ui/text-view/display.ts';
import { entityStyles, type EntityStyle } from '../../../ui/text-view/entity-styles.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import type { Flag } from '../../../ui/text-view/markup.ts';
import { Reader } from '../../../ui/text-view/reader.tsx';
import styles from './present.module.css';

/** What the text view draws at one step of the presentation. */
interface Staging {
  readonly layer: Layer;
  readonly links: readonly ChainLink[];
  readonly entities: ReadonlyMap<EntityId, EntityStyle>;
  readonly flags: ReadonlyMap<MentionId, Flag>;
}

const COLOURS = 12;
const UNLINKED: Flag = { kind: 'unlinked', sign: '' };
const NEXT: Flag = { kind: 'next', sign: '' };

interface FullScreen {
  /** False where the browser has no full screen: on an iPhone, or in a frame that forbids it. */
  readonly isOffered: boolean;
  readonly isOn: boolean;
  toggle(): void;
}

interface TypeSize {
  /** How many times the reader's usual size. */
  readonly scale: number;
  /** `smaller` is absent at the smallest size, and `larger` at the largest. */
  readonly smaller?: () => void;
  readonly larger?: () => void;
}

const SCALES = [1, 1.25, 1.5, 1.75, 2, 2.4, 2.8, 3.4, 4];
/** At the usual size, a line of this many pixels holds about ten words. */
const LINE_WIDTH = 680;

interface PresentationProps {
  readonly exhibit: Exhibit;
  readonly singletons?: boolean;
  readonly marks: Marks;
  /** The links before this token start revealed, unless `initialStep` says how many do. */
  readonly initialToken?: number;
  readonly initialStep?: number;
  readonly onStep?: (step: number) => void;
  readonly onLeave: () => void;
}

const DISPLAY: ReaderDisplay = { arcs: 'all', singletons: false, meters: false, heat: false };
const HINT = 'The right arrow reveals the next link, and the left arrow hides it. Escape leaves.';
/** A tap in this share of the width, at the left, goes back. */
const BACK_ZONE = 0.2;

/** A text in large type, whose links are revealed one at a time. */
export function Presentation(props: PresentationProps): ReactElement {
  const { exhibit, singletons = false, initialToken = 0, marks, onLeave } = props;
  const display = useMemo(() => ({ ...DISPLAY, marks }), [marks]);
  const { document, layer } = exhibit;
  const ordered = useMemo(() => revealOrder(layer, exhibit.links), [layer, exhibit.links]);
  const [asked, setAsked] = useState(
    () => props.initialStep ?? linksBefore(layer, ordered, initialToken),
  );
  const step = Math.min(asked, ordered.length);
  const staging = useMemo(
    () => stagingAt(exhibit, ordered, step, singletons),
    [exhibit, ordered, step, singletons],
  );
  const latest = staging.links.at(-1);
  const { scale, smaller, larger } = useTypeSize();
  const fullScreen = useFullScreen();

  const stage = useRef<HTMLDivElement>(null);
  const [centred, setCentred] = useState<number>();

  const goTo = (wanted: number): void => {
    const reached = Math.max(0, Math.min(wanted, ordered.length));
    setAsked(reached);
    props.onStep?.(reached);
    setCentred(undefined);
    // Scroll so that the audience can see the next mention to be linked.
    requestAnimationFrame(() => {
      const link = ordered.at(Math.max(0, reached - 1));
      if (!link || showsNextMention(stage.current)) return;
      setCentred(indexLayer(layer).mentions.get(link.from)?.spans[0].start);
    });
  };
  const next = (): void => goTo(step + 1);
  const back = (): void => goTo(step - 1);
  // A presenter's remote sends paging keys or arrows, so these must not reach the text view.
  useKeys(
    [
      {
        description: 'Reveal the next link',
        keys: { ArrowRight: next, ArrowDown: next, PageDown: next, Space: next },
        repeats: true,
      },
      {
        description: 'Hide the last link',
        keys: {
          ArrowLeft: back,
          ArrowUp: back,
          PageUp: back,
          Backspace: back,
          'Shift+Space': back,
        },
        repeats: true,
      },
      {
        description: 'No links, or all',
        keys: { Home: () => goTo(0), End: () => goTo(ordered.length) },
      },
      {
        description: 'Larger or smaller type',
        keys: { '+': larger, '=': larger, '-': smaller },
        repeats: true,
      },
      { description: 'Full screen', keys: { F: fullScreen.toggle }, anyShift: true },
      { description: 'Leave', keys: { Escape: onLeave } },
    ],
    { first: true },
  );
  const onTap = ({ target, clientX }: MouseEvent): void => {
    if ((target as Element).closest('button, [role=dialog]')) return;
    if (clientX < innerWidth * BACK_ZONE) back();
    else next();
  };

  const [openingToken] = useState(props.initialStep === undefined ? initialToken : undefined);
  return (
    <div className={styles.presentation}>
      <div ref={stage} className={styles.stage} onClick={onTap}>
        <Reader
          {...staging}
          label="Presented text"
          hint={HINT}
          document={document}
          display={display}
          scale={scale}
          overview={false}
          selected={latest?.from}
          onSelect={() => {}}
          initialToken={openingToken}
          reveal={centred}
        />
      </div>
      {/* A button that kept the focus after a click would take the clicker's space bar. */}
      <footer className={styles.bar} onMouseDown={(event) => event.preventDefault()}>
        <div className={styles.about}>
          <h1>{exhibit.title}</h1>
          <span>{exhibit.source}</span>
        </div>
        <p className={styles.caption} role="status">
          <Caption exhibit={exhibit} link={latest} total={ordered.length} />
        </p>
        <div className={styles.controls}>
          <IconButton icon={ChevronLeft} label="Hide the last link" repeats onClick={back} />
          <span className={styles.count}>
            {step} of {ordered.length}
          </span>
          <IconButton icon={ChevronRight} label="Reveal the next link" repeats onClick={next} />
          <IconButton
            icon={AArrowDown}
            label="Smaller type"
            disabled={!smaller}
            repeats
            onClick={smaller}
          />
          <IconButton
            icon={AArrowUp}
            label="Larger type"
            disabled={!larger}
            repeats
            onClick={larger}
          />
          {fullScreen.isOffered && (
            <IconButton
              icon={fullScreen.isOn ? Minimize : Maximize}
              label={fullScreen.isOn ? 'Leave the full screen' : 'Full screen'}
              onClick={fullScreen.toggle}
            />
          )}
          <IconButton icon={X} label="Stop presenting" onClick={onLeave} />
        </div>
      </footer>
    </div>
  );
}

function showsNextMention(stage: HTMLElement | null): boolean {
  const box = stage?.querySelector('[data-flag^=next]')?.getBoundingClientRect();
  if (!stage || !box) return false;
  const { top, bottom } = stage.getBoundingClientRect();
  return box.top >= top && box.bottom + box.height <= bottom;
}

interface CaptionProps {
  readonly exhibit: Exhibit;
  readonly link: ChainLink | undefined;
  readonly total: number;
}

function Caption({ exhibit: { document, layer }, link, total }: CaptionProps): ReactElement {
  if (total === 0) return <>No two mentions corefer here.</>;
  if (!link) return <>Press → or tap to reveal a link.</>;
  const [from, to] = [link.from, link.to].map((id) =>
    textOf(document, indexLayer(layer).mentions.get(id)?.spans ?? []),
  );
  return (
    <>
      <q dir="auto">{from}</q>
      <span data-direction={link.direction}>
        {link.direction === 'cataphoric' ? ' points forward to ' : ' points back to '}
      </span>
      <q dir="auto">{to}</q>
    </>
  );
}

/** Mentions that are yet to be linked all look alike, but for the one whose turn is next. */
function stagingAt(
  exhibit: Exhibit,
  ordered: readonly ChainLink[],
  step: number,
  showsSingletons: boolean,
): Staging {
  const { layer, links, numbers } = reveal(exhibit.layer, ordered, step);
  const entities = new Map<EntityId, EntityStyle>();
  for (const [entity, style] of entityStyles(exhibit.document, layer)) {
    const index = numbers.get(entity) ?? 0;
    entities.set(entity, {
      index,
      colour: `var(--entity-${index > 0 ? ((index - 1) % COLOURS) + 1 : 'other'})`,
      size: style.size,
      get name(): string {
        return style.name;
      },
    });
  }
  const linked = new Set(ordered.flatMap(({ from, to }) => [from, to]));
  const flags = new Map<MentionId, Flag>();
  for (const { id, entity } of layer.mentions) {
    if (!numbers.has(entity) && (showsSingletons || linked.has(id))) flags.set(id, UNLINKED);
  }
  const next = ordered.at(step)?.from;
  if (next !== undefined) flags.set(next, flags.has(next) ? NEXT : { ...NEXT, kind: 'next-again' });
  return { layer, links, entities, flags };
}

function subscribe(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

// Where the browser refuses, the presentation simply stays in its window.
function enter(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

function leave(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/** Tracks and toggles full screen, and leaves it when the component unmounts. */
function useFullScreen(): FullScreen {
  const isOn = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  useEffect(() => leave, []);
  return { isOffered: Boolean(document.fullscreenEnabled), isOn, toggle: isOn ? leave : enter };
}

function openingScale(): number {
  const chosen = recall('localStorage', 'presentationScale');
  const fitting = SCALES.findLast((scale) => scale * LINE_WIDTH <= innerWidth) ?? SCALES[1];
  return SCALES.find((scale) => scale === chosen) ?? Math.max(fitting, SCALES[1]);
}

function useTypeSize(): TypeSize {
  const [scale, setScale] = useState(openingScale);
  const moveTo = (next: number | undefined): (() => void) | undefined => {
    if (next === undefined) return undefined;
    return () => {
      setScale(next);
      remember('localStorage', 'presentationScale', next);
    };
  };
  const at = SCALES.indexOf(scale);
  return { scale, smaller: moveTo(SCALES[at - 1]), larger: moveTo(SCALES[at + 1]) };
}
