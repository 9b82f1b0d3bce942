import type { ChainLink, LinkDirection } from '../doc/chain-link.ts';
import { textOf, type Document } from '../doc/document.ts';
import { entityName } from '../doc/entity-name.ts';
import type { Form } from '../doc/forms.ts';
import { chainsOf, type CataphorKind, type Layer } from '../doc/layer.ts';
import { hullOf } from '../doc/span.ts';
import { featureValue, type Syntax } from '../doc/syntax.ts';
import { mentionFacts, type MentionFacts, type Role } from '../eval/facts.ts';
import { taggedSyntaxOf, trustedSyntaxOf } from '../eval/forms.ts';
import { AGREEMENT_FEATURES, isZero, referentFeature } from '../lang/generic/pronouns.ts';
import type { Attributes } from './attributes.ts';

/** All that a query can ask of a mention, or sort it by. */
interface IndexedMention {
  readonly words: string;
  /** The nearest words on each side, nearest first. */
  readonly before: string;
  readonly after: string;
  /** The lemma of the head word. */
  readonly lemma?: string;
  /** The head word's tags, relation and features, with `|` between them. */
  readonly features?: string;
  readonly type?: Form;
  readonly kind?: CataphorKind | 'named-later';
  /** Present for a cataphor. */
  readonly cataphor?: ChainLink['source'];
  readonly role?: Role;
  readonly entityType?: string;
  readonly entityName: string;
  /** The mention's attributes, including those of its link. */
  readonly attributes?: Attributes;
  readonly entityAttributes?: Attributes;
  readonly position: 'first' | 'later' | 'only';
  readonly quotation: 'inside' | 'outside';
  readonly direction: LinkDirection | 'none';
  /** The index of its antecedent or postcedent. */
  readonly target?: number;
  /** How far it is from that mention. */
  readonly sentencesAway?: number;
  readonly wordsAway?: number;
  readonly mentionsAway?: number;
  /** Referential distance: how far back its entity was last mentioned. */
  readonly sentencesBack?: number;
  readonly wordsBack?: number;
  readonly mentionsBack?: number;
  readonly linkProbability?: number;
  readonly cataphorProbability?: number;
}

/**
 * One layer's index, in the order of its mentions. It is stored by column, which is faster to send
 * to a worker than rows.
 */
export type Columns = {
  readonly [Field in keyof Required<IndexedMention>]: readonly IndexedMention[Field][];
};

/** A column of words or numbers. */
export type PlainColumn = Exclude<keyof Columns, 'attributes' | 'entityAttributes'>;

/** The columns of each measure of distance, by unit. */
export const DISTANCE_COLUMNS = {
  previous: { sentences: 'sentencesBack', words: 'wordsBack', mentions: 'mentionsBack' },
  link: { sentences: 'sentencesAway', words: 'wordsAway', mentions: 'mentionsAway' },
} as const;

const SORTED_WORDS = 3;

export function indexLayer(
  document: Document,
  layer: Layer,
  cataphorProbabilities?: ArrayLike<number>,
): Columns {
  const facts = mentionFacts(document, layer);
  const syntax = trustedSyntaxOf(document);
  const forms = document.tokens.map(({ form }) => form);
  const hulls = layer.mentions.map(({ spans }) => hullOf(spans));
  const tagged = taggedSyntaxOf(document);
  const wordsBefore = (start: number): string[] =>
    forms.slice(Math.max(0, start - SORTED_WORDS), start);
  const entities = new Map(layer.entities.map(({ id, attributes }) => [id, attributes]));
  const names = new Map(
    [...chainsOf(layer)].map(([id, chain]) => [id, entityName(document, layer, chain).normalize()]),
  );

  return {
    words: layer.mentions.map(({ spans }) => textOf(document, spans).normalize()),
    before: hulls.map(({ start }) => wordsBefore(start).toReversed().join(' ')),
    after: hulls.map(({ end }) => forms.slice(end, end + SORTED_WORDS).join(' ')),
    lemma: facts.map(({ head }) => syntax?.lemma[head!].normalize()),
    features: facts.map(({ head }) => syntax && tagsAt(head!, syntax)),
    type: facts.map(({ type }) => type),
    // Without syntax a marked cataphor is still one, but its kind is not known.
    kind: facts.map((fact) => tagged && kindOf(fact)),
    cataphor: facts.map(({ cataphor }) =>
      cataphor && layer.origin === 'run' ? 'predicted' : cataphor?.source,
    ),
    role: facts.map(({ role }) => role),
    entityType: facts.map(({ entityType }) => entityType),
    entityName: layer.mentions.map(({ entity }) => names.get(entity)!),
    attributes: layer.mentions.map(({ attributes }) => attributes),
    entityAttributes: layer.mentions.map(({ entity }) => entities.get(entity)),
    position: facts.map(positionOf),
    quotation: facts.map(({ quoted }) => (quoted ? 'inside' : 'outside')),
    direction: facts.map(({ link }) => link?.direction ?? 'none'),
    target: facts.map(({ link }) => link?.target),
    sentencesAway: facts.map(({ link }) => link?.distance.sentences),
    wordsAway: facts.map(({ link }) => link?.distance.words),
    mentionsAway: facts.map(({ link }) => link?.distance.mentions),
    sentencesBack: facts.map(({ distance }) => distance?.sentences),
    wordsBack: facts.map(({ distance }) => distance?.words),
    mentionsBack: facts.map(({ distance }) => distance?.mentions),
    linkProbability: facts.map(({ link }) => link?.probability),
    cataphorProbability: facts.map((_, index) => cataphorProbabilities?.[index]),
  };
}

/** A word's tags. A zero takes the person and number of its verb. */
function tagsAt(at: number, syntax: Syntax): string {
  const tags = [syntax.upos[at], syntax.xpos[at], syntax.deprel[at], syntax.feats[at]];
  for (const name of isZero(at, syntax) ? AGREEMENT_FEATURES : []) {
    const value = referentFeature(at, name, syntax);
    if (value && !featureValue(syntax.feats[at], name)) tags.push(`${name}=${value}`);
  }
  return tags.join('|');
}

function kindOf({ cataphor, namedLater }: MentionFacts): IndexedMention['kind'] {
  return namedLater ? 'named-later' : cataphor?.kind;
}

function positionOf({ position, chainLength }: MentionFacts): IndexedMention['position'] {
  if (chainLength === 1) return 'only';
  return position === 0 ? 'first' : 'later';
}
