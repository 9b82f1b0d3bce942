import { expect, test } from 'vitest';
import { readOne, tabbed } from '../../../testing/formats.ts';
import { writeDocuments } from '../write.ts';

const FILE = tabbed(`# newdoc id = one
# meta::title=Rain
# a remark
# meta::genre = news
# meta::year = 1999
# sent_id = 1
# text = Rain
1 Rain rain NOUN NN _ 0 root _ _

`);

function written(metadata: Record<string, string>): string {
  const document = { ...readOne(FILE, 'one.conllu'), metadata };
  return writeDocuments([{ document }], 'conllu').text;
}

test('edited metadata changes its own lines and no others', () => {
  const stated = { title: 'Rain', genre: 'news', year: '1999' };
  expect(written({ year: '1999', genre: 'news', title: 'Rain' })).toBe(FILE);
  expect(written({ ...stated, genre: 'a = b' })).toBe(FILE.replace('news', 'a = b'));
  expect(written({ title: 'Rain', genre: 'news' })).toBe(FILE.replace('# meta::year = 1999\n', ''));
  expect(written({ mode: 'two\nlines', ...stated })).toBe(
    FILE.replace('1999\n', '1999\n# meta::mode = two lines\n'),
  );
});
