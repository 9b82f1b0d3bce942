// The text view that every feature draws with.
import { useId, useMemo, type CSSProperties, type MouseEvent, type ReactElement } from 'react';
import type { ChainLink } from '../../core/doc/chain-link.ts';
import { chaptersOf } from '../../core/doc/chapters.ts';
import type { Document } from '../../core/doc/document.ts';
import { layerFromChains, type Layer, type Mention, type MentionId } from '../../core/doc/layer.ts';
import { ArcOverlay } from './arc-overlay.tsx';
import { BlockView } from './block-view.tsx';
import { blocksOf } from './blocks.ts';
import { marksOf, type ReaderDisplay } from './display.ts';
import type { ReaderEditor } from './editor.ts';
import { entityStyles } from './entity-styles.ts';
import { Highlights, type Highlighted } from './highlights.tsx';
import { indexLayer } from './layer-index.ts';
import { indexLinks, type LinkIndex } from './link-choice.ts';
import type { Markup } from './markup.ts';
import { describeSelection } from './navigation.ts';
import { Overview } from './overview.tsx';
import { copyPlainText, hoverChain, mentionAt } from './pointer.ts';
import styles from './reader.module.css';
import { useSpeakerPlaces } from './speakers.tsx';
import { StubRail } from './stub-rail.tsx';
import { arcsInView } from './stubs.ts';
import { useArcs } from './use-arcs.ts';
import { useMarkup } from './use-markup.ts';
import { useReaderInput } from './use-reader-input.ts';
import { READING_HEIGHT, useSteering, type Steering } from './use-steering.ts';
import { usePartsInView, usePlace, useTextWindow } from './use-text-window.ts';

export interface ReaderProps extends Steering {
  readonly document: Document;
  readonly layer?: Layer;
  readonly links: readonly ChainLink[] | LinkIndex;
  /** By mention id. */
  readonly cataphoricity?: ArrayLike<number>;
  readonly display: ReaderDisplay;
  /** Selecting other words scrolls them into view. */
  readonly selected?: MentionId;
  readonly onSelect: (mention: MentionId | undefined) => void;
  readonly changed?: ReadonlySet<MentionId>;
  readonly flags?: Markup['flags'];
  readonly tagOf?: Markup['tagOf'];
  /** Numbers and colours, where they must agree with those of another layer. */
  readonly entities?: Markup['entities'];
  readonly highlighted?: Highlighted;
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
const HINT =
  'Left and right arrows move between mentions, up and down along a chain. Escape clears the selection.';

/** The text with its mentions and links. It fills its parent and scrolls by itself. */
export function Reader(props: ReaderProps): ReactElement {
  return <DocumentReader key={props.document.id} {...props} />;
}

function DocumentReader(props: ReaderProps): ReactElement {
  const { document, layer = NO_LAYER, cataphoricity, display, changed, onSelect } = props;
  const { text, tokens, sentences, chapters, source } = document;
  const { editor, flags, tagOf, highlighted, scale, overview = true } = props;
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
  const markup = useMarkup({
    document,
    layer,
    entities,
    display,
    selected,
    cataphoricity,
    changed,
    flags,
    tagOf,
    marked,
    scale,
  });

  const { scroller, sheet, virtualizer, firstBlock, endBlock, offset } = textWindow;
  const parts = usePartsInView(layer, blocks, firstBlock, endBlock);
  const place = usePlace(textWindow, props.initialToken ?? 0, markup);
  const { view, goTo } = place;
  const drawing = useArcs(textWindow, markup, index, parts, links);
  useSpeakerPlaces(textWindow, markup);
  const { arcs, stubs } = arcsInView(
    drawing.arcs,
    drawing.lines,
    view.top - offset,
    view.bottom - offset,
  );

  useSteering(props, selected, textWindow, place);

  const chainMarks = useMemo(() => chain.map(({ spans }) => spans[0].start), [chain]);
  const cataphorMarks = useMemo(
    () => links.cataphoric.flatMap(({ from }) => index.mentions.get(from)?.spans[0].start ?? []),
    [links, index],
  );

  const { onKeyDown, onSpeaker } = useReaderInput({
    layer,
    markup,
    chain,
    view,
    scroller,
    editor,
    onSelect,
  });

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
      data-marks={marksOf(display)}
      data-spoken={markup.spoken ? true : undefined}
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
              {blocks.slice(firstBlock, endBlock).map((block, at) => (
                <BlockView
                  key={firstBlock + at}
                  block={block}
                  index={firstBlock + at}
                  parts={parts[at]}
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
