// Where to start annotating: a layer to go on with, or a new one.
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { asSuggestions, suggestionsOf } from '../../core/doc/edit/suggestions.ts';
import { layerFromChains, type Layer } from '../../core/doc/layer.ts';
import type { Run } from '../../core/doc/run.ts';
import { counted, uniqueName } from '../../core/util/words.ts';
import { describeFailure } from '../../jobs/failure.ts';
import { addLayer, layerOf } from '../../project/layers.ts';
import type { LayerHeader, LibraryEntry } from '../../project/library.ts';
import { titleOfModel } from '../../project/model-choices.ts';
import { transact } from '../../project/store/store.ts';
import common from '../../ui/common/common.module.css';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { stepTo } from '../../ui/route.ts';
import { useResolution } from '../read/index.ts';
import styles from './annotate.module.css';
import { annotatorName, setAnnotator } from './editing.ts';

interface Start {
  readonly label: string;
  readonly note: string;
  /** The name of the layer to edit in place. */
  readonly edits?: string;
  /**
   * Makes the new layer. Absent for a layer edited in place, and while the prediction is not ready.
   */
  readonly make?: () => Layer;
}

interface StartDialogProps {
  readonly entry: LibraryEntry;
  readonly run: Run | undefined;
  readonly onClose: () => void;
}

/** Work in progress comes first, and changing a file's or somebody else's layer last. */
function startsFor(entry: LibraryEntry, run: Run | undefined): Start[] {
  const prediction = run?.revision === entry.document.revision ? run : undefined;
  const standing = ({ isMain }: LayerHeader): string => (isMain ? 'The main layer. ' : '');
  const edit = (header: LayerHeader): Start => ({
    label: `Edit “${header.name}”`,
    note: `${standing(header)}Changes its ${counted(header.mentions, 'mention')} in place.`,
    edits: header.name,
  });
  const copy = (header: LayerHeader): Start => {
    const layer = layerOf(entry, header.id)!;
    const isPrediction = header.role === 'prediction';
    return {
      label: `Start from a copy of “${header.name}”`,
      note: isPrediction
        ? 'A prediction: each mention is a suggestion until you accept it.'
        : `${standing(header)}The original stays as it is.`,
      make: () => (isPrediction ? asSuggestions(layer, header.name) : layer),
    };
  };
  const own = entry.layers
    .filter(({ origin, received }) => origin === 'annotator' && !received)
    .reverse()
    .sort((a, b) => Number(b.isMain) - Number(a.isMain));
  return [
    ...own.map(edit),
    {
      label: 'Start from the prediction',
      note: prediction
        ? `${counted(prediction.layer.mentions.length, 'mention')} from the model “${titleOfModel(prediction.model)}”, each a suggestion until you accept it.`
        : 'There is no prediction yet.',
      make: prediction && (() => suggestionsOf(prediction)),
    },
    ...entry.layers.map(copy),
    {
      label: 'Start from nothing',
      note: 'The bare text.',
      make: () => layerFromChains('', 'annotator', []),
    },
    ...entry.layers.filter((header) => !own.includes(header)).map(edit),
  ];
}

export function StartDialog({ entry, run, onClose }: StartDialogProps): ReactElement {
  const [known] = useState(annotatorName);
  const [asking, setAsking] = useState(!known);
  const [annotator, setName] = useState(known);
  const [typedName, setTypedName] = useState('');
  const [chosen, setChosen] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const starts = startsFor(entry, run);
  const isRefused = useResolution(({ status }) => status === 'refused');
  const start =
    starts.find(({ label }) => label === chosen) ??
    (isRefused ? starts.find(({ edits, make }) => edits ?? make)! : starts[0]);
  const taken = new Set(entry.layers.map(({ name }) => name));
  const usualName = uniqueName(annotator.trim() || 'My annotation', taken);

  const begin = (event: FormEvent): void => {
    event.preventDefault();
    setAnnotator(annotator);
    if (start.edits) return stepTo({ edit: start.edits });
    if (!start.make) return;
    const layer = { ...start.make(), name: typedName.trim() || usualName };
    try {
      transact('start a layer', (draft) =>
        addLayer(draft, { document: entry.id, role: 'annotator' }, layer),
      );
      stepTo({ edit: layer.name });
    } catch (error) {
      setRefusal(describeFailure(error));
    }
  };

  const form = useId();
  const action = (
    <Button type="submit" form={form} variant="primary" disabled={!start.make && !start.edits}>
      Start annotating
    </Button>
  );
  return (
    <Dialog open onOpenChange={onClose} title="Annotate" actions={action}>
      <form id={form} className={common.stack} onSubmit={begin}>
        <fieldset className={styles.starts} aria-label="Where to start">
          {starts.map(({ label, note }) => (
            <label key={label} className={styles.start}>
              <input
                type="radio"
                name="start"
                checked={label === start.label}
                onChange={() => setChosen(label)}
              />
              {label}
              <small>{note}</small>
            </label>
          ))}
        </fieldset>
        <div className={styles.names}>
          {asking && (
            <label className={common.field}>
              <span className={common.caption}>Your name</span>
              <input
                className={common.input}
                autoFocus={known !== ''}
                maxLength={80}
                value={annotator}
                onChange={({ target }) => setName(target.value)}
              />
            </label>
          )}
          {!start.edits && (
            <label className={common.field}>
              <span className={common.caption}>Layer name</span>
              <input
                className={common.input}
                maxLength={80}
                placeholder={usualName}
                value={typedName}
                onChange={({ target }) => setTypedName(target.value)}
              />
            </label>
          )}
        </div>
        {!asking && (
          <div className={common.spread}>
            <p className={common.note}>Your decisions are signed “{annotator}”.</p>
            <Button variant="quiet" onClick={() => setAsking(true)}>
              Change
            </Button>
          </div>
        )}
        {refusal && <Notice tone="error">{refusal}</Notice>}
      </form>
    </Dialog>
  );
}
