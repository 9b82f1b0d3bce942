// One block of text with its mentions and, while it is editable, its token and sentence boundaries.
import { memo, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { chapterTitle } from '../../core/doc/chapters.ts';
import { firstIndex } from '../../core/util/lists.ts';
import { clipped } from '../../core/util/words.ts';
import type { Block, BlockSource } from './blocks.ts';
import { directionOf } from './direction.ts';
import {
  cataphoricityOf,
  isAssociated,
  isShown,
  NOTABLE_CATAPHORICITY,
  type Markup,
} from './markup.ts';
import { piecesOf, type Inline, type Part, type Piece } from './pieces.ts';
import { Speakers, type SpeakerHandler } from './speakers.tsx';
import styles from './text.module.css';
import { turnsIn } from './turns.ts';

/** A division that the spacing does not show. A `cut` is a sentence break inside a mention. */
interface Boundary {
  readonly offset: number;
  readonly kind: 'sentence' | 'cut' | 'token' | 'punctuation';
}

const LONGEST_TAG = 20;
const WORDLIKE = /[\p{L}\p{N}]/u;

interface BlockViewProps {
  readonly block: Block;
  readonly index: number;
  readonly parts: readonly Part[];
  readonly markup: Markup;
  readonly measure: (element: HTMLElement | null) => void;
  readonly onSpeaker: SpeakerHandler;
}

/** Brackets, indexes and speakers are generated content, so the DOM holds only the plain text. */
export const BlockView = memo(function BlockView({
  block,
  index,
  parts,
  markup,
  measure,
  onSpeaker,
}: BlockViewProps): ReactElement {
  const { document, spoken, entities } = markup;
  const { opens, isHeading, outside } = block;
  const shown = parts.filter((part) => isShown(markup, part.mention));
  const isEditable = markup.marked !== undefined;
  const cut = boundaryCutter(
    isEditable ? boundariesOf(document, block, parts) : [],
    block.textStart,
  );
  return (
    <div
      ref={measure}
      className={styles.block}
      data-index={index}
      data-continues={block.continues || undefined}
      data-opens-chapter={opens && block.start > 0 ? true : undefined}
      data-outside={outside}
    >
      {opens && (outside || (opens.title && !isHeading)) && (
        <div
          className={styles.chapterLabel}
          role="heading"
          aria-level={2}
          aria-label={chapterTitle(opens) + (outside ? ', set apart from the story' : '')}
          data-label={chapterTitle(opens) + (outside ? ' · set apart' : '')}
        />
      )}
      {spoken && (
        <Speakers
          layer={spoken}
          turns={turnsIn(document, spoken, entities, block)}
          markup={markup}
          onPress={onSpeaker}
        />
      )}
      <p
        {...(isHeading && { role: 'heading', 'aria-level': 2 })}
        className={styles.text}
        dir={directionOf(document.text.slice(block.textStart, block.textEnd))}
        data-block={index}
        data-speaker={block.speaker}
      >
        {renderInlines(piecesOf(document, block, shown, { everyZero: isEditable }), markup, cut)}
      </p>
    </div>
  );
});

function renderInlines(
  inlines: readonly Inline[],
  markup: Markup,
  cut: (text: string) => (string | Boundary)[],
): ReactNode[] {
  // Elements are keyed by what they are, so that adding a mention does not rebuild every element
  // after it.
  const repeats = new Map<string, number>();
  const keyOf = (name: string): string => {
    repeats.set(name, (repeats.get(name) ?? 0) + 1);
    return `${name} ${repeats.get(name)}`;
  };
  return inlines.flatMap((inline): ReactNode[] | ReactElement => {
    if (typeof inline === 'string') {
      return cut(inline).map((each) =>
        typeof each === 'string' ? (
          each
        ) : (
          <span
            key={keyOf(`boundary ${each.offset}`)}
            className={styles.boundary}
            data-boundary={each.kind}
          />
        ),
      );
    }
    if ('zeroAt' in inline)
      return <span key={inline.zeroAt} className={styles.zero} data-zero={inline.zeroAt} />;
    return (
      <PieceView key={keyOf(`mention ${inline.part.mention.id}`)} piece={inline} markup={markup}>
        {renderInlines(inline.children, markup, cut)}
      </PieceView>
    );
  });
}

interface PieceViewProps {
  readonly piece: Piece;
  readonly markup: Markup;
  readonly children: ReactNode;
}

function PieceView({ piece, markup, children }: PieceViewProps): ReactElement {
  const { mention, number } = piece.part;
  const { display, selected } = markup;
  const entity = markup.entities.get(mention.entity);
  const cataphoricity = cataphoricityOf(markup, mention);
  const notable = cataphoricity >= NOTABLE_CATAPHORICITY;
  const isFirst = piece.opens && number === 0;
  const isLast = piece.closes && number === mention.spans.length - 1;
  const partLetter = mention.spans.length > 1 ? String.fromCharCode(97 + (number % 26)) : '';
  const flag = markup.flags?.get(mention.id);
  const tag = markup.tagOf?.(mention);
  const colour = markup.tagOf ? (tag?.colour ?? 'var(--entity-other)') : entity?.colour;
  const { text, tokens } = markup.document;
  const followsQuote = piece.opens && /["']/.test(text.charAt(tokens[piece.part.start].start - 1));
  const style = { '--entity': colour, '--cataphoricity': cataphoricity.toFixed(2) };
  return (
    <span
      className={styles.mention}
      style={style as CSSProperties}
      data-mention={isFirst ? mention.id : undefined}
      data-piece-of={mention.id}
      data-entity={mention.entity}
      data-opens={piece.opens || undefined}
      data-after-quote={followsQuote || undefined}
      data-crossing={piece.crossing || undefined}
      data-in-chain={mention.entity === selected?.entity || undefined}
      data-associated={isAssociated(markup, mention) || undefined}
      data-heat={(display.heat && notable) || undefined}
      data-changed={markup.changed?.has(mention.id) || undefined}
      data-flag={flag?.kind}
      data-suggested={mention.suggested}
      data-marked={markup.marked?.has(mention.id) || undefined}
      aria-current={mention === selected || undefined}
    >
      {children}
      {piece.closes && (
        <span className={styles.close} data-subscript={`${entity?.index}${partLetter}`} />
      )}
      {isLast && tag && (
        <span
          className={styles.value}
          data-value={clipped(tag.value, LONGEST_TAG) + (tag.isSuggested ? '?' : '')}
          data-unaccepted={tag.isSuggested || undefined}
        />
      )}
      {isLast && flag && <span data-sign={flag.sign} />}
      {isLast && display.meters && notable && (
        <span
          className={styles.meter}
          data-meter={cataphoricity.toFixed(2).replace(/^0/, '')}
          title={`Cataphor probability ${cataphoricity.toFixed(2)}`}
        />
      )}
    </span>
  );
}

export function boundariesOf(
  { tokens, sentences }: BlockSource,
  block: Block,
  parts: readonly Part[],
): Boundary[] {
  const boundaries: Boundary[] = [];
  let next = firstIndex(0, sentences.length, (at) => sentences[at].start > block.start);
  let previous = tokens[block.start];
  for (let position = block.start + 1; position < block.end; position++) {
    const token = tokens[position];
    if (sentences[next]?.start === position) {
      next++;
      const cuts = parts.some(({ start, end }) => start < position && position < end);
      boundaries.push({ offset: token.start, kind: cuts ? 'cut' : 'sentence' });
    } else if (!token.empty && !previous.empty && previous.end === token.start) {
      const isInWord = WORDLIKE.test(previous.form) && WORDLIKE.test(token.form);
      boundaries.push({ offset: token.start, kind: isInWord ? 'token' : 'punctuation' });
    }
    previous = token;
  }
  return boundaries;
}

/** Gives a function that takes a block's strings in order, and cuts each at its boundaries. */
export function boundaryCutter(
  boundaries: readonly Boundary[],
  textStart: number,
): (text: string) => (string | Boundary)[] {
  let written = textStart;
  let next = 0;
  return (text) => {
    const start = written;
    const end = start + text.length;
    const cut: (string | Boundary)[] = [];
    for (; next < boundaries.length && boundaries[next].offset <= end; next++) {
      cut.push(text.slice(written - start, boundaries[next].offset - start), boundaries[next]);
      written = boundaries[next].offset;
    }
    cut.push(text.slice(written - start));
    written = end;
    return cut;
  };
}
