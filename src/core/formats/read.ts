import type { Document } from '../model/document.ts';
import { InputError, type InputProblem } from '../model/input-error.ts';
import { decodeText } from './decode.ts';
import { detectFormat } from './detect.ts';
import { createInput, type Input } from './input.ts';
import { FORMATS, type Format, type KnownFormatName } from './table.ts';
import { isZip, type SourceFile } from './zip.ts';

export type { SourceFile };

export interface ReadOptions {
  /** Detected from the content if absent. */
  readonly format?: KnownFormatName;
}

export interface ReadResult {
  readonly documents: Document[];
  readonly warnings: InputProblem[];
}

/** The file is in a format that we recognise, but have no reader for. */
export class UnreadFormatError extends InputError {
  readonly format: string;

  constructor(file: string, format: string) {
    const advice = 'use CoNLL-U, CoNLL-2012, jsonlines or plain text';
    super({ file, reason: `this is ${format}, which Postcedent cannot read; ${advice}` });
    this.format = format;
  }
}

const MAX_WARNINGS = 20;

/** Decodes a file and reads it in the format that its content shows. Throws `InputError`. */
export function readFile({ name, bytes }: SourceFile, options: ReadOptions = {}): ReadResult {
  if (isZip(bytes)) {
    throw new InputError({ file: name, reason: 'this is a zip; unpack it first' });
  }
  const { text, guessed } = decodeText(name, bytes);
  const result = readText(text, name, options);
  if (guessed) {
    result.warnings.unshift({ file: name, reason: 'this is not UTF-8; read as Windows-1252' });
  }
  return result;
}

export function readText(text: string, name: string, options: ReadOptions = {}): ReadResult {
  const warnings: InputProblem[] = [];
  const input: Input = createInput(name, text, warnings);
  if (!/\S/.test(input.text)) input.refuse('it is empty');
  const format: Format = FORMATS[options.format ?? detectFormat(input)];
  if (!format.read) throw new UnreadFormatError(name, format.title);
  const documents = format.read(input);
  const hidden = warnings.splice(MAX_WARNINGS).length;
  if (hidden > 0) input.warn(`further warnings not shown: ${hidden}`);
  return { documents, warnings };
}
