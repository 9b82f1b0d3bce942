import { useEffect, useRef, type FocusEvent, type ReactElement, type ReactNode } from 'react';
import styles from './panels.module.css';

/** When an edit removes the control that made it, the focus goes to what is left around it. */
export function KeepFocus({ children }: { children: ReactNode }): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  /** The control last focused and its ancestors, noted because a removed element has no parent. */
  const trail = useRef<HTMLElement[]>([]);
  /** What has the focus now: that control, or something in a popover that it opened. */
  const holder = useRef<Element>(undefined);

  useEffect(() => {
    const panel = root.current;
    if (!panel) return;
    const observer = new MutationObserver(() => {
      const [control, ...ancestors] = trail.current;
      if (!holder.current || !control || (control.isConnected && !control.matches(':disabled')))
        return;
      if (document.activeElement !== document.body && document.activeElement !== holder.current)
        return;
      focusWithin(ancestors.find(({ isConnected }) => isConnected) ?? panel.parentElement);
    });
    observer.observe(panel, { childList: true, subtree: true, attributeFilter: ['disabled'] });
    return () => observer.disconnect();
  }, []);

  const remember = ({ target, currentTarget }: FocusEvent<HTMLElement>): void => {
    holder.current = target;
    if (!currentTarget.contains(target)) return;
    trail.current = [];
    for (let at: HTMLElement | null = target; at && at !== currentTarget; at = at.parentElement) {
      trail.current.push(at);
    }
  };
  return (
    <div
      ref={root}
      className={styles.keepFocus}
      onFocus={remember}
      onBlur={() => (holder.current = undefined)}
    >
      {children}
    </div>
  );
}

/** Focuses a list or the part itself. On a button, a second Enter might delete something else. */
function focusWithin(part: HTMLElement | null): void {
  const target = part?.querySelector<HTMLElement>('[role="listbox"]:not([hidden])') ?? part;
  if (!target) return;
  if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}
