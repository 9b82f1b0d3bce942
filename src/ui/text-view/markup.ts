import type { Document } from '../../core/doc/document.ts';
import type { EntityId, Layer, Mention, MentionId } from '../../core/doc/layer.ts';
import type { Association } from './associations.ts';
import type { ReaderDisplay } from './display.ts';
import type { EntityStyles } from './entity-styles.ts';

/** Flags a mention. The view that sets it styles `data-flag` and `data-sign`. */
export interface Flag {
  readonly kind: string;
  readonly sign: string;
}

/** A field's value, written beside its mention. */
interface ValueTag {
  readonly value: string;
  readonly colour: string;
  /** A classifier offers it, and nobody has accepted it. */
  readonly isSuggested?: boolean;
}

/** Everything that decides how a mention is drawn. */
export interface Markup {
  readonly document: Document;
  readonly entities: EntityStyles;
  readonly display: ReaderDisplay;
  readonly selected?: Mention;
  /** The layer, if it has quotations and their speakers are shown. */
  readonly spoken?: Layer;
  /** The selected mention's bridges and split antecedents. */
  readonly associations?: readonly Association[];
  /** The entities that have split antecedents. */
  readonly plurals?: ReadonlySet<EntityId>;
  readonly cataphoricity?: ArrayLike<number>;
  readonly changed?: ReadonlySet<MentionId>;
  readonly flags?: ReadonlyMap<MentionId, Flag>;
  /** Present while a field's values are shown. Colour then stands for the value, not the entity. */
  readonly tagOf?: (mention: Mention) => ValueTag | undefined;
  /** The mentions gathered for one edit. Present, if empty, whenever the text is editable. */
  readonly marked?: ReadonlySet<MentionId>;
  /** How many times their usual size the type and the arcs are. */
  readonly scale?: number;
}

/** Most mentions score next to nothing, and a meter on each would be noise. */
export const NOTABLE_CATAPHORICITY = 0.1;
const LIKELY_CATAPHOR = 0.5;

export function cataphoricityOf(markup: Markup, mention: Mention): number {
  return markup.cataphoricity?.[mention.id] ?? 0;
}

export function isAssociated({ associations = [] }: Markup, mention: Mention): boolean {
  return associations.some(({ to }) => to.entity === mention.entity);
}

/** A singleton stays hidden unless there is something to say about it. */
export function isShown(markup: Markup, mention: Mention): boolean {
  const { display } = markup;
  if (display.singletons || mention === markup.selected) return true;
  if (markup.entities.get(mention.entity)?.size !== 1) return true;
  if (mention.bridges?.length || markup.plurals?.has(mention.entity)) return true;
  if (isAssociated(markup, mention) || markup.tagOf?.(mention)) return true;
  if (markup.changed?.has(mention.id) || markup.flags?.has(mention.id)) return true;
  const cataphoricity = cataphoricityOf(markup, mention);
  if (display.heat) return cataphoricity >= NOTABLE_CATAPHORICITY;
  return cataphoricity >= LIKELY_CATAPHOR;
}
