// Finds the files of an MMAX2 document: where its project says they are, or else by their names.
import { InputError, type InputProblem } from '../../util/input-error.ts';
import { appendTo, groupBy } from '../../util/lists.ts';
import { baseName, createInput, fileExtension, fileStem } from '../input.ts';
import { childElements, readXml, type XmlElement } from '../xml.ts';

export interface Part {
  /** The path that the project gives it. */
  readonly stated: string;
  /** The name of the file that is it, if there is one. */
  readonly found?: string;
}

interface LevelFiles {
  readonly name: string;
  readonly markables: Part;
  readonly scheme?: Part;
}

export interface Project {
  readonly id: string;
  readonly settings?: string;
  readonly words?: Part;
  readonly levels: readonly LevelFiles[];
  /** Why its `.mmax` or `common_paths.xml` cannot be read. */
  readonly problem?: InputProblem;
}

const SETTINGS = 'common_paths.xml';
const WORDS = /^(.+)_words\.xml$/i;
const LEVEL = /^(.+?)_(?:level|markables?)\.xml$/i;
const DATA = /(_level|(^|[/\\])(markables|basedata)[/\\])[^/\\]*\.xml$/i;
const ACCESSORY =
  /\.(xsl|dtd)$|\.xml\.bak$|(scheme|customi[sz]ation)[^/\\]*\.xml$|(^|[/\\])((schemes?|styles?|customi[sz]ations?)[/\\][^/\\]+|common_paths)\.xml$/i;

export function isProjectFile(name: string): boolean {
  return fileExtension(name) === '.mmax';
}

/** Such a file says where others are, so its text is needed before they can be grouped. */
export function locatesParts(name: string): boolean {
  return isProjectFile(name) || keyOf(name) === SETTINGS;
}

/** Why a file beside MMAX2 documents, and part of none, is not read: the `kind` of a `PassedOver`. */
export function leftoverKind(name: string): string | undefined {
  if (ACCESSORY.test(name)) return 'styles and settings of MMAX2';
  const isData = LEVEL.test(name) || WORDS.test(name) || DATA.test(name);
  return isData ? 'MMAX2 levels and words that no .mmax file lists' : undefined;
}

export function partsOf({ settings, words, levels }: Project): Part[] {
  const own = settings === undefined ? undefined : { stated: settings, found: settings };
  const parts = [own, words, ...levels.flatMap(({ markables, scheme }) => [markables, scheme])];
  return parts.filter((part) => part !== undefined);
}

/** By the name of its `.mmax`, or of its words if it has levels but no `.mmax`. */
export function findProjects(
  names: readonly string[],
  textOf: (name: string) => string,
): Map<string, Project> {
  const shelf = new Shelf(names);
  const projects = new Map<string, Project>();
  for (const name of names.filter(isProjectFile)) {
    try {
      projects.set(name, statedProject(name, shelf, textOf));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      projects.set(name, { id: fileStem(name), levels: [], problem: error.problem });
    }
  }
  const claimed = new Set([...projects.values()].map(({ words }) => words?.found));
  for (const name of names) {
    const id = WORDS.exec(baseName(name))?.[1];
    if (id === undefined || claimed.has(name) || shelf.named(`${id}.mmax`).length > 0) continue;
    const levels = shelf.levelsOf(id, name);
    if (levels.length > 0) projects.set(name, { id, words: { stated: name, found: name }, levels });
  }
  return projects;
}

function statedProject(file: string, shelf: Shelf, textOf: (name: string) => string): Project {
  const elementsOf = (name: string): XmlElement[] =>
    childElements(readXml(createInput(name, textOf(name), []), 'MMAX2 file'));
  const textIn = (elements: XmlElement[], name: string): string =>
    elements.find((element) => element.name === name)?.text.trim() ?? '';
  const levelsIn = (elements: XmlElement[]): XmlElement[] =>
    elements.filter(({ name }) => name === 'annotations').flatMap(childElements);
  const id = fileStem(file);
  const settings = shelf.at(pathFrom(file, '', SETTINGS));
  const own = elementsOf(file);
  const common = settings === undefined ? [] : elementsOf(settings);
  const part = (folder: string, name: string): Part => {
    const path = pathFrom(file, textIn(common, folder), name.split('$').join(id));
    // Annotators may share words and schemes, but never markables.
    return shelf.part(path, file, folder === 'markable_path');
  };
  // As in MMAX2, the levels of a `.mmax` count only if `common_paths.xml` has none.
  const listed = [common, own].map(levelsIn).find(({ length }) => length > 0);
  const levels = listed?.map(({ text, attributes: { name, schemefile } }) => ({
    name: name ?? fileStem(text),
    markables: part('markable_path', text.trim()),
    scheme: schemefile ? part('scheme_path', schemefile) : undefined,
  }));
  // The first MMAX kept these beside the words.
  const divisions = ['sentences', 'turns']
    .filter((name) => textIn(own, name))
    .map((name) => ({ name, markables: part('basedata_path', textIn(own, name)) }));
  return {
    id,
    settings,
    words: part('basedata_path', textIn(own, 'words') || `${id}_words.xml`),
    levels: [...(levels ?? shelf.levelsOf(id, file)), ...divisions],
  };
}

/** An absolute path is of the machine on which the project was made, so only its last name counts. */
function pathFrom(file: string, folder: string, name: string): string {
  const isAbsolute = (path: string): boolean => /^([/\\]|\w+:)/.test(path);
  const rest = isAbsolute(name) || isAbsolute(folder) ? baseName(name) : `${folder || '.'}/${name}`;
  return stepsOf(file.slice(0, -baseName(file).length) + rest).join('/');
}

function stepsOf(path: string): string[] {
  const steps: string[] = [];
  path.split(/[/\\]/).forEach((step, at) => {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && (step !== '' || at === 0)) steps.push(step);
  });
  return steps;
}

/** Projects that were made on Windows or a Mac spell a name in any case. */
function keyOf(name: string): string {
  return baseName(name).normalize().toLowerCase();
}

/** How many folders two paths share at their start. */
function nearness(a: string, b: string): number {
  const [own, other] = [a, b].map((path) => stepsOf(path.toLowerCase()).slice(0, -1));
  const parting = own.findIndex((folder, at) => folder !== other[at]);
  return parting < 0 ? own.length : parting;
}

/** The files at hand, by their last names. */
class Shelf {
  readonly #byName: ReadonlyMap<string, string[]>;
  readonly #levels = new Map<string, { file: string; name: string }[]>();

  constructor(names: readonly string[]) {
    this.#byName = groupBy(names, keyOf);
    for (const file of names) {
      const words = LEVEL.exec(keyOf(file))?.[1].split('_') ?? [];
      // `a_1_coref_level.xml` is of `a_1` if there is such a document, and otherwise of `a`.
      const ids = words.map((_, at) => words.slice(0, at + 1).join('_'));
      const id = ids.findLast((one) =>
        [`${one}.mmax`, `${one}_words.xml`].some((name) => this.#byName.has(name)),
      );
      if (id === undefined) continue;
      const name = words.join('_').slice(id.length + 1) || 'markables';
      appendTo(this.#levels, id, { file, name });
    }
  }

  named(name: string): readonly string[] {
    return this.#byName.get(keyOf(name)) ?? [];
  }

  at(path: string): string | undefined {
    const spelt = (name: string): string => stepsOf(name).join('/').normalize();
    const candidates = this.named(path);
    return (
      candidates.find((name) => spelt(name) === spelt(path)) ??
      candidates.find((name) => spelt(name).toLowerCase() === spelt(path).toLowerCase())
    );
  }

  /** Files that were picked one by one have no folders, so the one nearest of its name will do. */
  part(stated: string, owner: string, isPrivate: boolean): Part {
    const exact = this.at(stated);
    if (exact !== undefined) return { stated, found: exact };
    const [best, next] = this.named(stated)
      .filter((file) => !isPrivate || !this.#isAnothers(file, owner))
      .map((file) => ({ file, near: nearness(file, owner) }))
      .sort((a, b) => b.near - a.near);
    return { stated, found: best?.near === next?.near ? undefined : best.file };
  }

  /** The levels that are named as MMAX2's wizard names them. */
  levelsOf(id: string, owner: string): LevelFiles[] {
    return (this.#levels.get(keyOf(id)) ?? [])
      .filter(({ file }) => !this.#isAnothers(file, owner))
      .map(({ file, name }) => {
        const scheme = this.part(`${name}_scheme.xml`, file, false);
        const markables = { stated: file, found: file };
        return { name, markables, scheme: scheme.found ? scheme : undefined };
      });
  }

  /** Whether it lies nearer to another annotator's file of the owner's name. */
  #isAnothers(file: string, owner: string): boolean {
    return this.named(owner).some((rival) => nearness(file, rival) > nearness(file, owner));
  }
}
