// The layers that the reader has on show, the one that the user is in, and the mention selected there.
import { useEffect, useMemo, useRef } from 'react';
import type { Exhibit } from '../../core/classroom/passage/passage.ts';
import type { ChainLink } from '../../core/doc/chain-link.ts';
import { syntaxOf } from '../../core/doc/document.ts';
import type { Layer, Mention, MentionId } from '../../core/doc/layer.ts';
import type { Run } from '../../core/doc/run.ts';
import { linksWithSyntax } from '../../core/lang/generic/links.ts';
import { cautionsOf, chosenLayer, layerOf } from '../../project/layers.ts';
import { isSameText, type LibraryEntry, type LibraryLayer } from '../../project/library.ts';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { adjustPlace, useParameter, useRoute } from '../../ui/route.ts';
import { indexLayer } from '../../ui/text-view/layer-index.ts';
import { addressOf, mentionAt, mentionNear } from '../../ui/workspace/mention-address.ts';
import { PHONE } from '../../ui/workspace/toolbar.tsx';
import { useIsRefused, useResolution, type Resolution } from './resolution.ts';

/** `gold` is whichever of the document's own layers is chosen. */
export type Side = 'gold' | 'predicted';

/** One layer as the Read view shows it. */
export interface Sheet {
  readonly side: Side;
  readonly title: string;
  /** Until the first result arrives it is absent, or covers only a long text's opening. */
  readonly layer?: Layer;
  readonly links: readonly ChainLink[];
  /** Present when the layer is a system's result. */
  readonly result?: Resolution;
}

export type Arrangement = Side | 'both';

const ARRANGEMENTS: readonly Arrangement[] = ['gold', 'predicted', 'both'];
const NO_LINKS: Sheet['links'] = [];

export function titleOf({ name }: Pick<Layer, 'name'>): string {
  // A file's layer named "predicted" must not be mistaken for the live prediction.
  if (name.toLowerCase() === 'predicted') return `${name} (stored)`;
  return name === 'gold' ? 'Gold' : name;
}

/** The document's layer that the address names, else its main one. */
export function useChosenLayer(entry: LibraryEntry): { layer?: LibraryLayer; isNamed: boolean } {
  const name = useParameter('layer');
  const named = name === undefined ? undefined : layerOf(entry, name);
  return { layer: named ?? entry.document.layers.at(0), isNamed: !!named };
}

/** The layers on show: one of the document's own, the system's, or both. */
export function useSheets(
  entry: LibraryEntry,
  result: Resolution | undefined,
): { arrangement: Arrangement; sheets: readonly Sheet[] } {
  const { document, origin } = entry;
  const show = useParameter('show');
  const { layer, isNamed } = useChosenLayer(entry);
  // A sample is there to show the model, until somebody works on it.
  const isShowpiece = origin === 'sample' && !chosenLayer(entry)?.decided;
  // Two texts would leave a phone a few lines of each.
  const annotated = useMediaQuery(PHONE) ? 'gold' : 'both';
  const unnamed = isShowpiece ? 'predicted' : annotated;
  const usual = useIsRefused(entry) || isNamed ? 'gold' : unnamed;
  const arrangement = layer ? (ARRANGEMENTS.find((known) => known === show) ?? usual) : 'predicted';

  const syntax = syntaxOf(document);
  const links = useMemo(
    () => (layer && arrangement !== 'predicted' ? linksWithSyntax(layer, syntax) : NO_LINKS),
    [syntax, layer, arrangement],
  );
  const opening = useResolution((state) => state.opening);
  const predicted = result ?? (opening && isSameText(opening.entry, entry) ? opening : undefined);
  const sheets: Sheet[] = [
    { side: 'gold', title: layer ? titleOf(layer) : '', layer, links },
    {
      side: 'predicted',
      title: 'Predicted',
      layer: predicted?.run.layer,
      links: predicted?.links ?? NO_LINKS,
      result,
    },
  ];
  return {
    arrangement,
    sheets: sheets.filter(({ side }) => arrangement === 'both' || arrangement === side),
  };
}

export interface Selection {
  /** The sheet that the side panels describe. */
  readonly active: Sheet;
  selectedIn(sheet: Sheet): Mention | undefined;
}

export function useSelection(sheets: readonly Sheet[]): Selection {
  const address = useParameter('mention');
  const side = useParameter('side') ?? 'predicted';
  function selectedIn({ layer, result }: Sheet): Mention | undefined {
    if (!layer || !address) return undefined;
    // The run that replaces a draft may give the selected mention other edges.
    const follows = result && side === 'predicted';
    return mentionAt(layer, address) ?? (follows ? mentionNear(layer, address) : undefined);
  }
  const asked = sheets.find((sheet) => sheet.side === side && sheet.layer);
  return { active: asked ?? sheets[0], selectedIn };
}

/** Makes this side the one that the side panels, Figure, Download, Share and Present act on. */
export function enter(side: Side): void {
  const asked = useRoute.getState().parameters.side ?? 'predicted';
  if (side !== asked) adjustPlace({ side: side === 'gold' ? side : undefined });
}

export function select({ layer, side }: Sheet, id: MentionId | undefined): void {
  const mention = layer && id !== undefined ? indexLayer(layer).mentions.get(id) : undefined;
  adjustPlace({
    mention: layer && mention && addressOf(layer, mention),
    passage: undefined,
    side: side === 'gold' ? side : undefined,
  });
}

/** Selects a cataphor when the first result arrives, unless the user has already gone somewhere. */
export function useOpeningCataphor(result: Resolution | undefined): void {
  const done = useRef(false);
  useEffect(() => {
    if (!result || done.current) return;
    done.current = true;
    const { mention, at, passage, layer: named } = useRoute.getState().parameters;
    const id = mention || at || passage || named ? undefined : openingCataphor(result);
    const { layer } = result.run;
    if (id !== undefined) adjustPlace({ mention: addressOf(layer, layer.mentions[id]) });
  }, [result]);
}

/** The first likely cataphor that links forward; failing that, the likeliest that does. */
function openingCataphor({ run, links }: Resolution): MentionId | undefined {
  const forward = links.filter((link) => link.direction === 'cataphoric').map((link) => link.from);
  const likeliest = forward.toSorted((a, b) => run.cataphor[b] - run.cataphor[a]).at(0);
  return forward.find((id) => run.cataphor[id] > 0.5) ?? likeliest ?? likelyCataphors(run).at(0);
}

const LOWEST_PROBABILITY = 0.05;

/** Likeliest first. */
export function likelyCataphors({ layer, cataphor }: Run): MentionId[] {
  return layer.mentions
    .map((mention) => mention.id)
    .filter((id) => cataphor[id] >= LOWEST_PROBABILITY)
    .sort((a, b) => cataphor[b] - cataphor[a]);
}

/** The sheet as Present and Share show it, or undefined while its layer is still being made. */
export function exhibitOf(entry: LibraryEntry, sheet: Sheet): Exhibit | undefined {
  const { layer, links } = sheet;
  const { title, document } = entry;
  return layer && { title, source: sourceOf(entry, sheet), document, layer, links };
}

/** Says where the chains come from, so that nobody takes a model's guesses for annotation. */
function sourceOf(entry: LibraryEntry, { side, layer, title, result }: Sheet): string {
  if (result?.draft) return 'A draft, predicted by a model';
  if (side === 'predicted') return 'Predicted by a model';
  if (layer?.origin === 'run') return `System output: ${layer.name}`;
  const source =
    entry.origin === 'sample' && layer?.origin === 'gold' ? 'Model-labelled' : `Layer: ${title}`;
  return [source, ...cautionsOf(entry, layer?.name)].join('; ');
}
