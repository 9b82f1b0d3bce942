import { recall, remember } from './browser-storage.ts';

/** A pasted text as it was typed, and the library keys of the documents in it. */
export interface Paste {
  readonly name: string;
  readonly text: string;
  /** One for each document of the text; null once that document has been removed. */
  readonly keys: readonly (string | null)[];
}

export const MAX_KEPT_CHARACTERS = 200_000;

export function keptPastes(): Paste[] {
  const stored = recall('sessionStorage', 'pastes');
  return Array.isArray(stored) ? stored.filter(isPaste) : [];
}

/** False if the text is too long, or the browser has no room for it. */
export function keepPaste(paste: Paste): boolean {
  if (paste.text.length > MAX_KEPT_CHARACTERS) return false;
  return remember('sessionStorage', 'pastes', [...keptPastes(), paste]);
}

export function forgetPaste(key: string): void {
  const rest = keptPastes()
    .map((paste) => ({ ...paste, keys: paste.keys.map((own) => (own === key ? null : own)) }))
    .filter((paste) => paste.keys.some((own) => own !== null));
  remember('sessionStorage', 'pastes', rest);
}

function isPaste(item: Partial<Paste> | null): item is Paste {
  return (
    typeof item?.name === 'string' && typeof item.text === 'string' && Array.isArray(item.keys)
  );
}
