import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { byteLimitOf, OPENING_BYTES, type SourceFile } from '../core/formats/source-file.ts';
import { withFile } from './file-errors.ts';

const CHUNK_BYTES = 2 ** 16;

/** A file's bytes, or only its opening and its size if it is past the limit. */
export function readSourceFile(name: string): SourceFile {
  return withFile(name, () => {
    const descriptor = openSync(name, 'r');
    try {
      const opening = readUpTo(descriptor, OPENING_BYTES);
      const most = byteLimitOf(opening);
      const stated = fstatSync(descriptor).size;
      if (stated > most) return { name, bytes: opening, size: stated };
      // A pipe states no size, so it is counted as it comes.
      const chunks = [opening];
      for (let size = opening.length; size <= most;) {
        const chunk = readUpTo(descriptor, Math.max(stated - size, CHUNK_BYTES));
        if (chunk.length === 0) return { name, bytes: Buffer.concat(chunks) };
        chunks.push(chunk);
        size += chunk.length;
      }
      return { name, bytes: opening, size: most + 1 };
    } finally {
      closeSync(descriptor);
    }
  });
}

function readUpTo(descriptor: number, count: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(count);
  let filled = 0;
  for (let read = 1; read > 0 && filled < count; filled += read) {
    read = readSync(descriptor, buffer, filled, count - filled, null);
  }
  return buffer.subarray(0, filled);
}
