import type { Locator, Page } from '@playwright/test';
import {
  choosePaperSystem,
  expect,
  inspector,
  openDetails,
  pane,
  openText,
  test,
} from './support/app.ts';
import { axeOn } from './support/axe.ts';
import { figure, resultRow, results, runLab } from './support/lab.ts';

const TEXT = 'Mara Lind boarded the ferry. She counted her bags. Then she slept.';

async function candidatesOfLastShe(page: Page): Promise<Locator> {
  await expect(pane(page)).toHaveText(TEXT);
  await pane(page).locator('[data-mention]').getByText('she', { exact: true }).click();
  return inspector(page).getByRole('list', { name: 'Candidates' }).getByRole('listitem');
}

test('a ranker shows its clusters as they stood, and the null cluster', async ({ page }) => {
  await openText(page, TEXT);
  const ofDefault = await candidatesOfLastShe(page);
  await openDetails(page);
  await expect(ofDefault.first().locator('p [title]')).toHaveText(['Mara Lind', 'She', 'her']);
  await expect(ofDefault.last()).toContainText('a new entity');
  await expect(inspector(page)).not.toContainText('uncalibrated');

  await choosePaperSystem(page, 'cluster-paths-trees');
  const candidates = await candidatesOfLastShe(page);
  await expect(candidates.last()).toContainText('null cluster');
  await expect(candidates.first().locator('p [title]')).toHaveText(['Mara Lind', 'She', 'her']);
  await expect(inspector(page)).toContainText('uncalibrated');
  await expect(inspector(page).getByRole('list', { name: 'Weights' })).toContainText('cluster');
  expect((await axeOn(page).analyze()).violations).toEqual([]);
});

test('the ranking preset gives error reductions beside the slides’ figures', async ({ page }) => {
  await runLab(page, 'preset=ranking&share=0.7');
  await expect(results(page).getByRole('rowheader')).toHaveCount(8);
  await expect(results(page)).toContainText('Slides, Switchboard');
  await expect(resultRow(page, 'cluster-paths-trees')).toContainText('76.772.2');

  const shown = async (row: string, name: string): Promise<number> =>
    Number((await figure(page, row, name).innerText()).replace('−', '-'));
  const baseline = await shown('cluster-joint', 'B³ F1');
  const gain = (await shown('mention-pair', 'B³ F1')) - baseline;
  const reduction = await shown('mention-pair', 'bcub error reduction');
  expect(Math.abs(reduction - (100 * gain) / (100 - baseline))).toBeLessThan(1);
});
