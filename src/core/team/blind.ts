// What an annotator may see of a document. Everything is copied field by field, so that whatever
// is added to documents or layers later stays out of packages until it is named here.
import type { Document } from '../doc/document.ts';
import { layerFromChains, type Layer } from '../doc/layer.ts';
import { withoutUndefined } from '../util/values.ts';
import type { Start } from './starts.ts';

/**
 * Copies only the words and their syntax. A file's spare columns, comments and metadata can all
 * reveal annotation: GUM's metadata lists the salient entities.
 */
export function bareText(document: Document): Document {
  const { id, text, language, tokens, sentences, sentencesGuessed, chapters, givenSyntax } =
    document;
  return withoutUndefined({
    id,
    revision: 0,
    text,
    language,
    tokens: tokens.map(({ form, start, end, empty }, position) =>
      withoutUndefined({ id: position, form, start, end, empty }),
    ),
    sentences: sentences.map(({ start, end, startsParagraph, speaker, addressee, tree }) =>
      withoutUndefined({ start, end, startsParagraph, speaker, addressee, tree }),
    ),
    sentencesGuessed,
    chapters,
    givenSyntax,
    layers: [],
    metadata: {},
  });
}

/**
 * An annotator's starting layer, which never has a field's value. Ids are given afresh, since the
 * old ones reveal the chains and the order in which they were made. A suggestion stays a
 * suggestion.
 */
export function startingLayer(name: string, from?: { layer: Layer; keeps: Start }): Layer {
  const empty = layerFromChains(name, 'annotator', []);
  if (!from) return empty;
  const { layer, keeps } = from;
  const [hasChains, hasLabels] = [keeps !== 'mentions', keeps === 'labels'];
  const isPrediction = layer.origin === 'run';
  const mentionIds = new Map(layer.mentions.map(({ id }, at) => [id, at]));
  const entityOrder = [...new Set(layer.mentions.map(({ entity }) => entity))];
  const entityIds = new Map(entityOrder.map((id, at) => [id, at]));
  const entities = new Map(layer.entities.map((entity) => [entity.id, entity]));

  const mentions = layer.mentions.map(({ entity, spans, head, cataphor, suggested }, id) =>
    withoutUndefined({
      id,
      entity: hasChains ? entityIds.get(entity)! : id,
      spans,
      head,
      cataphor: hasLabels ? cataphor : undefined,
      suggested: isPrediction || suggested,
    }),
  );
  // A forward link would reveal a cataphor. Suggested links are kept, since they are needed to
  // review the chain.
  const links = layer.links
    .filter(({ suggested }) => hasLabels || (hasChains && (isPrediction || suggested)))
    .map(({ from: dependent, to, suggested }) =>
      withoutUndefined({
        from: mentionIds.get(dependent)!,
        to: mentionIds.get(to)!,
        suggested: isPrediction || suggested,
      }),
    );
  return {
    ...empty,
    mentions,
    links,
    entities: (hasChains ? entityOrder : mentions.map(({ id }) => id)).map((old, id) => {
      const { name: called, type } = (hasLabels && entities.get(old)) || {};
      return withoutUndefined({ id, name: called, type });
    }),
  };
}
