// Who speaks to whom and who appears with whom, each with the passages that show it.
import type { Document } from '../doc/document.ts';
import type { EntityId, Layer, Mention, Quotation } from '../doc/layer.ts';
import { hullOf, type Span } from '../doc/span.ts';
import { wordsIn } from '../doc/speech.ts';
import { firstIndex } from '../util/lists.ts';
import { remembered } from '../util/values.ts';
import { castOf } from './cast.ts';

export const RELATIONS = ['speaks_to', 'appears_with'] as const;
export type Relation = (typeof RELATIONS)[number];

/** One turn, or one paragraph that mentions both. */
interface Encounter {
  /** What is said, or the source's first mention in the paragraph. */
  readonly span: Span;
  /** The target's first mention in the paragraph. */
  readonly other?: Span;
  /** The number of words spoken, if the encounter is a turn. */
  readonly words: number;
  /** It rests on something that nobody has reviewed. */
  readonly suggested: boolean;
}

export interface Interaction {
  /** The speaker, or the more mentioned of two who appear together. */
  readonly source: EntityId;
  readonly target: EntityId;
  /** In order. Their number is the interaction's weight. */
  readonly encounters: readonly Encounter[];
}

export interface Scope {
  /** Counts only the encounters that begin in this span. */
  readonly within?: Span;
  /** Counts only the encounters between these characters. */
  readonly among?: ReadonlySet<EntityId>;
}

/** What one speaker says to the same hearers without a break: "A fire," he cried, "a room!" */
export interface Turn extends Encounter {
  readonly speaker?: EntityId;
  readonly addressees: readonly EntityId[];
}

/** The stretches within which two characters appear together. */
export interface Units {
  readonly name: 'paragraph' | 'sentence';
  /** The position at which each begins. */
  readonly starts: readonly number[];
}

/** A longer paragraph counts as several. It also keeps the number of pairs linear in the text. */
const LONGEST_PARAGRAPH = 500;

/** Paragraphs, or sentences in a text that marks none. */
export const unitsOf = remembered(({ sentences }: Document): Units => {
  if (!sentences.some(({ start, startsParagraph }) => startsParagraph && start > 0)) {
    return { name: 'sentence', starts: sentences.map(({ start }) => start) };
  }
  const starts = [0];
  for (const { start, end, startsParagraph } of sentences.slice(1)) {
    if (startsParagraph || end - starts.at(-1)! > LONGEST_PARAGRAPH) starts.push(start);
  }
  return { name: 'paragraph', starts };
});

/** What an interaction's weight counts. */
export function unitName(document: Document, relation: Relation): string {
  return relation === 'speaks_to' ? 'turn' : unitsOf(document).name;
}

function unitAt({ starts }: Units, position: number): number {
  return firstIndex(0, starts.length, (at) => starts[at] > position) - 1;
}

/** The story's turns in order of their beginnings. One that is quoted in another is a turn too. */
export function turnsOf(document: Document, layer: Layer): readonly Turn[] {
  return turns(document)(castOf(document, layer).quotations);
}

const turns = remembered((document: Document) =>
  remembered((quotations: readonly Quotation[]) => joinTurns(document, quotations)),
);

function joinTurns(document: Document, quotations: readonly Quotation[]): Turn[] {
  const units = unitsOf(document);
  const joined: Turn[] = [];
  /** For each depth of nesting, the place of its latest turn. */
  const latest: number[] = [];
  for (const { span, speaker, addressees, suggested = false } of quotations) {
    let depth = 0;
    while (depth < latest.length && joined[latest[depth]].span.end > span.start) depth++;
    const last: Turn | undefined = joined[latest[depth]];
    const words = wordsIn(document, span);
    const goesOn =
      last &&
      speaker !== undefined &&
      last.speaker === speaker &&
      last.addressees.length === addressees.length &&
      addressees.every((hearer) => last.addressees.includes(hearer)) &&
      (last.span.end === span.start ||
        unitAt(units, last.span.end - 1) === unitAt(units, span.start));
    if (goesOn) {
      joined[latest[depth]] = {
        ...last,
        span: { start: last.span.start, end: span.end },
        words: last.words + words,
        suggested: last.suggested || suggested,
      };
    } else {
      latest[depth] = joined.push({ span, speaker, addressees, words, suggested }) - 1;
    }
    latest.length = depth + 1;
  }
  return joined;
}

/** The items of an ordered list that begin in a stretch. */
export function beginningIn<Item>(
  items: readonly Item[],
  spanOf: (item: Item) => Span,
  within: Span | undefined,
): readonly Item[] {
  if (!within) return items;
  const indexOf = (position: number): number =>
    firstIndex(0, items.length, (at) => spanOf(items[at]).start >= position);
  return items.slice(indexOf(within.start), indexOf(within.end));
}

/** Between characters, heaviest first. Speaking has a direction, and appearing together has none. */
export function interactionsOf(
  document: Document,
  layer: Layer,
  relation: Relation,
  { within, among }: Scope = {},
): Interaction[] {
  const cast = castOf(document, layer);
  const ranks = new Map(
    cast.characters.flatMap(({ entity }, rank) =>
      among?.has(entity) === false ? [] : [[entity, rank]],
    ),
  );
  const found = new Map<number, Interaction & { encounters: Encounter[] }>();
  const add = (source: EntityId, target: EntityId, encounter: Encounter): void => {
    const key = ranks.get(source)! * cast.characters.length + ranks.get(target)!;
    const known = found.get(key);
    if (known) known.encounters.push(encounter);
    else found.set(key, { source, target, encounters: [encounter] });
  };

  if (relation === 'speaks_to') {
    for (const turn of beginningIn(turnsOf(document, layer), ({ span }) => span, within)) {
      const { speaker, addressees } = turn;
      if (speaker === undefined || !ranks.has(speaker)) continue;
      for (const hearer of new Set(addressees)) {
        if (hearer !== speaker && ranks.has(hearer)) add(speaker, hearer, turn);
      }
    }
  } else {
    const mentions = beginningIn(cast.mentions, ({ spans }) => spans[0], within);
    const wanted = mentions.filter(({ entity }) => ranks.has(entity));
    for (const present of presentInUnits(unitsOf(document), wanted)) {
      present.sort((a, b) => ranks.get(a.entity)! - ranks.get(b.entity)!);
      present.forEach((one, at) => {
        for (const other of present.slice(at + 1)) {
          add(one.entity, other.entity, {
            span: hullOf(one.spans),
            other: hullOf(other.spans),
            words: 0,
            suggested: Boolean(one.suggested ?? other.suggested),
          });
        }
      });
    }
  }
  return [...found]
    .sort(([a, one], [b, other]) => other.encounters.length - one.encounters.length || a - b)
    .map(([, interaction]) => interaction);
}

/** For each unit, a mention of each entity in it: the first reviewed one, or else the first. */
function* presentInUnits(units: Units, mentions: readonly Mention[]): Generator<Mention[]> {
  let present = new Map<EntityId, Mention>();
  let end = 0;
  for (const mention of mentions) {
    const { start } = mention.spans[0];
    if (start >= end) {
      if (present.size > 0) yield [...present.values()];
      present = new Map();
      end = units.starts[unitAt(units, start) + 1] ?? Infinity;
    }
    const known = present.get(mention.entity);
    if (!known || (known.suggested && !mention.suggested)) present.set(mention.entity, mention);
  }
  if (present.size > 0) yield [...present.values()];
}

/** Someone whom a character meets, and how. */
export interface Companion {
  readonly entity: EntityId;
  /** The paragraphs, or sentences, that mention both. */
  readonly together: readonly Encounter[];
  /** The character's turns to them, and theirs to the character. */
  readonly spokenTo: readonly Encounter[];
  readonly heardFrom: readonly Encounter[];
}

/**
 * A character's companions, the most often met first. An entity that is not a character has none.
 */
export function companionsOf(document: Document, layer: Layer, entity: EntityId): Companion[] {
  const companions = new Map<EntityId, Companion>();
  const all = everyInteraction(document)(layer);
  for (const relation of RELATIONS) {
    for (const { source, target, encounters } of all[relation]) {
      if (source !== entity && target !== entity) continue;
      const other = source === entity ? target : source;
      const speech = source === entity ? 'spokenTo' : 'heardFrom';
      companions.set(other, {
        ...(companions.get(other) ?? { entity: other, together: [], spokenTo: [], heardFrom: [] }),
        [relation === 'speaks_to' ? speech : 'together']: encounters,
      });
    }
  }
  const weight = ({ together, spokenTo, heardFrom }: Companion): number =>
    together.length + spokenTo.length + heardFrom.length;
  return [...companions.values()].sort((a, b) => weight(b) - weight(a));
}

const everyInteraction = remembered((document: Document) =>
  remembered((layer: Layer) => ({
    speaks_to: interactionsOf(document, layer, 'speaks_to'),
    appears_with: interactionsOf(document, layer, 'appears_with'),
  })),
);
