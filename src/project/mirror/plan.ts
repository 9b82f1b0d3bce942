// Compares the library and the folder with the state in which they last agreed, unit by unit.
import type { Document } from '../../core/doc/document.ts';
import { groupBy } from '../../core/util/lists.ts';
import { ownRows, withOwners } from '../backup/backup.ts';
import { CORPUS, DOCUMENT, textHash } from '../document-records.ts';
import { rowsOf, withDependants, type Id, type Row, type Snapshot } from '../store/record.ts';
import { allRows, contentOf, isTrashed } from '../store/store.ts';
import {
  includes,
  outlineOf,
  stampsOf,
  unitOf,
  versionsOf,
  type Base,
  type Listing,
  type Seen,
} from './listing.ts';
import { lostRecords } from './survey.ts';

interface Plan {
  /** The units that only the folder has changed. */
  readonly taken: ReadonlySet<Id>;
  /** The units that are new, or that both sides have changed. */
  readonly joined: ReadonlySet<Id>;
  /** The records that the folder has dropped, and that nobody has worked on here. */
  readonly removed: readonly Id[];
}

/**
 * Plans a join. Until the units to be taken have been loaded, it assumes that each can replace ours
 * in place.
 */
export function planFor(
  { rows, contents }: Snapshot,
  listing: Listing,
  base: Base,
  isLoaded = false,
): Plan {
  const own = withOwners(ownRows());
  const ownFiles = [...stampsOf(own)].map(([id, stamp]) => {
    const file = base.files[id];
    return [id, file?.stamp === stamp ? file : undefined] as const;
  });
  const mine = versionsOf(own.map(outlineOf), Object.fromEntries(ownFiles));
  const theirs = versionsOf(rows.map(outlineOf), listing.files);
  const before = commonVersions(base, listing, theirs);
  const isUntouched = (unit: Id): boolean =>
    before.has(unit) && mine.get(unit) === before.get(unit);
  const units = groupBy(rows, unitOf);
  const canTake = (unit: Id): boolean => {
    if (!listing.files[unit]) return true;
    return contents.has(unit) && (!isLoaded || fitsInPlace(unit, contents.get(unit), units));
  };

  const changed = [...theirs].flatMap(([unit, version]) =>
    version === before.get(unit) || version === mine.get(unit) ? [] : unit,
  );
  const taken = new Set(changed.filter((unit) => isUntouched(unit) && canTake(unit)));
  const joined = new Set(changed.filter((unit) => !taken.has(unit)));
  const ownerUnits = new Map(rows.map((row) => [row.id, unitOf(row)]));
  const lacks = (id: Id): boolean => !allRows().has(id) || isTrashed(id);
  const needsOf = (unit: Id): Id[] => {
    const members = units.get(unit)!;
    const corpora = rowsOf(DOCUMENT, members).flatMap(({ value }) => value.corpus ?? []);
    return [...members.flatMap(({ owners }) => owners), ...corpora];
  };
  // Taking a record also takes its owners, even if they have been removed here.
  for (const unit of taken) {
    for (const needed of needsOf(unit)
      .filter(lacks)
      .flatMap((id) => ownerUnits.get(id) ?? []))
      if (!allRows().has(needed) && !listing.files[needed]) taken.add(needed);
      else if (!taken.has(needed)) joined.add(unit);
  }
  for (let size = 0; size < joined.size;) {
    size = joined.size;
    for (const unit of joined)
      for (const id of needsOf(unit).filter(lacks)) {
        const needed = ownerUnits.get(id);
        if (needed && !taken.has(needed)) joined.add(needed);
      }
    // A document or a layer may become a copy, and the records about it must then go with the copy.
    const members = rows.flatMap((row) =>
      joined.has(unitOf(row)) && listing.files[unitOf(row)] ? row.id : [],
    );
    for (const id of withDependants(members, rows)) joined.add(ownerUnits.get(id)!);
  }
  for (const unit of joined) taken.delete(unit);

  // Whatever this library has worked on stays, and so do its owners.
  const needed = new Set(own.flatMap((row) => (isUntouched(unitOf(row)) ? [] : row.id)));
  for (const id of needed) for (const owner of allRows().get(id)!.owners) needed.add(owner);
  const isRemoved = (row: Row): boolean =>
    row.kind !== CORPUS.name &&
    !ownerUnits.has(row.id) &&
    !needed.has(row.id) &&
    (unitOf(row) === row.id || taken.has(unitOf(row)));
  const gone = new Set(own.filter(isRemoved).map(({ id }) => id));
  const removed = own.flatMap(({ id, owners }) =>
    gone.has(id) && !owners.some((owner) => gone.has(owner)) ? id : [],
  );
  return { taken, joined, removed };
}

/** By unit, the version that both sides have had, where that is known. */
function commonVersions(
  base: Base,
  listing: Listing,
  theirs: ReadonlyMap<Id, string>,
): Map<Id, string> {
  const common = new Map<Id, string>();
  // The folder is older than the base, so somebody has put an old state back, perhaps to recover
  // something from it.
  if (includes(base.seen, listing.seen) && !includes(listing.seen, base.seen)) return common;
  const hasSeen = ({ seen }: Base | Listing, save?: Seen): boolean =>
    Boolean(save && includes(seen, save));
  const lost = lostRecords(base);
  const lostUnits = new Set(base.outlines.filter(({ id }) => lost.has(id)).map(unitOf));
  for (const [unit, version] of theirs)
    if (hasSeen(base, listing.changedIn[unit]) && !lostUnits.has(unit)) common.set(unit, version);
  const kept = base.outlines.filter(({ id }) => !lost.has(id));
  for (const [unit, version] of versionsOf(kept, base.files))
    if (hasSeen(listing, base.changedIn[unit])) common.set(unit, version);
  return common;
}

/**
 * Whether the folder's content can replace ours. Layers that the folder lacks are kept, at least in
 * the trash, so their text must not change.
 */
function fitsInPlace(id: Id, content: unknown, units: ReadonlyMap<Id, readonly Row[]>): boolean {
  if (allRows().get(id)!.kind !== DOCUMENT.name) return true;
  const own = contentOf<Document>(id);
  const listed = new Set(units.get(id)!.map((row) => row.id));
  if (!own) return false;
  return (
    own.layers.every(({ name }) => listed.has(name)) ||
    textHash(own) === textHash(content as Document)
  );
}
