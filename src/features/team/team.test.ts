import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { beforeEach, describe, expect, it } from 'vitest';
import { EMPTY_SCHEME, type Scheme } from '../../core/doc/scheme.ts';
import { readTeamFile, writeTeamFile, type TeamFile } from '../../core/team/package-file.ts';
import { renameField, renameValue } from '../../core/scheme/revise.ts';
import { progressOf } from '../../core/team/progress.ts';
import { newBrowser, openTab } from '../../testing/tabs.ts';

const TALE = '[Oda]_1 met [Per]_2 , and [she]_1 paid .';
const SCHEME: Scheme = {
  ...EMPTY_SCHEME,
  fields: [
    { name: 'status', on: 'mention', kind: 'choice', values: [{ value: 'new' }, { value: 'old' }] },
  ],
  guidelines: 'Code every mention.',
};
const RENAMED: Scheme = {
  ...SCHEME,
  fields: [
    { ...SCHEME.fields[0], values: [{ value: 'new' }, { value: 'given', formerly: ['old'] }] },
  ],
};

// One library serves both ends, since a package's documents are copies with ids of their own.
const open = () =>
  openTab(async () => ({
    ...(await import('./assigning.ts')),
    ...(await import('./tasks.ts')),
    ...(await import('./returns.ts')),
    ...(await import('./results.ts')),
    ...(await import('../../project/revise-scheme.ts')),
    ...(await import('../../project/schemes.ts')),
    ...(await import('../../project/gathering.ts')),
  }));
const posted = (file: TeamFile) => readTeamFile({ name: 'file', bytes: writeTeamFile(file) });

async function study() {
  const tab = await open();
  const { corpus } = ['a', 'b'].map((name) =>
    tab.open(`${name}.txt`, TALE, { corpus: 'tales' }),
  )[0];
  const within = (key) => tab.getHeaders().filter((header) => header.corpus?.key === key);
  const setScheme = (scheme) =>
    tab.transact('', (draft) => tab.storeScheme(draft, corpus!.id, scheme));
  const send = async () => posted(await tab.packageFor(within('tales'), 'Ana'));
  const tasks = () => tab.tasksOf(within('tales (Ana)'));
  const layer = (key, name = 'Ana') => tab.layerOf(tab.findEntry(key)!, name)!;
  setScheme(SCHEME);
  tab.assignShares(
    within('tales'),
    { annotators: ['Ana', 'Ben'], overlap: 2, seed: 1 },
    { keeps: 'chains' },
  );
  const first = await send();
  await tab.takePackage(first);
  return {
    ...{ tab, within, setScheme, send, tasks, layer, first },
    code: (key, mention, status) =>
      tab.editLayer(
        layer(key).id,
        { kind: 'setAttributes', mention, attributes: { status } },
        'Ana',
      ),
    values: (key, name?) =>
      layer(key, name)
        .mentions.map(({ attributes }) => attributes?.status ?? '-')
        .join(' '),
    async handIn() {
      const file = await tab.returnOf(tasks());
      tab.noteReturned(tasks(), file);
      return posted(file);
    },
    take: async (file) => (await tab.takeReturn(file)).map(({ verdict }) => verdict),
  };
}

const HERS = 'tales (Ana)/a';

beforeEach(newBrowser);

describe('a package', () => {
  const CONLLU = [
    '# newdoc id = tale',
    '# global.Entity = GRP-etype-infstat-link-identity',
    '# meta::salientEntities = SECRETmeta',
    '# note = SECRETcomment',
    '1\tShe\tshe\tPRON\t_\t_\t2\tnsubj\t2:SECRETdeps\tEntity=(7-TYPEperson-SECRETvalue-cata-NAMEOda)|Own=SECRETmisc',
    '2\tpaid\tpay\tVERB\t_\t_\t0\troot\t_\t_',
    '3\tPer\tPer\tPROPN\t_\t_\t2\tobj\t_\tBridge=7<3:SECRETbridge|Entity=(3-TYPEperson-SECRETvalue)',
    '4\tOda\tOda\tPROPN\t_\t_\t2\tvocative\t_\tEntity=(7-TYPEperson-SECRETvalue--NAMEOda)',
    '\n',
  ].join('\n');

  it.each([
    [undefined, [], false],
    ['mentions', [0, 1, 2], false],
    ['chains', [0, 1, 0], false],
    ['labels', [0, 1, 0], true],
  ] as const)(
    'that starts from %s holds no other answer in its bytes',
    async (keeps, entities, hasLabels) => {
      const tab = await open();
      const entry = tab.open('SECRETfile.conllu', CONLLU, { corpus: 'tales' });
      const gold = tab.layerOf(entry)!;
      tab.transact('', (draft) => {
        tab.addLayer(
          draft,
          { document: entry.id, role: 'annotator', received: true },
          { ...gold, name: 'SECRETlayer' },
        );
        tab.storeScheme(draft, entry.corpus!.id, SCHEME);
      });
      tab.editLayer(
        gold.id,
        { kind: 'setAttributes', mention: 1, attributes: { status: 'SECRETedit' } },
        'SECRETlead',
      );
      tab.assignShares(
        [entry],
        { annotators: ['Ana', 'SECRETother'], overlap: 1, seed: 1 },
        keeps && { keeps },
      );

      const bytes = writeTeamFile(await tab.packageFor([entry], 'Ana'));
      const all = Object.entries(unzipSync(bytes))
        .map(([name, part]) => name + strFromU8(part))
        .join();
      expect(
        JSON.stringify(tab.findEntry(entry.id)).match(/SECRET[a-z]+/g)!.length,
      ).toBeGreaterThan(9);
      expect(all).not.toContain('SECRET');
      for (const label of ['TYPEperson', 'NAMEOda', 'cataphor'])
        expect(all.includes(label)).toBe(hasLabels);
      const { scheme, documents } = readTeamFile({ name: 'file', bytes });
      expect(scheme).toEqual(SCHEME);
      expect(documents[0].document.givenSyntax).toEqual(entry.document.givenSyntax);
      expect(documents[0].document.layers[0].mentions.map(({ entity }) => entity)).toEqual(
        entities,
      );
    },
  );

  it('never doubles or overwrites her work: again, from the trash, or newer', async () => {
    const { tab, within, setScheme, send, first, code, values, layer } = await study();
    code(HERS, 2, 'old');
    const rows = tab.allRows().size;
    expect(await tab.takePackage(first)).toMatchObject({ added: [], renewed: [], kept: [] });
    tab.removeDocuments(within('tales (Ana)'), 'all');
    await tab.takePackage(first);
    expect([tab.allRows().size, values(HERS)]).toEqual([rows, '- - old']);

    for (const key of ['tales/a', 'tales/b'])
      tab.editLayer(layer(key, 'gold').id, { kind: 'removeMentions', mentions: [1] }, 'Lead');
    tab.assign(tab.open('c.txt', TALE, { corpus: 'tales' }), 'Ana');
    setScheme(RENAMED);
    expect(await tab.takePackage(await send())).toMatchObject({
      added: ['c'],
      renewed: ['b'],
      kept: ['a'],
      hasNewScheme: true,
    });
    await tab.takePackage(first);
    expect([values(HERS), values('tales (Ana)/b')]).toEqual(['- - given', '- -']);
    expect(tab.storedSchemeOf(within('tales (Ana)'))).toEqual(RENAMED);
  });

  it('brings a corrected text for a document that she has not begun', async () => {
    const { tab, within, send, code, layer } = await study();
    code(HERS, 0, 'new');
    for (const key of ['tales/a', 'tales/b'])
      tab.editLayer(layer(key, 'gold').id, { kind: 'splitToken', token: 1, offset: 1 }, 'Lead');
    expect(await tab.takePackage(await send())).toMatchObject({ renewed: ['b'], kept: ['a'] });
    expect(within('tales (Ana)').map(({ key, tokens }) => `${key} ${tokens}`)).toEqual([
      `${HERS} 8`,
      'tales (Ana)/b 9',
    ]);
  });
});

describe('a return', () => {
  it('is partial, changes nothing twice, and is replaced by a newer one until that is undone', async () => {
    const { tab, code, values, handIn, take, tasks } = await study();
    await expect(handIn()).rejects.toThrow(/nothing to return/);
    code(HERS, 0, 'new');
    const partial = await handIn();
    expect(await take(partial)).toEqual(['new']);
    const rows = [...tab.allRows().values()];
    expect(await take(partial)).toEqual(['same']);
    expect([...tab.allRows().values()]).toEqual(rows);

    code(HERS, 2, 'old');
    tab.markDone(tasks()[1].id, true);
    expect(await take(await handIn())).toEqual(['replaced', 'new']);
    expect(await take(partial)).toEqual(['older']);
    expect(values('tales/a')).toBe('new - old');
    expect(tab.findHeader('tales/a')!.layers).toMatchObject([
      { name: 'gold', isMain: true },
      { name: 'Ana' },
    ]);
    tab.undo(tab.TEAM);
    expect([values('tales/a'), tab.findHeader('tales/b')!.layers.length]).toEqual(['new - -', 1]);
    expect(await take(partial)).toEqual(['same']);
  });

  it('waits if it has lost much of her earlier work, and then stands beside that', async () => {
    const { tab, code, values, handIn, take } = await study();
    code(HERS, 0, 'new');
    code(HERS, 2, 'old');
    await take(await handIn());
    code(HERS, 0, '');
    code(HERS, 2, '');
    code(HERS, 1, 'new');
    const restarted = await handIn();
    const [judged] = await tab.takeReturn(restarted);
    expect([judged.verdict, values('tales/a')]).toEqual(['smaller', 'new - old']);
    await tab.takeAnyway(restarted, judged);
    expect([values('tales/a'), values('tales/a', 'Ana (replaced)')]).toEqual([
      '- new -',
      'new - old',
    ]);
  });

  it('gives its own values again once a renaming is gone, and names those outside the scheme', async () => {
    const { tab, code, values, handIn, take, setScheme } = await study();
    code(HERS, 0, 'old');
    code(HERS, 1, 'odd');
    const file = await handIn();
    setScheme(RENAMED);
    expect((await tab.takeReturn(file))[0].strays).toEqual(['status: odd']);
    expect(values('tales/a')).toBe('given odd -');
    setScheme(SCHEME);
    expect([await take(file), values('tales/a')]).toEqual([['replaced'], 'old odd -']);
    expect(await take(file)).toEqual(['same']);
  });

  it('loses the names that the lead gave and took back while its package was out', async () => {
    const { tab, within, send, code, values, handIn } = await study();
    const owner = within('tales')[0].corpus!.id;
    const scheme = () => tab.storedScheme([owner])!;
    code(HERS, 2, 'old');
    tab.reviseScheme(owner, renameValue(scheme(), SCHEME.fields[0], 'old', 'given'));
    tab.reviseScheme(owner, renameField(scheme(), 'status', 'givenness'));
    await tab.takePackage(await send());
    const file = await handIn();
    expect(file.documents[0].document.layers[0].mentions[2].attributes).toEqual({
      givenness: 'given',
    });
    tab.undo(tab.schemeHistory(owner));
    tab.undo(tab.schemeHistory(owner));

    expect((await tab.takeReturn(file))[0].strays).toEqual([]);
    expect(values('tales/a')).toBe('- - old');
    await tab.takePackage(await send());
    expect(values(HERS)).toBe('- - old');
  });

  it('is not the main layer even where there is no other, and the lead edits it', async () => {
    const { tab, code, handIn, take } = await study();
    code(HERS, 0, 'new');
    tab.removeLayers(tab.findHeader('tales/a')!.layers);
    await take(await handIn());
    code('tales/a', 1, 'new');
    expect(tab.chosenLayer(tab.findHeader('tales/a')!)).toBeUndefined();
  });

  it('waits if the lead has edited the layer, and then stands beside her version', async () => {
    const { tab, code, values, handIn, take } = await study();
    code(HERS, 0, 'new');
    await take(await handIn());
    code('tales/a', 1, 'old');
    code(HERS, 2, 'old');
    const file = await handIn();
    const [held] = await tab.takeReturn(file);
    expect([held.verdict, values('tales/a')]).toEqual(['edited', 'new old -']);
    await tab.takeAnyway(file, held);
    expect([values('tales/a'), values('tales/a', 'Ana (replaced)')]).toEqual([
      'new - old',
      'new old -',
    ]);
    code(HERS, 1, 'new');
    expect(await take(await handIn())).toEqual(['replaced']);
  });

  it.each([
    ['tales/a', 'gold', 'your-text'],
    [HERS, 'Ana', 'their-text'],
  ])('says that the text of %s was edited, and can be fitted', async (key, name, verdict) => {
    const { tab, code, values, handIn, take, layer } = await study();
    code(HERS, 2, 'old');
    tab.editLayer(layer(key, name).id, { kind: 'splitToken', token: 1, offset: 1 }, '');
    const file = await handIn();
    const [held] = await tab.takeReturn(file);
    expect([held.verdict, layer('tales/a')]).toEqual([verdict, undefined]);
    expect(await tab.takeAnyway(file, held)).toBe(0);
    expect(layer('tales/a').mentions.map(({ spans }) => spans)).toEqual(
      layer('tales/a', 'gold').mentions.map(({ spans }) => spans),
    );
    expect([values('tales/a'), await take(file)]).toEqual(['- - old', ['same']]);
  });

  it('gets renamed values, and finds a document that has moved or was unassigned', async () => {
    const { tab, code, values, handIn, take, setScheme, within } = await study();
    code(HERS, 2, 'old');
    setScheme(RENAMED);
    tab.undo(tab.TEAM);
    tab.makeCorpus('Other', within('tales'));
    const file = await handIn();
    expect([await take(file), values('Other/a'), await take(file)]).toEqual([
      ['new'],
      '- - given',
      ['same'],
    ]);
  });

  it('is refused by another project, and taken by a restored backup', async () => {
    const { tab, code, handIn } = await study();
    code(HERS, 0, 'new');
    const [file, backup] = [await handIn(), await tab.backUpLibrary()];
    await tab.saveNow();
    newBrowser();
    const other = await open();
    other.open('a.txt', TALE, { corpus: 'tales' });
    await expect(other.takeReturn(file)).rejects.toThrow(/for another project/);
    await other.restoreBackup(backup);
    expect(await other.takeReturn(file)).toMatchObject([{ verdict: 'new' }]);
  });
});

it('brings the files’ own fields into the results, and makes them again without doubling', async () => {
  const { tab, within, code, layer, handIn, take, tasks } = await study();
  const gold = layer('tales/a', 'gold').id;
  for (const [mention, infstat] of ['new', 'new', 'giv'].entries())
    tab.editLayer(
      gold,
      { kind: 'setAttributes', mention, attributes: { infstat, status: 'old' } },
      '',
    );
  const values = new Map([[0, 'human']]);
  tab.editLayer(gold, { kind: 'setValues', name: 'animacy', of: 'entities', values }, '');
  for (const row of tab.assignmentsOf(within('tales')))
    if (row.value.annotator === 'Ben') tab.withdraw(row);
  tab.editLayer(layer(HERS).id, { kind: 'removeMentions', mentions: [1] }, 'Ana');
  code(HERS, 0, 'new');
  tab.markDone(tasks()[0].id, true);
  await take(await handIn());
  const entry = () => tab.findEntry('tales/a')!;
  const adopt = () => tab.adoptResults([entry()], tab.extrasIn([entry()]));
  const attributes = (name?) => tab.layerOf(entry(), name)!.mentions.map((each) => each.attributes);

  adopt();
  expect(attributes()).toEqual([{ status: 'new', infstat: 'new' }, { infstat: 'giv' }]);
  expect(tab.layerOf(entry())!.entities).toMatchObject([{ attributes: { animacy: 'human' } }]);
  expect(attributes('Ana')).toEqual([{ status: 'new' }, undefined]);

  code(HERS, 2, 'old');
  expect(await take(await handIn())).toEqual(['replaced']);
  expect(tab.cautionsOf(entry())).toEqual([expect.stringContaining('out of date')]);
  adopt();
  expect([attributes()[1], tab.cautionsOf(entry())]).toEqual([
    { status: 'old', infstat: 'giv' },
    [],
  ]);
  expect(entry().layers.map(({ name }) => name)).toEqual(['results', 'gold', 'Ana']);
});

it('counts what is coded, and α by field', async () => {
  const { tab, code, layer } = await study();
  ['new', 'new', 'old'].forEach((value, mention) => code(HERS, mention, value));
  const ana = layer(HERS);
  code(HERS, 1, 'old');
  const ben = { ...layer(HERS), name: 'Ben' };
  code(HERS, 0, '');
  const { document } = tab.findEntry(HERS)!;
  expect(progressOf(document, SCHEME).layers.Ana).toEqual({ mentions: 3, wanted: 3, filled: 2 });
  const { alpha, fields } = progressOf({ ...document, layers: [ana, ben] }, SCHEME);
  expect(alpha).toBe(1);
  // Two of six values disagree, where chance would have 18 of 30 pairs.
  expect(fields.get('status')).toBeCloseTo(1 - 2 / 6 / (18 / 30));
});

describe('files of version 1', () => {
  const fixture = (name) => ({
    name,
    bytes: readFileSync(new URL(`fixtures/${name}`, import.meta.url)),
  });

  it('still open', async () => {
    const tab = await open();
    const sent = readTeamFile(fixture('version-1.package'));
    expect(await tab.takePackage(sent)).toMatchObject({ added: ['a', 'b'] });
    expect(tab.storedSchemeOf(tab.getHeaders())).toEqual(SCHEME);
    const { kind, documents } = readTeamFile(fixture('version-1.return'));
    expect([kind, documents]).toMatchObject([
      'return',
      [{ ticket: sent.documents[0].ticket, done: true }],
    ]);
    expect(documents[0].document.layers[0].mentions[2].attributes).toEqual({ status: 'old' });
  });

  it('are refused if they are cut short, altered or of a later version', () => {
    const { bytes } = fixture('version-1.package');
    const altered = (part, change) => {
      const parts = unzipSync(bytes);
      return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) });
    };
    const reading = (content) => () => readTeamFile({ name: 'x.package', bytes: content });
    expect(reading(bytes.subarray(0, 300))).toThrow(/x.package: this zip is damaged/);
    expect(reading(strToU8('hello'))).toThrow(/not a Postcedent package/);
    expect(reading(altered('texts.layer', (text) => text.split('\n')[0]))).toThrow(/is damaged/);
    expect(
      reading(altered('manifest.json', (text) => text.replace('"version":1', '"version":2'))),
    ).toThrow(/version 2/);
  });
});
