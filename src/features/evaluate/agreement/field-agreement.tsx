// The Agreement tab's section on fields, whose matrices lead to the mentions in each annotator's layer.
import type { ReactElement } from 'react';
import { describeEquals, type AgreementReport } from '../../../core/eval/agreement/agreement.ts';
import { FIELD_METHOD } from '../../../core/eval/agreement/fields.ts';
import type { RatedItem } from '../../../core/eval/agreement/reliability.ts';
import { documentTitle, type Comparison } from '../../../core/eval/comparison.ts';
import { listed } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { MentionContext } from '../../../ui/common/mention-context.tsx';
import { PlaceLink } from '../../../ui/common/place-link.tsx';
import { layerPlace } from '../../../ui/place.ts';
import { ReliabilityExport } from '../../../ui/reliability/reliability-export.tsx';
import { ReliabilityView } from '../../../ui/reliability/reliability-view.tsx';

const CONTEXT_TOKENS = 8;

interface FieldAgreementProps {
  readonly comparison: Comparison;
  readonly report: AgreementReport;
}

export function FieldAgreement({ comparison, report }: FieldAgreementProps): ReactElement {
  const { title, sides, documents } = comparison;
  const { fields } = report.corpus;
  const unshared = fields.filter(({ pairable }) => pairable === 0).map(({ label }) => label);
  const shared = fields.filter(({ pairable }) => pairable > 0);

  function show({ document: at, item }: RatedItem, pair: readonly number[]): ReactElement {
    const { key, document, layers } = documents[at];
    const spans = report.sharedMentions[at][item];
    return (
      <>
        <MentionContext document={document} spans={spans} reach={CONTEXT_TOKENS} />
        <span className={`${common.row} ${common.note}`}>
          {documentTitle(documents[at])}
          {pair.map((side) => (
            <PlaceLink key={side} {...layerPlace(key, layers[side]!.name, spans)}>
              Read in {sides[side]}
            </PlaceLink>
          ))}
        </span>
      </>
    );
  }

  return (
    <section className={common.stack} aria-label="Agreement on fields">
      <div className={common.spread}>
        <h2>Agreement on fields</h2>
        <ReliabilityExport
          name={`${title} agreement on fields`}
          coders={sides}
          scopes={[
            { variables: fields },
            ...report.documents.map((agreement, at) => ({
              document: documents[at].document.id,
              variables: agreement.fields,
            })),
          ]}
          settings={[...describeEquals(comparison), ...FIELD_METHOD]}
        />
      </div>
      {unshared.length > 0 && (
        <p className={common.note}>
          Not measured, since no mention has a value from two annotators: {listed(unshared)}.
        </p>
      )}
      {shared.length > 0 && (
        <ReliabilityView
          title="Agreement by field"
          variables={shared}
          coders={sides}
          noun="mention"
          show={show}
        />
      )}
    </section>
  );
}
