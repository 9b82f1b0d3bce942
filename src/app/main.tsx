import '../ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { teachingAmong } from '../features/classroom/index.ts';
import { recipesAmong } from '../features/lab/index.ts';
import { fileHandlers } from '../features/library/files/importing.ts';
import { schemesAmong } from '../features/scheme/index.ts';
import { packagesAmong } from '../features/team/index.ts';
import { followBackups } from '../project/backup/reminder.ts';
import { findHeader } from '../project/library.ts';
import { followFolder } from '../project/mirror/follow.ts';
import { openProject } from '../project/project.ts';
import { useStorageStatus } from '../project/store/status.ts';
import { guardPresses } from '../ui/kit/press-once.ts';
import { adjustPlace, followAddress, useRoute } from '../ui/route.ts';
import { followTheme } from '../ui/theme.ts';
import { App } from './app.tsx';
import { startOfflineSoon } from './header.tsx';
import { followReading } from './home/recent.ts';
import { CATALOGUE } from './records.ts';
import { viewAt } from './view-at.ts';
import { VIEWS } from './views.ts';

fileHandlers.push(schemesAmong, teachingAmong, recipesAmong, packagesAmong);
followAddress();
followTheme();
guardPresses();
const stopWaiting = useRoute.subscribe(startStoring);
startStoring();

// The reader stays with this tab's version of a document that another tab has changed too.
useStorageStatus.subscribe(({ copies }, before) => {
  const shown = findHeader(useRoute.getState().parameters.doc);
  const fresh = copies.slice(before.copies.length).find(({ original }) => original === shown?.id);
  if (fresh) adjustPlace({ doc: findHeader(fresh.copy)?.key });
});

/** Starts storage once, at the first view that is not an embedded page. */
function startStoring(): void {
  if (viewAt(VIEWS, useRoute.getState().view)?.embeddable) return;
  stopWaiting();
  void openProject(CATALOGUE);
  followFolder();
  followBackups();
  followReading();
  startOfflineSoon();
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
