// The language that a model knows, and whether a text or a corpus is in it.
import type { Document } from '../doc/document.ts';
import type { InputOptions } from '../doc/run.ts';
import { baseLanguage, isEnglish, languageName, languageOf } from '../lang/language.ts';
import { UserError } from '../util/input-error.ts';
import { groupBy } from '../util/lists.ts';
import { counted } from '../util/words.ts';
import type { ResolverModel } from './resolver.ts';
import { CLASSROOM_MODELS, draftOf, findShipped } from './systems.ts';

/** A shipped model may be given by name. */
type Model = string | Pick<ResolverModel, 'name' | 'recipe' | 'language'>;

/** The most accurate system that can be trained from nothing. */
export const ANY_LANGUAGE_SYSTEM = 'postcedent';

/** A text with fewer tokens may be classed as English only because there is too little evidence. */
const TELLING_TOKENS = 60;

/**
 * The model's language. It is undefined for a user's model from before models had one; such a model
 * reads any text as English.
 */
export function languageOfModel(model: Model): string | undefined {
  if (typeof model === 'string') return 'en';
  const isShipped = findShipped(model.name) ?? CLASSROOM_MODELS.includes(model.name);
  return model.language ?? (isShipped || draftOf(model) ? 'en' : undefined);
}

/**
 * The document's language, unless the text is too short to tell or is known only not to be English.
 */
function sureLanguage(document: Document): string | undefined {
  const language = baseLanguage(languageOf(document));
  if (document.language !== undefined) return language;
  const isGuess = language === 'en' && document.tokens.length < TELLING_TOKENS;
  return isGuess || language === 'und' ? undefined : language;
}

function saying(document: Document): string {
  const name = languageName(languageOf(document));
  if (document.language !== undefined) return `This text is in ${name}`;
  return isEnglish(document)
    ? 'This text seems to be in English'
    : `This text does not look like English. It seems to be in ${name}`;
}

/**
 * A warning if the text is not in the model's language. The command and the library print it and go
 * on.
 */
export function languageMismatch(document: Document, model: Model): string | undefined {
  const known = languageOfModel(model);
  const name = typeof model === 'string' ? model : model.name;
  if (known === undefined) {
    if (isEnglish(document)) return undefined;
    return `${saying(document)}, and the model “${name}” reads every text with English word lists. Train it again.`;
  }
  const isOther =
    known === 'en'
      ? !isEnglish(document)
      : known === 'und'
        ? sureLanguage(document) === 'en'
        : (sureLanguage(document) ?? known) !== known;
  if (!isOther) return undefined;
  return `${saying(document)}, and the model “${name}” knows only ${languageName(known)}.`;
}

export function usesGivenSyntax(document: Document, syntax: InputOptions['syntax']): boolean {
  return syntax === 'given' && document.givenSyntax?.head !== undefined;
}

/**
 * A warning if the text needs a parse and the model is not for English, the only language we can
 * parse.
 */
export function missingParse(
  document: Document,
  model: Model,
  syntax: InputOptions['syntax'],
): string | undefined {
  const { name, language = 'en' } = typeof model === 'string' ? { name: model } : model;
  if (language === 'en' || usesGivenSyntax(document, syntax)) return undefined;
  const needs = `The model “${name}” is for ${languageName(language)} and needs parsed input`;
  return document.givenSyntax?.head
    ? `${needs}. ${USE_GIVEN}`
    : `${needs}, but "${document.id}" has no dependency trees. ${PARSE_IT}`;
}

const USE_GIVEN = 'Postcedent’s parser knows only English, so use the given syntax.';
const PARSE_IT =
  'Postcedent’s parser knows only English: parse the text with UDPipe or Stanza, and use the CoNLL-U.';

/** Why the app does not run a model on a text, if it does not. */
export function languageRefusal(
  document: Document,
  model: Model,
  syntax: InputOptions['syntax'] = 'given',
): string | undefined {
  // An older model may well have been trained on this language, so it may run on a text that has
  // trees.
  if (languageOfModel(model) === undefined && usesGivenSyntax(document, syntax)) return undefined;
  return languageMismatch(document, model) ?? missingParse(document, model, syntax);
}

/** What the user can do about a refusal, for views that have no buttons for it. */
export const WAYS_ON =
  'Choose or train a model for the language, or correct the language in the Library.';

export function refuseOtherLanguage(...call: Parameters<typeof languageRefusal>): void {
  const refusal = languageRefusal(...call);
  if (refusal) throw new UserError(`${refusal} ${WAYS_ON}`);
}

/**
 * Throws if the documents are not in the model's language. Adapting can teach a scheme, but not a
 * language.
 */
export function refuseToAdapt(documents: readonly Document[], base: Model): void {
  const other = documents.find((document) => languageMismatch(document, base));
  if (!other) return;
  throw new UserError(
    `"${other.id}": ${languageMismatch(other, base)} Train the system ${ANY_LANGUAGE_SYSTEM} on a parsed corpus instead.`,
  );
}

/** The one language of some documents to learn from. */
export function corpusLanguage(documents: readonly Document[]): string {
  const groups = groupBy(documents, sureLanguage);
  groups.delete(undefined);
  if (groups.size > 1) {
    const shares = [...groups].map(
      ([language, some]) =>
        `${counted(some.length, 'document')} in ${languageName(language!)} (such as "${some[0].id}")`,
    );
    throw new UserError(
      `A model learns one language, and there are ${shares.join(' and ')}. ` +
        'Leave some out, or state their language if it was detected wrongly.',
    );
  }
  const [language] = groups.keys();
  return language ?? (documents.every(isEnglish) ? 'en' : 'und');
}

/** Like `corpusLanguage`, but it also checks that documents not in English have their own trees. */
export function trainingLanguage(
  documents: readonly Document[],
  syntax: InputOptions['syntax'],
): string {
  const language = corpusLanguage(documents);
  const unparsed = documents.find((document) => !usesGivenSyntax(document, syntax));
  if (language === 'en' || !unparsed) return language;
  const needs = `Training on ${languageName(language)} needs dependency trees`;
  throw new UserError(
    unparsed.givenSyntax?.head
      ? `${needs}. ${USE_GIVEN}`
      : `${needs}, and "${unparsed.id}" has none. ${PARSE_IT} To use English rules anyway, state the language as English.`,
  );
}
