// Which blocks of the text are rendered, and how the reading place is held as they change.
import { useVirtualizer, type Range, type Virtualizer } from '@tanstack/react-virtual';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type RefObject,
} from 'react';
import type { Layer } from '../../core/doc/layer.ts';
import { remembered } from '../../core/util/values.ts';
import { blockIndexAt, type Block, type BlockSource } from './blocks.ts';
import { tokenBelow, tokenBox, type Sheet } from './measure.ts';
import { partsIn, type Part } from './pieces.ts';

/** A token, and how far below the top of the view it stands. */
interface Place {
  readonly token: number;
  readonly depth: number;
}

/** What is on the screen: in pixels down the whole text, and in tokens. */
export interface View {
  readonly top: number;
  readonly bottom: number;
  readonly firstToken: number;
  readonly lastToken: number;
}

export interface PlaceKeeper {
  readonly view: View;
  /** Scrolls until a token stands at a share of the view's height. */
  readonly goTo: (token: number, share: number) => void;
}

/** Blocks have estimated heights until they are rendered, so a jump lands over a few frames. */
const SETTLED_FRAMES = 3;
const MOST_FRAMES = 30;
const FIRST_LINE_DEPTH = 16;
/**
 * An offset larger than any that the first line can have, so that the view stays at the very top.
 */
const TOP_OF_TEXT = 1000;
const USER_SCROLLS = ['wheel', 'touchmove', 'pointerdown', 'keydown'];

/** The run of blocks that is rendered, and the elements around it. */
export interface TextWindow {
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly sheet: RefObject<HTMLDivElement | null>;
  readonly virtualizer: Virtualizer<HTMLDivElement, HTMLElement>;
  readonly currentSheet: () => Sheet | undefined;
  /** Set while the reader scrolls to a place of its own choosing. */
  readonly steeringFrameRef: RefObject<number | undefined>;
  readonly firstBlock: number;
  readonly endBlock: number;
  /** How far down the whole text the first rendered block lies. */
  readonly offset: number;
  /** Goes up whenever a resize, a zoom or a font may have moved the words. */
  readonly reflows: number;
}

/** A text this short is rendered whole, so that the browser can search and select all of it. */
export const WHOLE_TEXT_TOKENS = 1500;
/** On each side of the view, blocks are rendered until they hold this many tokens. */
const SPARE_TOKENS = 60;
const TYPICAL = { lineHeight: 35, lineLength: 68, paragraphGap: 9 };
const END_PADDING = 64;

export function useTextWindow(blocks: readonly Block[], tokens: BlockSource['tokens']): TextWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const spare = tokens.length <= WHOLE_TEXT_TOKENS ? Infinity : SPARE_TOKENS;
  const rangeExtractor = useCallback(
    (range: Range) => blocksAround(blocks, range, spare),
    [blocks, spare],
  );
  // oxlint-disable-next-line react/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer<HTMLDivElement, HTMLElement>({
    count: blocks.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => estimateHeight(blocks[index]),
    rangeExtractor,
    paddingEnd: END_PADDING,
  });
  const steeringFrameRef = useRef<number>(undefined);
  // The virtualiser's own scroll correction is off, since together with ours it would show as a
  // jolt.
  virtualizer.shouldAdjustScrollPositionOnItemSizeChange = ({ start }) =>
    steeringFrameRef.current === undefined && start < (virtualizer.scrollOffset ?? 0);
  const currentSheet = useCallback(
    () => (sheet.current ? { element: sheet.current, blocks, tokens } : undefined),
    [blocks, tokens],
  );

  const [reflows, setReflows] = useState(0);
  useEffect(() => {
    const noteReflow = (): void => setReflows((count) => count + 1);
    const observer = new ResizeObserver(noteReflow);
    if (scroller.current) observer.observe(scroller.current);
    document.fonts.addEventListener('loadingdone', noteReflow);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', noteReflow);
    };
  }, []);

  const items = virtualizer.getVirtualItems();
  return {
    scroller,
    sheet,
    virtualizer,
    currentSheet,
    steeringFrameRef,
    firstBlock: items[0]?.index ?? 0,
    endBlock: (items.at(-1)?.index ?? -1) + 1,
    offset: items[0]?.start ?? 0,
    reflows,
  };
}

function blocksAround(blocks: readonly Block[], range: Range, spareTokens: number): number[] {
  const first = blockIndexAt(blocks, blocks[range.startIndex].start - spareTokens);
  const last = blockIndexAt(blocks, blocks[range.endIndex].end + spareTokens);
  return Array.from({ length: last + 1 - first }, (_, place) => first + place);
}

function estimateHeight({ textStart, textEnd, continues }: Block): number {
  const lines = Math.ceil((textEnd - textStart + 1) / TYPICAL.lineLength);
  return lines * TYPICAL.lineHeight + (continues ? 0 : TYPICAL.paragraphGap);
}

/** Holds the reading place by token, and returns to it whenever `layout` or the window reflows. */
export function usePlace(
  textWindow: TextWindow,
  initialToken: number,
  layout: { readonly scale?: number },
): PlaceKeeper {
  const { scroller, virtualizer, currentSheet, steeringFrameRef, reflows } = textWindow;
  const place = useRef<Place>({
    token: initialToken,
    depth: initialToken > 0 ? FIRST_LINE_DEPTH * (layout.scale ?? 1) : TOP_OF_TEXT,
  });
  const [view, setView] = useState<View>({
    top: 0,
    bottom: 0,
    firstToken: initialToken,
    lastToken: initialToken,
  });

  const stop = useCallback(() => {
    if (steeringFrameRef.current !== undefined) cancelAnimationFrame(steeringFrameRef.current);
    steeringFrameRef.current = undefined;
  }, [steeringFrameRef]);

  const readView = useCallback(() => {
    const sheet = currentSheet();
    const element = scroller.current;
    if (!sheet || !element?.clientHeight) return;
    const bounds = element.getBoundingClientRect();
    const firstToken = tokenBelow(sheet, bounds.top);
    if (firstToken === undefined) return;
    const lastToken = tokenBelow(sheet, bounds.bottom) ?? firstToken;
    const top = element.scrollTop;
    setView({ top, bottom: top + bounds.height, firstToken, lastToken });
    const box = tokenBox(sheet, firstToken);
    return box && { token: firstToken, depth: top > 0 ? box.top - bounds.top : TOP_OF_TEXT };
  }, [currentSheet, scroller]);

  /** Moves towards the place, and tells whether the view was there already. */
  const approach = useCallback(() => {
    const sheet = currentSheet();
    const element = scroller.current;
    if (!sheet || !element || sheet.tokens.length === 0) return true;
    const token = Math.max(0, Math.min(place.current.token, sheet.tokens.length - 1));
    const box = tokenBox(sheet, token);
    const before = element.scrollTop;
    if (box) {
      const error = box.top - element.getBoundingClientRect().top - place.current.depth;
      if (Math.abs(error) >= 1) element.scrollBy(0, error);
    } else {
      element.scrollTo(
        0,
        virtualizer.measurementsCache[blockIndexAt(sheet.blocks, token)]?.start ?? 0,
      );
    }
    return box !== undefined && element.scrollTop === before;
  }, [currentSheet, scroller, virtualizer]);

  const settle = useCallback(() => {
    stop();
    let frames = 0;
    let still = 0;
    const step = (): void => {
      still = approach() ? still + 1 : 0;
      const done = still >= SETTLED_FRAMES || ++frames >= MOST_FRAMES;
      steeringFrameRef.current = done ? undefined : requestAnimationFrame(step);
      readView();
    };
    step();
  }, [approach, readView, steeringFrameRef, stop]);

  useLayoutEffect(() => {
    settle();
    return stop;
  }, [settle, stop, layout, reflows]);

  const noteScroll = useEffectEvent(() => {
    const reached = readView();
    if (reached && steeringFrameRef.current === undefined) place.current = reached;
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    // By the next frame the blocks of the new position are rendered, and can be measured.
    const onScroll = (): number => requestAnimationFrame(() => noteScroll());
    scroller.current?.addEventListener('scroll', onScroll, options);
    for (const type of USER_SCROLLS) scroller.current?.addEventListener(type, stop, options);
    return () => listening.abort();
  }, [scroller, stop]);

  const goTo = useCallback(
    (token: number, share: number) => {
      place.current = { token, depth: (scroller.current?.clientHeight ?? 0) * share };
      settle();
    },
    [scroller, settle],
  );
  return { view, goTo };
}

/**
 * The parts of mentions in each rendered block. They stay the same objects while scrolling, so that
 * the block is not rendered again.
 */
export function usePartsInView(
  layer: Layer,
  blocks: readonly Block[],
  firstBlock: number,
  endBlock: number,
): Part[][] {
  const partsOf = useMemo(() => remembered((block: Block) => partsIn(layer, block)), [layer]);
  return useMemo(
    () => blocks.slice(firstBlock, endBlock).map(partsOf),
    [blocks, firstBlock, endBlock, partsOf],
  );
}
