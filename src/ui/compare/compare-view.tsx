import { Tabs } from 'radix-ui';
import { Suspense, type ComponentType, type ReactElement } from 'react';
import type { Comparison } from '../../core/analysis/comparison.ts';
import { stepTo, useParameter } from '../../state/route.ts';
import { lazyPart } from '../common/lazy-part.tsx';
import { ComparisonFrame } from '../comparison/comparison-frame.tsx';
import styles from '../comparison/tabs.module.css';
import { TextTab } from './text-tab.tsx';

interface Tab {
  readonly name: string;
  readonly label: string;
  readonly component: ComponentType<{ comparison: Comparison }>;
}

const TABS: readonly Tab[] = [
  { name: 'text', label: 'Text', component: TextTab },
  {
    name: 'scores',
    label: 'Scores',
    component: lazyPart(() => import('./scores-tab.tsx'), 'ScoresTab'),
  },
  {
    name: 'agreement',
    label: 'Agreement',
    component: lazyPart(() => import('../agreement/agreement-tab.tsx'), 'Agreement'),
  },
  {
    name: 'adjudicate',
    label: 'Adjudicate',
    component: lazyPart(() => import('../agreement/adjudicate-tab.tsx'), 'Adjudicate'),
  },
];

export function CompareView(): ReactElement {
  return (
    <ComparisonFrame purpose="compare">
      {(comparison) => <CompareTabs comparison={comparison} />}
    </ComparisonFrame>
  );
}

function CompareTabs({ comparison }: { comparison: Comparison }): ReactElement {
  const asked = useParameter('tab');
  const current = TABS.find(({ name }) => name === asked) ?? TABS[0];
  return (
    <Tabs.Root
      className={styles.column}
      value={current.name}
      activationMode="manual"
      onValueChange={(tab) => stepTo({ tab })}
    >
      <h1 className="visually-hidden">Compare: {comparison.title}</h1>
      <div className={styles.strip}>
        <Tabs.List className={styles.list} aria-label="Ways to compare">
          {TABS.map(({ name, label }) => (
            <Tabs.Trigger key={name} value={name}>
              {label}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </div>
      <Tabs.Content key={current.name} className={styles.panel} value={current.name}>
        <Suspense>
          <current.component comparison={comparison} />
        </Suspense>
      </Tabs.Content>
    </Tabs.Root>
  );
}
