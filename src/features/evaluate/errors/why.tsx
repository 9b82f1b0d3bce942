// Asks one of our own models why it made an error, and shows its answer.
import { useCallback, type ReactElement } from 'react';
import { create } from 'zustand';
import { textOf, type Document } from '../../../core/doc/document.ts';
import type { Comparison } from '../../../core/eval/comparison.ts';
import type { ErrorRow } from '../../../core/eval/errors/types.ts';
import { CAUSE_LABELS, type Choice, type Explanation } from '../../../core/eval/why/reading.ts';
import { column, figure } from '../../../core/report/table.ts';
import { UserError } from '../../../core/util/input-error.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { inferenceWorker, jobsIn } from '../../../jobs/pool.ts';
import { useJob } from '../../../jobs/use-job.ts';
import { layerOf } from '../../../project/layers.ts';
import { findEntry } from '../../../project/library.ts';
import { withScores } from '../../../project/runs.ts';
import common from '../../../ui/common/common.module.css';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { MentionContext } from '../../../ui/common/mention-context.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import type { ModelRun } from '../evaluate.records.ts';
import { inputsOfRun, modelOfRun, runOfSide } from '../setup/sources.ts';
import styles from './why.module.css';

const FEATURE_GLOSS =
  'Features that go together are weighed as one group, heaviest first. Against a new entity, the ' +
  'candidate is compared with the other candidates. The transformer’s reading is one row, since ' +
  'its reasons cannot be listed.';

const { whyJob } = jobsIn<typeof import('./why.job.ts')>('why', inferenceWorker);

interface WhyProps {
  readonly comparison: Comparison;
  readonly side: number;
  readonly row: ErrorRow;
}

/** Once opened, it stays open from one example to the next. */
const useAsked = create(() => ({ isAsked: false }));

function setAsked(isAsked: boolean): void {
  useAsked.setState({ isAsked });
}

/** Why one of our own systems made an error. Any other side has no scores to ask, and gets nothing. */
export function Why(props: WhyProps): ReactElement | null {
  const { comparison, side, row } = props;
  const isAsked = useAsked((state) => state.isAsked);
  const run = runOfSide(comparison, side, row.document);
  if (!run) return null;
  return (
    <section className={styles.why} aria-label="Why">
      <Button aria-expanded={isAsked} onClick={() => setAsked(!isAsked)}>
        Why did {comparison.sides[side]} do this?
      </Button>
      <div aria-live="polite">{isAsked && <Answer {...props} run={run} />}</div>
    </section>
  );
}

function Answer({ comparison, side, row, run }: WhyProps & { run: ModelRun }): ReactElement {
  const ask = useCallback(
    (control: JobControl) => askWhy({ comparison, side, row }, run, control),
    [comparison, side, row, run],
  );
  const { value, error, retry, progress } = useJob(ask);
  if (error) return <FailureNotice message={error} onRetry={retry} />;
  if (value)
    return <Verdict explanation={value} document={comparison.documents[row.document].document} />;
  return (
    <JobProgress label="Finding out why" progress={progress} onCancel={() => setAsked(false)} />
  );
}

/** Has the side's model score the document again, on the inputs that made its layer. */
function askWhy(
  { comparison, side, row }: WhyProps,
  run: ModelRun,
  control: JobControl,
): Promise<Explanation> {
  const { key: documentKey, layers, layerIds } = comparison.documents[row.document];
  const entry = findEntry(documentKey)!;
  const [model, inputs] = [modelOfRun(run), inputsOfRun(entry, run)];
  if (!model) throw new UserError(`The model “${run.model}” is no longer in the library.`);
  if (!inputs) throw new UserError('The mentions that it was given are no longer in the library.');
  const question = {
    row,
    key: layers[0]!,
    stored: layerOf(entry, layerIds![side])!,
    // Kummerfeld and Klein mend span errors before they look for any other.
    byHead: comparison.settings.match !== 'exact' || row.family === 'kk',
  };
  return withScores(entry, model, inputs, control, (key) => whyJob({ key, question }, control));
}

interface VerdictProps {
  readonly explanation: Explanation;
  readonly document: Document;
}

function Verdict({ explanation, document }: VerdictProps): ReactElement {
  const { cause, text, mention, right, chosen, features, cautions } = explanation;
  const choice = (role: string, { spans, probability }: Choice): ReactElement => (
    <div className={styles.choice} data-role={role}>
      <span className={common.caption}>{role}</span>
      <b>{probability?.toFixed(2) ?? (spans ? 'not scored' : '')}</b>
      <span className={styles.bar} style={{ width: `${100 * (probability ?? 0)}%` }} />
      <p>
        {spans ? <MentionContext document={document} spans={spans} reach={5} /> : 'A new entity'}
      </p>
    </div>
  );
  type Gap = (typeof features)[number];
  const facts = (side: string, names: readonly string[]): ReactElement | false =>
    names.length > 0 && (
      <span className={styles.facts}>
        <b>{side}:</b> {names.join('; ')}.
      </span>
    );
  const group = (gap: Gap): ReactElement => (
    <>
      {gap.name}
      {facts(right?.spans ? 'Right' : 'Most others', gap.right)}
      {facts(chosen?.spans ? 'Chosen' : 'Most others', gap.chosen)}
    </>
  );
  return (
    <div className={common.stack} data-cause={cause}>
      <p className={styles.text}>
        <b>{CAUSE_LABELS[cause]}.</b> {text}
      </p>
      {mention && chosen && (
        <>
          <p className={common.note}>The decision for “{textOf(document, mention)}”:</p>
          <div className={styles.choices}>
            {right && choice('Right', right)}
            {choice('Chosen', chosen)}
          </div>
        </>
      )}
      {features.length > 0 && (
        <DataTable<Gap>
          title="Features that made the difference"
          rows={features}
          columns={[
            { ...column('Features', (gap) => gap.name), cell: group, gloss: FEATURE_GLOSS },
            { heading: 'Effect', cell: (gap) => (gap.weight > 0 ? <b>misled</b> : 'helped') },
            figure<Gap>(
              'Weight',
              (gap) => Math.abs(gap.weight),
              (size) => size.toFixed(2),
            ),
          ]}
        />
      )}
      {cautions.map((caution) => (
        <p key={caution} className={common.note}>
          {caution}
        </p>
      ))}
    </div>
  );
}
