// XML for every reader that needs it. The parser expands no declared entity and fetches nothing.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { lineAt, type Input } from './input.ts';

export type { XmlElement };

/** The root element. Faulty XML is refused with its line; `format` completes "this … is damaged". */
export function readXml(input: Input, format: string): XmlElement {
  try {
    return parseXml(input.text, { includeOffsets: true }).root!;
  } catch (error) {
    if (error instanceof RangeError) input.refuse(`this ${format} is nested too deeply`);
    if (!(error instanceof XmlError)) throw error;
    const fault = error.message.split(' (line ')[0];
    return input.refuse(`this ${format} is damaged: ${fault}`, error.line);
  }
}

export function childElements(parent: XmlElement): XmlElement[] {
  return parent.children.filter((child) => child instanceof XmlElement);
}

/** It counts from the start of the file, so it is for messages, and not for every element. */
export function lineOf(input: Input, element: XmlElement): number {
  return lineAt(input.text, element.start);
}
