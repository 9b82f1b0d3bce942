// Writes XMI in the DKPro Core types that every INCEpTION project knows.
import type { Document } from '../../doc/document.ts';
import type { Layer } from '../../doc/layer.ts';
import type { Span } from '../../doc/span.ts';
import { NO_HEAD } from '../../doc/syntax.ts';
import { escapeMarkup, withoutForbidden } from '../../report/html.ts';
import { groupBy } from '../../util/lists.ts';
import { flattenMentions, indexWords } from '../assemble.ts';
import { layerToWrite, syntaxToWrite, type Losses, type WriteItem } from '../losses.ts';
import { identityLabel } from '../webanno/write-mentions.ts';
import { DKPRO } from './cas.ts';

const PACKAGES = {
  cas: 'uima.cas',
  tcas: 'uima.tcas',
  segmentation: `${DKPRO}.segmentation.type`,
  pos: `${DKPRO}.lexmorph.type.pos`,
  morph: `${DKPRO}.lexmorph.type.morph`,
  dependency: `${DKPRO}.syntax.type.dependency`,
  coref: `${DKPRO}.coref.type`,
};
const SOFA = 1;
const BETWEEN_TEXTS = '\n\n';

type Features = Readonly<Record<string, string | number | undefined>>;

/** Adds a feature structure to the view, and gives its id. `range` is of characters. */
type Add = (
  type: `${keyof typeof PACKAGES}:${string}`,
  range?: Span,
  features?: Features,
) => number;

export function writeXmi(items: readonly WriteItem[], losses: Losses): string {
  if (items.length > 1) {
    losses.add('the breaks between documents');
  }
  const element = (type: string, features: Features): string => {
    const stated = Object.entries(features).filter(([, value]) => value !== undefined);
    const pairs = stated.map(([name, value]) => ` ${name}="${escaped(String(value), losses)}"`);
    return `  <${type}${pairs.join('')}/>`;
  };
  const elements: string[] = [];
  let offset = 0;
  const add: Add = (type, range, features) => {
    const id = SOFA + 1 + elements.length;
    const offsets = range && { begin: offset + range.start, end: offset + range.end };
    elements.push(element(type, { 'xmi:id': id, sofa: SOFA, ...offsets, ...features }));
    return id;
  };

  const text = items.map(({ document }) => document.text).join(BETWEEN_TEXTS);
  const { language = 'x-unspecified' } = items[0].document;
  add('tcas:DocumentAnnotation', { start: 0, end: text.length }, { language });
  for (const item of items) {
    const { document } = item;
    const layer = layerToWrite(item);
    addSentences(document, add);
    addWords(item, add);
    if (layer) addChains(document, layer, add, losses);
    offset += document.text.length + BETWEEN_TEXTS.length;
  }

  const namespaces = Object.entries(PACKAGES).map(
    ([prefix, name]) => ` xmlns:${prefix}="http:///${name.replaceAll('.', '/')}.ecore"`,
  );
  const sofa = { sofaNum: 1, sofaID: '_InitialView', mimeType: 'text', sofaString: text };
  const members = elements.map((_, at) => SOFA + 1 + at).join(' ');
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<xmi:XMI xmlns:xmi="http://www.omg.org/XMI"${namespaces.join('')} xmi:version="2.0">`,
    element('cas:NULL', { 'xmi:id': 0 }),
    elements.join('\n'),
    element('cas:Sofa', { 'xmi:id': SOFA, ...sofa }),
    element('cas:View', { sofa: SOFA, members }),
    '</xmi:XMI>\n',
  ].join('\n');
}

/** A parser turns a bare line break in an attribute into a space. Nothing here changes a length. */
function escaped(value: string, losses: Losses): string {
  if (withoutForbidden(value) !== value) losses.add('control characters (they were replaced)');
  return escapeMarkup(value.replace(/[\v\f]/g, ' ')).replace(
    /[\t\n\r]/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}

function rangeOf({ tokens }: Document, { start, end }: Span): Span {
  return { start: tokens[start].start, end: tokens[end - 1].end };
}

function addSentences(document: Document, add: Add): void {
  const words = indexWords(document);
  const paragraphs: Span[] = [];
  for (const sentence of document.sentences) {
    const under = words.toWords(sentence);
    if (under.start === under.end) continue;
    const range = rangeOf(document, words.toTokens(under));
    add('segmentation:Sentence', range);
    const open = sentence.startsParagraph ? undefined : paragraphs.pop();
    paragraphs.push({ start: open?.start ?? range.start, end: range.end });
  }
  for (const range of paragraphs) add('segmentation:Paragraph', range);
}

function addWords(item: WriteItem, add: Add): void {
  const { text, tokens } = item.document;
  const syntax = syntaxToWrite(item);
  const cell = (column: readonly string[] | undefined, at: number): string | undefined =>
    column?.[at] === '_' ? undefined : column?.[at];
  const ids = tokens.map((token, at) => {
    if (token.start === token.end) return undefined;
    const valued = (type: Parameters<Add>[0], value?: string): number | undefined =>
      value === undefined ? undefined : add(type, token, { value });
    const tags = { PosValue: cell(syntax.xpos, at), coarseValue: cell(syntax.upos, at) };
    const isRespelt = token.form !== text.slice(token.start, token.end);
    return add('segmentation:Token', token, {
      pos: (tags.PosValue ?? tags.coarseValue) && add('pos:POS', token, tags),
      lemma: valued('segmentation:Lemma', cell(syntax.lemma, at)),
      morph: valued('morph:MorphologicalFeatures', cell(syntax.feats, at)),
      form: valued('segmentation:TokenForm', isRespelt ? token.form : undefined),
    });
  });
  syntax.head?.forEach((parent, at) => {
    const ends = { Governor: ids[parent === NO_HEAD ? at : parent], Dependent: ids[at] };
    if (!ends.Governor || !ends.Dependent) return;
    const label = { DependencyType: cell(syntax.deprel, at), flavor: 'basic' };
    add('dependency:Dependency', tokens[at], { ...ends, ...label });
  });
}

function addChains(document: Document, layer: Layer, add: Add, losses: Losses): void {
  const words = indexWords(document);
  const types = new Map(layer.entities.map(({ id, type }) => [id, type]));
  const links = new Map(layer.links.map((link) => [[link.from, link.to].sort().join(), link]));
  const chains = groupBy(flattenMentions(layer, words), ({ mention }) => mention.entity);
  for (const [entity, chain] of chains) {
    // From the last link back, since each names the next.
    let next: number | undefined;
    for (let at = chain.length - 1; at >= 0; at--) {
      const { id, cataphor = false } = chain[at].mention;
      const pair = [id, chain[at + 1]?.mention.id].sort().join();
      const referenceRelation = identityLabel(cataphor, links.get(pair)?.relation);
      if (referenceRelation) links.delete(pair);
      const features = { next, referenceType: types.get(entity), referenceRelation };
      next = add('coref:CoreferenceLink', rangeOf(document, words.toTokens(chain[at])), features);
    }
    add('coref:CoreferenceChain', undefined, { first: next });
  }
  if (links.size > 0) losses.add('which mention is the antecedent of which (the chains are kept)');
  if (layer.entities.some(({ name }) => name)) losses.add('the names of entities');
}
