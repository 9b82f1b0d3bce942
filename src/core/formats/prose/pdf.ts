// Takes the lines of text out of a PDF with PDF.js, which is large: import this only for a PDF.
import { getDocumentProxy } from 'unpdf';
import { inMegabytes, MAX_TEXT_CHARACTERS, MAX_UNZIPPED_BYTES } from '../../util/limits.ts';
import { LONG_TEXT } from '../document-limits.ts';
import { pagesText, type Piece } from './pdf-layout.ts';
import { unpacksPast } from './pdf-streams.ts';
import type { PdfText } from './prose.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

export async function pdfText(bytes: Uint8Array): Promise<PdfText> {
  if (unpacksPast(MAX_UNZIPPED_BYTES, bytes)) {
    return {
      refusal: `this PDF unpacks to more than the limit of ${inMegabytes(MAX_UNZIPPED_BYTES)}`,
    };
  }
  let pdf: Pdf | undefined;
  try {
    // PDF.js takes the buffer that it is given, and would write its warnings to standard output.
    const options = { verbosity: 0, disableFontFace: true, stopAtErrors: true };
    pdf = await getDocumentProxy(new Uint8Array(bytes), options);
    const pages: Piece[][] = [];
    for (let number = 1, length = 0; number <= pdf.numPages; number++) {
      const pieces = await piecesOn(pdf, number);
      length += pieces.reduce((total, { text }) => total + text.length, 0);
      if (length > MAX_TEXT_CHARACTERS) return { refusal: LONG_TEXT };
      pages.push(pieces);
    }
    return pagesText(pages);
  } catch (error) {
    return {
      refusal:
        (error as Error).name === 'PasswordException'
          ? 'this is a PDF that is encrypted; save it without its password'
          : 'this is a PDF that is damaged; download or save it again',
    };
  } finally {
    await pdf?.destroy();
  }
}

/** Those that run the way most of the page's text does, which a stamp in the margin does not. */
async function piecesOn(pdf: Pdf, number: number): Promise<Piece[]> {
  const page = await pdf.getPage(number);
  const { items } = await page.getTextContent();
  page.cleanup();
  const turned = items
    .filter((item) => 'str' in item)
    .filter(({ str }) => str !== '')
    .map(({ str, width, transform }) => {
      const [a, b, c, d, x, y] = transform as number[];
      const angle = Math.atan2(b, a);
      const way = Math.round((angle * 8) / Math.PI);
      const [cos, sin] = [Math.cos((way * Math.PI) / 8), Math.sin((way * Math.PI) / 8)];
      const left = x * cos + y * sin;
      const size = Math.abs(d * cos - c * sin);
      return { way, text: str, left, right: left + width, y: x * sin - y * cos, size };
    });
  const lengths = new Map<number, number>();
  for (const { way, text } of turned) lengths.set(way, (lengths.get(way) ?? 0) + text.length);
  const [usual] = [...lengths].sort((a, b) => b[1] - a[1]).at(0) ?? [];
  return turned.filter(({ way }) => way === usual);
}
