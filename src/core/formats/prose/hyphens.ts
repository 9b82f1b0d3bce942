// Makes one word of each that a hyphen breaks at a line's end.
import { MAX_TEXT_CHARACTERS } from '../../util/limits.ts';

const LETTERS = String.raw`\p{L}[\p{L}\p{M}]{0,60}`;
const LINE_END = String.raw`(?:\r{0,8}\n|[\r\u2028])`;
const ANY_BREAK = new RegExp(String.raw`\p{L}\p{M}?[-‐\u00AD¬⸗][ \t]{0,3}${LINE_END}`, 'u');
const BROKEN = new RegExp(
  String.raw`(?<![\p{L}\p{M}])(${LETTERS})([-‐\u00AD¬⸗])[ \t]{0,3}(${LINE_END}[ \t]{0,40})(${LETTERS})` +
    // The rest of the word's run, unless that is broken too, and the space after it.
    String.raw`(?:([^\s\p{L}]\S{0,80}(?<![-‐\u00AD¬⸗]))?([ \t]+(?=\S)))?`,
  'gu',
);
const WORD = /\p{L}[\p{L}\p{M}]*(?:[-‐]\p{L}[\p{L}\p{M}]*){0,5}/gu;

/** English compounds whose parts show that they keep their hyphen. */
const OPENS_COMPOUND =
  /^(?:self|well|half|ill|good|old|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)$/;
const ENDS_COMPOUND =
  /^(?:eyed|haired|faced|looking|based|fashioned|natured|aged|term|scale|handed|headed|hearted|minded|sized|coloured|colored)$/;
const SUFFIX = /^(?:ish\w*|ness\w*|less\w*|ly|ing|ed|er|est|way|bye|will|penny|pence|time)$/;
/** As in "pre- and post-war", where the hyphen stands for the rest of the word. */
const CONJUNCTION = /^(?:and|und|oder|sowie|och|eller)$/;

/**
 * The line's end moves behind the word, so that the text keeps its lines. A hyphen stays where the
 * text spells the word with one elsewhere, or the parts show a compound.
 */
export function joinBrokenWords(source: string): string {
  if (source.length > MAX_TEXT_CHARACTERS || !ANY_BREAK.test(source)) return source;
  const isCompound = compoundTest(source);
  const mend = (...found: string[]): string => {
    const [whole, head, hyphen, lineEnd, tail, rest = '', space] = found;
    const [at, text] = [Number(found[7]), found[8]];
    const isPlain = /[-‐]/.test(hyphen);
    const after = text.slice(at + whole.length, at + whole.length + 30);
    const isSuspended = CONJUNCTION.test(tail) || (tail === 'or' && /^\p{L}+-\p{L}/u.test(after));
    if (isPlain && isSuspended && space && !rest) return whole;
    // Speech that breaks off, with "ANNA: …" on the next line, is no broken word.
    if (/^\p{Lu}/u.test(tail) && (rest || after).startsWith(':')) return whole;
    const isInChain = /[-‐]/.test(text[at - 1] ?? '') || /^[-‐]\p{L}/u.test(rest || after);
    const kept = isPlain && isCompound(head, tail, isInChain) ? hyphen : '';
    return head + kept + tail + rest + (space ? lineEnd : '');
  };
  // In a narrow column, a word may be broken twice.
  return source.replace(BROKEN, mend).replace(BROKEN, mend);
}

function compoundTest(text: string): (head: string, tail: string, isInChain: boolean) => boolean {
  const counts = new Map<string, number>();
  const count = (key: string): void => void counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const [word] of text.toLowerCase().matchAll(WORD)) {
    word.split(/[-‐]/).forEach((part, at, parts) => {
      count(part);
      if (at > 0) [`${parts[at - 1]}-${part}`, `${parts[at - 1]}-`, `-${part}`].forEach(count);
    });
  }
  const times = (key: string): number => counts.get(key) ?? 0;
  return (writtenHead, writtenTail, isInChain) => {
    const [head, tail] = [writtenHead.toLowerCase(), writtenTail.toLowerCase()];
    const [joined, hyphenated] = [times(head + tail), times(`${head}-${tail}`)];
    if (joined + hyphenated > 0) return hyphenated > joined;
    const [headIsCapitals, tailIsCapitals] = [writtenHead, writtenTail].map((part) =>
      /^\p{Lu}{2,}$/u.test(part),
    );
    if (headIsCapitals) return !tailIsCapitals;
    if (/^\p{Lu}/u.test(writtenTail)) return !/^Ma?c$/.test(writtenHead);
    if (head.length === 1 && /[a-z]/.test(head)) return true;
    if (SUFFIX.test(tail)) return false;
    if (OPENS_COMPOUND.test(head) || ENDS_COMPOUND.test(tail)) return true;
    // Each half has been counted once, for this very place.
    const areWords = times(head) > 1 && times(tail) > 1;
    if (isInChain)
      return areWords || /^(?:in|of|the|to|and|by|a|law)$/.test(tail) || head === 'the';
    const isLong = head.length > 3 && tail.length > 3;
    return areWords && isLong && times(`${head}-`) + times(`-${tail}`) > 0;
  };
}
