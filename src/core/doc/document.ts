import type { FormRule } from './forms.ts';
import type { Layer } from './layer.ts';
import type { DocumentSource, SentenceSource, TokenSource } from './source.ts';
import type { Span } from './span.ts';
import type { Phrase, Syntax } from './syntax.ts';

export interface Token {
  /** An id that stays the same when edits move the token to another position. */
  readonly id: number;
  readonly form: string;
  /** UTF-16 offsets into the document's text, end exclusive. */
  readonly start: number;
  readonly end: number;
  /** An empty node, such as a dropped subject. It has a position but no width in the text. */
  readonly empty?: true;
  readonly source?: TokenSource;
}

/** Sentences cover the token list in order, with no gaps or overlaps, and none is empty. */
export interface Sentence extends Span {
  readonly startsParagraph?: true;
  readonly speaker?: string;
  readonly addressee?: string;
  readonly tree?: Phrase;
  readonly source?: SentenceSource;
}

/**
 * Chapters cover the tokens in order, with no gaps or overlaps. Each begins at the start of a
 * sentence.
 */
export interface Chapter extends Span {
  /** Empty for what comes before the first heading. */
  readonly title: string;
  /** The chapter is set apart from the story, like a Project Gutenberg header or licence. */
  readonly outside?: true;
}

export interface Document {
  /** The id that its file gives, else the file's stem. */
  readonly id: string;
  /** Goes up with each edit of the text or tokens, so that a stale run can be recognised. */
  readonly revision: number;
  readonly text: string;
  /**
   * A BCP 47 code, present only if the file or a person stated one. Use `languageOf` to read it.
   */
  readonly language?: string;
  readonly tokens: readonly Token[];
  readonly sentences: readonly Sentence[];
  /** The file had no sentence breaks, so the sentence splitter supplied them. */
  readonly sentencesGuessed?: true;
  /** Present only if a person or the file has set them. Use `chaptersOf` to read them. */
  readonly chapters?: readonly Chapter[];
  /** The syntax that came with the file. It has only the columns that the file filled in. */
  readonly givenSyntax?: Partial<Syntax>;
  readonly predictedSyntax?: Syntax;
  readonly layers: readonly Layer[];
  /** Fields such as `title` and `genre`. A resolver never sees them. */
  readonly metadata: Readonly<Record<string, string>>;
  /**
   * The corpus's rules for forms. They are stored separately, and attached here by the library or
   * the command.
   */
  readonly formRules?: readonly FormRule[];
  readonly source?: DocumentSource;
}

/** The text under a mention, with an ellipsis between the parts of a discontinuous one. */
export function textOf(
  document: Pick<Document, 'text' | 'tokens'>,
  spans: readonly Span[],
): string {
  const parts = spans.map(({ start, end }) => {
    const written = document.text.slice(document.tokens[start].start, document.tokens[end - 1].end);
    return written.replace(/\s+/g, ' ').trim() || '∅';
  });
  return parts.join(' … ');
}

/** For each token, the index of its sentence. */
export function sentenceIndexes(document: Pick<Document, 'tokens' | 'sentences'>): Int32Array {
  const indexes = new Int32Array(document.tokens.length);
  document.sentences.forEach((sentence, index) =>
    indexes.fill(index, sentence.start, sentence.end),
  );
  return indexes;
}

/** The given syntax, if it has dependency trees, with its missing columns left blank. */
export function givenDependencies({ givenSyntax: given, tokens }: Document): Syntax | undefined {
  if (!given?.head) return undefined;
  // An edit of the tokens makes a new syntax object, so that object is enough as the cache's key.
  if (!completed.has(given)) completed.set(given, withBlankColumns(given, given.head, tokens));
  return completed.get(given);
}

const completed = new WeakMap<Partial<Syntax>, Syntax>();

function withBlankColumns(
  given: Partial<Syntax>,
  head: Syntax['head'],
  tokens: readonly Token[],
): Syntax {
  const blank = head.map(() => '_');
  return {
    lemma: given.lemma ?? blank,
    upos: given.upos ?? blank,
    xpos: given.xpos ?? blank,
    feats: given.feats ?? blank,
    head,
    deprel: given.deprel ?? blank,
    ...(tokens.some(({ empty }) => empty) && { empty: tokens.map(({ empty }) => empty === true) }),
  };
}

/** The best dependency syntax that the document has. */
export function syntaxOf(document: Document): Syntax | undefined {
  return givenDependencies(document) ?? document.predictedSyntax;
}

/** The layer to learn from and to score against: the file's own annotation. */
export function keyLayer(document: Document): Layer | undefined {
  return document.layers.find((layer) => layer.origin !== 'run');
}

/** The layer to score: a system's output where the document has one. */
export function responseLayer(document: Document): Layer | undefined {
  return document.layers.findLast((layer) => layer.origin === 'run') ?? document.layers[0];
}

/**
 * The document's genre, from its metadata or else from a GUM id, since GUM's CoNLL files state it
 * nowhere else.
 */
export function genreOf({ id, metadata }: Document): string | undefined {
  return metadata.genre ?? /^GUM_([a-z]+)_/.exec(id)?.[1];
}

/** The text and given syntax of the sentences up to one that ends at `length`. Positions are those of the whole. */
export function firstSentences(document: Document, length: number): Document {
  const { id, revision, text, language, tokens, sentences, givenSyntax = {} } = document;
  const columns = Object.entries(givenSyntax).map(([name, all]) => [name, all?.slice(0, length)]);
  return {
    id,
    revision,
    text: text.slice(0, tokens[length - 1].end),
    ...(language !== undefined && { language }),
    tokens: tokens.slice(0, length),
    sentences: sentences.filter(({ end }) => end <= length),
    givenSyntax: Object.fromEntries(columns),
    layers: [],
    metadata: {},
  };
}
