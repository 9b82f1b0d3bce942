import type { ReactElement } from 'react';
import { counted } from '../../core/util/words.ts';
import { EXERCISE, KEPT_EXERCISE } from '../../features/classroom/classroom.records.ts';
import { EXPERIMENT } from '../../features/lab/lab.records.ts';
import { useHeaders } from '../../project/library.ts';
import { useRecords } from '../../project/project.ts';
import common from '../../ui/common/common.module.css';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import styles from './home.module.css';
import { recentDocuments } from './recent.ts';

const MOST_DOCUMENTS = 4;

/** Links to the user's latest documents and other work. It draws nothing on a first visit. */
export function RecentWork(): ReactElement | null {
  const documents = recentDocuments(useHeaders());
  const shelves = [
    { nouns: ['document'], count: documents.length, view: 'library' },
    { nouns: EXERCISE.nouns, count: useRecords(EXERCISE).length, view: 'teach' },
    { nouns: KEPT_EXERCISE.nouns, count: useRecords(KEPT_EXERCISE).length, view: 'exercise' },
    {
      nouns: EXPERIMENT.nouns,
      count: useRecords(EXPERIMENT).length,
      view: 'library',
    },
  ].filter(({ count }) => count > 0);
  if (shelves.length === 0) return null;
  return (
    <section className={styles.recent} aria-label="Your recent work">
      <div className={styles.shelves}>
        <span className={common.caption}>Your recent work</span>
        {shelves.map(({ nouns: [one, many], count, ...place }) => (
          <PlaceLink key={one} {...place}>
            {counted(count, one, many)}
          </PlaceLink>
        ))}
      </div>
      {documents.length > 0 && (
        <ul className={common.list}>
          {documents.slice(0, MOST_DOCUMENTS).map(({ header, parameters }) => (
            <li key={header.id}>
              <PlaceLink view="read" parameters={parameters} title={header.title}>
                <bdi>{header.title}</bdi>
                <span className={common.note}>
                  {parameters.edit
                    ? `Annotating “${parameters.edit}”`
                    : (header.corpus?.title ?? counted(header.tokens, 'token'))}
                </span>
              </PlaceLink>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
