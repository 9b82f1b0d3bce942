// Replays an adjudicator’s decisions over the annotators’ layers, giving the questions and the layer.
import type { Document } from '../../doc/document.ts';
import { mend } from '../../doc/edit/mend.ts';
import { unlessEmpty, withList } from '../../doc/edit/records.ts';
import {
  compareMentions,
  type Bridge,
  type Entity,
  type Layer,
  type Mention,
  type StatedLink,
} from '../../doc/layer.ts';
import { groupBy } from '../../util/lists.ts';
import { withoutUndefined } from '../../util/values.ts';
import { listed } from '../../util/words.ts';
import { decidedLayer } from '../agreement/decided-layer.ts';
import { applyFilters, DEFAULT_COMPARISON_SETTINGS } from '../comparison.ts';
import { Associations } from './associations.ts';
import {
  chainKey,
  Clusters,
  membersByMark,
  sidesOf,
  sitesOf,
  type EntityOf,
  type Member,
  type Site,
  type Variant,
} from './clusters.ts';
import { entityAttributes, mentionAttributes } from './labels.ts';
import { omissionsOf, type Omissions } from './omissions.ts';
import {
  decisionFor,
  NONE,
  takesAnyValue,
  withValues,
  YES,
  type Ask,
  type Decision,
  type Question,
} from './question.ts';
import { chosenSpeech } from './speech.ts';

interface Outcome {
  readonly name: string;
  readonly layers: readonly Layer[];
  readonly members: readonly Member[];
  readonly cataphors: ReadonlySet<Member>;
  readonly attributes: ReadonlyMap<Member, Mention['attributes']>;
  readonly bridges: ReadonlyMap<Member, Bridge[]>;
  readonly entities: readonly Entity[];
  /** The ids of the mentions about which the adjudicator has answered a question. */
  readonly decided: ReadonlySet<number>;
}

/** The annotators' work on one document, laid side by side. No decision changes it. */
export interface Dispute {
  readonly tokens: Document['tokens'];
  readonly layers: readonly Layer[];
  readonly sites: readonly Site[];
}

export interface Adjudication {
  /** What all agree on, and what has been decided. */
  readonly layer: Layer;
  /** Open and answered, in the order of the text. Those that need whole entities come last. */
  readonly questions: readonly Question[];
  readonly omitted: Omissions;
}

/**
 * The layers must have different names. Their unreviewed suggestions are left out, and before the
 * filters, which would take a singleton for part of a chain.
 */
export function disputeOf(
  document: Document,
  annotated: readonly Layer[],
  settings = DEFAULT_COMPARISON_SETTINGS,
): Dispute {
  const decided = annotated.flatMap((layer) => decidedLayer(layer) ?? []);
  const layers = decided.map((layer) => applyFilters(document, layer, settings));
  return { tokens: document.tokens, layers, sites: sitesOf(document, layers) };
}

export function countOpen({ questions }: Adjudication): number {
  return questions.filter(({ chosen }) => !chosen).length;
}

/** If a question has two decisions, the later one holds. Those that no longer apply are ignored. */
export function adjudicate(
  dispute: Dispute,
  name: string,
  decisions: readonly Decision[],
): Adjudication {
  return replay(dispute, name, decisions);
}

/** The further decisions that answer as one annotator did, wherever that annotator has a view. */
export function decisionsFollowing(
  dispute: Dispute,
  decisions: readonly Decision[],
  side: string,
): Decision[] {
  const added: Decision[] = [];
  replay(dispute, '', decisions, (question) => {
    const choice = question.choices.find(({ sides }) => sides.includes(side));
    if (choice) added.push(decisionFor(question, choice));
    return choice;
  });
  return added;
}

function replay(
  { tokens, layers, sites }: Dispute,
  name: string,
  decisions: readonly Decision[],
  askOpen?: Ask,
): Adjudication {
  const latest = new Map(decisions.map((decision) => [decision.question, decision]));
  const questions: Question[] = [];
  const ask: Ask = (asked, isNamedBy = (choice, value) => choice.value === value) => {
    const decision = latest.get(asked.id);
    const isOwnValue = decision?.sides.length === 0 && takesAnyValue(asked);
    const question = isOwnValue ? withValues(asked, [decision.value]) : asked;
    const decided = question.choices.find(
      (choice) =>
        decision &&
        isNamedBy(choice, decision.value) &&
        decision.sides.every((side) => choice.sides.includes(side)),
    );
    const chosen = decided ?? askOpen?.(question);
    questions.push({ ...question, chosen });
    return chosen;
  };

  const sides = layers.map((layer) => layer.name);
  const clusters = new Clusters(ask);
  const members: Member[] = [];
  const cataphors = new Set<Member>();
  const attributes = new Map<Member, Mention['attributes']>();
  sites.forEach((site, id) => {
    const variant = chosenVariant(id, site, sides, ask);
    if (!variant) return;
    const member = clusters.add(id, site, variant);
    members.push(member);
    if (isCataphor(member, ask)) cataphors.add(member);
    attributes.set(member, mentionAttributes(member, ask));
  });
  const entityOf = entityFinder(layers);
  const chains = [...groupBy(members, ({ entity }) => entity).values()];
  const associations = new Associations(members, entityOf, ask);
  const bridges = new Map(members.map((member) => [member, associations.bridgesFrom(member)]));
  const entities = chains.map((chain) => ({
    id: chain[0].entity,
    splitAntecedents: unlessEmpty(associations.partsOf(chain)),
    type: chosenLabel('type', chain, entityOf, ask),
    name: chosenLabel('name', chain, entityOf, ask),
    attributes: entityAttributes(chain, entityOf, ask),
  }));
  const { quotations, contested } = chosenSpeech({ tokens, layers, members }, sites.length, ask);
  const decided = new Set(questions.flatMap(({ mention, chosen }) => (chosen ? mention : [])));
  const outcome = { name, layers, members, cataphors, attributes, bridges, entities, decided };
  const built = buildLayer(outcome);
  const layer = withList(built, 'quotations', quotations);
  const omitted = omissionsOf({ layers, members }, layer, associations.considered);
  return { questions, layer, omitted: { ...omitted, quotations: contested } };
}

function chosenVariant(
  mention: number,
  { id, variants, marks }: Site,
  everyone: readonly string[],
  ask: Ask,
): Variant | undefined {
  if (variants[0].marks.length === everyone.length) return variants[0];
  const markers = sidesOf(marks);
  const choices = [
    ...variants.map((each) => ({ value: each.id, sides: sidesOf(each.marks), spans: each.spans })),
    { value: NONE, sides: everyone.filter((side) => !markers.includes(side)) },
  ];
  const kind = variants.length > 1 ? 'edges' : 'mention';
  const chosen = ask({ id: `words ${id}`, kind, mention, spans: variants[0].spans, choices });
  return variants.find((variant) => variant.id === chosen?.value);
}

function isCataphor({ id, site, variant: { spans } }: Member, ask: Ask): boolean {
  const yes = site.marks.filter(({ mention }) => mention.cataphor);
  const no = site.marks.filter(({ mention }) => !mention.cataphor);
  if (yes.length === 0 || no.length === 0) return no.length === 0;
  const choices = [
    { value: YES, sides: sidesOf(yes) },
    { value: NONE, sides: sidesOf(no) },
  ];
  const chosen = ask({ id: `cataphor ${site.id}`, kind: 'cataphor', mention: id, spans, choices });
  return chosen?.value === YES;
}

/** To give no type or name is not to dispute one. */
function chosenLabel(
  kind: 'type' | 'name',
  chain: readonly Member[],
  entityOf: EntityOf,
  ask: Ask,
): string | undefined {
  const marks = chain.flatMap(({ site }) => site.marks);
  const byLabel = groupBy(marks, (mark) => entityOf(mark)?.[kind] ?? NONE);
  const labels = [...byLabel.keys()].filter((label) => label !== NONE);
  if (labels.length < 2) return labels.at(0);
  const [{ id, site, variant }] = chain;
  const choices = [...labels, NONE].map((value) => ({
    value,
    sides: sidesOf(byLabel.get(value) ?? []),
  }));
  const chosen = ask({
    id: `${kind} ${site.id}`,
    kind,
    mention: id,
    spans: variant.spans,
    choices,
  });
  return chosen?.value || undefined;
}

function entityFinder(layers: readonly Layer[]): EntityOf {
  const byKey = new Map<string, Entity>();
  for (const { name, entities } of layers) {
    for (const entity of entities)
      byKey.set(chainKey({ side: name, mention: { entity: entity.id } }), entity);
  }
  return (mark) => byKey.get(chainKey(mark));
}

/**
 * Adds what is never asked about. A head stays if nobody contradicts it, and a link
 * if all who marked the mention state it.
 */
function buildLayer(outcome: Outcome): Layer {
  const { name, members } = outcome;
  const mentions = members.map((member) => mentionFor(member, outcome)).sort(compareMentions);
  const entities = outcome.entities.map(withoutUndefined);
  const links = agreedLinks(outcome);
  return mend({ name, origin: 'annotator', mentions, entities, links, cannotLinks: [] });
}

function mentionFor(member: Member, outcome: Outcome): Mention {
  const { cataphors, attributes, bridges, decided } = outcome;
  const { id, entity, variant } = member;
  return withoutUndefined({
    id,
    entity,
    spans: variant.spans,
    // A head depends on the edges.
    head: uncontested(variant.marks.map(({ mention }) => mention.head)),
    cataphor: cataphors.has(member) || undefined,
    attributes: attributes.get(member),
    bridges: unlessEmpty(bridges.get(member) ?? []),
    by: decided.has(id) ? 'Adjudicator' : listed(sidesOf(variant.marks)),
  });
}

function agreedLinks({ layers, members }: Outcome): StatedLink[] {
  const memberAt = membersByMark(members);
  const stated = new Map(
    layers.map(({ name, links }) => [name, groupBy(links, ({ from }) => from)]),
  );
  return members.flatMap(({ id, entity, site }) => {
    const bySide = site.marks.map(({ side, mention }) =>
      (stated.get(side)?.get(mention.id) ?? []).flatMap(({ to, relation }) => {
        const target = memberAt(side, to);
        return target?.entity === entity
          ? [withoutUndefined({ from: id, to: target.id, relation })]
          : [];
      }),
    );
    return commonTo(bySide);
  });
}

function commonTo<Item>([first, ...others]: readonly (readonly Item[])[]): Item[] {
  const distinct = new Map(first.map((item) => [JSON.stringify(item), item]));
  return [...distinct]
    .filter(([key]) => others.every((list) => list.some((item) => JSON.stringify(item) === key)))
    .map(([, item]) => item);
}

function uncontested<Value>(values: readonly (Value | undefined)[]): Value | undefined {
  const given = new Set(values.filter((value) => value !== undefined));
  return given.size === 1 ? [...given][0] : undefined;
}
