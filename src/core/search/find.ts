import { attributeIn, MISSING } from './attributes.ts';
import { DISTANCE_COLUMNS, type Columns } from './columns.ts';
import { patternTest, type MentionTest } from './patterns.ts';
import {
  FACET_NAMES,
  FACETS,
  isBounded,
  type AttributeFilter,
  type Query,
  type Range,
  type SortKey,
} from './query.ts';

/** A hit, as the index of its document among those searched and of its mention in the layer. */
export interface Hit {
  readonly document: number;
  readonly mention: number;
}

type Value = string | number | undefined;
type Reading<Result> = (columns: Columns, at: number) => Result;

export function findHits(index: readonly Columns[], query: Query): Hit[] {
  const tests = testsOf(query);
  const hits: Hit[] = [];
  index.forEach((columns, document) => {
    for (let mention = 0; mention < columns.words.length; mention++) {
      if (tests.every((test) => test(columns, mention))) hits.push({ document, mention });
    }
  });
  if (!query.sort || query.sort === 'document') return query.descending ? hits.toReversed() : hits;
  const read = sortReading(query.sort, query);
  const values = hits.map(({ document, mention }) => read(index[document], mention));
  return sortedBy(hits, values, query.descending);
}

export function distanceReading({ measure, unit }: Query): Reading<number | undefined> {
  const column = DISTANCE_COLUMNS[measure][unit];
  return (columns, at) => columns[column][at];
}

export function probabilityReading({ probabilityOf }: Query): Reading<number | undefined> {
  const column = `${probabilityOf}Probability` as const;
  return (columns, at) => columns[column][at];
}

/** The tests that a query makes. Patterns come last, because they cost most. */
function testsOf(query: Query): MentionTest[] {
  const tests: MentionTest[] = [];
  for (const name of FACET_NAMES) {
    const { column, onTarget } = FACETS[name];
    const wanted = new Set<Value>(query.facets[name]);
    const test: MentionTest = (columns, at) => wanted.has(columns[column][at] ?? MISSING);
    if (wanted.size > 0) tests.push(onTarget ? ofTarget(test) : test);
  }
  if (isBounded(query.distance)) tests.push(within(query.distance, distanceReading(query)));
  if (isBounded(query.probability)) {
    tests.push(within(query.probability, probabilityReading(query)));
  }
  tests.push(...query.attributes.map(attributeTest));
  if (query.named) tests.push(patternTest(query.named, 'entityName'));
  if (query.mention) tests.push(patternTest(query.mention));
  if (query.target) tests.push(ofTarget(patternTest(query.target)));
  return tests;
}

/** The value that a filter asks about. Nothing if there is no linked mention to ask. */
export function attributeReading({ of, name }: AttributeFilter): Reading<string | undefined> {
  return ({ attributes, entityAttributes, target }, at) => {
    if (of === 'entity') return attributeIn(entityAttributes[at], name);
    const owner = of === 'target' ? target[at] : at;
    return owner === undefined ? undefined : attributeIn(attributes[owner], name);
  };
}

function attributeTest(filter: AttributeFilter): MentionTest {
  const read = attributeReading(filter);
  const wanted = new Set<Value>(filter.values);
  if (filter.values) return (columns, at) => wanted.has(read(columns, at));
  const folded = (text = ''): string => text.normalize().toLowerCase();
  const part = filter.contains === '*' ? '' : folded(filter.contains);
  return (columns, at) => {
    const value = read(columns, at);
    return Boolean(value) && folded(value).includes(part);
  };
}

function ofTarget(test: MentionTest): MentionTest {
  return (columns, at) => {
    const target = columns.target[at];
    return target !== undefined && test(columns, target);
  };
}

function within(range: Range, read: Reading<number | undefined>): MentionTest {
  const { from = -Infinity, to = Infinity } = range;
  return (columns, at) => {
    const value = read(columns, at);
    return value !== undefined && value >= from && value <= to;
  };
}

function sortReading(key: Exclude<SortKey, 'document'>, query: Query): Reading<Value> {
  if (key === 'distance') return distanceReading(query);
  if (key === 'probability') return probabilityReading(query);
  if (key === 'target') return ({ words, target }, at) => words[target[at] ?? -1];
  return (columns, at) => columns[key][at];
}

/**
 * Sorts hits by value. Those without one come last in either direction, and ties keep the order of
 * the text.
 */
function sortedBy(hits: readonly Hit[], values: readonly Value[], descending: boolean): Hit[] {
  const { compare } = new Intl.Collator('en');
  const keys = values.map((value) => (typeof value === 'string' ? value.toLowerCase() : value));
  const distinct = [...new Set(keys)].filter((key) => key !== undefined);
  distinct.sort((a, b) => (typeof a === 'string' ? compare(a, String(b)) : a - Number(b)));
  if (descending) distinct.reverse();
  const rankOf = new Map<Value, number>(distinct.map((key, rank) => [key, rank]));
  const ranks = keys.map((key) => rankOf.get(key) ?? distinct.length);
  return [...hits.keys()].sort((a, b) => ranks[a] - ranks[b]).map((at) => hits[at]);
}
