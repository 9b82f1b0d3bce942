import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './sort-header.module.css';
import { orderAfterPress, type Order } from './sort-order.ts';

interface SortHeaderProps<Column extends string> {
  /** Also the cell's `data-column`, for styles. */
  readonly column: Column;
  readonly label: string;
  /** The name in full, where the label is short for it. */
  readonly name?: string;
  /** The table's order, by whichever column. */
  readonly order: Order | undefined;
  readonly onOrder: (order: Order<Column>) => void;
  readonly startsDescending?: boolean;
  /** Shows that the column can be sorted, in a table with room for that. */
  readonly hinted?: boolean;
  /** In an ARIA grid, which has no `table` element. */
  readonly inGrid?: boolean;
  readonly className?: string;
  /** Follows the button. */
  readonly children?: ReactNode;
}

/** A column's heading, which sorts the table when it is pressed. */
export function SortHeader<Column extends string>(props: SortHeaderProps<Column>): ReactElement {
  const { column, label, name, order, inGrid } = props;
  const isSorted = order?.column === column;
  const direction = order?.descending ? 'descending' : 'ascending';
  const Arrow = order?.descending ? ArrowDown : ArrowUp;
  const Cell = inGrid ? 'div' : 'th';
  return (
    <Cell
      {...(inGrid ? { role: 'columnheader' } : { scope: 'col' })}
      className={props.className}
      data-column={column}
      aria-sort={isSorted ? direction : undefined}
    >
      <button
        type="button"
        className={styles.button}
        aria-label={name}
        title={name}
        onClick={() => props.onOrder(orderAfterPress(order, column, props.startsDescending))}
      >
        <span className={styles.label}>
          {label}
          {isSorted && <Arrow size={12} aria-hidden />}
          {!isSorted && props.hinted && <ChevronsUpDown size={12} aria-hidden />}
        </span>
      </button>
      {props.children}
    </Cell>
  );
}
