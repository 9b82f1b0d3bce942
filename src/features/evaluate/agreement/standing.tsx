// How an adjudication stands: what is open, held or settled, and what its layer leaves out.
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { counted, listed } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { ProgressBar } from '../../../ui/kit/bars.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Select } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { stepTo } from '../../../ui/route.ts';
import { dismissRemade, setAside } from './adjudication.ts';
import { isBehind, type Case } from './cases.ts';
import styles from './agreement.module.css';
import { LayerDownload } from './layer-download.tsx';
import { goTo, stopAt, totalOpen } from './use-moves.ts';
import { describeOmissions } from './wording.ts';

const KINDS: readonly (readonly [label: string, count: (each: Case) => number])[] = [
  ['Bridging links that lack an end, or lie within one entity', ({ omitted }) => omitted.bridges],
  [
    'Split antecedents that lack an end, or lie within one entity',
    ({ omitted }) => omitted.splitAntecedents,
  ],
  [
    'Bridging links and split antecedents of filtered or unreviewed mentions',
    ({ filtered }) => filtered,
  ],
  ['Mentions with a contested head', ({ omitted }) => omitted.heads],
  ['Links within a chain that not all stated', ({ omitted }) => omitted.links],
  ['Marks that two mentions do not corefer', ({ omitted }) => omitted.cannotLinks],
  [
    'Quotations with contested edges or addressees, or a speaker who is gone',
    ({ omitted }) => omitted.quotations,
  ],
];

/** Says why this document asks no questions, and offers to rebuild its layer. */
export function Held({ current }: { current: Case }): ReactElement {
  const { missing, header } = current;
  const title =
    missing.length > 0 ? `Missing: ${listed(missing)}` : 'Edited since it was adjudicated';
  return (
    <Notice tone="warning" title={title}>
      <p>
        {missing.length > 0
          ? 'An annotator’s layer has been removed from this document. Put it back, or go on without it.'
          : `In this document “${header.name}” is no longer what your decisions give.`}{' '}
        To go on here, the layer is rebuilt from your decisions, and its present state is kept as a
        copy.
      </p>
      <Button onClick={() => setAside(current)}>Keep a copy and go on</Button>
    </Notice>
  );
}

/** The layer is rebuilt automatically when its inputs change, so the adjudicator must be told. */
export function Remade({ current }: { current: Case }): ReactElement {
  return (
    <Notice tone="warning" title="Made again" onDismiss={() => dismissRemade(current)}>
      This text or an annotator’s layer has changed since you decided here. Your decisions hold
      where the annotators still give those answers, and the rest is asked.
    </Notice>
  );
}

export function Settled({ cases }: { cases: readonly Case[] }): ReactElement {
  const behind = cases.filter(isBehind).map(({ entry }) => entry.title);
  if (totalOpen(cases) === 0 && behind.length === 0) {
    return (
      <Notice tone="success" title="Every disagreement is settled">
        The result is the layer “{cases[0].layer.name}”.
      </Notice>
    );
  }
  return (
    <Notice title="This document is settled">
      {behind.length > 0
        ? `The layer is out of date in ${listed(behind)}.`
        : 'Skip to the next open question.'}
    </Notice>
  );
}

export function Standing({
  cases,
  current,
}: {
  cases: readonly Case[];
  current: Case;
}): ReactElement {
  const [isDownloading, setDownloading] = useState(false);
  const { name } = current.layer;
  const open = totalOpen(cases);
  const total = cases.reduce((sum, { questions }) => sum + questions.length, 0);
  const documents = cases.map((each) => ({
    value: each.entry.key,
    label: each.entry.title,
    description: counted(each.open, 'open question'),
  }));
  return (
    <div className={styles.standing}>
      <h2 className={common.caption}>Into “{name}”</h2>
      <ProgressBar label="Decided" value={total > 0 ? 1 - open / total : 1} />
      <p className={common.note}>
        {(total - open).toLocaleString('en')} decided, {open.toLocaleString('en')} open
        {cases.length > 1 && ` (${current.open} in this document)`}. An answer can settle or raise
        other questions. Press <kbd>?</kbd> for the keys.
      </p>
      <LeftOut cases={cases} />
      {cases.length > 1 && (
        <Select
          label="Document"
          value={current.entry.key}
          options={documents}
          onChange={(key) => goTo(stopAt(cases, key))}
        />
      )}
      <div className={common.row}>
        <PlaceLink view="read" parameters={{ doc: current.entry.key, edit: name }}>
          Edit in Read
        </PlaceLink>
        <Button variant="quiet" icon={Download} onClick={() => setDownloading(true)}>
          Download
        </Button>
        <Button variant="quiet" onClick={() => stepTo({ into: undefined, ask: undefined })}>
          Close
        </Button>
      </div>
      {isDownloading && <LayerDownload name={name} onClose={() => setDownloading(false)} />}
    </div>
  );
}

/** Accounts for whatever the annotators made that no question is asked about. */
function LeftOut({ cases }: { cases: readonly Case[] }): ReactElement {
  const lines = KINDS.map(([label, countIn]) => ({
    label,
    count: cases.reduce((sum, each) => sum + countIn(each), 0),
  })).filter(({ count }) => count > 0);
  return (
    <details className={`${common.note} ${styles.rest}`}>
      <summary>What the layer leaves out</summary>
      {describeOmissions(cases[0].record.value.settings)}
      {lines.length > 0 && (
        <>
          {' '}
          These are only in the annotators’ layers so far:
          <ul className={styles.leftOut}>
            {lines.map(({ label, count }) => (
              <li key={label}>
                {label}: {count.toLocaleString('en')}
              </li>
            ))}
          </ul>
        </>
      )}
    </details>
  );
}
