// What else is mentioned between a mention and the previous mention of its entity.
import type { Document } from '../../doc/document.ts';
import { headOf } from '../../doc/heads.ts';
import { chainsOf, startOf, type EntityId, type Layer, type Mention } from '../../doc/layer.ts';
import type { Syntax } from '../../doc/syntax.ts';
import { taggedSyntaxOf } from '../../eval/forms.ts';
import { isCoordination } from '../../lang/en/mentions/form.ts';
import { referentFeature } from '../../lang/generic/pronouns.ts';
import { firstIndex, groupBy } from '../../util/lists.ts';
import type { Work } from '../../util/time-slicing.ts';

export interface Intervening {
  readonly entities: number;
  /**
   * How many of the intervening entities could be confused with the mention's own. Absent without
   * syntax, which gives gender and number.
   */
  readonly competitors?: number;
}

/** An entity's type, gender and number. What is unknown is empty, and agrees with anything. */
type Profile = readonly string[];

/** The entities of one profile. */
interface Class {
  readonly profile: Profile;
  /** Where each was last mentioned so far, in order, so that counting them is a binary search. */
  readonly latest: number[];
}

/** What intervenes before each mention. The entry of a first mention is undefined. */
export function* interveningIn(
  document: Document,
  layer: Layer,
): Work<(Intervening | undefined)[]> {
  const syntax = taggedSyntaxOf(document);
  const types = new Map(layer.entities.map(({ id, type }) => [id, type ?? '']));
  const classes = new Map<string, Class>();
  const classOf = new Map<EntityId, Class>();
  for (const [entity, chain] of chainsOf(layer)) {
    const profile = syntax ? [types.get(entity) ?? '', ...agreementOf(chain, syntax)] : [];
    const key = JSON.stringify(profile);
    if (!classes.has(key)) classes.set(key, { profile, latest: [] });
    classOf.set(entity, classes.get(key)!);
    yield;
  }

  const { mentions } = layer;
  const [entered, previous] = [new Map<EntityId, number>(), new Map<EntityId, number>()];
  const all: (Intervening | undefined)[] = [];
  let next = 0;
  for (const mention of mentions) {
    // A phrase that begins on the same word, as "her bill" does with "her", does not intervene.
    for (; startOf(mentions[next]) < startOf(mention); next++) {
      const { entity } = mentions[next];
      const { latest } = classOf.get(entity)!;
      if (entered.has(entity)) latest.splice(firstAfter(latest, entered.get(entity)!) - 1, 1);
      latest.push(startOf(mentions[next]));
      entered.set(entity, startOf(mentions[next]));
    }
    const since = previous.get(mention.entity);
    previous.set(mention.entity, startOf(mention));
    const own = classOf.get(mention.entity)!.profile;
    all.push(since === undefined ? undefined : countSince(since, classes.values(), syntax && own));
    yield;
  }
  return all;
}

function countSince(since: number, classes: Iterable<Class>, own?: Profile): Intervening {
  let [entities, competitors] = [0, 0];
  for (const { profile, latest } of classes) {
    const count = latest.length - firstAfter(latest, since);
    entities += count;
    if (own?.every((value, at) => !value || !profile[at] || value === profile[at])) {
      competitors += count;
    }
  }
  return { entities, competitors: own && competitors };
}

function firstAfter(positions: readonly number[], position: number): number {
  return firstIndex(0, positions.length, (at) => positions[at] > position);
}

/** The gender and number that most of its head words have. */
function agreementOf(chain: readonly Mention[], syntax: Syntax): string[] {
  const stated = chain.map((mention) => {
    const head = headOf(mention, syntax)!;
    if (isCoordination(mention.spans, head, syntax)) return [undefined, 'Plur'];
    return (['Gender', 'Number'] as const).map((name) => referentFeature(head, name, syntax));
  });
  return [0, 1].map((at) => {
    // A word with several values, such as `Gender=Fem,Masc`, does not count.
    const values = stated.flatMap((each) => each[at] ?? []).filter((one) => !one.includes(','));
    const counts = [...groupBy(values, String)].sort(([, a], [, b]) => b.length - a.length);
    return counts.at(0)?.[0] ?? '';
  });
}
