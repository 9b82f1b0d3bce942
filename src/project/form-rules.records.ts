// The rules for forms of a corpus, or of one document. A corpus's rules take precedence over its
// documents'.
import { z } from 'zod';
import { formRulesSchema } from '../core/lang/generic/form-rules-file.ts';
import type { RecordKind } from './store/record.ts';

const schema = z.object({ owner: z.string(), rules: formRulesSchema });

export const FORM_RULES: RecordKind<z.infer<typeof schema>> = {
  name: 'form-rules',
  version: 1,
  schema,
  nouns: ['set of rules for forms', 'sets of rules for forms'],
  owners: ({ owner }) => [owner],
  identity: ({ owner }) => owner,
  describe: () => 'the rules for forms',
};

export const KINDS = [FORM_RULES];
