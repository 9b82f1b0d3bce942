// The Compare view, and the Agreement view, which is its last two tabs under an address of their own.
import { Suspense, useMemo, type ComponentType, type ReactElement } from 'react';
import type { Comparison } from '../../core/eval/comparison.ts';
import { lazyPart } from '../../ui/common/lazy-part.tsx';
import { Tabs } from '../../ui/kit/tabs.tsx';
import { stepTo, useParameter } from '../../ui/route.ts';
import { TextTab } from './diff/text-tab.tsx';
import { ComparisonFrame } from './setup/comparison-frame.tsx';
import { amongAnnotators, useComparedEntries } from './setup/sides.ts';

interface TabProps {
  readonly comparison: Comparison;
  /** The same, without the sides that are systems. */
  readonly people: Comparison;
}

interface Tab {
  readonly value: string;
  readonly label: string;
  readonly component: ComponentType<TabProps>;
}

const AGREEMENT_TABS: readonly Tab[] = [
  {
    value: 'agreement',
    label: 'Agreement',
    component: lazyPart(() => import('./agreement/agreement-tab.tsx'), 'AgreementTab'),
  },
  {
    value: 'adjudicate',
    label: 'Adjudicate',
    component: lazyPart(() => import('./agreement/adjudicate-tab.tsx'), 'AdjudicateTab'),
  },
];

const COMPARE_TABS: readonly Tab[] = [
  { value: 'text', label: 'Text', component: TextTab },
  {
    value: 'scores',
    label: 'Scores',
    component: lazyPart(() => import('./diff/scores-tab.tsx'), 'ScoresTab'),
  },
  ...AGREEMENT_TABS,
];

export function CompareView(): ReactElement {
  return (
    <ComparisonFrame view="compare">
      {(comparison) => <ComparisonTabs name="Compare" tabs={COMPARE_TABS} {...{ comparison }} />}
    </ComparisonFrame>
  );
}

export function AgreementView(): ReactElement {
  return (
    <ComparisonFrame view="agreement">
      {(comparison) => (
        <ComparisonTabs name="Agreement" tabs={AGREEMENT_TABS} {...{ comparison }} />
      )}
    </ComparisonFrame>
  );
}

interface ComparisonTabsProps {
  readonly name: string;
  readonly tabs: readonly Tab[];
  readonly comparison: Comparison;
}

function ComparisonTabs({ name, tabs, comparison }: ComparisonTabsProps): ReactElement {
  const asked = useParameter('tab');
  const current = tabs.find(({ value }) => value === asked) ?? tabs[0];
  const entries = useComparedEntries();
  const people = useMemo(() => amongAnnotators(comparison, entries), [comparison, entries]);
  return (
    <>
      <h1 className="visually-hidden">
        {name}: {comparison.title}
      </h1>
      <Tabs
        label="Ways to compare"
        tabs={tabs}
        value={current.value}
        onChange={(tab) => stepTo({ tab })}
      >
        <Suspense>
          <current.component comparison={comparison} people={people} />
        </Suspense>
      </Tabs>
    </>
  );
}
