// Which mentions depend on who is speaking, and what the ranker's links say once those are set aside.
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { decidedAmong, type Decisions } from '../../../resolve/decisions.ts';
import type { LinkScores } from '../../../resolve/scores.ts';
import type { Character } from '../features/cast.ts';
import type { Discourse, Referring } from '../features/discourse.ts';
import { namesOf } from '../features/personal-names.ts';
import type { Talk } from './turns.ts';
import { isTermOfAddress } from './vocatives.ts';

/** The ranker's reading of a text, before speech is taken into account. */
export interface FirstReading {
  readonly discourse: Discourse;
  readonly scores: LinkScores;
  /** Each mention's link, or `NONE`. */
  readonly joins: Int32Array;
  readonly cast: ReadonlyMap<number, Character>;
  readonly decisions?: Decisions;
}

/** Each list has an entry for each mention. */
export interface Deixis {
  /** The entity that a person has put it in. */
  readonly decided: readonly (number | undefined)[];
  /** The mentions that are names: "Ann" and "Mr. Lee", but not "Mamma" or "Sir". */
  readonly names: ReadonlySet<number>;
  /** An "I" in speech stands for the speaker, and a "you" or a "sir" for the addressee. */
  readonly roles: readonly ('speaker' | 'addressee' | undefined)[];
  /**
   * The "I" or "you" that a mention describes, as "a doctor" does in "I am a doctor"; or `NONE`.
   */
  readonly describes: Int32Array;
  /**
   * A mention's anchor is itself if it has no role, and otherwise the nearest mention in its chain
   * that has none, or `NONE`.
   */
  readonly anchors: Int32Array;
}

export function deixisOf({ discourse, joins, decisions }: FirstReading, { turnOf }: Talk): Deixis {
  const { mentions } = discourse;
  const profiles = mentions.map(({ profile }) => profile);
  const decided = decisions ? decidedAmong(profiles, decisions).map((own) => own?.entity) : [];
  const names = new Set(
    [...namesOf(discourse).values()].flatMap(({ uses }) => uses.map(({ index }) => index)),
  );
  const roles: Deixis['roles'][number][] = [];

  function roleOf(mention: Referring): Deixis['roles'][number] {
    const { index, words, profile } = mention;
    if (!turnOf[index] || decided[index] !== undefined) return undefined;
    if (words.pronoun === 'I') return 'speaker';
    if (words.pronoun !== 'you') {
      const isTerm =
        words.pronoun === 'no pronoun' && !names.has(index) && isTermOfAddress(mention, discourse);
      return isTerm ? 'addressee' : undefined;
    }
    // "You two" and "you people" mean more than the addressee, and so does a later "you" that links
    // to them.
    const to = joins[index];
    const isOfGroup =
      to !== NONE &&
      to < index &&
      !roles[to] &&
      decided[to] === undefined &&
      turnOf[to]?.parts[0].speaker === turnOf[index].parts[0].speaker &&
      (turnOf[to] === turnOf[index] || turnOf[index].parts[0].kind === 'turn') &&
      (profiles[to].number === 'plural' ||
        profiles[to].person === 2 ||
        /^every/.test(discourse.passage.syntax.lemma[profiles[to].head]));
    return isOfGroup || profile.end - profile.start > 1 ? undefined : 'addressee';
  }
  for (const mention of mentions) roles.push(roleOf(mention));

  const describes = joins.map((to, index) => {
    const { words, syntax } = mentions[index];
    const isBeside = to !== NONE && roles[to] && !roles[index] && turnOf[to] === turnOf[index];
    const isDescription =
      words.pronoun === 'no pronoun' && (!names.has(index) || syntax.predicatedOf === to);
    return isBeside && isDescription && decided[index] === undefined ? to : NONE;
  });
  const isOwn = (mention: number): boolean => !roles[mention] && describes[mention] === NONE;
  return { decided, names, roles, describes, anchors: anchorsOf(joins, isOwn) };
}

/**
 * Finds each mention's anchor. In a chain that opens with "I", it is the first other mention that
 * joins.
 */
function anchorsOf(joins: Int32Array, isOwn: (mention: number) => boolean): Int32Array {
  const anchors = new Int32Array(joins.length).fill(NONE);
  const openings = new Int32Array(joins.length);
  joins.forEach((to, mention) => {
    const leadsBack = to !== NONE && to < mention;
    openings[mention] = leadsBack ? openings[to] : mention;
    if (isOwn(mention)) {
      anchors[mention] = mention;
      if (anchors[openings[mention]] === NONE) anchors[openings[mention]] = mention;
    } else if (to !== NONE) anchors[mention] = leadsBack ? anchors[to] : isOwn(to) ? to : NONE;
  });
  return anchors.map((anchor, mention) => (anchor === NONE ? anchors[openings[mention]] : anchor));
}
