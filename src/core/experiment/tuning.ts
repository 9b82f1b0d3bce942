// Chooses a system's C or gate threshold on a held-out part of its training documents.
import { scoresOf } from '../eval/metrics/score.ts';
import type { Recipe } from '../resolve/recipe.ts';
import { traitsOf, usesGateThreshold } from '../resolve/systems.ts';
import { UserError } from '../util/input-error.ts';
import { holdOut } from './data.ts';
import type { Tuning } from './experiment.ts';
import type { Planned, Planner, Trial } from './planner.ts';
import type { Tuned } from './result.ts';

/** As in the thesis's section 5.3.2. */
const HELD_OUT_SHARE = 0.2;

export function canTune(recipe: Recipe, parameter: Tuning['parameter']): boolean {
  if (parameter === 'gateThreshold') return usesGateThreshold(recipe);
  return traitsOf(recipe).dials?.c !== undefined;
}

export function withValue(recipe: Recipe, parameter: Tuning['parameter'], value: number): Recipe {
  if (!canTune(recipe, parameter)) {
    const lack = parameter === 'c' ? 'C' : 'gate threshold';
    throw new UserError(`The system "${recipe.name}" has no ${lack} to tune.`);
  }
  if (parameter === 'gateThreshold') return { ...recipe, gateThreshold: value };
  return traitsOf(recipe).dials!.c!.set(value);
}

/** It sees only the trial's training documents. Of equally good values, the first wins. */
export function planTuning(
  planner: Planner,
  recipe: Recipe,
  { parameter, values, reportOnly }: Tuning,
  { train, detector }: Trial,
  seed: number,
): Planned<Tuned> {
  if (train.length < 2) throw new UserError('Tuning needs at least two training documents.');
  const inner = { ...holdOut(train, HELD_OUT_SHARE, seed), detector };
  const tests = values.map((value) => planner.outcomes(withValue(recipe, parameter, value), inner));
  return {
    needs: tests.flatMap(({ needs }) => needs),
    read: (outputOf) => {
      const trials = tests.map(({ read }, at) => ({
        value: values[at],
        fbar: scoresOf(read(outputOf).map(({ tally }) => tally)).fbar,
      }));
      const best = trials.reduce((leader, trial) => (trial.fbar > leader.fbar ? trial : leader));
      return { parameter, chosen: best.value, applied: !reportOnly, trials };
    },
  };
}
