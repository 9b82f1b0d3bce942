import { appendTo } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import {
  chainsOf,
  compareMentions,
  type Entity,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
  type StatedLink,
} from '../layer.ts';
import { spansKey } from '../span.ts';
import { quotationsOf, withParties } from '../speech.ts';
import { mend } from './mend.ts';
import { nextEntityId, nextMentionId, unlessSame } from './records.ts';
import { withProposedSpeech } from './speech.ts';

/**
 * Replaces a layer's suggestions with a model's proposal. Decided mentions stay as they are, and so
 * do both ends of a decided link. A proposed chain never joins two decided entities, nor two
 * mentions that a person told apart. Rejected words are left out.
 */
export function replaceSuggestions(layer: Layer, proposal: Layer): Layer {
  const placing = new Placing(layer);
  const types = new Map(proposal.entities.map(({ id, type }) => [id, type]));
  const ourIds = new Map<MentionId, MentionId>();
  const rejected = new Set(layer.rejected?.map(spansKey));
  const allowed = proposal.mentions.filter(({ spans }) => !rejected.has(spansKey(spans)));
  const firsts = new Map<EntityId, MentionId>();
  for (const [entity, chain] of chainsOf({ ...proposal, mentions: allowed })) {
    const ours = chain.map((proposed) => placing.counterpartOf(proposed));
    chain.forEach(({ id }, index) => ourIds.set(id, ours[index].id));
    firsts.set(entity, ours[0].id);
    placing.placeChain(ours, types.get(entity));
  }
  placing.keepThoseToldApart();
  const { placed } = placing;
  const ourEntity = (entity: EntityId): EntityId | undefined =>
    placed.get(firsts.get(entity) ?? -1)?.entity;
  const entities = withProposedAntecedents(placing, proposal, ourEntity);

  const kept = layer.links.filter(({ suggested }) => !suggested);
  const linked = new Set(kept.map(({ from }) => from));
  const links = proposal.links.flatMap((link): StatedLink[] => {
    const [from, to] = [link.from, link.to].map((id) => placed.get(ourIds.get(id) ?? -1));
    if (!from || !to || from === to || from.entity !== to.entity) return [];
    if (linked.has(from.id) || !(from.suggested || to.suggested)) return [];
    return [{ ...link, from: from.id, to: to.id, suggested: true }];
  });
  const survivors = layer.mentions.flatMap(({ id }) => placed.get(id) ?? []);
  const firstNewId = nextMentionId(layer);
  const added = [...placed.values()].filter(({ id }) => id >= firstNewId);
  const mentions = survivors.concat(added).sort(compareMentions);
  const speech = quotationsOf(proposal).map((quotation) => withParties(quotation, ourEntity));
  return mend(
    withProposedSpeech({ ...layer, mentions, entities, links: kept.concat(links) }, speech),
  );
}

/**
 * An entity that has only suggested mentions takes the proposal's split antecedents. Any other
 * keeps its own.
 */
function withProposedAntecedents(
  placing: Placing,
  proposal: Layer,
  ourEntity: (proposed: EntityId) => EntityId | undefined,
): Entity[] {
  const proposed = new Map<EntityId | undefined, EntityId[]>();
  for (const { id, splitAntecedents = [] } of proposal.entities) {
    const members = new Set(splitAntecedents.flatMap((member) => ourEntity(member) ?? []));
    if (members.size > 1) proposed.set(ourEntity(id), [...members]);
  }
  return placing.entities.map((entity) => {
    const splitAntecedents = proposed.get(entity.id);
    if (placing.decided.has(entity.id) || !(splitAntecedents ?? entity.splitAntecedents))
      return entity;
    return unlessSame(entity, { ...entity, splitAntecedents });
  });
}

/** Gives each suggestion its entity, keeping the ids that mentions and entities had. */
class Placing {
  readonly placed = new Map<MentionId, Mention>();
  readonly entities: Entity[];
  /** The entities that have a decided mention. */
  readonly decided = new Set<EntityId>();
  readonly #old: ReadonlyMap<MentionId, Mention>;
  readonly #bySpans = new Map<string, Mention>();
  readonly #fixed = new Set<MentionId>();
  readonly #toldApart = new Map<MentionId, MentionId[]>();
  /** Entities of the old layer that no chain has taken yet. */
  readonly #free: Set<EntityId>;
  #nextMention: MentionId;
  #nextEntity: EntityId;

  constructor(layer: Layer) {
    this.entities = [...layer.entities];
    this.#old = new Map(layer.mentions.map((mention) => [mention.id, mention]));
    this.#free = new Set(layer.entities.map(({ id }) => id));
    this.#nextMention = nextMentionId(layer);
    this.#nextEntity = nextEntityId(layer);
    for (const { from, to, suggested } of layer.links) {
      if (!suggested) this.#fixed.add(from).add(to);
    }
    for (const mention of layer.mentions) {
      this.#bySpans.set(spansKey(mention.spans), mention);
      if (mention.suggested && !this.#fixed.has(mention.id)) continue;
      this.#fixed.add(mention.id);
      this.#free.delete(mention.entity);
      this.decided.add(mention.entity);
      this.placed.set(mention.id, mention);
    }
    for (const { mentions } of layer.cannotLinks) {
      appendTo(this.#toldApart, mentions[0], mentions[1]);
      appendTo(this.#toldApart, mentions[1], mentions[0]);
    }
  }

  /**
   * A proposed mention with the id that it has in our layer. A new one gets a new id, and has no
   * entity yet.
   */
  counterpartOf({ spans, head, cataphor, by, certainty }: Mention): Mention {
    const old = this.#bySpans.get(spansKey(spans));
    if (old && this.#fixed.has(old.id)) return old;
    const base = old ?? { id: this.#nextMention++, entity: -1, spans };
    const mention = withoutUndefined<Mention>({
      ...base,
      head,
      cataphor,
      by,
      suggested: true,
      certainty,
    });
    this.#bySpans.set(spansKey(spans), mention);
    return mention;
  }

  placeChain(chain: readonly Mention[], type: string | undefined): void {
    let entity =
      chain.find(({ id }) => this.#fixed.has(id))?.entity ??
      chain.find((mention) => this.#free.has(mention.entity))?.entity ??
      this.#newEntity(type);
    this.#free.delete(entity);
    for (const mention of chain) {
      if (this.#fixed.has(mention.id)) entity = mention.entity;
      else if (!this.placed.has(mention.id)) this.#place(mention, entity);
    }
  }

  /** Keeps the mentions at both ends of each cannot-link, since that is a person's decision. */
  keepThoseToldApart(): void {
    for (const id of this.#toldApart.keys()) {
      const old = this.#old.get(id);
      if (old && !this.placed.has(id)) this.#place(old, old.entity);
    }
  }

  #place(mention: Mention, wanted: EntityId): void {
    const others = this.#toldApart.get(mention.id) ?? [];
    const isBarred = others.some((id) => this.placed.get(id)?.entity === wanted);
    const moved = { ...mention, entity: isBarred ? this.#newEntity(undefined) : wanted };
    const old = this.#old.get(mention.id);
    this.placed.set(mention.id, old ? unlessSame(old, moved) : moved);
  }

  #newEntity(type: string | undefined): EntityId {
    this.entities.push(withoutUndefined({ id: this.#nextEntity, type }));
    return this.#nextEntity++;
  }
}
