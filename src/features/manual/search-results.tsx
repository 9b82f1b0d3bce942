import type { ReactElement } from 'react';
import { counted } from '../../core/util/words.ts';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import type { Place } from '../../ui/place.ts';
import { manualPlace } from './address.ts';
import styles from './manual.module.css';
import { MarkedWords } from './marked-words.tsx';
import type { Hit } from './search.ts';

const MOST_SHOWN = 40;

export function placeOfHit({ page, section }: Hit, query: string): Place {
  const { view, parameters } = manualPlace(`${page.name}#${section.anchor}`);
  return { view, parameters: { ...parameters, found: query } };
}

export function SearchResults({ hits, query }: { hits: Hit[]; query: string }): ReactElement {
  return (
    <div className={styles.results}>
      <h1>Search the manual</h1>
      <p role="status">
        {hits.length === 0
          ? `Nothing was found for “${query}”. Try fewer words, or the beginning of one.`
          : `Found in ${counted(hits.length, 'section')}.`}
        {hits.length > MOST_SHOWN && ` These are the best ${MOST_SHOWN}.`}
      </p>
      <ol>
        {hits.slice(0, MOST_SHOWN).map((hit) => (
          <li key={`${hit.page.name}#${hit.section.anchor}`}>
            <PlaceLink {...placeOfHit(hit, query)} data-search-stop>
              <strong>
                {hit.section !== hit.page.sections[0] && <span>{hit.page.title} › </span>}
                <MarkedWords text={hit.section.title} query={query} />
              </strong>
              <MarkedWords text={hit.snippet} query={query} />
            </PlaceLink>
          </li>
        ))}
      </ol>
    </div>
  );
}
