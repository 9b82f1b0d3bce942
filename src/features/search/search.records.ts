// What Search keeps: codings, and each code that they give to a place in a text.
import { z } from 'zod';
import type { RecordKind } from '../../project/store/record.ts';

const codingSchema = z.object({
  name: z.string(),
  categories: z.array(z.string()),
  /** By document, what seeds its part of a random sample in place of its id. Version 0.1 used its key. */
  drawnAs: z.record(z.string(), z.string()).optional(),
});

export const codeSchema = z.object({
  coding: z.string(),
  document: z.string(),
  tokens: z.string(),
  characters: z.string(),
  words: z.string(),
  verdict: z.enum(['accepted', 'rejected']),
  category: z.string().optional(),
});

export type CodeRecord = z.infer<typeof codeSchema>;

export const CODING: RecordKind<z.infer<typeof codingSchema>> = {
  name: 'coding',
  version: 1,
  schema: codingSchema,
  nouns: ['coding', 'codings'],
  identity: ({ name }) => name,
  join: (own, restored) => ({
    ...restored,
    ...own,
    categories: [...new Set([...own.categories, ...restored.categories])],
  }),
};

export const CODE: RecordKind<CodeRecord> = {
  name: 'code',
  version: 1,
  schema: codeSchema,
  nouns: ['code', 'codes'],
  owners: ({ coding, document }) => [coding, document],
  identity: ({ coding, document, tokens }) => [coding, document, tokens],
  describe: ({ words }) => `the code of “${words}”`,
};

export const KINDS = [CODING, CODE];
