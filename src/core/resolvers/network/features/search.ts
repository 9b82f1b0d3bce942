// Finds the entities that a mention could belong to, and says which of them clash with it.
import { isPronoun } from '../../../lang/en/mentions/form.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { inApposition } from '../../../lang/generic/relations.ts';
import { appendTo } from '../../../util/lists.ts';
import type { Character } from './cast.ts';
import type { Discourse, Referring } from './discourse.ts';
import { insertInOrder, type History, type KnownEntity } from './history.ts';
import { overlapOf } from './template.ts';
import type { MentionWords, PronounClass } from './words.ts';

const UNMISTAKABLE_FEMININITY = 0.5;

/** How many of the nearest mentions are candidates. */
const WINDOW = { 'third-pronoun': 36, 'speech-pronoun': 14, proper: 14, definite: 28, other: 14 };
/** How many candidates one shared word brings in, and how far back its list is read. */
const PER_KEY = 5;
const KEY_DEPTH = 60;
const PER_ENTITY = 3;

/**
 * Finds a bounded number of candidates for each mention in turn: its neighbours, earlier mentions
 * that share a word with it, the salient entities, and what it could be a cataphor to.
 */
export class CandidateSearch {
  private readonly discourse: Discourse;
  private readonly history: History;
  private readonly mentionsByKey = new Map<string | number, number[]>();
  /** For each entity, under its first mention: how many candidates it has in the current search. */
  private readonly taken: Uint8Array;
  /** For each mention: whether the current search has found it. */
  private readonly isFound: Uint8Array;
  private indexed = 0;

  constructor(discourse: Discourse, history: History) {
    this.discourse = discourse;
    this.history = history;
    this.taken = new Uint8Array(discourse.mentions.length);
    this.isFound = new Uint8Array(discourse.mentions.length);
  }

  /** In document order. The history must have read every earlier mention. */
  candidatesOf(index: number): number[] {
    const { history, taken, isFound } = this;
    const { mentions, turns } = this.discourse;
    const mention = mentions[index];
    while (this.indexed < index) this.addToIndex(mentions[this.indexed++]);

    const hasExamples = mentions[mentions.length - 1].example !== NONE;
    const own = history.entityOf(index);
    const found: number[] = [];
    const offer = (candidate: number, room: number): boolean => {
      const entity = history.entityOf(candidate);
      if (candidate === NONE || candidate === index || isFound[candidate]) return false;
      if (hasExamples && mentions[candidate].example !== mention.example) return false;
      if (entity) {
        const count = taken[entity.members[0]];
        if (entity === own || count >= room) return false;
        if (clashes(mention, entity, history, this.discourse)) return false;
        taken[entity.members[0]]++;
      }
      if (!entity && clashesAhead(mention, mentions[candidate], history)) return false;
      isFound[candidate] = 1;
      insertInOrder(found, candidate);
      return true;
    };

    const reach = mention.words.pronoun === 'that' ? WINDOW.definite : WINDOW[mention.profile.type];
    for (let at = index - 1; at >= Math.max(0, index - reach); at--) offer(at, PER_ENTITY - 1);
    for (const key of soughtKeys(mention)) {
      const earlier = this.mentionsByKey.get(key) ?? [];
      const seen: (KnownEntity | undefined)[] = [];
      const stop = Math.max(0, earlier.length - KEY_DEPTH);
      for (let at = earlier.length - 1; at >= stop && seen.length < PER_KEY; at--) {
        const entity = history.entityOf(earlier[at]);
        if (seen.includes(entity)) continue;
        offer(earlier[at], PER_ENTITY);
        seen.push(entity);
      }
    }
    offer(history.namesakeOf(index), 1);
    offer(history.bearerOf(mention.words.fullName)?.description ?? NONE, 1);
    const wantsDescription = !isPronoun(mention.profile.type);
    for (const { members, description } of history.salient) {
      const latest = members[members.length - 1];
      if (members.length < 2 && mention.profile.type !== 'definite') continue;
      offer(wantsDescription && description !== NONE ? description : latest, 1);
    }

    for (const subject of mention.subjectsAhead) offer(subject, Infinity);
    // In "As a doctor, I know", "a doctor" links forward to "I", since "I" will link to its own
    // antecedent.
    offer(mention.syntax.predicatedOf, Infinity);
    if (mention.profile.type === 'speech-pronoun' && mention.turn !== NONE) {
      const { speaker } = turns[mention.turn];
      if (speaker < index || mention.words.pronoun === 'I') offer(speaker, Infinity);
      offer(turns[mention.turn - 1]?.speaker ?? NONE, PER_ENTITY);
    }
    for (const candidate of found) {
      const entity = history.entityOf(candidate);
      if (entity) taken[entity.members[0]] = 0;
      isFound[candidate] = 0;
    }
    return found;
  }

  private addToIndex(mention: Referring): void {
    for (const key of new Set(offeredKeys(mention))) {
      appendTo(this.mentionsByKey, key, mention.index);
    }
  }
}

function offeredKeys({
  words,
  profile,
  voice,
  hearer,
  namedVoice,
}: Referring): (string | number)[] {
  if (words.pronoun === 'I') return ['I', `I ${voice}`, `is ${voice}`];
  if (words.pronoun === 'you') return ['you', `you ${voice}`, `is ${hearer}`];
  if (words.pronoun === 'we') return ['we', `we ${voice}`];
  if (words.pronoun !== 'no pronoun') return [words.pronoun];
  const keys: (string | number)[] = [words.lemma, words.core, words.stem, ...words.name];
  if (words.gender === 'male') keys.push('he');
  if (words.gender === 'female') keys.push('she');
  if (namedVoice !== NONE) keys.push(`is ${namedVoice}`);
  if (profile.initials !== NONE) keys.push(`initials ${profile.initials}`);
  if (profile.acronym !== NONE) keys.push(`acronym ${profile.acronym}`);
  return keys;
}

function soughtKeys({ words, profile, voice, hearer, namedVoice }: Referring): (string | number)[] {
  if (words.pronoun === 'I') return ['I', `I ${voice}`, `is ${voice}`, 'you'];
  if (words.pronoun === 'you') return ['you', `you ${voice}`, `is ${hearer}`, 'I'];
  if (words.pronoun === 'we') return ['we', `we ${voice}`];
  if (words.pronoun !== 'no pronoun') return [words.pronoun];
  const keys: (string | number)[] = [words.core, words.lemma, words.stem, ...words.name];
  keys.push(...words.modifiers.slice(-1));
  if (namedVoice !== NONE) keys.push(`is ${namedVoice}`);
  if (profile.acronym !== NONE) keys.push(`initials ${profile.acronym}`);
  if (profile.initials !== NONE) keys.push(`acronym ${profile.initials}`);
  return keys;
}

/**
 * Whether a mention cannot belong to an entity in any context. The network learns from short texts
 * in which nearly every pronoun has an antecedent, and over a novel its rare slips would merge the
 * characters.
 */
export function clashes(
  own: Referring,
  entity: KnownEntity,
  history: History,
  discourse: Discourse,
): boolean {
  if (!discourse.isEnglish) return false;
  const { pronoun, name } = own.words;
  const verdict = isSameCharacter(own, entity, history);
  if (verdict !== undefined) return !verdict;
  if (pronoun === 'he' || pronoun === 'she') return pronounClashes(own, entity, history, discourse);
  const awaiting = history.entityOf(own.index);
  if (awaiting && isOnly(awaiting, 'he') && isOnly(entity, 'she')) return true;
  if (awaiting && isOnly(awaiting, 'she') && isOnly(entity, 'he')) return true;
  return name.length > 0 && nameClashes(own, entity, history, discourse);
}

/** Like `clashes`, for a later mention that has no entity yet. */
export function clashesAhead(own: Referring, later: Referring, history: History): boolean {
  const character = history.characterOf(later.index);
  if (!character) return nameForbids(later.words, own.words);
  const isOther = charactersOf(own, history).some((known) => known !== character);
  return isOther || rulesOut(character, own.words.pronoun);
}

/**
 * Whether two mentions are the same character, or undefined if the text's cast does not settle it.
 */
function isSameCharacter(
  own: Referring,
  entity: KnownEntity,
  history: History,
): boolean | undefined {
  const known = charactersOf(own, history);
  if (entity.characters.length > 0) {
    if (known.length > 0) return known.some((one) => entity.characters.includes(one));
    return own.profile.type === 'proper' && own.profile.number === 'plural' ? false : undefined;
  }
  if (known.length === 0) return undefined;
  const isOtherSex = (['he', 'she'] as const).some(
    (one) => rulesOut(known[0], one) && isOnly(entity, one),
  );
  return isOtherSex || history.namesakeOf(own.index) !== NONE ? false : undefined;
}

function rulesOut({ sex }: Character, pronoun: PronounClass): boolean {
  return (pronoun === 'he' && sex !== 'male') || (pronoun === 'she' && sex !== 'female');
}

const NOBODY: readonly Character[] = [];

/**
 * The characters that a mention stands for: by its own name, or by a cataphor that has linked to
 * it.
 */
function charactersOf({ index }: Referring, history: History): readonly Character[] {
  const named = history.characterOf(index);
  return named ? [named] : (history.entityOf(index)?.characters ?? NOBODY);
}

function isOnly({ pronouns, characters }: KnownEntity, pronoun: 'he' | 'she'): boolean {
  if (characters.length > 0) {
    return characters.every((one) => rulesOut(one, pronoun === 'he' ? 'she' : 'he'));
  }
  return pronouns.has(pronoun) && !pronouns.has(pronoun === 'he' ? 'she' : 'he');
}

/**
 * "He" cannot join an entity that has only been "she", nor the reverse, and an object pronoun
 * cannot join its own clause's subject.
 */
export function grammarForbids(own: Referring, entity: KnownEntity, history: History): boolean {
  const { words, syntax, profile } = own;
  if (words.pronoun !== 'he' && words.pronoun !== 'she') return false;
  if (isOnly(entity, words.pronoun === 'he' ? 'she' : 'he')) return true;
  const isObject = syntax.role === 'object' && syntax.stepsToClause === 1 && !profile.reflexive;
  return isObject && history.entityOf(syntax.localSubject) === entity;
}

function pronounClashes(
  own: Referring,
  entity: KnownEntity,
  history: History,
  { mentions }: Discourse,
): boolean {
  if (grammarForbids(own, entity, history)) return true;
  const { words } = own;
  const named = mentions[entity.usualName];
  if (!named || entity.characters.length > 0 || entity.pronouns.has(words.pronoun)) return false;
  if (named.inDateline || named.namedVoice === own.voice) return true;
  return named.words.gender === entity.gender && nameForbids(named.words, words);
}

function nameClashes(
  own: Referring,
  entity: KnownEntity,
  history: History,
  { mentions }: Discourse,
): boolean {
  const { words } = own;
  const latest = mentions[entity.members[entity.members.length - 1]];
  if (entity.name === NONE && nameForbids(words, latest.words)) return true;
  if (own.syntax.predicatedOf !== NONE || inApposition(own.profile, latest.profile)) return false;
  const bearer = history.bearerOf(words.fullName);
  if (bearer) return bearer !== entity;

  const named = mentions[entity.usualName]?.words;
  if (!named) return false;
  if (entity.characters.length === 0 && history.bearerOf(named.fullName) !== entity) return false;
  const otherGender = entity.gender === 'male' ? 'female' : 'male';
  if (words.title !== NONE && words.gender === otherGender) return true;
  if (areKin(words, named)) return true;
  return areOtherNames(words, named) && areOtherNames(words, mentions[entity.name].words);
}

/** "Tom" and "Mr. Lee" are not "she", even when the text offers nobody else. */
function nameForbids(name: MentionWords, { pronoun }: MentionWords): boolean {
  if (pronoun !== 'he' && pronoun !== 'she') return false;
  if (name.gender !== (pronoun === 'he' ? 'female' : 'male')) return false;
  if (name.title !== NONE) return true;
  const reading = name.nameReading;
  return reading?.isFirstName === true && Math.abs(reading.femininity) > UNMISTAKABLE_FEMININITY;
}

/**
 * Whether two names are those of relatives. Where a woman goes by title and surname, the bare
 * surname is a man of her family.
 */
function areKin(a: MentionWords, b: MentionWords): boolean {
  const isOneTitled = (a.title === NONE) !== (b.title === NONE);
  return isOneTitled && (a.isSurnamed || b.isSurnamed) && overlapOf(a.name, b.name) === 'same';
}

function areOtherNames(a: MentionWords, b: MentionWords): boolean {
  const overlap = overlapOf(a.name, b.name);
  if (overlap === 'none shared' || overlap === 'some shared') return true;
  return a.title !== NONE && b.title !== NONE && a.title !== b.title;
}
