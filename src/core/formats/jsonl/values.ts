// The JSON values of a file with their lines, and faults in them put in plain words.
import { z } from 'zod';
import { DEEP_JSON, deepJsonAt } from '../document-limits.ts';
import { lineAt, splitLines, type Input } from '../input.ts';

export interface JsonValue {
  readonly value: unknown;
  readonly line: number;
}

export interface Place {
  readonly input: Input;
  readonly line: number;
}

/** The text of one value, and the lines on which the lists and objects directly inside it open. */
interface Chunk {
  readonly text: string;
  readonly line: number;
  readonly innerLines: readonly number[];
}

const EXPECTED: Readonly<Record<string, string>> = {
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
  string: 'a string',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

/** Values stand one to a line, or indented. A list gives its items, unless `isWhole` takes it as it is. */
export function readValues(input: Input, isWhole: (list: unknown[]) => boolean): JsonValue[] {
  return chunksOf(input.text).flatMap(({ text, line, innerLines }) => {
    const value = parseJson(text, line, input);
    if (!Array.isArray(value) || isWhole(value)) return [{ value, line }];
    const lines = innerLines.length === value.length ? innerLines : [];
    return value.map((item, at) => ({ value: item, line: lines[at] ?? line }));
  });
}

/** A value ends with the line on which its brackets close. */
function chunksOf(file: string): Chunk[] {
  const lines = splitLines(file);
  const chunks: Chunk[] = [];
  let [first, depth] = [0, 0];
  let innerLines: number[] = [];
  let isIndented: boolean | undefined;
  lines.forEach((content, at) => {
    if (content.trim() === '') {
      if (at === first) first++;
      if (at < lines.length - 1 || first > at) return;
    }
    let inString = false;
    for (let column = 0; column < content.length; column++) {
      const character = content[column];
      if (character === '"') inString = !inString;
      else if (inString) column += Number(character === '\\');
      else if (character === ']' || character === '}') depth--;
      else if ((character === '[' || character === '{') && ++depth === 2) innerLines.push(at + 1);
    }
    // Where the first value is one line, so is each, and one that is cut short spoils no other.
    isIndented ??= depth > 0;
    if (isIndented && depth > 0 && at < lines.length - 1) return;
    const text = lines.slice(first, at + 1).join('\n');
    chunks.push({ text: text.trim(), line: first + 1, innerLines });
    [first, depth, innerLines] = [at + 1, 0, []];
  });
  return chunks;
}

function parseJson(text: string, firstLine: number, input: Input): unknown {
  const deep = deepJsonAt(text);
  if (deep !== undefined) input.refuse(DEEP_JSON, firstLine - 1 + lineAt(text, deep));
  try {
    return JSON.parse(/NaN|Infinity/.test(text) ? withNullForNaN(text) : text);
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    const position = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    const cause = /^[[\s]*\{\s*'/.test(text)
      ? 'it has Python’s single quotes; write it with json.dump'
      : message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '');
    return input.refuse(`this is not valid JSON: ${cause}`, firstLine - 1 + lineAt(text, position));
  }
}

/** Python writes NaN and Infinity, which JSON lacks, into fields such as scores. */
function withNullForNaN(text: string): string {
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g, (found) =>
    found.startsWith('"') ? found : 'null',
  );
}

/** The value, if it has the shape. `format` completes "in this …,". */
export function checked<Shape>(
  schema: z.ZodType<Shape>,
  value: unknown,
  format: string,
  { input, line }: Place,
): Shape {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = z.core.toDotPath(issue.path) || 'a record';
  return input.refuse(`in this ${format}, ${field} ${faultOf(issue)}`, line);
}

function faultOf(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `should be ${EXPECTED[issue.expected] ?? 'absent'}`;
  if (issue.code === 'invalid_value') return `should be one of ${issue.values.join(', ')}`;
  if (issue.code !== 'too_small' && issue.code !== 'too_big')
    return 'is not of a kind that is read';
  const bound = issue.code === 'too_small' ? `least ${issue.minimum}` : `most ${issue.maximum}`;
  return issue.origin === 'array' ? `should have at ${bound} items` : `should be at ${bound}`;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether it is a list whose first item is an object with all these fields. */
export function listsObjectsWith(list: unknown, ...fields: string[]): boolean {
  return Array.isArray(list) && isObject(list[0]) && fields.every((field) => field in list[0]);
}
