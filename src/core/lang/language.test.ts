import { describe, expect, it } from 'vitest';
import { isEnglish } from './language.ts';

describe('isEnglish', () => {
  it.each([
    ['Before she left, Mara paid.', true],
    ['John loves Mary.', true],
    ['They met at the Café de la Paix in Los Angeles.', true],
    ['', true],
    ['Avant de partir, Marie a payé la note.', false],
    ['Bevor sie ging, bezahlte Mara die Rechnung.', false],
    ['Antes de irse, Mara pagó la cuenta.', false],
    ['Перед уходом Мара заплатила.', false],
    ['她离开之前付了钱。', false],
    ['Mara alilipa kabla kuondoka nyumbani jana. '.repeat(9), false],
  ])('judges %j', (text, expected) => {
    expect(isEnglish({ text })).toBe(expected);
  });
});
