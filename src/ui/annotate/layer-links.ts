import { linksWithSyntax } from '../../core/mentions/links.ts';
import { syntaxOf, type Document } from '../../core/model/document.ts';
import type { Layer, Mention } from '../../core/model/layer.ts';
import type { Syntax } from '../../core/model/syntax.ts';
import { derived, type LayerChange } from '../reader/derived.ts';
import { IdTable } from '../reader/id-table.ts';
import { indexLayer } from '../reader/layer-index.ts';
import { addLinks, indexLinks, type LinkIndex } from '../reader/link-choice.ts';

const linksOf = derived<LinkIndex, Syntax | undefined>({
  build: (layer, syntax) => indexLinks(linksWithSyntax(layer, syntax)),
  revise: reviseLinks,
});

/** The layer's `chainLinks`. After an edit, only those of the chains that it touched are made. */
export function layerLinks(document: Document, layer: Layer): LinkIndex {
  return linksOf(layer, syntaxOf(document));
}

function reviseLinks(
  earlier: LinkIndex,
  change: LayerChange,
  syntax: Syntax | undefined,
): LinkIndex {
  const { after } = change;
  const { mentions, chains } = indexLayer(after);
  const linked = change.links.flatMap(({ from }) => mentions.get(from) ?? []);
  const entities = new Set([...change.mentions, ...linked].map(({ entity }) => entity));
  // A link never leaves its chain, so the order between chains does not matter.
  const members = ([] as Mention[]).concat(...[...entities].map((id) => chains.get(id) ?? []));

  const byMention = new IdTable(earlier.byMention);
  for (const { id } of members.concat(change.mentions)) byMention.set(id, undefined);
  const cataphoric = earlier.cataphoric.filter(({ from }) => byMention.has(from));
  const links = after.links.filter(({ from }) => !byMention.has(from));
  const remade = linksWithSyntax({ ...after, mentions: members, links }, syntax);
  return addLinks({ byMention, cataphoric }, remade);
}
