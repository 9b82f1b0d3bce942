// A document's content in the store: its text with every layer's mentions. It is the only content
// that is changed by edits; any other is replaced whole.
//
// Here a layer's `name` is the id of its record. So renaming a layer reads no text, and a layer in
// the trash still follows edits of the text. `library.ts` gives layers their labels.
import type { Document } from '../../core/doc/document.ts';
import { applyEdit } from '../../core/doc/edit/apply.ts';
import type { Edit } from '../../core/doc/edit/patch.ts';
import { nextMentionId } from '../../core/doc/edit/records.ts';
import type { Layer } from '../../core/doc/layer.ts';
import { countSuggestedSpeech } from '../../core/doc/speech.ts';
import { countSuggestions } from '../../core/eval/agreement/decided-layer.ts';
import { remembered } from '../../core/util/values.ts';
import { withIds, type Id, type Row } from './record.ts';

export const DOCUMENT_KIND = 'document';

export interface LayerCounts {
  readonly mentions: number;
  /** How many suggestions are unreviewed, counting both mentions and quotations. */
  readonly suggestions: number;
  /** How many of the suggestions are quotations. */
  readonly suggestedSpeech?: number;
  /** Those who made or accepted a mention. */
  readonly annotators: readonly string[];
}

/** What lists show of a document. It is kept in the record, so that they need read no content. */
export interface ContentSummary {
  readonly documentId: string;
  readonly file?: string;
  readonly tokens: number;
  readonly layers: Readonly<Record<Id, LayerCounts | undefined>>;
}

export function contentField(kind: string, revision: Id, content: unknown): Row['content'] {
  if (kind !== DOCUMENT_KIND) return { revision };
  const { id, source, tokens, layers } = content as Document;
  const summary: ContentSummary = {
    documentId: id,
    ...(source && { file: source.file }),
    tokens: tokens.length,
    layers: Object.fromEntries(layers.map((layer) => [layer.name, countsOf(layer)])),
  };
  return { revision, summary };
}

const countsOf = remembered((layer: Layer): LayerCounts => {
  const annotators = new Set<string>();
  layer.mentions.forEach(({ suggested, by }) => by && !suggested && annotators.add(by));
  return {
    mentions: layer.mentions.length,
    suggestions: countSuggestions(layer),
    ...(layer.quotations && { suggestedSpeech: countSuggestedSpeech(layer) }),
    annotators: [...annotators],
  };
});

/**
 * Applies an edit. If it removes the layer's highest mention id, that id is retired, so that no
 * other mention ever gets it.
 */
export function afterEdit(before: Document, edit: Edit): Document {
  const after = applyEdit(before, edit);
  const shrunk = new Set(
    edit.steps.flatMap((step) =>
      step.kind === 'records' && step.mentions.removed.length > 0 ? step.layer : [],
    ),
  );
  const layers = after.layers.map((layer) => {
    const old = shrunk.has(layer.name) && before.layers.find(({ name }) => name === layer.name);
    const issued = old ? nextMentionId(old) : 0;
    return old && issued > nextMentionId(layer) ? { ...layer, issued } : layer;
  });
  return { ...after, layers };
}

/** The parse is left out: it is made again on demand. */
export function storedForm(kind: string, content: unknown): unknown {
  if (kind !== DOCUMENT_KIND) return content;
  const { predictedSyntax: _parse, ...document } = content as Document;
  return document;
}

export function contentWithIds(kind: string, content: unknown, ids: ReadonlyMap<Id, Id>): unknown {
  if (kind !== DOCUMENT_KIND) return content;
  const document = content as Document;
  const layers = document.layers.map((layer) => ({ ...layer, name: withIds(layer.name, ids) }));
  return { ...document, layers };
}
