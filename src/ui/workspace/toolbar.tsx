// The one row above the reader or the editor: the document's title, and what can be done with it.
import { EllipsisVertical, type LucideIcon } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useMediaQuery } from '../common/use-media-query.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Menu } from '../kit/menu.tsx';
import styles from './toolbar.module.css';

export const PHONE = '(width < 48rem)';

export interface Action {
  readonly label: string;
  /** A line under it in the menu, or its button's tooltip. */
  readonly description: string;
  readonly icon: LucideIcon;
  readonly disabled?: boolean;
  readonly isPressed?: boolean;
  /** Is given the words that the browser had selected. */
  readonly act: (words: Range | undefined) => void;
}

export function Toolbar({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.toolbar}>
      <h1 title={title} dir="auto">
        {title}
      </h1>
      {children}
    </div>
  );
}

interface ActionsProps {
  /** Buttons where there is room, and otherwise the head of the menu. */
  readonly usual: readonly Action[];
  /** Always in the menu. */
  readonly rare?: readonly Action[];
}

export function Actions({ usual, rare = [] }: ActionsProps): ReactElement {
  const isPhone = useMediaQuery(PHONE);
  const [buttons, listed] = isPhone ? [[], [...usual, ...rare]] : [usual, rare];
  // A press in the menu clears the browser's selection, so it is noted as the menu opens.
  const words = useRef<Range>(undefined);
  return (
    <>
      {buttons.map(({ label, description, icon, disabled, isPressed, act }) => (
        <Button
          key={label}
          variant="quiet"
          icon={icon}
          title={description}
          disabled={disabled}
          aria-pressed={isPressed}
          onClick={() => act(selectedRange())}
        >
          <span className={styles.optional}>{label}</span>
        </Button>
      ))}
      {listed.length > 0 && (
        <Menu
          trigger={<IconButton icon={EllipsisVertical} label="More actions" />}
          items={listed.map((action) => ({ ...action, onSelect: () => action.act(words.current) }))}
          onOpen={() => (words.current = selectedRange())}
        />
      )}
    </>
  );
}

function selectedRange(): Range | undefined {
  const selected = getSelection();
  return selected?.type === 'Range' ? selected.getRangeAt(0).cloneRange() : undefined;
}
