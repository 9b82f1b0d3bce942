import { describe, expect, it } from 'vitest';
import { hashOf } from '../../ui/place.ts';
import { manualPlace, pageNameOf, pathFrom } from './address.ts';
import { MANUAL_PAGES } from './contents.ts';
import { PAGES } from './files.ts';
import { parsePage, plainText } from './page.ts';
import { search, splitAtMatches } from './search.ts';

it.each([
  ['docs/README.md', 'lab.md', '#/manual/lab'],
  ['docs/lab.md', 'README.md', '#/manual'],
  ['docs/lab.md', 'results/README.md', '#/manual/results'],
  ['docs/results/speed.md', '../../CHANGELOG.md', '#/manual/changelog'],
  ['CHANGELOG.md', 'docs/results/speed.md#peers', '#/manual/results/speed'],
  ['docs/lab.md', '#sweeps', '#/manual/lab'],
])('in %s, %s leads to %s', (from, link, address) => {
  expect(hashOf(manualPlace(pageNameOf(pathFrom(from, link))))).toBe(address);
});

it('the app has every page that the contents list, in their order', () => {
  const listed = MANUAL_PAGES.map(({ name }) => name);
  expect(listed).toContain('changelog');
  expect(PAGES.map(({ name }) => name).filter((name) => listed.includes(name))).toEqual(listed);
});

it('names headings as GitHub does, and drops comments', () => {
  const { title, sections } = parsePage(
    'docs/a.md',
    '# The `--out` flag\n\n<!-- table: x -->\n\nOne.\n\n## Who’s α?\n\n## Use\n\n### Use',
  );
  expect(title).toBe('The --out flag');
  expect(sections.map(({ anchor }) => anchor)).toEqual([
    'the---out-flag',
    'whos-α',
    'use',
    'use-1',
  ]);
  expect(plainText(sections[0].body)).toBe('One.');
});

it('curls the quotation marks of prose, and not of code', () => {
  const { sections } = parsePage('docs/a.md', `# A\n\n"It's" ("_so_") \`"x"\`'s.`);
  expect(plainText(sections[0].body)).toBe('“It’s” (“so”) "x"’s.');
});

describe('search', () => {
  const pages = [
    parsePage(
      'docs/a.md',
      `# Files\n\n${'Words and more. '.repeat(40)}Keep a **backup** of each zip.`,
    ),
    parsePage(
      'docs/b.md',
      '# Storage\n\n## Backup\n\nIt is kept.\n\n## Flags\n\n| A |\n| - |\n| `--skip-bad` (C++) |',
    ),
  ];
  const found = (query: string) => search(pages, query).map(({ section }) => section.title);

  it.each([
    ['backups', ['Backup', 'Files']],
    ['How do I keep a BACKUP?', ['Files']],
    ['storage back', ['Backup']],
    ['--skip-bad', ['Flags']],
    ['(C++', ['Flags']],
    ['ackup', []],
    [' ', []],
  ])('for %j finds %j', (query, titles) => expect(found(query)).toEqual(titles));

  it('shows the words in their context', () => {
    const [{ snippet }] = search(pages, 'zip back');
    expect(splitAtMatches(snippet, 'zip back')).toEqual([
      expect.stringMatching(/^… .{40,60}Keep a $|^… .* Keep a $/),
      'backup',
      ' of each ',
      'zip',
      '.',
    ]);
  });
});
