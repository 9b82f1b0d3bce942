import { ChevronDown, ChevronUp } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from '../common/error-boundary.tsx';
import { IconButton } from '../kit/button.tsx';
import styles from './panel.module.css';

interface TabbedPanelProps {
  readonly label: string;
  readonly tabs: readonly { readonly name: string; readonly content: ReactNode }[];
  /** Whether it lies folded on a narrow screen, until the user says otherwise. */
  readonly isIdle?: boolean;
  /** Shown above every tab. */
  readonly children?: ReactNode;
}

/** A panel beside the text, which on a narrow screen lies below it and can be folded. */
export function TabbedPanel({
  label,
  tabs,
  isIdle = false,
  children,
}: TabbedPanelProps): ReactElement {
  const [chosen, setFolded] = useState<boolean>();
  const folded = chosen ?? isIdle;
  return (
    <Tabs.Root asChild defaultValue={tabs[0].name}>
      <aside className={styles.panel} aria-label={label} data-folded={folded || undefined}>
        <div className={styles.bar}>
          <Tabs.List className={styles.tabs} aria-label={label}>
            {tabs.map(({ name }) => (
              <Tabs.Trigger key={name} value={name} onClick={() => setFolded(false)}>
                {name}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <FoldButton folded={folded} onChange={setFolded} />
        </div>
        {children}
        {tabs.map(({ name, content }) => (
          <Tabs.Content key={name} className={styles.content} value={name}>
            <ErrorBoundary>{content}</ErrorBoundary>
          </Tabs.Content>
        ))}
      </aside>
    </Tabs.Root>
  );
}

interface FoldButtonProps {
  readonly folded: boolean;
  readonly onChange: (folded: boolean) => void;
}

/** Gives a panel's height to the text, on a screen where the panel lies below it. */
function FoldButton({ folded, onChange }: FoldButtonProps): ReactElement {
  return (
    <span className={styles.fold}>
      <IconButton
        icon={folded ? ChevronUp : ChevronDown}
        label={folded ? 'Show the panel' : 'Hide the panel'}
        onClick={() => onChange(!folded)}
      />
    </span>
  );
}
