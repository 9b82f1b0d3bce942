// Lines up the annotators’ mentions as sites, and builds the adjudicated entities from them.
import { syntaxOf, type Document, type Token } from '../../doc/document.ts';
import { headOf } from '../../doc/heads.ts';
import {
  compareMentions,
  type Entity,
  type Layer,
  type Mention,
  type MentionId,
} from '../../doc/layer.ts';
import { coversToken, hullOf, positionsOf, type Span } from '../../doc/span.ts';
import { appendTo } from '../../util/lists.ts';
import { NONE, type Ask, type Choice } from './question.ts';

/** One annotator's mention. */
interface Mark {
  /** The name of the layer. */
  readonly side: string;
  readonly mention: Mention;
}

/** Some words, and everyone who marked exactly them. */
export interface Variant {
  /** Made of token ids, so that it outlasts edits elsewhere in the text. */
  readonly id: string;
  readonly spans: readonly Span[];
  readonly marks: readonly Mark[];
}

/** What the annotators take for one mention, whatever its edges. Each has at most one mark here. */
export interface Site {
  readonly id: string;
  readonly variants: readonly Variant[];
  readonly marks: readonly Mark[];
}

/** Two mentions with different heads are taken for one if they share this much of their words. */
const LEAST_OVERLAP = 0.5;

/** A mention of the adjudicated layer. */
export interface Member {
  /** Its site's index, which no decision changes. */
  readonly id: number;
  readonly site: Site;
  readonly variant: Variant;
  /** The id of its entity's first member. */
  readonly entity: number;
}

/** The annotator's own entity for a mark. */
export type EntityOf = (mark: Mark) => Entity | undefined;

/** One for each number key. */
const MOST_CHOICES = 9;

/** Builds the entities from left to right, and asks only where the annotators' links lead to different ones. */
export class Clusters {
  readonly #ask: Ask;
  readonly #bySite = new Map<string, Member>();
  /** The members so far of each annotator's own entities. */
  readonly #chains = new Map<string, Member[]>();

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  /** While its question is open, a mention starts an entity. */
  add(id: number, site: Site, variant: Variant): Member {
    const entity = this.#agreedEntity(site) ?? this.#chosenEntity(id, site, variant) ?? id;
    const member = { id, site, variant, entity };
    this.#bySite.set(site.id, member);
    for (const mark of site.marks) appendTo(this.#chains, chainKey(mark), member);
    return member;
  }

  #earlier(mark: Mark): readonly Member[] {
    return this.#chains.get(chainKey(mark)) ?? [];
  }

  /** The entity of the nearest mention that every annotator of this one puts in the same chain. */
  #agreedEntity({ marks }: Site): number | undefined {
    const isAgreed = ({ site }: Member): boolean =>
      marks.every(({ side, mention }) =>
        site.marks.some((mark) => mark.side === side && mark.mention.entity === mention.entity),
      );
    return this.#earlier(marks[0]).findLast(isAgreed)?.entity;
  }

  #chosenEntity(id: number, site: Site, { spans }: Variant): number | undefined {
    const votes = site.marks.map((mark) => this.#earlier(mark).at(-1)?.entity);
    if (new Set(votes).size === 1) return votes[0];

    const sidesFor = (entity: number | undefined): string[] =>
      site.marks.filter((_, index) => votes[index] === entity).map(({ side }) => side);
    const earlier = site.marks.flatMap((mark) => this.#earlier(mark)).sort((a, b) => a.id - b.id);
    const nearest = [...new Map(earlier.map((member) => [member.entity, member])).values()];
    const entities = nearest
      .sort((a, b) => b.id - a.id)
      .map(({ id: mention, site: { id: value }, variant, entity }): Choice => {
        return { value, sides: sidesFor(entity), spans: variant.spans, entity, mention };
      });
    const voted = entities.filter(({ sides }) => sides.length > 0);
    // Earlier decisions may have divided an annotator's entity, and any part may be the right one.
    const others = entities.filter(({ sides }) => sides.length === 0);
    const choices = [
      ...voted,
      { value: NONE, sides: sidesFor(undefined) },
      ...others.slice(0, Math.max(0, MOST_CHOICES - voted.length - 1)),
    ];
    const isNamedBy = ({ entity }: Choice, value: string): boolean =>
      value === NONE ? entity === undefined : entity === (this.#bySite.get(value)?.entity ?? -1);
    return this.#ask(
      { id: `entity ${site.id}`, kind: 'entity', mention: id, spans, choices },
      isNamedBy,
    )?.entity;
  }
}

export function chainKey({ side, mention }: { side: string; mention: { entity: number } }): string {
  return `${mention.entity} ${side}`;
}

/** Finds the member that an annotator's mention has become. */
export function membersByMark(
  members: readonly Member[],
): (side: string, mention: MentionId) => Member | undefined {
  const byMark = new Map<string, Member>();
  for (const member of members) {
    for (const { side, mention } of member.site.marks) byMark.set(`${mention.id} ${side}`, member);
  }
  return (side, mention) => byMark.get(`${mention} ${side}`);
}

export function sidesOf(marks: readonly Pick<Mark, 'side'>[]): string[] {
  return [...new Set(marks.map(({ side }) => side))];
}

/** In document order. */
export function sitesOf(document: Document, layers: readonly Layer[]): Site[] {
  const variants = variantsOf(document, layers);
  const groupOf = new Map(variants.map((variant) => [variant, [variant]]));
  const disputed = variants.filter(({ marks }) => marks.length < layers.length);
  for (const [first, second] of likelyPairs(document, disputed)) {
    const joined = [...groupOf.get(first)!, ...groupOf.get(second)!].sort(compareMentions);
    const sides = joined.flatMap(({ marks }) => marks.map(({ side }) => side));
    if (new Set(sides).size < sides.length) continue;
    for (const variant of joined) groupOf.set(variant, joined);
  }
  return [...new Set(groupOf.values())].map((group) => ({
    id: group[0].id,
    variants: group,
    marks: group.flatMap(({ marks }) => marks),
  }));
}

export function wordsId(tokens: readonly Token[], spans: readonly Span[]): string {
  return spans.map(({ start, end }) => `${tokens[start].id}-${tokens[end - 1].id}`).join(',');
}

function variantsOf({ tokens }: Document, layers: readonly Layer[]): Variant[] {
  const marksById = new Map<string, Mark[]>();
  for (const { name, mentions } of layers) {
    const repeats = new Map<string, number>();
    for (const mention of mentions) {
      const words = wordsId(tokens, mention.spans);
      // A layer may put the same words in two entities.
      const earlier = repeats.get(words) ?? 0;
      repeats.set(words, earlier + 1);
      appendTo(marksById, words + '+'.repeat(earlier), { side: name, mention });
    }
  }
  const variants = [...marksById].map(([id, marks]) => ({
    id,
    spans: marks[0].mention.spans,
    marks,
  }));
  return variants.sort((a, b) => compareMentions(a, b) || (a.id < b.id ? -1 : 1));
}

/** Those that may be one mention with different edges, likeliest first. */
function likelyPairs(document: Document, variants: readonly Variant[]): [Variant, Variant][] {
  const syntax = syntaxOf(document);
  const heads = variants.map(({ marks }) => headOf(marks[0].mention, syntax));
  const scored: { pair: [Variant, Variant]; score: number }[] = [];
  variants.forEach((first, index) => {
    const { end } = hullOf(first.spans);
    for (let at = index + 1; at < variants.length && variants[at].spans[0].start < end; at++) {
      const hasSameHead = heads[index] !== undefined && heads[index] === heads[at];
      const score = Number(hasSameHead) + overlapOf(first.spans, variants[at].spans);
      if (score >= LEAST_OVERLAP) scored.push({ pair: [first, variants[at]], score });
    }
  });
  return scored.sort((a, b) => b.score - a.score).map(({ pair }) => pair);
}

function overlapOf(first: readonly Span[], second: readonly Span[]): number {
  const positions = positionsOf(first);
  const shared = positions.filter((position) => coversToken(second, position)).length;
  return shared / (positions.length + positionsOf(second).length - shared);
}
