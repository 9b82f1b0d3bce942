// Reads a file of any format and encoding.
import { InputError, type InputProblem } from '../util/input-error.ts';
import { MAX_FILE_BYTES } from '../util/limits.ts';
import { decodeText, encodingWarnings } from './decode.ts';
import { createInput, type Companion } from './input.ts';
import { MARKUP } from './prose/markup.ts';
import { packageText } from './prose/package.ts';
import type { Prose } from './prose/prose.ts';
import { readDecoded, readProse, type ReadResult } from './read-decoded.ts';
import { checkSize, gunzipped, isArchive, isPdf, isZip, type SourceFile } from './source-file.ts';
import type { KnownFormatName } from './table.ts';

export type { ReadResult, SourceFile };

export interface ReadOptions {
  /** Detected from the content if absent. */
  readonly format?: KnownFormatName;
  /** Of a file that is not Unicode. Detected from the bytes if absent. */
  readonly encoding?: string;
  /** A BCP 47 code. If absent, the file's own word counts, and failing that the text shows it. */
  readonly language?: string;
  /** Leaves out the bad documents of a file that has good ones too. */
  readonly skipBad?: boolean;
  /** The `.txt` of a brat `.ann`. */
  readonly companion?: SourceFile;
}

/** Decodes a file and reads it in the format that its content shows. Throws `InputError`. */
export function readFile(given: SourceFile, options: ReadOptions = {}): ReadResult {
  const file = gunzipped(given);
  const { name, bytes, size } = file;
  if (isArchive(file)) {
    throw new InputError({ file: name, reason: 'this is a zip; unpack it first' });
  }
  if (isPdf(bytes)) return readProse(pdfProse(file), name, options.language);
  if (isZip(bytes)) return readProse(packageText(file), name, options.language);
  const decoded = decodeText(name, bytes, size, options.encoding);
  const result = readText(decoded.text, name, options);
  result.warnings.unshift(...encodingWarnings(name, decoded));
  return result;
}

export function readText(text: string, name: string, options: ReadOptions = {}): ReadResult {
  const warnings: InputProblem[] = [];
  const companion =
    options.companion && decodeCompanion(gunzipped(options.companion), options, warnings);
  return readDecoded(text, name, { ...options, companion, markup: MARKUP }, warnings);
}

function pdfProse({ name, size = 0, pdfTexts }: SourceFile): Prose {
  checkSize(name, size, MAX_FILE_BYTES);
  const found = pdfTexts?.get(name) ?? {
    refusal: 'this is a PDF, which needs readAsync or readFilesAsync',
  };
  if ('refusal' in found) throw new InputError({ file: name, reason: found.refusal });
  return found;
}

function decodeCompanion(
  { name, bytes, size }: SourceFile,
  { encoding }: ReadOptions,
  warnings: InputProblem[],
): Companion {
  const decoded = decodeText(name, bytes, size, encoding);
  warnings.push(...encodingWarnings(name, decoded));
  return createInput(name, decoded.text, warnings);
}
