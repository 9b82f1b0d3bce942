// Two responses contrasted: whether one is better, and which errors it fixed and broke.
import { ArrowLeftRight } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { spansKey } from '../../../core/doc/span.ts';
import {
  coverageOf,
  describeSettings,
  documentTitle,
  type Comparison,
} from '../../../core/eval/comparison.ts';
import { describeError } from '../../../core/eval/errors/describe.ts';
import {
  ERROR_GLOSSES,
  ERROR_LABELS,
  ERROR_TYPES,
  KK_TYPES,
  LINK_TYPES,
  type ErrorRow,
  type ErrorType,
} from '../../../core/eval/errors/types.ts';
import { MEASURE_LABELS, measureOf } from '../../../core/eval/metrics/bootstrap.ts';
import { verdictOf } from '../../../core/eval/metrics/significance.ts';
import { CHANGES, type Change, type Contrast } from '../../../core/eval/two-systems/two-systems.ts';
import { difference, pValue } from '../../../core/report/estimates.ts';
import { column, figure } from '../../../core/report/table.ts';
import { counted, percent } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { GLOSSARY } from '../../../ui/common/glossary.ts';
import { MentionContext } from '../../../ui/common/mention-context.tsx';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Select } from '../../../ui/kit/controls.tsx';
import { DataTable, type DataColumn } from '../../../ui/kit/data-table.tsx';
import { Term } from '../../../ui/kit/term.tsx';
import { layerPlace } from '../../../ui/place.ts';
import { adjustPlace, stepTo, useRoute } from '../../../ui/route.ts';
import { TWO_SYSTEMS, useAnalysis } from '../analysis.tsx';
import { TableDownloads } from '../diff/figure-table.tsx';
import { Cautions } from '../setup/caveats.tsx';
import { responseSideIn } from './filtering.ts';
import styles from './two-systems.module.css';

interface ContrastProps {
  readonly comparison: Comparison;
  /** The two sides. */
  readonly baseline: number;
  readonly system: number;
  readonly contrast: Contrast;
}

const SHOWN = ['conll', 'muc', 'bcub', 'ceafe', 'lea', 'mentions'] as const;

const CHANGE_LABELS: Record<Change, string> = {
  fixed: 'Fixed',
  broken: 'Broke',
  shared: 'In both',
};
const FAMILIES = [
  ['Seven types', KK_TYPES],
  ['As links', LINK_TYPES],
] as const;

const PAGE = 20;

/** What one response fixed and broke against another, and whether it is better. */
export function TwoSystems({ comparison }: { comparison: Comparison }): ReactElement {
  const { sides } = comparison;
  const parameters = useRoute((route) => route.parameters);
  const system = responseSideIn(parameters, sides);
  const named = sides.indexOf(parameters.against ?? '', 1);
  const otherThanSystem = system === 1 ? 2 : 1;
  const baseline = named > 0 && named !== system ? named : otherThanSystem;

  const swap = (): void => stepTo({ response: sides[baseline], against: sides[system] });
  const picker = (label: string, side: number, other: number, parameter: string): ReactElement => (
    <Select
      label={label}
      value={sides[side]}
      options={sides.slice(1).map((name) => ({ value: name, label: name }))}
      onChange={(name) => (name === sides[other] ? swap() : stepTo({ [parameter]: name }))}
    />
  );
  return (
    <div className={styles.page}>
      <div className={common.row}>
        {picker('System', system, baseline, 'response')}
        <span aria-hidden>against</span>
        {picker('Baseline', baseline, system, 'against')}
        <IconButton icon={ArrowLeftRight} label="Swap the two" onClick={swap} />
      </div>
      <Pair comparison={comparison} baseline={baseline} system={system} />
    </div>
  );
}

function Pair(props: Omit<ContrastProps, 'contrast'>): ReactNode {
  const { comparison, baseline, system } = props;
  const { value, waiting } = useAnalysis(TWO_SYSTEMS, comparison, [baseline, system]);
  if (!value) return waiting;
  return (
    <>
      <Significance {...props} contrast={value} />
      <Changes {...props} contrast={value} />
    </>
  );
}

function Significance({ comparison, baseline, system, contrast }: ContrastProps): ReactElement {
  const { sides } = comparison;
  const { documents, tests } = contrast;
  const lead = tests.conll.difference;
  const leftOut = comparison.documents.length - documents;
  const standing =
    lead === 0 ? 'level with' : `${percent(Math.abs(lead))} points ${lead > 0 ? 'above' : 'below'}`;
  const method =
    `Both tests are two-tailed and paired over ${counted(documents, 'document')}, with no correction for the number of measures.` +
    (leftOut > 0
      ? ` Left out, as one of the two or both lack them: ${counted(leftOut, 'document')}.`
      : '');
  // A document that counts as missed can be the whole of the difference.
  const coverage = coverageOf(comparison, [system, baseline]).map((line) => `${line}.`);
  const columns: DataColumn<(typeof SHOWN)[number]>[] = [
    column('F1', (measure) => (measure === 'conll' ? 'CoNLL' : MEASURE_LABELS[measure])),
    figure(sides[system], (measure) => measureOf(contrast.system, measure), percent),
    figure(sides[baseline], (measure) => measureOf(contrast.baseline, measure), percent),
    figure('Δ', (measure) => tests[measure].difference, difference),
    figure('95% interval', (measure) => {
      const { bootstrap } = tests[measure];
      return bootstrap && `${difference(bootstrap.low)}, ${difference(bootstrap.high)}`;
    }),
    {
      ...figure('p, t-test', (measure) => tests[measure].tTest?.p, pValue),
      gloss: GLOSSARY.tTest,
    },
    {
      ...figure('p, boot.', (measure) => tests[measure].bootstrap?.p, pValue),
      gloss: GLOSSARY.bootstrap,
    },
  ];
  const notes = [method, ...describeSettings(comparison, [system, baseline])];
  const table = { title: 'F1 of the two systems', rows: SHOWN, columns, notes };
  return (
    <section className={styles.columns} aria-label="Significance">
      <div className={common.stack}>
        <h2>
          {sides[system]} is {standing} {sides[baseline]} in CoNLL F1
        </h2>
        <p className={styles.verdict}>{verdictOf(tests.conll, documents)}</p>
        <Cautions comparison={comparison} sides={[sides[system], sides[baseline]]} />
        {[method, ...coverage].map((line) => (
          <p key={line} className={common.note}>
            {line}
          </p>
        ))}
        <div className={common.row}>
          <TableDownloads table={table} />
        </div>
      </div>
      <DataTable title={table.title} rows={SHOWN} columns={columns} className={styles.tests} />
    </section>
  );
}

/** The counts by type, beside the examples of the one that is chosen. */
function Changes(props: ContrastProps): ReactElement {
  const { comparison, baseline, system, contrast } = props;
  const parameters = useRoute((route) => route.parameters);
  const rowsOf = (change: Change, type: ErrorType): ErrorRow[] =>
    contrast[change].filter((row) => row.type === type);
  const change = CHANGES.find((each) => each === parameters.change) ?? 'fixed';
  const commonest = KK_TYPES.toSorted(
    (a, b) => rowsOf(change, b).length - rowsOf(change, a).length,
  )[0];
  const type = ERROR_TYPES.find((each) => each === parameters.changed) ?? commonest;
  const [own, other] = [comparison.sides[system], comparison.sides[baseline]];
  const titles = { fixed: `only ${other} makes`, broken: `only ${own} makes`, shared: 'both make' };

  const examples = useRef<HTMLDivElement>(null);
  const choose = (kind: Change, changed: ErrorType): void => {
    adjustPlace({ change: kind, changed });
    // On a narrow screen they are below the tables.
    requestAnimationFrame(() => {
      examples.current?.querySelector('h3')?.scrollIntoView({ block: 'nearest' });
    });
  };
  function countOf(kind: Change, each: ErrorType, widest: number): ReactElement {
    const count = rowsOf(kind, each).length;
    return (
      <button
        type="button"
        className={styles.count}
        data-change={kind}
        aria-label={`${ERROR_LABELS[each]}, ${CHANGE_LABELS[kind].toLowerCase()}: ${count}`}
        aria-pressed={kind === change && each === type}
        onClick={() => choose(kind, each)}
      >
        {count}
        <span style={{ width: `${(100 * count) / widest}%` }} />
      </button>
    );
  }
  return (
    <section className={styles.columns} aria-label="Fixed and broken">
      <div className={common.stack}>
        <h2>What {own} fixed and broke</h2>
        {FAMILIES.map(([name, types]) => {
          const counts = types.flatMap((each) => CHANGES.map((kind) => rowsOf(kind, each).length));
          return (
            <DataTable
              key={name}
              title={name}
              className={styles.changes}
              rows={types}
              columns={[
                {
                  heading: name,
                  cell: (each: ErrorType) => (
                    <Term gloss={ERROR_GLOSSES[each]}>{ERROR_LABELS[each]}</Term>
                  ),
                },
                ...CHANGES.map((kind) => ({
                  heading: CHANGE_LABELS[kind],
                  cell: (each: ErrorType) => countOf(kind, each, Math.max(1, ...counts)),
                })),
              ]}
            />
          );
        })}
        <p className={common.note}>
          Choose a count to see its examples. Two errors are the same if they are of one type at one
          mention, so an error that changes its type is both fixed and broken.
        </p>
      </div>
      <div ref={examples}>
        <ChangeExamples
          key={[baseline, system, change, type].join()}
          title={`${ERROR_LABELS[type]}: what ${titles[change]}`}
          comparison={comparison}
          side={change === 'fixed' ? baseline : system}
          otherSide={change === 'fixed' ? system : baseline}
          rows={rowsOf(change, type)}
        />
      </div>
    </section>
  );
}

interface ChangeExamplesProps {
  readonly title: string;
  readonly comparison: Comparison;
  /** Whose errors they are. */
  readonly side: number;
  readonly otherSide: number;
  readonly rows: readonly ErrorRow[];
}

function ChangeExamples(props: ChangeExamplesProps): ReactElement {
  const { title, comparison, side, otherSide, rows } = props;
  const { sides, documents } = comparison;
  const [limit, setLimit] = useState(PAGE);

  const itemOf = (row: ErrorRow): ReactElement => {
    const { key, document, layers } = documents[row.document];
    const hasMention = (at: number): boolean =>
      layers[at]!.mentions.some(({ spans }) => spansKey(spans) === spansKey(row.spans));
    const names = { key: 'the key', response: `system ${sides[side]}` };
    return (
      <li key={row.id}>
        <MentionContext document={document} spans={row.spans} otherSpans={row.otherSpans} />
        <p className={common.note}>{describeError(document, row, names)}</p>
        <p className={styles.links}>
          {documentTitle(documents[row.document])}
          {[0, side, otherSide].filter(hasMention).map((at) => (
            <PlaceLink key={at} {...layerPlace(key, layers[at]?.name ?? '', row.spans)}>
              Read in {sides[at]}
            </PlaceLink>
          ))}
        </p>
      </li>
    );
  };
  return (
    <div className={common.stack}>
      <h3 aria-live="polite">
        {title} ({rows.length})
      </h3>
      <ul className={styles.examples} aria-label="Examples">
        {rows.slice(0, limit).map(itemOf)}
      </ul>
      {rows.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
    </div>
  );
}
