import type { ChainLink } from '../doc/chain-link.ts';
import { sentenceIndexes, syntaxOf, type Document } from '../doc/document.ts';
import { PERSONAL_FORMS, type Form } from '../doc/forms.ts';
import { headOf } from '../doc/heads.ts';
import { chainsOf, type Layer, type Mention } from '../doc/layer.ts';
import { baseRelation, type Syntax } from '../doc/syntax.ts';
import { findQuotations } from '../lang/en/quotations.ts';
import { findCataphors, type Cataphor } from '../lang/generic/cataphors.ts';
import { chainLinks } from '../lang/generic/links.ts';
import { isPossessor } from '../lang/generic/pronouns.ts';
import { groupBy } from '../util/lists.ts';
import { formOf, trustedSyntaxOf } from './forms.ts';

export type Role = 'subject' | 'object' | 'oblique' | 'possessor' | 'expletive' | 'other';

export const ROLE_LABELS: Record<Role, string> = {
  subject: 'subject',
  object: 'object',
  oblique: 'oblique',
  possessor: 'possessor',
  expletive: 'expletive',
  other: 'other role',
};

const ROLE_OF_RELATION = new Map<string, Role>([
  ['nsubj', 'subject'],
  ['csubj', 'subject'],
  ['obj', 'object'],
  ['iobj', 'object'],
  ['obl', 'oblique'],
  ['expl', 'expletive'],
]);

const OTHER_RELATIONS = new Set(
  `acl advcl advmod amod appos aux case cc ccomp clf compound conj cop dep det discourse dislocated
   fixed flat goeswith list mark nmod nummod orphan parataxis punct reparandum root vocative
   xcomp`.split(/\s+/),
);

/** Between the first words of two mentions, and never negative. */
interface Distance {
  readonly sentences: number;
  readonly words: number;
  /** 1 for neighbours in the layer. */
  readonly mentions: number;
}

interface LinkFacts extends Pick<ChainLink, 'direction' | 'source' | 'probability'> {
  /** The antecedent or postcedent, as an index into the layer's mentions and into their facts. */
  readonly target: number;
  readonly distance: Distance;
}

export interface MentionFacts {
  readonly mention: Mention;
  readonly sentence: number;
  /** Absent when neither the layer nor any syntax gives one. */
  readonly head?: number;
  /** Absent if it cannot be computed, as is the role. */
  readonly type?: Form;
  readonly role?: Role;
  readonly entityType?: string;
  /** Present for a true cataphor. Without syntax, only marked ones are found, and their kind is a guess. */
  readonly cataphor?: Cataphor;
  /** A pronoun that is no cataphor, yet comes before its referent is first named. */
  readonly namedLater: boolean;
  /** Absent for the one mention of a chain that depends on no other, and so for a singleton. */
  readonly link?: LinkFacts;
  /**
   * Referential distance: from the entity's previous mention, whichever mention the link goes to.
   * Absent for a first mention.
   */
  readonly distance?: Distance;
  readonly quoted: boolean;
  /** 0 for the first mention of its chain. */
  readonly position: number;
  readonly chainLength: number;
}

/** What a linguist asks of a mention, for each of the layer's mentions in order. */
export function mentionFacts(document: Document, layer: Layer): MentionFacts[] {
  const syntax = syntaxOf(document);
  const trusted = trustedSyntaxOf(document);
  const sentenceOf = sentenceIndexes(document);
  const isQuoted = new Uint8Array(document.tokens.length);
  for (const { start, end } of findQuotations(document)) isQuoted.fill(1, start, end);
  const indexOf = new Map(layer.mentions.map(({ id }, index) => [id, index]));
  const entityTypes = new Map(layer.entities.map(({ id, type }) => [id, type]));
  const cataphors = new Map(findCataphors(layer, syntax).map((found) => [found.mention, found]));
  const linksFrom = groupBy(chainLinks(document, layer), ({ from }) => from);
  const heads = layer.mentions.map((mention) => headOf(mention, syntax));
  const types = layer.mentions.map((mention) => formOf(document, mention));

  function between(index: number, other: number): Distance {
    const [from, to] = [index, other].map((at) => layer.mentions[at].spans[0].start);
    return {
      sentences: Math.abs(sentenceOf[from] - sentenceOf[to]),
      words: Math.abs(from - to),
      mentions: Math.abs(index - other),
    };
  }

  function linkOf(index: number): LinkFacts | undefined {
    const { id } = layer.mentions[index];
    const link = mainLink(linksFrom.get(id) ?? [], cataphors.get(id));
    if (!link) return undefined;
    const target = indexOf.get(link.to)!;
    const { direction, source, probability } = link;
    return { target, direction, source, probability, distance: between(index, target) };
  }

  const facts: MentionFacts[] = [];
  for (const chain of chainsOf(layer).values()) {
    const firstName = chain.findIndex(({ id }) => types[indexOf.get(id)!] === 'proper');
    chain.forEach((mention, position) => {
      const index = indexOf.get(mention.id)!;
      const [head, type, cataphor] = [heads[index], types[index], cataphors.get(mention.id)];
      facts[index] = {
        mention,
        sentence: sentenceOf[mention.spans[0].start],
        head,
        type,
        role: trusted && roleOf(head!, trusted),
        entityType: entityTypes.get(mention.entity),
        cataphor,
        namedLater: !cataphor && position < firstName && PERSONAL_FORMS.includes(type!),
        link: linkOf(index),
        distance: position > 0 ? between(index, indexOf.get(chain[position - 1].id)!) : undefined,
        quoted: isQuoted[head ?? mention.spans[0].start] === 1,
        position,
        chainLength: chain.length,
      };
    });
  }
  return facts;
}

/** A cataphor may also be tied to earlier mentions, but it depends on its postcedent. */
function mainLink(links: readonly ChainLink[], cataphor?: Cataphor): ChainLink | undefined {
  if (cataphor?.postcedent === undefined) return links[0];
  const { mention: from, postcedent: to, source } = cataphor;
  const forward = links.find(({ direction }) => direction === 'cataphoric');
  return forward ?? { from, to, direction: 'cataphoric', source };
}

/** A conjunct has the role of its coordination. A blank relation, or one of another scheme, gives none. */
function roleOf(head: number, syntax: Syntax): Role | undefined {
  const isConjunct = syntax.deprel[head] === 'conj' && syntax.head[head] >= 0;
  const position = isConjunct ? syntax.head[head] : head;
  if (isPossessor(position, syntax)) return 'possessor';
  const relation = baseRelation(syntax.deprel[position]);
  // A zero that a person added is attached by no particular relation.
  if (relation === 'dep' && syntax.empty?.[position]) return undefined;
  return ROLE_OF_RELATION.get(relation) ?? (OTHER_RELATIONS.has(relation) ? 'other' : undefined);
}
