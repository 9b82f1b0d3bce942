import { textOf, type Document } from '../doc/document.ts';
import type { Layer } from '../doc/layer.ts';
import type { Span } from '../doc/span.ts';
import { combine, hashText } from '../ml/hashing.ts';
import { groupBy } from '../util/lists.ts';
import { uniqueName } from '../util/words.ts';
import type { Hit } from './find.ts';
import type { SearchedDocument } from './searched.ts';

export interface Code {
  readonly verdict: 'accepted' | 'rejected';
  readonly category?: string;
}

/**
 * Identifies a mention in its text, so that its code survives edits. Token ids survive corrections
 * of any word. If its own tokens are split or merged, it is found again by its words with its first
 * token or its offsets.
 */
interface Anchor {
  readonly tokens: string;
  readonly characters: string;
  readonly words: string;
}

export interface AnchoredCode extends Anchor, Code {}

export type CodeOf = (hit: Hit) => Code | undefined;

/** The code of each of the layer's mentions. */
export function codesOfLayer(
  codes: readonly AnchoredCode[],
  document: Document,
  layer: Layer,
): (Code | undefined)[] {
  const byTokens = groupBy(codes, firstToken);
  const byCharacters = groupBy(codes, ({ characters }) => characters);
  return layer.mentions.map(({ spans }) => {
    const anchor = anchorOf(document, spans);
    const near = [
      byTokens.get(firstToken(anchor)) ?? [],
      byCharacters.get(anchor.characters) ?? [],
    ];
    return near.flat().find((code) => isSamePlace(code, anchor));
  });
}

/**
 * A simple random sample, in the order drawn. Each hit's random number depends only on the seed,
 * its document's id and its position, so a larger sample contains the smaller, whatever other hits
 * come and go.
 */
export function drawSample(
  hits: readonly Hit[],
  documents: readonly SearchedDocument[],
  size: number,
  seed: number,
  names: readonly (string | undefined)[] = [],
): Hit[] {
  // Documents of two corpora may have the same id, and must not get the same random numbers.
  const taken = new Set<string>();
  const seeds = documents.map(({ document }, at) => {
    const name = uniqueName(names[at] ?? document.id, taken);
    taken.add(name);
    return combine(seed, hashText(name));
  });
  const lots = hits.map((hit) => {
    const { document, layer } = documents[hit.document];
    const place = tokenIds(document, layer.mentions[hit.mention].spans);
    return { hit, lot: combine(seeds[hit.document], hashText(place)) };
  });
  lots.sort((a, b) => a.lot - b.lot);
  return lots.slice(0, size).map(({ hit }) => hit);
}

export function anchorOf(document: Document, spans: readonly Span[]): Anchor {
  const { tokens } = document;
  return {
    tokens: tokenIds(document, spans),
    characters: spans
      .map(({ start, end }) => `${tokens[start].start}-${tokens[end - 1].end}`)
      .join(),
    words: textOf(document, spans),
  };
}

function tokenIds({ tokens }: Document, spans: readonly Span[]): string {
  return spans.map(({ start, end }) => `${tokens[start].id}-${tokens[end - 1].id}`).join();
}

export function isSamePlace(a: Anchor, b: Anchor): boolean {
  if (a.tokens === b.tokens) return true;
  return a.words === b.words && (a.characters === b.characters || firstToken(a) === firstToken(b));
}

function firstToken({ tokens }: Anchor): number {
  return Number.parseInt(tokens);
}
