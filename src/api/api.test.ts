import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../testing/run-cli.ts';
import { chains, errors, links, loadModel, read, readFiles, resolve, score } from './index.ts';
import { InputError, UserError, write } from './index.ts';

const KEY = '😀 Before [she]_1 left, [Mara]_1 paid [Tom]_2. [He]_2 thanked [her]_1.';
const DIVIDED = '😀 Before [she]_1 left, [Mara]_1 paid [Tom]_2. [He]_2 thanked [her]_3.';
const words = (document) => chains(document).map((chain) => chain.map(({ text }) => text));

test('the manual names all that is exported', async () => {
  const page = readFileSync('docs/library.md', 'utf8');
  const names = Object.keys(await import('./index.ts'));
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});

test('chains and links give words, and offsets that slice the text', () => {
  const [key] = read(KEY);
  expect(words(key)).toEqual([
    ['she', 'Mara', 'her'],
    ['Tom', 'He'],
  ]);
  for (const { text, start, end } of chains(key).flat()) {
    expect(key.text.slice(start, end)).toBe(text);
  }
  expect(links(key).map(({ from, to }) => [from.text, to.text])).toContainEqual(['He', 'Tom']);
  expect([chains(read('It rained.')[0]), links(read('It rained.')[0])]).toEqual([[], []]);
});

test.each(['conllu', 'conll2012', 'jsonl', 'webanno', 'brackets'])('%s is read back', (format) => {
  const bytes = Buffer.from(`\uFEFF${write(read(KEY), format).text}`, 'utf16le');
  expect(words(read(bytes)[0])).toEqual(words(read(KEY)[0]));
});

test('a folder is read, with its brat pair, and warnings go to the caller', () => {
  const folder = mkdtempSync(join(tmpdir(), 'postcedent-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { text, companion } = write(read(KEY), 'brat');
  writeFileSync(join(folder, 'a.ann'), text);
  writeFileSync(join(folder, 'a.txt'), companion);
  writeFileSync(join(folder, 'b.txt'), Buffer.from('Zoë left the café.', 'latin1'));
  const warnings = [];
  const [a, b] = readFiles(folder, { onWarning: (message) => warnings.push(message) });
  expect(words(a)).toEqual(words(read(KEY)[0]));
  expect(b.text).toBe('Zoë left the café.');
  expect(warnings).toEqual([
    expect.stringMatching(/b\.txt: this is not UTF-8/),
    expect.stringContaining('the option "encoding"'),
  ]);
});

test('score and errors judge a response, and name a document that has none', () => {
  expect(score(read(KEY), read(DIVIDED)).muc).toMatchObject({ recall: 2 / 3, precision: 1 });
  const report = errors(read(KEY), read(DIVIDED));
  expect(report.linkCounts).toEqual({ recall: 1, precision: 0 });
  expect(report.links[0].mention.text).toBe('her');
  expect(score(read(KEY), read(DIVIDED), { singletons: 'drop' }).mentions.recall).toBe(4 / 5);

  const corpus = [...read(KEY), ...read('[Ivy]_1 hid [her]_1 hat.', { name: 'hat.txt' })];
  const { muc, warnings } = score(corpus, read(DIVIDED));
  expect(muc.recall).toBe(2 / 4);
  expect(warnings).toEqual([expect.stringMatching(/"hat": it has no response/)]);
});

test('a model loads by name or from a file, and does not see the key', async () => {
  const [key] = read(KEY);
  const byName = await resolve(key, { model: 'base', mentions: 'gold' });
  const model = await loadModel('public/models/base.model');
  const ofOtherKey = await resolve(read(DIVIDED)[0], { model, mentions: 'gold' });
  expect(words(byName).flat()).toHaveLength(5);
  expect(words(ofOtherKey)).toEqual(words(byName));
  expect(key.layers[0].origin).toBe('gold');
  expect(JSON.parse(write(byName).text).mentions[0].cataphor).toBeTypeOf('number');
  expect(write({ ...byName, layers: key.layers }, 'brackets').text).toBe(KEY);
});

test('predicted types are written where there is room, and are no loss elsewhere', async () => {
  const story = await resolve('Before she left, Mara paid.');
  const [back] = read(write(story).text);
  expect(write(story).losses).toEqual([]);
  expect(back.layers[0].entities).toMatchObject([{ type: 'person' }]);
  expect(write(story, 'brackets').losses.join()).not.toContain('entity types');
  expect(write(back, 'brackets').losses.join()).toContain('entity types');
});

test('mistakes are errors that say what to mend', async () => {
  const key = read(KEY);
  const cut = () => read(`${write(key).text}{"sentences": [[`, { name: 'a.jsonl' });
  expect(cut).toThrow(InputError);
  expect(cut).toThrow('a.jsonl, line 2');
  expect(() => score(key, key, { match: 'heads' })).toThrow('exact, partial, head');
  expect(() => score(key, Promise.resolve(key))).toThrow('Await it');
  expect(() => score(key, read('[Ivy]_1 hid under a quite different hat.'))).toThrow(UserError);
  expect(() => write([...key, ...key], 'brat')).toThrow('one at a time');
  await expect(resolve(key)).rejects.toThrow('this is a list');
  await expect(resolve('Hi.', { model: 'novel' })).rejects.toThrow('general, fiction');
});

test.for(['conllu', 'conll2012', 'jsonl', 'layer', 'brat'] as const)(
  'a run’s record comes back from %s, and passes on',
  async (format) => {
    const [key] = read('Before [she]_1 left, [Mara]_1 paid.');
    const response = await resolve(key, { mentions: 'gold', fast: true });
    const run = { model: 'general-fast', mentions: 'gold', syntax: 'predicted' };
    const { text, companion } = write(response, format);
    const { path } = workspace(companion ? { 'a.ann': text, 'a.txt': companion } : { a: text });
    const [back] = readFiles(path('.'));
    for (const judge of [score, errors]) {
      expect(judge(key, response).run).toEqual(run);
      expect(judge(key, back).run).toEqual(run);
    }
    expect(back.layers[0].mentions[0].cataphor).toBe(format === 'conll2012' ? undefined : true);
    expect(read(write(back).text)[0].layers[0].run).toEqual(run);
    // Other chains on the same text are not that model's.
    expect(write({ ...back, layers: key.layers }, format).text).not.toContain('general');
  },
);

test('a key’s unreviewed suggestions are left out, and counted', () => {
  const [response] = read('[Ines]_1 sold [her]_1 kayak. [She]_1 left.');
  const [layer] = response.layers;
  const mentions = layer.mentions.with(2, { ...layer.mentions[2], suggested: true });
  const { muc, warnings } = score({ ...response, layers: [{ ...layer, mentions }] }, response);
  expect(muc).toMatchObject({ recall: 1, precision: 0.5 });
  expect(warnings).toEqual([expect.stringContaining('1 unreviewed suggestion')]);
});

test.for(['conllu', 'jsonl', 'brat'] as const)(
  'a suggestion stays one in %s, until it is accepted',
  (format) => {
    const through = (document, suggested) => {
      const [layer] = document.layers;
      const mentions = layer.mentions.with(1, { ...layer.mentions[1], suggested });
      const { text, companion } = write({ ...document, layers: [{ ...layer, mentions }] }, format);
      return readFiles(
        workspace(companion ? { 'a.ann': text, 'a.txt': companion } : { a: text }).path('.'),
      )[0];
    };
    const marksOf = ({ layers }) => layers[0].mentions.map(({ suggested }) => suggested);
    const open = through(read('[Ines]_1 sold [her]_1 kayak.')[0], true);
    expect(marksOf(open)).toEqual([undefined, true]);
    expect(marksOf(through(open, undefined))).toEqual([undefined, undefined]);
  },
);
