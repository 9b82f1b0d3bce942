import { useCallback, useEffect, useRef, type RefCallback } from 'react';
import { create } from 'zustand';
import { renewAfterFailure } from '../../common/lazy-part.tsx';
import type * as Widgets from './widgets.ts';

interface Floating {
  /** Until they arrive, draw a plain button that looks like the widget's trigger. */
  readonly widgets?: typeof Widgets;
  readonly failure?: unknown;
}

const FIRST_INPUTS = ['pointermove', 'pointerdown', 'keydown', 'focusin'];

const useLoaded = create<Floating>(() => ({}));
let loading: Promise<void> | undefined;

async function fetchWidgets(): Promise<void> {
  try {
    const widgets = await import('./widgets.ts');
    // A button that is replaced in mid-press would never get its click.
    while (document.querySelector('button:active')) await new Promise(requestAnimationFrame);
    useLoaded.setState({ widgets });
  } catch (failure) {
    useLoaded.setState({ failure });
    renewAfterFailure(() => {
      loading = undefined;
      useLoaded.setState({ failure: undefined });
    });
  }
}

function load(): void {
  loading ??= fetchWidgets();
}

/** Popovers, selects and glosses show nothing until used, so their code waits for the first input. */
export function useFloating(open: boolean): Floating {
  useEffect(() => {
    if (open) load();
    if (loading) return;
    for (const type of FIRST_INPUTS) {
      window.addEventListener(type, load, { once: true, capture: true, passive: true });
    }
  }, [open]);
  return useLoaded();
}

/** A ref for both a plain button and the trigger that replaces it, which inherits its focus. */
export function useFocusHandover(): RefCallback<HTMLButtonElement> {
  const hadFocusRef = useRef(false);
  const currentRef = useRef<HTMLButtonElement>(null);
  return useCallback((button) => {
    if (!button) hadFocusRef.current = document.activeElement === currentRef.current;
    else if (hadFocusRef.current) button.focus({ preventScroll: true });
    currentRef.current = button;
  }, []);
}
