// The two ways of writing a CAS down that are read: XMI and JSON.
import { MAX_XML_DEPTH } from '../../util/limits.ts';
import { groupBy } from '../../util/lists.ts';
import { DEEP_JSON, deepJsonAt, deepXmlAt, tooDeep } from '../document-limits.ts';
import { lineAt, type Input } from '../input.ts';
import { childElements, readXml, type XmlElement } from '../xml.ts';
import type { FeatureStructure, Serialised } from './cas.ts';

const OPENING = 4096;

export function looksLikeXmi(lines: readonly string[], text: string): boolean {
  return lines[0].startsWith('<') && /<(\w+:)?XMI\s/.test(text.slice(0, OPENING));
}

export function looksLikeCasJson(_: readonly string[], text: string): boolean {
  return /^\s*\{\s*"%(HEADER|TYPES|FEATURE_STRUCTURES|VIEWS)"/.test(text.slice(0, OPENING));
}

export function parseXmi(input: Input): Serialised {
  const deep = deepXmlAt(input.text);
  if (deep !== undefined) {
    input.refuse(tooDeep('this XMI is', MAX_XML_DEPTH), lineAt(input.text, deep));
  }
  const text = asXml10(input.text);
  const root = readXml({ ...input, text }, 'UIMA XMI');
  const structures: FeatureStructure[] = [];
  const members = new Map<string, string[]>();
  let [line, counted] = [1, 0];
  for (const element of childElements(root)) {
    line += lineAt(text.slice(counted, element.start), Infinity) - 1;
    counted = element.start;
    const { 'xmi:id': id = '', ...attributes } = element.attributes;
    const type = typeOf(element, root);
    if (type === 'uima.cas.View') {
      members.set(attributes.sofa, attributes.members?.match(/\S+/g) ?? []);
      continue;
    }
    const lists = [...groupBy(childElements(element), ({ name }) => name)].map(([name, items]) => [
      name,
      items.map((item) => item.text),
    ]);
    // With no prototype, a feature may have any name.
    const features = Object.assign(Object.create(null), attributes, Object.fromEntries(lists));
    structures.push({ id, type, features, line });
  }
  return { structures, members };
}

/**
 * XML 1.1 may refer to control characters, and Java has written an emoji as two references. The
 * parser knows only 1.0. A control character becomes a space, so that the offsets hold.
 */
function asXml10(text: string): string {
  return text.replace(/(?:&#(?:x[\da-f]{1,6}|\d{1,7});){1,1000}/gi, (references) => {
    const codes = references.match(/x?[\da-f]+/gi)!.map((code) => Number(`0${code}`));
    if (codes.some((code) => code > 0x10ffff)) return references;
    return Array.from(String.fromCodePoint(...codes), (character) =>
      character < ' ' && !'\t\n\r'.includes(character) ? ' ' : `&#${character.codePointAt(0)};`,
    ).join('');
  });
}

/** The namespace `http:///uima/cas.ecore` is the package `uima.cas`. */
function typeOf({ name, attributes }: XmlElement, root: XmlElement): string {
  const colon = name.indexOf(':');
  const declaration = colon < 0 ? 'xmlns' : `xmlns:${name.slice(0, colon)}`;
  const namespace = attributes[declaration] ?? root.attributes[declaration] ?? '';
  const path = namespace.replace(/^http:\/+|\.ecore$/g, '');
  return `${path.replaceAll('/', '.')}.${name.slice(colon + 1)}`;
}

export function parseCasJson(input: Input): Serialised {
  const deep = deepJsonAt(input.text);
  if (deep !== undefined) input.refuse(DEEP_JSON, lineAt(input.text, deep));
  let file: Record<string, unknown>;
  try {
    file = JSON.parse(input.text);
  } catch (error) {
    return input.refuse(`this UIMA CAS JSON is damaged: ${(error as Error).message}`);
  }
  const encoding = fieldsOf(file['%HEADER'])['%OFFSET_ENCODING'] ?? 'UTF-16';
  if (encoding !== 'UTF-16') {
    input.refuse('this UIMA CAS JSON does not count its offsets in UTF-16; export it as XMI');
  }
  // They are a list, or an object with their ids for keys.
  const structures = Object.entries(fieldsOf(file['%FEATURE_STRUCTURES'])).map(([key, written]) => {
    const { '%ID': id = key, '%TYPE': type, '%ELEMENTS': elements, ...rest } = fieldsOf(written);
    const features = Object.entries(rest).map(([name, value]) => [
      name.replace(/^[@#]/, ''),
      scalar(value),
    ]);
    const items = listOf(elements);
    if (items.length > 0) {
      features.push(['elements', items.join(type === 'uima.cas.FSArray' ? ' ' : ', ')]);
    }
    return { id: scalar(id), type: scalar(type), features: Object.fromEntries(features), line: 1 };
  });
  const views = Object.values(fieldsOf(file['%VIEWS'])).map(fieldsOf);
  const members = new Map(views.map((view) => [scalar(view['%SOFA']), listOf(view['%MEMBERS'])]));
  return { structures, members };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value ? (value as Record<string, unknown>) : {};
}

function listOf(value: unknown): string[] {
  return Array.isArray(value) ? value.map(scalar) : [];
}

function scalar(value: unknown): string {
  return typeof value === 'object' || value === undefined ? '' : String(value);
}
