import type { Page } from '@playwright/test';
import {
  choose,
  choosePaperSystem,
  expect,
  heading,
  inspector,
  openApp,
  openDetails,
  pane,
  openText,
  paste,
  resolved,
  savedFile,
  test,
} from './support/app.ts';

const FERRY = 'Before she boarded the ferry, Mara counted her bags. She had packed them at dawn.';

async function probability(page: Page, name: string): Promise<number> {
  return Number(await inspector(page).getByRole('meter', { name }).getAttribute('aria-valuenow'));
}

test('the first screen has a selected cataphor in view, and a place to paste', async ({ page }) => {
  await openApp(page);
  const selected = pane(page).locator('[data-mention][aria-current]');
  await expect(selected).toBeInViewport();
  const id = await selected.getAttribute('data-mention');
  await expect(page.locator(`[data-link="cataphoric"][data-from="${id}"]`)).toBeInViewport();
  await expect(inspector(page)).toContainText('its postcedent');
  await page.getByRole('button', { name: 'New text' }).click();
  await expect(page.getByLabel('Your own text')).toBeFocused();
});

test('paste, resolve, select a cataphor: its dashed arc, its probability and a download', async ({
  page,
}) => {
  await openText(page, FERRY);
  await expect(pane(page)).toHaveText(FERRY);
  const mentions = pane(page).locator('[data-mention]');

  await mentions.getByText('She', { exact: true }).click();
  await expect(inspector(page)).toContainText('It refers back to its antecedent');
  await openDetails(page);
  const ofAnaphor = await probability(page, 'Cataphor probability');

  await mentions.getByText('she', { exact: true }).click();
  await expect(inspector(page)).toContainText('It refers forward to its postcedent, Mara');
  await expect(inspector(page)).toContainText('a fronted cataphor');
  expect(await probability(page, 'Cataphor probability')).toBeGreaterThan(ofAnaphor);
  const id = await pane(page).locator('[data-mention][aria-current]').getAttribute('data-mention');
  const arc = page.locator(`[data-link="cataphoric"][data-from="${id}"]`);
  await expect(arc).toBeVisible();
  await expect(arc).not.toHaveCSS('stroke-dasharray', 'none');

  const list = (name: string) => inspector(page).getByRole('list', { name });
  await expect(list('Weights').getByRole('listitem').first()).toContainText(/[+−]\d/);
  const candidate = list('Candidates').getByRole('button', { name: /^Mara/ });
  const words = await candidate.textContent();
  await candidate.click();
  await expect(inspector(page).getByRole('heading', { level: 2 })).toHaveText(words!);

  await page.getByRole('button', { name: 'Download' }).click();
  const dialog = page.getByRole('dialog');
  const file = await savedFile(page, dialog.getByRole('button', { name: 'Download' }));
  expect(file.name).toBe('pasted-1.general-fast.jsonl');
  const record = JSON.parse(String(file.content));
  expect(record.text).toBe(FERRY);
  expect(record.links.length).toBeGreaterThan(0);

  await choose(page, 'Format', 'Bracket notation');
  await expect(dialog).toContainText('cannot hold cataphoricity probabilities');
  await expect(dialog.getByLabel('Preview')).toContainText('[Mara]_');
});

test('a pasted text, its model and the selection survive reload and Back', async ({ page }) => {
  await openApp(page);
  const sample = await heading(page).innerText();
  await page.getByRole('button', { name: 'New text' }).click();
  await page.getByLabel('Your own text').fill(FERRY);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(pane(page)).toHaveText(FERRY);
  await choosePaperSystem(page, 'base');
  await page.getByRole('switch', { name: /singleton/ }).click();
  await pane(page).locator('[data-mention]').getByText('Mara').click();
  await expect(page).toHaveURL(/mention=/);

  await page.reload();
  await expect(pane(page).locator('[data-mention][aria-current]')).toHaveText('Mara');
  await expect(page.getByRole('button', { name: 'System base' })).toBeVisible();

  await page.getByRole('link', { name: 'Library' }).click();
  await expect(page.getByRole('row', { name: /Before she boarded/ })).toContainText('Kept');
  await page.goBack();
  await expect(pane(page).locator('[data-mention][aria-current]')).toHaveText('Mara');
  await page.goBack();
  await page.goBack();
  await expect(heading(page)).toHaveText(sample);
});

test('a threshold marks what moved, and heat shows the cataphor probability or the permit', async ({
  page,
}) => {
  await openApp(page, '#/read?model=cata-class');
  const moved = pane(page).locator('[data-changed]');
  await expect(moved).toHaveCount(0);
  await page.getByRole('button', { name: 'Adjust the threshold' }).click();
  await page.getByRole('slider', { name: 'Threshold' }).press('PageDown');
  await page.getByRole('slider', { name: 'Threshold' }).press('Home');
  await expect(page.getByText(/\d+ mentions moved/)).toBeVisible();
  await expect(moved.first()).toBeVisible();

  await page.getByRole('button', { name: 'Return to the model’s own thresholds' }).click();
  await expect(moved).toHaveCount(0);

  await page.getByRole('button', { name: 'Display' }).click();
  await page.getByRole('switch', { name: 'Heat' }).click();
  const tinted = pane(page).locator('[data-heat]');
  await expect(tinted.first()).toBeVisible();
  const cataphors = await tinted.count();
  await page.getByRole('radio', { name: 'Permit' }).click();
  await expect(page.getByRole('button', { name: 'permit probability' })).toBeVisible();
  await expect.poll(() => tinted.count()).toBeGreaterThan(cataphors);
});

test('likely cataphors are ranked, and lead to the text', async ({ page }) => {
  await openApp(page);
  await page.getByRole('tab', { name: 'Cataphors' }).click();
  const rows = page.getByRole('tabpanel', { name: 'Cataphors' }).getByRole('listitem');
  const figures = (await rows.getByRole('meter').allInnerTexts()).map(Number);
  expect(figures.length).toBeGreaterThan(1);
  expect(figures).toEqual(figures.toSorted((a, b) => b - a));
  await rows.last().getByRole('button').click();
  await openDetails(page);
  await expect.poll(() => probability(page, 'Cataphor probability')).toBe(figures.at(-1));
  await expect(pane(page).locator('[data-mention][aria-current]')).toBeInViewport();
});

test('the text shows while its model is missing, and the model can be retried', async ({
  page,
}) => {
  await page.context().route('**/general-fast.model', (route) => route.fulfill({ status: 503 }));
  await openText(page, FERRY);
  await expect(page.getByRole('alert')).toContainText('the model file general-fast.model');
  await expect(pane(page)).toContainText(/\w+ \w+ \w+/);
  await page.context().unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(pane(page).locator('[data-mention]').first()).toBeVisible();
});

test('a worker that cannot start gives an error and a retry', async ({ page }) => {
  await page.context().route('**/worker-*.js', (route) => route.abort());
  await page.goto('./#/read');
  await expect(page.getByRole('alert')).toContainText('The background worker stopped');
  await page.context().unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await resolved(page);
});

test('resolving can be cancelled and started again', async ({ page }) => {
  await page.context().route('**/general-fast.model', () => {});
  await openText(page, FERRY);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await page.getByRole('button', { name: 'Start again' }).click();
  await resolved(page);
});

test('markup in a text stays text, and another language is not resolved as English', async ({
  page,
}) => {
  const text =
    'Bevor sie ging, zahlte Mara <img src=x onerror=alert(1)> die Rechnung. Danach fuhr sie mit ' +
    'ihrem Bruder nach Hause, weil es schon sehr spät geworden war und niemand mehr wartete. 🙂';
  await openText(page, text);
  await expect(page.getByText('does not look like English')).toBeVisible();
  await expect(page.locator('[data-run-status]')).toHaveAttribute('data-run-status', 'refused');
  await expect(pane(page)).toHaveText(text);
});

test('typed brackets get their dashed arc once the text is parsed', async ({ page }) => {
  await openText(page, 'Before [she]_1 boarded, [Mara]_1 paid.');
  await expect(pane(page, 'Gold').locator('[data-link]')).toHaveAttribute(
    'data-link',
    'cataphoric',
  );
});

test('a layer with no links says so, and so does its MUC of 0', async ({ page }) => {
  await openText(page, '[Ines]_1 met [Pia]_2.');
  await expect(pane(page, 'Gold')).toHaveText('Ines met Pia.');
  await page.getByRole('button', { name: 'Show 2 singletons' }).first().click();
  await expect(pane(page, 'Gold').locator('[data-mention]')).toHaveText(['Ines', 'Pia']);
  await page.getByRole('button', { name: 'Scores' }).click();
  await expect(page.getByRole('dialog', { name: 'Scores' })).toContainText('MUC counts links');
});

test('the threshold and the decision are explained in a ranker’s own terms', async ({ page }) => {
  await openApp(page);
  await page.getByRole('button', { name: 'Adjust the threshold' }).click();
  await expect(page.getByRole('dialog')).toContainText('rather than starting a new one');
  await page.getByRole('slider', { name: 'Threshold' }).press('End');
  await expect(inspector(page)).toContainText('falls short of the threshold');
  await expect(page.getByRole('button', { name: 'moved', exact: true })).toBeVisible();
});

test('Figure and Download act on the pane that the user is in, and its layer can be managed', async ({
  page,
}) => {
  await openApp(page, '#/read?model=base');
  await paste(page, '[Ann]_1 met [Bob]_2, and [she]_2 waved.');
  await expect(heading(page)).toHaveText(/^Ann met/);
  await expect(page).not.toHaveURL(/model=/);
  await resolved(page);
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  await pane(page, 'Gold').locator('[data-block]').selectText();
  await expect(page).toHaveURL(/side=gold/);
  await button('Figure').click();
  await page.getByRole('radio', { name: 'Plain text' }).click();
  await expect(page.getByLabel('Preview')).toContainText('[Bob]_1, and [she]_1');
  await page.keyboard.press('Escape');

  await page.goto(`${page.url()}&edit=gold`);
  await button('Done').click();
  await button('Download').click();
  await expect(page.getByRole('combobox', { name: 'Annotation' })).toContainText('gold');
  await page.keyboard.press('Escape');

  await button(/^Options for the layer/).click();
  await page.getByRole('menuitem', { name: 'Rename…' }).click();
  await page.getByLabel('Layer name').fill('key');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'key text' })).toBeVisible();
  await expect(page).toHaveURL(/layer=key/);
  await button(/^Options for the layer/).click();
  await page.getByRole('menuitem', { name: 'Remove…' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 layer (3 mentions)');
  await button('Move to the trash').click();
  await expect(pane(page)).toBeVisible();
  await expect(page).not.toHaveURL(/layer=/);
});

test('a layer of unreviewed suggestions says so, gives no score, and is main only if asked', async ({
  page,
}) => {
  await openText(page, '[Ann]_1 met [Bob]_2, and [she]_2 waved.');
  await expect(page.getByRole('button', { name: 'Scores' })).toBeVisible();
  await expect(heading(page)).toHaveText(/^Ann met/);
  await resolved(page);
  await page.getByRole('button', { name: 'Annotate' }).click();
  await page.getByRole('radio', { name: /prediction/ }).check();
  await page.getByRole('button', { name: 'Start annotating' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText(/: \d unreviewed suggestions/)).toBeVisible();
  await resolved(page);
  await expect(page.getByRole('button', { name: 'Scores' })).toHaveCount(0);
  await expect(page.getByText('Main layer:').locator('..')).toHaveText('Main layer: Gold');
  await page.getByRole('button', { name: /^Options for the layer/ }).click();
  await page.getByRole('menuitem', { name: /^Make it the main layer/ }).click();
  await expect(page.getByText('Main layer:')).toHaveCount(0);
});
