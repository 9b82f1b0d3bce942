// What the statistics read of the documents. It is the search's own index, so counts equal hits.
import type { Token } from '../../doc/document.ts';
import type { Form } from '../../doc/forms.ts';
import type { EntityId } from '../../doc/layer.ts';
import type { Span } from '../../doc/span.ts';
import { computableForms, taggedSyntaxOf } from '../../eval/forms.ts';
import { sum } from '../../util/lists.ts';
import { remembered } from '../../util/values.ts';
import type { Columns } from '../columns.ts';
import type { SearchedDocument } from '../searched.ts';
import { chapterLabel, searchedChapters, type Units } from '../units.ts';
import { valuesOf, type Values, type Variable } from './variables.ts';

const READ = [
  'type',
  'kind',
  'direction',
  'sentencesAway',
  'wordsAway',
  'mentionsAway',
  'sentencesBack',
  'wordsBack',
  'mentionsBack',
] as const;

type Read = Pick<Columns, (typeof READ)[number]>;

export interface CountedDocument extends Read {
  readonly key: string;
  /** Its value of the field that is grouped by. */
  readonly group?: string;
  readonly hasSyntax: boolean;
  /** The forms that can be computed for this document. */
  readonly forms: readonly Form[];
  /** Each mention's entity. */
  readonly entity: readonly EntityId[];
  /** For each of the settings' variables. */
  readonly values: readonly Values[];
  /** The chapters that are searched. */
  readonly chapters: readonly CountedChapter[];
}

interface CountedChapter {
  readonly number: number;
  readonly label: string;
  readonly words: number;
  readonly mentions: Span;
}

/** What an interval resamples: a chapter, or all that is searched of a document. */
export interface CountedUnit
  extends Read, Pick<CountedDocument, 'group' | 'hasSyntax' | 'forms' | 'values'> {
  readonly words: number;
  /** For each mention, its place from 0 in its chain through the whole document, and that chain's length. */
  readonly place: readonly number[];
  readonly chainLength: readonly number[];
  /** The parameters that have the search look only at this chapter. */
  readonly scope?: Readonly<Record<string, string>>;
}

export function countedOf(
  searched: SearchedDocument,
  field: string | undefined,
  among: readonly SearchedDocument[] = [searched],
  variables: readonly Variable[] = [],
): CountedDocument {
  const { key, document, layer, columns, fields } = searched;
  const before = wordsBefore(document.tokens);
  return {
    ...readOf(columns, (column) => column),
    key,
    group: field !== undefined && Object.hasOwn(fields, field) ? fields[field] : undefined,
    hasSyntax: taggedSyntaxOf(document) !== undefined,
    forms: computableForms(document),
    entity: layer.mentions.map(({ entity }) => entity),
    values: variables.map((variable) => valuesOf(searched, variable)),
    chapters: searchedChapters(searched).map((chapter) => ({
      number: chapter.number,
      label: chapterLabel(among, searched, chapter),
      words: before[chapter.end] - before[chapter.start],
      mentions: chapter.mentions,
    })),
  };
}

export function unitsOf(
  document: CountedDocument,
  { units, byChapter }: { units?: Units; byChapter?: boolean },
): CountedUnit[] {
  const { key, group, hasSyntax, forms, entity } = document;
  const lengths = new Map<EntityId, number>();
  const place = entity.map((id) => lengths.set(id, (lengths.get(id) ?? 0) + 1).get(id)! - 1);
  const chainLength = entity.map((id) => lengths.get(id)!);
  const unitOf = (chapters: readonly CountedChapter[]): CountedUnit => {
    const cut = <Value>(column: readonly Value[]): Value[] =>
      chapters.flatMap(({ mentions }) => column.slice(mentions.start, mentions.end));
    return {
      ...readOf(document, cut),
      group,
      hasSyntax,
      forms,
      words: sum(chapters, ({ words }) => words),
      values: document.values.map(cut),
      place: cut(place),
      chainLength: cut(chainLength),
    };
  };
  if (units !== 'chapters') return [unitOf(document.chapters)];
  return document.chapters.map((chapter) => ({
    ...unitOf([chapter]),
    group: byChapter ? chapter.label : group,
    scope: { book: key, chapter: String(chapter.number) },
  }));
}

/** The same stretch of text, with only the mentions whose first variable has one of these values. */
export function withOnly(unit: CountedUnit, wanted: ReadonlySet<string | undefined>): CountedUnit {
  const kept = [...unit.place.keys()].filter((at) => wanted.has(unit.values[0][at]));
  const cut = <Value>(column: readonly Value[]): Value[] => kept.map((at) => column[at]);
  return {
    ...unit,
    ...readOf(unit, cut),
    values: unit.values.map(cut),
    place: cut(unit.place),
    chainLength: cut(unit.chainLength),
  };
}

function readOf(source: Read, take: (column: readonly unknown[]) => readonly unknown[]): Read {
  return Object.fromEntries(READ.map((name) => [name, take(source[name])])) as Read;
}

/** How many words come before each position. Punctuation and empty nodes are not words. */
const wordsBefore = remembered((tokens: readonly Token[]) => {
  const counts = new Int32Array(tokens.length + 1);
  tokens.forEach(({ form, empty }, at) => {
    counts[at + 1] = counts[at] + Number(!empty && /[\p{L}\p{N}]/u.test(form));
  });
  return counts;
});
