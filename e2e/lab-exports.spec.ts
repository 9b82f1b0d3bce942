import type { Page } from '@playwright/test';
import { csvParse } from 'd3';
import { experimentOf } from '../src/core/experiment/experiment.ts';
import { writeExperiment } from '../src/core/experiment/file.ts';
import { findSystem } from '../src/core/resolve/systems.ts';
import { choose, expect, savedFile, test } from './support/app.ts';

const NAMES = ['=SUM(1)', '\\input{x}', '<script>', '50%_a&b'];
const SYSTEMS = ['base', 'singletons', 'string-match', 'head-match'];

const RECIPE = writeExperiment(
  experimentOf(
    {
      name: 'names',
      title: 'Awkward names',
      rows: SYSTEMS.map((id, at) => ({ id, label: NAMES[at], recipe: findSystem(id) })),
      baseline: 'base',
      plot: { kind: 'systems' },
    },
    { data: { kind: 'split', testShare: 0.3 } },
  ),
);

async function run(page: Page, recipe: string): Promise<void> {
  await page.goto('./#/lab');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Load a recipe' }).click(),
  ]);
  const buffer = Buffer.from(recipe);
  await chooser.setFiles({ name: 'recipe.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('heading', { name: 'Awkward names' })).toBeVisible();
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.locator('[data-lab-status]')).toHaveAttribute('data-lab-status', 'done');
}

async function exported(page: Page, item: string): Promise<string> {
  await page.getByRole('button', { name: 'Export' }).click();
  const { content } = await savedFile(page, page.getByRole('menuitem', { name: item }));
  return new TextDecoder().decode(Buffer.from(content));
}

test('the table and a chart are exported with names as text, and a recipe gives them again', async ({
  page,
}) => {
  await run(page, RECIPE);
  const table = await exported(page, 'Table as CSV');
  const rows = csvParse(table);
  expect(rows.map(({ row }) => row)).toEqual(["'=SUM(1)", ...NAMES.slice(1)]);
  const fbar = (100 * Number(rows[3].fbar)).toFixed(1);
  await expect(page.getByRole('row', { name: NAMES[3] })).toContainText(fbar);

  const documents = csvParse(await exported(page, 'Documents as CSV'));
  expect(documents).toHaveLength(NAMES.length * 6);

  const latex = await exported(page, 'Table as LaTeX');
  expect(latex).toContain('\\textbackslash{}input\\{x\\} &');
  expect(latex).toContain('Data: the model-labelled samples.');
  expect(latex.split('\n').find((line) => line.startsWith('50\\%\\_a\\&b &'))).toContain(fbar);

  const recipe = await exported(page, 'Recipe as JSON');
  // A new page, so that no model is left from the first run.
  await page.goto('about:blank');
  await run(page, recipe);
  expect(await exported(page, 'Table as CSV')).toBe(table);

  // A chart is saved on white in the dark theme, and works by keyboard.
  await page.emulateMedia({ colorScheme: 'dark' });
  await choose(page, 'Measure to test', 'MUC F1');
  const figure = page.getByRole('figure', { name: 'MUC F1 of each row' });

  const { name, content } = await savedFile(page, figure.getByRole('button', { name: /SVG/ }));
  expect(name).toMatch(/MUC F1 of each row\.svg$/);
  const svg = await page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, 'image/svg+xml');
    return {
      faults: file.querySelectorAll('parsererror, script').length,
      background: file.querySelector('rect')?.getAttribute('fill'),
      texts: [...file.querySelectorAll('text')].map((element) => element.textContent),
    };
  }, content.toString());
  expect(svg).toEqual({ faults: 0, background: '#ffffff', texts: expect.arrayContaining(NAMES) });
  expect(svg.texts.join()).toMatch(/MUC F1 of each row.*With 95% intervals/);
  expect(content.toString()).not.toMatch(/var\(|href|class=|<style|NaN|undefined/);

  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await expect(figure.getByRole('button', { name: `${NAMES[1]}: 0.0` })).toBeFocused();
  await page.keyboard.press('Home');
  await page.keyboard.press('Enter');
  const details = page.getByRole('region', { name: `The row ${NAMES[0]}` });
  await expect(details.getByRole('figure', { name: 'Calibration' })).toContainText(/ECE 0\.\d{3}/);
  await expect(details.getByRole('figure', { name: 'Heaviest weights' })).toContainText(/\+\d/);
});
