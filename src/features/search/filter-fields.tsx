// The controls that the query's form is made of. Each reads and writes a parameter of the address.
import { ChevronRight } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { MISSING } from '../../core/search/attributes.ts';
import {
  PATTERN_MODES,
  patternProblem,
  type Pattern,
  type PatternMode,
} from '../../core/search/patterns.ts';
import { listIn, listText, oneOf } from '../../core/search/query.ts';
import common from '../../ui/common/common.module.css';
import { Select } from '../../ui/kit/controls.tsx';
import { NumberField } from '../../ui/kit/fields.tsx';
import { Term } from '../../ui/kit/term.tsx';
import type { Parameters } from '../../ui/place.ts';
import { adjustPlace, useParameter } from '../../ui/route.ts';
import styles from './form.module.css';

const LARGEST = 999_999_999;

/** Changes the query, and clears the selected hit, whose number would now mean another. */
export function refine(changes: Parameters): void {
  adjustPlace({ ...changes, hit: undefined });
}

interface FoldProps {
  readonly title: string;
  /** One of its filters is set. It then opens by itself, and says so if it is closed again. */
  readonly isInUse: boolean;
  readonly startsOpen?: boolean;
  /** It opens only when it is pressed. */
  readonly staysClosed?: boolean;
  readonly children: ReactNode;
}

/** A part of the form that stays folded until it is wanted. */
export function Fold(props: FoldProps): ReactElement {
  const { title, isInUse, startsOpen = false, staysClosed, children } = props;
  const isWanted = isInUse && !staysClosed;
  const [isOpen, setOpen] = useState(startsOpen || isWanted);
  const [wasWanted, setWasWanted] = useState(isWanted);
  if (isWanted !== wasWanted) {
    setWasWanted(isWanted);
    if (isWanted) setOpen(true);
  }
  return (
    <details
      className={styles.fold}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <ChevronRight size={16} strokeWidth={1.75} aria-hidden />
        {title}
        {isInUse && <span className={common.badge}>in use</span>}
      </summary>
      <div>{children}</div>
    </details>
  );
}

interface GroupProps {
  readonly label: string;
  readonly gloss?: string;
  readonly children: ReactNode;
}

export function Group({ label, gloss, children }: GroupProps): ReactElement {
  return (
    <fieldset className={styles.group}>
      <legend className={common.caption}>
        {gloss ? <Term gloss={gloss}>{label}</Term> : label}
      </legend>
      {children}
    </fieldset>
  );
}

interface ChipsProps extends Omit<GroupProps, 'children'> {
  readonly parameter: string;
  /** Each value's label. */
  readonly values: ReadonlyMap<string, string>;
  readonly children?: ReactNode;
}

export function Chips({ parameter, values, children, ...group }: ChipsProps): ReactElement {
  const chosen = listIn(useParameter(parameter));
  const toggle = (value: string): void => {
    const rest = chosen.filter((other) => other !== value);
    refine({ [parameter]: listText(chosen.includes(value) ? rest : [...rest, value]) });
  };
  return (
    <Group {...group}>
      <div className={styles.chips}>
        {[...new Set([...values.keys(), ...chosen])].map((value) => (
          <button
            key={value}
            type="button"
            className={styles.chip}
            data-missing={value === MISSING || undefined}
            aria-pressed={chosen.includes(value)}
            onClick={() => toggle(value)}
          >
            {values.get(value) ?? (value || 'no value')}
          </button>
        ))}
      </div>
      {children}
    </Group>
  );
}

interface TextParameterProps {
  readonly label: string;
  readonly parameter: string;
  readonly placeholder: string;
  readonly problem?: string;
}

export function TextParameter(props: TextParameterProps): ReactElement {
  const { label, parameter, placeholder, problem } = props;
  const problemId = useId();
  return (
    <div className={styles.pattern}>
      <input
        className={common.input}
        type="search"
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && problemId}
        placeholder={placeholder}
        value={useParameter(parameter) ?? ''}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => refine({ [parameter]: event.target.value || undefined })}
      />
      {problem && (
        <p id={problemId} className={styles.problem} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

const MODES: Record<PatternMode, { label: string; description: string; example: string }> = {
  words: {
    label: 'is the words',
    description: '| means “or”, and * any letters',
    example: 'she | her | *self',
  },
  contains: {
    label: 'contains the words',
    description: 'Anywhere in the mention',
    example: 'the following',
  },
  lemma: {
    label: 'has the lemma',
    description: 'The dictionary form of its head word',
    example: 'child',
  },
  features: {
    label: 'has the features',
    description: 'Its head word’s features, tags or relation; ! means “not”',
    example: 'PRON Number=Plur !Poss',
  },
  regex: {
    label: 'matches the expression',
    description: 'A regular expression',
    example: '^(this|that)$',
  },
};

interface PatternFieldProps {
  readonly label: string;
  readonly textParameter: string;
  readonly modeParameter: string;
  readonly pattern?: Pattern;
}

export function PatternField(props: PatternFieldProps): ReactElement {
  const { label, textParameter, modeParameter, pattern } = props;
  const mode = oneOf(PATTERN_MODES, useParameter(modeParameter));
  return (
    <div className={styles.pattern}>
      <Select
        label={`${label}: how to match`}
        value={mode}
        options={PATTERN_MODES.map((value) => ({ value, ...MODES[value] }))}
        onChange={(next) => refine({ [modeParameter]: next })}
      />
      <TextParameter
        label={label}
        parameter={textParameter}
        placeholder={MODES[mode].example}
        problem={patternProblem(pattern)}
      />
    </div>
  );
}

interface NumberParameterProps {
  readonly label: string;
  readonly parameter: string;
  readonly placeholder: string;
  /** The number that the search uses, which may differ from a malformed parameter. */
  readonly value: number | undefined;
  readonly min?: number;
  /** 1 makes it a field for fractions. */
  readonly max?: number;
}

export function NumberParameter({
  parameter,
  min = 0,
  max = LARGEST,
  ...field
}: NumberParameterProps): ReactElement {
  return (
    <div className={styles.number}>
      <NumberField
        {...{ ...field, min, max }}
        whole={max > 1}
        onChange={(value) => refine({ [parameter]: String(value) })}
        onClear={() => refine({ [parameter]: undefined })}
      />
    </div>
  );
}
