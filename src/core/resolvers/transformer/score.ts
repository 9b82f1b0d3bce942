// Scores a text: the encoder reads it, the heads find and weigh its mentions, and the small network
// goes through them from left to right, deciding each with the heads' advice.
import { highestToken } from '../../doc/heads.ts';
import { compareMentions } from '../../doc/layer.ts';
import type { ResolverInput } from '../../doc/resolver-input.ts';
import type { Syntax } from '../../doc/syntax.ts';
import { DEFAULT_MENTION_THRESHOLD } from '../../lang/en/detector/detect.ts';
import { frontingKind, subjectMentionsAhead } from '../../lang/en/mentions/fronting.ts';
import { mentionsByHead, type BareMention } from '../../lang/en/mentions/profile.ts';
import { asMentions, phrasesOf, predictSyntax, profileInput } from '../../resolve/prepare.ts';
import {
  checkpoint,
  jobWithin,
  nextStep,
  type Job,
  type ResolverModel,
  type Resources,
  type Scored,
  type ScoreInput,
} from '../../resolve/resolver.ts';
import type { LinkScores, Option } from '../../resolve/scores.ts';
import { paced, type Work } from '../../util/time-slicing.ts';
import type { NetworkRecipe } from '../network/recipe.ts';
import { rankEntities } from '../network/score.ts';
import type { Voices } from '../network/speech/scene.ts';
import { cataphorsOf, narrowCataphors, withChains } from './cataphors.ts';
import { frozenHeads, headsOf, type Heads } from './heads.ts';
import { anchorSpans, findMentions } from './mentions.ts';
import { Mixer, type Advice } from './mixture.ts';
import { opinionsOf } from './opinions.ts';
import { MENTIONS_BACK } from './pair-features.ts';
import { pairScorer } from './pair-scores.ts';
import { readText, type Anchored, type Reading } from './reading.ts';
import { draftOfScheme, type TransformerRecipe } from './recipe.ts';

export async function scoreTransformer(
  model: ResolverModel<TransformerRecipe>,
  input: ScoreInput,
  resources: Resources,
  job: Job,
): Promise<Scored> {
  const { recipe } = model;
  const draft = (await resources.model(draftOfScheme(recipe))) as ResolverModel<NetworkRecipe>;
  const part = await headsOf(model, resources);
  const heads = frozenHeads(part);
  const syntax =
    input.syntax ?? (await predictSyntax(input.text, resources, jobWithin(job, 0, 0.05)));
  const passage = { ...input.text, syntax };
  const encoder = await resources.encoder();
  const reading = await readText(input.text, encoder, jobWithin(job, 0.05, 0.8), input.asFarAsRead);
  const isRead = ({ spans }: BareMention): boolean =>
    reading.sentenceAt(reading.wordsIn(spans).start) !== undefined;

  const anchors = new Map<BareMention['spans'], Anchored>();
  async function phrasesFrom(threshold: number, pace: Job = {}): Promise<BareMention[]> {
    const steps = readPhrases(heads, reading, passage, threshold, anchors);
    const read = await paced(steps, () => checkpoint(pace));
    if (reading.isWhole) return read;
    const drafted = await phrasesOf(passage, draft, resources, threshold, pace);
    return [...read.filter(isRead), ...drafted.filter((mention) => !isRead(mention))].sort(
      compareMentions,
    );
  }

  await nextStep(job, 'Finding mentions', 0.8);
  const threshold = model.mentionRule?.candidateFrom ?? DEFAULT_MENTION_THRESHOLD;
  const { text, cataphors: drafted } = await profileInput(
    draft,
    {
      text: input.text,
      syntax,
      mentions: input.mentions ?? (await phrasesFrom(threshold, job)),
      decisions: input.decisions,
    },
    resources,
    { ...job, onProgress: undefined },
  );

  await nextStep(job, 'Scoring links', 0.85);
  const read = [...text.mentions.keys()].filter((mention) => isRead(text.mentions[mention]));
  const steps = adviceOn(text.mentions, read, heads, reading, anchors);
  const { advice, voices } = await paced(steps, () => checkpoint(job));
  const mixer = new Mixer(advice, recipe.mixture);
  const cataphors = cataphorsOf(advice, drafted);
  const lexicon = await resources.lexicon();
  const found = {
    mentions: text.mentions,
    syntax,
    types: advice.map((own) => own?.type),
    readSoFar: reading.isWhole ? undefined : reading.tokensRead(),
    phrasesFrom,
  };
  if (recipe.pairs) {
    const { marksCataphors } = part;
    const drafting = (): LinkScores => rankEntities(text, draft, lexicon, {}).scores;
    return pairScorer(
      text,
      lexicon,
      { advice, cataphors, marksCataphors, draft: drafting },
      found,
    )(recipe);
  }
  const network = { ...draft, recipe: { ...draft.recipe, threshold: recipe.threshold } };
  const ranked = rankEntities(text, network, lexicon, {
    announced: part.marksCataphors ? cataphors : undefined,
    decisions: input.decisions,
    adviser: mixer,
    voices,
  });
  const ahead = subjectMentionsAhead(text, mentionsByHead(text.mentions));
  const final = withChains(cataphors, ranked.scores, (mention) =>
    ahead[mention].length > 0 ? frontingKind(text.mentions[mention].head, syntax) : undefined,
  );

  return {
    ...ranked,
    ...found,
    cataphors: (kept) => (kept ? narrowCataphors(final, kept) : final),
    explainLink: (contest) => mixer.explain(contest, ranked.explainLink(contest)),
  };
}

/** The mentions in what has been read. Each is entered in `anchors`, by its spans. */
function* readPhrases(
  heads: Heads,
  reading: Reading,
  passage: ResolverInput,
  threshold: number,
  anchors: Map<BareMention['spans'], Anchored>,
): Work<BareMention[]> {
  const found = yield* findMentions(heads, reading, threshold);
  const phrases = found.map((mention) => {
    const span = reading.tokensIn(mention);
    const head = headAt(reading.words[mention.anchor].token, span, passage.syntax);
    return { span, head, probability: mention.probability };
  });
  const bySpan = new Map(phrases.map(({ span }, index) => [span, found[index]]));
  const mentions = asMentions(passage, phrases);
  for (const { spans } of mentions)
    if (bySpan.has(spans[0])) anchors.set(spans, bySpan.get(spans[0])!);
  return mentions;
}

/** A mention's head is its anchor, unless the anchor is a name's last word or a conjunction. */
function headAt(anchor: number, span: BareMention['spans'][0], syntax: Syntax): number {
  const isOwnHead = !/^(flat|cc)/.test(syntax.deprel[anchor]);
  return isOwnHead ? anchor : highestToken([span], syntax);
}

/** The heads' opinions of the mentions that are `read`, numbered as all the mentions are. */
function* adviceOn(
  mentions: readonly BareMention[],
  read: readonly number[],
  heads: Heads,
  reading: Reading,
  anchors: ReadonlyMap<BareMention['spans'], Anchored>,
): Work<{ advice: (Advice | undefined)[]; voices: Voices[] }> {
  const all = read.map((mention) => mentions[mention].spans);
  const given = all.filter((spans) => !anchors.has(spans)).map((spans) => reading.wordsIn(spans));
  const chosen = (yield* anchorSpans(heads, reading, given)).toReversed();
  const anchored = all.map((spans) => anchors.get(spans) ?? chosen.pop()!);
  const advice = Array.from<Advice | undefined>({ length: mentions.length });
  const { opinions, voices } = yield* opinionsOf(heads, reading, anchored);
  opinions.forEach((opinion, place) => {
    const antecedents = (): Option[] =>
      opinion.antecedents().map(({ to, probability }) => ({ to: read[to], probability }));
    const earliest = read[Math.max(0, place - MENTIONS_BACK)];
    advice[read[place]] = { ...opinion, antecedents, earliest };
  });
  for (const { mentions: near } of voices) near.forEach((place, at) => (near[at] = read[place]));
  return { advice, voices };
}
