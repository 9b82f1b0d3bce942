import { describe, expect, it } from 'vitest';
import { nodeResources } from '../../../cli/resources.ts';
import { chainsOf } from '../../doc/layer.ts';
import { resolveDocument } from '../../resolve/resolve.ts';
import { layerOfLinks } from '../../resolve/run-layer.ts';
import { findSystem, SYSTEMS, traitsOf } from '../../resolve/systems.ts';
import { trainModel } from '../../resolve/train.ts';
import { STEPPER_EXAMPLES } from './examples.ts';
import { readTypedText, workText } from './score-text.ts';
import { TEACHING_SYSTEMS, teachingModel } from './systems.ts';
import { linksAfter, stepAt, traceDecoding } from './trace.ts';
import { explainStep, figure, judgeStep } from './wording.ts';
import { matchesKey } from './worked-text.ts';

const resources = nodeResources();
const STORY = `Before [she]1 left, [Mrs. Reed]1 paid [the driver]2. [He]2 thanked [her]1. "[I]3 am
late," said [Tom]3. [He]3 missed [the train]4, so [he]3 called [Peter]5. [The train]4 had left, and
[it]4 was full. [Peter]5 said that [he]5 would bring [[his]5 car]6.`;
const hasSteps = ({ recipe }) => traitsOf(recipe).decoder.kind !== 'ilp';
const chains = (layer) => [...chainsOf(layer).values()].map((chain) => chain.map((m) => m.spans));

async function traced(text, system, settings = {}) {
  return traceDecoding(await workText({ text, system }, resources), settings);
}

async function expectStepsToEndInTheRun(model, mentions) {
  const document = readTypedText(STORY);
  const input = { mentions, syntax: 'given' } as const;
  const run = await resolveDocument(document, model, resources, input);
  const trace = traceDecoding(await workText({ text: document, system: model, input }, resources));
  const count = trace.text.mentions.length;
  const steps = trace.text.mentions.map((_, mention) => stepAt(trace, mention));
  const shown = steps.flatMap(({ mention, chosen }) =>
    chosen ? [{ from: mention, to: chosen.mention, probability: chosen.probability }] : [],
  );
  expect(shown).toEqual(linksAfter(trace, count));
  expect(chains(layerOfLinks('', trace.text.mentions, shown))).toEqual(chains(run.layer));
  for (const step of steps) {
    expect(step.chosen?.barred).not.toBe(true);
    expect(explainStep(trace, step)).not.toMatch(/undefined|NaN/);
  }
}

describe('the last step equals the run', () => {
  it.each(TEACHING_SYSTEMS.filter(hasSteps).map(({ name }) => name))('with %s', async (name) => {
    const model = await teachingModel(name, resources);
    await expectStepsToEndInTheRun(model, 'gold');
    await expectStepsToEndInTheRun(model, 'predicted');
  });

  const offered = new Set(TEACHING_SYSTEMS.map(({ recipe }) => recipe.name));
  const others = SYSTEMS.filter((recipe) => hasSteps({ recipe }) && !offered.has(recipe.name));
  it.each(others.map(({ name }) => name))('with %s, trained by the user', async (name) => {
    const options = { name, input: { mentions: 'gold', syntax: 'predicted' }, seed: 1 } as const;
    const model = await trainModel([readTypedText(STORY)], findSystem(name), resources, options);
    await expectStepsToEndInTheRun(model, 'gold');
  });
});

describe('the examples', () => {
  it.each([
    ['growing', 'base', true],
    ['closest', 'closest-first', false],
    ['closest', 'base', true],
    ['ranker', 'base', false],
    ['ranker', 'cluster-joint', true],
    ['forwardHelps', 'cata-feat', true],
    ['forwardHelps', 'base', false],
    ['forwardHelps', 'cata-class-strict', false],
    ['forwardHurts', 'cata-feat', false],
    ['forwardHurts', 'base', true],
    ['gateStops', 'cata-class-strict', true],
    ['gateStops', 'cata-class', false],
    ['network', 'general-fast', true],
  ] as const)('%s with %s is right: %s', async (name, system, isRight) => {
    const trace = await traced(STEPPER_EXAMPLES[name].text, system);
    expect(matchesKey(trace.text, trace.links)).toBe(isRight);
  });

  it.each([
    ['closest', /first score above .* “the doctor”, .* never reaches “John”, with 0\.\d\d\./],
    ['forwardHurts', /highest score goes to “Peter”, .* So “he” links forward to “Peter”\.$/],
    ['gateStops', /gate is shut, which rules out “Peter” ahead.* links back to “Tom”\.$/],
  ] as const)('%s says why', async (name, sentence) => {
    const { text, system } = STEPPER_EXAMPLES[name];
    const trace = await traced(text, system);
    expect(explainStep(trace, stepAt(trace, 2))).toMatch(sentence);
    expect(judgeStep(trace, stepAt(trace, 2))?.right).toBe(name === 'gateStops');
  });
});

it('decodes again when a threshold moves, except for a cluster model', async () => {
  const { text } = STEPPER_EXAMPLES.growing;
  expect((await traced(text, 'base', { threshold: 0.99 })).links).toEqual([]);
  expect((await traced(text, 'cluster-joint', { threshold: 0.99 })).settings.threshold).toBe(0.5);
});

it('shows a cluster as it stood when the mention had its turn', async () => {
  const trace = await traced(STEPPER_EXAMPLES.growing.text, 'cluster-joint');
  expect(stepAt(trace, 5).chosen?.members).toEqual([1, 3]);
});

it('scores alike whatever the brackets’ numbers say', async () => {
  const [given, scrambled] = await Promise.all(
    [STORY, STORY.replace(/\]\d/g, ']1')].map((text) => traced(text, 'general-fast')),
  );
  expect(scrambled.text.scores).toEqual(given.text.scores);
});

it('finds the mentions of a plain text, and judges nothing', async () => {
  const trace = await traced('Mara said that she paid.', 'general-fast');
  expect(trace.links).toMatchObject([{ from: 1, to: 0 }]);
  expect(judgeStep(trace, stepAt(trace, 1))).toBeUndefined();
});

it('refuses a broken or overlong text, and an unknown system', async () => {
  await expect(traced('Mara\nsaid she]1 paid.', 'base')).rejects.toThrow(/Your text, line 2/);
  await expect(traced('word '.repeat(1001), 'base')).rejects.toThrow(/5000 characters/);
  await expect(traced('Mara paid.', 'nothing')).rejects.toThrow(/no system called “nothing”/);
});

it('never prints two different figures alike', () => {
  expect([figure(0.7123), figure(0.5, 0.5), figure(0.5004, 0.5)]).toEqual([
    '0.71',
    '0.50',
    '0.5004',
  ]);
});
