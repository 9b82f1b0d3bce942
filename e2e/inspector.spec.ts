import type { Page } from '@playwright/test';
import { hasShared, sharedPath } from '../src/testing/shared.ts';
import {
  choose,
  drop,
  expect,
  fileAt,
  heading,
  inspector,
  NEEDS_SHARED,
  openApp,
  openDetails,
  pane,
  openText,
  resolved,
  test,
} from './support/app.ts';
import { axeOn } from './support/axe.ts';

const FERRY = 'Before she boarded the ferry, Mara counted her bags. She had packed them at dawn.';

async function showParse(page: Page): Promise<void> {
  await inspector(page)
    .getByRole('heading', { name: 'Parse' })
    .evaluate((title) => title.scrollIntoView());
  await inspector(page).getByRole('figure').scrollIntoViewIfNeeded();
}

async function select(page: Page, words: string): Promise<void> {
  await pane(page).locator('[data-mention]').getByText(words, { exact: true }).click();
}

test('the path from a cataphor to its postcedent is lit in a tree, which enlarges', async ({
  page,
}) => {
  await openText(page, FERRY);
  await select(page, 'she');
  await openDetails(page);
  await showParse(page);
  const figure = inspector(page).getByRole('figure');
  await expect(figure).toContainText('NP↑S↑SBAR↑S↓NP');
  await expect(figure).toContainText('Projected from predicted dependencies');
  await expect(figure.locator('[data-lit]')).toHaveCount(4);
  await expect(figure.locator('g[data-role="mention"] text')).toHaveText(['Mara', 'she']);
  await expect(figure.locator('[data-lit]').first()).not.toHaveCSS('stroke-dasharray', 'none');
  const tree = figure.getByRole('img', { name: 'Phrase-structure tree' });
  expect(await tree.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  await inspector(page).getByRole('radio', { name: 'Dependencies' }).click();
  const dependencies = inspector(page).getByRole('list', { name: 'Dependency parse' });
  await expect(dependencies).toContainText('nsubj of boarded');

  // A root joins two sentences, for any candidate.
  await inspector(page).getByRole('radio').first().click();
  await select(page, 'them');
  await showParse(page);
  await choose(page, 'Path to', /the ferry/);
  const path = 'NP↑VP↑VP↑S↑ROOT↓S↓SBAR↓S↓VP↓NP';
  await expect(inspector(page).getByRole('figure')).toContainText(path);

  await page.getByRole('button', { name: 'Enlarge the tree' }).click();
  const dialog = page.getByRole('dialog', { name: '“them” to “the ferry”' });
  await dialog.getByRole('radio', { name: 'Every node' }).click();
  await expect(dialog.getByRole('img')).toContainText('VBN');
  await expect(dialog.locator('[data-lit]')).toHaveCount(9);
  expect((await axeOn(page).include('[role="dialog"]').analyze()).violations).toEqual([]);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('button', { name: 'Enlarge the tree' })).toBeFocused();
});

test('the details stay open, and the tree’s code is fetched only when it comes into view', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openApp(page);
  const weights = inspector(page).getByRole('list', { name: 'Weights' });
  await expect(inspector(page)).toContainText('How sure');
  await expect(weights).toHaveCount(0);
  await openDetails(page);
  await expect(weights).toContainText(/\d/);
  await page.reload();
  await expect(weights).toContainText(/\d/);
  expect(fetched.join()).not.toContain('parse-views');
  await showParse(page);
  expect(fetched.join()).toContain('parse-views');
});

test('a document’s own trees are drawn, and said to be its own', async ({ page }) => {
  test.skip(!hasShared, NEEDS_SHARED);
  await openApp(page);
  const files = ['conllu', 'ptb'].map((kind) =>
    sharedPath(`corpora/gum/dev/${kind}/GUM_bio_byron.${kind}`),
  );
  await drop(page, ...files.map(fileAt));
  await expect(heading(page)).toContainText(/Byron/i);
  await resolved(page);
  await pane(page, 'Gold')
    .locator('[data-mention]')
    .getByText('he', { exact: true })
    .first()
    .click();
  await openDetails(page);
  await showParse(page);
  await expect(inspector(page).getByRole('figure')).toContainText('The document’s own tree');
  await expect(inspector(page).locator('svg [data-role="to"]')).toBeVisible();
});
