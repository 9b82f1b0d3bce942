// The program's variables and their costs: in words, and as algebra.
import { useState, type ReactElement } from 'react';
import { letterOf, symbolOf, type ShownProgram } from '../../../core/classroom/ilp/program.ts';
import type { ShownSolution } from '../../../core/classroom/ilp/solution.ts';
import { describeCost, describeVariable, signed } from '../../../core/classroom/ilp/wording.ts';
import { figure } from '../../../core/classroom/steps/wording.ts';
import { capitalised, wordsOf } from '../../../core/classroom/steps/worked-text.ts';
import { counted } from '../../../core/util/words.ts';
import { Toggle } from '../../../ui/kit/controls.tsx';
import board from '../stepper/board.module.css';
import { DataTable, type DataColumn } from '../../../ui/kit/data-table.tsx';
import styles from './ilp.module.css';

interface VariablesProps {
  readonly program: ShownProgram;
  readonly solution: ShownSolution;
  readonly moved: readonly number[];
}

export function Algebra(props: VariablesProps): ReactElement {
  const { recipe, scores } = props.program.text;
  return (
    <div className={styles.variables}>
      <p className={board.heading}>The algebra</p>
      <p className={board.sentence}>
        Each variable is 1 for yes or 0 for no. <code>x(i→j)</code> says that mention i links to j.{' '}
        {scores.anaphoricity && (
          <>
            <code>y(i)</code> says that i is an anaphor.{' '}
          </>
        )}
        {scores.gate && (
          <>
            <code>q(i)</code> says that i has a permit to link forward.{' '}
          </>
        )}
        The solver minimises <code>Σ cost × variable</code>, where{' '}
        <code>cost = ln((1 − p) ÷ p)</code> for the model’s probability p, so a likely yes has a
        negative cost.
        {recipe.threshold !== 0.5 &&
          ` Links’ costs are shifted so that one at the threshold, ${figure(recipe.threshold)}, is free.`}
      </p>
      <CostGrid {...props} />
      <p className={board.aside}>A ticked cell is 1 in the solution. A dashed one has moved.</p>
    </div>
  );
}

/** Marks the cell of the variable at this place, if it is 1 or has moved. */
function marksOf({ solution, moved }: VariablesProps, at: number) {
  return {
    'data-set': solution.values[at] === 1 || undefined,
    'data-moved': moved.includes(at) || undefined,
  };
}

function CostGrid(props: VariablesProps): ReactElement {
  const { text, variables } = props.program;
  const places = new Map(variables.map((variable, at) => [symbolOf(variable), at]));
  const mentions = [...text.mentions.keys()];
  const own = ['y', 'q'].filter((kind) => variables.some(({ letter }) => letter === kind));

  function costs(heading: string, symbolFrom: (letter: string) => string): DataColumn<number> {
    const placeOf = (mention: number): number => places.get(symbolFrom(letterOf(mention))) ?? -1;
    return {
      heading,
      attributes: (mention) => marksOf(props, placeOf(mention)),
      text: (mention) => {
        const at = placeOf(mention);
        if (at < 0) return '';
        return (props.solution.values[at] === 1 ? '✓ ' : '') + signed(variables[at].cost);
      },
    };
  }

  return (
    <DataTable
      matrix
      className={styles.grid}
      frameLabel="Costs"
      rows={mentions}
      columns={[
        {
          heading: 'Mention',
          cell: (mention) => (
            <>
              <b>{letterOf(mention)}</b> <bdi>{wordsOf(text, mention)}</bdi>
            </>
          ),
        },
        ...mentions
          .map((mention) => letterOf(mention))
          .map((to) => costs(`→ ${to}`, (from) => `x(${from}→${to})`)),
        ...own.map((kind) => costs(kind, (from) => `${kind}(${from})`)),
      ]}
    />
  );
}

/** The yes-or-no choices in words, cheapest first. */
export function Choices(props: VariablesProps): ReactElement {
  const { program, solution, moved } = props;
  const [showsAll, setShowsAll] = useState(false);
  const all = program.variables
    .flatMap((variable, at) =>
      variable.probability === undefined ? [] : { variable, probability: variable.probability, at },
    )
    .sort((a, b) => a.variable.cost - b.variable.cost);
  const telling = all.filter(
    ({ variable, at }) => variable.cost < 0 || solution.values[at] === 1 || moved.includes(at),
  );
  return (
    <div className={styles.variables}>
      <p className={board.heading}>What each choice costs</p>
      <p className={board.sentence}>
        A choice that the model finds likely lowers the total, and an unlikely one raises it. The
        solver takes every saving that the rules allow, and pays a cost only to save more.
      </p>
      <DataTable
        matrix
        className={styles.choices}
        frameLabel="Choices"
        rows={showsAll ? all : telling}
        columns={[
          {
            heading: 'Choice',
            text: ({ variable }) => capitalised(describeVariable(program, variable)),
          },
          { heading: 'Probability', text: ({ probability }) => figure(probability, 0, 1) },
          { heading: 'Saying yes', text: ({ variable }) => describeCost(variable.cost) },
          {
            heading: 'Taken',
            text: ({ at }) => (solution.values[at] === 1 ? 'yes' : 'no'),
            attributes: ({ at }) => marksOf(props, at),
          },
        ]}
      />
      {all.length > telling.length && (
        <Toggle
          label={`Show the ${counted(all.length - telling.length, 'unlikely choice')} too`}
          checked={showsAll}
          onChange={setShowsAll}
        />
      )}
    </div>
  );
}
