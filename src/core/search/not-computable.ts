// What cannot be computed for some documents, in the words that Search and the tables share.
import { syntaxOf, type Document } from '../doc/document.ts';
import { computableForms, taggedSyntaxOf, trustedSyntaxOf } from '../eval/forms.ts';
import { isEnglish, languageName, languageOf } from '../lang/language.ts';
import { listed } from '../util/words.ts';
import { filtersNeedingSyntax, type Query } from './query.ts';

/** The parser knows only English. */
export function canBeParsed(document: Document): boolean {
  return !syntaxOf(document) && isEnglish(document);
}

/**
 * Whether the query can be answered for a document. If not, the document stays out of the query's
 * rates, since having no hits there means nothing.
 */
export function canAnswer(document: Document, query: Query): boolean {
  if (taggedSyntaxOf(document)) return true;
  const { type = [], 'to-type': targetType = [], ...facets } = query.facets;
  const known: readonly string[] = computableForms(document);
  return (
    [...type, ...targetType].every((form) => known.includes(form)) &&
    filtersNeedingSyntax({ ...query, facets }).length === 0
  );
}

/** Why some of them stay without syntax, if any do. */
export function describeUnparsable(documents: readonly Document[]): string | undefined {
  const foreign = documents.filter(
    (document) => !trustedSyntaxOf(document) && !isEnglish(document),
  );
  if (foreign.length === 0) return undefined;
  const languages = new Set(foreign.map((document) => languageName(languageOf(document))));
  return `The parser knows only English, and is not run on ${listed(languages)}.`;
}
