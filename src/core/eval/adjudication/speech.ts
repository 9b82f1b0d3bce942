// The quotations of an adjudicated layer. Only their speakers are asked about.
import type { Token } from '../../doc/document.ts';
import { nearestTo } from '../../doc/edit/records.ts';
import { chainsOf, type EntityId, type Layer, type Quotation } from '../../doc/layer.ts';
import { spansKey } from '../../doc/span.ts';
import { quotationsOf, wellNested, withParties } from '../../doc/speech.ts';
import { groupBy } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import { membersByMark, sidesOf, wordsId, type Member } from './clusters.ts';
import { NONE, type Ask, type Choice } from './question.ts';

interface Sources {
  readonly tokens: readonly Token[];
  readonly layers: readonly Layer[];
  readonly members: readonly Member[];
}

/** One annotator's quotation, both as stated and with the adjudicated layer's entities. */
interface Version {
  readonly side: string;
  /** The ids of its tokens. */
  readonly words: string;
  readonly stated: Quotation;
  readonly moved: Quotation;
}

interface Speech {
  readonly quotations: Quotation[];
  /** How many are left out, or lack something that an annotator gave them and that is not asked about. */
  readonly contested: number;
}

/** A quotation and its addressees stay if nobody contradicts them. No mention has `firstFreeId` or a higher one. */
export function chosenSpeech(
  { tokens, layers, members }: Sources,
  firstFreeId: number,
  ask: Ask,
): Speech {
  if (layers.every((layer) => quotationsOf(layer).length === 0))
    return { quotations: [], contested: 0 };
  const memberAt = membersByMark(members);
  const versions = layers.flatMap((layer) => {
    const mentions = layer.mentions.filter(({ id }) => memberAt(layer.name, id));
    const chains = chainsOf({ ...layer, mentions });
    // An annotator's entity may have been divided, so it goes by its mention nearest the speech.
    return quotationsOf(layer).map((stated): Version => ({
      side: layer.name,
      words: wordsId(tokens, [stated.span]),
      stated,
      moved: withParties(stated, (entity) => {
        const chain = chains.get(entity);
        return chain && memberAt(layer.name, nearestTo({ spans: [stated.span] }, chain).id)?.entity;
      }),
    }));
  });
  const removed = new Set(
    layers.flatMap(({ unspoken = [] }) => unspoken).map((span) => spansKey([span])),
  );
  const groups = groupBy(versions, ({ stated }) => spansKey([stated.span]));
  const kept = wellNested(
    [...groups].flatMap(([key, group]) =>
      removed.has(key) ? [] : { span: group[0].stated.span, group },
    ),
  );
  const chains = groupBy(members, ({ entity }) => entity);
  const merged = kept.map(({ span, group }, at) => {
    const speaker = chosenSpeaker(group, chains, firstFreeId + at, ask);
    // The addressees depend on the speaker, so they come only from annotators who gave the chosen one.
    const heard = group.filter(
      ({ moved }) => speaker === undefined || (moved.speaker ?? speaker) === speaker,
    );
    const lists = heard.map(({ moved }) => moved.addressees).filter(({ length }) => length > 0);
    const addressees = (lists.at(0) ?? []).filter(
      (one) => one !== speaker && lists.every((list) => list.includes(one)),
    );
    const isWhole = heard.every(
      ({ stated, moved }) =>
        (stated.speaker === undefined || (moved.speaker ?? speaker) !== undefined) &&
        stated.addressees.length <= addressees.length,
    );
    const { kind } = group[0].stated;
    return { isWhole, quotation: withoutUndefined({ span, kind, speaker, addressees }) };
  });
  return {
    quotations: merged.map(({ quotation }) => quotation),
    contested: groups.size - merged.filter(({ isWhole }) => isWhole).length,
  };
}

/** To name no speaker is not to dispute one. */
function chosenSpeaker(
  group: readonly Version[],
  chains: ReadonlyMap<EntityId, readonly Member[]>,
  mention: number,
  ask: Ask,
): EntityId | undefined {
  const named = groupBy(
    group.filter(({ moved }) => moved.speaker !== undefined),
    ({ moved }) => moved.speaker!,
  );
  if (named.size < 2) return [...named.keys()].at(0);
  const [
    {
      stated: { span },
      words,
    },
  ] = group;
  const choices = [...named].map(([entity, own]): Choice => {
    const chain = chains.get(entity)!;
    const near = chain.findLast(({ variant }) => variant.spans[0].start < span.start) ?? chain[0];
    const {
      id,
      variant: { spans },
    } = near;
    return { value: chain[0].site.id, sides: sidesOf(own), entity, mention: id, spans };
  });
  return ask({
    id: `speaker ${words}`,
    kind: 'speaker',
    mention,
    spans: [span],
    choices: [...choices, { value: NONE, sides: [] }],
  })?.entity;
}
