import { capitalised, nameOf } from '../steps/worked-text.ts';
import {
  symbolOf,
  TRANSITIVITY,
  type ShownConstraint,
  type ShownProgram,
  type Variable,
} from './program.ts';

export interface FamilyWording {
  /** The rule in a few words, which labels its switch. */
  readonly title: string;
  readonly words: string;
  readonly formula: string;
}

/** By the names that `jointProgram` and `withTriangles` give their constraints. */
export const FAMILIES: Readonly<Record<string, FamilyWording>> = {
  'resolve only cataphora': {
    title: 'No forward link without a permit',
    words:
      'A permit lets a mention link to a later one. The likelier the model finds that, the less the permit costs.',
    formula: 'x(i→j) ≤ q(i), for j after i',
  },
  'resolve all cataphora': {
    title: 'A permit must be used',
    words: 'A mention that takes a permit has to link to something later.',
    formula: 'q(i) ≤ Σ x(i→j), over j after i',
  },
  'resolve only anaphora': {
    title: 'Only an anaphor links back',
    words: 'An anaphor is a mention of something that the text has mentioned before.',
    formula: 'x(i→j) ≤ y(i), for j before i',
  },
  'resolve all anaphora': {
    title: 'Every anaphor links back',
    words: 'A mention that counts as an anaphor has to link to something earlier.',
    formula: 'y(i) ≤ Σ x(i→j), over j before i',
  },
  'resolve only resolvable mentions': {
    title: 'Every link needs an anaphor or a permit',
    words: 'Either the later mention refers back, or the earlier one is allowed to look ahead.',
    formula: 'x(i→j) ≤ y(j) + q(i), and x(j→i) likewise, for j after i',
  },
  [TRANSITIVITY]: {
    title: 'Links must be consistent',
    words: 'Two mentions that are each linked with a third must be linked with each other.',
    formula: 'z(i,j) + z(j,k) − z(i,k) ≤ 1, where z is 1 for a link either way',
  },
};

function predicateOf({ text }: ShownProgram, { letter, mentions: [from, to] }: Variable): string {
  if (letter === 'y') return 'counts as an anaphor';
  if (letter === 'q') return 'has a permit';
  if (letter === 'z') return `is linked with ${nameOf(text, to)}`;
  return `links ${to > from ? 'forward' : 'back'} to ${nameOf(text, to)}`;
}

/** What it means for the variable to be 1. */
export function describeVariable(program: ShownProgram, variable: Variable): string {
  return `${nameOf(program.text, variable.mentions[0])} ${predicateOf(program, variable)}`;
}

/** Every constraint says that if its positive terms all hold, so does one of the others. */
export function describeConstraint(program: ShownProgram, constraint: ShownConstraint): string {
  const [conditions, consequences] = sidesOf(program, constraint);
  const name = (mention: number): string => nameOf(program.text, mention);
  const [{ letter, mentions }] = conditions;
  const [subject, target] = mentions;
  if (conditions.length > 1) {
    const [left, right] = consequences[0].mentions;
    const apex = mentions.find((mention) => mention !== left && mention !== right)!;
    return `If ${name(apex)} is linked with both ${name(left)} and ${name(right)}, those two must be linked as well.`;
  }
  if (letter === 'x') {
    const needs = consequences.map((variable) =>
      variable.mentions[0] === subject
        ? `it ${predicateOf(program, variable)}`
        : describeVariable(program, variable),
    );
    const direction = target > subject ? 'forward' : 'back';
    return capitalised(
      `${name(subject)} may link ${direction} to ${name(target)} only if ${needs.join(', or ')}.`,
    );
  }
  const [role, side] = letter === 'q' ? ['have a permit', 'later'] : ['be an anaphor', 'earlier'];
  return consequences.length === 0
    ? capitalised(`${name(subject)} cannot ${role}, since there is no ${side} mention.`)
    : `If ${describeVariable(program, conditions[0])}, it must link to some ${side} mention.`;
}

/**
 * Picks one constraint to illustrate its family: the one whose conditions the model finds
 * likeliest.
 */
export function exampleAmong(
  program: ShownProgram,
  constraints: readonly ShownConstraint[],
): ShownConstraint {
  const costOf = ({ letter, mentions, cost }: Variable): number =>
    letter !== 'z'
      ? cost
      : Math.min(
          ...program.variables
            .filter(
              (link) => link.letter === 'x' && mentions.every((at) => link.mentions.includes(at)),
            )
            .map((link) => link.cost),
        );
  const costs = constraints.map((constraint) =>
    sidesOf(program, constraint)[0].reduce((sum, variable) => sum + costOf(variable), 0),
  );
  return constraints[costs.indexOf(Math.min(...costs))];
}

/** What saying yes does to the total. */
export function describeCost(cost: number): string {
  return `${cost < 0 ? 'saves' : 'costs'} ${Math.abs(cost).toFixed(2)}`;
}

export function formulaOf(program: ShownProgram, constraint: ShownConstraint): string {
  const [left, right] = sidesOf(program, constraint).map((side) => side.map(symbolOf));
  if (constraint.bound === 0) return `${left.join(' + ')} ≤ ${right.join(' + ') || 0}`;
  return `${[left.join(' + '), ...right].join(' − ')} ≤ ${constraint.bound}`;
}

function sidesOf(
  program: ShownProgram,
  { variables, coefficients }: ShownConstraint,
): Variable[][] {
  return [1, -1].map((sign) =>
    variables.filter((_, at) => coefficients[at] === sign).map((at) => program.variables[at]),
  );
}

export function signed(cost: number): string {
  return `${cost < 0 ? '−' : '+'}${Math.abs(cost).toFixed(2)}`;
}
