// The layout of an INCEpTION or WebAnno project export, zipped or unpacked, from its paths alone.
import type { Document } from '../../doc/document.ts';
import type { Layer } from '../../doc/layer.ts';
import { appendTo, groupBy } from '../../util/lists.ts';
import { baseName, fileExtension, fileStem } from '../input.ts';

/** The `source.format` of a project's documents. */
export const PROJECT_FORMAT = 'inception';
/** The name of the layer that a project's curator made. */
export const CURATION = 'curation';
export const CURATOR = 'CURATION_USER';
/** The text as it was uploaded, which is nobody's work. */
export const INITIAL = 'INITIAL_CAS';

const MANIFEST = /^(.*\/)?exportedproject[^/]*\.json$/;
/** The root, the folder, the text's name, and the user's file, which may be a zip that was opened. */
const WORK = /^(.*\/)?((?:annotation|curation)(?:_ser)?)\/([^/]+)\/([^/]+(?:\.zip\/.+)?)$/;
const TEXT_PARTS = /^((annotation|curation)(_ser)?\/[^/]+\/.|source\/[^/]+$)/;
/** All that an export holds. Each of INCEpTION's modules may add a folder, so any folder counts. */
const PARTS = /^[^/]+\/|^(exportedproject[^/]*\.json|[^/]+\.(log|properties))$/;
const SOURCE = /^source\/([^/]+)$/;
/** WebAnno named a user's zip at random, and the file in it after the user. */
const TEMPORARY = /^(webanno|inception)\D*\d{6}/;

interface ProjectPlace {
  /** Equal for the files of one text: one for each person, or else its initial state. */
  readonly key: string;
  readonly corpus: string;
  /** As the project names it, such as `ferry.txt`. */
  readonly projectText: string;
}

interface Sorted<File> {
  readonly places: Map<File, ProjectPlace>;
  /** Settings, logs, type systems and copies. */
  readonly spare: Set<File>;
}

/** Each person's XMI is exported in a zip, with its type system. */
export function isPersonsZip(path: string): boolean {
  return WORK.test(path);
}

/** INCEpTION's own copy of a CAS, which only Java can read. */
export function isSerialised(path: string): boolean {
  return fileExtension(path) === '.ser';
}

function isTypeSystem(path: string): boolean {
  return /(^|\/)typesystem\.xml$/i.test(path);
}

export function sortProjectFiles<File>(
  files: readonly File[],
  givenPathOf: (file: File) => string,
): Sorted<File> {
  // WebAnno began some of a zip's paths with a slash.
  const pathOf = (file: File): string => givenPathOf(file).replaceAll('//', '/');
  const manifests = new Set(files.flatMap((file) => rootIn(MANIFEST.exec(pathOf(file)))));
  const roots = new Set([...manifests, ...files.flatMap((file) => evidentRoot(pathOf(file)))]);
  const hasXmi = files.some((file) => fileExtension(pathOf(file)) === '.xmi');
  const sorted: Sorted<File> = { places: new Map(), spare: new Set() };
  const projects = new Map<string, File[]>();
  for (const file of files) {
    const path = pathOf(file);
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
    const root = ['', ...folders].findLast((folder) => roots.has(folder));
    // A project may lie among other files, which are read as usual.
    const isOwn =
      root !== undefined &&
      (manifests.has(root) ? PARTS : TEXT_PARTS).test(path.slice(root.length));
    if (isOwn) appendTo(projects, root, file);
    else if (hasXmi && isTypeSystem(path)) sorted.spare.add(file);
  }
  for (const [root, members] of projects) {
    const texts = textsOf(members, (file) => pathOf(file).slice(root.length));
    const corpus = baseName(root.slice(0, -1)).replace(/\.zip$/i, '') || 'INCEpTION project';
    for (const [projectText, own] of texts) {
      const place = { key: `${root}/${projectText}`, corpus, projectText };
      for (const file of own) sorted.places.set(file, place);
    }
    for (const file of members) if (!sorted.places.has(file)) sorted.spare.add(file);
  }
  return sorted;
}

function rootIn(match: RegExpExecArray | null): string[] {
  return match ? [match[1] ?? ''] : [];
}

/** An export of the curated documents has no manifest, and many a published project has lost it. */
function evidentRoot(path: string): string[] {
  const match = WORK.exec(path);
  if (!match) return [];
  const [, , folder, text] = match;
  const isEvident =
    folder.endsWith('_ser') ||
    [INITIAL, CURATOR].includes(fileStem(path)) ||
    /\.(txt|tsv|xmi|conllu?)$/.test(text);
  return isEvident ? rootIn(match) : [];
}

function textsOf<File>(
  files: readonly File[],
  pathOf: (file: File) => string,
): Map<string, File[]> {
  const byText = groupBy(
    files.filter((file) => !isTypeSystem(pathOf(file))),
    (file) => WORK.exec(pathOf(file))?.[3] ?? SOURCE.exec(pathOf(file))?.[1],
  );
  const texts = new Map<string, File[]>();
  for (const [text, all] of byText) {
    const readable = all.filter((file) => !isSerialised(pathOf(file)));
    const users = new Set(readable.map((file) => userOf(pathOf(file))));
    // Work that has no readable copy stays, so that the user hears of it.
    const personal = all.filter((file) => {
      const user = userOf(pathOf(file));
      return user !== INITIAL && !(isSerialised(pathOf(file)) && users.has(user));
    });
    const initial = readable.find((file) => WORK.test(pathOf(file))) ?? readable.at(0) ?? all[0];
    if (text !== undefined) texts.set(text, personal.length > 0 ? personal : [initial]);
  }
  return texts;
}

/** The folder that stands for a text, where the file is somebody's annotation of it. */
export function textPathOf(path: string): string {
  const file = WORK.exec(path.replaceAll('\\', '/'))?.[4];
  return file ? path.slice(0, -file.length - 1) : path;
}

/** Whose work a file of a project is. A source file counts as the initial CAS. */
export function userOf(path: string): string {
  const [, , folder, , file] = WORK.exec(path.replaceAll('\\', '/')) ?? [];
  if (!file) return INITIAL;
  if (folder.startsWith('curation')) return CURATOR;
  const outer = fileStem(file.split('/')[0]);
  return TEMPORARY.test(outer) ? fileStem(file) : outer;
}

export function isCuration({ source }: Document, { name }: Layer): boolean {
  return source?.format === PROJECT_FORMAT && name === CURATION;
}

/** A project's document as one for each person who worked on it. Any other is left alone. */
export function byPerson(document: Document): Document[] {
  const { source, layers } = document;
  const worked = layers.filter((layer) => layer.origin === 'annotator' || layer.name === CURATION);
  if (source?.format !== PROJECT_FORMAT) return [document];
  // A text that was uploaded with its chains is nobody's, and one with none is no side at all.
  if (worked.length === 0) return layers.length > 0 ? [document] : [];
  return worked.map((layer) => ({
    ...document,
    layers: [layer],
    source: { ...source, annotator: layer.name },
  }));
}

/** Everyone but the curator, who saw the others' work. */
export function annotatorsOfProject(
  documents: readonly Document[],
): { name: string; documents: Document[] }[] {
  const works = documents
    .filter(({ source }) => source?.format === PROJECT_FORMAT)
    .flatMap(byPerson);
  return [...groupBy(works, ({ source }) => source?.annotator)].flatMap(([name, own]) =>
    name === undefined || name === CURATION ? [] : { name, documents: own },
  );
}
