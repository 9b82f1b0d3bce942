import { strFromU8, unzipSync } from 'fflate';
import { expect, savedFile, test } from './support/app.ts';
import { openSampleComparison } from './support/comparison.ts';

test('an error is explained and exported, and two systems are told apart', async ({ page }) => {
  await openSampleComparison(page, 'errors');
  await page.getByRole('button', { name: 'Export' }).click();
  const report = await savedFile(page, page.getByRole('menuitem', { name: 'Report as HTML' }));
  expect(Buffer.from(report.content).toString()).toMatch(/Mention match: exact.*<svg.*<mark/s);
  await page.getByRole('button', { name: 'Export' }).click();
  const zip = await savedFile(page, page.getByRole('menuitem', { name: 'Charts as SVG' }));
  const charts = Object.values(unzipSync(Buffer.from(zip.content))).map((svg) => strFromU8(svg));
  expect(charts.length).toBeGreaterThan(1);
  for (const svg of charts) expect(svg).toMatch(/<text[^>]*>[^<]*Singletons/);

  await page.getByRole('region', { name: 'Errors found' }).getByRole('option').first().click();
  await page.getByRole('button', { name: /^Why did general/ }).click();
  const why = page.getByRole('region', { name: 'Why' });
  await expect(why).toContainText(/Not detected|Outscored|Gated out/);
  await page
    .getByRole('option', { name: /^Conflated entities/ })
    .first()
    .click();
  await expect(why).toContainText(/Outscored.*Right.*0\.\d\d.*Chosen.*0\.\d\d.*misled/s);

  await page.getByRole('tab', { name: 'Two systems' }).click();
  await expect(page.getByRole('region', { name: 'Significance' })).toContainText(
    /general-fast is .* cata-class/,
  );
  const tests = await savedFile(page, page.getByRole('button', { name: /^Save as LaTeX/ }));
  expect(String(tests.content)).toMatch(/two-tailed.*Mention match: exact/s);
  await page.getByRole('button', { name: /^Wrong link, broke/ }).click();
  await expect(
    page.getByRole('heading', { name: /Wrong link: what only general-fast makes/ }),
  ).toBeVisible();
  await page.getByRole('link', { name: 'Read in general' }).first().click();
  await expect(page).toHaveURL(/read\?.*layer=general/);
});
