import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { removeEntry, type LibraryEntry } from '../../state/library.ts';
import common from '../common/common.module.css';
import { counted } from '../common/figures.ts';
import { Button } from '../kit/button.tsx';
import { IconButton } from '../kit/icon-button.tsx';
import { DocumentLink } from './document-link.tsx';
import styles from './library.module.css';

const PAGE_ROWS = 250;
const ROWS_IN_VIEW = 10;

export function describeSize(entries: readonly LibraryEntry[]): string {
  const tokens = entries.reduce((total, { document }) => total + document.tokens.length, 0);
  return `${counted(entries.length, 'document')}, ${counted(tokens, 'token')}`;
}

export function DocumentTable({ entries }: { entries: readonly LibraryEntry[] }): ReactElement {
  const [rows, setRows] = useState(PAGE_ROWS);
  const [query, setQuery] = useState('');
  const words = query.toLowerCase().split(/\s+/);
  const found = entries.filter(({ title, split = '' }) =>
    words.every((word) => word === split || title.toLowerCase().includes(word)),
  );
  const hasSplits = entries.some(({ split }) => split);
  return (
    <div className={common.stack}>
      {(entries.length > ROWS_IN_VIEW || query !== '') && (
        <div className={common.row}>
          <input
            className={common.input}
            type="search"
            aria-label="Filter the documents"
            placeholder={hasSplits ? 'Filter by name or split' : 'Filter by name'}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
          <span className={common.note} role="status">
            {query !== '' && `${found.length} of ${counted(entries.length, 'document')}`}
          </span>
        </div>
      )}
      <div className={styles.rows}>
        <table className={common.table}>
          <thead>
            <tr>
              <th>Document</th>
              <th className={styles.optional}>From</th>
              <th className={common.figure}>Tokens</th>
              <th className={common.figure}>Mentions</th>
              <th className={styles.optional}>{hasSplits ? 'Split' : 'After a reload'}</th>
              <th>
                <span className="visually-hidden">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {found.slice(0, rows).map((entry) => (
              <Row key={entry.key} entry={entry} showsSplit={hasSplits} />
            ))}
          </tbody>
        </table>
        {found.length > rows && (
          <Button variant="quiet" onClick={() => setRows(rows + PAGE_ROWS)}>
            Show more
          </Button>
        )}
      </div>
    </div>
  );
}

function Row({ entry, showsSplit }: { entry: LibraryEntry; showsSplit: boolean }): ReactElement {
  const { key, title, origin, kept, document, split } = entry;
  const keeping = kept ? 'Kept' : 'Not kept';
  return (
    <tr>
      <th scope="row">
        <DocumentLink documentKey={key}>{title}</DocumentLink>
      </th>
      <td className={styles.optional}>{origin === 'pasted' ? 'Pasted' : document.source?.file}</td>
      <td className={common.figure}>{document.tokens.length.toLocaleString('en')}</td>
      <td className={common.figure}>
        {document.layers[0]?.mentions.length.toLocaleString('en') ?? 'none'}
      </td>
      <td className={styles.optional}>{showsSplit ? split : keeping}</td>
      <td className={common.figure}>
        <IconButton icon={X} label={`Remove ${title}`} onClick={() => removeEntry(key)} />
      </td>
    </tr>
  );
}
