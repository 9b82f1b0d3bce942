// The changes to a scheme that others depend on: names, merges, removals and keys. Each gives the
// new scheme and what must happen to the data, or throws a `UserError` that says why it cannot be.
import {
  BOOKKEEPING,
  FLAG_VALUES,
  type Field,
  type FieldScope,
  type Scheme,
  type SchemeValue,
} from '../doc/scheme.ts';
import { UserError } from '../util/input-error.ts';
import { withoutUndefined } from '../util/values.ts';
import { MOST_VALUES, withValue } from './infer.ts';
import type { Relabelling, ValueList } from './relabel.ts';
import type { Counts, Usage } from './usage.ts';

export interface Revision {
  /** The words that follow "Undo" on its button. */
  readonly label: string;
  readonly scheme: Scheme;
  readonly data?: readonly Relabelling[];
  /** The change is a pure renaming, to a name that the scheme did not have. */
  readonly renames?: boolean;
  /** A warning about anything that the change removes and that the user may not expect. */
  readonly caution?: string;
}

const GONE = 'That is no longer in the scheme, so nothing was changed.';

export function valuesIn(scheme: Scheme, list: ValueList): readonly SchemeValue[] {
  return typeof list === 'string' ? scheme[list] : fieldNamed(scheme, list.name).values;
}

export function countsIn(usage: Usage, list: ValueList): Counts {
  if (typeof list === 'string') return usage[list];
  return usage[list.on === 'entity' ? 'entity' : 'mention'].get(list.name) ?? new Map();
}

/** Whether the data uses a name, in the place that a relabelling is about. */
export function isInData(usage: Usage, change: Relabelling, name: string): boolean {
  return 'list' in change
    ? countsIn(usage, change.list).has(name)
    : countsIn(usage, { name, on: change.fieldOn }).size > 0;
}

export function withValues(
  scheme: Scheme,
  list: ValueList,
  values: readonly SchemeValue[],
): Scheme {
  return typeof list === 'string'
    ? { ...scheme, [list]: values }
    : withField(scheme, list.name, { values });
}

export function withField(scheme: Scheme, name: string, changes: Partial<Field>): Scheme {
  const old = fieldNamed(scheme, name);
  const fields = scheme.fields.with(
    scheme.fields.indexOf(old),
    withoutUndefined({ ...old, ...changes }),
  );
  return { ...scheme, fields };
}

function fieldNamed({ fields }: Scheme, wanted: string): Field {
  const field = fields.find(({ name }) => name === wanted);
  if (!field) throw new UserError(GONE);
  return field;
}

/** Why no field can have this name, if that is so. */
export function faultInName(name: string): string | undefined {
  if (name.trim() === '') return 'A field needs a name.';
  const isReserved = BOOKKEEPING.has(name) || name === 'other' || name === '__proto__';
  return isReserved
    ? `The file formats use the name “${name}” themselves. Choose another.`
    : undefined;
}

/** Why a value cannot have this key, if it cannot. Upper and lower case count as the same key. */
export function faultInKey(
  values: readonly SchemeValue[],
  value: string,
  key: string,
): string | undefined {
  if (!/^[\p{L}\p{N}]$/u.test(key)) return `The key of “${value}” must be one letter or digit.`;
  const holder = values.find(
    (other) => other.value !== value && other.key?.toUpperCase() === key.toUpperCase(),
  );
  return holder && `“${holder.value}” and “${value}” cannot both have the key ${key}.`;
}

function checkNewName(scheme: Scheme, name: string): void {
  const isTaken = scheme.fields.some((field) => field.name === name);
  const fault = isTaken ? `There is already a field called “${name}”.` : faultInName(name);
  if (fault) throw new UserError(fault);
}

export function addField(scheme: Scheme, name: string): Revision {
  checkNewName(scheme, name);
  const field: Field = { name, on: 'mention', kind: 'choice', values: [] };
  return { label: `add “${name}”`, scheme: { ...scheme, fields: [...scheme.fields, field] } };
}

/**
 * Changes a field's kind. A field that becomes closed takes its values from the data, if there are
 * any.
 */
export function setKind(
  scheme: Scheme,
  name: string,
  kind: Field['kind'],
  counts: Counts,
): Revision {
  const listed = [...counts.keys()].slice(0, MOST_VALUES).reduce<SchemeValue[]>(withValue, []);
  const old = fieldNamed(scheme, name);
  const hadList = old.kind === 'choice' && old.values.length > 0;
  const values = { choice: listed, flag: FLAG_VALUES, text: [] }[kind];
  return {
    label: `change the kind of “${name}”`,
    caution: hadList
      ? `“${name}” no longer has its list of values. The data is unchanged.`
      : undefined,
    scheme: withField(scheme, name, { kind, values }),
  };
}

export function setTarget(scheme: Scheme, name: string, on: Field['on'], counts: Counts): Revision {
  const old = fieldNamed(scheme, name);
  if (counts.size > 0 && (old.on === 'entity') !== (on === 'entity')) {
    const owners = old.on === 'entity' ? 'entities' : 'mentions';
    throw new UserError(
      `Some ${owners} have values of “${name}”, which would be left behind. Add another field instead.`,
    );
  }
  return { label: `change what “${name}” is about`, scheme: withField(scheme, name, { on }) };
}

export function renameField(scheme: Scheme, from: string, to: string): Revision {
  checkNewName(scheme, to);
  const field = fieldNamed(scheme, from);
  const renamed = withField(scheme, from, { name: to, formerly: formerNames(to, [field], from) });
  return {
    label: `rename “${from}” to “${to}”`,
    scheme: withConditions(renamed, from, (when) => ({ ...when, field: to })),
    data: [{ fieldOn: field.on, from, to }],
    renames: true,
  };
}

/**
 * Removes a field. Its values move to the field `into` or, with none, are deleted from the data.
 */
export function removeField(scheme: Scheme, name: string, into = ''): Revision {
  const field = fieldNamed(scheme, name);
  let rest: Scheme = { ...scheme, fields: scheme.fields.filter((other) => other !== field) };
  if (into) {
    const heir = fieldNamed(rest, into);
    const added = field.values.filter(({ value }) =>
      heir.values.every((own) => own.value !== value),
    );
    const values = added.reduce(
      (all, item) => {
        const extended = withValue(all, item.value);
        return extended.with(
          -1,
          withoutUndefined({ ...item, key: undefined, ...extended.at(-1)! }),
        );
      },
      [...heir.values],
    );
    const formerly = formerNames(into, [heir, field], name);
    rest = withField(rest, into, heir.kind === 'choice' ? { formerly, values } : { formerly });
  }
  return {
    label: into ? `merge “${name}” into “${into}”` : `remove “${name}”`,
    scheme: withConditions(rest, name, (when, owner) =>
      into && owner.name !== into ? { ...when, field: into } : undefined,
    ),
    data: [{ fieldOn: field.on, from: name, to: into }],
  };
}

export function addValue(scheme: Scheme, list: ValueList, value: string): Revision {
  const values = valuesIn(scheme, list);
  if (values.some((other) => other.value === value))
    throw new UserError(`“${value}” is already in this list.`);
  return { label: `add “${value}”`, scheme: withValues(scheme, list, withValue(values, value)) };
}

export function describeValue(
  scheme: Scheme,
  list: ValueList,
  value: string,
  changes: Pick<SchemeValue, 'key' | 'colour' | 'guideline'>,
): Revision {
  const values = valuesIn(scheme, list);
  const fault = changes.key && faultInKey(values, value, changes.key);
  if (fault) throw new UserError(fault);
  const changed = values.map((item) =>
    item.value === value ? withoutUndefined({ ...item, ...changes }) : item,
  );
  return { label: `change “${value}”`, scheme: withValues(scheme, list, changed) };
}

/**
 * Renames a value, or merges it if the list already has `to`. `from` may occur only in the data.
 */
export function renameValue(scheme: Scheme, list: ValueList, from: string, to: string): Revision {
  if (to === '') throw new UserError('A value needs a name.');
  const values = valuesIn(scheme, list);
  const [old, heir] = [from, to].map((name) => values.find(({ value }) => value === name));
  const kept = heir ?? old;
  if (!kept) throw new UserError(GONE);
  const formerly = formerNames(to, [kept, old ?? {}], from);
  const renamed = values.flatMap((item) => {
    if (item === kept) return { ...item, value: to, formerly };
    return item === old ? [] : item;
  });
  return {
    label: heir ? `merge “${from}” into “${to}”` : `rename “${from}” to “${to}”`,
    scheme: withScopedValue(withValues(scheme, list, renamed), list, from, [to]),
    data: [{ list, from, to }],
    renames: !heir,
  };
}

export function removeValue(
  scheme: Scheme,
  list: ValueList,
  value: string,
  data: 'keep' | 'delete',
): Revision {
  const rest = withValues(
    scheme,
    list,
    valuesIn(scheme, list).filter((item) => item.value !== value),
  );
  const label = `remove “${value}”`;
  if (data === 'keep') return { label, scheme: rest };
  return {
    label,
    scheme: withScopedValue(rest, list, value, []),
    data: [{ list, from: value, to: '' }],
  };
}

function formerNames(
  name: string,
  items: readonly Pick<Field, 'formerly'>[],
  latest: string,
): string[] {
  const all = [...items.flatMap(({ formerly = [] }) => formerly), latest];
  return [...new Set(all)].filter((former) => former !== name);
}

/** A scope with no test is left out. */
export function scopeWith(
  scope: FieldScope | undefined,
  changes: FieldScope,
): FieldScope | undefined {
  const changed = withoutUndefined({ ...scope, ...changes });
  return Object.keys(changed).length > 0 ? changed : undefined;
}

function withScopes(
  scheme: Scheme,
  change: (scope: FieldScope, owner: Field) => FieldScope,
): Scheme {
  const fields = scheme.fields.map((field) =>
    field.scope
      ? withoutUndefined({ ...field, scope: scopeWith(field.scope, change(field.scope, field)) })
      : field,
  );
  return { ...scheme, fields };
}

function withConditions(
  scheme: Scheme,
  name: string,
  change: (when: NonNullable<FieldScope['when']>, owner: Field) => FieldScope['when'],
): Scheme {
  return withScopes(scheme, ({ when }, owner) =>
    when?.field === name ? { when: change(when, owner) } : {},
  );
}

/** Updates the scopes that test for a value. A test that is left with no values is removed. */
function withScopedValue(
  scheme: Scheme,
  list: ValueList,
  from: string,
  to: readonly string[],
): Scheme {
  const replaced = (values: readonly string[] = []): string[] | undefined => {
    const changed = [...new Set(values.flatMap((value) => (value === from ? to : value)))];
    return changed.length > 0 ? changed : undefined;
  };
  if (list === 'bridgeRelations') return scheme;
  if (list === 'entityTypes')
    return withScopes(scheme, ({ entityTypes }) => ({ entityTypes: replaced(entityTypes) }));
  return withConditions(scheme, list.name, (when) => {
    const values = replaced(when.values);
    return values && { ...when, values };
  });
}
