// The formats of prose that are text files, and how each is told from the others.
import { fileExtension, type Input } from '../input.ts';
import { readXml } from '../xml.ts';
import { htmlEntity, htmlText, looksLikeHtml, markupOpening } from './html.ts';
import { markdownText } from './markdown.ts';
import { openDocumentText } from './odt.ts';
import type { ProseReader, ProseReaders } from './prose.ts';
import { looksLikeSubtitles, subtitlesText } from './subtitles.ts';
import { teiText } from './tei.ts';

const TEI = /^(?:<!DOCTYPE\s+|<(?:\w+:)?)(?:TEI(?:\.2)?|teiCorpus)[\s>[]/;
const FLAT_ODT = /^<office:document\s/;
const BY_EXTENSION = new Map<string, ProseReader>([
  ['.md', markdownText],
  ['.markdown', markdownText],
  ['.html', htmlText],
  ['.htm', htmlText],
  ['.xhtml', htmlText],
]);

export const MARKUP: ProseReaders = { shownBy, namedBy };

function shownBy({ file, text }: Input): ProseReader | undefined {
  const opening = markupOpening(text);
  if (TEI.test(opening)) return (input) => teiText(readXml(input, 'TEI', htmlEntity), input);
  if (FLAT_ODT.test(opening)) {
    return (input) => openDocumentText(readXml(input, 'OpenDocument file'), input.refuse);
  }
  if (looksLikeSubtitles(text)) return subtitlesText;
  const named = namedBy(file);
  // Markdown may open with HTML, and a page with any tag.
  if (named && opening.startsWith('<')) return named;
  return looksLikeHtml(text) ? htmlText : undefined;
}

function namedBy(file: string): ProseReader | undefined {
  return BY_EXTENSION.get(fileExtension(file));
}
