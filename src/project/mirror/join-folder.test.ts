import { expect, it } from 'vitest';
import { MemoryFolder } from '../../testing/memory-folder.ts';
import { browserWith, fileOf, reopened, START, started } from '../../testing/mirrored-browser.ts';

it('joins another library, and touches no other file', async () => {
  const { folder } = await started();
  const others = ['notes.txt', 'postcedent.json', 'document-1.json', 'library.json'];
  for (const name of others) folder.put(name, 'mine');
  const second = await browserWith(folder);
  second.open('fable.txt', 'Then [Ines]_1 left .');
  expect((await second.join()).state).toBe('saved');
  expect(await (await reopened(folder)).work()).toEqual([...START, 'fable, gold: Ines'].sort());
  for (const name of others) expect(await folder.files.get(name)!.text()).toBe('mine');
});

it('never empties the folder for a library that was lost while its base was not', async () => {
  const { folder, first } = await started();
  const before = new Map(folder.files);
  const emptied = await browserWith(folder, first.mirror.base);
  expect(await emptied.save()).toBe('lacking');
  expect(folder.files).toEqual(before);
  expect((await emptied.join()).state).toBe('saved');
  expect(await emptied.work()).toEqual(START);
});

it('takes what only the other browser changed, without copies, and then both are at rest', async () => {
  const { folder, first } = await started();
  const second = await reopened(folder);
  second.mark('tale', 'Una');
  second.editLayer(
    second.entryOf('tale').layers[0].id,
    { kind: 'setTokenForm', token: 1, form: 'Odd' },
    'Bo',
  );
  second.renameLayers(second.entryOf('tale').layers, 'checked');
  second.remove('saga');
  await second.save();
  first.code('tale', 'Per', 'rejected');
  const before = new Map(folder.files);
  expect(await first.save()).toBe('changed');
  expect(folder.files).toEqual(before);
  expect(await first.join()).toMatchObject({ state: 'saved', updated: 1, removed: 1, copies: [] });
  expect(first.trashEntries()).toHaveLength(1);
  await second.join();
  expect(await first.save()).toBe('saved');
  for (const browser of [first, second])
    expect(await browser.work()).toEqual([
      'Oda accepted',
      'Per rejected',
      'tale, checked: Odd Per Una',
    ]);
});

it('keeps both versions of what both browsers changed, and what one removed and one edited', async () => {
  const { folder, first } = await started();
  first.code('tale', 'Per', 'accepted');
  const second = await reopened(folder);
  second.mark('tale', 'Una');
  second.code('tale', 'Per', 'rejected');
  second.mark('saga', 'Ulf');
  await second.save();
  first.mark('tale', 'Leif');
  first.remove('saga');
  await first.emptyTrash();
  const { state, differing, setAside } = await first.join();
  expect([state, differing]).toEqual(['saved', ['the code of “Per”']]);
  await second.join();
  for (const browser of [first, second])
    expect(await browser.work()).toEqual([
      'Oda accepted',
      'Per accepted',
      'saga, gold: Tove Ulf',
      'tale, gold (from the folder): Oda Per Una',
      'tale, gold: Leif Oda Per',
    ]);
  const third = await browserWith(new MemoryFolder());
  await third.restoreBackup({ name: setAside[0], blob: folder.files.get(setAside[0])! });
  expect(await third.work()).toContain('Per rejected');
});

it('makes no copies when two computers worked apart on different documents', async () => {
  const { folder, first } = await started();
  const second = await reopened(new MemoryFolder(folder));
  second.mark('saga', 'Ulf');
  await second.save();
  first.mark('tale', 'Una');
  await first.save();
  for (const [name, file] of second.mirror.folder.files) folder.files.set(name, file);
  expect(await first.save()).toBe('changed');
  expect(await first.join()).toMatchObject({ state: 'saved', updated: 1 });
  expect(await first.work()).toEqual([
    'Oda accepted',
    'saga, gold: Tove Ulf',
    'tale, gold: Oda Per Una',
  ]);
  expect(folder.files.size).toBe(3);
});

it('sets aside a file that was edited outside, and minds no change of time', async () => {
  const { folder, first } = await started();
  const name = await fileOf(folder, 'Tove');
  const text = await folder.files.get(name)!.text();
  folder.put(name, text);
  expect(await first.save()).toBe('saved');
  folder.put(name, text.replaceAll('Tove', 'Tuva'));
  expect(await first.save()).toBe('changed');
  const { state, setAside } = await first.join();
  expect(state).toBe('saved');
  expect(await folder.files.get(setAside[0])!.text()).toContain('Tuva');
  expect(await (await reopened(folder)).work()).toEqual(START);
});

it('waits for a file that has not arrived, and going on without it costs its writer nothing', async () => {
  const { folder, first } = await started();
  const second = await reopened(folder);
  second.mark('saga', 'Ulf');
  await second.save();
  folder.files.delete(await fileOf(folder, 'Tove'));
  const before = new Map(folder.files);
  expect(await first.join()).toMatchObject({ state: 'changed', unread: ['saga'] });
  expect(folder.files).toEqual(before);
  expect((await first.join(true)).state).toBe('saved');
  expect((await second.join()).state).toBe('saved');
  expect(await second.work()).toContain('saga, gold: Tove Ulf');
});
