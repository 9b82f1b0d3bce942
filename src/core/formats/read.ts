import type { Document } from '../model/document.ts';
import { InputError, type InputProblem } from '../model/input-error.ts';
import { wordMismatch } from './align.ts';
import { appendTo } from './compact.ts';
import { decodeText } from './decode.ts';
import { detectFormat } from './detect.ts';
import { baseName, createInput, fileStem, type Input } from './input.ts';
import { attachTrees } from './ptb/attach.ts';
import { FORMATS, type ReadableFormatName } from './table.ts';
import { isZip, openZip, type SourceFile } from './zip.ts';

export type { SourceFile };

export interface ReadOptions {
  /** Detected from the content if absent. */
  readonly format?: ReadableFormatName;
}

export interface ReadResult {
  readonly documents: Document[];
  readonly warnings: InputProblem[];
}

export interface FileOutcome extends ReadResult {
  readonly file: string;
  readonly error?: InputProblem;
}

const MAX_WARNINGS = 20;
const SYSTEM_FILE = /^(\.|Thumbs\.db$|desktop\.ini$|~\$)|~$/i;
const ABOUT_FILE =
  /^(licen[cs]e|copying|readme|notice|changelog|citation|contributing)([-_.]\w+)?(\.(txt|md|rst|cff))?$/i;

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
  const documents = FORMATS[options.format ?? detectFormat(input)].read(input);
  const hidden = warnings.splice(MAX_WARNINGS).length;
  if (hidden > 0) input.warn(`further warnings not shown: ${hidden}`);
  return { documents, warnings };
}

/** Opens zips and attaches trees to documents of the same stem. A bad file never stops the rest. */
export function readFiles(files: readonly SourceFile[], options: ReadOptions = {}): FileOutcome[] {
  const outcomes = withoutClutter(files).flatMap((file) =>
    attempt(file, () =>
      isZip(file.bytes)
        ? withoutClutter(openZip(file)).flatMap((entry) => readOne(entry, options))
        : readOne(file, options),
    ),
  );
  return withTreesAttached(outcomes);
}

/** Leaves out what travels with a corpus but is no part of it, unless there is nothing else. */
function withoutClutter(files: readonly SourceFile[]): readonly SourceFile[] {
  const kept = files.filter(({ name }) => {
    const base = baseName(name);
    const inToolFolder = /(^|[/\\])(__MACOSX|\.git)[/\\]/.test(name);
    return !inToolFolder && !SYSTEM_FILE.test(base) && !ABOUT_FILE.test(base);
  });
  return kept.length > 0 ? kept : files;
}

function readOne(file: SourceFile, options: ReadOptions): FileOutcome[] {
  return attempt(file, () => [{ file: file.name, ...readFile(file, options) }]);
}

function attempt(file: SourceFile, read: () => FileOutcome[]): FileOutcome[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ file: file.name, documents: [], warnings: [], error: error.problem }];
  }
}

/** A tree file whose trees found a document yields no document of its own. */
function withTreesAttached(outcomes: FileOutcome[]): FileOutcome[] {
  const isTreeFile = ({ documents }: FileOutcome): boolean =>
    documents[0]?.source?.format === 'ptb';
  const byStem = new Map<string, FileOutcome[]>();
  for (const outcome of outcomes) {
    if (outcome.documents.length !== 1 || isTreeFile(outcome)) continue;
    appendTo(byStem, fileStem(outcome.file), outcome);
  }
  for (const treeFile of outcomes.filter(isTreeFile)) {
    const owners = byStem.get(fileStem(treeFile.file)) ?? [];
    const attached = owners.filter((owner) => attach(treeFile, owner));
    if (attached.length > 0) treeFile.documents.pop();
  }
  return outcomes;
}

function attach(treeFile: FileOutcome, owner: FileOutcome): boolean {
  const warn = (reason: string): void =>
    void treeFile.warnings.push({ file: treeFile.file, reason });
  const [treebank] = treeFile.documents;
  const mismatch = wordMismatch(treebank, owner.documents[0]);
  if (mismatch) {
    warn(`these trees do not fit ${owner.file}: ${mismatch}`);
    return false;
  }
  const document = attachTrees(owner.documents[0], treebank);
  const bare = document.sentences.filter((sentence) => !sentence.tree).length;
  if (bare > 0) warn(`no tree has the same words as ${bare} of the sentences of ${owner.file}`);
  owner.documents[0] = document;
  return true;
}
