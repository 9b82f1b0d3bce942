// The fields' values in an adjudicated layer. An annotator who gave no value does not dispute any.
import { NOTE } from '../../doc/edit/command.ts';
import type { Mention } from '../../doc/layer.ts';
import type { Scheme } from '../../doc/scheme.ts';
import { placeOf } from '../../scheme/join.ts';
import { groupBy } from '../../util/lists.ts';
import { sidesOf, type EntityOf, type Member } from './clusters.ts';
import { NONE, type Ask, type Choice, type Decision } from './question.ts';

type Attributes = Mention['attributes'];

/** One annotator's value for one field. */
interface Label {
  readonly side: string;
  readonly field: string;
  readonly value: string;
}

/** It counts words from the mention's first, so it means nothing with other edges. */
const MINIMAL_SPAN = 'minspan';

export function mentionAttributes(member: Member, ask: Ask): Attributes {
  const { site, variant } = member;
  const labels = site.marks.flatMap((mark) =>
    labelsIn(mark.side, mark.mention.attributes).filter(
      ({ field }) => field !== MINIMAL_SPAN || variant.marks.includes(mark),
    ),
  );
  return chosenAttributes('field', member, labels, ask);
}

export function entityAttributes(
  chain: readonly Member[],
  entityOf: EntityOf,
  ask: Ask,
): Attributes {
  const marks = chain.flatMap(({ site }) => site.marks);
  const labels = [...groupBy(marks, entityOf)].flatMap(([entity, own]) =>
    sidesOf(own).flatMap((side) => labelsIn(side, entity?.attributes)),
  );
  return chosenAttributes('entity-field', chain[0], labels, ask);
}

/** Renaming a field or a value changes the annotators' layers, and a decision must follow them. */
export function withPresentNames(decision: Decision, { fields, entityTypes }: Scheme): Decision {
  const present = (values: Scheme['entityTypes']): string =>
    values[placeOf(values, decision.value, ({ value }) => value)]?.value ?? decision.value;
  if (decision.question.startsWith('type ')) return { ...decision, value: present(entityTypes) };
  const [, start, asked] = /^((?:entity-)?field \S+) (.*)$/s.exec(decision.question) ?? [];
  const field = asked && fields[placeOf(fields, asked, ({ name }) => name)];
  if (!field) return decision;
  return { ...decision, question: `${start} ${field.name}`, value: present(field.values) };
}

function labelsIn(side: string, attributes: Attributes = {}): Label[] {
  return Object.entries(attributes).map(([field, value]) => ({ side, field, value }));
}

/** While its question is open, a field has no value. */
function chosenAttributes(
  kind: 'field' | 'entity-field',
  { id: mention, site, variant: { spans } }: Member,
  labels: readonly Label[],
  ask: Ask,
): Attributes {
  const kept = [...groupBy(labels, ({ field }) => field)].flatMap(([field, own]) => {
    const given = groupBy(
      own.filter(({ value }) => value !== NONE),
      ({ value }) => value,
    );
    if (given.size < 2) return [[field, [...given.keys()].at(0) ?? NONE]];
    const choices: Choice[] = [
      ...[...given].map(([value, same]) => ({ value, sides: sidesOf(same) })),
      ...(field === NOTE ? [{ value: [...given.keys()].join('\n'), sides: [] }] : []),
      { value: NONE, sides: [] },
    ];
    const chosen = ask({ id: `${kind} ${site.id} ${field}`, kind, field, mention, spans, choices });
    return chosen?.value ? [[field, chosen.value]] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
