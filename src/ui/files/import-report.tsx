import type { ReactElement } from 'react';
import { describePassedOver } from '../../core/formats/corpus/plan.ts';
import { describeProblem } from '../../core/model/input-error.ts';
import {
  cancelImport,
  reportOutcomes,
  useImport,
  type ImportOutcome,
} from '../../state/importing.ts';
import common from '../common/common.module.css';
import { counted } from '../common/figures.ts';
import { TaskProgress } from '../common/task-progress.tsx';
import { Notice } from '../kit/notice.tsx';
import styles from './files.module.css';

const WARNINGS_SHOWN = 5;
/** With more, only the files with something to say are listed. */
const CLEAN_FILES_SHOWN = 20;

/** The progress of an import, then what became of each file. */
export function ImportReport(): ReactElement | null {
  const { progress, outcomes, passedOver } = useImport();
  if (progress) {
    return (
      <div className={styles.report}>
        <TaskProgress label="Reading files" progress={progress} onCancel={cancelImport} />
      </div>
    );
  }
  const failed = outcomes.filter((outcome) => outcome.error);
  const read = outcomes.filter((outcome) => !outcome.error);
  const warned = read.filter((outcome) => outcome.warnings.length > 0);
  const clean = read.filter((outcome) => outcome.warnings.length === 0);
  // A lone document that opened without trouble speaks for itself.
  const isEvident = outcomes.length === 1 && clean[0]?.keys.length === 1 && passedOver.length === 0;
  if (outcomes.length === 0 || isEvident) return null;

  const documents = read.reduce((total, outcome) => total + outcome.keys.length, 0);
  const corpora = [...new Set(read.flatMap((outcome) => outcome.corpus ?? []))];
  const isLong = clean.length > CLEAN_FILES_SHOWN;
  const isFolded = isLong && failed.length === 0;
  const summary = [
    new Intl.ListFormat('en-GB').format(corpora),
    read.length > 0 && `Read ${counted(read.length, 'file')}`,
    documents > 0 && counted(documents, 'document'),
    failed.length > 0 && `${counted(failed.length, 'file')} could not be read`,
  ];
  const quietTone = warned.length > 0 && !isFolded ? 'warning' : 'success';
  return (
    <div className={styles.report}>
      <Notice
        tone={failed.length > 0 ? 'error' : quietTone}
        title={summary.filter(Boolean).join(' · ')}
        onDismiss={() => reportOutcomes([])}
      >
        {isFolded ? (
          warned.length > 0 && (
            <details>
              <summary>{counted(warned.length, 'file')} had warnings</summary>
              <Outcomes outcomes={warned} />
            </details>
          )
        ) : (
          <Outcomes outcomes={[...failed, ...warned, ...(isLong ? [] : clean)]} />
        )}
        {passedOver.length > 0 && <p className={styles.advice}>{describePassedOver(passedOver)}</p>}
        {failed.some((outcome) => outcome.file) && (
          <p className={styles.advice}>
            Mend the file and open it again. Nothing else has changed.
          </p>
        )}
      </Notice>
    </div>
  );
}

function Outcomes({ outcomes }: { outcomes: readonly ImportOutcome[] }): ReactElement {
  return (
    <div className={styles.outcomes} role="group" aria-label="Result for each file" tabIndex={0}>
      <ul className={common.list}>
        {outcomes.map((outcome, index) => (
          <Outcome key={index} {...outcome} />
        ))}
      </ul>
    </div>
  );
}

function Outcome({ file, keys, model, warnings, error }: ImportOutcome): ReactElement {
  if (error) return <li>{error}</li>;
  const hidden = warnings.length - WARNINGS_SHOWN;
  const documents = keys.length > 0 ? counted(keys.length, 'document') : 'read';
  return (
    <li>
      {file}: {model ? `the model “${model}”` : documents}
      {warnings.slice(0, WARNINGS_SHOWN).map((warning, index) => (
        <div key={index} className={styles.warning}>
          {describeProblem(warning)}
        </div>
      ))}
      {hidden > 0 && <div className={styles.warning}>and {counted(hidden, 'more warning')}</div>}
    </li>
  );
}
