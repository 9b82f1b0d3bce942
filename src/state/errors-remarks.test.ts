import { expect, it, vi } from 'vitest';
import { remarksUnder } from './errors-remarks.ts';

// The store of notes needs a browser.
vi.mock('./notes.ts', () => ({}));

const VERSION_1 = `[{
  "kind": "error-remark",
  "key": "[\\"samples\\",\\"gold\\",\\"general\\"]ferry|span|3-5|3-6",
  "value": { "version": 1, "tags": ["idiom"], "note": "See the title." }
}]`;

it('reads the remarks of version 1, for their own response alone', () => {
  const of = (response: string) =>
    remarksUnder(JSON.stringify(['samples', 'gold', response]), JSON.parse(VERSION_1));
  expect([...of('general')]).toMatchObject([
    ['ferry|span|3-5|3-6', { tags: ['idiom'], note: 'See the title.' }],
  ]);
  expect(of('gen').size).toBe(0);
});
