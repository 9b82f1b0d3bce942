// The form of a mention: by the user's rules, or else from Universal Dependencies.
import { givenDependencies, type Document } from '../doc/document.ts';
import { FORMS, type Form } from '../doc/forms.ts';
import { headOf } from '../doc/heads.ts';
import type { Mention } from '../doc/layer.ts';
import type { Span } from '../doc/span.ts';
import { featureValue, type Syntax } from '../doc/syntax.ts';
import {
  dependentsWithin,
  determinationOf,
  isCoordination,
  mentionType,
} from '../lang/en/mentions/form.ts';
import { formByRules } from '../lang/generic/form-rules.ts';
import {
  isPossessiveDeterminer,
  isPossessor,
  isSpeechParticipant,
  isZero,
} from '../lang/generic/pronouns.ts';
import { isEnglish } from '../lang/language.ts';
import { remembered } from '../util/values.ts';

const ENGLISH_DEMONSTRATIVE = /^(this|that|these|those)$/i;

export function isEnglishDemonstrative(word: string): boolean {
  return ENGLISH_DEMONSTRATIVE.test(word);
}

/** Nothing if it cannot be computed, which is never the same as `other`. */
export function formOf(
  document: Document,
  mention: Pick<Mention, 'spans' | 'head'>,
): Form | undefined {
  const { spans } = mention;
  const isUnspoken = ({ start, end }: Span): boolean =>
    document.tokens[start].empty === true && document.tokens.slice(start, end).every(isEmpty);
  const syntax = taggedSyntaxOf(document);
  // The copy of an elided noun is no zero.
  if (spans.every(isUnspoken) && (!syntax?.empty || isZero(headOf(mention, syntax)!, syntax))) {
    return 'zero';
  }
  return (
    formByRules(document, mention) ??
    (syntax && formBySyntax(spans, headOf(mention, syntax)!, syntax))
  );
}

/** Those that a mention of this document could be found to have. A rate of any other is unknown. */
export function computableForms(document: Document): readonly Form[] {
  if (taggedSyntaxOf(document)) return FORMS;
  const mapped = new Set(document.formRules?.map(({ form }) => form));
  if (document.tokens.some(isEmpty)) mapped.add('zero');
  return FORMS.filter((form) => mapped.has(form));
}

/** The parser knows only English. Its trees for another language say nothing of forms or roles. */
export function trustedSyntaxOf(document: Document): Syntax | undefined {
  const { predictedSyntax } = document;
  return (
    givenDependencies(document) ??
    (predictedSyntax && isEnglish(document) ? predictedSyntax : undefined)
  );
}

/** Its syntax, if that has the tags and relations that forms and kinds of cataphor are read from. */
export function taggedSyntaxOf(document: Document): Syntax | undefined {
  const syntax = trustedSyntaxOf(document);
  if (!syntax || !isFilled(syntax.deprel)) return undefined;
  return isFilled(syntax.upos) || (isFilled(syntax.xpos) && isEnglish(document))
    ? syntax
    : undefined;
}

const isFilled = remembered((column: readonly string[]) => column.some((cell) => cell !== '_'));

function isEmpty({ empty }: { empty?: true }): boolean {
  return empty === true;
}

function formBySyntax(spans: readonly Span[], head: number, syntax: Syntax): Form {
  if (isPossessiveDeterminer(head, syntax) && isPossessor(head, syntax)) {
    return isSpeechParticipant(head, syntax) ? 'speech-pronoun' : 'third-pronoun';
  }
  const type = mentionType(spans, head, syntax);
  if (type !== 'definite' && type !== 'other') return type;
  if (isDemonstrative(head, syntax)) {
    // Treebanks mark "here" and "then" as demonstratives too.
    const isPronoun = syntax.upos[head] !== 'ADV' && !isCoordination(spans, head, syntax);
    return isPronoun ? 'demonstrative-pronoun' : 'other';
  }
  const isPointed =
    determinationOf(spans, head, syntax) === 'demonstrative' ||
    (syntax.deprel[spans[0].start] === 'det' &&
      syntax.head[spans[0].start] === head &&
      isDemonstrative(spans[0].start, syntax));
  if (isPointed) return 'demonstrative-phrase';
  const isPossessed = dependentsWithin(spans, head, syntax).some(
    (at) => isPossessiveDeterminer(at, syntax) && isPossessor(at, syntax),
  );
  return isPossessed ? 'definite' : type;
}

/** The lemma decides only where the file or the tagger gives no `PronType`. */
function isDemonstrative(position: number, { feats, lemma }: Syntax): boolean {
  const pronounType = featureValue(feats[position], 'PronType');
  return pronounType ? pronounType.includes('Dem') : isEnglishDemonstrative(lemma[position]);
}
