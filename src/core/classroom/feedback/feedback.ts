import { describeError } from '../../eval/errors/describe.ts';
import type { ErrorType } from '../../eval/errors/types.ts';
import { wordingOf, type Wording } from '../../eval/errors/wording.ts';
import type { Document } from '../../doc/document.ts';
import { containsSpan, hullOf, type Span } from '../../doc/span.ts';
import type {
  Answer,
  KeyMention,
  MarkedItem,
  Marking,
  Outcome,
  Reply,
  Task,
  TaskKey,
} from '../exercise/exercise.ts';
import { documentOf } from '../exercise/task-document.ts';
import { quoted, sentenceNumber } from './quoting.ts';

/** What to tell a student about one item that lost a point. All of it is text, to be escaped. */
export interface Feedback {
  /** The id of the marked item. */
  readonly item: string;
  readonly outcome: Outcome;
  /** Its type in the error analysis, where it has one. */
  readonly type?: ErrorType;
  readonly spans: readonly Span[];
  /** The sentence's number, from 1, which tells one “she” from another. */
  readonly sentence: number;
  /** How the answer differs from the key. */
  readonly text: string;
  /** Shown in place of `text` when that would give the answer away before another try. */
  readonly hint?: string;
  /** How to think about it next time. */
  readonly advice: string;
}

type Remark = Pick<Feedback, 'type' | 'text' | 'hint' | 'advice'>;

interface Setting {
  readonly document: Document;
  readonly wording: Wording;
  readonly key: TaskKey;
}

const NAMES = { key: 'the key', response: 'your answer' };
const REMARKS = {
  mentions: onMention,
  link: onLink,
  antecedent: onAntecedent,
  cataphors: onCataphor,
};

/** One entry for each wrong, missed or extra item, in the order of the text. */
export function feedbackOn(
  task: Task,
  key: TaskKey,
  _answer: Answer,
  marking: Marking,
): Feedback[] {
  const document = documentOf(task);
  const setting = { document, wording: wordingOf(document), key };
  return marking.items
    .filter(({ outcome }) => outcome !== 'right' && outcome !== 'optional')
    .map((item) => ({
      item: item.id,
      outcome: item.outcome,
      spans: item.spans,
      sentence: sentenceNumber(task, item.spans),
      ...REMARKS[task.kind](item, setting),
    }));
}

/** A few words to go with a score. */
export function verdictOn({ score, outOf, items }: Marking): string {
  if (items.every(({ outcome }) => outcome === 'right' || outcome === 'optional')) {
    return 'All correct. Well done!';
  }
  if (outOf === 0 || score / outOf >= 0.75) return 'Nearly there.';
  return score > 0 ? 'Part of the way there.' : 'Not yet, but the notes below will help.';
}

function described(
  document: Document,
  type: ErrorType,
  spans: Reply,
  otherSpans: Reply | undefined,
): Pick<Remark, 'type' | 'text'> {
  return { type, text: describeError(document, { type, spans, otherSpans }, NAMES) };
}

function onMention(item: MarkedItem, { document, wording, key }: Setting): Remark {
  const words = quoted(document, item.spans);
  if (item.outcome === 'extra') {
    return {
      type: 'extraMention',
      text: `You marked ${words}, which the key does not count as a mention of its own.`,
      advice: 'Ask whether these words stand for someone or something that could come up again.',
    };
  }
  if (item.outcome === 'wrong' && item.given) {
    const isShort = containsSpan(hullOf(item.spans), hullOf(item.given));
    return {
      ...described(document, 'span', item.given, item.spans),
      advice: isShort
        ? 'Close. Take the whole phrase, with the words that describe its main word.'
        : 'Close. Look again at where the phrase begins and ends.',
    };
  }
  const outer = key.mentions.findLast(
    ({ id, spans }) => id !== item.mention && containsSpan(hullOf(spans), hullOf(item.spans)),
  );
  const reason = wording.isPronoun(item.spans)
    ? 'Pronouns refer to things, so they count.'
    : 'Names and noun phrases count, for things and places as well as people.';
  return {
    type: 'missingMention',
    text: `${words} is a mention too.`,
    advice: outer
      ? `One mention can sit inside another: this one is inside ${quoted(document, outer.spans)}.`
      : reason,
  };
}

function onLink(item: MarkedItem, { document, wording }: Setting): Remark {
  const partner = clearest(item.expected, wording);
  if (item.outcome === 'missed') {
    return {
      ...described(document, 'divided', item.spans, partner),
      advice: wording.isPronoun(item.spans)
        ? 'Ask who or what the pronoun stands for, and link it to that.'
        : 'One thing can be named more than once, and in different words.',
    };
  }
  return {
    ...described(document, 'conflated', item.spans, item.given),
    advice: partner
      ? `It belongs with ${quoted(document, partner)}.`
      : 'Link two mentions only if they are the very same person or thing, not just related.',
  };
}

function onAntecedent(item: MarkedItem, setting: Setting): Remark {
  const { document, wording, key } = setting;
  const { spans, given, expected } = item;
  const words = quoted(document, spans);
  const opens = expected.some((reply) => reply.length === 0);
  const antecedent = antecedentOf(key.mentions[item.mention!], setting);
  const target = antecedent ?? clearest(expected, wording);
  const named = target && quoted(document, target);
  const earlier = antecedent ? 'It refers back to' : 'The same thing is mentioned earlier, as';
  const truth = opens
    ? `Nothing earlier refers to the same thing${named ? `: ${named} comes later` : ''}.`
    : `${earlier} ${named}.`;
  const remark = (hint: string, advice: string, type?: ErrorType): Remark => ({
    type,
    text: `${hint} ${truth}`,
    hint,
    advice,
  });
  if (!given) {
    return remark(
      `You gave no answer for ${words}.`,
      'A wrong answer costs nothing, so have a go.',
    );
  }
  if (given.length === 0) {
    const hint = `${words} ${antecedent ? 'does have an antecedent' : 'is not the first mention'}.`;
    return remark(hint, 'Read back from it, into the earlier sentences if need be.', 'recall');
  }
  const isForward = !opens && given[0].start >= hullOf(spans).end;
  if (isForward) {
    const hint = `For ${words} you picked ${quoted(document, given)}, which comes after it.`;
    return remark(hint, 'An antecedent comes earlier in the text.', 'precision');
  }
  return remark(
    described(document, 'precision', spans, given).text,
    'Read the sentence with your choice in its place. Does it still mean the same?',
    'precision',
  );
}

function onCataphor(item: MarkedItem, setting: Setting): Remark {
  const { document, key } = setting;
  const words = quoted(document, item.spans);
  const own = key.mentions[item.mention!];
  if (item.outcome === 'missed') {
    const postcedent = postcedentOf(own, setting);
    const target = postcedent ? ` to ${quoted(document, postcedent)}` : '';
    return {
      type: 'recall',
      text: `${words} is a cataphor: it points forward${target}.`,
      advice: 'Look for a mention that you cannot identify until you have read on.',
    };
  }
  const remark = (reason: string, advice: string): Remark => ({
    type: 'precision',
    text: `${words} is not a cataphor${reason}.`,
    advice,
  });
  const cataphor = cataphorOf(own, setting);
  if (cataphor) {
    return remark(
      `: it is the postcedent that ${quoted(document, cataphor.spans)} points forward to`,
      'The cataphor is the one that comes first, and waits to be explained.',
    );
  }
  const antecedent = antecedentOf(own, setting);
  if (antecedent) {
    return remark(
      `: it refers back to ${quoted(document, antecedent)}`,
      'A mention that points back is an anaphor. A cataphor points forward.',
    );
  }
  return remark(' in the key', 'A cataphor needs a later mention to say what it means.');
}

function chainOf({ entity }: KeyMention, { key }: Setting): KeyMention[] {
  return key.mentions.filter((other) => other.entity === entity);
}

/** The nearest later mention that says who or what is meant. */
function postcedentOf(cataphor: KeyMention, setting: Setting): Reply | undefined {
  const later = chainOf(cataphor, setting).filter(({ id }) => id > cataphor.id);
  return clearest(later.map(({ spans }) => spans).reverse(), setting.wording);
}

/** The cataphor whose postcedent this mention is. */
function cataphorOf(own: KeyMention, setting: Setting): KeyMention | undefined {
  return chainOf(own, setting).findLast(
    (other) => other.cataphor && postcedentOf(other, setting) === own.spans,
  );
}

/**
 * The mention that feedback may say this one refers back to. Not every earlier mention will do: a
 * cataphor points forward, its postcedent does not point back, and a name or a description does not
 * depend on a pronoun.
 */
function antecedentOf(own: KeyMention, setting: Setting): Reply | undefined {
  if (own.cataphor || cataphorOf(own, setting)) return undefined;
  const { wording } = setting;
  const earlier = chainOf(own, setting)
    .filter(({ id, cataphor }) => id < own.id && !cataphor)
    .map(({ spans }) => spans)
    .filter((spans) => wording.isPronoun(own.spans) || !wording.isPronoun(spans));
  return clearest(earlier, wording);
}

/** The last reply that is not a pronoun, since “it refers to ‘she’” explains little. */
function clearest(replies: readonly Reply[], wording: Wording): Reply | undefined {
  const mentions = replies.filter((reply) => reply.length > 0);
  return mentions.findLast((spans) => !wording.isPronoun(spans)) ?? mentions.at(-1);
}
