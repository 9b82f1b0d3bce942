// The sides of a comparison: how the address names them, which layer each is in a document, and
// what the user can do with one.
import type { Layer } from '../../../core/doc/layer.ts';
import { withMisfits } from '../../../core/eval/align/misfits.ts';
import {
  DEFAULT_COMPARISON_SETTINGS,
  documentTitle,
  FILTERS,
  type Comparison,
  type ComparisonSettings,
  type FilterName,
} from '../../../core/eval/comparison.ts';
import { MATCHES } from '../../../core/eval/metrics/options.ts';
import { UserError } from '../../../core/util/input-error.ts';
import { corpusKeyOf, useCorpus } from '../../../project/corpora.ts';
import {
  annotationOf,
  chosenLayer,
  layerOf,
  removeLayers,
  renameLayers,
} from '../../../project/layers.ts';
import {
  getHeaders,
  type EntryHeader,
  type LayerHeader,
  type LibraryEntry,
} from '../../../project/library.ts';
import type { Parameters } from '../../../ui/place.ts';
import { adjustPlace, navigate, useParameter, useRoute } from '../../../ui/route.ts';
import { sourceOf } from './sources.ts';
import { LAYER, type LayerRecord } from '../../../project/document-records.ts';
import { subscribe } from '../../../project/store/store.ts';

/** Which layers of which corpus are compared. A side is the layers of one name, or `MAIN_LAYERS`. */
export interface Sides {
  readonly corpus: string;
  readonly key: string;
  readonly responses: readonly string[];
}

/** The views that open on a comparison. */
export const COMPARISON_VIEWS = ['compare', 'agreement', 'errors'] as const;
export type ComparisonView = (typeof COMPARISON_VIEWS)[number];

/** The side that is each document's main layer, whatever that is called. */
export const MAIN_LAYERS = 'main layers';
export const LONGEST_SIDE_NAME = 60;

const NO_ENTRIES: readonly LibraryEntry[] = [];
const SIDE_PARAMETERS = ['corpus', 'key', 'responses'];
const KEPT_IN_CORPUS = ['doc', 'match', 'unanswered', ...FILTERS];

/** The name that these layers share, if they share one. */
export function sideNameOf(layers: readonly Pick<LayerHeader, 'name'>[]): string {
  return new Set(layers.map(({ name }) => name)).size === 1 ? layers[0].name : MAIN_LAYERS;
}

/** Each side's layer in this document. `MAIN_LAYERS` has none where another side names the main layer. */
export function headersOfSides(
  entry: EntryHeader,
  sides: readonly string[],
): (LayerHeader | undefined)[] {
  const main = chosenLayer(entry);
  const other = main && !sides.includes(main.name) ? main : undefined;
  return sides.map(
    (name) => chosenLayer(entry, name) ?? (name === MAIN_LAYERS ? other : undefined),
  );
}

/** What is compared of a layer: all that a system gave, but only what a person decided. */
export function comparedLayer(entry: LibraryEntry, header?: LayerHeader): Layer | undefined {
  if (!header) return undefined;
  const { id, role } = header;
  const layer = role === 'prediction' ? layerOf(entry, id) : annotationOf(entry, id)?.layer;
  return layer && withMisfits(entry.document, layer, sourceOf(id)?.misfits);
}

/** Leaves out the systems, so that adding one does not change agreement, unless fewer than two people would remain. */
export function amongAnnotators(
  comparison: Comparison,
  entries: readonly EntryHeader[],
): Comparison {
  const isPerson = comparison.sides.map((side) =>
    entries.some((entry) =>
      headersOfSides(entry, [side]).some((header) => header && header.role !== 'prediction'),
    ),
  );
  const kept = <Item>(bySide: readonly Item[]): Item[] => bySide.filter((_, at) => isPerson[at]);
  const sides = kept(comparison.sides);
  if (sides.length < 2 || sides.length === isPerson.length) return comparison;
  const documents = comparison.documents.map((each) => ({
    ...each,
    layers: kept(each.layers),
    layerIds: each.layerIds && kept(each.layerIds),
  }));
  return { ...comparison, sides, documents };
}

export function documentOptions({ documents }: Comparison): { value: string; label: string }[] {
  return documents.map((each) => ({ value: each.key, label: documentTitle(each) }));
}

export function sidesIn({ corpus, key = MAIN_LAYERS, responses }: Parameters): Sides | undefined {
  if (!corpus) return undefined;
  const names = (responses ?? '').split(',').filter(Boolean).map(unescapeName);
  return { corpus, key, responses: [...new Set(names)].filter((name) => name !== key) };
}

export function parametersOfSides({ corpus, key, responses }: Sides): Parameters {
  return { corpus, key, responses: responses.map(escapeName).join(',') || undefined };
}

function escapeName(name: string): string {
  return name.replaceAll('%', '%25').replaceAll(',', '%2C');
}

function unescapeName(name: string): string {
  return name.replaceAll('%2C', ',').replaceAll('%25', '%');
}

export function settingsIn(parameters: Parameters): ComparisonSettings {
  const policy = (filter: FilterName): 'keep' | 'drop' => {
    const value = parameters[filter];
    return value === 'keep' || value === 'drop' ? value : DEFAULT_COMPARISON_SETTINGS[filter];
  };
  return {
    match: MATCHES.find((match) => match === parameters.match) ?? DEFAULT_COMPARISON_SETTINGS.match,
    singletons: policy('singletons'),
    predication: policy('predication'),
    expletives: policy('expletives'),
  };
}

/** Gives another view's address this comparison. Its other parameters stay only if the sides are the same. */
export function carriedOver(from: Parameters, to: Parameters = {}): Parameters {
  const isSame = SIDE_PARAMETERS.every((name) => from[name] === to[name]);
  const shared = picked(from, [...SIDE_PARAMETERS, ...KEPT_IN_CORPUS]);
  return { ...(isSame ? to : { tab: to.tab }), ...shared };
}

function picked(parameters: Parameters, names: readonly string[]): Parameters {
  return Object.fromEntries(names.map((name) => [name, parameters[name]]));
}

/** Keeps the settings and the tab. What else the address held was about the former sides. */
export function showSides(sides: Sides): void {
  const { view, parameters } = useRoute.getState();
  const kept = parameters.corpus === sides.corpus && picked(parameters, KEPT_IN_CORPUS);
  navigate(view, { ...parametersOfSides(sides), tab: parameters.tab, ...kept });
}

/** Renames the layer in every document of the corpus, and in the address. */
export function renameSide(sides: Sides, name: string, wanted: string): void {
  const newName = wanted.trim();
  if (newName === name) return;
  if (layersNamed(sides, newName).length > 0) {
    throw new UserError(`This corpus already has a layer called “${newName}”.`);
  }
  renameLayers(layersNamed(sides, name), newName);
}

// Wherever a side is renamed, the comparisons that are open follow it.
subscribe(({ changes }) => {
  const renames = changes.flatMap(({ before, after }) => {
    if (after?.kind !== LAYER.name || !before) return [];
    const [old, now] = [before.value, after.value] as LayerRecord[];
    return old.name === now.name ? [] : { id: after.id, old: old.name, now: now.name };
  });
  if (renames.length === 0) return;
  const followed = (parameters: Parameters = {}): Parameters => {
    const sides = sidesIn(parameters);
    if (!sides) return parameters;
    const renamed = (name: string): string =>
      renames.find(
        ({ id, old, now }) =>
          old === name &&
          layersNamed(sides, old).length === 0 &&
          layersNamed(sides, now).some((layer) => layer.id === id),
      )?.now ?? name;
    const { key, response, against, into } = parameters;
    return {
      ...parameters,
      ...parametersOfSides({ ...sides, responses: sides.responses.map(renamed) }),
      key: key && renamed(key),
      response: response && renamed(response),
      against: against && renamed(against),
      into: into && renamed(into),
    };
  };
  const { view, parameters, last } = useRoute.getState();
  const places = COMPARISON_VIEWS.map((each) => [each, followed(last[each])]);
  useRoute.setState({ last: { ...last, ...Object.fromEntries(places) } });
  if (COMPARISON_VIEWS.some((each) => each === view)) adjustPlace(followed(parameters));
});

/** The layer stays in the library. If it was the first side, the next takes its place. */
export function leaveOutSide(sides: Sides, name: string): void {
  const [key, ...responses] = [sides.key, ...sides.responses].filter((each) => each !== name);
  showSides({ ...sides, key, responses });
}

/** The former key becomes a response. */
export function makeKey(sides: Sides, name: string): void {
  const responses = sides.responses.map((each) => (each === name ? sides.key : each));
  showSides({ ...sides, key: name, responses });
}

/** It goes to the trash, with all that is about it. */
export function deleteSide(sides: Sides, name: string): void {
  removeLayers(layersNamed(sides, name));
  leaveOutSide(sides, name);
}

export function layersNamed({ corpus }: Pick<Sides, 'corpus'>, name: string): LayerHeader[] {
  return getHeaders()
    .filter((header) => corpusKeyOf(header) === corpus)
    .flatMap((header) => chosenLayer(header, name) ?? []);
}

/** The whole of the compared corpus. A comparison has only the documents of its key. */
export function useComparedEntries(): readonly LibraryEntry[] {
  return useCorpus(useParameter('corpus')).corpus?.documents ?? NO_ENTRIES;
}
