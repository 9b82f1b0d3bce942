import { chapterIndexAt, chaptersOf, type Chapter } from '../../core/doc/chapters.ts';
import { textOf, type Document, type Token } from '../../core/doc/document.ts';
import type { Span } from '../../core/doc/span.ts';
import { hasParagraphs } from '../../core/doc/speech.ts';
import { findHeadings } from '../../core/lang/generic/headings.ts';
import { firstIndex } from '../../core/util/lists.ts';

/** What the reader renders at a time: a paragraph, a speaker's turn, or part of a long one. */
export interface Block extends Span {
  /** Offsets into the document's text. */
  readonly textStart: number;
  readonly textEnd: number;
  /** It carries on the paragraph before it. */
  readonly continues: boolean;
  /** Present where the speaker changes, unless the text itself begins with their label. */
  readonly speaker?: string;
  /** Present where it is the first of a chapter, in a text that has several. */
  readonly opens?: Chapter;
  readonly isHeading?: true;
  /** The block is set apart from the story. */
  readonly outside?: true;
}

export type BlockSource = Pick<Document, 'text' | 'tokens' | 'sentences' | 'chapters' | 'source'>;

export const MAX_BLOCK_TOKENS = 400;
/** The speakers of fewer turns than this fit on a line or two above the text. */
const MANY_TURNS = 4;

export function blocksOf(document: BlockSource): Block[] {
  const { tokens } = document;
  const chapters = chaptersOf(document);
  const opened = new Set(chapters.map(({ start }) => start));
  const headings = findHeadings(document).filter(
    ({ start, opens }) => opened.has(opens) || opened.has(start),
  );
  const starts = blockStarts(document, opened);
  return starts.map(({ start, continues, speaker }, index) => {
    const end = starts[index + 1]?.start ?? tokens.length;
    const chapter = chapters[chapterIndexAt(chapters, start)];
    const opens = chapter.start === start && chapters.length > 1 ? chapter : undefined;
    const heading = headings[firstIndex(0, headings.length, (at) => headings[at].end >= end)];
    const isHeading =
      heading?.start <= start || (opens && textOf(document, [{ start, end }]) === opens.title);
    return {
      opens,
      isHeading: isHeading || undefined,
      outside: chapter.outside,
      start,
      continues,
      speaker,
      end,
      textStart: tokens[start].start,
      textEnd: tokens[end - 1].end,
    };
  });
}

export function blockIndexAt(blocks: readonly Block[], position: number): number {
  return firstIndex(0, blocks.length - 1, (index) => blocks[index].end > position);
}

type BlockStart = Pick<Block, 'start' | 'continues' | 'speaker'>;

function blockStarts(document: BlockSource, chapterStarts: ReadonlySet<number>): BlockStart[] {
  const { text, tokens, sentences } = document;
  const turnStarts = dialogueBreaks(document);
  const starts: BlockStart[] = [];
  let open = 0;
  const begin = (start: number, continues: boolean, speaker?: string): void => {
    starts.push({ start, continues, speaker });
    open = start;
  };
  sentences.forEach((sentence, index) => {
    const newSpeaker = sentence.speaker !== sentences[index - 1]?.speaker;
    if (
      index === 0 ||
      sentence.startsParagraph ||
      newSpeaker ||
      chapterStarts.has(sentence.start)
    ) {
      const needsLabel =
        newSpeaker && !text.startsWith(`${sentence.speaker}:`, tokens[sentence.start]?.start);
      begin(sentence.start, false, needsLabel ? sentence.speaker : undefined);
    } else if (turnStarts.has(sentence.start) || sentence.end - open > MAX_BLOCK_TOKENS) {
      begin(sentence.start, true);
    }
    while (sentence.end - open > MAX_BLOCK_TOKENS) begin(cutAfter(tokens, open), true);
  });
  return starts;
}

/**
 * In a dialogue that has lost its paragraphs, each sentence where a quotation opens begins a line.
 * Otherwise a narrow view would list all the speakers above the first words.
 */
function dialogueBreaks({ text, tokens, sentences }: BlockSource): ReadonlySet<number> {
  if (hasParagraphs(sentences)) return new Set();
  const opensQuotation = ({ form, start, end }: Token): boolean =>
    /^([“‘„]|``)$/.test(form) ||
    (/^["'«»]$/.test(form) && /^\s?$/.test(text.charAt(start - 1)) && /\S/.test(text.charAt(end)));
  const speeches = sentences.filter(({ start, end }) =>
    tokens.slice(start, end).some(opensQuotation),
  );
  return new Set(speeches.length < MANY_TURNS ? [] : speeches.map(({ start }) => start));
}

/** Where to cut a sentence that is too long for a block: at a space, if there is one. */
function cutAfter(tokens: BlockSource['tokens'], start: number): number {
  const limit = start + MAX_BLOCK_TOKENS;
  for (let position = limit; position > start + MAX_BLOCK_TOKENS / 2; position--) {
    if (tokens[position].start > tokens[position - 1].end) return position;
  }
  return limit;
}
