import type { Locator, Page } from '@playwright/test';
import {
  choose,
  drop,
  expect,
  heading,
  openApp,
  savedFile,
  test,
  type TestFile,
} from './support/app.ts';
import { axeOn } from './support/axe.ts';

const CZECH = `# newdoc id = dopis
# global.Entity = eid-etype-head-other
# sent_id = 1
# text = Jana přišla.
1 Jana Jana PROPN _ _ 2 nsubj 2:nsubj Entity=(e1-person-1)
2 přišla přijít VERB _ _ 0 root 0:root SpaceAfter=No
3 . . PUNCT _ _ 2 punct 2:punct _

# sent_id = 2
# text = Četla dopis.
0.1 #PersPron on PRON _ _ _ _ 1:nsubj _
1 Četla číst VERB _ _ 0 root 0:root _
2 dopis dopis NOUN _ _ 1 obj 1:obj SpaceAfter=No
3 . . PUNCT _ _ 1 punct 1:punct _

`.replace(/^\d.*/gm, (row) => row.replaceAll(' ', '\t'));

const text = (page: Page) => page.getByRole('region', { name: 'Annotated text' });
const mentions = (page: Page) => text(page).locator('[data-mention]');
const selected = (page: Page) => text(page).locator('[data-mention][aria-current]');
const picker = (page: Page) => page.getByRole('dialog', { name: 'Choose an entity' });
const bar = (page: Page) => page.getByRole('group', { name: 'Selection' });

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function expectChains(page: Page, ...expected: string[][]): Promise<void> {
  const chains = () =>
    mentions(page).evaluateAll((pieces) => {
      const found: Record<string, string[]> = {};
      for (const piece of pieces)
        (found[`e${piece.dataset.entity}`] ??= []).push(piece.textContent);
      return Object.values(found);
    });
  await expect.poll(chains).toEqual(expected);
}

/** Annotating must not wait for a model, so most tests never let one arrive. */
async function withholdModels(page: Page): Promise<void> {
  await page.context().route(/\.(model|run)\b/, () => {});
}

async function annotate(page: Page, file: TestFile, start: string | RegExp = 'Start from nothing') {
  await withholdModels(page);
  await page.goto('./#/library');
  await expect(heading(page)).toBeVisible();
  await drop(page, file);
  await page.getByRole('button', { name: 'Annotate', exact: true }).click();
  await page.getByRole('radio', { name: start }).check();
  await page.getByRole('button', { name: 'Start annotating' }).click();
  await expect(text(page)).toBeFocused();
}

/** The middle of a string's first appearance in the text. */
function pointOf(page: Page, wanted: string): Promise<[number, number]> {
  return text(page).evaluate((region, letters): [number, number] => {
    const walker = region.ownerDocument.createTreeWalker(region, 4);
    while (walker.nextNode() && !walker.currentNode.textContent!.includes(letters));
    const at = walker.currentNode.textContent!.indexOf(letters);
    const range = region.ownerDocument.createRange();
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + letters.length);
    const box = range.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }, wanted);
}

async function dragBetween(page: Page, from: string, to: string | Locator): Promise<void> {
  await page.mouse.move(...(await pointOf(page, from)));
  await page.mouse.down();
  if (typeof to === 'string') await page.mouse.move(...(await pointOf(page, to)), { steps: 2 });
  else await to.hover();
  await page.mouse.up();
}

async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never reached it');
}

test('a sample is annotated by keyboard alone, with undo', async ({ page }) => {
  await withholdModels(page);
  await page.goto('./#/read');
  await tabTo(page, page.getByRole('button', { name: 'Annotate', exact: true }));
  await press(page, 'Enter');
  await expect(page.getByRole('radio', { name: 'Start from the prediction' })).toBeFocused();
  await press(page, 'ArrowDown ArrowDown Tab');
  await page.keyboard.type('Ada\n');
  await expect(text(page)).toBeFocused();

  // Before she left the island, Mara paid her debts. She had
  await press(page, 'Control+Home ArrowRight Enter Enter');
  await press(page, 'ArrowRight ArrowRight Shift+ArrowRight Enter 0');
  await press(page, 'ArrowRight ArrowRight Enter s h e Enter');
  await expectChains(page, ['she', 'Mara'], ['the island']);
  await press(page, 'Control+ArrowDown Enter');
  await expect(picker(page).getByRole('option')).toHaveCount(3);
  await press(page, '1');
  await expectChains(page, ['she', 'Mara', 'She'], ['the island']);

  await press(page, 'b b Shift+ArrowLeft Control+Shift+ArrowLeft');
  await expect(selected(page)).toHaveText('left the');
  await press(page, 'Control+z Control+z');
  await expect(selected(page)).toHaveText('the island');
  const head = text(page).locator('[data-shape=head]');
  await press(page, 'h');
  const before = (await head.boundingBox())!.x;
  await press(page, 'h');
  expect((await head.boundingBox())!.x).toBeGreaterThan(before);

  await press(page, 'n Space n Space Enter 0');
  await expectChains(page, ['she'], ['the island'], ['Mara', 'She']);
  await press(page, 'Delete');
  await expectChains(page, ['she'], ['the island'], ['Mara']);
  await press(page, Array(10).fill('Control+z').join(' '));
  await expectChains(page);
  await press(page, 'Control+y Control+Shift+z');
  await expectChains(page, ['she'], ['the island']);

  await press(page, 'Escape Control+Home');
  const caret = text(page).locator('[data-shape=caret]');
  const above = (await caret.boundingBox())!;
  await press(page, 'ArrowDown');
  const line = await text(page)
    .locator('[data-block="0"]')
    .evaluate((paragraph) => Number.parseFloat(getComputedStyle(paragraph).lineHeight));
  expect((await caret.boundingBox())!.y - above.y).toBeCloseTo(line, 0);
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Accept or reject');
});

test('a prediction stays a suggestion until it is accepted', async ({ page }) => {
  await openApp(page);
  await page.getByRole('button', { name: 'Annotate', exact: true }).click();
  await page.getByRole('button', { name: 'Start annotating' }).click();
  await expect(text(page)).toBeFocused();
  const [first, second] = [mentions(page).first(), mentions(page).nth(1)];
  await expect(first).toHaveCSS('text-decoration-style', 'dotted');
  await press(page, 'Escape Control+Home n a');
  await expect(first).toHaveCSS('text-decoration-line', 'none');
  await expect(second).toHaveAttribute('aria-current');

  // Accepting the cataphor's link settled its postcedent, so the mention after that is rejected.
  await press(page, 'n');
  await expect(mentions(page).nth(2)).toHaveCSS('text-decoration-line', 'none');
  await press(page, 'Shift+N');
  const entity = (await first.getAttribute('data-entity'))!;
  await expect(selected(page)).toHaveAttribute('data-entity', entity);
  await press(page, 'r');
  await expect(selected(page)).not.toHaveAttribute('data-entity', entity);
  await press(page, 'Control+z Enter');
  await expect(picker(page).getByRole('option').nth(1)).toContainText(/Mara.*[01]\.\d\d/);
  const { violations } = await axeOn(page)
    .include('[role=dialog]')
    .include('[aria-label=Selection]')
    .analyze();
  expect(violations).toEqual([]);
});

test('the mouse selects, drags and makes a mention in two parts', async ({ page }) => {
  await annotate(page, {
    name: 'hat.txt',
    content: 'The old man came in who sold hats. He saw Ivy. She waved.',
  });
  await dragBetween(page, 'The', 'man');
  await picker(page).getByRole('option', { name: 'New entity' }).click();
  for (const word of ['He', 'Ivy', 'She']) {
    await page.mouse.dblclick(...(await pointOf(page, word)));
    await picker(page).getByRole('option', { name: 'New entity' }).click();
  }
  await dragBetween(page, 'She', 'Ivy');
  await page.mouse.click(...(await pointOf(page, 'He')));
  await dragBetween(page, 'He', page.locator('aside [data-entity]', { hasText: 'The old man' }));
  await expectChains(page, ['The old man', 'He'], ['Ivy', 'She']);

  await page.mouse.click(...(await pointOf(page, 'old')));
  await bar(page).getByRole('button', { name: 'Add a part' }).click();
  await dragBetween(page, 'who', 'hats');
  const pieces = text(page).locator('[aria-current]');
  await expect(pieces).toHaveText(['The old man', 'who sold hats']);
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(pieces).toHaveText(['The old man']);

  await page.getByRole('button', { name: 'Download' }).click();
  await choose(page, 'Format', /^jsonlines/);
  const { content } = await savedFile(
    page,
    page.getByRole('dialog').getByRole('button', { name: 'Download' }),
  );
  expect(JSON.stringify(JSON.parse(String(content)).clusters)).toBe(
    '[[[0,2],[9,9]],[[11,11],[13,13]]]',
  );
});

test('Arabic is annotated from right to left', async ({ page }) => {
  await annotate(page, { name: 'arabic.txt', content: 'وصلت الطبيبة الجديدة. هي متعبة.' });
  await press(page, 'ArrowLeft Shift+ArrowLeft Enter Enter ArrowLeft ArrowLeft Enter 1');
  await expectChains(page, ['الطبيبة الجديدة', 'هي']);
  await bar(page).getByRole('button', { name: 'Move the left edge left' }).click();
  await expect(selected(page)).toHaveText('هي متعبة');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

  test('Chinese is annotated by taps', async ({ page }) => {
    await annotate(page, { name: 'chinese.txt', content: '王老师来了。她很高兴。' });
    const make = bar(page).getByRole('button', { name: 'Make a mention' });
    await page.touchscreen.tap(...(await pointOf(page, '王')));
    await page.touchscreen.tap(...(await pointOf(page, '师')));
    await make.tap();
    await picker(page).getByRole('option', { name: 'New entity' }).tap();
    await page.touchscreen.tap(...(await pointOf(page, '她')));
    await make.tap();
    await picker(page).getByRole('option', { name: '王老师' }).tap();
    await expectChains(page, ['王老师', '她']);
  });
});

test('a Czech zero subject joins a chain, in the file’s own layer', async ({ page }) => {
  await annotate(page, { name: 'dopis.conllu', content: CZECH }, /^Edit/);
  await text(page).locator('[data-zero]').click();
  await press(page, 'Enter 1');
  await expectChains(page, ['Jana', '']);
  await page.getByRole('button', { name: 'Download' }).click();
  await choose(page, 'Format', /^CoNLL-U/);
  await expect(page.getByRole('group', { name: 'Preview' })).toContainText(
    /1:nsubj\sEntity=\(e1-person/,
  );
});

test('markup in a text stays text', async ({ page }) => {
  const content =
    'Ivy typed <script>throw new Error("ran")</script> and <img src=x onerror=fail()> twice.';
  await annotate(page, { name: 'markup.txt', content });
  await press(page, 'Shift+Control+End Enter');
  await expect(picker(page)).toContainText(content);
  await press(page, 'Enter');
  await expectChains(page, [content]);
  await expect(page.locator('main script, main img')).toHaveCount(0);
});

test('each layer has its own history and selection, and is followed by id', async ({ page }) => {
  const content = '[Oda]_1 met [Per]_2 by [the mill]_3.';
  const badge = (name: string) => page.getByText(name, { exact: true });
  await annotate(
    page,
    { name: 'tale.txt', content },
    /^Start from a copy of “gold” The main layer/,
  );
  await expect(badge('Not the main layer')).toBeVisible();
  await press(page, 'n Delete');
  await expect(badge('Main layer')).toBeVisible();
  await press(page, 'n Space');
  await expect(bar(page)).toContainText('1 mention marked');
  await page.getByRole('toolbar', { name: 'Words of the mention' }).getByText('Per').click();
  await expect(page.getByText('Select at least one word.')).toBeVisible();
  const first = page.url();

  // Straight to another layer, whose mentions have the same ids.
  await page.goto(first.replace(/edit=[^&]*/, 'edit=gold').replace(/&mention=[^&]*/, ''));
  await expectChains(page, ['Oda'], ['Per'], ['the mill']);
  await expect(bar(page)).toContainText('Select words');
  await expect(page.getByText('Select at least one word.')).toHaveCount(0);
  await press(page, 'Control+z Control+z');
  await page.goto(first);
  await expectChains(page, ['Per'], ['the mill']);

  await expect(page.locator('[data-save-state]')).toHaveText('Saved');
  const other = await page.context().newPage();
  await other.goto(first);
  await other.getByRole('button', { name: 'Options for the layer My annotation' }).click();
  await other.getByRole('menuitem', { name: 'Rename…' }).click();
  await other.getByRole('textbox', { name: 'Layer name' }).fill('Draft');
  await other.keyboard.press('Enter');
  for (const tab of [other, page]) await expect(tab).toHaveURL(/edit=Draft/);
  await other.close();
  await press(page, 'Control+z');
  await expectChains(page, ['Oda'], ['Per'], ['the mill']);

  // With no name given, the next layer is named as the first was.
  await page.reload();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Annotate', exact: true }).click();
  await page.getByRole('radio', { name: 'Start from nothing' }).check();
  await page.getByRole('button', { name: 'Start annotating' }).click();
  await expect(page).toHaveURL(/edit=My(\+|%20)annotation/);
});
