// The entities, quotations and interactions of documents, as tables for a spreadsheet or a script.
import { chapterIndexAt, chaptersOf } from '../doc/chapters.ts';
import { textOf, type Document } from '../doc/document.ts';
import { entityName } from '../doc/entity-name.ts';
import { chainsOf, type EntityId, type Layer } from '../doc/layer.ts';
import { hullOf } from '../doc/span.ts';
import { quotationsAround, quotationsOf, wordsIn } from '../doc/speech.ts';
import { flattenMentions, indexWords } from '../formats/assemble.ts';
import { codePointOffsets } from '../formats/input.ts';
import { column, type Cell, type Table } from '../report/table.ts';
import { storyChapters } from '../search/units.ts';
import { groupBy, sum } from '../util/lists.ts';
import { atOnce, type Work } from '../util/time-slicing.ts';
import { remembered } from '../util/values.ts';
import { clippedAtWord } from '../util/words.ts';
import { castOf } from './cast.ts';
import { formsOf, isPronoun, type Form } from './forms.ts';
import {
  interactionsOf,
  RELATIONS,
  unitName,
  type Interaction,
  type Relation,
} from './interactions.ts';

export interface Annotated {
  readonly document: Document;
  readonly layer: Layer;
}

/** Each cell under its column's heading. */
export type TableRow = Readonly<Record<string, Cell>>;

interface Sheet {
  /** The headings that follow `document`, which is the first column of every table. */
  readonly headings: readonly string[];
  readonly rowsOf: (annotated: Annotated) => Iterable<TableRow>;
}

export const TABLE_NAMES = ['entities', 'quotations', 'interactions'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

// prettier-ignore
const SHEETS: Record<TableName, Sheet> = {
  entities: {
    headings: [
      'entity', 'name', 'type', 'is_character', 'mentions', 'names', 'descriptions', 'pronouns',
      'quotations', 'words_spoken', 'first_token', 'last_token', 'suggested',
    ],
    rowsOf: entityRows,
  },
  quotations: {
    headings: [
      'quotation', 'kind', 'speaker', 'speaker_name', 'addressees', 'addressee_names', 'text',
      'words', 'chapter', 'chapter_number', 'inside_quotation', 'first_token', 'last_token',
      'start', 'end', 'suggested',
    ],
    rowsOf: quotationRows,
  },
  interactions: {
    headings: [
      'relation', 'source', 'source_name', 'target', 'target_name', 'weight', 'unit', 'words',
      'suggested',
    ],
    rowsOf: everyInteractionRow,
  },
};

const LIST_SEPARATOR = '; ';
/** These keep a cell within what a spreadsheet holds. */
const MOST_FORMS = 100;
const LONGEST_FORM = 80;

export function tableOf(name: TableName, documents: readonly Annotated[]): Table<TableRow> {
  return atOnce(makingTable(name, documents));
}

/** Like `tableOf`, but in steps, so that the page stays responsive during a novel. */
export function makingTable(
  name: TableName,
  documents: readonly Annotated[],
): Work<Table<TableRow>> {
  return gather(name, documents, SHEETS[name].rowsOf);
}

/** The `interactions` table with only these rows, such as those that a figure shows. */
export function interactionTable(
  annotated: Annotated,
  relation: Relation,
  interactions: readonly Interaction[],
): Table<TableRow> {
  const rowsOf = () => interactionRows(annotated, relation, interactions);
  return atOnce(gather('interactions', [annotated], rowsOf));
}

function* gather(
  name: TableName,
  documents: readonly Annotated[],
  rowsOf: Sheet['rowsOf'],
): Work<Table<TableRow>> {
  const rows: TableRow[] = [];
  for (const each of documents) {
    // The result is remembered, and is slow enough to be worked out in a step of its own.
    entityNumbers(each);
    yield;
    for (const row of rowsOf(each)) {
      rows.push({ document: each.document.id, ...row });
      yield;
    }
  }
  const headings = ['document', ...SHEETS[name].headings];
  return { rows, columns: headings.map((heading) => column(heading, (row) => row[heading])) };
}

/** Each entity's place among the `clusters` of jsonlines. Any that have no words come after. */
export function entityNumbers({ document, layer }: Annotated): ReadonlyMap<EntityId, number> {
  return numberings(document)(layer);
}

const numberings = remembered((document: Document) =>
  remembered((layer: Layer) => {
    const written = flattenMentions(layer, indexWords(document)).map(({ mention }) => mention);
    const order = new Set([...written, ...layer.mentions].map(({ entity }) => entity));
    return new Map([...order].map((entity, number) => [entity, number]));
  }),
);

function namer({ document, layer }: Annotated): (entity: EntityId) => string {
  const chains = chainsOf(layer);
  const nameOf = remembered((chain: Layer['mentions']) => entityName(document, layer, chain));
  return (entity) => nameOf(chains.get(entity)!);
}

function* entityRows(annotated: Annotated): Generator<TableRow> {
  const { document, layer } = annotated;
  const chains = chainsOf(layer);
  const nameOf = namer(annotated);
  const { byEntity } = castOf(document, layer);
  const types = new Map(layer.entities.map(({ id, type }) => [id, type]));
  const spoken = groupBy(quotationsOf(layer), ({ speaker }) => speaker);
  for (const [entity, number] of entityNumbers(annotated)) {
    const chain = chains.get(entity)!;
    const forms = formsOf(document, layer, chain);
    const quotations = spoken.get(entity) ?? [];
    yield {
      entity: number,
      name: nameOf(entity),
      type: types.get(entity),
      is_character: byEntity.has(entity) ? 'yes' : 'no',
      mentions: chain.length,
      names: listed(forms.filter(({ kind }) => kind === 'name')),
      descriptions: listed(forms.filter(({ kind }) => kind === 'description')),
      pronouns: listed(forms.filter(isPronoun)),
      quotations: quotations.length,
      words_spoken: sum(quotations, ({ span }) => wordsIn(document, span)),
      first_token: chain[0].spans[0].start + 1,
      last_token: chain.reduce((last, { spans }) => Math.max(last, hullOf(spans).end), 0),
      suggested: sum(chain, ({ suggested }) => Number(suggested === true)),
    };
  }
}

/** Lists forms with their counts, such as "Elizabeth (630); Lizzy (95)". */
function listed(forms: readonly Form[]): string {
  return forms
    .slice(0, MOST_FORMS)
    .map(({ text, mentions }) => `${clippedAtWord(text, LONGEST_FORM)} (${mentions.length})`)
    .join(LIST_SEPARATOR);
}

function* quotationRows(annotated: Annotated): Generator<TableRow> {
  const { document, layer } = annotated;
  const quotations = quotationsOf(layer);
  const numbers = entityNumbers(annotated);
  const nameOf = namer(annotated);
  const chapters = chaptersOf(document);
  const chapterNumbers = new Map(
    storyChapters(document).map(({ start, number }) => [start, number]),
  );
  const points = codePointOffsets(document.text);
  const places = new Map(quotations.map((quotation, at) => [quotation, at]));
  for (const [{ span, kind, speaker, addressees, suggested }, number] of places) {
    const chapter = chapters[chapterIndexAt(chapters, span.start)];
    yield {
      quotation: number,
      kind,
      speaker: speaker === undefined ? undefined : numbers.get(speaker),
      speaker_name: speaker === undefined ? undefined : nameOf(speaker),
      addressees: addressees.map((hearer) => numbers.get(hearer)).join(LIST_SEPARATOR),
      addressee_names: addressees.map(nameOf).join(LIST_SEPARATOR),
      text: textOf(document, [span]),
      words: wordsIn(document, span),
      chapter: chapter.title,
      chapter_number: chapterNumbers.get(chapter.start),
      inside_quotation: places.get(quotationsAround(layer, span)[1]),
      first_token: span.start + 1,
      last_token: span.end,
      start: points[document.tokens[span.start].start],
      end: points[document.tokens[span.end - 1].end],
      suggested: Number(suggested === true),
    };
  }
}

function* everyInteractionRow(annotated: Annotated): Generator<TableRow> {
  for (const relation of RELATIONS) {
    const all = interactionsOf(annotated.document, annotated.layer, relation);
    yield* interactionRows(annotated, relation, all);
  }
}

function interactionRows(
  annotated: Annotated,
  relation: Relation,
  interactions: readonly Interaction[],
): TableRow[] {
  const numbers = entityNumbers(annotated);
  const { byEntity } = castOf(annotated.document, annotated.layer);
  return interactions.map(({ source, target, encounters }) => ({
    relation,
    source: numbers.get(source),
    source_name: byEntity.get(source)!.name,
    target: numbers.get(target),
    target_name: byEntity.get(target)!.name,
    weight: encounters.length,
    unit: unitName(annotated.document, relation),
    words: relation === 'speaks_to' ? sum(encounters, ({ words }) => words) : undefined,
    suggested: sum(encounters, ({ suggested }) => Number(suggested)),
  }));
}
