import { useCallback, useMemo, type ReactElement } from 'react';
import type { CataphorKind } from '../../../core/doc/layer.ts';
import { taggedSyntaxOf } from '../../../core/eval/forms.ts';
import { CATAPHOR_KIND_LABELS } from '../../../core/lang/generic/cataphors.ts';
import type { CodeOf } from '../../../core/search/coding.ts';
import { oneOf } from '../../../core/search/query.ts';
import type { SearchedDocument } from '../../../core/search/searched.ts';
import {
  cataphorVerdicts,
  CODING_RULES,
  describeCoding,
  underCoding,
  type CodingRule,
  type Verdicts,
} from '../../../core/search/statistics/coded.ts';
import { countedOf } from '../../../core/search/statistics/counted.ts';
import { intervalNote } from '../../../core/search/statistics/files.ts';
import { FEWEST_UNITS } from '../../../core/search/statistics/rate.ts';
import type { StatisticsSettings, StatisticTable } from '../../../core/search/statistics/table.ts';
import { searchedChapters } from '../../../core/search/units.ts';
import { counted } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { jobsIn } from '../../../jobs/pool.ts';
import { useJob } from '../../../jobs/use-job.ts';
import common from '../../../ui/common/common.module.css';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { JobStatus } from '../../../ui/common/job-status.tsx';
import { Segmented } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { stepTo, useRoute } from '../../../ui/route.ts';
import { CodingSelect } from '../coding-settings.tsx';
import { useCoding, type Coding } from '../coding.ts';
import type { IndexedEntry } from '../indexing.ts';
import type { Scope } from '../use-scope.ts';
import { NoSyntaxNotice } from '../scope-notices.tsx';
import { Controls, describeScope, useSettings } from './settings.tsx';
import { StatisticSection } from './statistic-section.tsx';

const RULE_LABELS: Record<CodingRule, string> = {
  all: 'Count all',
  'not-rejected': 'Leave out rejected',
  accepted: 'Only accepted',
};

const { statisticsJob } = jobsIn<typeof import('./statistics.job.ts')>('statistics');

interface StatisticsProps {
  readonly scope: Scope;
  readonly documents: readonly IndexedEntry[];
}

export function Statistics({ scope, documents }: StatisticsProps): ReactElement {
  const { settings, fields, variables } = useSettings(documents, scope.attributes);
  const parameters = useRoute((route) => route.parameters);
  const isCataphora = settings.statistic === 'cataphora';
  const coding = useCoding(parameters.coding, documents);
  const { codeOf } = coding;
  const rule = isCataphora ? oneOf(CODING_RULES, parameters.count) : 'all';
  const verdicts = useMemo(() => cataphorVerdicts(documents, codeOf), [documents, codeOf]);
  const work = useJob(
    useCallback(
      ({ signal }: JobControl) => computeStatistics(documents, settings, { codeOf, rule }, signal),
      [documents, settings, codeOf, rule],
    ),
  );
  if (documents.length === 0) {
    return <Notice>There is no document to count. Choose another corpus, layer or filter.</Notice>;
  }
  const scopeLines = describeScope(scope, documents, parameters);
  const { units = 'documents' } = settings;
  const size = (units === 'chapters' ? documents.flatMap(searchedChapters) : documents).length;
  const codingLines = rule === 'all' ? [] : [describeCoding(coding.name, verdicts, rule)];
  return (
    <div className={common.stack} data-statistics-status={work.status}>
      <Controls documents={documents} settings={settings} fields={fields} variables={variables} />
      <p className={common.note}>
        {scopeLines.join(' ')} A linked count opens its hits. {isCataphora && <Kinds />}
      </p>
      {isCataphora && <CodingChoice coding={coding} verdicts={verdicts} rule={rule} />}
      {settings.statistic !== 'chains' && <SyntaxNotice documents={documents} />}
      {size < FEWEST_UNITS && (
        <Notice>
          An interval needs {FEWEST_UNITS} {units}, so these figures describe only{' '}
          {counted(size, units.slice(0, -1))} and say nothing of others.
        </Notice>
      )}
      <JobStatus job={work} label="Counting" whenCancelled="The count was cancelled." />
      {work.value?.map((table) =>
        table.rows.length === 0 ? (
          <Notice key={table.title}>
            No mention has a value for both. Choose other rows or columns, or count missing values.
          </Notice>
        ) : (
          <StatisticSection
            key={[table.title, ...table.series].join()}
            table={table}
            field={settings.field}
            scopeLines={[...scopeLines, ...codingLines]}
          />
        ),
      )}
      {work.value && <p className={common.note}>{intervalNote(units)}</p>}
    </div>
  );
}

function Kinds(): ReactElement {
  const kinds = Object.keys(CATAPHOR_KIND_LABELS) as CataphorKind[];
  return (
    <>
      A cataphor comes before what it refers to, and is{' '}
      {kinds.map((kind, at) => (
        <span key={kind}>
          <Term gloss={GLOSSARY[kind]}>{kind}</Term>
          {['.', ' or '][kinds.length - 1 - at] ?? ', '}
        </span>
      ))}
    </>
  );
}

function SyntaxNotice({ documents }: Pick<StatisticsProps, 'documents'>): ReactElement | null {
  const unparsed = documents
    .map(({ document }) => document)
    .filter((each) => !taggedSyntaxOf(each));
  if (unparsed.length === 0) return null;
  const isMapped = unparsed.every(({ formRules }) => formRules?.length);
  return (
    <NoSyntaxNotice documents={unparsed}>
      {isMapped ? 'Kinds' : 'Forms and kinds'} of cataphor need syntax, and there is none in{' '}
      {unparsed.length} of {counted(documents.length, 'document')}.
      {isMapped && ' Forms follow your rules.'}
    </NoSyntaxNotice>
  );
}

interface CodingChoiceProps {
  readonly coding: Coding;
  readonly verdicts: Verdicts;
  readonly rule: CodingRule;
}

/** Offers to let the rates of cataphora follow a coding, once there is one. */
function CodingChoice({ coding, verdicts, rule }: CodingChoiceProps): ReactElement | null {
  const isCoded = verdicts.accepted + verdicts.rejected > 0;
  const isSeveral = coding.names.length > 1;
  if (!isCoded && !isSeveral && rule === 'all') return null;
  return (
    <Notice tone={rule === 'accepted' && verdicts.uncoded > 0 ? 'warning' : undefined}>
      <div className={common.stack}>
        <span>
          {describeCoding(coding.name, verdicts, rule)}
          {rule !== 'all' && ' A linked count also opens the hits that are left out.'}
        </span>
        <div className={common.row}>
          {isSeveral && <CodingSelect coding={coding} />}
          <Segmented
            label="Apply the coding"
            value={rule}
            options={CODING_RULES.map((value) => ({ value, label: RULE_LABELS[value] }))}
            onChange={(count) => stepTo({ count })}
          />
        </div>
      </div>
    </Notice>
  );
}

function computeStatistics(
  searched: readonly SearchedDocument[],
  settings: StatisticsSettings,
  { codeOf, rule }: { codeOf: CodeOf; rule: CodingRule },
  signal: AbortSignal,
): Promise<StatisticTable[]> {
  const counted = searched.map((each) =>
    countedOf(each, settings.field, searched, settings.variables),
  );
  const documents = underCoding(counted, codeOf, rule);
  return statisticsJob({ documents, settings }, { signal });
}
