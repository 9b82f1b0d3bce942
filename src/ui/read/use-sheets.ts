import { useMemo } from 'react';
import { chainLinks } from '../../core/mentions/links.ts';
import { keyLayer } from '../../core/model/document.ts';
import type { Layer } from '../../core/model/layer.ts';
import type { LibraryEntry } from '../../state/library.ts';
import type { Resolution } from '../../state/resolution.ts';
import { useParameter } from '../../state/route.ts';
import type { Sheet, Side } from './sheet.ts';

export type Arrangement = Side | 'both';

const ARRANGEMENTS: readonly Arrangement[] = ['gold', 'predicted', 'both'];
const NO_LINKS: Sheet['links'] = [];

function titleOf(layer: Layer | undefined): string {
  if (layer?.origin === 'annotator') return layer.name;
  return layer?.origin === 'gold' ? 'Gold' : `From the file: ${layer?.name}`;
}

/** The layers on show: the file's own, the system's, or both. */
export function useSheets(
  { document, origin }: LibraryEntry,
  result: Resolution | undefined,
): { arrangement: Arrangement; sheets: readonly Sheet[] } {
  const show = useParameter('show');
  const layerName = useParameter('layer');
  const { layers } = document;
  const layer = layers.find(({ name }) => name === layerName) ?? keyLayer(document) ?? layers.at(0);
  const usual = origin === 'sample' ? 'predicted' : 'both';
  const arrangement = layer ? (ARRANGEMENTS.find((known) => known === show) ?? usual) : 'predicted';

  const links = useMemo(
    () => (layer && arrangement !== 'predicted' ? chainLinks(document, layer) : NO_LINKS),
    [document, layer, arrangement],
  );
  const sheets: Sheet[] = [
    { side: 'gold', title: titleOf(layer), layer, links },
    {
      side: 'predicted',
      title: 'Predicted',
      layer: result?.run.layer,
      links: result?.links ?? NO_LINKS,
      result,
    },
  ];
  return {
    arrangement,
    sheets: sheets.filter(({ side }) => arrangement === 'both' || arrangement === side),
  };
}
