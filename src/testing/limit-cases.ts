import { strToU8, zipSync, type Zippable } from 'fflate';
import * as limits from '../core/util/limits.ts';

/** A file that can be made at a limit, and one step past it. */
export interface LimitCase {
  readonly title: string;
  readonly file: string;
  readonly limit: number;
  make(size: number): string | Uint8Array;
  /** Part of the message past the limit. */
  readonly refusal: string;
  /** Too large for the unit tests; only `bench/limits.ts` makes it. */
  readonly isHeavy?: true;
}

function times(count: number, make: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => make(index)).join('');
}

function conlluSentence(length: number, headOf: (word: number) => number): string {
  const row = (word: number): string =>
    `${word}\tmill\t_\tNOUN\t_\t_\t${headOf(word)}\tdep\t_\t_\n`;
  return `${times(length, (index) => row(index + 1))}\n`;
}

/** A small document, with a field that is not read. */
function paddedRecord(bytes: number): string {
  const [opening, closing] = ['{"text":"Oda left.","notes":"', '"}\n'];
  return opening + 'x'.repeat(bytes - opening.length - closing.length) + closing;
}

function zipOfSize(bytes: number): Uint8Array {
  const share = limits.MAX_UNZIPPED_BYTES / 8;
  const entries: Zippable = {};
  for (let part = 0; part < 8; part++) {
    entries[`${part}.jsonl`] = strToU8(paddedRecord(part > 0 ? share : bytes - 7 * share));
  }
  return zipSync(entries, { level: 1 });
}

function zipOfCount(count: number): Uint8Array {
  const entries = Array.from({ length: count }, (_, at) => [`${at}.txt`, strToU8('Oda left.')]);
  return zipSync(Object.fromEntries(entries), { level: 0 });
}

function docxOfDepth(depth: number): Uint8Array {
  const text = '<w:p><w:r><w:t>Oda left.</w:t></w:r></w:p>';
  const body = '<w:sdt>'.repeat(depth - 4) + text + '</w:sdt>'.repeat(depth - 4);
  return zipSync({ 'word/document.xml': strToU8(`<w:document>${body}</w:document>`) });
}

export const LIMIT_CASES: readonly LimitCase[] = [
  {
    title: 'File size',
    file: 'a.jsonl',
    limit: limits.MAX_FILE_BYTES,
    make: paddedRecord,
    refusal: 'limit of 256 MB',
    isHeavy: true,
  },
  {
    title: 'Nested SACR mentions',
    file: 'a.sacr',
    limit: limits.MAX_MENTION_DEPTH,
    make: (depth) => times(depth, (at) => `{M${at} mill `) + '}'.repeat(depth),
    refusal: 'nested',
  },
  {
    title: 'Lines',
    file: 'a.txt',
    limit: limits.MAX_FILE_LINES,
    make: (count) => `Oda left.${'\n'.repeat(count)}`,
    refusal: 'limit of 10,000,000 lines',
    isHeavy: true,
  },
  {
    title: 'Unzipped size',
    file: 'a.zip',
    limit: limits.MAX_UNZIPPED_BYTES,
    make: zipOfSize,
    refusal: 'limit of 512 MB',
    isHeavy: true,
  },
  {
    title: 'Files in a zip',
    file: 'a.zip',
    limit: limits.MAX_ZIP_ENTRIES,
    make: zipOfCount,
    refusal: 'limit of 20,000 files',
    isHeavy: true,
  },
  {
    title: 'Characters',
    file: 'a.txt',
    limit: limits.MAX_TEXT_CHARACTERS,
    make: (count) => ''.padEnd(count, 'Margaret repaired the windmill.\n\n'),
    refusal: 'limit of 20 million characters',
    isHeavy: true,
  },
  {
    title: 'Tokens',
    file: 'a.txt',
    limit: limits.MAX_DOCUMENT_TOKENS,
    make: (count) => 'we '.repeat(count),
    refusal: 'limit of 5,000,000 tokens',
    isHeavy: true,
  },
  {
    title: 'Mentions',
    file: 'a.txt',
    limit: limits.MAX_MENTIONS,
    make: (count) => times(count, (index) => `[She]_${index % 1000} left. `),
    refusal: 'limit of 500,000 mentions',
    isHeavy: true,
  },
  {
    title: 'Sentence length',
    file: 'a.conllu',
    limit: limits.MAX_SENTENCE_LENGTH,
    make: (length) => conlluSentence(length, (word) => (word > 1 ? 1 : 0)),
    refusal: 'line 1: a sentence is longer than the limit of 10,000 tokens',
  },
  {
    title: 'Word length',
    file: 'a.txt',
    limit: limits.MAX_WORD_CHARACTERS,
    make: (length) => `Oda said\n${'a'.repeat(length)}`,
    refusal: 'line 2: a word is longer than the limit of 20,000 characters',
  },
  {
    title: 'Dependency depth',
    file: 'a.conllu',
    limit: limits.MAX_TREE_DEPTH,
    make: (depth) => conlluSentence(depth, (word) => word - 1),
    refusal: 'line 501: a tree is nested deeper than the limit of 500 levels',
  },
  {
    title: 'Phrase depth',
    file: 'a.ptb',
    limit: limits.MAX_TREE_DEPTH,
    make: (depth) => `${'(NP '.repeat(depth)}(NN mill)${')'.repeat(depth)}`,
    refusal: 'line 1: a tree is nested deeper than the limit of 500 levels',
  },
  {
    title: 'Mention depth',
    file: 'a.txt',
    limit: limits.MAX_MENTION_DEPTH,
    make: (depth) => '[her '.repeat(depth) + times(depth, (index) => ` aunt]_${index}`),
    refusal: 'line 1: mentions are nested deeper than the limit of 200 levels',
  },
  {
    title: 'JSON depth',
    file: 'a.jsonl',
    limit: limits.MAX_JSON_DEPTH,
    make: (depth) => `{"text":"[Oda] left.","a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`,
    refusal: 'line 1: this JSON is nested deeper than the limit of 1,100 levels',
  },
  {
    title: 'XML depth',
    file: 'a.docx',
    limit: limits.MAX_XML_DEPTH,
    make: docxOfDepth,
    refusal: 'nested deeper than the limit of 500 levels',
  },
  {
    title: 'Markdown depth',
    file: 'a.md',
    limit: limits.MAX_MARKDOWN_DEPTH,
    make: (depth) => `# A\n${'> '.repeat(depth)}Oda left.`,
    refusal: 'line 2: this Markdown is nested deeper than the limit of 100 levels',
  },
];
