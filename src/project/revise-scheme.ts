// Changes a scheme and its documents' data together, in one transaction.
import type { Document } from '../core/doc/document.ts';
import { stepsBetween } from '../core/doc/edit/records.ts';
import type { Layer } from '../core/doc/layer.ts';
import { countClashes, relabel, unrelabel, type Relabelling } from '../core/scheme/relabel.ts';
import { isInData, type Revision } from '../core/scheme/revise.ts';
import { usageOf } from '../core/scheme/usage.ts';
import { UserError } from '../core/util/input-error.ts';
import { sum } from '../core/util/lists.ts';
import { counted } from '../core/util/words.ts';
import { LAYER, layerHash } from './document-records.ts';
import { findHeader, getHeaders } from './library.ts';
import { schemeOwner, storeScheme } from './schemes.ts';
import { withIds, type Id } from './store/record.ts';
import { contentOf, findRecord, transact } from './store/store.ts';
import type { Draft } from './store/transaction.ts';

export function schemeHistory(owner: Id): string {
  return `scheme ${owner}`;
}

/**
 * Gives the number of layers that changed. All the owner's documents must have been loaded. It can be
 * undone whatever has been annotated since, but a layer that it changes loses its own
 * history, whose patches no longer fit.
 */
export function reviseScheme(owner: Id, { label, scheme, data = [], renames }: Revision): number {
  const before = data.length > 0 ? layersOf(owner) : [];
  const isRenaming = renames === true && !isInData(usageOf(before), data[0], data[0].to);
  const change = (draft: Draft): void => {
    storeScheme(draft, owner, scheme);
    if (data.length > 0) relabelAll(draft, owner, data, isRenaming);
  };
  transact(label, change, { scope: schemeHistory(owner) });
  const kept = new Set(before);
  return data.length > 0 ? layersOf(owner).filter((layer) => !kept.has(layer)).length : 0;
}

/** Throws if two fields cannot be merged without giving up a value. */
export function checkFieldMerge(
  owner: Id,
  field: Parameters<typeof countClashes>[1],
  into: string,
): void {
  const clashes = sum(layersOf(owner), (layer) => countClashes(layer, field, into));
  if (clashes === 0) return;
  const owners =
    field.on === 'entity' ? counted(clashes, 'entity', 'entities') : counted(clashes, 'mention');
  throw new UserError(
    `“${field.name}” and “${into}” have different values on ${owners}, so they were not merged.`,
  );
}

function documentsOf(owner: Id): { id: Id; content: Document }[] {
  const members = getHeaders().filter((header) => schemeOwner(header) === owner);
  return members.map(({ id, title }) => {
    const content = contentOf<Document>(id);
    if (!content) throw new UserError(`“${title}” is still being read, so nothing was changed.`);
    return { id, content };
  });
}

/** The layers of a corpus or a document, including those in the trash, which may be put back. */
function layersOf(owner: Id): Layer[] {
  return documentsOf(owner).flatMap(({ content }) => content.layers);
}

/**
 * Relabels the data. Undoing a renaming applies everywhere, even to what was coded later; undoing a
 * merge applies only where it acted.
 */
function relabelAll(
  draft: Draft,
  owner: Id,
  data: readonly Relabelling[],
  isRenaming: boolean,
): void {
  const versions = new Map<Id, [before: Layer, after: Layer]>();
  const forward = (layer: Layer): Layer => {
    const changed = relabel(layer, data);
    if (changed !== layer && !isRenaming) versions.set(layer.name, [layer, changed]);
    return changed;
  };
  const backward = (layer: Layer): Layer => {
    if (isRenaming)
      return relabel(
        layer,
        data.map((one) => ({ ...one, from: one.to, to: one.from })),
      );
    const known = versions.get(layer.name);
    return known ? unrelabel(layer, ...known) : layer;
  };
  draft.withInverse(
    () => changeLayers(draft, owner, forward, isRenaming),
    (undoing) =>
      undoing.withInverse(
        () => changeLayers(undoing, owner, backward, isRenaming),
        (redoing) => relabelAll(redoing, owner, data, isRenaming),
      ),
  );
}

/**
 * Changes layers and updates their stored hashes, so that a derived layer does not look edited by
 * hand. After a renaming it is as current as it was. After a merge it must be made again, since
 * disagreements may have gone.
 */
function changeLayers(
  draft: Draft,
  owner: Id,
  change: (layer: Layer) => Layer,
  isRenaming: boolean,
): void {
  for (const { id, content } of documentsOf(owner)) {
    const pairs = content.layers
      .map((old) => [old, change(old)] as const)
      .filter(([old, now]) => old !== now);
    draft.edit(id, { label: 'relabel', steps: pairs.flatMap((pair) => stepsBetween(...pair)) });
    const derived = findHeader(id)!.layers.filter(({ inputs, built }) => inputs ?? built);
    if (derived.length === 0) continue;
    const hashes = new Map(pairs.map(([old, now]) => [layerHash(old), layerHash(now)]));
    for (const layer of derived) {
      const { inputs, built } = findRecord(LAYER, layer.id)!.value;
      draft.update(LAYER, layer.id, withIds(isRenaming ? { inputs, built } : { built }, hashes));
    }
  }
}
