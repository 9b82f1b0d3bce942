import { readPaths, readPathsAsync } from '../cli/read-paths.ts';
import { parse } from '../cli/resources.ts';
import { responseLayer, type Document } from '../core/doc/document.ts';
import type { Run } from '../core/doc/run.ts';
import { withPdfTexts } from '../core/formats/prose/pdf-ahead.ts';
import { readFile, readText, type SourceFile } from '../core/formats/read.ts';
import {
  FORMAT_NAMES,
  hasCompanion,
  withParses,
  writeDocuments,
  type FormatName,
  type WriteItem,
  type WriteResult,
} from '../core/formats/write.ts';
import { describeProblem, UserError } from '../core/util/input-error.ts';
import { listOf, oneOf } from './checks.ts';

/** One document, or a corpus. */
export type Documents = Document | readonly Document[];

export interface ReadFilesOptions {
  /** Hears of what was repaired, guessed or passed over. The default is `process.emitWarning`. */
  readonly onWarning?: (message: string) => void;
}

export interface ReadOptions extends ReadFilesOptions {
  /** The file name in messages. Its stem is the id of a document that states none. */
  readonly name?: string;
  /** Detected from the content if absent. */
  readonly format?: Exclude<FormatName, 'brat'>;
}

const UNNAMED = 'text';
const SINGLE_FILE_FORMATS = FORMAT_NAMES.filter((format) => !hasCompanion(format));

function emitWarning(message: string): void {
  process.emitWarning(message, 'PostcedentWarning');
}

/** The documents in the content of one file. Throws an `InputError` that gives the line. */
export function read(content: string | Uint8Array, options: ReadOptions = {}): Document[] {
  const { name = UNNAMED } = options;
  return readContent(typeof content === 'string' ? content : { name, bytes: content }, options);
}

/** As `read`, and it reads a PDF too. */
export async function readAsync(
  content: string | Uint8Array,
  options: ReadOptions = {},
): Promise<Document[]> {
  if (typeof content === 'string') return read(content, options);
  const [file] = await withPdfTexts([{ name: options.name ?? UNNAMED, bytes: content }]);
  return readContent(file, options);
}

function readContent(content: string | SourceFile, options: ReadOptions): Document[] {
  const { name = UNNAMED, onWarning = emitWarning } = options;
  const format = oneOf('format', options.format, SINGLE_FILE_FORMATS);
  const { documents, warnings } =
    typeof content === 'string'
      ? readText(content, name, { format })
      : readFile(content, { format });
  for (const warning of warnings) onWarning(describeProblem(warning));
  return documents;
}

/** The documents in files, folders and zips. If any file is bad it throws, naming them all. */
export function readFiles(
  paths: string | readonly string[],
  { onWarning = emitWarning }: ReadFilesOptions = {},
): Document[] {
  return readPaths([paths].flat(), { warn: onWarning, note: onWarning });
}

/** As `readFiles`, and it reads PDFs too. */
export function readFilesAsync(
  paths: string | readonly string[],
  { onWarning = emitWarning }: ReadFilesOptions = {},
): Promise<Document[]> {
  return readPathsAsync([paths].flat(), { warn: onWarning, note: onWarning });
}

/** The content of a file, and a list of what its format could not hold. */
export function write(documents: Documents, format: FormatName = 'jsonl'): WriteResult {
  return writeDocuments(itemsOf(documents, format), format);
}

/** As `write`, but it parses a text that has no trees, to give CoNLL-U the heads of its mentions. */
export async function writeAsync(
  documents: Documents,
  format: FormatName = 'jsonl',
): Promise<WriteResult> {
  const items = await withParses(itemsOf(documents, format), format, ({ document }) =>
    parse(document),
  );
  return writeDocuments(items, format);
}

function itemsOf(documents: Documents, format: FormatName): WriteItem[] {
  const items = listOf(documents).map((document) => ({ document, run: runOf(document) }));
  if (hasCompanion(oneOf('format', format, FORMAT_NAMES)) && items.length !== 1) {
    throw new UserError(`${format} is two files for each document, so write one at a time.`);
  }
  return items;
}

/** The run of a resolved document, unless the caller has since given it another layer. */
function runOf(document: Document & { readonly run?: Run }): Run | undefined {
  return document.run?.layer === responseLayer(document) ? document.run : undefined;
}
