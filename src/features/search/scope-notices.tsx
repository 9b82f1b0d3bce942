import type { ReactElement, ReactNode } from 'react';
import type { Document } from '../../core/doc/document.ts';
import { WAYS_ON } from '../../core/resolve/model-language.ts';
import { canAnswer, canBeParsed, describeUnparsable } from '../../core/search/not-computable.ts';
import { filtersNeedingSyntax, isBounded, type Query } from '../../core/search/query.ts';
import { searchedChapters } from '../../core/search/units.ts';
import { groupBy } from '../../core/util/lists.ts';
import { counted } from '../../core/util/words.ts';
import { SAMPLE_CORPUS } from '../../project/corpora.ts';
import { FAST_MODEL } from '../../project/transformer-choice.ts';
import common from '../../ui/common/common.module.css';
import { FailureNotice } from '../../ui/common/failure-notice.tsx';
import { JobStatus } from '../../ui/common/job-status.tsx';
import { ProgressBar } from '../../ui/kit/bars.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import type { Parameters } from '../../ui/place.ts';
import { stepTo } from '../../ui/route.ts';
import type { IndexedEntry } from './indexing.ts';
import { describeSuggestions, suggestionsIn, type Scope } from './use-scope.ts';

/** The transformer takes minutes over a corpus, so it runs only when it is chosen by name. */
const PREDICT = {
  action: 'Search a model’s prediction',
  changes: { model: FAST_MODEL, layer: undefined },
};

interface OfferProps {
  readonly action: string;
  readonly changes: Parameters;
  readonly children: ReactNode;
}

function Offer({ action, changes, children }: OfferProps): ReactElement {
  return (
    <Notice tone="warning">
      <div className={common.spread}>
        <span>{children}</span>
        <Button onClick={() => stepTo(changes)}>{action}</Button>
      </div>
    </Notice>
  );
}

/** How loading and indexing are going, and which documents cannot be searched. */
export function ScopeNotices({ scope }: { scope: Scope }): ReactElement | null {
  const { corpusId, loading, entries, chosen = [], index, layer, model } = scope;
  if (corpusId === undefined) return null;
  if (!entries) {
    if (loading.status === 'failed')
      return <FailureNotice message={loading.error} onRetry={loading.retry} />;
    if (loading.status !== 'missing') {
      return <ProgressBar label="Opening the corpus" value={loading.progress?.fraction} />;
    }
    return (
      <Offer action="Search the samples" changes={{ corpus: SAMPLE_CORPUS }}>
        The library in this browser has no such corpus. Drop its files here, or choose another.
      </Offer>
    );
  }
  if (scope.isModelMissing)
    return <Offer {...PREDICT}>The library has no model called “{model}”.</Offer>;
  if (!index.value) {
    const whenCancelled = 'Cancelled. The documents that were finished will not be done again.';
    return <JobStatus job={index} label="Preparing the corpus" whenCancelled={whenCancelled} />;
  }
  const isSample = corpusId === SAMPLE_CORPUS;
  const parsed = index.value.filter(
    ({ document }) => document.predictedSyntax && !document.givenSyntax?.head,
  ).length;
  const lacksChapters =
    index.value.at(0)?.only && index.value.flatMap(searchedChapters).length === 0;
  const lacking = chosen.length - index.value.length;
  const suggestions = model === undefined ? suggestionsIn(chosen, layer) : 0;
  const warnings = groupBy(
    index.value.flatMap((each) => each.warnings),
    (warning) => warning,
  );
  return (
    <>
      {lacking > 0 && model !== undefined && (
        <Notice tone="warning">
          Left out, since the model does not know their language or needs them parsed: {lacking} of{' '}
          {counted(chosen.length, 'document')}. {WAYS_ON}
        </Notice>
      )}
      {lacking > 0 && model === undefined && (
        <Offer {...PREDICT}>
          Left out for having {layer === undefined ? 'no annotation' : `no layer “${layer}”`}:{' '}
          {lacking} of {counted(chosen.length, 'document')}.
        </Offer>
      )}
      {lacksChapters && (
        <Offer action="Search all chapters" changes={{ chapter: undefined }}>
          No document here has the chosen chapters.
        </Offer>
      )}
      {suggestions > 0 && (
        <Offer
          action={scope.withSuggestions ? 'Leave them out' : 'Count them too'}
          changes={{ suggestions: scope.withSuggestions ? undefined : 'yes' }}
        >
          {describeSuggestions(suggestions, scope)}
        </Offer>
      )}
      {(parsed > 0 || isSample) && (
        <p className={common.note}>
          {isSample && model === undefined && 'The samples are model-labelled. '}
          {parsed > 0 &&
            `The syntax of ${counted(parsed, 'document')} comes from the parser, and has errors.`}
        </p>
      )}
      {[...warnings].map(([warning, all]) => (
        <Notice key={warning} tone="warning">
          In {counted(all.length, 'document')}: {warning}
        </Notice>
      ))}
    </>
  );
}

/** Offers to parse these documents, if the parser knows their language. */
export function NoSyntaxNotice(props: {
  documents: readonly Document[];
  children: ReactNode;
}): ReactElement {
  const { documents, children } = props;
  const reason = describeUnparsable(documents);
  const text = (
    <>
      {children}
      {reason && ` ${reason}`}
      {reason &&
        documents.some(({ formRules }) => !formRules) &&
        ' In the Library, Language and forms maps tags or words to forms.'}
    </>
  );
  if (!documents.some(canBeParsed)) return <Notice tone="warning">{text}</Notice>;
  return (
    <Offer action="Parse them as English" changes={{ parse: 'yes' }}>
      {text}
    </Offer>
  );
}

interface QueryNoticesProps {
  readonly documents: readonly IndexedEntry[];
  readonly query: Query;
}

/** Says which filters these documents cannot answer, so that no hits is not taken for none. */
export function QueryNotices({ documents, query }: QueryNoticesProps): ReactElement {
  const unparsed = documents
    .map(({ document }) => document)
    .filter((each) => !canAnswer(each, query));
  const needs = filtersNeedingSyntax(query);
  const lacks = (column: 'entityType' | 'linkProbability' | 'cataphorProbability'): boolean =>
    documents.length > 0 &&
    documents.every(({ columns }) => columns[column].every((value) => value === undefined));
  return (
    <>
      {unparsed.length > 0 && (
        <NoSyntaxNotice documents={unparsed}>
          Not computable without syntax: {needs.join(', ')}. There is no syntax in {unparsed.length}{' '}
          of {counted(documents.length, 'document')}, so hits there are missed.
        </NoSyntaxNotice>
      )}
      {isBounded(query.probability) && lacks(`${query.probabilityOf}Probability`) && (
        <Offer {...PREDICT}>These mentions have no {query.probabilityOf} probabilities.</Offer>
      )}
      {query.facets.entity && lacks('entityType') && (
        <Notice tone="warning">These mentions have no entity types.</Notice>
      )}
    </>
  );
}
