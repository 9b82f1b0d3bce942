// The prose of a web page, of a fragment of one, or of a page of an EPUB.
import { decodeHTMLStrict } from 'entities';
import { Parser } from 'htmlparser2';
import { MAX_XML_DEPTH } from '../../util/limits.ts';
import { tooDeep } from '../document-limits.ts';
import type { Input } from '../input.ts';
import { Flow, lowered, names, NOTE_MARK, NOTES_LEFT_OUT, oneLine, type Prose } from './prose.ts';

export interface HtmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: (HtmlElement | string)[];
}

const BLOCKS = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hgroup hr legend li main ol p pre section summary table td th tr ul',
);
const NOT_PROSE = names(
  'audio button canvas datalist del dialog iframe menu nav noscript object rp rt script select style svg ' +
    'template textarea title video annotation annotation-xml',
);
/** Roles, EPUB's types, and the classes that common tools give. */
const FURNITURE = names(
  'navigation banner contentinfo search complementary toc landmarks pagebreak pagenum backlink ' +
    'nav navbar navbox breadcrumb breadcrumbs sr-only visually-hidden skip-link headerlink mw-editsection',
);
const NOTES = names(
  'footnote footnotes endnote endnotes rearnote rearnotes noteref fnanchor footnote-ref footnoteref reflist',
);
const COREFERENCE = /coref|^data-(?:entity|cluster|chain|mention)(?:-?id)?$/;

const PROLOGUE = /^(?:\s*(?:<\?[^>]*>|<!--[^]*?-->))*\s*/;
/** XHTML may declare entities in its doctype, whose end an HTML parser would take for text. */
const DECLARATIONS = /<!DOCTYPE[^<>[]{1,300}\[[^\]]{0,20000}\]\s*>/;
const PAGE = /^<(?:!doctype\s+html|html|head|body|meta)[\s>]/i;
const FRAGMENT = /^<(p|div|h[1-6]|section|article|main|header|nav|blockquote|ul|ol|table)[\s>]/i;

/** Older TEI and EPUB files take names such as `&mdash;` from a DTD, which is never fetched. */
export function htmlEntity(entity: string): string | undefined {
  const letters = decodeHTMLStrict(entity);
  return letters === entity ? undefined : letters;
}

/** What follows the declarations and comments that open a file of markup. */
export function markupOpening(text: string): string {
  return text.slice(0, 4000).replace(PROLOGUE, '');
}

/** A chat log opens with `<p>` too, if that is someone's name, but never closes it. */
export function looksLikeHtml(text: string): boolean {
  const opening = markupOpening(text);
  const tag = FRAGMENT.exec(opening)?.[1];
  return PAGE.test(opening) || (tag !== undefined && text.includes(`</${tag}>`));
}

export function htmlText(input: Input): Prose {
  const root = parseHtml(input);
  const [main] = findAll(root, (element) => kindsOf(element).includes('main'), isUnseen);
  const articles = findAll(root, ({ name }) => name === 'article', isUnseen);
  const reader = new HtmlReader(true);
  // Where a page marks no main part, an article is that only if it has most of the words.
  const isMost = 2 * articles.map(wordsOf).join('').length > wordsOf(root).length;
  const parts = main ? [main] : isMost && articles.length === 1 ? articles : [root];
  for (const part of parts) reader.read(part, '', part !== root);
  const [html] = findAll(root, ({ name }) => name === 'html');
  const [title] = findAll(
    root,
    ({ name }) => name === 'title',
    ({ name }) => name === 'svg',
  );
  return {
    paragraphs: reader.flow.paragraphs,
    warnings: [...reader.warnings],
    language: html?.attributes.lang,
    title: title && oneLine(title.children.filter((child) => typeof child === 'string').join('')),
  };
}

export function parseHtml({ text, refuse }: Pick<Input, 'text' | 'refuse'>): HtmlElement {
  const open: HtmlElement[] = [{ name: 'body', attributes: {}, children: [] }];
  const [root] = open;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > MAX_XML_DEPTH) refuse(tooDeep('this HTML is', MAX_XML_DEPTH));
        const element = { name, attributes, children: [] };
        open.at(-1)!.children.push(element);
        open.push(element);
      },
      onclosetag: () => void (open.length > 1 && open.pop()),
      ontext: (words) => void open.at(-1)!.children.push(words),
    },
    { recognizeSelfClosing: true, recognizeCDATA: true },
  );
  parser.end(text.replace(DECLARATIONS, ''));
  return root;
}

/** The outermost that pass the test. */
export function findAll(
  parent: HtmlElement,
  test: (element: HtmlElement) => boolean,
  isClosed?: (element: HtmlElement) => boolean,
): HtmlElement[] {
  return parent.children.flatMap((child) => {
    if (typeof child === 'string' || isClosed?.(child)) return [];
    return test(child) ? [child] : findAll(child, test, isClosed);
  });
}

function textOf(node: HtmlElement | string): string {
  return typeof node === 'string' ? node : isUnseen(node) ? '' : node.children.map(textOf).join('');
}

export function wordsOf(element: HtmlElement): string {
  return oneLine(element.children.map(textOf).join(''));
}

/** Its name, its roles and its EPUB types. */
export function kindsOf({ name, attributes }: HtmlElement): string[] {
  const stated = `${attributes.role ?? ''} ${attributes['epub:type'] ?? ''}`.toLowerCase();
  return [name, ...stated.split(/\s+/).map((kind) => kind.replace(/^doc-/, ''))];
}

function isUnseen({ name, attributes }: HtmlElement): boolean {
  return (
    NOT_PROSE.has(name) ||
    (attributes.hidden !== undefined && attributes.hidden !== 'until-found') ||
    /display:\s*none/i.test(attributes.style ?? '')
  );
}

/** Reads pages one after another, since a book's notes may be on a later page than their marks. */
export class HtmlReader {
  readonly flow = new Flow();
  readonly warnings = new Set<string>();
  /** By address, the index of the paragraph that each page and each id opens or lies in. */
  readonly places = new Map<string, number>();
  /** The addresses that the marks of notes have pointed to. */
  private readonly notes = new Set<string>();
  private readonly isWebPage: boolean;
  private page = '';

  constructor(isWebPage: boolean) {
    this.isWebPage = isWebPage;
  }

  read(root: HtmlElement, page: string, isContent = true): void {
    this.page = page;
    this.places.set(page, this.flow.paragraphs.length);
    this.visit(root, isContent, false);
    this.flow.endParagraph();
  }

  private visit(element: HtmlElement, isContent: boolean, keepsLines: boolean): void {
    const { flow } = this;
    const { name, attributes, children } = element;
    const isBlock = BLOCKS.has(name);
    if (isBlock && flow.level === undefined) flow.endParagraph();
    for (const address of this.addressesOf(element)) {
      this.places.set(address, flow.paragraphs.length);
    }
    if (this.isNote(element)) return void this.warnings.add(NOTES_LEFT_OUT);
    if (isUnseen(element) || this.isFurniture(element, isContent)) return;
    const coreference = [name, ...Object.keys(attributes)].find((key) => COREFERENCE.test(key));
    if (coreference) {
      this.warnings.add(`its markup has coreference ("${coreference}"), which was not read`);
    }
    if (name === 'br') return flow.mark(flow.level ? ' ' : '\n');
    if (name === 'sub') return flow.write(lowered(children.map(textOf).join('')));

    const level = /^h[1-6]$/.test(name) ? Number(name[1]) : undefined;
    if (level) {
      flow.endParagraph();
      flow.level = level;
    }
    const holdsContent = isContent || name === 'article' || name === 'section';
    const isVerbatim = keepsLines || name === 'pre';
    for (const child of children) {
      if (typeof child !== 'string') this.visit(child, holdsContent, isVerbatim);
      else if (!isVerbatim) flow.write(child);
      else {
        child.split(/\r\n?|\n/).forEach((line, at) => {
          if (at > 0) flow.mark('\n');
          flow.write(line);
        });
      }
    }
    if (isBlock) flow.endParagraph();
    if (level) flow.level = undefined;
  }

  private addressesOf({ name, attributes }: HtmlElement): string[] {
    const ids = [attributes.id, name === 'a' ? attributes.name : undefined];
    return ids.flatMap((id) => (id ? `${this.page}#${id}` : []));
  }

  /** A note, or the raised link that marks one. */
  private isNote(element: HtmlElement): boolean {
    const { name, children } = element;
    const kinds = labelsOf(element);
    const [link] = name === 'a' ? [element] : name === 'sup' ? findAll(element, isLink) : [];
    const href = link?.attributes.href;
    if (href?.includes('#') && !this.flow.isAtStart && NOTE_MARK.test(wordsOf(element))) {
      const isRaised = name === 'sup' || findAll(element, (one) => one.name === 'sup').length > 0;
      if (isRaised || wordsOf(element).startsWith('[')) {
        this.notes.add(addressFrom(this.page, href));
        return true;
      }
    }
    if (kinds.some((kind) => NOTES.has(kind))) return true;
    if (this.notes.size === 0 || !['p', 'li', 'aside'].includes(name)) return false;
    // A note's id is on its paragraph, or on the number that opens it.
    const opening = [element];
    for (let inner = children; ; inner = opening.at(-1)!.children) {
      const first = inner.find((child) => typeof child !== 'string' || /\S/.test(child));
      if (typeof first !== 'object') break;
      opening.push(first);
    }
    return opening.some((one) => this.addressesOf(one).some((id) => this.notes.has(id)));
  }

  private isFurniture(element: HtmlElement, isContent: boolean): boolean {
    const { name } = element;
    if (name === 'body' || name === 'html') return false;
    if (labelsOf(element).some((kind) => FURNITURE.has(kind))) return true;
    if (this.isWebPage && !isContent) {
      if (name === 'footer' || name === 'aside') return true;
      if (name === 'header') return findAll(element, isLink).length > 0;
    }
    // A list of nothing but links is a menu or a contents.
    if (name !== 'ul' && name !== 'ol') return false;
    const linked = findAll(element, isLink).map(wordsOf);
    const letters = (words: string): number => words.replace(/\P{L}+/gu, '').length;
    return linked.length > 1 && letters(linked.join('')) === letters(wordsOf(element));
  }
}

function isLink({ name, attributes }: HtmlElement): boolean {
  return name === 'a' && attributes.href !== undefined;
}

function labelsOf(element: HtmlElement): string[] {
  const classes = element.attributes.class?.toLowerCase().split(/\s+/) ?? [];
  return [...kindsOf(element), ...classes];
}

/** The path in a book, with any `#id`, that a link on a page leads to. */
export function addressFrom(page: string, href: string): string {
  try {
    const base = `book:/${page.split('/').map(encodeURIComponent).join('/')}`;
    const { pathname, hash } = new URL(href, base);
    return decodeURIComponent(pathname.slice(1) + hash);
  } catch {
    return page.slice(0, page.lastIndexOf('/') + 1) + href;
  }
}
