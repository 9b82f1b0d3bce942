// Which mentions cannot corefer, whatever a model makes of them. Parses and tags are sometimes
// wrong, so each rule holds back wherever gold chains show that it would misfire. On `train`, with
// predicted syntax, they go against GUM's and LitBank's chains this often: conjuncts 1 of 849 and
// 0 of 20, clauses 0 of 766 and 4 of 14, modifiers 2 of 230 and 0 of 10, number 1 of 295 and 4 of 548.
import { coversToken } from '../../../doc/span.ts';
import { lemmaAt } from '../../../lang/en/mentions/agreement.ts';
import { dependentsWithin, isPronoun } from '../../../lang/en/mentions/form.ts';
import { NONE, type MentionProfile } from '../../../lang/en/mentions/profile.ts';
import type { Contrast, Gathering } from '../../../resolve/scores.ts';
import { appendTo } from '../../../util/lists.ts';
import type { Discourse, Referring } from './discourse.ts';
import { isIndividual, surelyGathered } from './gatherings.ts';

export function contrastsOf(discourse: Discourse, gatherings: readonly Gathering[]): Contrast[] {
  if (!discourse.isEnglish) return [];
  const coordinations = coordinationsOf(discourse);
  return [
    ...ofConjuncts(discourse, coordinations),
    ...discourse.mentions.flatMap((mention) => ofClausesAround(mention, discourse)),
    ...discourse.mentions.flatMap((mention) => ofModifiers(mention, discourse)),
    ...ofNumber(discourse, coordinations, gatherings),
  ];
}

/** The conjuncts that are mentions, by the mention that coordinates them. */
type Coordinations = ReadonlyMap<number, readonly Referring[]>;

const CONJUNCTION = /^(and|or|nor|&)$/i;

function coordinationsOf(discourse: Discourse): Coordinations {
  const nested = new Map<number, Referring[]>();
  for (const mention of discourse.mentions) {
    const { enclosing } = mention.profile;
    if (enclosing !== NONE) appendTo(nested, enclosing, mention);
  }
  for (const [whole, inner] of nested) {
    const conjuncts = conjunctsAmong(inner, discourse.mentions[whole].profile, discourse);
    if (conjuncts.length > 0) nested.set(whole, conjuncts);
    else nested.delete(whole);
  }
  return nested;
}

/**
 * Finds coordinations and their conjuncts: from the words alone for "Ann and Bob", and from the
 * parse for a longer list.
 */
function conjunctsAmong(
  inner: readonly Referring[],
  whole: MentionProfile,
  { passage: { tokens, syntax } }: Discourse,
): Referring[] {
  const { start, end } = inner[0].profile;
  const opens = start === whole.start && end < whole.end && CONJUNCTION.test(tokens[end].form);
  const later = dependentsWithin(whole.spans, whole.head, syntax).filter(
    (at) => syntax.deprel[at] === 'conj',
  );
  // "Corn, or maize," is one thing by two names.
  const isAlias = (at: number): boolean => tokens[at].form === ',' && tokens[at + 1].form === 'or';
  if (later.length === 1 && whole.head < later[0] - 1 && isAlias(whole.head + 1)) return [];
  return inner.filter(({ profile: own }, place) => {
    if (opens && (place === 0 || (own.start === end + 1 && own.end === whole.end))) return true;
    return own.head === whole.head ? later.some((at) => at >= own.end) : later.includes(own.head);
  });
}

/**
 * Contrasts between a coordination and its conjuncts. It is read before them, so it must stay out
 * of the chains that they are about to join: "Ann and Bob" differs from every "Ann", not only its
 * own.
 */
function ofConjuncts({ mentions }: Discourse, coordinations: Coordinations): Contrast[] {
  const contrasts: Contrast[] = [];
  const add = (mention: number, respect: string, value: string): void =>
    void contrasts.push({ mention, respect, value, rule: 'conjunct' });
  const wordings = new Set<number>();
  for (const [whole, conjuncts] of coordinations) {
    for (const { index, profile, words } of conjuncts) {
      const isOne = profile.number === 'singular' && words.pronoun !== 'you';
      add(whole, isOne ? `wording ${profile.wording}` : `conjunct ${index}`, 'whole');
      if (isOne) wordings.add(profile.wording);
      else add(index, `conjunct ${index}`, 'part');
    }
  }
  for (const { index, profile } of mentions) {
    if (wordings.has(profile.wording)) add(index, `wording ${profile.wording}`, 'part');
  }
  return contrasts;
}

function ofClausesAround({ index, profile, words }: Referring, discourse: Discourse): Contrast[] {
  if (words.pronoun === 'no pronoun') return [];
  const { mentions } = discourse;
  const contrasts: Contrast[] = [];
  for (let at = profile.enclosing; at !== NONE; at = mentions[at].profile.enclosing) {
    const outer = mentions[at].profile;
    if (!coversToken(outer.spans, profile.head) || !isClause(outer, discourse)) continue;
    const shared = { respect: `clause ${at}`, rule: 'clause' } as const;
    contrasts.push(
      { ...shared, mention: at, value: 'whole' },
      { ...shared, mention: index, value: 'part' },
    );
  }
  return contrasts;
}

/**
 * Whether a mention is a clause, which cannot corefer with a pronoun inside it. "The man who lost
 * his hat" and "a lady seated in her chair" can, though the parser may give them a verb as head. So
 * a clause must have no relative pronoun before its head, and must have a tense or open with its
 * verb.
 */
function isClause({ spans, head, start, end }: MentionProfile, { passage }: Discourse): boolean {
  const { tokens, syntax } = passage;
  const dependents = dependentsWithin(spans, head, syntax);
  const has = (relation: RegExp): boolean =>
    dependents.some((at) => relation.test(syntax.deprel[at]));
  const isRelativeBefore = (limit: number): boolean =>
    tokens.slice(start + 1, limit).some(({ form }) => RELATIVE.test(form));
  const verbs = [head, ...dependents.filter((at) => /^(aux|cop)/.test(syntax.deprel[at]))].filter(
    (at) => syntax.upos[at] === 'VERB' || syntax.upos[at] === 'AUX',
  );
  if (verbs.length === 0 || isRelativeBefore(head)) return false;
  const isFinite = (at: number): boolean =>
    /^(VB[DPZ]|MD)$/.test(syntax.xpos[at]) || syntax.feats[at].includes('VerbForm=Fin');
  if (verbs.some(isFinite) && has(/subj|expl/)) return true;
  if (head === start) return has(/^obj/) && !isRelativeBefore(end);
  return dependents[0] === start && /^to$/i.test(tokens[start].form);
}

const RELATIVE = /^(who|whom|whose|which|where)$/i;

/**
 * Words that exclude each other, by series. One thing is never described by two words of a series.
 */
const SERIES: Readonly<Record<string, string>> = {
  place: 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth',
  count: 'one two three four five six seven eight nine ten eleven twelve',
  compass: 'north south east west',
  quarter: 'northern southern eastern western',
  side: 'left right',
  height: 'upper lower',
  level: 'top bottom',
  depth: 'inner outer',
  face: 'front back',
  age: 'older younger',
  birth: 'eldest youngest',
  size: 'larger smaller',
  sex: 'male female',
  colour: 'red green blue yellow black white',
};

interface Term {
  readonly series: string;
  readonly value: string;
}

const TERMS = new Map(
  Object.entries(SERIES).flatMap(([series, words]) =>
    words.split(' ').map((word, at): [string, Term] => [word, { series, value: `${at + 1}` }]),
  ),
);

function termOf(form: string): Term | undefined {
  const [, digits, suffix] = /^0*(\d[\d,]*)(st|nd|rd|th)?$/.exec(form) ?? [];
  if (!digits) return TERMS.get(form.toLowerCase());
  const kind = /^[12]\d{3}$/.test(digits) ? 'year' : 'count';
  return { series: suffix ? 'place' : kind, value: digits.replaceAll(',', '') };
}

/**
 * Contrasts from modifiers, as between "the first tent" and "the second tent", or "Table 1" and
 * "Table 2".
 */
function ofModifiers({ index, profile, syntax: own }: Referring, discourse: Discourse): Contrast[] {
  const { spans, head, type, start, end } = profile;
  const { passage, children } = discourse;
  const { syntax, tokens } = passage;
  if (end - start < 2 || isPronoun(type)) return [];
  // Predicates are exempt: one person may be the first woman to do this and the second woman to do
  // that.
  if (own.role === 'predicate' || own.role === 'appositive') return [];
  const dependents = children[head].filter((at) => coversToken(spans, at));
  if (dependents.some((at) => /^(conj|acl)$/.test(syntax.deprel[at]))) return [];
  return dependents.flatMap((at): Contrast[] => {
    // A number with modifiers, such as "about ten" or "twenty-first", is not the number that its
    // head says.
    const term = at <= head + 1 && children[at].length === 0 && termOf(tokens[at].form);
    const noun = term && lemmaAt(head, passage);
    // Short units are skipped, since different numbers can be one quantity: 75°F is 24°C.
    if (!term || !noun || !/^\p{L}{3}/u.test(noun)) return [];
    const respect = `${term.series} ${at > head ? 'after' : 'before'} ${noun}`;
    return [{ mention: index, respect, value: term.value, rule: 'modifier' }];
  });
}

/** Contrasts of number: a mention of several people never corefers with a mention of one. */
function ofNumber(
  discourse: Discourse,
  coordinations: Coordinations,
  gatherings: readonly Gathering[],
): Contrast[] {
  const { mentions } = discourse;
  const isNameOrPronoun = (one: Referring): boolean =>
    isIndividual(one) && (one.profile.type === 'proper' || isPronoun(one.profile.type));
  const groups = [...coordinations].flatMap(([whole, conjuncts]) =>
    conjuncts.filter(isNameOrPronoun).length > 1 ? whole : [],
  );
  const several = new Set([...groups, ...gatherings.map(({ mention }) => mention)]);
  const gathered = new Set(gatherings.flatMap((one) => surelyGathered(one, discourse)));
  return mentions.flatMap((own): Contrast[] => {
    const mention = own.index;
    if (!isIndividual(own) && !gathered.has(mention) && !several.has(mention)) return [];
    const value = several.has(mention) ? 'several' : 'one';
    return [{ mention, respect: 'number', value, rule: 'number' }];
  });
}
