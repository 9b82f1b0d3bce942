// What Universal Dependencies says of zeros and possessives, in any language.
import { baseRelation, featureValue, NO_HEAD, type Syntax } from '../../doc/syntax.ts';

export const AGREEMENT_FEATURES = ['Person', 'Number', 'Gender'] as const;
type AgreementFeature = (typeof AGREEMENT_FEATURES)[number];

/** An auxiliary stands no further than this from its predicate. */
const AUXILIARY_REACH = 12;

/** A dropped pronoun. An empty node may also be the copy of an elided verb or noun. */
export function isZero(position: number, { empty, upos }: Syntax): boolean {
  return empty?.[position] === true && /^(?:PRON|DET|_)$/.test(upos[position]);
}

/** "Su" in "su casa", but not "mine" in "mine is red" or "one of mine". */
export function isPossessor(position: number, { feats, deprel, head }: Syntax): boolean {
  if (deprel[position].endsWith(':poss')) return true;
  if (!feats[position].includes('Poss=Yes')) return false;
  const hasAdposition = head[position - 1] === position && deprel[position - 1] === 'case';
  return !hasAdposition && /^(?:det|amod|nmod)$/.test(baseRelation(deprel[position]));
}

/** A possessive that treebanks such as AnCora make a determiner or an adjective of its noun. */
export function isPossessiveDeterminer(position: number, syntax: Syntax): boolean {
  const { feats, upos } = syntax;
  if (!feats[position].includes('Poss=Yes')) return false;
  const type = featureValue(feats[position], 'PronType');
  if (!type) return upos[position] === 'DET';
  return type.includes('Prs') && (upos[position] === 'DET' || upos[position] === 'ADJ');
}

/**
 * The feature as it holds of what the word refers to. A zero subject has its verb's person and
 * number, and a possessive determiner's own number and gender are those of the thing possessed.
 */
export function referentFeature(
  position: number,
  name: AgreementFeature,
  syntax: Syntax,
): string | undefined {
  const feats = syntax.feats[position];
  const own = featureValue(feats, name);
  if (isPossessiveDeterminer(position, syntax)) {
    return featureValue(feats, `${name}[psor]`) ?? (name === 'Person' ? own : undefined);
  }
  if (own || !isZero(position, syntax)) return own;
  const verb = finiteVerbOf(position, syntax);
  return verb === undefined ? undefined : featureValue(syntax.feats[verb], name);
}

/** The word that agrees with this subject: its predicate's finite auxiliary, or else its verb. */
function finiteVerbOf(subject: number, { head, deprel, feats, upos }: Syntax): number | undefined {
  const predicate = head[subject];
  if (predicate === NO_HEAD || baseRelation(deprel[subject]) !== 'nsubj') return undefined;
  for (let at = predicate - AUXILIARY_REACH; at <= predicate + AUXILIARY_REACH; at++) {
    const isAuxiliary = head[at] === predicate && /^(?:aux|cop)/.test(deprel[at]);
    if (isAuxiliary && feats[at].includes('Person=')) return at;
  }
  // The participle of a compound tense need not agree with its subject.
  const isFinite = /Person=|Tense=/.test(feats[predicate]);
  return isFinite && /^(?:VERB|AUX)$/.test(upos[predicate]) ? predicate : undefined;
}

export function isSpeechParticipant(position: number, syntax: Syntax): boolean {
  return /^[12]$/.test(referentFeature(position, 'Person', syntax) ?? '');
}
