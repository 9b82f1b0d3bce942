// Makes a figure in each of its formats.
import cyrillic from '@fontsource-variable/source-serif-4/files/source-serif-4-cyrillic-wght-normal.woff2?url';
import greek from '@fontsource-variable/source-serif-4/files/source-serif-4-greek-wght-normal.woff2?url';
import latinExtended from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-ext-wght-normal.woff2?url';
import italic from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-italic.woff2?url';
import latin from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?url';
import vietnamese from '@fontsource-variable/source-serif-4/files/source-serif-4-vietnamese-wght-normal.woff2?url';
import type { ChainLink } from '../../core/doc/chain-link.ts';
import { syntaxOf, type Document } from '../../core/doc/document.ts';
import type { EntityId, Layer, Mention, MentionId } from '../../core/doc/layer.ts';
import type { Span } from '../../core/doc/span.ts';
import { bracketedText, latexExample } from '../../core/report/figures/examples.ts';
import {
  excerptOf,
  MAX_FIGURE_TOKENS,
  type IndexStyle,
} from '../../core/report/figures/excerpt.ts';
import { UserError } from '../../core/util/input-error.ts';
import { pngOf, svgAddress } from '../kit/png.ts';
import type { Marks } from '../text-view/display.ts';
import { entityStyles } from '../text-view/entity-styles.ts';
import { drawFigure } from './figure-svg.ts';
import { htmlPage } from './html-page.ts';
import { FONT_FAMILY, TYPEFACE, type Font, type Measure } from './look.ts';

const EXTRA_SCRIPTS = [
  { url: cyrillic, letters: /\p{sc=Cyrillic}/u },
  { url: greek, letters: /\p{sc=Greek}/u },
  { url: vietnamese, letters: /[\u0102\u0103\u0110\u0111\u01A0-\u01B0\u1EA0-\u1EF9]/u },
  { url: latinExtended, letters: /[\u0100-\u02FF\u1E00-\u1EFF]/u },
];

const rules = new Map<string, string>();

export const OUTPUTS = {
  svg: { label: 'SVG', extension: 'svg', type: 'image/svg+xml' },
  png: { label: 'PNG', extension: 'png', type: 'image/png' },
  gb4e: { label: 'gb4e', extension: 'tex', type: 'application/x-tex' },
  linguex: { label: 'linguex', extension: 'tex', type: 'application/x-tex' },
  brackets: { label: 'Plain text', extension: 'txt', type: 'text/plain' },
  page: { label: 'Web page', extension: 'html', type: 'text/html' },
} as const;

export interface Choices {
  readonly format: keyof typeof OUTPUTS;
  /** `screen` keeps the reader's numbers. The others count from the figure's first chain. */
  readonly indexStyle: IndexStyle | 'screen';
  /** For pictures and the web page. LaTeX and plain text always have brackets. */
  readonly marks: Marks;
  readonly arcs: 'all' | 'cataphoric' | 'none';
  readonly colours: 'colour' | 'black';
  readonly width: number;
  readonly singletons: boolean;
}

export interface Material {
  readonly document: Document;
  readonly layer: Layer;
  readonly links: readonly ChainLink[];
  readonly title: string;
  readonly range: Span;
  readonly mentions: readonly Mention[];
}

export interface Output {
  /** The file, or for a PNG the way to make it. */
  readonly content: string | (() => Promise<Blob>);
  readonly image?: string;
  readonly isPage?: true;
  readonly losses?: readonly string[];
}

/** Whether each chain among these mentions is shown on screen, which is how a figure starts. */
export function chainsOnScreen(
  { document, layer, mentions }: Pick<Material, 'document' | 'layer' | 'mentions'>,
  singletons: boolean,
  selected?: MentionId,
): Map<EntityId, boolean> {
  const styles = entityStyles(document, layer);
  const plurals = new Set(
    layer.entities.flatMap(({ id, splitAntecedents }) => (splitAntecedents ? id : [])),
  );
  const isShown = ({ id, entity, bridges }: Mention): boolean =>
    singletons ||
    styles.get(entity)!.size > 1 ||
    id === selected ||
    !!bridges?.length ||
    plurals.has(entity);
  return new Map(mentions.map((mention) => [mention.entity, isShown(mention)]));
}

export async function makeOutput(material: Material, choices: Choices): Promise<Output> {
  const { document, range, mentions, title } = material;
  const { format, indexStyle, arcs, singletons, marks } = choices;
  if (format === 'page') {
    const fonts = await embeddedFonts(title + document.text, false);
    return { content: htmlPage({ ...material, singletons, marks, fonts }), isPage: true };
  }
  if (range.end - range.start > MAX_FIGURE_TOKENS) {
    throw new UserError(
      `A figure holds at most ${MAX_FIGURE_TOKENS} tokens. Take fewer, or choose “Web page”.`,
    );
  }
  const styles = entityStyles(document, material.layer);
  const excerpt =
    indexStyle === 'screen'
      ? excerptOf(document, range, mentions, 'numbers', (entity) => styles.get(entity)!.index)
      : excerptOf(document, range, mentions, indexStyle);
  if (excerpt.words.length === 0) throw new UserError('There are no words here to show.');
  if (format === 'gb4e' || format === 'linguex') return { content: latexExample(excerpt, format) };
  if (format === 'brackets') {
    const { text, losses } = bracketedText(excerpt);
    return { content: text, losses };
  }

  const text = excerpt.words.map((word) => word.text).join(' ');
  const drawing = drawFigure(excerpt, {
    links: material.links.filter(({ direction }) => arcs === 'all' || arcs === direction),
    syntax: syntaxOf(document),
    styles: choices.colours === 'colour' ? styles : undefined,
    marks,
    width: choices.width,
    measure: await measurerFor(text),
    fonts: await embeddedFonts(text, indexStyle === 'letters'),
  });
  const content = format === 'png' ? () => pngOf(drawing.svg) : drawing.svg;
  return { content, image: svgAddress(drawing.svg) };
}

/** CSS that carries the typeface inside a file, for the scripts that the text uses. */
async function embeddedFonts(text: string, withItalic: boolean): Promise<string> {
  const extras = EXTRA_SCRIPTS.filter(({ letters }) => letters.test(text));
  const faces = [...extras.map(({ url }) => url), latin].map((url) => fontRule(url, 'normal'));
  if (withItalic) faces.push(fontRule(italic, 'italic'));
  return (await Promise.all(faces)).join('\n');
}

/** Resolves once the page has the fonts that the text needs. */
async function measurerFor(text: string): Promise<Measure> {
  await Promise.all([
    document.fonts.load(`1em '${TYPEFACE}'`, `[${text}]`),
    document.fonts.load(`italic 1em '${TYPEFACE}'`, 'i'),
  ]);
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new UserError('This browser cannot measure text, so it cannot draw figures.');
  context.textRendering = 'geometricPrecision';
  return (words, { style, weight, size }) => {
    context.font = `${style} ${weight} ${size}px ${FONT_FAMILY}`;
    return context.measureText(words).width;
  };
}

async function fontRule(url: string, style: Font['style']): Promise<string> {
  const known = rules.get(url);
  if (known) return known;
  const response = await fetch(url);
  if (!response.ok) throw new UserError('The typeface for the figure could not be loaded.');
  const bytes = new Uint8Array(await response.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const face = `font-family:'${TYPEFACE}';font-style:${style};font-weight:200 900`;
  const rule = `@font-face{${face};src:url(data:font/woff2;base64,${data})}`;
  rules.set(url, rule);
  return rule;
}
