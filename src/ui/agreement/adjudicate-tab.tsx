import type { ReactElement } from 'react';
import type { Comparison } from '../../core/analysis/comparison.ts';
import { useAdjudications } from '../../state/adjudication.ts';
import { useComparedEntries } from '../../state/agreement.ts';
import { useParameter } from '../../state/route.ts';
import { AdjudicationStart } from './adjudication-start.tsx';
import { Bench } from './bench.tsx';

export function Adjudicate({ comparison }: { comparison: Comparison }): ReactElement {
  const entries = useComparedEntries();
  const adjudications = useAdjudications(entries);
  const name = useParameter('into');
  const cases = name === undefined ? undefined : adjudications.get(name);
  if (cases) return <Bench key={name} cases={cases} />;
  return <AdjudicationStart entries={entries} comparison={comparison} saved={adjudications} />;
}
