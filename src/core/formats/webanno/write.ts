// Writes WebAnno TSV, carrying over the other layers of the file that a document came from.
import { layerFromChains, type Layer } from '../../doc/layer.ts';
import type { Span } from '../../doc/span.ts';
import { flattenMentions, indexWords } from '../assemble.ts';
import { createInput } from '../input.ts';
import { layerToWrite, type Losses, type WriteItem } from '../losses.ts';
import { parseSheet } from './parse.ts';
import { readLayer, type Reading } from './read.ts';
import {
  declarationLine,
  layoutAsRead,
  layoutOf,
  offsetMover,
  renderRows,
  type Layout,
} from './render.ts';
import { labelOf, meaningOf, schemesOf, type Scheme } from './scheme.ts';
import {
  NO_VALUE,
  splitAt,
  type Annotation,
  type Declaration,
  type Markup,
  type Sheet,
} from './sheet.ts';
import {
  writeChains,
  writeMentions,
  writeSharedIds,
  type MentionPlan,
  type Written,
} from './write-mentions.ts';
import { writeRelations } from './write-relations.ts';

const ORPHANED = 'the links from other layers to a mention that was removed';

/** INCEpTION's own coreference layer, which needs no setting up. */
const CHAIN_LAYER: Declaration = {
  kind: 'CH',
  type: 'de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink',
  features: ['referenceType', 'referenceRelation'],
};
const LAYER_ORDER = ['SP', 'CH', 'RL'];
const NO_MARKUP: Markup = { layers: [], annotations: [], relations: [] };
const NO_LAYER = layerFromChains('', 'gold', []);

/** The file that a document came from. */
interface Original {
  readonly written: string;
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly scheme?: Scheme;
  readonly reading?: Reading;
}

export function writeWebanno(items: readonly WriteItem[], losses: Losses): string {
  if (items.length > 1) {
    losses.add('several documents in one file: they were joined, but INCEpTION takes one a file');
  }
  const texts = items.map((item) => writeDocument(item, losses));
  const mark = items.every(({ document }) => document.source?.byteOrderMark) ? '\uFEFF' : '';
  const isOpen = (text: string, index: number): boolean =>
    index + 1 < texts.length && !text.endsWith('\n');
  return mark + texts.map((text, index) => (isOpen(text, index) ? `${text}\n` : text)).join('');
}

function writeDocument(item: WriteItem, losses: Losses): string {
  const { document } = item;
  const layer = layerToWrite(item) ?? NO_LAYER;
  const original = originalOf(item);
  const layout = layoutOf(document, original?.sheet);
  if (original && isUnedited(original, layout, layer)) return original.written;
  if (
    !original &&
    document.sentences.some(({ start, startsParagraph }) => start && startsParagraph)
  ) {
    losses.add('paragraph breaks');
  }
  const markup = markupOf(item, layer, layout, original, losses);
  const spelling = spellingOf(original);
  const sentences = renderRows(layout, markup).map((rows, index) =>
    [...layout.sentences[index].comments, ...rows.map((row) => spelling.get(row) ?? row)].join(
      '\n',
    ),
  );
  const header = [
    // Earlier versions escape their text in another way.
    original?.sheet.format.match(/.*3\.[2-9]$/)?.[0] ?? '#FORMAT=WebAnno TSV 3.3',
    ...markup.layers.map(declarationLine),
    ...(original?.sheet.notes ?? []),
  ];
  const text = `${header.join('\n')}\n\n\n${sentences.join('\n\n')}\n`;
  return original && document.source?.crlf ? text.replaceAll('\n', '\r\n') : text;
}

function originalOf({ document: { source } }: WriteItem): Original | undefined {
  if (!source?.webanno) return undefined;
  const { written } = source.webanno;
  const silent = createInput(source.file, '', []);
  const sheet = parseSheet(written, silent);
  const scheme = schemesOf(sheet).at(0);
  const reading = scheme && readLayer(sheet, scheme, silent);
  return { written, sheet, layout: layoutAsRead(sheet), scheme, reading };
}

function isUnedited(original: Original, layout: Layout, layer: Layer): boolean {
  const contentOf = (
    { text, words, sentences }: Layout,
    { mentions, entities, links }: Layer,
  ): string =>
    JSON.stringify([
      words.map(({ start, end }) => [start, text.slice(start, end)]),
      sentences.map(({ end }) => end),
      [mentions, entities, links],
    ]);
  return (
    contentOf(layout, layer) === contentOf(original.layout, original.reading?.layer ?? NO_LAYER)
  );
}

/** Each row of the file under our spelling of it, so that an untouched row stays as it was. */
function spellingOf(original: Original | undefined): Map<string, string> {
  if (!original?.sheet.regular) return new Map();
  const { sheet, layout } = original;
  const units = sheet.sentences.flatMap(({ words }) =>
    words.flatMap((word) => [word, ...word.parts]),
  );
  const rows = renderRows(layout, sheet).flat();
  const placeOf = (row: string): string => row.split('\t', 2).join('\t');
  // Where the file numbers its rows in another way, its addresses would not fit ours.
  const agrees =
    rows.length === units.length &&
    units.every(({ written }, index) => placeOf(written) === placeOf(rows[index]));
  return new Map(agrees ? rows.map((row, index) => [row, units[index].written]) : []);
}

function markupOf(
  { document }: WriteItem,
  layer: Layer,
  layout: Layout,
  original: Original | undefined,
  losses: Losses,
): Markup {
  const { sheet = NO_MARKUP, scheme = { mentions: CHAIN_LAYER }, reading } = original ?? {};
  const move = original ? offsetMover(original.layout, layout) : (span: Span): Span => span;
  const flat = flattenMentions(layer, indexWords(document));
  const declaration = scheme.mentions;
  const { chainColumn } = scheme;
  const plan = { layer, flat, declaration, chainColumn, layout, reading, move };
  // INCEpTION refuses a layer that its project lacks, so links that have no place in the file go
  // into the built-in one. A prediction then leaves the file's mentions as they are.
  const addsChains =
    declaration.kind === 'SP' &&
    !scheme.relations &&
    chainColumn === undefined &&
    (layer.origin === 'run' || hasLinks(layer));
  const replaced = addsChains && layer.origin === 'run' ? { mentions: CHAIN_LAYER } : scheme;
  let written = replaced === scheme ? writeMentions(plan, losses) : new Map<number, Written>();
  const own =
    scheme.relations && reading
      ? writeRelations(written, layer, { ...scheme, relations: scheme.relations }, reading, losses)
      : [];
  if (declaration.kind === 'CH')
    written = writeChains(written, layer, declaration, reading, losses);
  if (chainColumn !== undefined) writeSharedIds(written, layer, chainColumn, losses);
  const { annotations, relations } = carryOver(
    sheet,
    replaced,
    [...written.values()],
    move,
    losses,
  );

  const added = addsChains ? builtInChains(plan, losses) : [];
  const layers = [...new Set([...sheet.layers, addsChains ? CHAIN_LAYER : declaration])];
  if (layers.length > sheet.layers.length) {
    layers.sort((a, b) => LAYER_ORDER.indexOf(a.kind) - LAYER_ORDER.indexOf(b.kind));
  }
  return { layers, annotations: [...annotations, ...added], relations: [...relations, ...own] };
}

function hasLinks({ mentions, entities }: Layer): boolean {
  return (
    entities.length < mentions.length ||
    mentions.some(({ bridges, cataphor }) => bridges?.length || cataphor) ||
    entities.some(({ splitAntecedents }) => splitAntecedents?.length)
  );
}

function builtInChains(plan: MentionPlan, losses: Losses): Annotation[] {
  // What it has no column for is in the file's own layer.
  const links = writeMentions({ ...plan, declaration: CHAIN_LAYER, reading: undefined }, new Set());
  const chains = writeChains(links, plan.layer, CHAIN_LAYER, undefined, losses);
  return [...chains.values()].map(({ annotation }) => annotation);
}

/** The new mentions, and all in the file that is not coreference, moved to the edited words. */
function carryOver(
  read: Markup,
  scheme: Scheme,
  written: readonly Written[],
  move: (span: Span) => Span,
  losses: Losses,
): Pick<Markup, 'annotations' | 'relations'> {
  const successors = new Map(written.map(({ former, annotation }) => [former, annotation]));
  const successorOf = (former: Annotation): Annotation | undefined => {
    if (former.layer !== scheme.mentions && !successors.has(former)) {
      successors.set(former, { ...former, ...move(former), values: [...former.values] });
    }
    const successor = successors.get(former);
    if (!successor) losses.add(ORPHANED);
    return successor;
  };
  const others = read.annotations.filter(({ layer }) => layer !== scheme.mentions);
  const annotations = [
    ...others.flatMap((former) => successorOf(former) ?? []),
    ...written.map(({ annotation }) => annotation),
  ];
  for (const annotation of annotations) refillSlots(annotation, successorOf);
  const relations = read.relations.flatMap((relation) => {
    const isOwn = relation.layer === scheme.relations;
    if (isOwn && meaningOf(labelOf(relation), scheme) !== 'other') return [];
    const [source, target] = [relation.source, relation.target].map(successorOf);
    return source && target ? [{ ...relation, source, target }] : [];
  });
  return { annotations, relations };
}

function refillSlots(
  annotation: Annotation,
  successorOf: (former: Annotation) => Annotation | undefined,
): void {
  const { slots, values } = annotation;
  if (!slots) return;
  annotation.slots = new Map();
  for (const [column, formers] of slots) {
    const targets = formers.map(successorOf);
    const roles = splitAt(values[column - 1], ';').filter((_, index) => targets[index]);
    values[column - 1] = roles.join(';') || NO_VALUE;
    annotation.slots.set(
      column,
      targets.filter((target) => target !== undefined),
    );
  }
}
