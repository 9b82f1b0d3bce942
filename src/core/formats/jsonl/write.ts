// Writes jsonlines: a record for each document.
import { keyLayer, sentenceIndexes, syntaxOf, type Document } from '../../doc/document.ts';
import { entityName } from '../../doc/entity-name.ts';
import { headOf } from '../../doc/heads.ts';
import type { Layer } from '../../doc/layer.ts';
import type { WordPieces } from '../../doc/source.ts';
import type { Span } from '../../doc/span.ts';
import { chainLinks } from '../../lang/generic/links.ts';
import { groupBy } from '../../util/lists.ts';
import { flattenMentions, indexWords, type WordIndex } from '../assemble.ts';
import { codePointOffsets } from '../input.ts';
import { layerToWrite, type Losses, type WriteItem } from '../losses.ts';
import { chapterFields, quotationFields } from './speech.ts';

type Pair = readonly [number, number];

/** The first and last index that the file gives to a span of words. */
type Indexer = (words: Span) => Pair;

const PROBABILITY_DIGITS = 6;

export function writeJsonl(items: readonly WriteItem[], losses: Losses): string {
  return items.map((item) => `${JSON.stringify(recordOf(item, losses))}\n`).join('');
}

function recordOf(item: WriteItem, losses: Losses): object {
  const { document, run } = item;
  const words = indexWords(document);
  const pieces = piecesOf(document, words, losses);
  const inclusive: Indexer = ({ start, end }) =>
    pieces ? [pieces.ranges[start][0], pieces.ranges[end - 1][1]] : [start, end - 1];
  const layer = layerToWrite(item);
  // Left to choose, a document with a key and a response is written with both.
  const chosen = item.layer ?? run;
  const key = (chosen ? undefined : keyLayer(document)) ?? layer;
  const detailed =
    layer &&
    (run ||
      layer.links.length > 0 ||
      layer.mentions.some(
        ({ head, cataphor, suggested, attributes }) =>
          cataphor || suggested || attributes || head !== undefined,
      ));
  const predicted = key === layer ? undefined : chainFields(asSeen(item), layer, words, inclusive);
  return {
    doc_key: document.id,
    language: document.language,
    caution: item.caution,
    run: layer?.run,
    ...(pieces ? pieceFields(document, words, pieces) : wordFields(document, words)),
    chapters: chapterFields(document, words, inclusive),
    ...chainFields(asSeen(item), key, words, inclusive),
    predicted_clusters: predicted?.clusters,
    predicted_entities: predicted?.entities,
    predicted_quotations: predicted?.quotations,
    ...(detailed ? detailFields(item, layer, words, inclusive) : {}),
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

function rounded(probability: number | undefined): number | undefined {
  return probability && Number(probability.toPrecision(PROBABILITY_DIGITS));
}

/** The entities run beside the clusters, and the quotations count them. */
function chainFields(
  document: Document,
  layer: Layer | undefined,
  words: WordIndex,
  inclusive: Indexer,
): { clusters: Pair[][]; entities?: object[]; quotations?: object[] } {
  if (!layer) return { clusters: [] };
  const chains = groupBy(flattenMentions(layer, words), ({ mention }) => mention.entity);
  const clusters = [...chains.values()].map((chain) => chain.map(inclusive));
  // A record in word pieces is a model's input, and gains nothing that it has no use for.
  const hasMore =
    layer.quotations?.length ||
    layer.entities.some((one) => one.name ?? one.type ?? one.splitAntecedents ?? one.attributes);
  if (document.source?.pieces && !hasMore) return { clusters };
  const places = new Map([...chains.keys()].map((id, place) => [id, place]));
  const byId = new Map(layer.entities.map((entity) => [entity.id, entity]));
  const entities = [...chains].map(([id, chain]) => {
    const { name, type = null, splitAntecedents, attributes } = byId.get(id) ?? {};
    return {
      name: entityName(
        document,
        layer,
        chain.map(({ mention }) => mention),
      ),
      type,
      name_is_derived: name ? undefined : true,
      split_antecedents: splitAntecedents?.flatMap((member) => places.get(member) ?? []),
      attributes,
    };
  });
  return { clusters, entities, quotations: quotationFields(layer, places, words, inclusive) };
}

/** With the run's parse, which gives heads and tells names from descriptions. */
function asSeen({ document, run }: WriteItem): Document {
  return { ...document, predictedSyntax: run?.predictedSyntax ?? document.predictedSyntax };
}

function detailFields(item: WriteItem, layer: Layer, words: WordIndex, inclusive: Indexer): object {
  const { run, layer: chosen } = item;
  const seen = asSeen(item);
  const syntax = syntaxOf(seen);
  // A run's arrays are indexed by its own mentions, and say nothing of another layer's.
  const scores = !chosen || chosen.origin === 'run' ? run : undefined;
  const flat = flattenMentions(layer, words);
  const spans = new Map(flat.map((span) => [span.mention.id, inclusive(span)]));
  const mentions = flat.map(({ mention, start, end }) => {
    const head = headOf(mention, syntax);
    const word = head === undefined ? undefined : words.toWords({ start: head, end: head }).start;
    const within = word && Math.max(start, Math.min(word, end - 1));
    return {
      span: spans.get(mention.id),
      head: within === undefined ? undefined : inclusive({ start: within, end: within + 1 })[0],
      is_cataphor: mention.cataphor,
      suggested: mention.suggested,
      attributes: mention.attributes,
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

/** The pieces that a document was read in, unless its words have changed since. */
function piecesOf(
  document: Document,
  { positions }: WordIndex,
  losses: Losses,
): WordPieces | undefined {
  const pieces = document.source?.pieces;
  if (!pieces) return undefined;
  const forms = positions.map((position) => document.tokens[position].form);
  if (forms.join('\n') === pieces.forms.join('\n')) return pieces;
  losses.add('the subword pieces of an edited text: whole words were written');
  return undefined;
}

function pieceFields(document: Document, { positions }: WordIndex, pieces: WordPieces): object {
  const { segments, map, sentenceMap, ranges, speakers, tokens } = pieces;
  const sentenceOf = sentenceIndexes(document);
  const sentences = positions.map((position) => sentenceOf[position]);
  const isAsRead = ranges.every(([first], word) => sentenceMap?.[first] === sentences[word]);
  let word = 0;
  const current = map.map((_, piece) => {
    while (word + 1 < ranges.length && ranges[word + 1][0] <= piece) word++;
    return sentences[word];
  });
  return {
    tokens,
    sentences: segments,
    speakers,
    sentence_map: isAsRead ? sentenceMap : current,
    subtoken_map: map,
  };
}
