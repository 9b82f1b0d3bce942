// A comparison while it is being set up, and the names that its layers will have.
import type { Document } from '../../../core/doc/document.ts';
import type { Layer } from '../../../core/doc/layer.ts';
import type { InputOptions } from '../../../core/doc/run.ts';
import type { FileOutcome } from '../../../core/formats/corpus/read-group.ts';
import type { Split } from '../../../core/formats/corpus/splits.ts';
import { uniqueName } from '../../../core/util/words.ts';
import type { Caveat } from '../evaluate.records.ts';
import type { Fit, FitPair } from './fit-response.job.ts';

/** A comparison that is being set up. Nothing of it is stored until the user says so. */
export interface Draft {
  readonly key?: DraftKey;
  readonly responses: readonly DraftResponse[];
}

export interface KeyText {
  readonly title: string;
  readonly document: Document;
  readonly split?: Split;
  /** Its id in the library, if it is there. */
  readonly id?: string;
}

/** A text that has the key. */
export interface KeyedText extends KeyText {
  /** Without its unreviewed suggestions. */
  readonly layer: Layer;
}

export interface DraftKey {
  readonly title: string;
  /** The name of its side. */
  readonly layer: string;
  /** The user has not chosen another layer than the main one. */
  readonly isMain?: boolean;
  readonly texts: readonly KeyText[];
  readonly keyed: readonly KeyedText[];
  /** The key of its corpus, if it is in the library. Otherwise it comes from `files`. */
  readonly corpus?: string;
  readonly files?: readonly FileOutcome[];
  /** Whose those files are, going by their names, and whether they came as one set among several. */
  readonly owner?: { readonly name: string; readonly isAmongEquals: boolean };
  readonly caveats: readonly Caveat[];
}

/** Documents from elsewhere, each with one layer at most, which are aligned to the key. */
export interface ImportedResponse {
  readonly kind: 'imported';
  readonly id: number;
  readonly name: string;
  /** For the user: the file, the number of files, or the corpus. */
  readonly source: string;
  readonly origin: 'run' | 'annotator';
  /** The user has asked that it take the place of the layer of its name. */
  readonly replaces: boolean;
  readonly documents: readonly Document[];
  /** From reading its files. */
  readonly caveats: readonly Caveat[];
  readonly fit?: Fit;
  /** Its layers of texts that have no key. Agreement counts any text that two annotators have. */
  readonly unkeyed?: readonly UnkeyedPair[];
}

export interface UnkeyedPair extends Omit<FitPair, 'key'> {
  /** The corpus's copy of the text if it has one, or else the first response's. */
  readonly text: KeyText;
  readonly isShared: boolean;
}

/** A layer that the key's corpus has already. */
export interface LayerResponse {
  readonly kind: 'layer';
  readonly id: number;
  readonly name: string;
}

export interface ModelResponse {
  readonly kind: 'model';
  readonly id: number;
  readonly model: string;
  readonly mentions: InputOptions['mentions'];
  /** If absent, `given`. */
  readonly syntax?: InputOptions['syntax'];
  /** All documents, if absent. */
  readonly split?: Split;
}

export type DraftResponse = ImportedResponse | LayerResponse | ModelResponse;

export const EMPTY_DRAFT: Draft = { responses: [] };

let lastId = 0;

export function newResponseId(): number {
  return ++lastId;
}

export function withResponse(draft: Draft, response: DraftResponse): Draft {
  const isKnown = draft.responses.some(({ id }) => id === response.id);
  const responses = isKnown
    ? draft.responses.map((each) => (each.id === response.id ? response : each))
    : [...draft.responses, response];
  return { ...draft, responses };
}

export function withoutResponse(draft: Draft, id: number): Draft {
  return { ...draft, responses: draft.responses.filter((each) => each.id !== id) };
}

/** Alignments are to the former key, and so are dropped, as are the layers of a former corpus. */
export function withKey(draft: Draft, key: DraftKey | undefined): Draft {
  const isSameCorpus = key?.corpus !== undefined && key.corpus === draft.key?.corpus;
  const responses = draft.responses.flatMap((response): DraftResponse[] => {
    if (response.kind === 'imported') return [{ ...response, fit: undefined, unkeyed: undefined }];
    if (response.kind === 'model') return [{ ...response, split: defaultSplit(key) }];
    return isSameCorpus && response.name !== key.layer ? [response] : [];
  });
  return { key, responses };
}

/** One layer for each name, preferring a person's to a system's. */
export function layersAmong(texts: readonly Pick<KeyText, 'document'>[]): Map<string, Layer> {
  const layers = new Map<string, Layer>();
  for (const layer of texts.flatMap(({ document }) => document.layers)) {
    if ((layers.get(layer.name)?.origin ?? 'run') === 'run') layers.set(layer.name, layer);
  }
  return layers;
}

/** Prefers `dev` or `test`, since a model has most likely been trained on `train`. */
export function defaultSplit(key: DraftKey | undefined): Split | undefined {
  const splits = new Set(key?.texts.map(({ split }) => split));
  return splits.size > 1 ? (['dev', 'test'] as const).find((each) => splits.has(each)) : undefined;
}

export interface Naming {
  /** The name that the layer will have. */
  readonly name: string;
  /** A stored layer of the name that was asked for, which could be replaced. */
  readonly clash?: Layer['origin'];
}

/** By response id. No stored layer is replaced unless that was asked for, and the key's never. */
export function namingsOf({ key, responses }: Draft): Map<number, Naming> {
  const stored = layersAmong(key?.texts ?? []);
  const claimed = new Set(key?.keyed.map(({ layer }) => layer.name));
  const namings = new Map<number, Naming>();
  for (const response of responses) {
    if (response.kind !== 'imported') continue;
    const wanted = response.name.trim() || 'response';
    const origin = stored.get(wanted)?.origin;
    const clash = claimed.has(wanted) || origin === 'gold' ? undefined : origin;
    const taken = new Set([...claimed, ...stored.keys()]);
    const name = clash && response.replaces ? wanted : uniqueName(wanted, taken);
    claimed.add(name);
    namings.set(response.id, { name, clash });
  }
  return namings;
}

/** It has something to be scored on. */
export function isUsable(response: DraftResponse): boolean {
  if (response.kind !== 'imported') return true;
  return !!response.fit?.pairs.length || !!response.unkeyed?.some(({ isShared }) => isShared);
}
