import { useEffect, useId, useState, type FormEvent, type ReactElement } from 'react';
import type { Document } from '../../core/model/document.ts';
import { layerFromChains, type Layer } from '../../core/model/layer.ts';
import type { Run } from '../../core/model/run.ts';
import { dismissRefusal, perform, setAnnotator, useRefusal } from '../../state/annotation.ts';
import { recall } from '../../state/browser-storage.ts';
import { prepareToSave } from '../../state/keeping/keep.ts';
import type { LibraryEntry } from '../../state/library.ts';
import { stepTo } from '../../state/route.ts';
import { uniqueName } from '../../state/unique-name.ts';
import common from '../common/common.module.css';
import { counted } from '../common/figures.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Notice } from '../kit/notice.tsx';
import styles from './annotate.module.css';

interface Start {
  readonly label: string;
  readonly note: string;
  /** Absent while the prediction is being worked out. */
  readonly layer?: Layer;
  readonly inPlace?: true;
}

interface StartDialogProps {
  readonly entry: LibraryEntry;
  readonly run: Run | undefined;
  readonly onClose: () => void;
}

function asSuggestions({ layer, model }: Run): Layer {
  const provenance = { by: model, suggested: true } as const;
  return {
    ...layer,
    mentions: layer.mentions.map((mention) => ({ ...mention, ...provenance })),
    links: layer.links.map((link) => ({ ...link, ...provenance })),
  };
}

/** Work in progress comes first, and changing a file's own layer last. */
function startsFor({ layers, revision }: Document, run: Run | undefined): Start[] {
  const prediction = run?.revision === revision ? asSuggestions(run) : undefined;
  const size = ({ mentions }: Layer): string => counted(mentions.length, 'mention');
  const edit = (layer: Layer): Start => ({
    label: `Edit “${layer.name}”`,
    note: `Changes its ${size(layer)} in place.`,
    layer,
    inPlace: true,
  });
  return [
    ...layers
      .filter(({ origin }) => origin === 'annotator')
      .map(edit)
      .reverse(),
    {
      label: 'Start from the prediction',
      note: prediction
        ? `${size(prediction)}, each a suggestion until you accept it.`
        : 'There is no prediction yet.',
      layer: prediction,
    },
    ...layers.map((layer) => ({
      label: `Start from a copy of “${layer.name}”`,
      note: 'The original stays as it is.',
      layer,
    })),
    {
      label: 'Start from nothing',
      note: 'The bare text.',
      layer: layerFromChains('', 'annotator', []),
    },
    ...layers.filter(({ origin }) => origin !== 'annotator').map(edit),
  ];
}

export function StartDialog({ entry, run, onClose }: StartDialogProps): ReactElement {
  const [known] = useState(() => String(recall('localStorage', 'annotator') ?? ''));
  const [asking, setAsking] = useState(!known);
  const [annotator, setName] = useState(known);
  const [typedName, setTypedName] = useState('');
  const [chosen, setChosen] = useState<string>();
  const refusal = useRefusal();
  useEffect(() => void prepareToSave(), []);
  const starts = startsFor(entry.document, run);
  const start = starts.find(({ label }) => label === chosen) ?? starts[0];
  const taken = new Set(entry.document.layers.map(({ name }) => name));
  const usualName = uniqueName(annotator.trim() || 'My annotation', taken);

  const begin = (event: FormEvent): void => {
    event.preventDefault();
    if (!start.layer) return;
    setAnnotator(annotator.trim() || 'Annotator');
    const name = start.inPlace ? start.layer.name : typedName.trim() || usualName;
    const layer: Layer = { ...start.layer, name, origin: 'annotator' };
    if (start.inPlace || perform(entry.key, name, { kind: 'addLayer', layer }))
      stepTo({ edit: name });
  };
  const close = (): void => {
    dismissRefusal();
    onClose();
  };

  const form = useId();
  const action = (
    <Button type="submit" form={form} variant="primary" disabled={!start.layer}>
      Start annotating
    </Button>
  );
  return (
    <Dialog open onOpenChange={close} title="Annotate" actions={action}>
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
          {!start.inPlace && (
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
