// What every reader of prose makes of its file. `documents.ts` turns it into a document.
import type { Input } from '../input.ts';
import type { XmlElement } from '../xml.ts';

/** Where the page ended a line, and the writer did not. It mends a broken word or becomes a space. */
export const WRAP = '\u2028';
/** Noncharacters, which no text holds. They stand around a mention in a paragraph's words. */
export const MENTION_START = '\uFDD0';
export const MENTION_END = '\uFDD1';

export const NOTES_LEFT_OUT = 'its footnotes or endnotes were left out';
/** What stands in a text for a note. */
export const NOTE_MARK = /^[[(]?(?:\d{1,3}|[*†‡]+|[a-z]|[ivx]{1,5})[\])]?$/;

/** A division that the file states, as an EPUB's contents does. */
export interface Division {
  readonly title: string;
  /** It is no part of the story, as a title page is not. */
  readonly outside?: true;
  /** It holds chapters, and opens the first of them unless it has a text of its own. */
  readonly isPart?: true;
}

export interface Paragraph {
  readonly words: string;
  /** Present for a heading. */
  readonly level?: number;
  readonly speaker?: string;
  readonly opens?: Division;
}

export interface ProseMention {
  readonly label: string;
  readonly line: number;
  readonly name?: string;
  readonly type?: string;
  readonly splitAntecedents?: readonly string[];
}

export interface Prose {
  readonly paragraphs: readonly Paragraph[];
  /** One for each `MENTION_START`, in order. */
  readonly mentions?: readonly ProseMention[];
  /** What the user must be told, such as what was left out. */
  readonly warnings?: readonly string[];
  /** As the file writes it. */
  readonly language?: string;
  readonly title?: string;
  readonly author?: string;
}

export type ProseReader = (input: Input) => Prose;

/** The readers of the formats that are text files. */
export interface ProseReaders {
  /** The one that the file's opening calls for, if any. */
  shownBy(input: Input): ProseReader | undefined;
  /** For a file whose content shows no format. */
  namedBy(file: string): ProseReader | undefined;
}

/** False for a text whose opening calls for none of them. */
export function mayBeMarkup(text: string): boolean {
  return /^\s*(?:<|WEBVTT|[\d\s:,.]+-->)/.test(text.slice(0, 4000));
}

/** What a PDF gave, or why it gave nothing. */
export type PdfText = Prose | { readonly refusal: string };

/** The parts of a document that is a zip. Each is unpacked when it is asked for. */
export interface Package extends Pick<Input, 'refuse'> {
  readonly paths: readonly string[];
  part(path: string): Input | undefined;
  /** `format` completes "this … is damaged". */
  xml(path: string, format: string): XmlElement | undefined;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A set of elements or classes, from a list with spaces. */
export function names(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

const SUBSCRIPTS = new Map(
  Array.from('₀₁₂₃₄₅₆₇₈₉ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ', (low) => [low.normalize('NFKC'), low]),
);

/** In Unicode's subscripts, lest an index join its word. A word that they cannot spell stays. */
export function lowered(text: string): string {
  return text.replace(/[\p{L}\p{N}]+/gu, (word) => {
    const letters = Array.from(word, (letter) => SUBSCRIPTS.get(letter));
    return letters.every(Boolean) ? letters.join('') : word;
  });
}

/** Gathers paragraphs from markup, in which white space is only layout. */
export class Flow {
  readonly paragraphs: Paragraph[] = [];
  /** They hold for each paragraph that ends while they are set. */
  level?: number;
  speaker?: string;
  private words = '';
  private isBlank = true;

  /** Whether the paragraph has no word yet. */
  get isAtStart(): boolean {
    return this.isBlank;
  }

  write(text: string): void {
    // Transcriptions keep the page's lines in their source, with the hyphens that end them.
    this.words += text
      .replace(/[\uFDD0\uFDD1]/g, '')
      .replace(/([-‐\u00AD¬⸗]?)([ \t\r\n\f\u2028]+)/g, (_, hyphen: string, gap: string) =>
        hyphen && /[\r\n]/.test(gap) ? hyphen + WRAP : `${hyphen} `,
      );
    this.isBlank &&= !/\S/.test(text);
  }

  /** A line's end, `WRAP` or a mention's edge. */
  mark(character: string): void {
    this.words += character;
  }

  /** Takes back the space and the hyphen before a break that the file says is inside a word. */
  joinWord(): void {
    const kept = Math.max(0, this.words.length - 8);
    this.words = this.words.slice(0, kept) + this.words.slice(kept).replace(/[-‐¬⸗]? *$/, '');
  }

  endParagraph(): void {
    const words = this.words
      .replace(/ +/g, ' ')
      .replace(/(?<!\uFDD0)(\uFDD0+) /g, ' $1')
      .replace(/ (\uFDD1+)/g, '$1 ')
      .replace(/[ \n\u2028]{2,}/g, (gap) => {
        if (gap.includes('\n')) return /\n.*\n/s.test(gap) ? '\n\n' : '\n';
        return gap.includes(WRAP) ? WRAP : ' ';
      })
      .trim();
    if (words) this.paragraphs.push({ words, level: this.level, speaker: this.speaker });
    this.words = '';
    this.isBlank = true;
  }
}
