// Each mention's probability of being a cataphor, from the words and from the chains.
import type { CataphorKind } from '../../doc/layer.ts';
import { NONE } from '../../lang/en/mentions/profile.ts';
import { argmax } from '../../ml/neural/losses.ts';
import { isFronting, type CataphorScores, type LinkScores } from '../../resolve/scores.ts';
import { CATAPHOR_CLASSES } from './heads.ts';
import type { Advice } from './mixture.ts';

/**
 * A floor on the probability that a postcedent links back to its cataphor, so that this alone rules
 * nothing out.
 */
const LEAST_LINK_BACK = 1e-3;

/**
 * Corrects the priors. Training repeats the passages that have cataphors, which makes the doubtful
 * kinds too likely.
 */
const PRIOR = { none: 1, fronted: 1, quoted: 1, anticipatory: 1, announcing: 0.25 };

/**
 * Cataphor scores from the transformer for the mentions that it has read, and from the `draft` for
 * the others.
 */
export function cataphorsOf(
  advice: readonly (Advice | undefined)[],
  draft: () => CataphorScores,
): CataphorScores {
  const isWhole = advice.every(Boolean);
  const probability = isWhole ? new Float32Array(advice.length) : draft().probability.slice();
  const postcedents = isWhole ? new Int32Array(advice.length) : draft().postcedents.slice();
  const kinds = advice.map((own, mention): CataphorKind | undefined => {
    if (!own) return draft().kinds[mention];
    probability[mention] = 0;
    postcedents[mention] = NONE;
    if (!own.cataphor) return undefined;
    const classes = own.cataphor.classes.map((share, at) => share * PRIOR[CATAPHOR_CLASSES[at]]);
    probability[mention] = 1 - classes[0] / classes.reduce((a, b) => a + b);
    const scores = own.cataphor.postcedents.map((score, ahead) => {
      const later = advice[mention + 1 + ahead];
      if (!later) return -Infinity;
      const back = later.antecedents().find(({ to }) => to === mention)?.probability ?? 0;
      return score + Math.log(back + LEAST_LINK_BACK);
    });
    postcedents[mention] = mention + 1 + argmax(scores);
    return CATAPHOR_CLASSES[argmax(classes, 1)] as CataphorKind;
  });
  return { probability, kinds, postcedents };
}

/**
 * Combines the scores with the chains, since the reader draws a fronted cataphor wherever the
 * chains imply one.
 */
export function withChains(
  cataphors: CataphorScores,
  { fronting }: LinkScores,
  isFrontable: (mention: number) => CataphorKind | undefined,
): CataphorScores {
  const kinds = [...cataphors.kinds];
  const probability = cataphors.probability.map((read, mention) => {
    const kind = isFrontable(mention);
    const chained = Math.min(1, fronting?.[mention] ?? 0);
    // Where the parse shows no fronting, the mention can be a cataphor only by a mark, so its kind
    // must be one that is marked.
    if (!kind && isFronting(kinds[mention])) kinds[mention] = 'announcing';
    if (!kind || (!isFronting(kinds[mention]) && read > chained)) return read;
    kinds[mention] = kind;
    return chained;
  });
  return { ...cataphors, probability, kinds };
}

/** The same scores for only the `kept` mentions, numbered afresh. */
export function narrowCataphors(all: CataphorScores, kept: readonly number[]): CataphorScores {
  const places = new Map(kept.map((mention, place) => [mention, place]));
  return {
    probability: Float32Array.from(kept, (mention) => all.probability[mention]),
    kinds: kept.map((mention) => all.kinds[mention]),
    postcedents: Int32Array.from(kept, (mention) => places.get(all.postcedents[mention]) ?? NONE),
  };
}
