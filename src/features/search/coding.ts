// Codings: named sets of a person's judgements on hits.
import { useMemo } from 'react';
import type { Span } from '../../core/doc/span.ts';
import {
  anchorOf,
  codesOfLayer,
  isSamePlace,
  type Code,
  type CodeOf,
} from '../../core/search/coding.ts';
import { groupBy } from '../../core/util/lists.ts';
import type { LibraryEntry } from '../../project/library.ts';
import { useRecords } from '../../project/project.ts';
import type { Id, Row } from '../../project/store/record.ts';
import { records, transact } from '../../project/store/store.ts';
import type { IndexedEntry } from './indexing.ts';
import { CODE, CODING, type CodeRecord } from './search.records.ts';

const FIRST_CODING = 'My coding';

/** A coding over the searched documents. Its codes belong to places in the text, whatever query finds them. */
export interface Coding {
  readonly name: string;
  /** The names of all codings, including this one. */
  readonly names: readonly string[];
  readonly categories: readonly string[];
  /** How many codes it holds, in any corpus. */
  readonly size: number;
  readonly codeOf: CodeOf;
  readonly drawnAs?: Readonly<Record<Id, string>>;
}

/** If the address names no coding, an existing one is chosen, so that a renamed one does not seem lost. */
export function useCoding(asked: string | undefined, documents: readonly IndexedEntry[]): Coding {
  const [codings, allCodes] = [useRecords(CODING), useRecords(CODE)];
  return useMemo(() => {
    const known = codings.map(({ value }) => value.name).sort();
    const name =
      asked || (known.includes(FIRST_CODING) ? FIRST_CODING : (known[0] ?? FIRST_CODING));
    const ids = idsOf(name);
    const own = allCodes.filter(({ value }) => ids.includes(value.coding));
    const byDocument = groupBy(own, ({ value }) => value.document);
    const codes = documents.map((searched) =>
      placedCodes(searched, byDocument.get(searched.entry.id)),
    );
    return {
      name,
      names: [...new Set([...known, name])],
      categories: categoriesOf(name),
      size: own.length,
      codeOf: ({ document, mention }) => codes[document][mention],
      drawnAs: codings.find(({ id }) => id === ids[0])?.value.drawnAs,
    };
  }, [asked, documents, codings, allCodes]);
}

/** Two tabs, or putting one back from the trash, can give codings the same name. They then act as one. */
function idsOf(name: string): Id[] {
  return records(CODING).flatMap(({ id, value }) => (value.name === name ? id : []));
}

function categoriesOf(name: string): string[] {
  return [
    ...new Set(
      records(CODING).flatMap(({ value }) => (value.name === name ? value.categories : [])),
    ),
  ];
}

export function codesOf(name: string): Row<CodeRecord>[] {
  const ids = idsOf(name);
  return records(CODE).filter(({ value }) => ids.includes(value.coding));
}

/** Gives the coding's id. One of that name may exist already. */
export function startCoding(name: string): Id {
  return (
    idsOf(name)[0] ??
    transact('start a coding', (draft) => draft.add(CODING, { name, categories: [] }))
  );
}

/** With no code, the code of these words is taken away. It can be undone in this scope. */
export function setCode(
  name: string,
  entry: LibraryEntry,
  spans: readonly Span[],
  code: Code | undefined,
  scope?: string,
): void {
  const [coding, anchor] = [startCoding(name), anchorOf(entry.document, spans)];
  const old = codesOf(name).filter(
    ({ value }) => value.document === entry.id && isSamePlace(value, anchor),
  );
  transact(
    `the code of “${anchor.words}”`,
    (draft) => {
      const kept = code && old.shift();
      const value = code && {
        coding,
        document: entry.id,
        ...anchor,
        verdict: code.verdict,
        category: code.category,
      };
      if (kept) draft.set(CODE, kept.id, value!);
      else if (value) draft.add(CODE, value);
      draft.erase(old.map(({ id }) => id));
    },
    { scope },
  );
}

export function addCategory(name: string, category: string): void {
  const categories = [...new Set([...categoriesOf(name), category])];
  const id = startCoding(name);
  transact('add a category', (draft) => draft.update(CODING, id, { categories }));
}

/** Its hits keep their verdicts. */
export function removeCategory(name: string, category: string): void {
  const categories = categoriesOf(name).filter((other) => other !== category);
  transact('remove a category', (draft) => {
    for (const id of idsOf(name)) draft.update(CODING, id, { categories });
    for (const { id, value } of codesOf(name)) {
      if (value.category === category) draft.update(CODE, id, { category: undefined });
    }
  });
}

export function renameCoding(old: string, name: string): void {
  startCoding(old);
  transact('rename a coding', (draft) =>
    idsOf(old).forEach((id) => draft.update(CODING, id, { name })),
  );
}

export function removeCoding(name: string): void {
  transact(`remove ${name}`, (draft) => draft.trash(idsOf(name), name));
}

/** Each document's codes by mention, cached so that coding a hit recomputes only its own document. */
const placed = new WeakMap<IndexedEntry, { rows: readonly Row[]; codes: (Code | undefined)[] }>();

function placedCodes(
  searched: IndexedEntry,
  rows: readonly Row<CodeRecord>[] = [],
): (Code | undefined)[] {
  if (rows.length === 0) return [];
  const known = placed.get(searched);
  if (known?.rows.length === rows.length && known.rows.every((row, at) => row === rows[at]))
    return known.codes;
  // Where two tabs have coded one mention at once, the later code stands.
  const codes = codesOfLayer(
    rows.map(({ value }) => value).reverse(),
    searched.document,
    searched.layer,
  );
  placed.set(searched, { rows, codes });
  return codes;
}
