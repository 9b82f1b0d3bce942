import { syntaxOf, textOf, type Document } from '../../core/model/document.ts';
import { headOf } from '../../core/model/heads.ts';
import type { EntityId, Layer, Mention } from '../../core/model/layer.ts';
import type { Syntax } from '../../core/model/syntax.ts';
import { indexLayer } from './layer-index.ts';

export interface EntityStyle {
  /** The subscript: 1 for the entity with most mentions. */
  readonly index: number;
  /** A CSS colour that follows the theme. */
  readonly colour: string;
  readonly name: string;
  readonly size: number;
}

const COLOURED_ENTITIES = 6;
const NAME_SAMPLE = 60;
const LONG_NAME_TOKENS = 6;
const PRONOUN =
  /^(i|me|my|mine|you|yours?|he|him|his|she|hers?|its?|we|us|ours?|they|them|theirs?|\w+sel(f|ves)|this|that|these|those)$/i;

const cache = new WeakMap<Layer, Map<EntityId, EntityStyle>>();

/** Largest entity first; among equals, the first to be mentioned. */
export function entityStyles(document: Document, layer: Layer): Map<EntityId, EntityStyle> {
  let styles = cache.get(layer);
  if (!styles) {
    styles = buildStyles(document, layer);
    cache.set(layer, styles);
  }
  return styles;
}

function buildStyles(document: Document, layer: Layer): Map<EntityId, EntityStyle> {
  const syntax = syntaxOf(document);
  const names = new Map<EntityId, string>();
  for (const { id, name } of layer.entities) if (name) names.set(id, name);
  const ranked = [...indexLayer(layer).chains].sort(([, a], [, b]) => b.length - a.length);

  const styles = new Map<EntityId, EntityStyle>();
  ranked.forEach(([entity, chain], rank) => {
    const coloured = rank < COLOURED_ENTITIES && chain.length > 1;
    let name = names.get(entity);
    styles.set(entity, {
      index: rank + 1,
      colour: coloured ? `var(--entity-${rank + 1})` : 'var(--entity-other)',
      size: chain.length,
      // A novel has tens of thousands of entities, and few are ever named on screen.
      get name(): string {
        return (name ??= bestName(document, syntax, chain));
      },
    });
  });
  return styles;
}

/** The wording with most votes, where a name outweighs a description and that a pronoun. */
function bestName(
  document: Document,
  syntax: Syntax | undefined,
  chain: readonly Mention[],
): string {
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
  if (tag === 'PRON' || PRONOUN.test(text)) return 0.001;
  const proper = tag ? tag === 'PROPN' : !/(^| )\p{Ll}/u.test(text);
  const [{ start, end }] = mention.spans;
  return (proper ? 10 : 1) * (end - start > LONG_NAME_TOKENS ? 0.2 : 1);
}
