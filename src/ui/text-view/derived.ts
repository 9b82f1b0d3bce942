// Caches what is computed from a layer, such as its index, and updates it after an edit. The store
// hands each edit to `followEdits`, so an edit of a novel costs little and no two versions are
// compared.
import type { Document } from '../../core/doc/document.ts';
import type { Edit, ListPatch, TextStep } from '../../core/doc/edit/patch.ts';
import type { Layer, Mention, MentionId } from '../../core/doc/layer.ts';
import { firstIndex } from '../../core/util/lists.ts';

/** What some edits did to one layer. A record that changed is in its list twice, old and new. */
export interface LayerChange extends Pick<Layer, 'mentions' | 'links'> {
  readonly before: Layer;
  readonly after: Layer;
  /** The changed mentions that are in the new version of the layer. */
  readonly added: readonly Mention[];
  /** If the text changed too. Every later mention has then moved, and is a new object. */
  readonly text?: { readonly step: TextStep; readonly before: Document; readonly after: Document };
}

interface Made<Value, Context> {
  readonly value: Value;
  readonly context: Context;
}

/** Past this many changed records, starting afresh is quicker. */
const MOST_CHANGES = 1000;

const followers: ((change: LayerChange) => void)[] = [];

/**
 * A function of a layer and a context, worked out once for each version when it is first asked for.
 * `revise` must give what `build` would, or nothing, and must leave the earlier value as it is.
 */
export function derived<Value, Context = void>(
  build: (layer: Layer, context: Context) => Value,
  revise: (
    earlier: Made<Value, Context>,
    change: LayerChange,
    context: Context,
  ) => Value | undefined,
): (layer: Layer, context: Context) => Value {
  const made = new WeakMap<Layer, Made<Value, Context>>();
  const revisions = new WeakMap<Layer, (context: Context) => Value | undefined>();
  followers.push((change) => {
    const earlier = made.get(change.before);
    if (earlier) revisions.set(change.after, (context) => revise(earlier, change, context));
  });
  return (layer, context) => {
    const known = made.get(layer);
    if (known && known.context === context) return known.value;
    const value = revisions.get(layer)?.(context) ?? build(layer, context);
    revisions.delete(layer);
    made.set(layer, { value, context });
    return value;
  };
}

/** Tells every derivation that these edits made `after` from `before`. */
export function followEdits(before: Document, edits: readonly Edit[], after: Document): void {
  const steps = edits.flatMap((edit) => edit.steps);
  const [step, ...otherTextSteps] = steps.filter((each) => each.kind === 'text');
  if (otherTextSteps.length > 0) return;
  for (const layer of after.layers) {
    const old = before.layers.find(({ name }) => name === layer.name);
    if (!old || (old === layer && !step)) continue;
    const own = steps.flatMap((each) =>
      each.kind === 'records' && each.layer === layer.name ? each : [],
    );
    const patches = own.flatMap(({ mentions, links }) => [mentions, links]);
    const size = patches.reduce(
      (sum, { removed, added }) => sum + removed.length + added.length,
      0,
    );
    if (size > MOST_CHANGES) continue;
    const added = new Map<MentionId, Mention>();
    for (const { mentions } of own) {
      for (const [, { id }] of mentions.removed) added.delete(id);
      for (const [, mention] of mentions.added) added.set(mention.id, mention);
    }
    const change: LayerChange = {
      before: old,
      after: layer,
      mentions: own.flatMap(({ mentions }) => itemsIn(mentions)),
      links: own.flatMap(({ links }) => itemsIn(links)),
      added: [...added.values()],
      text: step && { step, before, after },
    };
    for (const follow of followers) follow(change);
  }
}

function itemsIn<Item>({ removed, added }: ListPatch<Item>): Item[] {
  return [...removed, ...added].map(([, item]) => item);
}

export function insertInOrder<Item>(
  list: Item[],
  item: Item,
  compare: (a: Item, b: Item) => number,
): void {
  const place = firstIndex(0, list.length, (at) => compare(item, list[at]) < 0);
  list.splice(place, 0, item);
}
