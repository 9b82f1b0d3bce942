// Whatever a lesson says that a model or a metric does. If one fails, rewrite that step.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nodeResources } from '../src/cli/resources.ts';
import { textOf } from '../src/core/doc/document.ts';
import { decodeDocument, scoreDocument } from '../src/core/resolve/resolve.ts';
import { chosenFor, pointsOf, scoreResponse } from '../src/core/classroom/lessons/answers.ts';
import { mentionNamed, readExample } from '../src/core/classroom/lessons/example.ts';
import type {
  ChooseStep,
  PlaygroundStep,
  ScoreGoal,
} from '../src/core/classroom/lessons/lesson.ts';
import { LESSONS } from '../src/core/classroom/lessons/table.ts';
import { teachingModel } from '../src/core/classroom/steps/systems.ts';

const resources = nodeResources();
const STEPS = LESSONS.flatMap(({ name, steps }) =>
  steps.map((step) => ({ ...step, path: `${name}/${step.id}` })),
);

function stepAt(path: string) {
  return STEPS.find((step) => step.path === path)!;
}

function textAt(path: string) {
  const step = stepAt(path);
  return step.kind === 'try' ? step.starter : step.text!;
}

async function run(system: string, text: string, gateThreshold?: number) {
  const { document, names } = readExample(text);
  const input = { mentions: names.length > 0 ? 'gold' : 'predicted', syntax: 'predicted' } as const;
  const scored = await scoreDocument(
    document,
    await teachingModel(system, resources),
    resources,
    input,
  );
  return decodeDocument(scored, resources, { gateThreshold });
}

/** The chains of more than one mention, as `Tom = He; a key = it`. */
async function chains(system: string, text: string) {
  const { document } = readExample(text);
  const { mentions, entities } = (await run(system, text)).layer;
  return entities
    .map(({ id }) => mentions.filter(({ entity }) => entity === id))
    .filter((chain) => chain.length > 1)
    .map((chain) => chain.map(({ spans }) => textOf(document, spans)).join(' = '))
    .join('; ');
}

describe('models', { timeout: 60_000 }, () => {
  test.each(STEPS.filter((step) => step.kind === 'predict'))('$path', async (step) => {
    const example = readExample(step.text);
    const chosen = chosenFor(
      await run(step.model, step.text, step.gateThreshold),
      mentionNamed(example, step.of).id,
    );
    expect(chosen.map((id) => example.names[id])).toEqual(step.linksTo);
  });

  test.each([
    ['cataphora/backward-only', 'base', ''],
    ['cataphora/own', 'general-fast', 'he = Mr. Hale'],
    ['binding/own', 'general-fast', 'David = himself'],
    ['rankers/closest', 'closest-first', 'Ms. Taylor = Taylor = he'],
    ['rankers/best', 'base', 'Ms. Taylor = Taylor; Mr. Boyd = he'],
    ['rankers/contradiction', 'base', 'Mrs. Clark = Clark = he'],
    ['rankers/no-guarantee', 'cluster-joint', 'Mrs. Clark = Clark = he'],
    ['rankers/clusters', 'cluster-joint', 'Mr. Lind = Lind; Mrs. Cole = she'],
    ['rankers/clusters', 'base', 'Lind = she'],
    ['rankers/clusters', 'mention-ranking', 'Lind = she'],
    ['gate-and-ilp/harm', 'cata-feat', 'He = he'],
    ['gate-and-ilp/harm', 'base', 'Mr. Hale = He = he'],
    ['gate-and-ilp/gate', 'cata-class', 'He = he'],
    ['gate-and-ilp/strict', 'cata-class-strict', 'Mr. Hale = He = he'],
    ['gate-and-ilp/promise', 'ilp-class', 'he = Mr. Hale'],
    [
      'gate-and-ilp/constraint',
      'ilp-class-resolveall',
      'Mr. Hale = He = he; the shop = the floor = the money',
    ],
    ['gate-and-ilp/constraint', 'ilp-class', 'Mr. Hale = He = he'],
    ['gate-and-ilp/own', 'cata-class', 'He = He'],
  ])('%s with %s', async (path, system, expected) => {
    expect(await chains(system, textAt(path))).toBe(expected);
  });

  test.each([
    ['mentions/machine', 'high', 'small', 'The goat = it'],
    ['binding/own', 'himself', 'him', 'Peter = him'],
  ])('%s with “%s” changed to “%s”', async (path, from, to, expected) => {
    expect(await chains('general-fast', textAt(path).replace(from, to))).toBe(expected);
  });

  test.each([
    ['features', ''],
    ['doors', 'the front door = the back door'],
    ['context', ''],
    ['cataphor', 'Anna = Anna'],
  ])('transformer/%s with the thesis’s systems', async (id, expected) => {
    const text = textAt(`transformer/${id}`);
    for (const system of ['base', 'cata-class', 'ilp-class']) {
      for (const each of new Set([text, text.replace('fresh', 'thirsty')]))
        expect(await chains(system, each)).toBe(expected);
    }
  });

  test.each([
    ['context', 'fresh', 'thirsty', 'The cat = it'],
    ['goat', 'small', 'high', 'the branch = it'],
    ['stereotype', '[she]', '[he]', 'The plumber = he'],
    ['own', 'taller', 'taller', 'Tom = he'],
    ['own', 'taller', 'shorter', 'Tom = he'],
  ])('transformer/%s with “%s” as “%s”', async (id, from, to, expected) => {
    expect(await chains('general', textAt(`transformer/${id}`).replace(from, to))).toBe(expected);
  });

  test('the transformer is sure of the branch', async () => {
    const { layer } = await run('general', textAt('transformer/goat'));
    expect(layer.links[0].probability).toBeGreaterThan(0.9);
  });

  test('the gate gives “He” about 0.8', async () => {
    const { permit } = await run('cata-class', textAt('gate-and-ilp/strict'));
    expect(permit![2]).toBeCloseTo(0.8, 1);
  });
});

describe('metrics', () => {
  const key = textAt('metrics/links');

  test.each<[string, number, ScoreGoal['metric'], ScoreGoal['part'], string]>([
    ['muc-recall', 0, 'muc', 'recall', '80'],
    ['bcub', 0, 'bcub', 'precision', '37.5'],
    ['size', 0, 'muc', 'f1', '90.9'],
    ['size', 1, 'muc', 'f1', '90.9'],
    ['size', 0, 'bcub', 'f1', '80.0'],
    ['size', 1, 'bcub', 'f1', '85.7'],
    ['ceaf', 0, 'ceafm', 'f1', '75.0'],
    ['winner', 0, 'muc', 'f1', '90.9'],
    ['winner', 1, 'muc', 'f1', '88.9'],
    ['winner', 0, 'bcub', 'f1', '80.0'],
    ['winner', 1, 'bcub', 'f1', '89.7'],
    ['cheat-muc', 0, 'muc', 'f1', '83.3'],
    ['cheat-muc', 0, 'bcub', 'f1', '54.5'],
    ['cheat-bcub', 0, 'bcub', 'f1', '54.5'],
  ])('%s, response %i: %s %s is %s', (id, response, metric, part, figure) => {
    const step = stepAt(`metrics/${id}`) as ChooseStep | PlaygroundStep;
    const text = step.kind === 'choose' ? step.responses![response].text : step.solution;
    expect(pointsOf(scoreResponse(key, text), { metric, part })).toBe(Number(figure));
    expect(step.explain).toContain(figure);
  });

  test('both kinds of CEAF prefer system B', () => {
    const [a, b] = (stepAt('metrics/winner') as ChooseStep).responses!.map(({ text }) =>
      scoreResponse(key, text),
    );
    expect(b.ceafm.f1).toBeGreaterThan(a.ceafm.f1);
    expect(b.ceafe.f1).toBeGreaterThan(a.ceafe.f1);
  });
});

describe('findings on GUM', () => {
  const documented = ['thesis', 'ranking'].flatMap((page) => {
    let column = -1;
    return readFileSync(`docs/results/${page}.md`, 'utf8')
      .split('\n')
      .flatMap((line) => {
        const cells = line.split('|').map((cell) => cell.trim().replaceAll('`', ''));
        if (cells[1] === 'System') column = cells.indexOf('F̄');
        return column < 0 ? [] : [`${cells[1]} ${cells[column]}`];
      });
  });

  test.each(STEPS.flatMap((step) => (step.kind === 'choose' && step.findings) || []))(
    '$system has the F̄ that the docs give',
    ({ system, fbar }) => expect(documented).toContain(`${system} ${fbar.toFixed(1)}`),
  );

  test('the strict gate’s p is the one in the docs', () => {
    const [, p] = /p = (0\.\d+)/.exec(JSON.stringify(stepAt('gate-and-ilp/verdict')))!;
    expect(readFileSync('docs/results/thesis.md', 'utf8')).toMatch(
      new RegExp(`cata-class at 0.9 .*\\| ${p} `),
    );
  });
});
