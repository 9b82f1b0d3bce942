import { BookOpen, Download, SearchX } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { csvParts } from '../../core/report/csv.ts';
import type { Table } from '../../core/report/table.ts';
import { drawSample } from '../../core/search/coding.ts';
import type { Hit } from '../../core/search/find.ts';
import { hitTable } from '../../core/search/hit-table.ts';
import { codebookOf } from '../../core/search/mention-table/codebook.ts';
import { describeLeftOut, mentionsIn, searchedChapters } from '../../core/search/units.ts';
import { inTimeSlices, type Work } from '../../core/util/time-slicing.ts';
import { counted } from '../../core/util/words.ts';
import { useJob } from '../../jobs/use-job.ts';
import { corpusKeyOf } from '../../project/corpora.ts';
import common from '../../ui/common/common.module.css';
import { Button } from '../../ui/kit/button.tsx';
import { EmptyState, Notice } from '../../ui/kit/notice.tsx';
import { saveFile } from '../../ui/kit/save-file.ts';
import { hashOf } from '../../ui/place.ts';
import { useParameter, useRoute } from '../../ui/route.ts';
import { CoderAgreement } from './coders/coder-agreement.tsx';
import { CodingSettings, useSampling } from './coding-settings.tsx';
import { useCoding, type Coding } from './coding.ts';
import { HitPanel, useCoder } from './hit-panel.tsx';
import { HitTable } from './hit-table.tsx';
import { Rates } from './rates.tsx';
import styles from './search.module.css';
import type { Found } from './use-hits.ts';
import type { Scope } from './use-scope.ts';

export function Results({ scope, found }: { scope: Scope; found: Found }): ReactElement {
  const { documents, hits } = found;
  const coding = useCoding(useParameter('coding'), documents);
  const { sample, rows } = useSample(found, coding);
  const saving = useJob();
  const coder = useCoder(found, rows, coding);
  const mentions = mentionsIn(documents.flatMap(searchedChapters));
  const leftOut = describeLeftOut(documents);
  const withHits = useMemo(() => new Set(hits.map(({ document }) => document)).size, [hits]);

  function address(): string {
    const { view, parameters } = useRoute.getState();
    const corpus = parameters.corpus ?? corpusKeyOf(documents[0].entry);
    return hashOf({ view, parameters: { ...parameters, corpus, hit: undefined } });
  }

  function save(what: 'hits' | 'codebook'): void {
    if (saving.pending) return;
    const request = {
      documents,
      hits,
      sample,
      codeOf: coding.codeOf,
      query: address(),
      scheme: scope.scheme,
    };
    function* write(): Work<Blob> {
      const table = yield* hitTable(request);
      return yield* what === 'hits' ? csvBlob(table) : csvBlob(yield* codebookOf(table));
    }
    const name = what === 'hits' ? 'hits.csv' : 'hits.codebook.csv';
    saving.start('Writing', async () => saveFile(name, await inTimeSlices(write())));
  }

  return (
    <section className={common.stack} aria-label="Hits">
      <div className={common.spread}>
        <p className={styles.summary} role="status">
          <strong>{counted(hits.length, 'hit')}</strong> among {counted(mentions, 'mention')}, in{' '}
          {withHits} of {counted(documents.length, 'document')}
          {sample && `; showing a sample of ${sample.length.toLocaleString('en')}`}
        </p>
        <div className={common.row}>
          <Button
            variant="quiet"
            icon={BookOpen}
            disabled={hits.length === 0}
            onClick={() => save('codebook')}
          >
            Codebook
          </Button>
          <Button icon={Download} disabled={hits.length === 0} onClick={() => save('hits')}>
            {saving.pending ? 'Exporting…' : 'Export CSV'}
          </Button>
        </div>
      </div>
      {saving.error && (
        <Notice tone="error" onDismiss={saving.reset}>
          {saving.error}
        </Notice>
      )}
      {leftOut && <p className={common.note}>{leftOut}</p>}
      {hits.length === 0 ? (
        <EmptyState icon={SearchX} title="No mention fits">
          A hit must pass every filter. Take one away, or try an example.
        </EmptyState>
      ) : (
        <>
          <HitTable
            fields={scope.attributes}
            found={found}
            rows={rows}
            coder={coder}
            codeOf={coding.codeOf}
          />
          <HitPanel found={found} rows={rows} coder={coder} coding={coding} />
          <CodingSettings coding={coding} />
          <Rates
            documents={documents}
            hits={hits}
            sample={sample}
            query={found.query}
            coding={coding}
            address={address}
          />
          <CoderAgreement {...{ documents, rows, coding, coder, address }} />
        </>
      )}
    </section>
  );
}

function* csvBlob<Row>(table: Table<Row>): Work<Blob> {
  const parts: Blob[] = [];
  for (const part of csvParts(table)) {
    parts.push(new Blob([part]));
    yield;
  }
  return new Blob(parts, { type: 'text/csv' });
}

/** Unless it is sorted, a sample is listed as drawn, so that any first part is a sample too. */
function useSample(
  { documents, hits, query }: Found,
  { drawnAs }: Coding,
): { sample?: Hit[]; rows: readonly Hit[] } {
  const { size, seed } = useSampling();
  return useMemo(() => {
    if (size === undefined) return { rows: hits };
    const sample = drawSample(
      hits,
      documents,
      size,
      seed,
      documents.map(({ entry }) => drawnAs?.[entry.id]),
    );
    const drawn = new Set(sample);
    return { sample, rows: query.sort ? hits.filter((hit) => drawn.has(hit)) : sample };
  }, [documents, hits, query, size, seed, drawnAs]);
}
