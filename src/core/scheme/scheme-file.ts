// A scheme in a file of its own: indented JSON, so that it can be read and kept under version control.
import { FORMS } from '../doc/forms.ts';
import { FLAG_VALUES, type Field, type Scheme, type SchemeValue } from '../doc/scheme.ts';
import { UserError } from '../util/input-error.ts';
import { faultInKey, faultInName } from './revise.ts';
import { schemeSchema } from './schema.ts';

const FORMAT = 'postcedent-scheme';
const VERSION = 1;

export function writeSchemeFile(scheme: Scheme): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...scheme }, undefined, 2)}\n`;
}

/** Throws a `UserError` that names the file and the cause. */
export function readSchemeFile(file: string, text: string): Scheme {
  const refuse = (cause: string): never => {
    throw new UserError(`${file} was not read as a scheme. ${cause}`);
  };
  if (text.trim() === '') refuse('It is empty.');
  let value: { format?: unknown; version?: unknown } | null;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    return refuse(`It is not whole JSON: ${(error as Error).message}`);
  }
  if (value?.format !== FORMAT) return refuse(`It lacks "format": "${FORMAT}".`);
  if (value.version !== VERSION) {
    const isNewer = typeof value.version === 'number' && value.version > VERSION;
    refuse(
      isNewer ? `Version ${value.version} needs a newer Postcedent.` : 'It has no known version.',
    );
  }
  const { data, error } = schemeSchema.safeParse(value);
  if (error) return refuse(`${error.issues[0].path.join('.')}: ${error.issues[0].message}.`);
  const fields = data.fields.map((field) =>
    field.kind === 'flag' && field.values.length === 0 ? { ...field, values: FLAG_VALUES } : field,
  );
  const scheme = { ...data, fields };
  const [fault] = faultsIn(scheme).filter(Boolean);
  return fault ? refuse(fault) : scheme;
}

function faultsIn({
  fields,
  entityTypes,
  bridgeRelations,
}: Scheme): (string | false | undefined)[] {
  return [
    ...fields.flatMap((field) => faultsInField(field, fields)),
    ...[...fields.map(({ values }) => values), entityTypes, bridgeRelations].flatMap(faultsInList),
  ];
}

function faultsInField(field: Field, fields: readonly Field[]): (string | false | undefined)[] {
  const { name, kind, values, scope: { when, forms } = {} } = field;
  const unknown = forms?.find((form) => !FORMS.some((known) => known === form));
  return [
    faultInName(name),
    fields.some((other) => other !== field && other.name === name) &&
      `Two fields are called “${name}”.`,
    kind === 'flag' &&
      values
        .map(({ value }) => value)
        .sort()
        .join() !== 'no,yes' &&
      `The values of “${name}” must be yes and no.`,
    when &&
      !fields.some((other) => other !== field && other.name === when.field) &&
      `“${name}” depends on “${when.field}”, which is no other field of the scheme.`,
    unknown !== undefined &&
      `“${name}” is limited to the form “${unknown}”. The forms are ${FORMS.join(', ')}.`,
  ];
}

function faultsInList(values: readonly SchemeValue[]): (string | undefined)[] {
  const seen = new Set<string>();
  return values.map(({ value, key }) => {
    if (seen.has(value)) return `“${value}” is twice in one list.`;
    seen.add(value);
    return key && faultInKey(values, value, key);
  });
}
