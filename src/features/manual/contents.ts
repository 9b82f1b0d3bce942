// The manual's contents are the lists of links in docs/README.md, which is small enough for the first screen.
import front from '../../../docs/README.md?raw';
import { pageNameOf, pathFrom } from './address.ts';

interface ManualPage {
  readonly name: string;
  readonly title: string;
  /** What it covers, in a few words. */
  readonly about?: string;
}

interface Part {
  readonly title: string;
  readonly pages: readonly ManualPage[];
}

const ENTRY = /^- \[(.+?)\]\((.+?)\)(?:: (.+))?$/gm;

export const CONTENTS: readonly Part[] = front
  .split(/^## /m)
  .slice(1)
  .map((part) => ({
    title: part.split(/\r?\n/)[0],
    pages: Array.from(part.matchAll(ENTRY), ([, title, link, about]) => ({
      name: pageNameOf(pathFrom('docs/README.md', link)),
      title,
      about,
    })),
  }));

export const MANUAL_PAGES: readonly ManualPage[] = CONTENTS.flatMap(({ pages }) => pages);
