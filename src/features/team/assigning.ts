// The lead's side: sharing a corpus out, and making each annotator's package.
import type { Scheme } from '../../core/doc/scheme.ts';
import { inferScheme } from '../../core/scheme/infer.ts';
import { bareText, startingLayer } from '../../core/team/blind.ts';
import type { TeamFile } from '../../core/team/package-file.ts';
import { shareOut, type Sharing } from '../../core/team/share-out.ts';
import type { Start } from '../../core/team/starts.ts';
import { contentHash } from '../../core/util/content-hash.ts';
import { UserError } from '../../core/util/input-error.ts';
import { counted } from '../../core/util/words.ts';
import { loadEntries } from '../../project/corpora.ts';
import { chosenLayer, layerOf } from '../../project/layers.ts';
import type { EntryHeader, LibraryEntry } from '../../project/library.ts';
import { storedSchemeOf } from '../../project/schemes.ts';
import { nextTime, type Id, type Row } from '../../project/store/record.ts';
import { records, transact } from '../../project/store/store.ts';
import type { Draft } from '../../project/store/transaction.ts';
import { ASSIGNMENT, type Assignment } from './team.records.ts';

/** The undo history of assigning and of taking returns. */
export const TEAM = 'team';

/** With no layer named, it is each document's main layer. */
export interface StartChoice {
  readonly keeps: Start;
  readonly layer?: string;
}

/** Names a document in packages. It is a hash of the id, so a return finds it even with no assignment. */
export function ticketOf(document: Id): string {
  return contentHash(['ticket', document]);
}

export function assignmentsOf(
  headers: readonly EntryHeader[],
  all = records(ASSIGNMENT),
): Row<Assignment>[] {
  const ids = new Set(headers.map(({ id }) => id));
  return all.filter(({ value }) => ids.has(value.document));
}

/** For each document, all who would have it. */
export function planShares(headers: readonly EntryHeader[], sharing: Sharing): string[][] {
  const documents = headers.map((header) => ({
    tokens: header.tokens,
    holders: assignmentsOf([header]).map(({ value }) => value.annotator),
  }));
  return shareOut(documents, sharing);
}

/** Adds assignments, and never changes or removes an earlier one. */
export function assignShares(
  headers: readonly EntryHeader[],
  sharing: Sharing,
  start?: StartChoice,
): void {
  if (sharing.annotators.length === 0) throw new UserError('Name at least one annotator.');
  const shares = planShares(headers, sharing);
  const change = (draft: Draft): void =>
    headers.forEach((header, at) => shares[at].forEach((name) => add(draft, header, name, start)));
  transact(`share out ${counted(headers.length, 'document')}`, change, { scope: TEAM });
}

/** The annotator gets the same starting layer as the document's other annotators. */
export function assign(header: EntryHeader, annotator: string): void {
  const start = assignmentsOf([header]).at(0)?.value.start;
  transact(
    `give “${header.title}” to ${annotator}`,
    (draft) => add(draft, header, annotator, start),
    {
      scope: TEAM,
    },
  );
}

export function withdraw({ id, value }: Row<Assignment>): void {
  transact(`take a document from ${value.annotator}`, (draft) => draft.erase([id]), {
    scope: TEAM,
  });
}

function add(draft: Draft, header: EntryHeader, annotator: string, start?: StartChoice): void {
  if (assignmentsOf([header]).some(({ value }) => value.annotator === annotator)) return;
  if (header.layers.some(({ name }) => name === annotator)) {
    throw new UserError(
      `“${header.title}” already has a layer called “${annotator}”. Rename that layer, or give the annotator another name.`,
    );
  }
  // By id, since the main layer may later be an adjudicated one, full of the others' answers.
  const layer = start && chosenLayer(header, start.layer);
  draft.add(ASSIGNMENT, {
    document: header.id,
    annotator,
    ticket: ticketOf(header.id),
    start: layer && { layer: layer.id, keeps: start.keeps },
  });
}

/** `headers` are the whole corpus. */
export async function packageFor(
  headers: readonly EntryHeader[],
  annotator: string,
): Promise<TeamFile> {
  const entries = await loadEntries(headers.map(({ id }) => id));
  const documents = entries.flatMap((entry) => {
    const own = assignmentsOf([entry]).find(({ value }) => value.annotator === annotator);
    if (!own) return [];
    const { ticket, start } = own.value;
    const layer = start && layerOf(entry, start.layer);
    if (start && !layer) {
      throw new UserError(
        `The layer that ${annotator} was to start from in “${entry.title}” has been removed. Put it back, or assign the document anew.`,
      );
    }
    const first = startingLayer(annotator, start && layer && { layer, keeps: start.keeps });
    return {
      ticket,
      name: entry.title,
      document: { ...bareText(entry.document), layers: [first] },
    };
  });
  const { id, title } = entries[0].corpus!;
  const [project, scheme] = [contentHash(['project', id]), schemeToSend(entries)];
  return { kind: 'package', project, title, annotator, made: nextTime(), scheme, documents };
}

/** With no stored scheme, it is inferred from the files alone, so that no annotator's values reach another. */
function schemeToSend(entries: readonly LibraryEntry[]): Scheme {
  const layers = entries.flatMap(({ document }) => document.layers);
  return storedSchemeOf(entries) ?? inferScheme(layers.filter(({ origin }) => origin === 'gold'));
}
