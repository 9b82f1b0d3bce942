// ilp-class on GUM's largest document, beside the unreduced program: npm run bench:ilp
import { readGum } from '../scripts/training/corpora.ts';
import { nodeResources } from '../src/cli/resources.ts';
import { decodeByIlp } from '../src/core/resolve/ilp/decode.ts';
import {
  allLinks,
  costOfRefusingAll,
  jointProgram,
} from '../src/core/resolve/ilp/joint-program.ts';
import { costOf } from '../src/core/resolve/ilp/program.ts';
import { scoreDocument } from '../src/core/resolve/resolve.ts';
import { traitsOf } from '../src/core/resolve/systems.ts';
import { sharedPath } from '../src/testing/shared.ts';
import { GOLD_INPUT } from './evaluate.ts';
import { recordTable } from './results.ts';
import { timed } from './table.ts';

const UNREDUCED_SECONDS = 3600;

const resources = nodeResources();
const solver = await resources.solver();
const model = await resources.model('ilp-class');
const { recipe } = model;
const { decoder } = traitsOf(recipe);
if (decoder.kind !== 'ilp') throw new Error('Not an ILP');

const [largest] = readGum(sharedPath('corpora'), 'train').sort(
  (a, b) => b.layers[0].mentions.length - a.layers[0].mentions.length,
);
const { scores, mentions } = await scoreDocument(largest, model, resources, GOLD_INPUT);
const problem = { scores, decoder, threshold: recipe.threshold };

const reduced = timed(() => decodeByIlp(problem, solver).solver);
const unreduced = timed(() => {
  const program = jointProgram(problem, allLinks(scores));
  const solution = solver(program, UNREDUCED_SECONDS);
  if (!solution?.optimal) throw new Error('GLPK did not solve the unreduced program');
  const objective = costOfRefusingAll(scores) + costOf(program, solution.values);
  return { objective, variables: program.costs.length };
});

console.log(`${largest.id}, ${mentions.length} mentions\n`);
recordTable(
  'integer programs',
  ['Program', 'Variables', 'Objective', 'Seconds'],
  Object.entries({ reduced, unreduced }).map(([name, { result, seconds }]) => [
    name,
    `${result?.variables}`,
    `${result?.objective.toFixed(4)}`,
    seconds.toFixed(2),
  ]),
);
