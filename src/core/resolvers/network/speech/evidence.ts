// Sets out each turn for the dialogue model: who is on the scene, and what the clues say of each.
import { hasParagraphs } from '../../../doc/speech.ts';
import { firstIndex, sum } from '../../../util/lists.ts';
import { isSubject } from '../features/roles.ts';
import { CERTAIN, cluesTo } from './clues.ts';
import type { Gap, TurnEvidence } from './dialogue.ts';
import type { Belief, Party } from './parties.ts';
import type { Scene } from './scene.ts';
import type { SpeechTurn } from './turns.ts';
import { isVocative } from './vocatives.ts';

/** Someone's presence grows with each mention, and fades with the tokens of narration since. */
const PRESENCE = {
  takingPart: 3,
  subject: 1.5,
  halfLife: 150,
  /** A mention that is yet to come counts for less, and fades sooner. */
  ahead: 0.5,
  halfLifeAhead: 60,
  /** For fading, a turn of any length counts as this many tokens of narration. */
  turn: 20,
  stranger: 0.02,
  /** The log odds that an isolated quotation is addressed to nobody whom the text mentions. */
  alone: 3,
};
const REACH = 900;
const MOST_CANDIDATES = 7;
/** Lengths of a gap between turns, in tokens of narration. */
const [NO_GAP, LONG_GAP, BREAK] = [3, 80, 400];

/** `clock` counts the tokens of narration so far, and a few for each turn. */
interface Appearance {
  readonly party: Party;
  readonly clock: number;
  readonly weight: number;
}

/** `turns` are one of the talk's levels. */
export function evidenceOn(turns: readonly SpeechTurn[], scene: Scene): TurnEvidence[] {
  const { parties } = scene;
  const { appearances, clocks } = appearancesAround(turns, scene);
  const gaps = turns.map((turn, at) => gapBefore(turn, turns[at - 1], scene));
  const isOpening = (at: number): boolean => !/^(none|question|short|same)/.test(gaps[at]);
  const isReply = (at: number): boolean => gaps[at] === 'none' || gaps[at] === 'question';
  let strangers: Party[] = [];
  return turns.map((turn, at) => {
    const { speaker, addressee } = cluesTo(turn, scene);
    if (isOpening(at)) {
      strangers = [parties.stranger(), parties.stranger()];
      // The two unknown parties are otherwise identical, so the second is ruled out as speaker to
      // break the tie.
      speaker.add(strangers[1], -CERTAIN);
    }
    if (![at - 1, at, at + 1, at + 2].some(isReply)) addressee.add(strangers[1], PRESENCE.alone);
    const presence = presenceAt(clocks[at], appearances);
    const weightOf = (party: Party): number => (presence.get(party) ?? 0) + PRESENCE.stranger;
    const known = [...new Set([...presence.keys(), ...speaker.favoured(), ...addressee.favoured()])]
      .filter((party) => !strangers.includes(party))
      .map((party) => ({
        party,
        worth: Math.log(weightOf(party)) + Math.max(speaker.of(party), addressee.of(party)),
      }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, MOST_CANDIDATES);
    const all = [...known.map(({ party }) => party), ...strangers];
    const total = sum(all, weightOf);
    return {
      gap: gaps[at],
      parties: all,
      presence: all.map((party) => weightOf(party) / total),
      speaker: all.map((party) => Math.exp(speaker.of(party))),
      addressee: all.map((party) => Math.exp(addressee.of(party))),
    };
  });
}

function gapBefore(
  turn: SpeechTurn,
  before: SpeechTurn | undefined,
  { talk, discourse }: Scene,
): Gap {
  if (!before || before.outer !== turn.outer) return 'break';
  const { tokens, sentences } = discourse.passage;
  const { paragraphOf } = talk;
  const narration = turn.start - before.end;
  const isInParagraphs = hasParagraphs(sentences);
  const paragraphs = paragraphOf[turn.start] - paragraphOf[before.end - 1];
  if (turn.parts[0].kind === 'turn' || (isInParagraphs ? paragraphs === 1 : narration <= NO_GAP)) {
    return tokens[before.end - 2]?.form === '?' ? 'question' : 'none';
  }
  if (narration > LONG_GAP) return narration > BREAK ? 'break' : 'long';
  return isInParagraphs && paragraphs === 0 ? 'same paragraph' : 'short';
}

function appearancesAround(
  turns: readonly SpeechTurn[],
  { discourse, talk, parties, deixis, doubtful }: Scene,
): { appearances: Appearance[]; clocks: number[] } {
  const outers = new Set(turns.map(({ outer }) => outer));
  const tags = new Set(turns.map(({ tag }) => tag));
  let spoken = 0;
  const clocks = turns.map((turn, at) => {
    const clock = turn.start - spoken + at * PRESENCE.turn;
    spoken += turn.end - turn.start;
    return clock;
  });
  const appearances: Appearance[] = [];
  let next = 0;
  for (const mention of discourse.mentions) {
    const { index, profile } = mention;
    while (next < turns.length && turns[next].start <= profile.start) next++;
    const turn = next > 0 ? turns[next - 1] : undefined;
    const isCalled =
      turn &&
      talk.turnOf[index] === turn &&
      deixis.names.has(index) &&
      isVocative(mention, discourse);
    const takesPart = isCalled || tags.has(index);
    const party = parties.of(index);
    if (!takesPart && !outers.has(talk.turnOf[index])) continue;
    if ((!parties.sexOf(party) && !tags.has(index)) || doubtful?.has(party)) continue;
    const clock = turn ? clocks[next - 1] + Math.max(0, profile.start - turn.end) : profile.start;
    const weight = takesPart
      ? PRESENCE.takingPart
      : isSubject(mention.syntax)
        ? PRESENCE.subject
        : 1;
    appearances.push({ party, clock, weight });
  }
  // A speaker whom only the file names, and never the text, is present too.
  turns.forEach(({ parts: [{ speaker, label }] }, at) => {
    if (speaker && !label)
      appearances.push({
        party: parties.called(speaker),
        clock: clocks[at],
        weight: PRESENCE.takingPart,
      });
  });
  return { appearances: appearances.sort((a, b) => a.clock - b.clock), clocks };
}

function presenceAt(now: number, appearances: readonly Appearance[]): Belief {
  const presence: Belief = new Map();
  let at = firstIndex(0, appearances.length, (place) => appearances[place].clock > now - REACH);
  for (; at < appearances.length && appearances[at].clock < now + REACH / 2; at++) {
    const { party, clock, weight } = appearances[at];
    const fading =
      clock <= now
        ? 0.5 ** ((now - clock) / PRESENCE.halfLife)
        : PRESENCE.ahead * 0.5 ** ((clock - now) / PRESENCE.halfLifeAhead);
    presence.set(party, (presence.get(party) ?? 0) + weight * fading);
  }
  return presence;
}
