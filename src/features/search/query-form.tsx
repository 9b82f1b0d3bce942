// The form beside Search and Statistics, and the example queries.
import { useMemo, type ReactElement } from 'react';
import type { Field, FieldTarget } from '../../core/doc/scheme.ts';
import { patternProblem } from '../../core/search/patterns.ts';
import {
  DISTANCE_UNITS,
  MEASURE_LABELS,
  FACETS,
  FIELD_PREFIX,
  filterParameters,
  isBounded,
  PROBABILITIES,
  type FacetName,
  type Query,
} from '../../core/search/query.ts';
import common from '../../ui/common/common.module.css';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Select, Toggle } from '../../ui/kit/controls.tsx';
import type { Parameters } from '../../ui/place.ts';
import { stepTo, useParameter, useRoute } from '../../ui/route.ts';
import { AttributeFields } from './attribute-fields.tsx';
import {
  Chips,
  Fold,
  Group,
  NumberParameter,
  PatternField,
  refine,
  TextParameter,
} from './filter-fields.tsx';
import styles from './form.module.css';
import { ChapterFields } from './chapter-fields.tsx';
import { MetadataFields, ScopeFields } from './scope-fields.tsx';
import type { Scope } from './use-scope.ts';

interface Example {
  readonly label: string;
  readonly parameters: Parameters;
}

const EXAMPLES: readonly Example[] = [
  { label: 'Every cataphor', parameters: { cataphor: 'annotated,inferred,predicted' } },
  { label: 'Annotated cataphors', parameters: { cataphor: 'annotated' } },
  { label: '“Before she left, Mara…”', parameters: { kind: 'fronted' } },
  { label: 'Pronouns named later', parameters: { kind: 'named-later' } },
  {
    label: 'Singular “they”',
    parameters: {
      q: 'they|them|their|themselves|themself',
      to: 'Number=Sing',
      'to-by': 'features',
    },
  },
  { label: 'Reflexives', parameters: { q: 'Reflex=Yes', by: 'features' } },
  {
    label: 'Far-reaching pronouns',
    parameters: { type: 'third-pronoun', near: '3', sort: '-distance' },
  },
  { label: 'Bare demonstratives', parameters: { q: '^th(is|at|ese|ose)$', by: 'regex' } },
];

const GLOSSES: Partial<Record<FacetName, string>> = {
  kind: `Fronted: “Before she left, Mara paid.” Quoted: “‘I am going,’ John said.” Anticipatory: “It is odd that he left.” Announcing: “This is the plan: we wait.” A pronoun that is only named later is no cataphor.`,
  cataphor: `Annotated: ${GLOSSARY.annotated} Inferred: ${GLOSSARY.inferred} Predicted: ${GLOSSARY.predicted}`,
  direction: `Anaphoric: ${GLOSSARY.anaphoric} Cataphoric: ${GLOSSARY.cataphoric}`,
};

function startOver(parameters: Parameters = {}): void {
  const left = [...filterParameters(useRoute.getState().parameters), 'sort', 'hit'];
  stepTo({ ...Object.fromEntries(left.map((name) => [name, undefined])), ...parameters });
}

const PATTERN_PARAMETERS = ['q', 'by', 'case'];

interface QueryFormProps {
  readonly scope: Scope;
  /** Absent where only the documents are chosen. */
  readonly query?: Query;
}

export function QueryForm({ scope, query }: QueryFormProps): ReactElement {
  const isBeside = useMediaQuery('(width >= 52rem)');
  const hasMetadataFilter = useRoute(({ parameters }) =>
    Object.entries(parameters).some(([name, values]) => name.startsWith(FIELD_PREFIX) && values),
  );
  const hasFilter = useRoute(({ parameters }) =>
    filterParameters(parameters).some(
      (name) => parameters[name] && !PATTERN_PARAMETERS.includes(name),
    ),
  );
  const filters = (
    <>
      {query && (
        <>
          <Fold title="Its type" isInUse={hasFacet(query, 'type', 'kind', 'cataphor')} startsOpen>
            <FacetChips name="type" />
            <FacetChips name="kind" />
            <FacetChips name="cataphor" />
          </Fold>
          <MentionFields scope={scope} query={query} />
          <LinkFields scope={scope} query={query} />
          <EntityFields scope={scope} query={query} />
        </>
      )}
      {scope.entries && (
        <Fold title="Documents" isInUse={hasMetadataFilter} startsOpen={isBeside && !query}>
          <MetadataFields entries={scope.entries} />
        </Fold>
      )}
    </>
  );
  return (
    <form
      className={styles.form}
      role="search"
      aria-label="Query"
      onSubmit={(event) => event.preventDefault()}
    >
      <section className={styles.scope}>
        <ScopeFields scope={scope} />
      </section>
      <ChapterFields scope={scope} />
      {query && <PatternFields query={query} />}
      {isBeside || !query ? (
        filters
      ) : (
        // On a phone the form stands above the hits, and must not push them out of sight.
        <Fold title="Filters" isInUse={hasFilter || hasMetadataFilter} staysClosed>
          {filters}
        </Fold>
      )}
    </form>
  );
}

export function Examples(): ReactElement {
  const hasFilters = useRoute(({ parameters }) =>
    filterParameters(parameters).some((name) => parameters[name]),
  );
  if (hasFilters) {
    return (
      <div className={common.row}>
        <Select
          label="Example queries"
          placeholder="Examples"
          value={undefined}
          options={EXAMPLES.map(({ label }, at) => ({ value: String(at), label }))}
          onChange={(at) => startOver(EXAMPLES[Number(at)].parameters)}
        />
        <Button onClick={() => startOver()}>Clear the query</Button>
      </div>
    );
  }
  return (
    <div className={styles.examples} role="group" aria-label="Example queries">
      <span className={common.note}>Where else does a pattern occur? Try</span>
      {EXAMPLES.map(({ label, parameters }) => (
        <button
          key={label}
          type="button"
          className={styles.chip}
          onClick={() => startOver(parameters)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function FacetChips({ name }: { name: FacetName }): ReactElement {
  const { label, values = {} } = FACETS[name];
  const labels = Object.entries(values).map(
    ([value, text]) => [value, text.toLowerCase()] as const,
  );
  return <Chips label={label} gloss={GLOSSES[name]} parameter={name} values={new Map(labels)} />;
}

const USUAL_FIELDS = 3;

function fieldsOn({ attributes }: Scope, target: FieldTarget): Field[] {
  return attributes.filter(({ on }) => on === target);
}

function isOfLink(scope: Scope, name: string): boolean {
  return fieldsOn(scope, 'link').some((field) => field.name === name);
}

function hasFacet({ facets }: Query, ...names: FacetName[]): boolean {
  return names.some((name) => facets[name]);
}

function PatternFields({ query }: { query: Query }): ReactElement {
  const matchCase = useParameter('case') === 'yes';
  return (
    <section>
      <h2>The mention</h2>
      <PatternField
        label="The mention"
        textParameter="q"
        modeParameter="by"
        pattern={query.mention}
      />
      {(matchCase || (query.mention ?? query.target ?? query.named)) && (
        <Toggle
          label="Match case"
          checked={matchCase}
          onChange={(on) => refine({ case: on ? 'yes' : undefined })}
        />
      )}
    </section>
  );
}

function MentionFields({ scope, query }: Required<QueryFormProps>): ReactElement {
  const isInUse =
    hasFacet(query, 'role', 'position', 'quotation') ||
    query.attributes.some(({ of, name }) => of === 'mention' && !isOfLink(scope, name));
  return (
    <Fold title="Its role, place and fields" isInUse={isInUse}>
      <FacetChips name="role" />
      <FacetChips name="position" />
      <FacetChips name="quotation" />
      <AttributeFields
        of="mention"
        owner="the mention"
        fields={fieldsOn(scope, 'mention')}
        query={query}
        usual={USUAL_FIELDS}
        except={(name) => isOfLink(scope, name)}
      />
    </Fold>
  );
}

function EntityFields({ scope, query }: Required<QueryFormProps>): ReactElement {
  const documents = scope.index.value;
  const entityTypes = useMemo(() => {
    const types = documents?.flatMap(({ layer }) =>
      layer.entities.flatMap(({ type }) => type || []),
    );
    return new Map([...new Set(types)].sort().map((type) => [type, type]));
  }, [documents]);
  const isInUse =
    query.named !== undefined ||
    hasFacet(query, 'entity') ||
    query.attributes.some(({ of }) => of === 'entity');
  return (
    <Fold title="Its entity" isInUse={isInUse}>
      <TextParameter
        label="Words in the entity’s name"
        parameter="named"
        placeholder="Words in its name"
        problem={patternProblem(query.named)}
      />
      {(entityTypes.size > 0 || query.facets.entity) && (
        <Chips label={FACETS.entity.label} parameter="entity" values={entityTypes} />
      )}
      <AttributeFields
        of="entity"
        owner="the entity"
        fields={fieldsOn(scope, 'entity')}
        query={query}
        usual={USUAL_FIELDS}
      />
    </Fold>
  );
}

function LinkFields({ scope, query }: Required<QueryFormProps>): ReactElement {
  const isInUse =
    query.target !== undefined ||
    hasFacet(query, 'direction', 'to-type', 'to-role') ||
    [query.distance, query.probability].some(isBounded) ||
    query.attributes.some(
      ({ of, name }) => of === 'target' || (of === 'mention' && isOfLink(scope, name)),
    );
  return (
    <Fold title="What it links to" isInUse={isInUse}>
      <PatternField
        label="What it links to"
        textParameter="to"
        modeParameter="to-by"
        pattern={query.target}
      />
      <AttributeFields
        of="mention"
        owner="the link"
        fields={fieldsOn(scope, 'link')}
        query={query}
        usual={USUAL_FIELDS}
        except={(name) => !isOfLink(scope, name)}
      />
      <AttributeFields
        of="target"
        owner="the linked mention"
        fields={fieldsOn(scope, 'mention')}
        query={query}
        usual={0}
      />
      <FacetChips name="direction" />
      <FacetChips name="to-type" />
      <FacetChips name="to-role" />
      <Group
        label="Distance"
        gloss="From first word to first word, so 0 sentences is the same sentence. Referential distance is to the entity’s previous mention. A link may reach further back, or forward to a postcedent."
      >
        <div className={common.row}>
          <NumberParameter
            label="Least distance"
            parameter="near"
            placeholder="from"
            value={query.distance.from}
          />
          <NumberParameter
            label="Greatest distance"
            parameter="far"
            placeholder="to"
            value={query.distance.to}
          />
          <Select
            label="Unit of distance"
            value={query.unit}
            options={DISTANCE_UNITS.map((value) => ({ value, label: value }))}
            onChange={(unit) => refine({ unit })}
          />
          <Select
            label="Distance to"
            value={query.measure}
            options={Object.entries(MEASURE_LABELS).map(([value, to]) => ({
              value,
              label: `to ${to}`,
            }))}
            onChange={(measure) => refine({ measure })}
          />
        </div>
      </Group>
      <Group
        label="Probability"
        gloss="A model’s probability that the mention is a cataphor, or that its link is right."
      >
        <div className={common.row}>
          <NumberParameter
            label="Least probability"
            parameter="least"
            placeholder="0"
            value={query.probability.from}
            max={1}
          />
          <NumberParameter
            label="Greatest probability"
            parameter="most"
            placeholder="1"
            value={query.probability.to}
            max={1}
          />
          <Select
            label="Probability of"
            value={query.probabilityOf}
            options={PROBABILITIES.map((value) => ({ value, label: value }))}
            onChange={(p) => refine({ p })}
          />
        </div>
      </Group>
    </Fold>
  );
}
