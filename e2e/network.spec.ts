import type { Locator, Page } from '@playwright/test';
import { writeDocuments } from '../src/core/formats/write.ts';
import { innStory, withEntity } from '../src/testing/story.ts';
import { choose, drop, expect, savedFile, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';

const NAME = '=<b>&';

async function exported(page: Page, section: Locator, format: string): Promise<Buffer> {
  await section.getByRole('button', { name: 'Export' }).click();
  const item = page.getByRole('menuitem', { name: new RegExp(`^${format}`) });
  return Buffer.from((await savedFile(page, item)).content);
}

test('each mark leads to its passages, and an export has what is shown', async ({ page }) => {
  const { document, layer } = withEntity(innStory(), 'Ann', { name: NAME });
  const quotations = layer.quotations!.with(-1, { ...layer.quotations!.at(-1)!, suggested: true });
  const content = writeDocuments([{ document, layer: { ...layer, quotations } }], 'jsonl').text;
  await page.goto('./');
  await page.getByLabel('Your own text').waitFor();
  await drop(page, { name: 'story.jsonl', content });
  await page.waitForURL(/doc=file-story/);
  await page.goto('./#/characters?doc=file-story&tab=network');
  const network = page.getByRole('region', { name: 'Network' });
  const chart = page.getByRole('region', { name: 'Who is in each chapter' });
  const passages = page.getByRole('region', { name: 'Passages' });

  await network.getByRole('button', { name: `${NAME}: 4 mentions` }).focus();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(passages.getByRole('heading', { level: 3 })).toHaveText('Cleo to Ben');
  await expect(passages.locator('mark')).toHaveText(['‘go away’', '“Come in, both,”']);
  await expectAccessible(page);
  await passages.getByRole('button', { name: /Come in/ }).click();
  await expect(page).toHaveURL(/#\/read\?/);
  await page.goBack();
  await expect(passages).toContainText('2 turns, 5 words');

  await chart.getByRole('button', { name: 'Ben, Chapter I: 2 mentions' }).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(passages.getByRole('heading', { level: 3 })).toHaveText('Cleo, Chapter I');

  await choose(page, 'First chapter', 'Chapter II');
  await expect(network.locator('figcaption')).toContainText('in “Chapter II”');
  expect(String(await exported(page, network, 'GraphML')).match(/<edge /g)).toHaveLength(3);
  expect(String(await exported(page, network, 'CSV'))).toContain(`,'${NAME},`);
  const svg = String(await exported(page, network, 'SVG'));
  expect(svg).toContain('>=&lt;b&gt;&amp;</text>');
  expect(svg).not.toMatch(/var\(|undefined|NaN/);
  expect((await exported(page, chart, 'PNG')).subarray(1, 4).toString()).toBe('PNG');

  await expect(network.locator('figcaption')).toContainText('Includes 1 unreviewed suggestion');
  await page.getByRole('switch', { name: 'Reviewed only' }).click();
  await page.getByRole('radio', { name: 'Table' }).click();
  await expect(network.getByRole('rowheader')).toHaveText(['Cleo', 'Cleo']);
  await network.getByRole('button', { name: '1 turn: Cleo to Ben' }).click();
  await expect(passages.locator('mark')).toHaveText(['“Come in, both,”']);
  await expectAccessible(page);
});
