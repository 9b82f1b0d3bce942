// The tokens, sentences and syntax of a CAS, in DKPro Core's types. What it lacks is segmented.
import type { Sentence, Token } from '../../doc/document.ts';
import { compareSpans, type Span } from '../../doc/span.ts';
import { NO_HEAD, type Syntax } from '../../doc/syntax.ts';
import { firstIndex } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import { joinSentencesUnder } from '../assemble.ts';
import { dependencyDepths } from '../document-limits.ts';
import type { Input } from '../input.ts';
import { checkRunningText, segmentInput } from '../plain-text.ts';
import { DKPRO, structuresOf, valueOf, type Cas, type FeatureStructure } from './cas.ts';
import { cutAt, tokensIn, type Words } from './cut.ts';

/** The types that are read here. */
export const WORD_TYPES =
  /dkpro\.core\.api\.(segmentation\.type\.(Token|TokenForm|Sentence|Paragraph|Lemma)$|lexmorph\.type\.(pos\.|morph\.MorphologicalFeatures)|syntax\.type\.dependency\.)/;

/** With fewer of the words attached, the dependencies are somebody's notes and not a parse. */
const PARSED_SHARE = 0.8;

/** `mentions` has the ranges of characters of each mention. */
export function wordsOfCas(
  cas: Cas,
  mentions: readonly (readonly Span[])[],
  language: string | undefined,
  input: Input,
): Words {
  const { text } = cas;
  const ranges = mentions.flat();
  checkRunningText(text, input);
  const given = givenTokens(cas, input);
  const edges = ranges.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b);
  const stated = rangesOf(cas, 'Sentence');
  const isSegmented = given.length > 0 && stated.length > 0;
  const guessed = isSegmented ? undefined : segmentInput(text, input, edges, language);
  const tokens = given.length > 0 ? given : guessed!.tokens;
  const breaks =
    stated.length > 0
      ? stated.flatMap(({ start, end }) => [start, end])
      : guessed!.sentences.map(({ start }) => guessed!.tokens[start].start);
  const sentences = sentencesAt(breaks, tokens, cas);
  const givenSyntax = given.length > 0 ? syntaxOf(cas, tokens, sentences, input) : undefined;
  const words = cutAt(withoutUndefined({ text, tokens, sentences, givenSyntax }), ranges);
  if (stated.length > 0) return words;
  const placed = mentions.map((parts) => ({
    spans: parts.toSorted(compareSpans).map((part) => tokensIn(words.tokens, part)),
  }));
  return { ...words, sentences: joinSentencesUnder(words.sentences, placed) };
}

function segments(cas: Cas, name: string): readonly FeatureStructure[] {
  return cas.byType.get(`${DKPRO}.segmentation.type.${name}`) ?? [];
}

function rangesOf(cas: Cas, name: string): Span[] {
  return segments(cas, name).map(cas.rangeOf);
}

/** Words that no token covers are added, so that none is lost. */
function givenTokens(cas: Cas, input: Input): Token[] {
  const { text } = cas;
  const stated = segments(cas, 'Token')
    .map((token) => ({ ...cas.rangeOf(token), token }))
    .sort(compareSpans);
  if (stated.length === 0) return [];
  const tokens: Token[] = [];
  let covered = 0;
  const addWordsBefore = (limit: number): void => {
    for (const { 0: form, index } of text.slice(covered, limit).matchAll(/[^\s\p{C}\uFFFD]+/gu)) {
      const start = covered + index;
      tokens.push({ id: tokens.length, form, start, end: start + form.length });
    }
  };
  for (const { token, ...range } of stated) {
    if (range.start < covered) {
      input.warn('a token overlaps the one before it, and was left out', token.line);
      continue;
    }
    const written = text.slice(range.start, range.end);
    const start = range.end - written.trimStart().length;
    const end = start + written.trim().length;
    if (start === end) continue;
    addWordsBefore(start);
    const form = valueOf(cas.follow(token, 'form').at(0), 'value')?.trim() || written.trim();
    tokens.push({ id: tokens.length, form: form.replace(/\s+/g, ' '), start, end });
    covered = end;
  }
  addWordsBefore(text.length);
  return tokens;
}

function sentencesAt(breaks: readonly number[], tokens: readonly Token[], cas: Cas): Sentence[] {
  const positionOf = (offset: number): number =>
    firstIndex(0, tokens.length, (at) => tokens[at].start >= offset);
  const paragraphs = new Set(rangesOf(cas, 'Paragraph').map(({ start }) => positionOf(start)));
  const bounds = [...new Set([0, ...breaks.map(positionOf), tokens.length])].sort((a, b) => a - b);
  return bounds.slice(1).map((end, index) => {
    const start = bounds[index];
    const gap = cas.text.slice(tokens[start - 1]?.end, tokens[start].start);
    const opens = paragraphs.size > 0 ? paragraphs.has(start) : gap.split('\n').length > 2;
    return start === 0 || opens ? { start, end, startsParagraph: true } : { start, end };
  });
}

function syntaxOf(
  cas: Cas,
  tokens: readonly Token[],
  sentences: readonly Span[],
  input: Input,
): Partial<Syntax> | undefined {
  const positionOf = (annotation: FeatureStructure): number =>
    tokensIn(tokens, cas.rangeOf(annotation)).start;
  const column = (type: RegExp, feature: string): string[] | undefined => {
    const values = tokens.map(() => '_');
    for (const annotation of structuresOf(cas, type)) {
      values[positionOf(annotation)] = cell(annotation, feature);
    }
    return values.some((value) => value !== '_') ? values : undefined;
  };
  const tags = /\.lexmorph\.type\.pos\./;
  const syntax = withoutUndefined({
    lemma: column(/\.segmentation\.type\.Lemma$/, 'value'),
    upos: column(tags, 'coarseValue'),
    xpos: column(tags, 'PosValue'),
    feats: column(/\.morph\.MorphologicalFeatures$/, 'value'),
    ...treesOf(cas, positionOf, sentences, input),
  });
  return Object.keys(syntax).length > 0 ? syntax : undefined;
}

function cell(annotation: FeatureStructure, feature: string): string {
  return valueOf(annotation, feature)?.trim().replace(/\s+/g, ' ') || '_';
}

/** A root is its own governor. */
function treesOf(
  cas: Cas,
  positionOf: (annotation: FeatureStructure) => number,
  sentences: readonly Span[],
  input: Input,
): Partial<Syntax> {
  const arcs = structuresOf(cas, /\.syntax\.type\.dependency\./);
  const basic = arcs.filter((arc) => valueOf(arc, 'flavor') !== 'enhanced');
  if (basic.length < arcs.length) input.warn('the enhanced dependencies were not read');
  if (basic.length === 0) return {};
  const { end: length } = sentences.at(-1)!;
  const head = Array.from({ length }, () => NO_HEAD);
  const deprel = head.map(() => '_');
  const attached = new Set<number>();
  for (const arc of basic) {
    const [parent] = cas.follow(arc, 'Governor').map(positionOf);
    const [child] = cas.follow(arc, 'Dependent').map(positionOf);
    if (parent === undefined || child === undefined) continue;
    head[child] = parent === child ? NO_HEAD : parent;
    deprel[child] = cell(arc, 'DependencyType');
    attached.add(parent).add(child);
  }
  const staysInside = ({ start, end }: Span): boolean =>
    head.slice(start, end).every((at) => at === NO_HEAD || (at >= start && at < end));
  const areTrees =
    attached.size >= PARSED_SHARE * length &&
    sentences.every(staysInside) &&
    !dependencyDepths(head).includes(0);
  if (areTrees) return { head, deprel };
  input.warn('the dependencies do not make a tree for each sentence, and were not read');
  return {};
}
