import { drop, expect, heading, test } from './support/app.ts';

const TEXT = 'Oda met Bo at the old mill. They liked the wheel alot.';
const ANN = `T1\tPER 0 3\tOda
T2\tPER 8 10\tBo
T3\tFAC 14 26\tthe old mill
T4\tPER 28 32\tThey
T5\tFAC 39 48\tthe wheel
T6\tMention 50 53\tlot
R1\tSplitAntecedent Arg1:T4 Arg2:T1
R2\tSplitAntecedent Arg1:T4 Arg2:T2
R3\tBridging-part Arg1:T5 Arg2:T3
`;

test('shows bridges, split antecedents and sentence breaks in the text', async ({ page }) => {
  await page.context().route('**/*.model*', () => {});
  await page.goto('./#/library');
  await expect(heading(page)).toBeVisible();
  await drop(page, { name: 'mill.txt', content: TEXT }, { name: 'mill.ann', content: ANN });
  const text = page.getByRole('region', { name: /^(Gold|Annotated) text/ });
  const select = (words: string) => text.locator('[data-mention]', { hasText: words }).click();

  await select('They');
  await expect(text.locator('[data-link=association]')).toHaveCount(2);
  await expect(text.locator('[data-associated]')).toHaveText(['Oda', 'Bo']);

  await page.getByRole('button', { name: 'Annotate', exact: true }).click();
  await page.getByRole('radio', { name: /^Start from a copy/ }).check();
  await page.getByRole('button', { name: 'Start annotating' }).click();
  await expect(text.locator('[data-boundary=sentence]')).toHaveCount(1);
  await select('the wheel');
  await expect(text.locator('svg text')).toHaveText('bridge: part');
});
