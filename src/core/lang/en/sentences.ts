import type { Token } from '../../doc/document.ts';
import type { Span } from '../../doc/span.ts';
import { conventionsOf, type Conventions } from '../generic/conventions.ts';
import { languageOf } from '../language.ts';
import { abbreviationKind, opensSentence } from './abbreviations.ts';
import { detokenize } from '../generic/detokenize.ts';

/** Longer sentences are cut, at a semicolon or comma where there is one. */
export const MAX_SENTENCE_TOKENS = 200;

type Word = Pick<Token, 'form' | 'start' | 'end'>;

const TERMINATOR = /^(?:[.!?…。！？؟۔।॥։።]+|\/[.?])$/;
const ELLIPSIS = /^(?:\.{2,}|…)$/;
const BROKEN_OFF = /^(?:-{2,}|[—―]+)$/;
const CLOSER = /^(?:[)\]}”」』）》]|''|-R[RSC]B-)$/;
/** These close when they touch the token before them. */
const TWO_WAY_MARK = /^["'’“‘»«_*]$/;
const OPENER = /^(?:["'“‘„«([{_*`¿¡「『]|``|-L[RSC]B-)$/;
const CONTINUATION = /^(?:\p{Ll}|[,;:%،、，])/u;
const LOWER_CASE = /^\p{Ll}/u;
const SPEECH_VERB =
  /^(?:said|says?|asked|asks?|cried|replied|answered|exclaimed|shouted|whispered|called|muttered|murmured|demanded|added|repeated|yelled|screamed|snapped|inquired|enquired|thought|wondered)$/;
const NAME_PART = /^\p{Lu}/u;

/** Sentences for a file that gives tokens but no breaks. */
export function splitSentences(forms: readonly string[], language?: string): Span[] {
  const { text, offsets } = detokenize(forms);
  const words = offsets.map(({ start, end }, position) => ({ form: forms[position], start, end }));
  return sentencesOf(words, conventionsOf(languageOf({ text, language })));
}

/** Sentences that tile a run of tokens which no heading or paragraph break interrupts. */
export function sentencesOf(words: readonly Word[], foreign?: Conventions): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    while (start < end) {
      const cut = end - start > MAX_SENTENCE_TOKENS ? weakBreak(words, start) : end;
      sentences.push({ start, end: cut });
      start = cut;
    }
  };
  for (let position = 0; position < words.length; position++) {
    if (!mayEndSentence(words[position].form)) continue;
    const next = afterClosingMarks(words, position, foreign);
    if (next < words.length && endsSentence(words, start, position, next, foreign)) closeAt(next);
    position = next - 1;
  }
  closeAt(words.length);
  return sentences;
}

function mayEndSentence(form: string): boolean {
  return form.endsWith('.') || TERMINATOR.test(form) || BROKEN_OFF.test(form);
}

/** The first position past the quotation marks, brackets and footnotes that trail a full stop. */
function afterClosingMarks(words: readonly Word[], mark: number, foreign?: Conventions): number {
  let next = mark + 1;
  while (next < words.length) {
    const { form, start, end } = words[next];
    const touchesPrevious = start === words[next - 1].end;
    const leadsWord = words[next + 1]?.start === end && /^[\p{L}\p{N}]/u.test(words[next + 1].form);
    const isTrailing = TWO_WAY_MARK.test(form) && touchesPrevious && !leadsWord;
    const isPause = BROKEN_OFF.test(form) && touchesPrevious;
    const closes = CLOSER.test(form) || (form === '»' && foreign?.closesWithGuillemet);
    const trails = isTrailing || isPause || closes || TERMINATOR.test(form);
    const length = trails ? 1 : footnoteLength(words, next);
    if (length === 0) break;
    next += length;
  }
  return next;
}

/** The number of tokens in a mark such as "[12]" or "[citation needed]", or 0 if none is here. */
function footnoteLength(words: readonly Word[], position: number): number {
  if (words[position].form !== '[') return 0;
  const ahead = words.slice(position + 1, position + 5).map(({ form }) => form);
  const inside = ahead.slice(0, Math.max(0, ahead.indexOf(']')));
  return /^[\d, ]+$| needed$/.test(inside.join(' ')) ? inside.length + 2 : 0;
}

function endsSentence(
  words: readonly Word[],
  start: number,
  mark: number,
  next: number,
  foreign?: Conventions,
): boolean {
  const { form } = words[mark];
  const isEnclosed = /["'”’)\]]/.test(words[next - 1].form) && !footnoteLength(words, mark + 1);
  // Elsewhere a dash sets off the narrator's words: "—¿Vienes? —preguntó".
  const isDashed = foreign && BROKEN_OFF.test(words[next].form) && next + 1 < words.length;
  const following = firstWord(words, isDashed ? next + 1 : next);

  if (BROKEN_OFF.test(form)) return isEnclosed && OPENER.test(words[next].form);
  if (mark === start) return false;
  if (!TERMINATOR.test(form)) {
    const kind = (foreign?.abbreviationKind ?? abbreviationKind)(form.slice(0, -1));
    if (TERMINATOR.test(words[next - 1].form)) return !CONTINUATION.test(following);
    return kind !== 'leading' && (foreign?.opensSentence ?? opensSentence)(following);
  }
  if (isListNumber(words, start, mark)) return false;
  const isInsideName = form === '.' && words[mark].end === words[mark + 1].start;
  if (isInsideName && /^[\p{Ll}\d]/u.test(words[mark + 1].form) && next === mark + 1) return false;
  if (CONTINUATION.test(following)) {
    // Informal writing starts sentences in lower case; "Stop!" she said does not start one.
    const isBareStop = !isEnclosed && !ELLIPSIS.test(form) && next === mark + 1;
    // In another language the stop is more likely that of an abbreviation that we do not know.
    const isInformal = (form === '.' && !foreign) || LOWER_CASE.test(words[start].form);
    return isBareStop && isInformal && LOWER_CASE.test(following);
  }
  if (ELLIPSIS.test(form)) return following !== 'I' && NAME_PART.test(following);
  return !(isEnclosed && form !== '.' && isSpeechTag(words, next));
}

function firstWord(words: readonly Word[], from: number): string {
  const ahead = words.slice(from, from + 4);
  return (ahead.find(({ form }) => !OPENER.test(form)) ?? ahead[0]).form;
}

function isListNumber(words: readonly Word[], start: number, mark: number): boolean {
  return mark === start + 1 && /^(?:\d{1,2}(?:\.\d+)*|[a-z]|[IVX]+)$/.test(words[start].form);
}

/** As in `"Who?" Mr. Bennet asked`, where the capital belongs to a name and not to a sentence. */
function isSpeechTag(words: readonly Word[], from: number): boolean {
  const ahead = words.slice(from, from + 4).map(({ form }) => form);
  if (ahead[0] !== 'I' && opensSentence(ahead[0])) return false;
  const verb = ahead.findIndex((form) => !NAME_PART.test(form));
  return verb > 0 && SPEECH_VERB.test(ahead[verb]);
}

/** The best place to cut an overlong sentence, in the second half of what it may hold. */
function weakBreak(words: readonly Word[], start: number): number {
  const limit = start + MAX_SENTENCE_TOKENS;
  for (const pause of [/^[;:؛；]$/, /^[,،，]$/]) {
    for (let end = limit; end > start + MAX_SENTENCE_TOKENS / 2; end--) {
      if (pause.test(words[end - 1].form)) return end;
    }
  }
  return limit;
}
