// What Compare and Errors keep in the project. Each record is about layers, which it names by id,
// so it follows them through a rename, the trash and a restore.
import { z } from 'zod';
import { MATCHES } from '../../core/eval/metrics/options.ts';
import type { RecordKind } from '../../project/store/record.ts';

const strings = z.array(z.string()).readonly();
const policy = z.enum(['keep', 'drop']);

/** One kind of trouble, with the documents or mentions that it concerns. */
const caveatSchema = z.object({ summary: z.string(), details: strings });

/** How one of our models made a layer. */
const runSchema = z.object({
  model: z.string(),
  /** The model's content hash. Empty if it was never recorded. */
  hash: z.string(),
  /** The `runKey` of the text, the model and the inputs. Empty if it was never recorded. */
  key: z.string(),
  /** The layer whose mentions it was given. With none, it found its own. */
  gold: z.string().optional(),
  syntax: z.enum(['given', 'predicted']),
  warnings: strings,
});

const misfitSchema = z.object({
  kind: z.enum(['wider', 'narrower', 'covered', 'apart']),
  words: z.string(),
  id: z.number(),
  entity: z.number(),
  head: z.number().optional(),
  parts: z.array(z.tuple([z.number(), z.number()]).readonly()).readonly(),
});

const sourceSchema = z.object({
  layer: z.string(),
  run: runSchema.optional(),
  /** From reading and aligning its file. The layers of one import share the summaries and the time. */
  caveats: z.array(caveatSchema).readonly(),
  time: z.number(),
  /** The mentions of its file that the document's tokens cannot hold, which count against it. */
  misfits: z.array(misfitSchema).readonly().optional(),
});

const remarkSchema = z.object({
  key: z.string(),
  response: z.string(),
  /** Its type and its words, by the ids of their tokens, which outlast edits to the text. */
  error: z.string(),
  tags: strings,
  note: z.string(),
});

const adjudicationSchema = z.object({
  layer: z.string(),
  /** The annotators' layers, in the same order in every document. Null for one not handed in. */
  sides: z.array(z.string().nullable()).readonly(),
  /** As they were at the start: other filters would make other questions. */
  settings: z.object({
    match: z.enum(MATCHES),
    singletons: policy,
    predication: policy,
    expletives: policy,
  }),
  /** Its inputs changed after a decision, and the adjudicator has not dismissed the notice of that. */
  remade: z.literal(true).optional(),
});

const answerSchema = z.object({ value: z.string(), sides: strings });

const decisionSchema = answerSchema.extend({
  layer: z.string(),
  question: z.string(),
  /** Each time that it was answered, and what that replaced, so that undo outlasts a reload. */
  steps: z.array(z.object({ time: z.number(), replaced: answerSchema.optional() })).min(1),
});

export type Caveat = z.infer<typeof caveatSchema>;
export type ModelRun = z.infer<typeof runSchema>;
export type SourceRecord = z.infer<typeof sourceSchema>;
export type RemarkRecord = z.infer<typeof remarkSchema>;
export type AdjudicationRecord = z.infer<typeof adjudicationSchema>;
export type DecisionRecord = z.infer<typeof decisionSchema>;

/** Where a compared layer came from. */
export const SOURCE: RecordKind<SourceRecord> = {
  name: 'layer-source',
  version: 1,
  schema: sourceSchema,
  nouns: ['note of origin', 'notes of origin'],
  owners: ({ layer }) => [layer],
  identity: ({ layer }) => layer,
};

/** The user's tags and note on one error of a response against a key. */
export const REMARK: RecordKind<RemarkRecord> = {
  name: 'error-remark',
  version: 1,
  schema: remarkSchema,
  nouns: ['tagged error', 'tagged errors'],
  owners: ({ key, response }) => [key, response],
  identity: ({ key, response, error }) => [key, response, error],
  join: (own, { tags, note }) => ({
    ...own,
    tags: [...new Set([...own.tags, ...tags])],
    note: own.note.includes(note) ? own.note : `${own.note}\n${note}`.trim(),
  }),
};

/** One document's part in an adjudication. Its layer follows from the sides and the decisions. */
export const ADJUDICATION: RecordKind<AdjudicationRecord> = {
  name: 'adjudication',
  version: 1,
  schema: adjudicationSchema,
  nouns: ['adjudication', 'adjudications'],
  owners: ({ layer }) => [layer],
  identity: ({ layer }) => layer,
};

/** The answer to one question. It holds for as long as its `sides` give that answer. */
export const DECISION: RecordKind<DecisionRecord> = {
  name: 'decision',
  version: 1,
  schema: decisionSchema,
  nouns: ['decision', 'decisions'],
  owners: ({ layer, sides }) => [layer, ...sides],
  identity: ({ layer, question }) => [layer, question],
  // When a backup is joined, the same answer given at another time is no conflict.
  join: (own) => own,
  describe: ({ question }) => `the adjudicator’s answer on ${question}`,
};

export const KINDS: RecordKind[] = [SOURCE, REMARK, ADJUDICATION, DECISION];
