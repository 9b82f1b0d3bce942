// Reads JSON: our jsonlines, and what other tools write.
import type { Document } from '../../doc/document.ts';
import { languageCode } from '../../lang/language.ts';
import { InputError } from '../../util/input-error.ts';
import { withoutUndefined } from '../../util/values.ts';
import { joinSentencesUnder } from '../assemble.ts';
import { partId } from '../conll2012/read.ts';
import { createInput, fallbackId, type Input } from '../input.ts';
import { hasCharacterClusters, readCharacterClusters } from './character-clusters.ts';
import { isCoreNlp, readCoreNlp } from './corenlp.ts';
import { isLabelStudio, readLabelStudio } from './label-studio.ts';
import { readLayers } from './layers.ts';
import { asOrdinary, fromS2e } from './other-systems.ts';
import { hasPieces, joinPieces } from './pieces.ts';
import { readRecord } from './records.ts';
import { readChapters } from './speech.ts';
import { isStanza, readStanza } from './stanza.ts';
import { unreadToolOf, warnOfUnreadChains } from './unread.ts';
import { readValues, type Place } from './values.ts';
import { readWords } from './words.ts';

export function looksLikeJsonl(lines: readonly string[]): boolean {
  const opening = lines.slice(0, 6).join('');
  return /^\s*(\[\s*){0,3}\{\s*"[^"]*"\s*:|^\[\[\{'id': [\d(]/.test(opening);
}

export function readJsonl(input: Input): Document[] {
  const given = readValues(input, isStanza);
  if (given.length === 0) input.refuse('this JSON holds no documents');
  if (given.some(({ value }) => isLabelStudio(value))) return readLabelStudio(given, input);
  return (fromS2e(given, input) ?? given).map(({ value, line }, index) =>
    documentOf(value, fallbackId(input.file, index), { input, line }),
  );
}

/** Sound JSON in which no record has a document's words or chains: an index or a setting, say. */
export function isOtherJson(text: string): boolean {
  if (!/\S/.test(text)) return false;
  try {
    return !readValues(createInput('', text, []), isStanza).some(({ value }) => hasContent(value));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** An index may have a field of such a name too, but for a count. */
function hasContent(record: unknown): boolean {
  const { text, sentences, tokens, cased_words, clusters } = Object(record);
  return (
    typeof text === 'string' ||
    [sentences, tokens, cased_words, clusters].some(Array.isArray) ||
    [isStanza, isLabelStudio, unreadToolOf].some((claims) => claims(record))
  );
}

/** `id` serves if the record states none. */
function documentOf(value: unknown, id: string, place: Place): Document {
  if (isStanza(value)) return readStanza(value, id, place);
  if (isCoreNlp(value)) return readCoreNlp(value, id, place);
  const tool = unreadToolOf(value);
  if (tool) {
    const advice = 'give each document as "text", with "clusters" of character offsets';
    place.input.refuse(`this is ${tool}, which Postcedent cannot read; ${advice}`, place.line);
  }
  const ordinary = asOrdinary(value, place.line, place.input);
  const read = hasCharacterClusters(ordinary) ? readCharacterClusters : readOrdinary;
  const document = read(ordinary, id, place);
  warnOfUnreadChains(Object(ordinary), document, place);
  return document;
}

/** A record that counts words, or the pieces of a subword tokeniser. */
function readOrdinary(value: unknown, id: string, place: Place): Document {
  const { input, line } = place;
  const { record: given, unreadFields } = readRecord(value, place);
  const { record, pieces } = hasPieces(given)
    ? joinPieces(given, (reason) => input.refuse(reason, line))
    : { record: given, pieces: undefined };
  const words = readWords(record, place);
  const layers = readLayers(record, words.tokens.length, place);
  const mentions = layers.flatMap((layer) => layer.mentions);
  const name = record.document_id && partId(record.document_id, String(record.part_id ?? 0));
  const sentences = words.sentencesGuessed
    ? joinSentencesUnder(words.sentences, mentions)
    : words.sentences;
  const chapters = readChapters(record, { ...words, sentences }, place);
  return {
    id: record.doc_key || name || id,
    revision: 0,
    ...words,
    sentences,
    ...(record.language && { language: languageCode(record.language) }),
    ...(chapters && { chapters }),
    layers,
    metadata: {},
    source: withoutUndefined({ file: input.file, format: 'jsonl', pieces, unreadFields }),
  };
}
