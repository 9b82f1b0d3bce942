import type { Document } from '../model/document.ts';
import { InputError, type InputProblem } from '../model/input-error.ts';
import { wordMismatch } from './align.ts';
import { appendTo } from './compact.ts';
import { decodeText } from './decode.ts';
import { detectFormat } from './detect.ts';
import { baseName, createInput, fileStem, type Input } from './input.ts';
import { attachTrees } from './ptb/attach.ts';
import { FORMATS, type Format, type KnownFormatName } from './table.ts';
import { isZip, openZip, type SourceFile } from './zip.ts';

export type { SourceFile };

export interface ReadOptions {
  /** Detected from the content if absent. */
  readonly format?: KnownFormatName;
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
const SYSTEM_FOLDER = /(^|[/\\])(__MACOSX|\.git)[/\\]/;
const SYSTEM_FILE = /^(\.|Thumbs\.db$|desktop\.ini$|~\$)|~$/i;
const ABOUT_FILE =
  /^(licen[cs]e(-(mit|apache|cc[-\w]*))?|copying|readme|notice|changelog|citation|contributing)(\.(txt|md|rst|cff))?$/i;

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
  const documents =
    format.read?.(input) ??
    input.refuse(
      `this is ${format.title}, which Postcedent cannot read; use CoNLL-U, CoNLL-2012, jsonlines or plain text`,
    );
  const hidden = warnings.splice(MAX_WARNINGS).length;
  if (hidden > 0) input.warn(`further warnings not shown: ${hidden}`);
  return { documents, warnings };
}

/** Opens zips and attaches trees to documents of the same stem. A bad file never stops the rest. */
export function readFiles(files: readonly SourceFile[], options: ReadOptions = {}): FileOutcome[] {
  const outcomes = readEach(files, (file) =>
    isZip(file.bytes) ? readEach(openZip(file), readOne) : readOne(file),
  );
  return withTreesAttached(outcomes);

  function readOne(file: SourceFile): FileOutcome[] {
    return [{ file: file.name, ...readFile(file, options) }];
  }
}

/** Passes over what travels with a corpus but is no part of it, unless there is nothing else. */
function readEach(
  files: readonly SourceFile[],
  read: (file: SourceFile) => FileOutcome[],
): FileOutcome[] {
  const isAbout = ({ name }: SourceFile): boolean => ABOUT_FILE.test(baseName(name));
  const isSystem = ({ name }: SourceFile): boolean =>
    SYSTEM_FOLDER.test(name) || SYSTEM_FILE.test(baseName(name));
  const hasCorpus = files.some((file) => !isAbout(file) && !isSystem(file));
  return files.flatMap((file) => {
    if (hasCorpus && isSystem(file)) return [];
    if (!hasCorpus || !isAbout(file)) return attempt(file, () => read(file));
    const warning = { file: file.name, reason: 'skipped as a note about the other files' };
    return [{ file: file.name, documents: [], warnings: [warning] }];
  });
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
