// Trains the ranking network on the choices that annotated texts call for.
import type { Lexicon } from '../../lang/en/lexicon/lexicon.ts';
import { NONE } from '../../lang/en/mentions/profile.ts';
import { Adam } from '../../ml/neural/adam.ts';
import { rankingLoss, softmax, softmaxLoss } from '../../ml/neural/losses.ts';
import { exportWeights, importWeights, type Pass } from '../../ml/neural/network.ts';
import { NO_ROW } from '../../ml/neural/operations.ts';
import { seededRandom, shuffle } from '../../ml/random.ts';
import { IntList } from '../../ml/sparse-rows.ts';
import { chooseOption } from '../../resolve/decode.ts';
import { chainNeighbours, type Example } from '../../resolve/example.ts';
import { readDiscourse } from './features/discourse.ts';
import { History } from './features/history.ts';
import { mentionRows } from './features/mention-features.ts';
import { appendChoices } from './features/pair-features.ts';
import { CandidateSearch } from './features/search.ts';
import { PRONOUN_CLASSES } from './features/words.ts';
import { entityNumbers, optionsByEntity, Ranker, type RankerText } from './ranker.ts';
import type { Conventions, NetworkModel, NetworkSpec } from './recipe.ts';

/** An example as the network learns from it. */
export interface NetworkExample extends Example {
  /** Lets corpora with different guidelines be learned together. */
  readonly scheme?: string;
  /** Only these mentions' links are known, as in a corpus that annotates one pronoun a text. */
  readonly judged?: ReadonlySet<number>;
}

interface TrainingExample extends RankerText {
  readonly example: NetworkExample;
  /**
   * Each mention's link as the network last chose it. Building the entities from these, and not
   * from the key, teaches it to recover from its own mistakes.
   */
  readonly choices: Int32Array;
  /** The side tasks' right classes, or `NONE`. */
  readonly types: Int32Array;
  readonly pronouns: Int32Array;
}

/** A run of mentions with all their choices: one step of learning. */
interface Minibatch {
  readonly prepared: TrainingExample;
  readonly first: number;
  /** Mention `first + m` has the choices from `groups[m]` to `groups[m + 1]`; "new" is the last. */
  readonly groups: Int32Array;
  /** By choice: the candidate or `NONE`, a number for its entity, and whether it is right. */
  readonly candidates: Int32Array;
  readonly entities: Int32Array;
  readonly correct: Int32Array;
  readonly features: { readonly offsets: Int32Array; readonly rows: Int32Array };
}

const OWN_SCHEME = 'own';

const MENTIONS_PER_EXERCISE = 96;
// prettier-ignore
const ENTITY_TYPES = [
  'person', 'place', 'organization', 'object', 'event', 'time', 'substance', 'animal', 'plant',
  'abstract',
];
const TELLING_PRONOUNS = new Set(['he', 'she', 'it', 'they']);

export interface NetworkTraining {
  readonly seed: number;
  /** Weights of the same shape to continue training from. */
  readonly start?: NetworkModel;
  /** The highest learning rate of the schedule. */
  readonly learningRate?: number;
  readonly onIteration?: (iteration: number, loss: number, fraction: number) => void;
}

const LEARNING_RATE = 0.003;
const WEIGHT_DECAY = 0.05;
const WARM_UP_SHARE = 0.03;
/** Minibatches are shuffled among this many mentions at a time, which bounds the memory. */
const SHUFFLED_MENTIONS = 12_000;
/** Short texts are learned together until a step has this many mentions. */
const MENTIONS_PER_STEP = 64;
/** A small corpus gets more epochs, so that it still takes about this many steps. */
const LEAST_STEPS = 400;
const MAX_EPOCHS = 40;
const REPORTS = 100;

export function trainNetwork(
  spec: NetworkSpec,
  examples: readonly NetworkExample[],
  lexicon: Lexicon,
  { seed, start, learningRate = LEARNING_RATE, onIteration }: NetworkTraining,
): NetworkModel {
  const ranker = new Ranker(spec, lexicon.vectors.dimensions, seed);
  if (start) importWeights(ranker.network, start.weights);
  const adam = new Adam(ranker.network, { weightDecay: WEIGHT_DECAY });
  const random = seededRandom(seed);
  const preparedExamples = examples.map((example) => prepareExample(example, lexicon));
  const mentionCount = preparedExamples.reduce((sum, { choices }) => sum + choices.length, 0);
  const epochsForSteps = Math.ceil((LEAST_STEPS * MENTIONS_PER_STEP) / mentionCount);
  const epochs = Math.max(spec.epochs, Math.min(MAX_EPOCHS, epochsForSteps));

  let seen = 0;
  let seenAtStep = 0;
  const report = { count: 0, loss: 0, seen: 0 };
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const batch of inBatches(shuffle([...preparedExamples], random))) {
      for (const minibatch of shuffle(batch.flatMap(minibatchesOf), random)) {
        report.loss += ranker.network.learn((pass) => learnMinibatch(pass, ranker, minibatch));
        seen += minibatch.groups.length - 1;
        const fraction = seen / (epochs * mentionCount);
        if (seen - seenAtStep < MENTIONS_PER_STEP) continue;
        adam.step(learningRate * Math.min(fraction / WARM_UP_SHARE, 1 - fraction));
        seenAtStep = seen;
        if (fraction * REPORTS < report.count + 1) continue;
        onIteration?.(report.count, report.loss / (seen - report.seen), fraction);
        Object.assign(report, { count: report.count + 1, loss: 0, seen });
      }
    }
  }
  const { mention, pair, top } = spec;
  return {
    shape: { mention, pair, top },
    weights: exportWeights(ranker.network),
    ...conventionsOf(examples),
  };
}

function inBatches(preparedExamples: readonly TrainingExample[]): TrainingExample[][] {
  const batches: TrainingExample[][] = [];
  let size = Infinity;
  for (const prepared of preparedExamples) {
    if (size >= SHUFFLED_MENTIONS) {
      batches.push([]);
      size = 0;
    }
    batches[batches.length - 1].push(prepared);
    size += prepared.choices.length;
  }
  return batches;
}

/** Adds one minibatch's gradient, records the choices made, and returns the ranking loss. */
function learnMinibatch(pass: Pass, ranker: Ranker, minibatch: Minibatch): number {
  const { prepared, first, groups, candidates, correct, features } = minibatch;
  const count = groups.length - 1;
  const rowOf = new Map(Array.from({ length: count }, (_, row) => [first + row, row]));
  const others = candidates.map((candidate) => {
    if (candidate === NONE) return NO_ROW;
    if (!rowOf.has(candidate)) rowOf.set(candidate, rowOf.size);
    return rowOf.get(candidate) ?? NO_ROW;
  });
  const owns = new Int32Array(candidates.length);
  for (let row = 0; row < count; row++) owns.fill(row, groups[row], groups[row + 1]);

  const mentions = [...rowOf.keys()];
  const encoded = ranker.encode(pass, prepared, mentions);
  const scores = ranker.score(pass, ranker.sidesOf(pass, encoded), { owns, others, features });
  const tasks = ranker.sideTasks(pass, encoded);
  const targets = (classes: Int32Array): number[] =>
    mentions.map((mention, row) => (row < count ? classes[mention] : NONE));
  softmaxLoss(tasks.type, targets(prepared.types));
  softmaxLoss(tasks.pronoun, targets(prepared.pronouns));
  recordChoices(minibatch, scores.value.data.slice());
  return rankingLoss(scores, { offsets: groups, correct });
}

function recordChoices(
  { prepared, first, groups, candidates, entities }: Minibatch,
  scores: Float32Array,
): void {
  for (let row = 0; row < groups.length - 1; row++) {
    const [start, last] = [groups[row], groups[row + 1] - 1];
    softmax(scores, start, last + 1);
    const options = optionsByEntity(
      candidates.subarray(start, last),
      scores.subarray(start, last),
      entities.subarray(start, last),
    );
    prepared.choices[first + row] = chooseOption(options, scores[last], 0.5)?.to ?? NONE;
  }
}

/** Of several schemes, the model follows that of its first example. */
function conventionsOf(examples: readonly NetworkExample[]): Conventions {
  const own = examples.filter(({ scheme }) => scheme === examples[0].scheme);
  return {
    scheme: examples[0].scheme ?? OWN_SCHEME,
    marksCataphors: own.some(({ cataphors }) =>
      cataphors.some(({ source }) => source === 'annotated'),
    ),
  };
}

function prepareExample(example: NetworkExample, lexicon: Lexicon): TrainingExample {
  const discourse = readDiscourse(example.text, lexicon);
  const pronounOfEntity = new Map<number, number>();
  for (const { index, words } of discourse.mentions) {
    if (!TELLING_PRONOUNS.has(words.pronoun)) continue;
    pronounOfEntity.set(example.entity[index], PRONOUN_CLASSES.indexOf(words.pronoun));
  }
  return {
    discourse,
    rows: mentionRows(discourse, example.scheme ?? OWN_SCHEME),
    example,
    choices: chainNeighbours(example.entity).previous,
    types: example.entity.map((entity) =>
      ENTITY_TYPES.indexOf(example.entityTypes.get(entity) ?? ''),
    ),
    pronouns: example.entity.map((entity) => pronounOfEntity.get(entity) ?? NONE),
  };
}

function minibatchesOf(prepared: TrainingExample): Minibatch[] {
  const { discourse, choices } = prepared;
  const history = new History(discourse);
  const search = new CandidateSearch(discourse, history);
  const count = Math.ceil(choices.length / MENTIONS_PER_EXERCISE);

  return Array.from({ length: count }, (_, part): Minibatch => {
    const first = Math.floor((part * choices.length) / count);
    const end = Math.floor(((part + 1) * choices.length) / count);
    const [groups, candidates, entities, correct] = Array.from({ length: 4 }, () => new IntList());
    const rows = { offsets: new IntList(), features: new IntList() };
    groups.push(0);
    rows.offsets.push(0);

    for (let mention = first; mention < end; mention++) {
      const found = search.candidatesOf(mention);
      const numbers = entityNumbers(found, history);
      appendChoices(discourse, history, mention, found, rows);
      rightChoices(prepared.example, mention, found, numbers).forEach((isRight, place) => {
        candidates.push(found[place] ?? NONE);
        entities.push(numbers[place] ?? NONE);
        correct.push(Number(isRight));
      });
      groups.push(candidates.length);
      history.read(mention, choices[mention]);
    }
    return {
      prepared,
      first,
      groups: groups.toArray(),
      candidates: candidates.toArray(),
      entities: entities.toArray(),
      correct: correct.toArray(),
      features: { offsets: rows.offsets.toArray(), rows: rows.features.toArray() },
    };
  });
}

/**
 * Marks which choices are right: each candidate, and then a new entity. None is right where the
 * example does not say.
 */
function rightChoices(
  { entity, judged }: NetworkExample,
  mention: number,
  candidates: readonly number[],
  entities: readonly number[],
): boolean[] {
  const isRight = candidates.map((candidate) => entity[candidate] === entity[mention]);
  if (!judged) return [...isRight, !isRight.includes(true)];
  // Other mentions of the right entity are not annotated, so any that the network's own chains put
  // with it count as right.
  const rightEntities = entities.filter((_, place) => isRight[place] && judged.has(mention));
  return [...entities.map((number) => rightEntities.includes(number)), false];
}
