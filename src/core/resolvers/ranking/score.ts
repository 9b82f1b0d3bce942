// Scores a text by an SVM system, and names the weights behind a score.
import type { NounLexicon } from '../../lang/en/lexicon/nouns.ts';
import { NONE, type ProfiledPassage } from '../../lang/en/mentions/profile.ts';
import { softmax } from '../../ml/neural/losses.ts';
import { IntList } from '../../ml/sparse-rows.ts';
import { sigmoid } from '../../ml/vectors.ts';
import { chooseOption } from '../../resolve/decode.ts';
import { partFor, type Parts } from '../../resolve/parts.ts';
import { profileInput } from '../../resolve/prepare.ts';
import {
  linearLeads,
  weigh,
  type Contest,
  type Fact,
  type LinkExplanation,
} from '../../resolve/reasons.ts';
import {
  looksOnlyBack,
  outOfReach,
  type Job,
  type ResolverModel,
  type Resources,
  type Scored,
  type ScoreInput,
} from '../../resolve/resolver.ts';
import type { LinkScores, Option } from '../../resolve/scores.ts';
import { isWindowed } from '../pairwise/candidates.ts';
import { anaphoricityMargins } from './anaphoricity.ts';
import { Candidates, describeWindow, latestOf, NULL_CLUSTER, type Cluster } from './candidates.ts';
import { encoderOf } from './encoder.ts';
import { themeOfColumn } from './features/flat-space.ts';
import { InstanceFeatures } from './features/instances.ts';
import { weightName } from './model.ts';
import { ANAPHORICITY_SVM, selectorSpec, type RankingRecipe, type Selector } from './recipe.ts';

/**
 * Margins are multiplied by this, so that a margin of 1 gives a probability of 0.95. It changes no
 * decision at a threshold of 0.5.
 */
export const SHARPNESS = 3;

export async function scoreRanking(
  model: ResolverModel<RankingRecipe>,
  input: ScoreInput,
  resources: Resources,
  job: Job,
): Promise<Scored> {
  const { recipe, parts } = model;
  const { text, ...profiled } = await profileInput(model, input, resources, job);
  const nouns = await resources.nouns();
  const { scores, joins } = scoreByRanking(text, recipe, parts, nouns);
  const reach = describeWindow(recipe.unit);
  return {
    ...profiled,
    scores,
    warnings: isWindowed(text.mentions.length) ? [reach] : [],
    explainLink: (contest) =>
      explainSelection(partFor(parts, selectorSpec(recipe)), text, nouns, joins, contest),
    whyNotCandidate: (from, [to], quote) =>
      to > from ? looksOnlyBack(to, quote(to)) : outOfReach(from, to, quote(to), reach),
  };
}

/** Reads the text from left to right. Each candidate is given by its latest member. */
function scoreByRanking(
  text: ProfiledPassage,
  recipe: RankingRecipe,
  parts: Parts,
  nouns: NounLexicon,
): { scores: LinkScores; joins: Int32Array } {
  const { choice, threshold } = recipe;
  const count = text.mentions.length;
  const selector = partFor(parts, selectorSpec(recipe));
  const encoder = encoderOf(selector);
  const features = new InstanceFeatures(text, nouns);
  const anaphoricity =
    choice === 'pipeline' ? anaphoricityMargins(text, partFor(parts, ANAPHORICITY_SVM)) : [];
  const candidates = new Candidates(recipe.unit, count);
  const newEntity = new Float32Array(count);
  const joins = new Int32Array(count);
  const offsets = new Int32Array(count + 1);
  const targets = new IntList();
  const rows: Float32Array[] = [];

  for (let mention = 0; mention < count; mention++) {
    const { clusters } = candidates;
    const margins = clusters.map((cluster) =>
      encoder.score(features, mention, cluster, selector.weights),
    );
    let row: Float32Array;
    if (choice === 'closest-first') {
      row = Float32Array.from(margins, (margin) => sigmoid(SHARPNESS * margin));
    } else {
      // In a pipeline, a new entity scores the best candidate's margin minus the anaphoricity
      // margin.
      const ofNew =
        choice === 'joint'
          ? encoder.score(features, mention, NULL_CLUSTER, selector.weights)
          : Math.max(...margins) - anaphoricity[mention];
      row = rankingOf(margins, ofNew);
      newEntity[mention] = row[clusters.length];
    }

    const options = clusters.map((cluster, at): Option => ({
      to: latestOf(cluster),
      probability: row[at],
    }));
    for (const { to } of options) targets.push(to);
    rows.push(row.subarray(0, clusters.length));
    offsets[mention + 1] = targets.length;
    const chosen =
      choice === 'closest-first'
        ? options.findLast(({ probability }) => probability > threshold)
        : chooseOption(options, newEntity[mention], threshold);
    joins[mention] = chosen?.to ?? NONE;
    candidates.read(mention, joins[mention]);
  }

  const probability = new Float32Array(targets.length);
  rows.forEach((row, mention) => probability.set(row, offsets[mention]));
  const links = { offsets, mention: targets.toArray(), probability };
  return { scores: choice === 'closest-first' ? { links } : { links, newEntity }, joins };
}

/** The candidates' probabilities, then that of a new entity. */
function rankingOf(margins: readonly number[], ofNew: number): Float32Array {
  if (margins.length === 0) return Float32Array.of(1);
  const scores = Float32Array.from([...margins, ofNew].map((margin) => SHARPNESS * margin));
  softmax(scores);
  return scores;
}

const known = new WeakMap<ProfiledPassage, InstanceFeatures>();

/** `joins` gives each mention's choice when the text was scored. */
function explainSelection(
  selector: Selector,
  text: ProfiledPassage,
  nouns: NounLexicon,
  joins: Int32Array,
  contest: Contest,
): LinkExplanation {
  const { from, to, rival = to } = contest;
  const { spec, weights } = selector;
  const candidates = new Candidates(spec.unit, text.mentions.length);
  for (let mention = 0; mention < from; mention++) candidates.read(mention, joins[mention]);
  const clusters = new Map(candidates.clusters.map((members) => [latestOf(members), members]));
  if (!clusters.has(to) || !clusters.has(rival)) return { reasons: [] };

  const features = known.get(text) ?? new InstanceFeatures(text, nouns);
  known.set(text, features);
  const encoder = encoderOf(selector);
  const scoreOf = (cluster: Cluster): number => encoder.score(features, from, cluster, weights);

  function factsOf(candidate: number): (Fact & { weight: number })[] {
    const cluster = clusters.get(candidate)!;
    const pathNames = new Map(
      (spec.paths ? cluster : []).map((member) => [
        encoder.vocabulary.paths.get(features.paths.pathId(from, member)),
        `path through the parse: ${features.paths.describe(from, member)}`,
      ]),
    );
    encoder.encode(features, from, cluster);
    return Array.from(encoder.columns.view(), (column) => ({
      name: pathNames.get(column) ?? weightName(selector, column),
      theme: themeOfColumn(column),
      weight: weights[column],
    }));
  }
  const ofNew = spec.choice === 'joint' ? scoreOf(NULL_CLUSTER) : 0;
  const marginOf = (candidate: number): number => scoreOf(clusters.get(candidate)!) - ofNew;
  const reasons = weigh(
    {
      candidates: [...clusters.keys()],
      factsOf,
      leadsOver: linearLeads(factsOf),
      marginOf: spec.choice === 'pipeline' ? undefined : marginOf,
    },
    contest,
  );
  return { reasons };
}
