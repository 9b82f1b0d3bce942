import { UserError } from '../../../util/input-error.ts';
import { syntaxOf, type Document, type Token } from '../../document.ts';
import { highestToken } from '../../heads.ts';
import { containsSpan, type Span } from '../../span.ts';
import type { CommandOf, TextCommand } from '../command.ts';
import { checkSpans, nextId } from '../records.ts';
import { isPunctuation, type Rewrite } from './rewrite.ts';
import { multiwordsIn, withSource } from './sources.ts';

const SPACE_AFTER = /^Spaces?After=/;

/** Describes what a text command does, or gives nothing if it would change nothing. */
export function rewriteFor(document: Document, command: TextCommand): Rewrite | undefined {
  switch (command.kind) {
    case 'splitToken':
      return splitToken(document, command);
    case 'mergeTokens':
      return mergeTokens(document, command.span);
    case 'setTokenForm':
      return setTokenForm(document, command);
    case 'splitSentence':
      return splitSentence(document, command.token);
    case 'joinSentences':
      return joinSentences(document, command.sentence);
    case 'addZero':
      return addZero(document, command);
  }
}

interface Site {
  readonly token: Token;
  readonly span: Span;
  readonly sentence: Span;
  /** The sentence's index, as a range. */
  readonly sentences: Span;
  readonly multiword?: Span;
}

function siteOf({ tokens, sentences }: Document, position: number): Site {
  const span = { start: position, end: position + 1 };
  checkSpans([span], tokens.length);
  const index = sentences.findIndex(({ end }) => position < end);
  const sentence = sentences[index];
  const multiword = multiwordsIn(tokens, sentence).find((outer) => containsSpan(outer, span));
  const token = tokens[position];
  return { token, span, sentence, sentences: { start: index, end: index + 1 }, multiword };
}

function splitToken(document: Document, command: CommandOf<'splitToken'>): Rewrite {
  const { token, span, sentences, multiword } = siteOf(document, command.token);
  const { form } = token;
  const [left, right] = [form.slice(0, command.offset).trim(), form.slice(command.offset).trim()];
  const cutsLetter = /^[\uDC00-\uDFFF\p{M}]/u.test(right);
  if (token.empty || !(command.offset > 0) || !left || !right || cutsLetter) {
    throw new UserError('Split a token between two of its characters.');
  }
  const middle = Math.min(token.start + left.length, token.end);
  const id = nextId(document.tokens);
  let first: Token = { ...token, form: left, end: middle };
  let second: Token = {
    id,
    form: right,
    start: Math.max(middle, token.end - right.length),
    end: token.end,
  };
  if (document.source?.format === 'conllu') {
    const touches = !multiword && first.end === second.start;
    first = withSource(first, { misc: miscOf([token], touches ? ['SpaceAfter=No'] : []) });
    second = withSource(second, { misc: miscOf([], spacingIn(token.source?.misc)) });
  }
  const heir = Number(isPunctuation(left) && !isPunctuation(right));
  return { sentences, replaced: span, tokens: [first, second], origin: span.start, heir };
}

function mergeTokens(document: Document, span: Span): Rewrite {
  checkSpans([span], document.tokens.length);
  const { token: first, sentence, sentences } = siteOf(document, span.start);
  const parts = document.tokens.slice(span.start, span.end);
  if (parts.length < 2) throw new UserError('Select at least two tokens to merge.');
  if (span.end > sentence.end) throw new UserError('Join the two sentences first.');
  if (parts.some(({ empty }) => empty)) throw new UserError('An empty node cannot be merged.');
  const crossed = multiwordsIn(document.tokens, sentence).filter(
    ({ start, end }) => start < span.end && span.start < end,
  );
  const isWhole = crossed.every((multiword) => containsSpan(span, multiword));
  if (!isWhole && !containsSpan(crossed[0], span)) {
    throw new UserError('That would cut a contraction in two. Select all of it.');
  }
  const last = parts[parts.length - 1];
  const form = isWhole
    ? document.text.slice(first.start, last.end).replace(/\s+/g, ' ')
    : parts.map((part) => part.form).join('');
  const endsMultiword = isWhole ? crossed.find(({ end }) => end === span.end) : undefined;
  const lastMisc = endsMultiword
    ? document.tokens[endsMultiword.start].source?.multiword?.columns.split('\t').at(-1)
    : last.source?.misc;
  const syntax = syntaxOf(document);
  const origin = syntax ? highestToken([span], syntax) : span.start;
  const merged = withSource(
    { ...first, form, end: last.end },
    {
      misc: miscOf(parts, spacingIn(lastMisc)),
      multiword: isWhole ? undefined : first.source?.multiword,
    },
  );
  return { sentences, replaced: span, tokens: [merged], origin, heir: 0 };
}

function setTokenForm(document: Document, command: CommandOf<'setTokenForm'>): Rewrite | undefined {
  const { token, span, sentences, multiword } = siteOf(document, command.token);
  const form = command.form.replace(/\s+/g, ' ').trim();
  if (form === '') throw new UserError('A token cannot be blank.');
  if (form === token.form) return undefined;
  // The "el" of "del" is not spelt out in the text, which therefore stays.
  const isSpelt = !multiword || document.text.slice(token.start, token.end) === token.form;
  const text = isSpelt && !token.empty ? form : undefined;
  const end = text ? token.start + text.length : token.end;
  const tokens = [{ ...token, form, end }];
  return { sentences, replaced: span, tokens, origin: span.start, heir: 0, text };
}

function splitSentence(document: Document, cut: number): Rewrite {
  const { sentence, sentences, multiword } = siteOf(document, cut);
  const hasWord = (start: number, end: number): boolean =>
    document.tokens.slice(start, end).some(({ empty }) => !empty);
  if (cut === sentence.start) throw new UserError('A sentence begins here already.');
  if (!hasWord(sentence.start, cut) || !hasWord(cut, sentence.end)) {
    throw new UserError('Each sentence needs at least one word.');
  }
  if (multiword && multiword.start < cut) {
    throw new UserError('A sentence cannot begin inside a contraction.');
  }
  return { sentences, replaced: { start: cut, end: cut }, tokens: [], origin: cut, cut };
}

function joinSentences(document: Document, index: number): Rewrite {
  if (!document.sentences[index] || !document.sentences[index + 1]) {
    throw new UserError('There is no sentence to join this one to.');
  }
  const { end } = document.sentences[index];
  if (document.chapters?.some(({ start }) => start === end)) {
    throw new UserError('A chapter begins with the second sentence. Join the chapters first.');
  }
  const sentences = { start: index, end: index + 2 };
  return { sentences, replaced: { start: end, end }, tokens: [], origin: end };
}

function addZero(document: Document, command: CommandOf<'addZero'>): Rewrite {
  const { token, sentence, sentences } = siteOf(document, command.token);
  const position = command.token + Number(command.side === 'after');
  const offset = position === sentence.start ? token.start : document.tokens[position - 1].end;
  const id = nextId(document.tokens);
  const zero: Token = { id, form: '_', start: offset, end: offset, empty: true };
  const replaced = { start: position, end: position };
  return { sentences, replaced, tokens: [zero], origin: command.token };
}

function attributesOf(misc: string | undefined): string[] {
  return misc && misc !== '_' ? misc.split('|') : [];
}

/** The attributes of a CoNLL-U MISC cell that say what follows the token. */
function spacingIn(misc: string | undefined): string[] {
  return attributesOf(misc).filter((attribute) => SPACE_AFTER.test(attribute));
}

/** One MISC cell with what the tokens said (the first wins) and this spacing. */
function miscOf(tokens: readonly Token[], spacing: readonly string[]): string | undefined {
  const byName = new Map<string, string>();
  for (const attribute of tokens.flatMap(({ source }) => attributesOf(source?.misc))) {
    const [name] = attribute.split('=');
    if (!SPACE_AFTER.test(attribute) && !byName.has(name)) byName.set(name, attribute);
  }
  return [...byName.values(), ...spacing].join('|') || undefined;
}
