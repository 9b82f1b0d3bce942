// Replacing some sentences of a document, and moving all that follows them.
import type { Document, Sentence, Token } from '../../document.ts';
import type { Layer, Mention } from '../../layer.ts';
import type { Span } from '../../span.ts';
import type { Phrase, Syntax } from '../../syntax.ts';
import type { Stretch, TextStep } from '../patch.ts';

/**
 * An edit may shift every token and mention of a novel, and object spread can be ten times as slow
 * as writing the fields out. This type makes compiling fail if a record gains a field that is not
 * written out.
 */
type WithOnly<Item, Fields extends keyof Item> = keyof Item extends Fields ? Item : never;
type KnownToken = WithOnly<Token, 'id' | 'form' | 'start' | 'end' | 'empty' | 'source'>;
type KnownMention = WithOnly<
  // `misfit` is left out, since a document's own layers never have it.
  Omit<Mention, 'misfit'>,
  | 'id'
  | 'entity'
  | 'spans'
  | 'head'
  | 'by'
  | 'suggested'
  | 'certainty'
  | 'cataphor'
  | 'attributes'
  | 'bridges'
>;

export const TAG_COLUMNS = ['lemma', 'upos', 'xpos', 'feats', 'deprel'] as const;

export function spanOfStretch({ sentences }: Stretch): Span {
  return { start: sentences[0].start, end: sentences[sentences.length - 1].end };
}

/**
 * Replaces a stretch of text. Mentions that reach into it are not touched, since other steps
 * replace them.
 */
export function replaceStretch(document: Document, step: TextStep): Document {
  const { before, after, offset, sentence } = step;
  const old = spanOfStretch(before);
  const places = after.tokens.length - before.tokens.length;
  const letters = after.text.length - before.text.length;
  const { text, tokens, sentences, layers, givenSyntax, predictedSyntax, ...rest } = document;
  const laterSentences = sentences.slice(sentence + before.sentences.length);
  return {
    ...rest,
    text: text.slice(0, offset) + after.text + text.slice(offset + before.text.length),
    tokens: spliced(shiftTokens(tokens, old.end, letters), old, after.tokens),
    sentences: sentences.slice(0, sentence).concat(
      after.sentences,
      laterSentences.map((later) => shiftSentence(later, places)),
    ),
    layers: layers.map((layer) => shiftLayerPast(layer, step)),
    ...(rest.chapters && {
      chapters: rest.chapters.map((chapter) => shiftEdges(chapter, old.end, places)),
    }),
    ...(givenSyntax &&
      after.givenSyntax && {
        givenSyntax: spliceSyntax(givenSyntax, old, after.givenSyntax, places),
      }),
    // If the text was parsed after the edit was made, the edit has no parse for its stretch, so the
    // whole parse is dropped and made again later.
    ...(predictedSyntax &&
      after.predictedSyntax && {
        predictedSyntax: spliceSyntax(predictedSyntax, old, after.predictedSyntax, places),
      }),
  };
}

export function shiftLayerPast(layer: Layer, { before, after }: TextStep): Layer {
  return shiftLayer(layer, spanOfStretch(before).end, after.tokens.length - before.tokens.length);
}

function spliceSyntax<Columns extends Partial<Syntax>>(
  syntax: Columns,
  old: Span,
  middle: Columns,
  places: number,
): Columns {
  const tags = TAG_COLUMNS.flatMap((name) => {
    const column = syntax[name];
    return column ? [[name, spliced(column, old, middle[name] ?? [])]] : [];
  });
  const head = syntax.head && spliced(syntax.head, old, middle.head ?? []);
  if (head && places !== 0) {
    shiftParents(head, { start: 0, end: old.start }, old.end, places);
    shiftParents(head, { start: old.end + places, end: head.length }, old.end, places);
  }
  return { ...syntax, ...Object.fromEntries(tags), ...(head && { head }) };
}

function shiftParents(head: number[], { start, end }: Span, from: number, places: number): void {
  for (let at = start; at < end; at++) if (head[at] >= from) head[at] += places;
}

/**
 * Like `toSpliced`, but it copies in blocks, since copying item by item is slow during garbage
 * collection.
 */
function spliced<Item>(
  list: readonly Item[],
  { start, end }: Span,
  middle: readonly Item[],
): Item[] {
  return list.slice(0, start).concat(middle, list.slice(end));
}

export function shiftSpan<Shifted extends Span>(span: Shifted, by: number): Shifted {
  return by === 0 ? span : { ...span, start: span.start + by, end: span.end + by };
}

function shiftEdges<Shifted extends Span>(span: Shifted, from: number, by: number): Shifted {
  if (span.start >= from) return shiftSpan(span, by);
  return span.end < from || by === 0 ? span : { ...span, end: span.end + by };
}

function shiftTokens(tokens: readonly Token[], from: number, letters: number): readonly Token[] {
  if (letters === 0) return tokens;
  return tokens.map((token, at) => (at < from ? token : shiftToken(token, letters)));
}

function shiftToken(token: KnownToken, letters: number): Token {
  if (token.empty || token.source) return shiftSpan(token, letters);
  return { id: token.id, form: token.form, start: token.start + letters, end: token.end + letters };
}

function shiftSentence(sentence: Sentence, places: number): Sentence {
  if (places === 0) return sentence;
  const shifted = { ...sentence, start: sentence.start + places, end: sentence.end + places };
  return sentence.tree ? { ...shifted, tree: shiftPhrase(sentence.tree, places) } : shifted;
}

function shiftPhrase(phrase: Phrase, places: number): Phrase {
  const children = phrase.children.map((child) => shiftPhrase(child, places));
  return { ...shiftSpan(phrase, places), children };
}

function shiftLayer(layer: Layer, from: number, places: number): Layer {
  if (places === 0) return layer;
  const mentions = layer.mentions.map((mention) =>
    mention.spans[0].start < from ? mention : shiftMention(mention, places),
  );
  const rejected = layer.rejected?.map((spans) =>
    spans[0].start < from ? spans : shiftSpans(spans, places),
  );
  const quotations = layer.quotations?.map((one) =>
    one.span.start < from ? one : { ...one, span: shiftSpan(one.span, places) },
  );
  const unspoken = layer.unspoken?.map((span) =>
    span.start < from ? span : shiftSpan(span, places),
  );
  return {
    ...layer,
    mentions,
    ...(rejected && { rejected }),
    ...(quotations && { quotations }),
    ...(unspoken && { unspoken }),
  };
}

export function shiftMention(mention: KnownMention, places: number): Mention {
  const { id, entity, head, by, suggested, certainty } = mention;
  const spans = shiftSpans(mention.spans, places);
  if (head === undefined) return { ...mention, spans };
  if (by === undefined || mention.cataphor || mention.attributes || mention.bridges) {
    return { ...mention, spans, head: head + places };
  }
  if (certainty !== undefined)
    return { id, entity, spans, head: head + places, by, suggested, certainty };
  return suggested
    ? { id, entity, spans, head: head + places, by, suggested }
    : { id, entity, spans, head: head + places, by };
}

function shiftSpans(spans: readonly Span[], places: number): Span[] {
  if (spans.length > 1) return spans.map((span) => shiftSpan(span, places));
  return [{ start: spans[0].start + places, end: spans[0].end + places }];
}
