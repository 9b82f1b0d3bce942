// Universal Dependencies leaves to the tree much that a resolver looks for on a mention's own head.
import { baseRelation, childrenOf, featureValue, NO_HEAD, type Syntax } from '../../doc/syntax.ts';
import {
  AGREEMENT_FEATURES,
  isPossessiveDeterminer,
  isPossessor,
  isZero,
  referentFeature,
} from './pronouns.ts';

/** A relative pronoun lies no deeper than this in its clause. */
const CLAUSE_DEPTH = 3;

type Features = Readonly<Record<string, string | undefined>>;

/**
 * The same trees, in which each head carries the features of its referent. A zero is a personal
 * pronoun that agrees with its verb, a possessive determiner is a possessor, and a noun with no
 * gender or number of its own has its determiner's.
 */
export function explicitSyntax(syntax: Syntax): Syntax {
  const { upos, head, deprel, feats } = syntax;
  const children = childrenOf(head);

  function changesAt(at: number): Features | undefined {
    if (isZero(at, syntax) || isPossessiveDeterminer(at, syntax)) {
      const agreement = AGREEMENT_FEATURES.map((name) => [name, referentFeature(at, name, syntax)]);
      return {
        ...Object.fromEntries(agreement),
        PronType: featureValue(feats[at], 'PronType') ?? 'Prs',
      };
    }
    if (upos[at] !== 'NOUN' && upos[at] !== 'PROPN') return undefined;
    const agreeing = [at, ...children[at].filter((child) => baseRelation(deprel[child]) === 'det')];
    const valueOf = (name: string): string | undefined =>
      agreeing.map((each) => featureValue(feats[each], name)).find(Boolean);
    return { Gender: valueOf('Gender'), Number: valueOf('Number') };
  }

  return {
    ...syntax,
    upos: upos.map((tag, at) => (isZero(at, syntax) ? 'PRON' : tag)),
    // Many treebanks have no tags of their own.
    xpos: syntax.xpos.map((tag, at) => (tag === '_' ? upos[at] : tag)),
    feats: feats.map((own, at) => withFeatures(own, changesAt(at))),
    deprel: deprel.map((relation, at) => (isPossessor(at, syntax) ? 'nmod:poss' : relation)),
  };
}

function withFeatures(feats: string, changes?: Features): string {
  if (!changes) return feats;
  const kept = feats.split('|').filter((each) => each !== '_' && !(each.split('=')[0] in changes));
  const added = Object.entries(changes).flatMap(([name, value]) =>
    value ? `${name}=${value}` : [],
  );
  return [...kept, ...added].sort().join('|') || '_';
}

/** The noun that a relative pronoun stands for, which is the one that its clause modifies. */
export function relativeAntecedent(position: number, { feats, head, deprel }: Syntax): number {
  if (!featureValue(feats[position], 'PronType')?.includes('Rel')) return NO_HEAD;
  let at = head[position];
  for (let step = 0; step < CLAUSE_DEPTH && at !== NO_HEAD; step++, at = head[at]) {
    if (baseRelation(deprel[at]) === 'acl') return head[at];
  }
  return NO_HEAD;
}
