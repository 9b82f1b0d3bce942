import {
  compareMentions,
  type Entity,
  type EntityId,
  type Layer,
  type Mention,
  type RunRecord,
} from '../doc/layer.ts';
import { spansKey } from '../doc/span.ts';
import { MAX_MENTIONS } from '../util/limits.ts';
import { withoutUndefined } from '../util/values.ts';
import { DEEP_MENTIONS, firstTooDeep, MANY_MENTIONS } from './document-limits.ts';
import type { Input } from './input.ts';

/** A mention as a file gives it: it names its entity by a label. */
export interface DraftMention extends Pick<
  Mention,
  'spans' | 'head' | 'cataphor' | 'attributes' | 'suggested'
> {
  readonly label: string;
  readonly line: number;
  readonly type?: string;
  readonly name?: string;
  readonly bridges?: readonly { readonly label: string; readonly relation?: string }[];
  readonly splitAntecedents?: readonly string[];
}

type EntityFacts = { -readonly [Key in keyof Entity]: Entity[Key] };

export const GOLD_LAYER = { name: 'gold', origin: 'gold' } as const;
export const PREDICTED_LAYER = { name: 'predicted', origin: 'run' } as const;

/** The attribute of a markable that its file says does not refer. It is kept as a singleton. */
export const NOT_REFERRING = { referring: 'no' } as const;

const NOT_REFERRING_WORD = /^(no[nt]?[-_ ]?ref(er\w*)?|expletive|pleonastic|dummy)$/i;

/** The attributes of a markable, with that mark if its type or one of them says as much. */
export function markedIfNotReferring({
  type = '',
  attributes,
}: Pick<DraftMention, 'type' | 'attributes'>): DraftMention['attributes'] {
  const says = ([key, value]: [string, string]): boolean =>
    /^(false|no)$/i.test(value)
      ? /^(is_?)?refer(ring|ential)$/i.test(key)
      : NOT_REFERRING_WORD.test(/^(true|yes)$/i.test(value) ? key : value);
  const isMarked = NOT_REFERRING_WORD.test(type) || Object.entries(attributes ?? {}).some(says);
  return isMarked ? { ...NOT_REFERRING, ...attributes } : attributes;
}

/** In a format of lines, the record is JSON in a comment or a note of this name. */
export const RUN_KEY = 'postcedent_run';

/** A model's output is not called gold. Its origin stays, since it is still the file's own layer. */
export function madeBy(layer: Layer, run: RunRecord | undefined): Layer {
  return run ? { ...layer, name: PREDICTED_LAYER.name, run } : layer;
}

/** The layer with the record that such a comment holds, if it holds one. */
export function withRun(layer: Layer, written: string | undefined): Layer {
  try {
    // No schema checks it, because the first screen reads CoNLL-U and would have to load zod.
    const { model, mentions, syntax } = JSON.parse(written ?? '{}') as RunRecord;
    const isRecord =
      typeof model === 'string' &&
      ['gold', 'predicted'].includes(mentions) &&
      ['given', 'predicted'].includes(syntax);
    return isRecord ? madeBy(layer, { model, mentions, syntax }) : layer;
  } catch {
    return layer;
  }
}

/** Numbers mentions and entities in document order, and warns of what is given twice. */
export function buildLayer(
  drafts: readonly DraftMention[],
  input: Pick<Input, 'warn' | 'refuse'>,
  identity: Pick<Layer, 'name' | 'origin'> = GOLD_LAYER,
): Layer {
  if (drafts.length > MAX_MENTIONS) input.refuse(MANY_MENTIONS, drafts[MAX_MENTIONS].line);
  const kept = withoutRepeats(drafts.toSorted(compareMentions), input);
  const tooDeep = firstTooDeep(kept);
  if (tooDeep) input.refuse(DEEP_MENTIONS, tooDeep.line);
  const entities = new Map<string, EntityFacts>();
  const owners = kept.map(({ label, type, name }) => {
    const entity: EntityFacts = entities.get(label) ?? { id: entities.size, label };
    entities.set(label, entity);
    if (type) entity.type ??= type;
    if (name) entity.name ??= name;
    return entity;
  });
  const lookUp = (label: string, line: number): EntityId[] => {
    const entity = entities.get(label);
    if (!entity) input.warn(`a link to entity ${label}, which has no mention, was left out`, line);
    return entity ? [entity.id] : [];
  };

  const mentions = kept.map((draft, id): Mention => {
    const owner = owners[id];
    const antecedents = draft.splitAntecedents?.flatMap((label) => lookUp(label, draft.line));
    if (antecedents?.length) {
      owner.splitAntecedents = [...new Set([...(owner.splitAntecedents ?? []), ...antecedents])];
    }
    const bridges = draft.bridges?.flatMap(({ label, relation }) =>
      lookUp(label, draft.line).map((entity) => withoutUndefined({ entity, relation })),
    );
    return withoutUndefined({
      id,
      entity: owner.id,
      spans: draft.spans,
      head: draft.head,
      cataphor: draft.cataphor,
      suggested: draft.suggested,
      attributes: attributesOf(draft, owner),
      bridges: bridges?.length ? bridges : undefined,
    });
  });
  return { ...identity, mentions, entities: [...entities.values()], links: [], cannotLinks: [] };
}

/** A mention that disagrees with its entity's type or name keeps its own as an attribute. */
function attributesOf(draft: DraftMention, entity: Entity): Mention['attributes'] {
  let { attributes } = draft;
  if (draft.type && draft.type !== entity.type) attributes = { ...attributes, etype: draft.type };
  if (draft.name && draft.name !== entity.name) {
    attributes = { ...attributes, identity: draft.name };
  }
  return attributes;
}

function withoutRepeats(drafts: DraftMention[], input: Pick<Input, 'warn'>): DraftMention[] {
  const labelsBySpans = new Map<string, Set<string>>();
  return drafts.filter(({ spans, label, line }) => {
    const key = spansKey(spans);
    const labels = labelsBySpans.get(key) ?? new Set();
    if (labels.has(label)) {
      input.warn(`a mention of entity ${label} is given twice; it was read once`, line);
      return false;
    }
    if (labels.size > 0) {
      const [other] = labels;
      input.warn(`the same words stand in entities ${other} and ${label}; both were kept`, line);
    }
    labelsBySpans.set(key, labels.add(label));
    return true;
  });
}
