// An exercise with the teacher's rulings beside it, and how two copies of one are joined.
import { dequal } from 'dequal';
import { spansKey } from '../../doc/span.ts';
import type { Alternative, KeyedExercise, MarkingRule, TaskKey } from '../exercise/exercise.ts';

/** A teacher's decision. Those in force are part of the key, so the teacher's file carries them. */
export type Ruling =
  | ({ readonly type: 'accept' | 'withdraw'; readonly task: number } & Alternative)
  | { readonly type: 'optional' | 'required'; readonly task: number; readonly mention: number }
  | { readonly type: 'rule'; readonly rule: MarkingRule };

export type KeyRuling = Exclude<Ruling, { type: 'rule' }>;

/**
 * The teacher's exercise as a browser keeps it. A ruling that was taken back stays as its opposite,
 * so that an older copy cannot bring it back.
 */
export interface RuledExercise {
  /** The exercise before any ruling: its keys have no optional mentions and no accepted answers. */
  readonly exercise: KeyedExercise;
  /** The last ruling on each question. */
  readonly rulings: Readonly<Record<string, KeyRuling>>;
}

/** One way in which another copy differed. */
export interface Difference {
  /** The ruling that now holds, or a phrase such as "the title". */
  readonly about: Ruling | string;
  /** True if the other copy's version was taken, and false if this copy's was kept. */
  readonly isTaken: boolean;
}

const OPPOSITES = {
  accept: 'withdraw',
  withdraw: 'accept',
  optional: 'required',
  required: 'optional',
} as const;

export function oppositeOf(ruling: KeyRuling): KeyRuling {
  return { ...ruling, type: OPPOSITES[ruling.type] } as KeyRuling;
}

export function rulingsInForce({ keys }: KeyedExercise): KeyRuling[] {
  return keys.flatMap(({ accepted, optional, mentions }, task) => [
    ...accepted.map((alternative) => ({ type: 'accept' as const, task, ...alternative })),
    ...optional
      .filter((mention) => mention < mentions.length)
      .map((mention) => ({ type: 'optional' as const, task, mention })),
  ]);
}

function isInForce(ruling: KeyRuling | undefined): boolean {
  return ruling?.type === 'accept' || ruling?.type === 'optional';
}

/** Indexes rulings by the question that they answer, which a ruling shares with its opposite. */
function byQuestion(rulings: readonly KeyRuling[]): RuledExercise['rulings'] {
  const questionOf = (ruling: KeyRuling): string =>
    'mention' in ruling
      ? `${ruling.task} ${ruling.mention}`
      : `${ruling.task} ${ruling.item} ${spansKey(ruling.reply)}`;
  return Object.fromEntries(rulings.map((ruling) => [questionOf(ruling), ruling]));
}

/**
 * Rulings name mentions by index, so they carry over only between keys that have the same mentions.
 */
export function haveSameMentions(a: TaskKey | undefined, b: TaskKey | undefined): boolean {
  const [first, second] = [a, b].map((key) => key?.mentions.map(({ spans }) => spans));
  return dequal(first, second);
}

function rulingsFitting({ exercise, rulings }: RuledExercise, other: KeyedExercise): KeyRuling[] {
  const fits = exercise.keys.map((key, task) => haveSameMentions(key, other.keys[task]));
  return Object.values(rulings).filter(({ task }) => fits[task]);
}

/**
 * Splits an exercise into its plain key and its rulings. A ruling that `earlier` had and the
 * exercise lacks counts as taken back.
 */
export function separateRulings(exercise: KeyedExercise, earlier?: RuledExercise): RuledExercise {
  const takenBack = (earlier ? rulingsFitting(earlier, exercise) : []).map((ruling) =>
    isInForce(ruling) ? oppositeOf(ruling) : ruling,
  );
  const keys = exercise.keys.map((key) => ({ ...key, optional: [], accepted: [] }));
  return {
    exercise: { ...exercise, keys },
    rulings: byQuestion([...takenBack, ...rulingsInForce(exercise)]),
  };
}

/** The exercise as it is marked and written to files. */
export function withRulings({ exercise, rulings }: RuledExercise): KeyedExercise {
  const inForce = Object.values(rulings).filter(isInForce);
  const keys = exercise.keys.map((key, at) => {
    const own = inForce.filter(({ task }) => task === at);
    return {
      ...key,
      optional: own.flatMap((ruling) => ('mention' in ruling ? ruling.mention : [])),
      accepted: own.flatMap((ruling) =>
        'item' in ruling ? { item: ruling.item, reply: ruling.reply } : [],
      ),
    };
  });
  return { ...exercise, keys };
}

/**
 * Takes the other copy's rulings on questions that this copy has not ruled on. Every other
 * difference is reported, and this copy's version stays.
 */
export function joinRulings(
  own: RuledExercise,
  other: RuledExercise,
): Pick<RuledExercise, 'rulings'> & { readonly differences: Difference[] } {
  const [mine, theirs] = [own.exercise, other.exercise];
  const offered = byQuestion(rulingsFitting(other, mine));
  const rulings = { ...own.rulings };
  for (const [question, ruling] of Object.entries(offered)) rulings[question] ??= ruling;

  const kept = [
    ...(dequal(mine.rule, theirs.rule) ? [] : [{ type: 'rule', rule: mine.rule } as const]),
    ...mine.keys.flatMap(({ mentions }, at) =>
      dequal(mentions, theirs.keys[at]?.mentions) ? [] : `the key of text ${at + 1}`,
    ),
    ...(['title', 'instructions', 'mode'] as const).flatMap((field) =>
      mine[field] === theirs[field] ? [] : `the ${field}`,
    ),
  ];
  const ruled = Object.entries(rulings).flatMap(([question, about]) => {
    const [here, there] = [own.rulings[question], offered[question]];
    return isInForce(here) === isInForce(there) ? [] : { about, isTaken: !here };
  });
  return { rulings, differences: [...ruled, ...kept.map((about) => ({ about, isTaken: false }))] };
}
