// Chooses a layer and a format, and shows what the file will hold and lack before it is saved.
import { BookOpen, Download } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Run } from '../../core/doc/run.ts';
import { FORMAT_NAMES, withParses, type FormatName } from '../../core/formats/write.ts';
import { counted } from '../../core/util/words.ts';
import type { JobControl } from '../../jobs/job.ts';
import { jobsIn } from '../../jobs/pool.ts';
import { useJob } from '../../jobs/use-job.ts';
import type { LibraryEntry } from '../../project/library.ts';
import { parseOf } from '../../project/runs.ts';
import { useScheme } from '../../project/schemes.ts';
import type { Id } from '../../project/store/record.ts';
import common from '../common/common.module.css';
import { FailureNotice } from '../common/failure-notice.tsx';
import { Field } from '../common/field.tsx';
import { JobProgress } from '../common/job-status.tsx';
import { LayerPicker } from '../common/layer-picker.tsx';
import { useEntries } from '../common/use-entries.ts';
import { Button } from '../kit/button.tsx';
import { Select, Toggle } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Notice } from '../kit/notice.tsx';
import { saveFile } from '../kit/save-file.ts';
import styles from './export-dialog.module.css';
import { planExport, type ExportFormat } from './plan.ts';
import { writeMentionTable } from './write-table.ts';

const { writeDocumentsJob } = jobsIn<typeof import('./write.job.ts')>('write');

const FORMAT_LABELS: Record<FormatName, string> = {
  conllu: 'CoNLL-U (CorefUD)',
  conll2012: 'CoNLL-2012',
  jsonl: 'jsonlines',
  webanno: 'WebAnno TSV (INCEpTION)',
  xmi: 'UIMA XMI (INCEpTION)',
  brat: 'brat standoff',
  brackets: 'Bracket notation',
  text: 'Plain text',
  layer: 'Postcedent layer (for another annotator)',
};
const FORMAT_OPTIONS: readonly { value: ExportFormat; label: string }[] = [
  ...FORMAT_NAMES.map((value) => ({ value, label: FORMAT_LABELS[value] })),
  { value: 'mentions', label: 'Table of mentions (CSV)' },
];

export interface ExportDialogProps {
  readonly documents: readonly Id[];
  /** The name of the layer to start from. By default it is each document's main layer. */
  readonly layer?: string;
  /** The reader's prediction for its one document, which is offered beside the layers. */
  readonly run?: Run;
  readonly startsFromRun?: boolean;
  readonly title?: string;
  /** One layer file for all the documents, named for the layer, to pass to another annotator. */
  readonly asLayerFile?: boolean;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function ExportDialog(props: ExportDialogProps): ReactElement {
  const { documents, asLayerFile, onClose, children } = props;
  const { entries, loading } = useEntries(documents);
  const scheme = useScheme(entries);
  const [layer, setLayer] = useState(props.layer);
  const [isRunChosen, setRunChosen] = useState(Boolean(props.startsFromRun));
  const [chosenFormat, setFormat] = useState<ExportFormat>();
  const [leavesOut, setLeavesOut] = useState<boolean>();
  // A run of an earlier version of the text is ignored, since its mentions would fall on the wrong
  // words.
  const run = props.run?.revision === entries.at(0)?.document.revision ? props.run : undefined;
  const chosenRun = isRunChosen ? run : undefined;
  const format = chosenFormat ?? (asLayerFile ? 'layer' : chosenRun ? 'jsonl' : ownFormat(entries));
  // A layer chosen by name is exported as it is shown, with suggestions. A table is for counting,
  // so it leaves them out by default.
  const keepsSuggestions = !(leavesOut ?? (layer === undefined || format === 'mentions'));
  const plan = useMemo(
    () => planExport(entries, { layer, run: chosenRun, keepsSuggestions }, format),
    [entries, layer, chosenRun, keepsSuggestions, format],
  );
  const { items, suggestions, warnings } = plan;
  const zipped = !plan.isOneFile && !asLayerFile;
  const write = useCallback(
    async (control: JobControl) => {
      if (format === 'mentions') return writeMentionTable(items, entries, scheme, control);
      const parsed = await withParses(items, format, (item, fraction) => {
        control.onProgress({ stage: 'Parsing, to find heads', fraction });
        // The export must work even if the parser cannot be fetched. A note then says where its
        // heads came from.
        return parseOf(item, { signal: control.signal }).catch(
          () => void control.signal.throwIfAborted(),
        );
      });
      return writeDocumentsJob({ items: parsed, format, zipped }, control);
    },
    [items, entries, scheme, format, zipped],
  );
  const writing = useJob(items.length > 0 ? write : undefined);
  const file = writing.value;
  const busy = [loading, writing].find(({ pending, error }) => pending || error);
  const isForLayer = asLayerFile && layer !== undefined && !plan.stem.endsWith(`.${layer}`);
  const name = (isForLayer ? `${plan.stem}.${layer}` : plan.stem) + (file?.extension ?? '');

  const action = (
    <>
      {format === 'mentions' && (
        <Button
          icon={BookOpen}
          disabled={!file?.codebook}
          onClick={() =>
            file?.codebook && saveFile(name.replace(/csv$/, 'codebook.csv'), file.codebook)
          }
        >
          Codebook
        </Button>
      )}
      <Button
        variant="primary"
        icon={Download}
        disabled={!file}
        onClick={() => file && saveFile(name, file.blob)}
      >
        Download
      </Button>
    </>
  );
  const title =
    props.title ??
    `Export ${counted(loading.pending ? documents.length : items.length, 'document')}`;
  return (
    <Dialog open wide onOpenChange={onClose} title={title} description={name} actions={action}>
      <div className={common.stack}>
        <div className={common.row}>
          <Field caption="Annotation">
            <LayerPicker
              label="Annotation"
              predictions
              headers={entries}
              value={layer}
              onChange={(chosen) => {
                setLayer(chosen);
                setRunChosen(false);
              }}
              others={run && [{ value: 'run', label: `Predicted by ${run.model}` }]}
              other={chosenRun && 'run'}
              onOther={() => setRunChosen(true)}
            />
          </Field>
          <Field caption="Format">
            <Select label="Format" value={format} options={FORMAT_OPTIONS} onChange={setFormat} />
          </Field>
          {children}
        </div>
        {suggestions > 0 && (
          <Toggle
            label={`Leave out ${counted(suggestions, 'unreviewed suggestion')}`}
            checked={!keepsSuggestions}
            onChange={setLeavesOut}
          />
        )}
        <pre
          className={styles.preview}
          data-table={format === 'mentions' || undefined}
          role="group"
          aria-label="Preview"
          tabIndex={0}
        >
          {file?.preview}
        </pre>
        {busy?.pending && (
          <JobProgress label="Writing" progress={busy.progress} onCancel={onClose} />
        )}
        {busy?.error && <FailureNotice message={busy.error} onRetry={busy.retry} />}
        <Warnings title="Not all of it is finished annotation" sentences={warnings}>
          {keepsSuggestions &&
            suggestions > 0 &&
            MARKS_SUGGESTIONS.includes(format) &&
            'Suggestions are marked, and stay suggestions here. To other tools they are written as if accepted.'}
        </Warnings>
        <Warnings title="Lost in this format" sentences={file?.losses ?? []} />
        <Warnings title="Added in this format" sentences={file?.notes ?? []} />
        <Warnings title="About this table" sentences={file?.remarks ?? []} />
        {format === 'mentions' && (
          <p className={common.note}>
            A row for each mention, with every field, for R, pandas or a spreadsheet. The codebook
            says what each column and value means.
          </p>
        )}
        {format !== 'mentions' && file?.losses.length === 0 && warnings.length === 0 && (
          <Notice tone="success">
            Nothing is lost in this format.
            {entries.some(({ layers }) => layers.length > (chosenRun ? 0 : 1)) &&
              ' It holds the chosen layer alone; a backup holds them all.'}
          </Notice>
        )}
      </div>
    </Dialog>
  );
}

/** The formats that can mark a suggestion. Any other lists the mark among its losses. */
const MARKS_SUGGESTIONS: readonly ExportFormat[] = ['conllu', 'jsonl', 'brat', 'layer'];

/** The format that the documents came in, if they share one that can hold annotation. */
function ownFormat(entries: readonly LibraryEntry[]): FormatName {
  const isShared = (name: FormatName): boolean =>
    entries.every(({ document }) => document.source?.format === name);
  return FORMAT_NAMES.find((name) => name !== 'text' && isShared(name)) ?? 'conllu';
}

interface WarningsProps {
  readonly title: string;
  readonly sentences: readonly string[];
  readonly children?: ReactNode;
}

function Warnings({ title, sentences, children }: WarningsProps): ReactElement | null {
  if (sentences.length === 0) return null;
  return (
    <Notice tone="warning" title={title}>
      <ul className={styles.losses}>
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      {children}
    </Notice>
  );
}
