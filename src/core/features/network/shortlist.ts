import { similarity } from '../../lexicon/vectors.ts';
import type { Discourse, Referring } from './discourse.ts';
import type { History, KnownEntity } from './history.ts';
import { fits } from './pair-features.ts';
import { isDescription } from './word-templates.ts';

/** In sentences. Nearer candidates are always scored. */
const FAR = 2;
/** Heads at least this alike may be two words for one thing. */
const ALIKE = 0.4;

/**
 * The candidates that are worth scoring. Many are far away and have nothing in common with
 * the mention, and the network all but never chooses those. Any that `fits` stays, so the features
 * of the rest do not change. Given mentions keep all their candidates, as in training.
 */
export function shortlist(
  discourse: Discourse,
  history: History,
  mention: number,
  candidates: number[],
): number[] {
  const own = discourse.mentions[mention];
  if (own.profile.confidence === undefined || own.profile.type === 'proper') return candidates;
  // An entity stays or goes whole, because the probabilities of its mentions are added up.
  const kept: (KnownEntity | undefined)[] = [undefined];
  for (const candidate of candidates) {
    const other = discourse.mentions[candidate];
    const entity = history.entityOf(candidate);
    if (!entity) continue;
    const isNear = own.profile.sentence - other.profile.sentence < FAR;
    if (isNear || fits(own, other, entity) || isConceivable(own, other, entity, discourse)) {
      kept.push(entity);
    }
  }
  return candidates.filter((candidate) => kept.includes(history.entityOf(candidate)));
}

function isConceivable(
  own: Referring,
  other: Referring,
  entity: KnownEntity,
  { lexicon }: Discourse,
): boolean {
  const { words, profile } = own;
  if (!isDescription(own)) return profile.type !== 'third-pronoun';
  if (words.stem === other.words.stem) return true;
  for (const word of words.content) if (entity.content.has(word)) return true;
  if (profile.number !== other.profile.number) return false;
  if (!isDescription(other)) return profile.type === 'definite';
  return similarity(lexicon.vectors, words.vectorRow, other.words.vectorRow) >= ALIKE;
}
