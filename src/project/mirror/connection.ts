// Keeps the picked folder between visits, and saves to it soon after every change. Each tab may
// save, but only while it holds the lock, and from the base that the last one stored.
import { Dexie, type Table } from 'dexie';
import { create } from 'zustand';
import { forget, remember } from '../browser-storage.ts';
import { noteBackup } from '../backup/reminder.ts';
import { projectOpened } from '../project.ts';
import { newId } from '../store/record.ts';
import { subscribe } from '../store/store.ts';
import type { Transaction } from '../store/transaction.ts';
import { ACCESS, describeFolderFailure, folderAt, type FolderHandle } from './folder.ts';
import { joinFolder, type FolderReport } from './join-folder.ts';
import { isListingName, newBase, type Base } from './listing.ts';
import { saveToFolder, type Mirror } from './save.ts';
import {
  erasedIds,
  FOLDER_NOTE,
  forgetErased,
  needsAttention,
  useFolderStatus,
  type FolderStatus,
} from './status.ts';

interface Connection {
  readonly name: string;
  readonly handle: FolderHandle;
  readonly base: Base;
}

const SUBFOLDER = 'Postcedent library';
const KEY = 'folder';
const SHORTEST_WAIT_MS = 1000;
/**
 * After a save, wait this many times as long as it took, since a novel is written whole each time.
 */
const WAIT_PER_SAVE = 5;
const LOOK_EVERY_MS = 30_000;

const database = new Dexie('postcedent-folder') as Dexie & { links: Table<Connection, string> };
database.version(1).stores({ links: '' });

/** The outcome of the last join, until it is dismissed. */
export const useFolderJoin = create<{ isJoining?: boolean; report?: FolderReport }>(() => ({}));

let isStarted = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let wait = SHORTEST_WAIT_MS;
/** Counts the library's changes, so that a save knows whether it is still the latest. */
let changeCount = 0;

export function startMirror(): void {
  if (isStarted) return;
  isStarted = true;
  subscribe((transaction) => {
    if (!changesRecords(transaction)) return;
    changeCount++;
    if (useFolderStatus.getState().state === 'saved') useFolderStatus.setState({ state: 'saving' });
    saveSoon();
  });
  addEventListener('storage', ({ key }) => (key?.endsWith(FOLDER_NOTE) ?? true) && saveSoon());
  addEventListener('focus', saveSoon);
  // Saves at once when the page is hidden, since it may be about to close.
  document.addEventListener('visibilitychange', () => timer && void saveFolderNow());
  setInterval(() => document.hidden || saveSoon(), LOOK_EVERY_MS);
  void saveFolderNow();
}

function changesRecords({ changes }: Transaction): boolean {
  return changes.some(({ before, after }) => {
    const { isCache, isProvisional } = (after ?? before)!;
    const isOnlyRead =
      before?.value === after?.value &&
      before?.removal === after?.removal &&
      before?.content?.revision === after?.content?.revision &&
      !before?.isProvisional;
    return !isCache && !isProvisional && !isOnlyRead;
  });
}

function saveSoon(): void {
  timer ??= setTimeout(() => void saveFolderNow(), wait);
}

let waiting: Promise<void> | undefined;

/** Saves without waiting. It never rejects: the outcome is in the status. */
export function saveFolderNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return (waiting ??= withFolder(undefined, () => void (waiting = undefined)));
}

/** Takes the lock, does `work` if the folder can be reached, and then saves. */
async function withFolder(
  work?: (mirror: Mirror) => Promise<void>,
  first?: () => Promise<void> | void,
): Promise<void> {
  await projectOpened();
  await navigator.locks.request('postcedent.folder', async () => {
    let { name } = useFolderStatus.getState();
    let status: FolderStatus = {};
    try {
      await first?.();
      const connection = await database.links.get(KEY);
      name = connection?.name;
      if (connection) status = await save(connection, work);
    } catch (error) {
      status = { state: 'unreachable', reason: describeFolderFailure(error) };
    }
    useFolderStatus.setState({ ...status, name }, true);
  });
}

async function save(
  connection: Connection,
  work?: (mirror: Mirror) => Promise<void>,
): Promise<FolderStatus> {
  if ((await connection.handle.queryPermission(ACCESS)) !== 'granted') return { state: 'locked' };
  const { name } = connection;
  if (!useFolderStatus.getState().state) useFolderStatus.setState({ name, state: 'saving' });
  const mirror = {
    folder: folderAt(connection.handle),
    base: connection.base,
    async keep(base: Base): Promise<void> {
      await database.links.put({ ...connection, base }, KEY);
      mirror.base = base;
    },
  };
  await work?.(mirror);
  const [start, count] = [performance.now(), changeCount];
  const state = await saveToFolder(mirror);
  wait = Math.max(
    SHORTEST_WAIT_MS,
    Math.min(WAIT_PER_SAVE * (performance.now() - start), LOOK_EVERY_MS),
  );
  if (state !== 'saved') return { state };
  if (needsAttention(useFolderStatus.getState())) tellOtherTabs();
  if (count !== changeCount) return { state: 'saving' };
  noteBackup();
  return { state };
}

function tellOtherTabs(): void {
  remember('localStorage', FOLDER_NOTE, newId());
}

/**
 * Joins the folder's library to this one. `first` runs under the same lock, so that no other tab
 * comes between.
 */
async function join(withoutUnread: boolean, first?: () => Promise<void>): Promise<void> {
  useFolderJoin.setState({ isJoining: true }, true);
  await withFolder(async (mirror) => {
    const report = await joinFolder(mirror, withoutUnread);
    const { added, updated, removed, unread, differing, setAside } = report;
    const news = added + updated + removed + unread.length + differing.length + setAside.length;
    if (news > 0) useFolderJoin.setState({ report });
  }, first);
  useFolderJoin.setState({ isJoining: false });
}

export async function joinWithFolder(withoutUnread = false): Promise<void> {
  if (!useFolderJoin.getState().isJoining) await join(withoutUnread);
}

/** Connects a folder. If it already holds a library, that is joined to this one. */
export async function connectFolder(picked: FolderHandle): Promise<void> {
  const names = [...(await folderAt(picked).list()).keys()];
  const isLibrary = picked.name === SUBFOLDER || names.some(isListingName);
  const handle = isLibrary
    ? picked
    : ((await picked.getDirectoryHandle(SUBFOLDER, { create: true })) as FolderHandle);
  const name = isLibrary ? picked.name : `${picked.name}/${SUBFOLDER}`;
  await join(false, async () => {
    // The old base is kept, since this may be the same folder in a new place.
    const base = (await database.links.get(KEY))?.base ?? newBase();
    await database.links.put({ name, handle, base }, KEY);
    tellOtherTabs();
    useFolderStatus.setState({ name, state: 'saving' }, true);
  });
  startMirror();
}

/**
 * Asks for permission to write again. It must be called from a click, and gives false if the user
 * or the browser refuses.
 */
export async function allowFolder(): Promise<boolean> {
  const answer = await (await database.links.get(KEY))?.handle.requestPermission(ACCESS);
  await saveFolderNow();
  return answer === 'granted';
}

/** Stops saving to the folder, and leaves its files as they are. */
export function disconnectFolder(): Promise<void> {
  return withFolder(undefined, async () => {
    await database.links.delete(KEY);
    forget('localStorage', FOLDER_NOTE);
    forgetErased(new Set(erasedIds()));
    useFolderJoin.setState({}, true);
  });
}
