// The words of an MMAX2 document, and the markables of one of its levels.
import type { Document } from '../../doc/document.ts';
import { joinSpans, type Span } from '../../doc/span.ts';
import { MAX_DOCUMENT_TOKENS } from '../../util/limits.ts';
import { MANY_TOKENS } from '../document-limits.ts';
import { lineAt, quoted, type Input } from '../input.ts';
import { oneLine } from '../prose/prose.ts';
import { childElements, lineOf, readXml, type XmlElement } from '../xml.ts';
import { fieldName, type Attribute, type AttributeKind } from './scheme.ts';

export interface Words {
  readonly file: string;
  readonly forms: readonly string[];
  readonly positions: ReadonlyMap<string, number>;
  readonly syntax?: Document['givenSyntax'];
}

export interface Markable {
  readonly level: Level;
  readonly id: string;
  readonly span: string;
  readonly line: number;
  /** Without those that are empty. */
  readonly values: ReadonlyMap<string, string>;
}

export interface Level {
  readonly name: string;
  readonly input: Input;
  readonly markables: readonly Markable[];
  readonly attributes: readonly Attribute[];
  /** As the scheme declares them, or else as their values show. */
  readonly kinds: ReadonlyMap<string, AttributeKind>;
}

const OWN = /^(id|span|mmax_level|xmlns(:.*)?)$/;
const WORD_COLUMNS = { lemma: /^lemma$/i, xpos: /^(pos|tag|pos[-_]?tag)$/i };
const SET_NAME = /^(coref(erence)?|chain|entity)[-_]?(class|set|chain|id)$/;
const SET = /^set_\d+$/;
const POINTER = /^([^:;\s]+:)?markable_\d+(\s*;|$)/;

export function readWords(input: Input): Words {
  const root = readXml(input, 'MMAX2 words file');
  const elements = childElements(root).filter(({ name }) => name === 'word');
  if (elements.length === 0) input.refuse('this MMAX2 words file has no words');
  if (elements.length > MAX_DOCUMENT_TOKENS) input.refuse(MANY_TOKENS);
  const positions = new Map<string, number>();
  const forms = elements.map((element, at) => {
    const { id = '' } = element.attributes;
    if (id === '' || positions.has(id)) {
      const reason = id ? `two words have the id ${quoted(id)}` : 'a word has no id';
      input.refuse(reason, lineOf(input, element));
    }
    positions.set(id, at);
    return oneLine(element.text) || '_';
  });
  return { file: input.file, forms, positions, syntax: syntaxOf(elements, input) };
}

/** MMAX2 gives a word only its id, but converters add attributes of their own. */
function syntaxOf(words: readonly XmlElement[], input: Input): Words['syntax'] {
  const unread = new Set(words.flatMap(({ attributes }) => Object.keys(attributes)));
  unread.delete('id');
  const columns = Object.entries(WORD_COLUMNS).flatMap(([column, spelling]) => {
    const name = [...unread].find((one) => spelling.test(one));
    if (name === undefined) return [];
    unread.delete(name);
    return [[column, words.map(({ attributes }) => oneLine(attributes[name] ?? '') || '_')]];
  });
  if (unread.size > 0) {
    input.warn(`attributes of its words were not read: ${[...unread].map(quoted).join(', ')}`);
  }
  return columns.length > 0 ? Object.fromEntries(columns) : undefined;
}

export function readLevel(name: string, input: Input, attributes: readonly Attribute[]): Level {
  const root = readXml(input, 'MMAX2 markables file');
  if (!/^(markables|sentences|turns)$/.test(root.name)) {
    input.refuse(`this should hold the markables of the MMAX2 level ${quoted(name)}, and does not`);
  }
  const declared = new Map(attributes.map((attribute) => [attribute.name, attribute.kind]));
  const kinds = new Map(declared);
  const markables: Markable[] = [];
  const level = { name, input, markables, attributes, kinds };
  let [line, counted] = [1, 0];
  for (const element of childElements(root)) {
    line += lineAt(input.text.slice(counted, element.start), Infinity) - 1;
    counted = element.start;
    const values = new Map<string, string>();
    for (const [written, given] of Object.entries(element.attributes)) {
      const [key, value] = [fieldName(written), given.trim()];
      if (OWN.test(key) || value === '') continue;
      const kind = kindOf(key, value, declared.get(key));
      // MMAX2 writes this for a relation that is not set.
      if (value === 'empty' && kind !== 'choice') continue;
      if (kind) kinds.set(key, kind);
      values.set(key, kind === 'choice' ? value.toLowerCase() : value);
    }
    const { id = `line_${line}`, span = '' } = element.attributes;
    markables.push({ level, id, span: span.trim(), line, values });
  }
  return level;
}

/** Converters often declare the number of a chain as free text. */
function kindOf(name: string, value: string, declared?: AttributeKind): AttributeKind | undefined {
  if (declared && declared !== 'text') return declared;
  if (POINTER.test(value)) return 'pointer';
  return SET.test(value) || SET_NAME.test(name) ? 'set' : declared;
}

/** `word_1..word_3,word_7`. A range follows the order of the words, whatever their numbers. */
export function spansOf({ span, line, level: { input } }: Markable, words: Words): Span[] {
  const positionOf = (id: string): number =>
    words.positions.get(id) ??
    words.positions.get(`word_${id}`) ??
    input.refuse(`a markable names the word ${quoted(id)}, which is not in ${words.file}`, line);
  const ranges = span.split(',').filter((range) => range.trim() !== '');
  return joinSpans(
    ranges.map((range) => {
      const ends = range.split('..').map((id) => positionOf(id.trim()));
      const [start, last] = [ends[0], ends[ends.length - 1]];
      if (start > last) input.refuse(`the span ${quoted(range)} ends before it starts`, line);
      return { start, end: last + 1 };
    }),
  );
}
