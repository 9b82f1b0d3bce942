import type { Document } from '../../model/document.ts';
import { UserError } from '../../model/input-error.ts';
import { chainsOf, type Layer, type Mention } from '../../model/layer.ts';
import type { Span } from '../../model/span.ts';
import { tokensAt } from '../assemble.ts';
import { codePointOffsets } from '../jsonl/code-points.ts';
import type { Losses } from '../losses.ts';
import { layerToWrite, type WriteItem } from '../write-item.ts';
import { CATAPHOR_KEY, NAME_KEY, NOTE_TYPE } from './lines.ts';
import { UNTYPED } from './markables.ts';
import { BRIDGE_TYPE, relationKind, SPLIT_TYPE } from './relations.ts';

type Wording = Pick<Document, 'text' | 'tokens'>;

/** The lines of a file, numbered within each kind. */
class Lines {
  readonly all: string[] = [];
  readonly #counts = new Map<string, number>();

  add(kind: 'T' | 'R' | 'A' | '#' | '*', ...columns: string[]): string {
    const count = (this.#counts.get(kind) ?? 0) + 1;
    this.#counts.set(kind, count);
    const id = kind === '*' ? kind : `${kind}${count}`;
    this.all.push(`${[id, ...columns].join('\t')}\n`);
    return id;
  }
}

/** The `.txt` that the offsets point into. */
export function writeBratText({ document }: WriteItem): string {
  return wordingOf(document).text;
}

export function writeBrat(items: readonly WriteItem[], losses: Losses): string {
  if (items.length > 1) throw new UserError('A brat file holds one document.');
  const [{ document }] = items;
  const layer = layerToWrite(items[0]);
  if (!layer) return '';
  const wording = wordingOf(document);
  const points = codePointOffsets(wording.text);
  const entities = new Map(layer.entities.map((entity) => [entity.id, entity]));
  const lines = new Lines();
  const ids = new Map<Mention, string>();
  for (const mention of layer.mentions) {
    const fragments = mention.spans.flatMap((span) => fragmentsOf(wording, span));
    if (fragments.length === 0) continue;
    const { etype, identity, ...attributes } = mention.attributes ?? {};
    const type = asName(etype ?? entities.get(mention.entity)?.type ?? UNTYPED, losses);
    const offsets = fragments.map(({ start, end }) => `${points[start]} ${points[end]}`);
    const quotes = fragments.map(({ start, end }) => wording.text.slice(start, end));
    const id = lines.add('T', `${type} ${offsets.join(';')}`, quotes.join(' '));
    ids.set(mention, id);
    if (mention.cataphor) lines.add('A', `${CATAPHOR_KEY} ${id}`);
    if (identity) addNote(lines, NAME_KEY, id, identity, losses);
    for (const [key, value] of Object.entries(attributes))
      addAttribute(lines, id, key, value, losses);
  }
  addChains(
    lines,
    { ...layer, mentions: [...ids.keys()] },
    ids,
    document.source?.format === 'brat',
    losses,
  );
  return lines.all.join('');
}

function addChains(
  lines: Lines,
  layer: Layer,
  ids: ReadonlyMap<Mention, string>,
  isFromBrat: boolean,
  losses: Losses,
): void {
  const chains = chainsOf(layer);
  const relate = (type: string, from: Mention, entity: number): void => {
    const chain = chains.get(entity) ?? [];
    const distance = ({ spans }: Mention): number => Math.abs(spans[0].start - from.spans[0].start);
    if (chain.length === 0) return;
    const nearest = chain.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    lines.add('R', `${asName(type, losses)} Arg1:${ids.get(from)} Arg2:${ids.get(nearest)}`);
  };
  for (const { id, name, splitAntecedents = [] } of layer.entities) {
    const chain = chains.get(id);
    if (!chain) continue;
    if (chain.length > 1)
      lines.add('*', `Coreference ${chain.map((mention) => ids.get(mention)).join(' ')}`);
    if (name && !chain[0].attributes?.identity)
      addNote(lines, NAME_KEY, ids.get(chain[0])!, name, losses);
    for (const antecedent of splitAntecedents) relate(SPLIT_TYPE, chain[0], antecedent);
  }
  for (const mention of layer.mentions) {
    for (const { entity, relation } of mention.bridges ?? [])
      relate(bridgeType(relation, isFromBrat), mention, entity);
  }
}

/** A relation that came from brat goes back under its own name. */
function bridgeType(relation: string | undefined, isFromBrat: boolean): string {
  if (!relation) return BRIDGE_TYPE;
  const kind = relationKind(relation);
  return kind === 'predication' || (isFromBrat && kind === 'other')
    ? relation
    : `${BRIDGE_TYPE}-${relation}`;
}

/** An attribute's value is one word, so a longer one is a note with the attribute's name. */
function addAttribute(lines: Lines, id: string, key: string, value: string, losses: Losses): void {
  const name = asName(key, losses);
  if (key === 'note') addNote(lines, NOTE_TYPE, id, value, losses);
  else if (value === 'true') lines.add('A', `${name} ${id}`);
  else if (/^\S+$/.test(value)) lines.add('A', `${name} ${id} ${value}`);
  else addNote(lines, name, id, value, losses);
}

function addNote(lines: Lines, type: string, id: string, note: string, losses: Losses): void {
  const flat = note.replace(/[\t\r\n]+/g, ' ');
  if (flat !== note) losses.add('line breaks and tabs in notes');
  lines.add('#', `${type} ${id}`, flat);
}

function asName(name: string, losses: Losses): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}_-]/gu, '_') || '_';
  if (safe !== name) losses.add('spaces and punctuation in the names of types and attributes');
  return safe;
}

/** An annotation stays on one line, so a span is cut at each line break. */
function fragmentsOf({ text, tokens }: Wording, span: Span): Span[] {
  const words = tokens.slice(span.start, span.end).filter(({ empty }) => !empty);
  if (words.length === 0) return [];
  const { start } = words[0];
  const pieces = text
    .slice(start, words.at(-1)!.end)
    .matchAll(/\S(?:[^\t\r\n\v\f\u2028\u2029]*\S)?/g);
  return [...pieces].map(({ index, 0: piece }) => ({
    start: start + index,
    end: start + index + piece.length,
  }));
}

/** CoNLL-2012 has no spacing to keep, so its words are set apart, and read back as they were. */
function wordingOf(document: Document): Wording {
  if (document.source?.format !== 'conll2012' || document.tokens.some(({ empty }) => empty))
    return document;
  const forms = document.tokens.map(({ form }) => form);
  const ends = new Set(document.sentences.map(({ end }) => end));
  let text = '';
  const offsets = forms.map((form, at) => {
    const start = text.length;
    text += form + (ends.has(at + 1) ? '\n' : ' ');
    return { start, end: start + form.length };
  });
  return { text, tokens: tokensAt(forms, offsets) };
}
