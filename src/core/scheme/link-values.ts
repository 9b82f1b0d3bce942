// Clears a link's values when the link gets another target, since they describe both mentions.
import { syntaxOf, type Document } from '../doc/document.ts';
import { applyEdit } from '../doc/edit/apply.ts';
import type { Edit } from '../doc/edit/patch.ts';
import { changedAttributes, changeMentions, stepsBetween } from '../doc/edit/records.ts';
import type { EntityId, Layer, Mention, MentionId } from '../doc/layer.ts';
import { linksWithSyntax } from '../lang/generic/links.ts';
import { among } from '../util/lists.ts';
import { isSameValue } from '../util/values.ts';
import { counted } from '../util/words.ts';

/**
 * Extends an edit to clear these fields wherever it gives a link another target, and says what it
 * cleared.
 */
export function clearingLinkValues(
  document: Document,
  layerName: string,
  edit: Edit,
  names: readonly string[],
): Edit {
  const layerIn = ({ layers }: Document): Layer => layers.find(({ name }) => name === layerName)!;
  const touched = names.length > 0 ? relinkedEntities(layerIn(document), edit) : [];
  if (touched.length === 0) return edit;
  const edited = applyEdit(document, edit);
  const after = layerIn(edited);
  // Links are worked out only for these chains, which keeps an edit of a novel quick.
  const isTouched = among(touched);
  const [before, now] = [layerIn(document), after].map((layer) => ({
    ...layer,
    mentions: layer.mentions.filter(({ entity }) => isTouched(entity)),
  }));
  const coded = now.mentions.filter(
    ({ attributes }) => attributes && names.some((name) => Object.hasOwn(attributes, name)),
  );
  if (coded.length === 0) return edit;

  const [old, present] = [targetsIn(document, before), targetsIn(edited, now)];
  const stale = coded
    .map(({ id }) => id)
    .filter((id) => old.has(id) && old.get(id) !== present.get(id));
  if (stale.length === 0) return edit;
  const blanks = Object.fromEntries(names.map((name) => [name, '']));
  const cleared = changeMentions(after, stale, (mention) => ({
    ...mention,
    attributes: changedAttributes(mention.attributes, blanks),
  }));
  return {
    ...edit,
    label: `${edit.label} and clear the values of ${counted(stale.length, 'changed link')}`,
    steps: [...edit.steps, ...stepsBetween(after, cleared)],
  };
}

/** The entities whose links the edit may change. Setting a value changes none. */
function relinkedEntities(layer: Layer, { steps }: Edit): EntityId[] {
  const entities = new Set<EntityId>();
  const linked = new Set<MentionId>();
  for (const step of steps) {
    if (step.kind !== 'records' || step.layer !== layer.name) continue;
    const { removed, added } = step.mentions;
    for (const [own, others] of [
      [removed, added],
      [added, removed],
    ]) {
      own.forEach(([, mention], at) => {
        if (!isLinkedAlike(mention, others[at]?.[1])) entities.add(mention.entity);
      });
    }
    for (const [, { from }] of [...step.links.removed, ...step.links.added]) linked.add(from);
  }
  if (linked.size > 0)
    for (const { id, entity } of layer.mentions) if (linked.has(id)) entities.add(entity);
  return [...entities];
}

function isLinkedAlike(mention: Mention, other: Mention | undefined): boolean {
  return (['id', 'entity', 'spans', 'head', 'cataphor'] as const).every((part) =>
    isSameValue(mention[part], other?.[part]),
  );
}

function targetsIn(document: Document, layer: Layer): Map<MentionId, string> {
  const targets = new Map<MentionId, string>();
  for (const { from, to } of linksWithSyntax(layer, syntaxOf(document))) {
    targets.set(from, `${targets.get(from) ?? ''} ${to}`);
  }
  return targets;
}
