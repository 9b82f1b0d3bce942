// Asks before the team's results become the main layers.
import { useMemo, useState, type ReactElement } from 'react';
import { counted, listed } from '../../core/util/words.ts';
import type { LibraryEntry } from '../../project/library.ts';
import common from '../../ui/common/common.module.css';
import { FormDialog } from '../../ui/common/form-dialog.tsx';
import { Toggle } from '../../ui/kit/controls.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { adoptResults, extrasIn, resultOf, RESULTS } from './results.ts';

const NAMES_SHOWN = 5;

interface ResultsDialogProps {
  readonly entries: readonly LibraryEntry[];
  readonly onClose: () => void;
}

export function ResultsDialog({ entries, onClose }: ResultsDialogProps): ReactElement {
  const [bringsExtras, setBringsExtras] = useState(true);
  const layers = entries.flatMap((entry) => resultOf(entry) ?? []);
  const adjudicated = layers.filter(({ role }) => role === 'adjudicated').length;
  const waiting = entries.filter((entry) => !resultOf(entry)).map(({ title }) => title);
  const extras = useMemo(() => extrasIn(entries), [entries]);
  const names = extras.fields.map(({ name }) => name);
  if (extras.entityTypes) names.push('entity types');
  return (
    <FormDialog
      title="Use the results"
      description="The team’s work becomes each document’s main layer, from which Search, Statistics and exports start. The other layers stay as they are."
      action="Make them the main layers"
      onSubmit={() => adoptResults(entries, bringsExtras && names.length > 0 ? extras : undefined)}
      onClose={onClose}
    >
      <ul className={common.list}>
        {adjudicated > 0 && <li>The adjudicated layer, in {counted(adjudicated, 'document')}</li>}
        {layers.length > adjudicated && (
          <li>
            The only annotator’s finished layer, in{' '}
            {counted(layers.length - adjudicated, 'document')}
          </li>
        )}
      </ul>
      {names.length > 0 && (
        <>
          <Toggle
            label="Bring along what only the files have"
            checked={bringsExtras}
            onChange={setBringsExtras}
          />
          <p className={common.note}>
            This copies {listed(names)} into a new layer, “{RESULTS}”, wherever a mention has the
            same words as the file’s. Bridges and the values of links are not copied.
          </p>
        </>
      )}
      {waiting.length > 0 && (
        <Notice tone="warning" title={`Not ready: ${counted(waiting.length, 'document')}`}>
          These stay as they are:{' '}
          {listed(
            waiting.length > NAMES_SHOWN ? [...waiting.slice(0, NAMES_SHOWN), 'others'] : waiting,
          )}
          . A document is ready once its annotators have ticked it as done and, if they are several,
          it has been adjudicated since the last return.
        </Notice>
      )}
    </FormDialog>
  );
}
