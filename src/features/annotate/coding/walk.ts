// What the coding bar's keys and buttons do.
import type { Command } from '../../../core/doc/edit/command.ts';
import { countBefore } from '../../../core/doc/edit/records.ts';
import type { Mention, MentionId } from '../../../core/doc/layer.ts';
import type { Field } from '../../../core/doc/scheme.ts';
import { codingOf, wordingOf } from '../../../core/scheme/coding.ts';
import { indexLayer } from '../../../ui/text-view/layer-index.ts';
import { markedOr, selectedMention } from '../actions.ts';
import { mark, resetCursor, selectMention, useCursor } from '../cursor.ts';
import { latestLayer, type Editing } from '../editing.ts';
import type { Step } from '../words.ts';

export interface Walk {
  readonly editing: Editing;
  readonly field: Field;
  /** The mentions that the user has moved on from, the latest last. */
  readonly trail: MentionId[];
}

/** Gives each mention, or its entity, the value beside it. An empty one clears. */
export function valuesCommand(
  field: Field,
  values: readonly (readonly [Mention, string])[],
): Command {
  const isEntity = field.on === 'entity';
  return {
    kind: 'setValues',
    name: field.name,
    of: isEntity ? 'entities' : 'mentions',
    values: new Map(values.map(([{ id, entity }, value]) => [isEntity ? entity : id, value])),
  };
}

/** The marked mentions, else the selected one, as far as the field applies to them. */
export function targetsOf({ editing, field }: Walk): Mention[] {
  const { applies } = codingOf(editing.document, editing.layer, field);
  return markedOr(editing, selectedMention(editing)).filter(applies);
}

export function giveValue(walk: Walk, value: string): void {
  const values = targetsOf(walk).map((mention) => [mention, value] as const);
  if (values.length > 0 && walk.editing.edit(valuesCommand(walk.field, values))) goOn(walk);
}

/** It also reaches a value that stands where the field does not apply. */
export function clearValue({ editing, field }: Walk): void {
  const mentions = markedOr(editing, selectedMention(editing));
  const values = mentions.map((mention) => [mention, ''] as const);
  if (editing.edit(valuesCommand(field, values))) mark({ mentions: [] });
}

/**
 * Selects the next mention that lacks a value, wrapping round. With none left, it selects nothing.
 */
export function goOn({ editing, field, trail }: Walk): void {
  const now = { ...editing, layer: latestLayer(editing) ?? editing.layer };
  const { subjects, valueOf } = codingOf(now.document, now.layer, field);
  const selected = selectedMention(now);
  if (selected && trail.at(-1) !== selected.id) trail.push(selected.id);
  const lacks = (mention: Mention): boolean => valueOf(mention) === undefined;
  const from = placesAround(now, subjects())[1];
  const next = subjects().find((one, at) => at >= from && lacks(one)) ?? subjects().find(lacks);
  mark({ mentions: [] });
  if (next) selectMention(next);
  else resetCursor(useCursor.getState().focus);
}

/** Selects the mention that the user last moved on from, or else the previous one. */
export function goBack(walk: Walk): void {
  const { mentions } = indexLayer(walk.editing.layer);
  for (let id = walk.trail.pop(); id !== undefined; id = walk.trail.pop()) {
    const mention = mentions.get(id);
    if (mention && id !== useCursor.getState().selected) return selectMention(mention);
  }
  stepSubject(walk, -1);
}

/** Selects the next or previous mention that the field applies to, coded or not. */
export function stepSubject({ editing, field }: Walk, step: Step): void {
  const subjects = codingOf(editing.document, editing.layer, field).subjects();
  const next = subjects[placesAround(editing, subjects)[Number(step === 1)]];
  if (next) selectMention(next);
}

/**
 * Marks the mentions with the selected one's chain or words, except suggestions, which coding would
 * accept unseen.
 */
export function markAlike({ editing, field }: Walk, likeness: 'chain' | 'words'): void {
  const { document, layer } = editing;
  const selected = selectedMention(editing);
  if (!selected) return;
  const wording = wordingOf(document, selected);
  const alike =
    likeness === 'chain'
      ? (indexLayer(layer).chains.get(selected.entity) ?? [])
      : layer.mentions.filter((other) => wordingOf(document, other) === wording);
  const { applies } = codingOf(document, layer, field);
  const open = alike.filter((one) => (one === selected || !one.suggested) && applies(one));
  mark({ mentions: open.map(({ id }) => id) });
}

/** The indices in `subjects` just before and after the selected mention, or else the caret. */
function placesAround(editing: Editing, subjects: readonly Mention[]): [number, number] {
  const selected = selectedMention(editing);
  const own = selected ? subjects.indexOf(selected) : -1;
  if (own >= 0) return [own - 1, own + 1];
  const { focus } = useCursor.getState();
  const caret = { spans: [{ start: focus, end: editing.document.tokens.length + 1 }] };
  const after = countBefore(subjects, selected ?? caret);
  return [after - 1, after];
}
