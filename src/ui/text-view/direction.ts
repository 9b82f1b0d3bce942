const LETTER = /\p{L}/gu;
const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const SAMPLE_LENGTH = 400;

/**
 * A text's direction, by the majority of its letters. `dir="auto"` goes by the first letter, so a
 * Latin name at the start would defeat it.
 */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const letters = text.slice(0, SAMPLE_LENGTH).match(LETTER) ?? [];
  const rightToLeft = letters.filter((letter) => RIGHT_TO_LEFT.test(letter));
  return rightToLeft.length * 2 > letters.length ? 'rtl' : 'ltr';
}
