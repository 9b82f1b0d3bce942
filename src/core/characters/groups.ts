// What goes along when some of an entity's mentions move to another.
import type { Document } from '../doc/document.ts';
import type { CommandOf, EntityTarget } from '../doc/edit/command.ts';
import {
  compareMentions,
  startOf,
  type Layer,
  type Mention,
  type Provenance,
  type Quotation,
} from '../doc/layer.ts';
import { containsSpan } from '../doc/span.ts';
import { paragraphsAround, quotationsAround, quotationsOf } from '../doc/speech.ts';
import { appendTo, firstIndex } from '../util/lists.ts';
import { remembered } from '../util/values.ts';
import type { Form, FormKind } from './forms.ts';

/**
 * Some mentions of one entity, with the pronouns and quotations that belong to the entity only
 * through them.
 */
export interface Group {
  readonly mentions: readonly Mention[];
  readonly pronouns: readonly Mention[];
  /** The quotations that they speak, and those that are addressed to them. */
  readonly spoken: readonly Quotation[];
  readonly heard: readonly Quotation[];
}

/** A pronoun or a quotation depends on an earlier mention only within this many tokens. */
const REACH = 600;

/**
 * Records which mention each of an entity's pronouns and quotations depends on. Build it once to
 * ask about many groups.
 */
export class Dependence {
  readonly #pronouns = new Map<Mention, Mention[]>();
  readonly #spoken = new Map<Mention, Quotation[]>();
  readonly #heard = new Map<Mention, Quotation[]>();
  /** The entity's "I" or "you" in each quotation. */
  readonly #voiced = new Map<Quotation, Mention[]>();

  /** `forms` are all those of one entity. */
  constructor(document: Document, layer: Layer, forms: readonly Form[]) {
    const kinds = new Map<Mention, FormKind>();
    for (const { kind, mentions } of forms) for (const one of mentions) kinds.set(one, kind);
    const chain = [...kinds.keys()].sort(compareMentions);
    const [{ entity }] = chain;
    const antecedents = antecedentsIn(layer.links);
    const byId = new Map(chain.map((mention) => [mention.id, mention]));
    const told: Mention[] = [];
    const calls = new Map<Quotation, Mention>();
    let previous: Mention | undefined;
    for (const mention of chain) {
      const kind = kinds.get(mention);
      const [quotation] = quotationsAround(layer, mention.spans[0]);
      if (kind === 'first' || kind === 'second') {
        if (quotation) appendTo(this.#voiced, quotation, mention);
        continue;
      }
      if (!quotation) told.push(mention);
      else if (kind !== 'third' && !calls.has(quotation)) calls.set(quotation, mention);
      if (kind === 'third' && isOpen(mention)) {
        const isNear = previous && startOf(mention) - startOf(previous) < REACH;
        const antecedent = byId.get(antecedents[mention.id] ?? -1) ?? (isNear && previous);
        if (antecedent) appendTo(this.#pronouns, antecedent, mention);
      }
      if (kind !== 'narrator') previous = mention;
    }
    for (const quotation of quotationsOf(layer)) {
      const speaks = quotation.speaker === entity;
      if (!(speaks || quotation.addressees.includes(entity)) || !isOpen(quotation)) continue;
      const ground = (!speaks && calls.get(quotation)) || nearestTold(document, told, quotation);
      if (ground) appendTo(speaks ? this.#spoken : this.#heard, ground, quotation);
    }
  }

  /** The mentions with everything that depends on them, except what a person has decided. */
  groupOf(mentions: readonly Mention[]): Group {
    const moving = new Set(mentions);
    // Iterating a set also visits what is added meanwhile, so this follows pronouns that depend on
    // pronouns.
    for (const mention of moving)
      for (const one of this.#pronouns.get(mention) ?? []) moving.add(one);
    const spoken = [...moving].flatMap((mention) => this.#spoken.get(mention) ?? []);
    const heard = [...moving].flatMap((mention) => this.#heard.get(mention) ?? []);
    for (const quotation of [...spoken, ...heard]) {
      for (const one of this.#voiced.get(quotation) ?? []) if (isOpen(one)) moving.add(one);
    }
    return { mentions, pronouns: [...moving].slice(mentions.length), spoken, heard };
  }
}

/**
 * Each mention's antecedent by mention id, or −1. It is an array, since a map of a novel's links is
 * slow to fill.
 */
const antecedentsIn = remembered((links: Layer['links']): Int32Array => {
  const antecedents = new Int32Array(links.reduce((most, { from }) => Math.max(most, from + 1), 0));
  antecedents.fill(-1);
  for (const { from, to } of links) antecedents[from] = to;
  return antecedents;
});

/** True if nobody has decided it in the app: a model suggested it, or it came with a file. */
export function isOpen({ by, suggested }: Provenance): boolean {
  return suggested === true || by === undefined;
}

/**
 * The mention that attributes a quotation: the closest in its paragraph, as in "said her uncle", or
 * else the last before it.
 */
function nearestTold(
  document: Document,
  told: readonly Mention[],
  { span }: Quotation,
): Mention | undefined {
  const next = firstIndex(0, told.length, (at) => startOf(told[at]) >= span.end);
  const [before, after]: (Mention | undefined)[] = [told[next - 1], told[next]];
  const paragraph = paragraphsAround(document, span);
  const gapBefore = before ? span.start - before.spans.at(-1)!.end : Infinity;
  const isBeside = (one?: Mention): boolean => !!one && containsSpan(paragraph, one.spans[0]);
  if (isBeside(after) && (!isBeside(before) || startOf(after) - span.end < gapBefore)) return after;
  return gapBefore < REACH ? before : undefined;
}

/**
 * The command that moves a group. Only `chosen` becomes the person's decision; the rest moves with
 * it and stays undecided.
 */
export function moveOf(
  { mentions, pronouns, spoken, heard }: Group,
  entity: EntityTarget,
  chosen = mentions,
): CommandOf<'moveGroup'> {
  return {
    kind: 'moveGroup',
    mentions: [...mentions, ...pronouns].map(({ id }) => id),
    chosen: chosen.map(({ id }) => id),
    spoken: spoken.map(({ span }) => span),
    heard: heard.map(({ span }) => span),
    entity,
  };
}
