import { useMemo, type ReactElement } from 'react';
import { taggedSyntaxOf } from '../../../core/eval/forms.ts';
import { FEW_VALUES } from '../../../core/search/attributes.ts';
import {
  DISTANCE_UNITS,
  attributeFilterIn,
  FIELD_PREFIX,
  filterParameters,
  listIn,
  listText,
  oneOf,
} from '../../../core/search/query.ts';
import { shortFields, type SearchedDocument } from '../../../core/search/searched.ts';
import {
  BASES,
  DIRECTIONS,
  STATISTICS,
  type HitQuery,
  type StatisticsSettings,
} from '../../../core/search/statistics/table.ts';
import { variablesOf, type Variable } from '../../../core/search/statistics/variables.ts';
import {
  describeLeftOut,
  hasChapters,
  searchedChapters,
  unitsFor,
} from '../../../core/search/units.ts';
import { counted } from '../../../core/util/words.ts';
import { Field } from '../../../ui/common/field.tsx';
import { Segmented, Select, Toggle } from '../../../ui/kit/controls.tsx';
import type { Parameters } from '../../../ui/place.ts';
import { stepTo, useParameter } from '../../../ui/route.ts';
import { groupingsOf, UnitsChoice } from '../chapter-fields.tsx';
import { describeSuggestions, suggestionsIn, type Scope } from '../use-scope.ts';
import styles from './statistics.module.css';

/** No field can have this name, because CoNLL-U could not state it. */
const NO_FIELD = '=';

interface Choices {
  readonly settings: StatisticsSettings;
  /** The metadata fields, and chapters. */
  readonly fields: readonly string[];
  readonly variables: readonly Variable[];
}

export function useSettings(
  documents: readonly SearchedDocument[],
  attributes: Scope['attributes'],
): Choices {
  const asked = useParameter('group') ?? 'genre';
  const { fields, field, byChapter } = useMemo(
    () => groupingsOf(documents, shortFields(documents), asked),
    [documents, asked],
  );
  const variables = useMemo(() => variablesOf(documents, attributes), [documents, attributes]);
  const resample = useParameter('resample');
  const statistic = oneOf(STATISTICS, useParameter('statistic'));
  const unit = oneOf(DISTANCE_UNITS, useParameter('in'));
  const direction = oneOf(DIRECTIONS, useParameter('links'));
  const base = oneOf(BASES, useParameter('per'));
  const [rows, columns] = [useParameter('rows'), useParameter('columns')];
  const countsMissing = useParameter('missing') === 'yes';
  const settings = useMemo((): StatisticsSettings => {
    const common = { statistic, unit, direction, base, units: unitsFor(documents, resample) };
    if (statistic === 'crosstab') {
      return { ...common, countsMissing, variables: crossed(variables, rows, columns) };
    }
    if (byChapter) return { ...common, field, byChapter, units: 'chapters' };
    const variable = groupable(variables).find(({ parameter }) => parameter === asked);
    if (field !== undefined || !variable) return { ...common, field };
    return { ...common, field: variable.name, variables: [variable] };
  }, [
    documents,
    resample,
    statistic,
    unit,
    direction,
    base,
    field,
    byChapter,
    variables,
    asked,
    rows,
    columns,
    countsMissing,
  ]);
  return { settings, fields, variables };
}

/** Only fields and entity type can group a table, since the tables already divide by form and position. */
function groupable(variables: readonly Variable[]): Variable[] {
  return variables.filter(
    ({ parameter }) => attributeFilterIn(parameter) ?? parameter === 'entity',
  );
}

/** A crosstab's two variables. The default is mention type, against the first short field or else the role. */
function crossed(variables: readonly Variable[], rows?: string, columns?: string): Variable[] {
  const usual = variables.find(
    ({ source, labels }) => source === 'Fields' && labels.length > 0 && labels.length <= FEW_VALUES,
  );
  const first = (...wanted: (string | undefined)[]): Variable =>
    wanted.flatMap((name) => variables.filter(({ parameter }) => parameter === name))[0];
  const down = first(rows, 'type');
  const others = [columns, usual?.parameter, 'role', 'type'];
  return [down, first(...others.filter((name) => name !== down.parameter))];
}

function optionsOf(variables: readonly Variable[]) {
  return variables.map(({ parameter, name, source }) => ({
    value: parameter,
    label: name,
    group: source,
  }));
}

/** The same documents and mentions, with this query in place of any earlier one. */
export function hitParameters(
  current: Parameters,
  query: HitQuery,
  field?: string,
  group?: string,
): Parameters {
  const cleared = [...filterParameters(current), 'hit', 'sample'].map((name) => [name, undefined]);
  const only = group === undefined ? {} : { [FIELD_PREFIX + field]: listText([group]) };
  return { ...current, ...Object.fromEntries(cleared), ...query, ...only };
}

/** What was counted, for the page and for every file. */
export function describeScope(
  { corpora, corpusId, chosen = [], layer: choice, model }: Scope,
  documents: readonly SearchedDocument[],
  parameters: Parameters,
): string[] {
  const corpus = corpora.find(({ key }) => key === corpusId)?.title ?? 'all but the samples';
  const layers = [...new Set(documents.map(({ layer }) => layer.name))].join(', ');
  const filters = Object.entries(parameters)
    .filter(([name, values]) => name.startsWith(FIELD_PREFIX) && values)
    .map(
      ([name, values]) =>
        `${name.slice(FIELD_PREFIX.length)}: ${listIn(values)
          .map((value) => value || 'not given')
          .join(', ')}`,
    );
  const ungiven = documents
    .map(({ document }) => document)
    .filter((each) => !each.givenSyntax?.head);
  const parsed = ungiven.filter(taggedSyntaxOf).length;
  const bare = documents.filter(({ document }) => !taggedSyntaxOf(document)).length;
  const mapped = documents.filter(({ document }) => document.formRules?.length).length;
  const suggestions = model === undefined ? suggestionsIn(chosen, choice) : 0;
  return [
    `Corpus: ${corpus}, ${counted(documents.length, 'document')}.`,
    filters.length > 0 && `Only ${filters.join('; ')}.`,
    parameters.book !== undefined && `Only ${chosen.map(({ title }) => title).join(', ')}.`,
    describeChapters(documents),
    describeLeftOut(documents),
    model === undefined ? `Layer: ${layers}.` : `Mentions predicted by the model ${model}.`,
    suggestions > 0 &&
      describeSuggestions(suggestions, { withSuggestions: parameters.suggestions === 'yes' }),
    parsed > 0 && `Syntax is predicted in ${counted(parsed, 'document')}.`,
    mapped > 0 && `Forms follow rules of the corpus’s own in ${counted(mapped, 'document')}.`,
    bare > 0 &&
      `${mapped > 0 ? 'Cataphors, and forms that no rule gives,' : 'Forms and cataphors'} leave out ${counted(bare, 'document')} without syntax.`,
  ].filter((line) => typeof line === 'string');
}

function describeChapters(documents: readonly SearchedDocument[]): string | undefined {
  const only = documents.at(0)?.only;
  if (!only) return undefined;
  const chapters = documents.length === 1 ? searchedChapters(documents[0]) : [];
  const ends = [
    chapters.at(0)?.title || `chapter ${only.from}`,
    chapters.at(-1)?.title || `chapter ${only.to}`,
  ];
  return `Only ${only.from === only.to ? ends[0] : ends.join(' to ')}.`;
}

interface ControlsProps extends Choices {
  readonly documents: readonly SearchedDocument[];
}

export function Controls({ documents, settings, fields, variables }: ControlsProps): ReactElement {
  const { statistic, field, byChapter, units = 'documents', unit, direction, base } = settings;
  return (
    <div className={styles.controls}>
      <Choice label="Statistic" parameter="statistic" value={statistic} values={STATISTICS} />
      {statistic === 'crosstab' ? (
        <CrossChoices settings={settings} variables={variables} />
      ) : (
        <Field caption="Group by">
          <Select
            label="Group by"
            value={settings.variables?.[0].parameter ?? field ?? NO_FIELD}
            options={[
              { value: NO_FIELD, label: 'Nothing' },
              ...fields.filter(Boolean).map((name) => ({ value: name, label: name })),
              ...optionsOf(groupable(variables)).filter(({ value }) => !fields.includes(value)),
            ]}
            onChange={(group) => stepTo({ group })}
          />
        </Field>
      )}
      {!byChapter && documents.some(hasChapters) && (
        <Field caption="Intervals resample">
          <UnitsChoice units={units} />
        </Field>
      )}
      {statistic === 'cataphora' && (
        <Choice label="Out of" parameter="per" value={base} values={BASES} />
      )}
      {statistic === 'distance' && (
        <>
          <Choice label="Unit" parameter="in" value={unit} values={DISTANCE_UNITS} />
          <Choice label="Links" parameter="links" value={direction} values={DIRECTIONS} />
        </>
      )}
    </div>
  );
}

function CrossChoices({ settings, variables }: Omit<Choices, 'fields'>): ReactElement {
  const [rows, columns] = settings.variables!.map(({ parameter }) => parameter);
  const options = optionsOf(variables);
  // Choosing the other side's variable swaps the two.
  return (
    <>
      <Field caption="Rows">
        <Select
          label="Rows"
          value={rows}
          options={options}
          onChange={(next) => stepTo({ rows: next, columns: next === columns ? rows : columns })}
        />
      </Field>
      <Field caption="Columns">
        <Select
          label="Columns"
          value={columns}
          options={options}
          onChange={(next) => stepTo({ columns: next, rows: next === rows ? columns : rows })}
        />
      </Field>
      <div className={styles.toggle}>
        <Toggle
          label="Count missing values"
          checked={Boolean(settings.countsMissing)}
          onChange={(on) => stepTo({ missing: on ? 'yes' : undefined })}
        />
      </div>
    </>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly parameter: string;
  readonly value: string;
  readonly values: readonly string[];
}

function Choice({ label, parameter, value, values }: ChoiceProps): ReactElement {
  return (
    <Field caption={label}>
      <Segmented
        label={label}
        value={value}
        options={values.map((each) => ({
          value: each,
          label: each[0].toUpperCase() + each.slice(1),
        }))}
        onChange={(chosen) => stepTo({ [parameter]: chosen })}
      />
    </Field>
  );
}
