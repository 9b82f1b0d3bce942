// Reads CoNLL-2012 columns: one document for each part.
import type { Document, Sentence } from '../../doc/document.ts';
import type { TokenSource } from '../../doc/source.ts';
import { joinSpans } from '../../doc/span.ts';
import type { Phrase } from '../../doc/syntax.ts';
import { splitSentences } from '../../lang/en/sentences.ts';
import { groupBy } from '../../util/lists.ts';
import { createInterner, withoutUndefined, type Interner } from '../../util/values.ts';
import { joinSentencesUnder, textFromForms } from '../assemble.ts';
import { buildLayer, RUN_KEY, withRun, type DraftMention } from '../build-layer.ts';
import { isNumberBrackets, readBracketColumn, type BracketCell } from '../column-brackets.ts';
import { fallbackId, quoted, splitLines, type Input } from '../input.ts';
import { TreeBuilder } from '../ptb/read.ts';
import {
  hasBlankWords,
  layoutOf,
  syntaxIn,
  warnOfOtherChains,
  WORD_NUMBER,
  type Layout,
  type Row,
} from './layout.ts';

/** The rows between `#begin document` and `#end document`, a list for each sentence. */
interface Part {
  readonly name: string;
  readonly number?: string;
  readonly sentences: Row[][];
  /** From a comment above it. */
  readonly run?: string;
}

const BEGIN = /^\s*#\s*begin\s+document\b(.*)$/i;
const END = /^\s*#\s*end\s+document\b/i;

const PART_LABEL = /^(\d+)[a-z]+$/;

const COLUMN = { word: 3, tag: 4, parse: 5, lemma: 6, speaker: 9, roles: 10 } as const;
/** A standard file with no blank line is taken to be one sentence, up to this length. */
const LONGEST_SENTENCE = 150;

export function readConll2012(input: Input): Document[] {
  const sources = createInterner<TokenSource>();
  const parts = splitParts(input);
  const filled = parts.filter((part) => part.sentences.length > 0);
  if (filled.length === 0) input.refuse('this CoNLL file has no words');
  for (const part of parts) {
    if (part.sentences.length === 0) input.warn(`document ${quoted(part.name)} has no words`);
  }
  // A part of a word or two shows too little of the layout.
  const sample = filled.flatMap(({ sentences }) => sentences.flat()).slice(0, LONGEST_SENTENCE);
  const said = new Set<string>();
  const warn: Input['warn'] = (reason, line) => {
    if (line || !said.has(reason)) input.warn(reason, line);
    said.add(reason);
  };
  return filled.map((part, index) => {
    const rows = part.sentences.flat();
    const layout = layoutOf(rows.length > 2 ? rows : sample);
    return documentOf(part, layout, index, { ...input, warn }, sources);
  });
}

/** Later parts are named as the field's jsonlines files name them. */
export function partId(name: string, part: string | undefined): string {
  return Number(part ?? 0) === 0 ? name : `${name}_${Number(part)}`;
}

function documentOf(
  part: Part,
  layout: Layout,
  index: number,
  input: Input,
  sources: Interner<TokenSource>,
): Document {
  const sentences = part.sentences
    .map((each) => each.filter((row) => !rangeOf(row, layout)))
    .filter(({ length }) => length > 0);
  const rows = sentences.flat();
  if (rows.length === 0) input.refuse('this document has no words', part.sentences[0][0].line);
  const standard = layout.word === COLUMN.word && layout.number === COLUMN.word - 1;
  const forms = rows.map((row) => wordOf(row, layout, input));
  if (hasBlankWords(forms, layout)) {
    input.warn(`no column holds the words: they are blanked out as ${quoted(forms[0])}`);
  }
  warnOfOtherChains(rows, layout, input);
  const mentions = joinLetteredParts(readBracketColumn(bracketCells(part, layout, input), input));
  const given = readSentences(sentences, standard, input);
  const syntax = syntaxIn(sentences, layout, input);
  const guessed =
    given.length === 1 &&
    !given[0].tree &&
    !syntax &&
    (!standard || rows.length > LONGEST_SENTENCE);
  const { text, tokens } = textFromForms(forms);
  const xpos = rows.map((row) => (standard && cellOf(row, COLUMN.tag)) || '_');
  const name = part.name || fallbackId(input.file, Number(part.number) > 0 ? 0 : index);
  return withoutUndefined({
    id: partId(name, part.number),
    revision: 0,
    text,
    tokens: tokens.map((token) => {
      const source = standard ? sourceOf(rows[token.id], sources) : undefined;
      return source ? { ...token, source } : token;
    }),
    sentences: guessed
      ? joinSentencesUnder(splitSentences(forms, input.language), mentions)
      : given,
    sentencesGuessed: guessed || undefined,
    givenSyntax: xpos.some((tag) => tag !== '_') ? { xpos } : syntax,
    layers: [withRun(buildLayer(mentions, input), part.run)],
    metadata: {},
    source: withoutUndefined({ file: input.file, format: 'conll2012', name, part: part.number }),
  });
}

function wordOf({ columns, line }: Row, { word, number }: Layout, input: Input): string {
  if (columns.length <= word || (number !== undefined && !WORD_NUMBER.test(columns[number]))) {
    const expected = number === undefined ? '' : `a word number in column ${number + 1} and `;
    input.refuse(`expected ${expected}a word in column ${word + 1}`, line);
  }
  return columns[word];
}

/** How many words a row such as `3-4 au` stands for. They follow it, and it is no word itself. */
function rangeOf({ columns }: Row, { number = -1 }: Layout): number {
  const [, first, last] = /^(\d+)-(\d+)$/.exec(columns[number] ?? '') ?? [];
  return first ? Math.max(1, Number(last) - Number(first) + 1) : 0;
}

/** A filled cell before the coreference column. */
function cellOf({ columns }: Row, column: number): string | undefined {
  return column < columns.length - 1 && !/^[-_]$/.test(columns[column])
    ? columns[column]
    : undefined;
}

function bracketCells({ sentences }: Part, layout: Layout, input: Input): BracketCell[] {
  const before = Math.max(layout.word, layout.number ?? 0) + 1;
  let start = 0;
  return sentences.flatMap((rows) => {
    const sentenceEnd = start + rows.filter((row) => !rangeOf(row, layout)).length;
    return rows.map((row) => {
      const { columns, line } = row;
      const cell = columns.length > before ? columns[columns.length - 1] : '-';
      const range = rangeOf(row, layout);
      if (start + range > sentenceEnd) {
        input.refuse('this multiword range runs past the end of its sentence', line);
      }
      return { cell, line, start, end: range ? start + range : ++start };
    });
  });
}

function readSentences(sentences: readonly Row[][], standard: boolean, input: Input): Sentence[] {
  let end = 0;
  return sentences.map((rows) => {
    const start = end;
    end += rows.length;
    if (!standard) return { start, end };
    const speaker = cellOf(rows[0], COLUMN.speaker);
    return withoutUndefined({ start, end, speaker, tree: readTree(rows, start, input) });
  });
}

function readTree(rows: readonly Row[], start: number, input: Input): Phrase | undefined {
  if (!rows.some((row) => /^\(.*\*/.test(cellOf(row, COLUMN.parse) ?? ''))) return undefined;
  const builder = new TreeBuilder(input);
  rows.forEach((row, index) => {
    const cell = row.columns[COLUMN.parse] ?? '';
    const [, opening, closing] =
      /^((?:\([^()*]*)*)\*(\)*)$/.exec(cell) ??
      input.refuse(`the parse column should look like (NP* or *), not ${quoted(cell)}`, row.line);
    for (const label of opening.split('(').slice(1)) builder.open(label || 'ROOT', row.line);
    builder.addWord(cellOf(row, COLUMN.tag) ?? 'XX', start + index);
    for (let count = 0; count < closing.length; count++) builder.close(row.line);
  });
  return builder.take();
}

function sourceOf({ columns }: Row, intern: Interner<TokenSource>): TokenSource | undefined {
  if (columns.length <= COLUMN.roles + 1) return undefined;
  const predicate = columns.slice(COLUMN.lemma, COLUMN.speaker).join('\t');
  const roles = columns.slice(COLUMN.roles, -1).join('\t');
  const source = withoutUndefined({
    predicate: /^[-_\t]*$/.test(predicate) ? undefined : predicate,
    roles: /^(\*|[-_\t]*)$/.test(roles) ? undefined : roles,
  });
  return (source.predicate ?? source.roles) ? intern(`${predicate}\n${roles}`, source) : undefined;
}

export function looksLikeConll2012(lines: readonly string[]): boolean {
  if (lines.some((line) => BEGIN.test(line))) return true;
  if (lines.some((line) => /^\s*#\s*(global\.\w+|newdoc id|sent_id)\s*=/.test(line))) return false;
  const standard = /^\s*\S+\s+\d+\s+\d+\s+\S+\s(.*\s)?([-_]|\S*[()]\S*)\s*$/;
  const short = /^\d+\t[^\t]+\t([-_]|\S*[()]\S*)\s*$/;
  const rows = lines.filter((line) => standard.test(line) || short.test(line));
  if (rows.length > 1 && rows.length > lines.length * 0.8) return true;
  // In any other layout, only the last column tells.
  const last = lines.map((line) => line.trim().split(/\s+/).slice(1).at(-1) ?? '');
  const marked = last.filter(isNumberBrackets).length;
  const blank = last.filter((cell) => /^[-_]$/.test(cell)).length;
  return marked > 0 && blank > 0 && marked + blank > lines.length * 0.8;
}

function splitParts(input: Input): Part[] {
  const parts: Part[] = [];
  let part: Part | undefined;
  let sentence: Row[] | undefined;
  let begunAt: number | undefined;
  let run: string | undefined;
  const warnIfUnended = (): void => {
    if (begunAt) input.warn('this document has no "#end document"; it may be cut short', begunAt);
  };
  splitLines(input.text).forEach((text, index) => {
    const content = text.trim();
    const line = index + 1;
    const begin = BEGIN.exec(content);
    if (begin || END.test(content)) {
      if (begin) warnIfUnended();
      part = begin ? { ...parseHeader(begin[1].trim()), sentences: [], run } : undefined;
      run = undefined;
      if (part) parts.push(part);
      begunAt = begin ? line : undefined;
      sentence = undefined;
    } else if (content === '') {
      sentence = undefined;
    } else if (content.startsWith(`# ${RUN_KEY} =`)) {
      run = content.slice(content.indexOf('=') + 1);
    } else if (!isComment(content, part)) {
      const columns = splitColumns(content);
      if (columns.length === 1 && !text.includes('\t')) {
        input.refuse(`expected a row of columns, but found ${quoted(content)}`, line);
      }
      if (!part) parts.push((part = { name: '', sentences: [] }));
      if (!sentence) part.sentences.push((sentence = []));
      sentence.push({ line, columns });
    }
  });
  warnIfUnended();
  return parts;
}

/** A row starts with `#` too, if its document's name or its word does. */
function isComment(content: string, part: Part | undefined): boolean {
  if (!content.startsWith('#')) return false;
  return !part || !(content.includes('\t') || /^\S+\s+\d+\s+\d+\s/.test(content));
}

function parseHeader(header: string): Pick<Part, 'name' | 'number'> {
  const [, title, number] =
    /^(.*?)(?<![;\s])[;\s]*(?:(?<=^|[;\s])part\s+(\d+))?$/s.exec(header) ?? [];
  return { name: title.replace(/^\((.*)\)$/, '$1'), number };
}

/** Between tabs, a word may hold a space. */
function splitColumns(content: string): string[] {
  const tabbed = content.split('\t').map((column) => column.trim());
  const spacedOut =
    tabbed.length === 1 || /^\S+ +\d+( |$)/.test(tabbed[0]) || /\s/.test(tabbed.at(-1) ?? '');
  return spacedOut ? content.split(/[ \t]+/) : tabbed.filter((column) => column !== '');
}

/**
 * CRAFT labels every part of a discontinuous mention of entity 32 `32a`, and those of the next
 * `32b`. In a file that does not keep to that throughout, a label is only a label.
 */
function joinLetteredParts(mentions: readonly DraftMention[]): readonly DraftMention[] {
  const isWhole = ({ label }: DraftMention): boolean => /^\d+$/.test(label);
  const lettered = groupBy(
    mentions.filter((mention) => !isWhole(mention)),
    ({ label }) => label,
  );
  const fits = [...lettered].every(([label, parts]) => PART_LABEL.test(label) && parts.length > 1);
  if (!fits) return mentions;
  const joined = [...lettered].map(([label, parts]) => ({
    ...parts[0],
    label: label.replace(PART_LABEL, '$1'),
    spans: joinSpans(parts.flatMap(({ spans }) => spans)),
  }));
  return [...mentions.filter(isWhole), ...joined];
}
