// What both figures show: a range of the story's parts, and its most mentioned characters.
import { castOf, type Character } from '../../../core/characters/cast.ts';
import { beginningIn } from '../../../core/characters/interactions.ts';
import { mentionsIn, partsOf, type Part, type Parts } from '../../../core/characters/presence.ts';
import type { Annotated } from '../../../core/characters/tables.ts';
import type { EntityId } from '../../../core/doc/layer.ts';
import { spansKey, type Span } from '../../../core/doc/span.ts';
import { partiesOf } from '../../../core/doc/speech.ts';
import { clippedAtWord, counted, uniqueName } from '../../../core/util/words.ts';

/** A character as a figure shows it. Its `mentions` are those in the range. */
export interface Member extends Character {
  /** For the address. It is made of the first mention's place, which outlasts the entity's id. */
  readonly key: string;
  /** A short name that is unique in the figure. */
  readonly label: string;
  readonly colour: string;
}

export interface Scene extends Annotated {
  readonly parts: Parts;
  /** The parts in the range, and the tokens that they cover. */
  readonly shown: readonly Part[];
  readonly within: Span;
  /** The most mentioned first. */
  readonly members: readonly Member[];
  /** How many characters the range has in all. */
  readonly total: number;
}

export interface SceneChoice {
  readonly size: number;
  /** The first and last part, counted from 1. Either may be out of range. */
  readonly from?: number;
  readonly to?: number;
}

const LONGEST_LABEL = 24;

export function sceneOf(
  { document, layer }: Annotated,
  { size, from = 1, to = Infinity }: SceneChoice,
  colourOf: (entity: EntityId) => string,
): Scene {
  const parts = partsOf(document);
  const first = Math.min(from, parts.all.length);
  const shown = parts.all.slice(first - 1, Math.max(first, to));
  const within = { start: shown.at(0)?.start ?? 0, end: shown.at(-1)?.end ?? 0 };
  const { characters, quotations } = castOf(document, layer);
  // One may speak, or be spoken to, for a whole chapter without a mention.
  const talkers = new Set(beginningIn(quotations, ({ span }) => span, within).flatMap(partiesOf));
  const present = characters
    .map((character) => ({ character, mentions: mentionsIn(character, within) }))
    .filter(({ character, mentions }) => mentions.length > 0 || talkers.has(character.entity))
    .sort((a, b) => b.mentions.length - a.mentions.length);
  const labels = new Set<string>();
  const members = present.slice(0, size).map(({ character, mentions }): Member => {
    const label = uniqueName(clippedAtWord(character.name, LONGEST_LABEL), labels);
    labels.add(label);
    const key = spansKey(character.mentions[0].spans);
    return { ...character, mentions, key, label, colour: colourOf(character.entity) };
  });
  return { document, layer, parts, shown, within, members, total: present.length };
}

/** Which characters and chapters these are, in a sentence. */
export function describeScene({ parts, shown, members, total }: Scene): string {
  const who =
    members.length < total
      ? `The ${members.length > 1 ? `${members.length} ` : ''}most mentioned of ${counted(total, 'character')}`
      : total > 1
        ? `All ${total} characters`
        : 'The only character';
  const [first, last] = [shown[0].title, shown.at(-1)!.title];
  if (shown.length === parts.all.length) return `${who} in the whole story.`;
  const where = shown.length === 1 ? `in “${first}”` : `from “${first}” to “${last}”`;
  return `${who} ${where}${parts.name === 'part' ? ` of ${parts.all.length} equal parts` : ''}.`;
}
