import { useRef, type DOMAttributes, type SyntheticEvent, type UIEvent } from 'react';

const SCROLLER = '[role="region"]';

/** Handlers for the parent of some readers: the one that the user is working in leads the rest. */
export function useScrollTogether(): DOMAttributes<HTMLElement> {
  const leader = useRef<Element>(undefined);

  function lead({ currentTarget, target }: SyntheticEvent<HTMLElement>): void {
    leader.current = [...currentTarget.children].find((pane) => pane.contains(target as Node));
  }

  function follow({ currentTarget, target }: UIEvent<HTMLElement>): void {
    const source = leader.current?.querySelector(SCROLLER);
    if (!source || source !== target) return;
    const fraction = source.scrollTop / Math.max(1, source.scrollHeight - source.clientHeight);
    for (const other of currentTarget.querySelectorAll(SCROLLER)) {
      if (other !== source) other.scrollTop = fraction * (other.scrollHeight - other.clientHeight);
    }
  }

  return { onPointerOverCapture: lead, onKeyDownCapture: lead, onScrollCapture: follow };
}
