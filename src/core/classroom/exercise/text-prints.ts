import { lettersOf } from './sentence-openings.ts';

/** About eleven words: enough that two texts seldom share them by chance. */
const RUN_LETTERS = 48;
const LETTERS_BETWEEN_RUNS = 64;
/** An excerpt with this many letters holds a whole printed run, wherever it was cut. */
export const SURE_LETTERS = RUN_LETTERS + LETTERS_BETWEEN_RUNS - 1;

const PRINT_BYTES = 5;
const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const SECOND_FACTOR = 0x9e3779b1;

/**
 * Hashes of runs of letters, sorted and packed. They tell whether a text has a passage of these
 * ones, however it was spaced or split into tokens, and the words cannot be read back from them.
 */
export function printsOf(texts: readonly string[]): Uint8Array {
  const hashes = new Set<number>();
  for (const letters of texts.map(lettersOf)) {
    for (let at = 0; at + RUN_LETTERS <= letters.length; at += LETTERS_BETWEEN_RUNS) {
      hashes.add(hashAt(letters, at));
    }
  }
  const view = new DataView(new ArrayBuffer(hashes.size * PRINT_BYTES));
  Float64Array.from(hashes)
    .sort()
    .forEach((hash, index) => {
      view.setUint8(index * PRINT_BYTES, Math.floor(hash / 2 ** 32));
      view.setUint32(index * PRINT_BYTES + 1, hash % 2 ** 32);
    });
  return new Uint8Array(view.buffer);
}

export function hasPrintedRun(text: string, prints: Uint8Array): boolean {
  const view = new DataView(prints.buffer, prints.byteOffset, prints.byteLength);
  const letters = lettersOf(text);
  for (let at = 0; at + RUN_LETTERS <= letters.length; at++) {
    if (includes(view, hashAt(letters, at))) return true;
  }
  return false;
}

/**
 * A 40-bit hash (FNV-1a plus one byte of another), since with 32 bits a long text would often match
 * by chance.
 */
function hashAt(letters: string, start: number): number {
  let [first, second] = [FNV_START, FNV_START];
  for (let at = start; at < start + RUN_LETTERS; at++) {
    first = Math.imul(first ^ letters.charCodeAt(at), FNV_PRIME);
    second = Math.imul(second ^ letters.charCodeAt(at), SECOND_FACTOR);
  }
  return (second >>> 24) * 2 ** 32 + (first >>> 0);
}

function includes(prints: DataView, hash: number): boolean {
  let [low, high] = [0, Math.floor(prints.byteLength / PRINT_BYTES)];
  while (low < high) {
    const middle = (low + high) >> 1;
    const offset = middle * PRINT_BYTES;
    const print = prints.getUint8(offset) * 2 ** 32 + prints.getUint32(offset + 1);
    if (print === hash) return true;
    if (print < hash) low = middle + 1;
    else high = middle;
  }
  return false;
}
