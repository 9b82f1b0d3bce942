// Why a model prefers one candidate to another, or to making no link.
//
// One feature's weight says little. Features that always come together share their weight as
// training happened to leave it, so a lone "it is fronted" can be negative for a fronted cataphor.
// And where every pair has one of a feature's values, only differences between values mean anything.
// So features are weighed by theme, and always against those of a real rival.
import { sum } from '../util/lists.ts';

/** The first six are groups of features. The rest are what else goes into a choice. */
export const THEME_TITLES = {
  agreement: 'Agreement',
  wording: 'Words and meaning',
  position: 'Position',
  prominence: 'Prominence',
  speech: 'Who speaks to whom',
  kind: 'The phrase itself',
  members: 'The entities’ other mentions',
  readiness: 'Any candidate at all, against no link',
  whole: 'All its features together',
  transformer: 'The transformer’s reading',
  network: 'The small network',
} as const;
export type Theme = keyof typeof THEME_TITLES;

/** A feature that holds of a mention and one candidate. */
export interface Fact {
  readonly name: string;
  readonly theme: Theme;
}

/** Names the feature that sets one of the mention's values beside the candidate's. */
export function comparing(what: string): (own: string, other: string) => string {
  return (own, other) => `its ${what} is ${own}, and the candidate’s is ${other}`;
}

export interface Reason {
  readonly theme: Theme;
  /** How far it favours the candidate over its rival. It is negative if it favours the rival. */
  readonly weight: number;
  /** The theme's features that only the candidate has, and those that only its rival has. */
  readonly facts: readonly string[];
  readonly rivalFacts: readonly string[];
  /** What a reader would count in the candidate's favour among those, as clauses. */
  readonly merits: readonly string[];
}

export interface LinkExplanation {
  /** Heaviest first. They add up to the candidate's lead. */
  readonly reasons: readonly Reason[];
  /** A sentence, where no weighing of features made the choice. */
  readonly rule?: string;
  /** The rule gives a fixed probability, which says nothing of how sure the model is. */
  readonly isUnmeasured?: boolean;
}

/** A mention and one of its candidates, against another candidate or else against no link. */
export interface Contest {
  readonly from: number;
  readonly to: number;
  readonly rival?: number;
}

/** How one model scores the candidates of one mention. */
export interface Scales {
  readonly candidates: readonly number[];
  factsOf(candidate: number): readonly Fact[];
  /** Each theme's part in the difference between two candidates' scores. */
  leadsOver(candidate: number, rival: number): ReadonlyMap<Theme, number>;
  /** The lead over making no link. Absent where another classifier decides that. */
  marginOf?(candidate: number): number;
}

const STAND_INS = 8;

/**
 * "No link" has no features to compare. The nearest other candidates stand in for it, and what is
 * left of the lead is how readily the mention takes any of them.
 */
export function weigh(scales: Scales, { from, to, rival }: Contest): Reason[] {
  const distanceTo = (other: number): number => Math.abs(other - from);
  const rivals =
    rival === undefined
      ? scales.candidates
          .filter((other) => other !== to)
          .sort((a, b) => distanceTo(a) - distanceTo(b))
          .slice(0, STAND_INS)
      : [rival];
  const margin = rival === undefined ? scales.marginOf?.(to) : undefined;
  const own = scales.factsOf(to);
  if (rivals.length === 0) {
    const facts = own.map(({ name }) => name);
    return margin === undefined ? [] : [{ ...plainReason('whole', margin), facts }];
  }

  const leads = rivals.map((other) => scales.leadsOver(to, other));
  const theirs = rivals.map((other) => scales.factsOf(other));
  const isNearest = rivals.every((other) => distanceTo(to) < distanceTo(other));
  const reasons = [...new Set(leads.flatMap((lead) => [...lead.keys()]))].map((theme): Reason => {
    const namesIn = (facts: readonly Fact[]): string[] =>
      facts.flatMap((fact) => (fact.theme === theme ? fact.name : []));
    const [names, usual] = [namesIn(own), heldByMost(theirs.map(namesIn))];
    const shared = heldByMost(theirs.map((facts) => meritsOf(namesIn(facts))));
    const merits = without(meritsOf(names), shared);
    return {
      theme,
      weight: sum(leads, (lead) => lead.get(theme) ?? 0) / leads.length,
      facts: without(names, usual),
      rivalFacts: without(usual, names),
      merits: theme === 'position' && isNearest && !merits.length ? ['it is nearer'] : merits,
    };
  });
  if (margin === undefined) return reasons;
  return [...reasons, plainReason('readiness', margin - leadOf(reasons))];
}

export function plainReason(theme: Theme, weight: number): Reason {
  return { theme, weight, facts: [], rivalFacts: [], merits: [] };
}

export function leadOf(reasons: readonly Reason[]): number {
  return sum(reasons, ({ weight }) => weight);
}

/** For a linear model, whose score is the sum of some weights. */
export function linearLeads(
  weightsOf: (candidate: number) => readonly { theme: Theme; weight: number }[],
): Scales['leadsOver'] {
  return (candidate, rival) => {
    const leads = new Map<Theme, number>();
    const add = (theme: Theme, weight: number): unknown =>
      leads.set(theme, (leads.get(theme) ?? 0) + weight);
    for (const { theme, weight } of weightsOf(candidate)) add(theme, weight);
    for (const { theme, weight } of weightsOf(rival)) add(theme, -weight);
    return leads;
  };
}

function without(names: readonly string[], others: readonly string[]): string[] {
  return [...new Set(names)].filter((name) => !others.includes(name));
}

function heldByMost(lists: readonly (readonly string[])[]): string[] {
  return [...new Set(lists.flat())].filter(
    (name) => 2 * lists.filter((list) => list.includes(name)).length > lists.length,
  );
}

/**
 * Features that a reader would take to speak for a link, by the names that any method gives them.
 * The SVMs' "candidate is a subject" is left out, since they often weigh it against a link.
 */
const MERITS: readonly (readonly [names: RegExp, clause: string])[] = [
  [
    /^its gender is (male|female|neuter), and the candidate’s is \1|^same gender/,
    'the gender matches',
  ],
  [
    /^its number is (singular|plural), and the candidate’s is \1|^same number(?! and)/,
    'the number matches',
  ],
  [
    /^it is (“\w+”), and the (candidate is|entity is usually) \1|^same kind of pronoun/,
    'the pronoun matches',
  ],
  [
    /^(the same (wording|core phrase|head|lemma)|exact match|head word match|same head|same words)\b/,
    'the main word is the same',
  ],
  [/^its name is (the same as|the entity’s (first name|surname))/, 'the name matches'],
  [/acronym/, 'one is short for the other'],
  [/^the head nouns are synonyms/, 'the nouns mean the same'],
  [/^(in )?apposition/, 'the two stand side by side, in apposition'],
  [/^one is said to be the other|^joined by a copula/, 'the sentence says that one is the other'],
  [/^it is fronted/, 'it is the main subject that the pronoun stands in front of'],
  [/^it is reflexive, and/, 'it is the subject of the reflexive’s own clause'],
  [/and the candidate’s is (main )?subject$/, 'it is a subject'],
  [/^mentions of the entity so far: (4|6|10|20)\b/, 'it has often been mentioned'],
  [/^the candidate speaks this quotation: surely/, 'it is the one speaking'],
];

function meritsOf(names: readonly string[]): string[] {
  const typical = names.filter((name) => !name.includes('under half'));
  return MERITS.flatMap(([pattern, clause]) =>
    typical.some((name) => pattern.test(name)) ? clause : [],
  );
}
