// The command's dealings with the disk: listing, reading and writing, with refusals in plain words.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { isLayoutFolder } from '../core/formats/corpus/places.ts';
import { byteLimitOf, OPENING_BYTES, type SourceFile } from '../core/formats/source-file.ts';
import { InputError, UserError, type InputProblem } from '../core/util/input-error.ts';
import { mmaxParts } from './mmax-parts.ts';

export interface ListedFile {
  /** The path by which the file is opened. */
  readonly name: string;
  /** The path from the folder that names its corpus, with `/` as the separator. */
  readonly path: string;
  /** The command-line argument through which the file was found. */
  readonly given: string;
  /** Present once standard input has been read, which cannot be done again. */
  readonly bytes?: Uint8Array;
}

/** The path that stands for standard input or standard output. */
export const STANDARD = '-';
/** What messages call standard input, and the id of a document there that states none. */
const STDIN = 'stdin';

const CHUNK_BYTES = 2 ** 16;
const PIPE_WAIT_MS = 10;

let isInputTaken = false;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of this path is a file, not a folder',
  EEXIST: 'part of this path is a file, not a folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  ELOOP: 'its symbolic links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ERR_FS_FILE_TOO_LARGE: 'the file is too large to read',
};

/**
 * Lists the files that the paths name, each once. Folders are searched recursively, in order of
 * name, without hidden entries. `onBad` is called for whatever cannot be opened inside a folder,
 * such as a broken link; without it, that throws.
 */
export function listCorpusFiles(
  paths: readonly string[],
  onBad?: (problem: InputProblem) => void,
): ListedFile[] {
  const visited = new Set<string>();
  const isFolder = (path: string): boolean => withFile(path, () => statSync(path)).isDirectory();
  const entriesOf = (folder: string): string[] =>
    withFile(folder, () => readdirSync(folder))
      .filter((name) => !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name));
  const visit = (path: string): string[] => {
    const identity = fileIdentity(path) ?? path;
    if (visited.has(identity)) return [];
    visited.add(identity);
    return isFolder(path) ? entriesOf(path).flatMap(visitEntry) : [path];
  };
  const visitEntry = (path: string): string[] => {
    try {
      return visit(path);
    } catch (error) {
      if (!onBad || !(error instanceof InputError)) throw error;
      onBad(error.problem);
      return [];
    }
  };

  const named = paths.flatMap((path) => {
    if (path === '') throw new UserError('A path is empty. Is a shell variable unset?');
    if (path === STANDARD) return [{ name: path, path: STDIN, given: path }];
    if (isFolder(path) && entriesOf(path).length === 0) {
      throw new InputError({ file: path, reason: 'the folder has no files' });
    }
    const partner = isFolder(path) ? undefined : bratPartner(path);
    if (partner && existsSync(partner) && !isFolder(partner)) {
      return [path, partner]
        .flatMap(visit)
        .map((name) => ({ name, path: basename(name), given: path }));
    }
    return visit(path).map((name) => ({ name, path: corpusPath(path, name), given: path }));
  });
  const parts = mmaxParts(named.map(({ name }) => name)).flatMap(visitEntry);
  return [...named, ...parts.map((name) => ({ name, path: basename(name), given: name }))];
}

/** The other file of a brat pair: `a.txt` for `a.ann`, and the reverse. */
export function bratPartner(file: string): string | undefined {
  const extension = extname(file);
  const other = { '.ann': '.txt', '.txt': '.ann', '.ANN': '.TXT', '.TXT': '.ANN' }[extension];
  return other && file.slice(0, -extension.length) + other;
}

/** `gum/train/conllu/a.conllu` for a file found under `/data/gum/train`. */
function corpusPath(given: string, file: string): string {
  if (file === given) return basename(file);
  const folders = resolve(given).split(sep).filter(Boolean);
  const root = folders.findLastIndex((folder) => !isLayoutFolder(folder));
  return [...folders.slice(Math.max(root, 0)), ...relative(given, file).split(sep)].join('/');
}

/** Equal for two paths to one file, even through links. Undefined if there is no such file. */
function fileIdentity(path: string): string | undefined {
  const stats = withFile(path, () =>
    path === STANDARD
      ? fstatSync(0, { bigint: true })
      : statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  if (!stats || (path === STANDARD && !(stats.isFile() && stats.ino))) return undefined;
  // Some network drives give every file the number 0.
  return stats.ino === 0n ? realpathSync(path) : `${stats.dev}:${stats.ino}`;
}

/** A file's bytes, or only its opening and its size if it is past the limit. */
export function readSourceFile(path: string): SourceFile {
  const isStandard = path === STANDARD;
  if (isStandard && isInputTaken) throw new UserError('Standard input (-) can be read only once.');
  isInputTaken ||= isStandard;
  const name = isStandard ? STDIN : path;
  return withFile(name, () => {
    const descriptor = isStandard ? 0 : openSync(name, 'r');
    try {
      const opening = readUpTo(descriptor, OPENING_BYTES);
      const most = byteLimitOf(opening);
      const stated = fstatSync(descriptor).size;
      if (stated > most) return { name, bytes: opening, size: stated };
      // A pipe states no size, so it is counted as it comes.
      const chunks = [opening];
      for (let size = opening.length; size <= most;) {
        const chunk = readUpTo(descriptor, Math.max(stated - size, CHUNK_BYTES));
        if (chunk.length === 0) return { name, bytes: Buffer.concat(chunks) };
        chunks.push(chunk);
        size += chunk.length;
      }
      return { name, bytes: opening, size: most + 1 };
    } finally {
      if (!isStandard) closeSync(descriptor);
    }
  });
}

function readUpTo(descriptor: number, count: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(count);
  let filled = 0;
  for (let read = 1; read > 0 && filled < count; filled += read) {
    read = readSome(descriptor, buffer.subarray(filled));
  }
  return buffer.subarray(0, filled);
}

/** Waits for a pipe that is not ready. Windows reports the end of one as an error. */
function readSome(descriptor: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, 0, buffer.length, null);
    } catch (error) {
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_WAIT_MS);
    }
  }
}

/** Refuses, before any slow work, a file that cannot be written or that is one of the inputs. */
export function checkOutputFiles(files: readonly string[], inputPaths: readonly string[]): void {
  // Bad inputs are ignored here, since the code that reads them reports them.
  const listed = listCorpusFiles(inputPaths, () => {});
  const inputs = new Set(listed.map(({ name }) => fileIdentity(name)));
  for (const file of files.filter((name) => name !== STANDARD)) {
    const identity = fileIdentity(file);
    if (identity !== undefined && inputs.has(identity)) {
      const reason = 'this is one of the inputs, and writing would destroy it; give another --out';
      throw new InputError({ file, reason });
    }
    if (namesFolder(file)) throw new InputError({ file, reason: 'this is a folder, not a file' });
    withFile(file, () => accessSync(nearestExisting(resolve(file)), constants.W_OK));
  }
}

export function namesFolder(path: string): boolean {
  return /[/\\]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/**
 * Writes each file under a temporary name, and renames them once all are complete, so a failure
 * changes none.
 */
export function saveFiles(contents: ReadonlyMap<string, string | Uint8Array>): void {
  const drafts: { file: string; draft: string; target: string }[] = [];
  try {
    for (const [file, given] of contents) {
      const content = typeof given === 'string' && /\.gz$/i.test(file) ? gzipSync(given) : given;
      withFile(file, () => {
        if (file === STANDARD) return process.stdout.write(content);
        const old = statSync(file, { throwIfNoEntry: false });
        // A pipe or a device must not be replaced by a file.
        if (old && !old.isFile()) return writeFileSync(file, content);
        const target = linkTarget(file);
        const draft = join(dirname(target), `.postcedent-${randomUUID()}.tmp`);
        mkdirSync(dirname(target), { recursive: true });
        drafts.push({ file, draft, target });
        writeFileSync(draft, content, { flag: 'wx', mode: old?.mode });
        if (old) chmodSync(draft, old.mode);
      });
    }
    for (const { file, draft, target } of drafts) withFile(file, () => renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) rmSync(draft, { force: true });
  }
}

/** Where a symbolic link leads, whether or not there is a file there yet. */
function linkTarget(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return linkTarget(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Runs a file operation, and puts a refusal by the system in plain words. */
export function withFile<Result>(file: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    throw new InputError({ file, reason: REASONS[code] ?? (error as Error).message });
  }
}

export function isWithin(root: string, path: string): boolean {
  return path === root || path.startsWith(root.endsWith(sep) ? root : root + sep);
}

/** Tells whether a real path lies in what the user named. A link in a folder may lead anywhere. */
export function withinGivenPaths(paths: readonly string[]): (realPath: string) => boolean {
  const roots = paths.flatMap((path) => {
    if (path === STANDARD) return [];
    // Naming one file of a brat pair allows the other too, whether that lies beside a symbolic link
    // or beside its target.
    const places = [realpathSync(path), join(realpathSync(dirname(path)), basename(path))];
    // Naming a `.mmax` file allows its parts too, but only within the parent of its folder.
    const parts = mmaxParts([places[1]]).filter((part) =>
      isWithin(dirname(dirname(places[1])), part),
    );
    return [places[0], ...places.flatMap((place) => bratPartner(place) ?? []), ...parts];
  });
  return (realPath) => roots.some((root) => isWithin(root, realPath));
}
