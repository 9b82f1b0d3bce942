// PDF.js sets no limit on what a stream unpacks to, so a PDF's streams are measured before it sees them.
import { strFromU8, Unzlib } from 'fflate';
import { CHUNK_BYTES } from '../../util/zip-entries.ts';

const STREAM = />>\s*stream(?:\r\n?|\n)/g;
const LONGEST_DICTIONARY = 4096;

/** Counts the deflated streams, but not pictures, which are never unpacked for their text. */
export function unpacksPast(limit: number, pdf: Uint8Array): boolean {
  const text = strFromU8(pdf, true);
  const streams = [...text.matchAll(STREAM)];
  let total = 0;
  for (const [at, { 0: keyword, index }] of streams.entries()) {
    const before = text.slice(Math.max(0, index - LONGEST_DICTIONARY), index);
    const dictionary = before.slice(before.lastIndexOf('obj') + 1);
    const times = dictionary.match(/\/Fl(?:ateDecode)?\b/g)?.length ?? 0;
    if (times === 0 || /\/Subtype\s*\/Image\b/.test(dictionary)) continue;
    const inflating = (left: number): ((bytes: Uint8Array) => void) => {
      if (left === 0) return (bytes) => void (total += bytes.length);
      const inflater = new Unzlib(inflating(left - 1));
      return (bytes) => {
        for (let from = 0; from < bytes.length && total <= limit; from += CHUNK_BYTES) {
          inflater.push(bytes.subarray(from, from + CHUNK_BYTES));
        }
      };
    };
    const start = index + keyword.length;
    const data = text.slice(start, streams[at + 1]?.index);
    const end = data.indexOf('endstream');
    try {
      inflating(times)(pdf.subarray(start, start + (end < 0 ? data.length : end)));
    } catch {
      // PDF.js says whether a stream that is damaged or encrypted matters.
    }
    if (total > limit) return true;
  }
  return false;
}
