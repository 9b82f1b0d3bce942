// XML for every reader that needs it. The parser expands no declared entity and fetches nothing.
import { parseXml, XmlElement, XmlError, XmlText, type XmlNode } from '@rgrove/parse-xml';
import { MAX_XML_DEPTH } from '../util/limits.ts';
import { deepXmlAt, tooDeep } from './document-limits.ts';
import { lineAt, type Input } from './input.ts';

export type { XmlElement };

/** The root element. Faulty XML is refused with its line; `format` completes "this … is damaged". */
export function readXml(
  input: Input,
  format: string,
  resolveUndefinedEntity?: (entity: string) => string | undefined,
): XmlElement {
  const deep = deepXmlAt(input.text);
  if (deep !== undefined) {
    input.refuse(tooDeep(`this ${format} is`, MAX_XML_DEPTH), lineAt(input.text, deep));
  }
  try {
    return parseXml(input.text, { includeOffsets: true, resolveUndefinedEntity }).root!;
  } catch (error) {
    if (error instanceof RangeError) input.refuse(`this ${format} is nested too deeply`);
    if (!(error instanceof XmlError)) throw error;
    const fault = error.message.split(' (line ')[0];
    return input.refuse(`this ${format} is damaged: ${fault}`, error.line);
  }
}

export function isElement(node: XmlNode): node is XmlElement {
  return node instanceof XmlElement;
}

/** The words of a text or an element. A processing instruction has none. */
export function textIn(node: XmlNode): string {
  return node instanceof XmlText || isElement(node) ? node.text : '';
}

/** Without its prefix. */
export function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(':') + 1);
}

/** The outermost elements of this local name, at any depth. */
export function descendants(parent: XmlElement, name: string): XmlElement[] {
  return childElements(parent).flatMap((child) =>
    localName(child) === name ? [child] : descendants(child, name),
  );
}

export function childElements(parent: XmlElement): XmlElement[] {
  return parent.children.filter(isElement);
}

/** It counts from the start of the file, so it is for messages, and not for every element. */
export function lineOf(input: Input, element: XmlElement): number {
  return lineAt(input.text, element.start);
}
