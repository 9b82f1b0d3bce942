// Scores the text of the stepper or the ILP explorer.
import { useCallback, type ReactElement } from 'react';
import type { WorkRequest } from '../../../core/classroom/steps/score-text.ts';
import type { WorkedText } from '../../../core/classroom/steps/worked-text.ts';
import type { Document } from '../../../core/doc/document.ts';
import type { InputOptions } from '../../../core/resolve/prepare.ts';
import { draftOf, findShipped } from '../../../core/resolve/systems.ts';
import { UserError } from '../../../core/util/input-error.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { inferenceWorker, jobsIn } from '../../../jobs/pool.ts';
import { useJob, type Job } from '../../../jobs/use-job.ts';
import { OWN_MODEL, useModels } from '../../../project/models.ts';
import { runKey, vectorsFor } from '../../../project/runs.ts';
import type { Id } from '../../../project/store/record.ts';
import { askForTransformer } from '../../../project/transformer-choice.ts';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import styles from './board.module.css';

const { workTextJob } = jobsIn<typeof import('./algorithms.job.ts')>('algorithms', inferenceWorker);

export interface TextAndSystem extends Partial<InputOptions> {
  /** A string is in the brackets notation. If it has no brackets, the detector finds mentions. */
  readonly text: string | Document;
  /** Set when the text is a document in the library. */
  readonly id?: Id;
  /** A name in `TEACHING_SYSTEMS`, or `own:` and the name of one of the user's models. */
  readonly system: string;
}

interface WithScoresProps extends TextAndSystem {
  /** Mounted afresh for each text and system. */
  readonly children: (worked: WorkedText) => ReactElement;
}

/** Scores a text in a worker, and stands in for its children until there is something to show. */
export function WithScores({ children, ...asked }: WithScoresProps): ReactElement {
  const { value, status, error, retry, progress, cancel } = useWorkedText(asked);
  if (error) return <FailureNotice message={error} onRetry={retry} />;
  if (status === 'cancelled')
    return <FailureNotice message="The scoring was cancelled." onRetry={retry} />;
  if (!value) {
    return (
      <div className={styles.waiting}>
        <JobProgress label="Scoring the text" progress={progress} onCancel={cancel} />
      </div>
    );
  }
  return (
    <div className={styles.board}>
      {[...new Set(value.warnings)].map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {value.mentions.length > 0 ? (
        children(value)
      ) : (
        <Notice>No mention was found. Mark them yourself, as in “[Mara]1 said [she]1 paid.”</Notice>
      )}
    </div>
  );
}

function useWorkedText({ text, id, system, mentions, syntax }: TextAndSystem): Job<WorkedText> {
  const own = useModels(({ models }) => models.find(({ name }) => OWN_MODEL + name === system));
  return useJob(
    useCallback(
      async (control: JobControl) => {
        if (!own && system.startsWith(OWN_MODEL)) {
          throw new UserError(`This browser has no model “${system.slice(OWN_MODEL.length)}”.`);
        }
        control.onProgress({ stage: 'Loading the models', fraction: 0 });
        const request = { text, system: own ?? system, input: { mentions, syntax } };
        const model = own ?? findShipped(system)?.name;
        const isTyped = typeof text === 'string';
        if (isTyped && model && draftOf(model)) await askForTransformer(control.signal);
        const vectors =
          model && !isTyped ? await vectorsFor({ id, document: text }, model, control) : undefined;
        return workTextJob({ ...request, key: readersKey(request), vectors }, control);
      },
      [text, id, system, own, mentions, syntax],
    ),
  );
}

/** Names the scores that the reader would have made, if it offers this system and has this text. */
function readersKey({ text, system, input }: WorkRequest): string | undefined {
  if (typeof text === 'string' || (typeof system === 'string' && !findShipped(system)))
    return undefined;
  const gold = input?.mentions === 'predicted' ? undefined : text.layers.at(0);
  return runKey({ document: text }, system, { gold, syntax: input?.syntax });
}
