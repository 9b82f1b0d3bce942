// Who speaks to whom in each turn of a run of turns, given the evidence for each and the way that
// people take turns. It is a hidden Markov model whose state is a speaker and an addressee.
import type { Belief, Party } from './parties.ts';

/** What lies between a turn and the one before. */
export type Gap = 'same paragraph' | 'question' | 'none' | 'short' | 'long' | 'break';

export interface TurnEvidence {
  readonly gap: Gap;
  /** There are at least two parties. The other lists have an entry for each. */
  readonly parties: readonly Party[];
  /** The probability of being the one who enters the conversation here, if someone does. */
  readonly presence: readonly number[];
  /** The likelihood of the turn's clues if each party is the speaker. */
  readonly speaker: readonly number[];
  readonly addressee: readonly number[];
}

/** The likeliest party comes first. */
export interface Attribution {
  readonly speaker: Belief;
  /** The addressee's probabilities, given the likeliest speaker. */
  readonly addressee: Belief;
}

/** Where the next speaker and the next addressee each come from. */
type Source = 'speaker' | 'addressee' | 'new';
const MOVES: readonly (readonly [Source, Source])[] = [
  ['addressee', 'speaker'],
  ['addressee', 'new'],
  ['new', 'speaker'],
  ['new', 'addressee'],
  ['speaker', 'addressee'],
  ['speaker', 'new'],
  ['new', 'new'],
];

/** The probability of each of `MOVES`. */
export const TURN_TAKING: Readonly<Record<Gap, readonly number[]>> = {
  'same paragraph': [0.1, 0.01, 0.02, 0.01, 0.75, 0.1, 0.01],
  question: [0.85, 0.02, 0.08, 0.02, 0.01, 0.005, 0.015],
  none: [0.815, 0.04, 0.07, 0.03, 0.02, 0.01, 0.015],
  short: [0.42, 0.04, 0.06, 0.03, 0.33, 0.04, 0.08],
  long: [0.25, 0.04, 0.06, 0.04, 0.25, 0.06, 0.3],
  break: [0, 0, 0, 0, 0, 0, 1],
};

export function likeliest(belief: Belief): Party {
  return belief.keys().next().value!;
}

export function attributeTurns(turns: readonly TurnEvidence[]): Attribution[] {
  const forward: Float64Array[] = [];
  turns.forEach((turn, at) => {
    const before = turns[at - 1] ?? turn;
    const reached = forward[at - 1] ?? withEvidence(turn);
    forward.push(withEvidence(turn, carry(reached, before, turn, 'forward')));
  });
  const attributions: Attribution[] = [];
  let backward: Float64Array | undefined;
  for (let at = turns.length - 1; at >= 0; at--) {
    const [turn, next] = [turns[at], turns[at + 1]];
    const rest: Float64Array | undefined =
      next && carry(withEvidence(next, backward), turn, next, 'backward');
    attributions[at] = marginals(
      turn.parties,
      forward[at].map((p, state) => p * (rest?.[state] ?? 1)),
    );
    backward = rest;
  }
  return attributions;
}

/** A state is `speaker * parties.length + addressee`. The result sums to one. */
function withEvidence({ speaker, addressee }: TurnEvidence, states?: Float64Array): Float64Array {
  const { length } = speaker;
  const weighed = new Float64Array(length * length);
  let total = 0;
  for (let s = 0, state = 0; s < length; s++) {
    for (let a = 0; a < length; a++, state++) {
      if (s !== a) total += weighed[state] = speaker[s] * addressee[a] * (states?.[state] ?? 1);
    }
  }
  return weighed.map((weight) => weight / total);
}

/**
 * Carries the states' weights to the next turn, or back. Each move keeps at most two parties, so
 * the states are summed by party instead of being paired with each other.
 */
function carry(
  states: Float64Array,
  before: TurnEvidence,
  after: TurnEvidence,
  way: 'forward' | 'backward',
): Float64Array {
  const [old, young] = [before.parties.length, after.parties.length];
  const placeBefore = after.parties.map((party) => before.parties.indexOf(party));
  const carried = new Float64Array(way === 'forward' ? young * young : old * old);
  const sums = new Float64Array((old + 1) * (old + 1));
  const oldKeys = new Int32Array(old * old);
  const youngKeys = new Int32Array(young * young);
  const weights = new Float64Array(young * young);

  MOVES.forEach(([ofSpeaker, ofAddressee], move) => {
    for (let s = 0, state = 0; s < old; s++) {
      for (let a = 0; a < old; a++, state++) {
        oldKeys[state] = kept(ofSpeaker, s, a, old) * (old + 1) + kept(ofAddressee, s, a, old);
      }
    }
    const chance = TURN_TAKING[after.gap][move];
    for (let s = 0, state = 0; s < young; s++) {
      const first = ofSpeaker === 'new' ? old : placeBefore[s];
      for (let a = 0; a < young; a++, state++) {
        const second = ofAddressee === 'new' ? old : placeBefore[a];
        const entering =
          (first === old ? after.presence[s] : 1) * (second === old ? after.presence[a] : 1);
        const isPossible = first >= 0 && second >= 0;
        youngKeys[state] = isPossible ? first * (old + 1) + second : 0;
        weights[state] = isPossible ? chance * entering : 0;
      }
    }
    sums.fill(0);
    if (way === 'forward') {
      for (let at = 0; at < old * old; at++) sums[oldKeys[at]] += states[at];
      for (let at = 0; at < young * young; at++) carried[at] += weights[at] * sums[youngKeys[at]];
    } else {
      for (let at = 0; at < young * young; at++) sums[youngKeys[at]] += weights[at] * states[at];
      for (let at = 0; at < old * old; at++) carried[at] += sums[oldKeys[at]];
    }
  });
  return carried;
}

function kept(source: Source, speaker: number, addressee: number, nobody: number): number {
  return source === 'new' ? nobody : source === 'speaker' ? speaker : addressee;
}

function marginals(parties: readonly Party[], states: Float64Array): Attribution {
  const { length } = parties;
  const rowOf = (s: number): Float64Array => states.subarray(s * length, (s + 1) * length);
  const speakers = parties.map((_, s) => rowOf(s).reduce((a, b) => a + b));
  const beliefIn = (weights: ArrayLike<number> & Iterable<number>): Belief => {
    const total = [...weights].reduce((a, b) => a + b);
    const shares = parties.map((party, at) => [party, weights[at] / total] as const);
    return new Map(shares.sort((a, b) => b[1] - a[1]));
  };
  return {
    speaker: beliefIn(speakers),
    addressee: beliefIn(rowOf(speakers.indexOf(Math.max(...speakers)))),
  };
}
