// Reads jsonlines, whether it counts words or the pieces of a subword tokeniser.
import { strFromU8 } from 'fflate';
import type { Document, Sentence } from '../../doc/document.ts';
import type { Layer, MentionId, StatedLink } from '../../doc/layer.ts';
import type { WordPieces } from '../../doc/source.ts';
import type { Span } from '../../doc/span.ts';
import { splitSentences } from '../../lang/en/sentences.ts';
import { languageCode } from '../../lang/language.ts';
import { appendTo } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import { joinSentencesUnder, sentencesOfLengths, textFromForms, tokensAt } from '../assemble.ts';
import { buildLayer, GOLD_LAYER, madeBy, PREDICTED_LAYER } from '../build-layer.ts';
import { partId } from '../conll2012/read.ts';
import { fallbackId, quoted, trimSpaces, unitOffsets, type Input } from '../input.ts';
import { segmentInput } from '../plain-text.ts';
import { withQuotations } from '../speech.ts';
import { readRecords, type JsonRecord } from './records.ts';
import { readChapters, readQuotations, spanOf, type Place } from './speech.ts';

type Pair = [number, number];

const MARKER = /^(\[(CLS|SEP|PAD)\]|<\/?s>|<pad>)$/;

/** The bytes that byte-level vocabularies spell with the letters from U+0100 on, in order. */
const SHIFTED_BYTES = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173,
);

type Clusters = readonly (readonly (readonly [number, number])[])[];
type Words = Pick<Document, 'text' | 'tokens' | 'sentences' | 'sentencesGuessed'>;

export function readJsonl(input: Input): Document[] {
  const records = readRecords(input);
  if (records.length === 0) input.refuse('this JSON holds no documents');
  return records.map(({ record: given, line, unreadFields }, index) => {
    const place = { input, line };
    const { record, pieces } = hasPieces(given)
      ? joinPieces(given, (reason) => input.refuse(reason, line))
      : { record: given, pieces: undefined };
    const words = readWords(record, place);
    const layers = readLayers(record, words.tokens.length, place);
    warnOfUnreadChains(unreadFields, layers, place);
    const mentions = layers.flatMap((layer) => layer.mentions);
    const name = record.document_id && partId(record.document_id, String(record.part_id ?? 0));
    const sentences = words.sentencesGuessed
      ? joinSentencesUnder(words.sentences, mentions)
      : words.sentences;
    const chapters = readChapters(record, { ...words, sentences }, place);
    return {
      id: record.doc_key || name || fallbackId(input.file, index),
      revision: 0,
      ...words,
      sentences,
      ...(record.language && { language: languageCode(record.language) }),
      ...(chapters && { chapters }),
      layers,
      metadata: {},
      source: withoutUndefined({ file: input.file, format: 'jsonl', pieces, unreadFields }),
    };
  });
}

/** Otherwise a corpus in another layout would pass for one with no annotation. */
function warnOfUnreadChains(
  fields: readonly string[] = [],
  layers: readonly Layer[],
  { input, line }: Place,
): void {
  if (layers.some(({ origin }) => origin === 'gold')) return;
  const likely = layers.length > 0 ? /gold/i : /cluster|chain|coref|^entities$/i;
  const field = fields.find((name) => likely.test(name));
  if (!field) return;
  const advice = 'chains belong in "clusters", each mention as [first word, last word]';
  input.warn(`the field ${quoted(field)} was not read; ${advice}`, line);
}

function readWords(record: JsonRecord, place: Place): Words {
  const refuse = (reason: string): never => place.input.refuse(reason, place.line);
  const listed = record.sentences?.flat() ?? record.cased_words ?? record.tokens ?? [];
  // " she" is "she". A token of white space alone stays, since the clusters count it.
  const forms = listed.map((form) => trimSpaces(form) || form);
  if (forms.length === 0) {
    const { text = '', clusters, predicted_clusters, span_clusters } = record;
    const annotated = [clusters, predicted_clusters, span_clusters, record.quotations].some(
      (all) => all?.length,
    );
    if (annotated || text.trim() === '') refuse('this record has no "sentences" of words');
    return {
      text,
      ...segmentInput(text, place.input, undefined, languageCode(record.language ?? undefined)),
    };
  }
  const offsets = offsetsOf(record, forms, place);
  const { text, tokens } =
    offsets && record.text
      ? { text: record.text, tokens: tokensAt(forms, offsets) }
      : textFromForms(forms);
  const given = givenSentences(record, forms.length);
  const speakers = record.speakers?.flat() ?? record.speaker;
  const sentences = (given ?? splitSentences(forms)).map(({ start, end }): Sentence => {
    const gap = text.slice(tokens[start - 1]?.end, tokens[start].start);
    const speaker = speakers?.[start]?.replace(/^[-_]$/, '') || undefined;
    const startsParagraph = start === 0 || /\n\s*\n/.test(gap) || undefined;
    return withoutUndefined({ start, end, startsParagraph, speaker });
  });
  return { text, tokens, sentences, ...(given ? {} : { sentencesGuessed: true }) };
}

function givenSentences(
  { sentences, sent_id: ids }: JsonRecord,
  words: number,
): Span[] | undefined {
  if (sentences) return sentencesOfLengths(sentences.map(({ length }) => length).filter(Boolean));
  if (ids?.length !== words) return undefined;
  const starts = ids.flatMap((id, word) => (id === ids[word - 1] ? [] : [word]));
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? words }));
}

/** The words are what the clusters count, so a text that disagrees with them gives way. */
function offsetsOf(record: JsonRecord, forms: readonly string[], place: Place): Span[] | undefined {
  const { text } = record;
  if (!text) return undefined;
  const stated = statedOffsets(record, forms.length, place);
  const matching = stated?.filter(({ start, end }, word) => text.slice(start, end) === forms[word]);
  if (matching?.length === forms.length) return stated;
  // Some words differ from the text with good reason: the parts of a contraction, for one.
  const offsets =
    findOffsets(text, forms) ?? ((matching?.length ?? 0) * 2 >= forms.length ? stated : undefined);
  if (!offsets) place.input.warn('"text" does not match the words, so it was left out', place.line);
  return offsets;
}

function statedOffsets(
  { text, offsets }: JsonRecord,
  words: number,
  { input, line }: Place,
): Span[] | undefined {
  if (!text || !offsets) return undefined;
  if (offsets.length !== words) {
    input.refuse(`there are ${offsets.length} offsets for ${words} words`, line);
  }
  const units = unitOffsets(text);
  return offsets.map(([start, end], word) => {
    if (start > end || end >= units.length || start < (offsets[word - 1]?.[1] ?? 0)) {
      const reason = 'is out of order or outside the text; offsets count code points';
      input.refuse(`the offset [${start}, ${end}] ${reason}`, line);
    }
    return { start: units[start], end: units[end] };
  });
}

/** Where the words stand in the text, if it is nothing but those words and white space. */
function findOffsets(text: string, forms: readonly string[]): Span[] | undefined {
  const offsets: Span[] = [];
  let end = 0;
  for (const form of forms) {
    const start = text.indexOf(form, end);
    if (start < 0 || /\S/.test(text.slice(end, start))) return undefined;
    offsets.push({ start, end: (end = start + form.length) });
  }
  return offsets;
}

function readLayers(record: JsonRecord, words: number, place: Place): Layer[] {
  const inclusive = (all?: Clusters | null): Clusters | undefined =>
    all?.map((cluster) => cluster.map(([start, end]) => [start, end - 1]));
  // wl-coref's ends are exclusive, in its key as in its output.
  const spans = inclusive(record.span_clusters);
  const key = (record.cased_words ? inclusive(record.clusters) : record.clusters) ?? spans;
  const response = record.predicted_clusters ?? (record.clusters && spans);
  const layers: Layer[] = [];
  const { quotations, predicted_entities, predicted_quotations } = record;
  if (key ?? quotations?.length) layers.push(layerOf(key ?? [], record, GOLD_LAYER, words, place));
  if (response) {
    const beside = { entities: predicted_entities, quotations: predicted_quotations };
    layers.push(layerOf(response, beside, PREDICTED_LAYER, words, place));
  }
  return layers.map((layer, index) =>
    index === layers.length - 1 ? withDetails(layer, record) : layer,
  );
}

function layerOf(
  clusters: Clusters,
  { entities, quotations }: Pick<JsonRecord, 'entities' | 'quotations'>,
  identity: Pick<Layer, 'name' | 'origin'>,
  words: number,
  place: Place,
): Layer {
  const { input, line } = place;
  // A list of another length is some other tool's, and does not run beside the clusters.
  const facts = entities?.length === clusters.length ? entities : [];
  const drafts = clusters.flatMap((cluster, entity) =>
    cluster.map((pair) => {
      const name = facts[entity]?.name_is_derived ? undefined : (facts[entity]?.name ?? undefined);
      const type = facts[entity]?.type ?? undefined;
      const splitAntecedents = facts[entity]?.split_antecedents
        ?.filter((member) => member !== entity)
        .map(String);
      const spans = [spanOf(pair, 'a mention', words, place)];
      return { label: String(entity), line, name, type, splitAntecedents, spans };
    }),
  );
  let speech = quotations ?? [];
  // A script that drops or adds clusters leaves every speaker's number pointing at somebody else.
  if (speech.length > 0 && entities && entities.length !== clusters.length) {
    const lengths = `there are ${entities.length} entities for ${clusters.length} clusters`;
    input.warn(`${lengths}, so the quotations' speakers and addressees were left out`, line);
    speech = speech.map(({ span, kind, suggested }) => ({ span, kind, suggested }));
  }
  const built = buildLayer(drafts, input, identity);
  const described = built.entities.map((entity) =>
    withoutUndefined({ ...entity, attributes: facts[Number(entity.label)]?.attributes }),
  );
  const layer = { ...built, entities: described };
  return withQuotations(layer, readQuotations(speech, clusters.length, words, place), input);
}

/** Adds the heads, marks, links and record of a run that our own files carry. */
function withDetails(layer: Layer, record: JsonRecord): Layer {
  const details = new Map(record.mentions?.map((detail) => [String(detail.span), detail]));
  const ids = new Map<string, MentionId>();
  const mentions = layer.mentions.map((mention) => {
    const [{ start, end }] = mention.spans;
    const key = String([start, end - 1]);
    const { head = -1, is_cataphor, suggested, attributes } = details.get(key) ?? {};
    ids.set(key, mention.id);
    return withoutUndefined({
      ...mention,
      head: start <= head && head < end ? head : undefined,
      cataphor: is_cataphor || undefined,
      suggested: suggested || undefined,
      attributes,
    });
  });
  const links = (record.links ?? []).flatMap((link): StatedLink[] => {
    const [from, to] = [link.from, link.to].map((span) => ids.get(String(span)));
    if (from === undefined || to === undefined || from === to) return [];
    if (mentions[from].entity !== mentions[to].entity) return [];
    return [withoutUndefined({ from, to, probability: link.probability })];
  });
  return madeBy({ ...layer, mentions, links }, record.run);
}

function hasPieces({ subtoken_map, cased_words }: JsonRecord): boolean {
  return Boolean(subtoken_map?.length) && !cased_words;
}

/** The same record in whole words, and what it takes to write its pieces again. */
function joinPieces(
  record: JsonRecord,
  refuse: (reason: string) => never,
): { record: JsonRecord; pieces: WordPieces } {
  const segments = record.sentences ?? refuse('this record has a subtoken_map but no "sentences"');
  const pieces = segments.flat();
  const map = record.subtoken_map?.flat() ?? [];
  const sentenceMap = record.sentence_map?.flat();
  for (const [name, { length }] of [
    ['subtoken_map', map],
    ['sentence_map', sentenceMap ?? map],
  ] as const) {
    if (length !== pieces.length)
      refuse(`${name} has ${length} entries for ${pieces.length} pieces`);
  }
  const groups = piecesOfWords(pieces, map, refuse);
  const ranges = groups.map((group): Pair => [group[0], group[group.length - 1]]);
  const forms = formsOf(groups, pieces, map, record.tokens);
  const wordOf = new Map(groups.flatMap((group, word) => group.map((piece) => [piece, word])));
  const toWords = ([first, last]: Pair): Pair => {
    if (first > last || last >= pieces.length) {
      refuse(
        `a mention from piece ${first} to piece ${last} is not within pieces 0 to ${pieces.length - 1}`,
      );
    }
    const words = map.slice(first, last + 1).flatMap((_, at) => wordOf.get(first + at) ?? []);
    if (words.length === 0) refuse(`the mention at piece ${first} covers only ${pieces[first]}`);
    return [words[0], words[words.length - 1]];
  };
  const overWords = <Item extends { span: Pair }>(item: Item): Item => ({
    ...item,
    span: toWords(item.span),
  });
  const speakers = record.speakers?.flat();
  const whole: JsonRecord = {
    doc_key: record.doc_key,
    document_id: record.document_id,
    part_id: record.part_id,
    text: record.text,
    run: record.run,
    tokens: forms,
    // A segment is a model's window, not a sentence.
    sent_id: sentenceMap && ranges.map(([first]) => sentenceMap[first]),
    speaker: speakers && ranges.map(([first]) => speakers[first]),
    clusters: record.clusters?.map((cluster) => cluster.map(toWords)),
    predicted_clusters: record.predicted_clusters?.map((cluster) => cluster.map(toWords)),
    entities: record.entities,
    predicted_entities: record.predicted_entities,
    quotations: record.quotations?.map(overWords),
    predicted_quotations: record.predicted_quotations?.map(overWords),
    chapters: record.chapters?.map(overWords),
    mentions: record.mentions?.map(({ span, head = -1, ...marks }) => ({
      ...marks,
      span: toWords(span),
      head: wordOf.get(head),
    })),
    links: record.links?.map((link) => ({
      ...link,
      from: toWords(link.from),
      to: toWords(link.to),
    })),
  };
  const kept = {
    segments,
    map,
    sentenceMap,
    ranges,
    forms,
    speakers: record.speakers,
    tokens: record.tokens,
  };
  return { record: whole, pieces: withoutUndefined(kept) };
}

/** Markers such as [CLS] carry the number of a neighbouring word, but are no part of it. */
function piecesOfWords(
  pieces: readonly string[],
  map: readonly number[],
  refuse: (reason: string) => never,
): number[][] {
  const groups = new Map<number, number[]>();
  let previous = 0;
  pieces.forEach((piece, at) => {
    if (MARKER.test(piece)) return;
    if (map[at] < previous)
      refuse(`subtoken_map falls from ${previous} to ${map[at]} at piece ${at}`);
    appendTo(groups, (previous = map[at]), at);
  });
  return [...groups.values()];
}

function formsOf(
  groups: readonly (readonly number[])[],
  pieces: readonly string[],
  map: readonly number[],
  tokens: readonly string[] | undefined,
): string[] {
  // Whole words, where the record has them, keep the case and accents that pieces lose.
  const lastWord = map[groups.at(-1)?.[0] ?? 0];
  if (tokens?.length === lastWord + 1) return groups.map(([first]) => tokens[map[first]]);
  const isByteLevel =
    pieces.some((piece) => /^Ġ[a-z]/.test(piece)) &&
    pieces.every((piece) => !/[^\0-\u0143]/.test(piece));
  return groups.map((group) => {
    const joined = group
      .map((at, index) => (index > 0 ? pieces[at].replace(/^##(?=.)/, '') : pieces[at]))
      .join('');
    return (isByteLevel ? fromBytes(joined) : joined.replaceAll('▁', ' ')).trim() || joined || '_';
  });
}

function fromBytes(spelt: string): string {
  const codes = Array.from(spelt, (letter) => letter.charCodeAt(0));
  return strFromU8(Uint8Array.from(codes, (code) => SHIFTED_BYTES[code - 256] ?? code));
}
