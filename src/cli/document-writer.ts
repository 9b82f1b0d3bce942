// Where `--to` and `--out` send documents, and which files they may replace.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Document } from '../core/doc/document.ts';
import { countSuggestions } from '../core/eval/agreement/decided-layer.ts';
import { stemNamer } from '../core/formats/file-names.ts';
import { fileExtension } from '../core/formats/input.ts';
import { layerToWrite } from '../core/formats/losses.ts';
import { readFile } from '../core/formats/read.ts';
import { FORMATS } from '../core/formats/table.ts';
import {
  extensionOf,
  FORMAT_NAMES,
  hasCompanion,
  writeDocuments,
  type FormatName,
  type WriteItem,
} from '../core/formats/write.ts';
import { InputError, UserError } from '../core/util/input-error.ts';
import { counted } from '../core/util/words.ts';
import {
  bratPartner,
  checkOutputFiles,
  namesFolder,
  readSourceFile,
  saveFiles,
  STANDARD,
} from './files.ts';
import { inform, warn } from './messages.ts';

export interface OutputFlags {
  readonly to?: FormatName;
  readonly out?: string;
}

/** `--to`, else the format that the extension of `--out` stands for. `.txt` keeps its chains. */
export function chosenFormat({ to, out = STANDARD }: OutputFlags): FormatName | undefined {
  if (to || namesFolder(out)) return to;
  const extension = fileExtension(out).slice(1);
  return FORMAT_NAMES.find((name) => FORMATS[name].extensions.includes(extension));
}

/**
 * Checks the destination now, and returns the function that will write there. That takes one item
 * for each of the documents, in their order.
 */
export function documentWriter(
  documents: readonly Document[],
  to: FormatName,
  out: string = STANDARD,
  inputPaths: readonly string[],
): (items: readonly WriteItem[]) => void {
  const isPaired = hasCompanion(to);
  const isFolder = out !== STANDARD && meansFolder(out, isPaired || documents.length > 1);
  const single = isPaired && !isFolder ? annotationFile(out, documents.length) : out;
  const files = isFolder ? filesIn(out, documents, to) : [single];
  const companions = isPaired ? files.map((file) => bratPartner(file)!) : [];
  checkOutputFiles([...files, ...companions], inputPaths);
  const standingIn = standingReader(to);
  if (isFolder || isPaired)
    files.forEach((file, at) => checkReplacing(file, documents[at], to, standingIn));
  warnOfSharedIds(documents, isFolder);

  return (items) => {
    const written = (isFolder ? items.map((item) => [item]) : [items]).map((some) =>
      writeDocuments(some, to),
    );
    if (isFolder || isPaired)
      files.forEach((file, at) => checkWorkKept(file, items[at], written[at].text, standingIn));
    const losses = [...new Set(written.flatMap((each) => each.losses))];
    if (losses.length > 0) warn(inOneSentence(losses));
    for (const note of new Set(written.flatMap(({ notes = [] }) => notes))) inform(`note: ${note}`);
    const layers = items.flatMap((item) => layerToWrite(item) ?? []);
    const suggestions = layers.reduce((sum, layer) => sum + countSuggestions(layer), 0);
    if (suggestions > 0)
      inform(`note: Included: ${counted(suggestions, 'unreviewed suggestion')}.`);
    saveFiles(
      new Map([
        ...files.map((file, at) => [file, written[at].text] as const),
        ...companions.map((file, at) => [file, written[at].companion ?? ''] as const),
      ]),
    );
    if (out === STANDARD) return;
    const destination = isFolder ? out : [...files, ...companions].join(' and ');
    inform(`Wrote ${counted(items.length, 'document')} to ${destination}`);
  };
}

/** Most losses begin with the same words, "FORMAT cannot hold", which need saying only once. */
function inOneSentence(losses: readonly string[]): string {
  const opening = /^.*? cannot hold /;
  const [first, ...rest] = losses.filter((loss) => opening.test(loss));
  const joined = first && [first, ...rest.map((loss) => loss.replace(opening, ''))].join('; ');
  return [joined || [], ...losses.filter((loss) => !opening.test(loss))].flat().join('. ');
}

function meansFolder(out: string, isSeveralFiles: boolean): boolean {
  return namesFolder(out) || (isSeveralFiles && extname(out) === '' && !existsSync(out));
}

/** The path of the `.ann` file in the brat pair that `out` names. */
function annotationFile(out: string, documentCount: number): string {
  if (out === STANDARD || documentCount > 1) {
    const ways = documentCount > 1 ? '--out FOLDER/' : '--out FOLDER/ or --out NAME.ann';
    throw new UserError(`brat is two files for each document, a .ann and a .txt. Give ${ways}.`);
  }
  const named = bratPartner(out) ? out : `${out}.ann`;
  return fileExtension(named) === '.ann' ? named : bratPartner(named)!;
}

function filesIn(folder: string, documents: readonly Document[], format: FormatName): string[] {
  const stemOf = stemNamer();
  return documents.map(({ id }) => join(folder, stemOf(id) + extensionOf(format)));
}

function warnOfSharedIds(documents: readonly Document[], isFolder: boolean): void {
  const seen = new Set<string>();
  const shared = documents.find(({ id }) => seen.size === seen.add(id).size);
  if (!shared) return;
  const result = isFolder
    ? 'their files are numbered'
    : 'they are written in the order of the input';
  warn(`Several documents have one id, such as "${shared.id}"; ${result}.`);
}

/** A file whose name the user did not type is replaced only if it is an earlier result. */
function checkReplacing(
  file: string,
  document: Document,
  format: FormatName,
  standingIn: StandingIn,
): void {
  const partner = bratPartner(file);
  const standing = [file, partner ?? []]
    .flat()
    .filter((name) => existsSync(name) && statSync(name).size > 0);
  if (standing.length === 0) return;
  const isSafe = hasCompanion(format)
    ? existsSync(file)
      ? isEarlierResult(document, standingIn(file))
      : readFileSync(partner!, 'utf8') === document.text
    : !standing.includes(partner!) && isEarlierResult(document, standingIn(file));
  if (isSafe) return;
  const reason = `writing "${document.id}" would replace or spoil this file, which is not an earlier result for it; move it, or give another --out`;
  throw new InputError({ file: standing.at(-1)!, reason });
}

/**
 * Refuses to replace a file that may be a person's work with a prediction, or an annotated file
 * with one that has no annotation.
 */
function checkWorkKept(file: string, item: WriteItem, text: string, standingIn: StandingIn): void {
  if (!existsSync(file) || ['', text].includes(readFileSync(file, 'utf8'))) return;
  const earlier = standingIn(file);
  if (earlier?.isRun) return;
  const isLost =
    !earlier ||
    (item.run
      ? earlier.isAnnotated || earlier.text !== item.document.text.trim()
      : earlier.isAnnotated && !layerToWrite(item)?.mentions.length);
  if (!isLost) return;
  const reason = `writing "${item.document.id}" would replace this file, which may be someone's own work since it has no record of a run; move it, or give another --out`;
  throw new InputError({ file, reason });
}

/** What we need to know about the document in a file that is about to be replaced. */
interface Standing {
  readonly text: string;
  readonly words: ReadonlySet<string>;
  readonly isRun: boolean;
  readonly isAnnotated: boolean;
}

type StandingIn = (file: string) => Standing | undefined;

/** A file is checked before the work and after it, but read again only if it has changed meanwhile. */
function standingReader(format: FormatName): StandingIn {
  const known = new Map<string, Standing | undefined>();
  return (file) => {
    const key = `${statSync(file).mtimeMs} ${file}`;
    const text = hasCompanion(format) ? bratPartner(file) : undefined;
    if (!known.has(key)) known.set(key, readStanding(file, text));
    return known.get(key);
  };
}

function readStanding(file: string, text?: string): Standing | undefined {
  try {
    const companion = text === undefined ? undefined : readSourceFile(text);
    const [earlier, ...others] = readFile(readSourceFile(file), { companion }).documents;
    if (others.length > 0) return undefined;
    return {
      text: earlier.text.trim(),
      words: wordsOf(earlier),
      isRun: earlier.layers.some(({ run }) => run),
      isAnnotated: earlier.layers.some(({ mentions }) => mentions.length > 0),
    };
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function wordsOf({ tokens }: Document): Set<string> {
  return new Set(tokens.flatMap(({ form }) => form.match(/[\p{L}\p{N}]+/gu) ?? []));
}

/**
 * A file is an earlier result if a run made it, or if it shares most of its words with the
 * document, which may have been edited since.
 */
function isEarlierResult(document: Document, earlier: Standing | undefined): boolean {
  if (!earlier) return false;
  const now = wordsOf(document);
  const shared = [...earlier.words].filter((word) => now.has(word)).length;
  return earlier.isRun || 2 * shared >= Math.max(earlier.words.size, now.size);
}
