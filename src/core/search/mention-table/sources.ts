// What the table of mentions knows of one document, beyond the search's index.
import { entityNumbers } from '../../characters/tables.ts';
import { chaptersOf, chapterTitle } from '../../doc/chapters.ts';
import { sentenceIndexes } from '../../doc/document.ts';
import {
  awaitingOwnLink,
  type EntityId,
  type Layer,
  type Mention,
  type MentionId,
} from '../../doc/layer.ts';
import { hullOf, type Span } from '../../doc/span.ts';
import { quotationsAround } from '../../doc/speech.ts';
import type { Work } from '../../util/time-slicing.ts';
import type { SearchedDocument } from '../searched.ts';
import { storyChapters } from '../units.ts';
import { interveningIn, type Intervening } from './competitors.ts';

export type TabledDocument = Pick<SearchedDocument, 'document' | 'layer' | 'fields' | 'columns'>;

export interface Source extends TabledDocument {
  readonly sentences: Int32Array;
  /** A chapter that is set apart from the story has no number. */
  readonly chapters: readonly (Span & { readonly title: string; readonly number?: number })[];
  readonly numbers: ReadonlyMap<EntityId, number>;
  readonly names: ReadonlyMap<EntityId, string>;
  readonly awaiting: ReadonlySet<MentionId>;
  /** This list and the next have an entry for each mention. Places in a chain count from 1. */
  readonly places: readonly number[];
  readonly intervening: readonly (Intervening | undefined)[];
  readonly lengths: ReadonlyMap<EntityId, number>;
}

export function* sourceOf(tabled: TabledDocument): Work<Source> {
  const { document, layer, columns } = tabled;
  const numbers = entityNumbers(tabled);
  yield;
  const story = new Map(storyChapters(document).map((chapter) => [chapter.start, chapter]));
  const lengths = new Map<EntityId, number>();
  return {
    ...tabled,
    sentences: sentenceIndexes(document),
    chapters: chaptersOf(document).map(
      (chapter) => story.get(chapter.start) ?? { ...chapter, title: chapterTitle(chapter) },
    ),
    numbers,
    names: new Map(layer.mentions.map(({ entity }, at) => [entity, columns.entityName[at]])),
    awaiting: awaitingOwnLink(layer),
    places: layer.mentions.map(({ entity }) =>
      lengths.set(entity, (lengths.get(entity) ?? 0) + 1).get(entity)!,
    ),
    lengths,
    intervening: yield* interveningIn(document, layer),
  };
}

/**
 * The speaker of the innermost quotation around a mention, or else the one that the file gives its
 * sentence.
 */
export function speakerOf(
  { document, layer, sentences, names }: Source,
  { spans }: Mention,
): { name?: string; entity?: EntityId } {
  const quotation = quotationsAround(layer, hullOf(spans)).at(0);
  const entity = quotation?.speaker;
  if (entity !== undefined) return { name: names.get(entity), entity };
  if (quotation && quotation.kind !== 'turn') return {};
  return { name: document.sentences[sentences[spans[0].start]].speaker };
}

/**
 * Who decided a mention, and whether it was reviewed. A prediction's mentions name nobody unless a
 * person corrected them, so they are credited to the model.
 */
export function provenanceOf(
  { layer, awaiting }: Source,
  { id, by, suggested }: Mention,
): { by?: string; isReviewed: boolean } {
  if (by === undefined && isPrediction(layer)) {
    return { by: layer.run?.model ?? layer.name, isReviewed: false };
  }
  return { by, isReviewed: !suggested && !awaiting.has(id) };
}

export function isPrediction({ origin, run }: Layer): boolean {
  return origin === 'run' || (origin === 'gold' && run !== undefined);
}
