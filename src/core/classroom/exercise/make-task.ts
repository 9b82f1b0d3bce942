// Makes a task and its key from a passage of an annotated document.
import { sentenceIndexes, syntaxOf, type Document, type Token } from '../../doc/document.ts';
import { headOf } from '../../doc/heads.ts';
import {
  chainsOf,
  compareMentions,
  type Layer,
  type Mention,
  type MentionId,
} from '../../doc/layer.ts';
import { containsSpan, hullOf, positionsOf, spansKey, type Span } from '../../doc/span.ts';
import { baseRelation, childrenOf, type Syntax } from '../../doc/syntax.ts';
import { wordingOf } from '../../eval/errors/wording.ts';
import { findQuotations } from '../../lang/en/quotations.ts';
import { findCataphors } from '../../lang/generic/cataphors.ts';
import { excerptOf, spansWithin, type Excerpt } from './excerpt.ts';
import {
  LONGEST_TITLE,
  type GivenMention,
  type KeyMention,
  type Task,
  type TaskKey,
  type TaskKind,
} from './exercise.ts';
import { publicSourceOf } from './public-source.ts';

const AFTER_THE_HEAD = /^(of|in|on|at|for|from|with|to|by|about|that|which|who|whose|where|,|\()$/i;
const NO_HEAD_WORD = /^(['’]s|[\p{P}\p{S}]+)$/iu;
const IN_NOUN_PHRASE = new Set('det amod nummod compound flat nmod acl appos case'.split(' '));

export interface TaskOptions {
  /** Distinct within the exercise. */
  readonly id?: string;
  readonly title?: string;
  /** The half-open range of sentences to use. The default is the whole document. */
  readonly sentences?: Span;
  /** Whose antecedent is asked for: the third-person pronouns (the default), or every mention. */
  readonly ask?: 'pronouns' | 'all';
}

export interface KeyedTask {
  readonly task: Task;
  readonly key: TaskKey;
  /** The layer's id for each of the key's mentions. */
  readonly origins: readonly number[];
}

interface Kept {
  readonly original: Mention;
  readonly spans: readonly Span[];
}

const PRONOUN = /^(he|him|his|she|hers?|its?|they|them|theirs?|(him|her|it|them)sel(f|ves))$/i;

/**
 * Makes a task and its key. The task depends only on the words and on where the mentions are, so it
 * reveals nothing about what they refer to.
 */
export function makeTask(
  document: Document,
  layer: Layer,
  kind: TaskKind,
  options: TaskOptions = {},
): KeyedTask {
  const { id = 't1', title = document.metadata.title ?? document.id, ask = 'pronouns' } = options;
  const range = options.sentences ?? { start: 0, end: document.sentences.length };
  const excerpt = excerptOf(document, range);
  const { words, sentences } = excerpt;
  const kept = mentionsWithin(excerpt, document, layer);
  const given = kind === 'mentions' ? [] : kept.map(({ spans }, id) => ({ id, spans }));
  const asked = kind === 'antecedent' ? askedOf(given, words, ask) : [];
  const task = { id, kind, title: title.slice(0, LONGEST_TITLE), words, sentences, given, asked };

  const cataphors = cataphorsAmong(kept, document, layer);
  const mentions = keyMentions(kept, excerpt, document, cataphors.clear);
  const discontinuous = mentions.filter(({ spans }) => spans.length > 1).map(({ id }) => id);
  const optional = {
    mentions: discontinuous,
    cataphors: cataphors.arguable,
    link: [],
    antecedent: [],
  };
  const publicSource = publicSourceOf(document, words.join(''));
  return {
    task,
    key: {
      mentions,
      optional: optional[kind],
      accepted: [],
      ...(publicSource && { publicSource }),
    },
    origins: kept.map(({ original }) => original.id),
  };
}

/**
 * The mentions inside the excerpt, each span once. Their order depends only on their words, so it
 * reveals nothing about the key.
 */
function mentionsWithin(excerpt: Excerpt, { tokens }: Document, layer: Layer): Kept[] {
  const found = new Map<string, Kept>();
  const isInside = (at: number): boolean => excerpt.positions.has(at) || !!tokens[at].empty;
  for (const original of layer.mentions) {
    const { start, end } = hullOf(original.spans);
    if (original.suggested || !isInside(start) || !isInside(end - 1)) continue;
    const spans = spansWithin(excerpt, original.spans);
    const name = spansKey(spans);
    if (spans.length > 0 && !found.has(name)) found.set(name, { original, spans });
  }
  return [...found.values()].sort(
    (a, b) => compareMentions(a, b) || (spansKey(a.spans) < spansKey(b.spans) ? -1 : 1),
  );
}

/**
 * Chooses the mentions to ask about. Those with no antecedent are included, or the choice would
 * reveal which ones begin a chain.
 */
function askedOf(
  given: readonly GivenMention[],
  words: readonly string[],
  ask: TaskOptions['ask'],
): number[] {
  const isPronoun = ({ spans }: GivenMention): boolean => {
    const { start, end } = hullOf(spans);
    return end === start + 1 && PRONOUN.test(words[start].trim());
  };
  return (ask === 'all' ? given.slice(1) : given.filter(isPronoun)).map(({ id }) => id);
}

/**
 * Finds the key's cataphors, and the arguable cases: a cataphor whose postcedent was cut off, the
 * mentions between the two, and pronouns that only look like cataphors.
 */
function cataphorsAmong(
  kept: readonly Kept[],
  document: Document,
  layer: Layer,
): { clear: Set<number>; arguable: number[] } {
  const places = new Map(kept.map(({ original }, place) => [original.id, place]));
  const clear = new Set<number>();
  const awaiting = awaitingMentions(document, layer);
  const arguable = new Set(
    kept.flatMap(({ original }, place) => (awaiting.has(original.id) ? place : [])),
  );
  for (const { mention, postcedent } of findCataphors(layer, syntaxOf(document))) {
    const from = places.get(mention);
    if (from === undefined) continue;
    const to = postcedent === undefined ? undefined : places.get(postcedent);
    if (to === undefined) arguable.add(from);
    else clear.add(from);
    for (let between = from + 1; between < (to ?? 0); between++) {
      if (kept[between].original.entity === kept[from].original.entity) arguable.add(between);
    }
  }
  return { clear, arguable: [...arguable].filter((id) => !clear.has(id)) };
}

function keyMentions(
  kept: readonly Kept[],
  excerpt: Excerpt,
  document: Document,
  cataphors: ReadonlySet<number>,
): KeyMention[] {
  const syntax = syntaxOf(document);
  const children = syntax ? childrenOf(syntax.head) : [];
  const entities = new Map<number, number>();
  return kept.map(({ original, spans }, id) => {
    if (!entities.has(original.entity)) entities.set(original.entity, entities.size);
    const head = headOf(original, syntax) ?? guessHead(original.spans, document.tokens);
    const phrase = syntax ? [reachOf(original.spans, head, syntax, children)] : original.spans;
    const reach = hullOf(spansWithin(excerpt, phrase));
    return {
      id,
      spans,
      entity: entities.get(original.entity)!,
      head: excerpt.positions.get(head) ?? spans[0].start,
      ...(spansKey([reach]) !== spansKey([hullOf(spans)]) && { reach }),
      ...(cataphors.has(id) && { cataphor: true as const }),
    };
  });
}

/**
 * Pronouns that a student could fairly call cataphors, whatever the layer and the parse say: one
 * that comes before any fuller mention of its entity, and a quoted “I” or “you” whose speaker or
 * hearer follows the quotation.
 */
function awaitingMentions(document: Document, layer: Layer): Set<MentionId> {
  const wording = wordingOf(document);
  const quotations = findQuotations(document);
  const sentenceOf = sentenceIndexes(document);

  function awaitsAttribution({ spans }: Mention, chain: readonly Mention[]): boolean {
    if (wording.likelyType(spans) !== 'speech-pronoun') return false;
    const quotation = quotations.find((each) => containsSpan(each, hullOf(spans)));
    if (!quotation) return false;
    const next = chain.find((other) => other.spans[0].start >= quotation.end)?.spans[0];
    return (
      next !== undefined &&
      sentenceOf[next.start] === sentenceOf[quotation.end - 1] &&
      !quotations.some((each) => containsSpan(each, next))
    );
  }

  const awaiting = new Set<MentionId>();
  for (const chain of chainsOf(layer).values()) {
    const firstFull = chain.findIndex(({ spans }) => !wording.isPronoun(spans));
    chain.forEach((mention, place) => {
      if (place < firstFull || awaitsAttribution(mention, chain)) awaiting.add(mention.id);
    });
  }
  return awaiting;
}

/** Guesses a head where there is no syntax: the last word before any following modifier. */
export function guessHead(spans: readonly Span[], tokens: readonly Token[]): number {
  const positions = positionsOf(spans);
  const stop = positions.findIndex(
    (at, index) => index > 0 && AFTER_THE_HEAD.test(tokens[at].form),
  );
  const core = stop < 0 ? positions : positions.slice(0, stop);
  return core.findLast((at) => !NO_HEAD_WORD.test(tokens[at].form)) ?? core[0];
}

/** The mention with all of its head's modifiers, which an annotator may have left out. */
function reachOf(
  spans: readonly Span[],
  head: number,
  syntax: Syntax,
  children: readonly (readonly number[])[],
): Span {
  let { start, end } = hullOf(spans);
  const phrase = new Set(
    children[head].filter((child) => IN_NOUN_PHRASE.has(baseRelation(syntax.deprel[child]))),
  );
  for (const position of phrase) {
    start = Math.min(start, position);
    end = Math.max(end, position + 1);
    for (const child of children[position]) phrase.add(child);
  }
  return { start, end };
}
