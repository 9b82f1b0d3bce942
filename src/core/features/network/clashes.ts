import { NONE } from '../../mentions/profile.ts';
import { inApposition } from '../../mentions/relations.ts';
import type { Discourse, Referring } from './discourse.ts';
import { SETTLED, type History, type KnownEntity } from './history.ts';
import { overlapOf } from './template.ts';
import type { MentionWords } from './words.ts';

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
  if (words.pronoun === 'he') return she >= SETTLED * (he + 1);
  if (words.pronoun === 'she') return he >= SETTLED * (she + 1);
  if (words.name.length === 0) return false;

  const latest = mentions[entity.members[entity.members.length - 1]];
  if (own.syntax.predicatedOf !== NONE || inApposition(own.profile, latest.profile)) return false;
  const bearer = history.bearerOf(words.fullName);
  if (bearer) return bearer !== entity;

  const usual = mentions[entity.usualName]?.words;
  if (!usual || history.bearerOf(usual.fullName) !== entity) return false;
  if (words.title !== NONE && words.gender === (he > she ? 'female' : 'male')) return true;
  if (areKin(words, usual)) return true;
  return areOtherNames(words, usual) && areOtherNames(words, mentions[entity.name].words);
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
