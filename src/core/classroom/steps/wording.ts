import { shareOf, type Candidate, type Step, type Trace } from './trace.ts';
import { capitalised, coreferInKey, nameOf } from './worked-text.ts';
import { traitsOf } from '../../resolve/systems.ts';

export interface Verdict {
  readonly right: boolean;
  readonly text: string;
}

const MOST_DIGITS = 6;

/** Two decimals, or as many more as it takes to tell the figure from those it is compared with. */
export function figure(value: number, ...rivals: number[]): string {
  let digits = 2;
  const looksLike = (rival: number): boolean =>
    rival !== value && rival.toFixed(digits) === value.toFixed(digits);
  while (digits < MOST_DIGITS && rivals.some(looksLike)) digits++;
  return value.toFixed(digits);
}

/** How the decoder works, in a sentence or two. */
export function describeRule({ text: { recipe, scores }, rule }: Trace): string {
  const traits = traitsOf(recipe);
  if (traits.probabilities === 'rule')
    return `A fixed rule, with nothing learned. ${recipe.summary}`;
  const unit = traits.unit === 'mention' ? 'mention' : 'cluster';
  if (rule === 'ranking') {
    return traits.novelty === 'anaphoricity'
      ? `The system first asks whether the mention refers back to anything at all. If so, the earlier ${unit}s compete, and the highest score wins.`
      : `The ${unit}s so far compete with each other, and with the choice of starting something new. They share out a score of 1 between them.`;
  }
  const offered = traits.forward ? 'other' : 'earlier';
  const choice = {
    'closest-first': 'The closest one that scores enough wins.',
    'best-first': 'The highest score wins, if it is high enough.',
    'anaphora-biased':
      'The best earlier one wins if it scores enough. Only if none does is a later one tried.',
  }[rule];
  const gate = scores.gate
    ? ' A first test, the gate, decides whether the mention may look ahead at all.'
    : '';
  return `Every ${offered} ${unit} gets a score from 0 to 1, for how likely it is to be about the same thing. ${choice} The score to beat is called the threshold.${gate}`;
}

/** Why the decoder did what it did, and what that did to the clusters. */
export function explainStep(trace: Trace, step: Step): string {
  const sentences = [shutGate(trace, step), reason(trace, step), outcome(trace, step)];
  return sentences.filter(Boolean).join(' ');
}

/** Judges the step's choice against the text's annotation, if that has both mentions. */
export function judgeStep({ text }: Trace, step: Step): Verdict | undefined {
  const { mention, chosen, clusters } = step;
  if (text.key[mention] === undefined) return undefined;
  if (chosen) {
    const right = coreferInKey(text, mention, chosen.mention);
    if (right === undefined) return undefined;
    const both = capitalised(`${nameOf(text, mention)} and ${nameOf(text, chosen.mention)}`);
    return { right, text: `${both} ${right ? 'refer' : 'do not refer'} to the same thing.` };
  }
  const earlier = text.key.slice(0, mention).flatMap((_, other) => {
    return coreferInKey(text, mention, other) ? [other] : [];
  });
  if (earlier.length === 0)
    return { right: true, text: 'Nothing earlier refers to the same thing.' };
  if (earlier.some((other) => clusters.find(other) === clusters.find(mention))) {
    return { right: true, text: 'A forward link has already put it in the right cluster.' };
  }
  return { right: false, text: `It belongs with ${nameOf(text, earlier.at(-1)!)}.` };
}

function named({ text }: Trace, { mention, members }: Candidate): string {
  const words = nameOf(text, mention);
  return members.length > 1 ? `the cluster of ${words}` : words;
}

function shutGate(trace: Trace, { gate, candidates, chosen }: Step): string {
  const barred = candidates.find((candidate) => candidate.barred);
  if (!gate || !barred) return '';
  const { threshold } = trace.settings;
  return barred.probability > Math.max(threshold, chosen?.probability ?? 0)
    ? `The gate is shut, which rules out ${named(trace, barred)} ahead. Its score of ${figure(barred.probability, threshold)} does not count.`
    : 'The gate is shut, so only earlier mentions count.';
}

function reason(trace: Trace, step: Step): string {
  const { chosen, mention } = step;
  const open = step.candidates.filter(({ barred }) => !barred);
  const best = open.at(0);
  if (traitsOf(trace.text.recipe).probabilities === 'rule') {
    return chosen
      ? `The rule accepts ${named(trace, chosen)}, and nothing closer.`
      : 'The rule accepts no earlier mention.';
  }
  if (!best)
    return mention === 0 ? 'Nothing comes before it.' : 'There is nothing that it could link to.';
  if (trace.rule === 'ranking') return rankerReason(trace, step, best);

  const { threshold } = trace.settings;
  const limit = `the ${figure(threshold)} that a link must beat`;
  const scored = (candidate: Candidate): string => {
    const rivals = [threshold, best.probability, (chosen ?? best).probability];
    return `${named(trace, candidate)}, with ${figure(candidate.probability, ...rivals)}`;
  };
  if (!chosen) return `The highest score goes to ${scored(best)}. That is not above ${limit}.`;
  const wasOutscored = best.probability > chosen.probability;
  if (trace.rule === 'closest-first') {
    const passedOver = wasOutscored
      ? ` The search stops there, and never reaches ${scored(best)}.`
      : '';
    return `Going back, the first score above ${limit} belongs to ${scored(chosen)}.${passedOver}`;
  }
  if (wasOutscored) {
    return `This system prefers to look back. It takes ${scored(chosen)}, and passes over ${scored(best)}.`;
  }
  if (trace.rule === 'anaphora-biased' && chosen.mention > mention) {
    return `No earlier mention scores above ${limit}. Looking ahead finds ${scored(chosen)}.`;
  }
  const isTie = open.at(1)?.probability === chosen.probability;
  const tie = isTie ? ' Of equal scores, the closer wins.' : '';
  return `The highest score goes to ${scored(chosen)}. That is above ${limit}.${tie}`;
}

function rankerReason(trace: Trace, step: Step, best: Candidate): string {
  const { recipe } = trace.text;
  const { threshold } = trace.settings;
  const { chosen, newEntity = 0 } = step;
  const passes = `is ${chosen ? '' : 'not '}above the ${figure(threshold)} that a link must beat`;
  const share = figure(shareOf(step), threshold);
  const leader = `${named(trace, chosen ?? best)}, with ${figure(best.probability)}`;
  if (traitsOf(recipe).novelty === 'anaphoricity') {
    const asked = `Does it refer back to anything? The model puts the chance at ${share}, which ${passes}.`;
    return chosen ? `${asked} The highest score then goes to ${leader}.` : asked;
  }
  return `The best link is to ${leader}, while starting something new gets ${figure(newEntity)}. Between just those two, the link’s chance is ${share}, which ${passes}.`;
}

function outcome({ text }: Trace, { mention, chosen, clusters }: Step): string {
  const words = nameOf(text, mention);
  const root = clusters.find(mention);
  const isJoined = text.mentions.some((_, at) => at !== mention && clusters.find(at) === root);
  if (!chosen) {
    return isJoined
      ? `So ${words} makes no link, and stays where a forward link put it.`
      : `So ${words} starts a new cluster.`;
  }
  const links = `So ${words} links ${chosen.mention > mention ? 'forward' : 'back'} to ${nameOf(text, chosen.mention)}`;
  if (clusters.find(chosen.mention) === root) return `${links}; they were in one cluster already.`;
  return isJoined ? `${links}, and brings its whole cluster along.` : `${links}.`;
}
