import { z } from 'zod';
import type { Input } from '../input.ts';

const index = z.int().nonnegative();

export const PRECO = z.looseObject({
  id: z.unknown().optional(),
  sentences: z.array(z.array(z.string())),
  mention_clusters: z.array(z.array(z.tuple([index, index, index]))),
});

/** A mention is its sentence, its first word and the word after it. A blank sentence ends a paragraph. */
export function fromPreco(record: z.infer<typeof PRECO>, line: number, input: Input): object {
  const { id, sentences: given, mention_clusters: chains, ...rest } = record;
  const sentences = given.map((words) => (words.join('').trim() === '' ? [] : words));
  let total = 0;
  const starts = sentences.map(({ length }) => (total += length) - length);
  const clusters = chains.map((chain) =>
    chain.map(([sentence, start, end]) => {
      if (start >= end || end > (sentences[sentence]?.length ?? 0)) {
        input.refuse(`the mention [${sentence}, ${start}, ${end}] is not within a sentence`, line);
      }
      return [starts[sentence] + start, starts[sentence] + end - 1];
    }),
  );
  const text = sentences.map((words) => words.join(' ') || '\n\n').join(' ');
  return { doc_key: id, text: text.replaceAll(' \n\n ', '\n\n'), ...rest, sentences, clusters };
}
