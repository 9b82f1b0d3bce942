// Reads a record of text, with chains of character offsets in any of their common spellings.
import type { Document } from '../../doc/document.ts';
import { languageCode } from '../../lang/language.ts';
import { groupBy } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import { joinSentencesUnder } from '../assemble.ts';
import { buildLayer, PREDICTED_LAYER, GOLD_LAYER, type DraftMention } from '../build-layer.ts';
import { segmentAround } from '../character-spans.ts';
import { quoted } from '../input.ts';
import { locate, type StatedSpan } from './offsets.ts';
import { isObject, type Place } from './values.ts';

type Fields = Record<string, unknown>;
type StatedMention = StatedSpan & Pick<DraftMention, 'label' | 'name' | 'type' | 'attributes'>;

// Names are compared without case and underscores, so that `start_char` is `startChar`.
const TEXT = /^(text|content|document|rawtext)$/;
const WORDS = ['sentences', 'tokens', 'cased_words'];
const ID = [/^dockey$/, /^doc(ument)?id$/, /^id$/];
const CHAINS =
  /^(gold|coref(erence)?|char|mention|entity|span)?(cluster|chain)s(char)?(offsets|spans)?$|^coref(erence)?s?$/;
const PREDICTED = /^pred(icted)?(clusters|chains)$/;
/** These hold chains only if their items have mentions, or name their chain. */
const LISTS = /^(entities|mentions|spans|annotations)$/;
const MEMBERS = /^(mentions|spans|offsets)$/;
const PAIR = /^((char)?span|(char)?offsets?|position)$/;
const START = /^(char)?(start|begin)(char|offset|index|idx|pos)?$/;
const END = /^(char)?end(char|offset|index|idx|pos)?$/;
const QUOTE = /^(text|mention|string|surface)$/;
const CHAIN_ID = /^(cluster|chain|coref|entity)id$|^(cluster|chain|coref)$|^eid$/;

export function hasCharacterClusters(record: unknown): boolean {
  if (!isObject(record) || WORDS.some((field) => Array.isArray(record[field]))) return false;
  const { text, key, response } = fieldsOf(record);
  const isFilled = (field?: string): boolean =>
    field !== undefined && Object.keys(Object(record[field])).length > 0;
  // Quotations count words, and a record with those is refused for its lack of them.
  if (text === undefined || isFilled('quotations')) return false;
  return isFilled(key) || isFilled(response);
}

export function readCharacterClusters(value: unknown, id: string, place: Place): Document {
  const { input, line } = place;
  const record: Fields = Object(value);
  const fields = fieldsOf(record);
  const text = String(record[fields.text!]);
  const sides = [
    { field: fields.key, identity: GOLD_LAYER },
    { field: fields.response, identity: PREDICTED_LAYER },
  ].flatMap(({ field, identity }) => {
    if (field === undefined) return [];
    const stated = mentionsIn(record[field], field, place);
    return { identity, stated, spans: locate(stated, text, place) };
  });
  const located = sides.flatMap(({ spans }) => spans);
  const language = input.language ?? languageCode(stringOf(record.language));
  const { tokens, sentences, tokensUnder } = segmentAround(text, located, { ...input, language });
  const layers = sides.map(({ identity, stated, spans }) => {
    const drafts = stated.flatMap((mention, at) => {
      const span = tokensUnder(spans[at]);
      if (span.start < span.end) return { ...mention, line, spans: [span] };
      input.warn(`[${mention.start}, ${mention.end}] covers no word, and was left out`, line);
      return [];
    });
    return buildLayer(drafts, input, identity);
  });
  const idField = ID.map((name) => fieldNamed(record, name, isScalar)).find(Boolean);
  const read = [idField, language && 'language', ...Object.values(fields)];
  const unread = Object.keys(record).filter((key) => record[key] !== null && !read.includes(key));
  return {
    id: (idField && String(record[idField])) || id,
    revision: 0,
    ...(language && { language }),
    text,
    tokens,
    sentences: joinSentencesUnder(
      sentences,
      layers.flatMap(({ mentions }) => mentions),
    ),
    layers,
    metadata: {},
    source: { file: input.file, format: 'jsonl', ...(unread[0] && { unreadFields: unread }) },
  };
}

function fieldsOf(record: Fields): Partial<Record<'text' | 'key' | 'response', string>> {
  const isCollection = (value: unknown): boolean => Array.isArray(value) || isObject(value);
  const listsChains = (list: unknown): boolean =>
    Array.isArray(list) &&
    list.some((item) => isObject(item) && (membersOf(item) ?? chainIdOf(item)) !== undefined);
  return {
    text: fieldNamed(record, TEXT, (value) => typeof value === 'string'),
    key: fieldNamed(record, CHAINS, isCollection) ?? fieldNamed(record, LISTS, listsChains),
    response: fieldNamed(record, PREDICTED, isCollection),
  };
}

/** Chains stand in a list or under their ids. Or the list is of mentions, which name their chains. */
function mentionsIn(chains: unknown, field: string, place: Place): StatedMention[] {
  const refuse = (item: unknown): never => {
    const advice = 'each chain is a list of mentions, and each mention [start, end]';
    const found = quoted(JSON.stringify(item));
    return place.input.refuse(`${quoted(field)} has ${found}; ${advice}`, place.line);
  };
  const mentionOf = (item: unknown): Omit<StatedMention, 'label'> => spanIn(item) ?? refuse(item);
  const entries = Object.entries(Object(chains));
  const isFlat = entries.every(([, item]) => isObject(item) && !membersOf(item) && spanIn(item));
  if (isFlat) {
    const groups = groupBy(entries, ([at, item]) => chainIdOf(Object(item)) ?? `alone-${at}`);
    return [...groups].flatMap(([label, members]) =>
      members.map(([, item]) => ({ ...mentionOf(item), label })),
    );
  }
  return entries.flatMap(([label, chain]) => {
    const { name, type }: Fields = isObject(chain) ? chain : {};
    const members = Array.isArray(chain) ? chain : (membersOf(Object(chain)) ?? refuse(chain));
    const facts = withoutUndefined({ name: stringOf(name), type: stringOf(type) });
    return members.map((item) => ({ ...mentionOf(item), ...facts, label }));
  });
}

/** `[0, 4]`, `[0, 4, "Mara"]`, `{"span": [0, 4]}` or `{"start": 0, "end": 4}`, with other fields as attributes. */
function spanIn(item: unknown): Omit<StatedMention, 'label'> | undefined {
  if (Array.isArray(item)) {
    const [start, end, ...more] = item.filter((part) => typeof part !== 'string');
    const isPair = isOffset(start) && isOffset(end) && more.length === 0;
    return isPair ? { start, end, quote: item.find(stringOf) } : undefined;
  }
  if (!isObject(item)) return undefined;
  const [pair, start, end, quote, chain] = [PAIR, START, END, QUOTE, CHAIN_ID].map((name) =>
    fieldNamed(item, name),
  );
  const span = spanIn(start && end ? [item[start], item[end]] : pair && item[pair]);
  const others = Object.entries(item).flatMap(([name, value]) =>
    isScalar(value) && ![start, end, quote, chain, 'id', 'type'].includes(name)
      ? [[name, String(value)]]
      : [],
  );
  return (
    span && {
      ...span,
      quote: quote && stringOf(item[quote]),
      type: stringOf(item.type),
      attributes: others.length > 0 ? Object.fromEntries(others) : undefined,
    }
  );
}

function membersOf(chain: Fields): unknown[] | undefined {
  const isList = (value: unknown): boolean => Array.isArray(value) && !isOffset(value[0]);
  const field = fieldNamed(chain, MEMBERS, isList);
  return field === undefined ? undefined : (chain[field] as unknown[]);
}

/** Tools write -1 for a mention that is in no chain. */
function chainIdOf(mention: Fields): string | undefined {
  const field = fieldNamed(mention, CHAIN_ID, (id) => isScalar(id) && id !== -1 && id !== '');
  return field && String(mention[field]);
}

function fieldNamed(
  record: Fields,
  name: RegExp,
  fits: (value: unknown) => boolean = () => true,
): string | undefined {
  return Object.keys(record).find(
    (key) => name.test(key.replace(/[_-]/g, '').toLowerCase()) && fits(record[key]),
  );
}

function isScalar(value: unknown): boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

function isOffset(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0;
}

function stringOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
