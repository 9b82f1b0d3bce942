// The reader's toolbar: the title, the model, and what can be done with the document.
import {
  Download,
  FilePlus2,
  PencilRuler,
  PenLine,
  Presentation,
  Share2,
  Users,
} from 'lucide-react';
import { Suspense, useState, type ComponentType, type ReactElement } from 'react';
import type { Run } from '../../core/doc/run.ts';
import type { LibraryEntry } from '../../project/library.ts';
import { ErrorBoundary } from '../../ui/common/error-boundary.tsx';
import { lazyPart } from '../../ui/common/lazy-part.tsx';
import { ExportDialog } from '../../ui/export/index.tsx';
import { useFigure } from '../../ui/figure/use-figure.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { navigate, useRoute } from '../../ui/route.ts';
import { DisplayMenu } from '../../ui/workspace/display.tsx';
import styles from '../../ui/workspace/toolbar.module.css';
import { Actions, Toolbar, type Action } from '../../ui/workspace/toolbar.tsx';
import { useSchemeOf } from '../../ui/workspace/use-scheme.ts';
import { PasteBox } from '../library/index.ts';
import type { ShareSubject } from './passage/share-dialog.tsx';
import type { RunView } from './resolution.ts';
import { RunControls } from './run-controls.tsx';
import type { Arrangement, Selection } from './sheets.ts';

const ShareDialog = lazyPart(() => import('./passage/share-dialog.tsx'), 'ShareDialog');

/** Asks what to annotate from. */
export type StartDialogType = ComponentType<{
  entry: LibraryEntry;
  run: Run | undefined;
  onClose(): void;
}>;

interface ReadToolbarProps extends RunView {
  readonly arrangement: Arrangement;
  readonly selection: Selection;
  readonly StartDialog: StartDialogType;
}

export function ReadToolbar(props: ReadToolbarProps): ReactElement {
  const { arrangement, selection, StartDialog, ...run } = props;
  const { request, result } = run;
  const { entry } = request;
  const { document, title } = entry;
  const [dialog, setDialog] = useState<'new' | 'download' | 'start'>();
  const [shared, setShared] = useState<ShareSubject>();
  const close = (): void => setDialog(undefined);
  const { fields } = useSchemeOf(entry);
  const sheet = selection.active;
  const { layer, links, side } = sheet;
  const mention = selection.selectedIn(sheet)?.id;
  const [figure, figureDialog] = useFigure({ document, title, layer, links, mention });
  const stored = side === 'gold' ? layer : undefined;

  const goTo = (view: string, changes = {}): void =>
    navigate(view, { ...useRoute.getState().parameters, ...changes });
  const usual: Action[] = [
    figure,
    {
      label: 'Download',
      description: 'The text and its chains, in a format that you choose',
      icon: Download,
      act: () => setDialog('download'),
    },
    {
      label: 'Present',
      description: 'Large type for a class, one link at a time',
      icon: Presentation,
      disabled: figure.disabled,
      act: () => goTo('present', { show: side }),
    },
  ];
  const rare: Action[] = [
    {
      label: 'Characters',
      description: 'Who is in the story, and who meets whom',
      icon: Users,
      act: () => goTo('characters', { mention: undefined }),
    },
    {
      label: 'Share a passage',
      description: 'A link that holds a few sentences and their chains',
      icon: Share2,
      disabled: figure.disabled,
      act: (words) => setShared({ entry, sheet, words, mention }),
    },
  ];
  if (entry.origin !== 'sample') {
    rare.push({
      label: 'Make an exercise',
      description: 'Set this text for students to mark up',
      icon: PencilRuler,
      act: () => goTo('teach/from'),
    });
  }

  return (
    <Toolbar title={title}>
      <Button
        variant="quiet"
        icon={FilePlus2}
        title="Paste a text of your own"
        onClick={() => setDialog('new')}
      >
        <span className={styles.optional}>New text</span>
      </Button>
      <RunControls showsPrediction={arrangement !== 'gold'} {...run} />
      <DisplayMenu hasPermit={result?.run.permit !== undefined} fields={fields} />
      <Actions usual={usual} rare={rare} />
      <Button
        icon={PenLine}
        title="Correct the chains, or mark your own"
        onClick={() => setDialog('start')}
      >
        <span className={styles.optional}>Annotate</span>
      </Button>
      {figureDialog}
      {dialog === 'new' && (
        <Dialog
          open
          onOpenChange={close}
          title="New text"
          description="It stays in this browser. To open a file instead, drop it on the page or go to the Library."
        >
          <PasteBox />
        </Dialog>
      )}
      {dialog === 'download' && (
        <ExportDialog
          title="Download"
          documents={[entry.id]}
          layer={stored?.name}
          run={result?.run}
          startsFromRun={!stored}
          onClose={close}
        />
      )}
      <ErrorBoundary key={`${dialog} ${!!shared}`}>
        <Suspense>
          {dialog === 'start' && <StartDialog entry={entry} run={result?.run} onClose={close} />}
          {shared && <ShareDialog subject={shared} onClose={() => setShared(undefined)} />}
        </Suspense>
      </ErrorBoundary>
    </Toolbar>
  );
}
