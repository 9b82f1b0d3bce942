import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPaths } from '../../../cli/read-paths.ts';
import { nodeResources } from '../../../cli/resources.ts';
import { exampleOf, parsedDocument } from '../../../testing/parsed.ts';
import { DEFAULT_SCORE_OPTIONS } from '../../eval/metrics/options.ts';
import { scoresOf, tallyDocument } from '../../eval/metrics/score.ts';
import { phraseTrees } from '../../lang/generic/phrases.ts';
import { treeKernel } from '../../../testing/tree-kernel.ts';
import { TREE_DECAY } from '../../ml/tree-kernel.ts';
import { clustersAsTheyStood } from '../../resolve/decode.ts';
import { explainDecision } from '../../resolve/explain-decision.ts';
import { leadOf } from '../../resolve/reasons.ts';
import { readModel, writeModel } from '../../resolve/model.ts';
import { prepareMentions, preparePassage } from '../../resolve/prepare.ts';
import {
  decodeDocument,
  explainLink,
  resolveDocument,
  scoreDocument,
} from '../../resolve/resolve.ts';
import { findSystem } from '../../resolve/systems.ts';
import { trainModel } from '../../resolve/train.ts';
import { anaphoricityMargins } from './anaphoricity.ts';
import { NULL_CLUSTER } from './candidates.ts';
import { Encoder } from './encoder.ts';
import { InstanceFeatures, simplifiedTree } from './features/instances.ts';
import { vocabularyOf } from './model.ts';
import { RANKING_SYSTEMS, selectorSpec } from './recipe.ts';
import { SHARPNESS } from './score.ts';
import { allFragments, frequentPaths } from './train.ts';

const resources = nodeResources();
const nouns = await resources.nouns();
const GOLD = { mentions: 'gold', syntax: 'given' } as const;
const [tested, ...training] = readPaths(
  JSON.parse(readFileSync('public/samples/index.json', 'utf8'))
    .slice(0, 8)
    .map(({ file }) => `public/samples/${file}`),
);
const train = (recipe) =>
  trainModel(training, recipe, resources, { name: 'm', input: GOLD, seed: 1 });
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function conllOf(layer) {
  const key = { document: tested, layer: tested.layers[0] };
  return scoresOf([tallyDocument(key, { document: tested, layer }, DEFAULT_SCORE_OPTIONS)]).conll;
}

describe.each(RANKING_SYSTEMS)('$name', async (recipe) => {
  const model = await train(recipe);
  const scored = await scoreDocument(tested, model, resources, GOLD);
  const run = await decodeDocument(scored, resources);
  const { offsets, mention: targets, probability } = scored.scores.links;

  it('learns from seven short texts, and is the same from its file or trained again', async () => {
    const unlinked = await resolveDocument(
      tested,
      await train(findSystem('singletons')),
      resources,
      GOLD,
    );
    expect(conllOf(run.layer)).toBeGreaterThan(conllOf(unlinked.layer) + 0.25);
    const bytes = writeModel(await train(recipe));
    expect(await resolveDocument(tested, readModel('m', bytes), resources, GOLD)).toEqual(run);
  });

  it('decides as the paper does, by the margins that it explains', async () => {
    const anaphoricity =
      recipe.choice === 'pipeline' &&
      anaphoricityMargins(
        await prepareMentions(
          tested,
          await preparePassage(tested, 'given', resources),
          'gold',
          resources,
        ),
        model.parts['kind=anaphoricity-svm'],
      );
    for (const { id } of run.layer.mentions.slice(1)) {
      const candidates = [...targets.subarray(offsets[id], offsets[id + 1])];
      // Each is set against the first, which is quicker than setting each against no link.
      const leadOver = (to, rival?) => leadOf(explainLink(scored, { from: id, to, rival }).reasons);
      const ofFirst = leadOver(candidates[0]);
      const margins = candidates.map((to) => ofFirst + leadOver(to, candidates[0]));
      const best = Math.max(...margins);
      const link = run.layer.links.find(({ from }) => from === id);
      expect(link !== undefined).toBe(anaphoricity ? anaphoricity[id] > 0 : best > 0);
      expect(explainDecision(run, id)).toMatch(link ? /^Linked back/ : /^It starts a new entity/);
      if (!link) continue;
      const place = candidates.indexOf(link.to);
      if (recipe.choice === 'closest-first') {
        expect(place).toBe(margins.findLastIndex((margin) => margin > 0));
      } else {
        expect(margins[place]).toBeCloseTo(best, 4);
      }
      if (recipe.choice === 'joint') {
        expect(Math.log(link.probability / run.newEntity[id])).toBeCloseTo(SHARPNESS * best, 3);
      }
    }
  });

  if (recipe.choice !== 'closest-first')
    it('gives probabilities that sum to one', () => {
      for (const { id } of run.layer.mentions) {
        const row = [...probability.subarray(offsets[id], offsets[id + 1])];
        expect(sum(row) + run.newEntity[id]).toBeCloseTo(1, 4);
      }
    });

  if (recipe.unit === 'cluster')
    it('keeps its clusters as they stood, whatever the threshold', async () => {
      const last = run.layer.mentions.length - 1;
      const candidates = [...targets.subarray(offsets[last], offsets[last + 1])];
      const { joins } = await decodeDocument(scored, resources, { threshold: 0.99 });
      const chainBefore = (id: number) =>
        run.layer.mentions
          .filter((other) => other.id < last && other.entity === run.layer.mentions[id].entity)
          .map((other) => other.id);
      const clusters = clustersAsTheyStood(joins, last, candidates);
      expect(clusters).toEqual(candidates.map(chainBefore));
      expect(clusters.map((members) => members.at(-1))).toEqual(candidates);
      expect(clusters.flat()).toHaveLength(last);
    });
});

const { text, entity } = exampleOf(
  parsedDocument(
    '[She/PRP/2/nsubj]1 saw/VBD/0/root [the/DT/4/det king/NN/2/obj]2',
    '[She/PRP/2/nsubj]1 left/VBD/0/root',
  ),
);
const prepared = { features: new InstanceFeatures(text, nouns), entity };
const spec = selectorSpec(findSystem('cluster-paths-trees'));

it('keeps a path that is seen seven times, but not six', () => {
  const namesIn = (copies: number) =>
    frequentPaths(Array(copies).fill(prepared), spec).map((path) => path.describe());
  expect(namesIn(6)).toEqual([]);
  expect(namesIn(7).sort()).toEqual(['NP↑S↑ROOT↓S↓NP', 'NP↑S↑ROOT↓S↓VP↓NP', 'NP↑VP↑S↓NP']);
});

it('adds the tree kernel to the linear one, between null instances alone', () => {
  const kernel = (trees: boolean, ...instances) => {
    const encoder = new Encoder({ ...spec, trees }, vocabularyOf([], allFragments([prepared])));
    const [a, b] = instances.map(([mention, cluster]) => {
      encoder.encode(prepared.features, mention, cluster);
      return new Map(
        Array.from(encoder.columns.view(), (column, at) => [column, encoder.valueAt(at)]),
      );
    });
    return sum([...a].map(([column, value]) => value * (b.get(column) ?? 0)));
  };
  const added = (a, b) => kernel(true, a, b) - kernel(false, a, b);
  const [first, , last] = text.mentions.map((mention) =>
    simplifiedTree(phraseTrees(text.passage)[mention.sentence], mention, text.passage),
  );
  expect(treeKernel(first, last, TREE_DECAY)).toBeGreaterThan(0);
  expect(added([0, NULL_CLUSTER], [2, NULL_CLUSTER])).toBeCloseTo(
    treeKernel(first, last, TREE_DECAY),
  );
  expect(added([2, [0]], [2, [1]])).toBe(0);
  expect(added([2, [0]], [2, NULL_CLUSTER])).toBe(0);
});
