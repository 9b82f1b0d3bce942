// The Scores tab: every metric for the corpus and by document, and the loss by entity.
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { describeSettings, documentTitle, type Comparison } from '../../../core/eval/comparison.ts';
import { singletonGapOf } from '../../../core/eval/conditions.ts';
import { lossShares, type LossShare } from '../../../core/eval/differences/loss-shares.ts';
import { percentages, SCORE_COLUMNS } from '../../../core/eval/differences/score-tables.ts';
import { describeScores } from '../../../core/eval/findings.ts';
import { MEASURE_LABELS, MEASURES } from '../../../core/eval/metrics/bootstrap.ts';
import { scoreNotes, scoresOf, type MetricScores } from '../../../core/eval/metrics/score.ts';
import { cellText, column, figure } from '../../../core/report/table.ts';
import { groupBy } from '../../../core/util/lists.ts';
import { counted, percent } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Select, Toggle } from '../../../ui/kit/controls.tsx';
import { DataTable, type DataColumn } from '../../../ui/kit/data-table.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { adjustPlace, useParameter, useRoute } from '../../../ui/route.ts';
import { entityStyles } from '../../../ui/text-view/entity-styles.ts';
import type { ScoreGrid } from '../analysis.job.ts';
import { SCORES, useAnalysis } from '../analysis.tsx';
import { Cautions } from '../setup/caveats.tsx';
import { FigureTable } from './figure-table.tsx';
import styles from './scores.module.css';

const METRICS = [...groupBy(SCORE_COLUMNS, ({ group }) => group)];

type Metric = (typeof METRICS)[number];

const CAUTION_MARK = '†';

const GLOSSES = {
  R: 'Recall: how much of the key the response has.',
  P: 'Precision: how much of the response is in the key.',
  F1: 'The harmonic mean of recall and precision.',
  CoNLL: GLOSSARY.conll,
  Mentions: 'Whether the same mentions were found, whatever their entities.',
  MUC: 'Counts the links needed to join each entity. It ignores singletons.',
  'B³': 'For each mention, how much of its entity the two sides share.',
  'CEAF-m': 'Pairs the entities one to one, and counts the mentions that the pairs share.',
  'CEAF-e': 'Pairs the entities one to one. A small entity counts as much as a large one.',
  LEA: 'The share of each entity’s links that are found, weighted by its size.',
  BLANC: 'The mean over pairs of mentions that corefer, and pairs that do not.',
  F̄: GLOSSARY.fbar,
};

/** Each metric is one column, under its own name. */
function asF1<Row>(each: DataColumn<Row>): DataColumn<Row> | undefined {
  const { group, heading } = each;
  if (!group) return each;
  if (heading !== 'F1') return undefined;
  return { ...each, group: undefined, heading: group };
}

export function ScoresTab({ comparison }: { comparison: Comparison }): ReactElement {
  const { value: grid, waiting } = useAnalysis(SCORES, comparison, null);
  return (
    <div className={styles.page}>
      {grid ? <ScoreTables comparison={comparison} grid={grid} /> : waiting}
    </div>
  );
}

function ScoreTables(props: { comparison: Comparison; grid: ScoreGrid }): ReactElement {
  const { comparison, grid } = props;
  const { sides, documents } = comparison;
  const titles = comparison.documents.map(documentTitle);
  const { coverage = [], notes, cautions = [] } = comparison;
  const isCaution = (line: string): boolean => cautions.some(({ note }) => note === line);
  const marked = (name: string): string =>
    cautions.some(({ side }) => side === name) ? `${name} ${CAUTION_MARK}` : name;
  const dropping = useMemo(
    () =>
      sides.flatMap((name, side) => {
        const tallies = grid.flatMap((row) => row[side]?.withoutSingletons ?? []);
        if (tallies.length === 0) return [];
        const conll = percent(scoresOf(tallies).conll);
        return `${name}: ${singletonGapOf(documents, side)} With singletons dropped, CoNLL F1 is ${conll}.`;
      }),
    [sides, documents, grid],
  );
  const settings = [...describeSettings(comparison), ...dropping].map((line) =>
    isCaution(line) ? `${CAUTION_MARK} ${line}` : line,
  );
  const warnings = [...coverage, ...notes.filter((note) => !isCaution(note))];
  const fileNotes = ['Where a metric has one figure, it is F1', ...settings];
  const [isDetailed, setDetailed] = useState(false);
  const detail = {
    display: isDetailed ? undefined : asF1,
    controls: <Toggle label="Recall and precision" checked={isDetailed} onChange={setDetailed} />,
  };
  const { totals, lines } = useMemo(() => {
    const all = grid.flatMap((row, at) =>
      row.flatMap((score, side) =>
        score ? { at, side, tally: score.tally, scores: scoresOf([score.tally]) } : [],
      ),
    );
    const bySide = sides.flatMap((name, side) => {
      const tallies = all.filter((line) => line.side === side).map(({ tally }) => tally);
      return tallies.length > 0 ? { name, tallies, scores: scoresOf(tallies) } : [];
    });
    return { totals: bySide, lines: all };
  }, [grid, sides]);
  type Line = (typeof lines)[number];

  return (
    <>
      <p className={common.finding}>{describeScores(totals)}</p>
      <FigureTable<(typeof totals)[number]>
        {...detail}
        title="Scores for the corpus"
        parameter="corpusOrder"
        notes={fileNotes}
        rows={totals}
        columns={[
          { id: 'response', ...column('Response', ({ name }) => marked(name)) },
          { id: 'documents', ...figure('Documents', ({ tallies }) => tallies.length, String) },
          ...SCORE_COLUMNS,
        ]}
        narrow={totals.map(({ name, tallies, scores }) => (
          <ScoreCard key={name} name={marked(name)} documents={tallies.length} scores={scores} />
        ))}
      >
        <details className={styles.terms}>
          <summary>What the metrics mean</summary>
          <p>
            Each is a percentage, from counts summed over the documents. One figure alone is an F1.
          </p>
          <dl>
            {Object.entries(GLOSSES).map(([term, gloss]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{gloss}</dd>
              </div>
            ))}
          </dl>
        </details>
        <Cautions comparison={comparison} mark={CAUTION_MARK} />
        {dropping.length > 0 && (
          <Notice>
            {dropping.map((line) => (
              <div key={line}>{line}</div>
            ))}
          </Notice>
        )}
        {warnings.length > 0 && (
          <ul className={`${common.list} ${common.note}`} aria-label="Notes on the scores">
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        )}
        {totals.flatMap(({ name, tallies }) =>
          scoreNotes(tallies).map((note) => (
            <Notice key={name + note} title={name}>
              {note}
            </Notice>
          )),
        )}
      </FigureTable>
      <LossTable comparison={comparison} grid={grid} />
      <FigureTable<Line>
        title="Scores by document"
        parameter="documentOrder"
        notes={fileNotes}
        rows={lines}
        columns={[
          {
            id: 'document',
            ...column('Document', ({ at }) => titles[at]),
            cell: ({ at, side }) => (
              <TextLink doc={documents[at].key} response={sides[side]}>
                {titles[at]}
              </TextLink>
            ),
          },
          { id: 'response', ...column('Response', ({ side }) => marked(sides[side])) },
          ...SCORE_COLUMNS,
        ]}
        {...detail}
      />
      <p className={common.note}>{settings.join(' · ')}</p>
    </>
  );
}

/** One response's scores with a line for each metric, for a screen too narrow for them in a row. */
function ScoreCard(props: { name: string; documents: number; scores: MetricScores }): ReactElement {
  return (
    <DataTable<Metric>
      className={styles.card}
      caption={
        <>
          <strong>{props.name}</strong> {counted(props.documents, 'document')}
        </>
      }
      rows={METRICS}
      columns={[
        column('Metric', ([metric]) => metric),
        ...['R', 'P', 'F1'].map((part) =>
          figure(part, ([, columns]: Metric) => {
            const found = columns.find(({ heading }) => heading === part);
            return found ? cellText(found, props) : '';
          }),
        ),
      ]}
    />
  );
}

interface LossTableProps {
  readonly comparison: Comparison;
  readonly grid: ScoreGrid;
}

/** Which entities cost a response its points, in the corpus or in one document. */
function LossTable({ comparison, grid }: LossTableProps): ReactElement {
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

interface TextLinkProps {
  readonly doc: string;
  readonly response: string;
  readonly mention?: string;
  readonly children: ReactNode;
}

/** Leads to the Text tab of the same comparison. */
function TextLink({ doc, response, mention, children }: TextLinkProps): ReactElement {
  const parameters = useRoute((route) => route.parameters);
  const show = mention && parameters.show === 'flow' ? undefined : parameters.show;
  const place = { tab: 'text', show, hide: undefined, doc, response, mention };
  return (
    <PlaceLink view="compare" parameters={{ ...parameters, ...place }}>
      {children}
    </PlaceLink>
  );
}
