// Reads pasted text. It is separate from read.job.ts, so that pasting does not load the encoding detector.
import { mayBeMarkup } from '../../../core/formats/prose/prose.ts';
import { readDecoded, type ReadResult } from '../../../core/formats/read-decoded.ts';

export async function readTextJob({
  text,
  name,
}: {
  text: string;
  name: string;
}): Promise<ReadResult> {
  if (!mayBeMarkup(text)) return readDecoded(text, name);
  const { MARKUP } = await import('../../../core/formats/prose/markup.ts');
  return readDecoded(text, name, { markup: MARKUP });
}
