// Reads WebAnno TSV: a document from the sheet, and a layer from its chains or relations.
import type { Document, Sentence } from '../../doc/document.ts';
import type { Layer, MentionId, StatedLink } from '../../doc/layer.ts';
import { compareSpans, spansKey } from '../../doc/span.ts';
import { DisjointSets } from '../../util/disjoint-sets.ts';
import { appendTo } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import { sentencesOfLengths } from '../assemble.ts';
import { buildLayer, markedIfNotReferring, type DraftMention } from '../build-layer.ts';
import { nameFromIdentity } from '../escapes.ts';
import { fallbackId, splitLines, type Input } from '../input.ts';
import { FORMAT_LINE, parseSheet } from './parse.ts';
import {
  bridgeRelation,
  labelOf,
  meaningOf,
  rolesOf,
  schemesOf,
  type Meaning,
  type Scheme,
} from './scheme.ts';
import {
  arcColumn,
  readValue,
  shortName,
  wordsUnder,
  type Annotation,
  type Relation,
  type Sheet,
} from './sheet.ts';

/** A relation, or the step from one link of a chain to the next. `from` is the dependent end. */
export interface Arc {
  readonly from: Annotation;
  readonly to: Annotation;
  readonly label?: string;
  readonly meaning: Meaning;
  readonly relation?: Relation;
}

export interface Reading {
  readonly layer: Layer;
  /** By mention id. */
  readonly annotations: readonly Annotation[];
  readonly arcs: readonly Arc[];
  /** The file draws its relations from the dependent mention, as GUM does. */
  readonly fromDependent: boolean;
}

export function looksLikeWebanno([first]: readonly string[]): boolean {
  return FORMAT_LINE.test(first);
}

/** A file holds one document, but files that were joined are read too. */
export function readWebanno(input: Input): Document[] {
  const starts = [...input.text.matchAll(/^\uFEFF?#FORMAT=WebAnno/gm)].map(({ index }) => index);
  starts[0] = 0;
  let line = 1;
  return starts.map((start, index) => {
    const written = input.text.slice(start, starts[index + 1]).replace(/^\uFEFF/, '');
    const sheet = parseSheet(written, input, line);
    line += splitLines(written).length - 1;
    return documentOf(sheet, written, fallbackId(input.file, index), input);
  });
}

function documentOf(sheet: Sheet, written: string, id: string, input: Input): Document {
  const schemes = schemesOf(sheet);
  const scheme = schemes.at(0);
  warnOfChoice(sheet, schemes, input);
  const words = sheet.sentences.flatMap((sentence) => sentence.words);
  const lengths = sheet.sentences.map((sentence) => sentence.words.length);
  const sentences = sentencesOfLengths(lengths).map((span): Sentence => {
    const gap = sheet.text.slice(words[span.start - 1]?.end, words[span.start].start);
    return span.start === 0 || gap.includes('\n\n') ? { ...span, startsParagraph: true } : span;
  });
  const hasOthers = sheet.layers.some(
    (layer) => layer !== scheme?.mentions && (layer !== scheme?.relations || scheme.mixed),
  );
  return {
    id,
    revision: 0,
    text: sheet.text,
    tokens: words.map(({ form, start, end }, index) => ({ id: index, form, start, end })),
    sentences,
    layers: scheme ? [readLayer(sheet, scheme, input).layer] : [],
    metadata: {},
    source: withoutUndefined({
      file: input.file,
      format: 'webanno',
      byteOrderMark: input.byteOrderMark || undefined,
      crlf: /^[^\r\n]*\r\n/.test(written) || undefined,
      webanno: { written, hasOthers: hasOthers || sheet.notes.length > 0 },
    }),
  };
}

function warnOfChoice(sheet: Sheet, schemes: readonly Scheme[], input: Input): void {
  const [chosen, ...others] = schemes.map(({ mentions, relations }) =>
    shortName((relations ?? mentions).type),
  );
  if (others.length > 0) {
    input.warn(`coreference was read from the layer ${chosen}, and not from ${others.join(', ')}`);
  } else if (!chosen && sheet.layers.length > 0) {
    const names = sheet.layers.map(({ type }) => shortName(type)).join(', ');
    input.warn(`none of the layers looks like coreference: ${names}`);
  }
}

export function isIdentity({ meaning }: Pick<Arc, 'meaning'>): boolean {
  return meaning === 'identity' || meaning === 'cataphor';
}

export function readLayer(sheet: Sheet, scheme: Scheme, input: Input): Reading {
  const own = sheet.annotations.filter(({ layer }) => layer === scheme.mentions);
  const relations = sheet.relations.filter(({ layer }) => layer === scheme.relations);
  const backward = relations.filter(({ source, target }) => compareSpans(source, target) > 0);
  const fromDependent = backward.length * 2 >= relations.length;
  const arcs =
    scheme.mentions.kind === 'CH'
      ? chainArcs(own, scheme)
      : relations.map((relation) => relationArc(relation, scheme, fromDependent, input));
  const drafts = draftsOf(own, arcs, sheet, scheme, input);
  const built = buildLayer([...drafts.values()], input);

  const ids = new Map(
    built.mentions.map(({ id, entity, spans }) => [
      `${built.entities[entity].label} ${spansKey(spans)}`,
      id,
    ]),
  );
  const idOf = new Map<Annotation, MentionId>();
  const annotations: Annotation[] = [];
  for (const [annotation, { label, spans }] of drafts) {
    const id = ids.get(`${label} ${spansKey(spans)}`) ?? 0;
    idOf.set(annotation, id);
    annotations[id] ??= annotation;
  }
  // A chain's order is no decision about who refers to whom, unless the step has a label.
  const stated = arcs.filter((arc) => isIdentity(arc) && (arc.relation ?? arc.label));
  const links = stated.flatMap((arc): StatedLink[] => {
    const [from = 0, to = 0] = [idOf.get(arc.from), idOf.get(arc.to)];
    return from === to ? [] : [withoutUndefined({ from, to, relation: arc.label })];
  });
  links.sort((a, b) => a.from - b.from || a.to - b.to);
  return { layer: { ...built, links }, annotations, arcs, fromDependent };
}

/** A cataphor depends on the later mention; in any other pair, the later depends on the earlier. */
function orient(a: Annotation, b: Annotation, meaning: Meaning): Pick<Arc, 'from' | 'to'> {
  const [earlier, later] = compareSpans(a, b) <= 0 ? [a, b] : [b, a];
  return meaning === 'cataphor' ? { from: earlier, to: later } : { from: later, to: earlier };
}

function chainArcs(links: readonly Annotation[], scheme: Scheme): Arc[] {
  const chains = new Map<number | undefined, Annotation[]>();
  for (const link of links) appendTo(chains, link.place?.chain, link);
  return [...chains.values()].flatMap((chain) => {
    chain.sort((a, b) => (a.place?.link ?? 0) - (b.place?.link ?? 0));
    return chain.map((link, index) => {
      const label = readValue(link.values[arcColumn(scheme.mentions)]);
      const meaning = meaningOf(label, scheme);
      return { ...orient(link, chain[index + 1] ?? link, meaning), label, meaning };
    });
  });
}

function relationArc(
  relation: Relation,
  scheme: Scheme,
  fromDependent: boolean,
  input: Input,
): Arc {
  const { source, target, line } = relation;
  if (!source.layer || !target.layer) {
    const end = source.layer ? 'this token' : 'the token that it points to';
    input.refuse(`a relation needs a ${shortName(scheme.mentions.type)} on ${end}`, line);
  }
  const label = labelOf(relation);
  const meaning = meaningOf(label, scheme);
  const drawn = fromDependent ? { from: source, to: target } : { from: target, to: source };
  const ends = isIdentity({ meaning }) ? orient(source, target, meaning) : drawn;
  return { ...ends, label, meaning, relation };
}

/** A chain keeps its number. Entities made by relations are numbered as they appear. */
function entityLabels(own: readonly Annotation[], arcs: readonly Arc[]): Map<Annotation, string> {
  const indexes = new Map(own.map((annotation, index) => [annotation, index]));
  const sets = new DisjointSets(own.length);
  for (const { from, to } of arcs.filter(isIdentity)) {
    sets.union(indexes.get(from) ?? 0, indexes.get(to) ?? 0);
  }
  const labels = new Map<Annotation, string>();
  const taken = new Set<string>();
  sets.groups().forEach((group, index) => {
    const number = String(own[group[0]].place?.chain ?? index + 1);
    const label = taken.has(number) ? `${number}.${index}` : number;
    taken.add(label);
    for (const member of group) labels.set(own[member], label);
  });
  return labels;
}

/** A span with no id is a singleton, labelled so that no id can clash with it. */
function sharedIds(own: readonly Annotation[], column: number): Map<Annotation, string> {
  return new Map(
    own.map((annotation, at) => [
      annotation,
      readValue(annotation.values[column])?.trim() || ` ${at + 1}`,
    ]),
  );
}

function draftsOf(
  own: readonly Annotation[],
  arcs: readonly Arc[],
  sheet: Sheet,
  scheme: Scheme,
  input: Input,
): Map<Annotation, DraftMention> {
  const words = sheet.sentences.flatMap((sentence) => sentence.words);
  const { chainColumn } = scheme;
  const labels = chainColumn === undefined ? entityLabels(own, arcs) : sharedIds(own, chainColumn);
  const roles = rolesOf(scheme.mentions, chainColumn);
  const arcsFrom = new Map<Annotation, Arc[]>();
  for (const arc of arcs) appendTo(arcsFrom, arc.from, arc);

  const draftOf = (annotation: Annotation): DraftMention => {
    const { line, start, end } = annotation;
    const span = wordsUnder(words, annotation);
    if (words[span.start].start !== start || words[span.end - 1].end !== end) {
      input.warn('a mention covers part of a word; it is shown on the whole word', line);
    }
    const values = annotation.values.map(readValue);
    const attributes = scheme.mentions.features.flatMap((name, column) =>
      roles[column] === 'attribute' && values[column] ? [[name, values[column]]] : [],
    );
    const type = values[roles.indexOf('type')];
    const leaving = arcsFrom.get(annotation) ?? [];
    const meaning = (wanted: Meaning): Arc[] =>
      leaving.filter((arc) => arc.meaning === wanted && arc.to !== annotation);
    return {
      label: labels.get(annotation) ?? '',
      line,
      spans: [span],
      type,
      name: nameFromIdentity(values[roles.indexOf('name')] ?? ''),
      attributes: markedIfNotReferring({
        type,
        attributes: attributes.length > 0 ? Object.fromEntries(attributes) : undefined,
      }),
      cataphor: leaving.some((arc) => arc.meaning === 'cataphor') || undefined,
      bridges: meaning('bridge').map(({ to, label }) => ({
        label: labels.get(to) ?? '',
        relation: bridgeRelation(label),
      })),
      splitAntecedents: meaning('split').map(({ to }) => labels.get(to) ?? ''),
    };
  };
  return new Map(own.map((annotation) => [annotation, draftOf(annotation)]));
}
