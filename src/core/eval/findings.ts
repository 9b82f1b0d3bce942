// A comparison's result in a sentence or two, to stand before its figures.
import { counted, listed, percent } from '../util/words.ts';
import type { Agreement } from './agreement/agreement.ts';
import { coefficientText } from './agreement/reliability-tables.ts';
import { ERROR_LABELS, KK_TYPES, type ErrorAnalysis } from './errors/types.ts';
import type { MetricScores } from './metrics/score.ts';

interface Scored {
  readonly name: string;
  readonly scores: MetricScores;
}

/** It does not rank the responses, since each may have been scored on other documents. */
export function describeScores(responses: readonly Scored[]): string {
  if (responses.length === 0) return 'No response has a document in common with the key.';
  const [first, ...others] = responses;
  const opening = `${first.name} scores ${percent(first.scores.conll)} out of 100 in CoNLL F1`;
  if (others.length > 0) {
    const rest = others.map(({ name, scores }) => `${name} scores ${percent(scores.conll)}`);
    return `${listed([opening, ...rest])}.`;
  }
  const { recall, precision } = first.scores.mentions;
  return `${opening}. It finds ${percent(recall)}% of the key’s mentions, and ${percent(precision)}% of its own are in the key.`;
}

export function describeErrors(name: string, { counts, gains, scores }: ErrorAnalysis): string {
  const opening = `${name} scores ${percent(scores.conll)} in CoNLL F1`;
  const [costliest] = KK_TYPES.filter((type) => counts[type] > 0).sort(
    (a, b) => gains[b].conll - gains[a].conll,
  );
  if (!costliest) {
    return `${opening}, with no errors${scores.conll < 1 ? ' of the seven types, which ignore singletons' : ''}.`;
  }
  const gain = gains[costliest].conll;
  if (gain <= 0) return `${opening}. Repairing any one type of error alone would gain nothing.`;
  const type = ERROR_LABELS[costliest].toLowerCase();
  return `${opening}. Its costliest type of error is “${type}”: repairing ${counted(counts[costliest], 'case')} would gain ${percent(gain)} points.`;
}

/** `names` is by side. */
export function describeAgreement(agreement: Agreement, names: readonly string[]): string {
  const { sides, units, sharedUnits, alpha, sharedAlpha } = agreement;
  const who = listed(sides.map((side) => names[side]));
  if (alpha === undefined)
    return `α is undefined for ${who}, because their annotations do not vary.`;
  const opening = `${who} agree on the chains with α = ${coefficientText(alpha)}, where 1 is full agreement and 0 is chance.`;
  if (sharedUnits === units) return `${opening} They marked the same mentions.`;
  const shared = `Of ${counted(units, 'mention')}, they ${sides.length > 2 ? 'all' : 'both'} marked ${sharedUnits.toLocaleString('en')}`;
  const linking =
    sharedAlpha === undefined ? '' : `, and on those α = ${coefficientText(sharedAlpha)}`;
  return `${opening} ${shared}${linking}.`;
}
