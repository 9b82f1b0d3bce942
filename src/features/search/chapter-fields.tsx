// The controls that choose one book and some of its chapters, and what an interval resamples.
import type { ReactElement } from 'react';
import type { SearchedDocument } from '../../core/search/searched.ts';
import {
  CHAPTER_FIELD,
  chapterRangeIn,
  hasChapters,
  storyChapters,
  type Units,
} from '../../core/search/units.ts';
import { Field } from '../../ui/common/field.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Segmented, Select } from '../../ui/kit/controls.tsx';
import { stepTo, useParameter } from '../../ui/route.ts';
import styles from './form.module.css';
import type { Scope } from './use-scope.ts';

const EVERY = ' ';

export function ChapterFields({ scope }: { scope: Scope }): ReactElement | null {
  const { entries = [], chosen = [] } = scope;
  const book = useParameter('book');
  const range = chapterRangeIn(useParameter('chapter'));
  const books = entries.filter((entry) => entry.key === book || hasChapters(entry));
  if (books.length === 0 && book === undefined && !range) return null;

  const chapters = chosen.length === 1 ? storyChapters(chosen[0].document) : [];
  const options = chapters.map(({ number, title }) => ({ value: String(number), label: title }));
  const { from, to } = range ?? { from: chapters.at(0)?.number, to: chapters.at(-1)?.number };
  const choose = (first = 0, last = 0): void =>
    stepTo({ chapter: first === last ? String(first) : `${first}-${last}`, hit: undefined });
  return (
    <section className={styles.chapters}>
      <h2>Chapters</h2>
      {(entries.length > 1 || book !== undefined) && (
        <Field caption="Book">
          <Select
            label="Book"
            value={book ?? EVERY}
            options={[
              { value: EVERY, label: 'Every document' },
              ...books.map(({ key, title }) => ({ value: key, label: title })),
            ]}
            onChange={(key) =>
              stepTo({ book: key === EVERY ? undefined : key, chapter: undefined, hit: undefined })
            }
          />
        </Field>
      )}
      {chapters.length > 1 && (
        <>
          <Field caption="From">
            <Select
              label="From chapter"
              value={String(from)}
              options={options}
              onChange={(first) => choose(Number(first), Math.max(Number(first), to ?? 0))}
            />
          </Field>
          <Field caption="To">
            <Select
              label="To chapter"
              value={String(to)}
              options={options}
              onChange={(last) => choose(Math.min(Number(last), from ?? 0), Number(last))}
            />
          </Field>
        </>
      )}
      {range && (
        <Button onClick={() => stepTo({ chapter: undefined, hit: undefined })}>All chapters</Button>
      )}
    </section>
  );
}

export function UnitsChoice({ units }: { units: Units }): ReactElement {
  return (
    <Segmented
      label="Intervals resample"
      value={units}
      options={[
        { value: 'documents', label: 'Documents' },
        { value: 'chapters', label: 'Chapters' },
      ]}
      onChange={(resample) => stepTo({ resample })}
    />
  );
}

/** What rates can be grouped by: metadata, and chapters unless a metadata field is called `chapter`. */
export function groupingsOf(
  documents: readonly SearchedDocument[],
  fields: readonly string[],
  asked: string | undefined,
): { fields: readonly string[]; field?: string; byChapter: boolean } {
  const canDivide = !fields.includes(CHAPTER_FIELD) && documents.some(hasChapters);
  const all = canDivide ? [CHAPTER_FIELD, ...fields] : fields;
  const field = all.find((name) => name === asked);
  return { fields: all, field, byChapter: canDivide && field === CHAPTER_FIELD };
}
