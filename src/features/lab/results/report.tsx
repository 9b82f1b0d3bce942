// The right-hand side of the Lab: an experiment's table, with its notices, plots and open row.
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { FEW_DOCUMENTS, SIGNIFICANCE_LEVEL } from '../../../core/eval/metrics/significance.ts';
import type { Experiment } from '../../../core/experiment/experiment.ts';
import { describeSettings } from '../../../core/experiment/export.ts';
import { hasSeeds, listRows, type ListedRow } from '../../../core/experiment/outputs.ts';
import { publishedFor } from '../../../core/experiment/published.ts';
import {
  cautionsOn,
  MEASURES,
  type ExperimentResult,
  type Measure,
} from '../../../core/experiment/result.ts';
import { describeResult } from '../../../core/experiment/results-table.ts';
import { counted } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { useJob, useJobStatus } from '../../../jobs/use-job.ts';
import { useHeaders } from '../../../project/library.ts';
import { useRecords } from '../../../project/project.ts';
import common from '../../../ui/common/common.module.css';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { Figure, FigureGrid } from '../../../ui/kit/chart/figure.tsx';
import { Segmented, Select } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import type { Parameters } from '../../../ui/place.ts';
import { adjustPlace, stepTo } from '../../../ui/route.ts';
import { DATA_PARAMETERS, focusOf, parameterOf, type Focus } from '../address.ts';
import { ExportMenu } from '../charts/export-menu.tsx';
import { measureName, resultFigures } from '../charts/result-figures.ts';
import { optionsOf } from '../controls.tsx';
import {
  describeChanges,
  findSaved,
  keepView,
  outputsOf,
  useChanges,
  useResult,
  viewOf,
  type Saved,
} from '../experiments.ts';
import { EXPERIMENT, type ExperimentRecord } from '../lab.records.ts';
import { OutputsPanel } from '../outputs/outputs-panel.tsx';
import { asShown, scoreOutputs } from '../outputs/scoring.ts';
import { experimentQueue, useLastRun } from '../run.ts';
import type { Setup } from '../setup/setup.ts';
import styles from './report.module.css';
import { ResultsTable } from './results-table.tsx';
import { RowDetails } from './row-details.tsx';
import { RunStatus } from './run-status.tsx';

const DETAIL_OPTIONS = optionsOf({
  compact: 'Compact',
  thesis: 'As in the thesis',
  all: 'All metrics',
});

/** The experiment that the address names, or else this tab's last run while the setup is of its kind. */
function useOpened({ parameters, experiment }: Setup): { saved?: Saved; isLast: boolean } {
  useRecords(EXPERIMENT);
  const id = useLastRun((last) => last.id);
  const isAlike = useLastRun((last) => last.setup?.experiment.name === experiment.name);
  const saved = findSaved(parameters.saved ?? (isAlike ? id : undefined));
  return { saved, isLast: saved ? saved.id === id : isAlike && !id && !parameters.saved };
}

/** With no experiment to show, it draws the table that a run would fill. */
export function Report({ setup, notices }: { setup: Setup; notices: ReactNode }): ReactElement {
  const { saved, isLast } = useOpened(setup);
  const record = saved?.value;
  const { value: own, error, retry } = useResult(saved);
  const outdated = useChanges(record).value;
  const parameters = { ...setup.parameters, ...(saved && viewOf(saved, setup.parameters)) };
  const focus = focusOf(parameters);

  const chosen = record ? outputsOf(record, parameters.outputs) : [];
  const headers = useHeaders();
  // As text, so that neither a new group nor another finished row scores them again.
  const request = JSON.stringify([
    saved?.id,
    chosen.map(({ layer }) => layer),
    own?.experiment.scoring,
  ]);
  const scoring = useJob(
    useMemo(() => {
      const [id, names, options] = JSON.parse(request);
      if (!options || names.length === 0 || headers.length === 0) return undefined;
      return ({ signal }: JobControl) => scoreOutputs(findSaved(id)!.value, names, options, signal);
    }, [request, headers]),
  );
  const { outputs, baseline } = parameters;
  const result = useMemo(
    () =>
      record && own && { ...asShown(record, own, { outputs, baseline }, scoring.value), outdated },
    [record, own, outputs, baseline, scoring.value, outdated],
  );

  const planned = setup.experiment;
  const experiment = result?.experiment ?? {
    ...planned,
    baseline: planned.rows.find(({ id }) => id === baseline)?.id ?? planned.baseline,
  };
  const lastStatus = useJobStatus(experimentQueue);
  const resting = record?.finished ? 'done' : 'cancelled';
  const status = isLast ? lastStatus : result ? resting : 'idle';
  const hasRows = result !== undefined && result.rows.length > 0;
  const row = result?.rows.find(({ id }) => id === focus.row);

  function changeView(changes: Parameters): void {
    adjustPlace(changes);
    keepView(saved?.id, changes);
  }

  return (
    <>
      <header className={styles.heading}>
        <div>
          <h2>{experiment.title}</h2>
          {setup.summary && <p>{setup.summary}</p>}
        </div>
        {hasRows && (
          <ExportMenu
            name={experiment.name}
            load={async () => ({ ...result, outdated: await describeChanges(record!) })}
            focus={focus}
            parameters={record!.parameters}
          />
        )}
      </header>
      {notices}
      {error && <FailureNotice message={error} onRetry={retry} />}
      <RunStatus {...{ setup, saved, isLast, outdated }} />
      {experiment.rows.length === 0 ? (
        <p className={styles.blank}>Choose or compose some systems, and each will be a row here.</p>
      ) : (
        <section className={styles.section} aria-label="Results" data-lab-status={status}>
          {hasRows && status !== 'running' && <Finding result={result} measure={focus.measure} />}
          <TableControls
            experiment={experiment}
            rows={listRows(experiment, result?.rows)}
            focus={focus}
            onChange={changeView}
          />
          <ResultsTable {...{ experiment, result, focus }} running={status === 'running'} />
          <TableNotes setup={setup} record={record} result={result} />
          {result?.warnings.map((warning) => (
            <Notice key={warning} tone="warning">
              {warning}
            </Notice>
          ))}
        </section>
      )}
      {record && (
        <OutputsPanel
          {...{ record, chosen, scoring }}
          onChange={(next) => changeView({ outputs: parameterOf(next) })}
        />
      )}
      {record && result && row && <RowDetails {...{ record, result, row, focus }} />}
      {hasRows && !row && (
        <section className={styles.plots} aria-label="Plots">
          <ResultCharts
            result={result}
            measure={focus.measure}
            onChooseRow={(id) => stepTo({ row: id, genre: undefined })}
          />
        </section>
      )}
    </>
  );
}

function Finding({
  result,
  measure,
}: {
  result: ExperimentResult;
  measure: Measure;
}): ReactElement {
  return <p className={common.finding}>{describeResult(result, measure)}</p>;
}

interface TableControlsProps {
  readonly experiment: Experiment;
  readonly rows: readonly ListedRow[];
  readonly focus: Focus;
  readonly onChange: (changes: Parameters) => void;
}

function TableControls({ experiment, rows, focus, onChange }: TableControlsProps): ReactElement {
  return (
    <div className={common.spread}>
      <Segmented
        label="Columns"
        value={focus.detail}
        options={DETAIL_OPTIONS}
        onChange={(detail) => onChange({ detail })}
      />
      <div className={styles.phrase}>
        <span aria-hidden>Test</span>
        <Select
          label="Measure to test"
          value={focus.measure}
          options={MEASURES.map((value) => ({ value, label: measureName(value) }))}
          onChange={(measure) => onChange({ measure })}
        />
        <span aria-hidden>against</span>
        <Select
          label="Baseline"
          value={experiment.baseline}
          placeholder="Choose a row"
          options={rows.map(({ id, label }) => ({ value: id, label }))}
          onChange={(baseline) => onChange({ baseline })}
        />
      </div>
    </div>
  );
}

interface TableNotesProps {
  readonly setup: Setup;
  readonly record: ExperimentRecord | undefined;
  readonly result: ExperimentResult | undefined;
}

function TableNotes({
  setup: { used, data, experiment },
  record,
  result,
}: TableNotesProps): ReactElement {
  const published = publishedFor(result?.experiment ?? experiment);
  // A corpus that has been removed since goes by its key.
  const ranOn = DATA_PARAMETERS.flatMap((name) => record?.parameters[name] ?? []).map(
    (id) => data.sources.find((source) => source.id === id)?.label ?? id.replace(/^corpus-/, ''),
  );
  const sized = used.map(
    ({ label, documents }) => `${label} (${counted(documents.length, 'document')})`,
  );
  return (
    <div className={styles.notes}>
      {result ? (
        <p>
          <b>{ranOn.join(' → ')}.</b> {describeSettings(result)}{' '}
          {result.documents.length > 1 &&
            'Small figures are 95% intervals, by a bootstrap over the test documents. '}
          Bold is the best of a column. * <i>p</i> &lt; {SIGNIFICANCE_LEVEL}, not corrected for
          multiple comparisons. Choose any figure to see its documents.
        </p>
      ) : (
        sized.length > 0 && (
          <p>
            Press <b>Run</b> to fill this table from {sized.join(' and ')}.
          </p>
        )
      )}
      {result?.rows.some(({ timeouts }) => timeouts.length > 0) && (
        <p>
          † On these documents the solver ran out of time, and its best valid answer was scored. A
          faster or slower machine may give other figures.
        </p>
      )}
      {result?.rows.some(hasSeeds) && (
        <p>
          ± is the standard deviation over a row’s seeds. Its intervals and tests are of their mean,
          and cover the choice of documents, not of seeds.
        </p>
      )}
      {result && result.documents.length > 1 && result.documents.length < FEW_DOCUMENTS && (
        <p>
          With so few test documents, the bootstrap’s intervals are too narrow and its <i>p</i>{' '}
          values too small.
        </p>
      )}
      {published && (
        <p>
          Shaded figures were not measured here. They are from {published.source}, on{' '}
          {published.corpus}: compare the order of the rows, not their level.
        </p>
      )}
    </div>
  );
}

interface ResultChartsProps {
  readonly result: ExperimentResult;
  readonly measure: Measure;
  readonly onChooseRow?: (id: string) => void;
}

/** The rows side by side, or along their sweep, filling in as they finish. */
function ResultCharts({ result, measure, onChooseRow }: ResultChartsProps): ReactElement {
  const figures = useMemo(() => resultFigures(result, measure), [result, measure]);
  return (
    <FigureGrid>
      {figures.map((figure, index) => (
        <Figure
          key={index}
          {...figure}
          subject={result.experiment.name}
          fileNotes={[figure.note, ...cautionsOn(result)]}
          onChoose={onChooseRow}
        />
      ))}
    </FigureGrid>
  );
}
