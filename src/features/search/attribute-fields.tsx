// The filters on a scheme's fields: of the mention, of its link, of the linked mention and of its entity.
import { useState, type ReactElement } from 'react';
import type { Field } from '../../core/doc/scheme.ts';
import { FEW_VALUES, MISSING } from '../../core/search/attributes.ts';
import { attributeParameter, type AttributeFilter, type Query } from '../../core/search/query.ts';
import { Select } from '../../ui/kit/controls.tsx';
import { Chips, TextParameter } from './filter-fields.tsx';

/** Beyond this, values are found by typing. */
const MOST_CHIPS = 60;

interface AttributeFieldsProps {
  readonly of: AttributeFilter['of'];
  /** What the fields belong to, as in "the linked mention". */
  readonly owner: string;
  readonly fields: readonly Field[];
  readonly query: Query;
  /** How many are offered at once. */
  readonly usual: number;
  /** Filters on these are shown elsewhere. */
  readonly except?: (name: string) => boolean;
}

export function AttributeFields(props: AttributeFieldsProps): ReactElement {
  const { of, owner, fields, query, usual, except } = props;
  const [added, setAdded] = useState<readonly string[]>([]);
  const fieldOf = (name: string) => fields.find((field) => field.name === name);
  const offered = fields
    .filter(({ kind, values }) => kind !== 'text' && values.length <= FEW_VALUES)
    .slice(0, usual);
  // A filter on a field that is gone still narrows the search, so it must still be seen.
  const inUse = query.attributes.filter((each) => each.of === of && !except?.(each.name));
  // A filter that came from the address is remembered, so that it stays in view once it is cleared.
  const arrived = inUse.filter(({ name }) => fieldOf(name) && !added.includes(name));
  if (arrived.length > 0) setAdded([...added, ...arrived.map(({ name }) => name)]);
  const shown = new Set([
    ...offered.map(({ name }) => name),
    ...added.filter(fieldOf),
    ...inUse.map(({ name }) => name),
  ]);
  const others = fields.filter(({ name }) => !shown.has(name));
  return (
    <>
      {[...shown].map((name) => {
        const { kind = 'text', values = [], guideline } = fieldOf(name) ?? {};
        const label = of === 'mention' ? name : `${name} of ${owner}`;
        const chips = kind === 'text' || values.length > MOST_CHIPS ? [] : values;
        const isTyped =
          chips.length === 0 ||
          chips.length > FEW_VALUES ||
          inUse.some((each) => each.name === name && each.contains);
        return (
          <Chips
            key={name}
            label={label}
            gloss={guideline}
            parameter={attributeParameter(of, name)}
            values={
              new Map([...chips.map(({ value }) => [value, value] as const), [MISSING, 'no value']])
            }
          >
            {isTyped && (
              <TextParameter
                label={`${label} contains`}
                parameter={attributeParameter(of, name, 'contains')}
                placeholder="contains… (* for any value)"
              />
            )}
          </Chips>
        );
      })}
      {others.length > 0 && (
        <Select
          label={`Filter by a field of ${owner}`}
          placeholder={shown.size > 0 ? `Other fields of ${owner}` : `Fields of ${owner}`}
          value={undefined}
          options={others.map(({ name }) => ({ value: name, label: name }))}
          onChange={(name) => setAdded([...added, name])}
        />
      )}
    </>
  );
}
