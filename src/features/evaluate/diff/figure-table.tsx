import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { toCsv } from '../../../core/report/csv.ts';
import { toLatex } from '../../../core/report/latex.ts';
import { cellText, type Table } from '../../../core/report/table.ts';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import common from '../../../ui/common/common.module.css';
import { useMediaQuery } from '../../../ui/common/use-media-query.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { DataTable, type DataColumn } from '../../../ui/kit/data-table.tsx';
import { saveFile } from '../../../ui/kit/save-file.ts';
import { readOrder, sortedRows, writeOrder } from '../../../ui/kit/sort-order.ts';
import styles from './scores.module.css';

const PAGE = 15;
const PHONE = '(width < 40rem)';
const FORMATS = [
  { format: 'CSV', ending: 'csv', type: 'text/csv', write: toCsv },
  { format: 'LaTeX', ending: 'tex', type: 'application/x-tex', write: toLatex },
];

interface FigureTableProps<Row> extends Required<Table<Row>> {
  readonly columns: readonly DataColumn<Row>[];
  /** The parameter of the address that holds the order. */
  readonly parameter: string;
  /** Changes a column on screen and in LaTeX, or leaves it out. CSV has them all as they are. */
  readonly display?: (column: DataColumn<Row>) => DataColumn<Row> | undefined;
  /** What stands in place of the table on a phone. */
  readonly narrow?: ReactNode;
  readonly controls?: ReactNode;
  readonly children?: ReactNode;
}

/** Percentages that can be sorted by any column, and saved whole in that order. */
export function FigureTable<Row>(props: FigureTableProps<Row>): ReactElement {
  const { title, notes, columns, parameter, display = (column) => column } = props;
  const narrow = useMediaQuery(PHONE) && props.narrow;
  const order = readOrder(useParameter(parameter));
  const table = { title, notes, columns, rows: sortedRows(props, order) };
  const shown = columns.flatMap((column) => display(column) ?? []);
  return (
    <section className={common.stack}>
      <div className={common.spread}>
        <h2>{title}</h2>
        <div className={common.row}>
          {!narrow && props.controls}
          <TableDownloads table={table} printed={narrow ? table : { ...table, columns: shown }} />
        </div>
      </div>
      {props.children}
      {narrow || (
        <DataTable
          {...table}
          columns={columns.flatMap((column) => display(onScreen(column)) ?? [])}
          className={styles.figures}
          sticky
          order={order}
          onOrder={(next) => adjustPlace({ [parameter]: writeOrder(next) })}
          paging={{
            first: PAGE,
            label: () => `Show more of the ${table.rows.length.toLocaleString('en')} rows`,
          }}
        />
      )}
    </section>
  );
}

interface TableDownloadsProps<Row> {
  readonly table: Required<Table<Row>>;
  /** What LaTeX has, if the whole table is too wide for a page. */
  readonly printed?: Required<Table<Row>>;
}

export function TableDownloads<Row>({
  table,
  printed = table,
}: TableDownloadsProps<Row>): ReactNode {
  const { title } = table;
  return FORMATS.map(({ format, ending, type, write }) => (
    <Button
      key={format}
      variant="quiet"
      icon={Download}
      aria-label={`Save as ${format}: ${title}`}
      onClick={() =>
        saveFile(
          `${title}.${ending}`,
          new Blob([write(format === 'LaTeX' ? printed : table)], { type }),
        )
      }
    >
      {format}
    </Button>
  ));
}

/** A full score goes without decimals, which would widen its whole column. */
function onScreen<Row>(column: DataColumn<Row>): DataColumn<Row> {
  if (!column.group) return column;
  return {
    ...column,
    text: (row) => cellText(column, row).replace(/^100\.0+$/, '100'),
    attributes: () => ({ 'data-part': column.heading }),
  };
}
