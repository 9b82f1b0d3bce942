// Adds one row to the table of methods, and follows it through what each view and the command call.
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { resolve } from '../api/index.ts';
import { nodeResources, openModel } from '../cli/resources.ts';
import { workText } from '../core/classroom/steps/score-text.ts';
import { traceDecoding } from '../core/classroom/steps/trace.ts';
import { textOf } from '../core/doc/document.ts';
import { chainsOf, layerFromChains, type Layer } from '../core/doc/layer.ts';
import { whyLost } from '../core/eval/why/contest.ts';
import { readingOf } from '../core/eval/why/reading.ts';
import { rowOf } from '../core/experiment/experiment.ts';
import { recipeSchema } from '../core/experiment/file.ts';
import { runExperiment } from '../core/experiment/run.ts';
import { readBrackets } from '../core/formats/brackets.ts';
import { createInput } from '../core/formats/input.ts';
import { resolveRest } from '../core/resolve/assist/resolve-rest.ts';
import { contentHashOf } from '../core/resolve/model.ts';
import { explainLink, resolveDocument, scoreDocument } from '../core/resolve/resolve.ts';
import { findSystem, SHIPPED_MODELS } from '../core/resolve/systems.ts';
import { resolveJob } from '../jobs/runs.job.ts';
import { experimentWith, recordingExecutor, sampleData } from './experiments.ts';
import { newBrowser, openTab } from './tabs.ts';

vi.mock('../core/resolvers/index.ts', async (original) => {
  const { METHODS } = await original<typeof import('../core/resolvers/index.ts')>();
  const { toy } = await import('./toy-resolver.ts');
  return { METHODS: [...METHODS, toy] };
});

const fetched = vi.hoisted((): string[] => []);

// As if public/models held the toy's file.
vi.mock('../core/resolve/resources.ts', async (original) => {
  const { createResources } = await original<typeof import('../core/resolve/resources.ts')>();
  const { writeModel } = await import('../core/resolve/model.ts');
  const { toy } = await import('./toy-resolver.ts');
  const model = { name: 'toy', recipe: toy.systems[0], parts: {}, trainedOn: [], fingerprints: [] };
  return {
    createResources: (loaders: Parameters<typeof createResources>[0]) =>
      createResources({
        ...loaders,
        async loadFile(name) {
          fetched.push(name);
          return name === 'toy.model' ? writeModel(model) : loaders.loadFile(name);
        },
      }),
  };
});

const [document] = readBrackets(
  createInput('story', '[Ann]1 met [Bob]2, and then [Al]2 and [Bea]1 came in with the dog.', []),
);
const BY_INITIAL = [
  ['Ann', 'Al'],
  ['Bob', 'Bea'],
];
const input = { mentions: 'predicted', syntax: 'given' } as const;
const context = {
  site: '',
  signal: new AbortController().signal,
  onProgress: () => {},
  pause: async () => {},
};
const resources = nodeResources();
const model = await openModel('toy', resources);
const chains = (layer: Layer) =>
  [...chainsOf(layer).values()].map((chain) => chain.map(({ spans }) => textOf(document, spans)));

it('is among the shipped models and the Lab’s systems, and can be named in a recipe file', () => {
  expect(SHIPPED_MODELS.map(({ title }) => title)).toContain('Toy');
  expect(recipeSchema.parse(findSystem('initials'))).toEqual(model.recipe);
});

it('gives the same chains in the job that every view runs and in the library, with no parse', async () => {
  const request = { document, model: 'toy', input };
  const run = await resolveJob(request, context);
  const library = await resolve(document, { model: 'toy' });
  for (const layer of [run.layer, library.run.layer]) {
    expect(chains(layer)).toEqual(BY_INITIAL);
  }
  expect(run).toMatchObject({
    model: 'toy',
    modelHash: contentHashOf('toy'),
    input: { mentions: 'predicted', syntax: 'predicted' },
  });
  expect(new Set(fetched)).toEqual(new Set(['toy.model']));
});

it('keeps to a person’s decisions, and can be stepped through', async () => {
  const [ann, , al] = document.layers[0].mentions.map(({ spans }) => spans[0]);
  const decided = layerFromChains('mine', 'annotator', [[ann], [al]]);
  const { layer } = await resolveRest(document, decided, model, resources);
  expect(chains(layer)).toEqual([['Ann'], ['Bob', 'Bea'], ['Al']]);
  const { links } = traceDecoding(await workText({ text: document, system: 'toy' }, resources));
  expect(links.map(({ from, to }) => `${from}→${to}`)).toEqual(['2→0', '3→1']);
});

it('is tested in the Lab on the mentions that it finds itself', async () => {
  const data = sampleData(1, 1);
  const experiment = experimentWith([rowOf(model.recipe)], { input });
  const { rows } = await runExperiment(experiment, data, recordingExecutor());
  const { layer } = await resolveDocument(data.test[0], model, resources, input);
  expect(rows[0].tallies[0].mentions.response).toBe(layer.mentions.length);
});

it('gets no other method’s explanations', async () => {
  const scored = await scoreDocument(document, model, resources, input);
  expect(explainLink(scored, { from: 2, to: 0 })).toEqual({ reasons: [] });
  const finding = whyLost(
    await readingOf(document, await scoreDocument(document, model, resources, input), resources),
    3,
    [0],
    undefined,
  );
  expect(finding.text).toBe('“Ann” was never scored, and this model does not say why.');
});

it('stops at the next step once it is cancelled', async () => {
  const controller = new AbortController();
  const pause = vi.fn(async () => {
    if (pause.mock.calls.length === 3) controller.abort();
  });
  const job = { signal: controller.signal, pause };
  await expect(resolveDocument(document, model, resources, input, job)).rejects.toThrow(/abort/);
  expect(pause).toHaveBeenCalledTimes(3);
});

it('is offered in the reader, Compare and Search, which resolve a text once between them', async () => {
  newBrowser();
  const tab = await openTab(async () => ({
    ...(await import('../project/model-choices.ts')),
    ...(await import('../features/read/resolution.ts')),
    ...(await import('../features/evaluate/setup/intake.ts')),
    ...(await import('../features/evaluate/setup/storing.ts')),
    ...(await import('../features/search/indexing.ts')),
  }));
  const score = vi.spyOn((await import('../core/resolvers/index.ts')).METHODS.at(-1)!, 'score');
  const Choices = () => tab.useModelChoices().map(({ title }) => `${title};`);
  expect(renderToString(createElement(Choices))).toContain('Toy;');
  const [[entry]] = tab.addFiles([
    { file: 'story', documents: [document], warnings: [], place: {} },
  ]);

  const request = {
    entry,
    model: tab.findModel('toy')!,
    syntax: 'given',
    settings: {},
    scoring: {},
  };
  tab.requestResolution(request);
  await vi.waitFor(() => expect(tab.useResolution.getState().status).toBe('done'), 60_000);
  const { key } = await tab.withLibraryKey({ responses: [] }, 'own', undefined, context);
  await tab.storeResponses(
    key,
    [{ kind: 'model', id: 1, model: 'toy', mentions: 'predicted' }],
    context,
  );
  const [searched] = await tab.indexEntries([entry], { model: 'toy', parse: false }, context);

  const compared = tab.layerOf(tab.findEntry(entry.id)!, 'toy')!;
  for (const layer of [tab.resultFor(entry)!.run.layer, compared, searched.layer]) {
    expect(chains(layer)).toEqual(BY_INITIAL);
  }
  expect(score).toHaveBeenCalledTimes(1);
  await tab.saveNow();
});
