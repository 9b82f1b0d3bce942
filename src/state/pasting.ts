import { create } from 'zustand';
import type { Document } from '../core/model/document.ts';
import { UserError } from '../core/model/input-error.ts';
import { sharedPool } from '../workers/pools.ts';
import { reportOutcomes } from './importing.ts';
import { keepPaste, keptPastes, type Paste } from './kept-pastes.ts';
import { addEntries, takenKeys, type NewEntry } from './library.ts';
import { navigate } from './route.ts';

const PASTE_NAME = 'Pasted text';
const TITLE_WORDS = 7;
const TITLE_CHARACTERS = 60;

/** What is in the paste box. It outlives the box, so that changing view loses no typing. */
export const useDraft = create<{ text: string }>(() => ({ text: '' }));

/** Reads a text in any format, and opens it in the reader. */
export async function openPastedText(text: string, model: string | undefined): Promise<void> {
  const { documents, warnings } = await sharedPool.call('readText', { text, name: PASTE_NAME });
  if (documents.length === 0) throw new UserError('There are no words in this text.');
  const paste = { name: PASTE_NAME, text, keys: freeKeys(documents.length) };
  addEntries(entriesOf(paste, documents, keepPaste(paste)));
  if (warnings.length > 0) reportOutcomes([{ file: PASTE_NAME, keys: paste.keys, warnings }]);
  navigate('read', { doc: paste.keys[0], model });
}

let restoring: Promise<void> | undefined;

/** Brings back the texts that were pasted before a reload. */
export function restorePastes(): Promise<void> {
  restoring ??= readKeptPastes().catch((error: unknown) => {
    restoring = undefined;
    throw error;
  });
  return restoring;
}

async function readKeptPastes(): Promise<void> {
  for (const paste of keptPastes()) {
    const { documents } = await sharedPool.call('readText', { text: paste.text, name: paste.name });
    addEntries(entriesOf(paste, documents, true));
  }
}

function freeKeys(count: number): string[] {
  const taken = new Set([...takenKeys(), ...keptPastes().flatMap((paste) => paste.keys)]);
  const keys: string[] = [];
  for (let number = 1; keys.length < count; number++) {
    if (!taken.has(`pasted-${number}`)) keys.push(`pasted-${number}`);
  }
  return keys;
}

function entriesOf(paste: Paste, documents: readonly Document[], kept: boolean): NewEntry[] {
  return documents.flatMap((document, index) => {
    const key = paste.keys[index];
    if (!key) return [];
    const title = document.metadata.title ?? openingWords(document.text);
    const named = document.id === paste.name ? { ...document, id: key } : document;
    return [{ key, title, origin: 'pasted', kept, document: named }];
  });
}

function openingWords(text: string): string {
  const opening = [...text.trimStart().slice(0, 4 * TITLE_CHARACTERS)].slice(0, TITLE_CHARACTERS);
  const title = opening.join('').trim().split(/\s+/).slice(0, TITLE_WORDS).join(' ');
  return title.length < text.trim().length ? `${title} …` : title;
}
