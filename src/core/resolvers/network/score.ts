// Scores a text with the ranking network, and explains its choices.
import type { FeatureWeight } from '../../doc/run.ts';
import type { Lexicon } from '../../lang/en/lexicon/lexicon.ts';
import type { ProfiledPassage } from '../../lang/en/mentions/profile.ts';
import { importWeights } from '../../ml/neural/network.ts';
import { NO_ROW } from '../../ml/neural/operations.ts';
import { IntList } from '../../ml/sparse-rows.ts';
import { scoreCataphors } from '../../resolve/cataphor-model.ts';
import { CATAPHOR_SPEC } from '../../resolve/classifier-parts.ts';
import { whyRuledOut } from '../../resolve/contrasts.ts';
import { GuardedClusters, type Decisions } from '../../resolve/decisions.ts';
import { decodeRankings, joinsOf } from '../../resolve/decode.ts';
import { partFor } from '../../resolve/parts.ts';
import { profileInput } from '../../resolve/prepare.ts';
import type {
  Exclusion,
  Job,
  ResolverModel,
  Resources,
  Scored,
  ScoreInput,
} from '../../resolve/resolver.ts';
import { probabilityOf, type CataphorScores } from '../../resolve/scores.ts';
import { InputError } from '../../util/input-error.ts';
import { withRanker } from './cataphora.ts';
import { readDiscourse, type Discourse } from './features/discourse.ts';
import { gatheringsOf } from './features/gatherings.ts';
import { History } from './features/history.ts';
import { contrastsOf } from './features/impossible.ts';
import { MENTION_BUCKETS, mentionRows } from './features/mention-features.ts';
import { appendChoices, PAIR_FEATURE_LABELS } from './features/pair-features.ts';
import { CandidateSearch, clashes, clashesAhead } from './features/search.ts';
import { shortlist } from './features/shortlist.ts';
import { Ranker, SAME_CHARACTER_WEIGHT, type RankerText } from './ranker.ts';
import { networkSpec, type NetworkModel, type NetworkRecipe } from './recipe.ts';
import { explainRevision, withSpeakers } from './speech/attribute.ts';
import type { Voices } from './speech/scene.ts';
import type { FirstReading } from './speech/deixis.ts';
import { RunningSides, TextReader, type Adviser, type NetworkSettings } from './text-reader.ts';

export async function scoreNetwork(
  model: ResolverModel<NetworkRecipe>,
  input: ScoreInput,
  resources: Resources,
  job: Job,
): Promise<Scored> {
  const { text, ...profiled } = await profileInput(model, input, resources, job);
  const announced = scoreCataphors(text, partFor(model.parts, CATAPHOR_SPEC));
  const ranked = rankEntities(text, model, await resources.lexicon(), {
    announced: partFor(model.parts, networkSpec(model.recipe)).marksCataphors
      ? announced
      : undefined,
    decisions: input.decisions,
  });
  return {
    ...profiled,
    ...ranked,
    cataphors: (kept) => withRanker(profiled.cataphors(kept), ranked.scores, kept),
  };
}

interface Help {
  /** Present if an anticipatory or announcing cataphor is to corefer with what it announces. */
  readonly announced?: CataphorScores;
  readonly decisions?: Decisions;
  readonly adviser?: Adviser;
  readonly voices?: readonly Voices[];
}

interface Ranked extends Required<Pick<Scored, 'scores' | 'explainLink' | 'whyNotCandidate'>> {
  /** Whether the mention's link was set from who is speaking, and not by the ranker. */
  isRevised(mention: number): boolean;
}

/** The network's scores for a text whose mentions are known, and its explanations of them. */
export function rankEntities(
  text: ProfiledPassage,
  { recipe, parts }: ResolverModel<NetworkRecipe>,
  lexicon: Lexicon,
  help: Help,
): Ranked {
  const network = partFor(parts, networkSpec(recipe));
  const first = readByNetwork(text, network, lexicon, recipe, help);
  const { scores, revised } = first.discourse.isEnglish
    ? withSpeakers(first, help.voices)
    : { scores: first.scores, revised: new Map<number, string>() };
  const { joins } = first;
  return {
    scores,
    isRevised: (mention) => revised.has(mention),
    explainLink: (from, to) =>
      revised.has(from)
        ? explainRevision(revised.get(from)!, probabilityOf(scores.links, from, to))
        : explainRanking(rankerOf(network, lexicon), rankerText(text, network, lexicon), joins, [
            from,
            to,
          ]),
    whyNotCandidate(from, rights, quote) {
      if (revised.has(from)) {
        const text = `${quote(rights[0])} was set aside once the speakers were known, in favour of ${revised.get(from)}.`;
        return { to: rights[0], cause: 'clash', text };
      }
      const made = decodeRankings(scores, recipe.threshold).filter((link) => link.from < from);
      const reasonFor = whyRuledOut(scores, made, quote);
      const open = rights.filter((to) => !reasonFor(from, to));
      if (open[0] !== rights[0])
        return { to: rights[0], cause: 'clash', text: reasonFor(from, rights[0])! };
      return whyNotScored(
        readDiscourse(text, lexicon),
        joinsOf(made, text.mentions.length),
        from,
        open,
        quote,
      );
    },
  };
}

/**
 * Throws if a network was trained with other templates. It has a row of weights for each feature,
 * so it cannot run once one is added or removed.
 */
export function refuseOutdated(
  { recipe, parts }: ResolverModel<NetworkRecipe>,
  file: string,
): void {
  const { weights } = partFor(parts, networkSpec(recipe));
  const rowsOf = (table: string): number | undefined => weights?.[table]?.scales?.length;
  const fits =
    rowsOf('pair features') === PAIR_FEATURE_LABELS.length &&
    rowsOf('mention features') === MENTION_BUCKETS;
  if (fits) return;
  throw new InputError({
    file,
    reason:
      'this model was trained with the features of another version of Postcedent; train it again',
  });
}

const rankers = new WeakMap<NetworkModel, Ranker>();

function rankerOf(model: NetworkModel, { vectors }: Lexicon): Ranker {
  let ranker = rankers.get(model);
  if (!ranker) {
    ranker = new Ranker(model.shape, vectors.dimensions);
    importWeights(ranker.network, model.weights);
    ranker.network.freeze();
    rankers.set(model, ranker);
  }
  return ranker;
}

function rankerText(text: ProfiledPassage, model: NetworkModel, lexicon: Lexicon): RankerText {
  const discourse = readDiscourse(text, lexicon);
  return { discourse, rows: mentionRows(discourse, model.scheme) };
}

/** Reads the text once from left to right; each mention is scored against the entities so far. */
function readByNetwork(
  text: ProfiledPassage,
  model: NetworkModel,
  lexicon: Lexicon,
  settings: NetworkSettings,
  { announced, decisions, adviser }: Help,
): FirstReading {
  const ranker = rankerOf(model, lexicon);
  const input = rankerText(text, model, lexicon);
  const gatherings = input.discourse.isEnglish ? gatheringsOf(input.discourse) : [];
  const contrasts = contrastsOf(input.discourse, gatherings);
  const guide = new GuardedClusters(text.mentions, decisions, contrasts);
  return ranker.network.predict((pass) => {
    const sides = new RunningSides(ranker, input, model.shape.pair, pass);
    const reader = new TextReader(input.discourse, {
      ranker,
      sides,
      settings,
      announced,
      guide,
      adviser,
    });
    for (let mention = 0; mention < text.mentions.length; mention++) reader.read(mention);
    const scores = { ...reader.scores(), contrasts, gatherings };
    const guard = new GuardedClusters(text.mentions, decisions, contrasts);
    const joins = joinsOf(decodeRankings(scores, settings.threshold, guard), text.mentions.length);
    return { discourse: input.discourse, scores, joins, cast: reader.history.cast, decisions };
  });
}

/**
 * A network has no one weight for a feature, so each gets the score that the pair loses without
 * it. `joins` are the ranker's choices, which rebuild the entities as they stood.
 */
function explainRanking(
  ranker: Ranker,
  input: RankerText,
  joins: Int32Array,
  [from, to]: readonly [number, number],
): FeatureWeight[] {
  const { discourse } = input;
  const history = historyBefore(from, discourse, joins);
  const found = new CandidateSearch(discourse, history).candidatesOf(from);
  const candidates = [...new Set([...found, to])].sort((a, b) => a - b);
  const rows = { offsets: new IntList(), features: new IntList() };
  rows.offsets.push(0);
  appendChoices(discourse, history, from, candidates, rows);
  const featuresAt = (place: number): number[] => [
    ...rows.features.view().subarray(rows.offsets.at(place), rows.offsets.at(place + 1)),
  ];

  const scoreOf = (features: readonly number[], other: number): number =>
    ranker.network.predict((pass) => {
      const sides = ranker.sidesOf(pass, ranker.encode(pass, input, [from, to]));
      const bag = { offsets: [0, features.length], rows: features };
      return ranker.score(pass, sides, { owns: [0], others: [other], features: bag }).value.data[0];
    });
  const features = featuresAt(candidates.indexOf(to));
  const whole = scoreOf(features, 1);
  const weights = features.map((feature) => ({
    name: PAIR_FEATURE_LABELS[feature],
    weight:
      whole -
      scoreOf(
        features.filter((other) => other !== feature),
        1,
      ),
  }));
  const margin = whole - scoreOf(featuresAt(candidates.length), NO_ROW);
  const rest = weights.reduce((left, { weight }) => left - weight, margin);
  if (history.recognises(from, [to])) {
    weights.push({ name: 'a name of the same character', weight: SAME_CHARACTER_WEIGHT });
  }
  return [...weights, { name: 'all else, against starting a new entity', weight: rest }];
}

/** Reads up to the mention again, so that the entities stand as they did. */
function historyBefore(mention: number, discourse: Discourse, joins: Int32Array): History {
  const history = new History(discourse);
  for (let at = 0; at < mention; at++) history.read(at, joins[at]);
  return history;
}

function whyNotScored(
  discourse: Discourse,
  joins: Int32Array,
  from: number,
  rights: readonly number[],
  quote: (mention: number) => string,
): Exclusion {
  const history = historyBefore(from, discourse, joins);
  const offered = new CandidateSearch(discourse, history).candidatesOf(from);
  const entities = new Set(rights.flatMap((right) => history.entityOf(right) ?? []));
  const isRight = (to: number): boolean =>
    rights.includes(to) || entities.has(history.entityOf(to)!);
  const faint = shortlist(discourse, history, from, offered).find(isRight);
  if (faint !== undefined) return { to: faint, cause: 'faint' };
  const dropped = offered.findLast(isRight);
  if (dropped !== undefined) {
    const text =
      `${quote(dropped)} was never scored. It is in an earlier sentence, and a ` +
      'quick check of words and agreement found too little in common with this mention.';
    return { to: dropped, cause: 'window', text };
  }

  const [to] = rights;
  const words = quote(to);
  const [own, other] = [discourse.mentions[from], discourse.mentions[to]];
  const entity = history.entityOf(to);
  if (entity ? clashes(own, entity, history, discourse) : clashesAhead(own, other, history)) {
    const rule = ['he', 'she'].includes(own.words.pronoun)
      ? 'its gender, its role in the clause or its being the speaker rules out this pronoun'
      : 'its name or gender conflicts with this mention’s';
    const text = `The entity of ${words}, as the system had built it, was never scored: ${rule}.`;
    return { to, cause: 'clash', text };
  }
  if (own.example !== other.example) {
    const text = `${words} was never scored: no link may lead into or out of a cited example.`;
    return { to, cause: 'clash', text };
  }
  if (to > from) {
    const text =
      `${words} comes later and was never scored. The system looks ahead only to the subject of ` +
      'a clause, to a speaker, or to what its cataphor classifier finds announced.';
    return { to, cause: 'gate', text };
  }
  const text =
    `${words} is ${from - to} mentions back and was never scored. The candidates are the nearest ` +
    'mentions, the latest that share a word, and the most salient entities.';
  return { to, cause: 'window', text };
}
