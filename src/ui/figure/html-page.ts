import type { ChainLink } from '../../core/doc/chain-link.ts';
import type { Document } from '../../core/doc/document.ts';
import type { EntityId, Layer, MentionId } from '../../core/doc/layer.ts';
import { partLetter, UNREVIEWED, ZERO } from '../../core/report/figures/excerpt.ts';
import { escapeMarkup } from '../../core/report/html.ts';
import { counted } from '../../core/util/words.ts';
import { blocksOf } from '../text-view/blocks.ts';
import { directionOf } from '../text-view/direction.ts';
import type { Marks } from '../text-view/display.ts';
import { entityStyles, type EntityStyle } from '../text-view/entity-styles.ts';
import { indexLayer } from '../text-view/layer-index.ts';
import { partsIn, piecesOf, type Inline, type Piece } from '../text-view/pieces.ts';
import { CATAPHOR_COLOUR, chainColour, FONT_FAMILY, INK, OTHER_CHAIN_COLOUR } from './look.ts';
import { ARC_STYLE, MOST_ARCS, writeArc } from './page-arcs.ts';

/**
 * Only this many chains light up on hover, since each costs a CSS rule that is tested on every move
 * of the pointer.
 */
const LIT_CHAINS = 300;

const LIT = 'background: color-mix(in srgb, var(--chain) var(--lit, 17%), transparent);';

const BASE = `
body { margin: 0; background: #fcfaf5; color: ${INK}; font: 1.1875rem/1.9 ${FONT_FAMILY}; }
.page { display: grid; grid-template-columns: minmax(0, 40rem) 14rem; gap: 0 4rem;
  justify-content: center; padding: 4rem 1.5rem; }
header { grid-column: 1 / -1; margin-bottom: 2rem; padding-bottom: 1.25rem;
  border-bottom: 1px solid #e2dbcb; }
h1 { margin: 0 0 .5rem; font-size: 2.25rem; font-weight: 600; line-height: 1.2; }
h1, p { overflow-wrap: anywhere; }
header p, nav, .speaker { color: ${OTHER_CHAIN_COLOUR}; font: .875rem/1.6 system-ui, sans-serif; }
p { margin: 0 0 1em; }
header p { margin: 0; }
h2, .speaker { font-size: .6875rem; font-weight: 600; letter-spacing: .06em; text-transform: uppercase; }
.speaker { display: block; }
nav { position: sticky; top: 1.5rem; align-self: start; max-height: calc(100vh - 3rem); overflow-y: auto; }
h2 { margin: .6rem .5rem; }
nav a { display: flex; gap: .6rem; align-items: baseline; padding: .2rem .5rem; color: inherit;
  text-decoration: none; outline-offset: -2px; }
nav b { min-width: 1.2rem; color: var(--chain); text-align: end; }
nav bdi { flex: 1; overflow: hidden; color: ${INK}; font: 1rem/1.5 ${FONT_FAMILY}; text-align: left;
  text-overflow: ellipsis; white-space: nowrap; }
.m, .arc, nav a { --chain: ${OTHER_CHAIN_COLOUR}; border-radius: 4px; }
.m { scroll-margin: 30vh; }
.m:hover:not(:has(.m:hover)), .m:focus { ${LIT} }
.m:focus, nav a:focus { outline: 2px solid var(--chain); }
.opens::before { content: '['; color: var(--chain); }
.close::before { content: ']'; }
.close, sub { color: var(--chain); }
sub { font: 600 .62em/0 system-ui, sans-serif; unicode-bidi: isolate; user-select: none; }
.cataphor { border-bottom: 2px dashed ${CATAPHOR_COLOUR}; }
.m.cataphor { border-radius: 4px 4px 0 0; }
.zero { margin-inline: .2em .1em; }
.opens > sub { margin-inline-end: .25em; }
@media (width < 56rem) {
  .page { display: block; padding-top: 2rem; }
  nav { position: static; max-height: none; }
}
@media print {
  body { background: none; font-size: 11pt; }
  .page { display: block; padding: 0; }
  nav, .hint { display: none; }
}`;

const TINTS = `
.m { padding-inline: .14em .08em; background: color-mix(in srgb, var(--chain) 14%, #fcfaf5);
  print-color-adjust: exact; --lit: 23%; }
.m .m { box-shadow: 0 0 0 1px color-mix(in srgb, var(--chain) 70%, #fcfaf5); }
.m:not(.crossing)::before, .m:not(.crossing) > .close::before { content: none; }
.m sub { margin-inline-start: .15em; color: ${INK}; }`;

export interface PageSource {
  readonly document: Document;
  readonly layer: Layer;
  readonly links: readonly ChainLink[];
  readonly title: string;
  readonly singletons: boolean;
  readonly marks?: Marks;
  /** `@font-face` rules to carry in the file. */
  readonly fonts: string;
}

interface Marking {
  readonly chains: ReadonlyMap<EntityId, EntityStyle>;
  readonly cataphors: ReadonlySet<MentionId>;
  readonly hasArcs: boolean;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";

/** A whole document as one page, with no script and nothing to fetch. */
export function htmlPage(source: PageSource): string {
  const { document, layer, links, singletons } = source;
  const chains = new Map(
    [...entityStyles(document, layer)].filter(([, { size }]) => singletons || size > 1),
  );
  const forward = links.filter(({ direction }) => direction === 'cataphoric');
  const cataphors = new Set(forward.map(({ from }) => from));
  const marking = { chains, cataphors, hasArcs: links.length <= MOST_ARCS };
  const title = escapeMarkup(source.title);
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${pageStyle([...chains.values()])}${source.marks === 'tints' ? TINTS : ''}
${source.fonts}</style>
</head>
<body>
<div class="page">
<header lang="en">
<h1><bdi>${title}</bdi></h1>
${summary(layer, marking)}
</header>
<main>
${paragraphs(source, marking)}
${marking.hasArcs ? arcs(source, marking) : ''}
</main>
<nav aria-label="Chains">
<h2>${chains.size > LIT_CHAINS ? 'Largest chains' : 'Chains'}</h2>
${chainList(layer, marking)}
</nav>
</div>
</body>
</html>
`;
}

function summary(layer: Layer, { chains, cataphors, hasArcs }: Marking): string {
  const mentions = layer.mentions.filter(({ entity }) => chains.has(entity));
  const suggested = mentions.filter((mention) => mention.suggested).length;
  const facts = [
    `${counted(mentions.length, 'mention')} in ${counted(chains.size, 'chain')}`,
    `${layer.origin === 'run' ? 'predicted by' : 'layer'} “${escapeMarkup(layer.name)}”`,
    suggested > 0 && `${counted(suggested, 'suggestion')} not yet accepted, marked “${UNREVIEWED}”`,
    cataphors.size > 0 && '<span class="cataphor">dashed</span> mentions link forward',
    !hasArcs && 'too many links to draw',
  ];
  const hint = '<p class="hint">Point at a mention, or tab to it, to light up its chain.</p>';
  return `<p>${facts.filter(Boolean).join(' · ')}</p>\n${hint}`;
}

function chainList(layer: Layer, { chains }: Marking): string {
  const members = indexLayer(layer).chains;
  const rows = [...chains].slice(0, LIT_CHAINS).map(([entity, { index, name, size }]) => {
    const label = `<b>${index}</b><bdi>${escapeMarkup(name)}</bdi>${size}`;
    return `<a class="c${index}" href="#m${members.get(entity)?.[0].id}">${label}</a>`;
  });
  return rows.join('\n');
}

function paragraphs({ document, layer }: PageSource, marking: Marking): string {
  const blocks = blocksOf(document);
  const parts = blocks.map((block) => partsIn(layer, block));
  const written = blocks.map((block, at) => {
    const shown = parts[at].filter(({ mention }) => marking.chains.has(mention.entity));
    const direction = directionOf(document.text.slice(block.textStart, block.textEnd));
    const speaker = block.speaker && `<b class="speaker">${escapeMarkup(block.speaker)}</b>`;
    const opening = block.continues
      ? escapeMarkup(document.text.slice(blocks[at - 1].textEnd, block.textStart))
      : `<p dir="${direction}">${speaker ?? ''}`;
    const closing = blocks[at + 1]?.continues ? '' : '</p>\n';
    return opening + writeInlines(piecesOf(document, block, shown), marking) + closing;
  });
  return written.join('');
}

function arcs({ layer, links }: PageSource, { chains }: Marking): string {
  const chainOf = new Map(layer.mentions.map(({ id, entity }) => [id, chains.get(entity)?.index]));
  const written = links.flatMap((link) => {
    const chain = chainOf.get(link.from);
    if (chain === undefined || chainOf.get(link.to) === undefined) return [];
    return chain <= LIT_CHAINS || link.direction === 'cataphoric' ? writeArc(link, chain) : [];
  });
  return written.join('\n');
}

function writeInlines(inlines: readonly Inline[], marking: Marking): string {
  const written = inlines.map((inline) => {
    if (typeof inline === 'string') return escapeMarkup(inline);
    return 'zeroAt' in inline ? ZERO : writePiece(inline, marking);
  });
  return written.join('');
}

function writePiece({ part, opens, closes, crossing, children }: Piece, marking: Marking): string {
  const { mention, number } = part;
  const index = marking.chains.get(mention.entity)?.index;
  const letter = mention.spans.length > 1 ? partLetter(number) : '';
  const subscript = `<sub>${index}${letter}${mention.suggested ? UNREVIEWED : ''}</sub>`;
  const classes = [
    `m c${index}`,
    opens && 'opens',
    crossing && 'crossing',
    children.every((child) => typeof child !== 'string' && 'zeroAt' in child) && 'zero',
    marking.cataphors.has(mention.id) && 'cataphor',
  ];
  const name = `m${mention.id}`;
  const anchor = marking.hasArcs ? ` style="--name:--${name}"` : '';
  const target = opens && number === 0 ? ` id="${name}"${anchor} tabindex="0"` : '';
  return [
    `<span class="${classes.filter(Boolean).join(' ')}"${target}>`,
    opens && crossing ? subscript : '',
    writeInlines(children, marking),
    closes ? `<span class="close">${subscript}</span>` : '',
    '</span>',
  ].join('');
}

/** The style sheet of an exported page. Chain `n` has the class `cn`, from 1. */
function pageStyle(chains: readonly EntityStyle[]): string {
  const colours = chains
    .filter((style) => chainColour(style) !== OTHER_CHAIN_COLOUR)
    .map((style) => `.page .c${style.index} { --chain: ${chainColour(style)}; }`);
  const lights = chains.slice(0, LIT_CHAINS).map(({ index }) => {
    const chain = `.c${index}`;
    // Of nested mentions, only the innermost under the pointer lights its chain.
    const hovered = `.page:has(${chain}:hover):not(:has(${chain} .m:hover)) ${chain}`;
    return `${hovered}, .page:has(${chain}:focus) ${chain} { ${LIT} --arc: block; }`;
  });
  return [BASE, ARC_STYLE, ...colours, ...lights].join('\n');
}
