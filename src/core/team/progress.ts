// How far the annotators of one document have come, and how far they agree.
import type { Document } from '../doc/document.ts';
import type { Layer } from '../doc/layer.ts';
import type { Scheme } from '../doc/scheme.ts';
import { agreementOf } from '../eval/agreement/agreement.ts';
import { decidedLayer } from '../eval/agreement/decided-layer.ts';
import { applyFilters, DEFAULT_COMPARISON_SETTINGS } from '../eval/comparison.ts';
import { fieldApplies, fieldValue } from '../scheme/values.ts';

export interface Coded {
  readonly mentions: number;
  /** How many mentions or entities need a value, and how many of those have one. */
  readonly wanted: number;
  readonly filled: number;
}

export interface DocumentProgress {
  /** By the layer's name. */
  readonly layers: Readonly<Record<string, Coded | undefined>>;
  /** α of the chains, and of each field that two have coded. */
  readonly alpha?: number;
  readonly fields: ReadonlyMap<string, number | undefined>;
}

/** Each of the document's layers is an annotator's. The figures are Agreement's, with its usual settings. */
export function progressOf(document: Document, scheme: Scheme): DocumentProgress {
  const settings = DEFAULT_COMPARISON_SETTINGS;
  const decided = document.layers.map(decidedLayer);
  const layers = decided.map((layer) => layer && applyFilters(document, layer, settings));
  const { alpha, fields } = agreementOf([{ document, layers }], { ...settings, scheme }).corpus;
  const coded = document.layers.map(({ name }, at) => [
    name,
    codedIn(document, decided[at], scheme),
  ]);
  return {
    layers: Object.fromEntries(coded),
    alpha,
    fields: new Map(
      fields.filter(({ pairable }) => pairable > 0).map((field) => [field.name, field.alpha]),
    ),
  };
}

/**
 * Counts what has been coded, over the required fields or, if there are none, all but the free-text
 * ones.
 */
function codedIn(document: Document, layer: Layer | undefined, { fields }: Scheme): Coded {
  if (!layer) return { mentions: 0, wanted: 0, filled: 0 };
  const hasRequired = fields.some(({ required }) => required);
  let [wanted, filled] = [0, 0];
  for (const field of fields.filter(({ required, kind }) =>
    hasRequired ? required : kind !== 'text',
  )) {
    const places = new Map<number, boolean>();
    for (const mention of layer.mentions) {
      if (!fieldApplies(document, layer, mention, field)) continue;
      const place = field.on === 'entity' ? mention.entity : mention.id;
      places.set(place, Boolean(fieldValue(layer, mention, field)));
    }
    wanted += places.size;
    filled += [...places.values()].filter(Boolean).length;
  }
  return { mentions: layer.mentions.length, wanted, filled };
}
