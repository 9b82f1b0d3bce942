import { Compass } from 'lucide-react';
import { lazy, Suspense, type ReactElement } from 'react';
import { useImport } from '../../state/importing.ts';
import { useStorageStatus } from '../../state/keeping/status.ts';
import { navigate, useRoute } from '../../state/route.ts';
import { HOME_VIEW } from '../../state/place.ts';
import { useTraining } from '../../state/training.ts';
import { DropAnywhere } from '../files/drop-anywhere.tsx';
import { Button } from '../kit/button.tsx';
import { EmptyState } from '../kit/empty-state.tsx';
import { ErrorBoundary } from '../common/error-boundary.tsx';
import { Header } from './header.tsx';
import styles from './shell.module.css';
import { viewAt } from './view-at.ts';
import { VIEWS } from './views.ts';

const TrainDialog = lazy(async () => ({
  default: (await import('../train/train-dialog.tsx')).TrainDialog,
}));

const ImportReport = lazy(async () => ({
  default: (await import('../files/import-report.tsx')).ImportReport,
}));

const StorageNotices = lazy(async () => ({
  default: (await import('../common/save-state-notices.tsx')).StorageNotices,
}));

export function App(): ReactElement {
  const view = useRoute((route) => viewAt(VIEWS, route.view));
  const trainingShown = useTraining((training) => training.dialogOpen);
  const storageHasNews = useStorageStatus(
    ({ failure, unread, copies }) => Boolean(failure ?? unread) || copies.length > 0,
  );
  const importHasNews = useImport(({ progress, outcomes }) => Boolean(progress ?? outcomes.length));
  const View = view?.component ?? NoSuchView;
  return (
    <div className={styles.app} data-bare={view?.bare || undefined}>
      {!view?.bare && <Header />}
      <main className={styles.main}>
        {storageHasNews && (
          <ErrorBoundary>
            <Suspense>
              <StorageNotices />
            </Suspense>
          </ErrorBoundary>
        )}
        {importHasNews && (
          <ErrorBoundary>
            <Suspense>
              <ImportReport />
            </Suspense>
          </ErrorBoundary>
        )}
        {trainingShown && (
          <ErrorBoundary>
            <Suspense>
              <TrainDialog />
            </Suspense>
          </ErrorBoundary>
        )}
        <ErrorBoundary key={view?.name}>
          <Suspense>
            <View />
          </Suspense>
        </ErrorBoundary>
      </main>
      {!view?.embeddable && <DropAnywhere />}
    </div>
  );
}

function NoSuchView(): ReactElement {
  return (
    <EmptyState
      icon={Compass}
      title="There is no page at this address"
      actions={<Button onClick={() => navigate(HOME_VIEW)}>Open a sample</Button>}
    />
  );
}
