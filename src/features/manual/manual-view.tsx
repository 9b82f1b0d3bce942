import { BookX, ChevronDown, Search } from 'lucide-react';
import { useEffect, useMemo, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { useKeys } from '../../ui/keymap.ts';
import { EmptyState } from '../../ui/kit/notice.tsx';
import { adjustPlace, navigate, stepTo, useRoute, useSubPath } from '../../ui/route.ts';
import { manualPlace } from './address.ts';
import { Article } from './article.tsx';
import { ContentsList } from './contents-list.tsx';
import { PAGES } from './files.ts';
import styles from './manual.module.css';
import type { Page } from './page.ts';
import { placeOfHit, SearchResults } from './search-results.tsx';
import { search } from './search.ts';
import { useScrollPlace } from './use-scroll-place.ts';

export function ManualView(): ReactElement {
  const name = useSubPath();
  const parameters = useRoute((route) => route.parameters);
  const { q: query = '', found } = parameters;
  const page = PAGES.find((each) => each.name === name);
  const hits = useMemo(() => search(PAGES, query), [query]);
  const isWide = useMediaQuery('(width >= 52rem)');
  const field = useRef<HTMLInputElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  const drawer = useRef<HTMLDetailsElement>(null);
  useScrollPlace(pane, parameters);
  useEffect(() => drawer.current?.removeAttribute('open'), [parameters]);
  useKeys([{ description: 'Search the manual', keys: { '/': () => field.current?.select() } }]);

  // Starting a search is a step that Back undoes, and each further letter is not.
  const setQuery = (q: string): void => (query ? adjustPlace : stepTo)({ q: q || undefined });

  const onSearchKey = (event: KeyboardEvent<HTMLElement>): void => {
    if (!query || event.nativeEvent.isComposing) return;
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-search-stop]')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (at < 0) return;
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Escape') setQuery('');
    else if (event.key === 'Enter' && at === 0 && hits.length > 0) {
      const best = placeOfHit(hits[0], query);
      field.current?.blur();
      navigate(best.view, best.parameters);
    } else return;
    event.preventDefault();
  };

  return (
    <div className={styles.manual} onKeyDown={onSearchKey}>
      <div className={styles.side}>
        <div className={styles.search} role="search">
          <Search size={16} aria-hidden />
          <input
            ref={field}
            type="search"
            aria-label="Search the manual"
            placeholder="Search the manual"
            autoComplete="off"
            spellCheck={false}
            data-search-stop
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
          {!query && <kbd aria-hidden>/</kbd>}
        </div>
        {isWide ? (
          <ContentsList open={page} />
        ) : (
          <details ref={drawer} className={styles.drawer}>
            <summary>
              Contents <ChevronDown size={16} aria-hidden />
            </summary>
            <ContentsList open={page} />
          </details>
        )}
      </div>
      <div ref={pane} className={styles.pane} tabIndex={0}>
        {query.trim() ? (
          <SearchResults hits={hits} query={query} />
        ) : page ? (
          <>
            <Article key={page.name} page={page} found={found} />
            <Neighbours page={page} />
          </>
        ) : (
          <EmptyState icon={BookX} title="The manual has no page at this address">
            Search it, or <PlaceLink {...manualPlace()}>see its contents</PlaceLink>.
          </EmptyState>
        )}
      </div>
    </div>
  );
}

function Neighbours({ page }: { page: Page }): ReactElement {
  const at = PAGES.indexOf(page);
  const link = (rel: string, label: string, to?: Page): ReactElement | undefined =>
    to && (
      <PlaceLink {...manualPlace(to.name)} rel={rel}>
        <small>{label}</small> {to.title}
      </PlaceLink>
    );
  return (
    <nav className={styles.neighbours} aria-label="Neighbouring pages">
      {link('prev', 'Previous', PAGES[at - 1])}
      {link('next', 'Next', PAGES[at + 1])}
    </nav>
  );
}
