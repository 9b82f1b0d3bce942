import type { BareText } from '../../../doc/resolver-input.ts';
import { baseLanguage } from '../../language.ts';
import type { NounLexicon } from './nouns.ts';
import type { WordVectors } from './vectors.ts';

/** What the models know of English words beyond their own training data. */
export interface Lexicon {
  readonly nouns: NounLexicon;
  readonly vectors: WordVectors;
}

const NO_LISTS = { starts: new Uint32Array(1), senses: new Uint16Array() };

/** What a model of another language knows beyond its training data: no word at all. */
export const EMPTY_LEXICON: Lexicon = {
  nouns: {
    rows: new Map(),
    flags: new Uint8Array(),
    categories: new Uint8Array(),
    senses: NO_LISTS,
    hypernyms: NO_LISTS,
    places: new Map(),
  },
  // Stored networks have an input of this width.
  vectors: { dimensions: 4, rows: new Map(), codes: new Int8Array() },
};

/** Whether English words and rules apply. The pipeline gives a passage the language of its model. */
export function isReadAsEnglish({ language = 'en' }: Pick<BareText, 'language'>): boolean {
  return baseLanguage(language) === 'en';
}
