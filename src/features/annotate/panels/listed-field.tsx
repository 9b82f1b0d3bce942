import { useId, type ComponentProps, type ReactElement } from 'react';
import type { SchemeValue } from '../../../core/doc/scheme.ts';
import { TextField } from '../../../ui/kit/fields.tsx';

interface ListedFieldProps extends ComponentProps<typeof TextField> {
  /** The values to offer. If one is listed twice, its first entry is used. */
  readonly listed: readonly SchemeValue[];
}

/** A text field that offers some values, each with its guideline, and takes any other too. */
export function ListedField({ listed, ...field }: ListedFieldProps): ReactElement {
  const list = useId();
  return (
    <>
      <TextField {...field} list={list} />
      <datalist id={list}>
        {[...new Set(listed.map(({ value }) => value))].map((value) => (
          <option key={value} value={value}>
            {listed.find((one) => one.value === value)?.guideline}
          </option>
        ))}
      </datalist>
    </>
  );
}
