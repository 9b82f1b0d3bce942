// Goes through "he" and "she" again once the speakers are known. One that tags a turn is its speaker,
// and one inside a turn is neither its speaker nor its addressee.
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { sum } from '../../../util/lists.ts';
import type { FirstReading } from './deixis.ts';
import { likeliest, type Attribution } from './dialogue.ts';
import { kinFinder } from './kin.ts';
import type { Belief, Party } from './parties.ts';
import type { Scene } from './scene.ts';
import type { SpeechTurn } from './turns.ts';

/** A candidate that the ranker gave less than this is no better than somebody new. */
const FAINT = 0.001;

/** Moves the pronouns to their parties, and returns the probabilities of each one that moved. */
export function settleThirdPersons(
  { joins, cast }: FirstReading,
  { discourse, talk, deixis, parties }: Scene,
  attributions: ReadonlyMap<SpeechTurn | undefined, Attribution>,
): Map<number, Belief> {
  const beliefs = new Map<number, Belief>();
  const tagged = new Map([...attributions].map(([turn, attribution]) => [turn!.tag, attribution]));
  const kinOf = kinFinder(discourse, cast, (mention) => parties.of(mention));

  for (const { index, words } of discourse.mentions) {
    if (deixis.decided[index] !== undefined || deixis.anchors[index] !== index) continue;
    const turn = talk.turnOf[index];
    const relative = turn ? kinOf(index) : NONE;
    if (relative !== NONE) parties.move(index, parties.of(relative));
    if (words.pronoun !== 'he' && words.pronoun !== 'she') continue;

    const sex = words.pronoun === 'he' ? 'male' : 'female';
    const fits = (party: Party): boolean => [sex, 'either'].includes(parties.sexOf(party) ?? '');
    const own = tagged.get(index);
    if (own && fits(likeliest(own.speaker))) {
      parties.move(index, likeliest(own.speaker));
      beliefs.set(index, own.speaker);
      continue;
    }
    const around = attributions.get(turn);
    const chanceOf = (party: Party): number => {
      if (!around) return 1;
      const isYou =
        party === likeliest(around.addressee) &&
        turn!.mentions.some((at) => deixis.roles[at] === 'addressee');
      return isYou || party === likeliest(around.speaker)
        ? 0
        : 1.05 - (around.addressee.get(party) ?? 0);
    };
    const followsMoved = joins[index] !== NONE && parties.hasMoved(deixis.anchors[joins[index]]);
    if (!followsMoved && chanceOf(parties.of(index)) > 0.5) continue;
    const open = [...parties.referentsOf(index)]
      .filter(([party, p]) => p > FAINT && (fits(party) || party === parties.of(index)))
      .map(([party, p]) => [party, p * chanceOf(party)] as const)
      .filter(([, p]) => p > 0)
      .sort((a, b) => b[1] - a[1]);
    // If there is no other candidate, the pronoun stays unless the speaker is certain, since the
    // guess at the speaker is the likelier mistake.
    const isSure =
      turn && (turn.parts[0].decided || deixis.names.has(turn.tag) || turn.parts[0].speaker);
    const isSpeaker = around && parties.of(index) === likeliest(around.speaker);
    if (open.length === 0 && !(isSure && isSpeaker)) continue;
    const total = sum(open, ([, p]) => p);
    parties.move(index, open[0]?.[0] ?? parties.stranger());
    beliefs.set(index, new Map(open.map(([party, p]) => [party, p / total])));
  }
  return beliefs;
}
