import { expect, it } from 'vitest';
import type { Field } from '../../core/doc/scheme.ts';
import { fieldToCode, noteLatestField } from './latest-field.ts';

it('opens on the field that was last added or coded, unless another is on show', () => {
  const fields = [{ name: 'infstat' }, { name: 'animacy', required: true }, { name: 'givenness' }];
  const opened = (shown?: string) => fieldToCode(fields as Field[], shown)?.name;
  expect(opened()).toBe('animacy');
  noteLatestField('givenness');
  expect(opened()).toBe('givenness');
  expect(opened('infstat')).toBe('infstat');
  noteLatestField('a field of another corpus');
  expect(opened()).toBe('animacy');
});
