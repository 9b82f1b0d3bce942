// Entities that are likely to be one person.
import { paragraphsAround } from '../../doc/speech.ts';
import { sigmoid } from '../../ml/vectors.ts';
import { sum } from '../../util/lists.ts';
import { counted } from '../../util/words.ts';
import { isPronoun } from '../forms.ts';
import { isMarriedName } from './names.ts';
import { spread, type Evidence, type Proposal } from './proposal.ts';
import { canBe, identifies, spanOf, Votes, type Person, type Survey, type Use } from './survey.ts';

interface Match {
  readonly other: Person;
  readonly chance: number;
  readonly reason: string;
}

/** The evidence that relates one person to each of the others. */
interface Ties {
  /** For each other person, how many of this person's passages mention them close by. */
  readonly near: Votes;
  readonly passages: number;
  /**
   * For each other person, how many passages name both in one clause, or as the speakers of
   * consecutive turns.
   */
  readonly apart: Votes;
  /**
   * For each other person, how often they speak just before or after this person is addressed by
   * name.
   */
  readonly answers: Votes;
  readonly calls: number;
}

/** Distances, in tokens. */
const [NEAR, SAME_CLAUSE, TAG_REACH] = [120, 20, 3];
const MOST_PEOPLE = 250;
const SAMPLE = 200;
/** The probability that an entity without a name is the same person as some other entity. */
const NAMELESS = 0.4;
/** The prior log odds that two named entities are the same person, by how alike their names are. */
const ODDS = { same: 1, kin: -1.5, open: -4, rival: -Infinity, marriedAtOnce: -2 };
/**
 * Each passage that the two share raises those odds, up to a limit. Each in which they meet as two
 * people lowers them.
 */
const PASSAGE = { shared: 0.12, meeting: 1.5, most: 3 };
/** Each "no" from the user multiplies the probability by this. */
const AFTER_NO = 0.1;
/** Terms of address that could be used for anybody, and so identify nobody. */
const ADDRESS =
  /^ (my )?(dear|sir|madam|ma'am|miss|dear (sir|fellow|boy|girl|child)|friend|love|child)$/;

/** `isRefused` says whether a person has told two entities apart. */
export function proposeMerges(
  survey: Survey,
  isRefused: (a: Person, b: Person) => boolean,
): Proposal[] {
  const people = survey.people.slice(0, MOST_PEOPLE);
  const ties = new Map(people.map((person) => [person, tiesOf(survey, person)]));
  return people.flatMap((person, rank) => {
    // Each pair is proposed once, from the smaller entity, unless only the larger one lacks a name.
    const others = people.filter(
      (other, at) =>
        other !== person &&
        canBe(person.sex, other.sex) &&
        (at < rank || (isNamed(other) && !isNamed(person))),
    );
    const matches = others.map((other) => matchOf(survey, person, other, ties));
    const open = matches.filter(({ other }) => !isRefused(person, other));
    const [best] = open.sort((a, b) => b.chance - a.chance);
    if (!best?.chance || ADDRESS.test(typical(person)[0].form.key)) return [];
    const isKnown = isNamed(person) || person.narrates;
    const refused = matches.filter((match) => !open.includes(match) && match.chance >= best.chance);
    const chance = Math.max(best.chance, isKnown ? 0 : NAMELESS) * AFTER_NO ** refused.length;
    return proposalOf(survey, person, { ...best, chance });
  });
}

/**
 * Whether a person has a reliable name. If the narration hardly uses it for someone who speaks a
 * lot, it may only have come up in conversation.
 */
function isNamed({ names, isBarelyNamed }: Person): boolean {
  return names.length > 0 && !isBarelyNamed;
}

function tiesOf(survey: Survey, person: Person): Ties {
  const [near, apart, answers] = [new Votes(), new Votes(), new Votes()];
  const worded = person.uses.filter(identifies);
  const sample = spread(worded.length > 0 ? worded : person.uses, SAMPLE);
  const vote = (votes: Votes, uses: readonly Use[]): void =>
    new Set(uses.map((use) => use.person)).forEach((other) => votes.add(other));
  for (const use of sample) {
    const around = survey.usesBetween(use.start - NEAR, use.end + NEAR).filter(identifies);
    vote(near, around);
    vote(
      apart,
      around.filter((one) => one.person !== person && meet(survey, use, one)),
    );
  }
  const calls = worded.filter(({ isCall }) => isCall);
  for (const { quotation } of calls) {
    const { span, speaker } = quotation!;
    const around = survey.usesBetween(span.start - NEAR, span.end + NEAR);
    vote(
      answers,
      around.filter((one) => !one.quotation && identifies(one) && one.person.entity !== speaker),
    );
  }
  const isCalledOnly = calls.length >= 2 && calls.length > worded.length / 2;
  return { near, passages: sample.length, apart, answers, calls: isCalledOnly ? calls.length : 0 };
}

/** Whether two mentions are placed so that they can hardly refer to one person. */
function meet(survey: Survey, a: Use, b: Use): boolean {
  const [first, second] = a.start < b.start ? [a, b] : [b, a];
  const { tokens } = survey.document;
  if (a.quotation !== b.quotation || second.start < first.end) return false;
  if (second.start - first.end <= SAME_CLAUSE) {
    const between = tokens.slice(first.end, second.start).map(({ form }) => form);
    // "Griffin, the stranger" may well be one man.
    if (between.length === 1 && between[0] === ',') return false;
    if (!between.some((form) => /^[.!?]$/.test(form))) return true;
  }
  const isTag = ({ start }: Use): boolean =>
    tokens.slice(Math.max(0, start - TAG_REACH), start).some(({ form }) => /^["”’]$/.test(form));
  if (a.quotation || !isTag(first) || !isTag(second)) return false;
  return (
    paragraphsAround(survey.document, first).end === paragraphsAround(survey.document, second).start
  );
}

function matchOf(
  survey: Survey,
  person: Person,
  other: Person,
  all: ReadonlyMap<Person, Ties>,
): Match {
  const { near, passages, apart } = all.get(person)!;
  const theirs = `“${other.name}”`;
  const match = (chance: number, reason: string): Match => ({ other, chance, reason });
  const seldom = apart.of(other) === 0 ? 'never' : 'seldom';
  const odds = Math.min(
    PASSAGE.most,
    PASSAGE.shared * near.of(other) - PASSAGE.meeting * apart.of(other),
  );
  const likeness =
    isNamed(person) && isNamed(other)
      ? survey.names.likeness(person.names, other.names)
      : undefined;

  const [called, hearer] = person.narrates ? [other, person] : [person, other];
  const { calls, answers } = all.get(called)!;
  const heard = answers.of(hearer) / (calls + 1);
  if (calls > 0 && heard > 1 / 3 && likeness !== 'same') {
    const who = hearer.narrates ? 'the narrator' : theirs;
    return match(
      heard * sigmoid(1 + Math.min(0, odds)) * (likeness === 'rival' ? 0.5 : 1),
      `“${called.name}” is mostly said to someone’s face, and ${answers.of(hearer)} of ${counted(calls, 'time')} ${who} is there to hear it.`,
    );
  }
  if (likeness) {
    const [name, otherName] = [person, other].map(({ names }) => `“${names[0].text}”`);
    const married = [person, other].find(({ names }) => isMarriedName(names[0]));
    const why =
      likeness === 'open' && married
        ? `“${married.names[0].text}” could be a married name`
        : name === otherName
          ? `Both are called ${name}`
          : `${name} and ${otherName} could be one person’s names`;
    const where =
      near.of(other) > 0 ? `, and they come in the same passages, but ${seldom} meet` : '';
    const isTooEarly =
      likeness === 'open' && married && !comesLater(married, married === person ? other : person);
    return match(
      sigmoid(ODDS[likeness] + odds + (isTooEarly ? ODDS.marriedAtOnce : 0)),
      `${why}${where}.`,
    );
  }
  if (person.narrates || other.narrates) return match(0, '');

  const worded = person.forms.filter((form) => !isPronoun(form));
  const shared = worded.filter(({ key }) => other.forms.some((form) => form.key === key));
  const share = sum(shared, sizeOfForm) / (sum(worded, sizeOfForm) + 2);
  const closeness = near.of(other) / (passages + 2);
  const company = sharedCompany(person, other, all);
  const fit = (0.5 * closeness + 0.3 * share + 0.2 * company) * (other.sex ? 1 : 0.5);
  const weight = other.uses.length / (other.uses.length + person.uses.length / 2);
  const link =
    share > closeness
      ? `Both are called “${shared[0].text}”`
      : `They are found in the same ${closeness > company / 2 ? 'passages' : 'company'}`;
  return match(
    fit * weight * sigmoid(1 + odds) * (isNamed(person) ? 0.5 : 1),
    `${lackOf(isNamed(person) ? other : person)}. ${link}, and ${seldom} meet.`,
  );
}

/** Whether this person first appears only after a good part of the other's mentions. */
function comesLater({ uses }: Person, other: Person): boolean {
  return (
    uses[Math.floor(uses.length / 10)].start > other.uses[Math.floor(other.uses.length / 4)].start
  );
}

function lackOf({ name, names }: Person): string {
  return `“${name}” ${names.length > 0 ? 'talks much, but the narration hardly names them' : 'has no name'}`;
}

function sizeOfForm({ mentions }: Person['forms'][number]): number {
  return mentions.length;
}

/** How far two people appear with the same others, as the cosine of their counts. */
function sharedCompany(a: Person, b: Person, all: ReadonlyMap<Person, Ties>): number {
  const [ofA, ofB] = [all.get(a)!.near, all.get(b)!.near];
  const product = (x: Votes, y: Votes): number =>
    sum(x.voted, (third) => (third === a || third === b ? 0 : x.of(third) * y.of(third)));
  return product(ofA, ofB) / (Math.sqrt(product(ofA, ofA) * product(ofB, ofB)) + 1);
}

function proposalOf(survey: Survey, person: Person, { other, chance, reason }: Match): Proposal {
  const quotations = person.spoken.length + person.heard.length;
  return {
    topic: survey.topicOf('merge', typical(person)[0].mention, typical(other)[0].mention),
    from: person.entity,
    to: other.entity,
    question: `Is ${labelOf(person)} the same as ${labelOf(other)}?`,
    reason,
    evidence: evidenceOf(survey, person, other),
    mentions: person.uses.length,
    quotations,
    effect: chance * Math.min(person.uses.length, other.uses.length),
  };
}

function labelOf(person: Person): string {
  return person.narrates && !isNamed(person) ? 'the narrator' : `“${person.name}”`;
}

/** The mentions of the form by which the person is best known. */
function typical({ names, forms, uses }: Person): Use[] {
  const known = names.at(0) ?? forms.find((form) => !isPronoun(form)) ?? forms[0];
  return uses.filter(({ form }) => form === known);
}

/**
 * The passages to show for a merge: where the two come closest, in each third of the person's
 * mentions.
 */
function evidenceOf(survey: Survey, person: Person, other: Person): Evidence[] {
  const theirs = other.uses.filter(identifies);
  const pairs = typical(person).map((use) => {
    const gapTo = (one: Use): number => Math.abs(one.start - use.start);
    const [closest] = survey
      .usesBetween(use.start - NEAR, use.end + NEAR, theirs)
      .toSorted((a, b) => gapTo(a) - gapTo(b));
    return { use, closest, gap: closest ? gapTo(closest) : NEAR };
  });
  const size = Math.ceil(pairs.length / 3);
  return [0, size, 2 * size].flatMap((start) => {
    const [best] = pairs.slice(start, start + size).sort((a, b) => a.gap - b.gap);
    return best ? { span: spanOf(best.use), other: best.closest && spanOf(best.closest) } : [];
  });
}
