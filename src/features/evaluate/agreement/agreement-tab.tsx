// The Agreement tab: how far the annotators agree, in all, pair by pair and by document.
import { Download } from 'lucide-react';
import { useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import {
  agreementCsv,
  describeMethod,
  FIGURE_LABELS,
  FIGURE_NAMES,
  type Agreement,
  type AgreementReport,
} from '../../../core/eval/agreement/agreement.ts';
import { FIELD_METHOD } from '../../../core/eval/agreement/fields.ts';
import { share } from '../../../core/eval/agreement/reliability-tables.ts';
import { applyFilters, type Comparison } from '../../../core/eval/comparison.ts';
import { describeAgreement } from '../../../core/eval/findings.ts';
import { column, figure } from '../../../core/report/table.ts';
import { counted, listed } from '../../../core/util/words.ts';
import { useScheme } from '../../../project/schemes.ts';
import common from '../../../ui/common/common.module.css';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Select, Toggle } from '../../../ui/kit/controls.tsx';
import { DataTable, type DataColumn } from '../../../ui/kit/data-table.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { saveFile } from '../../../ui/kit/save-file.ts';
import { Term } from '../../../ui/kit/term.tsx';
import { adjustPlace, useParameter, useRoute } from '../../../ui/route.ts';
import { AGREEMENT, useAnalysis } from '../analysis.tsx';
import { Cautions } from '../setup/caveats.tsx';
import {
  comparedLayer,
  documentOptions,
  headersOfSides,
  useComparedEntries,
} from '../setup/sides.ts';
import styles from './agreement.module.css';
import { FieldAgreement } from './field-agreement.tsx';
import { LayerDownload } from './layer-download.tsx';
import { alphaText, GLOSSES, scoreText, annotatorName } from './wording.ts';

const CORPUS = ' corpus';
const METRICS = FIGURE_NAMES.map((value) => ({ value, label: `${FIGURE_LABELS[value]} F1` }));

interface Measured {
  readonly comparison: Comparison;
  readonly withItself: boolean;
  readonly report: AgreementReport;
}

export function AgreementTab(props: Record<'comparison' | 'people', Comparison>): ReactElement {
  const { people } = props;
  const { fields, entityTypes } = useScheme(useComparedEntries());
  const systems = props.comparison.sides.filter((side) => !people.sides.includes(side));
  const comparison = useEvenComparison(people);
  const withItself = useParameter('itself') === 'in';
  const { value: report, waiting } = useAnalysis(AGREEMENT, comparison, {
    withItself,
    scheme: { fields, entityTypes },
  });

  return (
    <div className={styles.page}>
      {waiting}
      {report && <Report comparison={comparison} withItself={withItself} report={report} />}
      <Annotators sides={people.sides} labels={comparison.sides} />
      {systems.length > 0 && <p>Left out, as a system’s output: {systems.join(', ')}.</p>}
      <details className={styles.rest}>
        <summary>How it is measured</summary>
        <ul className={styles.method}>
          {[...describeMethod(withItself), ...FIELD_METHOD].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <Toggle
          label="Count a mention in its own set"
          checked={withItself}
          onChange={(checked) => adjustPlace({ itself: checked ? 'in' : undefined })}
        />
      </details>
    </div>
  );
}

/** The comparison with no side as its key: every document that any two sides have. */
function useEvenComparison(comparison: Comparison): Comparison {
  const entries = useComparedEntries();
  return useMemo(() => {
    const documents = entries.flatMap((entry) => {
      const { key, title, document } = entry;
      const layers = headersOfSides(entry, comparison.sides).map((header) => {
        const layer = comparedLayer(entry, header);
        return layer && applyFilters(document, layer, comparison.settings);
      });
      return layers.filter(Boolean).length > 1 ? [{ key, title, document, layers }] : [];
    });
    const sides = comparison.sides.map((side) => annotatorName(side, entries));
    return { ...comparison, sides, documents, coverage: [] };
  }, [comparison, entries]);
}

function Report(measured: Measured): ReactElement {
  const { comparison, withItself, report } = measured;
  const { documents, title } = comparison;
  if (documents.length === 0) {
    return (
      <Notice title="Nothing to measure yet">
        No document has the decisions of two annotators. Unreviewed suggestions do not count.
      </Notice>
    );
  }
  const download = (): void => {
    const csv = agreementCsv(comparison, report, withItself);
    saveFile(`${title} agreement.csv`, new Blob([csv], { type: 'text/csv' }));
  };
  return (
    <>
      <section className={common.stack}>
        <div className={common.spread}>
          <h2>Agreement on chains</h2>
          <Button icon={Download} onClick={download}>
            Download CSV
          </Button>
        </div>
        <Headline {...measured} />
        <Cautions comparison={comparison} />
      </section>
      <FieldAgreement comparison={comparison} report={report} />
      <DocumentTable {...measured} />
      {comparison.sides.length > 2 ? (
        <PairMatrix {...measured} />
      ) : (
        <details className={styles.rest}>
          <summary>Other metrics</summary>
          <PairMatrix {...measured} />
        </details>
      )}
    </>
  );
}

/** The four figures that stand for an agreement, in the headline and in each document's row. */
function mainFigures({ alpha, sharedAlpha, meanOfPairs }: Agreement): MainFigure[] {
  return [
    { label: 'Chains’ α (MASI)', gloss: GLOSSES.alpha, text: alphaText(alpha) },
    {
      label: 'Chains’ α, shared mentions',
      gloss: GLOSSES.sharedAlpha,
      text: alphaText(sharedAlpha),
    },
    { label: 'Mention F1', gloss: GLOSSES.mentions, text: scoreText(meanOfPairs?.mentions) },
    { label: 'CoNLL F1', gloss: GLOSSES.conll, text: scoreText(meanOfPairs?.conll) },
  ];
}

type MainFigure = Readonly<Record<'label' | 'gloss' | 'text', string>>;

function Headline({ comparison, withItself, report }: Measured): ReactElement {
  return (
    <>
      <p className={common.finding}>{describeAgreement(report.corpus, comparison.sides)}</p>
      <dl className={styles.headline}>
        {mainFigures(report.corpus).map(({ label, gloss, text }) => (
          <div key={label}>
            <dt>
              <Term gloss={gloss}>{label}</Term>
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p className={common.note}>
        Over {counted(comparison.documents.length, 'document')}, among those who annotated each.
        These four figures take no account of labels.
        {withItself && ' A mention counts in its own set.'}
      </p>
    </>
  );
}

function PairMatrix({ comparison, report }: Measured): ReactElement {
  const { sides, documents } = comparison;
  const [scope, setScope] = useState(CORPUS);
  const shown = documents.findIndex(({ key }) => key === scope);
  const agreement = report.documents[shown] ?? report.corpus;
  const asked = useParameter('pairs');
  const metric = METRICS.find(({ value }) => value === asked) ?? METRICS[0];
  const scores = new Map(
    agreement.pairs.map((pair) => [pair.sides.join(), pair.figures[metric.value]]),
  );
  const scopes = [{ value: CORPUS, label: 'Whole corpus' }, ...documentOptions(comparison)];
  const columns = sides.map((heading, at): DataColumn<number> => {
    const scoreOf = (row: number) => scores.get([Math.min(row, at), Math.max(row, at)].join());
    return {
      heading,
      text: (row) => (row === at ? '' : scoreText(scoreOf(row))),
      attributes: (row) => ({ style: { '--score': scoreOf(row) ?? 0 } as CSSProperties }),
    };
  });
  return (
    <section className={common.stack}>
      <div className={common.spread}>
        <h2>Chains, pair by pair</h2>
        <div className={common.row}>
          <Select
            label="Metric"
            value={metric.value}
            options={METRICS}
            onChange={(pairs) => adjustPlace({ pairs })}
          />
          <Select
            label="Measured over"
            value={shown < 0 ? CORPUS : scope}
            options={scopes}
            onChange={setScope}
          />
        </div>
      </div>
      <DataTable<number>
        title={`${metric.label} of each pair`}
        frameLabel="Pairs"
        className={`${styles.scrolling} ${styles.pairs}`}
        matrix
        sticky
        rows={[...sides.keys()]}
        columns={[column('', (row) => sides[row]), ...columns]}
      />
    </section>
  );
}

function DocumentTable({ comparison, report }: Measured): ReactElement {
  const { documents, sides } = comparison;
  const parameters = useRoute((route) => route.parameters);
  const rows = documents
    .map((compared, index) => ({ ...compared, agreement: report.documents[index] }))
    .sort(
      (a, b) =>
        (a.agreement.alpha ?? 1) - (b.agreement.alpha ?? 1) ||
        leastOnFields(a.agreement) - leastOnFields(b.agreement),
    );
  type Row = (typeof rows)[number];
  const nameOf = ({ key, title, layers }: Row): ReactElement => {
    const lacking = sides.filter((_, side) => !layers[side]);
    return (
      <>
        {layers[0] ? (
          <PlaceLink view="compare" parameters={{ ...parameters, tab: 'text', doc: key }}>
            {title}
          </PlaceLink>
        ) : (
          title
        )}
        {lacking.length > 0 && <span className={common.note}> without {listed(lacking)}</span>}
      </>
    );
  };
  return (
    <section className={common.stack}>
      <h2>By document, least agreement on chains first</h2>
      <DataTable<Row>
        title="Agreement by document"
        frameLabel="Documents"
        className={styles.scrolling}
        sticky
        rows={rows}
        columns={[
          { heading: 'Document', cell: nameOf },
          { ...figure('Mentions', ({ agreement }) => agreement.units), optional: true },
          ...mainFigures(report.corpus).map(({ label }, at) => ({
            ...figure<Row>(label, ({ agreement }) => mainFigures(agreement)[at]?.text),
            // A phone has room for the first figure only.
            optional: at > 0,
          })),
          ...report.corpus.fields.flatMap(({ label, alpha }, at) =>
            alpha === undefined
              ? []
              : share<Row>(`${label} α`, ({ agreement }) => agreement.fields[at].alpha),
          ),
        ]}
      />
    </section>
  );
}

function leastOnFields({ fields }: Agreement): number {
  return Math.min(1, ...fields.map(({ alpha = 1 }) => alpha));
}

function Annotators({
  sides,
  labels,
}: Record<'sides' | 'labels', readonly string[]>): ReactElement {
  const entries = useComparedEntries();
  const [downloading, setDownloading] = useState<string>();
  const labelOf = (side: string): string => labels[sides.indexOf(side)];
  function extentOf(side: string): string {
    const layers = entries.flatMap((entry) => headersOfSides(entry, [side])[0] ?? []);
    const suggestions = layers.reduce((sum, layer) => sum + layer.suggestions, 0);
    const extent = counted(layers.length, 'document');
    return suggestions > 0
      ? `${extent}; ${counted(suggestions, 'unreviewed suggestion')} left out`
      : extent;
  }
  return (
    <section className={common.stack}>
      <h2>Annotators</h2>
      <DataTable<string>
        title="Annotators"
        rows={sides}
        columns={[
          column('', labelOf),
          column('', extentOf),
          {
            heading: '',
            numeric: true,
            cell: (side) => (
              <Button
                variant="quiet"
                icon={Download}
                aria-label={`Download layer ${labelOf(side)}`}
                onClick={() => setDownloading(side)}
              >
                Download layer
              </Button>
            ),
          },
        ]}
      />
      {downloading !== undefined && (
        <LayerDownload name={downloading} onClose={() => setDownloading(undefined)} />
      )}
    </section>
  );
}
