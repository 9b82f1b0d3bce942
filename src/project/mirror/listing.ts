// How a library lies in a folder, and what this browser remembers of it.
//
// No file is ever changed. Each version of a content has a file of its own, and a listing names
// those files and holds the records. A save writes the new contents, then a new listing, and only
// then removes what that replaces. So wherever it is cut off, a whole listing is left, and two
// browsers that save at once leave two listings and overwrite nothing.
import { contentHash } from '../../core/util/content-hash.ts';
import { groupBy } from '../../core/util/lists.ts';
import { remembered } from '../../core/util/values.ts';
import { LAYER } from '../document-records.ts';
import { newId, type Id, type Row } from '../store/record.ts';

/** A version vector: by writer, how many of its saves are included. */
export type Seen = Readonly<Record<Id, number>>;

export interface ContentFile {
  readonly name: string;
  readonly hash: string;
  /**
   * The stamp (see `stampsOf`) of the content that the file was made from. While it matches, the
   * file need not be made again.
   */
  readonly stamp: string;
}

export interface Listing {
  readonly seen: Seen;
  /** The names of the listings that it takes the place of. */
  readonly replaces: readonly string[];
  readonly rows: readonly Row[];
  readonly files: Readonly<Record<Id, ContentFile | undefined>>;
  /** For each unit (see `unitOf`), the save that last changed it. */
  readonly changedIn: Readonly<Record<Id, Seen | undefined>>;
}

/** A record without its value, which is enough to tell whether it has changed. */
export interface Outline extends Pick<Row, 'id' | 'kind' | 'owners'> {
  readonly hash: string;
}

/** The state in which the library and the folder last agreed. */
export interface Base extends Pick<Listing, 'seen' | 'files' | 'changedIn'> {
  /** Tells this browser's files from those of another. */
  readonly writer: Id;
  /**
   * The name of this browser's next listing, stored in advance so that it recognises the file even
   * if the save is cut off.
   */
  readonly next: string;
  readonly outlines: readonly Outline[];
  /** By name, the hashes of the listings that the library has written or taken in. */
  readonly listings: Readonly<Record<string, string>>;
  /** By name, a content file's size and time when it was last found to be sound. */
  readonly checked: Readonly<Record<string, string>>;
}

export function newBase(): Base {
  const writer = newId();
  const empty = { seen: {}, files: {}, changedIn: {}, outlines: [], listings: {}, checked: {} };
  return { ...empty, writer, next: listingName(writer) };
}

export function listingName(writer: Id): string {
  return `postcedent.${writer}.${newId()}.json`;
}

export function contentName({ id, kind }: Row, writer: Id): string {
  return `${kind}-${tagOf(id)}.${writer}.${newId()}.${kind === 'model' ? 'model' : 'json'}`;
}

/** A safe part of a file name for an id, since an id from a backup may be any text. */
export function tagOf(id: Id): string {
  return contentHash(id);
}

/** Chromium writes to a `.crswap` file first, and leaves that behind if it crashes. */
const OUR_NAME =
  /^(?:postcedent|[a-z-]+-(?<tag>\w{14}))\.(?<writer>\w{21})\.\w{21}\.(?:json|model)(?<swap>(?:\.\d+)?\.crswap)?$/;

/**
 * Parses a file name, or gives nothing if Postcedent did not make it. Such a file is never read or
 * removed.
 */
export function parseName(name: string): { writer: Id; tag?: string; swap?: string } | undefined {
  return OUR_NAME.exec(name)?.groups as ReturnType<typeof parseName>;
}

export function isListingName(name: string): boolean {
  const parts = parseName(name);
  return Boolean(parts && !parts.tag && !parts.swap);
}

export function includes(later: Seen, earlier: Seen): boolean {
  return Object.entries(earlier).every(([writer, count]) => (later[writer] ?? 0) >= count);
}

export function seenByAny(all: readonly Seen[]): Seen {
  const counts = all.flatMap((seen) => Object.entries(seen));
  return Object.fromEntries(counts.sort(([, a], [, b]) => a - b));
}

export const outlineOf = remembered(({ id, kind, owners, value }: Row): Outline => ({
  id,
  kind,
  owners,
  hash: contentHash(value),
}));

/**
 * The "unit" that a record is compared in. A document and its layers are one unit, since its
 * content holds their mentions.
 */
export function unitOf({ id, kind, owners }: Omit<Outline, 'hash'>): Id {
  return kind === LAYER.name ? owners[0] : id;
}

/**
 * For each record with content, a stamp of everything that decides its file's bytes. It is known
 * without reading the content.
 */
export function stampsOf(rows: readonly Row[]): Map<Id, string> {
  const units = groupBy(rows, unitOf);
  const stamps = rows.flatMap(({ id, kind, content, value }) => {
    if (!content) return [];
    const members = units.get(id)!.map((member) => member.id);
    const parts = [content.revision, members.sort(), kind === 'model' && value];
    return [[id, contentHash(parts)] as const];
  });
  return new Map(stamps);
}

/** By unit, a text that is equal in any two browsers that have the same version of it. */
export function versionsOf(outlines: readonly Outline[], files: Listing['files']): Map<Id, string> {
  const units = [...groupBy(outlines, unitOf)].map(([unit, members]) => {
    const values = members.map(({ id, hash }) => `${id} ${hash}`).sort();
    return [unit, [files[unit]?.hash, ...values].join()] as const;
  });
  return new Map(units);
}
