// What the arrow keys and the speakers' names select.
import { useCallback, useLayoutEffect, useRef, type KeyboardEventHandler } from 'react';
import type { Layer, Mention, MentionId, Quotation } from '../../core/doc/layer.ts';
import { useKeysWithin } from '../keymap.ts';
import { directionOf } from './direction.ts';
import type { ReaderEditor } from './editor.ts';
import { indexLayer } from './layer-index.ts';
import type { Markup } from './markup.ts';
import { readerKeys, stepMention } from './navigation.ts';
import type { SpeakerHandler } from './speakers.tsx';
import { nearestMention, quotationsIn } from './turns.ts';
import type { TextWindow, View } from './use-text-window.ts';

interface InputSource extends Pick<TextWindow, 'scroller'> {
  readonly layer: Layer;
  readonly markup: Markup;
  /** That of the selected mention. */
  readonly chain: readonly Mention[];
  readonly view: View;
  readonly editor: ReaderEditor | undefined;
  readonly onSelect: (mention: MentionId | undefined) => void;
}

export function useReaderInput(source: InputSource): {
  onKeyDown: KeyboardEventHandler;
  onSpeaker: SpeakerHandler;
} {
  const { layer, markup, chain, view, scroller, editor, onSelect } = source;
  const { document, selected, spoken } = markup;
  const stepAcross = (rightwards: boolean): void => {
    const step = rightwards === (directionOf(document.text) === 'ltr') ? 1 : -1;
    const next = stepMention(layer.mentions, markup, step, view.firstToken);
    onSelect((next ?? selected)?.id);
  };
  const stepAlong = (from: Mention, step: number): void =>
    onSelect((chain[chain.indexOf(from) + step] ?? from).id);
  const keys = readerKeys({
    left: () => stepAcross(false),
    right: () => stepAcross(true),
    up: selected && (() => stepAlong(selected, -1)),
    down: selected && (() => stepAlong(selected, 1)),
    clear: selected && (() => onSelect(undefined)),
  });
  const selectSpeaker = ({ speaker, span }: Quotation): void => {
    const from = Math.max(span.start, view.firstToken);
    const mention = nearestMention(indexLayer(layer).chains.get(speaker ?? -1) ?? [], from);
    if (mention) onSelect(mention.id);
  };
  const inView = { start: view.firstToken, end: view.lastToken + 1 };
  const speech =
    spoken &&
    ((selected && quotationsIn(spoken, selected.spans[0]).at(-1)) ??
      quotationsIn(spoken, inView).find(({ speaker }) => speaker !== undefined));
  const speakerKey = {
    description: 'Select the speaker of the selected words, or the first in view',
    keys: { S: speech && (() => selectSpeaker(speech)) },
  };
  const onKeyDown = useKeysWithin(editor ? [] : [...keys, ...(spoken ? [speakerKey] : [])]);

  // The blocks are memoised, so they are given one stable function that calls the latest handler.
  const pressSpeaker = useRef<SpeakerHandler>(undefined);
  useLayoutEffect(() => {
    pressSpeaker.current = ({ quotations }, note) => {
      scroller.current?.focus({ preventScroll: true });
      if (editor?.onSpeech) editor.onSpeech(quotations, note);
      else selectSpeaker(quotations[0]);
    };
  });
  const onSpeaker = useCallback<SpeakerHandler>(
    (turn, note) => pressSpeaker.current?.(turn, note),
    [],
  );
  return { onKeyDown, onSpeaker };
}
