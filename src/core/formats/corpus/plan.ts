import { appendTo } from '../../util/lists.ts';
import { baseName, fileStem } from '../input.ts';
import {
  findProjects,
  leftoverKind,
  locatesParts,
  partsOf,
  type Project,
} from '../mmax2/project.ts';
import { sortProjectFiles } from '../xmi/project.ts';
import { isSpareInZip } from './catalogue.ts';
import { folderOf, placeFiles, type Place } from './places.ts';
import { isSplitList, readSplitList } from './splits.ts';

export interface CorpusFile {
  /** As messages name it. */
  readonly name: string;
  /** Below what the user chose, with `/` between the names. The name, if absent. */
  readonly path?: string;
}

export type Placed<File> = File & {
  readonly place: Place;
  /** The MMAX2 document for which this file stands. */
  readonly project?: Project;
  /** It is in the group only because a project needs it, and may be in other groups too. */
  readonly isPart?: true;
};

/** A file that was not read, and is no fault of the user's. */
export interface PassedOver {
  readonly file: string;
  /** Completes "3 files: …", and is the same for all files of its kind. */
  readonly kind: string;
}

export interface ReadingPlan<File> {
  /** Files with one stem, which may hold one text and so must be read together. */
  readonly groups: Placed<File>[][];
  readonly passedOver: PassedOver[];
}

const SYSTEM_FOLDER = /(^|\/)(__MACOSX|\.git)\//;
const SYSTEM_FILE = /^(\.|Thumbs\.db$|desktop\.ini$|~\$)|~$/i;
const BRAT_SETTINGS = /^(annotation|visual|tools|kb_shortcuts)\.conf$/;
const ABOUT_FILE =
  /^(licen[cs]e(-(mit|apache|cc[-\w]*))?|copying|readme|notice|changelog|citation|contributing)(\.(txt|md|rst|cff))?$/i;

/** A clone holds other layers and build files too. `sign` finds its root; `wanted` is below it. */
const REPOSITORIES = [
  {
    sign: /^(.+\/)coref\/ontogum\/conll\/GUM_[^/]+\.conll$/,
    wanted: /^(splits\.md$|(dep|const|coref\/ontogum\/conll)\/[^/]+\.(conllu?|ptb)$)/,
  },
  { sign: /^(.+\/)coref\/conll\/\d+_[^/]+_brat\.conll$/, wanted: /^coref\/conll\/[^/]+\.conll$/ },
];

/** Such a file says how others belong together, so planning needs its text. */
export function guidesPlan(name: string): boolean {
  return isSplitList(name) || locatesParts(name);
}

/** Decides from names what to read. `guides` has, by name, the text of each file that `guidesPlan`. */
export function planReading<File extends CorpusFile>(
  files: readonly File[],
  guides: ReadonlyMap<string, string>,
): ReadingPlan<File> {
  const lists = new Map(
    files
      .filter(({ name }) => isSplitList(name))
      .map((file) => [folderOf(pathOf(file)), readSplitList(guides.get(file.name) ?? '')]),
  );
  const shown = files.filter((file) => !isSystemFile(file));
  const byName = new Map(shown.map((file) => [file.name, file]));
  const projects = findProjects([...byName.keys()], (name) => guides.get(name) ?? '');
  const partsIn = (project: Project): string[] =>
    partsOf(project).flatMap(({ found }) => found ?? []);
  const parts = new Set([...projects.values()].flatMap(partsIn));
  const visible = shown.filter(({ name }) => projects.has(name) || !parts.has(name));
  const isExtra = repositoryExtras(visible.map(pathOf));
  const isOfSavedPage = savedPageExtras(visible.map(pathOf));
  const inception = sortProjectFiles(visible, pathOf);
  const kindOf = (file: File): string | undefined => {
    if (inception.spare.has(file)) return 'settings, logs and copies of INCEpTION';
    if (inception.places.has(file)) return undefined;
    if (projects.has(file.name)) return undefined;
    const leftover = projects.size > 0 && leftoverKind(file.name);
    if (leftover) return leftover;
    if (isExtra(pathOf(file))) return 'other layers and tools of the repository';
    if (isOfSavedPage(pathOf(file))) return 'pictures, styles and scripts of a saved web page';
    if (BRAT_SETTINGS.test(baseName(file.name))) return 'settings of brat';
    const isList = isSplitList(file.name) && lists.get(folderOf(pathOf(file)))?.size;
    return isList || ABOUT_FILE.test(baseName(file.name)) ? 'licences and notes' : undefined;
  };
  // What travels with a corpus is read after all when there is nothing else.
  const hasCorpus = visible.some((file) => !kindOf(file));
  const candidates = hasCorpus ? visible : files;
  const places = placeFiles(candidates.map(pathOf), lists);
  const groups = new Map<string, Placed<File>[]>();
  const passedOver: PassedOver[] = [];
  candidates.forEach((file, index) => {
    const kind = hasCorpus && kindOf(file);
    if (kind) return void passedOver.push({ file: file.name, kind });
    const inInception = inception.places.get(file);
    if (inInception) {
      const { key, ...place } = inInception;
      return appendTo(groups, key, { ...file, place: { ...places[index], ...place } });
    }
    const project = projects.get(file.name);
    const stem = project?.id ?? fileStem(file.name);
    appendTo(groups, stem, { ...file, place: places[index], ...(project && { project }) });
    for (const name of project ? partsIn(project) : []) {
      if (groups.get(stem)!.some((other) => other.name === name)) continue;
      appendTo(groups, stem, { ...byName.get(name)!, place: {}, isPart: true });
    }
  });
  return { groups: [...groups.values()], passedOver };
}

/** One sentence for them all. */
export function describePassedOver(passedOver: readonly PassedOver[]): string {
  const byKind = new Map<string, string[]>();
  for (const { kind, file } of passedOver) appendTo(byKind, kind, file);
  const parts = [...byKind].map(
    ([kind, files]) => `${kind} (${files.length === 1 ? baseName(files[0]) : files.length})`,
  );
  return `Passed over: ${parts.join('; ')}.`;
}

export function pathOf({ name, path }: CorpusFile): string {
  return path ?? name;
}

export function isSystemFile(file: CorpusFile): boolean {
  return SYSTEM_FOLDER.test(pathOf(file)) || SYSTEM_FILE.test(baseName(file.name));
}

/** Beside `Ferry.html`, a browser saves what the page needs in `Ferry_files`. */
function savedPageExtras(paths: readonly string[]): (path: string) => boolean {
  const pages = new Set(paths.flatMap((path) => /^(.+)\.html?$/i.exec(path)?.[1] ?? []));
  return (path) => pages.has(/^(.+?)_files\//.exec(path)?.[1] ?? '');
}

function repositoryExtras(paths: readonly string[]): (path: string) => boolean {
  const clones = REPOSITORIES.flatMap(({ sign, wanted }) => {
    const roots = new Set(paths.flatMap((path) => sign.exec(path)?.[1] ?? []));
    return [...roots].map((root) => ({ root, wanted }));
  });
  return (path) =>
    isSpareInZip(path) ||
    clones.some(
      ({ root, wanted }) => path.startsWith(root) && !wanted.test(path.slice(root.length)),
    );
}
