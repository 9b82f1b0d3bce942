// Trains the shipped models: npm run train:models [-- STEP…]
import { MODELS_FOLDER } from '../src/cli/package-files.ts';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import { trainShippedCataphors } from './training/cataphors.ts';
import { trainDefaultModels } from './training/default-models.ts';
import { trainGumDetector } from './training/detector.ts';
import { hasFolds } from './training/jackknife.ts';
import { buildNouns } from './training/nouns.ts';
import { trainClassroomResolvers, trainShippedResolvers } from './training/resolvers.ts';
import { trainFoldParsers, trainSyntaxModel } from './training/syntax.ts';
import { buildVectorsModel } from './training/vectors.ts';
import { recordModelDigests } from './model-digests.ts';

type Step = (corporaFolder: string, outFolder: string) => void | Promise<void>;

/** Each step reads what the steps before it wrote. */
const STEPS: Record<string, Step> = {
  nouns: (_, outFolder) => buildNouns(outFolder),
  vectors: (_, outFolder) => buildVectorsModel(outFolder),
  syntax: trainSyntaxModel,
  // The syntax step trains the fold parsers too. This step lets later ones run without replacing
  // the shipped parser.
  folds: (corporaFolder, outFolder) => {
    if (!hasFolds()) trainFoldParsers(corporaFolder, outFolder);
  },
  detector: trainGumDetector,
  cataphors: trainShippedCataphors,
  papers: trainShippedResolvers,
  classroom: trainClassroomResolvers,
  default: trainDefaultModels,
};

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) refuse(`There is no step "${unknown}". The steps: ${Object.keys(STEPS).join(', ')}.`);
if (!hasShared) refuse(`The corpora are not in ${sharedPath('corpora')}. See docs/models.md.`);

for (const [name, step] of Object.entries(STEPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const started = performance.now();
  await step(sharedPath('corpora'), MODELS_FOLDER);
  recordModelDigests();
  console.log(`${name}: ${Math.round((performance.now() - started) / 1000)} s`);
}
