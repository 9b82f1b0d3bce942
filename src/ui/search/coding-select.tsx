import type { ReactElement } from 'react';
import { stepTo } from '../../state/route.ts';
import type { Coding } from '../../state/search-coding.ts';
import { Select } from '../kit/select.tsx';

export function CodingSelect({ coding }: { coding: Coding }): ReactElement {
  return (
    <Select
      label="Coding"
      value={coding.name}
      options={coding.names.map((name) => ({ value: name, label: name }))}
      onChange={(name) => stepTo({ coding: name })}
    />
  );
}
