// Reads the documents that a command's paths and flags name.
import { readFileSync } from 'node:fs';
import { Option, type Command } from 'commander';
import type { Document } from '../core/doc/document.ts';
import type { Layer } from '../core/doc/layer.ts';
import { decidedDocuments } from '../core/eval/agreement/decided-layer.ts';
import { borrowSyntax, wordMismatch } from '../core/formats/align.ts';
import { skippedProblem } from '../core/formats/skipped.ts';
import { describePassedOver } from '../core/formats/corpus/plan.ts';
import { readFiles } from '../core/formats/corpus/read-files.ts';
import { failedOutcome, type FileOutcome } from '../core/formats/corpus/read-group.ts';
import { describeSplits, type Split } from '../core/formats/corpus/splits.ts';
import { fileStem } from '../core/formats/input.ts';
import { pairDocuments } from '../core/formats/pairing.ts';
import { withPdfTexts } from '../core/formats/prose/pdf-ahead.ts';
import type { SourceFile } from '../core/formats/source-file.ts';
import { readFormRules } from '../core/lang/generic/form-rules-file.ts';
import type { InputOptions } from '../core/resolve/prepare.ts';
import {
  describeProblem,
  InputError,
  UserError,
  type InputProblem,
} from '../core/util/input-error.ts';
import { appendTo } from '../core/util/lists.ts';
import { counted } from '../core/util/words.ts';
import { listCorpusFiles, readSourceFile, withFile, type ListedFile } from './files.ts';
import { nonEmpty, type ReadFlags } from './flags.ts';
import { inform, warn } from './messages.ts';

export interface InputFlags extends InputOptions, ReadFlags {
  readonly syntaxFrom?: string;
}

export interface PlacedDocument {
  readonly document: Document;
  readonly corpus?: string;
  readonly split?: Split;
}

interface Messenger {
  warn(message: string): void;
  note(message: string): void;
  /** How messages spell `skipBad`: as a flag in the command, and as an option in the library. */
  readonly skipFlag: string;
  /** How messages spell `encoding`, in the same way. */
  readonly encodingFlag: string;
}

export interface PathOptions extends ReadFlags {
  readonly messenger?: Messenger;
  /** Called for each file that `skipBad` leaves out, and for each such document, with its id. */
  readonly onSkip?: (skipped: Skipped) => void;
}

export interface Skipped {
  readonly file: string;
  readonly id?: string;
}

const STANDARD_ERROR: Messenger = {
  warn,
  note: (message) => inform(`note: ${message}`),
  skipFlag: '--skip-bad',
  encodingFlag: '--encoding',
};

/**
 * Every text in these files, folders and zips. Unless `skipBad`, it throws if any file is bad,
 * naming them all: a result from part of the input would pass for the whole.
 */
export function readPaths(paths: readonly string[], options?: PathOptions): Document[] {
  return readPlacedPaths(paths, options).map(({ document }) => document);
}

/** Like `readPaths`, but it can also read PDFs. The commands use this one. */
export async function readPathsAsync(
  paths: readonly string[],
  options?: PathOptions,
): Promise<Document[]> {
  const { files, unopened } = openFiles(paths);
  const opened = { files: await withPdfTexts(files), unopened };
  return readPlacedPaths(paths, options, opened).map(({ document }) => document);
}

/** As `readPaths`, with the corpus and the split of each document. */
export function readPlacedPaths(
  paths: readonly string[],
  options: PathOptions = {},
  { files, unopened } = openFiles(paths),
): PlacedDocument[] {
  const { skipBad, encoding, language } = options;
  const read = readFiles(files, { skipBad, encoding, language });
  const placed = placedAmong([...unopened, ...withoutVariants(read, files)], paths, options);
  const { forms } = options;
  if (!forms) return placed;
  const formRules = readFormRules(
    forms,
    withFile(forms, () => readFileSync(forms, 'utf8')),
  );
  return placed.map((each) => ({ ...each, document: { ...each.document, formRules } }));
}

function openFiles(paths: readonly string[]): {
  files: (ListedFile & SourceFile)[];
  unopened: FileOutcome[];
} {
  const unopened: FileOutcome[] = [];
  const onBad = (problem: InputProblem): void => void unopened.push(failedOutcome(problem));
  const files = listCorpusFiles(paths, onBad).flatMap((file) => {
    try {
      return { ...file, ...readSourceFile(file.name) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onBad(error.problem);
      return [];
    }
  });
  return { files, unopened };
}

function placedAmong(
  outcomes: readonly FileOutcome[],
  paths: readonly string[],
  { skipBad, encoding, onSkip, messenger = STANDARD_ERROR }: PathOptions,
): PlacedDocument[] {
  const warnings = outcomes.flatMap((outcome) => outcome.warnings);
  for (const problem of warnings) messenger.warn(describeProblem(problem));
  const errors = outcomes.flatMap((outcome) => outcome.error ?? []);
  if (!encoding && [...warnings, ...errors].some((problem) => problem.encoding)) {
    messenger.note(
      `If an encoding was guessed wrongly, name the right one with ${messenger.encodingFlag}.`,
    );
  }
  const placed = outcomes.flatMap(({ documents, place: { corpus, split } }) =>
    documents.map((document) => ({ document, corpus, split })),
  );
  if (errors.length > 0 && (!skipBad || placed.length === 0)) {
    const advice = skipBad
      ? 'Nothing is left to read.'
      : `To leave out bad files and documents and do the rest, give ${messenger.skipFlag}.`;
    throw new UserError([...errors.map(describeProblem), advice].join('\n'));
  }
  for (const error of errors) {
    messenger.warn(
      describeProblem({ ...error, reason: `this file was left out: ${error.reason}` }),
    );
    onSkip?.({ file: error.file });
  }
  for (const skipped of outcomes.flatMap((outcome) => outcome.skipped ?? [])) {
    messenger.warn(describeProblem(skippedProblem(skipped)));
    onSkip?.(skipped);
  }
  if (placed.length === 0) throw new UserError(`${paths.join(', ')}: no documents were found`);
  sayWhatWasChosen(placed, outcomes, messenger);
  return placed;
}

/**
 * Drops a corpus's variants, such as OntoGUM in a folder that also has GUM, since having each text
 * twice would spoil training and scores.
 */
function withoutVariants(outcomes: FileOutcome[], files: readonly ListedFile[]): FileOutcome[] {
  const givenAs = new Map(files.map(({ name, given }) => [name, given]));
  const textKey = (file: string, corpus: string | undefined): string => {
    // A file from a zip is not among those listed.
    const given = givenAs.get(file) ?? files.find(({ name }) => file.startsWith(`${name}/`))?.given;
    return JSON.stringify([given, corpus, fileStem(file)]);
  };
  const filled = outcomes.filter(({ documents }) => documents.length > 0);
  const texts = new Set(filled.map(({ file, place }) => textKey(file, place.corpus)));
  const askedFor = new Set(
    outcomes
      .filter(({ file, place }) => place.variantOf && !texts.has(textKey(file, place.variantOf)))
      .map(({ file }) => fileStem(file)),
  );
  return outcomes.map((outcome) => {
    const { corpus, variantOf } = outcome.place;
    if (!variantOf || outcome.error || askedFor.has(fileStem(outcome.file))) return outcome;
    const passedOver = `${corpus}, which is read when you name its own folder`;
    return { ...outcome, documents: [], warnings: [], skipped: [], passedOver };
  });
}

function sayWhatWasChosen(
  placed: readonly PlacedDocument[],
  outcomes: readonly FileOutcome[],
  { note }: Messenger,
): void {
  const passed = outcomes.flatMap(({ file, passedOver: kind }) => (kind ? [{ file, kind }] : []));
  const mixesSplits = new Set(placed.flatMap(({ split }) => split ?? [])).size > 1;
  if (passed.length === 0 && !mixesSplits) return;
  const corpora = new Map<string, PlacedDocument[]>();
  for (const item of placed) appendTo(corpora, item.corpus ?? 'Other files', item);
  for (const [title, members] of corpora) {
    const splits = describeSplits(members);
    const formats = new Set(members.map(({ document }) => document.source?.format));
    const size = counted(members.length, 'document') + (splits && ` (${splits})`);
    note(`${title}: ${size}, read from ${[...formats].join(' and ')}.`);
  }
  if (passed.length > 0) note(describePassedOver(passed));
}

/** The flags that say what a system may see of its documents. */
export function addInputFlags(command: Command, mentions: InputOptions['mentions']): Command {
  return command
    .addOption(
      new Option('--mentions <source>', "the file's own mentions, or detected ones")
        .choices(['gold', 'predicted'])
        .default(mentions),
    )
    .addOption(
      new Option('--syntax <source>', "the file's own trees where it has some, or the parser's")
        .choices(['given', 'predicted'])
        .default('given'),
    )
    .option('--syntax-from <path>', 'take sentences and trees from these documents', nonEmpty);
}

export function inputOptions({ mentions, syntax }: InputFlags): InputOptions {
  return { mentions, syntax };
}

/** Every path that `readInput` reads. */
export function inputPaths(paths: readonly string[], flags: InputFlags): readonly string[] {
  return flags.syntaxFrom ? [...paths, flags.syntaxFrom] : paths;
}

/** Like `readInput`, for a command that treats the documents' annotation as the key. */
export async function readKeys(
  paths: readonly string[],
  flags: InputFlags,
  needsAll = false,
): Promise<Document[]> {
  return decidedDocuments(await readInput(paths, flags), warn, needsAll);
}

export async function readInput(paths: readonly string[], flags: InputFlags): Promise<Document[]> {
  const { syntaxFrom } = flags;
  const documents = await readPathsAsync(paths, flags);
  if (!syntaxFrom) return documents;
  const donors = new Map(pairDocuments(documents, await readPathsAsync([syntaxFrom], flags)).pairs);
  if (donors.size === 0) {
    const reason = 'none of its documents has the id or the file stem of an input document';
    throw new InputError({ file: syntaxFrom, reason });
  }
  return documents.map((document) => {
    const donor = donors.get(document);
    const mismatch = donor && flags.skipBad && wordMismatch(document, donor);
    if (donor && !mismatch) return borrowSyntax(document, donor);
    const fault = mismatch ? `has other words (${mismatch}) in` : 'is not in';
    warn(`"${document.id}" ${fault} ${syntaxFrom}, so it takes no syntax from there.`);
    return document;
  });
}

/** The layer that `--layer` names, if it was given. */
export function namedLayer({ id, layers }: Document, name: string | undefined): Layer | undefined {
  const layer = layers.find((each) => each.name === name);
  if (layer || name === undefined) return layer;
  const names = layers.map((each) => `"${each.name}"`).join(' and ') || 'none';
  throw new UserError(`"${id}" has no layer "${name}". It has ${names}.`);
}
