import { useEffect, useState } from 'react';
import type { Layer, MentionId } from '../../core/model/layer.ts';
import type { Editing } from './actions.ts';
import { layerLinks } from './layer-links.ts';

const MANY_MENTIONS = 10_000;

/** Whether an edit, the text and the panels each take a task of their own, so that none is long. */
export function isDrawnInSteps(layer: Layer): boolean {
  return layer.mentions.length > MANY_MENTIONS;
}

interface Drawn {
  readonly editing: Editing;
  readonly selected: MentionId | undefined;
}

/**
 * What the text shows: in a novel, an edit is drawn in the task after the one that made it.
 * This is for drawing only. Keys and the pointer must act on the latest `editing`.
 */
export function useDrawn(editing: Editing, selected: MentionId | undefined): Drawn {
  const [drawn, setDrawn] = useState<Drawn>({ editing, selected });
  const [before, now] = [drawn.editing.entry.document, editing.entry.document];
  // The caret counts tokens, so a change to them is drawn at once.
  const hasSameText = before.tokens === now.tokens && before.sentences === now.sentences;
  const waits = drawn.editing !== editing && hasSameText && isDrawnInSteps(editing.layer);
  if (!waits && (drawn.editing !== editing || drawn.selected !== selected))
    setDrawn({ editing, selected });

  useEffect(() => {
    if (!waits) return;
    const timer = setTimeout(() => {
      // Made here, the links are kept for the render, which is yet another task.
      layerLinks(editing.entry.document, editing.layer);
      setDrawn({ editing, selected });
    });
    return () => clearTimeout(timer);
  }, [waits, editing, selected]);
  return waits ? drawn : { editing, selected };
}
