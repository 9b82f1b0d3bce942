// A closed list: each value with its colour, key, guideline and count, and then what the data has besides.
import { ArrowUp, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { COLOUR_COUNT, type SchemeValue } from '../../core/doc/scheme.ts';
import type { ValueList } from '../../core/scheme/relabel.ts';
import {
  addValue,
  countsIn,
  describeValue,
  removeValue,
  renameValue,
  valuesIn,
  withValues,
} from '../../core/scheme/revise.ts';
import { straysIn } from '../../core/scheme/strays.ts';
import { counted } from '../../core/util/words.ts';
import common from '../../ui/common/common.module.css';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { NameField, TextField } from '../../ui/kit/fields.tsx';
import { Popover } from '../../ui/kit/popover.tsx';
import type { Editing } from './editing.ts';
import { colourOf } from './guidelines.tsx';
import { RemovalDialog } from './removal-dialog.tsx';
import styles from './scheme.module.css';

const STRAYS_SHOWN = 20;

interface ValueTableProps {
  readonly editing: Editing;
  readonly list: ValueList;
  /** Its values can be described, but not added, renamed or removed. */
  readonly isFixed?: boolean;
}

export function ValueTable({ editing, list, isFixed }: ValueTableProps): ReactElement {
  const { scheme, revise } = editing;
  const values = valuesIn(scheme, list);
  const names = values.map(({ value }) => value);
  const [main, all] = [countsIn(editing.main, list), countsIn(editing.all, list)];
  const strays = straysIn(editing.all, scheme, list);
  const [leaving, setLeaving] = useState<{ value: string; heir?: string }>();
  const describe = (value: string, changes: Parameters<typeof describeValue>[3]): boolean =>
    revise((now) => describeValue(now, list, value, changes));
  const rename = (value: string, to: string): unknown =>
    names.includes(to)
      ? setLeaving({ value, heir: to })
      : revise((now) => renameValue(now, list, value, to));
  const moveUp = (at: number): boolean =>
    revise((now) => {
      const order = valuesIn(now, list);
      const swapped = order.with(at - 1, order[at]).with(at, order[at - 1]);
      return { label: `move “${order[at].value}” up`, scheme: withValues(now, list, swapped) };
    });

  return (
    <div className={common.stack}>
      {values.length > 0 && (
        <div className={styles.values}>
          <div className={styles.headings} aria-hidden>
            {['', 'Value', 'Key', 'Guideline', 'Uses'].map((heading) => (
              <span key={heading} className={common.caption}>
                {heading}
              </span>
            ))}
          </div>
          {values.map((item, at) => {
            const { value, key = '', guideline = '' } = item;
            return (
              // By place, so that the focus survives a renaming.
              <div key={at} role="group" aria-label={value}>
                <ColourPicker item={item} onPick={(colour) => describe(value, { colour })} />
                {isFixed ? (
                  <strong>{value}</strong>
                ) : (
                  <TextField
                    label={`Name of ${value}`}
                    value={value}
                    onCommit={(to) => rename(value, to)}
                  />
                )}
                <TextField
                  className={styles.key}
                  label={`Key of ${value}`}
                  value={key}
                  onCommit={(typed) => describe(value, { key: typed || undefined })}
                />
                <TextField
                  className={styles.guideline}
                  multiline
                  label={`Guideline for ${value}`}
                  placeholder="When it applies"
                  value={guideline}
                  onCommit={(typed) => describe(value, { guideline: typed || undefined })}
                />
                <span className={styles.count}>
                  {(main.get(value) ?? 0).toLocaleString('en')}
                  <span className="visually-hidden">
                    {main.get(value) === 1 ? ' use' : ' uses'}
                  </span>
                </span>
                {!isFixed && (
                  <span className={styles.actions}>
                    <IconButton
                      icon={ArrowUp}
                      label={`Move ${value} up`}
                      disabled={at === 0}
                      onClick={() => moveUp(at)}
                    />
                    <IconButton
                      icon={Trash2}
                      label={`Merge or remove ${value}`}
                      onClick={() => setLeaving({ value })}
                    />
                  </span>
                )}
              </div>
            );
          })}
        </div>
      )}
      <div className={common.spread}>
        {!isFixed && (
          <NameField
            label="New value"
            action="Add value"
            taken={names}
            onName={(value) => revise((now) => addValue(now, list, value))}
          />
        )}
        {values.length > 0 && (
          <span className={common.note}>
            Uses are counted in the main layers, without suggestions.
          </span>
        )}
      </div>
      {strays.length > 0 && (
        <div className={styles.strays}>
          <h3>In the data, but not in the scheme</h3>
          {strays.slice(0, STRAYS_SHOWN).map(([value, uses]) => (
            <div key={value} className={common.spread}>
              <span>
                <strong dir="auto">{value}</strong>{' '}
                <span className={common.note}>{counted(uses, 'use')} in all layers</span>
              </span>
              <span className={common.row}>
                {!isFixed && (
                  <Button
                    aria-label={`Add ${value}`}
                    onClick={() => revise((now) => addValue(now, list, value))}
                  >
                    Add
                  </Button>
                )}
                <Button
                  aria-label={`Merge or remove ${value}`}
                  onClick={() => setLeaving({ value })}
                >
                  Merge or remove
                </Button>
              </span>
            </div>
          ))}
          {strays.length > STRAYS_SHOWN && (
            <p className={common.note}>And {strays.length - STRAYS_SHOWN} more.</p>
          )}
        </div>
      )}
      {leaving && (
        <RemovalDialog
          name={leaving.value}
          uses={all.get(leaving.value) ?? 0}
          heirs={names.filter((name) => name !== leaving.value)}
          heir={leaving.heir}
          onMerge={(heir) => revise((now) => renameValue(now, list, leaving.value, heir))}
          onDelete={() => revise((now) => removeValue(now, list, leaving.value, 'delete'))}
          onKeep={
            names.includes(leaving.value)
              ? () => revise((now) => removeValue(now, list, leaving.value, 'keep'))
              : undefined
          }
          onClose={() => setLeaving(undefined)}
        />
      )}
    </div>
  );
}

const COLOUR_NAMES = 'Blue Ochre Green Magenta Indigo Olive Red Teal Violet Moss Brown Navy'.split(
  ' ',
);

function ColourPicker({
  item,
  onPick,
}: {
  item: SchemeValue;
  onPick(colour: number): void;
}): ReactElement {
  const [open, setOpen] = useState(false);
  const label = `Colour of ${item.value}`;
  const swatch = (colour: number | undefined, name: string, more?: object): ReactElement => (
    <button
      key={name}
      type="button"
      className={styles.swatch}
      style={{ color: colourOf({ colour }) }}
      aria-label={name}
      title={name}
      {...more}
    />
  );
  return (
    <Popover
      label={label}
      align="start"
      open={open}
      onOpenChange={setOpen}
      trigger={swatch(item.colour, label)}
    >
      <div className={styles.swatches}>
        {Array.from({ length: COLOUR_COUNT }, (_, at) =>
          swatch(at + 1, COLOUR_NAMES[at], {
            'aria-pressed': item.colour === at + 1,
            onClick: () => {
              setOpen(false);
              onPick(at + 1);
            },
          }),
        )}
      </div>
    </Popover>
  );
}
