import { describe, expect, it } from 'vitest';
import { isEnglish } from './language.ts';

describe('isEnglish', () => {
  it.each([
    ['Before she left, Mara paid.', true],
    ['John loves Mary.', true],
    ['They met at the Café de la Paix in Los Angeles.', true],
    ['', true],
    ['Men die in war.', true],
    ['Tom met a con man en route.', true],
    ['Bob ordered chili con carne à la café.', true],
    ['Do re mi fa sol la si do', true],
    ['Juan de la Cruz met María del Carmen.', true],
    ['Иван Петров met 李华.', true],
    ['Мара купила iphone и ушла.', false],
    ['我们使用 python 编程。', false],
    ['Avant de partir, Marie a payé la note.', false],
    ['Bevor sie ging, bezahlte Mara die Rechnung.', false],
    ['Antes de irse, Mara pagó la cuenta.', false],
    ['Mara pagó su cuenta.', false],
    ['Mara paid her fiancé.', true],
    ['Zoë drinks café.', true],
    ['Перед уходом Мара заплатила.', false],
    ['她离开之前付了钱。', false],
    ['Mara alilipa kabla kuondoka nyumbani jana. '.repeat(9), false],
  ])('judges %j', (text, expected) => {
    expect(isEnglish({ text })).toBe(expected);
  });
});
