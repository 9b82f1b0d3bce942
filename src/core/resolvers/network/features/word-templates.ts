import { profileRelation } from '../../../lang/en/lexicon/nouns.ts';
import { similarity } from '../../../lang/en/lexicon/vectors.ts';
import { dot } from '../../../lang/en/mentions/name-gender.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { isAcronymPair, sharesLeftEdge, sharesRightEdge } from '../../../lang/generic/relations.ts';
import type { Referring } from './discourse.ts';
import {
  binned,
  choice,
  flag,
  overlap,
  overlapOf,
  type Pair,
  type TemplateGroup,
} from './template.ts';

const SIMILARITIES = [0.15, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
const SHARES = [0, 0.01, 0.34, 0.51, 0.75, 1];

export function isDescription({ words }: Referring): boolean {
  return words.pronoun === 'no pronoun';
}

function possessorsCompared({
  own,
  other,
  history,
  discourse,
}: Pair): 'same entity' | 'same words' | 'different' | undefined {
  const [ours, theirs] = [own.syntax.possessor, other.syntax.possessor];
  if (ours === NONE || theirs === NONE) return undefined;
  const entity = history.entityOf(theirs);
  const { words } = discourse.mentions[ours];
  // The possessor lies inside the mention and is still unread, so its entity is a guess.
  const isLikely = isDescription(discourse.mentions[ours])
    ? entity?.lemmas.has(words.lemma)
    : entity?.pronouns.has(words.pronoun);
  if (words.core === discourse.mentions[theirs].words.core) return 'same words';
  return isLikely ? 'same entity' : 'different';
}

/** Features that compare the words of two descriptions. */
export const WORD_TEMPLATES: TemplateGroup = {
  theme: 'wording',
  applies: ({ own, other }) => isDescription(own) && isDescription(other),
  templates: [
    choice(
      (part) => `the same ${part}`,
      ['wording', 'core phrase', 'head', 'lemma', 'stem'],
      ({ own, other }) => {
        if (own.profile.wording === other.profile.wording) return 'wording';
        if (own.words.core === other.words.core) return 'core phrase';
        if (own.profile.headWord === other.profile.headWord) return 'head';
        if (own.words.lemma === other.words.lemma) return 'lemma';
        return own.words.stem === other.words.stem ? 'stem' : undefined;
      },
    ),
    flag('they begin with the same words', ({ own, other }) =>
      sharesLeftEdge(own.profile, other.profile),
    ),
    flag('they end with the same words', ({ own, other }) =>
      sharesRightEdge(own.profile, other.profile),
    ),
    flag(
      'the same words in another order',
      ({ own, other }) =>
        own.words.lemma !== other.words.lemma &&
        own.words.content.includes(other.words.lemma) &&
        other.words.content.includes(own.words.lemma),
    ),
    flag('one is an acronym of the other', ({ own, other }) =>
      isAcronymPair(own.profile, other.profile),
    ),
    flag('its head noun is in the candidate', ({ own, other }) =>
      other.words.content.includes(own.words.lemma),
    ),
    flag('the candidate’s head noun is in it', ({ own, other }) =>
      own.words.content.includes(other.words.lemma),
    ),
    overlap('content words', ({ own, other }) => overlapOf(own.words.content, other.words.content)),
    overlap('modifiers', ({ own, other }) => overlapOf(own.words.modifiers, other.words.modifiers)),
    overlap('numerals', ({ own, other }) => overlapOf(own.words.numerals, other.words.numerals)),
    overlap('words of the names', ({ own, other }) => overlapOf(own.words.name, other.words.name)),
    choice('possessors', ['same entity', 'same words', 'different'], possessorsCompared),
    flag('same determiner', ({ own, other }) => own.words.determiner === other.words.determiner),
    choice(
      (relation) =>
        `the head nouns are ${relation === 'hypernym' || relation === 'hyponym' ? `a general and a specific word (${relation})` : `${relation}s`}`,
      ['synonym', 'hypernym', 'hyponym', 'sibling'],
      ({ own, other }) =>
        own.words.lemma === other.words.lemma
          ? undefined
          : profileRelation(own.words.noun, other.words.noun),
    ),
    binned('similarity of the heads’ meanings', SIMILARITIES, ({ own, other, discourse }) =>
      similarity(discourse.lexicon.vectors, own.words.vectorRow, other.words.vectorRow),
    ),
    binned('similarity of the phrases’ meanings', SIMILARITIES, ({ own, other }) =>
      dot(own.words.meaning, other.words.meaning),
    ),
  ],
};

const NAME_RELATIONS = {
  same: 'its name is the same as the entity’s',
  'first name': 'its name is the entity’s first name',
  surname: 'its name is the entity’s surname',
  longer: 'its name is a longer form of the entity’s',
  'other first name': 'it has the entity’s surname, with another first name',
  'other surname': 'it has part of the entity’s name, with another surname',
  unlike: 'its name is unlike the entity’s',
};
type NameRelation = keyof typeof NAME_RELATIONS;

function nameRelation(own: readonly number[], known: readonly number[]): NameRelation {
  const shared = overlapOf(own, known);
  const sharesLast = own.at(-1) === known.at(-1);
  if (shared === 'same') return 'same';
  if (shared === 'more') return 'longer';
  if (shared === 'fewer') return sharesLast ? 'surname' : 'first name';
  if (shared === 'none shared') return 'unlike';
  return sharesLast ? 'other first name' : 'other surname';
}

function knownName({ entity, discourse }: Pair): Referring | undefined {
  return entity && entity.name !== NONE ? discourse.mentions[entity.name] : undefined;
}

/** Features that compare a description with all that has been said of the candidate's entity. */
export const ENTITY_WORD_TEMPLATES: TemplateGroup = {
  theme: 'wording',
  applies: ({ own, entity }) =>
    isDescription(own) && entity !== undefined && entity.description !== NONE,
  templates: [
    flag(
      'the entity has been called this before',
      ({ own, entity }) => entity?.cores.has(own.words.core) === true,
    ),
    flag(
      'the entity has had this head noun before',
      ({ own, entity }) => entity?.lemmas.has(own.words.lemma) === true,
    ),
    binned('share of its words already used of the entity', SHARES, ({ own, entity }) => {
      let known = 0;
      for (const word of own.words.content) if (entity?.content.has(word)) known++;
      return known / own.words.content.length;
    }),
    binned(
      'different nouns used of the entity',
      [2, 3, 5],
      ({ entity }) => entity?.lemmas.size ?? 0,
    ),
    choice(
      (relation) => NAME_RELATIONS[relation],
      Object.keys(NAME_RELATIONS) as NameRelation[],
      (pair) => {
        const known = knownName(pair);
        const { name } = pair.own.words;
        return known && name.length > 0 ? nameRelation(name, known.words.name) : undefined;
      },
    ),
    choice(
      'titles such as Mr or Dr',
      ['same', 'different', 'only its own', 'only the candidate’s'],
      ({ own, other }) => {
        const [ours, theirs] = [own.words.title, other.words.title];
        if (own.words.name.length === 0 || other.words.name.length === 0) return undefined;
        if (ours === NONE) return theirs === NONE ? undefined : 'only the candidate’s';
        if (theirs === NONE) return 'only its own';
        return ours === theirs ? 'same' : 'different';
      },
    ),
  ],
};
