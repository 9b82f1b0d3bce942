import type { Document } from '../model/document.ts';
import { looksLikeConll2012 } from './conll2012/parts.ts';
import { readConll2012 } from './conll2012/read.ts';
import { looksLikeConllu, readConllu } from './conllu/read.ts';
import type { Input } from './input.ts';
import { readPlainText } from './plain-text.ts';
import { looksLikePtb, readPtb } from './ptb/read.ts';

interface Format {
  extension: string;
  recognises(lines: readonly string[], text: string): boolean;
  read(input: Input): Document[];
}
export type ReadableFormatName = string;
export const FORMATS: Record<string, Format> = {
  conll2012: { extension: '.conll', recognises: looksLikeConll2012, read: readConll2012 },
  conllu: { extension: '.conllu', recognises: looksLikeConllu, read: readConllu },
  ptb: { extension: '.ptb', recognises: looksLikePtb, read: readPtb },
  text: { extension: '.txt', recognises: () => false, read: readPlainText },
};
