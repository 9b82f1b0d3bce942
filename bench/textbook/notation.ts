// A mark follows the head word of a mention:
//   John_i   Words with the same index (i, j or k) corefer, and words with different ones do not.
//   he_i>    A cataphor, whose postcedent is the next word with its index.
//   it_0     Pleonastic: it has no link.
//   left_c   The verb of the clause that the pleonastic "it" anticipates, and may link forward to.

export interface Word {
  readonly form: string;
  /** Where the word starts in the raw text. */
  readonly offset: number;
}

export type Condition =
  | { readonly kind: 'corefer' | 'disjoint'; readonly first: Word; readonly second: Word }
  | { readonly kind: 'cataphor'; readonly pronoun: Word; readonly postcedent: Word }
  | { readonly kind: 'pleonastic'; readonly pronoun: Word; readonly clauseVerb?: Word }
  | { readonly kind: 'mention'; readonly word: Word };

export interface Example {
  readonly text: string;
  readonly conditions: readonly Condition[];
}

interface Mark {
  readonly word: Word;
  readonly index: string;
  readonly isCataphor: boolean;
}

const MARK = /(\p{L}+)_([ijk0c])(>?)/gu;
const PERSONAL_PRONOUN = /^(i|me|my|we|us|our|you|your|he|him|his|she|her|its?|they|them|their)$/i;

export function isPersonalPronoun(form: string): boolean {
  return PERSONAL_PRONOUN.test(form);
}

export function parseExample(marked: string): Example {
  const unmarked = (part: string): string => part.replace(MARK, '$1');
  const text = unmarked(marked);
  if (/[_>]/.test(text)) throw new Error(`Unknown mark in: ${marked}`);
  const marks = [...marked.matchAll(MARK)].map((match): Mark => {
    const [, form, index, arrow] = match;
    const offset = unmarked(marked.slice(0, match.index)).length;
    return { word: { form, offset }, index, isCataphor: arrow !== '' };
  });
  const clauseVerb = marks.find(({ index }) => index === 'c')?.word;
  const pleonastic = marks
    .filter(({ index }) => index === '0')
    .map(({ word }): Condition => ({ kind: 'pleonastic', pronoun: word, clauseVerb }));
  const referring = marks.filter(({ index }) => index !== '0' && index !== 'c');
  const indexed = referring.flatMap((mark, at) => conditionsOn(mark, referring.slice(at + 1)));
  return { text, conditions: [...indexed, ...pleonastic] };
}

function conditionsOn({ word, index, isCataphor }: Mark, later: readonly Mark[]): Condition[] {
  // Names and nouns must be found, or a system that finds nothing would meet every "must not".
  const conditions: Condition[] = isPersonalPronoun(word.form) ? [] : [{ kind: 'mention', word }];
  for (const other of later) {
    const kind = other.index === index ? 'corefer' : 'disjoint';
    conditions.push({ kind, first: word, second: other.word });
  }
  if (isCataphor) {
    const postcedent = later.find((other) => other.index === index)?.word;
    if (!postcedent) throw new Error(`The cataphor "${word.form}" has no postcedent.`);
    conditions.push({ kind: 'cataphor', pronoun: word, postcedent });
  }
  return conditions;
}
