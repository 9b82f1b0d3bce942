import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Random } from '../../src/core/ml/random.ts';

export type Mutation<Value> = (value: Value, random: Random) => Value;

/** Strings that have a special meaning in one of our formats, or in JavaScript. */
const FRAGMENTS = [
  ...'\t\n\r ()[]{}<>|-_*=#,;:."\\%&/',
  ...'__proto__ constructor toString $& -> [1/2] [2/2] (e1 e1) (7) ]_1 &#x110000; -NONE-'.split(
    ' ',
  ),
  ...['\n\n', '\r\n', '\uFEFF', '\u00A0', '\u2028', '\u0301', '🦉', '\uD83E', '\0'],
];
const NUMBERS = ['0', '1', '2', '-1', '00', '1.1', '1e9', '4294967296', '9'.repeat(25)];
const JSON_VALUES = [null, true, 0, 1, -1, 0.5, 1e9, '', ' ', '\n', '__proto__', [], [[]], {}];
const LONG_RUN = 3000;

function below(count: number, random: Random): number {
  return Math.floor(random() * count);
}

export function pick<Item>(items: ArrayLike<Item>, random: Random): Item {
  return items[below(items.length, random)];
}

/** Changes one match of the pattern. `others` are all the matches, to swap one in. */
function atMatch(
  pattern: RegExp,
  change: (found: string, random: Random, others: readonly string[]) => string,
): Mutation<string> {
  return (text, random) => {
    const matches = [...text.matchAll(pattern)];
    if (matches.length === 0) return text;
    const { 0: found, index } = pick(matches, random);
    const others = matches.map(([other]) => other);
    return text.slice(0, index) + change(found, random, others) + text.slice(index + found.length);
  };
}

const PIECES = [/[^\n]*\n/g, /[^\t\n]+/g, /\S+/g, /\w+/g, /[^\w\s]/g, /\s/g];

const TEXT_MUTATIONS: readonly Mutation<string>[] = [
  ...PIECES.flatMap((pattern) => [
    atMatch(pattern, () => ''),
    atMatch(pattern, (found) => found + found),
    atMatch(pattern, (_, random, others) => pick(others, random)),
    atMatch(pattern, (_, random) => pick(FRAGMENTS, random)),
    atMatch(pattern, (found, random) => found + pick(FRAGMENTS, random)),
  ]),
  atMatch(/\d+/g, (_, random) => pick(NUMBERS, random)),
  atMatch(/\d+/g, (found, random) => String(Number(found) + below(7, random) - 3)),
  atMatch(/\d+/g, (_, random, others) => pick(others, random)),
  atMatch(/\W/g, (found) => found.repeat(LONG_RUN)),
  (text, random) => text.slice(0, below(text.length, random)),
  (text, random) => text.slice(below(text.length, random)),
];

/** Keeps each line valid JSON, so that the checks that come after parsing are tested too. */
function mutateJson(text: string, random: Random): string {
  let root: Record<string, unknown>;
  try {
    root = { value: JSON.parse(text) };
  } catch {
    return pick(TEXT_MUTATIONS, random)(text, random);
  }
  let parent = root;
  let key = 'value';
  while (parent[key] instanceof Object && random() < 0.9) {
    const child = parent[key] as Record<string, unknown>;
    const keys = Object.keys(child);
    if (keys.length === 0) break;
    [parent, key] = [child, pick(keys, random)];
  }
  const old = parent[key];
  const choice = random();
  if (choice < 0.15 && Array.isArray(parent)) parent.splice(Number(key), 1);
  else if (choice < 0.3 && Array.isArray(parent)) parent.splice(Number(key), 0, old);
  else if (choice < 0.4) parent[key] = pick([undefined, ...Object.values(parent)], random);
  else if (choice < 0.8 && typeof old === 'number') parent[key] = old + below(9, random) - 4;
  else if (choice < 0.8 && typeof old === 'string') parent[key] = mutateText(old, random);
  else parent[key] = pick(JSON_VALUES, random);
  return JSON.stringify(root.value ?? null);
}

export function mutateText(text: string, random: Random): string {
  const isJson = /^\{\s*"/.test(text) && random() < 0.8;
  return (isJson ? mutateJson : pick(TEXT_MUTATIONS, random))(text, random);
}

export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  // Half the time the damage is in the last bytes, since a zip's directory is at its end.
  const reach = pick([bytes.length, Math.min(bytes.length, 200)], random);
  const at = bytes.length - below(reach, random) - 1;
  if (random() < 0.1) return bytes.slice(0, at);
  const byte = pick([0, 255, bytes[at] ^ (1 << below(8, random))], random);
  return Uint8Array.from(bytes).fill(byte, at, at + pick([1, 1, 4], random));
}

export function mutateTextFile(bytes: Uint8Array, random: Random): Uint8Array {
  if (random() < 0.03) return mutateBytes(bytes, random);
  return strToU8(mutateText(strFromU8(bytes), random));
}

/** Damages either the zip's own structure or one entry inside a zip that stays valid. */
export function mutateZip(zip: Uint8Array, random: Random): Uint8Array {
  return random() < 0.3 ? mutateBytes(zip, random) : withEntries(zip, random, () => {});
}

/** Damages one entry of a zip. `mend` may then update the others, such as a checksum, to match. */
export function withEntries(
  zip: Uint8Array,
  random: Random,
  mend: (entries: Record<string, Uint8Array>, changed: string) => void,
): Uint8Array {
  const entries: Record<string, Uint8Array> = unzipSync(zip);
  const paths = Object.keys(entries);
  const path = pick([paths[0], pick(paths, random)], random);
  entries[path] = mutateTextFile(entries[path], random);
  mend(entries, path);
  return zipSync(entries, { level: 1, mtime: new Date(2000, 0, 1) });
}
