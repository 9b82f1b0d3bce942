import type { ChainLink } from '../../core/doc/chain-link.ts';
import type { EntityId, Mention, MentionId } from '../../core/doc/layer.ts';
import { remembered } from '../../core/util/values.ts';
import type { ArcMode } from './display.ts';
import { IdTable } from './id-table.ts';

export interface LinkIndex {
  /** The links from and to each mention. */
  readonly byMention: IdTable<ChainLink[]>;
  readonly cataphoric: ChainLink[];
}

/**
 * Thousands of mentions may point at one name, so only this many links from off the page are drawn.
 */
const MAX_DISTANT_LINKS = 3;

export const indexLinks = remembered((links: readonly ChainLink[]) =>
  addLinks({ byMention: new IdTable(), cataphoric: [] }, links),
);

export function addLinks(index: LinkIndex, links: readonly ChainLink[]): LinkIndex {
  const add = (mention: MentionId, link: ChainLink): void => {
    const own = index.byMention.get(mention);
    if (own) own.push(link);
    else index.byMention.set(mention, [link]);
  };
  for (const link of links) {
    add(link.from, link);
    add(link.to, link);
    if (link.direction === 'cataphoric') index.cataphoric.push(link);
  }
  return index;
}

export function linksFrom({ byMention }: LinkIndex, mention: MentionId): ChainLink[] {
  return byMention.get(mention)?.filter(({ from }) => from === mention) ?? [];
}

/** The links to draw for the mentions of a page. */
export function chooseLinks(
  mentions: readonly Mention[],
  links: LinkIndex,
  mode: ArcMode,
  selectedEntity: EntityId | undefined,
): ChainLink[] {
  const onPage = new Set(mentions.map(({ id }) => id));
  const chosen = new Set<ChainLink>();
  for (const mention of mentions) {
    let distant = 0;
    for (const link of links.byMention.get(mention.id) ?? []) {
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
