// Reads SACR: running text in which a mention is `{chain:property="value" its words}`.
import type { Document, Sentence } from '../../doc/document.ts';
import type { MarkedHeading } from '../../doc/source.ts';
import type { Span } from '../../doc/span.ts';
import { firstIndex } from '../../util/lists.ts';
import { MAX_MENTION_DEPTH, MAX_MENTIONS } from '../../util/limits.ts';
import { joinSentencesUnder } from '../assemble.ts';
import { buildLayer, type DraftMention } from '../build-layer.ts';
import { segmentAround } from '../character-spans.ts';
import { DEEP_MENTIONS, MANY_MENTIONS } from '../document-limits.ts';
import { fallbackId, quoted, splitLines, type Input } from '../input.ts';

/** Its span counts the characters of the text without the marks. */
interface Marked extends Span {
  readonly label: string;
  readonly line: number;
  readonly properties: string;
}

interface Paragraph {
  readonly start: number;
  readonly speaker?: string;
}

const NAME = String.raw`[\p{L}\p{N}_-]+`;
const PROPERTY = String.raw`(${NAME})=(?:"([^"]*)"|([^\s",{}]*))`;
const PROPERTIES = `${PROPERTY}(?:,${PROPERTY}){0,200}`;
const MARK = new RegExp(String.raw`\{(${NAME})(?::(${PROPERTIES})?)?(?:\s|$)|[{}]|\\n`, 'gu');
const DAMAGED_MARK = new RegExp(String.raw`^\{${NAME}:`, 'u');
const SURE_MARK = new RegExp(String.raw`\{${NAME}:${NAME}="[^"\n]{0,200}"[,\s]`, 'u');
const NUMBERED_MARK = /\{[A-Z]\d+ [^{}\n]{1,200}[{}]/g;
const NAMED_MARK = /(?<![\p{L}\\}])\{(\p{Lu}[\p{L}\p{N}_]*) (?=[\p{L}\p{N}{])/gu;
const SETTING = /^#(TOKENIZATION-TYPE\s*:|COLOR\s*:\s*\S+\s*=)/m;
const DIRECTIVE = /^#\s*([\w-]+)\s*:(.*)$/;
const DISPLAY = /^(color|defaultcolor|additionn?altoken)$/;
/** SACR numbers the chains that nobody has named. */
const UNNAMED = /^[A-Za-z]{0,3}[-_]?\d+$/;

/** SACR's own tokens, which its `head` counts, by the number of `#TOKENIZATION-TYPE`. */
const WORD = String.raw`%|‰|°[CF]?|[\p{L}\p{M}]+'?|[-+±]?[.,]?\d+`;
const TOKENS = [WORD, String.raw`${WORD}|[.,;:!?()[\]]|-+`, '[^]'].map(
  (pattern) => new RegExp(pattern, 'gu'),
);

/** Prose has braces too, so it takes a property, a setting, two chains with SACR's numbers, or a name twice. */
export function looksLikeSacr(_: readonly string[], text: string): boolean {
  if (SURE_MARK.test(text) || SETTING.test(text)) return true;
  const names = text.match(NAMED_MARK) ?? [];
  // Titles in BibTeX repeat their first words too.
  const isNamed = new Set(names).size < names.length && !/[=\\]\s*\{|\\\w+\{/.test(text);
  return isNamed || (text.match(NUMBERED_MARK)?.length ?? 0) > 1;
}

export function readSacr(input: Input): Document[] {
  const texts = [new SacrText(input)];
  let comments: string[] = [];
  let startsParagraph = true;
  splitLines(input.text).forEach((written, at) => {
    const content = written.trim();
    if (content.startsWith('#')) comments.push(content);
    if (/^(#|\**$)/.test(content)) return void (startsParagraph = true);
    // The comments above a paragraph belong to the text that it opens, if they give a new id.
    const opensText = comments.some((comment) => directiveOf(comment)[0] === 'textid');
    if (opensText && texts.at(-1)!.hasWords) texts.push(new SacrText(input));
    const text = texts.at(-1)!;
    for (const comment of comments) text.addComment(comment);
    text.addLine(content, at + 1, startsParagraph);
    [comments, startsParagraph] = [[], false];
  });
  for (const comment of comments) texts.at(-1)!.addComment(comment);
  const type = /^#TOKENIZATION-TYPE\s*:\s*([123])/m.exec(input.text)?.[1] ?? 1;
  return texts.map((text, at) => text.finish(fallbackId(input.file, at), TOKENS[Number(type) - 1]));
}

function directiveOf(comment: string): [name: string, value: string] {
  const [, name = '', value = ''] = DIRECTIVE.exec(comment) ?? [];
  return [name.toLowerCase().replace(/[_-]/g, ''), value.trim()];
}

function propertiesIn(written: string): Map<string, string> {
  const found = [...written.matchAll(new RegExp(PROPERTY, 'gu'))];
  return new Map(
    found.flatMap(([, name, inQuotes, bare]) =>
      inQuotes || bare ? [[name, inQuotes || bare]] : [],
    ),
  );
}

/** One text of a file, built line by line. */
class SacrText {
  readonly #input: Input;
  readonly #marked: Marked[] = [];
  readonly #open: Omit<Marked, 'end'>[] = [];
  readonly #paragraphs: Paragraph[] = [];
  readonly #headings: { paragraph: number; level: number }[] = [];
  readonly #metadata = new Map<string, string>();
  #text = '';
  /** What joins the last line to the next of its paragraph. */
  #joint = ' ';
  #id: string | undefined;
  #speaker: string | undefined;
  /** Braces outside all mentions that open none, and so are text. */
  #plainBraces = 0;

  constructor(input: Input) {
    this.#input = input;
  }

  get hasWords(): boolean {
    return this.#paragraphs.length > 0;
  }

  addComment(comment: string): void {
    const [name, value] = directiveOf(comment);
    if (name === 'textid') this.#id ??= value;
    else if (name === 'speaker') this.#speaker = value || undefined;
    else if (name === 'title') this.#describe('title', value);
    else if (name === 'partheading') {
      const level = Math.trunc(Number(propertiesIn(value).get('level')));
      this.#headings.push({ paragraph: this.#paragraphs.length, level: level > 0 ? level : 1 });
    } else if (name === 'textmetadata' && value.includes('=')) {
      for (const [key, fact] of propertiesIn(value)) this.#describe(key, fact);
    } else if (name !== 'tokenizationtype' && !DISPLAY.test(name)) {
      this.#describe('comment', comment.replace(/^#+\s*/, ''));
    }
  }

  /** The lines of a paragraph are joined, and `\n` is a line break, as SACR shows them. */
  addLine(content: string, line: number, startsParagraph: boolean): void {
    const input: Input = this.#input;
    if (this.hasWords) this.#text += startsParagraph ? '\n\n' : this.#joint;
    if (startsParagraph)
      this.#paragraphs.push({ start: this.#text.length, speaker: this.#speaker });
    this.#joint = content.endsWith('\\n') ? '' : ' ';
    let read = 0;
    for (const { 0: mark, 1: label, 2: properties = '', index } of content.matchAll(MARK)) {
      this.#text += content.slice(read, index);
      read = index + mark.length;
      if (label !== undefined) {
        this.#open.push({ label, properties, line, start: this.#text.length });
        if (this.#open.length > MAX_MENTION_DEPTH) input.refuse(DEEP_MENTIONS, line);
      } else if (mark === '}') this.#close(line);
      else if (mark === '{') this.#addBrace(content.slice(index, index + 100), line);
      else this.#text += '\n';
    }
    this.#text += content.slice(read);
  }

  finish(fallback: string, ownToken: RegExp): Document {
    const input: Input = this.#input;
    const text = this.#text;
    const [unclosed] = this.#open;
    if (unclosed) {
      input.refuse(`a SACR mention of ${quoted(unclosed.label)} never closes`, unclosed.line);
    }
    const { tokens, sentences, tokensUnder } = segmentAround(text, this.#marked, input);
    const drafts = this.#marked.flatMap((marked): DraftMention[] => {
      const { label, line } = marked;
      const span = tokensUnder(marked);
      if (span.start >= span.end) {
        input.warn(`a mention of entity ${label} has no words and was left out`, line);
        return [];
      }
      const properties = propertiesIn(marked.properties);
      const own = headOf(marked, properties.get('head'), text, ownToken);
      const head = own && tokensUnder(own).start;
      const hasHead = head !== undefined && head < span.end;
      if (properties.delete('head') && !hasHead) {
        input.warn(`the head of a mention of ${label} is not one of its words`, line);
      }
      const name = UNNAMED.test(label) ? undefined : label.replaceAll('_', ' ');
      const attributes = properties.size > 0 ? Object.fromEntries(properties) : undefined;
      return [{ label, line, name, attributes, spans: [span], head: hasHead ? head : undefined }];
    });
    const paragraphs = this.#paragraphs;
    const withSpeaker = (sentence: Sentence): Sentence => {
      const { start } = tokens[sentence.start];
      const next = firstIndex(0, paragraphs.length, (at) => paragraphs[at].start > start);
      const { speaker } = paragraphs[next - 1];
      return speaker ? { ...sentence, speaker } : sentence;
    };
    const headings = this.#headings.flatMap(({ paragraph, level }): MarkedHeading[] => {
      const [own, next] = paragraphs.slice(paragraph, paragraph + 2);
      return own ? [{ level, words: text.slice(own.start, next?.start).trim() }] : [];
    });
    return {
      id: this.#id || fallback,
      revision: 0,
      text,
      tokens,
      sentences: joinSentencesUnder(sentences.map(withSpeaker), drafts),
      layers: drafts.length > 0 ? [buildLayer(drafts, input)] : [],
      metadata: Object.fromEntries(this.#metadata),
      source: { file: input.file, format: 'sacr', ...(headings.length > 0 && { headings }) },
    };
  }

  #describe(key: string, value: string): void {
    const earlier = this.#metadata.get(key);
    if (value) this.#metadata.set(key, earlier ? `${earlier}; ${value}` : value);
  }

  #addBrace(rest: string, line: number): void {
    if (DAMAGED_MARK.test(rest)) {
      const advice = 'write {chain:name="value" words}';
      this.#input.refuse(`the SACR properties in ${quoted(rest)} are damaged; ${advice}`, line);
    }
    if (this.#open.length === 0) this.#plainBraces++;
    this.#text += '{';
  }

  #close(line: number): void {
    const open = this.#open.pop();
    if (open) {
      const count = this.#marked.push({ ...open, end: this.#text.length });
      if (count > MAX_MENTIONS) this.#input.refuse(MANY_MENTIONS, line);
    } else if (this.#plainBraces-- > 0) this.#text += '}';
    else this.#input.refuse('a "}" closes a SACR mention that no "{" opens', line);
  }
}

/** The characters of the token that the property `head` counts to, from 0. */
function headOf(
  { start, end }: Span,
  stated: string | undefined,
  text: string,
  ownToken: RegExp,
): Span | undefined {
  if (stated === undefined) return undefined;
  let count = parseInt(stated);
  for (const { 0: token, index } of text.slice(start, end).matchAll(ownToken)) {
    if (count-- === 0) return { start: start + index, end: start + index + token.length };
  }
  return undefined;
}
