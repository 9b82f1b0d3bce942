import { choose, expect, test } from './support/app.ts';
import { expectNothingSerious } from './support/axe.ts';

test('steps through a decoder, then switches the constraints of a program', async ({ page }) => {
  await page.goto('./#/stepper?example=forwardHurts');
  const steps = page.getByRole('region', { name: 'Decoder steps' });
  const why = steps.getByRole('status');
  await steps.getByRole('button', { name: 'Next mention' }).click();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(why).toContainText('So “he” links forward to “Peter”.');
  await expect(steps.getByRole('list', { name: 'Clusters' })).toContainText('he · Peter');
  await steps.getByRole('button', { name: 'Step back' }).click();
  await expect(steps.locator('path[data-link]')).toHaveCount(0);

  await choose(page, 'System', /strict gate/);
  await expect(why).toContainText('The gate is shut');
  await steps.locator('[data-entity]', { hasText: /^he$/ }).click();
  await expect(why).toContainText('rules out “Peter” ahead');
  await expect(steps.getByRole('list', { name: 'Clusters' })).toContainText('Tom · he');
  await expectNothingSerious(page);

  await choose(page, 'System', /ILP with permits/);
  const program = page.getByRole('region', { name: 'Integer program' });
  await expect(program).toContainText('Tom · he · Peter');
  await choose(page, 'Text', 'No permit, no forward link');
  await expect(program).toContainText('The street');
  // The rule that is “broken once” is illustrated by that very case.
  await expect(program).toContainText('If the first “he” is linked with both “Tom” and the second');
  await program.getByText('Its 15 cases in this text').click();
  const rule = 'The second “he” may link forward to “Peter” only if it has a permit.';
  await program.getByRole('switch', { name: rule }).click();
  await expect(program.getByRole('list', { name: 'Now broken' })).toContainText(rule);
  await expect(program).not.toContainText('x(');
  await program.getByRole('switch', { name: 'Show the algebra' }).click();
  await expect(program.getByRole('switch', { name: 'x(E→F) ≤ q(E)' })).not.toBeChecked();
  await expect(program.getByRole('list', { name: 'What moved' })).toContainText('x(E→F) = 1');
  await expectNothingSerious(page);
  await program.getByRole('button', { name: 'Reset' }).click();
  await expect(program.getByRole('list', { name: 'What moved' })).toBeHidden();
});
