// Reads text that is decoded already, such as a paste. It spares a view the encoding detector.
import type { Document } from '../doc/document.ts';
import type { InputProblem } from '../util/input-error.ts';
import { inFigures, MAX_FILE_LINES } from '../util/limits.ts';
import { readPastBadDocuments } from './bad-documents.ts';
import { withinLimits } from './document-limits.ts';
import {
  createInput,
  fileExtension,
  hasMoreLines,
  splitLines,
  type Companion,
  type Input,
} from './input.ts';
import { proseDocument } from './prose/documents.ts';
import { joinBrokenWords } from './prose/hyphens.ts';
import type { Prose, ProseReaders } from './prose/prose.ts';
import type { SkippedDocument } from './skipped.ts';
import { FORMATS, type Format, type KnownFormatName } from './table.ts';
import { signedFormat, unclaimedFormat, UnreadFormatError } from './unread.ts';

const SAMPLE_CHARACTERS = 65_536;
const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 2000;

export interface ReadResult {
  readonly documents: Document[];
  readonly warnings: InputProblem[];
  /** The bad documents that `skipBad` left out. */
  readonly skipped?: readonly SkippedDocument[];
}

const MAX_WARNINGS = 20;
/** Text that was saved from a terminal has these around its words. */
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\u001B\[[\d;]*[mK]/g;

export function readDecoded(
  text: string,
  name: string,
  options: {
    format?: KnownFormatName;
    companion?: Companion;
    language?: string;
    skipBad?: boolean;
    /** Their parsers are large, so a caller brings them only if it may need them. */
    markup?: ProseReaders;
  } = {},
  warnings: InputProblem[] = [],
): ReadResult {
  const { companion, language } = options;
  let input: Input = { ...createInput(name, text, warnings), companion, language };
  // brat keeps an empty file beside a text that nobody has annotated yet.
  if (!companion && !/\S/.test(input.text)) input.refuse('it is empty');
  if (hasMoreLines(text, MAX_FILE_LINES)) {
    input.refuse(`it has more than the limit of ${inFigures(MAX_FILE_LINES)} lines; split it`);
  }
  const markup = companion || options.format ? undefined : options.markup;
  const shown = markup?.shownBy(input);
  if (shown) return readProse(shown(input), name, language, warnings);
  const formatName = companion ? 'brat' : (options.format ?? detectFormat(input));
  const isProse = formatName === 'text' || formatName === 'brackets';
  if (isProse) input = { ...input, text: input.text.replace(COLOUR_CODE, '') };
  const named = isProse ? markup?.namedBy(name) : undefined;
  if (named) return readProse(named(input), name, language, warnings);
  if (isProse) input = { ...input, text: joinBrokenWords(input.text) };
  const format: Format = FORMATS[formatName];
  const read = (part: Input): Document[] =>
    format
      .read(part)
      .map((document) => withinLimits(language ? { ...document, language } : document, part));
  const found =
    options.skipBad && !isProse ? readPastBadDocuments(input, read) : { documents: read(input) };
  return withFewWarnings({ ...found, warnings }, input);
}

export function withFewWarnings(result: ReadResult, input: Input): ReadResult {
  const hidden = result.warnings.splice(MAX_WARNINGS).length;
  if (hidden > 0) input.warn(`further warnings not shown: ${hidden}`);
  return result;
}

export function readProse(
  prose: Prose,
  name: string,
  language?: string,
  warnings: InputProblem[] = [],
): ReadResult {
  const input = { ...createInput(name, '', warnings), language };
  const documents = [proseDocument(prose, input)];
  return withFewWarnings({ documents, warnings }, input);
}

/**
 * The content decides. The extension counts only where the content shows no format, so that a
 * damaged file is refused with its line instead of being read as prose. So is a format that has no
 * reader, by its name.
 */
function detectFormat({ file, text }: Pick<Input, 'file' | 'text'>): KnownFormatName {
  const lines = splitLines(text.trimStart().slice(0, SAMPLE_CHARACTERS))
    .filter((line) => line.trim() !== '')
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_LINE_LENGTH));
  const names = Object.keys(FORMATS) as KnownFormatName[];
  const rowOf = (name: KnownFormatName): Format => FORMATS[name];
  const extension = fileExtension(file).slice(1);
  const signed = signedFormat(lines);
  const shown = signed ? undefined : names.find((name) => rowOf(name).recognises(lines, text));
  // A table or XML may hold what looks like an indexed bracket.
  if (shown && shown !== 'brackets') return shown;
  const unread = signed ?? unclaimedFormat(lines, text, file);
  if (unread) throw new UnreadFormatError(file, unread);
  return shown ?? names.findLast((name) => rowOf(name).extensions.includes(extension)) ?? 'text';
}
