import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Comparison } from '../../core/analysis/comparison.ts';
import { responseSideIn } from '../../state/errors-address.ts';
import { stepTo, useParameter, useRoute } from '../../state/route.ts';
import common from '../common/common.module.css';
import { ComparisonFrame } from '../comparison/comparison-frame.tsx';
import styles from '../comparison/tabs.module.css';
import { Select } from '../kit/select.tsx';
import { ResponseErrors } from './response-errors.tsx';
import { TwoSystems } from './two-systems/two-systems.tsx';

export function ErrorsView(): ReactElement {
  return (
    <ComparisonFrame purpose="errors">
      {(comparison) => (
        <>
          <h1 className="visually-hidden">Errors: {comparison.title}</h1>
          <ErrorTabs comparison={comparison} />
        </>
      )}
    </ComparisonFrame>
  );
}

function ErrorTabs({ comparison }: { comparison: Comparison }): ReactElement {
  const side = useRoute(({ parameters }) => responseSideIn(parameters, comparison.sides));
  const tab = useParameter('tab') === 'two' ? 'two' : 'errors';
  const responses = comparison.sides.slice(1);
  const errors = <ResponseErrors key={side} comparison={comparison} side={side} />;
  if (responses.length === 1) return <div className={styles.panel}>{errors}</div>;

  return (
    <Tabs.Root
      className={styles.column}
      value={tab}
      onValueChange={(next) => stepTo({ tab: next })}
    >
      <div className={styles.strip}>
        <Tabs.List className={styles.list} aria-label="Analyses">
          <Tabs.Trigger value="errors">One system</Tabs.Trigger>
          <Tabs.Trigger value="two">Two systems</Tabs.Trigger>
        </Tabs.List>
        {tab === 'errors' && (
          <div className={common.row}>
            <span className={common.caption} aria-hidden>
              Errors of
            </span>
            <Select
              label="Errors of"
              value={comparison.sides[side]}
              options={responses.map((name) => ({ value: name, label: name }))}
              onChange={(response) => stepTo({ response, error: undefined })}
            />
          </div>
        )}
      </div>
      <Tabs.Content className={styles.panel} value="errors" tabIndex={-1}>
        {errors}
      </Tabs.Content>
      <Tabs.Content className={styles.panel} value="two">
        <TwoSystems comparison={comparison} />
      </Tabs.Content>
    </Tabs.Root>
  );
}
