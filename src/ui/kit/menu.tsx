import type { LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactElement } from 'react';
import { classNames } from './class-names.ts';
import styles from './menu.module.css';
import select from './select.module.css';
import surface from './surface.module.css';

interface MenuItem {
  readonly label: string;
  readonly description?: string;
  readonly icon?: LucideIcon;
  readonly disabled?: boolean;
  readonly onSelect: () => void;
}

interface MenuProps {
  /** A button, which opens it. */
  readonly trigger: ReactElement;
  readonly items: readonly MenuItem[];
  readonly onOpen?: () => void;
}

/** An item acts once the menu has given the focus back, so that a dialog returns it there in turn. */
export function Menu({ trigger, items, onOpen }: MenuProps): ReactElement {
  const chosen = useRef<MenuItem>(undefined);
  function act(): void {
    chosen.current?.onSelect();
    chosen.current = undefined;
  }
  return (
    <DropdownMenu.Root modal={false} onOpenChange={(open) => open && onOpen?.()}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={classNames(surface.floating, styles.menu)}
          align="end"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={act}
        >
          {items.map((item) => (
            <DropdownMenu.Item
              key={item.label}
              className={classNames(select.option, styles.item)}
              disabled={item.disabled}
              onSelect={() => (chosen.current = item)}
            >
              {item.icon && <item.icon size={16} strokeWidth={1.75} aria-hidden />}
              <div>
                {item.label}
                {item.description && <div className={select.description}>{item.description}</div>}
              </div>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
