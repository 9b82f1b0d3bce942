import type { ChainLink } from '../../doc/chain-link.ts';
import { syntaxOf, type Document, type Sentence, type Token } from '../../doc/document.ts';
import { headOf } from '../../doc/heads.ts';
import { compareMentions, type Layer, type Mention } from '../../doc/layer.ts';
import type { Span } from '../../doc/span.ts';
import { mentionsWithin } from '../../report/figures/excerpt.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { UserError } from '../../util/input-error.ts';
import {
  LONGEST_LABEL,
  MAX_PASSAGE_CHARACTERS,
  MAX_PASSAGE_MENTIONS,
  MAX_PASSAGE_TOKENS,
  type SharedExcerpt,
} from './schema.ts';

/** A text with one layer, ready to be shown. */
export interface Exhibit {
  readonly title: string;
  /** Where the chains came from, in words. */
  readonly source: string;
  readonly document: Document;
  readonly layer: Layer;
  readonly links: readonly ChainLink[];
}

/**
 * Cuts a passage out for sharing. It holds nothing from outside the range: no other words, layers,
 * names or notes.
 */
export function cutPassage(exhibit: Exhibit, range: Span): SharedExcerpt {
  const { document, layer } = exhibit;
  const tokens = document.tokens.slice(range.start, range.end);
  const text = document.text.slice(tokens[0].start, tokens[tokens.length - 1].end);
  const mentions = mentionsWithin(layer, range);
  requireAtMost(MAX_PASSAGE_TOKENS, tokens.length, 'words and punctuation marks');
  requireAtMost(MAX_PASSAGE_CHARACTERS, text.length, 'characters');
  requireAtMost(MAX_PASSAGE_MENTIONS, mentions.length, 'mentions');

  const syntax = syntaxOf(document);
  const entities = [...new Set(mentions.map(({ entity }) => entity))];
  return {
    format: 'postcedent-passage',
    version: 1,
    title: exhibit.title.slice(0, LONGEST_LABEL),
    source: exhibit.source.slice(0, LONGEST_LABEL),
    text,
    tokens: tokens.map(({ start, end }, at) => [
      Math.max(0, start - (tokens[at - 1]?.end ?? start)),
      end - Math.max(start, tokens[at - 1]?.end ?? start),
    ]),
    sentences: document.sentences
      .filter(({ start, end }) => start < range.end && end > range.start)
      .map(({ start, end, startsParagraph, speaker }) => ({
        length: Math.min(end, range.end) - Math.max(start, range.start),
        startsParagraph,
        speaker: speaker?.slice(0, LONGEST_LABEL),
      })),
    mentions: mentions.map((mention) => {
      const head = headOf(mention, syntax);
      const hasHead = head !== undefined && head >= range.start && head < range.end;
      return {
        entity: entities.indexOf(mention.entity),
        spans: mention.spans.map(({ start, end }) => [start - range.start, end - range.start]),
        head: hasHead ? head - range.start : undefined,
        suggested: mention.suggested,
      };
    }),
    links: linksAmong(mentions, exhibit.links),
  };
}

function requireAtMost(limit: number, count: number, things: string): void {
  if (count <= limit) return;
  throw new UserError(
    `This passage has ${count} ${things}, and a link holds at most ${limit}. Choose a shorter one.`,
  );
}

/**
 * The links within a passage. Where a chain was connected through a mention outside it, a link to
 * an earlier mention takes its place.
 */
function linksAmong(mentions: readonly Mention[], links: readonly ChainLink[]): [number, number][] {
  const places = new Map(mentions.map(({ id }, place) => [id, place]));
  const connected = new DisjointSets(mentions.length);
  const kept: [number, number][] = [];
  const keep = (from?: number, to?: number): void => {
    if (from === undefined || to === undefined) return;
    if (mentions[from].entity !== mentions[to].entity) return;
    if (connected.union(from, to)) kept.push([from, to]);
  };
  for (const { from, to } of links) keep(places.get(from), places.get(to));
  const latest = new Map<number, number>();
  mentions.forEach(({ entity }, place) => {
    keep(place, latest.get(entity));
    latest.set(entity, place);
  });
  return kept;
}

export function openPassage(passage: SharedExcerpt): Exhibit {
  const { title, source, text } = passage;
  const mentions = passage.mentions
    .map(({ spans, ...rest }, id) => ({
      ...rest,
      id,
      spans: spans.map(([start, end]) => ({ start, end })),
    }))
    .sort(compareMentions);
  const entities = [...new Set(mentions.map(({ entity }) => entity))].map((id) => ({ id }));
  const layer: Layer = {
    name: source.trim() || 'gold',
    origin: 'gold',
    mentions,
    entities,
    links: [],
    cannotLinks: [],
  };
  const links = passage.links.map(([from, to]): ChainLink => ({
    from,
    to,
    direction: to > from ? 'cataphoric' : 'anaphoric',
    source: 'annotated',
  }));
  const document: Document = {
    id: 'passage',
    revision: 0,
    text,
    tokens: tokensOf(passage),
    sentences: sentencesOf(passage),
    layers: [layer],
    metadata: { title },
  };
  return { title, source, document, layer, links };
}

function tokensOf({ text, tokens }: SharedExcerpt): Token[] {
  let end = 0;
  return tokens.map(([gap, length], id) => {
    const start = end + gap;
    end = start + length;
    return { id, form: text.slice(start, end), start, end, ...(length === 0 && { empty: true }) };
  });
}

function sentencesOf({ sentences }: SharedExcerpt): Sentence[] {
  let end = 0;
  return sentences.map(({ length, ...rest }) => {
    end += length;
    return { ...rest, start: end - length, end };
  });
}
