// A page is named after its file: docs/results/speed.md is `results/speed`, at #/manual/results/speed.
import type { Place } from '../../ui/place.ts';

/** The name of docs/README.md, which is the manual's front page. */
export const FRONT_PAGE = '';

/** The name of the page made from a file, given by its path in the repository. */
export function pageNameOf(path: string): string {
  if (path === 'CHANGELOG.md') return 'changelog';
  return path.replace(/^docs\//, '').replace(/(^|\/)README\.md$|\.md$/, '');
}

/** The path in the repository that a relative link in the file `from` leads to. */
export function pathFrom(from: string, link: string): string {
  return new URL(link, `file:///${from}`).pathname.slice(1);
}

/** Where a page is shown, or one of its headings: `reading`, or `reading#the-inspector`. */
export function manualPlace(target: string = FRONT_PAGE): Place {
  const [page, section] = target.split('#');
  return { view: page ? `manual/${page}` : 'manual', parameters: { section } };
}
