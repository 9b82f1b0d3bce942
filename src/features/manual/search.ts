// Full-text search of the manual. It is small enough to read through at each key, so there is no index.
import { plainText, type Page, type Section } from './page.ts';

export interface Hit {
  readonly page: Page;
  readonly section: Section;
  /** The stretch of the section that has most of the words. */
  readonly snippet: string;
}

const FILLERS = /^(a|an|are|can|do|does|for|how|i|in|is|my|of|the|to|what|why)$/i;
const SNIPPET_LENGTH = 200;
const SNIPPET_LEAD = 50;

/** A pattern for each word that matters. It matches any word that begins so, and a plural's singular. */
function termsOf(query: string): string[] {
  const words = query
    .split(/\s+/)
    .map((word) => word.replaceAll(/^["“]+|["”?,.]+$/g, ''))
    .filter(Boolean);
  const telling = words.filter((word) => !FILLERS.test(word));
  return (telling.length > 0 ? telling : words).map((word) => {
    const pattern = word
      .replace(/(?<=\p{L}{4})s$/iu, '')
      .replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replaceAll(/['’]/g, "['’]");
    return `(?<![\\p{L}\\p{N}])${pattern}\\p{L}*`;
  });
}

/** The text cut at the query's words, which are the pieces at odd places. */
export function splitAtMatches(text: string, query: string): string[] {
  const terms = termsOf(query);
  return terms.length > 0 ? text.split(new RegExp(`(${terms.join('|')})`, 'iu')) : [text];
}

/** The sections that have every word of the query, the best first. */
export function search(pages: readonly Page[], query: string): Hit[] {
  const terms = termsOf(query).map((term) => new RegExp(term, 'giu'));
  if (terms.length === 0) return [];
  return pages
    .flatMap((page) =>
      page.sections.flatMap((section) => {
        const text = plainText(section.body);
        const scores = terms.map((term) => scoreOf(term, page.title, section.title, text));
        if (scores.includes(0)) return [];
        const score = scores.reduce((sum, each) => sum + each);
        return { page, section, score, snippet: snippetOf(text, terms) };
      }),
    )
    .sort((a, b) => b.score - a.score);
}

/** A heading counts for most. Repeats in the text count for less and less, and less in a long one. */
function scoreOf(term: RegExp, pageTitle: string, title: string, text: string): number {
  const count = (within: string): number => within.match(term)?.length ?? 0;
  const inText = count(text);
  return (
    (count(title) && 2) + (count(pageTitle) && 0.4) + inText / (inText + 1 + text.length / 1000)
  );
}

function snippetOf(text: string, terms: readonly RegExp[]): string {
  const places = terms.map((term) => Array.from(text.matchAll(term), ({ index }) => index));
  const termsNear = (from: number): number =>
    places.filter((each) =>
      each.some((at) => at >= from && at < from + SNIPPET_LENGTH - SNIPPET_LEAD),
    ).length;
  const [best = 0] = places.flat().sort((a, b) => termsNear(b) - termsNear(a) || a - b);
  const start = text.lastIndexOf(' ', best - SNIPPET_LEAD) + 1;
  const end = text.indexOf(' ', start + SNIPPET_LENGTH);
  return (start > 0 ? '… ' : '') + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}
