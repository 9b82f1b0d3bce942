// The Read view: one document with its chains, or the editor in its place.
import { FileQuestion } from 'lucide-react';
import { Suspense, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { isEnglish } from '../../core/lang/language.ts';
import { cautionsOf } from '../../project/layers.ts';
import { useLibrary, type LibraryEntry, type LibraryLayer } from '../../project/library.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { Button } from '../../ui/kit/button.tsx';
import { EmptyState, Notice } from '../../ui/kit/notice.tsx';
import { navigate, useParameter } from '../../ui/route.ts';
import { TextBar } from '../../ui/workspace/text-bar.tsx';
import { useSchemeOf } from '../../ui/workspace/use-scheme.ts';
import styles from '../../ui/workspace/workspace.module.css';
import { FilePicker, PasteBox } from '../library/index.ts';
import { followRenames, useOpening } from './address.ts';
import { DraftBar } from './draft-bar.tsx';
import { LanguageNotice } from './language-notice.tsx';
import { LayerControls } from './layer-controls.tsx';
import { Panes } from './panes.tsx';
import { isDrafting, retryResolution, useResolution, useRun, type RunView } from './resolution.ts';
import {
  useChosenLayer,
  useOpeningCataphor,
  useSelection,
  useSheets,
  type Arrangement,
} from './sheets.ts';
import { SidePanel } from './side-panel.tsx';
import { ReadToolbar, type StartDialogType } from './toolbar.tsx';

/** The window widths from which there is room for a panel on each side of the text. */
const ROOMY = { single: '(width >= 75rem)', double: '(width >= 108rem)' };

followRenames();

interface ReadViewProps {
  readonly StartDialog: StartDialogType;
  /** Takes the reader's place while a layer is edited. It builds on the reader, so the app supplies it. */
  readonly Editor: ComponentType<{ entry: LibraryEntry; layer: LibraryLayer }>;
}

export function ReadView({ Editor, StartDialog }: ReadViewProps): ReactElement {
  const key = useParameter('doc');
  const entry = useLibrary(({ entries }) => entries.find((candidate) => candidate.key === key));
  const edited = useParameter('edit');
  if (!entry) return <Opening documentKey={key} />;
  const layer = entry.document.layers.find(({ name }) => name === edited);
  if (!layer) return <Workspace key={entry.id} entry={entry} StartDialog={StartDialog} />;
  return (
    <Suspense>
      <Editor key={layer.id} entry={entry} layer={layer} />
    </Suspense>
  );
}

function Opening({ documentKey }: { documentKey: string | undefined }): ReactElement {
  const { pending, error, retry } = useOpening(documentKey);
  return (
    <>
      <title>Postcedent</title>
      <h1 className="visually-hidden">Read</h1>
      <div className={styles.opening} aria-busy={pending}>
        {error && <FailureNotice message={error} onRetry={retry} />}
        {!pending && !error && <NotInLibrary />}
        {!pending && <PasteBox />}
      </div>
    </>
  );
}

function NotInLibrary(): ReactElement {
  const actions = (
    <>
      <FilePicker />
      <Button onClick={() => navigate('read')}>Open a sample</Button>
    </>
  );
  return (
    <EmptyState icon={FileQuestion} title="This document is not open" actions={actions}>
      It is not in this browser’s library, and a link does not carry it. Look in the Library’s
      trash, or open the same file again to return to your place.
    </EmptyState>
  );
}

interface WorkspaceProps {
  readonly StartDialog: StartDialogType;
  readonly entry: LibraryEntry;
}

function Workspace({ entry, StartDialog }: WorkspaceProps): ReactElement {
  const { document } = entry;
  const run = useRun(entry);
  const { arrangement, sheets } = useSheets(entry, run.result);
  const selection = useSelection(sheets);
  useOpeningCataphor(entry.origin === 'sample' ? run.result : undefined);
  const roomy = useMediaQuery(arrangement === 'both' ? ROOMY.double : ROOMY.single);
  const { fields } = useSchemeOf(entry);
  const panel = { document, fields, sheets, selection };

  return (
    <>
      <title>{`${entry.title} · Postcedent`}</title>
      <ReadToolbar
        {...run}
        arrangement={arrangement}
        StartDialog={StartDialog}
        selection={selection}
      />
      <div className={styles.columns} data-roomy={roomy || undefined}>
        {roomy && <SidePanel label="Contents" tabs={['entities', 'cataphors']} {...panel} />}
        <div className={styles.centre}>
          <TextBar entry={entry}>
            {(entry.layers.length > 0 || !isEnglish(document)) && (
              <LayerControls arrangement={arrangement} {...run} />
            )}
          </TextBar>
          <RunNotices arrangement={arrangement} {...run}>
            <LanguageNotice
              request={run.request}
              isMissed={arrangement !== 'gold'}
              StartDialog={StartDialog}
            />
          </RunNotices>
          <Panes entry={entry} sheets={sheets} selection={selection} />
          <DraftBar {...run} />
        </div>
        <SidePanel
          key={String(roomy)}
          label="Details"
          tabs={roomy ? ['inspector'] : ['inspector', 'entities', 'cataphors']}
          {...panel}
        />
      </div>
    </>
  );
}

function RunNotices({
  request,
  result,
  missingModel,
  loan,
  arrangement,
  children,
}: RunView & { arrangement: Arrangement; children: ReactNode }): ReactElement {
  const { entry } = request;
  const status = useResolution((state) => state.status);
  const error = useResolution((state) => state.error);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const warnings = [...(result?.run.warnings ?? [])];
  if (missingModel) {
    warnings.unshift(
      `The model “${missingModel}” is not loaded, so this is the default model’s result. A link does not carry a model: drop its file on the page.`,
    );
  }
  const named = useParameter('layer');
  const { layer, isNamed } = useChosenLayer(entry);
  if (named !== undefined && !isNamed)
    warnings.unshift(`This document has no layer called “${named}”.`);
  const cautions = layer && arrangement !== 'predicted' ? cautionsOf(entry, layer.id) : [];
  // The draft's own bar tells how its run is going.
  const outcome = isDrafting({ request, result }) ? undefined : status;
  const stillShown = result ? ` The text still shows the last result of ${result.run.model}.` : '';

  return (
    <div className={styles.notices}>
      {children}
      {loan && (
        <Notice>
          <div className={common.spread}>
            {loan.origin}
            <PlaceLink {...loan.from}>Back to the table</PlaceLink>
          </div>
        </Notice>
      )}
      {cautions.length > 0 && (
        <Notice tone="warning">
          “{layer?.name}”: {cautions.join('; ')}.
        </Notice>
      )}
      {outcome === 'failed' && (
        <FailureNotice message={`${error}${stillShown}`} onRetry={retryResolution} />
      )}
      {outcome === 'cancelled' && (
        <Notice>
          <div className={common.spread}>
            Resolving was cancelled.{stillShown}
            <Button onClick={retryResolution}>Start again</Button>
          </div>
        </Notice>
      )}
      {warnings
        .filter((warning) => !dismissed.includes(warning))
        .map((warning) => (
          <Notice
            key={warning}
            tone="warning"
            onDismiss={() => setDismissed([...dismissed, warning])}
          >
            {warning}
          </Notice>
        ))}
    </div>
  );
}
