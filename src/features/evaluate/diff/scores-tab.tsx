// The Scores tab: every metric for the corpus and by document, and the loss by entity.
import { useMemo, useState, type ReactElement } from 'react';
import { describeSettings, documentTitle, type Comparison } from '../../../core/eval/comparison.ts';
import { singletonGapOf } from '../../../core/eval/conditions.ts';
import { SCORE_COLUMNS } from '../../../core/eval/differences/score-tables.ts';
import { describeScores } from '../../../core/eval/findings.ts';
import { scoreNotes, scoresOf, type MetricScores } from '../../../core/eval/metrics/score.ts';
import { cellText, column, figure } from '../../../core/report/table.ts';
import { groupBy } from '../../../core/util/lists.ts';
import { counted, percent } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { Toggle } from '../../../ui/kit/controls.tsx';
import { DataTable, type DataColumn } from '../../../ui/kit/data-table.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import type { ScoreGrid } from '../analysis.job.ts';
import { SCORES, useAnalysis } from '../analysis.tsx';
import { Cautions } from '../setup/caveats.tsx';
import { FigureTable } from './figure-table.tsx';
import styles from './scores.module.css';
import { LossTable } from './loss-table.tsx';
import { TextLink } from './text-link.tsx';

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
