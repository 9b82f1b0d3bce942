// Joins the pieces of a subword tokeniser into words.
import { strFromU8 } from 'fflate';
import type { WordPieces } from '../../doc/source.ts';
import { appendTo } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import type { JsonRecord } from './records.ts';

type Pair = [number, number];

const MARKER = /^(\[(CLS|SEP|PAD)\]|<\/?s>|<pad>)$/;

/** The bytes that byte-level vocabularies spell with the letters from U+0100 on, in order. */
const SHIFTED_BYTES = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173,
);

export function hasPieces({ subtoken_map, cased_words }: JsonRecord): boolean {
  return Boolean(subtoken_map?.length) && !cased_words;
}

/** The same record in whole words, and what it takes to write its pieces again. */
export function joinPieces(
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
    language: record.language,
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
