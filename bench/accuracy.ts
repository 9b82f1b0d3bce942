// The shipped models on GUM dev: npm run bench:accuracy
import { readGum } from '../scripts/training/corpora.ts';
import { nodeResources } from '../src/cli/resources.ts';
import { scoresOf } from '../src/core/metrics/score.ts';
import type { ResolverModel } from '../src/core/resolve/model.ts';
import { SHIPPED_MODELS } from '../src/core/resolve/shipped.ts';
import { findSystem } from '../src/core/resolve/systems.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { BARE_TOKENS, GOLD_INPUT, resolveAll, tallyRuns } from './evaluate.ts';
import { percent, printTable } from './table.ts';

const resources = nodeResources();
const documents = readGum(sharedPath('corpora'), 'dev');
const headMatch: ResolverModel = {
  name: 'head-match',
  recipe: findSystem('head-match'),
  parts: {},
  trainedOn: [],
  fingerprints: [],
};
const shipped = await Promise.all(SHIPPED_MODELS.map(({ name }) => resources.model(name)));

const rows: string[][] = [];
for (const model of [...shipped, headMatch]) {
  const gold = scoresOf(
    tallyRuns(documents, await resolveAll(documents, model, resources, GOLD_INPUT)),
  );
  const runs = await resolveAll(documents, model, resources, BARE_TOKENS);
  const bare = scoresOf(tallyRuns(documents, runs, { match: 'head', singletons: 'drop' }));
  const figures = [gold.muc.f1, gold.bcub.f1, gold.ceafe.f1, gold.conll, bare.conll];
  rows.push([model.name, ...figures.map(percent)]);
}
printTable(['Model', 'MUC', 'B³', 'CEAF-e', 'CoNLL F1', 'CoNLL F1, bare tokens'], rows);
