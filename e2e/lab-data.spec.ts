import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { experimentOf } from '../src/core/experiment/experiment.ts';
import { writeExperiment } from '../src/core/experiment/file.ts';
import { findPreset } from '../src/core/experiment/presets.ts';
import { choose, drop, expect, test, type TestFile } from './support/app.ts';
import { reached, resultRow, results, start } from './support/lab.ts';

/** A corpus of the samples that these paths name. */
function zipOf(name: string, ...paths: string[]): TestFile {
  const files = paths.map((path) => [
    `${path}.conllu`,
    readFileSync(`public/samples/${path.split('/').at(-1)}.conllu`),
  ]);
  return { name: `${name}.zip`, content: zipSync(Object.fromEntries(files)) };
}

test('a system trains on one corpus and is tested on another, and a dropped recipe opens', async ({
  page,
}) => {
  await page.goto('./#/lab?preset=comparison&add=base');
  await drop(
    page,
    zipOf('home', 'train/night-ferry', 'train/locked-out', 'dev/chess-final'),
    zipOf('other', 'village-bus', 'seed-library', 'otter-escape'),
  );
  await expect(page.getByRole('combobox', { name: 'Test on' })).toContainText('home dev');
  await choose(page, 'Test on', /^other/);
  await start(page);
  await reached(page, 'done');
  await expect(results(page)).toContainText(
    'home train → other. Trained on 2 documents and tested on 3',
  );

  // The thesis's figures stand only beside the recipe's unchanged rows.
  const table = findPreset('table2')!;
  const [base, ...others] = table.rows;
  const rows = [{ ...base, recipe: { ...base.recipe, threshold: 0.9 } }, ...others];
  const recipe = writeExperiment(experimentOf({ ...table, rows }, { seed: 7 }));
  await page.goto('./#/library');
  await drop(page, { name: 'bad.json', content: recipe.replace('"seed": 7', '"seed": -1') });
  await expect(page.getByRole('alert')).toContainText('bad.json: seed: too small');

  await drop(page, { name: 'recipe.json', content: recipe });
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('7');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(resultRow(page, 'spec-models').getByRole('cell').last()).toHaveText('68.1');
  await expect(resultRow(page, 'base').getByRole('cell').last()).not.toHaveText(/\d/);
});
