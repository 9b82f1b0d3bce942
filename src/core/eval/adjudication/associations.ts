import type { Bridge, EntityId } from '../../doc/layer.ts';
import { appendTo, groupBy } from '../../util/lists.ts';
import { chainKey, sidesOf, type EntityOf, type Member } from './clusters.ts';
import { NONE, type Ask, type Choice, type Pointer } from './question.ts';

/** One annotator's word for one of their own entities. */
interface Claim {
  readonly side: string;
  readonly entity: EntityId;
}

/** A claim that has found its entity in the adjudicated layer. */
type Placed<Own extends Claim> = Own & { readonly heir: EntityId };

/** An annotator's entity that has split antecedents. */
interface Group extends Claim {
  readonly parts: readonly EntityId[];
}

/** Carries bridges and split antecedents over to the new entities, and asks where they differ. */
export class Associations {
  /** How many of the annotators' have been kept or asked about. */
  readonly considered = { bridges: 0, splitAntecedents: 0 };
  readonly #ask: Ask;
  readonly #chains: Map<EntityId, Member[]>;
  /** The new entities over which each annotator's entity is spread, in order. */
  readonly #heirs = new Map<string, EntityId[]>();
  readonly #groups: Map<EntityId, Group[]>;

  constructor(members: readonly Member[], entityOf: EntityOf, ask: Ask) {
    this.#ask = ask;
    this.#chains = groupBy(members, ({ entity }) => entity);
    const groups = new Map<string, Group>();
    for (const { site, entity } of members) {
      for (const mark of site.marks) {
        const key = chainKey(mark);
        appendTo(this.#heirs, key, entity);
        const parts = entityOf(mark)?.splitAntecedents;
        if (parts) groups.set(key, { side: mark.side, entity: mark.mention.entity, parts });
      }
    }
    this.#groups = groupBy(this.#placed([...groups.values()]), ({ heir }) => heir);
  }

  /** A question for each entity, so that two annotators' different bridges can both be kept. */
  bridgesFrom(member: Member): Bridge[] {
    const claims = member.site.marks.flatMap(({ side, mention }) =>
      (mention.bridges ?? []).map((bridge) => ({ ...bridge, side })),
    );
    if (claims.length === 0) return [];
    const placed = this.#placed(claims, member.entity);
    this.considered.bridges += placed.length;
    return [...groupBy(placed, ({ heir }) => heir)].flatMap(([entity, stated]): Bridge[] => {
      const relations = this.#chosenRelations(member, entity, stated);
      if (relations?.length === 0) return [{ entity }];
      return (relations ?? []).map((relation) => ({ entity, relation }));
    });
  }

  /** While the question is open, the entity has the split antecedents that all give it. */
  partsOf(chain: readonly Member[]): EntityId[] {
    const [{ id, entity, site, variant }] = chain;
    const claims = (this.#groups.get(entity) ?? []).flatMap(({ side, parts }) =>
      parts.map((part) => ({ side, entity: part })),
    );
    const placed = this.#placed(claims, entity);
    if (placed.length === 0) return [];
    this.considered.splitAntecedents += placed.length;

    const everyone = sidesOf(chain.flatMap((member) => member.site.marks));
    const all = [...new Set(placed.map(({ heir }) => heir))];
    const states = (side: string, part: EntityId): boolean =>
      placed.some((claim) => claim.side === side && claim.heir === part);
    const agreed = all.filter((part) => everyone.every((side) => states(side, part)));
    if (agreed.length === all.length) return agreed;

    const views = everyone.map((side) => all.filter((part) => states(side, part)));
    const valueOf = (parts: readonly EntityId[]): string =>
      parts
        .map((part) => this.#idOf(part))
        .sort()
        .join(' ');
    const offered = [...views.filter(({ length }) => length > 0), all, []];
    const choices = [...new Map(offered.map((parts) => [valueOf(parts), parts]))].map(
      ([value, parts]): Choice => ({
        value,
        sides: everyone.filter((_, at) => valueOf(views[at]) === value),
        parts: parts.map((part) => this.#pointerTo(part, id)),
      }),
    );
    const chosen = this.#ask({
      id: `split ${site.id}`,
      kind: 'split',
      mention: id,
      spans: variant.spans,
      choices,
    });
    return chosen?.parts?.map((part) => part.entity) ?? agreed;
  }

  /** Undefined for no bridge. An annotator who names no relation does not dispute another's. */
  #chosenRelations(
    { id, site, variant }: Member,
    entity: EntityId,
    stated: readonly (Claim & Bridge)[],
  ): readonly string[] | undefined {
    const views = [...groupBy(stated, ({ side }) => side)].map(([side, own]) => ({
      side,
      relations: [...new Set(own.flatMap(({ relation }) => relation ?? []))].sort(),
    }));
    const bridging = [...groupBy(views, ({ relations }) => JSON.stringify(relations))].map(
      ([value, same]) => ({ value, sides: sidesOf(same), relations: same[0].relations }),
    );
    const named = bridging.filter(({ relations }) => relations.length > 0);
    const others = sidesOf(site.marks).filter((side) => !views.some((view) => view.side === side));
    if (others.length === 0 && named.length < 2) return named.at(0)?.relations ?? [];

    const chosen = this.#ask({
      id: `bridge ${site.id} ${this.#idOf(entity)}`,
      kind: 'bridge',
      mention: id,
      spans: variant.spans,
      target: this.#pointerTo(entity, id),
      choices: [...bridging, { value: NONE, sides: others }],
    });
    if (chosen) return chosen.relations;
    return others.length === 0 ? [] : undefined;
  }

  /**
   * Decisions may have divided an annotator's entity. A claim goes to the part that most annotators
   * can mean, and to the first among equals. It is dropped if no part is left but `except`.
   */
  #placed<Own extends Claim>(claims: readonly Own[], except?: EntityId): Placed<Own>[] {
    const heirsOf = ({ side, entity }: Claim): EntityId[] =>
      [...new Set(this.#heirs.get(chainKey({ side, mention: { entity } })))].filter(
        (heir) => heir !== except,
      );
    const backers = new Map<EntityId, Claim[]>();
    for (const claim of claims) {
      for (const heir of heirsOf(claim)) appendTo(backers, heir, claim);
    }
    const support = (heir: EntityId): number => sidesOf(backers.get(heir)!).length;
    return claims.flatMap((claim) => {
      const heir = heirsOf(claim)
        .sort((a, b) => support(b) - support(a) || a - b)
        .at(0);
      return heir === undefined ? [] : { ...claim, heir };
    });
  }

  /** By its nearest mention before another, or else by its first. */
  #pointerTo(entity: EntityId, before: number): Pointer {
    const chain = this.#chains.get(entity)!;
    const { id, variant } = chain.findLast((member) => member.id < before) ?? chain[0];
    return { entity, mention: id, spans: variant.spans };
  }

  #idOf(entity: EntityId): string {
    return this.#chains.get(entity)![0].site.id;
  }
}
