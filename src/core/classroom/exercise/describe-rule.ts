import type { MarkingRule, TaskKind } from './exercise.ts';

const NOT_BELOW_ZERO = 'A text never scores below zero.';
// This is said whether or not any mention is optional, since an assessed exercise must not reveal
// that.
const OPTIONAL = 'A mention that the teacher made optional neither earns nor costs a point.';

const MATCHES: Record<MarkingRule['match'], string> = {
  exact: 'The words must be exactly those of the mention: “the old ferry”, not “ferry”.',
  heads:
    'Heads match: it is enough to mark the main word, with no words from outside its phrase. “ferry” counts for “the old ferry”.',
};

const SINGLETONS: Record<MarkingRule['singletons'], string> = {
  required: 'Things that are mentioned only once (singletons) must be marked too.',
  optional: 'Things that are mentioned only once (singletons) neither earn nor cost a point.',
};

/** The marking rule in plain words, a sentence or two to a line. */
export function describeRule(kind: TaskKind, rule: MarkingRule): string[] {
  switch (kind) {
    case 'mentions':
      return [
        'Each mention found earns a point. One marked phrase answers one mention.',
        MATCHES[rule.match],
        `A near miss earns nothing, and any other marked phrase costs a point. ${NOT_BELOW_ZERO}`,
        SINGLETONS[rule.singletons],
        OPTIONAL,
      ];
    case 'link':
      return [
        'A chain is taken to be about whatever most of its mentions refer to. Each of those mentions after the first earns a point.',
        `A mention put in a chain about something else costs a point. ${NOT_BELOW_ZERO}`,
        'Leave a mention alone if nothing else refers to the same thing.',
        OPTIONAL,
      ];
    case 'antecedent':
      return [
        'Each right antecedent earns a point. Any earlier mention of the same thing is right, not only the nearest.',
        'If there is no earlier mention, it is right to say so, or to pick a later mention of the same thing.',
        'A wrong or blank answer earns nothing and costs nothing.',
        OPTIONAL,
      ];
    case 'cataphors':
      return [
        'Each cataphor found earns a point.',
        `Each other mention marked as a cataphor costs a point. ${NOT_BELOW_ZERO}`,
        OPTIONAL,
      ];
  }
}
