// From a document to what a resolver or a learner starts from: its bare text, parse and mentions.
import { givenDependencies, type Document } from '../doc/document.ts';
import { isLongText } from '../doc/long-text.ts';
import { bareTextOf, type BareText, type ResolverInput } from '../doc/resolver-input.ts';
import type { InputOptions } from '../doc/run.ts';
import { compareSpans, positionsOf, type Span } from '../doc/span.ts';
import type { Syntax } from '../doc/syntax.ts';
import { detectInSteps } from '../lang/en/detector/detect.ts';
import type { DetectorModel } from '../lang/en/detector/model.ts';
import { EMPTY_LEXICON, isReadAsEnglish, type Lexicon } from '../lang/en/lexicon/lexicon.ts';
import {
  profileMentions,
  type BareMention,
  type ProfiledPassage,
} from '../lang/en/mentions/profile.ts';
import { parseInSteps } from '../lang/en/parse.ts';
import { labelledTurns } from '../lang/en/labels.ts';
import { findChapters, findHeadings } from '../lang/generic/headings.ts';
import { UserError } from '../util/input-error.ts';
import { inFigures, MAX_MENTIONS, MAX_RESOLVED_TOKENS } from '../util/limits.ts';
import { paced, atOnce, type Work } from '../util/time-slicing.ts';
import { noCataphors, scoreCataphors, type CataphorModel } from './cataphor-model.ts';
import { CATAPHOR_SPEC } from './classifier-parts.ts';
import { withDecided } from './decisions.ts';
import { goldMentions } from './example.ts';
import { candidateThreshold, narrowText } from './mention-rule.ts';
import { partKey } from './parts.ts';
import {
  checkpoint,
  jobWithin,
  nextStep,
  type Job,
  type ResolverModel,
  type Resources,
  type Scored,
  type ScoreInput,
} from './resolver.ts';
import type { CataphorScores } from './scores.ts';

export type { InputOptions };

/** The detectors were trained without emoji, and would take them for unknown names. */
const EMOJI = /^\p{Extended_Pictographic}/u;
const DIVISION = /^(ACT|Act|SCENE|Scene|BOOK|PART|Part|CHAPTER|Chapter)$/;

/**
 * The resources that a model or a training passage may use. Outside English, that excludes the
 * English parser and lexicon.
 */
export function resourcesIn(reader: Pick<BareText, 'language'>, resources: Resources): Resources {
  if (isReadAsEnglish(reader)) return resources;
  const onlyEnglish = (what: string) => (): Promise<never> =>
    Promise.reject(new UserError(`The shipped ${what} knows only English.`));
  return {
    ...resources,
    nouns: async () => EMPTY_LEXICON.nouns,
    lexicon: async () => EMPTY_LEXICON,
    parser: onlyEnglish('parser'),
    encoder: onlyEnglish('transformer'),
    detector: onlyEnglish('mention detector'),
    cataphors: onlyEnglish('cataphor classifier'),
  };
}

/** The text without its annotation, and the syntax that it may be given, if there is any yet. */
export function inputOf(
  document: Document,
  syntax: InputOptions['syntax'],
): Pick<ScoreInput, 'text' | 'syntax'> {
  refuseBeyond(MAX_RESOLVED_TOKENS, document.tokens.length, 'tokens', `"${document.id}"`);
  const given = syntax === 'given' ? givenDependencies(document) : undefined;
  return {
    text: bareTextOf(document, { givenTrees: syntax === 'given' }),
    syntax: given ?? document.predictedSyntax,
  };
}

export async function preparePassage(
  document: Document,
  source: InputOptions['syntax'],
  resources: Resources,
  job: Job = {},
): Promise<ResolverInput> {
  const { text, syntax } = inputOf(document, source);
  return { ...text, syntax: syntax ?? (await predictSyntax(text, resources, job)) };
}

export async function predictSyntax(
  text: BareText,
  resources: Resources,
  job: Job,
): Promise<Syntax> {
  const parser = await resources.parser();
  const syntax = await paced(parseInSteps(text, parser, job.onProgress), () => checkpoint(job));
  if (!isLongText(text)) return syntax;
  const { mendNames } = await import('../lang/en/mend-names.ts');
  return mendNames(text, syntax, parser);
}

/** A text with its parse and its mentions' profiles, ready to be scored. */
export interface Profiled extends Required<Pick<Scored, 'syntax' | 'cataphors' | 'phrasesFrom'>> {
  readonly text: ProfiledPassage;
  readonly mentions: ProfiledPassage['mentions'];
}

/**
 * The editor's suggestions ask about one excerpt many times, so its detected phrases are
 * remembered.
 */
const detections = new WeakMap<BareText, { model: ResolverModel; found: readonly BareMention[] }>();

/** The first steps of a resolver that works on features: parses, finds mentions and profiles them. */
export async function profileInput(
  model: ResolverModel,
  input: ScoreInput,
  resources: Resources,
  job: Job,
): Promise<Profiled> {
  const parsing = jobWithin(job, 0, 0.5);
  const syntax = input.syntax ?? (await predictSyntax(input.text, resources, parsing));
  const passage = { ...input.text, language: model.language ?? 'en', syntax };
  await nextStep(job, 'Finding mentions', 0.5);

  const phrasesFrom = (threshold?: number, pace?: Job): Promise<BareMention[]> =>
    phrasesOf(passage, model, resources, threshold, pace);

  async function findMentions(): Promise<readonly BareMention[]> {
    const known = detections.get(input.text);
    if (known?.model === model) return known.found;
    const found = await phrasesFrom(model.mentionRule?.candidateFrom, job);
    if (input.decisions) detections.set(input.text, { model, found });
    return found;
  }

  async function profile(): Promise<ProfiledPassage> {
    const found = input.mentions ?? (await findMentions());
    const mentions = input.decisions ? withDecided(found, input.decisions, syntax) : found;
    return profileMentions(passage, mentions, await resources.nouns());
  }

  const text = input.profiled ?? (await profile());
  const classifier = isReadAsEnglish(model)
    ? await resources.cataphors()
    : (model.parts[partKey(CATAPHOR_SPEC)] as CataphorModel | undefined);
  const cataphorsOf = (some: ProfiledPassage): CataphorScores =>
    classifier ? scoreCataphors(some, classifier) : noCataphors(some.mentions.length);
  let ofAll: CataphorScores | undefined;
  const cataphors = (kept?: readonly number[]): CataphorScores =>
    kept ? cataphorsOf(narrowText(text, kept)) : (ofAll ??= cataphorsOf(text));
  await nextStep(job, 'Scoring links', 0.65);
  return { text, mentions: text.mentions, syntax, cataphors, phrasesFrom };
}

/** The phrases that a model's detector gives at least this probability of being mentions. */
export async function phrasesOf(
  passage: ResolverInput,
  model: ResolverModel,
  resources: Resources,
  threshold?: number,
  job: Job = {},
): Promise<BareMention[]> {
  const detector = model.detector ?? (await resources.detector());
  const steps = detectPhrases(passage, detector, await resources.lexicon(), threshold);
  return paced(steps, () => checkpoint(job));
}

/** The passage with its gold mentions, or with those that a detector finds. */
export async function prepareMentions(
  document: Document,
  passage: ResolverInput,
  mentions: InputOptions['mentions'],
  shipped: Resources,
  detector?: DetectorModel,
): Promise<ProfiledPassage> {
  const resources = resourcesIn(passage, shipped);
  if (mentions === 'gold') {
    return profileMentions(passage, goldMentions(document), await resources.nouns());
  }
  const lexicon = await resources.lexicon();
  const threshold = candidateThreshold(passage.language);
  return detectedMentions(passage, detector ?? (await resources.detector()), lexicon, threshold);
}

export function detectedMentions(
  passage: ResolverInput,
  detector: DetectorModel,
  lexicon: Lexicon,
  threshold?: number,
): ProfiledPassage {
  const found = atOnce(detectPhrases(passage, detector, lexicon, threshold));
  return profileMentions(passage, found, lexicon.nouns);
}

function* detectPhrases(
  passage: ResolverInput,
  detector: DetectorModel,
  lexicon: Lexicon,
  threshold?: number,
): Work<BareMention[]> {
  return asMentions(passage, yield* detectInSteps(passage, detector, lexicon, { threshold }));
}

/**
 * Turns detected phrases into mentions. A speaker's label is always added, and anything in a book's
 * header or licence is dropped.
 */
export function asMentions(
  text: BareText,
  phrases: readonly { span: Span; head: number; probability: number }[],
): BareMention[] {
  const { tokens } = text;
  const isBarred = new Uint8Array(tokens.length);
  const bar = ({ start, end }: Span): void => void isBarred.fill(1, start, end);
  findChapters(text)
    .filter(({ outside }) => outside)
    .forEach(bar);
  // The "I" of "Book I" is a numeral, not a pronoun.
  const isNumbered = (at: number): boolean => at > 0 && DIVISION.test(tokens[at - 1].form);
  const numerals = [...positionsOf(findHeadings(text)), ...[...tokens.keys()].filter(isNumbered)];
  for (const at of numerals) isBarred[at] ||= Number(/^I\.?$/.test(tokens[at].form));
  const turns = isReadAsEnglish(text) ? labelledTurns(text) : [];
  const labels = turns.flatMap(({ label, span, line }) => {
    if (!label || isBarred[label.start]) return [];
    bar({ start: line, end: span.start });
    return { span: label, head: label.start, probability: 1 };
  });
  const found = phrases
    .filter(({ span, head }) => !EMOJI.test(tokens[head].form) && !isBarred[span.start])
    .concat(labels);
  if (labels.length > 0) found.sort((a, b) => compareSpans(a.span, b.span));
  refuseBeyond(MAX_MENTIONS, found.length, 'mentions', 'This text');
  return found.map(({ span, head, probability }) => ({
    spans: [span],
    head,
    confidence: probability,
  }));
}

function refuseBeyond(limit: number, count: number, unit: string, subject: string): void {
  if (count <= limit) return;
  throw new UserError(
    `${subject} has ${inFigures(count)} ${unit}, and the limit for resolving is ${inFigures(limit)}. Split it.`,
  );
}
