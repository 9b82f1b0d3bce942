import { Tooltip } from 'radix-ui';
import type { MouseEvent, ReactElement } from 'react';
import { classNames } from '../class-names.ts';
import surface from '../surface.module.css';
import styles from '../term.module.css';
import type { TermProps } from '../term.tsx';
import type { Handover } from './handover.ts';

export function FloatingTerm({
  gloss,
  children,
  triggerRef,
  open,
  onOpenChange,
}: TermProps & Handover): ReactElement {
  const openOnTap = (event: MouseEvent): void => {
    // By default a click closes a tooltip.
    event.preventDefault();
    onOpenChange(true);
  };
  return (
    <Tooltip.Provider delayDuration={250}>
      <Tooltip.Root open={open} onOpenChange={onOpenChange}>
        <Tooltip.Trigger ref={triggerRef} type="button" className={styles.term} onClick={openOnTap}>
          {children}
        </Tooltip.Trigger>
        <Tooltip.Portal>
          <Tooltip.Content
            className={classNames(surface.floating, styles.gloss)}
            sideOffset={6}
            collisionPadding={8}
          >
            {gloss}
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
