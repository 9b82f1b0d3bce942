import { whyRuledOut } from '../../resolve/contrasts.ts';
import { clustersAsTheyStood } from '../../resolve/decode.ts';
import { THEME_TITLES } from '../../resolve/reasons.ts';
import { explainLink } from '../../resolve/resolve.ts';
import type { Option } from '../../resolve/scores.ts';
import { traitsOf } from '../../resolve/systems.ts';
import {
  figure,
  quoted,
  spansAt,
  type Choice,
  type FeatureGap,
  type Finding,
  type Reading,
} from './reading.ts';

/** Why the mention took `chosen`, or nothing, and none of `rights`, which come nearest first. */
export function whyLost(
  reading: Reading,
  from: number,
  rights: readonly number[],
  chosen: Option | undefined,
): Finding {
  const shown = { chosen: choiceOf(reading, from, chosen) };
  let right = likeliestRight(reading, from, rights);
  if (!right) {
    const quote = (mention: number): string => quoted(reading, spansAt(reading, mention));
    const excluded = reading.scored.considered.whyNotCandidate?.(from, rights, quote) ?? {
      to: rights[0],
      cause: 'unscored' as const,
      text: `${quote(rights[0])} was never scored, and this model does not say why.`,
    };
    if (excluded.cause !== 'faint') {
      const { to, ...finding } = excluded;
      return { ...finding, right: { spans: spansAt(reading, to) }, ...shown };
    }
    right = { to: excluded.to, probability: 0 };
  }
  const finding = {
    ...judge(reading, from, right, chosen),
    ...shown,
    right: choiceOf(reading, from, right),
  };
  if (finding.cause === 'gate') return finding;
  return { ...finding, features: featureGaps(reading, from, right, chosen) };
}

/** Why a mention that should have started an entity took `chosen`. */
export function whyLinked(reading: Reading, from: number, chosen: Option): Finding {
  const right = choiceOf(reading, from, undefined);
  const rival =
    right.probability === undefined
      ? `the threshold of ${figure(reading.scored.info.thresholds.threshold)}`
      : `${figure(right.probability)} for a new entity`;
  const text =
    `The key links it to nothing there, but ${quoted(reading, spansAt(reading, chosen.to))} ` +
    `has ${figure(chosen.probability)} against ${rival}.`;
  const features = featureGaps(reading, from, undefined, chosen);
  return { cause: 'outscored', text, right, chosen: choiceOf(reading, from, chosen), features };
}

export function choiceOf(reading: Reading, from: number, option: Option | undefined): Choice {
  if (option) return { spans: spansAt(reading, option.to), probability: option.probability };
  return { probability: reading.scored.considered.scores.newEntity?.[from] };
}

/** Where the candidates are clusters, one that held a right mention is right. */
function likeliestRight(
  { scored }: Reading,
  from: number,
  rights: readonly number[],
): Option | undefined {
  const { considered, joins } = scored;
  const { offsets, mention, probability } = considered.scores.links;
  const candidates = [...mention.subarray(offsets[from], offsets[from + 1])];
  const clusters = joins
    ? clustersAsTheyStood(joins, from, candidates)
    : candidates.map((to) => [to]);
  const sought = new Set(rights);
  const options = candidates
    .map((to, at) => ({ to, probability: probability[offsets[from] + at] }))
    .filter((_, at) => clusters[at].some((member) => sought.has(member)))
    .sort((a, b) => b.probability - a.probability);
  return options.at(0);
}

function judge(reading: Reading, from: number, right: Option, chosen: Option | undefined): Finding {
  const { recipe } = reading.scored.info;
  const { gate, newEntity } = reading.scored.considered.scores;
  const having = ({ to, probability }: Option): string =>
    `${quoted(reading, spansAt(reading, to))} has ${figure(probability)}`;
  const decoder = traitsOf(recipe).decoder.kind;
  const threshold = `the threshold of ${figure(recipe.threshold)}`;

  // An integer program makes all its links at once.
  const made = reading.links.filter((link) => decoder === 'ilp' || link.from < from);
  const quote = (mention: number): string => quoted(reading, spansAt(reading, mention));
  const ruledOut = whyRuledOut(reading.scored.considered.scores, made, quote)(from, right.to);
  if (ruledOut) return { cause: 'clash', text: ruledOut };
  if (gate && decoder !== 'ilp' && right.to > from && gate[from] <= recipe.gateThreshold) {
    const text =
      `${having(right)}, but it comes later. The gate gives this mention ${figure(gate[from])} ` +
      `for linking forward, and opens above ${figure(recipe.gateThreshold)}.`;
    const alsoWeak = right.probability <= recipe.threshold ? ` Nor does it pass ${threshold}.` : '';
    return { cause: 'gate', text: text + alsoWeak };
  }
  if (chosen && chosen.probability >= right.probability) {
    return { cause: 'outscored', text: `${having(right)}, but ${having(chosen)}.` };
  }
  if (!chosen && newEntity) {
    const share = right.probability / (right.probability + newEntity[from] || 1);
    const text =
      `${having(right)} against ${figure(newEntity[from])} for a new entity: ` +
      `a share of ${share.toFixed(3)}, which does not pass ${threshold}.`;
    return { cause: 'threshold', text };
  }
  if (right.probability <= recipe.threshold) {
    return { cause: 'threshold', text: `${having(right)}, which does not pass ${threshold}.` };
  }
  return {
    cause: 'decoder',
    text: `${having(right)}, but ${preferenceOf(decoder, right.to > from)}.`,
  };
}

function preferenceOf(decoder: string, isForward: boolean): string {
  if (decoder === 'ilp') return 'that link would have made the solution for the whole text dearer';
  return decoder === 'anaphora-biased' && isForward
    ? 'the decoder takes any earlier candidate that passes before a later one'
    : 'the decoder takes the closest candidate that passes';
}

function featureGaps(
  { scored }: Reading,
  from: number,
  right: Option | undefined,
  chosen: Option | undefined,
): FeatureGap[] {
  // Without `kept`, mentions are taken by their places among all that were considered.
  const whole = { considered: scored.considered };
  const { to } = (chosen ?? right)!;
  return explainLink(whole, { from, to, rival: chosen && right?.to })
    .reasons.filter(({ weight }) => Math.abs(weight) >= 0.005)
    .map(({ theme, weight, facts, rivalFacts }) => ({
      name: THEME_TITLES[theme],
      ...(chosen
        ? { weight, right: rivalFacts, chosen: facts }
        : { weight: -weight, right: facts, chosen: rivalFacts }),
    }));
}
