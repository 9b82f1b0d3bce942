// The Errors view: one response’s errors as charts that select examples, or two systems contrasted.
import { ArrowDown } from 'lucide-react';
import { useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { coverageOf, describeSettings, type Comparison } from '../../../core/eval/comparison.ts';
import { keyFields, withKeyFields } from '../../../core/eval/errors/key-fields.ts';
import type { ErrorAnalysis, ErrorFamily } from '../../../core/eval/errors/types.ts';
import { describeErrors } from '../../../core/eval/findings.ts';
import { counted } from '../../../core/util/words.ts';
import { findEntry } from '../../../project/library.ts';
import { useRecords } from '../../../project/project.ts';
import { useScheme } from '../../../project/schemes.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import { Segmented, Select } from '../../../ui/kit/controls.tsx';
import { LonePanel, Tabs } from '../../../ui/kit/tabs.tsx';
import type { Parameters } from '../../../ui/place.ts';
import { stepTo, useParameter, useRoute } from '../../../ui/route.ts';
import { ERRORS, useAnalysis } from '../analysis.tsx';
import { REMARK } from '../evaluate.records.ts';
import { Cautions, Folded } from '../setup/caveats.tsx';
import { ComparisonFrame } from '../setup/comparison-frame.tsx';
import { documentOptions } from '../setup/sides.ts';
import { FacetCharts, FieldChart, TypeChart } from './charts.tsx';
import styles from './errors.module.css';
import { Chip, Examples } from './examples.tsx';
import { ErrorExports } from './exports.tsx';
import {
  chosenFilters,
  familyIn,
  filterErrors,
  filterParameters,
  filtersIn,
  noFilters,
  responseSideIn,
  selectionIn,
  type ErrorFilter,
} from './filtering.ts';
import { remarksOn } from './remarks.ts';
import { TwoSystems } from './two-systems.tsx';

interface ExplorerProps {
  readonly comparison: Comparison;
  readonly side: number;
  readonly analysis: ErrorAnalysis;
}

const FAMILIES = [
  { value: 'kk', label: 'Seven types' },
  { value: 'link', label: 'Recall and precision' },
] as const;

const METHODS: Record<ErrorFamily, string> = {
  kk: 'The repairs that turn the response into the key, after Kummerfeld and Klein (2013).',
  link: 'The links that are missed or wrong, after Martschat and Strube (2014).',
};

const ALL_DOCUMENTS = { value: ' all', label: 'All documents' };

const TABS = [
  { value: 'errors', label: 'One system' },
  { value: 'two', label: 'Two systems' },
];

export function ErrorsView(): ReactElement {
  return (
    <ComparisonFrame view="errors">
      {(comparison) => (
        <>
          <h1 className="visually-hidden">Errors: {comparison.title}</h1>
          <ErrorTabs comparison={comparison} />
        </>
      )}
    </ComparisonFrame>
  );
}

function ErrorTabs({ comparison }: { comparison: Comparison }): ReactElement {
  const side = useRoute(({ parameters }) => responseSideIn(parameters, comparison.sides));
  const tab = useParameter('tab') === 'two' ? 'two' : 'errors';
  const responses = comparison.sides.slice(1);
  const errors = <ResponseErrors key={side} comparison={comparison} side={side} />;
  if (responses.length === 1) return <LonePanel>{errors}</LonePanel>;

  const responseChoice = (
    <div className={common.row}>
      <span className={common.caption} aria-hidden>
        Errors of
      </span>
      <Select
        label="Errors of"
        value={comparison.sides[side]}
        options={responses.map((name) => ({ value: name, label: name }))}
        onChange={(response) => stepTo({ response, error: undefined })}
      />
    </div>
  );
  return (
    <Tabs
      label="Analyses"
      tabs={TABS}
      value={tab}
      onChange={(next) => stepTo({ tab: next })}
      controls={tab === 'errors' && responseChoice}
      skipsPanel={tab === 'errors'}
    >
      {tab === 'errors' ? errors : <TwoSystems comparison={comparison} />}
    </Tabs>
  );
}

function ResponseErrors(props: Omit<ExplorerProps, 'analysis'>): ReactNode {
  const { value, waiting } = useAnalysis(ERRORS, props.comparison, props.side);
  return value ? <Explorer {...props} analysis={value} /> : waiting;
}

/** The charts of one response's errors, beside the examples that they select. */
function Explorer({ comparison, side, analysis }: ExplorerProps): ReactElement {
  const parameters = useRoute((route) => route.parameters);
  const family = familyIn(parameters);
  const response = comparison.sides[side];
  const stored = useRecords(REMARK);
  const { remarks, elsewhere } = useMemo(
    () => remarksOn(comparison, side, analysis.rows, stored),
    [comparison, side, analysis, stored],
  );
  const heading = useRef<HTMLHeadingElement>(null);

  // Opening an example changes the address, and must not filter again.
  const selectionKey = JSON.stringify(parameters, [...filtersIn(parameters), 'family']);
  const selection = useMemo(() => selectionIn(JSON.parse(selectionKey)), [selectionKey]);
  const entries = useMemo(
    () => comparison.documents.flatMap(({ key }) => findEntry(key) ?? []),
    [comparison],
  );
  const scheme = useScheme(entries);
  const named = JSON.stringify(filtersIn(selection));
  const fields = useMemo(
    () => keyFields(comparison, scheme, JSON.parse(named)),
    [comparison, scheme, named],
  );
  const all = useMemo(() => {
    const own = analysis.rows.filter((row) => row.family === family);
    return withKeyFields(comparison, own, fields);
  }, [comparison, analysis, family, fields]);
  const { rows, bars } = useMemo(
    () => filterErrors(comparison, all, selection, remarks, fields),
    [comparison, all, selection, remarks, fields],
  );
  const chosen = chosenFilters(comparison, selection, fields);

  const settingsOf = (chart?: ErrorFilter): string[] => {
    const others = chart ? chosen.filter(({ filter }) => filter !== chart) : [];
    const filters = others.map(({ label }) => label).join('; ');
    const only = filters ? [`Only errors with ${filters}`] : [];
    return [METHODS[family], ...only, ...describeSettings(comparison, [side])];
  };
  const charts = { response, bars, settingsOf, onFilter: setFilter };
  const beyondFacets = chosen.filter(({ filter }) => filter === 'tag' || filter === 'document');
  const size = counted(all.length, 'error');
  const documents = documentOptions(comparison);
  const unfilter = (change: Parameters): void => {
    stepTo(change);
    // The chip that had the focus is gone.
    heading.current?.focus();
  };

  return (
    <div className={styles.explorer}>
      <section className={styles.overview} aria-label="Charts">
        <div className={styles.method}>
          <p className={common.finding}>{describeErrors(response, analysis)}</p>
          {coverageOf(comparison, [side]).map((line) => (
            <p key={line} className={common.note}>
              {line}.
            </p>
          ))}
          <Segmented
            label="Count errors as"
            value={family}
            options={FAMILIES}
            onChange={(next) => stepTo({ family: next, type: undefined, error: undefined })}
          />
          <p className={common.note}>
            {METHODS[family]} Choose bars to see their examples, where the mention at fault is bold.
          </p>
          <Cautions comparison={comparison} sides={[response]} />
          {elsewhere.length > 0 && (
            <Folded
              summary={`Tags and notes are kept for ${counted(elsewhere.length, 'error')} no longer found`}
              details={elsewhere.map(({ tags, note }) =>
                [...tags, note].filter(Boolean).join(' · '),
              )}
            />
          )}
        </div>
        <TypeChart {...charts} analysis={analysis} family={family} />
        <FieldChart {...charts} {...{ comparison, side, fields, selection }} />
        <FacetCharts {...charts} />
        <Button
          variant="primary"
          icon={ArrowDown}
          className={styles.jump}
          onClick={() => {
            heading.current?.scrollIntoView();
            heading.current?.focus();
          }}
        >
          See {counted(rows.length, 'example')}
        </Button>
      </section>
      <section className={styles.found} aria-label="Errors found">
        <div className={styles.selection}>
          <h2 ref={heading} tabIndex={-1} aria-live="polite">
            {chosen.length > 0 ? `${rows.length.toLocaleString('en')} of ${size}` : size}
          </h2>
          {documents.length > 1 && (
            <Select
              label="Document"
              value={selection.document[0] ?? ALL_DOCUMENTS.value}
              options={[ALL_DOCUMENTS, ...documents]}
              onChange={(key) => setFilter('document', key === ALL_DOCUMENTS.value ? [] : [key])}
            />
          )}
          <ErrorExports
            {...{ comparison, side, analysis, rows, selection, fields }}
            tags={remarks}
            filters={beyondFacets.map(({ label }) => label)}
          />
          {chosen.length > 0 && (
            <div className={styles.chips} role="group" aria-label="Chosen filters">
              {chosen.map(({ filter, value, label }) => {
                const kept = selection[filter].filter((each) => each !== value);
                const remove = (): void => unfilter(filterParameters(filter, kept));
                return <Chip key={`${filter} ${value}`} label={label} onRemove={remove} />;
              })}
              <Button variant="quiet" onClick={() => unfilter(noFilters(parameters))}>
                Clear all
              </Button>
            </div>
          )}
        </div>
        <Examples {...{ comparison, side, all, rows, remarks, selectionKey }} />
      </section>
    </div>
  );
}

function setFilter(filter: ErrorFilter, values: readonly string[]): void {
  stepTo({ ...filterParameters(filter, values), error: undefined });
}
