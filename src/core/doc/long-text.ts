import type { BareText } from './resolver-input.ts';

const LONG_TEXT_TOKENS = 4000;

/**
 * Whether a text is longer than those that the models learn from, and long enough for its own use
 * of names to count as evidence.
 */
export function isLongText({ tokens }: BareText): boolean {
  return tokens.length >= LONG_TEXT_TOKENS;
}
