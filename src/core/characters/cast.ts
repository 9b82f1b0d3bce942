// Which of a layer's entities are the characters of its story.
import { chapterIndexAt, chaptersOf } from '../doc/chapters.ts';
import { syntaxOf, type Document } from '../doc/document.ts';
import { entityName } from '../doc/entity-name.ts';
import { headOf } from '../doc/heads.ts';
import {
  chainsOf,
  type Entity,
  type EntityId,
  type Layer,
  type Mention,
  type Quotation,
} from '../doc/layer.ts';
import { quotationsOf } from '../doc/speech.ts';
import { featureValue } from '../doc/syntax.ts';
import { titleGender } from '../lang/en/mentions/agreement.ts';
import { isCoordination } from '../lang/en/mentions/form.ts';
import { groupBy } from '../util/lists.ts';
import { remembered } from '../util/values.ts';

export interface Character {
  readonly entity: EntityId;
  readonly name: string;
  /** Its mentions within the story, in order. There is at least one. */
  readonly mentions: readonly Mention[];
}

/**
 * A story's characters, with the mentions and quotations that lie in the story. Chapters that are
 * set apart, such as a licence, are left out.
 */
export interface Cast {
  /** The most mentioned first. */
  readonly characters: readonly Character[];
  readonly byEntity: ReadonlyMap<EntityId, Character>;
  /** The characters' mentions, in document order. */
  readonly mentions: readonly Mention[];
  /** All the story's quotations, whoever speaks them. */
  readonly quotations: readonly Quotation[];
}

/** The evidence that one mention gives about what kind of entity it refers to. */
type Sign = 'person' | 'thing' | 'group' | 'single' | 'none';

const PRONOUN_SIGNS = new Map<string, Sign>([
  ...signs('person', 'i me my mine myself he him his himself she her hers herself'),
  ...signs('thing', 'it its itself'),
  ...signs('group', 'we us our ours ourselves they them their theirs themselves yourselves'),
  ...signs('none', 'you your yours yourself'),
]);

/**
 * How GUM, LitBank, ACE and OntoNotes name the type of a person. An unknown type is no evidence
 * either way.
 */
const PERSON_TYPE = /^(per|pers|person|human|character)$/i;
const THING_TYPE =
  /^(place|organi[sz]ation|object|event|time|abstract|substance|plant|fac|gpe|loc|org|veh|wea)$/i;
const GROUP_TYPE = /^group$/i;

/** At most this many mentions, spread over the chain, are examined for signs. */
const SIGN_SAMPLE = 200;
/** Of those mentions, at least this share must show a person. */
const LEAST_SHARE = 0.1;
/** Titles that do not show a gender. */
const RANK =
  /^(dr|doctor|prof(essor)?|rev(erend)?|col(onel)?|capt(ain)?|general|major|lieutenant|sergeant|inspector|judge)\.?$/;

function signs(sign: Sign, words: string): [string, Sign][] {
  return words.split(' ').map((word) => [word, sign]);
}

export function castOf(document: Document, layer: Layer): Cast {
  return casts(document)(layer);
}

const casts = remembered((document: Document) =>
  remembered((layer: Layer) => findCast(document, layer)),
);

function findCast(document: Document, layer: Layer): Cast {
  const chapters = chaptersOf(document);
  const isInStory = (position: number): boolean =>
    !chapters[chapterIndexAt(chapters, position)]?.outside;
  const quotations = quotationsOf(layer).filter(({ span }) => isInStory(span.start));
  const spoken = groupBy(quotations, ({ speaker }) => speaker);
  const heard = new Set(quotations.flatMap(({ addressees }) => addressees));
  const chains = chainsOf(layer);
  const characters = layer.entities
    .flatMap((entity): Character[] => {
      const chain = chains.get(entity.id) ?? [];
      const talk = { speaks: spoken.get(entity.id)?.length ?? 0, hears: heard.has(entity.id) };
      if (chain.length < 2 && !talk.speaks && !talk.hears && !entity.name) return [];
      const mentions = chain.filter(({ spans }) => isInStory(spans[0].start));
      if (mentions.length === 0 || !isCharacter(document, entity, mentions, talk)) return [];
      return [{ entity: entity.id, name: entityName(document, layer, chain), mentions }];
    })
    .sort(
      (a, b) =>
        b.mentions.length - a.mentions.length ||
        a.mentions[0].spans[0].start - b.mentions[0].spans[0].start,
    );
  const byEntity = new Map(characters.map((character) => [character.entity, character]));
  const mentions = layer.mentions.filter(
    ({ entity, spans }) => byEntity.has(entity) && isInStory(spans[0].start),
  );
  return { characters, byEntity, mentions, quotations };
}

/**
 * Whether an entity is a single person. The fast models predict no entity types, so speech,
 * pronouns and titles count as evidence too.
 */
function isCharacter(
  document: Document,
  { type = '', name, splitAntecedents }: Entity,
  chain: readonly Mention[],
  { speaks, hears }: { speaks: number; hears: boolean },
): boolean {
  if (splitAntecedents?.length || GROUP_TYPE.test(type)) return false;
  const counts = { person: 0, thing: 0, group: 0, single: 0, none: 0 };
  const stride = Math.ceil(chain.length / SIGN_SAMPLE);
  for (let at = 0; at < chain.length; at += stride) counts[signOf(document, chain[at])]++;
  const { person, thing, group, single } = counts;
  // Mostly plural mentions make a group, unless the entity is a named person, who may well be
  // called "they".
  if (group > person + single && !(name && PERSON_TYPE.test(type))) return false;
  // A person needs some sign besides the type: a chain of nothing but "you" is nobody in
  // particular.
  if (PERSON_TYPE.test(type)) return Boolean(name) || hears || person + single + speaks > 0;
  // A share is required, since a model now and then calls a town "she" or gives it a line to speak.
  const enough = LEAST_SHARE * (person + thing + group + single + 1);
  if (speaks / stride >= enough) return true;
  const signsOfLife = person + speaks / stride + Number(hears);
  return !THING_TYPE.test(type) && signsOfLife > thing && signsOfLife >= enough;
}

function signOf(document: Document, mention: Mention): Sign {
  const { tokens } = document;
  const { start, end } = mention.spans[0];
  const first = tokens[start].form.toLowerCase();
  const pronoun = end - start === 1 ? PRONOUN_SIGNS.get(first) : undefined;
  if (pronoun) return pronoun;
  const syntax = syntaxOf(document);
  const head = headOf(mention, syntax);
  if (syntax && head !== undefined) {
    const isPlural =
      featureValue(syntax.feats[head], 'Number') === 'Plur' || /^NNP?S$/.test(syntax.xpos[head]);
    if (isPlural || isCoordination(mention.spans, head, syntax)) return 'group';
  }
  const words = tokens.slice(start, end).map(({ form }) => form);
  if (!syntax && looksPlural(words, tokens[head ?? end - 1].form)) return 'group';
  // A title must be followed by a name and nothing else, which rules out "Mr. Darcy's house" and
  // "Lord!".
  const isTitled =
    words.length > 1 &&
    (titleGender(first) ?? RANK.test(first)) &&
    words.slice(1).every((word) => /^[\p{Lu}.]/u.test(word));
  return isTitled ? 'person' : 'single';
}

/**
 * Guesses number from spelling, for a file with no tags: "Mr. Collins" is singular, but "the
 * Collinses" and "the girls" are plural.
 */
function looksPlural(words: readonly string[], head: string): boolean {
  if (/^(\p{Ll}*men|people|children)$/u.test(head)) return true;
  if (words[words.indexOf(head) + 1] === 'and') return true;
  const isName = /^\p{Lu}/u.test(head) && words[0].toLowerCase() !== 'the';
  return !isName && /[^su'’]s$/.test(head);
}
