import { chainLinks } from '../../mentions/links.ts';
import { keyLayer, syntaxOf, type Document } from '../../model/document.ts';
import { headOf } from '../../model/heads.ts';
import type { EntityId, Layer } from '../../model/layer.ts';
import type { Span } from '../../model/span.ts';
import { appendTo } from '../compact.ts';
import { flattenMentions, indexWords, type WordIndex } from '../words.ts';
import { layerToWrite, type WriteItem } from '../write-item.ts';
import { codePointOffsets } from './code-points.ts';

type Pair = readonly [number, number];

const PROBABILITY_DIGITS = 6;

export function writeJsonl(items: readonly WriteItem[]): string {
  return items.map((item) => `${JSON.stringify(recordOf(item))}\n`).join('');
}

function recordOf(item: WriteItem): object {
  const { document, run } = item;
  const words = indexWords(document);
  const layer = layerToWrite(item);
  // Left to choose, a document with a key and a response is written with both.
  const chosen = item.layer ?? run;
  const key = (chosen ? undefined : keyLayer(document)) ?? layer;
  const detailed =
    layer &&
    (run || layer.links.length > 0 || layer.mentions.some(({ head }) => head !== undefined));
  return {
    doc_key: document.id,
    ...wordFields(document, words),
    clusters: clustersOf(key, words),
    predicted_clusters: key === layer ? undefined : clustersOf(layer, words),
    ...(detailed ? detailFields(item, layer, words) : {}),
  };
}

function wordFields(document: Document, { positions }: WordIndex): object {
  const points = codePointOffsets(document.text);
  const sentences = document.sentences
    .map(({ start, end, speaker }) => {
      const tokens = document.tokens.slice(start, end).filter(({ empty }) => !empty);
      return { forms: tokens.map(({ form }) => form), speaker };
    })
    .filter(({ forms }) => forms.length > 0);
  return {
    text: document.text,
    sentences: sentences.map(({ forms }) => forms),
    offsets: positions.map((position) => {
      const { start, end } = document.tokens[position];
      return [points[start], points[end]];
    }),
    speakers: sentences.some(({ speaker }) => speaker)
      ? sentences.map(({ forms, speaker }) => forms.map(() => speaker ?? '-'))
      : undefined,
  };
}

function inclusive({ start, end }: Span): Pair {
  return [start, end - 1];
}

function rounded(probability: number | undefined): number | undefined {
  return probability && Number(probability.toPrecision(PROBABILITY_DIGITS));
}

function clustersOf(layer: Layer | undefined, words: WordIndex): Pair[][] {
  const clusters = new Map<EntityId, Pair[]>();
  for (const flat of flattenMentions(layer, words)) {
    appendTo(clusters, flat.mention.entity, inclusive(flat));
  }
  return [...clusters.values()];
}

function detailFields(
  { document, run, layer: chosen }: WriteItem,
  layer: Layer,
  words: WordIndex,
): object {
  const seen = { ...document, predictedSyntax: run?.predictedSyntax ?? document.predictedSyntax };
  const syntax = syntaxOf(seen);
  // A run's arrays are indexed by its own mentions, and say nothing of another layer's.
  const scores = !chosen || chosen.origin === 'run' ? run : undefined;
  const flat = flattenMentions(layer, words);
  const spans = new Map(flat.map((span) => [span.mention.id, inclusive(span)]));
  const mentions = flat.map(({ mention, start, end }) => {
    const head = headOf(mention, syntax);
    const word = head === undefined ? undefined : words.toWords({ start: head, end: head }).start;
    return {
      span: spans.get(mention.id),
      head: word && Math.max(start, Math.min(word, end - 1)),
      cataphor: rounded(scores?.cataphor[mention.id]),
      permit: rounded(scores?.permit?.[mention.id]),
    };
  });
  const links = chainLinks(seen, layer)
    .filter(({ from, to }) => spans.has(from) && spans.has(to))
    .map(({ from, to, direction, probability }) => ({
      from: spans.get(from),
      to: spans.get(to),
      direction,
      probability: rounded(probability),
    }));
  return { mentions, links };
}
