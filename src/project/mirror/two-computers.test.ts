import { expect, it, vi } from 'vitest';
import { seededRandom } from '../../core/ml/random.ts';
import { MemoryFolder } from '../../testing/memory-folder.ts';
import { browserWith, reopened } from '../../testing/mirrored-browser.ts';

const SEEDS = Number(process.env.POSTCEDENT_SEEDS ?? 4);

it.each(Array.from({ length: SEEDS }, (_, at) => at + 1))(
  'loses no mention between two computers, a sync service and cut-off saves (seed %i)',
  async (seed) => {
    const [random, ids] = [seededRandom(seed), seededRandom(-seed)];
    const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
    const spy = vi
      .spyOn(crypto, 'getRandomValues')
      .mockImplementation((values) => values.map(() => ids() * 2 ** 32));
    const words = Array.from({ length: 60 }, (_, at) => `w${at}`);
    const first = await browserWith(new MemoryFolder());
    for (const file of ['a.txt', 'b.txt']) first.open(file, `[Oda]_1 ${words.join(' ')} .`);
    await first.save();
    const browsers = [first, await reopened(new MemoryFolder(first.mirror.folder))];
    const folders = browsers.map(({ mirror }) => mirror.folder);
    const synced = new Map(folders[0].files);
    /** Copies each side's new files and removals to the other. A slow one leaves some for later. */
    const sync = (share = 1) => {
      for (const name of new Set(
        [synced, ...folders.map(({ files }) => files)].flatMap((each) => [...each.keys()]),
      )) {
        const changed = folders.find(({ files }) => files.get(name) !== synced.get(name));
        if (!changed || random() >= share) continue;
        const file = changed.files.get(name);
        for (const files of [synced, ...folders.map((each) => each.files)])
          if (file) files.set(name, file);
          else files.delete(name);
      }
    };
    const marked: [string, string][] = [];
    for (const word of words) {
      const browser = pick(browsers);
      const step = pick(['mark', 'mark', 'save', 'save', 'cut', 'join', 'join', 'sync', 'slow']);
      if (step === 'mark') {
        marked.push([pick(['a', 'b']), word]);
        await browser.work();
        browser.mark(...marked.at(-1)!);
      } else if (step === 'cut') {
        Object.assign(browser.mirror.folder, { stepsLeft: pick([0, 1, 2, 3]), torn: random() });
        await browser.save().catch((error) => expect(error).toBeInstanceOf(DOMException));
        browser.mirror.folder.stepsLeft = Infinity;
      } else if (step === 'sync' || step === 'slow') sync(step === 'slow' ? 0.5 : 1);
      else await browser[step]();
    }
    for (const browser of [...browsers, ...browsers, ...browsers]) {
      sync();
      await browser.join(true);
    }
    sync();
    for (const browser of browsers) expect(await browser.save()).toBe('saved');
    const work = await (await reopened(folders[0])).work();
    for (const browser of browsers) expect(await browser.work()).toEqual(work);
    for (const [title, word] of marked)
      expect(work.some((line) => line.startsWith(title) && line.split(' ').includes(word))).toBe(
        true,
      );
    spy.mockRestore();
  },
);
