// One document as the Text tab shows it: its sides, what each reader flags, and the stops among
// the differences.
import type { Document } from '../../../core/doc/document.ts';
import {
  compareMentions,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
} from '../../../core/doc/layer.ts';
import { spansKey, type Span } from '../../../core/doc/span.ts';
import type { ComparedDocument, Comparison } from '../../../core/eval/comparison.ts';
import {
  describeDifference,
  differencesOf,
  pairLayers,
  type Difference,
  type DifferenceKind,
  type Pairing,
} from '../../../core/eval/differences/differences.ts';
import { groupBy } from '../../../core/util/lists.ts';
import { listed } from '../../../core/util/words.ts';
import {
  entityStyles,
  type EntityStyle,
  type EntityStyles,
} from '../../../ui/text-view/entity-styles.ts';
import type { Flag } from '../../../ui/text-view/markup.ts';

export const KINDS: Record<DifferenceKind, { label: string; sign: string; gloss: string }> = {
  missing: { label: 'Missing', sign: '−', gloss: 'Only the key has this mention' },
  extra: { label: 'Extra', sign: '+', gloss: 'Only the response has this mention' },
  bounds: { label: 'Bounds', sign: '≈', gloss: 'Both have it, but it starts or ends elsewhere' },
  link: { label: 'Link', sign: '≠', gloss: 'Both have it, but in different entities' },
};

/** What one reader shows. */
export interface Page extends Side {
  readonly flags: ReadonlyMap<MentionId, Flag>;
}

/** All that differs at one mention, in any of the responses on show. */
export interface Stop {
  readonly address: string;
  readonly spans: readonly Span[];
  readonly findings: readonly { readonly side: string; readonly difference: Difference }[];
}

interface Position {
  /** The index of the stop at the address, or -1. */
  readonly index: number;
  readonly previous?: Stop;
  readonly next?: Stop;
}

export interface Side {
  readonly name: string;
  readonly layer: Layer;
  /** An entity has the number and colour of its counterpart in the key. */
  readonly styles: EntityStyles;
}

export interface ResponseSide extends Side {
  readonly pairing: Pairing;
  readonly differences: readonly Difference[];
}

/** One document as the Text tab shows it. */
export interface Sides {
  readonly document: Document;
  readonly key: Side;
  readonly responses: readonly ResponseSide[];
}

/** The responses that lack this document are left out. */
export function sidesOf(
  { document, layers }: ComparedDocument,
  { sides: names, settings }: Pick<Comparison, 'sides' | 'settings'>,
): Sides {
  const key = {
    name: layers[0]!.name,
    layer: layers[0]!,
    styles: entityStyles(document, layers[0]!),
  };
  let lastIndex = [...key.styles].reduce((most, [, { index }]) => Math.max(most, index), 0);
  const responses = layers.flatMap((layer, side) => {
    if (side === 0 || !layer) return [];
    const pairing = pairLayers(document, key.layer, layer, settings);
    const styles = new Map<EntityId, EntityStyle>();
    for (const [entity, own] of entityStyles(document, layer)) {
      const counterpart = pairing.counterparts.get(entity);
      const shared = counterpart === undefined ? undefined : key.styles.get(counterpart);
      styles.set(entity, {
        index: shared?.index ?? ++lastIndex,
        colour: shared?.colour ?? 'var(--entity-other)',
        size: own.size,
        get name(): string {
          return own.name;
        },
      });
    }
    return { name: names[side], layer, styles, pairing, differences: differencesOf(pairing) };
  });
  return { document, key, responses };
}

/** The same sides, with only the differences that are wanted. */
export function keepDifferences(sides: Sides, isKept: (each: Difference) => boolean): Sides {
  const responses = sides.responses.map((side) => ({
    ...side,
    differences: side.differences.filter(isKept),
  }));
  return { ...sides, responses };
}

/** Side by side, each page flags the differences that touch its own mentions. */
export function separatePages({ key, responses }: Sides): Page[] {
  const ofKey = new Map<MentionId, Flag>();
  const pages = responses.map((side) => {
    const flags = new Map<MentionId, Flag>();
    for (const { kind, key: keyMention, response } of side.differences) {
      if (keyMention) addFlag(ofKey, keyMention.id, { kind, sign: KINDS[kind].sign });
      if (response) addFlag(flags, response.id, { kind, sign: KINDS[kind].sign });
    }
    return { ...side, flags };
  });
  return [{ ...key, flags: ofKey }, ...pages];
}

/** The key, with the mentions that only a response has laid over it. */
export function overlaidPage({ key, responses }: Sides): Page {
  const flags = new Map<MentionId, Flag>();
  const styles = new Map<EntityId, EntityStyle>(key.styles);
  const entities = [...key.layer.entities];
  const added = new Map<string, Mention>();
  const entityByIndex = new Map([...styles].map(([id, { index }]) => [index, id]));
  const firstMention = idAfter(key.layer.mentions);
  let nextEntity = idAfter(entities);

  const add = (side: ResponseSide, { entity: own, spans }: Mention): MentionId => {
    const known = added.get(spansKey(spans));
    if (known) return known.id;
    const style = side.styles.get(own)!;
    let entity = entityByIndex.get(style.index);
    if (entity === undefined) {
      entity = nextEntity++;
      entityByIndex.set(style.index, entity);
      entities.push({ id: entity });
      styles.set(entity, style);
    }
    const id = firstMention + added.size;
    added.set(spansKey(spans), { id, entity, spans });
    return id;
  };

  for (const side of responses) {
    for (const difference of side.differences) {
      const { kind, mention, response } = difference;
      // Where the bounds differ, only the response's mention is flagged.
      const id = kind === 'extra' || kind === 'bounds' ? add(side, response!) : mention.id;
      addFlag(flags, id, { kind, sign: signOf(difference, side) });
      if (kind === 'bounds' && !flags.has(mention.id)) flags.set(mention.id, SHOWN);
    }
  }
  const mentions = [...key.layer.mentions, ...added.values()].sort(compareMentions);
  const layer: Layer = { ...key.layer, mentions, entities };
  return { name: 'Overlaid', layer, styles, flags };
}

/** Draws nothing, but keeps a singleton in view. */
const SHOWN: Flag = { kind: 'shown', sign: '' };

function signOf({ kind, response }: Difference, { styles }: ResponseSide): string {
  return KINDS[kind].sign + (kind === 'link' ? styles.get(response!.entity)!.index : '');
}

function addFlag(flags: Map<MentionId, Flag>, id: MentionId, flag: Flag): void {
  const signs = new Set([...(flags.get(id)?.sign.split(' ') ?? []), flag.sign]);
  flags.set(id, { kind: flag.kind, sign: [...signs].join(' ').trim() });
}

function idAfter(records: readonly { readonly id: number }[]): number {
  return records.reduce((most, { id }) => Math.max(most, id), -1) + 1;
}

export function stopsOf({ responses }: Sides): Stop[] {
  const all = responses.flatMap(({ name, differences }) =>
    differences.map((difference) => ({ side: name, difference })),
  );
  return [...groupBy(all, ({ difference }) => spansKey(difference.mention.spans))]
    .map(([address, findings]) => ({
      address,
      spans: findings[0].difference.mention.spans,
      findings,
    }))
    .sort(compareMentions);
}

/** One sentence for all the responses that differ in the same way. */
export function sentencesAt(
  { findings }: Stop,
  { document, key }: Sides,
): { kind: Difference['kind']; text: string }[] {
  const describe = (difference: Difference, responses: string): string =>
    describeDifference(document, difference, key.name, responses);
  const alike = groupBy(findings, ({ difference }) => describe(difference, ''));
  return [...alike.values()].map((group) => {
    const [{ difference }] = group;
    const names = listed(new Set(group.map(({ side }) => side)));
    return { kind: difference.kind, text: describe(difference, names) };
  });
}

/** The words that an address such as `4-6,8-9~1` names, if it is well formed. */
export function spansAt(address: string | undefined): Span[] | undefined {
  if (!address || !/^\d+-\d+(,\d+-\d+)*(~\d+)?$/.test(address)) return undefined;
  return [...address.matchAll(/(\d+)-(\d+)/g)].map(([, start, end]) => ({
    start: Number(start),
    end: Number(end),
  }));
}

/** Stepping wraps round at either end. A stop is also found by the response's version of its words. */
export function positionAmong(stops: readonly Stop[], address: string | undefined): Position {
  const spans = spansAt(address);
  if (!spans) return { index: -1, previous: stops.at(-1), next: stops.at(0) };
  const words = spansKey(spans);
  const isOfResponse = ({ findings }: Stop): boolean =>
    findings.some(({ difference: { response } }) => response && spansKey(response.spans) === words);
  const exact = stops.findIndex((stop) => stop.address === words);
  const index = exact >= 0 ? exact : stops.findIndex(isOfResponse);
  if (index >= 0) {
    return { index, previous: stops.at(index - 1), next: stops[(index + 1) % stops.length] };
  }
  const before = stops.filter((stop) => compareMentions(stop, { spans }) < 0).length;
  return { index, previous: stops.at(before - 1), next: stops.at(before) ?? stops.at(0) };
}
