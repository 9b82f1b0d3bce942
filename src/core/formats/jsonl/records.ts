import { z } from 'zod';
import { SPEECH_KINDS } from '../../doc/layer.ts';
import { languageCode } from '../../lang/language.ts';
import { checked, type Place } from './values.ts';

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

export function readRecord(
  value: unknown,
  place: Place,
): { record: JsonRecord; unreadFields?: readonly string[] } {
  const record = checked(RECORD, value, 'jsonlines', place);
  return { record, unreadFields: unreadFieldsOf(Object(value), record) };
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
