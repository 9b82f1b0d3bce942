import { z } from 'zod';
import { SPEECH_KINDS } from '../../doc/layer.ts';
import { languageCode } from '../../lang/language.ts';
import { DEEP_JSON, deepJsonAt } from '../document-limits.ts';
import { lineAt, splitLines, type Input } from '../input.ts';
import { asOrdinaryRecords } from './other-systems.ts';

export const RUN_RECORD = z.object({
  model: z.string(),
  mentions: z.enum(['gold', 'predicted']),
  syntax: z.enum(['given', 'predicted']),
});

const index = z.int().nonnegative();
const flag = ifFitting(z.boolean());
const pair = z.tuple([index, index]);
const clusters = z.array(z.array(pair)).nullish();
const attributes = ifFitting(z.record(z.string(), z.string()));
const entities = ifFitting(
  z.array(
    z.strictObject({
      name: z.string().nullish(),
      type: z.string().nullish(),
      name_is_derived: z.boolean().nullish(),
      split_antecedents: z.array(index).nullish(),
      attributes,
    }),
  ),
);
const quotations = ifSpans(
  z.object({
    span: pair,
    speaker: index.nullish(),
    addressees: z.array(index).nullish(),
    kind: z.enum(SPEECH_KINDS).optional(),
    suggested: flag,
    certainty: z.number().nullish(),
  }),
);
const chapters = ifSpans(z.object({ span: pair, title: z.string().nullish(), outside: flag }));
const pieceMap = z.array(z.union([z.int(), z.array(z.int())])).nullish();
const name = z.union([z.string(), z.number()]).transform(String).nullish();

/** Other tools use some of these names for other things, which are ignored. */
function ifFitting<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

/** A list in which nothing has a `span` is another tool's, and is ignored. Ours must be sound. */
function ifSpans<Schema extends z.ZodType>(
  item: Schema,
): z.ZodType<z.output<Schema>[] | undefined> {
  const isOurs = (value: unknown): boolean =>
    Array.isArray(value) && (value.length === 0 || value.some((one) => 'span' in Object(one)));
  return z
    .preprocess((value) => (isOurs(value) ? value : undefined), z.array(item).optional())
    .optional();
}

const RECORD = z.object({
  doc_key: name,
  document_id: name,
  part_id: ifFitting(index),
  text: ifFitting(z.string()),
  language: ifFitting(z.string().refine(languageCode)),
  sentences: z.array(z.array(z.string())).nullish(),
  tokens: ifFitting(z.array(z.string())),
  cased_words: z.array(z.string()).nullish(),
  sent_id: ifFitting(z.array(index)),
  offsets: z.array(pair).nullish(),
  speakers: ifFitting(z.array(z.array(name))),
  speaker: ifFitting(z.array(name)),
  subtoken_map: pieceMap,
  sentence_map: pieceMap,
  clusters,
  predicted_clusters: clusters,
  span_clusters: clusters,
  entities,
  predicted_entities: entities,
  quotations,
  predicted_quotations: quotations,
  chapters,
  mentions: ifFitting(
    z.array(
      z.object({
        span: pair,
        head: index.optional(),
        is_cataphor: flag,
        suggested: flag,
        attributes,
      }),
    ),
  ),
  run: ifFitting(RUN_RECORD),
  links: ifFitting(z.array(z.object({ from: pair, to: pair, probability: z.number().optional() }))),
});

export type JsonRecord = z.infer<typeof RECORD>;

export function looksLikeJsonl(lines: readonly string[]): boolean {
  return /^\s*(\[\s*)?\{\s*"[^"]*"\s*:/.test(lines.slice(0, 3).join(''));
}

/** Sound JSON in which no record has a document's words or chains: an index or a setting, say. */
export function isOtherJson(text: string): boolean {
  if (deepJsonAt(text) !== undefined) return false;
  try {
    const records: unknown[] = [JSON.parse(text.replace(/^\uFEFF/, ''))].flat();
    return !records.some(hasContent);
  } catch {
    return false;
  }
}

/** An index may have a field of such a name too, but for a count. */
function hasContent(record: unknown): boolean {
  const { text, sentences, tokens, cased_words, clusters: chains } = Object(record);
  return typeof text === 'string' || [sentences, tokens, cased_words, chains].some(Array.isArray);
}

export interface ReadRecord {
  readonly record: JsonRecord;
  readonly line: number;
  readonly unreadFields?: readonly string[];
}

/** One record a line. A file that is one JSON value, indented or not, is read too. */
export function readRecords(input: Input): ReadRecord[] {
  const lines = splitLines(input.text)
    .map((text, at) => ({ text: text.trim(), line: at + 1 }))
    .filter(({ text }) => text !== '');
  const indented = /^[[\s]*\{?$/.test(lines[0].text) || lines[0].text.endsWith(',');
  const values = (indented ? [{ text: input.text, line: 1 }] : lines).flatMap(({ text, line }) =>
    [parseJson(text, line, input)].flat().map((value) => ({ value, line })),
  );
  return asOrdinaryRecords(values, input).map(({ value, line }) => {
    const record = check(value, line, input);
    return { record, line, unreadFields: unreadFieldsOf(Object(value), record) };
  });
}

/** Those of `mentions` and `links` are named like `mentions.score`. */
function unreadFieldsOf(given: Record<string, unknown>, record: JsonRecord): string[] | undefined {
  const missing = (from: object, kept: object): string[] =>
    Object.entries(from).flatMap(([key, value]) =>
      value !== null && Reflect.get(kept, key) === undefined ? key : [],
    );
  const inner = (['mentions', 'links'] as const).flatMap((list) =>
    (record[list] ?? []).flatMap((kept, at) =>
      missing(Object(given[list])[at], kept).map((key) => `${list}.${key}`),
    ),
  );
  const names = new Set([...missing(given, record), ...inner]);
  // It is worked out again from the link's ends.
  names.delete('links.direction');
  return names.size > 0 ? [...names] : undefined;
}

function parseJson(text: string, firstLine: number, input: Input): unknown {
  const deep = deepJsonAt(text);
  if (deep !== undefined) input.refuse(DEEP_JSON, firstLine - 1 + lineAt(text, deep));
  try {
    return JSON.parse(/NaN|Infinity/.test(text) ? withNullForNaN(text) : text);
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    const position = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    const cause = message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '');
    return input.refuse(`this is not valid JSON: ${cause}`, firstLine - 1 + lineAt(text, position));
  }
}

/** Python writes NaN and Infinity, which JSON lacks, into fields such as scores. */
function withNullForNaN(text: string): string {
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g, (found) =>
    found.startsWith('"') ? found : 'null',
  );
}

function check(value: unknown, line: number, input: Input): JsonRecord {
  const result = RECORD.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  return input.refuse(`${z.core.toDotPath(path) || 'this record'}: ${message}`, line);
}
