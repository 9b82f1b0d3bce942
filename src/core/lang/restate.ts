// The edit that gives a document another language.
import type { Document, Token } from '../doc/document.ts';
import type { Edit, Step } from '../doc/edit/patch.ts';
import type { Layer } from '../doc/layer.ts';
import { isSameValue } from '../util/values.ts';
import { segment } from './en/segment.ts';
import { languageOf } from './language.ts';

/** With no language, the text shows it again. A raw text is also segmented again. */
export function languageEdit(document: Document, language: string | undefined): Edit {
  const label = 'change the language';
  if (language === document.language) return { label, steps: [] };
  const stated: Step = { kind: 'language', before: document.language, after: language };
  const { text, tokens, sentences, revision } = document;
  const made = isRaw(document) ? segment(text, { language }) : undefined;
  if (!made || isSegmentedAs(document, made)) return { label, steps: [stated] };
  const segmented: Step = {
    kind: 'text',
    sentence: 0,
    offset: 0,
    before: { text, tokens, sentences },
    after: { text, tokens: withIdsOf(tokens, made.tokens), sentences: made.sentences },
  };
  return { label, steps: [stated, segmented], revision: { before: revision, after: revision + 1 } };
}

/** Nothing rests on its tokens, and they are the segmenter's own: no file gave them, and nobody mended them. */
function isRaw(document: Document): boolean {
  const { text, layers, givenSyntax, chapters } = document;
  if (givenSyntax || chapters || !layers.every(isBlank)) return false;
  // Earlier releases segmented every text as English.
  return [...new Set([languageOf(document), 'en'])].some((language) =>
    isSegmentedAs(document, segment(text, { language })),
  );
}

function isBlank({ mentions, rejected, quotations, unspoken }: Layer): boolean {
  return [mentions, rejected, quotations, unspoken].every((list) => !list?.length);
}

function isSegmentedAs(document: Document, made: Pick<Document, 'tokens' | 'sentences'>): boolean {
  return (
    document.tokens.length === made.tokens.length &&
    document.tokens.every((token, at) =>
      isSameValue(token, { ...made.tokens[at], id: token.id }),
    ) &&
    isSameValue(document.sentences, made.sentences)
  );
}

/** A token that stays keeps its id, by which codes and notes find it. */
function withIdsOf(old: readonly Token[], tokens: readonly Token[]): Token[] {
  const byStart = new Map(old.map((token) => [token.start, token]));
  let last = old.reduce((most, { id }) => Math.max(most, id), 0);
  return tokens.map((token) => {
    const known = byStart.get(token.start);
    return known?.end === token.end ? known : { ...token, id: ++last };
  });
}
