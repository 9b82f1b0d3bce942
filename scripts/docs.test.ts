import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked, type Token } from 'marked';
import { expect, it } from 'vitest';
import { pageNameOf } from '../src/features/manual/address.ts';
import { parsePage } from '../src/features/manual/page.ts';

const MANUAL = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));
const RESULTS = readdirSync('docs/results').map((name) => join('docs/results', name));
const PAGES = ['README.md', 'CHANGELOG.md', 'samples/README.md', ...MANUAL, ...RESULTS];

function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

function anchorsOf(page: string): string[] {
  return parsePage(page, readFileSync(page, 'utf8')).sections.map(({ anchor }) => anchor);
}

function linksOf(page: string) {
  return tokensOf(page)
    .filter((token) => token.type === 'link' || token.type === 'image')
    .filter(({ href }) => !/^[a-z]+:/.test(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { href, anchor, file: path ? join(dirname(page), path) : page };
    });
}

it.each(PAGES)('every link, anchor and picture in %s exists', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ href }) => href)).toEqual([]);
});

it('the index lists every page of the manual', () => {
  const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ file }) => file)];
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
});

it('every picture is shown on some page', () => {
  const shown = PAGES.flatMap(linksOf).map(({ file }) => file);
  const pictures = readdirSync('docs/images').map((name) => join('docs/images', name));
  expect(pictures.filter((picture) => !shown.includes(picture))).toEqual([]);
});

it('every page and heading that the app links to exists', () => {
  const targets = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .flatMap((name) => [
      ...readFileSync(join('src', name), 'utf8').matchAll(/\b(?:manual: |manualPlace\()'(.*?)'/g),
    ])
    .map(([, target]) => target);
  const known = ['CHANGELOG.md', ...MANUAL, ...RESULTS].flatMap((page) => [
    pageNameOf(page),
    ...anchorsOf(page).map((anchor) => `${pageNameOf(page)}#${anchor}`),
  ]);
  expect(targets).toContain('lab');
  expect(targets.filter((target) => !known.includes(target))).toEqual([]);
});
