// The mentions in the narration around a turn that say, or hint, whose it is.
import type { Span } from '../../../doc/span.ts';
import { NONE } from '../../../lang/en/mentions/profile.ts';
import { isSaying } from '../../../lang/en/mentions/turns.ts';
import { firstIndex } from '../../../util/lists.ts';
import type { Discourse, Referring } from '../features/discourse.ts';
import { isSubject } from '../features/roles.ts';

/** Mentions by index, or `NONE`. */
export interface Tags {
  /**
   * The speaker in a speech tag, as in "said Ann" and "she went on:". A label or a signature counts
   * too.
   */
  readonly tag: number;
  /** The addressee in a speech tag, as in "she told Tom" and "he said to her". */
  readonly told: number;
  /** The subject of the narration in the same paragraph. */
  readonly actor: number;
  /** The subjects of the nearest sentences of narration in the paragraphs before and after. */
  readonly before: number;
  readonly after: number;
}

export const NO_TAGS: Tags = { tag: NONE, told: NONE, actor: NONE, before: NONE, after: NONE };

/** Tokens between a quotation and its tag's verb, as in "the old man slowly said". */
const TAG_REACH = 8;
const TELLING = /^(ask|tell|beg|warn|answer|address)$/;

/** `room` is the narration's extent: from the turn before, to the turn after. */
export function tagsAround(
  parts: readonly Span[],
  room: Span,
  discourse: Discourse,
  paragraphOf: Int32Array,
): Tags {
  const { passage, mentions } = discourse;
  const [{ start }, { end }] = [parts[0], parts.at(-1)!];
  const gaps = parts.map((part, at) => ({
    start: part.end,
    end: parts[at + 1]?.start ?? room.end,
  }));
  const subjectsIn = (span: Span): Referring[] =>
    mentionsIn(span, discourse)
      .map((at) => mentions[at])
      .filter(({ syntax, profile }) => isSubject(syntax) && profile.enclosing === NONE);
  const mainOf = (subjects: readonly Referring[], sentence: number | undefined): number => {
    const own = subjects.filter(({ profile }) => profile.sentence === sentence);
    return (own.find(({ syntax }) => syntax.role === 'main subject') ?? own[0])?.index ?? NONE;
  };
  const earlier = subjectsIn({ start: Math.max(room.start, start - 120), end: start });
  const later = subjectsIn({ start: end, end: Math.min(room.end, end + 60) });
  const last = mainOf(earlier, earlier.at(-1)?.profile.sentence);
  const next = mainOf(later, later[0]?.profile.sentence);
  const isBeside = (mention: number, token: number): boolean =>
    mention !== NONE && paragraphOf[mentions[mention].profile.start] === paragraphOf[token];

  const following = gaps.map((gap) => tagAfter(gap, discourse, paragraphOf)).find(Boolean);
  const leading = start > room.start ? tagBefore(earlier, start, discourse) : undefined;
  // In 'Tom said, "Pay up." Bill laughed.', the full stop has closed Tom's sentence.
  const isClosed = passage.tokens[parts[0].end - 2]?.form === '.';
  const found = leading && (isClosed || !following) ? leading : following;
  const [between] = gaps.slice(0, -1).flatMap(subjectsIn);
  return {
    tag: found?.subject ?? NONE,
    told: found ? toldBy(found, discourse) : NONE,
    actor: found
      ? NONE
      : (between?.index ?? (isBeside(last, start) ? last : isBeside(next, end - 1) ? next : NONE)),
    before: isBeside(last, start) ? NONE : last,
    after: isBeside(next, end - 1) ? NONE : next,
  };
}

export function mentionsIn({ start, end }: Span, { mentions }: Discourse): number[] {
  const found: number[] = [];
  let at = firstIndex(0, mentions.length, (index) => mentions[index].profile.start >= start);
  for (; at < mentions.length && mentions[at].profile.start < end; at++) found.push(at);
  return found;
}

interface Tag {
  readonly subject: number;
  /** The position of the verb of saying. */
  readonly verb: number;
}

/**
 * Finds a tag after a quotation by word order, which is surer than the parse: a parser takes "said
 * John" for an imperative.
 */
function tagAfter(gap: Span, discourse: Discourse, paragraphOf: Int32Array): Tag | undefined {
  const { passage, mentions } = discourse;
  const { tokens, syntax } = passage;
  let { start } = gap;
  while (start < gap.end && /^[,—–-]+$/.test(tokens[start].form)) start++;
  const end = Math.min(gap.end, start + TAG_REACH);
  if (start >= end || paragraphOf[start] !== paragraphOf[gap.start - 1]) return undefined;
  // After a comma, or in lower case, the sentence goes on, and any verb will do: "'No,' stipulated Tom."
  const closing = tokens[gap.start - 2].form;
  const runsOn =
    closing === ',' || tokens[gap.start - 1].form === ',' || /^\p{Ll}/u.test(tokens[start].form);
  const isVerb = (at: number): boolean =>
    isSaying(at, passage) ||
    (runsOn && (syntax.upos[at] === 'VERB' || /^\p{Ll}+ed$/u.test(tokens[at].form)));
  const near = mentionsIn({ start, end }, discourse).map((at) => mentions[at]);
  const [first] = near;
  if (!first || first.words.pronoun === 'it') return undefined;
  if (first.profile.start > start) {
    const isInverted =
      isVerb(start) &&
      first.profile.start <= start + 2 &&
      !/^(to|at|with)$/.test(tokens[start + 1].form);
    if (isInverted && !/ing$/.test(tokens[start].form))
      return { subject: first.index, verb: start };
    if (!/^(and|then|but)$/i.test(tokens[start].form) || first.profile.start > start + 2)
      return undefined;
  }
  // "Her voice" and "his tone" speak for their owner.
  const subject = /^(voice|tone)$/.test(tokens[first.profile.head].form)
    ? (mentions[first.syntax.possessor] ?? first)
    : first;
  for (let at = first.profile.head + 1; at < Math.min(gap.end, first.profile.end + 3); at++) {
    if (
      isVerb(at) &&
      (runsOn || closing !== '.' || /^(said|added|continued)$/.test(tokens[at].form))
    )
      return { subject: subject.index, verb: at };
  }
  return undefined;
}

/** The narration leads into the quotation with a colon, or with a verb of saying in the same sentence. */
function tagBefore(
  subjects: readonly Referring[],
  start: number,
  { passage }: Discourse,
): Tag | undefined {
  const { tokens, sentences } = passage;
  let lead = start - 1;
  while (lead > 0 && /^[—–-]+$/.test(tokens[lead].form)) lead--;
  if (/^[.?!”"’']+$/.test(tokens[lead].form)) return undefined;
  const own = subjects.filter(({ profile }) => sentences[profile.sentence].end > lead);
  const people = own.filter(({ words }) => words.pronoun !== 'it' && words.gender !== 'neuter');
  for (
    let verb = lead;
    own.length > 0 && verb >= sentences[own[0].profile.sentence].start;
    verb--
  ) {
    if (!isSaying(verb, passage)) continue;
    const subject =
      people.findLast(({ syntax }) => syntax.ancestors[1] === verb) ??
      people.findLast(
        ({ profile, syntax }) => profile.start < verb && syntax.role === 'main subject',
      ) ??
      people.findLast(({ profile }) => profile.start < verb);
    if (subject) return { subject: subject.index, verb };
  }
  const main = people.findLast(({ syntax }) => syntax.role === 'main subject');
  return main && tokens[lead].form === ':'
    ? { subject: main.index, verb: main.syntax.ancestors[1] }
    : undefined;
}

function toldBy({ subject, verb }: Tag, discourse: Discourse): number {
  const { passage, mentions } = discourse;
  const { tokens, syntax } = passage;
  const from = Math.max(verb + 1, mentions[subject].profile.end);
  for (const at of mentionsIn({ start: from, end: from + TAG_REACH }, discourse)) {
    const { profile, words } = mentions[at];
    if (
      profile.sentence !== mentions[subject].profile.sentence ||
      /^["“‘]/.test(tokens[profile.start - 1].form)
    )
      break;
    if (profile.reflexive || words.gender === 'neuter' || profile.possessive) continue;
    const word = syntax.lemma[profile.start - 1];
    if (
      word === 'to' ||
      TELLING.test(word) ||
      (word === 'at' && /^(look|smile|glance)/.test(syntax.lemma[profile.start - 2]))
    )
      return at;
  }
  return NONE;
}
