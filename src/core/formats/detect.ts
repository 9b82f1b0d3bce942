import { fileExtension, splitLines, type Input } from './input.ts';
import { FORMATS, type ReadableFormatName } from './table.ts';

const SAMPLE_CHARACTERS = 65_536;
const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 2000;

/**
 * The content decides. The extension counts only where the content shows no format, so that a
 * damaged file is refused with its line instead of being read as prose.
 */
export function detectFormat({ file, text }: Pick<Input, 'file' | 'text'>): ReadableFormatName {
  const lines = splitLines(text.trimStart().slice(0, SAMPLE_CHARACTERS))
    .filter((line) => line.trim() !== '')
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_LINE_LENGTH));
  const names = Object.keys(FORMATS) as ReadableFormatName[];
  return (
    names.find((name) => FORMATS[name].recognises(lines, text)) ??
    names.find((name) => FORMATS[name].extension === fileExtension(file) && name !== 'brackets') ??
    'text'
  );
}
