import { UserError } from '../../../util/input-error.ts';
import { withoutUndefined } from '../../../util/values.ts';
import type { Document } from '../../document.ts';
import { compareMentions, type Layer, type Mention } from '../../layer.ts';
import { hullOf, joinSpans, spansKey, type Span } from '../../span.ts';
import { quotationsOf, wellNested } from '../../speech.ts';
import type { TextCommand } from '../command.ts';
import { patchList, type ListPatch, type Placed, type Step, type Stretch } from '../patch.ts';
import { countBefore, speechPatches, withMinspanFor } from '../records.ts';
import { reject } from '../rejections.ts';
import { rewriteFor } from './commands.ts';
import { growthOf, newPosition, newSpan, type Rewrite } from './rewrite.ts';
import { rewriteSentences } from './sentences.ts';
import { renumberSources, resizeMultiword } from './sources.ts';
import { shiftSpan, spanOfStretch } from './stretch.ts';
import { rewriteSyntax, sliceSyntax, type Layout } from './syntax.ts';

const UNCHANGED = { removed: [], added: [] };
const OTHER_RECORDS = { entities: UNCHANGED, links: UNCHANGED, cannotLinks: UNCHANGED };

/**
 * The steps of a text edit: remove the mentions on the sentences that change, replace the
 * sentences, and put the mentions back.
 */
export function textSteps(document: Document, command: TextCommand): Step[] {
  const rewrite = rewriteFor(document, command);
  if (!rewrite) return [];
  const before = stretchOf(document, rewrite.sentences);
  const after = rewriteStretch(document, rewrite, before);
  const offset = before.tokens[0].start;
  const moving = growthOf(rewrite) === 0 ? [] : document.layers;
  const remaps = moving.flatMap((layer) =>
    [remapMentions, remapSpeech].map((remap) => remap(layer, rewrite, spanOfStretch(before))),
  );
  return [
    ...remaps.flatMap(({ lift }) => lift),
    { kind: 'text', sentence: rewrite.sentences.start, offset, before, after },
    ...remaps.flatMap(({ putBack }) => putBack),
  ];
}

function stretchOf(document: Document, indexes: Span): Stretch {
  const sentences = document.sentences.slice(indexes.start, indexes.end);
  const span = hullOf(sentences);
  const tokens = document.tokens.slice(span.start, span.end);
  const letters = hullOf(tokens);
  return withoutUndefined({
    text: document.text.slice(letters.start, letters.end),
    tokens,
    sentences,
    givenSyntax: document.givenSyntax && sliceSyntax(document.givenSyntax, span),
    predictedSyntax: document.predictedSyntax && sliceSyntax(document.predictedSyntax, span),
  });
}

function rewriteStretch(document: Document, rewrite: Rewrite, before: Stretch): Stretch {
  const { replaced, cut } = rewrite;
  const old = spanOfStretch(before);
  const offset = before.tokens[0].start;
  const text = rewriteText(document, rewrite, before);
  const later = document.tokens.slice(replaced.end, old.end);
  const tokens = [
    ...document.tokens.slice(old.start, replaced.start),
    ...rewrite.tokens,
    ...later.map((token) => shiftSpan(token, text.length - before.text.length)),
  ];
  const { start } = old;
  const end = start + tokens.length;
  const edges = cut === undefined ? [start, end] : [start, cut, end];
  const spans = edges.slice(1).map((edge, index) => ({ start: edges[index], end: edge }));
  const textUnder = (span: Span): string => {
    const letters = hullOf(tokens.slice(span.start - start, span.end - start));
    const written = text.slice(letters.start - offset, letters.end - offset);
    return written.replace(/\s*[\r\n]\s*/g, ' ').trim();
  };
  const plain: Layout = { start, end, tokens, sentences: spans };
  const layout = { ...plain, tokens: resizeMultiword(document, rewrite, plain, textUnder) };
  const given = document.givenSyntax && rewriteSyntax(document.givenSyntax, rewrite, layout);
  const isConllu = document.source?.format === 'conllu';
  return withoutUndefined({
    text,
    tokens: isConllu ? renumberSources(document, rewrite, layout, given) : layout.tokens,
    sentences: rewriteSentences(document, rewrite, spans, spans.map(textUnder)),
    givenSyntax: given,
    predictedSyntax:
      document.predictedSyntax && rewriteSyntax(document.predictedSyntax, rewrite, layout),
  });
}

function rewriteText({ tokens }: Document, { replaced, text }: Rewrite, before: Stretch): string {
  if (text === undefined) return before.text;
  const offset = before.tokens[0].start;
  const { start, end } = hullOf(tokens.slice(replaced.start, replaced.end));
  return before.text.slice(0, start - offset) + text + before.text.slice(end - offset);
}

function remapMentions(
  layer: Layer,
  rewrite: Rewrite,
  stretch: Span,
): Record<'lift' | 'putBack', Step[]> {
  const reachesIn = (spans: readonly Span[]): boolean =>
    spans[0].start < stretch.end && stretch.start < spans[spans.length - 1].end;
  const remap = (spans: readonly Span[]): Span[] =>
    joinSpans(spans.map((span) => newSpan(rewrite, span)));
  const { mentions, rejected = [] } = layer;
  // An empty span sorts after every mention that starts where it does.
  const lastToken = { start: stretch.end - 1, end: stretch.end - 1 };
  const firstLater = countBefore(mentions, { spans: [lastToken] });
  const lifted = placedWhere(mentions.slice(0, firstLater), ({ spans }) => reachesIn(spans));
  const liftedWords = placedWhere(rejected, reachesIn);
  if (lifted.length + liftedWords.length === 0) return { lift: [], putBack: [] };
  const remapped = lifted.map(([, mention]) =>
    withoutUndefined({
      ...mention,
      spans: remap(mention.spans),
      head: mention.head === undefined ? undefined : newPosition(rewrite, mention.head),
      attributes: withMinspanFor(mention, remap(mention.spans), (word) => newSpan(rewrite, word)),
    }),
  );
  if (countDistinct(remapped) < countDistinct(lifted.map(([, mention]) => mention))) {
    throw new UserError(
      `One entity in “${layer.name}” would have two mentions on the same words. Remove one first.`,
    );
  }
  // Whatever shifts comes after all of these, so their places follow from the earlier ones alone.
  const earlier = patchList(mentions.slice(0, firstLater), { removed: lifted, added: [] });
  remapped.sort(compareMentions);
  const { rejected: words = [] } = reject(
    { ...layer, mentions: remapped, rejected: [] },
    liftedWords.map(([, spans]) => remap(spans)),
  );
  const otherWords = rejected.length - liftedWords.length;
  const step = { kind: 'records', layer: layer.name, ...OTHER_RECORDS } as const;
  const putBack: Step = {
    ...step,
    mentions: adding(remapped, (mention) => countBefore(earlier, mention)),
    rejected: adding(words, () => otherWords),
  };
  const lift: Step = {
    ...step,
    mentions: { removed: lifted, added: [] },
    rejected: { removed: liftedWords, added: [] },
  };
  return { lift: [lift], putBack: [putBack] };
}

function remapSpeech(
  layer: Layer,
  rewrite: Rewrite,
  stretch: Span,
): Record<'lift' | 'putBack', Step[]> {
  const reachesIn = ({ start, end }: Span): boolean => start < stretch.end && stretch.start < end;
  const lifted = placedWhere(quotationsOf(layer), ({ span }) => reachesIn(span));
  const liftedWords = placedWhere(layer.unspoken ?? [], reachesIn);
  if (lifted.length + liftedWords.length === 0) return { lift: [], putBack: [] };
  const remapped = wellNested(
    lifted.map(([, one]) => ({ ...one, span: newSpan(rewrite, one.span) })),
  );
  if (remapped.length < lifted.length) {
    throw new UserError(
      `That would run two quotations in “${layer.name}” together. Remove one first.`,
    );
  }
  const step = {
    kind: 'records',
    layer: layer.name,
    ...OTHER_RECORDS,
    mentions: UNCHANGED,
    rejected: UNCHANGED,
  } as const;
  const lift = speechPatches({ removed: lifted, added: [] }, { removed: liftedWords, added: [] });
  const putBack = speechPatches(
    { removed: [], added: lifted.map(([at], rank) => [at, remapped[rank]]) },
    { removed: [], added: liftedWords.map(([at, span]) => [at, newSpan(rewrite, span)]) },
  );
  return { lift: [{ ...step, ...lift }], putBack: [{ ...step, ...putBack }] };
}

function placedWhere<Item>(list: readonly Item[], test: (item: Item) => boolean): Placed<Item>[] {
  const placed: Placed<Item>[] = [];
  list.forEach((item, at) => test(item) && placed.push([at, item]));
  return placed;
}

function adding<Item>(
  items: readonly Item[],
  othersBefore: (item: Item) => number,
): ListPatch<Item> {
  return { removed: [], added: items.map((item, rank) => [othersBefore(item) + rank, item]) };
}

function countDistinct(mentions: readonly Mention[]): number {
  return new Set(mentions.map(({ entity, spans }) => `${entity} ${spansKey(spans)}`)).size;
}
