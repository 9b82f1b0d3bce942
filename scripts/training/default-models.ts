import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeResources } from '../../src/cli/resources.ts';
import type { DetectorModel } from '../../src/core/lang/en/detector/model.ts';
import type { Lexicon } from '../../src/core/lang/en/lexicon/lexicon.ts';
import { fingerprintOf, writeModel } from '../../src/core/resolve/model.ts';
import { partKey } from '../../src/core/resolve/parts.ts';
import { networkSpec, POSTCEDENT } from '../../src/core/resolvers/network/recipe.ts';
import { trainNetwork, type NetworkExample } from '../../src/core/resolvers/network/train.ts';
import { cached } from './cache.ts';
import { gapExamples } from './gap-examples.ts';
import {
  goldExamples,
  GUM,
  heldOutExamples,
  LITBANK,
  ONTOGUM,
  schemeDetector,
  type Scheme,
} from './schemes.ts';
import { sentenceExamples } from './sentence-examples.ts';

const SCHEME_OF_MODEL = { 'general-fast': GUM, 'fiction-fast': LITBANK, 'ontonotes-fast': ONTOGUM };
const JOINT_EPOCHS = 5;
const SENTENCES = 4000;
const TUNING = { epochs: 1, learningRate: 0.0008 };
/**
 * While a model is tuned to one scheme, it also sees one in this many of the other examples, so
 * that it does not forget them.
 */
const REHEARSED = 4;

/**
 * One network learns all three schemes together, since pronouns behave alike in each. A copy is
 * then tuned to each scheme.
 */
export async function trainDefaultModels(corpora: string, outFolder: string): Promise<void> {
  const resources = nodeResources();
  const lexicon = await resources.lexicon();
  const gumDetector = await resources.detector();
  const datasets: Dataset[] = [];
  for (const [name, scheme] of Object.entries(SCHEME_OF_MODEL)) {
    datasets.push(await datasetFor(name, scheme, corpora, lexicon));
  }
  const extras = [
    ...gapExamples(corpora, gumDetector, lexicon),
    ...sentenceExamples(SENTENCES, gumDetector, lexicon),
  ];
  const spec = networkSpec(POSTCEDENT);
  const all = [...datasets.flatMap(({ examples }) => examples), ...extras];
  const start = await cached('joint-network', () =>
    trainNetwork({ ...spec, epochs: JOINT_EPOCHS }, all, lexicon, {
      seed: 1,
      onIteration: logLoss,
    }),
  );

  const documents = datasets.flatMap((dataset) => dataset.documents);
  for (const { name, scheme, examples, detector } of datasets) {
    const rehearsed = extras.filter((_, at) => scheme === GUM || at % REHEARSED === 0);
    const { epochs, learningRate } = TUNING;
    const network = trainNetwork({ ...spec, epochs }, [...examples, ...rehearsed], lexicon, {
      seed: 2,
      start,
      learningRate,
    });
    const model = writeModel({
      name,
      recipe: POSTCEDENT,
      parts: {
        [partKey(spec)]: network,
        [partKey({ kind: 'cataphor' })]: await resources.cataphors(),
      },
      detector,
      mentionRule: scheme.mentionRule,
      trainedOn: [...new Set(documents.map(({ id }) => id))],
      fingerprints: [...new Set(documents.map(fingerprintOf))],
    });
    writeFileSync(join(outFolder, `${name}.model`), model);
  }
}

interface Dataset {
  readonly name: string;
  readonly scheme: Scheme;
  readonly documents: ReturnType<Scheme['read']>;
  /** Absent for GUM, whose detector is a file of its own. */
  readonly detector?: DetectorModel;
  readonly examples: readonly NetworkExample[];
}

async function datasetFor(
  name: string,
  scheme: Scheme,
  corpora: string,
  lexicon: Lexicon,
): Promise<Dataset> {
  const documents = scheme.read(corpora, 'train');
  const detector = scheme === GUM ? undefined : await schemeDetector(scheme, documents, lexicon);
  // In a corpus without singletons, gold mentions teach little, since nearly every one has a link.
  const hasSingletons = scheme.mentionRule.singletonFrom !== undefined;
  const gold = documents.filter((_, at) => hasSingletons || at % REHEARSED === 0);
  const examples = [
    ...(await heldOutExamples(scheme, documents, lexicon)),
    ...goldExamples(scheme, gold, lexicon),
  ];
  return { name, scheme, documents, detector, examples };
}

function logLoss(iteration: number, loss: number): void {
  if (iteration % 10 === 9)
    console.log(`joint network: ${iteration + 1}%, loss ${loss.toFixed(3)}`);
}
