import { expect } from './support/app.ts';
import { test } from './support/policy.ts';
import { builtSite, startStaticHost } from './support/static-host.ts';

const piece = (number: number): string => `models/encoder.onnx.${number}.bin`;

test('in another site’s frame, a cut or damaged download goes on where it stopped', async ({
  page,
}) => {
  const host = await startStaticHost(builtSite(), '/postcedent/');
  const frame = `<iframe src="${host.url}" width="1400" height="850"></iframe>`;
  const course = await startStaticHost(new Map([['index.html', frame]]));
  const app = page.frameLocator('iframe');
  const draft = app.getByRole('region', { name: 'Draft' });
  const piecesFetched = (): string[] =>
    host.requested.splice(0).filter((path) => path.startsWith('models/encoder'));
  try {
    host.cut.add(piece(1));
    await page.goto(course.url.replace('127.0.0.1', 'localhost'));
    await app.getByLabel('Your own text').fill('Before she left, Mara paid the ferryman.');
    await app.getByRole('button', { name: 'Resolve', exact: true }).click();
    await expect(draft).toContainText('Could not download the transformer');
    expect(piecesFetched()).toEqual([piece(0), piece(1)]);

    host.cut.clear();
    const whole = host.files.get(piece(2))!;
    host.files.set(piece(2), Buffer.from(whole).fill(0, 5000, 5100));
    await draft.getByRole('button', { name: 'Try again' }).click();
    await expect(draft).toContainText('The transformer arrived damaged');
    expect(piecesFetched()).toEqual([piece(1), piece(2), piece(2)]);

    host.files.set(piece(2), whole);
    await draft.getByRole('button', { name: 'Try again' }).click();
    await expect(app.locator('[data-run-status]')).toHaveAttribute('data-run-status', 'done');
    await expect(draft).toBeHidden();
    expect(piecesFetched()).toEqual([piece(2), piece(3), piece(4)]);
  } finally {
    host.close();
    course.close();
  }
});
