import { Slot } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useFloating, useFocusHandover } from './floating/use-floating.ts';

export interface PopoverProps {
  /** A button, which opens it. */
  readonly trigger: ReactElement;
  readonly label: string;
  readonly align?: 'start' | 'center' | 'end';
  readonly open?: boolean;
  readonly onOpenChange?: (open: boolean) => void;
  readonly children: ReactNode;
}

export function Popover(props: PopoverProps): ReactElement {
  const [ownOpen, setOwnOpen] = useState(false);
  const open = props.open ?? ownOpen;
  const { widgets, failure } = useFloating(open);
  const triggerRef = useFocusHandover();
  const onOpenChange = (next: boolean): void => {
    setOwnOpen(next);
    props.onOpenChange?.(next);
  };
  if (widgets)
    return <widgets.FloatingPopover {...props} {...{ triggerRef, open, onOpenChange }} />;
  if (open && failure) throw failure;
  return (
    <Slot.Root
      ref={triggerRef}
      aria-haspopup="dialog"
      aria-expanded={open}
      onClick={() => onOpenChange(!open)}
      onKeyDown={({ key }) => open && key === 'Escape' && onOpenChange(false)}
    >
      {props.trigger}
    </Slot.Root>
  );
}
