// What the Characters view keeps: the proposals that were answered "no".
import { z } from 'zod';
import type { RecordKind } from '../../project/store/record.ts';

const declinedSchema = z.object({
  document: z.string(),
  kind: z.enum(['merge', 'form', 'speaker', 'pronouns']),
  tokens: z.tuple([z.number(), z.number()]).readonly(),
});

/** It belongs to the document, so that the question is not asked again for another layer or model. */
export const DECLINED: RecordKind<z.infer<typeof declinedSchema>> = {
  name: 'declined-proposal',
  version: 1,
  schema: declinedSchema,
  nouns: ['declined proposal', 'declined proposals'],
  owners: ({ document }) => [document],
  identity: ({ document, kind, tokens }) => [document, kind, tokens],
};

export const KINDS = [DECLINED];
