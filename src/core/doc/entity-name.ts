// What to call an entity, in a list, a table or a file.
import { remembered } from '../util/values.ts';
import { syntaxOf, textOf, type Document } from './document.ts';
import { headOf } from './heads.ts';
import type { Layer, Mention } from './layer.ts';
import type { Syntax } from './syntax.ts';

const NAME_SAMPLE = 60;
const LONG_NAME_TOKENS = 6;
const PRONOUN =
  /^(i|me|my|mine|you|yours?|he|him|his|she|hers?|its?|we|us|ours?|they|them|theirs?|\w+sel(f|ves)|this|that|these|those)$/i;

/** The name that the entity of these mentions was given, or else the best of their wordings. */
export function entityName(document: Document, layer: Layer, chain: readonly Mention[]): string {
  return givenNames(layer.entities).get(chain[0].entity) ?? usualWording(document, chain);
}

const givenNames = remembered(
  (entities: Layer['entities']) =>
    new Map(entities.filter(({ name }) => name).map(({ id, name }) => [id, name])),
);

/** The wording with most votes, where a name outweighs a description and that a pronoun. */
export function usualWording(document: Document, whole: readonly Mention[]): string {
  // Pronouns are left out before sampling, or a novel's sample would hold few names and the choice
  // would be left to chance.
  const worded = whole.filter(
    ({ spans: [{ start, end }] }) => end - start > 1 || !PRONOUN.test(document.tokens[start].form),
  );
  const chain = whole.length > NAME_SAMPLE && worded.length > 0 ? worded : whole;
  const syntax = syntaxOf(document);
  const votes = new Map<string, number>();
  const stride = Math.ceil(chain.length / NAME_SAMPLE);
  for (let at = 0; at < chain.length; at += stride) {
    const text = textOf(document, chain[at].spans);
    const bare = text.replace(/(?<=\p{L})['’]s$/u, '');
    votes.set(bare, (votes.get(bare) ?? 0) + weightAsName(chain[at], text, syntax));
  }
  return [...votes].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

function weightAsName(mention: Mention, text: string, syntax: Syntax | undefined): number {
  const head = headOf(mention, syntax);
  const tag = head === undefined ? undefined : syntax?.upos[head];
  if (text === '∅') return 0;
  if (/^(sir|madam|mrs?\.?|miss|lord|lady)$/i.test(text)) return 0.1;
  if (/^(my )?dear /i.test(text)) return 0.5;
  if (tag === 'PRON' || PRONOUN.test(text)) return 0.001;
  const proper = tag ? tag === 'PROPN' : !/(^| )\p{Ll}/u.test(text);
  const [{ start, end }] = mention.spans;
  return (proper ? 10 : 1) * (end - start > LONG_NAME_TOKENS ? 0.2 : 1);
}
