// Making and renaming corpora, and moving documents between them. All else that is stored names a
// document by its id, and so follows it.
import { joinSchemes } from '../core/scheme/join.ts';
import { UserError } from '../core/util/input-error.ts';
import { counted, uniqueName } from '../core/util/words.ts';
import { CORPUS, DOCUMENT, type CorpusRecord, type DocumentRecord } from './document-records.ts';
import { keepFormRules } from './form-rules.ts';
import { getHeaders, type EntryHeader } from './library.ts';
import { storedScheme, storedSchemeOf, storeScheme } from './schemes.ts';
import type { Id } from './store/record.ts';
import { records, transact } from './store/store.ts';
import type { Draft } from './store/transaction.ts';

/** The undo history that all changes to corpora share. The Library shows its labels as news. */
export const GATHERING = 'corpora';

/**
 * Names that a corpus cannot have, since the lists use them for documents that are in no corpus.
 */
const RESERVED = ['Samples', 'Your documents'];

/** Adds a corpus, under another name if this one is taken. It is shown once it has a document. */
export function addCorpus(draft: Draft, wanted: string): Id {
  const name = uniqueName(wanted, new Set(namesBut(undefined)));
  // The keys of empty and trashed corpora stay taken, so that an old address never opens another
  // corpus.
  const keys = new Set(records(CORPUS).map(({ value }) => value.key));
  // A key has no slash, since in an address that separates the corpus from its document or split.
  return draft.add(CORPUS, { name, key: uniqueName(name.replaceAll('/', '-'), keys) });
}

export function makeCorpus(wanted: string, documents: readonly EntryHeader[]): void {
  const name = checkedName(wanted);
  if (documents.length === 0) throw new UserError('Choose at least one document.');
  const change = (draft: Draft): void => move(draft, documents, addCorpus(draft, name));
  transact(`Made the corpus “${name}”`, change, { scope: GATHERING });
}

/** Renames a corpus. Its key, and so its addresses, stay as they are. */
export function renameCorpus(id: Id, wanted: string): void {
  const name = checkedName(wanted, id);
  transact(`Renamed a corpus to “${name}”`, (draft) => draft.update(CORPUS, id, { name }), {
    scope: GATHERING,
  });
}

/** Moves documents to a corpus or, with none, out of theirs. */
export function moveDocuments(
  documents: readonly EntryHeader[],
  corpus: EntryHeader['corpus'],
): void {
  const label = `Moved ${counted(documents.length, 'document')} to “${corpus?.title ?? RESERVED[1]}”`;
  transact(label, (draft) => move(draft, documents, corpus?.id), { scope: GATHERING });
}

function move(draft: Draft, documents: readonly EntryHeader[], corpus: Id | undefined): void {
  const members = getHeaders().filter((header) => header.corpus?.id === corpus);
  const prefix = corpus
    ? `${members[0]?.corpus?.key ?? draft.row<CorpusRecord>(corpus)!.value.key}/`
    : '';
  const addresses = new Set(getHeaders().map(({ key }) => key));
  const titles = new Set(members.map(({ title }) => title));
  const moved = documents.filter((each) => each.corpus?.id !== corpus);
  if (corpus && !storedScheme([corpus])) keepScheme(draft, moved, corpus);
  keepFormRules(draft, moved);
  for (const header of moved) {
    if (!corpus) keepScheme(draft, [header], header.id);
    const { key, origin, formerKeys = [] } = draft.row<DocumentRecord>(header.id)!.value;
    // The document gets the address that opening its file in the new place would give it.
    const stem = header.corpus ? key : key.replace(/^file-/, '');
    const start = corpus || origin === 'pasted' ? prefix : 'file-';
    const address = uniqueName(start + stem, addresses);
    const name = uniqueName(header.title, titles);
    addresses.add(address);
    titles.add(name);
    draft.update(DOCUMENT, header.id, {
      corpus,
      name,
      key: address.slice(prefix.length),
      formerKeys: [...new Set([...formerKeys, header.key])].filter((each) => each !== address),
    });
  }
}

/** Documents bring their scheme along if the place that they move to has none. */
function keepScheme(draft: Draft, documents: readonly EntryHeader[], owner: Id): void {
  const scheme = storedSchemeOf(documents);
  // A document may still have the scheme that it had before it joined a corpus.
  const earlier = storedScheme([owner]);
  if (scheme) storeScheme(draft, owner, earlier ? joinSchemes(scheme, earlier) : scheme);
}

function namesBut(id: Id | undefined): string[] {
  const others = getHeaders().flatMap(({ corpus }) => (corpus && corpus.id !== id ? corpus : []));
  return [...RESERVED, ...others.map(({ title }) => title)];
}

function checkedName(wanted: string, id?: Id): string {
  const name = wanted.trim();
  if (name === '') throw new UserError('A corpus needs a name.');
  if (namesBut(id).includes(name)) throw new UserError(`There is already a corpus “${name}”.`);
  return name;
}
