// The tidy table: a row for each mention, with its measures, its document's metadata and every field.
import type { Field, Scheme } from '../../doc/scheme.ts';
import { taggedSyntaxOf } from '../../eval/forms.ts';
import { sum } from '../../util/lists.ts';
import type { Work } from '../../util/time-slicing.ts';
import { counted, listed } from '../../util/words.ts';
import { attributeIn, attributesOf } from '../attributes.ts';
import { describeUnparsable } from '../not-computable.ts';
import { shortFields } from '../searched.ts';
import type { DescribedColumn, DescribedTable } from './codebook.ts';
import {
  described,
  DOCUMENT_COLUMNS,
  mentionColumns,
  PROVENANCE_COLUMNS,
  type Row,
} from './columns.ts';
import { isPrediction, sourceOf, type TabledDocument } from './sources.ts';

type Described = DescribedColumn<Row>;

export interface MentionTable extends DescribedTable<Row> {
  /**
   * Notes on what is missing or renamed. They are not in the file, which must stay one plain table.
   */
  readonly remarks: readonly string[];
}

export function* mentionTable(
  documents: readonly TabledDocument[],
  scheme?: Scheme,
): Work<MentionTable> {
  const rows: Row[] = [];
  for (const each of documents) {
    const source = yield* sourceOf(each);
    source.layer.mentions.forEach((mention, at) => rows.push({ source, at, mention }));
  }
  const fixed = [...DOCUMENT_COLUMNS, ...metadataColumns(documents), ...mentionColumns(scheme)];
  const { columns, renamed } = withFields(fixed, documents, scheme);
  return { rows, columns, remarks: [...remarksOn(documents), ...renamed] };
}

export function metadataColumns(documents: readonly TabledDocument[]): Described[] {
  return shortFields(documents).map((name) =>
    described(
      `meta_${name}`,
      [],
      `The document’s metadata “${name}”.`,
      ({ source }) => attributeIn(source.fields, name) || undefined,
    ),
  );
}

/**
 * The given columns, then one for each field, then those for provenance. A field whose name is
 * taken gets `mention_`, `link_` or `entity_` before it, so that a fixed column means the same in
 * every table.
 */
export function withFields(
  fixed: readonly Described[],
  documents: readonly TabledDocument[],
  scheme?: Scheme,
): { columns: Described[]; renamed: string[] } {
  const layers = documents.map(({ layer }) => layer);
  const fields = attributesOf(layers, scheme);
  const taken = new Set([...fixed, ...PROVENANCE_COLUMNS].map(({ heading }) => heading));
  const claim = (name: string): boolean => !taken.has(name) && Boolean(taken.add(name));
  // Every field that can have its own name takes it before any other is renamed.
  const clashing = new Set(fields.filter(({ name }) => !claim(name)));
  const renamed: string[] = [];
  const columns = fields.map((field) => {
    let heading = field.name;
    if (clashing.has(field)) {
      do heading = `${field.on}_${heading}`;
      while (!claim(heading));
      renamed.push(`The field “${field.name}” is in the column ${heading}, as its name is taken.`);
    }
    return fieldColumn(heading, field);
  });
  return { columns: [...fixed, ...columns, ...PROVENANCE_COLUMNS], renamed };
}

const OWNERS = { mention: 'the mention', entity: 'its entity', link: 'its link' };

function fieldColumn(heading: string, { name, on, kind, values, scope, guideline }: Field) {
  const column = on === 'entity' ? 'entityAttributes' : 'attributes';
  const meaning = [
    `The field “${name}” of ${OWNERS[on]}.`,
    guideline,
    scope ? 'Empty where it is not coded, or does not apply.' : 'Empty where it is not coded.',
  ];
  return described(
    heading,
    kind === 'text' ? 'text' : values,
    meaning.filter(Boolean).join(' '),
    ({ source, at }) => attributeIn(source.columns[column][at], name) || undefined,
  );
}

function remarksOn(documents: readonly TabledDocument[]): string[] {
  const bare = documents.filter(({ document }) => !taggedSyntaxOf(document));
  const mapped = bare.filter(({ document }) => document.formRules?.length);
  const unparsed = bare.length - mapped.length;
  const unmapped = sum(mapped, ({ columns }) => columns.type.filter((form) => !form).length);
  const predicted = documents.filter(({ layer }) => isPrediction(layer)).length;
  const prose = new Set(documents.flatMap(({ fields }) => Object.keys(fields)));
  for (const name of shortFields(documents)) prose.delete(name);
  return [
    predicted > 0 &&
      `A model predicted the mentions of ${counted(predicted, 'document')}. See the column "reviewed".`,
    unparsed > 0 &&
      `Lemmas, forms, roles and competitors are empty in ${counted(unparsed, 'document')} without syntax.`,
    mapped.length > 0 &&
      `Lemmas, roles and competitors are empty in ${counted(mapped.length, 'document')} without syntax.`,
    unmapped > 0 && `The form is empty for ${counted(unmapped, 'mention')} that no rule matches.`,
    describeUnparsable(documents.map(({ document }) => document)),
    prose.size > 0 &&
      `Left out, as too long to repeat on every row: the metadata ${listed(prose)}.`,
  ].filter((remark) => typeof remark === 'string');
}
