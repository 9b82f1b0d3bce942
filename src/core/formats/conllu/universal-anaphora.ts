// Universal Anaphora's columns of markables, which columns.ts has moved into MISC.
import type { Layer } from '../../doc/layer.ts';
import { joinSpans, positionsOf, type Span } from '../../doc/span.ts';
import { featureValue } from '../../doc/syntax.ts';
import { appendTo } from '../../util/lists.ts';
import { buildLayer, NOT_REFERRING, type DraftMention } from '../build-layer.ts';
import { unescapeField } from '../escapes.ts';
import { quoted, type Input } from '../input.ts';
import { COLUMN, type Row } from './rows.ts';

/** By name in lower case with no underscores, since corpora differ in both. */
type Features = Map<string, { readonly name: string; readonly value: string }>;

interface Markable {
  readonly id: string;
  readonly label: string;
  readonly line: number;
  readonly refers: boolean;
  readonly features: Features;
  readonly spans: Span[];
  readonly bridges: { label: string; relation?: string }[];
}

const STRUCTURE = new Set(['entityid', 'markableid', 'min', 'elementof', 'entitytype']);
const DEIXIS_LAYER = { name: 'discourse deixis', origin: 'gold' } as const;

/** Discourse deixis has entities of its own and is scored apart, so it is a second layer. */
export function readUniversalAnaphora(rows: readonly Row[], input: Input): Layer[] {
  const identity = markablesIn(rows, 'IDENTITY', input);
  const deixis = markablesIn(rows, 'DISCOURSE_DEIXIS', input);
  for (const row of rows) addRemarks(row, identity, input);
  const layer = buildLayer(draftsOf([...identity.values()], rows, input), input);
  if (deixis.size === 0) return [layer];
  return [layer, buildLayer(draftsOf([...deixis.values()], rows, input), input, DEIXIS_LAYER)];
}

function cellOf({ columns }: Row, column: string): string {
  return unescapeField(featureValue(columns[COLUMN.misc], column) ?? '');
}

function featuresOf(body: string): Features {
  const pairs = body.split('|').filter((pair) => pair.includes('='));
  return new Map(
    pairs.map((pair) => {
      const name = pair.slice(0, pair.indexOf('='));
      return [name.toLowerCase().replaceAll('_', ''), { name, value: pair.slice(name.length + 1) }];
    }),
  );
}

/** A markable whose id comes again is discontinuous. */
function markablesIn(rows: readonly Row[], column: string, input: Input): Map<string, Markable> {
  const markables = new Map<string, Markable>();
  const open: { markable: Markable; start: number; line: number }[] = [];
  rows.forEach((row, position) => {
    const { line } = row;
    const cell = cellOf(row, column);
    const refuse = (): never =>
      input.refuse(
        `${column} should look like (EntityID=1|MarkableID=m1), not ${quoted(cell)}`,
        line,
      );
    // A bracket closes the latest markable, unless it names one that crosses it.
    const close = (id?: string): void => {
      const at = open.findLastIndex(({ markable }) => !id || markable.id === id);
      if (at < 0) input.refuse('a markable closes here but was never opened', line);
      const [{ markable, start }] = open.splice(at, 1);
      markable.spans.push({ start, end: position + 1 });
    };
    const [closing, ...openings] = cell.split(/@?\((?=\w+=)/);
    const closed = closing.split(')');
    if (closed.pop()) refuse();
    closed.forEach((id) => close(id));
    for (const opening of openings) {
      const body = opening.replace(/(?<!\))\)+$/, '');
      const features = featuresOf(body);
      const entity = features.get('entityid')?.value || refuse();
      const id = features.get('markableid')?.value || refuse();
      const refers = !/[-_]Pseudo$/i.test(entity);
      const label = refers ? entity : `${entity} ${id}`;
      const markable = markables.get(id) ?? {
        id,
        label,
        line,
        refers,
        features,
        spans: [],
        bridges: [],
      };
      if (markable.label !== label) {
        input.refuse(
          `${id} is already a markable of another entity, on line ${markable.line}`,
          line,
        );
      }
      markables.set(id, markable);
      open.push({ markable, start: position, line });
      for (let count = body.length; count < opening.length; count++) close();
    }
  });
  if (open[0]) input.refuse(`${open[0].markable.id} opens here and never closes`, open[0].line);
  return markables;
}

/** What the other columns say of a markable. */
function addRemarks(row: Row, markables: ReadonlyMap<string, Markable>, input: Input): void {
  for (const column of ['BRIDGING', 'NOM_SEM']) {
    for (const item of cellOf(row, column).split(/[()@]/).filter(Boolean)) {
      const features = featuresOf(item);
      const value = (key: string): string => features.get(key)?.value ?? '';
      const markable = markables.get(value('markableid'));
      const label = markables.get(value('mentionanchor'))?.label ?? value('entityanchor');
      if (markable && column === 'NOM_SEM') {
        for (const [key, feature] of features) markable.features.set(key, feature);
      } else if (markable && label) {
        markable.bridges.push({ label, relation: value('rel') || undefined });
      } else {
        input.warn(
          `${column} names a markable that is not in IDENTITY, and was left out`,
          row.line,
        );
      }
    }
  }
}

function draftsOf(
  markables: readonly Markable[],
  rows: readonly Row[],
  input: Input,
): DraftMention[] {
  const words = rows.flatMap(({ empty }, position) => (empty ? [] : position));
  const labels = new Set(markables.map(({ label }) => label));
  const members = new Map<string, string[]>();
  for (const { features, label, line } of markables) {
    for (const set of features.get('elementof')?.value.split(',').filter(Boolean) ?? []) {
      if (labels.has(set)) appendTo(members, set, label);
      else input.warn(`ElementOf=${set} names an entity with no markable, and was left out`, line);
    }
  }
  return markables.map((markable) => {
    const { label, line, features, bridges, refers } = markable;
    const spans = joinSpans(markable.spans);
    const positions = positionsOf(spans);
    const least = minimumOf(markable, positions, words, input);
    const stated = [...features].filter(([key]) => !STRUCTURE.has(key));
    const attributes = {
      ...Object.fromEntries(stated.map(([, { name, value }]) => [name, value])),
      ...(least.length > 1 && { minspan: least.map((at) => at + 1).join() }),
      ...(!refers && NOT_REFERRING),
    };
    return {
      label,
      line,
      spans,
      bridges,
      head: positions[least[0]],
      type: features.get('entitytype')?.value,
      splitAntecedents: members.get(label),
      attributes: Object.keys(attributes).length > 0 ? attributes : undefined,
    };
  });
}

/** `Min` gives a first and a last word, counted through the document. These count in the markable. */
function minimumOf(
  { id, line, features }: Markable,
  positions: readonly number[],
  words: readonly number[],
  input: Input,
): number[] {
  const written = features.get('min')?.value;
  if (!written) return [];
  if (positions.length === 1) return [0];
  const ends = written.split(/[,-]/).map((number) => words[Number(number) - 1]);
  const [first, last] = [ends[0], ends.at(-1)!];
  const least = positions.flatMap((position, at) =>
    position >= first && position <= last ? at : [],
  );
  if (least.length === 0) input.warn(`Min=${written} is not within ${id}; ignored`, line);
  return least;
}
