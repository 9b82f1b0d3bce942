// Universal Dependencies leaves to the tree much that a resolver looks for on a mention's own head.
import type { ResolverInput } from '../../doc/resolver-input.ts';
import { baseRelation, childrenOf, featureValue, NO_HEAD, type Syntax } from '../../doc/syntax.ts';

type Features = Readonly<Record<string, string | undefined>>;

/**
 * The same trees, in which each head carries the features of its referent. A zero is a personal
 * pronoun that agrees with its verb, a possessive determiner is a possessor, and a noun with no
 * gender or number of its own has its determiner's.
 */
export function explicitSyntax({ tokens, syntax }: ResolverInput): Syntax {
  const { upos, head, deprel, feats } = syntax;
  const children = childrenOf(head);
  const attached = (at: number, ...relations: string[]): number[] =>
    children[at].filter((child) => relations.includes(baseRelation(deprel[child])));
  const valueAmong = (positions: readonly number[], name: string): string | undefined =>
    positions.map((at) => featureValue(feats[at], name)).find(Boolean);
  const isPossessive = (at: number): boolean =>
    feats[at].includes('Poss=Yes') && (baseRelation(deprel[at]) === 'det' || upos[at] === 'DET');
  const isZero = (at: number): boolean => tokens[at].empty === true && /^(PRON|_)$/.test(upos[at]);

  function ofZero(at: number): Features {
    const isSubject = baseRelation(deprel[at]) === 'nsubj' && head[at] !== NO_HEAD;
    const predicate = isSubject ? [...attached(head[at], 'aux', 'cop'), head[at]] : [];
    // A compound tense's participle, or a predicate noun, has a gender that is not its subject's.
    const agreeing = predicate.filter((each) => upos[each] === 'ADJ');
    return {
      Gender: valueAmong([at, ...agreeing], 'Gender'),
      Number: valueAmong([at, ...predicate], 'Number'),
      Person: valueAmong([at, ...predicate], 'Person'),
      PronType: valueAmong([at], 'PronType') ?? 'Prs',
    };
  }

  function changesAt(at: number): Features | undefined {
    if (isZero(at)) return ofZero(at);
    if (isPossessive(at)) {
      // Its own gender and number are those of the thing possessed.
      return {
        Gender: valueAmong([at], 'Gender[psor]'),
        Number: valueAmong([at], 'Number[psor]'),
        PronType: valueAmong([at], 'PronType') ?? 'Prs',
      };
    }
    if (upos[at] !== 'NOUN' && upos[at] !== 'PROPN') return undefined;
    const agreeing = [at, ...attached(at, 'det')];
    return { Gender: valueAmong(agreeing, 'Gender'), Number: valueAmong(agreeing, 'Number') };
  }

  return {
    ...syntax,
    upos: upos.map((tag, at) => (isZero(at) ? 'PRON' : tag)),
    // Many treebanks have no tags of their own.
    xpos: syntax.xpos.map((tag, at) => (tag === '_' ? upos[at] : tag)),
    feats: feats.map((own, at) => withFeatures(own, changesAt(at))),
    deprel: deprel.map((relation, at) =>
      isPossessive(at) && baseRelation(relation) === 'det' ? 'nmod:poss' : relation,
    ),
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

const CLAUSE_DEPTH = 3;
