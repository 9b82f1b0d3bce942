import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { removeEntry, useLibrary, type LibraryEntry } from '../../state/library.ts';
import { restorePastes } from '../../state/pasting.ts';
import common from '../common/common.module.css';
import { FailureNotice } from '../common/failure-notice.tsx';
import { counted } from '../common/figures.ts';
import { useAnswer } from '../common/use-answer.ts';
import { Button } from '../kit/button.tsx';
import { IconButton } from '../kit/icon-button.tsx';
import { DocumentLink } from './document-link.tsx';
import styles from './library.module.css';
import { Shelf } from './shelf.tsx';

const PAGE_ROWS = 250;

export function DocumentTable(): ReactElement | null {
  const restored = useAnswer(restorePastes);
  const entries = useLibrary((library) => library.entries).filter(
    (entry) => entry.origin !== 'sample',
  );
  const [rows, setRows] = useState(PAGE_ROWS);
  if (restored.error) return <FailureNotice message={restored.error} onRetry={restored.retry} />;
  if (entries.length === 0) return null;

  const tokens = entries.reduce((total, { document }) => total + document.tokens.length, 0);
  const size = `${counted(entries.length, 'document')}, ${counted(tokens, 'token')}`;
  return (
    <Shelf title="Your documents" aside={<span className={common.note}>{size}</span>}>
      <div className={styles.rows}>
        <table className={common.table}>
          <thead>
            <tr>
              <th>Document</th>
              <th className={styles.optional}>From</th>
              <th className={common.figure}>Tokens</th>
              <th className={common.figure}>Mentions</th>
              <th className={styles.optional}>After a reload</th>
              <th>
                <span className="visually-hidden">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {entries.slice(0, rows).map((entry) => (
              <Row key={entry.key} entry={entry} />
            ))}
          </tbody>
        </table>
        {entries.length > rows && (
          <Button variant="quiet" onClick={() => setRows(rows + PAGE_ROWS)}>
            Show more
          </Button>
        )}
      </div>
    </Shelf>
  );
}

function Row({ entry }: { entry: LibraryEntry }): ReactElement {
  const { key, title, origin, kept, document } = entry;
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
      <td className={styles.optional}>{kept ? 'Kept' : 'Not kept'}</td>
      <td className={common.figure}>
        <IconButton icon={X} label={`Remove ${title}`} onClick={() => removeEntry(key)} />
      </td>
    </tr>
  );
}
