import { drop, expect, heading, test } from './support/app.ts';

test('files that are odd or past a limit are each refused in plain words', async ({ page }) => {
  await page.goto('./#/library');
  await expect(heading(page)).toBeVisible();
  await drop(
    page,
    { name: 'empty.txt', content: '' },
    { name: 'paper.pdf', content: '%PDF-1.7\n' },
    { name: 'photo.png', content: Buffer.from('\x89PNG\r\n', 'latin1') },
    { name: 'word.txt', content: 'a'.repeat(30_000) },
    { name: 'deep.md', content: `${'> '.repeat(5000)}Oda left.` },
  );
  for (const reason of ['it is empty', 'a PDF', 'a picture', 'a word is longer', 'nested deeper']) {
    await expect(page.getByText(reason)).toBeVisible();
  }

  const dataTransfer = await page.evaluateHandle(() => {
    const megabyte = new Blob(['Oda left a mill.'.repeat(2 ** 16)]);
    const transfer = new DataTransfer();
    transfer.items.add(new File(Array(300).fill(megabyte), 'huge.txt'));
    return transfer;
  });
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('larger than the limit of 256 MB')).toBeVisible();
});
