// The editable text, and what is drawn over it.
import {
  useCallback,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type Ref,
} from 'react';
import { syntaxOf, textOf } from '../../core/doc/document.ts';
import { headOf } from '../../core/doc/heads.ts';
import type { MentionId } from '../../core/doc/layer.ts';
import type { Scheme } from '../../core/doc/scheme.ts';
import { positionsOf, type Span } from '../../core/doc/span.ts';
import { serialOf } from '../../core/util/values.ts';
import { counted } from '../../core/util/words.ts';
import { useKeysWithin } from '../../ui/keymap.ts';
import type { ReaderEditor, TextSurface } from '../../ui/text-view/editor.ts';
import { entityStyles } from '../../ui/text-view/entity-styles.ts';
import { boxesOf, tokenBox } from '../../ui/text-view/measure.ts';
import { Reader } from '../../ui/text-view/reader.tsx';
import { useDisplay } from '../../ui/workspace/display.tsx';
import { useGuidedReading } from '../../ui/workspace/guide.ts';
import { TextBar } from '../../ui/workspace/text-bar.tsx';
import { useValueTags, ValueLegend } from '../../ui/workspace/values.tsx';
import readStyles from '../../ui/workspace/workspace.module.css';
import { ActionBar } from './action-bar.tsx';
import { markedOr } from './actions.ts';
import styles from './annotate.module.css';
import { CodingBar } from './coding/coding-bar.tsx';
import type { CodingMode } from './coding/use-coding.ts';
import { resetCursor, useCursor, useMarked } from './cursor.ts';
import type { Editing, SelectionProps } from './editing.ts';
import { CaretPicker } from './entity-picker.tsx';
import { layerLinks } from './layer-links.ts';
import { speakQuotation } from './speech/speaking.ts';
import { SpeechBar } from './speech/speech-bar.tsx';
import { textKeys } from './text-keys.ts';
import { useTextPointer, type Drag } from './use-text-pointer.ts';
import { spanBetween } from './words.ts';

interface Shape {
  readonly kind: 'words' | 'caret' | 'head';
  readonly place: { left: number; top: number; width: number; height: number };
}

const HINT =
  'Arrows move by word, and Shift extends. Enter makes a mention. The question mark lists every key.';
const CODING_HINT =
  'A value’s key codes the selected mention, and goes on. The question mark lists every key.';
/** One shared empty set, so that clearing marks when there are none does not redraw the text. */
const NONE_MARKED: ReadonlySet<MentionId> = new Set();

interface TextEditorProps extends SelectionProps {
  readonly scheme: Scheme;
  /** While a field is coded, its keys and its bar take the place of the editor's. */
  readonly coding: CodingMode | undefined;
  /** What the bar above the text says of the layer. */
  readonly children: ReactNode;
}

/** The reader with a caret, the entity picker and a bar of actions. */
export function TextEditor({
  editing,
  mention,
  onSelect,
  scheme,
  coding,
  children,
}: TextEditorProps): ReactElement {
  const { entry, document, layer } = editing;
  const settings = useDisplay();
  const display = useMemo(() => ({ ...settings, singletons: true }), [settings]);
  const links = layerLinks(document, layer);
  const { words, mentions } = useMarked();
  const marked = useMemo(() => (mentions.length > 0 ? new Set(mentions) : NONE_MARKED), [mentions]);
  const picking = useCursor((cursor) => cursor.picking);
  const speaking = useCursor((cursor) => cursor.speaking);
  const guided = useGuidedReading(entry);
  const shown = coding ? coding.field : scheme.fields.find(({ name }) => name === settings.field);
  const tagOf = useValueTags(document, layer, shown, coding?.advice?.guesses);

  const surface = useRef<TextSurface>(null);
  const currentSheet = useCallback(() => surface.current?.textWindow.currentSheet(), []);
  const focusText = useCallback(
    () => surface.current?.textWindow.scroller.current?.focus({ preventScroll: true }),
    [],
  );
  useEffect(focusText, [focusText]);
  const caretBox = useCallback(() => {
    const sheet = currentSheet();
    return (sheet && tokenBox(sheet, useCursor.getState().focus)) ?? new DOMRect();
  }, [currentSheet]);

  const { handlers, drag } = useTextPointer(editing, currentSheet);
  const pressInText = useKeysWithin(
    // oxlint-disable-next-line react/refs -- the sheet is read only when a key is pressed
    document.tokens.length > 0 && !coding ? textKeys(editing, currentSheet) : [],
  );
  const onKeyDown: typeof pressInText = (event) => {
    // A long text may finish a pending render on this key and focus the picker. The key is then the
    // picker's.
    if (event.target === window.document.activeElement) pressInText(event);
  };
  const editor: ReaderEditor = {
    hint: coding ? CODING_HINT : HINT,
    marked,
    handlers: { ...handlers, onKeyDown },
    onSpeech: ([first]) => speakQuotation(first),
    overlay: (text) => <CaretOverlay ref={surface} surface={text} />,
  };

  const moving = markedOr(editing, mention);
  const spans = moving.at(0)?.spans ?? words;
  return (
    <>
      <TextBar entry={entry} scope={layer.id} onArrive={resetCursor}>
        {children}
      </TextBar>
      <div className={`${readStyles.text} ${styles.text}`}>
        <Reader
          label="Annotated text"
          document={document}
          layer={layer}
          links={links}
          display={display}
          tagOf={tagOf}
          selected={mention?.id}
          onSelect={onSelect}
          {...guided}
          editor={editor}
        />
      </div>
      {shown && !coding && <ValueLegend field={shown} />}
      {speaking ? (
        <SpeechBar
          key={serialOf(speaking)}
          editing={editing}
          speaking={speaking}
          returnFocus={focusText}
        />
      ) : coding ? (
        <CodingBar
          key={coding.field?.name}
          editing={editing}
          scheme={scheme}
          mode={coding}
          mention={mention}
          returnFocus={focusText}
        />
      ) : (
        <ActionBar editing={editing} mentions={moving} returnFocus={focusText} />
      )}
      {picking && spans.length > 0 && (
        <CaretPicker
          editing={editing}
          moving={moving}
          spans={spans}
          anchor={caretBox}
          returnFocus={focusText}
        />
      )}
      {drag && <DragLabel editing={editing} drag={drag} />}
    </>
  );
}

function DragLabel({ editing, drag }: { editing: Editing; drag: Drag }): ReactElement {
  const { document } = editing.entry;
  const { mentions, entity, x, y } = drag;
  const target =
    entity === undefined ? undefined : entityStyles(document, editing.layer).get(entity);
  return (
    <div className={styles.dragLabel} style={{ left: x, top: y }}>
      <bdi>
        {mentions.length > 1
          ? counted(mentions.length, 'mention')
          : textOf(document, mentions[0].spans)}
      </bdi>
      {' → '}
      {target ? (
        <b style={{ color: target.colour }}>
          <bdi>{target.name}</bdi>
        </b>
      ) : (
        'a mention or an entity'
      )}
    </div>
  );
}

/** Paints the selected words, the caret and the selected mention's head, apart from the text. */
function CaretOverlay({
  surface,
  ref,
}: {
  surface: TextSurface;
  ref: Ref<TextSurface>;
}): ReactElement {
  useImperativeHandle(ref, () => surface);
  const { textWindow, view, goTo, markup } = surface;
  const { currentSheet, scroller, reflows, firstBlock, endBlock } = textWindow;
  const focus = useCursor((cursor) => cursor.focus);
  const spoken = useCursor((cursor) => cursor.spoken);
  const marked = useMarked().words;
  const words = spoken ?? marked;
  const [shapes, setShapes] = useState<readonly Shape[]>([]);

  // The speech bar takes room from the text, and may come to cover the caret.
  const demand = `${focus} ${spoken !== undefined}`;
  const revealed = useRef(demand);
  useLayoutEffect(() => {
    const sheet = currentSheet();
    if (demand === revealed.current || !sheet || !scroller.current) return;
    const hasOnlyClosed = revealed.current === `${focus} true`;
    revealed.current = demand;
    if (hasOnlyClosed) return;
    const box = tokenBox(sheet, focus);
    const { top, bottom } = scroller.current.getBoundingClientRect();
    if (!box || box.top < top || box.bottom > bottom) goTo(focus, 0.5);
  }, [demand, focus, currentSheet, scroller, goTo]);

  useLayoutEffect(() => {
    const sheet = currentSheet();
    if (!sheet) return;
    const origin = sheet.element.getBoundingClientRect();
    const shapesOf = (kind: Shape['kind'], { start, end }: Span): Shape[] =>
      boxesOf(sheet, {
        start: Math.max(start, view.firstToken),
        end: Math.min(end, view.lastToken + 1),
      }).map(({ left, top, width, height }) => ({
        kind,
        place: { left: left - origin.left, top: top - origin.top, width, height },
      }));
    const { selected, document } = markup;
    const isPhrase = selected && positionsOf(selected.spans).length > 1;
    const head = isPhrase ? headOf(selected, syntaxOf(document)) : undefined;
    // oxlint-disable-next-line react/set-state-in-effect -- the shapes follow from measuring the DOM
    setShapes([
      ...words.flatMap((span) => shapesOf('words', span)),
      ...(selected ? [] : shapesOf('caret', spanBetween(focus, focus))),
      ...(head === undefined ? [] : shapesOf('head', spanBetween(head, head))),
    ]);
  }, [currentSheet, words, focus, markup, view, reflows, firstBlock, endBlock]);

  return (
    <div aria-hidden>
      {shapes.map(({ kind, place }, at) => (
        <span key={at} className={styles.shape} data-shape={kind} style={place} />
      ))}
    </div>
  );
}
