// What an export holds, what its files are called, and what must be said about it.
import type { Run } from '../../core/doc/run.ts';
import { fileStem } from '../../core/formats/input.ts';
import { holdsSeveral, type FiledItem, type FormatName } from '../../core/formats/write.ts';
import { groupBy } from '../../core/util/lists.ts';
import { counted } from '../../core/util/words.ts';
import { annotationOf, cautionsOf, doubtsOf, layerOf } from '../../project/layers.ts';
import { getHeaders, type EntryHeader, type LibraryEntry } from '../../project/library.ts';
import { storedSchemeOf } from '../../project/schemes.ts';
import type { Id } from '../../project/store/record.ts';

/** The table of mentions is offered among the formats, though nothing reads it back. */
export type ExportFormat = FormatName | 'mentions';

export interface ExportChoice {
  /** A layer's name. With neither this nor a run, it is each document's main layer. */
  readonly layer?: string;
  readonly run?: Run;
  readonly keepsSuggestions?: boolean;
}

export interface ExportPlan {
  readonly items: readonly (FiledItem & { readonly id: Id })[];
  /** The documents make one file, which needs no zip. */
  readonly isOneFile: boolean;
  /** The download's name, without its extension. */
  readonly stem: string;
  /** How many suggestions the chosen layers have, whether or not they are kept. */
  readonly suggestions: number;
  /** Sentences on whatever makes it less than the finished annotation of every document. */
  readonly warnings: readonly string[];
}

/** One document's part of an export. */
interface Part {
  readonly entry: LibraryEntry;
  readonly item: Omit<FiledItem, 'document'>;
  /**
   * Added to the file's name, so that a model's chains are never mistaken for the original file.
   */
  readonly suffix: string;
  readonly suggestions: number;
  readonly doubts: readonly string[];
}

const TITLES_SHOWN = 3;

export function planExport(
  chosen: readonly LibraryEntry[],
  choice: ExportChoice,
  format: ExportFormat = 'conllu',
): ExportPlan {
  const { entries, groupOf } = byFile(chosen, format === 'mentions' ? 'conllu' : format);
  const parts = entries.flatMap((entry) => partOf(entry, choice) ?? []);
  const items = parts.map(({ entry, item, suffix }) => ({
    ...item,
    id: entry.id,
    // The other layers are removed, or the writer would choose among them itself.
    document: { ...entry.document, layers: item.layer ? [item.layer] : [] },
    group: groupOf(entry),
    name: (groupOf(entry) ? fileStem(entry.file!) : entry.title) + suffix,
    split: entry.split,
    scheme: storedSchemeOf([entry]),
  }));
  const isOneFile = new Set(entries.map((entry) => groupOf(entry) ?? entry.id)).size <= 1;
  const suggestions = parts.reduce((sum, part) => sum + part.suggestions, 0);
  const missing = entries.length - parts.length;
  const bare = parts.filter(({ entry, item }) => !item.layer && entry.layers.length > 0).length;
  const unreviewed = counted(suggestions, 'unreviewed suggestion');
  const warnings = [
    suggestions > 0 && `${choice.keepsSuggestions ? 'Included' : 'Left out'}: ${unreviewed}.`,
    missing > 0 && `Left out: ${counted(missing, 'document')} without this layer.`,
    bare > 0 &&
      `${format === 'mentions' ? 'Left out' : 'Written as text alone'}: ${counted(bare, 'document')} with no main layer, or with nothing decided in this one.`,
    ...describeDoubts(parts),
  ].filter((warning) => typeof warning === 'string');
  const suffix = parts.find((part) => part.suffix)?.suffix ?? '';
  const stem = isOneFile && entries.length > 1 ? fileStem(entries[0].file!) : stemOf(entries);
  return { items, isOneFile, stem: stem + suffix, suggestions, warnings };
}

/** Documents that came in one file go back into one, in its order, if all of them are wanted. */
function byFile(
  chosen: readonly LibraryEntry[],
  format: FormatName,
): { entries: LibraryEntry[]; groupOf(entry: EntryHeader): string | undefined } {
  const wanted = new Map(chosen.map((entry) => [entry.id, entry]));
  // A file that was opened twice has each of its documents twice.
  const seen = new Map<string, number>();
  const files = groupBy(getHeaders(), ({ id, corpus, file, documentId, origin }) => {
    const place = JSON.stringify([corpus?.id, origin === 'file' && file ? file : id]);
    const copy = seen.get(place + documentId) ?? 0;
    seen.set(place + documentId, copy + 1);
    return place + copy;
  });
  const groups = new Map<Id, string>();
  const entries = [...files].flatMap(([file, headers]) => {
    const members = headers.flatMap(({ id }) => wanted.get(id) ?? []);
    const fits = holdsSeveral(format) || members[0]?.document.source?.format === format;
    if (!fits || headers.length < 2 || members.length < headers.length) return [];
    for (const { id } of members) groups.set(id, file);
    return members;
  });
  entries.push(...chosen.filter(({ id }) => !groups.has(id)));
  return { entries, groupOf: ({ id }) => groups.get(id) };
}

function partOf(entry: LibraryEntry, choice: ExportChoice): Part | undefined {
  const { layer: name, run } = choice;
  const plain = { entry, item: {}, suffix: '', suggestions: 0, doubts: [] };
  if (run) return { ...plain, item: { layer: run.layer, run }, suffix: `.${run.model}` };
  const annotation = annotationOf(entry, name);
  if (!annotation) return name === undefined ? plain : undefined;
  const { header, suggestions } = annotation;
  const keeps = choice.keepsSuggestions && suggestions > 0;
  const doubts = doubtsOf(entry, header);
  const layer = keeps ? layerOf(entry, name) : annotation.layer;
  const item = {
    // A corrected layer is no longer what its model gave, so it loses its run record.
    layer: layer?.run && header.decided ? { ...layer, run: undefined } : layer,
    caution: (keeps ? cautionsOf(entry, name) : doubts).join('; ') || undefined,
  };
  // A layer that is still being reviewed gets a suffix, so that it is not mistaken for the finished
  // file.
  const isPartial =
    suggestions > 0 && entry.layers.some(({ id, role }) => role === 'file' && id !== header.id);
  const suffix = keeps || isPartial || header.role === 'prediction' ? `.${header.name}` : '';
  return { entry, item, suffix, suggestions, doubts };
}

function describeDoubts(parts: readonly Part[]): string[] {
  const all = parts.flatMap(({ entry, doubts }) => doubts.map((doubt) => ({ doubt, entry })));
  return [...groupBy(all, ({ doubt }) => doubt)].map(([doubt, some]) => {
    const titles = some.map(({ entry }) => entry.title).join(', ');
    return `${some.length > TITLES_SHOWN ? counted(some.length, 'document') : titles}: ${doubt}.`;
  });
}

function stemOf([first, ...others]: readonly LibraryEntry[]): string {
  if (!first || others.length > 0) return first?.corpus?.title ?? 'documents';
  return first.origin === 'file' ? first.title : first.documentId;
}
