// Reads CoNLL-U: documents, sentences and syntax. read-entities.ts reads the coreference.
import type { Document, Sentence, Token } from '../../doc/document.ts';
import type { Layer } from '../../doc/layer.ts';
import type { TokenSource } from '../../doc/source.ts';
import { featureValue, NO_HEAD, type Syntax } from '../../doc/syntax.ts';
import { languageCode } from '../../lang/language.ts';
import { MAX_SENTENCE_LENGTH, MAX_TREE_DEPTH } from '../../util/limits.ts';
import { createInterner, withoutUndefined, type Interner } from '../../util/values.ts';
import { RUN_KEY, withRun } from '../build-layer.ts';
import { DEEP_TREE, dependencyDepths, LONG_SENTENCE } from '../document-limits.ts';
import { fallbackId, quoted, type Input } from '../input.ts';
import { readDialect, warnOfUnread } from './dialects.ts';
import { fieldsOf, readEntities, STANDARD_FIELDS } from './read-entities.ts';
import { COLUMN, isNewDocument, parseComment, readBlocks, type Block, type Row } from './rows.ts';
import { TextBuilder } from './spacing.ts';

export const METADATA_PREFIX = 'meta::';

interface Reading {
  readonly input: Input;
  readonly strings: Interner<string>;
  readonly sources: Interner<TokenSource>;
  readonly documents: Document[];
}

export function looksLikeConllu(lines: readonly string[]): boolean {
  const row =
    /^\s*\d+([-.]\d+)?(\t[^\t]*){9}\s*$|^\s*\d+([-.]\d+)?(\s+\S+){5}\s+(\d+|_)(\s+\S+){3}\s*$/;
  const header = /^\s*#\s*(newdoc(\s+id\s*=|\s*$)|(sent_id|global\.(Entity|columns)|text)\s*=)/;
  const content = lines.filter((line) => !/^\s*#/.test(line));
  const rows = content.filter((line) => row.test(line) && /\t|\s_(\s|$)|=/.test(line));
  return lines.some((line) => header.test(line)) || rows.length * 2 > content.length;
}

export function readConllu(input: Input): Document[] {
  const documents: Document[] = [];
  const reading: Reading = {
    input,
    documents,
    strings: createInterner(),
    sources: createInterner(),
  };
  const reader = readBlocks(input);
  let blocks: Block[] = [];
  let step = reader.next();
  for (; !step.done; step = reader.next()) {
    const opensDocument = step.value.comments.some((line) => isNewDocument(parseComment(line)[0]));
    if (opensDocument && blocks.length > 0) {
      documents.push(documentOf(blocks, reading));
      blocks = [];
    }
    blocks.push(step.value);
  }
  if (blocks.length === 0) input.refuse('this CoNLL-U file has no words');
  documents.push(documentOf(blocks, reading, step.value === '\n\n' ? undefined : step.value));
  return documents;
}

function documentOf(written: readonly Block[], reading: Reading, ending?: string): Document {
  const { input, documents } = reading;
  const entityFields = declarationIn(written, input) ?? documents.at(-1)?.source?.entityFields;
  const { blocks, layers } = readCoreference(written, entityFields, input);
  const rows = blocks.flatMap((block) => block.rows);
  const comments = blocks.flatMap((block) => block.comments.map(parseComment));
  const givenSyntax = readSyntax(blocks, input, reading.strings);

  const run = comments.find(([key]) => key === RUN_KEY)?.[1];

  const builder = new TextBuilder();
  const sentences = blocks.map((block) => addSentence(block, builder));
  const tokens = rows.map((row, id): Token => {
    const form = row.columns[COLUMN.form];
    const source = sourceOf(row, givenSyntax?.head !== undefined, reading.sources);
    const { start, end } = builder.offsets[id];
    const empty = row.empty || undefined;
    return withoutUndefined({ id, form: reading.strings(form, form), start, end, empty, source });
  });
  return withoutUndefined({
    id: statedId(comments) ?? fallbackId(input.file, documents.length),
    revision: 0,
    text: builder.text,
    language: languageIn(comments),
    tokens,
    sentences,
    givenSyntax,
    layers: layers.map((layer) => withRun(layer, run)),
    metadata: metadataIn(comments),
    source: withoutUndefined({
      file: input.file,
      format: 'conllu',
      byteOrderMark: input.byteOrderMark || undefined,
      crlf: /^[^\r\n]*\r\n/.test(input.text) || undefined,
      entityFields,
      ending,
    }),
  });
}

export function metadataIn(comments: readonly [string, string][]): Record<string, string> {
  const fields = comments.filter(([key]) => key.startsWith(METADATA_PREFIX));
  return Object.fromEntries(
    fields.map(([key, value]) => [key.slice(METADATA_PREFIX.length), value]),
  );
}

export const LANGUAGE_KEY = 'language';

/** Nothing if its sentences state different ones. */
export function languageIn(comments: readonly [string, string][]): string | undefined {
  const [own, described] = [LANGUAGE_KEY, METADATA_PREFIX + LANGUAGE_KEY].map(
    (name) => new Set(comments.flatMap(([key, value]) => (key === name ? value : []))),
  );
  const [first, ...others] = own.size > 0 ? own : described;
  return others.length === 0 ? languageCode(first) : undefined;
}

export function statedId(comments: readonly [string, string][]): string | undefined {
  const [key, value] = comments.find(([name]) => isNewDocument(name)) ?? [];
  return value || key?.replace(/^newdoc([\s_]+id\b)?\s*/, '') || undefined;
}

function declarationIn(blocks: readonly Block[], input: Input): string | undefined {
  for (const block of blocks) {
    for (const [index, comment] of block.comments.entries()) {
      const [key, value] = parseComment(comment);
      if (key !== 'global.Entity') continue;
      if (fieldsOf(value).includes('eid')) return value;
      input.refuse('global.Entity declares neither eid nor GRP', block.line + index);
    }
  }
  return undefined;
}

function readCoreference(
  blocks: readonly Block[],
  declaration: string | undefined,
  input: Input,
): { layers: Layer[]; blocks: readonly Block[] } {
  const rows = blocks.flatMap((block) => block.rows);
  const cells = rows.map(({ columns, line }) => ({ misc: columns[COLUMN.misc], line }));
  const hasEntity = (misc = '_'): boolean => featureValue(misc, 'Entity') !== undefined;
  const misplaced = rows.find((row) => hasEntity(row.multiword?.columns[COLUMN.misc]));
  if (misplaced) {
    input.refuse('Entity belongs on a word, not on a multiword range', misplaced.line - 1);
  }
  if (declaration === undefined) {
    const first = cells.find(({ misc }) => hasEntity(misc));
    if (!first) return readDialect(blocks, input);
    input.warn(`there is no global.Entity line; ${STANDARD_FIELDS} was assumed`, first.line);
  }
  warnOfUnread(rows, input);
  return { blocks, layers: [readEntities(cells, declaration ?? STANDARD_FIELDS, input)] };
}

function addSentence({ comments, rows }: Block, builder: TextBuilder): Sentence {
  const values = new Map(comments.map(parseComment));
  const start = builder.offsets.length;
  const startsParagraph = start === 0 || values.has('newpar') || values.has('newpar id');
  builder.addSentence(rows, values.get('text'), startsParagraph);
  return withoutUndefined({
    start,
    end: builder.offsets.length,
    startsParagraph: startsParagraph || undefined,
    speaker: values.get('speaker') || undefined,
    addressee: values.get('addressee') || undefined,
    source: { comments },
  });
}

function sourceOf(
  { columns, empty, multiword }: Row,
  parsed: boolean,
  intern: Interner<TokenSource>,
): TokenSource | undefined {
  const filled = (index: number): string | undefined =>
    columns[index] === '_' ? undefined : columns[index];
  const unattached = columns[COLUMN.head] === '_' ? '_' : undefined;
  const source: TokenSource = withoutUndefined({
    id: empty ? columns[COLUMN.id] : undefined,
    head: parsed && !empty ? unattached : filled(COLUMN.head),
    deprel: empty ? filled(COLUMN.deprel) : undefined,
    deps: filled(COLUMN.deps),
    misc: filled(COLUMN.misc),
    multiword: multiword && { ...multiword, columns: multiword.columns.slice(1).join('\t') },
  });
  const key = JSON.stringify(source);
  return key === '{}' ? undefined : intern(key, source);
}

/** The columns that the file filled in, or nothing if it filled in none. */
export function readSyntax(
  blocks: readonly Pick<Block, 'rows'>[],
  input: Input,
  intern: Interner<string>,
): Partial<Syntax> | undefined {
  const rows = blocks.flatMap((block) => block.rows);
  const column = (valueOf: (row: Row) => string): string[] | undefined => {
    const values = rows.map(valueOf).map((value) => intern(value, value));
    return values.some((value) => value !== '_') ? values : undefined;
  };
  const head: number[] = [];
  for (const block of blocks) {
    const start = head.length;
    for (const parent of parentsIn(block.rows, input)) {
      head.push(parent === NO_HEAD ? NO_HEAD : start + parent);
    }
  }
  const parsed = isParsed(rows);
  const syntax = withoutUndefined({
    lemma: column((row) => row.columns[COLUMN.lemma]),
    upos: column((row) => row.columns[COLUMN.upos]),
    xpos: column((row) => row.columns[COLUMN.xpos]),
    feats: column((row) => row.columns[COLUMN.feats]),
    head: parsed ? head : undefined,
    deprel: column((row) => (row.empty && parsed ? firstEdge(row)[1] : row.columns[COLUMN.deprel])),
  });
  return Object.keys(syntax).length > 0 ? syntax : undefined;
}

/** Tools write an unparsed text with `_` or 0 for every head, and Stanza with the word before. */
function isParsed(rows: readonly Row[]): boolean {
  const words = rows.filter((row) => !row.empty);
  const isStrung = ({ columns }: Row): boolean =>
    columns[COLUMN.deprel] === '_' &&
    Number(columns[COLUMN.head]) === Number(columns[COLUMN.id]) - 1;
  if (words.every(isStrung)) return false;
  const attached = words.filter(({ columns }) => {
    const head = columns[COLUMN.head];
    return head !== '_' && (head !== '0' || columns[COLUMN.deprel] !== '_');
  });
  return attached.length * 2 >= words.length && attached.length > 0;
}

function firstEdge(row: Row): [parent: string, relation: string] {
  const [, parent = '_', relation = '_'] = /^([\d.]+):([^|]+)/.exec(row.columns[COLUMN.deps]) ?? [];
  return [parent, relation];
}

/** Each row's parent, as an index into the same rows. */
function parentsIn(rows: readonly Row[], input: Input): number[] {
  if (rows.length > MAX_SENTENCE_LENGTH) input.refuse(LONG_SENTENCE, rows[0].line);
  const indexes = new Map(rows.map((row, index) => [row.columns[COLUMN.id], index]));
  const parents = rows.map((row) => {
    if (row.empty) return indexes.get(firstEdge(row)[0]) ?? NO_HEAD;
    const head = row.columns[COLUMN.head];
    if (head === '_' || head === '0') return NO_HEAD;
    return (
      indexes.get(head) ??
      input.refuse(`the head ${quoted(head)} is not a word of this sentence`, row.line)
    );
  });
  const reachedFrom = new Int32Array(rows.length).fill(-1);
  for (let first = 0; first < rows.length; first++) {
    let at = first;
    for (; at !== NO_HEAD && reachedFrom[at] < 0; at = parents[at]) reachedFrom[at] = first;
    if (at === NO_HEAD || reachedFrom[at] !== first) continue;
    // Enhanced graphs may have cycles; basic trees may not.
    if (rows[at].empty) parents[at] = NO_HEAD;
    else input.refuse('the heads of this word and its parents form a cycle', rows[at].line);
  }
  if (rows.length > MAX_TREE_DEPTH) {
    const tooDeep = dependencyDepths(parents).findIndex((depth) => depth > MAX_TREE_DEPTH);
    if (tooDeep >= 0) input.refuse(DEEP_TREE, rows[tooDeep].line);
  }
  return parents;
}
