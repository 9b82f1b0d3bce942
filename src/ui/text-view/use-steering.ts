// Scrolls the text to what its view asks for, and tells the view where the text has come to.
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Mention } from '../../core/doc/layer.ts';
import { spansKey, type Span } from '../../core/doc/span.ts';
import { tokenBox } from './measure.ts';
import type { PlaceKeeper, TextWindow } from './use-text-window.ts';

/** Brings a token to the top of the view or, unless it is already there, into the view. */
export interface Jump {
  readonly token: number;
  readonly to: 'top' | 'view';
}

export interface Steering {
  /** A key for the selection, for when a new layer may move or drop the selected words. */
  readonly selectedAs?: string;
  /** A token to bring to reading height whenever it changes, selected or not. */
  readonly reveal?: number;
  /** A place to scroll to. Each new object is followed once. */
  readonly jump?: Jump;
  readonly initialToken?: number;
  /** Called with the tokens in view, whenever they change. */
  readonly onView?: (tokens: Span) => void;
  /** Called with the first token in view, once scrolling has come to rest. */
  readonly onScrollToken?: (position: number) => void;
}

/** How far down the view a mention stands after a jump to it. */
export const READING_HEIGHT = 0.4;
/** Where a heading stands after a jump: high enough that no word of the chapter before shows. */
const TOP_PIXELS = 40;
/** Words nearer than this to an edge are fading out. */
const EDGE_PIXELS = 16;
const REST_MILLISECONDS = 150;

export function useSteering(
  props: Steering,
  selected: Mention | undefined,
  textWindow: TextWindow,
  { view, goTo }: PlaceKeeper,
): void {
  const { reveal, jump } = props;
  const { scroller } = textWindow;

  // Keyed by the words, as another layer gives the same words another id.
  const selectedWords = props.selectedAs ?? (selected && spansKey(selected.spans));
  const revealed = useRef(props.initialToken ? selectedWords : undefined);
  useLayoutEffect(() => {
    if (selectedWords === revealed.current || (selectedWords && !selected)) return;
    revealed.current = selectedWords;
    if (selected && !showsSelection(scroller.current))
      goTo(selected.spans[0].start, READING_HEIGHT);
  }, [selected, selectedWords, scroller, goTo]);

  const revealToken = useEffectEvent((token: number) => goTo(token, READING_HEIGHT));
  useLayoutEffect(() => {
    if (reveal !== undefined) revealToken(reveal);
  }, [reveal]);

  const followed = useRef(jump);
  const followJump = useEffectEvent(({ token, to }: Jump) => {
    const [rendered, frame] = [textWindow.currentSheet(), scroller.current];
    if (!rendered || !frame) return;
    const { top, bottom, height } = frame.getBoundingClientRect();
    const box = tokenBox(rendered, token);
    if (to === 'top') goTo(token, token > 0 ? TOP_PIXELS / height : 1);
    else if (!box || box.top < top + EDGE_PIXELS || box.bottom > bottom - EDGE_PIXELS)
      goTo(token, READING_HEIGHT);
  });
  useLayoutEffect(() => {
    if (jump && jump !== followed.current) followJump(jump);
    followed.current = jump;
  }, [jump]);

  const reportView = useEffectEvent((start: number, end: number) => props.onView?.({ start, end }));
  useEffect(() => reportView(view.firstToken, view.lastToken + 1), [view]);

  const reportedToken = view.top > 0 || view.bottom === 0 ? view.firstToken : 0;
  const report = useEffectEvent(() => props.onScrollToken?.(reportedToken));
  useEffect(() => {
    const timer = setTimeout(() => report(), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [reportedToken]);
}

function showsSelection(scroller: HTMLElement | null): boolean {
  if (!scroller) return false;
  const { top, bottom } = scroller.getBoundingClientRect();
  const boxes = [...scroller.querySelectorAll('[aria-current]')].flatMap((piece) => [
    ...piece.getClientRects(),
  ]);
  return boxes.some((box) => box.top >= top && box.bottom <= bottom);
}
