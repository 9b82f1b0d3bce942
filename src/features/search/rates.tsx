import { Download } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { column, figure, type Column } from '../../core/report/table.ts';
import { canAnswer } from '../../core/search/not-computable.ts';
import type { Query } from '../../core/search/query.ts';
import { shortFields } from '../../core/search/searched.ts';
import {
  hitRates,
  ratesCsv,
  type CodedSearch,
  type RateGroup,
  type RateRow,
} from '../../core/search/rates.ts';
import { CHAPTERS_CAUTION } from '../../core/search/statistics/files.ts';
import { hasChapters, unitsFor, type Units } from '../../core/search/units.ts';
import { counted } from '../../core/util/words.ts';
import common from '../../ui/common/common.module.css';
import { Button } from '../../ui/kit/button.tsx';
import { Select } from '../../ui/kit/controls.tsx';
import { DataTable } from '../../ui/kit/data-table.tsx';
import { saveFile } from '../../ui/kit/save-file.ts';
import { adjustPlace, useParameter } from '../../ui/route.ts';
import { groupingsOf, UnitsChoice } from './chapter-fields.tsx';
import type { Coding } from './coding.ts';

const UNGROUPED = ' ';

const columnsOver = (units: Units): Column<RateRow>[] => [
  column('What', ({ label }) => label),
  figure('Count', ({ rate }) => rate.count),
  column('Out of', ({ rate, among }) => `${whole(rate.total)} ${among}`),
  figure('%', (row) => percentOf(row, row.rate.rate)),
  column(
    '95% interval',
    (row) => intervalText(row.rate, (share) => percentOf(row, share)) ?? `too few ${units}`,
  ),
];

const ESTIMATE = column<RateRow>('Estimate for all hits', ({ estimate }) => {
  const range = estimate && intervalText(estimate, whole);
  return estimate && whole(estimate.count) + (range ? ` (${range})` : '');
});

interface RatesProps extends Pick<CodedSearch, 'documents' | 'hits' | 'sample'> {
  readonly query: Query;
  readonly coding: Coding;
  /** Gives the address that repeats this search. */
  readonly address: () => string;
}

export function Rates({
  documents,
  hits,
  sample,
  query,
  coding,
  address,
}: RatesProps): ReactElement {
  const asked = useParameter('rates-by');
  const { fields, field, byChapter } = useMemo(
    () => groupingsOf(documents, shortFields(documents), asked),
    [documents, asked],
  );
  const resample = useParameter('resample');
  const units = useMemo(
    () => unitsFor(documents, byChapter ? 'chapters' : resample),
    [documents, byChapter, resample],
  );
  const columns = columnsOver(units);
  const unable = useMemo(
    () => documents.filter(({ document }) => !canAnswer(document, query)),
    [documents, query],
  );
  const groups = useMemo(() => {
    const { codeOf, categories } = coding;
    const search = { documents, hits, sample, codeOf, categories, unable };
    return hitRates(search, field, { units, byChapter });
  }, [documents, hits, sample, unable, coding, field, units, byChapter]);
  const estimates = groups[0].rows.some(({ estimate }) => estimate);

  function exportCsv(): void {
    const csv = ratesCsv(groups, { field, units, coding: coding.name, query: address() });
    saveFile('rates.csv', new Blob([csv], { type: 'text/csv' }));
  }

  return (
    <section className={common.stack} aria-label="Rates">
      <div className={common.spread}>
        <h2>Rates</h2>
        <div className={common.row}>
          {!byChapter && documents.some(hasChapters) && <UnitsChoice units={units} />}
          <Select
            label="Group the rates"
            value={field ?? UNGROUPED}
            options={[
              { value: UNGROUPED, label: 'All documents together' },
              ...fields.map((name) => ({ value: name, label: `By ${name}` })),
            ]}
            onChange={(name) => adjustPlace({ 'rates-by': name === UNGROUPED ? undefined : name })}
          />
          <Button icon={Download} onClick={exportCsv}>
            Export rates
          </Button>
        </div>
      </div>
      <DataTable<RateRow & { group: RateGroup }>
        rows={groups.flatMap((group) => group.rows.map((row) => ({ ...row, group })))}
        columns={estimates ? [...columns, ESTIMATE] : columns}
        sectionOf={
          field
            ? ({ group }) =>
                (byChapter && group.value) ||
                `${groupName(group, field)}, ${counted(group.size, units.slice(0, -1))}`
            : undefined
        }
      />
      <p className={common.note}>
        The intervals take {units}, not mentions, as the units that were sampled.
        {units === 'chapters' && ` ${CHAPTERS_CAUTION}`}
        {unable.length > 0 &&
          ` Left out, as not computable: ${counted(unable.length, 'document')}.`}
        {sample && ' Only the sample’s codes count. Code all of it, or go down it unsorted.'}
      </p>
    </section>
  );
}

function groupName({ value }: RateGroup, field: string): string {
  if (value === undefined) return 'All';
  return value || `No ${field}`;
}

/** Cataphors are rare enough to need a second decimal. */
function percentOf({ rate, among }: RateRow, share: number): string {
  if (rate.total === 0 || !Number.isFinite(share)) return '–';
  return (100 * share).toFixed(among === 'mentions' ? 2 : 1);
}

function intervalText(
  { low, high }: { low?: number; high?: number },
  write: (value: number) => string,
): string | undefined {
  return low === undefined || high === undefined ? undefined : `${write(low)} to ${write(high)}`;
}

function whole(count: number): string {
  return count.toLocaleString('en');
}
