/** Draws a `Table`: every table on screen is one of these. */
import { ArrowDown, ArrowUp } from 'lucide-react';
import {
  useState,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type TdHTMLAttributes,
} from 'react';
import { cellText, columnGroups, fullHeading, type Column } from '../../core/report/table.ts';
import { groupBy } from '../../core/util/lists.ts';
import { Button } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './data-table.module.css';
import { orderAfterPress, sortedRows, type Order } from './sort-order.ts';
import { Term } from './term.tsx';

/** "Show more" doubles the rows, and adds at least this many. */
const FEWEST_MORE = 60;

type DataAttributes = Record<`data-${string}`, string | number | boolean | undefined>;

/** A column of a `Table`, with what only a screen can add to it. */
export interface DataColumn<Row> extends Column<Row> {
  /** Names it in an `Order`, and is its cells' `data-column`. With a `value`, it can be sorted. */
  readonly id?: string;
  /** The first press on the column's heading sorts the largest first. */
  readonly startsDescending?: boolean;
  /** Explains the heading, when that is pointed at. */
  readonly gloss?: string;
  /** Follows the heading. */
  readonly head?: ReactNode;
  /** Drawn in place of the text. */
  readonly cell?: (row: Row) => ReactNode;
  /** A `colSpan` covers the columns after it. */
  readonly attributes?: (row: Row) => TdHTMLAttributes<HTMLElement> & DataAttributes;
  /** It names the row, although it is not the first. */
  readonly isRowHeader?: boolean;
  /** Left out on a narrow screen. */
  readonly optional?: boolean;
}

interface DataTableProps<Row> {
  readonly rows: readonly Row[];
  readonly columns: readonly DataColumn<Row>[];
  /** The table's accessible name. */
  readonly title?: string;
  readonly caption?: ReactNode;
  /** Names the scrolling frame, and makes it reachable by keyboard. */
  readonly frameLabel?: string;
  /** A class for the frame. Its rules override the table's own. */
  readonly className?: string;
  /** Draws the cells as tiles, with no rules between the rows. */
  readonly matrix?: boolean;
  /** The headings and the rows' names stay in sight as it scrolls. */
  readonly sticky?: boolean;
  readonly order?: Order;
  readonly onOrder?: (order: Order) => void;
  /** Needed if a cell has state and the rows can move. */
  readonly keyOf?: (row: Row) => string | number;
  readonly rowAttributes?: (row: Row) => HTMLAttributes<HTMLElement> & DataAttributes;
  /** The heading of the row's section. */
  readonly sectionOf?: (row: Row) => string;
  /** A last line, with a cell for each column. */
  readonly footer?: (column: DataColumn<Row>) => ReactNode;
  /** How many rows show at first, and what the button for more says. */
  readonly paging?: { readonly first: number; readonly label: (left: number) => string };
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactElement {
  const { columns, caption, frameLabel, keyOf, sectionOf, footer, paging } = props;
  const [limit, setLimit] = useState(paging?.first ?? Infinity);
  const rows = sortedRows(props, props.order);
  const sections = groupBy(rows.slice(0, limit), (row) => sectionOf?.(row));
  const runs = columnGroups(columns);
  const rowHeader = columns.find(({ isRowHeader }) => isRowHeader) ?? columns[0];
  const starts = new Set(runs.flatMap(([first]) => (first.group ? [first] : [])));

  const marksOf = (column: DataColumn<Row>): DataAttributes => ({
    'data-column': column.id,
    'data-numeric': column.numeric || undefined,
    'data-optional': column.optional || undefined,
    'data-first': starts.has(column) || undefined,
    'data-names': column === rowHeader || undefined,
  });

  function heading(column: DataColumn<Row>, rowSpan?: number): ReactElement {
    const { id, value, gloss, head, group } = column;
    const { order, onOrder } = props;
    const key = columns.indexOf(column);
    if (!column.heading && !head) return <td key={key} rowSpan={rowSpan} {...marksOf(column)} />;
    const sorts = id !== undefined && value && onOrder;
    return (
      <th
        key={key}
        scope="col"
        rowSpan={rowSpan}
        aria-sort={sortOf(order, id)}
        {...marksOf(column)}
      >
        {sorts && (
          <SortButton
            label={column.heading}
            name={group && fullHeading(column)}
            sort={sortOf(order, id)}
            onClick={() => onOrder(orderAfterPress(order, id, column.startsDescending))}
          />
        )}
        {!sorts && (gloss ? <Term gloss={gloss}>{column.heading}</Term> : column.heading)}
        {head}
      </th>
    );
  }

  function cell(column: DataColumn<Row>, content: ReactNode, attributes?: object): ReactElement {
    const Cell = column === rowHeader ? 'th' : 'td';
    const scope = column === rowHeader ? 'row' : undefined;
    return (
      <Cell key={columns.indexOf(column)} scope={scope} {...marksOf(column)} {...attributes}>
        {content}
      </Cell>
    );
  }

  function cellsOf(row: Row): ReactElement[] {
    const cells = [];
    for (let at = 0; at < columns.length;) {
      const column = columns[at];
      const attributes = column.attributes?.(row);
      cells.push(cell(column, column.cell ? column.cell(row) : cellText(column, row), attributes));
      at += attributes?.colSpan ?? 1;
    }
    return cells;
  }

  return (
    <div
      className={classNames(styles.frame, props.sticky && styles.sticky, props.className)}
      {...(frameLabel && { role: 'group', 'aria-label': frameLabel, tabIndex: 0 })}
    >
      <table className={props.matrix ? styles.matrix : styles.ruled} aria-label={props.title}>
        {caption && <caption>{caption}</caption>}
        {columns.some((column) => column.heading || column.head) && (
          <thead>
            {starts.size > 0 && (
              <tr>
                {runs.map(({ 0: first, length }) =>
                  first.group ? (
                    <th
                      key={columns.indexOf(first)}
                      scope="colgroup"
                      colSpan={length}
                      {...marksOf(first)}
                    >
                      <span className={styles.spanner}>{first.group}</span>
                    </th>
                  ) : (
                    heading(first, 2)
                  ),
                )}
              </tr>
            )}
            <tr>
              {columns.map((column) => (column.group || starts.size === 0) && heading(column))}
            </tr>
          </thead>
        )}
        {[...sections].map(([section, members]) => (
          <tbody key={section ?? ''}>
            {section !== undefined && (
              <tr>
                <th scope="rowgroup" colSpan={columns.length}>
                  {section}
                </th>
              </tr>
            )}
            {members.map((row, at) => (
              <tr key={keyOf?.(row) ?? at} {...props.rowAttributes?.(row)}>
                {cellsOf(row)}
              </tr>
            ))}
          </tbody>
        ))}
        {footer && (
          <tfoot>
            <tr>{columns.map((column) => cell(column, footer(column)))}</tr>
          </tfoot>
        )}
      </table>
      {paging && rows.length > limit && (
        <Button
          variant="quiet"
          className={styles.more}
          onClick={() => setLimit(limit + Math.max(limit, FEWEST_MORE))}
        >
          {paging.label(rows.length - limit)}
        </Button>
      )}
    </div>
  );
}

type Sort = 'ascending' | 'descending' | undefined;

/** A column's `aria-sort`. */
export function sortOf(order: Order | undefined, column: string | undefined): Sort {
  if (!order || order.column !== column) return undefined;
  return order.descending ? 'descending' : 'ascending';
}

interface SortButtonProps {
  readonly label: string;
  /** The name in full, where the label is short for it. */
  readonly name?: string;
  readonly sort: Sort;
  readonly onClick: () => void;
}

/** A heading that sorts. A virtualised list, which draws its own rows, uses it alone. */
export function SortButton({ label, name, sort, onClick }: SortButtonProps): ReactElement {
  const Arrow = sort === 'descending' ? ArrowDown : ArrowUp;
  return (
    <button type="button" className={styles.sort} aria-label={name} title={name} onClick={onClick}>
      <span>
        {label}
        {sort && <Arrow size={12} aria-hidden />}
      </span>
    </button>
  );
}
