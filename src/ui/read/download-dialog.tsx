import { Download } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { extensionOf, FORMAT_NAMES, type FormatName } from '../../core/formats/write.ts';
import type { Document } from '../../core/model/document.ts';
import type { Run } from '../../core/model/run.ts';
import { writeFile } from '../../state/exporting.ts';
import common from '../common/common.module.css';
import { FailureNotice } from '../common/failure-notice.tsx';
import { Field } from '../common/field.tsx';
import { useAnswer } from '../common/use-answer.ts';
import { saveFile } from '../files/save-file.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Notice } from '../kit/notice.tsx';
import { ProgressBar } from '../kit/progress-bar.tsx';
import { Select } from '../kit/select.tsx';
import styles from './toolbar.module.css';

const FORMAT_LABELS: Partial<Record<string, string>> = {
  conllu: 'CoNLL-U (CorefUD)',
  conll2012: 'CoNLL-2012',
  jsonl: 'jsonlines',
  brackets: 'Bracket notation',
  text: 'Plain text',
};
const PREDICTED = 'predicted';

interface DownloadDialogProps {
  readonly document: Document;
  readonly run: Run | undefined;
  readonly onClose: () => void;
}

export function DownloadDialog({ document, run, onClose }: DownloadDialogProps): ReactElement {
  const [format, setFormat] = useState<FormatName>('jsonl');
  const [picked, setPicked] = useState<string>();
  const sources = [
    ...(run ? [{ value: PREDICTED, label: `Predicted by ${run.model}` }] : []),
    ...document.layers.map(({ name }, index) => ({
      value: String(index),
      label: `From the file: ${name}`,
    })),
  ];
  const source = picked ?? sources.at(0)?.value;

  const write = useCallback(
    (signal: AbortSignal) => {
      const item =
        source === PREDICTED
          ? { document, layer: run?.layer, run }
          : { document, layer: document.layers[Number(source)] };
      return writeFile({ items: [item], format }, signal);
    },
    [document, run, source, format],
  );
  const { pending, value: file, error, retry } = useAnswer(write);
  const stem = source === PREDICTED ? `${document.id}.${run?.model}` : document.id;
  const name = `${stem}.${extensionOf(format).replace(/^\./, '')}`;

  const action = (
    <Button
      variant="primary"
      icon={Download}
      disabled={!file}
      onClick={() => file && saveFile(name, file.blob)}
    >
      Download
    </Button>
  );
  return (
    <Dialog open wide onOpenChange={onClose} title="Download" description={name} actions={action}>
      <div className={common.stack}>
        <div className={common.row}>
          <Field caption="Annotation">
            <Select
              label="Annotation"
              placeholder="None yet"
              disabled={sources.length === 0}
              value={source}
              options={sources}
              onChange={setPicked}
            />
          </Field>
          <Field caption="Format">
            <Select
              label="Format"
              value={format}
              options={FORMAT_NAMES.map((value) => ({
                value,
                label: FORMAT_LABELS[value] ?? value,
              }))}
              onChange={setFormat}
            />
          </Field>
        </div>
        <pre className={styles.preview} role="group" aria-label="Preview" tabIndex={0}>
          {file?.preview}
        </pre>
        {pending && <ProgressBar label="Writing" />}
        {error && <FailureNotice message={error} onRetry={retry} />}
        {file && <Losses losses={file.losses} />}
      </div>
    </Dialog>
  );
}

function Losses({ losses }: { losses: readonly string[] }): ReactElement {
  if (losses.length === 0) return <Notice tone="success">Nothing is lost in this format.</Notice>;
  return (
    <Notice tone="warning" title="Lost in this format">
      <ul className={styles.losses}>
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </Notice>
  );
}
