// Looks at the folder, and finds what has happened to it since the library last agreed with it.
import { jobsIn } from '../../jobs/pool.ts';
import { projectCatalogue } from '../project.ts';
import { withDependants, type Id } from '../store/record.ts';
import { allRows, findRecord, isTrashed } from '../store/store.ts';
import type { Folder } from './folder.ts';
import {
  includes,
  isListingName,
  listingName,
  outlineOf,
  type Base,
  type Listing,
} from './listing.ts';
import { erasedIds } from './status.ts';

const { hashFileJob, readListingJob } =
  jobsIn<typeof import('./folder-files.job.ts')>('folder-files');

export interface FoundListing extends Listing {
  readonly name: string;
  readonly hash: string;
}

export interface Survey {
  /** The base, updated with this browser's own last save. */
  readonly base: Base;
  readonly files: ReadonlyMap<string, File>;
  /** The listings that no other replaces. There are several if two browsers saved at once. */
  readonly heads: readonly FoundListing[];
  readonly replaced: readonly FoundListing[];
  /** The names of the base's content files that are missing, or not as they were written. */
  readonly altered: readonly string[];
  readonly isChanged: boolean;
}

/**
 * Listings already read, by name, size and time. The folder is checked often, and its listing
 * seldom changes.
 */
let known = new Map<string, FoundListing | undefined>();

const markOf = ({ size, lastModified }: File): string => `${size} ${lastModified}`;

export async function surveyFolder(folder: Folder, stored: Base): Promise<Survey> {
  const files = await folder.list();
  const listings = await listingsAmong(files);
  const own = listings.find(({ name }) => name === stored.next);
  const base = own ? baseAfter(stored, own) : stored;
  const replaced = listings.filter(({ name, seen }) =>
    listings.some(
      (other) =>
        other.replaces.includes(name) ||
        (includes(other.seen, seen) && !includes(seen, other.seen)),
    ),
  );
  const heads = listings.filter((listing) => !replaced.includes(listing));

  const checked: Record<string, string> = {};
  const altered: string[] = [];
  for (const { name, hash } of Object.values(base.files).filter((file) => file !== undefined)) {
    const file = files.get(name);
    // The hash is checked too, since a sync service may change a file's time and nothing else.
    if (file && (base.checked[name] === markOf(file) || (await hashFileJob(file)) === hash))
      checked[name] = markOf(file);
    else altered.push(name);
  }
  const isChanged =
    altered.length > 0 ||
    heads.some(({ name, hash }) => base.listings[name] !== hash) ||
    (heads.length === 0 && Object.keys(base.listings).length > 0);
  return { base: { ...base, checked }, files, heads, replaced, altered, isChanged };
}

async function listingsAmong(files: ReadonlyMap<string, File>): Promise<FoundListing[]> {
  const found: typeof known = new Map();
  for (const [name, file] of files) {
    if (!isListingName(name)) continue;
    const key = `${name} ${markOf(file)}`;
    const listing = known.get(key) ?? (await readListingJob(file));
    found.set(key, listing && { ...listing, name });
  }
  known = found;
  return [...found.values()].filter((listing) => listing !== undefined);
}

function baseAfter(base: Base, { name, hash, seen, rows, files, changedIn }: FoundListing): Base {
  const [next, outlines] = [listingName(base.writer), rows.map(outlineOf)];
  return { ...base, next, seen, files, changedIn, outlines, listings: { [name]: hash } };
}

/** The base's records that the library no longer has, or cannot read, though nobody removed them. */
export function lostRecords({ outlines }: Base): Set<Id> {
  const kinds = new Map(projectCatalogue().kinds.map((kind) => [kind.name, kind]));
  const absent = outlines.filter(
    ({ id, kind }) => !isTrashed(id) && !(kinds.has(kind) && findRecord(kinds.get(kind)!, id)),
  );
  const erased = withDependants(
    erasedIds().filter((id) => !allRows().has(id)),
    absent,
  );
  return new Set(absent.flatMap(({ id }) => (erased.has(id) ? [] : id)));
}
