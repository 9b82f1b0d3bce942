import { syntaxOf, type Document } from '../../core/model/document.ts';
import type { Layer } from '../../core/model/layer.ts';
import type { Work } from '../../core/model/turns.ts';
import type { CertaintyById } from '../../core/edit/certainties.ts';
import { prepareToRead } from '../reader/preparing.ts';
import { layerQueue } from './assist/layer-queue.ts';
import { prepareLinks } from './layer-links.ts';

/** All that the editor will work out from a layer that it has not seen. */
export function* prepareToEdit(
  document: Document,
  layer: Layer,
  certainties: CertaintyById | undefined,
): Work<void> {
  yield;
  yield* prepareToRead(layer, syntaxOf(document));
  yield* prepareLinks(document, layer);
  yield* layerQueue.prepare(layer, certainties);
}
