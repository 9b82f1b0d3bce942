// What the thesis's decoders ask of a scorer, from the transformer's choices of antecedent: the
// probability that two mentions corefer, and that each is an anaphor or a cataphor.
import type { CandidateTable } from '../../doc/run.ts';
import type { Lexicon } from '../../lang/en/lexicon/lexicon.ts';
import type { ProfiledPassage } from '../../lang/en/mentions/profile.ts';
import type { Recipe } from '../../resolve/recipe.ts';
import type { Scored } from '../../resolve/resolver.ts';
import type { CataphorScores, LinkScores, Option } from '../../resolve/scores.ts';
import { sum } from '../../util/lists.ts';
import { readDiscourse } from '../network/features/discourse.ts';
import { gatheringsOf } from '../network/features/gatherings.ts';
import { contrastsOf } from '../network/features/impossible.ts';
import { limitsOfPairs, pairCandidates, reachAmong } from '../pairwise/candidates.ts';
import { narrowCataphors } from './cataphors.ts';
import type { Advice } from './mixture.ts';
import { MENTIONS_BACK } from './pair-features.ts';
import type { TransformerRecipe } from './recipe.ts';

interface Evidence {
  readonly advice: readonly (Advice | undefined)[];
  readonly cataphors: CataphorScores;
  /** A cataphor corefers with what it announces. */
  readonly marksCataphors: boolean;
  /** The small network's scores, which stand in for the mentions that have not been read. */
  draft(): LinkScores;
}

/** Returns a function that turns one set of scores into the view that a pair system needs. */
export function pairScorer(
  text: ProfiledPassage,
  lexicon: Lexicon,
  evidence: Evidence,
  found: Omit<Scored, 'scores'>,
): (recipe: Recipe) => Scored {
  const { cataphors } = evidence;
  const antecedents = antecedentsOf(evidence);
  const anaphoricity = Float32Array.from(antecedents, (options) =>
    Math.min(
      1,
      sum(options, ({ probability }) => probability),
    ),
  );
  const discourse = readDiscourse(text, lexicon);
  const gatherings = gatheringsOf(discourse);
  const contrasts = contrastsOf(discourse, gatherings);
  const back = sameChainProbabilities(antecedents);
  let bothWays: CandidateTable | undefined;

  return function forRecipe(recipe) {
    const { decoder, forward, gate } = (recipe as TransformerRecipe).pairs!;
    if (forward) bothWays ??= mirrored(back, evidence.marksCataphors ? cataphors : undefined);
    const scores: LinkScores = {
      links: forward ? bothWays! : back,
      contrasts,
      gatherings,
      ...(gate && { gate: cataphors.probability }),
      ...(decoder.kind === 'ilp' && decoder.anaphoricity && { anaphoricity }),
    };
    return {
      ...found,
      ...limitsOfPairs(antecedents.length, forward),
      scores,
      cataphors: (kept) => (kept ? narrowCataphors(cataphors, kept) : cataphors),
      forRecipe,
    };
  };
}

function antecedentsOf({ advice, draft }: Evidence): (readonly Option[])[] {
  let drafted: CandidateTable | undefined;
  return advice.map((own, from) => {
    if (own) return own.antecedents();
    const { offsets, mention, probability } = (drafted ??= draft().links);
    return Array.from(mention.subarray(offsets[from], offsets[from + 1]), (to, at) => ({
      to,
      probability: probability[offsets[from] + at],
    })).filter(({ to }) => to < from);
  });
}

/**
 * The probability that each mention is in one chain with each earlier one, if every mention draws
 * its antecedent independently (Le and Titov 2017): s(i, j) = Σ p(i → k) s(k, j), and s(j, j) = 1.
 * Only the latest mentions' values are kept, in a ring, so the time is linear.
 */
export function sameChainProbabilities(
  antecedents: readonly (readonly Option[])[],
): CandidateTable {
  const count = antecedents.length;
  const table = pairCandidates(count, false);
  const size = Math.min(count, Math.max(reachAmong(count), MENTIONS_BACK) + 1);
  const ring = new Float32Array(size * size);
  antecedents.forEach((options, from) => {
    const own = from % size;
    const row = ring.subarray(own * size, (own + 1) * size).fill(0);
    for (const { to, probability } of options) {
      if (from - to >= size) continue;
      const start = (to % size) * size;
      for (let other = 0; other < size; other++) row[other] += probability * ring[start + other];
    }
    row[own] = 1;
    for (let other = 0; other < size; other++) ring[other * size + own] = row[other];
    for (let at = table.offsets[from]; at < table.offsets[from + 1]; at++) {
      table.probability[at] = Math.min(1, row[table.mention[at] % size]);
    }
  });
  return table;
}

/**
 * Adds forward links by mirroring the backward ones, since coreference is symmetric. A cataphor's
 * link to its postcedent also has evidence of its own.
 */
function mirrored(back: CandidateTable, cataphors?: CataphorScores): CandidateTable {
  const count = back.offsets.length - 1;
  const table = pairCandidates(count, true);
  for (let from = 0; from < count; from++) {
    for (let at = table.offsets[from]; at < table.offsets[from + 1]; at++) {
      const to = table.mention[at];
      const shared = back.probability[back.offsets[Math.max(from, to) + 1] - Math.abs(from - to)];
      const announced = cataphors?.postcedents[from] === to ? cataphors.probability[from] : 0;
      table.probability[at] = Math.max(shared, announced);
    }
  }
  return table;
}
