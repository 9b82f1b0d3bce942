// The rules for forms as a file, which the app writes and the command and the library read.
import { z } from 'zod';
import { FORMS, type FormRule } from '../../doc/forms.ts';
import { InputError } from '../../util/input-error.ts';

const entries = z.array(z.string().min(1)).readonly().optional();

export const formRulesSchema = z
  .array(z.strictObject({ form: z.enum(FORMS), tags: entries, words: entries, starts: entries }))
  .readonly();

export function readFormRules(file: string, text: string): readonly FormRule[] {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    throw new InputError({ file, reason: 'these are not rules for forms: it is not JSON' });
  }
  const { data, error } = formRulesSchema.safeParse(value);
  if (data) return data;
  const [rule, part] = error.issues[0].path;
  const reason =
    rule === undefined
      ? 'rules for forms are a list, such as [{"form": "proper", "tags": ["N[eigen*"]}]'
      : part === 'form'
        ? `rule ${Number(rule) + 1} needs a "form", one of ${FORMS.join(', ')}`
        : `besides its "form", rule ${Number(rule) + 1} may have only "tags", "words" and "starts", each a list of texts`;
  throw new InputError({ file, reason });
}

export function writeFormRules(rules: readonly FormRule[]): string {
  return `[\n${rules.map((rule) => `  ${JSON.stringify(rule)}`).join(',\n')}\n]\n`;
}
