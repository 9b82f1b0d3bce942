import { diffLists, type ListPatch } from '../../core/edit/list-patch.ts';
import type { Layer, Mention } from '../../core/model/layer.ts';

/** Two versions of a layer. A record that changed is in its list twice, old and new. */
export interface LayerChange extends Pick<Layer, 'mentions' | 'links'> {
  readonly before: Layer;
  readonly after: Layer;
  /** Those of `mentions` that `after` has. */
  readonly added: readonly Mention[];
}

/** `revise` must give what `build` would, and leave the earlier value as it is. */
interface Derivation<Value, Context> {
  build(layer: Layer, context: Context): Value;
  revise(earlier: Value, change: LayerChange, context: Context): Value;
}

/** Past this many changed records, starting afresh is quicker. */
const MOST_CHANGES = 1000;

/**
 * Something worked out from a layer, once for each version. A version that differs little from the
 * one last asked about is worked out from that, so that an edit of a novel costs little.
 */
export function derived<Value, Context = void>({
  build,
  revise,
}: Derivation<Value, Context>): (layer: Layer, context: Context) => Value {
  const known = new WeakMap<Layer, { value: Value; context: Context }>();
  let latest: WeakRef<Layer> | undefined;
  return (layer, context) => {
    let own = known.get(layer);
    if (!own || own.context !== context) {
      const before = latest?.deref();
      const earlier = before && known.get(before);
      const change = earlier && earlier.context === context && changeBetween(before, layer);
      const value = change ? revise(earlier.value, change, context) : build(layer, context);
      own = { value, context };
      known.set(layer, own);
    }
    if (latest?.deref() !== layer) latest = new WeakRef(layer);
    return own.value;
  };
}

/** Several derivations ask about the same two versions in turn. */
let lastChange: WeakRef<LayerChange> | undefined;

function changeBetween(before: Layer, after: Layer): LayerChange | undefined {
  const last = lastChange?.deref();
  if (last?.before === before && last.after === after) return last;
  if (before.name !== after.name || before.origin !== after.origin) return undefined;
  const patch = diffLists(before.mentions, after.mentions);
  const mentions = fewIn(patch);
  const links = mentions && fewIn(diffLists(before.links, after.links));
  const change = links && {
    before,
    after,
    mentions,
    links,
    added: patch.added.map(([, mention]) => mention),
  };
  lastChange = change && new WeakRef(change);
  return change;
}

function fewIn<Item>({ removed, added }: ListPatch<Item>): Item[] | undefined {
  if (removed.length + added.length > MOST_CHANGES) return undefined;
  return [...removed, ...added].map(([, item]) => item);
}
