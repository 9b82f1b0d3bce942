import { useMemo } from 'react';
import type { Layer } from '../../core/doc/layer.ts';
import { associationsOf } from './associations.ts';
import type { Markup } from './markup.ts';

interface MarkupSource extends Omit<Markup, 'associations' | 'plurals' | 'spoken'> {
  readonly layer: Layer;
}

/** Stays the same object while nothing in it changes, since each new one draws every block again. */
export function useMarkup(source: MarkupSource): Markup {
  const { document, layer, entities, display, selected, cataphoricity } = source;
  const { changed, flags, tagOf, marked, scale } = source;
  const associations = useMemo(
    () => selected && associationsOf(layer, selected),
    [layer, selected],
  );
  const plurals = useMemo(
    () =>
      new Set(layer.entities.filter((each) => each.splitAntecedents?.length).map(({ id }) => id)),
    [layer.entities],
  );
  const spoken = display.speakers && layer.quotations?.length ? layer : undefined;
  return useMemo(
    () => ({
      document,
      entities,
      display,
      selected,
      spoken,
      associations,
      plurals,
      cataphoricity,
      changed,
      flags,
      tagOf,
      marked,
      scale,
    }),
    [
      document,
      entities,
      display,
      selected,
      spoken,
      associations,
      plurals,
      cataphoricity,
      changed,
      flags,
      tagOf,
      marked,
      scale,
    ],
  );
}
