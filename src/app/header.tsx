import { CircleHelp, Menu as MenuIcon, Moon, Sun } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import { create } from 'zustand';
import { TrainingButton } from '../features/lab/index.ts';
import { manualPlace } from '../features/manual/address.ts';
import { ErrorBoundary } from '../ui/common/error-boundary.tsx';
import { PlaceLink } from '../ui/common/place-link.tsx';
import { useKeys } from '../ui/keymap.ts';
import { Button, IconButton } from '../ui/kit/button.tsx';
import { HOME_VIEW } from '../ui/place.ts';
import { useRoute } from '../ui/route.ts';
import { chooseTheme, useTheme } from '../ui/theme.ts';
import { CONTROL_KEYCAP, KeysButton } from './keys-button.tsx';
// Not loaded on demand, which would lose the keys that are typed while it arrives.
import { Menu } from './menu.tsx';
import styles from './shell.module.css';
import { viewAt } from './view-at.ts';
import { VIEWS } from './views.ts';

interface Tab {
  readonly label: string;
  readonly view: string;
  /** The narrowest window that shows it when it is not the current one. The menu always has it. */
  readonly from: 'phone' | 'tablet' | 'desktop';
  /** Whether a divider stands before this tab. */
  readonly startsGroup?: boolean;
}

const TABS: readonly Tab[] = [
  { label: 'Read', view: 'read', from: 'phone' },
  { label: 'Library', view: 'library', from: 'phone' },
  { label: 'Search', view: 'search', from: 'tablet', startsGroup: true },
  { label: 'Statistics', view: 'statistics', from: 'desktop' },
  { label: 'Agreement', view: 'agreement', from: 'desktop' },
  { label: 'Compare', view: 'compare', from: 'tablet', startsGroup: true },
  { label: 'Errors', view: 'errors', from: 'tablet' },
  { label: 'Lab', view: 'lab', from: 'tablet' },
  { label: 'Learn', view: 'learn', from: 'phone', startsGroup: true },
  { label: 'Teach', view: 'teach', from: 'tablet' },
];

const useSlot = create<{ Status?: ComponentType }>(() => ({}));

/** How long offline storing waits, so that the first screen's own requests go first. */
const HEAD_START_MS = 1500;

export function Header(): ReactElement {
  const dark = useTheme(({ theme }) => theme === 'dark');
  const [isMenuOpen, setMenuOpen] = useState(false);
  useKeys([
    {
      description: 'Open the menu, to find a view, a document or help',
      keys: { 'Control+K': () => setMenuOpen(!isMenuOpen) },
      whileTyping: true,
    },
  ]);
  return (
    <>
      <header className={styles.header}>
        <PlaceLink view={HOME_VIEW} className={styles.brand} aria-label="Postcedent, home">
          <img src="icon.svg" alt="" width={26} height={26} />
          <span>Postcedent</span>
        </PlaceLink>
        <Tabs />
        <span className={styles.optional}>
          <TrainingButton />
        </span>
        <OfflineSlot />
        <Button
          icon={MenuIcon}
          className={styles.menu}
          aria-label="Menu"
          aria-haspopup="dialog"
          onClick={() => setMenuOpen(!isMenuOpen)}
        >
          <span>Menu</span>
          <kbd>{CONTROL_KEYCAP} K</kbd>
        </Button>
        <HelpLink />
        <span className={styles.optional}>
          <KeysButton />
          <IconButton
            icon={dark ? Sun : Moon}
            label={dark ? 'Use the light theme' : 'Use the dark theme'}
            onClick={() => chooseTheme(dark ? 'light' : 'dark')}
          />
        </span>
      </header>
      {isMenuOpen && (
        <ErrorBoundary>
          <Menu onClose={() => setMenuOpen(false)} />
        </ErrorBoundary>
      )}
    </>
  );
}

function Tabs(): ReactElement {
  const { view, last, parameters } = useRoute();
  const shown = viewAt(VIEWS, view);
  const lit = shown?.tab ?? shown?.name;
  return (
    <nav className={styles.tabs} aria-label="Views">
      {TABS.map((tab) => (
        <PlaceLink
          key={tab.label}
          view={tab.view}
          parameters={tab.view === view ? parameters : last[tab.view]}
          aria-current={tab.view === lit ? 'page' : undefined}
          data-from={tab.from}
          data-starts-group={tab.startsGroup}
        >
          {tab.label}
        </PlaceLink>
      ))}
    </nav>
  );
}

function HelpLink(): ReactElement {
  const page = useRoute(({ view }) => viewAt(VIEWS, view)?.manual);
  const label = 'Help for this view';
  return (
    <PlaceLink {...manualPlace(page)} className={styles.help} aria-label={label} title={label}>
      <CircleHelp size={17} strokeWidth={1.75} aria-hidden />
    </PlaceLink>
  );
}

export function startOfflineSoon(): void {
  // Browsers offer service workers only over HTTPS and on this machine.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const start = async (): Promise<void> => {
    const { keepOffline, OfflineStatus } = await import('./offline/offline-status.tsx');
    useSlot.setState({ Status: OfflineStatus });
    await keepOffline();
  };
  // If the connection has gone already, the next visit tries again.
  setTimeout(() => start().catch(() => undefined), HEAD_START_MS);
}

function OfflineSlot(): ReactElement | undefined {
  const { Status } = useSlot();
  return Status && <Status />;
}
