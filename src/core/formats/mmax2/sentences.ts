// The sentences, paragraphs and speakers of an MMAX2 document, from the levels that mark them.
import type { Sentence } from '../../doc/document.ts';
import { splitSentences } from '../../lang/en/sentences.ts';
import { withoutUndefined } from '../../util/values.ts';
import { joinSentencesUnder } from '../assemble.ts';
import type { DraftMention } from '../build-layer.ts';
import { quoted } from '../input.ts';
import type { Level, Words } from './levels.ts';

/** The likeliest first. */
const SENTENCE_LEVELS = [/^(sent(ences?|s)?|s|satz)$/i, /sentence/i, /^utterances?$/i];
const PARAGRAPH_LEVEL = /^(para(graph)?s?|p)$/i;
const TURN_LEVEL = /^(turns?|speakers?|utterances?)$/i;

export function sentencesOf(
  levels: readonly Level[],
  words: Words,
  mentions: readonly Pick<DraftMention, 'spans'>[],
  language: string | undefined,
): { sentences: Sentence[]; isGuessed: boolean; used: Level[] } {
  const named = (name: RegExp): Level | undefined =>
    levels.find((level) => name.test(level.name) && level.markables.length > 0);
  const [own, paragraphs, turns] = [
    SENTENCE_LEVELS.map(named).find(Boolean),
    named(PARAGRAPH_LEVEL),
    named(TURN_LEVEL),
  ];
  const used = [...new Set([own, paragraphs, turns])].filter((level) => level !== undefined);
  const count = words.forms.length;
  const given = new Set([0]);
  const paragraphStarts = new Set([0]);
  const speakers = new Map<number, string | undefined>();
  for (const level of used) {
    for (const { span, values, line } of level.markables) {
      const ids = span.split(/\.\.|,/).map((id) => id.trim());
      const [start, last] = [ids[0], ids[ids.length - 1]].map((id) => words.positions.get(id));
      if (start === undefined) {
        level.input.warn(`the span ${quoted(span)} starts at no word, and was left out`, line);
        continue;
      }
      const end = (last ?? start) + 1;
      given.add(start);
      if (last !== undefined && end < count) given.add(end);
      if (level === paragraphs) paragraphStarts.add(start);
      const speaker = values.get('speaker');
      if (!speaker) continue;
      speakers.set(start, speaker);
      if (last !== undefined && !speakers.has(end)) speakers.set(end, undefined);
    }
  }
  const guessed = own ? [] : splitSentences(words.forms, language).map(({ start }) => start);
  const starts = [...new Set([...given, ...guessed])].sort((a, b) => a - b);
  let speaker: string | undefined;
  const sentences = starts.map((start, at): Sentence => {
    if (speakers.has(start)) speaker = speakers.get(start);
    const startsParagraph = paragraphStarts.has(start) || undefined;
    return withoutUndefined({ start, end: starts[at + 1] ?? count, startsParagraph, speaker });
  });
  return { sentences: joinSentencesUnder(sentences, mentions, given), isGuessed: !own, used };
}
