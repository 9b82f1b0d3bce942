// The scheme that applies to some documents, and storing one.
import { dequal } from 'dequal';
import { useMemo, useSyncExternalStore } from 'react';
import { EMPTY_SCHEME, type Scheme } from '../core/doc/scheme.ts';
import { withInferred } from '../core/scheme/infer.ts';
import { joinSchemes } from '../core/scheme/join.ts';
import { usageOf } from '../core/scheme/usage.ts';
import { remembered } from '../core/util/values.ts';
import type { EntryHeader, LibraryEntry } from './library.ts';
import { SCHEME } from './schemes.records.ts';
import type { Id, Row } from './store/record.ts';
import { records, subscribe } from './store/store.ts';
import type { Draft } from './store/transaction.ts';

type Member = Pick<EntryHeader, 'id' | 'corpus'>;

/** The record that a document's scheme belongs to: its corpus, or else itself. */
export function schemeOwner({ id, corpus }: Member): Id {
  return corpus?.id ?? id;
}

/**
 * What was stored for these corpora or documents, joined. Two tabs that act at once can leave two
 * records for one owner, or two versions of one field, and joining mends both.
 */
export function storedScheme(owners: readonly Id[], rows = records(SCHEME)): Scheme | undefined {
  const schemes = [...new Set(owners)].flatMap((owner) =>
    rows.flatMap(({ value }) => (value.owner === owner ? value.scheme : [])),
  );
  return schemes.length > 0 ? schemes.reduce(joinSchemes, EMPTY_SCHEME) : undefined;
}

/** A document that had a scheme before it joined a corpus keeps it until the corpus has one. */
export function storedSchemeOf(
  members: readonly Member[],
  rows = records(SCHEME),
): Scheme | undefined {
  const stored = new Set(rows.map(({ value }) => value.owner));
  const owners = members.map((one) => (stored.has(schemeOwner(one)) ? schemeOwner(one) : one.id));
  return storedScheme(
    owners.filter((owner) => stored.has(owner)),
    rows,
  );
}

const RECENT = 8;
let recent: Scheme[] = [];

/**
 * The stored scheme, with whatever other fields the documents' data holds. It stays the same object
 * through edits that do not change it.
 */
export function schemeOf(entries: readonly LibraryEntry[], rows = records(SCHEME)): Scheme {
  const usage = usageOf(entries.flatMap(({ document }) => document.layers));
  const made = withInferred(storedSchemeOf(entries, rows) ?? EMPTY_SCHEME, usage);
  const scheme = recent.find((known) => dequal(known, made)) ?? made;
  recent = [scheme, ...recent.filter((known) => known !== scheme)].slice(0, RECENT);
  return scheme;
}

export function useScheme(entries: readonly LibraryEntry[]): Scheme {
  // This avoids `useRecords`, whose module would import this one in a cycle, through the migration.
  const rows = useSyncExternalStore(subscribe, () => records(SCHEME));
  return useMemo(() => schemeOf(entries, rows), [entries, rows]);
}

/** The scheme records that a draft has made, which the store does not list yet. */
const addedIn = remembered((_draft: Draft) => new Map<Id, Id>());

function recordsOf(draft: Draft, owner: Id): Row<{ scheme: Scheme }>[] {
  const stored = records(SCHEME).flatMap(({ id, value }) => (value.owner === owner ? id : []));
  return [...stored, addedIn(draft).get(owner) ?? ''].flatMap(
    (id) => draft.row<{ scheme: Scheme }>(id) ?? [],
  );
}

/** Replaces the scheme of a corpus or a document, and changes no data. */
export function storeScheme(draft: Draft, owner: Id, scheme: Scheme): void {
  const [first, ...others] = recordsOf(draft, owner);
  if (first) draft.set(SCHEME, first.id, { owner, scheme });
  else addedIn(draft).set(owner, draft.add(SCHEME, { owner, scheme }));
  if (others.length > 0) draft.erase(others.map(({ id }) => id));
}

/** Adds what a file's scheme has and the stored one lacks. */
export function extendScheme(draft: Draft, owner: Id, scheme: Scheme): void {
  const own = recordsOf(draft, owner).map(({ value }) => value.scheme);
  storeScheme(draft, owner, [...own, scheme].reduce(joinSchemes, EMPTY_SCHEME));
}
