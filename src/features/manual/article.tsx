import type { Tokens } from 'marked';
import {
  createElement,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { sum } from '../../core/util/lists.ts';
import { drawToken, drawTokens, type OwnDrawing } from '../../ui/common/markdown.tsx';
import { PlaceLink } from '../../ui/common/place-link.tsx';
import { FRONT_PAGE, manualPlace, pathFrom } from './address.ts';
import styles from './article.module.css';
import { PAGES, siteAddressOf } from './files.ts';
import { MarkedWords } from './marked-words.tsx';
import { isComment, plainText, withCurlyQuotes, type Page } from './page.ts';

/** A page of the manual. The words of `found`, the search that led here, are highlighted. */
export function Article({ page, found = '' }: { page: Page; found?: string }): ReactElement {
  const own = drawingOf(page, found);
  return (
    <article className={styles.article} data-front={page.name === FRONT_PAGE || undefined}>
      {page.sections.map(({ heading, anchor, body }) => (
        <section key={anchor} data-section={anchor} tabIndex={-1}>
          {createElement(
            `h${heading.depth}`,
            {},
            heading.depth === 1 ? (
              drawTokens(heading.tokens, own)
            ) : (
              <PlaceLink {...manualPlace(`${page.name}#${anchor}`)}>
                {drawTokens(heading.tokens, own)}
              </PlaceLink>
            ),
          )}
          {drawTokens(body, own)}
        </section>
      ))}
    </article>
  );
}

function drawingOf(page: Page, found: string): OwnDrawing {
  const words = (text: string): ReactNode => <MarkedWords text={text} query={found} />;
  const own: OwnDrawing = (token) => {
    switch (token.type) {
      case 'text':
        return token.tokens ? undefined : words(withCurlyQuotes(token.text));
      case 'codespan':
        return <code>{words(token.text)}</code>;
      // What scrolls sideways takes the focus, so that the arrow keys can scroll it.
      case 'code':
        return <pre tabIndex={0}>{words(token.text)}</pre>;
      case 'table': {
        const style = { '--least-width': `${leastWidthOf(token)}rem` } as CSSProperties;
        return (
          <div className={styles.table} style={style} tabIndex={0}>
            {drawToken(token, own)}
          </div>
        );
      }
      case 'image':
        return <Picture src={siteAddressOf(pathFrom(page.path, token.href))} alt={token.text} />;
      case 'html':
        return isComment(token) ? '' : undefined;
      case 'link':
        return /^[a-z]+:/.test(token.href)
          ? undefined
          : drawLink(token, page, drawTokens(token.tokens, own));
      default:
        return undefined;
    }
  };
  return own;
}

/** A press shows it at full size, where it scrolls sideways. */
function Picture({ src, alt }: { src?: string; alt: string }): ReactElement {
  const [isLarge, setLarge] = useState(false);
  return (
    <span className={styles.picture}>
      <button
        type="button"
        title="Full size"
        aria-pressed={isLarge}
        onClick={() => setLarge(!isLarge)}
      >
        <img src={src} alt={alt} />
      </button>
    </span>
  );
}

/** In rem. Any narrower, and a column of sentences would be a word wide, so the table scrolls instead. */
function leastWidthOf({ header, rows }: Tokens.Table): number {
  return sum([...header.keys()], (column) => {
    const longest = Math.max(0, ...rows.map((row) => plainText(row[column].tokens).length));
    return Math.min(10.5, 2 + longest / 7);
  });
}

function drawLink({ href, text }: Tokens.Link, from: Page, label: ReactNode): ReactNode {
  const path = pathFrom(from.path, href);
  const page = PAGES.find((each) => each.path === path);
  if (page) {
    return <PlaceLink {...manualPlace(page.name + href.replace(/^[^#]*/, ''))}>{label}</PlaceLink>;
  }
  const address = siteAddressOf(path);
  if (address)
    return (
      <a href={address} target="_blank">
        {label}
      </a>
    );
  // The site has no copy of the source code, so the reader is told where the file is.
  return text.includes(path) ? (
    label
  ) : (
    <>
      {label} (<code>{path}</code> in the source)
    </>
  );
}
