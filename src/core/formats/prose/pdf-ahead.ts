// PDF.js is asynchronous and reading is not, so the text of a PDF is taken out before it is read.
import { InputError } from '../../util/input-error.ts';
import { fileExtension } from '../input.ts';
import { gunzipped, isArchive, isPdf, unpackZip, type SourceFile } from '../source-file.ts';
import type { PdfText } from './prose.ts';

/** The same files, each with the text of the PDF that it is, or of those that it holds. */
export async function withPdfTexts<File extends SourceFile>(
  files: readonly File[],
): Promise<File[]> {
  const ready: File[] = [];
  for (const file of files) {
    const pdfTexts = new Map<string, PdfText>();
    for (const pdf of pdfsIn(file)) {
      const { pdfText } = await import('./pdf.ts');
      pdfTexts.set(pdf.name, await pdfText(pdf.bytes));
    }
    ready.push(pdfTexts.size > 0 ? { ...file, pdfTexts } : file);
  }
  return ready;
}

function pdfsIn(file: SourceFile): SourceFile[] {
  try {
    if (!isArchive(file)) {
      const inner = fileExtension(file.name) === '.pdf' ? gunzipped(file) : file;
      return isPdf(inner.bytes) && inner.size === undefined ? [inner] : [];
    }
    const entries = Object.entries(unpackZip(file, (path) => /\.pdf$/i.test(path)));
    return entries.map(([path, bytes]) => ({ name: `${file.name}/${path}`, bytes }));
  } catch (error) {
    // Reading the file reports its fault.
    if (error instanceof InputError) return [];
    throw error;
  }
}
