// Taking a return into the lead's library: each document is judged, and taken if no work would be lost.
import type { Layer } from '../../core/doc/layer.ts';
import type { Scheme } from '../../core/doc/scheme.ts';
import { spansKey } from '../../core/doc/span.ts';
import { upToDate, type ValueList } from '../../core/scheme/relabel.ts';
import { straysIn } from '../../core/scheme/strays.ts';
import { usageOf } from '../../core/scheme/usage.ts';
import type { TeamDocument, TeamFile } from '../../core/team/package-file.ts';
import { UserError } from '../../core/util/input-error.ts';
import { groupBy } from '../../core/util/lists.ts';
import { uniqueName } from '../../core/util/words.ts';
import { jobsIn } from '../../jobs/pool.ts';
import { loadEntries } from '../../project/corpora.ts';
import { LAYER, layerHash, textHash } from '../../project/document-records.ts';
import { addLayer, chosenLayer, layerOf, replaceLayer } from '../../project/layers.ts';
import { findEntry, getHeaders, isSameText, type LibraryEntry } from '../../project/library.ts';
import { schemeOf, schemeOwner, storedSchemeOf } from '../../project/schemes.ts';
import type { Id, Row } from '../../project/store/record.ts';
import { records, transact } from '../../project/store/store.ts';
import type { Draft } from '../../project/store/transaction.ts';
import { assignmentsOf, TEAM, ticketOf } from './assigning.ts';
import { ASSIGNMENT, type Assignment } from './team.records.ts';

const { fitReturnJob } = jobsIn<typeof import('./team.job.ts')>('team');

/**
 * The first three are settled. The lead is asked about an `older` one, a `smaller` one, one whose layer she has
 * `edited` herself, and one whose text differs. An `unknown` document is not in the library.
 */
export type Verdict =
  | 'new'
  | 'replaced'
  | 'same'
  | 'older'
  | 'smaller'
  | 'edited'
  | 'your-text'
  | 'their-text'
  | 'unknown';

export interface Judged {
  readonly given: TeamDocument;
  readonly verdict: Verdict;
  readonly document?: Id;
  /** Its values that the scheme does not allow, as "field: value". */
  readonly strays: readonly string[];
}

type Returned = NonNullable<Assignment['returned']>;

/** A returned document that is in this library. */
interface Arrival {
  readonly entry: LibraryEntry;
  readonly given: TeamDocument;
  readonly file: TeamFile;
  /** The annotator's layer, with the names that the lead's scheme now has. */
  readonly layer: Layer;
}

/** One step to undo. Throws if none of its documents is in this library. */
export async function takeReturn(file: TeamFile): Promise<Judged[]> {
  const ids = new Map([
    ...getHeaders().map(({ id }) => [ticketOf(id), id] as const),
    ...records(ASSIGNMENT).map(({ value }) => [value.ticket, value.document] as const),
  ]);
  const entries = await loadEntries(file.documents.flatMap(({ ticket }) => ids.get(ticket) ?? []));
  const schemes = await schemesOf(entries);
  const arrivals = file.documents.map((given) => {
    const entry = findEntry(ids.get(given.ticket));
    if (!entry) return undefined;
    const scheme = schemes.get(schemeOwner(entry))!;
    return { entry, given, file, layer: upToDate(given.document.layers[0], scheme, file.scheme) };
  });
  if (!arrivals.some(Boolean)) {
    throw new UserError(
      `this is a return for another project: none of the documents of “${file.title}” is in this library. Open it where the packages were made, or put them back from the trash`,
    );
  }
  const judged = arrivals.map((arrival, at): Judged => ({
    given: file.documents[at],
    document: arrival?.entry.id,
    verdict: arrival ? verdictOn(arrival) : 'unknown',
    strays: arrival ? describeStrays(arrival.layer, storedSchemeOf([arrival.entry])) : [],
  }));
  const judgedAs = (...verdicts: Verdict[]): Arrival[] =>
    arrivals.flatMap((arrival, at) => (verdicts.includes(judged[at].verdict) ? arrival! : []));
  // An unchanged document takes this return's date, so that one made in between counts as older.
  transact('note a return', (draft) => {
    for (const arrival of judgedAs('same')) {
      const { id, value } = assignmentOf(arrival)!;
      const made = Math.max(file.made, value.returned!.made);
      draft.update(ASSIGNMENT, id, { returned: { ...value.returned!, made } });
    }
  });
  const take = (draft: Draft): void =>
    judgedAs('new', 'replaced').forEach((arrival) => store(draft, arrival));
  transact(`take the return of ${file.annotator}`, take, { scope: TEAM });
  return judged;
}

/** By owner. One that was never stored is inferred, which takes all the documents of its corpus. */
async function schemesOf(entries: readonly LibraryEntry[]): Promise<Map<Id, Scheme>> {
  const schemes = new Map<Id, Scheme>();
  for (const [owner, own] of groupBy(entries, schemeOwner)) {
    const members = getHeaders().flatMap((each) => (schemeOwner(each) === owner ? each.id : []));
    schemes.set(owner, storedSchemeOf(own) ?? schemeOf(await loadEntries(members)));
  }
  return schemes;
}

function assignmentOf({ entry, file }: Arrival): Row<Assignment> | undefined {
  return assignmentsOf([entry]).find(({ value }) => value.annotator === file.annotator);
}

function verdictOn(arrival: Arrival): Verdict {
  const { entry, given, file, layer } = arrival;
  const earlier = assignmentOf(arrival)?.value.returned;
  const isHere = earlier && chosenLayer(entry, earlier.layer);
  const isSameLayer = isHere && isTaken(arrival, earlier);
  if (isSameLayer && earlier.done === Boolean(given.done)) return 'same';
  if (isHere && file.made < earlier.made) return 'older';
  // Only its mark of "done" has changed.
  if (isSameLayer) return 'replaced';
  const text = textHash(given.document);
  if (text !== textHash(entry.document))
    return text === given.sentText ? 'your-text' : 'their-text';
  if (!isHere) return 'new';
  if (isEdited(entry, earlier)) return 'edited';
  return losesWork(layerOf(entry, earlier.layer)!, layer) ? 'smaller' : 'replaced';
}

/** Each value of a layer's mentions, by the mention's words and the field. */
function valuesIn({ mentions }: Layer): Map<string, string> {
  return new Map(
    mentions.flatMap(({ spans, attributes = {} }) =>
      Object.entries(attributes).map(
        ([field, value]) => [`${spansKey(spans)} ${field}`, value] as const,
      ),
    ),
  );
}

/**
 * Whether the library has this very layer already. It does not if the lead merged two values before
 * taking it and has since undone that: taking it again then brings back the annotator's own values.
 */
function isTaken({ entry, given: { document }, layer }: Arrival, earlier: Returned): boolean {
  if (earlier.sent !== layerHash(document.layers[0])) return false;
  if (isEdited(entry, earlier) || textHash(document) !== textHash(entry.document)) return true;
  const sent = valuesIn(layer);
  return [...valuesIn(layerOf(entry, earlier.layer)!)].every(
    ([place, value]) => (sent.get(place) ?? value) === value,
  );
}

/** A return that has lost more than this share of a layer was probably begun afresh in another browser. */
const LOSS = 0.2;

function losesWork(old: Layer, next: Layer): boolean {
  const linksIn = (layer: Layer): number => layer.mentions.length - layer.entities.length;
  const values = valuesIn(next);
  const places = [...valuesIn(old).keys()];
  return (
    places.filter((place) => !values.has(place)).length > LOSS * places.length ||
    next.mentions.length < (1 - LOSS) * old.mentions.length ||
    linksIn(next) < (1 - LOSS) * linksIn(old)
  );
}

function describeStrays(layer: Layer, scheme: Scheme | undefined): string[] {
  if (!scheme) return [];
  const usage = usageOf([layer]);
  const describe = (name: string, list: ValueList): string[] =>
    straysIn(usage, scheme, list).map(([value]) => `${name}: ${value}`);
  return [
    ...scheme.fields.flatMap((field) => describe(field.name, field)),
    ...describe('entity type', 'entityTypes'),
    ...describe('bridging relation', 'bridgeRelations'),
  ];
}

/** Renaming a value or correcting the text changes a layer too, but neither is a decision in it. */
function isEdited(entry: LibraryEntry, { layer, stored }: Returned): boolean {
  const own = layerOf(entry, layer);
  return Boolean(own && chosenLayer(entry, layer)?.decided && layerHash(own) !== stored);
}

/**
 * Takes one that was held back. It is fitted to the text if need be, and a layer that it replaces
 * stays beside it, unless that is only an earlier return. Gives how many mentions had no place.
 */
export async function takeAnyway(
  file: TeamFile,
  { given, document, verdict }: Judged,
): Promise<number> {
  const before = findEntry(document);
  if (!before) throw new UserError('This document is no longer in the library.');
  const [scheme] = (await schemesOf([before])).values();
  const layer = upToDate(given.document.layers[0], scheme, file.scheme);
  const from = { ...given.document, layers: [layer] };
  const fitted =
    textHash(from) === textHash(before.document)
      ? layer
      : await fitReturnJob({ from, onto: { ...before.document, layers: [] } });
  const entry = findEntry(document);
  if (!entry || !isSameText(entry, before))
    throw new UserError('The text has just been changed. Try again.');
  const arrival = { entry, given, file, layer };
  const earlier = assignmentOf(arrival)?.value.returned;
  const old = earlier && layerOf(entry, earlier.layer);
  const change = (draft: Draft): void => {
    if (old && (verdict === 'smaller' || file.made < earlier.made || isEdited(entry, earlier))) {
      const name = freeName(entry, `${old.name} (replaced)`);
      addLayer(draft, { document: entry.id, role: 'annotator', received: true }, { ...old, name });
    }
    store(draft, arrival, fitted);
  };
  transact(`take “${entry.title}” from ${file.annotator}`, change, { scope: TEAM });
  return layer.mentions.length - fitted.mentions.length;
}

/** The layer is stored as `received`, so that editing it does not make it the main one. */
function store(draft: Draft, arrival: Arrival, fitted?: Layer): void {
  const { entry, given, file } = arrival;
  const { annotator, made } = file;
  const [theirs] = given.document.layers;
  const [sent, done] = [layerHash(theirs), Boolean(given.done)];
  const assignment = assignmentOf(arrival);
  const id =
    assignment?.id ??
    draft.add(ASSIGNMENT, { document: entry.id, annotator, ticket: given.ticket });
  const earlier = assignment?.value.returned;
  let layer = earlier && chosenLayer(entry, earlier.layer)?.id;
  if (layer && earlier && isTaken(arrival, earlier) && !fitted)
    return draft.update(ASSIGNMENT, id, { returned: { ...earlier, made, done } });

  const taken = fitted ?? arrival.layer;
  const unplaced = theirs.mentions.length - taken.mentions.length || undefined;
  if (layer) {
    replaceLayer(draft, layer, taken);
    draft.update(LAYER, layer, { decided: undefined, unplaced });
  } else {
    const record = { document: entry.id, role: 'annotator', received: true, unplaced } as const;
    layer = addLayer(draft, record, { ...taken, name: freeName(entry, annotator) });
  }
  draft.update(ASSIGNMENT, id, { returned: { layer, sent, stored: layerHash(taken), made, done } });
}

function freeName({ layers }: LibraryEntry, wanted: string): string {
  return uniqueName(wanted, new Set(layers.map(({ name }) => name)));
}
