// Stretches of a conversation in which one party is likely to be somebody else.
import type { Quotation } from '../../doc/layer.ts';
import { paragraphsAround } from '../../doc/speech.ts';
import { sigmoid } from '../../ml/vectors.ts';
import { sum } from '../../util/lists.ts';
import { counted } from '../../util/words.ts';
import { isOpen, moveOf } from '../groups.ts';
import { choiceOf, noteOn, spread, type Evidence, type Proposal } from './proposal.ts';
import { runsOf } from './runs.ts';
import {
  canBe,
  identifies,
  sexOf,
  spanOf,
  Votes,
  type Person,
  type Survey,
  type Use,
} from './survey.ts';

/** A person's role, as speaker or addressee, in one quotation. */
interface Part {
  readonly quotation: Quotation;
  readonly speaks: boolean;
  /** Its "I" or its "you", and what the narration calls it there. */
  readonly uses: readonly Use[];
  /** The narration names it as the speaker, or the speaker calls it by name. */
  readonly isNamed: boolean;
  /** A mention in the quotation that is evidence against this person having the role. */
  readonly against?: Use;
}

/** Tokens of narration that end a conversation, and that can stand between a quotation and its tag. */
const [PAUSE, TAG_REACH] = [250, 8];
const INTRODUCING = /^(am|['’]m|me|myself|name[ds]?|called|be|being)$/i;
const SCENE_REACH = 300;
/** What each sign adds to the log odds that a part is somebody else's. */
const ODDS = {
  base: -2.6,
  unsure: 0.45,
  unnamed: 0.8,
  far: 0.45,
  selfNamed: 2.4,
  against: 1.5,
  nearby: 0.4,
  long: -1.2,
};
/**
 * Doubt grows by one step for each of these levels that the model's certainty is below, and for
 * each distance within which nothing names the person.
 */
const CERTAINTIES = [0.995, 0.97, 0.9];
const DISTANCES = { speaker: [100, 250, 600], listener: [10, 100, 250, 600] };
/** A part that is less doubtful than this ends a run. */
const LEAST_DOUBT = 0.17;
/** A speech with more pronouns than this is seldom given to the wrong person. */
const LONG_SPEECH = 20;

export function proposeSpeakers(survey: Survey): Proposal[] {
  return survey.people.flatMap((person) => {
    const parts = [...person.spoken, ...person.heard]
      .sort((a, b) => a.span.start - b.span.start)
      .map((quotation) => partOf(survey, person, quotation));
    const conversations = runsOf(
      parts,
      (a, b) => b.quotation.span.start - a.quotation.span.end > PAUSE,
    );
    return conversations.flatMap((conversation) => {
      const doubts = doubtsOf(survey, person, conversation);
      const doubted = [...conversation.keys()].filter((at) => doubts[at] > LEAST_DOUBT);
      return runsOf(doubted, (a, b) => b > a + 1).flatMap((run) => {
        // One answer covers the whole run, so several slight doubts count for less than their sum.
        const effect = sum(run, (at) => 1.5 * doubts[at] ** 1.5 * conversation[at].uses.length);
        const own = run.map((at) => conversation[at]);
        return effect > 0 ? proposalOf(survey, person, own, effect) : [];
      });
    });
  });
}

function partOf(survey: Survey, person: Person, quotation: Quotation): Part {
  const { span, speaker } = quotation;
  const speaks = speaker === person.entity;
  const inside = survey.usesIn(quotation);
  const own = inside.filter((use) => use.person === person);
  const paragraph = paragraphsAround(survey.document, span);
  const [start, end] = [
    Math.max(paragraph.start, span.start - TAG_REACH),
    Math.min(paragraph.end, span.end + TAG_REACH),
  ];
  const tags = speaks
    ? [
        ...survey.usesBetween(start, span.start, person.uses),
        ...survey.usesBetween(span.end, end, person.uses),
      ].filter((use) => !use.quotation)
    : [];
  const calls = speaks ? [] : inside.filter(({ isCall }) => isCall);
  const voiced = own.filter(({ form }) => form.key === (speaks ? 'i' : 'you'));
  const isNamed =
    quotation.kind === 'turn' ||
    (speaks && quotation.kind === 'letter' && own.some(identifies)) ||
    [...tags, ...calls].some((use) => use.person === person && identifies(use));
  const against =
    own.find(
      (use) => use.form.kind === 'name' && speaks && !use.isCall && !introduces(survey, use),
    ) ??
    calls.find(({ form }) => !canBe(sexOf(form), person.sex)) ??
    calls.find((use) => use.person !== person && use.form.kind === 'name');
  const uses = [...voiced, ...tags.filter((use) => use.form.kind === 'third')];
  return { quotation, speaks, uses, isNamed, against };
}

/** Whether a speaker introduces herself with this name, as in "I am Anne" or "call me Cordelia". */
function introduces({ document }: Survey, { start }: Use): boolean {
  return document.tokens
    .slice(Math.max(0, start - 3), start)
    .some(({ form }) => INTRODUCING.test(form));
}

/**
 * The probability that each part belongs to somebody else. It is zero between two parts that a
 * person has decided.
 */
function doubtsOf(survey: Survey, person: Person, parts: readonly Part[]): number[] {
  const isDecided = ({ quotation, uses }: Part): boolean =>
    !isOpen(quotation) || uses.some(({ mention }) => !isOpen(mention));
  const [first, last] = [parts.findIndex(isDecided), parts.findLastIndex(isDecided)];
  const isEverNamed = first >= 0 || parts.some(({ isNamed }) => isNamed);
  return parts.map(({ quotation, speaks, uses, isNamed, against }, at) => {
    if (isNamed || (first <= at && at <= last)) return 0;
    const { span, certainty = 1 } = quotation;
    const isOnScene = (reach: number): boolean =>
      survey
        .usesBetween(span.start - reach, span.end + reach, person.uses)
        .some((use) => identifies(use) && (!use.quotation || use.isCall));
    const isOpposedNearby = parts.slice(Math.max(0, at - 2), at + 3).some((part) => part.against);
    return sigmoid(
      ODDS.base +
        ODDS.unsure * CERTAINTIES.filter((level) => certainty < level).length +
        (isEverNamed ? 0 : ODDS.unnamed) +
        ODDS.far *
          DISTANCES[speaks ? 'speaker' : 'listener'].filter((reach) => !isOnScene(reach)).length +
        (against ? (speaks ? ODDS.selfNamed : ODDS.against) : isOpposedNearby ? ODDS.nearby : 0) +
        (uses.length > LONG_SPEECH ? ODDS.long : 0),
    );
  });
}

function proposalOf(
  survey: Survey,
  person: Person,
  parts: readonly Part[],
  effect: number,
): Proposal {
  const spoken = parts.filter(({ speaks }) => speaks).map(({ quotation }) => quotation);
  const heard = parts.filter(({ speaks }) => !speaks).map(({ quotation }) => quotation);
  const mentions = [...new Set(parts.flatMap(({ uses }) => uses.map(({ mention }) => mention)))];
  const voiced = parts.filter(({ uses }) => uses.length > 0);
  const shown = spread(voiced);
  const opposed = parts.find(({ against }) => against);
  const evidence = shown.map(({ uses, speaks }, at): Evidence => ({
    span: spanOf(uses[0]),
    note: noteOn(at, shown.length, speaks ? 'speaking' : 'spoken to'),
  }));
  if (opposed) evidence.unshift({ span: spanOf(opposed.against!), note: 'the reason' });
  const other = likeliestOther(survey, person, parts);
  const role =
    heard.length === 0 ? 'speaks' : spoken.length === 0 ? 'is spoken to' : 'speaks and listens';
  const group = { mentions, pronouns: [], spoken, heard };
  return {
    topic: survey.topicOf('speaker', mentions[0], mentions.at(-1)!),
    from: person.entity,
    to: other?.entity ?? 'new',
    question: `Is it ${choiceOf(other, person)}${other ? ',' : ''} who ${role} here?`,
    reason: reasonFor(person, parts, opposed),
    evidence,
    move: moveOf(
      group,
      'new',
      shown.map(({ uses }) => uses[0].mention),
    ),
    mentions: mentions.length,
    quotations: parts.length,
    effect,
  };
}

function reasonFor({ name }: Person, parts: readonly Part[], opposed: Part | undefined): string {
  const { against, speaks } = opposed ?? {};
  if (!against) {
    const where = parts.length > 1 ? `in these ${counted(parts.length, 'quotation')}` : 'here';
    return `Nothing ${where} names “${name}” as the one who speaks or listens.`;
  }
  const words = `“${against.form.text}”`;
  if (speaks) return `The speaker says ${words}, and people seldom speak of themselves by name.`;
  return `The listener is called ${words}.`;
}

/** Someone whom the narration names or a speaker calls nearby, and who is not only spoken of. */
function likeliestOther(
  survey: Survey,
  person: Person,
  parts: readonly Part[],
): Person | undefined {
  const [start, end] = [parts[0].quotation.span.start, parts.at(-1)!.quotation.span.end];
  const votes = new Votes();
  for (const use of survey.usesBetween(start - SCENE_REACH, end + SCENE_REACH).filter(identifies)) {
    const gap = Math.max(0, start - use.start, use.start - end);
    const weight =
      (use.person.names.length > 0 || use.person.narrates ? 1 : 0.3) * 0.5 ** (gap / 100);
    if (!use.quotation || use.isCall) votes.add(use.person, weight);
    else if (gap === 0) votes.add(use.person, -0.5);
  }
  const tags = parts.flatMap(({ uses }) => uses.flatMap(({ form }) => sexOf(form) ?? []));
  const partners = new Set(
    parts.flatMap(({ speaks, quotation }) =>
      !speaks && partOf(survey, survey.byEntity.get(quotation.speaker) ?? person, quotation).isNamed
        ? quotation.speaker
        : [],
    ),
  );
  return votes.best(
    (other) =>
      other !== person &&
      votes.of(other) > 0 &&
      !partners.has(other.entity) &&
      canBe(tags[0], other.sex),
  );
}
