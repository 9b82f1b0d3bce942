import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPaths } from '../../cli/read-paths.ts';
import { nodeResources } from '../../cli/resources.ts';
import { hasShared, sharedPath } from '../../testing/shared.ts';
import { readText } from '../formats/read.ts';
import { writeArchive } from '../util/archive.ts';
import type { Progress } from '../util/progress.ts';
import { readModel, writeModel } from './model.ts';
import { leadOf } from './reasons.ts';
import { decodeDocument, explainLink, resolveDocument, scoreDocument } from './resolve.ts';
import { probabilityOf } from './scores.ts';
import { findSystem, SHIPPED_MODELS } from './systems.ts';
import { trainModel } from './train.ts';

const resources = nodeResources();
const GOLD = { mentions: 'gold', syntax: 'given' } as const;
const RAW = { mentions: 'predicted', syntax: 'predicted' } as const;
const samples = readPaths(
  JSON.parse(readFileSync('public/samples/index.json', 'utf8'))
    .slice(0, 6)
    .map(({ file }) => `public/samples/${file}`),
);
const pasted = (text: string) => readText(text, 'pasted').documents[0];

function train(system: string, onProgress?: (progress: Progress) => void) {
  const options = { name: 'mine', input: GOLD, seed: 1, onProgress };
  return trainModel(samples.slice(1), findSystem(system), resources, options);
}

describe('a trained model', () => {
  it('is the same every time, and the same after a trip through its file', async () => {
    const model = await train('cata-class');
    const bytes = writeModel(model);
    expect(writeModel(await train('cata-class'))).toEqual(bytes);
    const run = await resolveDocument(samples[0], model, resources, GOLD);
    expect(run.layer.links.length).toBeGreaterThan(0);
    expect(await resolveDocument(samples[0], readModel('m', bytes), resources, GOLD)).toEqual(run);
  });

  it('reports progress that only grows, with a falling loss', async () => {
    const seen: Progress[] = [];
    await train('base', (progress) => seen.push(progress));
    const fractions = seen.map(({ fraction }) => fraction);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    const losses = seen.flatMap(({ loss }) => loss?.value ?? []);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
  });

  it('warns on its own training documents, whatever they are called', async () => {
    const model = await train('base');
    const warningsOn = async (document) =>
      (await resolveDocument(document, model, resources, GOLD)).warnings.join();
    expect(await warningsOn({ ...samples[1], id: 'renamed' })).toContain('trained on');
    expect(await warningsOn(samples[0])).toBe('');
  });

  it.each(['base', 'spec-features'])(
    '%s explains a link by weights that sum to it',
    async (name) => {
      const scored = await scoreDocument(samples[0], await train(name), resources, GOLD);
      const score = leadOf(explainLink(scored, { from: 5, to: 2 }).reasons);
      expect(1 / (1 + Math.exp(-score))).toBeCloseTo(probabilityOf(scored.scores.links, 5, 2), 4);
    },
  );

  it('is refused when damaged, foreign or from a later release', async () => {
    const bytes = writeModel(await train('base'));
    expect(() => readModel('m', bytes.slice(0, 200))).toThrow('m: this is not a Postcedent model');
    const nouns = readFileSync('public/models/english.nouns.model');
    expect(() => readModel('m', nouns)).toThrow('this is a nouns model');
    const later = writeArchive({ kind: 'resolver', version: 99 }, {});
    expect(() => readModel('m', later)).toThrow('update Postcedent');
  });

  it('needs annotation to learn from', async () => {
    const options = { name: 'mine', input: GOLD, seed: 1 };
    const training = trainModel([pasted('She left.')], findSystem('base'), resources, options);
    await expect(training).rejects.toThrow('annotated mentions');
  });
});

describe.each(SHIPPED_MODELS)('the shipped model $name', ({ name }) => {
  it('makes fewer links as the threshold rises', async () => {
    const scored = await scoreDocument(samples[0], await resources.model(name), resources, RAW);
    const linksAt = async (threshold: number) =>
      (await decodeDocument(scored, resources, { threshold })).layer.links.length;
    expect(await linksAt(0.2)).toBeGreaterThan(await linksAt(0.95));
  });

  it('copes with a text that has no mention, and warns of one that is not English', async () => {
    const model = await resources.model(name);
    expect((await resolveDocument(pasted('…'), model, resources, RAW)).layer.links).toEqual([]);
    const german = pasted(
      'Bevor sie das Haus verließ, bezahlte Mara ihre Rechnung und ging dann fort.',
    );
    const { warnings } = await resolveDocument(german, model, resources, RAW);
    expect(warnings.join()).toContain('English');
  });

  it.skipIf(!hasShared)('sees nothing of a document’s answers', async () => {
    const file = sharedPath('corpora/gum/dev/conllu/GUM_bio_byron.conllu');
    const [document] = readPaths([file]);
    const stripped = pasted(
      readFileSync(file, 'utf8')
        .replace(/^# (meta::|transition|s_prominence).*\n/gm, '')
        .replace(/(Discourse|Bridge|SplitAnte|Entity|PDTB)=[^|\n]*/g, 'Gone=Yes'),
    );
    const spansAlone = {
      ...document.layers[0],
      mentions: document.layers[0].mentions.map(({ id, spans }) => ({ id, entity: id, spans })),
      entities: document.layers[0].mentions.map(({ id }) => ({ id })),
    };
    const model = await resources.model(name);
    for (const input of [GOLD, RAW]) {
      const blind = { ...stripped, layers: input === GOLD ? [spansAlone] : [] };
      expect(await resolveDocument(blind, model, resources, input)).toEqual(
        await resolveDocument(document, model, resources, input),
      );
    }
  });
});
