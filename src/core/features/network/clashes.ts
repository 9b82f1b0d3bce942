import { NONE } from '../../mentions/profile.ts';
import { inApposition } from '../../mentions/relations.ts';
import type { Discourse, Referring } from './discourse.ts';
import { SETTLED, type History, type KnownEntity } from './history.ts';
import { overlapOf } from './template.ts';
import type { MentionWords } from './words.ts';

const UNMISTAKABLE_FEMININITY = 0.5;

/**
 * A mention cannot be a person who is well known by another name or gender. The network learns
 * from short texts; over a novel its rare slips would add up and run the characters together.
 */
export function clashes(
  own: Referring,
  entity: KnownEntity,
  history: History,
  { mentions }: Discourse,
): boolean {
  const { words } = own;
  const he = entity.pronouns.get('he') ?? 0;
  const she = entity.pronouns.get('she') ?? 0;
  const named = mentions[entity.usualName]?.words;
  const goesByItsName = named?.gender === entity.gender && !entity.pronouns.has(words.pronoun);
  if (named && goesByItsName && nameForbids(named, words)) return true;
  if (words.pronoun === 'he') return she >= SETTLED * (he + 1);
  if (words.pronoun === 'she') return he >= SETTLED * (she + 1);
  if (words.name.length === 0) return false;
  const latest = mentions[entity.members[entity.members.length - 1]];
  if (entity.name === NONE && nameForbids(words, latest.words)) return true;

  if (own.syntax.predicatedOf !== NONE || inApposition(own.profile, latest.profile)) return false;
  const bearer = history.bearerOf(words.fullName);
  if (bearer) return bearer !== entity;

  if (!named || history.bearerOf(named.fullName) !== entity) return false;
  if (words.title !== NONE && words.gender === (he > she ? 'female' : 'male')) return true;
  if (areKin(words, named)) return true;
  return areOtherNames(words, named) && areOtherNames(words, mentions[entity.name].words);
}

/** "Tom" and "Mr. Lee" are not "she", even when the text offers nobody else. */
export function nameForbids(name: MentionWords, { pronoun }: MentionWords): boolean {
  if (pronoun !== 'he' && pronoun !== 'she') return false;
  if (name.gender !== (pronoun === 'he' ? 'female' : 'male')) return false;
  if (name.title !== NONE) return true;
  const reading = name.nameReading;
  return reading?.isFirstName === true && Math.abs(reading.femininity) > UNMISTAKABLE_FEMININITY;
}

/** Where a woman goes by title and surname, the bare surname is a man of her family. */
function areKin(a: MentionWords, b: MentionWords): boolean {
  const isOneTitled = (a.title === NONE) !== (b.title === NONE);
  return isOneTitled && (a.isSurnamed || b.isSurnamed) && overlapOf(a.name, b.name) === 'same';
}

function areOtherNames(a: MentionWords, b: MentionWords): boolean {
  const overlap = overlapOf(a.name, b.name);
  if (overlap === 'none shared' || overlap === 'some shared') return true;
  return a.title !== NONE && b.title !== NONE && a.title !== b.title;
}
