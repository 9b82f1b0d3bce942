const SUBSCRIPTS = '[₀-₉ₐ-ₜᵢ-ᵥⱼ]+';
const WORD_END = String.raw`(?![\p{L}\p{N}])`;
const BRACED = String.raw`_\{[^{}\[\]\n]+\}`;

/** `_1`, `_i`, `_Mara`, `_{i}`, `₁`, or a bare `1` or `i`. */
export const INDEX = String.raw`${BRACED}|_[\p{L}\p{N}]+|${SUBSCRIPTS}|(?:\d+|[i-n])${WORD_END}`;
const SURE_INDEX = new RegExp(
  String.raw`\](${BRACED}|_(\d+|[a-z]\d*)${WORD_END}|${SUBSCRIPTS})`,
  'u',
);
const INDEXED = new RegExp(String.raw`\[([^\[\]]*)\](${INDEX})`, 'gu');

/** The same label for `_1`, `_{1}`, `₁` and `1`. */
export function labelOf(index: string): string {
  return index
    .replace(/^_\{(.*)\}$|^_/, '$1')
    .trim()
    .normalize('NFKC');
}

/** Prose has "[I]n" for a changed capital and "[17]18" for a citation, and they are no mentions. */
export function isProse(content: string, index: string): boolean {
  if (/^\d/.test(index)) return !/\p{L}/u.test(content);
  return /^[l-n]$/.test(index) && content.length === 1;
}

/** One unmistakable index is enough. One that prose might have must occur twice. */
export function looksLikeBrackets(text: string): boolean {
  if (SURE_INDEX.test(text)) return true;
  const labels = [...text.matchAll(INDEXED)]
    .filter(([, content, index]) => !isProse(content, index))
    .map(([, , index]) => labelOf(index));
  return new Set(labels).size < labels.length;
}
