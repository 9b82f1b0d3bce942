// Decides speakers and chains together. The ranker's chains say who is on the scene; the turns then
// say who speaks and who listens; and that settles "I" and "you", and rules both out for "he" and "she".
import type { Quotation } from '../../../doc/layer.ts';
import { compareSpans } from '../../../doc/span.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import type { LinkExplanation } from '../../../resolve/reasons.ts';
import type { LinkScores } from '../../../resolve/scores.ts';
import { withAnswerers, withDescribed } from './aliases.ts';
import { deixisOf, type FirstReading } from './deixis.ts';
import { attributeTurns, likeliest, type Attribution } from './dialogue.ts';
import { evidenceOn } from './evidence.ts';
import { Parties, type Belief, type Cast, type Party } from './parties.ts';
import { PROBABLE, relink } from './relink.ts';
import type { Scene, Voices } from './scene.ts';
import { settleThirdPersons } from './third-persons.ts';
import { talkOf, type SpeechTurn, type Talk } from './turns.ts';

export interface Spoken {
  readonly scores: LinkScores;
  /**
   * The mentions whose candidates were replaced, each with a phrase that says whom it now stands
   * for.
   */
  readonly revised: ReadonlyMap<number, string>;
}

/** An addressee who is less likely than this is left unknown, unless a "you" stands for them. */
const LIKELY_ADDRESSEE = 0.4;

export function withSpeakers(reading: FirstReading, voices?: readonly Voices[]): Spoken {
  const { discourse, scores, decisions } = reading;
  const talk = talkOf(discourse, decisions);
  if (talk.levels.length === 0) return { scores, revised: new Map() };
  const scene = sceneOf(reading, talk, voices);
  const { parties, deixis } = scene;
  const attributions = new Map<SpeechTurn, Attribution>();
  const beliefs = new Map<number, Belief>();

  // Outer turns are settled first, since their "I" is part of the narration around the turns that
  // they quote.
  for (const turns of talk.levels) {
    attributeTurns(evidenceOn(turns, scene)).forEach((attribution, at) => {
      attributions.set(turns[at], attribution);
      for (const mention of turns[at].mentions) {
        const role = deixis.roles[mention] ?? deixis.roles[deixis.describes[mention]];
        if (!role) continue;
        parties.move(mention, likeliest(attribution[role]));
        beliefs.set(mention, attribution[role]);
      }
    });
  }
  for (const [mention, belief] of settleThirdPersons(reading, scene, attributions)) {
    beliefs.set(mention, belief);
  }

  const final = discourse.mentions.map(({ index }) => parties.of(index));
  const { revised, ...links } = relink(reading, final, beliefs, (mention) => {
    const tag = talk.turnOf[mention]?.tag ?? NONE;
    return deixis.roles[mention] && tag > mention && final[tag] === final[mention] ? tag : NONE;
  });
  const contrasts = [...(scores.contrasts ?? []), ...parties.contrasts];
  const tags = new Set(talk.levels.flat().map(({ tag }) => tag));
  return {
    scores: { ...scores, ...links, contrasts, speech: quotationsOf(attributions, final, scene) },
    revised: new Map([...revised].map((mention) => [mention, reasonFor(mention, tags, scene)])),
  };
}

/**
 * In a book, the dialogue first corrects the cast: it gains the characters who are only described,
 * and then the names that they answer to. Each step reads the parties that the one before gave, so
 * `Parties` is built for each of the three casts.
 */
function sceneOf(reading: FirstReading, talk: Talk, voices?: readonly Voices[]): Scene {
  const known = { discourse: reading.discourse, talk, deixis: deixisOf(reading, talk), voices };
  const withCast = (cast: Cast): Scene => ({
    ...known,
    parties: new Parties(reading, talk, known.deixis, cast),
  });
  const first = withCast(reading);
  if (reading.cast.size === 0) return first;
  const cast = withDescribed(reading.cast, first);
  return withCast(withAnswerers(cast, withCast({ cast })));
}

/** Each speaker and addressee is given by a mention, and is unknown if there is none. */
function quotationsOf(
  attributions: ReadonlyMap<SpeechTurn, Attribution>,
  partyOf: readonly Party[],
  { deixis }: Scene,
): Quotation[] {
  const firsts = new Map(partyOf.map((party, mention) => [party, mention] as const).reverse());
  // A party is best represented by a label or a name, which a change of threshold is less likely to
  // move than a "you".
  for (const party of firsts.keys()) if (partyOf[party] === party) firsts.set(party, party);
  const quotations = [...attributions].flatMap(([{ parts, mentions }, { speaker, addressee }]) => {
    const [by, to] = [likeliest(speaker), likeliest(addressee)];
    const isKnown =
      addressee.get(to)! >= LIKELY_ADDRESSEE ||
      mentions.some((at) => deixis.roles[at] === 'addressee');
    const addressees = isKnown && firsts.has(to) ? [firsts.get(to)!] : [];
    return parts.map(({ span, kind }) => ({
      span,
      kind,
      speaker: firsts.get(by),
      addressees,
      certainty: speaker.get(by),
    }));
  });
  return quotations.sort((a, b) => compareSpans(a.span, b.span));
}

function reasonFor(
  mention: number,
  tags: ReadonlySet<number>,
  { discourse, deixis, talk }: Scene,
): string {
  const role = deixis.roles[mention];
  const { pronoun } = discourse.mentions[mention].words;
  if (role === 'speaker' || tags.has(mention)) return 'whoever speaks here';
  if (role === 'addressee') return 'whoever is spoken to here';
  return talk.turnOf[mention] && (pronoun === 'he' || pronoun === 'she')
    ? 'someone who neither speaks nor is spoken to here'
    : 'the person whom the dialogue shows it to be';
}

/** `whom` is what the revised mention now stands for. */
export function explainRevision(whom: string, probability: number | undefined): LinkExplanation {
  return {
    reasons: [],
    rule: `The model worked out who speaks to whom, and took this for ${whom}.`,
    isUnmeasured: probability === undefined || probability === Math.fround(PROBABLE),
  };
}
