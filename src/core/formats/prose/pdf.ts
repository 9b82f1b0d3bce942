import { extractText } from 'unpdf';
import type { SourceFile } from '../source-file.ts';
import type { PdfText } from './prose.ts';

export async function pdfText({ bytes }: SourceFile): Promise<PdfText> {
  try {
    const { text } = await extractText(new Uint8Array(bytes));
    return { text: text.join('\n'), headings: [] };
  } catch {
    return { refusal: 'this is a PDF that is damaged or locked' };
  }
}
