// A document's layers: which one is meant, whether it can be trusted, and how they change.
//
// A document has one main layer. It is the file's at first. A layer becomes main when a person
// first decides something in it, unless it is a prediction or somebody else's. Whatever needs "the
// annotation" of a document asks `annotationOf`.
import { dequal } from 'dequal';
import type { Document } from '../core/doc/document.ts';
import type { Command } from '../core/doc/edit/command.ts';
import { editFor, type Edit } from '../core/doc/edit/edit.ts';
import { checkSpans, stepsBetween } from '../core/doc/edit/records.ts';
import type { Layer } from '../core/doc/layer.ts';
import { countSuggestions, decidedLayer } from '../core/eval/agreement/decided-layer.ts';
import { clearingLinkValues } from '../core/scheme/link-values.ts';
import { UserError } from '../core/util/input-error.ts';
import { remembered } from '../core/util/values.ts';
import { counted } from '../core/util/words.ts';
import { LAYER, layerHash, textHash, type LayerRecord } from './document-records.ts';
import { storedLayer } from './documents.ts';
import {
  findHeader,
  getHeaders,
  type EntryHeader,
  type LayerHeader,
  type LibraryEntry,
  type LibraryLayer,
} from './library.ts';
import { storedSchemeOf } from './schemes.ts';
import { nextTime, type Id } from './store/record.ts';
import { contentOf, findRecord, transact } from './store/store.ts';
import type { Draft } from './store/transaction.ts';

/** The layer of this name or id or, with none, the main layer. */
export function chosenLayer({ layers }: EntryHeader, choice?: string): LayerHeader | undefined {
  return layers.find(({ id, name, isMain }) =>
    choice === undefined ? isMain : name === choice || id === choice,
  );
}

/** The same layer as `chosenLayer` gives, but with its mentions. */
export function layerOf(entry: LibraryEntry, choice?: string): LibraryLayer | undefined {
  const id = chosenLayer(entry, choice)?.id;
  return entry.document.layers.find((layer) => layer.id === id);
}

/** How many of a layer's mentions are not unreviewed suggestions. */
export function countDecided({ mentions, suggestions, suggestedSpeech = 0 }: LayerHeader): number {
  return mentions - (suggestions - suggestedSpeech);
}

export function hasDecidedMentions(layer: LayerHeader): boolean {
  return countDecided(layer) > 0;
}

export interface Annotation {
  readonly header: LayerHeader;
  /** What people decided. Absent if the layer holds nothing but suggestions. */
  readonly layer?: Layer;
  /** How many mentions and quotations that leaves out. */
  readonly suggestions: number;
}

/** The chosen layer without its unreviewed suggestions, which are nobody's annotation. */
export function annotationOf(entry: LibraryEntry, choice?: string): Annotation | undefined {
  const [header, layer] = [chosenLayer(entry, choice), layerOf(entry, choice)];
  return header && layer && { header, ...withoutSuggestions(layer) };
}

const withoutSuggestions = remembered((layer: Layer) => ({
  layer: decidedLayer(layer),
  suggestions: countSuggestions(layer),
}));

/** The document with that annotation as its only layer and key. Nothing if it has none. */
export function keyedDocument(entry: LibraryEntry, choice?: string): Document | undefined {
  const layer = annotationOf(entry, choice)?.layer;
  if (!layer) return undefined;
  const known = keyedBy(entry.document);
  return (
    known.get(layer) ??
    known.set(layer, { ...entry.document, layers: [{ ...layer, origin: 'gold' }] }).get(layer)
  );
}

/** The results are cached, since callers memoise their own work on these objects. */
const keyedBy = remembered((_document: Document) => new Map<Layer, Document>());

/** For `LayerRecord.inputs`: the present revisions of the text and of these layers. */
export function inputsOf(
  entry: LibraryEntry,
  layers: readonly LibraryLayer[] = [],
): Record<Id, string> {
  const hashes = layers.map((layer) => [layer.id, layerHash(layer)]);
  return Object.fromEntries([[entry.id, textHash(entry.document)], ...hashes]);
}

/** Whether any of these inputs has since been changed or removed. */
export function haveMoved(entry: LibraryEntry, inputs: Readonly<Record<Id, string>> = {}): boolean {
  const now = inputsOf(
    entry,
    entry.document.layers.filter(({ id }) => id in inputs),
  );
  return Object.entries(inputs).some(([id, hash]) => now[id] !== hash);
}

/**
 * Reasons why a layer is not simply finished annotation. Whatever shows or exports the layer must
 * state them.
 */
export function cautionsOf(entry: LibraryEntry, choice?: string): string[] {
  const { header, suggestions = 0 } = annotationOf(entry, choice) ?? {};
  const unreviewed = suggestions > 0 ? [counted(suggestions, 'unreviewed suggestion')] : [];
  return header ? [...unreviewed, ...doubtsOf(entry, header)] : [];
}

/** The cautions that still hold once its suggestions are left out. */
export function doubtsOf(
  entry: LibraryEntry,
  { openQuestions = 0, unplaced = 0, inputs }: LayerHeader,
): string[] {
  return [
    openQuestions > 0 && counted(openQuestions, 'unsettled disagreement'),
    unplaced > 0 && `without ${counted(unplaced, 'mention')} that had no place on these tokens`,
    inputs && haveMoved(entry, inputs) && 'out of date, since what it was made from has changed',
  ].filter((doubt) => typeof doubt === 'string');
}

/** Adds a layer to a document, which must have been loaded. A new layer is never the main one. */
export function addLayer(draft: Draft, record: Omit<LayerRecord, 'name'>, layer: Layer): Id {
  checkName(findHeader(record.document), layer.name);
  const id = draft.add(LAYER, { ...record, name: layer.name.trim() });
  appendLayer(draft, record.document, id, layer);
  return id;
}

/** Puts the mentions of the layer with this id into its document's content. */
export function appendLayer(draft: Draft, document: Id, id: Id, layer: Layer): void {
  const content = draft.content<Document>(document)!;
  checkFit(content, layer);
  const added = [[content.layers.length, storedLayer(layer, id)] as const];
  draft.edit(document, {
    label: 'add a layer',
    steps: [{ kind: 'layers', layers: { removed: [], added } }],
  });
}

/** Replaces a layer's mentions. It keeps its id, and so all the records that are about it. */
export function replaceLayer(draft: Draft, id: Id, layer: Layer): void {
  const { document } = draft.row<LayerRecord>(id)!.value;
  const content = draft.content<Document>(document)!;
  checkFit(content, layer);
  const old = content.layers.find(({ name }) => name === id)!;
  const isSameRun = dequal(old.run, layer.run);
  if (isSameRun && layerHash(old) === layerHash(layer)) return;
  const [at, next] = [content.layers.indexOf(old), storedLayer(layer, id)];
  draft.edit(document, {
    label: 'replace a layer',
    // Ordinary steps cannot change a layer's `run` record, so if that differs the layer is replaced
    // whole.
    steps: isSameRun
      ? stepsBetween(old, next)
      : [{ kind: 'layers', layers: { removed: [[at, old]], added: [[at, next]] } }],
  });
}

/**
 * A revision number is never used for two texts, even after an undo. Basing it on the clock keeps
 * tabs from choosing the same one.
 */
let highestRevision = 0;

/**
 * Carries out a person's command, in the layer's own undo history. It throws a `UserError` if the
 * command is impossible, and returns a sentence about any side effect.
 */
export function editLayer(id: Id, command: Command, by: string): string | undefined {
  const document = findRecord(LAYER, id)?.value.document;
  const content = contentOf<Document>(document ?? '');
  if (!content) throw new UserError('This layer is no longer in the library.');
  let edit = editFor(content, id, command, by);
  if (edit.revision) {
    highestRevision = Math.max(highestRevision + 1, edit.revision.after, Date.now());
    edit = { ...edit, revision: { ...edit.revision, after: highestRevision } };
  }
  const isDecision = edit.revision
    ? command.kind === 'addZero'
    : command.kind !== 'replaceSuggestions' && command.kind !== 'setChapters';
  return applyToLayer(id, edit, isDecision);
}

const LINK_VALUES_CLEARED =
  'Where a link now leads elsewhere, its values were cleared. Code it again, or undo.';

/** Applies an edit that was made in a worker. Its steps name the layer by its id. */
export function applyToLayer(id: Id, given: Edit, isDecision: boolean): string | undefined {
  if (given.steps.length === 0) return undefined;
  const edit = withLinkValuesCleared(id, given);
  const change = (draft: Draft): void => {
    draft.edit(draft.row<LayerRecord>(id)!.value.document, edit);
    if (isDecision) noteDecision(draft, id);
  };
  transact(edit.label, change, { scope: id });
  return edit === given ? undefined : LINK_VALUES_CLEARED;
}

function withLinkValuesCleared(id: Id, edit: Edit): Edit {
  const header = findHeader(findRecord(LAYER, id)?.value.document);
  const fields = (header && storedSchemeOf([header])?.fields) ?? [];
  const names = fields.flatMap(({ name, on }) => (on === 'link' ? name : []));
  return header ? clearingLinkValues(contentOf<Document>(header.id)!, id, edit, names) : edit;
}

/**
 * Records that a person has made a decision in the layer. The first time, that may make it the main
 * one.
 */
export function noteDecision(draft: Draft, id: Id): void {
  const { decided, received, role } = draft.row<LayerRecord>(id)!.value;
  if (decided) return;
  const claims = !received && role !== 'prediction';
  draft.update(LAYER, id, { decided: true, ...(claims && { mainSince: nextTime() }) });
}

/**
 * Makes these layers the main ones of their documents, at the user's request. A prediction is
 * refused.
 */
export function makeMain(layers: readonly LayerHeader[]): void {
  if (layers.some(({ role }) => role === 'prediction')) {
    throw new UserError('A prediction cannot be the main layer. Annotate from it instead.');
  }
  transact('choose the main layer', (draft) => layers.forEach((layer) => setMain(draft, layer)));
}

export function setMain(
  draft: Draft,
  { id, document }: Pick<LayerHeader, 'id' | 'document'>,
): void {
  // The new time must follow all the others, which may come from a computer whose clock was ahead.
  const times = findHeader(document)!.layers.map(({ mainSince = 0 }) => mainSince + 1);
  draft.update(LAYER, id, { mainSince: Math.max(nextTime(), ...times) });
}

/** Renames layers in any number of documents, none of which need be loaded. */
export function renameLayers(layers: readonly LayerHeader[], wanted: string): void {
  const name = wanted.trim();
  transact('rename a layer', (draft) => {
    for (const layer of layers.filter((each) => each.name !== name)) {
      checkName(findHeader(layer.document), name);
      draft.update(LAYER, layer.id, { name });
    }
  });
}

/** Moves layers to the trash, with every record that is about them. Returns the removal's id. */
export function removeLayers(layers: readonly LayerHeader[]): Id {
  const [{ name, document }] = layers;
  const header = getHeaders().find(({ id }) => id === document);
  const place = layers.length > 1 ? header?.corpus?.title : header?.title;
  const title = place ? `${name} of ${place}` : name;
  return transact(`remove ${title}`, (draft) =>
    draft.trash(
      layers.map(({ id }) => id),
      title,
    ),
  );
}

function checkName(header: EntryHeader | undefined, name: string): void {
  if (name.trim() === '') throw new UserError('A layer needs a name.');
  if (header?.layers.some((layer) => layer.name === name.trim())) {
    throw new UserError(`“${header.title}” already has a layer called “${name.trim()}”.`);
  }
}

function checkFit({ tokens }: Document, { mentions, quotations = [] }: Layer): void {
  for (const { span } of quotations) checkSpans([span], tokens.length);
  for (const { spans } of mentions) checkSpans(spans, tokens.length);
}
