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
    for (const type of INPUTS) window.addEventListener(type, () => flushSync(catchUp), options);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [waits, latest, entry, layer]);
  return waits ? shown : latest;
}
