// One field: its name, what it is about, its values, and the mentions that it is asked of.
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FORM_LABELS, FORMS } from '../../core/doc/forms.ts';
import type { Field as SchemeField, FieldScope } from '../../core/doc/scheme.ts';
import {
  countsIn,
  removeField,
  renameField,
  scopeWith,
  setKind,
  setTarget,
  withField,
} from '../../core/scheme/revise.ts';
import { sum } from '../../core/util/lists.ts';
import { counted } from '../../core/util/words.ts';
import { checkFieldMerge } from '../../project/revise-scheme.ts';
import common from '../../ui/common/common.module.css';
import { Field } from '../../ui/common/field.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Segmented, Select, Toggle } from '../../ui/kit/controls.tsx';
import { TextField } from '../../ui/kit/fields.tsx';
import type { Editing } from './editing.ts';
import { describeField } from './guidelines.tsx';
import { RemovalDialog } from './removal-dialog.tsx';
import styles from './scheme.module.css';
import { ValueTable } from './value-table.tsx';

interface FieldProps {
  readonly editing: Editing;
  readonly field: SchemeField;
}

const TARGETS = [
  { value: 'mention', label: 'Mention' },
  { value: 'entity', label: 'Entity' },
  { value: 'link', label: 'Link' },
] as const;

const KINDS = [
  { value: 'choice', label: 'One of a list' },
  { value: 'flag', label: 'Yes or no' },
  { value: 'text', label: 'Free text' },
] as const;

export function FieldPanel({ editing, field }: FieldProps): ReactElement {
  const { owner, scheme, revise } = editing;
  const { name, on, kind } = field;
  const counts = countsIn(editing.all, field);
  const [isLeaving, setLeaving] = useState(false);
  const change = (changes: Partial<SchemeField>): boolean =>
    revise((now) => ({ label: `change “${name}”`, scheme: withField(now, name, changes) }));
  const heirs = scheme.fields.filter((other) => other !== field && other.on === on);
  return (
    <>
      <div className={common.spread}>
        <h2 dir="auto">{name}</h2>
        <Button variant="quiet" icon={Trash2} onClick={() => setLeaving(true)}>
          Merge or remove the field
        </Button>
      </div>
      <div className={styles.settings}>
        <Field caption="Name">
          <TextField
            label="Name of the field"
            value={name}
            onCommit={(to) => revise((now) => renameField(now, name, to))}
          />
        </Field>
        <Field caption="About each">
          <Segmented
            label="About each"
            value={on}
            options={TARGETS}
            onChange={(to) => revise((now) => setTarget(now, name, to, counts))}
          />
        </Field>
        <Field caption="Its value is">
          <Segmented
            label="Its value is"
            value={kind}
            options={KINDS}
            onChange={(to) => revise((now) => setKind(now, name, to, counts))}
          />
        </Field>
        <Toggle
          label="Required"
          checked={field.required === true}
          onChange={(isOn) => change({ required: isOn || undefined })}
        />
      </div>
      <TextField
        multiline
        className={styles.guideline}
        label="Guideline for the field"
        placeholder="The question that the annotator should ask"
        value={field.guideline ?? ''}
        onCommit={(text) => change({ guideline: text || undefined })}
      />
      {kind === 'text' ? (
        <p className={common.note}>
          The main layers have {counted(sum([...countsIn(editing.main, field).values()]), 'value')}{' '}
          of it.
        </p>
      ) : (
        <ValueTable editing={editing} list={{ name, on }} isFixed={kind === 'flag'} />
      )}
      <Scope
        editing={editing}
        field={field}
        onChange={(tests) => change({ scope: scopeWith(field.scope, tests) })}
      />
      {isLeaving && (
        <RemovalDialog
          name={name}
          uses={sum([...counts.values()])}
          heirs={heirs.map((other) => other.name)}
          onMerge={(heir) =>
            revise((now) => {
              checkFieldMerge(owner, field, heir);
              return removeField(now, name, heir);
            })
          }
          onDelete={() => revise((now) => removeField(now, name))}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}

const POSITIONS = [
  { value: 'any', label: 'Any' },
  { value: 'first', label: 'First mention' },
  { value: 'later', label: 'Later mentions' },
] as const;

function Scope({
  editing: { scheme },
  field,
  onChange,
}: FieldProps & { onChange(tests: FieldScope): void }): ReactElement {
  const { forms, position, entityTypes, cataphorsOnly, when } = field.scope ?? {};
  const deciders = scheme.fields.filter((other) => other !== field && other.values.length > 0);
  const decider = deciders.find(({ name }) => name === when?.field);
  const dependOn = (other?: SchemeField): void =>
    onChange({ when: other && { field: other.name, values: [other.values[0].value] } });
  return (
    <details className={styles.scope}>
      <summary>
        <strong>Where it applies</strong>{' '}
        <span className={common.note}>{describeField(field)}</span>
      </summary>
      <div className={common.stack}>
        <div className={styles.settings}>
          <Field caption="Place in the chain">
            <Segmented
              label="Place in the chain"
              value={position ?? 'any'}
              options={POSITIONS}
              onChange={(to) => onChange({ position: to === 'any' ? undefined : to })}
            />
          </Field>
          <Toggle
            label="Cataphors only"
            checked={cataphorsOnly === true}
            onChange={(isOn) => onChange({ cataphorsOnly: isOn || undefined })}
          />
        </div>
        <Choices
          caption="Only these forms"
          options={FORMS}
          labels={new Map(Object.entries(FORM_LABELS))}
          chosen={forms}
          onChange={(to) => onChange({ forms: to })}
        />
        <Choices
          caption="Only these entity types"
          options={scheme.entityTypes.map(({ value }) => value)}
          chosen={entityTypes}
          onChange={(to) => onChange({ entityTypes: to })}
        />
        {(when ?? deciders[0]) && (
          <Field caption="Depends on">
            <Select
              label="Depends on"
              placeholder={when?.field}
              value={when ? decider && String(deciders.indexOf(decider)) : 'none'}
              options={[
                { value: 'none', label: 'No other field' },
                ...deciders.map(({ name }, at) => ({ value: String(at), label: name })),
              ]}
              onChange={(at) => dependOn(deciders[Number(at)])}
            />
          </Field>
        )}
        {when && (
          <Choices
            caption={`Only where ${when.field} is`}
            options={decider?.values.map(({ value }) => value) ?? []}
            chosen={when.values}
            onChange={(values) => onChange({ when: values && { ...when, values } })}
          />
        )}
      </div>
    </details>
  );
}

interface ChoicesProps {
  readonly caption: string;
  readonly options: readonly string[];
  readonly labels?: ReadonlyMap<string, string>;
  /** If nothing is ticked, the field is not limited in this way. */
  readonly chosen?: readonly string[];
  readonly onChange: (chosen: string[] | undefined) => void;
}

function Choices({
  caption,
  options,
  labels,
  chosen = [],
  onChange,
}: ChoicesProps): ReactElement | null {
  const shown = [...new Set([...options, ...chosen])];
  if (shown.length === 0) return null;
  const toggle = (option: string): void => {
    const next = shown.filter((each) => chosen.includes(each) !== (each === option));
    onChange(next.length > 0 ? next : undefined);
  };
  return (
    <fieldset className={styles.choices}>
      <legend className={common.caption}>{caption}</legend>
      {shown.map((option) => (
        <label key={option}>
          <input
            type="checkbox"
            checked={chosen.includes(option)}
            onChange={() => toggle(option)}
          />
          {labels?.get(option) ?? option}
        </label>
      ))}
    </fieldset>
  );
}
