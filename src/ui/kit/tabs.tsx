import { Tabs as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './tabs.module.css';

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly { readonly value: string; readonly label: string }[];
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** Controls to show at the far end of the bar. */
  readonly controls?: ReactNode;
  /** The Tab key skips the panel itself, and goes to a control at its start. */
  readonly skipsPanel?: boolean;
  /** The contents of the chosen tab. */
  readonly children: ReactNode;
}

/**
 * A bar of tabs over a panel that fills the view. Arrow keys move along the bar, and Enter or
 * Space opens a tab, since opening one may start slow work.
 */
export function Tabs(props: TabsProps): ReactElement {
  const { label, tabs, value, onChange, controls, skipsPanel, children } = props;
  return (
    <Radix.Root
      className={styles.column}
      value={value}
      activationMode="manual"
      onValueChange={onChange}
    >
      <div className={styles.strip}>
        <Radix.List className={styles.list} aria-label={label}>
          {tabs.map((tab) => (
            <Radix.Trigger key={tab.value} value={tab.value}>
              {tab.label}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {controls}
      </div>
      <Radix.Content
        key={value}
        className={styles.panel}
        value={value}
        tabIndex={skipsPanel ? -1 : 0}
      >
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}

/** The panel alone, for a view that has only one tab to show. */
export function LonePanel({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.panel}>{children}</div>;
}
