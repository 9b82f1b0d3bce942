// The detector and the resolvers meet predicted syntax, so they learn from it. Each of GUM's training
// texts is parsed by one of two parsers that saw EWT and only the other half of GUM.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readVectors } from '../../src/core/lang/en/lexicon/vectors.ts';
import type { Document } from '../../src/core/doc/document.ts';
import { UserError } from '../../src/core/util/input-error.ts';
import type { Syntax } from '../../src/core/doc/syntax.ts';
import { parseText, readSyntaxModel, type SyntaxModel } from '../../src/core/lang/en/parse.ts';
import { VECTORS_FILE } from './vectors.ts';

export const SYNTAX_FILE = 'english.syntax.model';

const SHIPPED_FOLDER = fileURLToPath(new URL('../../public/models', import.meta.url));
const CACHE_FOLDER = fileURLToPath(new URL('../../.cache/syntax', import.meta.url));
/** For each fold, the `textKey`s of the documents that its parser did not see. */
const FOLDS_FILE = join(CACHE_FOLDER, 'folds.json');

interface Parser {
  readonly model: SyntaxModel;
  readonly digest: string;
}

const parsers = new Map<string, Parser>();

/**
 * Predicted syntax from a parser that never saw the document: a fold's parser for GUM's training
 * texts, in whatever format they were read, and the shipped parser for all others.
 */
export function heldOutSyntax(document: Document): Syntax {
  if (!hasFolds()) throw new UserError('There are no held-out parsers yet: run trainFoldParsers');
  const folds: string[][] = JSON.parse(readFileSync(FOLDS_FILE, 'utf8'));
  const key = textKey(document);
  const fold = folds.findIndex((keys) => keys.includes(key));
  const parser = loadParser(fold < 0 ? join(SHIPPED_FOLDER, SYNTAX_FILE) : foldFile(fold));

  const forms = document.tokens.map((token) => (token.empty ? null : token.form));
  const breaks = document.sentences.map((sentence) => sentence.end);
  const file = join(
    CACHE_FOLDER,
    parser.digest,
    `${digestOf(JSON.stringify([forms, breaks]))}.json`,
  );
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const syntax = parseText(document, parser.model);
  writeWhole(file, JSON.stringify(syntax));
  return syntax;
}

/** Only letters and digits count, as formats differ in empty nodes and in how they write marks. */
function textKey({ tokens }: Document): string {
  const text = tokens.map((token) => (token.empty ? '' : token.form)).join('');
  return digestOf(text.replace(/[^\p{L}\p{N}]/gu, ''));
}

export function hasFolds(): boolean {
  return existsSync(FOLDS_FILE);
}

export function foldFile(fold: number): string {
  return join(CACHE_FOLDER, `fold-${fold}.model`);
}

/** To be called once every fold's parser is in its `foldFile`. */
export function recordFolds(heldOut: readonly (readonly Document[])[]): void {
  writeWhole(FOLDS_FILE, JSON.stringify(heldOut.map((documents) => documents.map(textKey))));
}

/** Writes the file in one step, so that another process never reads half of it. */
export function writeWhole(file: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.part`;
  writeFileSync(draft, contents);
  renameSync(draft, file);
  parsers.delete(file);
}

function loadParser(file: string): Parser {
  let parser = parsers.get(file);
  if (!parser) {
    const vectorsFile = join(SHIPPED_FOLDER, VECTORS_FILE);
    const vectors = readVectors(vectorsFile, readFileSync(vectorsFile));
    const bytes = readFileSync(file);
    parser = { model: readSyntaxModel(file, bytes, vectors), digest: digestOf(bytes) };
    parsers.set(file, parser);
  }
  return parser;
}

function digestOf(contents: string | Uint8Array): string {
  return createHash('sha256').update(contents).digest('hex').slice(0, 20);
}
