// Reads a file of any format and encoding.
import { InputError, type InputProblem } from '../util/input-error.ts';
import { decodeText } from './decode.ts';
import { createInput, type Companion } from './input.ts';
import { docxText } from './prose/docx.ts';
import { readDecoded, readProse, type ReadResult } from './read-decoded.ts';
import { isArchive, isZip, type SourceFile } from './source-file.ts';
import type { KnownFormatName } from './table.ts';

export type { ReadResult, SourceFile };

export interface ReadOptions {
  /** Detected from the content if absent. */
  readonly format?: KnownFormatName;
  /** Detected from the bytes if absent. */
  readonly encoding?: string;
  /** A BCP 47 code. If absent, the file's own word counts, and failing that the text shows it. */
  readonly language?: string;
  /** The `.txt` of a brat `.ann`. */
  readonly companion?: SourceFile;
}

/** Decodes a file and reads it in the format that its content shows. Throws `InputError`. */
export function readFile(file: SourceFile, options: ReadOptions = {}): ReadResult {
  const { name, bytes, size } = file;
  if (isArchive(file)) {
    throw new InputError({ file: name, reason: 'this is a zip; unpack it first' });
  }
  if (isZip(bytes)) return readProse(docxText(file), name, options.language);
  const { text, legacyEncoding } = decodeText(name, bytes, size);
  const result = readText(text, name, options);
  if (legacyEncoding) result.warnings.unshift(encodingWarning(name, legacyEncoding));
  return result;
}

export function readText(text: string, name: string, options: ReadOptions = {}): ReadResult {
  const warnings: InputProblem[] = [];
  const companion = options.companion && decodeCompanion(options.companion, warnings);
  return readDecoded(text, name, { ...options, companion }, warnings);
}

function decodeCompanion({ name, bytes, size }: SourceFile, warnings: InputProblem[]): Companion {
  const { text, legacyEncoding } = decodeText(name, bytes, size);
  if (legacyEncoding) warnings.push(encodingWarning(name, legacyEncoding));
  return createInput(name, text, warnings);
}

function encodingWarning(file: string, encoding: string): InputProblem {
  return { file, reason: `this is not UTF-8; read as ${encoding}` };
}
