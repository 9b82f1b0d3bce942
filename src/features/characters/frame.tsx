// What stands around every section of the view: whose chains these are, and what was just done.
import { ArrowLeft, Download } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { WAYS_ON } from '../../core/resolve/model-language.ts';
import { ROLE_LABELS } from '../../project/document-records.ts';
import { chosenLayer } from '../../project/layers.ts';
import type { LayerHeader, LibraryEntry } from '../../project/library.ts';
import { titleOfModel } from '../../project/model-choices.ts';
import { subscribe } from '../../project/store/store.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { JobProgress } from '../../ui/common/job-status.tsx';
import { SaveState } from '../../ui/common/save-state.tsx';
import { ExportDialog } from '../../ui/export/index.tsx';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Select } from '../../ui/kit/controls.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { navigate, stepTo, useParameter } from '../../ui/route.ts';
import { HistoryButtons } from '../annotate/index.ts';
import {
  cancelResolution,
  DraftBar,
  isDrafting,
  resultFor,
  retryResolution,
  useResolution,
  useRun,
} from '../read/index.ts';
import { readerParameters } from './address.ts';
import styles from './characters.module.css';
import { dismissOutcome, isOwn, useOutcome, type Subject } from './subject.ts';

const PREDICTED = 'predicted';

interface HeadingProps {
  readonly entry: LibraryEntry;
  readonly header: LayerHeader | undefined;
  readonly subject: Subject | undefined;
}

export function Heading({ entry, header, subject }: HeadingProps): ReactElement {
  const [downloading, setDownloading] = useState(false);
  const run = useResolution((state) => resultFor(entry, state)?.run);
  const options = [
    { value: PREDICTED, label: 'Predicted', description: 'By the model that the reader shows' },
    ...entry.layers.map(({ id, name, role, isMain }) => ({
      value: id,
      label: name,
      description: isMain ? 'The main layer' : ROLE_LABELS[role],
    })),
  ];
  return (
    <div className={styles.heading}>
      <Button
        variant="quiet"
        icon={ArrowLeft}
        onClick={() => navigate('read', readerParameters({ header }))}
      >
        Text
      </Button>
      <h1 title={entry.title}>
        <span className="visually-hidden">Characters of </span>
        {entry.title}
      </h1>
      <Select
        label="Layer to show"
        value={header?.id ?? PREDICTED}
        options={options}
        onChange={(id) => showLayer(chosenLayer(entry, id === PREDICTED ? '' : id))}
      />
      {subject && <HistoryButtons scope={subject.scope} />}
      {isOwn(header) && <SaveState />}
      <IconButton
        icon={Download}
        label="Download"
        disabled={!subject}
        onClick={() => setDownloading(true)}
      />
      {downloading && (
        <ExportDialog
          title="Download"
          documents={[entry.id]}
          layer={header?.name}
          run={run}
          startsFromRun={!header}
          onClose={() => setDownloading(false)}
        />
      )}
    </div>
  );
}

function showLayer(header: LayerHeader | undefined): void {
  dismissOutcome();
  stepTo({ layer: header?.name, show: header ? 'gold' : 'predicted' });
}

/** What the last correction did, or else where a first one would go. */
export function OutcomeBar({ subject: { entry, header } }: { subject: Subject }): ReactElement {
  const { refusal, done, started } = useOutcome();
  // After an undo, or another tab's edit, it would no longer be true.
  useEffect(
    () =>
      subscribe(({ scope, changes }) => {
        if (scope ?? changes.some(({ edits }) => edits)) dismissOutcome();
      }),
    [],
  );
  const named = useParameter('layer');
  const isMissing = named !== undefined && !chosenLayer(entry, named);
  const earlier = entry.layers.find(isOwn);
  const isDraft = useResolution((state) => resultFor(entry, state)?.draft !== undefined);
  const source = header ? `“${header.name}”` : isDraft ? 'this draft' : 'the prediction';
  return (
    <div className={styles.outcome}>
      {refusal && (
        <Notice tone="error" onDismiss={dismissOutcome}>
          {refusal}
        </Notice>
      )}
      <p role="status">
        {isMissing && `This document has no layer called “${named}”. `}
        {done} {started && `Your corrections go to the new layer “${started}”.`}
        {!done && !isOwn(header) && `Your first correction starts a new layer from ${source}.`}
      </p>
      {earlier && !isOwn(header) && (
        <Button onClick={() => showLayer(earlier)}>Go on with “{earlier.name}”</Button>
      )}
    </div>
  );
}

/** Has the text resolved while it is on the page, and says how that is going. */
export function RunStatus({ entry }: { entry: LibraryEntry }): ReactElement | undefined {
  const view = useRun(entry);
  const { status, progress, error } = useResolution();
  const title = titleOfModel(view.request.model);
  if (isDrafting(view)) return <DraftBar {...view} />;
  if (status === 'done' && !view.missingModel) return undefined;
  return (
    <div className={styles.run}>
      {view.missingModel && (
        <Notice tone="warning">
          The model “{view.missingModel}” is not loaded, so this is the result of {title}.
        </Notice>
      )}
      {status === 'refused' && (
        <Notice title="Not resolved">
          {error} {WAYS_ON}
        </Notice>
      )}
      {status === 'failed' && <FailureNotice message={error} onRetry={retryResolution} />}
      {status === 'cancelled' && (
        <div className={common.spread}>
          Resolving was cancelled.
          <Button onClick={retryResolution}>Start again</Button>
        </div>
      )}
      {(status === 'scoring' || status === 'decoding') && (
        <JobProgress
          label={`Resolving with ${title}`}
          progress={progress}
          onCancel={cancelResolution}
        />
      )}
    </div>
  );
}
