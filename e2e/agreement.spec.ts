import type { Page } from '@playwright/test';
import { agree } from '../src/api/agree.ts';
import { readFile } from '../src/core/formats/read.ts';
import { writeDocuments } from '../src/core/formats/write.ts';
import { annotator, codedFile } from '../src/testing/annotators.ts';
import { chainKeys, readOne } from '../src/testing/formats.ts';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import {
  drop,
  expect,
  fileAt,
  NEEDS_SHARED,
  savedFile,
  test,
  type TestFile,
} from './support/app.ts';
import { expectNothingSerious } from './support/axe.ts';
import { comparisonBar, dropComparison, dropOn } from './support/comparison.ts';

const panel = (page: Page) => page.getByRole('complementary', { name: 'Adjudication' });
const answers = (page: Page) => page.getByRole('group', { name: 'Answers' }).getByRole('button');
const layerIn = ({ name, content }: TestFile) =>
  readFile({ name, bytes: Buffer.from(content) }).documents[0].layers[0];

async function start(page: Page) {
  await page.getByRole('tab', { name: 'Adjudicate' }).click();
  await page.getByLabel('Name of the new layer').press('Enter');
  await expect(panel(page)).toBeVisible();
}

async function downloadResult(page: Page) {
  await panel(page).getByRole('button', { name: 'Download' }).click();
  const file = await savedFile(
    page,
    page.getByRole('dialog').getByRole('button', { name: 'Download' }),
  );
  await page.keyboard.press('Escape');
  return file;
}

test('adjudicates GUM and OntoGUM to the end by keyboard', async ({ page }) => {
  test.skip(!hasShared, NEEDS_SHARED);
  const [gum, ontogum] = ['conllu', 'ontogum-conllu'].map((folder) =>
    fileAt(sharedPath('corpora/gum/dev', folder, 'GUM_voyage_coron.conllu')),
  );
  await page.goto('./#/compare');
  await dropComparison(page, gum, { ...ontogum, name: 'onto.conllu' });
  await start(page);
  await expect(comparisonBar(page)).not.toContainText('gold');

  let asked = 0;
  for (let sides = await answers(page).allTextContents(); sides.length > 0; asked++) {
    await page.keyboard.press(String(1 + sides.findIndex((text) => text.endsWith('onto'))));
    sides = await answers(page).allTextContents();
  }
  expect(asked).toBeGreaterThan(50);
  await expect(panel(page)).toContainText('Every disagreement is settled');
  const result = layerIn(await downloadResult(page));
  expect(result.name).toBe('adjudicated');
  expect(chainKeys(result)).toEqual(chainKeys(layerIn(ontogum)));
});

test('measures fields as the command does, and adjudicates them', async ({ page }) => {
  const [anna, bert] = Object.entries({ anna: 'nnga', bert: 'ngg.' }).map(([name, letters]) => ({
    name: `${name}.layer`,
    content: codedFile('tale', name, letters, 'layer'),
  }));
  await page.goto('./#/agreement');
  await dropOn(page, 'One annotator', anna);
  await dropOn(page, 'The other annotators', bert);
  await page.getByRole('button', { name: 'Measure agreement' }).click();
  await expect(page.getByText(/^anna and bert agree on the chains/)).toBeVisible();
  await expect(comparisonBar(page).getByRole('button', { name: /^Annotator/ })).toHaveCount(2);
  await expect(comparisonBar(page)).not.toContainText(/key/i);
  const fields = page.getByRole('region', { name: 'Agreement on fields' });
  await expect(fields.getByRole('row', { name: 'status 0.444 0.400 66.7% 3 1' })).toBeVisible();
  await expect(
    fields.getByRole('row', { name: /^Cataphor mark undefined undefined/ }),
  ).toBeVisible();
  await fields.getByRole('button', { name: 'Export' }).click();
  const csv = await savedFile(page, page.getByRole('menuitem', { name: 'Figures (CSV)' }));
  const { status } = agree(
    [anna, bert].map(({ name, content }) => readOne(content, name)),
  ).attributes;
  const [alpha, kappa, observed] = [status.alpha, status.kappa, status.agreement].map(
    (figure) => +figure!.toFixed(6),
  );
  expect(String(csv.content)).toContain(
    `corpus,,status,${alpha},${kappa},Cohen,${observed},${status.n},`,
  );

  await fields.getByRole('button', { name: '1 mention: anna “new”, bert “given”' }).click();
  await expect(fields.locator('mark')).toHaveText('Jo');
  await expectNothingSerious(page);
  await fields.getByRole('link', { name: 'Read in bert' }).click();
  await expect(page).toHaveURL(/read.*layer=bert&mention=2-3/);
  await page.goBack();
  await expect(fields.locator('mark')).toHaveText('Jo');

  await start(page);
  await expect(panel(page)).toContainText('Which value of “status”?');
  await expect(answers(page)).toHaveText([/new.*anna/, /given.*bert/, /accessible/, /No value/]);
  await page.keyboard.press('3');
  await expect(panel(page)).toContainText('Every disagreement is settled');
  const { mentions } = layerIn(await downloadResult(page));
  expect(mentions.map(({ attributes }) => attributes?.status).join()).toBe(
    'new,accessible,given,accessible',
  );
});

test('takes three annotators from their files to a layer that is edited in Read', async ({
  page,
}) => {
  const texts = [
    readOne('Mara met Jo and she paid.', 'a.txt'),
    readOne('It rained, so it closed.', 'b.txt'),
  ];
  const fileOf = (name: string, ...layers: (ReturnType<typeof annotator> | undefined)[]) => {
    const items = layers.flatMap((layer, at) => (layer ? [{ document: texts[at], layer }] : []));
    return { name, content: writeDocuments(items, 'layer').text };
  };
  await page.goto('./#/compare');
  await dropComparison(
    page,
    fileOf('1.layer', annotator('A', [0, 4], [2]), annotator('A', [0], [4])),
    [
      fileOf('2.layer', annotator('B', [0], [2, 4]), annotator('B', [4])),
      fileOf('3.layer', annotator('C', [0, 4], [2])),
    ],
    { name: 'sys/a.txt', content: '[Mara]1 met [Jo]1 and [she]1 paid.' },
  );
  await page.getByRole('tab', { name: 'Agreement' }).click();
  await expect(page.getByRole('row', { name: /^C 100.0 / })).toBeVisible();
  await expect(page.getByRole('rowheader', { name: 'b without C' })).toBeVisible();
  const csv = await savedFile(page, page.getByRole('button', { name: 'Download CSV' }));
  expect(String(csv.content)).toMatch(/Annotators: A, B, C(?!, )/);
  await expect(page.getByText('Left out, as a system’s output: sys.')).toBeVisible();
  expect(String(csv.content)).not.toContain('no response');
  await expectNothingSerious(page);

  await start(page);
  await expect(answers(page)).toHaveText([/Jo.*B$/, /Mara.*A and C$/, /new entity/]);
  await expectNothingSerious(page);
  await panel(page).getByRole('button', { name: 'Download' }).click();
  await expect(page.getByRole('dialog')).toContainText('unsettled disagreement');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Download' })).toBeEnabled();
  await expect(page.getByRole('dialog')).not.toContainText('Nothing is lost');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('s');
  await expect(panel(page)).toContainText('Is this a mention?');
  await answers(page).last().click();
  await page.keyboard.press('1');
  await expect(panel(page)).toHaveAttribute('data-open', '0');
  await page.getByRole('button', { name: 'Annotator B' }).click();
  await page.getByLabel('Name of the layer').fill('Bea');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/responses=Bea/);
  await page.reload();
  await expect(panel(page)).toHaveAttribute('data-open', '0');
  await page.keyboard.press('u');
  await expect(panel(page)).toContainText('Which entity is this?');
  await page.keyboard.press('2');
  await page.keyboard.press('b');
  await expect(answers(page).nth(1)).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Undo the last decision');
  await page.keyboard.press('Escape');
  const result = await downloadResult(page);
  expect(chainKeys(layerIn(result))).toEqual(['0-1 4-5', '2-3']);

  await page.getByRole('link', { name: 'Edit in Read' }).click();
  await page.getByRole('main').getByText('Jo', { exact: true }).last().waitFor();
  await page.locator('[data-mention]', { hasText: 'Jo' }).first().click();
  await page.keyboard.press('Delete');
  await page.goBack();
  await page.getByRole('button', { name: 'Keep a copy and go on' }).click();
  await expect(answers(page)).toHaveCount(3);

  await page.getByRole('link', { name: 'Library' }).click();
  await drop(page, result);
  await expect(page.getByRole('main')).toContainText('adjudicated.layer');
});
