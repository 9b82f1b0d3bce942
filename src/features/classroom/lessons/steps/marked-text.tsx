// The three ways in which a step shows its text: marked, to pick a mention from, and in the reader.
import {
  Fragment,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Example } from '../../../../core/classroom/lessons/example.ts';
import { NOTHING, type MentionName } from '../../../../core/classroom/lessons/lesson.ts';
import type { Mention, MentionId } from '../../../../core/doc/layer.ts';
import type { ArcMode } from '../../../../ui/text-view/display.ts';
import { Reader, type ReaderProps } from '../../../../ui/text-view/reader.tsx';
import styles from './steps.module.css';

interface ShortReaderProps extends Pick<
  ReaderProps,
  'document' | 'layer' | 'links' | 'label' | 'cataphoricity'
> {
  readonly arcs: ArcMode;
  /** Selected until the student selects something. */
  readonly suggested?: MentionId;
  readonly onSelect?: (mention: MentionId) => void;
}

/** Uses the type of the other steps' texts. */
const TYPE_SCALE = 1.15;

const COLOURS = 6;

export interface MentionLook {
  /** Its chain's number, from 1, if that is to be seen. */
  readonly chain?: number;
  readonly state?: 'asked' | 'right' | 'wrong' | 'chosen';
}

interface MarkedTextProps {
  readonly example: Example;
  /** A mention without a look is drawn as plain text. */
  readonly lookOf: (mention: Mention) => MentionLook | undefined;

  readonly word?: (text: string, token: number) => ReactNode;
  /** Draws a mention's own words, which are those outside any smaller one. */
  readonly ownWords?: (words: ReactNode, mention: Mention, isFirst: boolean) => ReactNode;
  readonly onKeyDown?: (event: KeyboardEvent<HTMLElement>) => void;
}

export function chainColour(chain: number | undefined): CSSProperties {
  const name = chain && chain <= COLOURS ? chain : 'other';
  return { '--entity': `var(--entity-${name})` } as CSSProperties;
}

/** Numbers chains as a student meets them. */
export function chainNumber({ layer }: Example, { entity }: Mention): number {
  return [...new Set(layer.mentions.map((each) => each.entity))].indexOf(entity) + 1;
}

/** A question's text. Unlike the reader, it can hide chains, and its words can be buttons. */
export function MarkedText({
  example,
  lookOf,
  word,
  ownWords,
  onKeyDown,
}: MarkedTextProps): ReactElement {
  const { text, tokens } = example.document;
  const drawn = example.layer.mentions.filter(lookOf);
  // Lines break only here, so that no bracket or comma is parted from its button.
  const gapBefore = (token: number): ReactNode =>
    tokens[token - 1].end < tokens[token].start && (
      <span key={`gap ${token}`} className={styles.gap}>
        {' '}
      </span>
    );

  function words(start: number, end: number): ReactNode[] {
    return tokens.slice(start, end).map((token, offset) => (
      <Fragment key={offset}>
        {offset > 0 && gapBefore(start + offset)}
        {(word ?? String)(text.slice(token.start, token.end), start + offset)}
      </Fragment>
    ));
  }

  function stretch(start: number, end: number, owner?: Mention): ReactNode[] {
    const inner = drawn.filter(({ id }) => id > (owner?.id ?? -1));
    const nodes: ReactNode[] = [];
    let isFirst = true;
    for (let at = start; at < end;) {
      if (at > start) nodes.push(gapBefore(at));
      const next = inner.find(({ spans }) => spans[0].start >= at && spans[0].start < end);
      if (next?.spans[0].start === at) {
        nodes.push(bracketed(next));
        at = next.spans[0].end;
        continue;
      }
      const until = next?.spans[0].start ?? end;
      const plain = words(at, until);
      nodes.push(
        <Fragment key={at}>{owner && ownWords ? ownWords(plain, owner, isFirst) : plain}</Fragment>,
      );
      isFirst = false;
      at = until;
    }
    return nodes;
  }

  function bracketed(mention: Mention): ReactElement {
    const { chain, state } = lookOf(mention) ?? {};
    const [{ start, end }] = mention.spans;
    const Tag = state === 'asked' ? 'mark' : 'span';
    return (
      <Tag
        key={`mention ${mention.id}`}
        className={styles.mention}
        style={chainColour(chain)}
        data-state={state}
        data-chained={chain}
      >
        {stretch(start, end, mention)}
        {chain && <sub>{chain}</sub>}
      </Tag>
    );
  }

  return (
    <p className={styles.text} role="group" aria-label="The text" onKeyDown={onKeyDown}>
      {stretch(0, tokens.length)}
    </p>
  );
}

interface MentionPickerProps {
  readonly example: Example;
  readonly of: MentionName;
  readonly stateOf: (name: MentionName) => MentionLook['state'];
  /** The words on the button for `NOTHING`. */
  readonly nothing: string;
  readonly onPick: (name: MentionName) => void;
}

/** A text in which every mention but the one asked about is a button. */
export function MentionPicker({
  example,
  of,
  stateOf,
  nothing,
  onPick,
}: MentionPickerProps): ReactElement {
  const { names, words } = example;
  return (
    <>
      <MarkedText
        example={example}
        lookOf={({ id }) => ({ state: names[id] === of ? 'asked' : stateOf(names[id]) })}
        ownWords={(own, { id }, isFirst) =>
          names[id] === of ? (
            own
          ) : (
            <button
              type="button"
              className={styles.pick}
              tabIndex={isFirst ? 0 : -1}
              aria-label={words[id]}
              data-name={names[id]}
              onClick={() => onPick(names[id])}
            >
              {own}
            </button>
          )
        }
      />
      <div className={styles.row}>
        <button
          type="button"
          className={styles.option}
          data-name={NOTHING}
          data-state={stateOf(NOTHING)}
          onClick={() => onPick(NOTHING)}
        >
          {nothing}
        </button>
      </div>
    </>
  );
}

/** The reader, as tall as its text. */
export function ShortReader({
  arcs,
  suggested,
  onSelect,
  ...text
}: ShortReaderProps): ReactElement {
  const [own, setOwn] = useState<{ mention?: MentionId }>();
  const select = (mention: MentionId | undefined): void => {
    setOwn({ mention });
    if (mention !== undefined) onSelect?.(mention);
  };
  return (
    <div className={styles.reader}>
      <Reader
        {...text}
        scale={TYPE_SCALE}
        overview={false}
        display={{ arcs, singletons: true, meters: true, heat: false }}
        selected={own ? own.mention : suggested}
        onSelect={select}
      />
    </div>
  );
}
