// Defers the redrawing of a long text, so that no task is long.
import { startTransition, useLayoutEffect, useState } from 'react';
import { flushSync } from 'react-dom';

const MANY_TOKENS = 30_000;
const INPUTS = ['keydown', 'pointerdown', 'pointerup', 'click'];

/**
 * True while an input is waiting. Nothing is deferred then, not even what follows from another
 * deferred value.
 */
let isCatchingUp = false;

export function isLongToDraw(tokens: readonly unknown[]): boolean {
  return tokens.length > MANY_TOKENS;
}

/**
 * The value to draw. In a long text it follows `latest` in a transition, which React works through
 * in short tasks. Any input brings it up to date first, and so never acts on an earlier version.
 */
export function useDeferredDraw<Value>(latest: Value, isLong: boolean): Value {
  const [drawn, setDrawn] = useState(latest);
  const waits = drawn !== latest && isLong && !isCatchingUp;
  if (drawn !== latest && !waits) setDrawn(latest);
  useLayoutEffect(() => {
    if (!waits) return;
    startTransition(() => setDrawn(latest));
    const catchUp = (): void => {
      isCatchingUp = true;
      flushSync(() => setDrawn(latest));
      isCatchingUp = false;
    };
    const listening = new AbortController();
    for (const type of INPUTS)
      addEventListener(type, catchUp, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [waits, latest]);
  return waits ? drawn : latest;
}
