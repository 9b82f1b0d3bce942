// A folder on disk, through the File System Access API.
import { describeFailure } from '../../jobs/failure.ts';

export interface Folder {
  /** Its files by name. A `File` is read only when its bytes are asked for. */
  list(): Promise<Map<string, File>>;
  /** If this is cut off, the file may be left empty or incomplete. */
  write(name: string, blob: Blob): Promise<void>;
  remove(name: string): Promise<void>;
}

/** The methods that only Chromium has, which TypeScript's own types lack. */
export interface FolderHandle extends FileSystemDirectoryHandle {
  queryPermission(access: typeof ACCESS): Promise<PermissionState>;
  requestPermission(access: typeof ACCESS): Promise<PermissionState>;
}

declare const showDirectoryPicker: (
  options: typeof ACCESS & { id: string },
) => Promise<FolderHandle>;

export const ACCESS = { mode: 'readwrite' } as const;

/** Nothing if the user cancels. */
export function pickFolder(): Promise<FolderHandle | undefined> {
  return showDirectoryPicker({ ...ACCESS, id: 'library' }).catch(ignoring('AbortError'));
}

export function folderAt(handle: FolderHandle): Folder {
  return {
    async list() {
      const files: Promise<File | undefined>[] = [];
      for await (const entry of handle.values())
        if (entry.kind === 'file') files.push(entry.getFile().catch(ignoring('NotFoundError')));
      const found = (await Promise.all(files)).filter((file) => file !== undefined);
      return new Map(found.map((file) => [file.name, file]));
    },
    async write(name, blob) {
      const file = await handle.getFileHandle(name, { create: true });
      await blob.stream().pipeTo(await file.createWritable());
    },
    remove: (name) => handle.removeEntry(name).catch(ignoring('NotFoundError')),
  };
}

function ignoring(name: string): (error: Error) => undefined {
  return (error) => {
    if (error.name !== name) throw error;
  };
}

const FAILURES: Readonly<Record<string, string>> = {
  NotFoundError: 'It cannot be found. It may have been moved, or its drive unplugged.',
  QuotaExceededError: 'Its disk is full.',
  NotAllowedError: 'The browser does not allow writing to it.',
  NoModificationAllowedError: 'It is read-only, or another program is using it.',
  NotReadableError: 'One of its files could not be read.',
};

export function describeFolderFailure(error: unknown): string {
  return FAILURES[(error as Error | undefined)?.name ?? ''] ?? describeFailure(error);
}
