// Makes a document of a file's prose: its text, and the speakers, chapters and mentions on it.
import type { Chapter, Document, Sentence, Token } from '../../doc/document.ts';
import type { MarkedHeading } from '../../doc/source.ts';
import type { Span } from '../../doc/span.ts';
import { storyOf } from '../../lang/generic/gutenberg.ts';
import { isTitlePage } from '../../lang/generic/heading-lines.ts';
import { findChapters } from '../../lang/generic/headings.ts';
import { MAX_TEXT_CHARACTERS } from '../../util/limits.ts';
import { firstIndex } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import { joinSentencesUnder } from '../assemble.ts';
import { looksLikeBrackets, readBrackets } from '../brackets.ts';
import { buildLayer } from '../build-layer.ts';
import { LONG_TEXT, withinLimits } from '../document-limits.ts';
import { fileStem, type Input } from '../input.ts';
import { segmentInput } from '../plain-text.ts';
import { joinBrokenWords } from './hyphens.ts';
import {
  MENTION_START,
  WRAP,
  type Division,
  type Paragraph,
  type Prose,
  type ProseMention,
} from './prose.ts';

const BREAK = '\n\n';
/** A part's own page, with its motto, has at most this many tokens. */
const PART_PAGE = 120;

/** A paragraph as the document has it, from the offset `from`. */
interface Placed extends Paragraph {
  readonly from: number;
}

export function proseDocument(prose: Prose, file: Input): Document {
  const paragraphs = prose.paragraphs.flatMap(withoutBlankLines);
  const length = paragraphs.reduce((total, { words }) => total + words.length, 0);
  if (length > MAX_TEXT_CHARACTERS) file.refuse(LONG_TEXT);
  if (length === 0) file.refuse('it has no words');
  const text = joinBrokenWords(paragraphs.map(({ words }) => words).join(BREAK))
    .replaceAll('\u00AD', '')
    .replaceAll(WRAP, ' ');
  const language = file.language ?? foreignLanguage(prose.language);
  // The lines of this text are not the file's.
  const input: Input = { ...file, text, language };
  const unlined: Input = {
    ...input,
    warn: (reason) => file.warn(reason),
    refuse: (reason) => file.refuse(reason),
  };
  const mentions = prose.mentions ?? [];
  const read =
    mentions.length === 0 && looksLikeBrackets(text)
      ? readBrackets(unlined)[0]
      : withMentions(mentions, { ...input, refuse: unlined.refuse });
  for (const warning of prose.warnings ?? []) file.warn(warning);

  let from = 0;
  const placed = read.text.split(BREAK).map((words, at): Placed => {
    from += words.length + BREAK.length;
    return { ...paragraphs[at], words, from: from - words.length - BREAK.length };
  });
  const headings = headingsOf(placed, prose.title);
  const source = { ...read.source!, ...(headings.length > 0 && { headings }) };
  const document = withoutUndefined({
    ...read,
    language,
    sentences: withSpeakers(read, placed),
    chapters: statedChapters({ ...read, source }, placed),
    metadata: withoutUndefined({
      title: prose.title || undefined,
      author: prose.author || undefined,
    }) as Document['metadata'],
    source,
  });
  return withinLimits(document, file);
}

/** So that the text, split at its blank lines, gives the paragraphs back. */
function withoutBlankLines(paragraph: Paragraph): Paragraph[] {
  return paragraph.words
    .split(/\n\s*\n/)
    .map((words) => words.trim())
    .filter(Boolean)
    .map((words, at) => ({ ...paragraph, words, opens: at === 0 ? paragraph.opens : undefined }));
}

/** Templates say "en" whatever is written in them, so the text itself must show that it is English. */
function foreignLanguage(code: string | undefined): string | undefined {
  try {
    const { language } = new Intl.Locale(code ?? 'en');
    return /^(?!en$)[a-z]{2}$/.test(language) ? language : undefined;
  } catch {
    return undefined;
  }
}

/** The heading of a title page is often of the chapters' level, and is not one of them. */
function headingsOf(placed: readonly Placed[], title: string | undefined): MarkedHeading[] {
  const second = placed.findIndex(({ level }, at) => level && at > 0);
  const opening = placed.slice(0, Math.max(0, second)).map(({ words }) => words);
  const isTitled = opening[0] === title && isTitlePage(opening.join(BREAK));
  return placed
    .slice(Number(isTitled))
    .flatMap(({ words, level }) => (level && words ? { level, words } : []));
}

function tokenAt(tokens: readonly Token[], offset: number): number {
  return firstIndex(0, tokens.length, (at) => tokens[at].start >= offset);
}

function withMentions(mentions: readonly ProseMention[], input: Input): Document {
  const ranges: { start: number; end: number }[] = [];
  const open: typeof ranges = [];
  const edges: number[] = [];
  const text = input.text.replace(/[\uFDD0\uFDD1]/g, (mark, at: number) => {
    const offset = at - edges.length;
    edges.push(offset);
    if (mark === MENTION_START) open.push(ranges[ranges.push({ start: offset, end: offset }) - 1]);
    else if (open.length > 0) open.pop()!.end = offset;
    return '';
  });
  const { tokens, sentences } = segmentInput(text, input, edges);
  const drafts = mentions.flatMap((mention, at) => {
    const { start, end } = ranges[at];
    const span: Span = { start: tokenAt(tokens, start), end: tokenAt(tokens, end) };
    if (span.start < span.end) return { ...mention, spans: [span] };
    input.warn(`a mention of entity ${mention.label} has no words and was left out`, mention.line);
    return [];
  });
  return {
    id: fileStem(input.file),
    revision: 0,
    text,
    tokens,
    sentences: joinSentencesUnder(sentences, drafts),
    layers: drafts.length > 0 ? [buildLayer(drafts, input)] : [],
    metadata: {},
    source: { file: input.file, format: 'text' },
  };
}

/** Where the file names speakers, its word replaces what the layout of the lines suggested. */
function withSpeakers({ tokens, sentences }: Document, placed: readonly Placed[]): Sentence[] {
  if (!placed.some(({ speaker }) => speaker)) return [...sentences];
  let at = 0;
  return sentences.map((sentence) => {
    while (placed[at + 1]?.from <= tokens[sentence.start].start) at++;
    return withoutUndefined({ ...sentence, speaker: placed[at].speaker });
  });
}

function statedChapters(document: Document, placed: readonly Placed[]): Chapter[] | undefined {
  const { text, tokens, sentences } = document;
  const stated = placed.flatMap(({ opens, from }) => (opens ? { ...opens, from } : []));
  if (stated.length < 2) return undefined;
  const story = storyOf(text);
  const starts: (Division & { from: number })[] = [
    { title: 'Project Gutenberg header', outside: true, from: 0 },
    { title: '', ...stated.findLast(({ from }) => from <= story.from), from: story.from },
    ...stated.filter(({ from }) => story.from < from && from < story.to),
    { title: 'Project Gutenberg licence', outside: true, from: story.to },
  ];
  const sentenceFrom = (offset: number): number =>
    sentences[firstIndex(0, sentences.length, (at) => tokens[sentences[at].start].start >= offset)]
      ?.start ?? tokens.length;
  const chapters: Chapter[] = [];
  let start = 0;
  starts.forEach(({ title, outside, isPart }, at) => {
    const next = starts.at(at + 1);
    const end = next ? sentenceFrom(next.from) : tokens.length;
    const own = end - sentenceFrom(starts[at].from);
    if (own === 0 || (isPart && next && !next.outside && own <= PART_PAGE)) return;
    chapters.push(withoutUndefined({ start, end, title, outside }));
    start = end;
  });
  // A file that states no more than a title page and a body may have headings that show chapters.
  const told = (all: readonly Chapter[]): number => all.filter(({ outside }) => !outside).length;
  const saysMore = told(chapters) > 1 || told(chapters) === told(findChapters(document));
  return saysMore && start === tokens.length ? chapters : undefined;
}
