// Where the user was in the documents that she last read. Only ids are kept, so erasing a document
// leaves no word of it here.
import { z } from 'zod';
import { recall, remember } from '../../project/browser-storage.ts';
import { findHeader, useLibrary, type EntryHeader } from '../../project/library.ts';
import type { Parameters } from '../../ui/place.ts';
import { useRoute } from '../../ui/route.ts';

const STORED_AS = 'recent';
const MOST_KEPT = 12;

const visitSchema = z.object({
  id: z.string(),
  /** The first token in view. */
  at: z.string().optional(),
  /** The layer that was being edited. */
  edited: z.string().optional(),
});

/** The latest first. */
function visits(): z.infer<typeof visitSchema>[] {
  return z.array(visitSchema).safeParse(recall('localStorage', STORED_AS)).data ?? [];
}

export function followReading(): void {
  let noted: string | undefined;
  function note(): void {
    const { view, parameters } = useRoute.getState();
    const header = view === 'read' ? findHeader(parameters.doc) : undefined;
    const edited = header?.layers.find(({ name }) => name === parameters.edit)?.id;
    const visit = header?.isOwn ? { id: header.id, at: parameters.at, edited } : undefined;
    if (JSON.stringify(visit) === noted) return;
    noted = JSON.stringify(visit);
    if (!visit) return;
    const others = visits().filter(({ id }) => id !== visit.id);
    remember('localStorage', STORED_AS, [visit, ...others].slice(0, MOST_KEPT));
  }
  useRoute.subscribe(note);
  useLibrary.subscribe(note);
}

/** Those last read, each at its place, and then the newest of the user's other documents. */
export function recentDocuments(
  headers: readonly EntryHeader[],
): { header: EntryHeader; parameters: Parameters }[] {
  const read = visits().flatMap(({ id, at, edited }) => {
    const header = headers.find((each) => each.id === id);
    const edit = header?.layers.find((layer) => layer.id === edited)?.name;
    return header ? [{ header, parameters: { doc: header.key, at, edit } }] : [];
  });
  const unread = headers.filter(
    (each) => each.origin !== 'sample' && !read.some(({ header }) => header === each),
  );
  return [
    ...read,
    ...unread.reverse().map((header) => ({ header, parameters: { doc: header.key } })),
  ];
}
