/** The keys of the text while it is being annotated. */

import { textOf } from '../../core/doc/document.ts';
import type { Mention } from '../../core/doc/layer.ts';
import { hullOf } from '../../core/doc/span.ts';
import type { Binding } from '../../ui/keymap.ts';
import { blockIndexAt } from '../../ui/text-view/blocks.ts';
import { directionOf } from '../../ui/text-view/direction.ts';
import { wordOnNextLine, type Sheet } from '../../ui/text-view/measure.ts';
import {
  addPart,
  addZero,
  adjustEdge,
  confirmSelection,
  deleteMentions,
  judgeSuggestions,
  mentionInHand,
  selectedMention,
  selectOutwards,
  stepHead,
  stepMention,
  toggleCataphor,
} from './actions.ts';
import { currentMarks, mark, resetCursor, selectWords, toggleMark, useCursor } from './cursor.ts';
import type { Editing } from './editing.ts';
import { pickerKeys } from './entity-picker.tsx';
import { speakNextSuggested, speakSelection } from './speech/speaking.ts';
import { sentenceAt, stepSentence, type Edge, type Step } from './words.ts';

const isSuggested = ({ suggested }: Mention): boolean => suggested === true;

export function textKeys(editing: Editing, currentSheet: () => Sheet | undefined): Binding[] {
  const { document } = editing.entry;
  const focus = (): number => useCursor.getState().focus;
  const across = (side: 'left' | 'right', edge: Edge) => (extending: boolean) => {
    const sheet = currentSheet();
    if (sheet) stepAcross(editing, sheet, side, extending ? edge : undefined);
  };
  const jump = (target: (sheet: Sheet) => number) => (extending: boolean) => {
    const sheet = currentSheet();
    if (sheet) moveCaret(editing, target(sheet), extending);
  };
  const remove = (): void => deleteMentions(editing);

  const caretMoves: Binding[] = [
    {
      description: 'Move by word; Shift extends, or moves the selected mention’s end',
      keys: { ArrowLeft: across('left', 'end'), ArrowRight: across('right', 'end') },
    },
    {
      description: 'Move by word; Shift moves the selected mention’s start',
      keys: {
        'Control+ArrowLeft': across('left', 'start'),
        'Control+ArrowRight': across('right', 'start'),
      },
    },
    {
      description: 'Move by line; Shift extends',
      keys: {
        ArrowUp: jump((sheet) => wordOnNextLine(sheet, focus(), -1)),
        ArrowDown: jump((sheet) => wordOnNextLine(sheet, focus(), 1)),
      },
    },
    {
      description: 'Move by sentence',
      keys: {
        'Control+ArrowUp': jump(() => stepSentence(document, focus(), -1)),
        'Control+ArrowDown': jump(() => stepSentence(document, focus(), 1)),
      },
    },
    {
      description: 'To either end of the sentence, or of the text',
      keys: {
        Home: jump(() => sentenceAt(document, focus()).start),
        End: jump(() => sentenceAt(document, focus()).end - 1),
        'Control+Home': jump(() => 0),
        'Control+End': jump(() => document.tokens.length - 1),
      },
    },
  ];
  const mentionMoves: Binding[] = [
    {
      description: 'Next or previous mention',
      keys: { N: () => stepMention(editing, 1), B: () => stepMention(editing, -1) },
    },
    {
      description: 'Next or previous mention of its entity',
      keys: { 'Shift+N': () => stepChain(editing, 1), 'Shift+B': () => stepChain(editing, -1) },
    },
    {
      description: 'Next or previous suggestion',
      keys: {
        S: () => stepMention(editing, 1, isSuggested),
        'Shift+S': () => stepMention(editing, -1, isSuggested),
      },
    },
    {
      description: 'The mention under the caret, then the one around it',
      keys: { M: () => selectOutwards(editing, focus()) },
    },
    {
      description: 'Move the mention’s head on or back',
      keys: { H: () => stepHead(editing, 1), 'Shift+H': () => stepHead(editing, -1) },
    },
  ];
  return [
    ...caretMoves.map((move) => ({ ...move, repeats: true, anyShift: true })),
    ...mentionMoves.map((move) => ({ ...move, repeats: true })),
    {
      description: 'Make a mention, or move one to another entity',
      keys: { Enter: () => confirmSelection(editing) },
    },
    pickerKeys(),
    {
      description: 'Say who speaks these words; with Shift, go to the next suggested speaker',
      keys: { Q: () => speakSelection(editing), 'Shift+Q': () => speakNextSuggested(editing) },
    },
    {
      description: 'Accept or reject a suggestion',
      keys: {
        A: () => judgeSuggestions(editing, 'accept'),
        R: () => judgeSuggestions(editing, 'reject'),
      },
    },
    { description: 'Delete the mention', keys: { Delete: remove, Backspace: remove } },
    {
      description: 'Keep these words or this mention, and add another part',
      keys: { D: () => addPart(editing) },
    },
    {
      description: 'Mark it as a cataphor, or unmark it',
      keys: { C: () => toggleCataphor(editing) },
    },
    {
      description: 'Mark it, to act on several at once',
      keys: { Space: () => markMention(editing) },
    },
    {
      description: 'Add a zero before or after the word',
      keys: { Z: () => addZero(editing, 'before'), 'Shift+Z': () => addZero(editing, 'after') },
    },
    { description: 'Copy the words', keys: { 'Control+C': () => copyWords(editing) } },
    {
      description: 'Clear the selection and the marks',
      keys: { Escape: () => resetCursor(focus()) },
    },
  ];
}

/** With an `edge`, this moves that edge of the selected mention, or else extends the selection. */
function stepAcross(editing: Editing, sheet: Sheet, side: 'left' | 'right', edge?: Edge): void {
  const { focus } = useCursor.getState();
  const { textStart, textEnd } = sheet.blocks[blockIndexAt(sheet.blocks, focus)];
  const direction = directionOf(editing.document.text.slice(textStart, textEnd));
  const step = (side === 'right') === (direction === 'ltr') ? 1 : -1;
  const selected = selectedMention(editing);
  if (selected && edge) return adjustEdge(editing, edge, step);
  const { start, end } = selected ? hullOf(selected.spans) : { start: focus, end: focus + 1 };
  moveCaret(editing, step === 1 ? end : start - 1, edge !== undefined);
}

function moveCaret({ entry }: Editing, target: number, extending: boolean): void {
  const reached = Math.max(0, Math.min(target, entry.document.tokens.length - 1));
  if (extending) mark({ mentions: [] });
  selectWords(reached, extending ? useCursor.getState().anchor : reached);
}

function markMention(editing: Editing): void {
  const mention = mentionInHand(editing);
  if (mention) toggleMark(mention.id);
}

function stepChain(editing: Editing, step: Step): void {
  const entity = mentionInHand(editing)?.entity;
  stepMention(editing, step, (mention) => mention.entity === entity);
}

function copyWords(editing: Editing): void {
  const spans = selectedMention(editing)?.spans ?? currentMarks().words;
  // The clipboard is missing on a plain http address, and may be refused.
  navigator.clipboard?.writeText(textOf(editing.document, spans)).catch(() => undefined);
}
