import { lemmaAt } from '../../../lang/en/mentions/agreement.ts';
import { NONE, numbering, type MentionProfile } from '../../../lang/en/mentions/profile.ts';
import type { ResolverInput } from '../../../doc/resolver-input.ts';
import { baseRelation, NO_HEAD } from '../../../doc/syntax.ts';

// prettier-ignore
export const ROLES = [
  'other', 'main subject', 'subject', 'object', 'oblique', 'possessor', 'modifier', 'compound',
  'conjunct', 'appositive', 'predicate', 'expletive', 'vocative',
] as const;
type Role = (typeof ROLES)[number];

/** A mention's place in its sentence. Other mentions are given by index, or `NONE`. */
export interface MentionRole {
  readonly role: Role;
  /** Its head, then each token above that. */
  readonly ancestors: readonly number[];
  readonly governorLemma: number;
  readonly preposition: string;
  /** The subject of the smallest clause around it, and how many steps up that clause lies. */
  readonly localSubject: number;
  readonly stepsToClause: number;
  /** The mention of which it is predicated. */
  readonly predicatedOf: number;
  readonly negated: boolean;
  readonly possessor: number;
}

const ROLE_OF_RELATION: Readonly<Record<string, Role>> = {
  nsubj: 'subject',
  csubj: 'subject',
  obj: 'object',
  iobj: 'object',
  obl: 'oblique',
  nmod: 'modifier',
  compound: 'compound',
  conj: 'conjunct',
  appos: 'appositive',
  xcomp: 'predicate',
  expl: 'expletive',
  vocative: 'vocative',
};
const MAX_DEPTH = 24;

export function rolesOfMentions(
  passage: ResolverInput,
  mentions: readonly MentionProfile[],
  children: readonly (readonly number[])[],
  mentionAtHead: ReadonlyMap<number, number>,
): MentionRole[] {
  const { head: parent, deprel } = passage.syntax;
  const numberOf = numbering();
  const childWith = (token: number, relation: string): number | undefined => {
    for (const child of children[token]) if (deprel[child].startsWith(relation)) return child;
    return undefined;
  };
  const mentionAt = (token: number | undefined): number => mentionAtHead.get(token ?? NONE) ?? NONE;

  function roleOf(head: number): Role {
    if (childWith(head, 'cop') !== undefined && !childWith(head, 'case')) return 'predicate';
    if (deprel[head].endsWith(':poss')) return 'possessor';
    const relation = baseRelation(deprel[head]);
    const role = Object.hasOwn(ROLE_OF_RELATION, relation) ? ROLE_OF_RELATION[relation] : 'other';
    return role === 'subject' && parent[parent[head]] === NO_HEAD ? 'main subject' : role;
  }

  function predicationSubject(head: number, preposition: string): number | undefined {
    if (childWith(head, 'cop') !== undefined && childWith(head, 'nsubj') !== undefined) {
      return childWith(head, 'nsubj');
    }
    const isLaterConjunct =
      deprel[head] === 'conj' && parent[head] !== NO_HEAD && parent[head] < head;
    if (isLaterConjunct && childWith(head, 'cop') === undefined) {
      return predicationSubject(parent[head], preposition);
    }
    const isSecondary = deprel[head] === 'xcomp' || preposition === 'as';
    if (!isSecondary && childWith(head, 'cop') === undefined) return undefined;
    const verb = parent[head];
    return verb === NO_HEAD ? undefined : (childWith(verb, 'obj') ?? childWith(verb, 'nsubj'));
  }

  function stepsToSubject(ancestors: readonly number[]): number {
    for (let steps = 0; steps < ancestors.length; steps++) {
      const subject = childWith(ancestors[steps], 'nsubj');
      if (subject !== undefined && !ancestors.includes(subject)) return steps;
    }
    return NONE;
  }

  return mentions.map(({ head }): MentionRole => {
    const ancestors = [head];
    for (let at = parent[head]; at !== NO_HEAD && ancestors.length < MAX_DEPTH; at = parent[at]) {
      ancestors.push(at);
    }
    const stepsToClause = stepsToSubject(ancestors);
    const marker = childWith(head, 'case');
    const preposition = marker === undefined ? '' : lemmaAt(marker, passage);
    return {
      role: roleOf(head),
      // Copying drops the spare capacity that `push` leaves in the array.
      ancestors: ancestors.slice(),
      governorLemma: ancestors.length > 1 ? numberOf(lemmaAt(ancestors[1], passage)) : NONE,
      preposition,
      localSubject:
        stepsToClause < 0 ? NONE : mentionAt(childWith(ancestors[stepsToClause], 'nsubj')),
      stepsToClause,
      predicatedOf: mentionAt(predicationSubject(head, preposition)),
      negated: children[head].some((child) => /^(not|no|never)$/.test(lemmaAt(child, passage))),
      possessor: mentionAt(childWith(head, 'nmod:poss')),
    };
  });
}

export function isSubject({ role }: MentionRole): boolean {
  return role === 'subject' || role === 'main subject';
}

/** C-command, as far as dependencies show it: `a` is an argument of a predicate above `b`. */
export function commands(a: MentionRole, b: MentionRole): boolean {
  if (b.ancestors.includes(a.ancestors[0])) return false;
  if (isSubject(a)) return b.ancestors.includes(a.ancestors[1]);
  return (
    a.role === 'object' && b.ancestors.includes(a.ancestors[1]) && b.ancestors[0] > a.ancestors[0]
  );
}
