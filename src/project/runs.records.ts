// What the run service has worked out, kept so that another view or visit need not do it again.
import { z } from 'zod';
import type { RecordKind } from './store/record.ts';

const schema = z.object({
  document: z.string(),
  /** The `textHash` that it was made for. */
  text: z.string(),
  /** A hash of all that it was made from or, for vectors, the encoder's version. */
  key: z.string(),
  tokens: z.number(),
  /** Only for vectors: the keys of their windows. */
  windows: z.array(z.string()).optional(),
});

export type ResultRecord = z.infer<typeof schema>;

/** Its content is a run, or what all the runs of a text share: its parse, or some of its vectors. */
export const RESULT: RecordKind<ResultRecord> = {
  name: 'result',
  version: 1,
  schema,
  nouns: ['result', 'results'],
  owners: ({ document }) => [document],
  isCache: true,
};

export const KINDS = [RESULT];
