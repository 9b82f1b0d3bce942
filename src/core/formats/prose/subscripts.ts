import type { TNode } from 'txml/txml';
import { attributeOf, childOf } from './hidden-text.ts';

const SUBSCRIPTS = new Map(
  Array.from('₀₁₂₃₄₅₆₇₈₉ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ', (low) => [low.normalize('NFKC'), low]),
);

export function isSubscript(run: TNode): boolean {
  return attributeOf(childOf(childOf(run, 'rPr'), 'vertAlign'), 'val') === 'subscript';
}

/** In Unicode's subscripts, lest an index join its word. A word that they cannot spell stays. */
export function lowered(text: string): string {
  return text.replace(/[\p{L}\p{N}]+/gu, (word) => {
    const letters = Array.from(word, (letter) => SUBSCRIPTS.get(letter));
    return letters.every(Boolean) ? letters.join('') : word;
  });
}
