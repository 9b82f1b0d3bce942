import type { Locator, Page } from '@playwright/test';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import {
  choose,
  drop,
  expect,
  fileAt,
  NEEDS_SHARED,
  pane,
  test,
  type TestFile,
} from './support/app.ts';

const SCENE = `Before [she]_1 boarded, [Mara]_1 counted [[her]_1 brother]_2's coins,
and [he]_2 watched [the gulls]_3.

The harbour lay grey and still under a low sky, and nothing moved on the water for a long while,
not even at the far end of the mole where the boats were tied up for the winter and the nets hung
out to dry. Then [she]_1 paid, and [he]_2 followed [her]_1 up the ramp.`;

const MARKED_CATAPHOR = `# global.Entity = GRP-link
1 Before _ _ _ _ _ _ _ _
2 she _ _ _ _ _ _ _ Entity=(1-cata)
3 left _ _ _ _ _ _ _ _
4 Mara _ _ _ _ _ _ _ Entity=(1-coref)
5 paid _ _ _ _ _ _ _ _
6 her _ _ _ _ _ _ _ Entity=(1-ana)
7 fare _ _ _ _ _ _ _ _
`;

const LONG_SENTENCES = 800;

function longText(separator: string): string {
  const sentences = Array.from(
    { length: LONG_SENTENCES },
    (_, day) => `On day ${day} [Mara]_1 saw that [her]_1 boat was late, so [she]_1 waited.`,
  );
  return ['[The keeper]_2 left.', ...sentences, 'At last [he]_2 came back.'].join(separator);
}

async function readGold(page: Page, content: string | TestFile): Promise<Locator> {
  // The models never arrive, so no prediction can move the selection during a test.
  await page.context().route(/\.model\b/, () => undefined);
  await page.goto('./#/read?doc=none');
  await expect(page.getByLabel('Your own text')).toBeVisible();
  const file = typeof content === 'string' ? { name: 'scene.txt', content } : content;
  await drop(page, file);
  await expect(page).toHaveURL(new RegExp(file.name.split('.')[0]));
  await page
    .getByRole('radiogroup', { name: 'Layers' })
    .getByRole('radio', { name: 'Gold' })
    .click();
  await page.evaluate(() => document.fonts.ready);
  return pane(page, 'Gold');
}

async function showArcs(page: Page, mode: string): Promise<void> {
  await page.getByRole('button', { name: 'Display' }).click();
  await choose(page, 'Arcs', new RegExp(`^${mode}$`));
  await expect(page.getByRole('combobox', { name: 'Arcs' })).toBeFocused();
  await page.keyboard.press('Escape');
}

const mention = (text: Locator, words: string) =>
  text.locator('[data-mention]', { hasText: new RegExp(`^${words}$`) }).first();
const current = (text: Locator) => text.locator('[data-mention][aria-current]');

/** Walks along every arc and arrowhead, and lists the text that it touches. */
function coveredText(text: Locator): Promise<string[]> {
  return text.evaluate((region) => {
    const boxes: { words: string; box: DOMRect }[] = [];
    const walker = document.createTreeWalker(region, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const range = document.createRange();
      range.selectNodeContents(walker.currentNode);
      for (const box of range.getClientRects()) boxes.push({ words: range.toString(), box });
    }
    const covered = new Set<string>();
    for (const shape of region.querySelectorAll<SVGGeometryElement>('[data-link], polygon')) {
      const toScreen = shape.getScreenCTM()!;
      const length = shape.getTotalLength();
      for (let along = 0; along <= length; along += 3) {
        const { x, y } = shape.getPointAtLength(along).matrixTransform(toScreen);
        const hit = boxes.find(
          ({ box }) => x > box.left && x < box.right && y > box.top && y < box.bottom,
        );
        if (hit) covered.add(hit.words);
      }
    }
    return [...covered];
  });
}

async function expectClearArcs(page: Page, text: Locator): Promise<void> {
  await showArcs(page, 'All');
  for (const width of [1440, 1024, 390]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => text.locator('[data-link]').count()).toBeGreaterThan(3);
    await expect.poll(() => coveredText(text)).toEqual([]);
  }
}

/** The number of the first sentence of the long text that starts in view. */
function dayInView(text: Locator): Promise<number> {
  return text.evaluate((region) => {
    const { top } = region.getBoundingClientRect();
    const first = [...region.querySelectorAll('[data-mention]')].find(
      (each) => each.textContent === 'Mara' && each.getBoundingClientRect().top >= top,
    );
    return Number(/\d+/.exec(first?.previousSibling?.textContent ?? '')?.[0]);
  });
}

/** How many lines of words are wholly in view. */
function linesInView(text: Locator): Promise<number> {
  return text.evaluate((region) => {
    const frame = region.getBoundingClientRect();
    const tops = new Set<number>();
    const walker = document.createTreeWalker(region, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const range = document.createRange();
      range.selectNodeContents(walker.currentNode);
      for (const { top, bottom } of range.getClientRects())
        if (top >= frame.top && bottom <= frame.bottom) tops.add(Math.round(top));
    }
    return tops.size;
  });
}

async function expectRoom(page: Page, text: Locator): Promise<void> {
  for (const [width, height, lines] of [
    [390, 844, 10],
    [1280, 720, 13],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => linesInView(text)).toBeGreaterThanOrEqual(lines);
    await expect.poll(() => coveredText(text)).toEqual([]);
  }
}

test('the text has room when read or edited, and no arc crosses a word, bracketed or tinted', async ({
  page,
}) => {
  const text = await readGold(page, Array(4).fill(SCENE).join('\n\n'));
  await mention(text, 'Mara').click();
  await expectRoom(page, text);

  const bracket = () =>
    mention(text, 'Mara').evaluate((piece) => getComputedStyle(piece, '::before').content);
  expect(await bracket()).toContain('[');
  await page.getByRole('button', { name: 'Display' }).click();
  await page.getByRole('radio', { name: 'Tints' }).click();
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect.poll(bracket).toBe('none');
  await expect(mention(text, 'he')).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');

  await page.getByRole('button', { name: 'Annotate' }).click();
  await page.getByRole('radio', { name: /^Edit/ }).check();
  await page.getByRole('button', { name: 'Start annotating' }).click();
  await expectRoom(page, page.getByRole('region', { name: 'Annotated text' }));
  await page.getByRole('button', { name: 'Done' }).click();
  await expectClearArcs(page, text);
});

test('no arc crosses a word of a GUM conversation', async ({ page }) => {
  test.skip(!hasShared, NEEDS_SHARED);
  const file = fileAt(sharedPath('corpora/gum/dev/conllu/GUM_podcast_wrestling.conllu'));
  await expectClearArcs(page, await readGold(page, file));
});

test('right-to-left text runs from the right, clear of its arcs', async ({ page }) => {
  const sentence =
    '[Anna]_1 قالت إن [أخاها]_2 سافر إلى القاهرة وسوف يعود [هو]_2 قريبا لكي يرى [أخته]_1 مرة أخرى. ';
  const text = await readGold(page, sentence.repeat(3));
  const [first, second] = await Promise.all(
    ['Anna', 'أخاها'].map((words) => mention(text, words).boundingBox()),
  );
  expect(first!.x).toBeGreaterThan(second!.x);
  await expectClearArcs(page, text);
});

test('a cataphoric arc is dashed and below its line, an anaphoric one solid and above', async ({
  page,
}) => {
  const text = await readGold(page, { name: 'marked.conllu', content: MARKED_CATAPHOR });
  const cataphoric = text.locator('[data-link="cataphoric"]');
  await expect(cataphoric).toHaveCount(1);
  await expect(cataphoric).not.toHaveCSS('stroke-dasharray', 'none');
  await expect(text.locator('[data-link="anaphoric"]')).toHaveCount(0);

  const her = mention(text, 'her');
  await her.click();
  const anaphoric = text.locator(
    `[data-link="anaphoric"][data-from="${await her.getAttribute('data-mention')}"]`,
  );
  await expect(anaphoric).toHaveCSS('stroke-dasharray', 'none');
  const [word, below, above] = await Promise.all(
    [her, cataphoric, anaphoric].map((each) =>
      each.evaluate((shape) => shape.getBoundingClientRect().toJSON()),
    ),
  );
  expect(below.top).toBeGreaterThan(word.bottom);
  expect(above.bottom).toBeLessThan(word.top);
});

test('copying gives the plain text, reflowed', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const text = await readGold(page, SCENE);
  await text.focus();
  await text.evaluate((region) => getSelection()!.selectAllChildren(region));
  await page.keyboard.press('ControlOrMeta+c');
  const plain = SCENE.replace(/\[|\]_\d/g, '').replace(/(?<!\n)\n(?!\n)/g, ' ');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(plain);
});

test('arrows move between mentions and along a chain, past hidden singletons', async ({ page }) => {
  const text = await readGold(page, SCENE);
  await expect(mention(text, 'Mara')).toBeVisible();
  await expect(mention(text, 'the gulls')).toHaveCount(0);
  await text.focus();
  const steps = [
    ['Right', 'she'],
    ['Right', 'Mara'],
    ['Right', 'her brother'],
    ['Down', 'he'],
    ['Right', 'she'],
    ['Up', 'her'],
    ['Left', 'her brother'],
  ];
  for (const [arrow, words] of steps) {
    await page.keyboard.press(`Arrow${arrow}`);
    await expect(current(text)).toHaveText(words);
  }
  await page.keyboard.press('Escape');
  await expect(current(text)).toHaveCount(0);
});

for (const [shape, separator] of [
  ['many paragraphs', '\n\n'],
  ['one paragraph', ' '],
]) {
  test(`a long text of ${shape} renders only what is in view, and keeps its place`, async ({
    page,
  }) => {
    const text = await readGold(page, longText(separator));
    const mentions = text.locator('[data-mention]');
    await mention(text, 'The keeper').click();
    expect(await mentions.count()).toBeLessThan(600);
    await expect(text).not.toContainText('came back');

    await page.getByRole('button', { name: /^Go to he, later/ }).click();
    await expect(current(text)).toHaveText('he');
    await expect(current(text)).toBeInViewport();
    await expect(page.getByRole('button', { name: /^Go to The keeper, earlier/ })).toBeVisible();
    await expect(text).not.toContainText('The keeper');

    await page.locator('[data-overview]').click();
    await expect
      .poll(async () => Math.abs((await dayInView(text)) - LONG_SENTENCES / 2))
      .toBeLessThan(30);
    const landed = await dayInView(text);
    await text.hover();
    await page.mouse.wheel(0, 600);
    await expect.poll(() => dayInView(text)).toBeGreaterThan(landed + 8);
    const day = await dayInView(text);
    await showArcs(page, 'All');
    await page.setViewportSize({ width: 1024, height: 700 });
    await expect.poll(async () => Math.abs((await dayInView(text)) - day)).toBeLessThanOrEqual(1);
    expect(await mentions.count()).toBeLessThan(600);
    expect(await text.locator('[data-link]').count()).toBeLessThan(100);
  });
}

test('labels stay readable when many links leave the screen, and all can be reached', async ({
  page,
}) => {
  const people = Array.from({ length: 20 }, (_, at) => `[Guest ${at + 1}]_${at + 1}`).join(', ');
  const text = await readGold(
    page,
    `${people} came.\n\n${'It rained.\n\n'.repeat(60)}${people} left.`,
  );
  await showArcs(page, 'All');
  const labels = page.locator('[data-stub] bdi');
  await page.getByRole('button', { name: /more off the screen$/ }).click();
  await expect(labels).toHaveCount(20);
  const clipped = await labels.evaluateAll(
    (all) => all.filter((label) => label.scrollWidth > label.clientWidth).length,
  );
  expect(clipped).toBe(0);
  const last = await labels.last().innerText();
  await labels.last().click();
  await expect(current(text)).toHaveText(last);
  await expect(text).toContainText('left.');
  await expect(text).toBeFocused();
});
