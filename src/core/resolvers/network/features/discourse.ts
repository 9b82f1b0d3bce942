import type { ResolverInput } from '../../../doc/resolver-input.ts';
import type { Span } from '../../../doc/span.ts';
import { childrenOf } from '../../../doc/syntax.ts';
import { isReadAsEnglish, type Lexicon } from '../../../lang/en/lexicon/lexicon.ts';
import { subjectMentionsAhead } from '../../../lang/en/mentions/fronting.ts';
import {
  mentionsByHead,
  NONE,
  numbering,
  type MentionProfile,
  type ProfiledPassage,
} from '../../../lang/en/mentions/profile.ts';
import { findTurns, type Turn } from '../../../lang/en/mentions/turns.ts';
import { Glossary } from './glossary.ts';
import { rolesOfMentions, type MentionRole } from './roles.ts';
import { wordsOf, type MentionWords } from './words.ts';

/** Everything that the network's features read about one mention. */
export interface Referring {
  readonly index: number;
  readonly profile: MentionProfile;
  readonly words: MentionWords;
  readonly syntax: MentionRole;
  readonly paragraph: number;
  /** Which of a list of numbered examples it stands in. The same for all mentions of other texts. */
  readonly example: number;
  readonly inDateline: boolean;
  /** The turn of quoted speech that holds it, or `NONE`. */
  readonly turn: number;
  /**
   * A number for whoever utters the mention. It is equal for two mentions that surely have one
   * speaker.
   */
  readonly voice: number;
  /** The voice of the person addressed, where the file names one; else `NONE`. */
  readonly hearer: number;
  /** The voice whose speaker label holds this mention's name, or `NONE`. */
  readonly namedVoice: number;
  /** The turn whose speaker this mention names, or `NONE`. */
  readonly speaksTurn: number;
  /** The later mentions to which it could be a fronted or quoted cataphor. */
  readonly subjectsAhead: readonly number[];
}

export interface Discourse {
  readonly passage: ResolverInput;
  readonly lexicon: Lexicon;
  /**
   * False turns off the rules that overrule the network, since they rely on English words and
   * natural gender.
   */
  readonly isEnglish: boolean;
  readonly mentions: readonly Referring[];
  /** Here `speaker` is the index of a mention. */
  readonly turns: readonly Turn[];
  readonly children: readonly (readonly number[])[];
  /** Each token's row in the word vectors. */
  readonly vectorRows: Int32Array;
}

export function readDiscourse(text: ProfiledPassage, lexicon: Lexicon): Discourse {
  const { passage, mentions: profiles, quotations } = text;
  const children = childrenOf(passage.syntax.head);
  const mentionAtHead = mentionsByHead(profiles);
  const glossary = new Glossary(passage, lexicon);
  const roles = rolesOfMentions(passage, profiles, children, mentionAtHead);
  const paragraphOf = paragraphIndexes(passage);
  const found = findTurns(passage, quotations, paragraphOf, children);
  const turns = found.turns.map((turn) => ({
    ...turn,
    speaker: mentionAtHead.get(turn.speaker) ?? NONE,
  }));
  const turnOfSpeaker = new Map(turns.map(({ speaker }, turn) => [speaker, turn]));
  const ahead = subjectMentionsAhead(text, mentionAtHead);
  const examples = exampleStarts(passage);
  const voiceOf = numbering();
  const voiceOfName = voicesByName(passage, voiceOf);

  const mentions = profiles.map((profile, index): Referring => {
    const { speaker, addressee } = passage.sentences[profile.sentence];
    const turn = profile.quotation === NONE ? NONE : found.turnOfQuotation[profile.quotation];
    const headForm = passage.tokens[profile.head].form;
    return {
      index,
      profile,
      words: wordsOf(profile, passage, glossary),
      syntax: roles[index],
      paragraph: paragraphOf[profile.head],
      example: examples.findLastIndex((start) => start <= profile.head),
      inDateline:
        profile.type === 'proper' &&
        isInDateline(passage, passage.sentences[profile.sentence], profile.head),
      turn,
      voice: voiceOf(turn === NONE ? (speaker ?? '') : `"${turn}`),
      hearer: turn === NONE && addressee ? voiceOf(addressee) : NONE,
      namedVoice:
        profile.type === 'proper' ? (voiceOfName.get(headForm.toLowerCase()) ?? NONE) : NONE,
      speaksTurn: turnOfSpeaker.get(index) ?? NONE,
      subjectsAhead: ahead[index],
    };
  });
  const isEnglish = isReadAsEnglish(passage);
  const { vectorRows } = glossary;
  return { passage, lexicon, isEnglish, mentions, turns, children, vectorRows };
}

export function paragraphIndexes({ tokens, sentences }: ResolverInput): Int32Array {
  const indexes = new Int32Array(tokens.length);
  let paragraph = 0;
  sentences.forEach(({ start, end, startsParagraph }, index) => {
    if (startsParagraph && index > 0) paragraph++;
    indexes.fill(paragraph, start, end);
  });
  return indexes;
}

/** Labels come as "ANNA", "Anna Lee", "AnnaLee" or "anna_lee". */
export function wordsOfLabel(label: string): string[] {
  return label.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu)?.map((word) => word.toLowerCase()) ?? [];
}

function voicesByName(
  { sentences }: ResolverInput,
  voiceOf: (label: string) => number,
): Map<string, number> {
  const labels = new Set(
    sentences.flatMap(({ speaker, addressee }) => [speaker ?? '', addressee ?? '']),
  );
  const voices = new Map<string, number>();
  for (const label of labels) {
    for (const word of wordsOfLabel(label)) voices.set(word, voiceOf(label));
  }
  return voices;
}

const EXAMPLE_LABEL = /^(\(\d+[a-z]?\)|\d+[a-z]?[.)]|\(?[a-z][.)])\s/;
const LABELLED_SHARE = 0.8;
const MAX_EXAMPLE_TOKENS = 50;
const DATELINE = /^\p{Lu}{3}[\p{Lu} ]*(, [\p{L}. ]+\d*)? ?(\([\p{L} ]+\))? ?(—|–|--|- )/u;
const OPENING_CHARACTERS = 60;

/**
 * In a list of numbered examples, each is a text of its own. Gives the first token of each, or
 * nothing for any other text.
 */
function exampleStarts({ text, tokens }: ResolverInput): number[] {
  const lineStarts = tokens.flatMap(({ start }, at) =>
    at === 0 || text.slice(tokens[at - 1].end, start).includes('\n') ? [at] : [],
  );
  const labelled = lineStarts.filter((at) =>
    EXAMPLE_LABEL.test(text.slice(tokens[at].start, tokens[at].start + OPENING_CHARACTERS)),
  );
  const isList = labelled.length > 1 && labelled.length >= LABELLED_SHARE * lineStarts.length;
  return isList && tokens.length <= MAX_EXAMPLE_TOKENS * labelled.length ? labelled : [];
}

/** The place and agency that open a news story, as in "WASHINGTON (AP) —". */
function isInDateline({ text, tokens }: ResolverInput, sentence: Span, position: number): boolean {
  const { start } = tokens[sentence.start];
  const dateline = DATELINE.exec(text.slice(start, start + OPENING_CHARACTERS));
  return dateline !== null && tokens[position].end <= start + dateline[0].length;
}
