import type { Code, CodeOf } from '../coding.ts';
import type { SearchedDocument } from '../searched.ts';
import { chapterOf } from '../units.ts';
import type { CountedDocument } from './counted.ts';

/** Which cataphors count, given a coding. */
export const CODING_RULES = ['all', 'not-rejected', 'accepted'] as const;
export type CodingRule = (typeof CODING_RULES)[number];

export type Verdicts = Record<Code['verdict'] | 'uncoded', number>;

/** How the cataphors of these documents were coded. Codes of other mentions do not count. */
export function cataphorVerdicts(documents: readonly SearchedDocument[], codeOf: CodeOf): Verdicts {
  const verdicts = { accepted: 0, rejected: 0, uncoded: 0 };
  documents.forEach(({ columns }, document) => {
    columns.kind.forEach((kind, mention) => {
      if (kind === undefined || kind === 'named-later') return;
      if (!chapterOf(documents, { document, mention })) return;
      verdicts[codeOf({ document, mention })?.verdict ?? 'uncoded']++;
    });
  });
  return verdicts;
}

/**
 * Leaves out the cataphors that a coding rule excludes. They still count as words and pronouns, so
 * no denominator changes.
 */
export function underCoding(
  documents: readonly CountedDocument[],
  codeOf: CodeOf,
  rule: CodingRule,
): readonly CountedDocument[] {
  if (rule === 'all') return documents;
  const counts = (code: Code | undefined): boolean =>
    code ? code.verdict === 'accepted' : rule === 'not-rejected';
  return documents.map((counted, document) => ({
    ...counted,
    kind: counted.kind.map((kind, mention) =>
      counts(codeOf({ document, mention })) ? kind : undefined,
    ),
  }));
}

export function describeCoding(name: string, verdicts: Verdicts, rule: CodingRule): string {
  const [accepted, rejected, uncoded] = [
    verdicts.accepted,
    verdicts.rejected,
    verdicts.uncoded,
  ].map((count) => count.toLocaleString('en'));
  const effect = {
    all: 'The rates ignore these codes.',
    'not-rejected': 'The rates count the accepted and the uncoded.',
    accepted: `The rates count only the accepted${verdicts.uncoded > 0 ? ', and so may be too low' : ''}.`,
  }[rule];
  return `Cataphors in the coding “${name}”: ${accepted} accepted, ${rejected} rejected, ${uncoded} uncoded. ${effect}`;
}
