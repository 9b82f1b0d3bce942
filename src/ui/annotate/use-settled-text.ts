import { useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { certaintiesOf } from '../../state/assist.ts';
import { isDrawnInSteps } from '../reader/in-steps.ts';
import type { Editing } from './actions.ts';
import { layerQueue } from './assist/layer-queue.ts';
import { layerLinks } from './layer-links.ts';

const INPUTS = ['keydown', 'pointerdown', 'pointerup', 'click'];

export function hasSameText({ entry: a }: Editing, { entry: b }: Editing): boolean {
  return a.document.tokens === b.document.tokens && a.document.sentences === b.document.sentences;
}

/**
 * Moving a novel's tokens fills a task, so the whole editor follows in later ones.
 * Any input brings it up to date first, and so never acts on the old text.
 */
export function useSettledText({ entry, layer }: Editing): Editing {
  const latest = useMemo(() => ({ entry, layer }), [entry, layer]);
  const [shown, setShown] = useState(latest);
  const waits = isDrawnInSteps(layer) && !hasSameText(shown, latest);
  if (!waits && shown !== latest) setShown(latest);

  useEffect(() => {
    if (!waits) return;
    const catchUp = (): void => {
      // Made here, these are kept for the render, which is yet another task.
      layerLinks(entry.document, layer);
      layerQueue(layer, certaintiesOf(entry, layer));
      setShown(latest);
    };
    const timer = setTimeout(catchUp);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onInput = (event: Event): void => {
      flushSync(catchUp);
      if (event instanceof KeyboardEvent) followFocus(event);
    };
    for (const type of INPUTS) window.addEventListener(type, onInput, options);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [waits, latest, entry, layer]);
  return waits ? shown : latest;
}

/** Catching up may have opened the entity picker, for which the key was meant. */
function followFocus(event: KeyboardEvent): void {
  const focused = document.activeElement;
  if (!focused || focused === event.target) return;
  event.stopPropagation();
  if (!focused.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}
