// The tables of statistics: chains, forms and distances, and cataphora.
import { FORM_LABELS, FORMS, PERSONAL_FORMS, type Form } from '../../doc/forms.ts';
import { CATAPHOR_KIND_LABELS } from '../../lang/generic/cataphors.ts';
import { listed } from '../../util/words.ts';
import { DISTANCE_COLUMNS } from '../columns.ts';
import { unitsOf, type CountedDocument, type CountedUnit } from './counted.ts';
import { crossTables } from './crosstab.ts';
import { rateOver, type Fraction } from './rate.ts';
import {
  binsFrom,
  groupedTitle,
  groupRows,
  isIn,
  meanCell,
  shareCell,
  type StatisticsSettings,
  type StatisticTable,
} from './table.ts';

const LENGTHS = binsFrom([1, 2, 3, 4, 5, 6, 11, 21]);
const SHARE_OF_CHAINS = { title: '% of chains', scale: 100, of: 'chains' };
const SINGLETONS = { position: 'only' };

const BINS = {
  sentences: binsFrom([0, 1, 2, 3, 6, 11]),
  words: binsFrom([0, 6, 11, 21, 51, 101]),
  mentions: binsFrom([1, 2, 3, 6, 11, 21]),
};

const UNIT_NOTES = {
  sentences: '0 is the same sentence.',
  words: 'From first word to first word; punctuation counts.',
  mentions: '1 is the neighbouring mention.',
};

/**
 * The two measures of distance. The length of a backward link is not used, since an annotator may
 * link past nearer mentions.
 */
const DISTANCES = {
  anaphoric: {
    name: 'Referential distance',
    reach: 'From a mention back to the previous mention of its entity',
    of: 'mentions',
    filter: { measure: 'previous', direction: undefined, position: 'later' },
  },
  cataphoric: {
    name: 'Distance to the postcedent',
    reach: 'From a cataphor to its postcedent',
    of: 'links',
    filter: { measure: 'link', direction: 'cataphoric' },
  },
} as const;

/** Most corpora have no zeros, and need no column for them. */
function formsIn(units: readonly CountedUnit[]): Form[] {
  return FORMS.filter((form) => form !== 'zero' || units.some(({ type }) => type.includes(form)));
}

const KINDS: readonly { name: string; kinds: readonly string[] }[] = [
  { name: 'All kinds', kinds: Object.keys(CATAPHOR_KIND_LABELS) },
  ...Object.entries(CATAPHOR_KIND_LABELS).map(([kind, name]) => ({ name, kinds: [kind] })),
];

const BASES = {
  words: {
    quantity: { title: 'Cataphors per 1,000 words', scale: 1000, of: 'words' },
    note: 'Words leave out punctuation.',
  },
  pronouns: {
    quantity: { title: 'Cataphors per 100 pronouns', scale: 100, of: 'pronouns' },
    note: 'Only mentions that are personal or possessive pronouns are counted, so not “this”.',
  },
};

/** These cannot be inferred, so where the layer marks none, their rate is unknown and not 0. */
const MARKED_KINDS = ['anticipatory', 'announcing'];
const MARKED_NOTE = 'Anticipatory and announcing cataphors count only where the layer marks them.';
const UNMARKED_NOTE =
  'Anticipatory and announcing cataphors are not counted, since the layer marks none.';

const TABLES = {
  cataphora: cataphoraTables,
  chains: chainTables,
  distance: distanceTables,
  form: formTables,
  crosstab: crossTables,
};

export interface StatisticsRequest {
  readonly documents: readonly CountedDocument[];
  readonly settings: StatisticsSettings;
}

export function statisticsOf({ documents, settings }: StatisticsRequest): StatisticTable[] {
  const units = documents.flatMap((document) => unitsOf(document, settings));
  return TABLES[settings.statistic](units, settings).map((table) => ({
    ...table,
    quantity: { ...table.quantity, units: settings.units },
  }));
}

/** The lengths of the chains that begin in this unit. */
function lengthsIn({ place, chainLength }: CountedUnit): number[] {
  return chainLength.filter((_, at) => place[at] === 0);
}

function chainTables(
  documents: readonly CountedUnit[],
  settings: StatisticsSettings,
): StatisticTable[] {
  const { field, variables } = settings;
  const grouping = variables?.length ? ' A chain has the value of its first mention.' : '';
  const lengths = documents.map(lengthsIn);
  const beginning =
    settings.units === 'chapters' ? ' It counts in the chapter where it begins.' : '';
  return [
    {
      title: 'Chain length',
      note: `A chain is all the mentions of one entity in a document.${beginning}`,
      rowHeading: 'Mentions',
      quantity: SHARE_OF_CHAINS,
      series: ['Chains'],
      rows: LENGTHS.map((bin) => {
        const query = bin.to === 1 ? SINGLETONS : undefined;
        return { name: bin.name, cells: [shareCell(lengths, (each) => isIn(bin, each), query)] };
      }),
    },
    {
      ...groupedTitle('Singletons', field),
      note: `A singleton is a chain of one mention. Some schemes, such as OntoNotes, mark none.${grouping}`,
      quantity: SHARE_OF_CHAINS,
      series: ['Singletons'],
      rows: groupRows(documents, settings, (members) => [
        shareCell(members.map(lengthsIn), (length) => length === 1, SINGLETONS),
      ]),
    },
    {
      ...groupedTitle('Mean chain length', field),
      note: `Singletons are left out.${grouping}`,
      quantity: { title: 'Mean length in mentions', scale: 1, of: 'chains', isMean: true },
      series: ['Chains of two or more'],
      rows: groupRows(documents, settings, (members) => [
        meanCell(
          members.map((member) => lengthsIn(member).filter((length) => length > 1)),
          { position: 'first' },
        ),
      ]),
    },
  ];
}

interface Place {
  readonly name: string;
  /** The search's name for it. */
  readonly position?: string;
  /** Whether a mention is there, given its place from 0 and its chain's length. */
  holds(place: number, length: number): boolean;
}

const PLACES: readonly Place[] = [
  { name: 'Singleton', position: 'only', holds: (_, length) => length === 1 },
  { name: 'First', position: 'first', holds: (place, length) => place === 0 && length > 1 },
  { name: 'Second', holds: (place) => place === 1 },
  { name: 'Third', holds: (place) => place === 2 },
  { name: 'Fourth', holds: (place) => place === 3 },
  { name: 'Fifth or later', holds: (place) => place > 3 },
  { name: 'All after the first', position: 'later', holds: (place) => place > 0 },
];

function formTables(
  documents: readonly CountedUnit[],
  settings: StatisticsSettings,
): StatisticTable[] {
  const { field } = settings;
  const parsed = documents.filter(({ forms }) => forms.length > 0);
  const hasUnknown = parsed.some(({ type }) => type.includes(undefined));
  const possible = formsIn(parsed);
  const unruled = possible.filter(
    (form) => parsed.length > 0 && !parsed.some(({ forms }) => forms.includes(form)),
  );
  const lacking =
    unruled.length > 0
      ? ` Not computable, since no rule gives them: ${listed(unruled.map((form) => FORM_LABELS[form]))}.`
      : '';
  const shown = [
    ...possible.filter((form) => !unruled.includes(form)),
    ...(hasUnknown ? [undefined] : []),
  ];
  const cellsAt = (members: readonly CountedUnit[], { holds, position }: Place) => {
    const types = members.map(({ type, place, chainLength }) =>
      type.filter((_, at) => holds(place[at], chainLength[at])),
    );
    return shown.map((type) =>
      shareCell(
        // A document in which a form cannot be computed is left out, since its absence there means
        // nothing.
        types.filter((_, at) => !type || members[at].forms.includes(type)),
        (each) => each === type,
        position && type ? { position, type } : undefined,
      ),
    );
  };
  const common = {
    quantity: { title: '% of mentions', scale: 100, of: 'mentions' },
    series: shown.map((type) => (type ? FORM_LABELS[type] : 'not computable')),
  };
  const byPosition = {
    ...common,
    title: 'Form by position in the chain',
    note: `Each row adds up to 100%. Speech pronouns are those of the first and second person.${lacking}`,
    rowHeading: 'Position',
    rows: PLACES.map((place) => ({ name: place.name, cells: cellsAt(parsed, place) })),
  };
  if (field === undefined) return [byPosition];
  const byGroup = {
    ...common,
    ...groupedTitle('Form of later mentions', field),
    note: 'All mentions after the first of their chain. Each row adds up to 100%.',
    rows: groupRows(parsed, settings, (members) => cellsAt(members, PLACES.at(-1)!)),
  };
  return [byPosition, byGroup];
}

function distanceTables(
  documents: readonly CountedUnit[],
  settings: StatisticsSettings,
): StatisticTable[] {
  const { field, unit, direction } = settings;
  const { name, reach, of, filter } = DISTANCES[direction];
  const distances = (members: readonly CountedUnit[], type?: Form): number[][] =>
    members.map((member) =>
      member[DISTANCE_COLUMNS[filter.measure][unit]].filter(
        (distance, at): distance is number =>
          distance !== undefined &&
          (!filter.direction || member.direction[at] === filter.direction) &&
          (!type || member.type[at] === type),
      ),
    );
  const forms = [undefined, ...formsIn(documents)];
  const meansOf = (members: readonly CountedUnit[]) =>
    forms.map((type) => meanCell(distances(members, type), { ...filter, unit, type }));
  const note = `${reach}, in ${unit}. ${UNIT_NOTES[unit]}`;
  const mean = { title: `Mean distance in ${unit}`, scale: 1, of, isMean: true } as const;
  const series = forms.map((type) => (type ? FORM_LABELS[type] : 'All forms'));
  const byForm = forms.map((type) => distances(documents, type));

  const tables: StatisticTable[] = [
    {
      title: `${name} by form`,
      note,
      rowHeading: 'Form',
      quantity: mean,
      series: ['Distance'],
      rows: meansOf(documents).map((cell, at) => ({ name: series[at], cells: [cell] })),
    },
    {
      title: 'Distribution of distances',
      note: `${note} Each form adds up to 100%.`,
      rowHeading: `Distance in ${unit}`,
      quantity: { title: `% of the form’s ${of}`, scale: 100, of },
      series,
      rows: BINS[unit].map((bin) => {
        const query = { ...filter, unit, near: String(bin.from), far: bin.to?.toString() };
        const cells = forms.map((type, at) =>
          shareCell(byForm[at], (distance) => isIn(bin, distance), { ...query, type }),
        );
        return { name: bin.name, cells };
      }),
    },
  ];
  if (field === undefined) return tables;
  const rows = groupRows(documents, settings, meansOf);
  const titles = groupedTitle(name, field);
  return [...tables, { ...titles, note, quantity: mean, series, rows }];
}

function cataphoraTables(
  documents: readonly CountedUnit[],
  settings: StatisticsSettings,
): StatisticTable[] {
  const { field, base } = settings;
  const { quantity } = BASES[base];
  const personal = formsIn(documents).filter((form) => PERSONAL_FORMS.includes(form));
  const type = base === 'pronouns' ? personal.join() : undefined;
  const zeros = type && personal.includes('zero') ? ' Zeros count as pronouns.' : '';
  const parsed = documents.filter(({ hasSyntax }) => hasSyntax);
  const needsMark = (kind: string | undefined): boolean => MARKED_KINDS.includes(kind ?? '');
  const isMarked = parsed.some(({ kind }) => kind.some(needsMark));
  const shown = KINDS.filter(({ kinds }) => isMarked || !kinds.every(needsMark));
  const note = `${BASES[base].note}${zeros} ${isMarked ? MARKED_NOTE : UNMARKED_NOTE}`;

  function fractionOf(document: CountedUnit, kinds: readonly string[]): Fraction {
    const eligible = document.kind.filter(
      (_, at) => base === 'words' || PERSONAL_FORMS.includes(document.type[at]!),
    );
    return {
      count: eligible.filter((kind) => kind && kinds.includes(kind)).length,
      total: base === 'words' ? document.words : eligible.length,
    };
  }
  const rows = groupRows(parsed, settings, (members) =>
    shown.map(({ kinds }) => ({
      ...rateOver(members.map((member) => fractionOf(member, kinds))),
      query: { kind: kinds.join(), type },
    })),
  );

  const series = shown.map(({ name }) => name);
  const byKind = {
    title: 'Cataphora by kind',
    note,
    rowHeading: 'Kind',
    quantity,
    series: ['Cataphors'],
    rows: rows[0].cells.map((cell, at) => ({ name: series[at], cells: [cell] })),
  };
  if (field === undefined) return [byKind];
  const isOfAllWords = base === 'words' && settings.variables?.length;
  const grouped = isOfAllWords
    ? `${note} Each value’s cataphors are counted against all the words.`
    : note;
  return [byKind, { ...groupedTitle('Cataphora', field), note: grouped, quantity, series, rows }];
}
