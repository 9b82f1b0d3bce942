// Agreement among annotators' documents, as the command and the library give it.
import { EMPTY_SCHEME } from '../core/doc/scheme.ts';
import { agreementOf, type Agreement } from '../core/eval/agreement/agreement.ts';
import { gatherAnnotators, type Annotator } from '../core/eval/agreement/annotators.ts';
import { withInferred } from '../core/scheme/infer.ts';
import { joinSchemes } from '../core/scheme/join.ts';
import { usageOf } from '../core/scheme/usage.ts';

/** Each figure is null where it is undefined. */
export interface AttributeAgreement {
  /** Krippendorff's α, nominal. */
  readonly alpha: number | null;
  /** Cohen's for two annotators, and Fleiss's for more. */
  readonly kappa: number | null;
  /** The observed agreement, from 0 to 1. */
  readonly agreement: number | null;
  readonly n: number;
}

export interface AgreementFigures {
  /** Krippendorff's α over the chains, with MASI distance. */
  readonly alpha: number | null;
  /** The mean F1 of the pairs of annotators, from 0 to 1. */
  readonly mentions: number;
  readonly conll: number;
  readonly attributes: Readonly<Record<string, AttributeAgreement>>;
}

interface Measurement {
  readonly corpus: Agreement;
  readonly documents: number;
  readonly warnings: readonly string[];
}

export function measureAgreement(annotators: readonly Annotator[]): Measurement {
  const { documents, warnings } = gatherAnnotators(annotators);
  // Layer files bring their scheme, which says where a field applies.
  const brought = annotators.flatMap((each) =>
    each.documents.flatMap(({ source }) => source?.scheme ?? []),
  );
  const usage = usageOf(documents.flatMap(({ layers }) => layers.flatMap((layer) => layer ?? [])));
  const scheme = withInferred(brought.reduce(joinSchemes, EMPTY_SCHEME), usage);
  return {
    corpus: agreementOf(documents, { scheme }).corpus,
    documents: documents.length,
    warnings,
  };
}

export function figuresOf({ alpha, meanOfPairs, fields }: Agreement): AgreementFigures {
  const attributes = fields.map(({ name, n, ...field }) => [
    name,
    {
      alpha: field.alpha ?? null,
      kappa: field.kappa ?? null,
      agreement: field.agreement ?? null,
      n,
    },
  ]);
  const { mentions, conll } = meanOfPairs!;
  return { alpha: alpha ?? null, mentions, conll, attributes: Object.fromEntries(attributes) };
}
