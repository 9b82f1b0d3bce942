import type { ReactElement } from 'react';
import { MOST_MENTIONS } from '../../../core/classroom/ilp/program.ts';
import { ILP_EXAMPLES } from '../../../core/classroom/steps/examples.ts';
import { Term } from '../../../ui/kit/term.tsx';
import { AlgorithmPage } from '../stepper/algorithm-page.tsx';
import { IlpExplorer } from './ilp-explorer.tsx';

const ILP =
  'An integer linear program (ILP) is a set of yes-or-no variables, each with a cost, and of constraints that they must obey. A solver finds the cheapest answer that obeys them all.';

export function IlpView(): ReactElement {
  const lead = (
    <>
      An <Term gloss={ILP}>integer program</Term> decides all links at once. A text may have up to{' '}
      {MOST_MENTIONS} mentions.
    </>
  );
  return (
    <AlgorithmPage view="ilp" title="ILP explorer" lead={lead} examples={ILP_EXAMPLES}>
      {(chosen) => <IlpExplorer {...chosen} />}
    </AlgorithmPage>
  );
}
