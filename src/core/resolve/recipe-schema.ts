// What a method needs to write its recipes' schema. It is apart from `recipe.ts` so that the
// library's declarations need none of zod's, which assume a browser or Node.
import type { z } from 'zod';
import type { Decoder, Recipe } from './recipe.ts';

/**
 * The parts of zod that a method's schema is given. They are passed in, so that a worker that only
 * resolves need not load zod.
 */
export type Zod = Pick<
  typeof z,
  | 'array'
  | 'boolean'
  | 'discriminatedUnion'
  | 'enum'
  | 'int'
  | 'literal'
  | 'number'
  | 'strictObject'
  | 'union'
>;

/** The schema of the fields that every recipe has, for a method to extend with its own. */
export type RecipeBase = z.ZodObject<
  { [Field in Exclude<keyof Recipe, 'method'>]: z.ZodType<Recipe[Field]> },
  z.core.$strict
>;

export function decoderSchema(z: Zod): z.ZodType<Decoder> {
  return z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.enum(['best-first', 'anaphora-biased', 'closest-first']) }),
    z.strictObject({
      kind: z.literal('ilp'),
      anaphoricity: z.boolean(),
      resolveAllCataphora: z.boolean(),
      transitivity: z.boolean(),
      timeLimit: z.number().positive().max(3600),
    }),
  ]);
}
