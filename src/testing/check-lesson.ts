import { SHIPPED_MODELS } from '../core/resolve/systems.ts';
import { FAMILIES } from '../core/classroom/ilp/wording.ts';
import { TEACHING_SYSTEMS } from '../core/classroom/steps/systems.ts';
import { meetsGoal, rightAntecedents, scoreResponse } from '../core/classroom/lessons/answers.ts';
import {
  innermostAt,
  linksOf,
  mentionNamed,
  readExample,
  readTree,
} from '../core/classroom/lessons/example.ts';
import { NOTHING, type Lesson, type Step } from '../core/classroom/lessons/lesson.ts';
import { inlinesOf, stringsIn } from '../core/classroom/lessons/prose.ts';

const FEWEST_STEPS = 8;
const MOST_STEPS = 12;

/**
 * Finds the faults in a lesson that its types cannot rule out, such as a step that no answer can
 * finish.
 */
export function checkLesson({ name, steps }: Lesson): string[] {
  const problems = steps.flatMap((step) =>
    problemsOf(step).map((problem) => `step ${step.id}: ${problem}`),
  );
  if (!/^[a-z-]+$/.test(name) || name === 'glossary')
    problems.push('its name cannot be an address');
  if (steps.length < FEWEST_STEPS || steps.length > MOST_STEPS)
    problems.push(`it needs ${FEWEST_STEPS} to ${MOST_STEPS} steps`);
  if (new Set(steps.map(({ id }) => id)).size < steps.length)
    problems.push('two steps share an id');
  return problems.map((problem) => `${name}: ${problem}`);
}

function problemsOf(step: Step): string[] {
  const unclosed = stringsIn(step)
    .flatMap(inlinesOf)
    .filter(({ text }) => /[*{}]/.test(text))
    .map(({ text }) => `unclosed markup in “${text}”`);
  try {
    if (step.tree) readTree(step.tree);
    return [...unclosed, ...problemsByKind(step)];
  } catch (error) {
    return [...unclosed, (error as Error).message];
  }
}

function problemsByKind(step: Step): string[] {
  if (step.kind === 'try') return modelProblems(step.model);
  if (step.kind === 'choose') {
    for (const response of step.responses ?? []) scoreResponse(step.text ?? '', response.text);
    const right = step.options.filter(({ wrong }) => !wrong);
    return right.length === 1 ? [] : ['every option but one needs a reason why it is wrong'];
  }
  const example = readExample(step.text);
  const { names } = example;
  if (names.length === 0) return ['the text has no mentions'];
  switch (step.kind) {
    case 'read':
      linksOf(example, step.forward);
      for (const name of step.select) mentionNamed(example, name);
      return step.select.length > 0 ? [] : ['there is nothing to select'];
    case 'tap': {
      const outside = example.document.tokens.filter((_, at) => !innermostAt(example, at));
      return Object.keys(step.decoys)
        .filter((decoy) => !outside.some(({ form }) => form === decoy))
        .map((decoy) => `the decoy “${decoy}” is not a word outside the mentions`);
    }
    case 'antecedent': {
      const exempt = [step.of, ...rightAntecedents(example, step)];
      return reasonProblems(
        step.wrong,
        [...names, NOTHING].filter((name) => !exempt.includes(name)),
      );
    }
    case 'chains':
      return reasonProblems(step.clues, names.slice(1));
    case 'predict':
      for (const name of [step.of, ...step.linksTo]) mentionNamed(example, name);
      return modelProblems(step.model);
    case 'playground': {
      const isMetBy = (response: string): boolean =>
        step.goals.every((goal) => meetsGoal(scoreResponse(step.text, response), goal));
      if (isMetBy(step.response)) return ['the goal is met from the start'];
      return isMetBy(step.solution) ? [] : ['the solution does not meet the goal'];
    }
    case 'stepper':
      mentionNamed(example, step.notice);
      return systemProblems(step.system);
    case 'ilp':
      if (!FAMILIES[step.switchOff]) return [`there is no constraint “${step.switchOff}”`];
      return systemProblems(step.system);
  }
}

function reasonProblems(reasons: Readonly<Record<string, string>>, needed: string[]): string[] {
  const unused = Object.keys(reasons).filter((name) => !needed.includes(name));
  return [
    ...needed.filter((name) => !reasons[name]).map((name) => `“${name}” has no reason`),
    ...unused.map((name) => `the reason for “${name}” is never shown`),
  ];
}

function systemProblems(system: string): string[] {
  return TEACHING_SYSTEMS.some(({ name }) => name === system)
    ? []
    : [`there is no system “${system}”`];
}

function modelProblems(model: string): string[] {
  return SHIPPED_MODELS.some(({ name }) => name === model)
    ? []
    : [`no model “${model}” is shipped`];
}
