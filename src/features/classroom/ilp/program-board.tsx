// An integer program's constraints, each with a switch, and the solution that they lead to.
import { Check, RotateCcw, X } from 'lucide-react';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type ReactElement,
} from 'react';
import {
  letterOf,
  showProgram,
  symbolOf,
  type ShownConstraint,
  type ShownProgram,
} from '../../../core/classroom/ilp/program.ts';
import {
  idsOf,
  movedBetween,
  switchedOffByUser,
  usualSwitches,
  type ShownSolution,
  type SwitchedOff,
} from '../../../core/classroom/ilp/solution.ts';
import {
  describeConstraint,
  describeCost,
  describeVariable,
  exampleAmong,
  FAMILIES,
  formulaOf,
} from '../../../core/classroom/ilp/wording.ts';
import { matchesKey, type WorkedText } from '../../../core/classroom/steps/worked-text.ts';
import { counted } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { inferenceWorker, jobsIn } from '../../../jobs/pool.ts';
import { useJob, type Job } from '../../../jobs/use-job.ts';
import { FailureNotice } from '../../../ui/common/failure-notice.tsx';
import { ProgressBar } from '../../../ui/kit/bars.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { classNames } from '../../../ui/kit/class-names.ts';
import { Toggle } from '../../../ui/kit/controls.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import board from '../stepper/board.module.css';
import { LinkedText } from '../stepper/linked-text.tsx';
import styles from './ilp.module.css';
import { Algebra, Choices } from './variables.tsx';

interface OutcomeProps {
  readonly program: ShownProgram;
  readonly solutions: Solutions;
  readonly moved: readonly number[];
  readonly showsAlgebra: boolean;
}

const OBJECTIVE =
  'Also called the objective. Going against the model costs more the surer it is, and the solver finds the cheapest answer that obeys every rule that is switched on.';
const MOST_LISTED = 5;

const { solveProgramJob } = jobsIn<typeof import('../stepper/algorithms.job.ts')>(
  'algorithms',
  inferenceWorker,
);

interface Solutions {
  readonly off: SwitchedOff;
  readonly now: ShownSolution;
  /** The solution with the system's own rules, before any is switched. */
  readonly usual: ShownSolution;
}

export interface ProgramOptions {
  /** A family of constraints that starts switched off. */
  readonly startOff?: string;
  /**
   * Called with each solution, the first included. It is told which of the system's own constraints
   * are off (a whole family by its name), and which families the system lacks that are now on.
   */
  readonly onSolved?: (switchedOff: string[], switchedOn: string[]) => void;
}

export function ProgramBoard(props: ProgramOptions & { readonly text: WorkedText }): ReactElement {
  const { text, startOff, onSolved } = props;
  const program = useMemo(() => showProgram(text), [text]);
  const usualOff = useMemo(() => usualSwitches(program), [program]);
  const [off, setOff] = useState(() =>
    startOff ? new Set([...usualOff, ...idsOf(program, [startOff])]) : usualOff,
  );
  const [selected, setSelected] = useState<number>();
  const { value: solutions, pending, error, retry } = useSolutions(program, usualOff, off);
  const [showsAlgebra, setShowsAlgebra] = useState(false);
  const letters = useMemo(
    () => new Map(text.mentions.map((_, at) => [at, { kind: 'named', sign: letterOf(at) }])),
    [text],
  );

  const report = useEffectEvent((solved: Solutions): void => {
    const added = program.constraints.filter(({ id }) => usualOff.has(id) && !solved.off.has(id));
    onSolved?.(switchedOffByUser(program, solved.off), [...new Set(added.map(({ name }) => name))]);
  });
  useEffect(() => {
    if (solutions) report(solutions);
  }, [solutions]);

  if (error) return <FailureNotice message={error} onRetry={retry} />;
  if (!solutions) return <ProgressBar label="Solving the program" />;
  const { now, usual } = solutions;
  const moved = movedBetween(program, usual, now);
  const changed = new Set(moved.map((at) => program.variables[at].mentions[0]));

  function setSwitches(ids: readonly string[], isOn: boolean): void {
    setOff(new Set(isOn ? [...off].filter((id) => !ids.includes(id)) : [...off, ...ids]));
  }

  return (
    <section className={board.stack} aria-label="Integer program" aria-busy={pending}>
      <div className={classNames(board.columns, styles.layout)}>
        <LinkedText
          {...{ text, changed, selected }}
          flags={showsAlgebra ? letters : undefined}
          links={now.links}
          onSelect={setSelected}
        />
        <div className={classNames(board.panel, styles.switches)}>
          <div className={styles.spread}>
            <p className={board.heading}>Rules (constraints)</p>
            <Button variant="quiet" icon={RotateCcw} onClick={() => setOff(usualOff)}>
              Reset
            </Button>
          </div>
          {program.families.map((family) => (
            <ConstraintFamily
              key={family}
              {...{ program, family, off, showsAlgebra }}
              violated={now.violated}
              onSwitch={setSwitches}
            />
          ))}
          {program.families.length === 0 && <p className={board.aside}>This program has none.</p>}
          <div className={styles.family}>
            <Toggle label="Show the algebra" checked={showsAlgebra} onChange={setShowsAlgebra} />
          </div>
        </div>
        <Outcome {...{ program, solutions, moved, showsAlgebra }} />
      </div>
      {showsAlgebra && <Algebra {...{ program, moved }} solution={now} />}
      <Choices {...{ program, moved }} solution={now} />
    </section>
  );
}

interface FamilyProps {
  readonly program: ShownProgram;
  readonly family: string;
  readonly off: SwitchedOff;
  readonly violated: readonly ShownConstraint[];
  readonly showsAlgebra: boolean;
  readonly onSwitch: (ids: readonly string[], isOn: boolean) => void;
}

/** One switch for a whole family of constraints, and under it one for each of them. */
function ConstraintFamily(props: FamilyProps): ReactElement {
  const { program, family, off, violated, showsAlgebra, onSwitch } = props;
  const { title, words, formula } = FAMILIES[family];
  const [isOpen, setOpen] = useState(false);
  const members = program.constraints.filter(({ name }) => name === family);
  const ids = members.map(({ id }) => id);
  const offCount = ids.filter((id) => off.has(id)).length;
  const broken = new Set(violated.filter(({ name }) => name === family).map(({ id }) => id));
  // Beside “broken once”, the example is read as the case that is broken.
  const shown = broken.size > 0 ? members.filter(({ id }) => broken.has(id)) : members;

  return (
    <div className={styles.family}>
      <div className={styles.spread}>
        <Toggle
          label={<b>{title}</b>}
          checked={offCount < ids.length}
          onChange={(isOn) => onSwitch(ids, isOn)}
        />
        {broken.size > 0 && (
          <b className={styles.violated}>
            broken {broken.size === 1 ? 'once' : `${broken.size} times`}
          </b>
        )}
      </div>
      <p className={board.sentence}>{words}</p>
      <p className={styles.example}>{describeConstraint(program, exampleAmong(program, shown))}</p>
      {showsAlgebra && (
        <code>
          {family}: {formula}
        </code>
      )}
      {program.unused.includes(family) && (
        <p className={board.aside}>The system does not use this rule, so it starts switched off.</p>
      )}
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          Its {counted(ids.length, 'case')} in this text{offCount > 0 && ` (${offCount} off)`}
        </summary>
        <ul className={styles.members} aria-label={title}>
          {(isOpen ? members : []).map((constraint) => (
            <li key={constraint.id} data-kind={broken.has(constraint.id) ? 'violated' : undefined}>
              <Toggle
                label={
                  <>
                    {describeConstraint(program, constraint)}{' '}
                    {broken.has(constraint.id) && <b className={styles.violated}>Broken. </b>}
                    {showsAlgebra && <code>{formulaOf(program, constraint)}</code>}
                  </>
                }
                checked={!off.has(constraint.id)}
                onChange={(isOn) => onSwitch([constraint.id], isOn)}
              />
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

/** The objective, what moved since the system's own solution, and what is now violated. */
function Outcome({ program, solutions, moved, showsAlgebra }: OutcomeProps): ReactElement {
  const { now, usual, off } = solutions;
  const { unused, constraints, variables, constant } = program;
  const isAsUsual = constraints.every(({ id, name }) => off.has(id) === unused.includes(name));
  // Broken cases of a rule that the system does not use are only counted, beside its switch.
  const broken = now.violated.filter(({ name }) => !unused.includes(name));
  // This is taken from the rounded figures, so that the sum on screen adds up.
  const added = Number(now.objective.toFixed(2)) - Number(constant.toFixed(2));
  const isRight = matchesKey(program.text, now.links);
  const Mark = isRight ? Check : X;

  return (
    <div className={board.stack} role="status">
      {!isAsUsual && moved.length === 0 && (
        <p className={board.sentence}>Nothing moved: the same answer is still the cheapest.</p>
      )}
      {moved.length > 0 && (
        <ul className={styles.changes} aria-label="What moved">
          {moved.map((at) => (
            <li key={at} data-kind="moved">
              <b>{now.values[at] ? 'Now' : 'No longer'}:</b>{' '}
              {describeVariable(program, variables[at])}.{' '}
              {showsAlgebra && (
                <code>
                  {symbolOf(variables[at])} = {now.values[at]}
                </code>
              )}
            </li>
          ))}
        </ul>
      )}
      {broken.length > 0 && (
        <ul className={styles.changes} aria-label="Now broken">
          {broken.slice(0, MOST_LISTED).map((constraint) => (
            <li key={constraint.id} data-kind="violated">
              <b>This breaks the rule:</b> {describeConstraint(program, constraint)}
            </li>
          ))}
          {broken.length > MOST_LISTED && <li>and {broken.length - MOST_LISTED} more</li>}
        </ul>
      )}
      {isRight !== undefined && (
        <p className={board.verdict} data-right={isRight}>
          <Mark size="1.2em" aria-hidden />
          The chains {isRight ? 'match' : 'differ from'} the annotation.
        </p>
      )}
      <p className={board.sentence}>
        Saying no to every choice would cost {constant.toFixed(2)}. Saying yes to some{' '}
        {describeCost(added)}, for a <Term gloss={OBJECTIVE}>total cost</Term> of{' '}
        <b>{now.objective.toFixed(2)}</b>.{' '}
        {!isAsUsual && `With the system’s own rules it is ${usual.objective.toFixed(2)}. `}
        {!now.optimal && 'Time ran out, so there may be a cheaper answer.'}
      </p>
    </div>
  );
}

/** The last solutions stay on show while the next are found, so that nothing flickers. */
function useSolutions(
  program: ShownProgram,
  usualOff: SwitchedOff,
  off: SwitchedOff,
): Job<Solutions> {
  const answer = useJob(
    useCallback(
      async (control: JobControl) => {
        const usual = await solveProgramJob({ program, off: usualOff }, control);
        const now = off === usualOff ? usual : await solveProgramJob({ program, off }, control);
        return { off, usual, now };
      },
      [program, usualOff, off],
    ),
  );
  const [latest, setLatest] = useState<Solutions>();
  if (answer.value && answer.value !== latest) setLatest(answer.value);
  return { ...answer, value: answer.value ?? latest };
}
