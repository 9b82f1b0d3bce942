import { expect, it } from 'vitest';
import { hashOf, HOME_VIEW, parseHash } from './place.ts';

it('opens the first screen when there is no hash', () => {
  for (const hash of ['', '#', '#/']) {
    expect(parseHash(hash)).toEqual({ view: HOME_VIEW, parameters: {} });
  }
});

it('carries any document name through the address', () => {
  const place = { view: 'read', parameters: { doc: 'a/b?c=d&e #1 100% 🙂', mention: '3-4' } };
  expect(parseHash(hashOf(place))).toEqual(place);
});

it('leaves out what is not set', () => {
  expect(hashOf({ view: 'library', parameters: { doc: undefined } })).toBe('#/library');
});
