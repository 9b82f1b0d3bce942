import type { ReactElement } from 'react';
import { importOfferedFiles, listOfferedFiles } from '../../state/offered.ts';
import common from '../common/common.module.css';
import { counted, fileSize } from '../common/figures.ts';
import { useAnswer } from '../common/use-answer.ts';
import { Button } from '../kit/button.tsx';
import styles from './library.module.css';
import { Shelf } from './shelf.tsx';

export function OfferedFiles(): ReactElement | null {
  const { value: files = [] } = useAnswer(listOfferedFiles);
  if (files.length === 0) return null;
  const openAll = files.length > 1 && (
    <Button variant="primary" onClick={() => void importOfferedFiles(files)}>
      Open all {counted(files.length, 'file')}
    </Button>
  );
  return (
    <Shelf title="Files from the command line" aside={openAll}>
      <div className={styles.rows}>
        <table className={common.table}>
          <tbody>
            {files.map((file) => (
              <tr key={file.url}>
                <th scope="row">{file.name}</th>
                <td className={common.figure}>{fileSize(file.size)}</td>
                <td className={common.figure}>
                  <Button
                    aria-label={`Open ${file.name}`}
                    onClick={() => void importOfferedFiles([file])}
                  >
                    Open
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Shelf>
  );
}
