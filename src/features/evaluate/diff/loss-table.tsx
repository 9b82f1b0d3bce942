import { useMemo, type ReactElement } from 'react';
import { describeSettings, documentTitle, type Comparison } from '../../../core/eval/comparison.ts';
import { lossShares, type LossShare } from '../../../core/eval/differences/loss-shares.ts';
import { percentages } from '../../../core/eval/differences/score-tables.ts';
import { MEASURE_LABELS, MEASURES } from '../../../core/eval/metrics/bootstrap.ts';
import { column, figure } from '../../../core/report/table.ts';
import { counted } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { Select } from '../../../ui/kit/controls.tsx';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import { entityStyles } from '../../../ui/text-view/entity-styles.ts';
import type { ScoreGrid } from '../analysis.job.ts';
import { FigureTable } from './figure-table.tsx';
import styles from './scores.module.css';
import { TextLink } from './text-link.tsx';

interface LossTableProps {
  readonly comparison: Comparison;
  readonly grid: ScoreGrid;
}

/** Which entities cost a response its points, in the corpus or in one document. */
export function LossTable({ comparison, grid }: LossTableProps): ReactElement {
  const { sides, documents } = comparison;
  const titles = comparison.documents.map(documentTitle);
  const [metric, response] = [useParameter('metric'), useParameter('response')];
  const within = useParameter('within');
  const measure = MEASURES.find((known) => known === metric) ?? 'conll';
  const side = Math.max(1, sides.indexOf(response ?? ''));
  const only = documents.findIndex(({ key }) => key === within);

  const { shares, uncounted, scored } = useMemo(() => {
    const indexes = [...grid.keys()].filter((at) => grid[at][side] && (only < 0 || at === only));
    const loss = lossShares(
      indexes.map((at) => grid[at][side]!),
      measure,
    );
    const rows = loss.shares.map((share) => ({ ...share, document: indexes[share.document] }));
    return { ...loss, shares: rows, scored: indexes.length };
  }, [grid, side, only, measure]);
  const total = shares.reduce((sum, { loss }) => sum + loss, uncounted);

  const nameOf = ({ document: at, entity: { key, response: own } }: LossShare): string => {
    const { document, layers } = documents[at];
    return entityStyles(document, layers[key ? 0 : side]!).get((key ?? own)!.id)!.name;
  };
  const scope = only < 0 ? 'the corpus' : titles[only];
  const points = (loss: number): string => (100 * loss).toFixed(2);
  const summary =
    scored === 0
      ? `${sides[side]} has nothing for ${scope}.`
      : `In ${scope}, ${sides[side]} loses ${points(total)} points of ${MEASURE_LABELS[measure]}, ` +
        `over ${counted(shares.length, 'entity', 'entities')}.` +
        (uncounted > 0 ? ` For ${points(uncounted)} of them there was nothing to count.` : '');

  return (
    <FigureTable<LossShare>
      title="Loss by entity"
      parameter="entityOrder"
      notes={[summary, ...describeSettings(comparison, [side])]}
      rows={shares}
      columns={[
        {
          id: 'entity',
          ...column('Entity', nameOf),
          cell: (share) => (
            <TextLink
              doc={documents[share.document].key}
              response={sides[side]}
              mention={share.entity.mention}
            >
              {nameOf(share)}
            </TextLink>
          ),
        },
        {
          id: 'document',
          optional: true,
          ...column('Document', ({ document }) => titles[document]),
        },
        {
          id: 'key',
          optional: true,
          ...figure('Key mentions', ({ entity }) => entity.key?.size ?? 0, String),
        },
        {
          id: 'response',
          optional: true,
          ...figure('Response mentions', ({ entity }) => entity.response?.size ?? 0, String),
        },
        { id: 'recall', ...percentages('Points lost', 'Recall', ({ recall }) => recall, 2) },
        { id: 'precision', ...percentages('Points lost', 'Precision', (row) => row.precision, 2) },
        { id: 'loss', ...percentages('Points lost', 'Both', ({ loss }) => loss, 2) },
        {
          id: 'share',
          optional: true,
          ...percentages('Share of the loss', '%', ({ loss }) => loss / total, 2),
          cell: ({ loss }) => (
            <>
              {points(loss / total)}
              <span className={styles.share} aria-hidden>
                <span style={{ width: `${(100 * loss) / shares[0].loss}%` }} />
              </span>
            </>
          ),
        },
      ]}
      controls={
        <>
          {sides.length > 2 && (
            <Select
              label="Response"
              value={sides[side]}
              options={sides.slice(1).map((value) => ({ value, label: value }))}
              onChange={(next) => adjustPlace({ response: next })}
            />
          )}
          <Select
            label="Metric"
            value={measure}
            options={MEASURES.map((value) => ({ value, label: MEASURE_LABELS[value] }))}
            onChange={(next) => adjustPlace({ metric: next })}
          />
          <Select
            label="Within"
            value={String(only)}
            options={['Whole corpus', ...titles].map((label, at) => ({
              value: String(at - 1),
              label,
            }))}
            onChange={(at) => adjustPlace({ within: documents[Number(at)]?.key })}
          />
        </>
      }
    >
      <p className={common.note}>
        {summary} A row is a key entity with its counterpart in the response, or an entity that has
        none.
      </p>
    </FigureTable>
  );
}
