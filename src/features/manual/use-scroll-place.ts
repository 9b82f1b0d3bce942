import { useLayoutEffect, type RefObject } from 'react';
import type { Parameters } from '../../ui/place.ts';

// Safari refuses frequent changes to the history.
const SETTLE_MS = 200;

/**
 * Scrolls to the section that the address names. Browsers restore only the window's scrolling, so
 * the pane's is kept in the history's entry, where Back and a reload find it.
 */
export function useScrollPlace(pane: RefObject<HTMLElement | null>, parameters: Parameters): void {
  useLayoutEffect(() => {
    const scroller = pane.current!;
    const sections = [...scroller.querySelectorAll<HTMLElement>('[data-section]')];
    const named = sections.find(({ dataset }) => dataset.section === parameters.section);
    const left: number | undefined = history.state?.scrollTop;
    scroller.scrollTo({ top: left ?? (named && named !== sections[0] ? named.offsetTop : 0) });
    // In a long section, the first word that a search found may still be out of sight.
    if (left === undefined) named?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
    // The keys then scroll the page, and a screen reader starts at the right place.
    if (!document.activeElement?.matches('input'))
      (named ?? sections[0])?.focus({ preventScroll: true });

    let timer: number | undefined;
    const keep = (): void => history.replaceState({ scrollTop: scroller.scrollTop }, '');
    const keepSoon = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(keep, SETTLE_MS);
    };
    const listening = new AbortController();
    scroller.addEventListener('scroll', keepSoon, { signal: listening.signal });
    scroller.addEventListener('click', keep, { signal: listening.signal, capture: true });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [pane, parameters]);
}
