import { checkLanguage, type ReadFlags } from '../cli/flags.ts';
import { readPaths, readPathsAsync, type PathOptions } from '../cli/read-paths.ts';
import { parse } from '../cli/resources.ts';
import { responseLayer, type Document } from '../core/doc/document.ts';
import type { Run } from '../core/doc/run.ts';
import { skippedProblem } from '../core/formats/skipped.ts';
import { checkEncoding } from '../core/formats/decode.ts';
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
  /** Leaves out bad files and documents, naming each to `onWarning`. It throws if nothing is left. */
  readonly skipBad?: boolean;
  /**
   * The encoding of files that are not Unicode, such as `windows-1251`. It is detected if absent.
   */
  readonly encoding?: string;
  /** A BCP 47 code, such as `es`. If absent, it is as the file states, or else detected. */
  readonly language?: string;
  /** Called for whatever was repaired, guessed or skipped. The default is `process.emitWarning`. */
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

/** Like `read`, but it can also read a PDF. */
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
  const settings = { ...checkedFlags(options), format };
  const {
    documents,
    warnings,
    skipped = [],
  } = typeof content === 'string' ? readText(content, name, settings) : readFile(content, settings);
  for (const problem of [...warnings, ...skipped.map(skippedProblem)])
    onWarning(describeProblem(problem));
  return documents;
}

/** The documents in files, folders and zips. Unless `skipBad`, it throws if any is bad. */
export function readFiles(
  paths: string | readonly string[],
  options: ReadFilesOptions = {},
): Document[] {
  return readPaths([paths].flat(), pathOptions(options));
}

function pathOptions({ onWarning = emitWarning, ...options }: ReadFilesOptions): PathOptions {
  const messenger = {
    warn: onWarning,
    note: onWarning,
    skipFlag: 'the option "skipBad"',
    encodingFlag: 'the option "encoding"',
  };
  return { ...checkedFlags(options), messenger };
}

function checkedFlags({ skipBad = false, encoding, language }: ReadFilesOptions): ReadFlags {
  if (typeof skipBad !== 'boolean') throw new UserError('"skipBad" is true or false.');
  return {
    skipBad,
    encoding: encoding === undefined ? undefined : checkEncoding(encoding),
    language: language === undefined ? undefined : checkLanguage(language),
  };
}

/** Like `readFiles`, but it can also read PDFs. */
export function readFilesAsync(
  paths: string | readonly string[],
  options: ReadFilesOptions = {},
): Promise<Document[]> {
  return readPathsAsync([paths].flat(), pathOptions(options));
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
