// Takes apart the network's preference for one of a mention's choices.
import { NO_ROW } from '../../ml/neural/operations.ts';
import { IntList } from '../../ml/sparse-rows.ts';
import {
  leadOf,
  plainReason,
  weigh,
  type Contest,
  type Reason,
  type Theme,
} from '../../resolve/reasons.ts';
import { sum } from '../../util/lists.ts';
import type { History } from './features/history.ts';
import { appendChoices, PAIR_FEATURES } from './features/pair-features.ts';
import { entityNumbers, type Ranker, type RankerText } from './ranker.ts';

/** The network as it stood when it came to a mention. */
export interface Moment {
  readonly ranker: Ranker;
  readonly input: RankerText;
  readonly temperature: number;
  readonly history: History;
  /** In document order. */
  readonly candidates: readonly number[];
}

/** What the network is given for one choice. `other` is the row of the candidate's own vector. */
interface Row {
  readonly features: readonly number[];
  readonly other: number;
}

/**
 * A later candidate is always the subject that a fronted pronoun or a quotation leads up to. Its
 * place, its role, its being the speaker and its own vector cannot vary apart, so they are weighed
 * as one.
 */
function groupingFor({ from, to, rival = to }: Contest): (theme: Theme) => Theme {
  const looksAhead = Math.max(to, rival) > from;
  return (theme) =>
    looksAhead && ['prominence', 'speech', 'kind'].includes(theme) ? 'position' : theme;
}

/** The reasons add up to the log odds of one entity against the other, or against a new one. */
export function explainRanking(moment: Moment, contest: Contest): Reason[] {
  const { ranker, input, temperature, history, candidates } = moment;
  const { from, to, rival } = contest;
  const groupOf = groupingFor(contest);
  const all = { offsets: new IntList(), features: new IntList() };
  all.offsets.push(0);
  appendChoices(input.discourse, history, from, candidates, all);
  const rows = [...candidates.map((_, place) => place + 1), NO_ROW].map((other, place): Row => ({
    features: [...all.features.view().subarray(all.offsets.at(place), all.offsets.at(place + 1))],
    other,
  }));
  const rowOf = (candidate: number): Row => rows[candidates.indexOf(candidate)];

  return ranker.network.predict((pass) => {
    const sides = ranker.sidesOf(pass, ranker.encode(pass, input, [from, ...candidates]));
    function scoresOf(choices: readonly Row[]): Float32Array {
      const offsets = [0];
      for (const { features } of choices) offsets.push(offsets.at(-1)! + features.length);
      const features = { offsets, rows: choices.flatMap((choice) => choice.features) };
      const others = choices.map(({ other }) => other);
      return ranker.scoreMention(sides, 0, { others, features }).map((own) => own / temperature);
    }
    const scores = scoresOf(rows);
    const ofNew = scores[candidates.length];
    const entities = entityNumbers(candidates, history);
    const entityOf = (candidate: number): number => entities[candidates.indexOf(candidate)];
    const pooled = (candidate: number): number =>
      Math.log(
        sum(candidates, (other) =>
          entityOf(other) === entityOf(candidate) ? Math.exp(scores[candidates.indexOf(other)]) : 0,
        ),
      );

    const reasons = weigh(
      {
        candidates: candidates.filter((other) => entityOf(other) !== entityOf(to)),
        factsOf: (candidate) =>
          rowOf(candidate)
            .features.map((feature) => PAIR_FEATURES[feature])
            .map(({ name, theme }) => ({ name, theme: groupOf(theme) })),
        leadsOver: (candidate, other) =>
          shapleyValues(rowOf(candidate), rowOf(other), groupOf, scoresOf),
        marginOf: (candidate) => scores[candidates.indexOf(candidate)] - ofNew,
      },
      contest,
    );
    const lead = pooled(to) - (rival === undefined ? ofNew : pooled(rival));
    return [...reasons, plainReason('members', lead - leadOf(reasons))];
  });
}

/**
 * A network has no weight for a theme. So the rival's features are exchanged for the candidate's a
 * theme at a time, and each theme gets its mean gain over every order of doing that.
 */
function shapleyValues(
  own: Row,
  rival: Row,
  groupOf: (theme: Theme) => Theme,
  scoresOf: (rows: readonly Row[]) => Float32Array,
): Map<Theme, number> {
  const themeOf = (feature: number): Theme => groupOf(PAIR_FEATURES[feature].theme);
  const ofVector = groupOf('kind');
  const themes = [
    ...new Set<Theme>([ofVector, ...[...own.features, ...rival.features].map(themeOf)]),
  ];
  const subsets = Array.from({ length: 2 ** themes.length }, (_, bits) =>
    themes.filter((__, place) => bits & (1 << place)),
  );
  const scores = scoresOf(
    subsets.map((taken) => ({
      features: [
        ...own.features.filter((feature) => taken.includes(themeOf(feature))),
        ...rival.features.filter((feature) => !taken.includes(themeOf(feature))),
      ],
      other: taken.includes(ofVector) ? own.other : rival.other,
    })),
  );
  const values = themes.map((theme, place) => {
    const gains = subsets.map(({ length }, bits) => {
      if (bits & (1 << place)) return 0;
      const orders = factorial(length) * factorial(themes.length - length - 1);
      return orders * (scores[bits | (1 << place)] - scores[bits]);
    });
    return [theme, sum(gains, (gain) => gain) / factorial(themes.length)] as const;
  });
  return new Map(values);
}

function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}
