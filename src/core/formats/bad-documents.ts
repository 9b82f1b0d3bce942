// Gets a file of many documents past its bad ones. It works on lines, so no reader knows of it.
import type { Document } from '../doc/document.ts';
import { InputError } from '../util/input-error.ts';
import { fallbackId, splitLines, type Input } from './input.ts';
import { isObject, readValues } from './jsonl/values.ts';
import type { SkippedDocument } from './skipped.ts';

/** A document's lines, counted from 0. */
interface Piece {
  readonly start: number;
  readonly end: number;
  readonly statedId?: string;
}

interface Lines {
  readonly lines: readonly string[];
  /** The number that a line has in the file. */
  readonly numberOf: (at: number) => number;
}

type Read = (input: Input) => Document[];

const OPENING = /^\s*#\s*(?:newdoc(?:[\s_]+id\b)?(?=[\s=]|$)\s*=?|begin\s+document\b)(.*)$/i;
const COMMENT = /^\s*#(?!\s*end\s+document\b)[^\t]*$/i;
/** It holds for the documents that follow too. */
const DECLARATION = /^\s*#\s*(global\.\w+)\s*=/;
const RECORD_ID = /"(?:doc_key|document_id|id)"\s*:\s*(?:"([^"]*)"|(\d+))/;

/** Reads the file as if its bad documents had been deleted. Throws if no good one is left. */
export function readPastBadDocuments(
  input: Input,
  read: Read,
): { documents: Document[]; skipped?: SkippedDocument[] } {
  const heard: Parameters<Input['warn']>[] = [];
  const whole = attempt(read, { ...input, warn: (...warning) => void heard.push(warning) });
  if (!(whole instanceof InputError)) {
    for (const warning of heard) input.warn(...warning);
    return { documents: whole };
  }
  const { lines, numberOf } = itemsOfList(input) ?? {
    lines: splitLines(input.text),
    numberOf: (at: number) => at + 1,
  };
  const part = (chosen: readonly number[]): Input => excerpt(input, { lines, numberOf }, chosen);
  const pieces = recordsIn(lines) ?? blocksIn(lines);
  if (pieces.length < 2) throw whole;

  const skipped: SkippedDocument[] = [];
  const kept: number[] = [];
  const places: number[] = [];
  const declarations = new Map<string, number>();
  pieces.forEach(({ start, end, statedId }, place) => {
    const own = Array.from({ length: end - start }, (_, at) => start + at);
    const declared = own.filter((at) => DECLARATION.test(lines[at]));
    const keyOf = (at: number): string => DECLARATION.exec(lines[at])![1];
    for (const at of declared) declarations.delete(keyOf(at));
    const inherited = [...declarations.values()];
    const alone = attempt(read, { ...part([...inherited, ...own]), warn() {} });
    for (const at of declared) declarations.set(keyOf(at), at);
    if (alone instanceof InputError) {
      const id = statedId || fallbackId(input.file, place);
      const { file, line = numberOf(start), reason } = alone.problem;
      skipped.push({ file, line, reason, id });
      return;
    }
    // A declaration in a bad document passes to the next good one.
    const orphans = inherited.filter((at) => at > (kept.at(-1) ?? -1));
    for (const at of [...orphans, ...own]) kept.push(at);
    places.push(place);
  });
  if (skipped.length === 0 || places.length === 0) throw whole;
  const documents = read(part(kept));
  if (documents.length !== places.length) return { documents, skipped };
  // A document with no name is named for its place, by which it is paired with its key.
  const renamed = documents.map((document, at) =>
    document.id === fallbackId(input.file, at) && document.id !== pieces[places[at]].statedId
      ? withId(document, fallbackId(input.file, places[at]))
      : document,
  );
  return { documents: renamed, skipped };
}

function attempt<Result>(read: (input: Input) => Result, input: Input): Result | InputError {
  try {
    return read(input);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Some of the file's lines. Its messages give their numbers in the whole. */
function excerpt(input: Input, { lines, numberOf }: Lines, chosen: readonly number[]): Input {
  const inWhole = (line?: number): number | undefined =>
    line && numberOf(chosen[Math.min(line, chosen.length) - 1]);
  const isCut = chosen.at(-1) !== lines.length - 1;
  return {
    ...input,
    text: chosen.map((at) => lines[at]).join('\n') + (isCut ? '\n' : ''),
    warn: (reason, line) => input.warn(reason, inWhole(line)),
    refuse: (reason, line) => input.refuse(reason, inWhole(line)),
  };
}

/** A JSON list of records, such as Label Studio exports, as a record a line. */
function itemsOfList(input: Input): Lines | undefined {
  if (!/^\s*\[\s*\{/.test(input.text)) return undefined;
  const items = attempt((whole) => readValues(whole, () => false), input);
  if (items instanceof InputError || !items.every(({ value }) => isObject(value))) return undefined;
  return {
    lines: items.map(({ value }) => JSON.stringify(value)),
    numberOf: (at) => items[at].line,
  };
}

/** A record a line, unless the file is one JSON value over many lines. */
function recordsIn(lines: readonly string[]): Piece[] | undefined {
  const filled = lines.flatMap((line, at) => (line.trim() === '' ? [] : at));
  const records = filled.filter((at) => /^\{\s*"/.test(lines[at]));
  if (2 * records.length < filled.length || /^\s*\[/.test(lines[filled[0]])) return undefined;
  return filled.map((at) => {
    const [, name, number] = RECORD_ID.exec(lines[at]) ?? [];
    return { start: at, end: at + 1, statedId: name ?? number };
  });
}

/** Each CoNLL document, with the comments just above its opening line. */
function blocksIn(lines: readonly string[]): Piece[] {
  const openings: Omit<Piece, 'end'>[] = [];
  let free = 0;
  lines.forEach((line, at) => {
    const header = OPENING.exec(line)?.[1].trim();
    if (header === undefined) return;
    let start = at;
    while (start > free && COMMENT.test(lines[start - 1])) start--;
    free = at + 1;
    const [, name = header, part] = /^\((.*)\)(?:;\s*part\s+(\d+))?/.exec(header) ?? [];
    openings.push({ start, statedId: Number(part) > 0 ? `${name}_${Number(part)}` : name });
  });
  if (openings.length === 0) return [];
  const isBare = (line: string): boolean => line.trim() === '' || COMMENT.test(line);
  if (lines.slice(0, openings[0].start).every(isBare)) openings[0] = { ...openings[0], start: 0 };
  else openings.unshift({ start: 0 });
  return openings.map((opening, at) => ({
    ...opening,
    end: openings[at + 1]?.start ?? lines.length,
  }));
}

function withId(document: Document, id: string): Document {
  const { source } = document;
  return { ...document, id, ...(source?.name && { source: { ...source, name: id } }) };
}
