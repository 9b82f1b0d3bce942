import type { Document, Sentence, Token } from './document.ts';
import type { Syntax } from './syntax.ts';

/** A tokenised text with nothing else: all that the tagger and the parser may see. */
export interface BareText {
  readonly text: string;
  /** Present only if it was stated. Use `languageOf` to read it. */
  readonly language?: string;
  readonly tokens: readonly Omit<Token, 'source'>[];
  readonly sentences: readonly Omit<Sentence, 'source'>[];
}

/** All that a mention detector or a resolver may see. Positions are the document's own. */
export interface ResolverInput extends BareText {
  readonly syntax: Syntax;
}

export function resolverInputOf(
  document: Document,
  syntax: Syntax,
  options?: { givenTrees?: boolean },
): ResolverInput {
  return { ...bareTextOf(document, options), syntax };
}

/** Copies the text field by field, so that no annotation can leak to a resolver. */
export function bareTextOf(document: Document, { givenTrees = false } = {}): BareText {
  return {
    text: document.text,
    ...(document.language !== undefined && { language: document.language }),
    tokens: document.tokens.map(({ id, form, start, end, empty }) => ({
      id,
      form,
      start,
      end,
      empty,
    })),
    sentences: document.sentences.map((sentence) => ({
      start: sentence.start,
      end: sentence.end,
      startsParagraph: sentence.startsParagraph,
      speaker: sentence.speaker,
      addressee: sentence.addressee,
      tree: givenTrees ? sentence.tree : undefined,
    })),
  };
}
