import fc from 'fast-check';
import { encode } from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from './decode.ts';
import { readFile } from './read.ts';

const ENGLISH = '“It’s Mara’s café,” she said – and paid.';
const RUSSIAN = 'Маша сказала, что она устала.';
const CHINESE = '小明说他明天会来。';
// For a text that has the same bytes in several code pages.
const WINDOWS = expect.stringMatching(/^Windows-/);

const CASES = [
  ['utf-8', ENGLISH, undefined],
  ['utf-16', CHINESE, undefined],
  ['utf-16le', ENGLISH, undefined],
  ['utf-16be', ENGLISH, undefined],
  ['windows-1250', 'Anna powiedziała, że jest już zmęczona i śpiąca.', 'Windows-1250'],
  ['windows-1250', 'Šárka řekla, že už ji to netěší.', 'Windows-1250'],
  ['windows-1251', RUSSIAN, 'Windows-1251'],
  ['windows-1252', ENGLISH, WINDOWS],
  ['windows-1252', 'Le café où elle a déjeuné était fermé.', 'Windows-1252'],
  ['windows-1252', '“Zoë” paid €5.', WINDOWS],
  ['windows-1252', 'It cost £20, and she hadn’t got it.', WINDOWS],
  ['shift_jis', '太郎は彼が来ると言った。', 'CP932'],
  ['gb18030', CHINESE, 'GB18030'],
] as const;

it.each(CASES)('reads %s, short and long: %s', (encoding, line, legacyEncoding) => {
  for (const text of [line, `${line}\r\n`.repeat(2000)]) {
    expect(decodeText('a', encode(text, encoding))).toEqual({ text, legacyEncoding });
  }
});

it.each(['utf-8', 'windows-1252'])('finds %s after a long stretch of ASCII', (encoding) => {
  const text = 'She left. '.repeat(40_000) + ENGLISH;
  expect(decodeText('a', encode(text, encoding)).text.slice(-60)).toBe(text.slice(-60));
});

it.each([
  'é',
  '\uFEFFa\r\n',
  'BMW said that it would.',
  'OTTO left. Zoë stayed.',
  'One page.\fThe next, ~ and \\.',
  '+AGEAYgBj- and ~{<:Ky2;S{#,NpJ)l6HK!#~}',
  '<meta charset="koi8-r"> Zoë',
  '# coding: cp037\nShe left.',
])('reads the UTF-8 %j as it is', (text) => {
  expect(decodeText('a', encode(text, 'utf-8'))).toEqual({ text });
});

it('never misreads short UTF-8', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'BMZID3 aeé’ßłя語😀+-~{}\n\t'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  const isRead = (text: string) =>
    void expect(decodeText('a', encode(text, 'utf-8'))).toEqual({ text });
  fc.assert(fc.property(fc.string({ unit, maxLength: 12 }), isRead), { seed: 1, numRuns: 2000 });
});

it('names an encoding that is not Unicode', () => {
  const { warnings } = readFile({ name: 'a.txt', bytes: encode(RUSSIAN, 'windows-1251') });
  expect(warnings).toMatchObject([
    { file: 'a.txt', reason: 'this is not UTF-8; read as Windows-1251' },
  ]);
});

it('never misreads long UTF-8, however little of it is beyond ASCII', () => {
  const line = fc.constantFrom('She left. ', '1\tMara\t_\n', '<p>It rained.</p>\r\n', RUSSIAN);
  const rare = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 3 });
  const isRead = (filler: string, before: number, middle: string, after: number) => {
    const text = filler.repeat(before) + middle + filler.repeat(after);
    expect(decodeText('a', encode(text, 'utf-8')).text === text).toBe(true);
  };
  fc.assert(fc.property(line, fc.nat(8000), rare, fc.nat(500), isRead), { seed: 1, numRuns: 60 });
});

it('takes the user’s encoding for any file but a Unicode one', () => {
  for (const encoding of ['cp866', 'utf-8', 'utf-16'])
    expect(decodeText('a', encode(RUSSIAN, encoding), undefined, 'cp866').text).toBe(RUSSIAN);
});

it('reads UTF-8 with a stray byte when told to, but not another encoding as UTF-8', () => {
  const bytes = Uint8Array.from([...encode(RUSSIAN, 'utf-8'), 0xff, 0x2e]);
  const { documents, warnings } = readFile({ name: 'a', bytes }, { encoding: 'utf-8' });
  expect(documents[0].text).toBe(`${RUSSIAN}\uFFFD.`);
  expect(warnings[0].reason).toContain('1 invalid character');
  expect(() => decodeText('a', encode(RUSSIAN, 'cp1251'), undefined, 'utf-8')).toThrow(
    'this is not utf-8; it looks like Windows-1251',
  );
});
