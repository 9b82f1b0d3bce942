// The pages of an EPUB 2 or 3 in their reading order, with the chapters that its contents lists.
import { isTitlePage } from '../../lang/generic/heading-lines.ts';
import { childElements, descendants, localName, type XmlElement } from '../xml.ts';
import {
  addressFrom,
  findAll,
  HtmlReader,
  kindsOf,
  parseHtml,
  wordsOf,
  type HtmlElement,
} from './html.ts';
import { oneLine, type Division, type Package, type Paragraph, type Prose } from './prose.ts';

interface Entry {
  readonly title: string;
  readonly address?: string;
  readonly children: readonly Entry[];
}

/** By EPUB 3's type of a page, or EPUB 2's in the guide. */
const OUTSIDE_TYPES = new Map(
  Object.entries({
    cover: 'Cover',
    titlepage: 'Title page',
    'title-page': 'Title page',
    halftitlepage: 'Title page',
    'copyright-page': 'Copyright',
    imprint: 'Imprint',
    dedication: 'Dedication',
    toc: 'Contents',
    colophon: 'Colophon',
  }),
);
const OUTSIDE_TITLE =
  /^(?:cover|(?:half[- ]?)?title ?(?:page)?|(?:table of )?contents|(?:un)?copyright(?: page)?|imprint|dedication|colophon|about the author|(?:foot|end)notes)\.?$/i;
const PART = /\b(?:part|book|volume|act|teil|buch|band|partie|livre|tome|parte|libro|deel)\b/i;
/** A page that is longer may open the story, whatever it is called. */
const LONGEST_OUTSIDE = 6000;

export function epubText(book: Package): Prose {
  const damaged = (fault: string): never => book.refuse(`this EPUB is damaged: ${fault}`);
  const [rootFile] = descendants(book.xml('META-INF/container.xml', 'EPUB')!, 'rootfile');
  const path = rootFile?.attributes['full-path'] ?? '';
  const root = book.xml(path, 'EPUB') ?? damaged('it has no list of its pages');
  const addressOf = ({ attributes }: XmlElement): string =>
    addressFrom(path, attributes.href ?? '');
  const items = descendants(root, 'item');
  const byId = new Map(items.map((item) => [item.attributes.id, item]));
  const nav = items.find(({ attributes }) => /\bnav\b/.test(attributes.properties ?? ''));
  const ncx = items.find(({ attributes }) => attributes['media-type']?.includes('dtbncx'));
  const locked = lockedPaths(book);
  const guide = new Map(
    descendants(root, 'reference').map((each) => [addressOf(each), each.attributes.type]),
  );

  const reader = new HtmlReader(false);
  const { paragraphs } = reader.flow;
  const pages: Page[] = [];
  for (const { attributes } of descendants(root, 'itemref')) {
    const item = byId.get(attributes.idref) ?? damaged(`it lists no page "${attributes.idref}"`);
    const address = addressOf(item);
    const isPicture = item.attributes['media-type']?.startsWith('image/');
    if (item === nav || isPicture || reader.places.has(address)) continue;
    if (locked.has(address)) book.refuse('this EPUB is encrypted (DRM); open a copy that is not');
    const page = parseHtml(book.part(address) ?? damaged(`its page ${address} is missing`));
    const start = paragraphs.length;
    reader.read(page, address);
    const type = [...typesOf(page), guide.get(address)].find((one) => OUTSIDE_TYPES.has(one ?? ''));
    const isAside = attributes.linear === 'no' ? 'Outside the reading order' : undefined;
    pages.push({
      start,
      end: paragraphs.length,
      outside: OUTSIDE_TYPES.get(type ?? '') ?? isAside,
    });
  }

  const listed = nav ? navEntries(book, addressOf(nav)) : [];
  const entries = listed.length === 0 && ncx ? ncxEntries(book, addressOf(ncx)) : listed;
  const [title, author, language] = ['title', 'creator', 'language'].map((name) =>
    oneLine(descendants(root, name).at(0)?.text ?? ''),
  );
  const divisions = divisionsOf(entries, reader.places, title);
  return {
    paragraphs: withDivisions(paragraphs, pages, divisions, title),
    warnings: [...reader.warnings],
    language,
    title,
    author,
  };
}

/** A range of paragraphs, and its title if it is no part of the story. */
interface Page {
  readonly start: number;
  readonly end: number;
  readonly outside?: string;
}

function lockedPaths({ xml }: Package): Set<string> {
  const list = xml('META-INF/encryption.xml', 'EPUB');
  const locked = list ? descendants(list, 'CipherReference') : [];
  return new Set(locked.map(({ attributes }) => addressFrom('', attributes.URI ?? '')));
}

/** Those of its body, and of a section that is all of its body. */
function typesOf(page: HtmlElement): string[] {
  const [body = page] = findAll(page, ({ name }) => name === 'body');
  const inner = body.children.filter((child) => typeof child !== 'string');
  return [body, ...(inner.length === 1 ? inner : [])].flatMap(kindsOf);
}

function navEntries(book: Package, path: string): Entry[] {
  const page = book.part(path);
  const navs = page ? findAll(parseHtml(page), ({ name }) => name === 'nav') : [];
  const entriesIn = (parent: HtmlElement): Entry[] =>
    findAll(parent, ({ name }) => name === 'li').map((item) => {
      const isList = ({ name }: HtmlElement): boolean => name === 'ol' || name === 'ul';
      const [label] = findAll(item, ({ name }) => name === 'a' || name === 'span', isList);
      const [link] = findAll(item, ({ name }) => name === 'a', isList);
      const href = link?.attributes.href;
      const address = href && addressFrom(path, href);
      return { title: label ? wordsOf(label) : '', address, children: entriesIn(item) };
    });
  const contents = navs.find((each) => kindsOf(each).includes('toc')) ?? navs.at(0);
  return contents ? entriesIn(contents) : [];
}

function ncxEntries(book: Package, path: string): Entry[] {
  const named = (parent: XmlElement, name: string): XmlElement[] =>
    childElements(parent).filter((child) => localName(child) === name);
  const entriesIn = (parent: XmlElement): Entry[] =>
    named(parent, 'navPoint').map((point) => ({
      title: oneLine(named(point, 'navLabel').at(0)?.text ?? ''),
      address: addressFrom(path, named(point, 'content').at(0)?.attributes.src ?? ''),
      children: entriesIn(point),
    }));
  const root = book.xml(path, 'EPUB');
  return root ? descendants(root, 'navMap').flatMap(entriesIn) : [];
}

/** By the paragraph that each opens. What is listed under a chapter, and on its page, is a section. */
function divisionsOf(
  entries: readonly Entry[],
  places: ReadonlyMap<string, number>,
  bookTitle: string,
): Map<number, Division> {
  const divisions = new Map<number, Division>();
  const pageOf = ({ address = '' }: Entry): string => address.split('#')[0];
  const add = (entry: Entry, siblings: number): void => {
    const { title, address = '', children } = entry;
    const isWhole = siblings === 1 || isSameTitle(title, bookTitle);
    const holdsPages = children.some((child) => pageOf(child) !== pageOf(entry));
    const holdsChapters = children.length > 0 && (isWhole || holdsPages || PART.test(title));
    const place = places.get(address) ?? places.get(pageOf(entry));
    const isPart = holdsChapters && !isWhole;
    if (place !== undefined) divisions.set(place, { title, ...(isPart && { isPart }) });
    if (holdsChapters) for (const child of children) add(child, children.length);
  };
  for (const entry of entries) add(entry, entries.length);
  return divisions;
}

function isSameTitle(a: string, b: string): boolean {
  const letters = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return letters(a) !== '' && letters(a) === letters(b);
}

function withDivisions(
  paragraphs: readonly Paragraph[],
  pages: readonly Page[],
  listed: ReadonlyMap<number, Division>,
  bookTitle: string,
): Paragraph[] {
  const divisions = new Map(listed);
  const lengthOf = (start: number, end: number): number =>
    paragraphs.slice(start, end).reduce((total, { words }) => total + words.length, 0);
  const headingAt = (at: number): string =>
    paragraphs[at]?.level ? oneLine(paragraphs[at].words) : '';
  let followsOutside = false;
  for (const { start, end, outside } of pages.filter((page) => page.start < page.end)) {
    // EPUB 2's guide may point at a page that holds half the book.
    const isOutside = outside !== undefined && lengthOf(start, end) <= LONGEST_OUTSIDE;
    const title = listed.get(start)?.title;
    if (isOutside) divisions.set(start, { title: outside, outside: true });
    else if (title === undefined && (followsOutside || (listed.size < 2 && headingAt(start)))) {
      divisions.set(start, { title: headingAt(start) });
    }
    followsOutside = isOutside;
  }
  if (!divisions.has(0)) divisions.set(0, { title: '' });

  const starts = [...divisions.keys()].filter((at) => at < paragraphs.length).sort((a, b) => a - b);
  let hasBegun = false;
  starts.forEach((start, at) => {
    const { title, outside, isPart } = divisions.get(start)!;
    const end = starts[at + 1] ?? paragraphs.length;
    const isUnnamed = title === '' || isSameTitle(title, bookTitle);
    const mayOpen = !hasBegun && !isPart && isUnnamed;
    const lines = mayOpen ? paragraphs.slice(start, end).map(({ words }) => words) : [];
    if (outside) return;
    if (isTitlePage(lines.join('\n\n')))
      divisions.set(start, { title: 'Title page', outside: true });
    else if (OUTSIDE_TITLE.test(title)) divisions.set(start, { title, outside: true });
    else hasBegun = true;
  });
  return paragraphs.map((each, at) => ({ ...each, opens: divisions.get(at) }));
}
