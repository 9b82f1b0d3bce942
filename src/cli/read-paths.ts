// From the paths and flags that a command is given to its documents.
import { Option, type Command } from 'commander';
import { keyLayer, responseLayer, type Document } from '../core/doc/document.ts';
import type { Layer } from '../core/doc/layer.ts';
import { decidedDocuments } from '../core/eval/agreement/decided-layer.ts';
import {
  describeAlignmentProblem,
  fileOf,
  summariseProblems,
  type AlignmentProblem,
} from '../core/eval/align/problems.ts';
import { alignToKeys, type AlignedToKeys } from '../core/eval/judge.ts';
import { borrowSyntax } from '../core/formats/align.ts';
import { describePassedOver } from '../core/formats/corpus/plan.ts';
import { readFiles } from '../core/formats/corpus/read-files.ts';
import type { FileOutcome } from '../core/formats/corpus/read-group.ts';
import { describeSplits, type Split } from '../core/formats/corpus/splits.ts';
import { fileStem } from '../core/formats/input.ts';
import { pairDocuments } from '../core/formats/pairing.ts';
import { withPdfTexts } from '../core/formats/prose/pdf-ahead.ts';
import type { SourceFile } from '../core/formats/source-file.ts';
import type { InputOptions } from '../core/resolve/prepare.ts';
import { describeProblem, InputError, UserError } from '../core/util/input-error.ts';
import { appendTo } from '../core/util/lists.ts';
import { counted } from '../core/util/words.ts';
import { listCorpusFiles, readSourceFile, type ListedFile } from './files.ts';
import { nonEmpty } from './flags.ts';
import { inform, warn } from './messages.ts';

/** With this many warnings, their totals follow them. */
const MANY_WARNINGS = 10;

export const RESPONSE_HELP = 'the annotation to judge; by default, the key\'s "predicted_clusters"';

export interface InputFlags extends InputOptions {
  readonly syntaxFrom?: string;
}

export interface PlacedDocument {
  readonly document: Document;
  readonly corpus?: string;
  readonly split?: Split;
}

export interface Messenger {
  warn(message: string): void;
  note(message: string): void;
}

const STANDARD_ERROR: Messenger = { warn, note: (message) => inform(`note: ${message}`) };

/**
 * Every text in these files, folders and zips. If any file is bad it throws, naming them all: a
 * result from part of the input would pass for the whole.
 */
export function readPaths(paths: readonly string[], messenger?: Messenger): Document[] {
  return readPlacedPaths(paths, messenger).map(({ document }) => document);
}

/** As `readPaths`, and it reads PDFs too. Commands use this one. */
export async function readPathsAsync(
  paths: readonly string[],
  messenger?: Messenger,
): Promise<Document[]> {
  const files = await withPdfTexts(loadPaths(paths));
  return readPlacedPaths(paths, messenger, files).map(({ document }) => document);
}

function loadPaths(paths: readonly string[]): (ListedFile & SourceFile)[] {
  return listCorpusFiles(paths).map((file) => ({ ...file, ...readSourceFile(file.name) }));
}

/** As `readPaths`, with the corpus and the split of each document. */
export function readPlacedPaths(
  paths: readonly string[],
  messenger = STANDARD_ERROR,
  files = loadPaths(paths),
): PlacedDocument[] {
  const outcomes = withoutVariants(readFiles(files), files);
  for (const problem of outcomes.flatMap((outcome) => outcome.warnings)) {
    messenger.warn(describeProblem(problem));
  }
  const errors = outcomes.flatMap((outcome) => outcome.error ?? []);
  if (errors.length > 0) throw new UserError(errors.map(describeProblem).join('\n'));
  const placed = outcomes.flatMap(({ documents, place: { corpus, split } }) =>
    documents.map((document) => ({ document, corpus, split })),
  );
  if (placed.length === 0) throw new UserError(`${paths.join(', ')}: no documents were found`);
  sayWhatWasChosen(placed, outcomes, messenger);
  return placed;
}

/** A folder with both GUM and OntoGUM means GUM: each text twice would spoil training and scores. */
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
    return { ...outcome, documents: [], warnings: [], passedOver };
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

/** A key, and a response over the key's tokens. Throws if a document has another text. */
export async function readAligned(
  keyPath: string,
  responsePath: string | undefined,
): Promise<AlignedToKeys> {
  const keys = decidedDocuments(await readPathsAsync([keyPath]), warn);
  if (responsePath !== undefined) return alignToKeys(keys, await readPathsAsync([responsePath]));
  keys.forEach(requireBothSides);
  return alignToKeys(keys, keys);
}

/** A document's only layer would be scored against itself, and come out perfect. */
function requireBothSides(document: Document): void {
  const hasKey = keyLayer(document) !== undefined;
  if (hasKey && responseLayer(document)?.origin === 'run') return;
  const missing = hasKey ? 'predicted_clusters' : 'clusters';
  throw new UserError(
    `${fileOf(document)}: document "${document.id}" has no "${missing}". Give a key and a ` +
      'response, or jsonlines with both "clusters" and "predicted_clusters".',
  );
}

export function warnOfProblems(problems: readonly AlignmentProblem[]): void {
  const particular = problems.filter(({ document }) => document !== '');
  for (const problem of particular) warn(warningOf(problem));
  if (particular.length >= MANY_WARNINGS) {
    for (const line of summariseProblems(particular)) inform(`note: ${line}`);
  }
  // What concerns the whole response comes last, where it is seen.
  for (const problem of problems) if (problem.document === '') warn(warningOf(problem));
}

function warningOf(problem: AlignmentProblem): string {
  const isUnpaired = problem.kind === 'no-response' || problem.kind === 'no-key';
  if (!isUnpaired) return describeAlignmentProblem(problem);
  return problem.reason.replace(/^it/, () => `"${problem.document}"`);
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

/** As `readInput`, for a command that takes their annotation to be right. */
export async function readKeys(
  paths: readonly string[],
  flags: InputFlags,
  needsAll = false,
): Promise<Document[]> {
  return decidedDocuments(await readInput(paths, flags), warn, needsAll);
}

export async function readInput(
  paths: readonly string[],
  { syntaxFrom }: InputFlags,
): Promise<Document[]> {
  const documents = await readPathsAsync(paths);
  if (!syntaxFrom) return documents;
  const donors = new Map(pairDocuments(documents, await readPathsAsync([syntaxFrom])).pairs);
  if (donors.size === 0) {
    const reason = 'none of its documents has the id or the file stem of an input document';
    throw new InputError({ file: syntaxFrom, reason });
  }
  return documents.map((document) => {
    const donor = donors.get(document);
    if (donor) return borrowSyntax(document, donor);
    warn(`"${document.id}" is not in ${syntaxFrom}, so it takes no syntax from there.`);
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
