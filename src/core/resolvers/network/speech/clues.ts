// What a turn's own words, and the narration beside it, say of who speaks it and who hears it.
import { isLongText } from '../../../doc/long-text.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { firstIndex, sum } from '../../../util/lists.ts';
import type { Belief, Party } from './parties.ts';
import type { Scene } from './scene.ts';
import type { SpeechTurn } from './turns.ts';
import { isVocative } from './vocatives.ts';

/** Log-likelihood ratios. They were chosen on the dev novels and on LitBank dev. */
const CLUES = {
  namedTag: 7,
  describedTag: 4,
  otherSex: 5,
  told: 2.5,
  namedActor: 3.5,
  actor: 1.5,
  speaksBefore: 1,
  hearsBefore: 0.2,
  speaksAfter: 0.2,
  hearsAfter: 0.7,
  called: 4,
  calledSex: 2.5,
  selfNamed: 3,
  namesSpeaker: 3,
  namesAddressee: 2.5,
};
/** The powers to which the models' probabilities are raised. */
const POWERS = {
  pronounTag: 1,
  thirdPerson: 0.7,
  speaker: 0.25,
  addressee: 0.2,
  I: 0.1,
  you: 0.2,
  /** The transformer's links count this many times more in a text as short as those that it learned from. */
  short: 4,
  /**
   * The least probability that a model is taken to give a party, so that no model can rule one out.
   */
  floor: 0.03,
};
export const CERTAIN = 30;

/** The log-likelihood of each party in one role. */
class Clues {
  private readonly weights: Belief = new Map();
  private readonly tests: ((party: Party) => number)[] = [];

  favoured(): Party[] {
    return [...this.weights.keys()].filter((party) => this.weights.get(party)! > 0);
  }

  of(party: Party): number {
    return (this.weights.get(party) ?? 0) + sum(this.tests, (test) => test(party));
  }

  add(party: Party | undefined, weight: number): void {
    if (party !== undefined) this.weights.set(party, (this.weights.get(party) ?? 0) + weight);
  }

  addBelief(belief: Belief, power: number): void {
    for (const [party, p] of belief) this.add(party, power * Math.log1p(p / POWERS.floor));
  }

  addTest(test: (party: Party) => number): void {
    this.tests.push(test);
  }
}

type ByRole<Value> = Readonly<Record<'speaker' | 'addressee', Value>>;

export function cluesTo(turn: SpeechTurn, scene: Scene): ByRole<Clues> {
  const clues = { speaker: new Clues(), addressee: new Clues() };
  const { speaker, addressee } = clues;
  const { parties } = scene;
  const [{ decided, ...label }] = turn.parts;
  if (label.speaker) speaker.add(parties.called(label.speaker), CERTAIN);
  if (label.addressee) addressee.add(parties.called(label.addressee), CERTAIN);
  speaker.add(parties.ofDecided(decided?.speaker), 2 * CERTAIN);
  addressee.add(parties.ofDecided(decided?.addressees[0]), 2 * CERTAIN);
  // The quoter is the likely addressee of a nested turn, since people mostly quote what was said to
  // them.
  const quoter = turn.outer?.mentions.find((mention) => scene.deixis.roles[mention] === 'speaker');
  if (quoter !== undefined) addressee.add(parties.of(quoter), CLUES.called);
  addNarration(clues, turn, scene);
  addPronouns(clues, turn, scene);
  addNames(clues, turn, scene);
  const voices = voicesOf(turn, scene);
  speaker.addBelief(voices.speaker, POWERS.speaker);
  addressee.addBelief(voices.addressee, POWERS.addressee);
  return clues;
}

function addNarration({ speaker, addressee }: ByRole<Clues>, turn: SpeechTurn, scene: Scene): void {
  const { discourse, parties, deixis } = scene;
  function pointAt(clues: Clues, mention: number, weight: number): void {
    if (mention === NONE) return;
    const { pronoun } = discourse.mentions[mention].words;
    if ((pronoun !== 'he' && pronoun !== 'she') || deixis.decided[mention] !== undefined) {
      return clues.add(parties.of(mention), weight);
    }
    const share = Math.min(1, weight / CLUES.describedTag);
    clues.addBelief(parties.referentsOf(mention), POWERS.pronounTag * share);
    addSex(clues, mention, CLUES.otherSex * share, scene);
    if (!turn.outer) clues.add(parties.narrator, -CLUES.otherSex * share);
  }
  const [actor, before, after] = [turn.actor, turn.before, turn.after].map((mention) =>
    mention !== NONE && parties.sexOf(parties.of(mention)) ? mention : NONE,
  );
  const isNamed =
    deixis.names.has(turn.tag) || discourse.mentions.at(turn.tag)?.words.pronoun === 'I';
  if (turn.parts[0].label) pointAt(speaker, turn.tag, CERTAIN / 2);
  pointAt(speaker, turn.tag, isNamed ? CLUES.namedTag : CLUES.describedTag);
  pointAt(addressee, turn.told, CLUES.told);
  const leads = deixis.names.has(actor) && discourse.mentions[actor].profile.start < turn.start;
  pointAt(speaker, actor, leads ? CLUES.namedActor : CLUES.actor);
  pointAt(speaker, before, CLUES.speaksBefore);
  pointAt(addressee, before, CLUES.hearsBefore);
  pointAt(speaker, after, CLUES.speaksAfter);
  pointAt(addressee, after, CLUES.hearsAfter);
}

/**
 * Adds the clues from a turn's pronouns. Only the first of each kind counts, since the ranker links
 * the rest to it.
 */
function addPronouns(clues: ByRole<Clues>, turn: SpeechTurn, scene: Scene): void {
  const { discourse, parties, deixis, voices } = scene;
  const trust = voices && !isLongText(discourse.passage) ? POWERS.short : 1;
  const met = new Set<string>();
  for (const index of turn.mentions) {
    const { pronoun } = discourse.mentions[index].words;
    const isDecided = deixis.decided[index] !== undefined;
    const role =
      deixis.roles[index] ??
      (!isDecided
        ? undefined
        : pronoun === 'I'
          ? 'speaker'
          : pronoun === 'you'
            ? 'addressee'
            : undefined);
    const kind = `${role ?? pronoun} ${isDecided}`;
    if (met.has(kind)) continue;
    met.add(kind);
    if (role && isDecided) clues[role].add(parties.of(index), CERTAIN / 2);
    else if (role) {
      clues[role].addBelief(
        parties.candidatesOf(index),
        trust * (role === 'speaker' ? POWERS.I : POWERS.you),
      );
    } else if (pronoun === 'he' || pronoun === 'she') {
      for (const [party, p] of parties.referentsOf(index)) {
        const weight = Math.sqrt(trust) * POWERS.thirdPerson * Math.log(1 - 0.95 * p);
        clues.speaker.add(party, weight);
        clues.addressee.add(party, weight);
      }
    }
  }
}

/** People call their hearers by name, speak of others by name, and seldom name themselves. */
function addNames({ speaker, addressee }: ByRole<Clues>, turn: SpeechTurn, scene: Scene): void {
  const { discourse, parties, deixis, doubtful } = scene;
  const [named, called] = [new Set<Party>(), new Set<Party>()];
  for (const index of turn.mentions) {
    const mention = discourse.mentions[index];
    if (index === turn.tag || mention.words.pronoun !== 'no pronoun') continue;
    if (deixis.roles[index]) addSex(addressee, index, CLUES.calledSex, scene);
    if (!deixis.names.has(index)) continue;
    if (deixis.roles[mention.syntax.predicatedOf] === 'speaker')
      speaker.add(parties.of(index), CLUES.selfNamed);
    else (isVocative(mention, discourse) ? called : named).add(parties.of(index));
  }
  for (const party of new Set([...named, ...called])) {
    speaker.add(party, -CLUES.namesSpeaker);
    if (!called.has(party)) addressee.add(party, -CLUES.namesAddressee);
    else if (parties.sexOf(party) && !doubtful?.has(party)) addressee.add(party, CLUES.called);
  }
}

function addSex(
  clues: Clues,
  mention: number,
  weight: number,
  { discourse, parties }: Scene,
): void {
  const { gender } = discourse.mentions[mention].words;
  if (gender !== 'male' && gender !== 'female') return;
  const other = gender === 'male' ? 'female' : 'male';
  clues.addTest((party) => (parties.sexOf(party) === other ? -weight : 0));
}

const NEGLIGIBLE = 0.002;

/** The transformer's view of a turn: the mean of its views of the turn's parts. */
function voicesOf(
  turn: SpeechTurn,
  { voices = [], parties, deixis, doubtful }: Scene,
): ByRole<Belief> {
  const view: ByRole<Belief> = { speaker: new Map(), addressee: new Map() };
  const own = turn.parts.flatMap(({ span }) => {
    const found = voices[firstIndex(0, voices.length, (at) => voices[at].span.start >= span.start)];
    return found?.span.start === span.start ? found : [];
  });
  for (const quotation of own) {
    for (const role of ['speaker', 'addressee'] as const) {
      quotation[role].forEach((p, at) => {
        const anchor = deixis.anchors[quotation.mentions[at]];
        if (p < NEGLIGIBLE || anchor === NONE || doubtful?.has(parties.of(anchor))) return;
        view[role].set(
          parties.of(anchor),
          (view[role].get(parties.of(anchor)) ?? 0) + p / own.length,
        );
      });
    }
  }
  return view;
}
