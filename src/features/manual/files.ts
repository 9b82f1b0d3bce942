// The manual is the repository's own Markdown. All of it comes with the view, since a search reads every page.
import { MANUAL_PAGES } from './contents.ts';
import { parsePage, type Page } from './page.ts';

const TEXTS = import.meta.glob<string>(['/docs/**/*.md', '/CHANGELOG.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const PICTURES = import.meta.glob<string>('/docs/images/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

const UNSORTED = Object.entries(TEXTS).map(([path, text]) => parsePage(path.slice(1), text));

/** In the order of the contents, with the pages of a folder after the one that introduces them. */
export const PAGES: readonly Page[] = [
  ...new Set([
    ...UNSORTED.filter(({ path }) => path === 'docs/README.md'),
    ...MANUAL_PAGES.flatMap(({ name }) => [
      ...UNSORTED.filter((page) => page.name === name),
      ...pagesUnder(name),
    ]),
    ...UNSORTED,
  ]),
];

/** The pages in this one's folder that the contents do not list themselves. */
export function pagesUnder(name: string): Page[] {
  return UNSORTED.filter(
    (page) =>
      page.name.startsWith(`${name}/`) && !MANUAL_PAGES.some((listed) => listed.name === page.name),
  );
}

/** Where the site has a file of the repository, if it does. */
export function siteAddressOf(path: string): string | undefined {
  return path.startsWith('public/') ? path.slice('public/'.length) : PICTURES[`/${path}`];
}
