import { Inflate, strFromU8 } from 'fflate';
import { InputError } from './input-error.ts';
import { inFigures, inMegabytes, MAX_UNZIPPED_BYTES, MAX_ZIP_ENTRIES } from './limits.ts';

// fflate's own unzip takes a zip's sizes on trust and checks no CRC, so it would hand a damaged
// entry over cut short or altered. Only the inflating is left to it.

export interface ZipLimits {
  readonly bytes: number;
  readonly entries: number;
}

/** Each entry's path, and a function that unpacks it. */
export type ZipEntries = Map<string, () => Uint8Array>;

export class DamagedZipError extends InputError {
  constructor(file: string) {
    super({ file, reason: 'this zip is damaged, encrypted or packed by an unusual method' });
  }
}

interface Header {
  readonly path: string;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
  /** Where the next header starts. */
  readonly end: number;
}

const SIGNATURE = { header: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const METHOD = { stored: 0, deflated: 8 };
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
/** This value in a header means that the real number is in the zip64 field. */
const SEE_ZIP64 = 0xffffffff;
/**
 * A chunk of this size inflates to at most 16 MB, which bounds the work that an understated size
 * can cause.
 */
export const CHUNK_BYTES = 16_384;

/**
 * Lists a zip's entries from its directory. Those that `isSpare` picks out do not count towards the
 * limits. Throws an `InputError`.
 */
export function listZip(
  file: string,
  zip: Uint8Array,
  limits: ZipLimits = { bytes: MAX_UNZIPPED_BYTES, entries: MAX_ZIP_ENTRIES },
  isSpare: (path: string) => boolean = () => false,
): ZipEntries {
  const refuse = (reason: string): never => {
    throw new InputError({ file, reason });
  };
  const unlessDamaged = <Value>(read: () => Value): Value => {
    try {
      return read();
    } catch {
      throw new DamagedZipError(file);
    }
  };
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const { count, start } = unlessDamaged(() => findDirectory(view));
  const entries: ZipEntries = new Map();
  for (let index = 0, at = start, total = 0, spare = 0; index < count; index++) {
    const header = unlessDamaged(() => headerAt(at, zip, view));
    at = header.end;
    if (isSpare(header.path)) {
      spare++;
      continue;
    }
    // The directory's stated count allows an early refusal, unless some entries are spare and must
    // be subtracted.
    if ((spare > 0 ? index + 1 - spare : count) > limits.entries) {
      refuse(`this zip holds more than the limit of ${inFigures(limits.entries)} files`);
    }
    total += Math.max(header.size, header.packedSize);
    if (total > limits.bytes) {
      refuse(`this zip unpacks to more than the limit of ${inMegabytes(limits.bytes)}`);
    }
    entries.set(header.path, () => unlessDamaged(() => unpack(header, zip, view)));
  }
  return entries;
}

function findDirectory(view: DataView): { count: number; start: number } {
  let end = view.byteLength - END_BYTES;
  const earliest = end - LONGEST_COMMENT;
  while (view.getUint32(end, true) !== SIGNATURE.end) {
    if (--end < earliest) throw new Error('no directory');
  }
  if (end < 20 || view.getUint32(end - 20, true) !== SIGNATURE.zip64Locator) {
    return { count: view.getUint16(end + 10, true), start: view.getUint32(end + 16, true) };
  }
  const record = longAt(view, end - 12);
  return { count: longAt(view, record + 32), start: longAt(view, record + 48) };
}

function headerAt(at: number, zip: Uint8Array, view: DataView): Header {
  if (view.getUint32(at, true) !== SIGNATURE.header) throw new Error('no header');
  const short = (offset: number): number => view.getUint16(offset, true);
  const extras = at + 46 + short(at + 28);
  const extrasEnd = extras + short(at + 30);
  let zip64 = extras;
  while (zip64 < extrasEnd && short(zip64) !== 1) zip64 += 4 + short(zip64 + 2);
  let longs = 0;
  const [size, packedSize, offset] = [24, 20, 42].map((field) => {
    const value = view.getUint32(at + field, true);
    return value === SEE_ZIP64 && zip64 < extrasEnd ? longAt(view, zip64 + 4 + 8 * longs++) : value;
  });
  return {
    path: pathOf(zip.subarray(at + 46, extras)),
    method: short(at + 10),
    crc: view.getInt32(at + 16, true),
    size,
    packedSize,
    offset,
    end: extrasEnd + short(at + 32),
  };
}

/** macOS writes names in UTF-8 without saying so, and PowerShell writes backslashes. */
function pathOf(name: Uint8Array): string {
  const path = strFromU8(name);
  if (path === '') throw new Error('no name');
  return (path.includes('\uFFFD') ? strFromU8(name, true) : path).replaceAll('\\', '/');
}

function longAt(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

function unpack(header: Header, zip: Uint8Array, view: DataView): Uint8Array {
  const { offset, size, method } = header;
  const start = offset + 30 + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
  const packed = zip.subarray(start, start + header.packedSize);
  const bytes = new Uint8Array(size);
  let filled = 0;
  // `set` throws as soon as there is more than the header stated.
  const append = (chunk: Uint8Array): void => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  if (method === METHOD.stored) append(packed);
  if (method === METHOD.deflated) {
    const inflater = new Inflate(append);
    for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
      inflater.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
    }
  }
  if (filled !== size || crc32(bytes) !== header.crc) throw new Error('not what the header states');
  return bytes;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}
