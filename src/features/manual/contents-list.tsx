import { useEffect, useRef, type ReactElement } from 'react';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { FRONT_PAGE, manualPlace } from './address.ts';
import { CONTENTS } from './contents.ts';
import { pagesUnder } from './files.ts';
import styles from './manual.module.css';
import type { Page } from './page.ts';

/** Every page, and the headings of the one that is open. */
export function ContentsList({ open }: { open?: Page }): ReactElement {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('li:has(> [aria-current])')?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <nav ref={list} className={styles.contents} aria-label="Contents">
      <PlaceLink {...manualPlace()} aria-current={open?.name === FRONT_PAGE ? 'page' : undefined}>
        The manual
      </PlaceLink>
      {CONTENTS.map(({ title, pages }) => (
        <div key={title}>
          <p>{title}</p>
          <ul>
            {pages
              .flatMap((page) => [page, ...pagesUnder(page.name)])
              .map((page) => (
                <li key={page.name} data-depth={page.name.split('/').length}>
                  <PlaceLink
                    {...manualPlace(page.name)}
                    aria-current={page.name === open?.name ? 'page' : undefined}
                  >
                    {page.title}
                  </PlaceLink>
                  {page.name === open?.name && <Headings page={open} />}
                </li>
              ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

function Headings({ page }: { page: Page }): ReactElement {
  return (
    <ul className={styles.headings}>
      {page.sections
        .filter(({ heading }) => heading.depth === 2)
        .map(({ anchor, title }) => (
          <li key={anchor}>
            <PlaceLink {...manualPlace(`${page.name}#${anchor}`)}>{title}</PlaceLink>
          </li>
        ))}
    </ul>
  );
}
