// Scores a text with the ranking network, and explains its choices.
import type { Lexicon } from '../../lang/en/lexicon/lexicon.ts';
import { NONE, type ProfiledPassage } from '../../lang/en/mentions/profile.ts';
import { importWeights } from '../../ml/neural/network.ts';
import { scoreCataphors } from '../../resolve/cataphor-model.ts';
import { CATAPHOR_SPEC } from '../../resolve/classifier-parts.ts';
import { whyRuledOut } from '../../resolve/contrasts.ts';
import { GuardedClusters, type Decisions } from '../../resolve/decisions.ts';
import { decodeRankings, joinsOf } from '../../resolve/decode.ts';
import { partFor } from '../../resolve/parts.ts';
import { profileInput } from '../../resolve/prepare.ts';
import type { Contest, LinkExplanation } from '../../resolve/reasons.ts';
import type {
  Exclusion,
  Job,
  ResolverModel,
  Resources,
  Scored,
  ScoreInput,
} from '../../resolve/resolver.ts';
import { isFronting, probabilityOf, type CataphorScores } from '../../resolve/scores.ts';
import { InputError } from '../../util/input-error.ts';
import { withRanker } from './cataphora.ts';
import { explainRanking } from './explain.ts';
import { readDiscourse, type Discourse } from './features/discourse.ts';
import { gatheringsOf } from './features/gatherings.ts';
import { History, insertInOrder } from './features/history.ts';
import { contrastsOf } from './features/impossible.ts';
import { MENTION_BUCKETS, mentionRows } from './features/mention-features.ts';
import { PAIR_FEATURES } from './features/pair-features.ts';
import { CandidateSearch, clashes, clashesAhead } from './features/search.ts';
import { shortlist } from './features/shortlist.ts';
import { Ranker, type RankerText } from './ranker.ts';
import { networkSpec, type NetworkModel, type NetworkRecipe } from './recipe.ts';
import { explainRevision, withSpeakers } from './speech/attribute.ts';
import type { Voices } from './speech/scene.ts';
import type { FirstReading } from './speech/deixis.ts';
import {
  candidatesToScore,
  RunningSides,
  TextReader,
  type Adviser,
  type NetworkSettings,
} from './text-reader.ts';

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

type Ranked = Required<Pick<Scored, 'scores' | 'explainLink' | 'whyNotCandidate'>>;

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
  return {
    scores,
    explainLink: (contest) =>
      revised.has(contest.from)
        ? explainRevision(
            revised.get(contest.from)!,
            probabilityOf(scores.links, contest.from, contest.to),
          )
        : explainChoice(contest, first, network, recipe, help),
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
    rowsOf('pair features') === PAIR_FEATURES.length &&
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

const ANNOUNCED =
  'The wording around it looks like a phrase that announces what comes next. A separate test for ' +
  'such cataphors made the link, and lists no reasons.';
const SAME_CHARACTER =
  'In a long text, a rule keeps all the names of one character together, and this is one of them.';

/** Reads up to the mention again, so that its entities and candidates are as they were. */
function explainChoice(
  contest: Contest,
  { discourse, scores, joins }: FirstReading,
  model: NetworkModel,
  { temperature }: NetworkSettings,
  { announced, decisions, adviser }: Help,
): LinkExplanation {
  const { from, to, rival } = contest;
  const isAnnounced = (other: number | undefined): boolean =>
    announced !== undefined &&
    announced.postcedents[from] === other &&
    !isFronting(announced.kinds[from]);
  if (isAnnounced(to)) return { reasons: [], rule: ANNOUNCED };
  if (isAnnounced(rival)) return { reasons: [] };

  const history = new History(discourse);
  const profiles = discourse.mentions.map(({ profile }) => profile);
  const guide = new GuardedClusters(profiles, decisions, scores.contrasts);
  for (let at = 0; at < from; at++) {
    history.read(at, joins[at]);
    if (joins[at] !== NONE) guide.take(at, joins[at]);
    history.unite(guide.read(at), at);
  }
  const search = new CandidateSearch(discourse, history);
  const candidates = candidatesToScore(from, discourse, history, search, { guide, adviser });
  if (history.recognises(from, candidates)) return { reasons: [], rule: SAME_CHARACTER };
  for (const asked of [to, rival ?? to]) {
    if (!candidates.includes(asked)) insertInOrder(candidates, asked);
  }
  const input = { discourse, rows: mentionRows(discourse, model.scheme) };
  const ranker = rankerOf(model, discourse.lexicon);
  return { reasons: explainRanking({ ranker, input, temperature, history, candidates }, contest) };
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
