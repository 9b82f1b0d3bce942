import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { skippedProblem } from '../../../core/formats/skipped.ts';
import { describePassedOver } from '../../../core/formats/corpus/plan.ts';
import { describeProblem } from '../../../core/util/input-error.ts';
import { counted, listed } from '../../../core/util/words.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { useHeaders } from '../../../project/library.ts';
import { useModels } from '../../../project/models.ts';
import { useStorageStatus } from '../../../project/store/status.ts';
import common from '../../../ui/common/common.module.css';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { useRoute } from '../../../ui/route.ts';
import { RestoreOffer } from '../backup.tsx';
import { EncodingDialog } from './encoding-dialog.tsx';
import styles from './files.module.css';
import { importing, useImport, type ImportOutcome } from './importing.ts';

const WARNINGS_SHOWN = 5;
const SKIPPED_SHOWN = 500;
/** With more, the warnings are folded away. */
const FEW_FILES = 20;

/** The progress of an import, then what became of each file. */
export function ImportReport(): ReactElement | null {
  const { progress, cancel } = useJob(importing);
  const { outcomes, passedOver } = useImport();
  if (progress) {
    return (
      <div className={styles.report}>
        <JobProgress label="Reading files" progress={progress} onCancel={cancel} />
      </div>
    );
  }
  const failed = outcomes.filter((outcome) => outcome.error);
  const read = outcomes.filter((outcome) => !outcome.error && !outcome.backup);
  const skipped = outcomes.flatMap((outcome) => outcome.skipped ?? []);
  const dismiss = (gone: readonly ImportOutcome[]): void =>
    useImport.setState({ outcomes: outcomes.filter((outcome) => !gone.includes(outcome)) });
  const note = passedOver.length > 0 && (
    <p className={styles.advice}>{describePassedOver(passedOver)}</p>
  );
  return (
    <div className={styles.report}>
      {outcomes.map(
        (outcome) =>
          outcome.backup && (
            <RestoreOffer
              key={outcome.file}
              backup={outcome.backup}
              onDismiss={() => dismiss([outcome])}
            />
          ),
      )}
      {failed.length > 0 && (
        <Notice
          tone="error"
          title={`${counted(failed.length, 'file')} could not be read`}
          onDismiss={() => dismiss(failed)}
        >
          <Outcomes label="Files that could not be read" outcomes={failed} />
          {failed.some((outcome) => outcome.file) && (
            <p className={styles.advice}>
              {failed.length === 1
                ? 'Mend it and open it again.'
                : 'Mend them and open them again.'}
              {read.length === 0 && ' Nothing has changed.'}
            </p>
          )}
          {read.length === 0 && note}
        </Notice>
      )}
      {skipped.length > 0 && (
        <Notice
          tone="error"
          title={`${counted(skipped.length, 'document')} could not be read`}
          onDismiss={() =>
            useImport.setState({
              outcomes: outcomes.map((outcome) => ({ ...outcome, skipped: [] })),
            })
          }
        >
          <Listing label="Documents that could not be read">
            {skipped.slice(0, SKIPPED_SHOWN).map((document, index) => (
              <li key={index}>{describeProblem(skippedProblem(document))}</li>
            ))}
            {skipped.length > SKIPPED_SHOWN && (
              <li>and {counted(skipped.length - SKIPPED_SHOWN, 'more document')}</li>
            )}
          </Listing>
        </Notice>
      )}
      {read.length > 0 && (
        <ReadNotice read={read} onDismiss={() => dismiss(read)}>
          {note}
        </ReadNotice>
      )}
    </div>
  );
}

interface ReadNoticeProps {
  readonly read: readonly ImportOutcome[];
  readonly onDismiss: () => void;
  readonly children: ReactNode;
}

/** One line for all that went well. Only files with warnings are listed. */
function ReadNotice({ read, onDismiss, children }: ReadNoticeProps): ReactElement {
  const warned = read.filter(({ warnings }) => warnings?.length);
  const ids = new Set(read.flatMap(({ documents = [], model }) => model ?? documents));
  const headers = useHeaders().filter(({ id }) => ids.has(id));
  const models = [...useModels().ids].filter(([, id]) => ids.has(id));
  const isUnsaved = useStorageStatus(({ unsaved }) => [...ids].some((id) => unsaved.has(id)));
  // Good news has been seen once the user moves on. A warning waits to be dismissed.
  const leave = useEffectEvent(() => {
    if (!isUnsaved && warned.length === 0 && importing.state.status !== 'running') onDismiss();
  });
  useEffect(() => useRoute.subscribe((now, before) => now.view !== before.view && leave()), []);
  const files = counted(read.length, 'file');
  const summary = [
    listed(new Set(headers.flatMap(({ corpus }) => corpus?.title ?? []))),
    isUnsaved ? `${files} opened, but not saved` : `Read ${files}`,
    headers.length > 0 && counted(headers.length, 'document'),
    ...models.map(([name]) => `the model “${name}”`),
  ];
  const isFolded = read.length > FEW_FILES;
  const warnings = warned.length > 0 && <Outcomes label="Files with warnings" outcomes={warned} />;
  return (
    <Notice
      tone={isUnsaved || (warnings && !isFolded) ? 'warning' : 'success'}
      title={summary.filter(Boolean).join(' · ')}
      onDismiss={onDismiss}
    >
      {isUnsaved && <p className={styles.advice}>They will be gone once this tab is closed.</p>}
      {headers.length === 1 && !warnings && (
        <PlaceLink view="read" parameters={{ doc: headers[0].key }}>
          Read it
        </PlaceLink>
      )}
      {warnings && isFolded ? (
        <details>
          <summary>{counted(warned.length, 'file')} had warnings</summary>
          {warnings}
        </details>
      ) : (
        warnings
      )}
      {children}
    </Notice>
  );
}

interface OutcomesProps {
  readonly label: string;
  readonly outcomes: readonly ImportOutcome[];
}

function Outcomes({ label, outcomes }: OutcomesProps): ReactElement {
  return (
    <Listing label={label}>
      {outcomes.map((outcome, index) => (
        <Outcome key={`${index} ${outcome.file}`} outcome={outcome} />
      ))}
    </Listing>
  );
}

function Listing({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.outcomes} role="group" aria-label={label} tabIndex={0}>
      <ul className={common.list}>{children}</ul>
    </div>
  );
}

function Outcome({ outcome }: { outcome: ImportOutcome }): ReactElement {
  const { file, documents = [], warnings = [], error, encoding } = outcome;
  const [isChoosing, setChoosing] = useState(false);
  const hidden = warnings.length - WARNINGS_SHOWN;
  return (
    <li>
      {error ?? `${file}: ${documents.length > 0 ? counted(documents.length, 'document') : 'read'}`}
      {encoding && (
        <button type="button" className={styles.reread} onClick={() => setChoosing(true)}>
          Choose another encoding
        </button>
      )}
      {encoding && isChoosing && (
        <EncodingDialog outcome={outcome} onClose={() => setChoosing(false)} />
      )}
      {warnings.slice(0, WARNINGS_SHOWN).map((warning, index) => (
        <div key={index} className={styles.warning}>
          {warning.file === file && warning.line === undefined
            ? warning.reason
            : describeProblem(warning)}
        </div>
      ))}
      {hidden > 0 && <div className={styles.warning}>and {counted(hidden, 'more warning')}</div>}
    </li>
  );
}
