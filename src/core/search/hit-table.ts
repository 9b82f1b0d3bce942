// Search's export: its own columns, and after them the rest of the table of mentions.
import type { Scheme } from '../doc/scheme.ts';
import type { Cell } from '../report/table.ts';
import type { Work } from '../util/time-slicing.ts';
import type { CodeOf } from './coding.ts';
import type { Hit } from './find.ts';
import { levelsOf, type DescribedTable } from './mention-table/codebook.ts';
import {
  described,
  DOCUMENT_COLUMNS,
  FORM_LEVELS,
  indexed,
  KIND_LEVELS,
  mentionColumns,
  ofLinked,
  ROLE_LEVELS,
  type Row,
} from './mention-table/columns.ts';
import { sourceOf, type Source } from './mention-table/sources.ts';
import { metadataColumns, withFields } from './mention-table/table.ts';
import { DISTANCE_UNITS } from './query.ts';
import { contextOf, type SearchedDocument } from './searched.ts';

export interface HitExport {
  readonly documents: readonly SearchedDocument[];
  readonly hits: readonly Hit[];
  readonly sample?: readonly Hit[];
  readonly codeOf: CodeOf;
  /** The address that repeats the search. */
  readonly query: string;
  readonly scheme?: Scheme;
}

const CONTEXT_WORDS = 15;

/** A table with one row for each hit. Positions count from 1. */
export function* hitTable(request: HitExport): Work<DescribedTable<Row>> {
  const { documents, hits, sample, codeOf, query, scheme } = request;
  const sources = new Map<number, Source>();
  for (const at of new Set(hits.map(({ document }) => document))) {
    sources.set(at, yield* sourceOf(documents[at]));
  }
  const hitOf = new Map<Row, Hit>();
  for (const hit of hits) {
    const source = sources.get(hit.document)!;
    hitOf.set({ source, at: hit.mention, mention: source.layer.mentions[hit.mention] }, hit);
  }
  yield;
  const sampled = new Set(sample);
  const codeAt = (row: Row) => codeOf(hitOf.get(row)!);
  const around = ({ source, mention }: Row) =>
    contextOf(source.document, mention.spans, CONTEXT_WORDS);

  const tidy = mentionColumns(scheme).map((each) =>
    each.heading === 'entity' ? { ...each, heading: 'entity_number' } : each,
  );
  const shared = (...headings: string[]) =>
    headings.map((name) => tidy.find(({ heading }) => heading === name)!);
  // prettier-ignore
  const own = [
    ...DOCUMENT_COLUMNS,
    ...shared('sentence', 'first_token', 'last_token'),
    described('entity', 'integer', 'Its entity’s id in the layer.', ({ mention }) => mention.entity),
    described('before', 'text', `Up to ${CONTEXT_WORDS} tokens before it.`, (row) => around(row).before),
    ...shared('mention'),
    described('after', 'text', `Up to ${CONTEXT_WORDS} tokens after it.`, (row) => around(row).after),
    ...shared('lemma'),
    described('features', 'text', 'Its head word’s tags, relation and features.', indexed('features')),
    described('type', FORM_LEVELS, 'The same as form.', indexed('type')),
    ...shared('role', 'entity_type'),
    described('place_in_chain',
      levelsOf({ first: 'The first of several', later: 'Any after the first', only: 'A singleton' }),
      'Its place among its entity’s mentions.', indexed('position')),
    ...shared('quotation', 'cataphor'),
    described('kind', KIND_LEVELS, 'The same as cataphor_kind.', indexed('kind')),
    described('cataphor_probability', 'number', 'A model’s probability that it is a cataphor.',
      (row) => rounded(indexed('cataphorProbability')(row))),
    ...shared('direction'),
    described('link_probability', 'number', 'A model’s probability that its link is right.',
      (row) => rounded(indexed('linkProbability')(row))),
    ...DISTANCE_UNITS.map((unit) =>
      described(`${unit}_away`, 'integer', `The distance in ${unit} to its antecedent or postcedent.`,
        indexed(`${unit}Away`))),
    ...shared('linked_mention'),
    described('linked_type', FORM_LEVELS, 'The form of its antecedent or postcedent.', ofLinked('type')),
    described('linked_role', ROLE_LEVELS, 'The role of its antecedent or postcedent.', ofLinked('role')),
    described('in_sample', [], 'Whether it is in the sample. Empty if none was drawn.',
      (row) => sample && (sampled.has(hitOf.get(row)!) ? 'yes' : 'no')),
    described('code', [], 'Whether you accepted or rejected the hit.', (row) => codeAt(row)?.verdict),
    described('category', [], 'The category that you gave the hit.', (row) => codeAt(row)?.category),
    ...metadataColumns(documents),
    described('query', 'text', 'The address that repeats the search.', () => query),
    ...shared(...DISTANCE_UNITS.map((unit) => `distance_${unit}`)),
  ];
  const { columns } = withFields([...new Set([...own, ...tidy])], documents, scheme);
  return { rows: [...hitOf.keys()], columns };
}

function rounded(cell: Cell): Cell {
  return typeof cell === 'number' ? Number(cell.toFixed(4)) : cell;
}
