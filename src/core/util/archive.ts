import { zipSync, strFromU8, strToU8, type Zippable } from 'fflate';
import { InputError } from './input-error.ts';
import { DamagedZipError, listZip } from './zip-entries.ts';

/**
 * A model file is a zip: `manifest.json` holds the kind, the format version and the value, and
 * each typed array in the value is an entry of its own.
 */
export interface ArchiveFormat {
  /** Such as "resolver" or "syntax". */
  readonly kind: string;
  readonly version: number;
}

const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

interface ArrayReference {
  readonly $array: keyof typeof ARRAY_TYPES;
  readonly entry: string;
  readonly checksum: number;
}

const MANIFEST = 'manifest.json';
// A fixed local date makes the same model give the same bytes.
const ENTRY_DATE = new Date(2000, 0, 1);

/** Takes any JSON value, with typed arrays allowed anywhere in it. */
export function writeArchive(format: ArchiveFormat, value: unknown): Uint8Array {
  const entries: Zippable = {};
  let count = 0;
  const manifest = JSON.stringify({ ...format, value }, (_key, item: unknown) => {
    if (!ArrayBuffer.isView(item)) return item;
    const bytes = new Uint8Array(item.buffer, item.byteOffset, item.byteLength);
    const entry = `arrays/${count++}`;
    entries[entry] = bytes;
    return { $array: item.constructor.name, entry, checksum: checksumOf(bytes) };
  });
  return zipSync({ [MANIFEST]: strToU8(manifest), ...entries }, { mtime: ENTRY_DATE });
}

export function readArchive<Value>(format: ArchiveFormat, file: string, bytes: Uint8Array): Value {
  const refuse = (reason: string): never => {
    throw new InputError({ file, reason });
  };
  const manifest =
    unpack(file, bytes) ?? refuse('this is not a Postcedent model file, or it is damaged');
  if (manifest.kind !== format.kind) {
    refuse(`expected a ${format.kind} model, but this is a ${manifest.kind} model`);
  }
  if (manifest.version > format.version) {
    refuse(`it has format version ${manifest.version}; update Postcedent to open it`);
  }
  return manifest.value as Value;
}

function unpack(file: string, bytes: Uint8Array): (ArchiveFormat & { value: unknown }) | undefined {
  try {
    const entries = listZip(file, bytes);
    const entry = (path: string): Uint8Array => entries.get(path)!();
    const manifest = JSON.parse(strFromU8(entry(MANIFEST)));
    restoreArrays(manifest, entry);
    return typeof manifest.kind === 'string' && manifest.version >= 1 ? manifest : undefined;
  } catch (error) {
    const isPastLimit = error instanceof InputError && !(error instanceof DamagedZipError);
    if (isPastLimit) throw error;
    return undefined;
  }
}

/** Works in place. A reviver would be called for each word of a vocabulary, and is much slower. */
function restoreArrays(holder: Record<string, unknown>, entry: (path: string) => Uint8Array): void {
  const keys = Array.isArray(holder) ? holder.keys() : Object.keys(holder);
  for (const key of keys) {
    const item = holder[key];
    if (isArrayReference(item)) holder[key] = restoreArray(item, entry(item.entry));
    else if (typeof item === 'object' && item) restoreArrays(item as typeof holder, entry);
  }
}

function isArrayReference(item: unknown): item is ArrayReference {
  return typeof item === 'object' && item !== null && '$array' in item;
}

function restoreArray(reference: ArrayReference, bytes: Uint8Array): ArrayBufferView {
  if (checksumOf(bytes) !== reference.checksum) throw new Error('checksum mismatch');
  return new ARRAY_TYPES[reference.$array](bytes.buffer as ArrayBuffer);
}

/**
 * An FNV-1a checksum. Unlike a zip's own checksums, it still detects changes after unpacking and
 * packing again.
 */
export function checksumOf(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash >>> 0;
}
