// A document that is a zip of XML parts: Word's, OpenDocument's or an EPUB.
import { decodeText } from '../decode.ts';
import { createInput, type Input } from '../input.ts';
import { listZip } from '../../util/zip-entries.ts';
import { wholeBytes, type SourceFile } from '../source-file.ts';
import { readXml, type XmlElement } from '../xml.ts';
import { docxText } from './docx.ts';
import { epubText } from './epub.ts';
import { htmlEntity } from './html.ts';
import { odtText } from './odt.ts';
import type { Package, Prose } from './prose.ts';

/** Its parts say which kind it is, whatever it is called. */
export function packageText(file: SourceFile): Prose {
  const entries = listZip(file.name, wholeBytes(file));
  const { refuse } = createInput(file.name, '', []);
  const part = (path: string): Input | undefined => {
    const bytes = entries.get(path)?.();
    if (!bytes) return undefined;
    const input = createInput(file.name, decodeText(file.name, bytes).text, []);
    // A line of a part means nothing to someone who sees one file.
    return { ...input, refuse: (reason) => refuse(reason) };
  };
  const xml = (path: string, format: string): XmlElement | undefined => {
    const input = part(path);
    return input && readXml(input, format, htmlEntity);
  };
  const parts: Package = { paths: [...entries.keys()], part, xml, refuse };
  if (entries.has('META-INF/container.xml')) return epubText(parts);
  return entries.has('content.xml') ? odtText(parts) : docxText(parts);
}
