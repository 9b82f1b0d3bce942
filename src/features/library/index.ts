// What other features use of the Library. The app passes in what it needs of them, which avoids cycles.
import { lazyPart } from '../../ui/common/lazy-part.tsx';

export { droppedFiles, FilePicker } from './files/file-picker.tsx';
export { readInWorkers, type FileHandler } from './files/importing.ts';
export { PasteBox } from './files/paste-box.tsx';

export const AddCorpus = lazyPart(() => import('./corpora/add-corpus.tsx'), 'AddCorpus');
export const EditMetadata = lazyPart(() => import('./metadata/edit-metadata.tsx'), 'EditMetadata');
