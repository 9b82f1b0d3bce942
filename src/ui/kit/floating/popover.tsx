import { Popover as RadixPopover } from 'radix-ui';
import type { ReactElement } from 'react';
import { classNames } from '../class-names.ts';
import surface from '../surface.module.css';
import type { PopoverProps } from '../popover.tsx';
import type { Handover } from './handover.ts';

export function FloatingPopover({
  triggerRef,
  trigger,
  label,
  align = 'end',
  open,
  onOpenChange,
  children,
}: PopoverProps & Handover): ReactElement {
  return (
    <RadixPopover.Root open={open} onOpenChange={onOpenChange}>
      <RadixPopover.Trigger ref={triggerRef} asChild>
        {trigger}
      </RadixPopover.Trigger>
      <RadixPopover.Portal>
        <RadixPopover.Content
          className={classNames(surface.floating, surface.popover)}
          aria-label={label}
          align={align}
          sideOffset={6}
          collisionPadding={8}
        >
          {children}
        </RadixPopover.Content>
      </RadixPopover.Portal>
    </RadixPopover.Root>
  );
}
