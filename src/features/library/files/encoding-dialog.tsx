// Shows a line of a file in each encoding, so that the user need only pick the one that she can read.
import { useCallback, useId, useState, type FormEvent, type ReactElement } from 'react';
import { baseName } from '../../../core/formats/input.ts';
import { counted } from '../../../core/util/words.ts';
import type { JobControl } from '../../../jobs/job.ts';
import { jobsIn } from '../../../jobs/pool.ts';
import { useJob } from '../../../jobs/use-job.ts';
import common from '../../../ui/common/common.module.css';
import { Button } from '../../../ui/kit/button.tsx';
import { Toggle } from '../../../ui/kit/controls.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import styles from './files.module.css';
import { useImport, type ImportOutcome } from './importing.ts';
import { readAgain } from './rereading.ts';

const { previewEncodingsJob } = jobsIn<typeof import('./read.job.ts')>('read');

interface EncodingDialogProps {
  /** It has an `encoding` and an `origin`. */
  readonly outcome: ImportOutcome;
  readonly onClose: () => void;
}

export function EncodingDialog({ outcome, onClose }: EncodingDialogProps): ReactElement {
  const { file, encoding } = outcome.encoding!;
  const blob = outcome.origin!.files.find(({ name }) => name === file)!;
  const previews = useJob(
    useCallback(
      ({ signal }: JobControl) => previewEncodingsJob({ ...blob, encoding }, { signal }),
      [blob, encoding],
    ),
  );
  const reading = useJob();
  const form = useId();
  const [chosen, setChosen] = useState<string>();
  const [isForAll, setForAll] = useState(false);
  const others = useImport().outcomes.filter((other) => other.encoding && other !== outcome);
  const selected = chosen ?? previews.value?.[0].name;
  const error = previews.error ?? reading.error;

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!selected || reading.pending) return;
    reading.start('Reading again', async (control) => {
      await readAgain(isForAll ? [outcome, ...others] : [outcome], selected, control);
      onClose();
    });
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form={form} aria-busy={reading.pending}>
        Read again
      </Button>
    </>
  );
  return (
    <Dialog
      open
      wide
      onOpenChange={onClose}
      title={`Encoding of ${baseName(file)}`}
      description="Choose the line whose letters are right. The new reading takes the place of the old one."
      actions={actions}
    >
      <form id={form} className={common.stack} onSubmit={submit}>
        <fieldset className={styles.encodings} aria-label="Encoding" aria-busy={previews.pending}>
          {previews.value?.map(({ name, use, sample }) => (
            <label key={name} className={styles.encoding}>
              <input
                type="radio"
                name="encoding"
                checked={name === selected}
                onChange={() => setChosen(name)}
              />
              <span>
                {name} <small>{use}</small>
              </span>
              <bdi>{sample}</bdi>
            </label>
          ))}
        </fieldset>
        {others.length > 0 && (
          <Toggle
            label={`Also for the ${counted(others.length, 'other file')} not in Unicode`}
            checked={isForAll}
            onChange={setForAll}
          />
        )}
        {error && <Notice tone="error">{error}</Notice>}
      </form>
    </Dialog>
  );
}
