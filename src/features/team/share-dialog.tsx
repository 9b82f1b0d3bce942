// Who the annotators are, how far they overlap, and what they start from.
import { useState, type ReactElement } from 'react';
import type { Start } from '../../core/team/starts.ts';
import { sum } from '../../core/util/lists.ts';
import { counted } from '../../core/util/words.ts';
import { chosenLayer } from '../../project/layers.ts';
import type { EntryHeader } from '../../project/library.ts';
import common from '../../ui/common/common.module.css';
import { FormDialog } from '../../ui/common/form-dialog.tsx';
import { LayerPicker } from '../../ui/common/layer-picker.tsx';
import { Select, type SelectOption } from '../../ui/kit/controls.tsx';
import { NumberField } from '../../ui/kit/fields.tsx';
import { Notice } from '../../ui/kit/notice.tsx';
import { assignmentsOf, assignShares, planShares } from './assigning.ts';
import styles from './team.module.css';

const STARTS: readonly SelectOption<Start | 'nothing'>[] = [
  { value: 'nothing', label: 'The bare text' },
  {
    value: 'mentions',
    label: 'Mentions',
    description: 'They make the chains and code the fields.',
  },
  { value: 'chains', label: 'Mentions and chains', description: 'They code the fields.' },
  {
    value: 'labels',
    label: 'Chains, with their labels',
    description: 'Entities’ names and types, links and cataphor marks too. They code the fields.',
  },
];

interface ShareDialogProps {
  readonly headers: readonly EntryHeader[];
  /** Those who have a share already. */
  readonly known: readonly string[];
  readonly onClose: () => void;
}

export function ShareDialog({ headers, known, onClose }: ShareDialogProps): ReactElement {
  const earlier = headers.map((header) => assignmentsOf([header]));
  const model = earlier.findIndex((own) => own[0]?.value.start);
  const given = earlier[model]?.[0].value.start;
  const [typed, setTyped] = useState(known.join(', '));
  const [overlap, setOverlap] = useState(
    known.length > 1
      ? earlier.filter(({ length }) => length > 1).length
      : Math.ceil(headers.length / 5),
  );
  const [seed, setSeed] = useState(1);
  const [keeps, setKeeps] = useState<Start | 'nothing'>(given?.keeps ?? 'nothing');
  const [layer, setLayer] = useState(given && chosenLayer(headers[model], given.layer)?.name);

  const annotators = [...new Set(typed.split(/[,;]/).map((name) => name.trim()))].filter(Boolean);
  const sharing = { annotators, overlap, seed };
  const shares = planShares(headers, sharing);
  const sources = keeps === 'nothing' ? [] : headers.map((header) => chosenLayer(header, layer));
  const lacking = sources.filter((source) => !source).length;
  const isAnswer = sources.some((source) => source?.received || source?.role === 'adjudicated');
  return (
    <FormDialog
      title={`Share out ${counted(headers.length, 'document')}`}
      description={`Shares are balanced by length.${known.length > 0 ? ' Whoever has a document keeps it, as it was given.' : ''}`}
      action="Assign"
      onSubmit={() =>
        assignShares(headers, sharing, keeps === 'nothing' ? undefined : { keeps, layer })
      }
      onClose={onClose}
    >
      <label className={styles.wide}>
        <span className={common.caption}>Annotators, with commas between</span>
        <input
          className={common.input}
          dir="auto"
          placeholder="Ana, Ben"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <div className={styles.fields}>
        <div className={common.field}>
          <span className={common.caption}>Documents for everybody</span>
          <NumberField
            label="Documents for everybody"
            whole
            min={0}
            max={headers.length}
            value={overlap}
            onChange={setOverlap}
          />
        </div>
        <div className={common.field}>
          <span className={common.caption}>Seed</span>
          <NumberField label="Seed" whole min={0} max={999_999} value={seed} onChange={setSeed} />
        </div>
      </div>
      <p className={common.note}>
        Agreement is measured on the documents that everybody gets. Another seed draws other ones.
      </p>
      <div className={common.field}>
        <span className={common.caption}>They start from</span>
        <div className={common.row}>
          <Select label="They start from" value={keeps} options={STARTS} onChange={setKeeps} />
          {keeps !== 'nothing' && (
            <LayerPicker
              label="Starting layer"
              headers={headers}
              predictions
              value={layer}
              onChange={setLayer}
            />
          )}
        </div>
      </div>
      {lacking > 0 && (
        <Notice tone="warning">
          With no such layer, {counted(lacking, 'document')} will go as bare text.
        </Notice>
      )}
      {isAnswer && (
        <Notice tone="warning">
          This layer holds annotators’ answers, and they will see that much of them.
        </Notice>
      )}
      <ul className={styles.preview} aria-label="Shares">
        {annotators.map((name) => {
          const own = headers.filter((_, at) => shares[at].includes(name));
          return (
            <li key={name}>
              <bdi>{name}</bdi>: {counted(own.length, 'document')},{' '}
              {counted(
                sum(own, ({ tokens }) => tokens),
                'token',
              )}
            </li>
          );
        })}
      </ul>
    </FormDialog>
  );
}
