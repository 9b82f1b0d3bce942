import { fileExtension, splitLines, type Input } from './input.ts';
import { FORMATS, type Format, type KnownFormatName } from './table.ts';

const SAMPLE_CHARACTERS = 65_536;
const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 2000;

/**
 * The content decides. The extension counts only where the content shows no format, so that a
 * damaged file is refused with its line instead of being read as prose.
 */
export function detectFormat({ file, text }: Pick<Input, 'file' | 'text'>): KnownFormatName {
  const lines = splitLines(text.trimStart().slice(0, SAMPLE_CHARACTERS))
    .filter((line) => line.trim() !== '')
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_LINE_LENGTH));
  const names = Object.keys(FORMATS) as KnownFormatName[];
  const rowOf = (name: KnownFormatName): Format => FORMATS[name];
  const extension = fileExtension(file).slice(1);
  return (
    names.find((name) => rowOf(name).recognises(lines, text)) ??
    names.findLast((name) => rowOf(name).extensions.includes(extension)) ??
    'text'
  );
}
