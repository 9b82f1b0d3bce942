import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { csvParse } from 'd3';
import type { Report } from '../src/core/experiment/export.ts';
import { choose, drop, expect, fileAt, heading, resolved, savedFile, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { figure, reached, resultRow, results, runLab, start } from './support/lab.ts';

const SCORE = /^\d+\.\d$/;

const percent = (fraction: number) => (100 * fraction).toFixed(1);
const tab = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function loadRecipe(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Load a recipe').click();
  const file = { name, mimeType: 'application/json', buffer: Buffer.from(content) };
  await (await chooser).setFiles(file);
}

async function expectCellsToLeadToPredictions(page: Page, row: string): Promise<void> {
  await figure(page, row, 'CoNLL F1').click();
  const lines = page.getByRole('table', { name: 'CoNLL F1 by document' }).locator('tbody tr');
  const expectInReader = async (score: string) => {
    await resolved(page);
    await expect(button(page, `CoNLL F1 ${score}`)).toBeVisible();
    await expect(page.getByText('trained on this document')).toBeHidden();
  };

  for (const line of [lines.nth(3), lines.last()]) {
    const score = await line.locator('[data-column="score"]').innerText();
    const link = line.getByRole('rowheader').getByRole('link');
    const title = await link.innerText();
    await link.click();
    await expect(heading(page)).toHaveText(title);
    await expectInReader(score);
    await page.goBack();
  }

  const baseline = lines.first().locator('[data-column="baseline"] a');
  const score = await baseline.innerText();
  await baseline.click();
  await expectInReader(score);
  await tab(page, 'Back to the table').click();
  await expect(figure(page, 'base', 'F̄')).toHaveText(SCORE);
}

test('a table of the thesis runs in two clicks, survives leaving the view, and leads to its predictions', async ({
  page,
}) => {
  await page.goto('./#/lab');
  await expect(page.getByText('too small for conclusions')).toBeVisible();
  await tab(page, 'Table 6').click();
  await start(page);
  await tab(page, 'Library').click();
  await expect(heading(page)).toHaveText('Library');
  await tab(page, 'Lab').click();
  await reached(page, 'done');

  await expect(results(page).locator('[data-figure="F̄"] a')).toHaveText(Array(8).fill(SCORE));
  await expect(results(page).getByRole('columnheader', { name: 'Thesis, ACE' })).toBeVisible();
  await expect(resultRow(page, 'cata-base').getByRole('cell').last()).toHaveText('59.0');

  await expect(results(page)).toContainText(/is best, with|No row beats the baseline/);
  await expectCellsToLeadToPredictions(page, 'cata-base');

  const gap = await figure(page, 'cata-base', 'difference').innerText();
  expect(gap).toMatch(/^[+−]/);
  await choose(page, 'Baseline', /^cata-base$/);
  await expect(resultRow(page, 'cata-base')).toContainText('baseline');
  const opposite = (gap.startsWith('+') ? '−' : '+') + gap.slice(1);
  await expect(figure(page, 'base', 'difference')).toHaveText(opposite);

  await page.getByLabel('Seed', { exact: true }).fill('2');
  await expect(page.getByText('The setup has changed')).toBeVisible();
  await button(page, 'Restore its setup').click();
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('1');
});

test('cancelling keeps the finished rows, and the run can be resumed', async ({ page }) => {
  // The second row needs the solver, so it cannot finish while that is held back.
  const gate = new EventEmitter();
  const released = once(gate, 'open');
  await page.context().route('**/glpk*.wasm', async (route) => {
    await released;
    await route.continue().catch(() => {});
  });
  await page.goto('./#/lab?preset=comparison&add=head-match,ilp-base');
  await start(page);
  await expect(figure(page, 'head-match', 'F̄')).toHaveText(SCORE);
  await expect(page.getByRole('progressbar', { name: 'Running the experiment' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled with 1 of 2 rows finished')).toBeVisible();
  await expect(figure(page, 'head-match', 'F̄')).toHaveText(SCORE);

  await button(page, 'Resume').click();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled with 1 of 2 rows finished')).toBeVisible();
  await choose(page, 'Measure to test', /^CoNLL/);

  await tab(page, 'Library').click();
  await page.reload();
  await expect(page.getByText('Unfinished: 1 of 2 rows finished')).toBeVisible();
  await button(page, 'Export').click();
  const csv = await savedFile(page, page.getByRole('menuitem', { name: /Table as CSV/ }));
  expect(String(csv.content)).toContain('Unfinished');
  gate.emit('open');
  await button(page, 'Resume').click();
  await expect(page).toHaveURL(/measure=conll/);
  await reached(page, 'done');
  await expect(figure(page, 'ilp-base', 'F̄')).toHaveText(SCORE);
});

test('a system composed from parts scores as its namesake does', async ({ page }) => {
  await page.goto('./#/lab?preset=comparison&add=base&share=0.6');
  await button(page, 'Choose').click();
  await page.getByRole('checkbox', { name: /^cata-class-spec-bias / }).check();
  await page.keyboard.press('Escape');

  await button(page, 'Compose').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('radio', { name: 'Permit' })).toBeHidden();
  await expect(dialog.getByRole('radiogroup', { name: 'Interpolation' })).toBeHidden();
  await dialog.getByRole('radio', { name: 'Both ways' }).click();
  await dialog.getByRole('radio', { name: 'Permit' }).click();
  for (const name of ['order', 'quotation', 'Specialised']) {
    await dialog.getByRole('checkbox', { name }).check();
  }
  await choose(page, 'Decoder', /Anaphora-biased/);
  await dialog.getByLabel('Name').fill('mine, <b>');
  await button(page, 'Add to the table').click();
  await expect(page).toHaveURL(/own=/);

  await page.reload();
  await start(page);
  await reached(page, 'done');
  const figures = (label: string) =>
    resultRow(page, label).locator('[data-figure] a').allInnerTexts();
  expect(await figures('mine, <b>')).toEqual(await figures('cata-class-spec-bias'));
  await expect(figure(page, 'mine, <b>', 'difference')).not.toHaveText('0.0');
});

test('results in folds on predicted mentions lead there too, fit 1024 px and pass axe', async ({
  page,
}) => {
  await runLab(
    page,
    'preset=table7&mentions=predicted&syntax=predicted&match=head&data=folds&folds=2&singletons=drop',
  );
  await expectCellsToLeadToPredictions(page, 'cata-class at 0.9');

  await page.setViewportSize({ width: 1024, height: 768 });
  const frame = page.getByRole('group', { name: 'Table of results' });
  await expect.poll(() => frame.evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page);
    for (const name of ['Model', 'Choose', 'Compose from cata-class at 0.9']) {
      await button(page, name).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page, '[role=dialog]');
      await page.keyboard.press('Escape');
    }
  }
});

async function expectSeedsToBeOneRow(page: Page): Promise<void> {
  const samples: { file: string }[] = JSON.parse(readFileSync('public/samples/index.json', 'utf8'));
  const key = samples.map(({ file }) => readFileSync(`public/samples/${file}`, 'utf8')).join('');
  // The first seed is the key itself. The second cuts off every one-word mention.
  let entity = 0;
  const lone = key.replace(/\(e\d+(-[^()|\s]*\))/g, (_, rest) => `(e9${entity++}00${rest}`);
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      texts.forEach((text, at) => transfer.items.add(new File([text], `sys-seed${at + 1}.conllu`)));
      return transfer;
    },
    [key, lone],
  );
  await page
    .getByRole('region', { name: 'Imported outputs' })
    .dispatchEvent('drop', { dataTransfer });
  await expect(resultRow(page, 'sys')).toContainText(/mean of 2 seeds.*±/, { timeout: 60_000 });
  await expect(page.getByRole('figure', { name: 'Spread over seeds' })).toBeVisible();
  await page.getByRole('button', { name: 'Export' }).click();
  const { content } = await savedFile(page, page.getByRole('menuitem', { name: 'Table as CSV' }));
  expect(csvParse(new TextDecoder().decode(Buffer.from(content))).at(-1)).toMatchObject({
    row: 'sys',
    seeds: '2',
  });

  await page.getByRole('textbox', { name: 'Row of sys-seed1' }).fill('oracle');
  await expect(figure(page, 'oracle', 'CoNLL F1')).toHaveText('100.0');
}

test('imported seeds are one row, and a row’s model is kept and used from the keyboard', async ({
  page,
}) => {
  await runLab(page, 'preset=comparison&add=head-match,base');
  await expectSeedsToBeOneRow(page);

  await tab(page, 'head-match').focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('table', { name: 'MUC F1 by document' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'base', exact: true })).toBeFocused();

  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByLabel('Name of the model').fill('Monday');
  await button(page, 'Keep').click();
  const form = page.getByRole('dialog');
  const saved = await savedFile(page, form.getByRole('button', { name: 'Download' }));
  expect(saved.name).toBe('Monday.model');
  await button(page, 'Read with it').click();
  await resolved(page);
  await expect(button(page, 'System Monday')).toBeVisible();
});

test('the numbers are those of `postcedent experiment`, and its recipe opens again', async ({
  page,
}, testInfo) => {
  const files = readdirSync('public/samples')
    .filter((name) => name.endsWith('.conllu'))
    .slice(0, 10);
  const openFiles = async () => {
    await drop(page, ...files.map((name) => fileAt(`public/samples/${name}`)));
    await expect(page.getByRole('combobox', { name: 'Corpus' })).not.toHaveText(/Samples|None/);
  };
  await page.goto('./#/lab?preset=table8&seed=7&detail=all');
  await openFiles();
  await start(page);
  await reached(page, 'done');

  await button(page, 'Export').click();
  const recipe = await savedFile(page, page.getByRole('menuitem', { name: /Recipe as JSON/ }));
  const path = testInfo.outputPath('recipe.json');
  writeFileSync(path, recipe.content);
  const corpus = testInfo.outputPath('corpus');
  for (const name of files) cpSync(`public/samples/${name}`, `${corpus}/${name}`);
  const command = ['scripts/cli.mjs', 'experiment', path, '--json', '--train', corpus];
  const report: Report = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  expect(report.rows).toHaveLength(6);

  for (const { label, scores, intervals, againstBaseline } of report.rows) {
    await expect(figure(page, label, 'MUC recall')).toHaveText(percent(scores.muc.recall));
    await expect(figure(page, label, 'B³ precision')).toHaveText(percent(scores.bcub.precision));
    await expect(figure(page, label, 'F̄')).toHaveText(percent(scores.fbar));
    await expect(figure(page, label, 'CoNLL F1')).toHaveText(percent(scores.conll));
    const row = resultRow(page, label);
    await expect(row).toContainText(
      `${percent(intervals.fbar.low)}–${percent(intervals.fbar.high)}`,
    );
    for (const { p } of [againstBaseline?.fbar.tTest, againstBaseline?.fbar.bootstrap].filter(
      (found) => found !== undefined,
    )) {
      await expect(row).toContainText(p < 0.001 ? '<.001' : p.toFixed(3).slice(1));
    }
  }

  await page.goto('./#/lab?detail=all');
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Corpus' })).toHaveText(/Your documents/);
  await loadRecipe(page, 'broken.json', '{\n"version": 1,,');
  await expect(page.getByRole('alert')).toContainText(/broken\.json.*not valid JSON/);
  await loadRecipe(page, recipe.name, recipe.content);
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('7');
});
