/** For each code point of a text, and for its end, the UTF-16 offset. */
export function unitOffsets(text: string): number[] {
  const offsets = [0];
  let offset = 0;
  for (const character of text) offsets.push((offset += character.length));
  return offsets;
}

/** For each UTF-16 offset of a text, and for its end, how many code points come before. */
export function codePointOffsets(text: string): Int32Array {
  const counts = new Int32Array(text.length + 1);
  unitOffsets(text).forEach((offset, count) => counts.fill(count, offset, offset + 2));
  return counts;
}
