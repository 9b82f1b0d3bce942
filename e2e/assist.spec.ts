import { expect, inspector, openText, resolved, test } from './support/app.ts';

const TEXT = 'Kim met Robin at the harbour. He smiled. The wind was cold, so she went home.';

test('suggestions are made around a decision, reviewed and undone', async ({ page }) => {
  await openText(page, TEXT);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Kim met');
  await resolved(page);
  await page.getByRole('button', { name: 'Annotate' }).click();
  await page.getByRole('radio', { name: /Start from nothing/ }).check();
  await page.getByRole('button', { name: 'Start annotating' }).click();
  const bar = page.getByRole('region', { name: 'Suggestions' });
  const status = bar.getByRole('status');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(status).toHaveText('No suggestions to review');

  // "Kim" and "Robin" become entities, and the model is asked about "He".
  await press('Enter', '0', 'ArrowRight', 'ArrowRight', 'Enter', '0');
  await press(...Array<string>(5).fill('ArrowRight'), 'Enter');
  const robin = page.getByRole('option', { name: /Robin.*[01]\.\d\d/ });
  await robin.click();

  // While messages to the worker are held back, one attempt is cancelled and another is overtaken.
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message));
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  await press('p');
  await bar.getByRole('button', { name: 'Cancel' }).click();
  await expect(status).toHaveText('No suggestions to review');
  await press('p', 'Control+z');
  await release.evaluate((sendAll) => sendAll());
  await expect(bar).toContainText('its answer was dropped');

  await press('Control+y', 'p');
  await expect(status).toContainText('3 suggestions');
  await press('Control+z');
  await expect(status).toHaveText('No suggestions to review');
  await press('Control+y');

  const shown: string[] = [];
  for (const place of [1, 2, 3]) {
    await press('.');
    await expect(status).toContainText(`${place} of 3`);
    shown.push(await status.innerText());
  }
  const probabilities = shown.map((text) => Number.parseInt(text.split(' · ')[1]));
  expect(probabilities).toEqual(probabilities.toSorted((a, b) => a - b));
  expect(shown.join()).toContain('she goes with Kim');

  for (let steps = shown.findIndex((text) => text.includes('wind')); steps >= 0; steps--)
    await press('.');
  await press('x');
  await expect(status).toContainText('of 2');
  await press('y');
  await expect(status).toContainText('1 of 1');

  // Neither the rejected mention nor the accepted one is suggested again.
  await press('p');
  await expect(bar.getByRole('progressbar')).toBeHidden();
  await expect(status).toContainText('1 of 1');

  await bar.getByRole('button', { name: 'Accept above…' }).click();
  await page.getByRole('slider', { name: 'Probability' }).press('Home');
  await page.getByRole('button', { name: 'Accept 1 of 1 suggestion' }).click();
  await expect(status).toHaveText('No suggestions to review');

  // A reload forgets the undo history, but not the rejection.
  await page.reload();
  await bar.getByRole('button', { name: 'Resolve the rest' }).click();
  await expect(bar.getByRole('progressbar')).toBeVisible();
  await expect(bar.getByRole('progressbar')).toBeHidden();
  await expect(status).toHaveText('No suggestions to review');
});

test('a layer is linked, reviewed at 1024 px, and read by its name and address', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await openText(
    page,
    'The old harbour master of Bergen smiled. The old harbour master of Bergen left.',
  );
  await expect(page.getByRole('heading', { level: 1 })).toContainText('The old');
  await resolved(page);
  await page.getByRole('button', { name: 'Annotate' }).click();
  await page.getByLabel('Layer name').fill('First pass');
  await page.getByRole('button', { name: 'Start annotating' }).click();
  const status = page.getByRole('region', { name: 'Suggestions' }).getByRole('status');
  await expect(status).toContainText('suggestions');
  await expect(async () => {
    await page.keyboard.press('.');
    expect(await status.innerText()).toMatch(/harbour.* goes with The old/);
  }).toPass({ intervals: [0] });
  expect(await status.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);

  await page
    .getByRole('button', { name: /^Accept$/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('radio', { name: 'First pass' })).toBeChecked();

  const doc = new URLSearchParams(page.url().split('?')[1]).get('doc')!;
  const open = (parameters: Record<string, string>) =>
    page.goto(`./#/read?${new URLSearchParams({ doc, ...parameters })}`);
  await open({ layer: 'Lost' });
  await expect(page.getByText('no layer called “Lost”')).toBeVisible();
  await open({ layer: 'First pass', mention: '8-14' });
  await expect(page.getByRole('region', { name: 'First pass text' })).toBeVisible();
  await expect(inspector(page)).toContainText('harbour master');

  await open({ edit: 'First pass', mention: '8-14' });
  await page.getByRole('button', { name: 'Remove the link' }).click();
  await expect(inspector(page)).toContainText('inferred');
});
