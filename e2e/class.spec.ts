import type { Browser, BrowserContextOptions, Locator, Page } from '@playwright/test';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { z } from 'zod';
import { unpackLink } from '../src/core/classroom/exercise/exercise-link.ts';
import { drop, expect, heading, savedFile, test, type TestFile } from './support/app.ts';
import { expectNothingSerious } from './support/axe.ts';
import { handIn, pickMentions } from './support/student.ts';
import { exerciseFile, makeExercise } from './support/teaching.ts';

// The questions are “She”, “her”, “It” and “it”, at a point each.
const TEXT =
  '[Mara]_1 met [Ines]_2 at [the harbour]_3. [She]_1 gave [her]_2 [a map]_4. ' +
  '[It]_4 was torn, so [Tom]_5 mended [it]_4.';
const TABLET = { hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } };

async function answer(
  browser: Browser,
  link: string,
  name: string,
  picks: string[],
  device: BrowserContextOptions = {},
) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  await page.goto(link);
  await pickMentions(page, ...picks);
  const file = await handIn(page, name);
  await context.close();
  return file;
}

function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

async function expectMarks(page: Page, marks: [name: string, score: number][]) {
  const rows = page.getByRole('table', { name: 'Gradebook' }).locator('tbody tr');
  await expect(rows.getByRole('link')).toHaveText(marks.map(([name]) => name));
  await expect(rows.locator('td:nth-of-type(1)')).toHaveText(marks.map(([, score]) => `${score}`));
}

async function csvRows(page: Page) {
  const { content } = await savedFile(page, button(page, 'Gradebook (CSV)'));
  const lines = Buffer.from(content).toString('utf8').trimEnd().split('\r\n');
  return lines.map((line) => line.split(',').slice(0, 4).join());
}

function altered(file: TestFile, name: string, changes: object): TestFile {
  const value = JSON.parse(Buffer.from(file.content).toString());
  return { name, content: JSON.stringify({ ...value, ...changes }) };
}

test('the whole round: an exercise is made, answered, graded and regraded', async ({
  page,
  browser,
}) => {
  const wish = { title: 'Harbour', kind: 'antecedent', mode: 'assessed', text: TEXT } as const;
  const { link, id } = await makeExercise(page, wish);
  const teacherFile = await exerciseFile(page, 'teacher’s');

  const packed = new URLSearchParams(link.slice(link.indexOf('?') + 1)).get('x')!;
  const carried = JSON.stringify(unpackLink(packed, z.unknown()));
  const KEY_FIELDS = /"(keys|entity|head|cataphor|accepted)"/;
  expect(carried).toContain('harbour');
  expect(carried).not.toMatch(KEY_FIELDS);
  expect(Buffer.from(teacherFile.content).toString()).toMatch(KEY_FIELDS);

  // Right, right, right, right: 4.
  const zoe = await answer(browser, link, 'Zoë Müller', ['Mara', 'Ines', 'a map', 'It']);
  // Wrong, right, right, right: 3.
  const kofi = await answer(browser, link, 'Kofi', ['Ines', 'Ines', 'a map', 'a map'], TABLET);
  // Wrong, wrong, right, wrong: 1.
  const sum = await answer(browser, link, '=1+1', ['Ines', 'Mara', 'a map', 'the harbour']);

  await test.step('the gradebook and its CSV', async () => {
    await page.goto(`./#/class?exercise=${id}`);
    await expect(heading(page)).toHaveText('Harbour');
    await drop(page, zoe, kofi, sum);
    await expectMarks(page, [
      ['=1+1', 1],
      ['Kofi', 3],
      ['Zoë Müller', 4],
    ]);
    expect(await csvRows(page)).toEqual([
      '\uFEFFStudent,Score,Out of,Percent',
      "'=1+1,1,4,25",
      'Kofi,3,4,75',
      'Zoë Müller,4,4,100',
    ]);
    await expectNothingSerious(page, 'main');
  });

  await test.step('an accepted alternative regrades everyone, and survives a reload', async () => {
    await page.getByRole('radio', { name: 'Hardest items' }).click();
    const hardest = page.getByRole('article').first();
    await expect(hardest).toContainText('2 of 3 did not give the key’s answer');
    await hardest.getByRole('button', { name: /^Accept “Ines” .* for “She”/ }).click();
    const changed = page.getByRole('list', { name: 'Changed marks' }).getByRole('listitem');
    await expect(changed).toHaveText(['=1+1: 1 → 2', 'Kofi: 3 → 4']);
    await expectNothingSerious(page, 'main');
    await page.getByRole('radio', { name: 'Gradebook' }).click();
    expect((await csvRows(page)).slice(1)).toEqual([
      "'=1+1,2,4,50",
      'Kofi,4,4,100',
      'Zoë Müller,4,4,100',
    ]);
    await page.reload();
    await expectMarks(page, [
      ['=1+1', 2],
      ['Kofi', 4],
      ['Zoë Müller', 4],
    ]);
  });

  await test.step('feedback sheets, the projector, and taking the ruling back', async () => {
    const zip = await savedFile(page, button(page, 'Feedback sheets (zip)'));
    const sheets = unzipSync(Buffer.from(zip.content));
    expect(Object.keys(sheets)).toHaveLength(3);
    expect(strFromU8(sheets['Kofi.feedback.html'])).toMatch(/4 of 4[^]*Accepted/);

    await page.getByRole('radio', { name: 'Agreement' }).click();
    // Unlike pairs: 4 in each of three items, and 98 among all twelve. 1 − 11 × 6 / 98.
    await expect(page.getByRole('main')).toContainText('Agreement (α) 0.327');
    await button(page, 'Project without names').click();
    const tinted = page.getByRole('region', { name: 'Tinted text 1' });
    await expect(tinted.locator('[data-flag=tint-2]:has([data-sign="1"])')).toHaveText([
      'She',
      'her',
      'it',
    ]);
    await tinted.press('ArrowRight');
    await expect(page.getByRole('article')).toContainText('“Ines”');
    await expect(page.getByRole('main')).not.toContainText(/Kofi|Zoë|=1\+1/);
    await expectNothingSerious(page, 'main');
    await button(page, 'Stop projecting').click();

    await page.getByRole('radio', { name: 'Gradebook' }).click();
    await page.getByRole('link', { name: 'Kofi' }).click();
    await button(page, /^Take back “Ines”/).click();
    await expect(heading(page)).toHaveText('Kofi: 3 of 4');
  });

  await test.step('a colleague opens a course system’s zip, with bad files in it', async () => {
    const context = await browser.newContext();
    const other = await context.newPage();
    await other.goto(new URL('#/class', link).href);
    await expect(heading(other)).toHaveText('Grade a class');
    const files = [
      zoe,
      kofi,
      { ...kofi, name: 'copy.json' },
      altered(sum, 'late.json', { student: 'kofi' }),
      altered(sum, 'old.json', { fingerprint: '00000000' }),
      { name: 'cut.hand-in.json', content: Buffer.from(sum.content).subarray(0, 90) },
    ];
    const entries = files.map(({ name, content }, at) => [`${at}/${name}`, Buffer.from(content)]);
    await drop(other, { name: 'course.zip', content: zipSync(Object.fromEntries(entries)) });
    await expect(heading(other)).toHaveText('The teacher’s file is needed');
    await drop(other, teacherFile);
    await expect(other.getByRole('list', { name: 'Files not added' })).toHaveText(
      /cut\.hand-in\.json: .*damaged.*copy\.json: a duplicate/,
    );
    await expect(other.getByRole('region', { name: 'Not graded' })).toContainText(
      'old.json: it answers another version',
    );
    await expectMarks(other, [
      ['Kofi (1)', 3],
      ['kofi (2)', 1],
      ['Zoë Müller', 4],
    ]);
    await button(other, 'Count only this: Kofi (1)').click();
    await button(other, 'Score').click();
    await button(other, 'Score').click();
    await expectMarks(other, [
      ['Zoë Müller', 4],
      ['Kofi', 3],
    ]);
    await button(other, 'Delete all hand-ins').click();
    await other.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect(other.getByRole('main')).toContainText('0 hand-ins graded');
    await context.close();
  });
});

test.describe('with a mouse and a finger', () => {
  test.use({ hasTouch: true });

  /** The second tap lands a little off, and is timed by its stamp, so a slow machine cannot matter. */
  async function tapTwice(control: Locator): Promise<void> {
    await control.tap({ trial: true });
    const box = (await control.boundingBox())!;
    const session = await control.page().context().newCDPSession(control.page());
    const start = Date.now() / 1000;
    for (const [at, type] of (
      ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const
    ).entries()) {
      const point = { x: box.x + box.width / 2 + 4 * at, y: box.y + box.height / 2 };
      const touchPoints = type === 'touchStart' ? [point] : [];
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: start + 0.08 * at,
      });
      await control.page().waitForTimeout(150);
    }
  }

  /** As in a browser that does not count taps. */
  function stopCountingClicks(): void {
    const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, 'detail')!;
    Object.defineProperty(UIEvent.prototype, 'detail', {
      get(this: UIEvent) {
        return Math.min(1, get!.call(this));
      },
    });
  }

  test('a double press saves one hand-in, and makes or retracts one ruling', async ({ page }) => {
    const wish = { title: 'Harbour', kind: 'antecedent', mode: 'assessed', text: TEXT } as const;
    const { link, id } = await makeExercise(page, wish);
    await page.goto(link);
    await pickMentions(page, 'Ines', 'Ines', 'a map', 'a map');
    const file = await handIn(page, 'Kofi');
    await page.goto(`./#/class?exercise=${id}`);
    await expect(heading(page)).toHaveText('Harbour');
    await drop(page, file);
    await page.getByRole('link', { name: 'Kofi' }).click();
    await expect(heading(page)).toHaveText('Kofi: 3 of 4');
    const marks = page.url();
    let downloads = 0;
    page.on('download', () => downloads++);

    async function pressEach(pressTwice: (control: Locator) => Promise<void>): Promise<void> {
      await page.goto(link);
      await page.getByLabel('Your name').click();
      await pressTwice(button(page, 'Download my answers again'));
      await page.goto(marks);
      await heading(page).click();
      await pressTwice(button(page, /^Accept “Ines”/));
      await expect(heading(page)).toHaveText('Kofi: 4 of 4');
      await heading(page).click();
      await pressTwice(button(page, /^Take back “Ines”/));
      await expect(heading(page)).toHaveText('Kofi: 3 of 4');
    }
    await pressEach((control) => control.dblclick({ delay: 150 }));
    expect(downloads).toBe(1);
    await page.evaluate(stopCountingClicks);
    await pressEach(tapTwice);
    expect(downloads).toBe(2);
  });
});
