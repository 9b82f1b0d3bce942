import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepLibrary } from '../state/keeping/keep.ts';
import { followAddress, useRoute } from '../state/route.ts';
import { followTheme } from '../state/theme.ts';
import { App } from './shell/app.tsx';
import { startOfflineSoon } from './shell/offline-slot.tsx';
import { viewAt } from './shell/view-at.ts';
import { VIEWS } from './shell/views.ts';

followAddress();
followTheme();
const stopWaiting = useRoute.subscribe(startStoring);
startStoring();

/** Once, at the first view that is not a mere embedded page. */
function startStoring(): void {
  if (viewAt(VIEWS, useRoute.getState().view)?.embeddable) return;
  stopWaiting();
  keepLibrary();
  startOfflineSoon();
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
