import type { ChainLink } from '../../core/model/chain-link.ts';
import type { EntityId, Mention, MentionId } from '../../core/model/layer.ts';
import type { ArcMode } from './display.ts';
import { appendTo } from '../../core/model/group-by.ts';

export type LinksByMention = ReadonlyMap<MentionId, readonly ChainLink[]>;

/** Thousands of mentions may point at one name; only this many arrive from off the page. */
const MAX_DISTANT_LINKS = 3;

export function linksByMention(links: readonly ChainLink[]): LinksByMention {
  const index = new Map<MentionId, ChainLink[]>();
  for (const link of links) {
    appendTo(index, link.from, link);
    appendTo(index, link.to, link);
  }
  return index;
}

/** The links to draw for the mentions of a page. */
export function chooseLinks(
  mentions: readonly Mention[],
  links: LinksByMention,
  mode: ArcMode,
  selectedEntity: EntityId | undefined,
): ChainLink[] {
  const onPage = new Set(mentions.map(({ id }) => id));
  const chosen = new Set<ChainLink>();
  for (const mention of mentions) {
    let distant = 0;
    for (const link of links.get(mention.id) ?? []) {
      if (!isWanted(mode, link, mention.entity === selectedEntity)) continue;
      if (onPage.has(link.from) || distant++ < MAX_DISTANT_LINKS) chosen.add(link);
    }
  }
  return [...chosen];
}

function isWanted(mode: ArcMode, link: ChainLink, inSelectedChain: boolean): boolean {
  const cataphoric = link.direction === 'cataphoric';
  switch (mode) {
    case 'default':
      return inSelectedChain || cataphoric;
    case 'chain':
      return inSelectedChain;
    case 'cataphoric':
      return cataphoric;
    case 'all':
      return true;
    case 'none':
      return false;
  }
}
