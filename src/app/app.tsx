import { Compass } from 'lucide-react';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import {
  InterruptionNotices,
  TrainDialog,
  useInterrupted,
  useTraining,
} from '../features/lab/index.ts';
import { DropAnywhere } from '../features/library/files/file-picker.tsx';
import { importing, useImport } from '../features/library/files/importing.ts';
import { useJobStatus } from '../jobs/use-job.ts';
import { useReminder } from '../project/backup/reminder.ts';
import { hasFolder, useFolderStatus } from '../project/mirror/status.ts';
import { useStorageStatus } from '../project/store/status.ts';
import { useTransformerChoice } from '../project/transformer-choice.ts';
import { ErrorBoundary } from '../ui/common/error-boundary.tsx';
import { lazyPart } from '../ui/common/lazy-part.tsx';
import { Button } from '../ui/kit/button.tsx';
import { EmptyState } from '../ui/kit/notice.tsx';
import { HOME_VIEW } from '../ui/place.ts';
import { navigate, useRoute } from '../ui/route.ts';
import { Header } from './header.tsx';
import styles from './shell.module.css';
import { viewAt } from './view-at.ts';
import { VIEWS } from './views.ts';

const ImportReport = lazyPart(
  () => import('../features/library/files/import-report.tsx'),
  'ImportReport',
);

const StorageNotices = lazyPart(
  () => import('../ui/common/save-state-notices.tsx'),
  'StorageNotices',
);

const FolderNotices = lazyPart(() => import('../ui/common/folder-notices.tsx'), 'FolderNotices');

const BackupReminder = lazyPart(() => import('../ui/common/backup-reminder.tsx'), 'BackupReminder');

const TransformerQuestion = lazyPart(
  () => import('./transformer-question.tsx'),
  'TransformerQuestion',
);

export function App(): ReactElement {
  const view = useRoute((route) => viewAt(VIEWS, route.view));
  const trainingShown = useTraining((training) => training.dialogOpen);
  const storageHasNews = useStorageStatus(
    ({ failure, unread, copies, cutShort }) =>
      Boolean(failure ?? unread) || copies.length + cutShort.length > 0,
  );
  const usesFolder = useFolderStatus(({ state }) => state !== undefined);
  const needsBackup = useReminder(({ due }) => due !== undefined) && !hasFolder();
  const isImporting = useJobStatus(importing) === 'running';
  const importHasNews = useImport(({ outcomes }) => outcomes.length > 0) || isImporting;
  const wasInterrupted = useInterrupted(({ training, experiment }) =>
    Boolean(training ?? experiment),
  );
  const question = useTransformerChoice((state) => state.question);
  const View = view?.component ?? NoSuchView;
  return (
    <div className={styles.app} data-bare={view?.bare || undefined}>
      {!view?.bare && (
        <Apart>
          <Header />
        </Apart>
      )}
      <main className={styles.main}>
        {storageHasNews && (
          <Apart>
            <StorageNotices />
          </Apart>
        )}
        {usesFolder && !view?.bare && (
          <Apart>
            <FolderNotices />
          </Apart>
        )}
        {needsBackup && !view?.bare && (
          <Apart>
            <BackupReminder />
          </Apart>
        )}
        {wasInterrupted && !view?.bare && (
          <Apart>
            <InterruptionNotices />
          </Apart>
        )}
        {importHasNews && (
          <Apart>
            <ImportReport />
          </Apart>
        )}
        {trainingShown && (
          <Apart>
            <TrainDialog />
          </Apart>
        )}
        {question && (
          <Apart>
            <TransformerQuestion {...question} />
          </Apart>
        )}
        <Apart key={view?.name}>
          <View />
        </Apart>
      </main>
      {!view?.embeddable && (
        <Apart>
          <DropAnywhere />
        </Apart>
      )}
    </div>
  );
}

/** A part of the page that loads and fails by itself. */
function Apart({ children }: { children: ReactNode }): ReactElement {
  return (
    <ErrorBoundary>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}

function NoSuchView(): ReactElement {
  return (
    <EmptyState
      icon={Compass}
      title="There is no page at this address"
      actions={<Button onClick={() => navigate(HOME_VIEW)}>Go to the home page</Button>}
    />
  );
}
