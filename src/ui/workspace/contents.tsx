// A text's chapters, to go to or to change.
import { Check, EyeOff, Pencil, Redo2, Undo2, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import {
  withChapterAt,
  withChapterChanged,
  withoutChapter,
} from '../../core/doc/chapter-changes.ts';
import { chaptersOf, chapterTitle, type Chapter } from '../../core/doc/chapters.ts';
import { textOf, type Document } from '../../core/doc/document.ts';
import type { Span } from '../../core/doc/span.ts';
import { describeFailure } from '../../jobs/failure.ts';
import { setChapters } from '../../project/documents.ts';
import { findEntry, type LibraryEntry } from '../../project/library.ts';
import { redo, undo, useHistory } from '../../project/store/history.ts';
import common from '../common/common.module.css';
import { SaveState } from '../common/save-state.tsx';
import { listKeys, useKeysWithin } from '../keymap.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Select } from '../kit/controls.tsx';
import { TextField } from '../kit/fields.tsx';
import { Notice } from '../kit/notice.tsx';
import { useInView } from './guide.ts';
import styles from './text-bar.module.css';

const TITLE_TOKENS = 9;
const LONGEST_TITLE = 300;

type Change = (chapters: readonly Chapter[]) => readonly Chapter[] | undefined;

interface ContentsProps {
  readonly entry: LibraryEntry;
  /** The index of the chapter on the screen. */
  readonly here: number;
  readonly scope?: string;
  readonly onChoose: (token: number) => void;
}

export function Contents(props: ContentsProps): ReactElement {
  const { entry, here, scope = `${entry.id} chapters`, onChoose } = props;
  const { document } = entry;
  const chapters = chaptersOf(document);
  const [isEditing, setEditing] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [row, setRow] = useState(here);
  const list = useRef<HTMLOListElement>(null);
  const controlAt = (at: number) =>
    list.current?.children.item(at)?.querySelector<HTMLElement>('button, input');
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (!list.current || !current) return;
    list.current.scrollTop = current.offsetTop - list.current.clientHeight / 2;
    if (!isEditing) current.querySelector('button')?.focus({ preventScroll: true });
  }, [isEditing]);
  const onKeyDown = useKeysWithin(
    // oxlint-disable-next-line react/refs -- the list is read only when a key is pressed
    listKeys('chapter', row, chapters.length, (at) =>
      controlAt(Math.max(0, Math.min(at, chapters.length - 1)))?.focus(),
    ),
  );

  // A title commits as its field disappears, and by then the chapters may differ from those that
  // were drawn.
  function change(next: Change): void {
    try {
      setChapters(entry.id, next(chaptersOf((findEntry(entry.id) ?? entry).document)), scope);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(describeFailure(error));
    }
  }

  return (
    <div className={styles.contents}>
      <div className={common.spread}>
        <h2 className={common.caption}>Contents</h2>
        <div className={styles.tools}>
          {isEditing && <History scope={scope} />}
          <Button
            variant="quiet"
            icon={isEditing ? Check : Pencil}
            onClick={() => setEditing(!isEditing)}
          >
            {isEditing ? 'Finish' : 'Edit'}
          </Button>
        </div>
      </div>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <ol ref={list} className={styles.list} onKeyDown={isEditing ? undefined : onKeyDown}>
        {chapters.map((chapter, at) => (
          <li key={chapter.start} aria-current={at === here ? 'location' : undefined}>
            {isEditing ? (
              <ChapterFields
                chapter={chapter}
                change={change}
                onRemove={
                  chapters.length > 1 ? () => controlAt(at > 0 ? at - 1 : 1)?.focus() : undefined
                }
              />
            ) : (
              <button
                type="button"
                className={styles.entry}
                tabIndex={at === row ? 0 : -1}
                data-outside={chapter.outside}
                onFocus={() => setRow(at)}
                onClick={() => onChoose(chapter.start)}
              >
                <bdi>{chapterTitle(chapter)}</bdi>
                <small>
                  {chapter.outside
                    ? 'set apart'
                    : `${Math.floor((100 * chapter.start) / Math.max(1, document.tokens.length))}%`}
                </small>
              </button>
            )}
          </li>
        ))}
      </ol>
      {!isEditing && chapters.length === 1 && !document.chapters && (
        <p className={common.note}>No headings divide this text. Press Edit to start a chapter.</p>
      )}
      {isEditing && (
        <>
          <NewChapter document={document} change={change} />
          <div className={common.spread}>
            <Button
              variant="quiet"
              disabled={!document.chapters}
              onClick={() => change(() => undefined)}
            >
              Go back to the headings
            </Button>
            {document.chapters && <SaveState />}
          </div>
        </>
      )}
    </div>
  );
}

/**
 * Undo and redo for chapters. In the editor the history is the layer's, and only its changes to
 * chapters are undone here.
 */
function History({ scope }: { scope: string }): ReactElement {
  const { undoLabel, redoLabel } = useHistory(scope);
  const isOurs = (label?: string): boolean => label?.includes('chapters') ?? false;
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        repeats
        disabled={!isOurs(undoLabel)}
        onClick={() => undo(scope)}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        repeats
        disabled={!isOurs(redoLabel)}
        onClick={() => redo(scope)}
      />
    </>
  );
}

interface ChapterFieldsProps {
  readonly chapter: Chapter;
  readonly change: (next: Change) => void;
  /** Called just before the chapter is removed. Absent for the only chapter. */
  readonly onRemove?: () => void;
}

function ChapterFields({ chapter, change, onRemove }: ChapterFieldsProps): ReactElement {
  const name = chapterTitle(chapter);
  const changeOwn = (next: (chapters: readonly Chapter[], at: number) => Chapter[]): void =>
    change((chapters) => {
      const at = chapters.findIndex(({ start }) => start === chapter.start);
      return at < 0 ? chapters : next(chapters, at);
    });
  return (
    <>
      <TextField
        label={`Title of ${name}`}
        value={chapter.title}
        placeholder={name}
        maxLength={LONGEST_TITLE}
        onCommit={(title) => changeOwn((all, at) => withChapterChanged(all, at, { title }))}
      />
      <IconButton
        icon={EyeOff}
        label={`Set ${name} apart from the story`}
        aria-pressed={chapter.outside ?? false}
        onClick={() =>
          changeOwn((all, at) => withChapterChanged(all, at, { outside: !chapter.outside }))
        }
      />
      <IconButton
        icon={X}
        label={`Remove the break at ${name}`}
        disabled={!onRemove}
        onClick={() => {
          onRemove?.();
          changeOwn(withoutChapter);
        }}
      />
    </>
  );
}

/** Offers the sentences that are on the screen. */
function NewChapter({
  document,
  change,
}: {
  document: Document;
  change: (next: Change) => void;
}): ReactElement {
  const view = useInView();
  const taken = new Set(chaptersOf(document).map(({ start }) => start));
  const sentences = document.sentences.filter(
    ({ start, end }) => end > view.start && start < view.end && !taken.has(start),
  );
  const titleOf = ({ start, end }: Span): string =>
    textOf(document, [{ start, end: Math.min(end, start + TITLE_TOKENS) }]) +
    (end > start + TITLE_TOKENS ? '…' : '');
  return (
    <Select
      label="Start a chapter here"
      placeholder="Start a chapter here…"
      value={undefined}
      disabled={sentences.length === 0}
      options={sentences.map((sentence, at) => ({
        value: String(at),
        label: titleOf(sentence),
        group: 'At a sentence on the screen',
      }))}
      onChange={(at) => {
        const sentence = sentences[Number(at)];
        change((chapters) => withChapterAt(chapters, sentence.start, titleOf(sentence)));
      }}
    />
  );
}
