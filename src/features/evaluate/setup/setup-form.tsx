// The form in which a comparison is set up, from files and from the library.
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../../core/util/words.ts';
import type { NamedBlob } from '../../../jobs/load-blob.ts';
import { useCorpusList } from '../../../project/corpora.ts';
import common from '../../../ui/common/common.module.css';
import { JobProgress } from '../../../ui/common/job-status.tsx';
import { describeLeftOut, LayerPicker } from '../../../ui/common/layer-picker.tsx';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Select } from '../../../ui/kit/controls.tsx';
import { Notice } from '../../../ui/kit/notice.tsx';
import { FilePicker } from '../../library/index.ts';
import { CaveatList } from './caveats.tsx';
import { isUsable, withKey } from './draft.ts';
import { withLibraryKey, type Zone } from './intake.ts';
import { layerNamesOf, ResponseCards, ResponsePicker } from './response-cards.tsx';
import { useRoles, type Roles } from './roles.ts';
import styles from './setup.module.css';
import type { Setup } from './use-setup.ts';

interface SetupFormProps {
  readonly setup: Setup;
  /** The zone that files are being held over. */
  readonly over?: Zone;
}

/** The two drop zones, what each holds so far, and the button that stores it all. */
export function SetupForm({ setup, over }: SetupFormProps): ReactElement {
  const { draft, task } = setup;
  const roles = useRoles();
  const isReady = draft.key !== undefined && draft.responses.some(isUsable);
  return (
    <div className={styles.form} data-setup={task.progress ? 'busy' : 'idle'}>
      <div className={styles.zones}>
        <DropZone zone="key" {...{ setup, over }} picker={<KeyPicker setup={setup} />}>
          <KeyCard setup={setup} />
        </DropZone>
        <DropZone zone="responses" {...{ setup, over }} picker={<ResponsePicker setup={setup} />}>
          <ResponseCards setup={setup} />
        </DropZone>
      </div>
      <div className={styles.foot}>
        {task.error && (
          <Notice tone="error">
            <span className={styles.lines}>{task.error}</span>
          </Notice>
        )}
        {task.progress ? (
          <JobProgress label="Setting up" progress={task.progress} onCancel={task.cancel} />
        ) : (
          <div className={common.spread}>
            <p className={common.note}>{advice(setup, roles)}</p>
            <Button variant="primary" disabled={!isReady} onClick={setup.finish}>
              {roles.action}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}

function advice({ draft: { key, responses } }: Setup, roles: Roles): string {
  if (!key) return roles.key.advice;
  if (!responses.some(isUsable)) return roles.responses.advice;
  if (responses.every(({ kind }) => kind === 'layer')) return '';
  return `The new layers will be stored with “${key.title}”, in this browser.`;
}

interface DropZoneProps extends SetupFormProps {
  readonly zone: Zone;
  readonly picker: ReactNode;
  readonly children: ReactNode;
}

function DropZone(props: DropZoneProps): ReactElement {
  const { zone, setup, over, picker, children } = props;
  const { title, gloss } = useRoles()[zone];
  const onPick = (files: NamedBlob[]): void => {
    if (files.length > 0) setup.addFiles(zone, Promise.resolve(files));
  };
  return (
    <section className={styles.zone} aria-label={title} data-zone={zone}>
      <header>
        <h2>{title}</h2>
        <p className={common.note}>{gloss}</p>
      </header>
      <div className={styles.target} data-over={over === zone || undefined}>
        <span>Drop files, folders or zips here</span>
        <div className={styles.pickers}>
          <FilePicker label="Files" onPick={onPick} />
          <FilePicker label="Folder" folder onPick={onPick} />
          {picker}
        </div>
      </div>
      <fieldset className={styles.cards} disabled={setup.task.progress !== undefined}>
        {children}
      </fieldset>
    </section>
  );
}

export function chooseKey(setup: Setup, corpus: string, layer?: string): void {
  setup.step('Opening the corpus', (draft, work) => withLibraryKey(draft, corpus, layer, work));
}

function KeyPicker({ setup }: { setup: Setup }): ReactElement {
  const { picker } = useRoles().key;
  const options = useCorpusList()
    .filter((corpus) => layerNamesOf(corpus).length > 0)
    .map((corpus) => ({
      value: corpus.key,
      label: corpus.title,
      description: layerNamesOf(corpus).join(', '),
    }));
  return (
    <Select
      label={picker}
      placeholder="From the library"
      value={undefined}
      options={options}
      onChange={(corpus) => chooseKey(setup, corpus)}
    />
  );
}

function KeyCard({ setup }: { setup: Setup }): ReactElement | null {
  const { draft } = setup;
  const { key } = draft;
  const corpora = useCorpusList();
  const labels = useRoles().key;
  if (!key) return null;
  const { corpus, title, keyed, caveats } = key;
  const choice = key.isMain ? undefined : key.layer;
  const headers = corpora.find((each) => each.key === corpus)?.headers ?? [];
  const mentions = keyed.reduce((sum, { layer }) => sum + layer.mentions.length, 0);
  const leftOut = describeLeftOut(headers, choice);
  return (
    <div className={styles.card} role="group" aria-label={title}>
      <div className={styles.cardHead}>
        <strong>{title}</strong>
        {corpus !== undefined && (
          <LayerPicker
            label={labels.layer}
            headers={headers}
            value={choice}
            predictions
            onChange={(name) => chooseKey(setup, corpus, name)}
          />
        )}
        <IconButton
          icon={X}
          label={labels.remove}
          onClick={() => setup.change(withKey(draft, undefined))}
        />
      </div>
      <p className={common.note}>
        {counted(keyed.length, 'document')} · {counted(mentions, 'mention')} ·{' '}
        {corpus === undefined ? 'will be added to the library' : 'in the library'}
        {leftOut && `. ${leftOut}`}
      </p>
      {caveats.length > 0 && (
        <Notice tone="warning">
          <CaveatList caveats={caveats} />
        </Notice>
      )}
    </div>
  );
}
