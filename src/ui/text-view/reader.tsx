// The text view that every feature draws with.
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type MouseEvent,
  type ReactElement,
} from 'react';
import type { ChainLink } from '../../core/doc/chain-link.ts';
import { chaptersOf } from '../../core/doc/chapters.ts';
import type { Document } from '../../core/doc/document.ts';
import {
  layerFromChains,
  type Layer,
  type Mention,
  type MentionId,
  type Quotation,
} from '../../core/doc/layer.ts';
import { spansKey, type Span } from '../../core/doc/span.ts';
import { useKeysWithin } from '../keymap.ts';
import { ArcOverlay } from './arc-overlay.tsx';
import { associationsOf } from './associations.ts';
import { BlockView } from './block-view.tsx';
import { blocksOf } from './blocks.ts';
import { directionOf } from './direction.ts';
import type { ReaderDisplay } from './display.ts';
import type { ReaderEditor } from './editor.ts';
import { entityStyles } from './entity-styles.ts';
import { Highlights, type Highlighted } from './highlights.tsx';
import { indexLayer } from './layer-index.ts';
import { indexLinks, type LinkIndex } from './link-choice.ts';
import type { Markup } from './markup.ts';
import { tokenBox } from './measure.ts';
import { describeSelection, readerKeys, stepMention } from './navigation.ts';
import { Overview } from './overview.tsx';
import { copyPlainText, hoverChain, mentionAt } from './pointer.ts';
import styles from './reader.module.css';
import { useSpeakerPlaces, type SpeakerHandler } from './speakers.tsx';
import { StubRail } from './stub-rail.tsx';
import { arcsInView } from './stubs.ts';
import { nearestMention, quotationsIn } from './turns.ts';
import { useArcs } from './use-arcs.ts';
import { usePartsInView, usePlace, useTextWindow } from './use-text-window.ts';

/** Brings a token to the top of the view or, unless it is already there, into the view. */
export interface Jump {
  readonly token: number;
  readonly to: 'top' | 'view';
}

export interface ReaderProps {
  readonly document: Document;
  readonly layer?: Layer;
  readonly links: readonly ChainLink[] | LinkIndex;
  /** By mention id. */
  readonly cataphoricity?: ArrayLike<number>;
  readonly display: ReaderDisplay;
  /** Selecting other words scrolls them into view. */
  readonly selected?: MentionId;
  /**
   * A key for the selection, for when a new layer may move or drop the selected words without the
   * user doing so.
   */
  readonly selectedAs?: string;
  readonly onSelect: (mention: MentionId | undefined) => void;
  readonly changed?: ReadonlySet<MentionId>;
  readonly flags?: Markup['flags'];
  readonly tagOf?: Markup['tagOf'];
  /** Numbers and colours, where they must agree with those of another layer. */
  readonly entities?: Markup['entities'];
  /** A token to bring to reading height whenever it changes, selected or not. */
  readonly reveal?: number;
  /** A place to scroll to. Each new object is followed once. */
  readonly jump?: Jump;
  readonly highlighted?: Highlighted;
  readonly initialToken?: number;
  /** Called with the tokens in view, whenever they change. */
  readonly onView?: (tokens: Span) => void;
  /** Called with the first token in view, once scrolling has come to rest. */
  readonly onScrollToken?: (position: number) => void;
  readonly label: string;
  /** Tells a screen reader of the keys, where the view has its own. */
  readonly hint?: string;
  readonly scale?: Markup['scale'];
  /** False leaves out the strip that maps the whole text. */
  readonly overview?: boolean;
  /** Takes over the keys and the pointer. */
  readonly editor?: ReaderEditor;
}

const NO_LAYER = layerFromChains('', 'gold', []);
const NO_CHAIN: readonly Mention[] = [];
/** How far down the view a mention stands after a jump to it. */
const READING_HEIGHT = 0.4;
/** Where a heading stands after a jump: high enough that no word of the chapter before shows. */
const TOP_PIXELS = 46;
/** Words nearer than this to an edge are fading out. */
const EDGE_PIXELS = 16;
const REST_MILLISECONDS = 150;
const HINT =
  'Left and right arrows move between mentions, up and down along a chain. Escape clears the selection.';

/** The text with its mentions and links. It fills its parent and scrolls by itself. */
export function Reader(props: ReaderProps): ReactElement {
  return <DocumentReader key={props.document.id} {...props} />;
}

function DocumentReader(props: ReaderProps): ReactElement {
  const { document, layer = NO_LAYER, cataphoricity, display, changed, onSelect } = props;
  const { text, tokens, sentences, chapters, source } = document;
  const { editor, flags, tagOf, reveal, jump, highlighted, scale, overview = true } = props;
  const marked = editor?.marked;
  const blocks = useMemo(
    () => blocksOf({ text, tokens, sentences, chapters, source }),
    [text, tokens, sentences, chapters, source],
  );
  const links = 'byMention' in props.links ? props.links : indexLinks(props.links);
  const index = indexLayer(layer);
  const entities = props.entities ?? entityStyles(document, layer);
  const selected = props.selected === undefined ? undefined : index.mentions.get(props.selected);
  const chain = (selected && index.chains.get(selected.entity)) ?? NO_CHAIN;
  const textWindow = useTextWindow(blocks, tokens);
  const associations = useMemo(
    () => selected && associationsOf(layer, selected),
    [layer, selected],
  );
  const plurals = useMemo(
    () =>
      new Set(layer.entities.filter((each) => each.splitAntecedents?.length).map(({ id }) => id)),
    [layer.entities],
  );
  const spoken = display.speakers && layer.quotations?.length ? layer : undefined;
  const markup: Markup = useMemo(
    () => ({
      document,
      entities,
      display,
      selected,
      spoken,
      associations,
      plurals,
      cataphoricity,
      changed,
      flags,
      tagOf,
      marked,
      scale,
    }),
    [
      document,
      entities,
      display,
      selected,
      spoken,
      associations,
      plurals,
      cataphoricity,
      changed,
      flags,
      tagOf,
      marked,
      scale,
    ],
  );

  const { scroller, sheet, virtualizer, firstBlock, endBlock, offset } = textWindow;
  const parts = usePartsInView(layer, blocks, firstBlock, endBlock);
  const { view, goTo } = usePlace(textWindow, props.initialToken ?? 0, markup);
  const drawing = useArcs(textWindow, markup, index, parts, links);
  useSpeakerPlaces(textWindow, markup);
  const { arcs, stubs } = arcsInView(
    drawing.arcs,
    drawing.lines,
    view.top - offset,
    view.bottom - offset,
  );

  // Keyed by the words, as another layer gives the same words another id.
  const selectedWords = props.selectedAs ?? (selected && spansKey(selected.spans));
  const revealed = useRef(props.initialToken ? selectedWords : undefined);
  useLayoutEffect(() => {
    if (selectedWords === revealed.current || (selectedWords && !selected)) return;
    revealed.current = selectedWords;
    if (selected && !showsSelection(scroller.current))
      goTo(selected.spans[0].start, READING_HEIGHT);
  }, [selected, selectedWords, scroller, goTo]);

  const revealToken = useEffectEvent((token: number) => goTo(token, READING_HEIGHT));
  useLayoutEffect(() => {
    if (reveal !== undefined) revealToken(reveal);
  }, [reveal]);

  const followed = useRef(jump);
  const followJump = useEffectEvent(({ token, to }: Jump) => {
    const [rendered, frame] = [textWindow.currentSheet(), scroller.current];
    if (!rendered || !frame) return;
    const { top, bottom, height } = frame.getBoundingClientRect();
    const box = tokenBox(rendered, token);
    if (to === 'top') goTo(token, token > 0 ? TOP_PIXELS / height : 1);
    else if (!box || box.top < top + EDGE_PIXELS || box.bottom > bottom - EDGE_PIXELS)
      goTo(token, READING_HEIGHT);
  });
  useLayoutEffect(() => {
    if (jump && jump !== followed.current) followJump(jump);
    followed.current = jump;
  }, [jump]);

  const reportView = useEffectEvent((start: number, end: number) => props.onView?.({ start, end }));
  useEffect(() => reportView(view.firstToken, view.lastToken + 1), [view]);

  const reportedToken = view.top > 0 || view.bottom === 0 ? view.firstToken : 0;
  const report = useEffectEvent(() => props.onScrollToken?.(reportedToken));
  useEffect(() => {
    const timer = setTimeout(() => report(), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [reportedToken]);

  const chainMarks = useMemo(() => chain.map(({ spans }) => spans[0].start), [chain]);
  const cataphorMarks = useMemo(
    () => links.cataphoric.flatMap(({ from }) => index.mentions.get(from)?.spans[0].start ?? []),
    [links, index],
  );

  const stepAcross = (rightwards: boolean): void => {
    const step = rightwards === (directionOf(text) === 'ltr') ? 1 : -1;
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
    const mention = nearestMention(index.chains.get(speaker ?? -1) ?? NO_CHAIN, from);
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

  const onClick = (event: MouseEvent): void => {
    const isSelectingText = getSelection()?.isCollapsed === false;
    if (!isSelectingText) onSelect(mentionAt(event.target));
  };

  const follow = (mention: Mention): void => {
    goTo(mention.spans[0].start, READING_HEIGHT);
    onSelect(mention.id);
    // The focus moves to the text, since the stub is about to disappear and would take the focus
    // with it.
    scroller.current?.focus({ preventScroll: true });
  };

  const hintId = useId();
  const rail = { stubs, textWidth: drawing.width, markup, index, onFollow: follow };
  return (
    <div
      className={styles.reader}
      style={{ '--scale': scale } as CSSProperties}
      data-spoken={spoken ? true : undefined}
      data-arcs={display.arcs}
      data-heat-mode={display.heat || undefined}
    >
      <div className={styles.page}>
        <StubRail edge="before" {...rail} />
        <div
          ref={scroller}
          className={styles.scroller}
          role="region"
          aria-label={props.label}
          aria-describedby={hintId}
          tabIndex={0}
          onCopy={copyPlainText}
          {...(editor?.handlers ?? { onKeyDown })}
        >
          <div className={styles.column} style={{ height: virtualizer.getTotalSize() }}>
            <div
              ref={sheet}
              className={styles.sheet}
              style={{ top: offset }}
              onClick={editor ? undefined : onClick}
              onMouseOver={(event) => hoverChain(event.currentTarget, event.target)}
              onMouseLeave={(event) => hoverChain(event.currentTarget)}
            >
              {(highlighted?.matches ?? highlighted?.passage) && (
                <Highlights {...highlighted} textWindow={textWindow} markup={markup} />
              )}
              {blocks.slice(firstBlock, endBlock).map((block, place) => (
                <BlockView
                  key={firstBlock + place}
                  block={block}
                  index={firstBlock + place}
                  parts={parts[place]}
                  markup={markup}
                  measure={virtualizer.measureElement}
                  onSpeaker={onSpeaker}
                />
              ))}
              <ArcOverlay arcs={arcs} markup={markup} index={index} />
              {editor?.overlay({ textWindow, view, goTo, markup })}
            </div>
          </div>
        </div>
        <StubRail edge="after" {...rail} />
      </div>
      {overview && (
        <Overview
          length={Math.max(1, tokens.length)}
          chain={chainMarks}
          chainColour={selected && entities.get(selected.entity)?.colour}
          cataphors={cataphorMarks}
          chapters={chaptersOf(document)}
          found={highlighted?.matches?.tokens}
          view={view}
          onJump={(token) => goTo(token, READING_HEIGHT)}
        />
      )}
      <p id={hintId} hidden>
        {editor?.hint ?? props.hint ?? HINT}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {describeSelection(markup, chain)}
      </p>
    </div>
  );
}

function showsSelection(scroller: HTMLElement | null): boolean {
  if (!scroller) return false;
  const { top, bottom } = scroller.getBoundingClientRect();
  const boxes = [...scroller.querySelectorAll('[aria-current]')].flatMap((piece) => [
    ...piece.getClientRects(),
  ]);
  return boxes.some((box) => box.top >= top && box.bottom <= bottom);
}
