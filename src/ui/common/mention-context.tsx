import type { ReactElement } from 'react';
import type { Document } from '../../core/doc/document.ts';
import { coversToken, type Span } from '../../core/doc/span.ts';
import { classNames } from '../kit/class-names.ts';
import styles from './mention-context.module.css';

/** A stretch of text that is marked in one way. */
interface ContextPiece {
  readonly text: string;
  readonly main: boolean;
  readonly other: boolean;
}

type Text = Pick<Document, 'text' | 'tokens'>;

/** An ellipsis that hid fewer tokens than this would save nothing. */
const SHORTEST_GAP = 4;
const CLOSING = /^[.,;:!?)”]+$/;
const ELLIPSIS = ' … ';

interface MentionContextProps {
  readonly document: Pick<Document, 'text' | 'tokens'>;
  /** The mention in question: tinted, bold and underlined. */
  readonly spans: readonly Span[];
  /** What it is linked to or mistaken for: underlined with dashes. */
  readonly otherSpans?: readonly Span[];
  /** How many tokens to show on either side of each. */
  readonly reach?: number;
  readonly className?: string;
}

/** A few lines of text with a mention marked, and perhaps a second. It may stand in a button. */
export function MentionContext({
  document,
  spans,
  otherSpans = [],
  reach = 14,
  className,
}: MentionContextProps): ReactElement {
  const pieces = contextPieces(document, spans, otherSpans, reach);
  return (
    <span className={classNames(styles.context, className)} dir="auto">
      {pieces.map(({ text, main, other }, index) =>
        main || other ? (
          <mark key={index} data-main={main || undefined} data-other={other || undefined}>
            {text}
          </mark>
        ) : (
          text
        ),
      )}
    </span>
  );
}

/** The tokens near either edge of each span, so that a very long mention loses its middle. */
function windowsAround(spans: readonly Span[], reach: number, tokens: Text['tokens']): Span[] {
  const edges = spans.flatMap(({ start, end }) => [start, end - 1]).sort((a, b) => a - b);
  const windows: Span[] = [];
  for (const edge of edges) {
    const end = Math.min(tokens.length, edge + reach + 1);
    let start = Math.max(0, edge - reach);
    while (start < edge && CLOSING.test(tokens[start].form)) start++;
    const last = windows.at(-1);
    if (last && start < last.end + SHORTEST_GAP) start = windows.pop()!.start;
    windows.push({ start, end });
  }
  return windows;
}

/** The text within `reach` tokens of two mentions, cut wherever one of them starts or ends. */
export function contextPieces(
  { text, tokens }: Text,
  spans: readonly Span[],
  otherSpans: readonly Span[],
  reach: number,
): ContextPiece[] {
  const pieces: ContextPiece[] = [];
  const add = (words: string, main: boolean, other: boolean): void => {
    if (words === '') return;
    const last = pieces.at(-1);
    const continues = last?.main === main && last.other === other;
    pieces.push({ text: continues ? pieces.pop()!.text + words : words, main, other });
  };
  const addSpaceBefore = (position: number, space: string): void => {
    const isInside = ({ start, end }: Span): boolean => start < position && position < end;
    add(space, spans.some(isInside), otherSpans.some(isInside));
  };

  const windows = windowsAround([...spans, ...otherSpans], reach, tokens);
  windows.forEach(({ start, end }, index) => {
    if (start > 0) addSpaceBefore(start, index === 0 ? ELLIPSIS.trimStart() : ELLIPSIS);
    // The words of a multiword token may share their characters.
    let written = tokens[start].start;
    for (let position = start; position < end; position++) {
      const token = tokens[position];
      const [main, other] = [coversToken(spans, position), coversToken(otherSpans, position)];
      if (token.start > written) addSpaceBefore(position, ' ');
      const words = text.slice(Math.max(written, token.start), token.end);
      const standIn = token.empty ? '∅' : token.form;
      // A zero has no width in the text, so it would touch the word beside it.
      const isShownZero = token.empty && (main || other);
      const isInWord = (offset: number): boolean => /[\p{L}\p{N}]/u.test(text[offset] ?? '');
      if (isShownZero && position > start && isInWord(token.start - 1))
        addSpaceBefore(position, ' ');
      add(words === '' && (main || other) ? standIn : words, main, other);
      if (isShownZero && isInWord(token.end)) addSpaceBefore(position + 1, ' ');
      written = Math.max(written, token.end);
    }
  });
  if ((windows.at(-1)?.end ?? tokens.length) < tokens.length) add(' …', false, false);
  return pieces;
}
