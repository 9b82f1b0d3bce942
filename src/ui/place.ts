import { spansKey, type Span } from '../core/doc/span.ts';

export type Parameters = Readonly<Record<string, string | undefined>>;

/** Where the user is: all that the address bar holds. */
export interface Place {
  readonly view: string;
  readonly parameters: Parameters;
}

/** The first screen, at `#/`. */
export const HOME_VIEW = '';

export function parseHash(hash: string): Place {
  const [, view, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { view, parameters: Object.fromEntries(new URLSearchParams(query)) };
}

export function hashOf({ view, parameters }: Place): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined) query.set(name, value);
  }
  const text = query.toString();
  return text ? `#/${view}?${text}` : `#/${view}`;
}

/** The probability that a parameter spells, if it spells one. */
export function probabilityIn(text: string | undefined): number | undefined {
  const value = Number.parseFloat(text ?? '');
  return value >= 0 && value <= 1 ? value : undefined;
}

/**
 * The Read view on one layer of a document, with the mention on those words selected.
 * Give it to `hashOf` for a link, or its two fields to `navigate`.
 */
export function layerPlace(documentKey: string, layerName: string, spans?: readonly Span[]): Place {
  return {
    view: 'read',
    parameters: { doc: documentKey, layer: layerName, mention: spans && spansKey(spans) },
  };
}

/**
 * The Read view, opened at these words with them highlighted. `shown` may hold the `layer`, `show`
 * or `model` to read them with. Spread it into a `PlaceLink`, or give it to `hashOf`.
 */
export function passageAddress(documentKey: string, span: Span, shown: Parameters = {}): Place {
  const place = { doc: documentKey, passage: spansKey([span]), at: undefined };
  return { view: 'read', parameters: { ...shown, ...place } };
}

/** The words that a `passage` parameter spells, if a text of this many tokens has them. */
export function passageIn(text: string | undefined, length: number): Span | undefined {
  const [start, end] =
    /^(\d+)-(\d+)$/
      .exec(text ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  return start < end && end <= length ? { start, end } : undefined;
}
