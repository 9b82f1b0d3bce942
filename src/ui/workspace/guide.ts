// State that the text bar shares with the readers below it: where the text opens, what Find has
// found, and where to go.
import { useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import { chaptersOf } from '../../core/doc/chapters.ts';
import type { Span } from '../../core/doc/span.ts';
import type { LibraryEntry } from '../../project/library.ts';
import { passageIn } from '../place.ts';
import { adjustPlace, useParameter, useRoute } from '../route.ts';
import type { Highlighted } from '../text-view/highlights.tsx';
import type { ReaderProps } from '../text-view/reader.tsx';
import type { Jump } from '../text-view/use-steering.ts';

interface Guide extends Pick<Highlighted, 'matches' | 'current'> {
  readonly jump?: Jump;
}

/** Set by the bar above the text, for each reader below it. */
export const useGuide = create<Guide>(() => ({}));
/** The tokens on the screen. */
export const useInView = create<Span>(() => ({ start: 0, end: 0 }));

type Guided = Pick<
  ReaderProps,
  'initialToken' | 'onScrollToken' | 'onView' | 'reveal' | 'jump' | 'highlighted'
>;

/** What a `Reader` needs to follow the address and the bar. */
export function useGuidedReading({ document, key }: LibraryEntry): Guided {
  const { matches, current, jump } = useGuide();
  const { length } = document.tokens;
  const asked = useParameter('passage');
  const passage = useMemo(() => passageIn(asked, length), [asked, length]);
  // A link to a passage has no `at` parameter until the text has scrolled there.
  const isArriving = useRoute(({ parameters }) => !!passage && parameters.at === undefined);
  const [initialToken] = useState(() => {
    const { at, mention } = useRoute.getState().parameters;
    const story = mention ? undefined : chaptersOf(document).find(({ outside }) => !outside);
    const token = at === undefined ? (passage ?? story)?.start : Number(at);
    return token && Number.isInteger(token) && token > 0 && token < length ? token : undefined;
  });
  useEffect(
    () =>
      useRoute.subscribe(({ parameters: now }, { parameters: before }) => {
        const hasMovedOn = now.mention !== before.mention && now.at !== undefined;
        if (now.passage && now.passage === before.passage && hasMovedOn)
          adjustPlace({ passage: undefined });
      }),
    [],
  );
  return {
    initialToken,
    reveal: isArriving ? passage?.start : undefined,
    jump,
    highlighted: { matches, current, passage },
    onView: useInView.setState,
    onScrollToken(token) {
      if (useRoute.getState().parameters.doc !== key) return;
      adjustPlace({ at: token > 0 || passage ? String(token) : undefined });
    },
  };
}
