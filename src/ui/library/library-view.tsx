import { FileUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { MAX_KEPT_CHARACTERS } from '../../state/kept-pastes.ts';
import common from '../common/common.module.css';
import { counted } from '../common/figures.ts';
import { FilePicker } from '../files/file-picker.tsx';
import { PasteBox } from '../files/paste-box.tsx';
import { CorpusShelf } from './corpus-shelf.tsx';
import { Credits } from './credits.tsx';
import styles from './library.module.css';
import { ModelList } from './model-list.tsx';
import { OfferedFiles } from './offered-files.tsx';
import { OwnDocuments } from './own-documents.tsx';
import { SampleShelf } from './sample-shelf.tsx';

export function LibraryView(): ReactElement {
  return (
    <div className={styles.scroller}>
      <title>Library · Postcedent</title>
      <div className={styles.page}>
        <div className={common.stack}>
          <h1>Library</h1>
          <div className={styles.intake}>
            <PasteBox />
            <div className={styles.dropZone}>
              <FileUp size={24} strokeWidth={1.25} aria-hidden />
              <strong>Drop files, folders or zips anywhere</strong>
              <p className={common.note}>
                Plain text, CoNLL-U, CoNLL-2012, jsonlines, brackets, PTB trees, models
              </p>
              <div className={common.row}>
                <FilePicker />
                <FilePicker folder />
              </div>
            </div>
          </div>
          <p className={common.note}>
            Nothing leaves this browser. A pasted text of up to{' '}
            {counted(MAX_KEPT_CHARACTERS, 'character')} is kept through a reload, until you close
            the tab. Files, results and trained models are not kept: download what you want to save.
          </p>
        </div>
        <CorpusShelf />
        <OfferedFiles />
        <OwnDocuments />
        <SampleShelf />
        <ModelList />
        <Credits />
      </div>
    </div>
  );
}
