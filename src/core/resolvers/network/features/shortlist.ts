import { similarity } from '../../../lang/en/lexicon/vectors.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { isAcronymPair } from '../../../lang/generic/relations.ts';
import type { Discourse, Referring } from './discourse.ts';
import type { History, KnownEntity } from './history.ts';
import { fits } from './pair-features.ts';
import { isInvolvedInSpeech } from './speech-templates.ts';
import { isDescription } from './word-templates.ts';
import type { PronounClass } from './words.ts';

/** A distance, in sentences. */
const FAR = 2;
/** Heads at least this alike may be two words for one thing. */
const ALIKE = 0.4;
const USED_OF_PEOPLE: readonly PronounClass[] = ['I', 'we', 'you', 'he', 'she'];

/**
 * The candidates that are worth scoring. Many have nothing in common with the mention, and the
 * network all but never chooses those. Any that `fits` stays, so the features of the rest do not
 * change. Given mentions keep all their candidates, as in training, and so do those of a language
 * with no word vectors to tell what is alike.
 */
export function shortlist(
  discourse: Discourse,
  history: History,
  mention: number,
  candidates: number[],
): number[] {
  const own = discourse.mentions[mention];
  if (own.profile.confidence === undefined || !discourse.isEnglish) return candidates;
  // An entity stays or goes whole, because the probabilities of its mentions are added up.
  const kept: (KnownEntity | undefined)[] = [undefined];
  for (const candidate of candidates) {
    const entity = history.entityOf(candidate);
    if (entity && isWorthScoring(own, discourse.mentions[candidate], entity, discourse)) {
      kept.push(entity);
    }
  }
  const listed: number[] = [];
  for (const candidate of candidates) {
    if (kept.includes(history.entityOf(candidate))) listed.push(candidate);
  }
  return listed;
}

function isWorthScoring(
  own: Referring,
  other: Referring,
  entity: KnownEntity,
  discourse: Discourse,
): boolean {
  const apart = own.profile.sentence - other.profile.sentence;
  if (apart <= 0 || fits(own, other, entity)) return true;
  const { type } = own.profile;
  if (type === 'speech-pronoun') return maySpeak(own, other, entity);
  if (type === 'third-pronoun') return apart < FAR;
  if (!isDescription(own)) return true;
  if (apart < FAR && (type !== 'other' || !isDescription(other))) return true;
  if (type === 'proper' && (entity.name !== NONE || !isDescription(other))) return true;
  return areAlike(own, other, entity, discourse);
}

/**
 * Whether an entity could be "I", "we" or "you". A nameless thing cannot, until it has spoken or
 * been spoken to.
 */
function maySpeak(own: Referring, other: Referring, entity: KnownEntity): boolean {
  const isThing = entity.gender === 'neuter' || entity.pronoun === 'it';
  if (!isThing || entity.name !== NONE || isInvolvedInSpeech(other)) return true;
  if (own.words.pronoun === 'we' && other.profile.number === 'plural') return true;
  for (const pronoun of USED_OF_PEOPLE) if (entity.pronouns.has(pronoun)) return true;
  return false;
}

function areAlike(
  { words, profile }: Referring,
  other: Referring,
  entity: KnownEntity,
  { lexicon }: Discourse,
): boolean {
  if (words.stem === other.words.stem || isAcronymPair(profile, other.profile)) return true;
  for (const word of words.content) if (entity.content.has(word)) return true;
  if (profile.number !== other.profile.number) return false;
  if (!isDescription(other)) return profile.type === 'definite';
  return similarity(lexicon.vectors, words.vectorRow, other.words.vectorRow) >= ALIKE;
}
