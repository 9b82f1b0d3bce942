import { describe, expect, it } from 'vitest';
import { nodeResources } from '../../../cli/resources.ts';
import { ILP_EXAMPLES } from '../steps/examples.ts';
import { workText } from '../steps/score-text.ts';
import { TEACHING_SYSTEMS } from '../steps/systems.ts';
import { matchesKey } from '../steps/worked-text.ts';
import { refusalOf, showProgram, symbolOf } from './program.ts';
import { idsOf, movedBetween, solveWithout, switchedOffByUser, usualSwitches } from './solution.ts';
import { describeConstraint, FAMILIES, formulaOf } from './wording.ts';
import { decodeScores } from '../../resolve/decode.ts';
import { traitsOf } from '../../resolve/systems.ts';

const resources = nodeResources();
const solver = await resources.solver();
const programOf = async ({ text, system }) =>
  showProgram(await workText({ text, system }, resources));
const ILP_SYSTEMS = TEACHING_SYSTEMS.filter(({ name }) => name.startsWith('ilp-'));

describe.each(ILP_SYSTEMS.map(({ name }) => name))('%s', (system) => {
  it.each([false, true])('has the decoder’s optimum (transitivity: %s)', async (transitivity) => {
    for (const { text } of Object.values(ILP_EXAMPLES)) {
      const program = await programOf({ text, system });
      const { scores, recipe } = program.text;
      const { decoder } = traitsOf(recipe);
      if (decoder.kind !== 'ilp') throw new Error(system);
      const posed = { ...decoder, transitivity };
      const decoded = await decodeScores(scores, posed, recipe, resources);
      const shown = solveWithout(
        program,
        transitivity ? new Set() : usualSwitches(program),
        solver,
      );
      expect(shown.objective).toBeCloseTo(decoded.solver!.objective, 6);
      if (transitivity) expect(shown.violated).toEqual([]);
      else expect(shown.links).toEqual(decoded.links);
    }
  });

  it('has words and a distinct id for every constraint', async () => {
    const program = await programOf({ text: ILP_EXAMPLES.permit.text, system });
    const { constraints, families } = program;
    expect(new Set(constraints.map(({ id }) => id)).size).toBe(constraints.length);
    expect(Object.keys(FAMILIES)).toEqual(expect.arrayContaining([...families]));
    const words = constraints.map((constraint) => describeConstraint(program, constraint));
    expect(words.join()).not.toMatch(/undefined/);
    const shown = words.filter((_, at) => families.includes(constraints[at].name));
    expect(new Set(shown).size).toBe(shown.length);
  });
});

it.each([
  ['permit', { usual: true, switched: false }, ['x(E→F)']],
  ['resolveAll', { usual: false, switched: true }, ['x(B→D)', 'x(C→D)']],
  ['anaphoricity', { usual: true, switched: false }, ['x(D→A)']],
  ['transitivity', { usual: false, switched: true }, ['x(B→C)']],
] as const)('the %s example shows its effect', async (name, right, moves) => {
  const { family } = ILP_EXAMPLES[name];
  const program = await programOf(ILP_EXAMPLES[name]);
  const usualOff = usualSwitches(program);
  const isExtra = program.unused.includes(family);
  const off = new Set(isExtra ? [] : [...usualOff, ...idsOf(program, [family])]);
  const [usual, switched] = [usualOff, off].map((each) => solveWithout(program, each, solver));
  expect({
    usual: matchesKey(program.text, usual.links),
    switched: matchesKey(program.text, switched.links),
  }).toEqual(right);
  const moved = movedBetween(program, usual, switched).map((at) => symbolOf(program.variables[at]));
  expect(moved).toEqual(expect.arrayContaining([...moves]));
  expect((isExtra ? usual : switched).violated.map((each) => each.name)).toContain(family);
  expect(switchedOffByUser(program, off)).toEqual(isExtra ? [] : [family]);
});

it('switches a single constraint off', async () => {
  const program = await programOf(ILP_EXAMPLES.permit);
  const id = 'resolve only cataphora: x(E→F) q(E)';
  const off = new Set([...usualSwitches(program), id]);
  const broken = solveWithout(program, off, solver).violated.find((each) => each.id === id)!;
  expect(formulaOf(program, broken)).toBe('x(E→F) ≤ q(E)');
  expect(describeConstraint(program, broken)).toBe(
    'The second “he” may link forward to “Peter” only if it has a permit.',
  );
  expect(switchedOffByUser(program, off)).toEqual([id]);
});

it.each(ILP_SYSTEMS.map(({ name }) => name))('%s solves one mention, and ten', async (system) => {
  for (const count of [1, 10]) {
    const program = await programOf({ text: '[He]1 saw it. '.repeat(count), system });
    for (const off of [[], idsOf(program, program.families)]) {
      expect(solveWithout(program, new Set(off), solver).optimal).toBe(true);
    }
  }
});

it('refuses eleven mentions, and a system that is no program', async () => {
  const text = '[He]1 ran. '.repeat(11);
  expect(refusalOf(await workText({ text, system: 'ilp-class' }, resources))).toMatch(/at most 10/);
  expect(refusalOf(await workText({ text, system: 'base' }, resources))).toMatch(/not an integer/);
});
