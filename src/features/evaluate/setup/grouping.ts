import type { Document } from '../../../core/doc/document.ts';
import { isLayoutFolder } from '../../../core/formats/corpus/places.ts';
import type { FileOutcome } from '../../../core/formats/corpus/read-group.ts';
import { fileStem } from '../../../core/formats/input.ts';
import { byPerson, CURATION } from '../../../core/formats/xmi/project.ts';
import { groupBy } from '../../../core/util/lists.ts';

/** The files of one system or annotator. */
export interface FileGroup {
  readonly name: string;
  readonly files: readonly FileOutcome[];
}

const COMPARED_CHARACTERS = 4000;
const EDGE_MARKS = /^[-_. ]+|[-_. ]+$/g;

/**
 * Sorts the files of one drop into sides. Each folder or zip is a side, and so are the loose files;
 * one that holds a text twice is divided by subfolder, then by the files' names.
 */
export function groupFiles(read: readonly FileOutcome[]): FileGroup[] {
  const outcomes = read.map((file) => ({ ...file, documents: file.documents.flatMap(byPerson) }));
  const filled = outcomes.filter(
    ({ documents }) => documents.length > 0 && !annotatorOf(documents[0]),
  );
  const variants = groupBy(
    filled.filter(({ place }) => place.variantOf),
    ({ place }) => place.corpus!,
  );
  const others = groupBy(
    filled.filter(({ place }) => !place.variantOf),
    (file) => namingFolders(file)[0],
  );
  return [
    // The first is taken for the key.
    ...groupByAnnotator(outcomes).sort(
      (a, b) => Number(b.name === CURATION) - Number(a.name === CURATION),
    ),
    ...[...others.values()].flatMap((files) => divide(files, 0)),
    ...[...variants].map(([name, files]) => ({ name, files })),
  ];
}

/** The sides that a file is part of. For one that gave no document, only its folder can tell. */
export function groupsOfFile(outcome: FileOutcome, groups: readonly FileGroup[]): FileGroup[] {
  const holders = groups.filter(({ files }) => files.some(({ file }) => file === outcome.file));
  if (holders.length > 0) return holders;
  const folder = foldersOf(outcome).join('/');
  const neighbours = groups.filter(
    ({ files }) =>
      groups.length === 1 || files.some((file) => foldersOf(file).join('/') === folder),
  );
  return neighbours.length === 1 ? neighbours : [];
}

/** Groups layer files by the annotator named inside. Two of one name and text are divided further. */
function groupByAnnotator(outcomes: readonly FileOutcome[]): FileGroup[] {
  const parts = outcomes
    .filter(({ documents }) => documents.length > 0 && annotatorOf(documents[0]))
    .flatMap((file) =>
      [...groupBy(file.documents, annotatorOf).values()].map((documents) => ({
        ...file,
        documents,
      })),
    );
  return [...groupBy(parts, ({ documents }) => annotatorOf(documents[0]))].flatMap(
    ([name = '', files]) => (repeatsText(files) ? divide(files, 0) : [{ name, files }]),
  );
}

function annotatorOf({ source }: Document): string | undefined {
  return source?.annotator;
}

function divide(files: readonly FileOutcome[], depth: number): FileGroup[] {
  if (!repeatsText(files)) return [{ name: nameOf(files), files }];
  if (files.every((file) => foldersOf(file).length <= depth)) return divideByName(files);
  const parts = groupBy(files, (file) => foldersOf(file)[depth]);
  return [...parts.values()].flatMap((part) => divide(part, depth + 1));
}

/** `ferry.anna.conllu` and `pear.anna.conllu` are both by `anna`. */
function divideByName(files: readonly FileOutcome[]): FileGroup[] {
  const partsOf = ({ file }: FileOutcome): string[] => fileStem(file).split(/[-_. ]+/);
  for (const end of [-1, 0]) {
    const groups = [...groupBy(files, (file) => partsOf(file).at(end)!)];
    if (groups.length < files.length && !groups.some(([, group]) => repeatsText(group))) {
      return groups.map(([name, group]) => ({ name, files: group }));
    }
  }
  return files.map((file) => ({ name: fileStem(file.file), files: [file] }));
}

function repeatsText(files: readonly FileOutcome[]): boolean {
  const marks = files.flatMap(({ documents }) => [...new Set(documents.map(markOf))]);
  return new Set(marks).size < marks.length;
}

/** The same however the text was tokenised. */
function markOf({ text }: Document): string {
  const letters = text.slice(0, COMPARED_CHARACTERS).replace(/[^\p{L}\p{N}]/gu, '');
  return letters.slice(0, COMPARED_CHARACTERS / 4);
}

function nameOf(files: readonly FileOutcome[]): string {
  const folder = sharedStart(files.map(namingFolders)).at(-1);
  if (folder) return folder;
  const stems = files.map(({ file }) => fileStem(file));
  if (files.length === 1) return stems[0];
  const words = sharedStart(stems.map((stem) => stem.split(/(?<=[-_. ])/)));
  return words.join('').replace(EDGE_MARKS, '') || (files[0].place.corpus ?? '');
}

function sharedStart([first, ...others]: readonly string[][]): string[] {
  const end = first.findIndex((part, at) => others.some((other) => other[at] !== part));
  return end < 0 ? first : first.slice(0, end);
}

function foldersOf({ file }: FileOutcome): string[] {
  const folders = file.split('/').slice(0, -1);
  return folders.map((folder) => folder.replace(/\.zip$/i, ''));
}

function namingFolders(file: FileOutcome): string[] {
  return foldersOf(file).filter((folder) => !isLayoutFolder(folder));
}
