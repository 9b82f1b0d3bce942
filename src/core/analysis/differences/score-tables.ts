import { escapeLatex, latexNeeds, latexRow, SHRINK_TO_FIT } from '../../formats/latex.ts';
import { csvFile, type Cell } from '../../formats/spreadsheet.ts';
import { METRIC_LABELS, type MetricName, type Scores } from '../../metrics/score.ts';

export interface ScoreColumn {
  readonly id: string;
  readonly group: string;
  readonly part: string;
  figure(scores: Scores): number;
}

const PARTS = { recall: 'R', precision: 'P', f1: 'F1' } as const;

export const SCORE_COLUMNS: readonly ScoreColumn[] = [
  { id: 'conll', group: 'CoNLL', part: 'F1', figure: ({ conll }) => conll },
  ...(Object.keys(METRIC_LABELS) as MetricName[]).flatMap((metric) =>
    (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => ({
      id: `${metric}-${part}`,
      group: METRIC_LABELS[metric],
      part: PARTS[part],
      figure: (scores: Scores) => scores[metric][part],
    })),
  ),
  { id: 'fbar', group: 'F̄', part: 'F1', figure: ({ fbar }) => fbar },
];

/** A table to be saved. Its figures run from 0 to 1, and are written as percentages. */
export interface SavedTable {
  readonly title: string;
  readonly labels: readonly string[];
  readonly columns: readonly Pick<ScoreColumn, 'group' | 'part'>[];
  readonly rows: readonly { labels: readonly Cell[]; figures: readonly number[] }[];
  readonly settings: readonly string[];
  /** After the point, in LaTeX. CSV has four. */
  readonly decimals: number;
}

export function savedCsv({ title, labels, columns, rows, settings }: SavedTable): string {
  return csvFile([
    [...labels, ...columns.map(({ group, part }) => `${group} ${part}`)],
    ...rows.map((row) => [
      ...row.labels,
      ...row.figures.map((figure) => Number((100 * figure).toFixed(4))),
    ]),
    [],
    ...[title, ...settings].map((line) => [`# ${line}`]),
  ]);
}

/** A float cannot break across pages, and what does not fit is lost. */
const ROWS_PER_PAGE = 36;

export function savedLatex(table: SavedTable): string {
  const count = Math.max(1, Math.ceil(table.rows.length / ROWS_PER_PAGE));
  const floats = Array.from({ length: count }, (_, at) =>
    floatOf({
      ...table,
      title: count > 1 ? `${table.title} (${at + 1} of ${count})` : table.title,
      rows: table.rows.slice(at * ROWS_PER_PAGE, (at + 1) * ROWS_PER_PAGE),
    }),
  );
  const source = floats.join('\\clearpage\n');
  return latexNeeds(['booktabs', 'graphicx'], source) + source;
}

function floatOf(table: SavedTable): string {
  const { title, labels, columns, rows, settings, decimals } = table;
  const groups = [...new Set(columns.map(({ group }) => group))].map((name) => {
    const width = columns.filter(({ group }) => group === name).length;
    return `\\multicolumn{${width}}{c}{${escapeLatex(name)}}`;
  });
  const caption = [title, ...settings].map((text) => text.replace(/(?<![.?])$/, '.')).join(' ');
  return [
    '\\begin{table*}',
    '\\centering\\small',
    SHRINK_TO_FIT,
    `\\begin{tabular}{${'l'.repeat(labels.length)}${'r'.repeat(columns.length)}}`,
    '\\toprule',
    latexRow([...labels.map(() => ''), ...groups]),
    latexRow([...labels, ...columns.map(({ part }) => part)].map(escapeLatex)),
    '\\midrule',
    ...rows.map((row) =>
      latexRow([
        ...row.labels.map((label) => escapeLatex(String(label ?? ''))),
        ...row.figures.map((figure) => (100 * figure).toFixed(decimals)),
      ]),
    ),
    '\\bottomrule',
    '\\end{tabular}}',
    `\\caption{${escapeLatex(caption)}}`,
    '\\end{table*}',
    '',
  ].join('\n');
}
