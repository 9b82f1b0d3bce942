type Area = 'localStorage' | 'sessionStorage';

const PREFIX = 'postcedent.';

/** Gives nothing where storage is blocked, or holds something unreadable. */
export function recall(area: Area, name: string): unknown {
  try {
    return JSON.parse(window[area].getItem(PREFIX + name) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** False where storage is blocked or full. */
export function remember(area: Area, name: string, value: unknown): boolean {
  try {
    window[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
