// The JSON of PreCo, fastcoref, Maverick, AllenNLP and s2e-coref.
import { z } from 'zod';
import type { Span } from '../../doc/span.ts';
import { MAX_DOCUMENT_TOKENS } from '../../util/limits.ts';
import { segmentAround } from '../character-spans.ts';
import { unitOffsets, type Input } from '../input.ts';
import { checked, type JsonValue } from './values.ts';

const index = z.int().nonnegative();
const clusters = z.array(z.array(z.tuple([index, index])));
const words = z.array(z.string());

const PRECO = z.looseObject({
  id: z.unknown().optional(),
  sentences: z.array(z.array(z.string())),
  mention_clusters: z.array(z.array(z.tuple([index, index, index]))),
});
const FASTCOREF = z.looseObject({
  text: z.union([z.string(), words]),
  clusters,
  clusters_strings: z.array(z.array(z.union([z.string(), words]))),
});
const MAVERICK = z.looseObject({ tokens: words, clusters_token_offsets: clusters });
const ALLENNLP = z.looseObject({ document: words, clusters });
const S2E_CLUSTERS = z.record(z.string(), clusters);
const S2E_MAPS = z.record(z.string(), z.array(index.nullable()).min(1));

/** What stands for a word that a file does not give. It matches any word of a key. */
const UNKNOWN_WORD = '_';

/** Rewrites what a neural system writes as an ordinary record, with `predicted_clusters` over words. */
export function asOrdinary(value: unknown, line: number, input: Input): unknown {
  const has = (field: string): boolean => Array.isArray(Object(value)[field]);
  const parse = <Shape>(schema: z.ZodType<Shape>, format: string): Shape =>
    checked(schema, value, format, { input, line });
  if (has('clusters_token_offsets')) {
    const { clusters_token_offsets, ...rest } = parse(MAVERICK, 'Maverick output');
    return { ...rest, predicted_clusters: clusters_token_offsets };
  }
  if (has('mention_clusters') && !has('clusters'))
    return fromPreco(parse(PRECO, 'PreCo JSON'), line, input);
  if (has('sentences') || has('tokens') || has('cased_words')) return value;
  if (has('clusters_strings'))
    return fromFastcoref(parse(FASTCOREF, 'fastcoref output'), line, input);
  if (!has('document')) return value;
  const { document, clusters: predicted, ...rest } = parse(ALLENNLP, 'AllenNLP output');
  return { ...rest, tokens: document, predicted_clusters: predicted };
}

/** Ends are exclusive. They count code points of a text, or words where the text is a list. */
function fromFastcoref(record: z.infer<typeof FASTCOREF>, line: number, input: Input): object {
  const { text, clusters: chains, clusters_strings: strings, ...rest } = record;
  const units = typeof text === 'string' ? unitOffsets(text) : undefined;
  const spans = chains.map((chain, entity) =>
    chain.map(([from, to], turn): Span => {
      const [start, end] = units ? [units[from], units[to]] : [from, to];
      const [found, stated] = [text.slice(start, end), strings[entity]?.[turn]].map(String);
      if (!(start < end) || found !== stated) {
        input.refuse(`[${from}, ${to}] is not "${stated}", as clusters_strings has it`, line);
      }
      return { start, end };
    }),
  );
  if (typeof text !== 'string') {
    const predicted = spans.map((chain) => chain.map(({ start, end }) => [start, end - 1]));
    return { ...rest, tokens: text, predicted_clusters: predicted };
  }
  const { tokens, tokensUnder } = segmentAround(text, spans.flat(), input);
  return {
    ...rest,
    text,
    tokens: tokens.map(({ start, end }) => text.slice(start, end)),
    predicted_clusters: spans.map((chain) =>
      chain.map(tokensUnder).map(({ start, end }) => [start, end - 1]),
    ),
  };
}

/** s2e's `preds.jsonl` has no words: a line of every document's clusters, then one of its pieces' words. */
export function fromS2e(values: readonly JsonValue[], input: Input): JsonValue[] | undefined {
  if (values.length !== 2) return undefined;
  const { line } = values[0];
  const chainsByKey = S2E_CLUSTERS.safeParse(values[0].value).data;
  const maps = chainsByKey && S2E_MAPS.safeParse(values[1].value).data;
  if (!chainsByKey || !maps || Object.keys(chainsByKey).length === 0) return undefined;
  let total = 0;
  return Object.entries(chainsByKey).map(([key, chains]) => {
    const map = Object.hasOwn(maps, key)
      ? maps[key]
      : input.refuse(`there is no subtoken map for "${key}"`, values[1].line);
    const wordOf = (piece: number): number =>
      map[piece] ?? input.refuse(`piece ${piece} of "${key}" is no part of a word`, line);
    const length = map.reduce<number>((most, word) => Math.max(most, word ?? 0), 0) + 1;
    if ((total += length) > MAX_DOCUMENT_TOKENS) {
      input.refuse(`the maps count more than ${MAX_DOCUMENT_TOKENS / 1e6} million words`, line + 1);
    }
    const value = {
      doc_key: key,
      tokens: Array.from({ length }, () => UNKNOWN_WORD),
      predicted_clusters: chains.map((chain) => chain.map((span) => span.map(wordOf))),
    };
    return { value, line };
  });
}

/** A mention is its sentence, its first word and the word after it. A blank sentence ends a paragraph. */
function fromPreco(record: z.infer<typeof PRECO>, line: number, input: Input): object {
  const { id, sentences: given, mention_clusters: chains, ...rest } = record;
  const sentences = given.map((words) => (words.join('').trim() === '' ? [] : words));
  let total = 0;
  const starts = sentences.map(({ length }) => (total += length) - length);
  const clusters = chains.map((chain) =>
    chain.map(([sentence, start, end]) => {
      if (start >= end || end > (sentences[sentence]?.length ?? 0)) {
        input.refuse(`the mention [${sentence}, ${start}, ${end}] is not within a sentence`, line);
      }
      return [starts[sentence] + start, starts[sentence] + end - 1];
    }),
  );
  const text = sentences.map((words) => words.join(' ') || '\n\n').join(' ');
  return { doc_key: id, text: text.replaceAll(' \n\n ', '\n\n'), ...rest, sentences, clusters };
}
