// What a run shows of a decoder's links: its layer, its cataphors and the likeliest candidates.
import { chainsOf, type Layer, type Quotation } from '../doc/layer.ts';
import type { CandidateTable } from '../doc/run.ts';
import type { Syntax } from '../doc/syntax.ts';
import { NONE, type BareMention } from '../lang/en/mentions/profile.ts';
import { findCataphors } from '../lang/generic/cataphors.ts';
import { DisjointSets } from '../util/disjoint-sets.ts';
import { groupBy } from '../util/lists.ts';
import { isFronting, type CataphorScores, type ChosenLink, type Gathering } from './scores.ts';

/**
 * Builds a layer from a decoder's links. Each chain keeps one spanning tree of its likeliest links.
 */
export function layerOfLinks(
  name: string,
  mentions: readonly BareMention[],
  links: readonly ChosenLink[],
): Layer {
  const entities = new DisjointSets(mentions.length);
  const tree = links
    .toSorted((a, b) => b.probability - a.probability || distanceOf(a) - distanceOf(b))
    .filter(({ from, to }) => entities.union(from, to))
    .sort((a, b) => a.from - b.from || a.to - b.to);

  const groups = entities.groups();
  const entityOf = new Int32Array(mentions.length);
  groups.forEach((members, entity) => members.forEach((member) => (entityOf[member] = entity)));
  return {
    name,
    origin: 'run',
    mentions: mentions.map(({ spans, head }, id) => ({ id, entity: entityOf[id], spans, head })),
    entities: groups.map((_, id) => ({ id })),
    links: tree,
    cannotLinks: [],
  };
}

function distanceOf({ from, to }: ChosenLink): number {
  return Math.abs(from - to);
}

/**
 * Gives split antecedents to each entity that starts with a plural pronoun for two people. The two
 * must be different entities, and the pronoun must not be a cataphor to a description.
 */
export function withSplitAntecedents(layer: Layer, gatherings: readonly Gathering[] = []): Layer {
  if (gatherings.length === 0) return layer;
  const chains = chainsOf(layer);
  const linksAhead = new Set(layer.links.flatMap(({ from, to }) => (to > from ? from : [])));
  const entities = [...layer.entities];
  for (const { mention, members } of gatherings) {
    const { entity } = layer.mentions[mention];
    if (chains.get(entity)![0].id !== mention || linksAhead.has(mention)) continue;
    const splitAntecedents = [...new Set(members.map((member) => layer.mentions[member].entity))];
    if (splitAntecedents.length > 1) entities[entity] = { ...entities[entity], splitAntecedents };
  }
  return { ...layer, entities };
}

/** `speech` names its speakers and addressees by a mention of each. */
export function withSpeech(layer: Layer, speech: readonly Quotation[] = []): Layer {
  if (speech.length === 0) return layer;
  const quotations = speech.map(({ span, kind, speaker: spokenBy, addressees, certainty }) => {
    const speaker = spokenBy === undefined ? undefined : layer.mentions[spokenBy].entity;
    const heardBy = new Set(addressees.map((mention) => layer.mentions[mention].entity));
    const others = [...heardBy].filter((entity) => entity !== speaker);
    return { span, kind, addressees: others, ...(speaker !== undefined && { speaker, certainty }) };
  });
  return { ...layer, quotations };
}

/** Gives each entity the type that most of its mentions have; among equals, the earliest. */
export function withTypes(layer: Layer, typeOf: (mention: number) => string | undefined): Layer {
  const chains = chainsOf(layer);
  const entities = layer.entities.map((entity) => {
    const types = chains.get(entity.id)!.flatMap(({ id }) => typeOf(id) ?? []);
    const [commonest] = [...groupBy(types, (type) => type).values()].sort(
      (a, b) => b.length - a.length,
    );
    return commonest ? { ...entity, type: commonest[0] } : entity;
  });
  return { ...layer, entities };
}

/**
 * Marks the likely cataphors of the kinds that syntax alone cannot reveal, where the decoder tied
 * them to something later and to nothing earlier.
 */
export function markCataphors(layer: Layer, { probability, kinds }: CataphorScores): Layer {
  const tiedToLater = new Set(layer.links.map(({ from, to }) => Math.min(from, to)));
  const linksBack = new Set(
    layer.links.filter(({ from, to }) => to < from).map(({ from }) => from),
  );
  const mentions = layer.mentions.map((mention) => {
    const { id } = mention;
    const isLikely = !isFronting(kinds[id]) && probability[id] > 0.5;
    const isCataphor = isLikely && tiedToLater.has(id) && !linksBack.has(id);
    return isCataphor ? { ...mention, cataphor: true as const } : mention;
  });
  return { ...layer, mentions };
}

/**
 * Makes the stated links those that a linguist would draw for the same chains: forward from each
 * true cataphor, whichever way the ranker found the pair, and from no other mention.
 */
export function restateLinks(layer: Layer, syntax: Syntax, { probability }: CataphorScores): Layer {
  const chosenFrom = new Map(layer.links.map((link) => [link.from, link]));
  const forward = findCataphors(layer, syntax).flatMap(({ mention, kind, postcedent }) => {
    const chosen = chosenFrom.get(mention)?.to ?? NONE;
    const to = isFronting(kind) || chosen < mention ? postcedent : chosen;
    return to === undefined ? [] : [{ from: mention, to, probability: probability[mention] }];
  });
  const cataphors = new Set(forward.map(({ from }) => from));
  const backward = layer.links.filter(({ from, to }) => to < from && !cataphors.has(from));
  const connected = new DisjointSets(layer.mentions.length);
  const links = [...forward, ...backward].filter(({ from, to }) => connected.union(from, to));
  return { ...layer, links: links.sort((a, b) => a.from - b.from) };
}

const KEPT_EARLIER = 5;
const KEPT_LATER = 3;

/** The few likeliest candidates on each side of each mention, best first. */
export function topCandidates({ offsets, mention, probability }: CandidateTable): CandidateTable {
  const keptOffsets = new Int32Array(offsets.length);
  const kept: number[] = [];
  const byProbability = (a: number, b: number): number => probability[b] - probability[a];

  for (let from = 0; from < offsets.length - 1; from++) {
    const earlier: number[] = [];
    const later: number[] = [];
    for (let at = offsets[from]; at < offsets[from + 1]; at++) {
      const isEarlier = mention[at] < from;
      const best = isEarlier ? earlier : later;
      const room = isEarlier ? KEPT_EARLIER : KEPT_LATER;
      if (best.length === room && probability[at] < probability[best[room - 1]]) continue;
      let place = best.push(at) - 1;
      for (; place > 0 && probability[best[place - 1]] <= probability[at]; place--) {
        best[place] = best[place - 1];
      }
      best[place] = at;
      if (best.length > room) best.pop();
    }
    const both = later.length > 0 ? earlier.concat(later).sort(byProbability) : earlier;
    for (const at of both) kept.push(at);
    keptOffsets[from + 1] = kept.length;
  }
  return {
    offsets: keptOffsets,
    mention: new Int32Array(kept.map((at) => mention[at])),
    probability: new Float32Array(kept.map((at) => probability[at])),
  };
}
