// Each variable's α and κ, one variable's confusion matrix, and the items of one of its cells.
// What is shown is in the address, so that Back returns to it from an item's text.
import { useMemo, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import {
  describeUndefined,
  reliabilityColumns,
} from '../../core/eval/agreement/reliability-tables.ts';
import {
  confusionsOf,
  pairsOf,
  valuesInOrder,
  type Confusion,
  type MeasuredVariable,
  type RatedItem,
} from '../../core/eval/agreement/reliability.ts';
import { clipped, counted } from '../../core/util/words.ts';
import common from '../common/common.module.css';
import { Select } from '../kit/controls.tsx';
import { DataTable, type DataColumn } from '../kit/data-table.tsx';
import { adjustPlace, useParameter } from '../route.ts';
import styles from './reliability.module.css';

const MOST_VALUES = 24;
const LONGEST_VALUE = 40;
const PAGING = {
  first: 20,
  label: (left: number) => `Show more (${left.toLocaleString('en')} left)`,
};

const GLOSSES: Partial<Record<string, string>> = {
  α: 'Krippendorff’s α for nominal values: 1 is full agreement and 0 is chance.',
  'Cohen’s κ': 'Agreement beyond chance between two people, given how often each uses each value.',
  'Fleiss’s κ': 'Agreement beyond chance among three or more, given how often each value is used.',
  Observed: 'How often two people gave the same value, with no allowance for chance.',
  n: 'How many have a value from everyone who coded this in their document.',
  'n for α': 'α also counts those that only some coded, if at least two did.',
  Uncoded:
    'How many at least one person left without a value. That is missing, and no disagreement.',
};

interface ReliabilityViewProps {
  /** Names the table of figures. */
  readonly title: string;
  readonly variables: readonly MeasuredVariable[];
  readonly coders: readonly string[];
  /** What was coded. */
  readonly noun: string;
  /** An item's words, and a way to its place. */
  readonly show: (item: RatedItem, pair: readonly [number, number]) => ReactNode;
}

export function ReliabilityView(props: ReliabilityViewProps): ReactElement {
  const { title, variables, noun } = props;
  const asked = useParameter('matrix');
  // Until the user chooses a variable, the one with the least agreement is shown.
  const shown =
    variables.find(({ name }) => name === asked) ??
    variables.toSorted((a, b) => (a.alpha ?? 2) - (b.alpha ?? 2))[0];
  const nameOf = (variable: MeasuredVariable): ReactElement => (
    <button
      type="button"
      className={styles.name}
      dir="auto"
      aria-pressed={variable === shown}
      onClick={() => adjustPlace({ matrix: variable.name, cell: undefined })}
    >
      {variable.label}
    </button>
  );
  return (
    <>
      <DataTable<MeasuredVariable>
        title={title}
        frameLabel="Figures"
        className={styles.figures}
        sticky
        rows={variables}
        keyOf={({ name }) => name}
        columns={[
          { heading: 'Field', cell: nameOf },
          ...reliabilityColumns(variables).map((each) => ({
            ...each,
            gloss: GLOSSES[each.heading],
          })),
        ]}
      />
      {describeUndefined(variables, noun).map((line) => (
        <p key={line} className={common.note}>
          {line}
        </p>
      ))}
      <Confusions {...props} variable={shown} />
    </>
  );
}

function Confusions(props: ReliabilityViewProps & { variable: MeasuredVariable }): ReactNode {
  const { variable, coders, noun, show } = props;
  const [between, askedCell] = [useParameter('between'), useParameter('cell')];
  const pairs = useMemo(() => pairsOf(variable.patterns), [variable]);
  const pair = pairs.find((each) => each.join() === between) ?? pairs.at(0);
  const cells = useMemo(
    () => (pair ? confusionsOf(variable.patterns, pair) : []),
    [variable, pair],
  );
  const chosen = cells.find((cell) => keyOf(cell) === askedCell);
  const items = useMemo(() => (chosen ? itemsOf(chosen) : []), [chosen]);
  if (!pair || variable.pairable === 0) return null;
  const names = pair.map((coder) => coders[coder]);
  return (
    <>
      <div className={common.spread}>
        <h3>Confusions: {variable.label}</h3>
        {pairs.length > 1 && (
          <Select
            label="Between"
            value={pair.join()}
            options={pairs.map((each) => ({
              value: each.join(),
              label: each.map((coder) => coders[coder]).join(' and '),
            }))}
            onChange={(value) => adjustPlace({ between: value, cell: undefined })}
          />
        )}
      </div>
      <p className={common.note}>
        {names[0]} in the rows, {names[1]} in the columns. Choose a cell for its {noun}s.
      </p>
      <div className={styles.detail}>
        <Matrix variable={variable} cells={cells} chosen={chosen} names={names} noun={noun} />
        {chosen && (
          <DataTable<RatedItem>
            key={askedCell}
            title={`The cell’s ${noun}s`}
            frameLabel="In the cell"
            caption={describeCell(chosen, names, noun)}
            className={styles.items}
            rows={items}
            paging={PAGING}
            columns={[
              {
                heading: '',
                cell: (item) => <div className={styles.item}>{show(item, pair)}</div>,
              },
            ]}
          />
        )}
      </div>
    </>
  );
}

interface MatrixProps {
  readonly variable: MeasuredVariable;
  readonly cells: readonly Confusion[];
  readonly chosen?: Confusion;
  readonly names: readonly string[];
  readonly noun: string;
}

function Matrix({ variable, cells, chosen, names, noun }: MatrixProps): ReactElement {
  const all = valuesInOrder(variable);
  const values = all.slice(0, MOST_VALUES);
  const axis = (side: 'first' | 'second'): (string | null)[] =>
    cells.some((cell) => cell[side] === null) ? [...values, null] : values;
  const byKey = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const largest = cells.reduce((most, { count }) => Math.max(most, count), 1);

  function tile(first: string | null, second: string | null): ReactElement {
    const cell = byKey.get(keyOf({ first, second }));
    if (!cell) return <span className={styles.empty}>0</span>;
    const kind = first === null || second === null ? 'uncoded' : first === second && 'same';
    return (
      <button
        type="button"
        className={styles.cell}
        data-kind={kind || undefined}
        style={{ '--share': Math.sqrt(cell.count / largest) } as CSSProperties}
        aria-label={describeCell(cell, names, noun)}
        aria-pressed={cell === chosen}
        onClick={() => adjustPlace({ matrix: variable.name, cell: keyOf(cell) })}
      >
        {cell.count.toLocaleString('en')}
      </button>
    );
  }

  const columns = axis('second').map((second): DataColumn<string | null> => ({
    heading: '',
    head: valueName(second),
    cell: (first) => tile(first, second),
  }));
  return (
    <DataTable<string | null>
      title={`Confusion matrix of ${variable.label}`}
      frameLabel="Matrix"
      caption={
        all.length > values.length &&
        `${values.length} of ${all.length.toLocaleString('en')} values. The export has them all.`
      }
      className={styles.matrix}
      matrix
      sticky
      rows={axis('first')}
      columns={[{ heading: '', cell: valueName }, ...columns]}
    />
  );
}

function valueName(value: string | null): ReactElement {
  return value === null ? <i>uncoded</i> : <bdi>{clipped(value, LONGEST_VALUE)}</bdi>;
}

function describeCell(cell: Confusion, names: readonly string[], noun: string): string {
  const [first, second] = [cell.first, cell.second].map(
    (value, at) => `${names[at]} ${value === null ? 'uncoded' : `“${value}”`}`,
  );
  return `${counted(cell.count, noun)}: ${first}, ${second}`;
}

function keyOf({ first, second }: Pick<Confusion, 'first' | 'second'>): string {
  return JSON.stringify([first, second]);
}

function itemsOf({ patterns }: Confusion): RatedItem[] {
  return patterns
    .flatMap(({ items, ...pattern }) => items.map((item) => ({ ...pattern, item })))
    .sort((a, b) => a.document - b.document || a.item - b.item);
}
