// Finds the errors as links, and turns the errors of both families into rows with facets.
import type { ChainLink } from '../../doc/chain-link.ts';
import { genreOf, sentenceIndexes, syntaxOf, type Document } from '../../doc/document.ts';
import { headOf } from '../../doc/heads.ts';
import {
  compareMentions,
  type Layer,
  type Mention,
  type MentionId,
  type StatedLink,
} from '../../doc/layer.ts';
import { findQuotations } from '../../lang/en/quotations.ts';
import { chainLinks } from '../../lang/generic/links.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { groupBy } from '../../util/lists.ts';
import { describeMisfit, wordsKey } from '../align/misfits.ts';
import { formOf } from '../forms.ts';
import type { ClassifiedError } from './classify.ts';
import { confidenceValue, distanceValue, NO_VALUE, UNKNOWN_FORM } from './facets.ts';
import { distinctChains, Pairing, type Chain, type Match } from './pairing.ts';
import { ERROR_LAYERS, type ErrorRow, type ErrorType, type LinkType } from './types.ts';
import { wordingOf, type Wording } from './wording.ts';

/** The mentions are the key's in a recall error, and the response's in a precision error. */
interface LinkError {
  readonly type: LinkType;
  /** The anaphor or cataphor. */
  readonly from: Mention;
  readonly to: Mention;
  readonly probability?: number;
}

/** A key and a response with what both families of errors need to know of them. */
interface LinkedLayers {
  readonly pairing: Pairing;
  readonly keyLinks: readonly ChainLink[];
  readonly responseLinks: readonly ChainLink[];
  readonly statedLinks: readonly StatedLink[];
}

interface Side {
  readonly type: LinkType;
  readonly chains: readonly Chain[];
  readonly partners: ReadonlyMap<Mention, Mention>;
  /** Links that are in the tree whatever the other layer says. */
  readonly fixed: readonly StatedLink[];
  /** Links to take where they join two pieces. */
  readonly preferred: readonly StatedLink[];
  /** For each mention of a chain but the first, an earlier one. */
  readonly antecedents: (chain: Chain) => Mention[];
}

export interface JudgedDocument {
  /** The document's key in the library, and its place in the comparison. */
  readonly name: string;
  readonly index: number;
  readonly document: Document;
  readonly key: Layer;
  readonly response: Layer;
  readonly match: Match;
}

/** An error of either family, as the mention and the link that show it. */
interface Finding {
  readonly type: ErrorType;
  readonly mention: Mention;
  readonly other: Mention;
  /** The end that the link starts from. A span error has no link. */
  readonly dependent?: Mention;
  readonly members?: readonly Mention[];
  readonly probability?: number;
}

/** The rows of the classified errors and of the link errors, in the order of the text. */
export function errorRows(judged: JudgedDocument, errors: readonly ClassifiedError[]): ErrorRow[] {
  const { document, key, response, match } = judged;
  const linked = linkLayers(document, key, response, match);
  const { inKey, inResponse } = linked.pairing;
  const finders = {
    key: linkFinder(key, linked.keyLinks),
    response: linkFinder(response, linked.responseLinks),
  };
  const findings = [
    ...errors.map((error) => finders[ERROR_LAYERS[error.type]](error)),
    ...linkErrors(document, linked).map(findingOfLink),
  ].sort((a, b) => compareMentions(a.mention, b.mention));

  const probabilities = new Map(response.links.map((link) => [link.from, link.probability]));
  const facetsOf = facetReader(document);
  const uniqueId = numberRepeats();
  return findings.map((finding): ErrorRow => {
    const { type, mention, other, members } = finding;
    const layer = ERROR_LAYERS[type];
    const own = layer === 'response' ? mention : inResponse.get(mention);
    const keyMention = layer === 'key' ? mention : type === 'span' ? other : inKey.get(mention);
    const isOwnLink = layer === 'response' && type !== 'span';
    const probability = isOwnLink ? finding.probability : own && probabilities.get(own.id);
    return {
      id: uniqueId([judged.name, type, wordsKey(mention), wordsKey(other)].join('|')),
      document: judged.index,
      family: type === 'recall' || type === 'precision' ? 'link' : 'kk',
      type,
      layer,
      spans: mention.spans,
      otherSpans: other.spans,
      ...((mention.misfit ?? other.misfit) && {
        misfits: [mention, other].map((each) => describeMisfit(document, each)),
      }),
      keyMention: keyMention?.id,
      responseMention: own?.id,
      ...(members && members.length > 1 && { members: members.map(({ spans }) => spans) }),
      probability,
      facets: { ...facetsOf(finding), confidence: confidenceValue(probability) },
    };
  });
}

function findingOfLink({ type, from, to, probability }: LinkError): Finding {
  return { type, mention: from, other: to, dependent: from, probability };
}

/** Shows an error by the link that ties its mentions to the rest of their chain, or together. */
function linkFinder(layer: Layer, links: readonly ChainLink[]): (e: ClassifiedError) => Finding {
  const byId = new Map(layer.mentions.map((mention) => [mention.id, mention]));
  const outgoing = groupBy(links, ({ from }) => from);
  const incoming = groupBy(links, ({ to }) => to);
  return ({ type, mentions: members, anchor }) => {
    if (type === 'span') return { type, mention: members[0], other: anchor };
    const inside = new Set<MentionId>(members.map(({ id }) => id));
    const touching = [outgoing, incoming].flatMap((byEnd) =>
      members.flatMap(({ id }) => byEnd.get(id) ?? []),
    );
    const isInner = ({ from, to }: ChainLink): boolean => inside.has(from) && inside.has(to);
    const isEntity = type === 'extraEntity' || type === 'missingEntity';
    const link = touching.find((one) => isInner(one) === isEntity) ?? touching[0];
    const [from, to] = [byId.get(link.from)!, byId.get(link.to)!];
    const [mention, other] = inside.has(from.id) ? [from, to] : [to, from];
    return { type, mention, other, dependent: from, members, probability: link.probability };
  };
}

function facetReader(document: Document): (f: Finding) => Omit<ErrorRow['facets'], 'confidence'> {
  const syntax = syntaxOf(document);
  const wording = wordingOf(document);
  const sentenceOf = sentenceIndexes(document);
  const quoted = new Uint8Array(document.tokens.length);
  for (const { start, end } of findQuotations(document)) quoted.fill(1, start, end);
  const genre = genreOf(document)?.trim() || NO_VALUE;

  const startOf = ({ spans }: Mention): number => spans[0].start;
  const isQuoted = (mention: Mention): boolean =>
    quoted[headOf(mention, syntax) ?? startOf(mention)] === 1;
  const typeOf = (mention: Mention): string => {
    if (mention.misfit?.kind === 'apart') return 'other';
    return formOf(document, mention) ?? wording.likelyType(mention.spans) ?? UNKNOWN_FORM;
  };

  return ({ type, mention, other, dependent }) => {
    const side = isQuoted(mention) ? 'inside' : 'outside';
    const common = { type, mentionType: typeOf(mention), genre, quotation: side };
    if (!dependent) {
      return { ...common, otherType: NO_VALUE, direction: NO_VALUE, distance: NO_VALUE };
    }
    const target = dependent === mention ? other : mention;
    return {
      ...common,
      otherType: typeOf(other),
      direction: compareMentions(dependent, target) < 0 ? 'cataphoric' : 'anaphoric',
      distance: distanceValue(Math.abs(sentenceOf[startOf(mention)] - sentenceOf[startOf(other)])),
      quotation: isQuoted(mention) === isQuoted(other) ? side : 'across',
    };
  };
}

/** A span that stands in several chains can have the same error twice. */
function numberRepeats(): (id: string) => string {
  const seen = new Map<string, number>();
  return (id) => {
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return count === 1 ? id : `${id}|${count}`;
  };
}

function linkLayers(document: Document, key: Layer, response: Layer, match: Match): LinkedLayers {
  const pairing = new Pairing(document, distinctChains(key), distinctChains(response), match);
  const linksOf = (layer: Layer, chains: readonly Chain[]): ChainLink[] => {
    const distinct = new Set(chains.flat());
    const mentions = layer.mentions.filter((mention) => distinct.has(mention));
    return chainLinks(document, { ...layer, mentions });
  };
  return {
    pairing,
    keyLinks: linksOf(key, pairing.key),
    responseLinks: linksOf(response, pairing.response),
    statedLinks: response.links,
  };
}

/**
 * The edges of each chain's spanning tree that the other layer lacks, as in cort. A tree takes a
 * response's stated links first, then edges that both layers have, then the key's stated and
 * cataphoric links, and last links back to earlier mentions.
 */
function linkErrors(document: Document, layers: LinkedLayers): LinkError[] {
  const { pairing, keyLinks, responseLinks, statedLinks } = layers;
  const wording = wordingOf(document);
  return [
    ...wrongEdges({
      type: 'recall',
      chains: pairing.key,
      partners: pairing.inResponse,
      fixed: [],
      preferred: keyLinks.filter(isDeliberate),
      antecedents: (chain) => accessibleAntecedents(chain, wording),
    }),
    ...wrongEdges({
      type: 'precision',
      chains: pairing.response,
      partners: pairing.inKey,
      fixed: statedLinks,
      preferred: responseLinks.filter(isDeliberate),
      antecedents: (chain) => chain.slice(0, -1),
    }),
  ];
}

/** Stated by the layer or a cataphor's, and not just drawn to the nearest mention. */
function isDeliberate({ source, direction }: ChainLink): boolean {
  return source !== 'inferred' || direction === 'cataphoric';
}

function wrongEdges({ type, chains, partners, fixed, preferred, antecedents }: Side): LinkError[] {
  const mentions = chains.flat();
  const indexOf = new Map(mentions.map(({ id }, index) => [id, index]));
  const connected = new DisjointSets(mentions.length);
  const errors: LinkError[] = [];

  function add(link: StatedLink): void {
    const [a, b] = [indexOf.get(link.from), indexOf.get(link.to)];
    if (a === undefined || b === undefined) return;
    const [from, to] = [mentions[a], mentions[b]];
    if (from.entity !== to.entity || !connected.union(a, b)) return;
    const entity = partners.get(from)?.entity;
    if (entity !== undefined && entity === partners.get(to)?.entity) return;
    errors.push({ type, from, to, probability: link.probability });
  }

  fixed.forEach(add);
  for (const chain of chains) {
    const matched = chain.filter((mention) => partners.has(mention));
    for (const piece of groupBy(matched, (mention) => partners.get(mention)!.entity).values()) {
      for (const { id } of piece) add({ from: id, to: piece[0].id });
    }
  }
  preferred.forEach(add);
  for (const chain of chains) {
    antecedents(chain).forEach(({ id }, at) => add({ from: chain[at + 1].id, to: id }));
  }
  return errors;
}

/** A pronoun takes the nearest mention; any other the nearest name, else the nearest noun phrase. */
function accessibleAntecedents(chain: Chain, wording: Wording): Mention[] {
  let name: Mention | undefined;
  let nominal: Mention | undefined;
  return chain.slice(1).map(({ spans }, at) => {
    const previous = chain[at];
    if (!wording.isPronoun(previous.spans)) {
      if (wording.isName(previous.spans)) name = previous;
      else nominal = previous;
    }
    return wording.isPronoun(spans) ? previous : (name ?? nominal ?? previous);
  });
}
