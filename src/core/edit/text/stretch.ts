import type { Document, Sentence, Token } from '../../model/document.ts';
import type { Layer, Mention } from '../../model/layer.ts';
import type { Span } from '../../model/span.ts';
import { NO_HEAD, type Phrase, type Syntax } from '../../model/syntax.ts';
import type { Stretch, TextStep } from '../patch.ts';

export const TAG_COLUMNS = ['lemma', 'upos', 'xpos', 'feats', 'deprel'] as const;

export function spanOfStretch({ sentences }: Stretch): Span {
  return { start: sentences[0].start, end: sentences[sentences.length - 1].end };
}

/** Mentions that reach into the stretch are not touched: other steps replace them. */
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
    tokens: tokens.slice(0, old.start).concat(after.tokens, shiftTokens(tokens, old.end, letters)),
    sentences: sentences.slice(0, sentence).concat(
      after.sentences,
      laterSentences.map((later) => shiftSentence(later, places)),
    ),
    layers: layers.map((layer) => shiftLayer(layer, old.end, places)),
    ...(givenSyntax &&
      after.givenSyntax && {
        givenSyntax: spliceSyntax(givenSyntax, old, after.givenSyntax, places),
      }),
    // A parse made since the edit is not in it, and is dropped to be made again.
    ...(predictedSyntax &&
      after.predictedSyntax && {
        predictedSyntax: spliceSyntax(predictedSyntax, old, after.predictedSyntax, places),
      }),
  };
}

function spliceSyntax<Columns extends Partial<Syntax>>(
  syntax: Columns,
  { start, end }: Span,
  middle: Columns,
  places: number,
): Columns {
  const tags = TAG_COLUMNS.flatMap((name) => {
    const column = syntax[name];
    return column
      ? [[name, column.slice(0, start).concat(middle[name] ?? [], column.slice(end))]]
      : [];
  });
  const shifted = syntax.head?.map((parent) =>
    parent === NO_HEAD || parent < end ? parent : parent + places,
  );
  const head = shifted?.slice(0, start).concat(middle.head ?? [], shifted.slice(end));
  return { ...syntax, ...Object.fromEntries(tags), ...(head && { head }) };
}

export function shiftSpan<Shifted extends Span>(span: Shifted, by: number): Shifted {
  return by === 0 ? span : { ...span, start: span.start + by, end: span.end + by };
}

function shiftTokens(tokens: readonly Token[], from: number, letters: number): Token[] {
  return tokens.slice(from).map((token) => shiftSpan(token, letters));
}

function shiftSentence(sentence: Sentence, places: number): Sentence {
  const shifted = shiftSpan(sentence, places);
  if (places === 0 || !sentence.tree) return shifted;
  return { ...shifted, tree: shiftPhrase(sentence.tree, places) };
}

function shiftPhrase(phrase: Phrase, places: number): Phrase {
  const children = phrase.children.map((child) => shiftPhrase(child, places));
  return { ...shiftSpan(phrase, places), children };
}

export function shiftLayer(layer: Layer, from: number, places: number): Layer {
  if (places === 0) return layer;
  const mentions = layer.mentions.map((mention): Mention => {
    if (mention.spans[0].start < from) return mention;
    const spans = mention.spans.map((span) => shiftSpan(span, places));
    const { head } = mention;
    return head === undefined ? { ...mention, spans } : { ...mention, spans, head: head + places };
  });
  const rejected = layer.rejected?.map((spans) =>
    spans[0].start < from ? spans : spans.map((span) => shiftSpan(span, places)),
  );
  return { ...layer, mentions, ...(rejected && { rejected }) };
}
