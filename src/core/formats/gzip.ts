// Gzipped files, which are unpacked no further than the limit on a file.
import { Gunzip } from 'fflate';
import { InputError } from '../util/input-error.ts';
import { inMegabytes, MAX_FILE_BYTES } from '../util/limits.ts';
import { CHUNK_BYTES, crc32 } from '../util/zip-entries.ts';

/** A header of ten bytes, and a checksum and a size of four each. */
const LEAST_BYTES = 18;
const TAR_MARK = { at: 256, text: '\0ustar' };
const DAMAGED = 'this gzipped file is damaged';

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** `onBytes` hears of all that is unpacked, even from a file that is then refused. */
export function gunzip(
  file: string,
  gzip: Uint8Array,
  onBytes?: (count: number) => void,
): Uint8Array {
  const refuse = (reason: string): never => {
    throw new InputError({ file, reason });
  };
  if (gzip.length < LEAST_BYTES) refuse(DAMAGED);
  // Where files were joined, the checksum and the size are those of the last.
  const trailer = new DataView(gzip.buffer, gzip.byteOffset + gzip.length - 8);
  const size = trailer.getUint32(4, true);
  const tooLarge = `this gzipped file is cut short, or unpacks to more than the limit of ${inMegabytes(MAX_FILE_BYTES)}`;
  if (size > MAX_FILE_BYTES) refuse(tooLarge);

  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = new Gunzip((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    onBytes?.(chunk.length);
  });
  for (let at = 0; at < gzip.length; at += CHUNK_BYTES) {
    try {
      inflater.push(gzip.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= gzip.length);
    } catch {
      refuse(DAMAGED);
    }
    if (length > MAX_FILE_BYTES) refuse(tooLarge);
  }
  const bytes = new Uint8Array(length);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  // fflate checks no checksum.
  const isWhole =
    size <= length && crc32(bytes.subarray(length - size)) === trailer.getInt32(0, true);
  if (!isWhole) refuse(DAMAGED);
  if (isGzip(bytes)) refuse('this file is gzipped twice; unpack it once');
  const mark = bytes.subarray(TAR_MARK.at, TAR_MARK.at + TAR_MARK.text.length);
  if (String.fromCharCode(...mark) === TAR_MARK.text) {
    refuse('this is a tar archive; unpack it, or use a zip');
  }
  return bytes;
}
