import { givenDependencies, keyLayer, type Document } from '../../model/document.ts';
import { headOf } from '../../model/heads.ts';
import type { Passage } from '../../model/passage.ts';
import { hullOf, type Span } from '../../model/span.ts';

export interface ExampleMention extends Span {
  /** The true head, where it is known. Without it, the span's highest token in the passage. */
  readonly head?: number;
}

export interface DetectorExample {
  readonly passage: Passage;
  readonly mentions: readonly ExampleMention[];
}

/** The key's mentions with the file's own heads, from which the detector learns to overrule the parser. */
export function detectorExample(document: Document, passage: Passage): DetectorExample {
  const syntax = givenDependencies(document);
  const mentions = (keyLayer(document)?.mentions ?? []).map((mention) => ({
    ...hullOf(mention.spans),
    head: headOf(mention, syntax),
  }));
  return { passage, mentions };
}
