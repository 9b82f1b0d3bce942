// Runs of "he" or "she" that are likely to be somebody else's.
import type { MentionId } from '../../doc/layer.ts';
import { sigmoid } from '../../ml/vectors.ts';
import { counted } from '../../util/words.ts';
import { isOpen, moveOf } from '../groups.ts';
import { choiceOf, noteOn, spread, type Proposal } from './proposal.ts';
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

/** Distances, in tokens. */
const [NEAR, PAUSE, FAR] = [80, 250, 400];
const FEWEST = 3;
/** What each sign adds to the log odds that a run is somebody else's. */
const ODDS = {
  base: -2.2,
  far: 0.6,
  rival: 1.6,
  unsure: 0.8,
  namedAfter: -1,
  narrated: -1.5,
};
const UNSURE = 0.7;

export function proposePronouns(survey: Survey): Proposal[] {
  const sureness = new Map(
    survey.layer.links.map(({ from, probability = 1 }) => [from, probability]),
  );
  return survey.people.flatMap((person) => {
    const named = person.uses.filter((use) => use.form.kind === 'name' || identifies(use));
    const pronouns = person.uses.filter(({ form }) => form.kind === 'third' && sexOf(form));
    // Speech and narration are examined separately, since each keeps talking about its own subject.
    return [true, false].flatMap((isSpoken) =>
      runsOf(
        pronouns.filter(({ quotation }) => Boolean(quotation) === isSpoken),
        (a, b) =>
          a.form !== b.form ||
          b.start - a.end > PAUSE ||
          survey
            .usesBetween(a.end, b.start, named)
            .some(({ quotation }) => Boolean(quotation) === isSpoken),
      )
        .filter((run) => run.length >= FEWEST && run.every(({ mention }) => isOpen(mention)))
        .flatMap((run) => proposalOf(survey, person, run, sureness)),
    );
  });
}

function proposalOf(
  survey: Survey,
  person: Person,
  run: readonly Use[],
  sureness: ReadonlyMap<MentionId, number>,
): Proposal | [] {
  const [first, last] = [run[0], run.at(-1)!];
  const sex = sexOf(first.form);
  const isSpoken = Boolean(first.quotation);
  const parties = new Set(run.flatMap(({ quotation }) => quotation?.speaker ?? []));
  for (const party of first.quotation?.addressees ?? []) parties.add(party);
  const isRival = (other: Person): boolean =>
    other !== person && other.sex === sex && other.names.length > 0 && !parties.has(other.entity);
  const before = survey.usesBetween(first.start - FAR, first.start).filter(identifies);
  const own = before.findLast((use) => use.person === person);
  const rival = before.findLast((use) => isRival(use.person) && !use.isCall);
  const hasLaterRival = rival && (!own || rival.start > own.start);
  const distance = own ? first.start - own.end : FAR;
  const isMisfit = !canBe(sex, person.sex);
  if (!isMisfit && !hasLaterRival && distance < NEAR) return [];
  const odds =
    ODDS.base +
    ODDS.far * [NEAR, FAR / 2].filter((reach) => distance >= reach).length +
    (hasLaterRival ? ODDS.rival : 0) +
    ((sureness.get(first.mention.id) ?? 1) < UNSURE ? ODDS.unsure : 0) +
    (survey.usesBetween(first.end, last.end + NEAR, person.uses).some(identifies)
      ? ODDS.namedAfter
      : 0) +
    (isSpoken ? 0 : ODDS.narrated);
  const chance = isMisfit ? 0.9 : sigmoid(odds);

  const votes = new Votes();
  for (const use of survey.usesBetween(first.start - FAR, last.end + FAR / 4).filter(identifies)) {
    const gap = Math.max(0, first.start - use.start, 2 * (use.start - last.end));
    if (!use.isCall) votes.add(use.person, 0.5 ** (gap / 60));
  }
  const other = votes.best(isRival);
  const mentions = run.map(({ mention }) => mention);
  const { spoken, heard, pronouns } = survey.dependenceOf(person).groupOf(mentions);
  const group = {
    mentions,
    pronouns: pronouns.filter(({ spans }) => spans[0].start < last.end + PAUSE),
    spoken,
    heard,
  };
  const shown = spread(run);
  const word = `“${first.form.key}”`;
  const reason = isMisfit
    ? `“${person.name}” is otherwise “${person.sex === 'male' ? 'he' : 'she'}”.`
    : hasLaterRival
      ? `“${rival.person.name}” is named later than “${person.name}” before this run of ${counted(run.length, 'pronoun')}.`
      : `“${person.name}” is not named ${own ? 'just ' : 'on the page '}before this run of ${counted(run.length, 'pronoun')}, nor within it.`;
  return {
    topic: survey.topicOf('pronouns', first.mention, last.mention),
    from: person.entity,
    to: other?.entity ?? 'new',
    question: `Is ${word} here ${choiceOf(other, person)}?`,
    reason,
    evidence: shown.map((use, at) => ({
      span: spanOf(use),
      note: noteOn(at, shown.length),
      other: at === 0 && hasLaterRival ? spanOf(rival) : undefined,
    })),
    move: moveOf(
      group,
      'new',
      shown.map(({ mention }) => mention),
    ),
    mentions: mentions.length + group.pronouns.length,
    quotations: spoken.length + heard.length,
    effect: chance * mentions.length,
  };
}
