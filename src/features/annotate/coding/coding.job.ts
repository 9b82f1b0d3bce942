// Learns a field's values, and checks them, in a worker.
import type { Document } from '../../../core/doc/document.ts';
import type { Layer } from '../../../core/doc/layer.ts';
import type { Field, Scheme } from '../../../core/doc/scheme.ts';
import { checkCoding, type Coded, type Finding } from '../../../core/scheme/check.ts';
import { suggestValues, type Advice } from '../../../core/scheme/suggest-layer.ts';

export interface LearnRequest {
  /** The keys of a text and a layer. The first pair is the one to make suggestions for. */
  readonly texts: readonly (readonly [text: string, layer: string])[];
  /** By key, those that the worker may lack. It keeps the others from the last request. */
  readonly sent: ReadonlyMap<string, Document | Layer>;
  readonly field: Field;
  readonly fields: readonly Field[];
}

let held = new Map<string, Document | Layer | undefined>();

/** Returns undefined if the worker lacks a text or layer that the request left out. */
export function suggestValuesJob({ texts, sent, field, fields }: LearnRequest): Advice | undefined {
  held = new Map(texts.flat().map((key) => [key, sent.get(key) ?? held.get(key)]));
  if ([...held.values()].includes(undefined)) return undefined;
  const [own, ...others] = texts.map(([text, layer]) => ({
    document: held.get(text) as Document,
    layer: held.get(layer) as Layer,
  }));
  return suggestValues(own, others, field, fields);
}

export function checkCodingJob(request: { texts: readonly Coded[]; scheme: Scheme }): Finding[] {
  return checkCoding(request.texts, request.scheme);
}
