// How chains are drawn, and the menu that changes it.
import { Spline } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { Scheme } from '../../core/doc/scheme.ts';
import { recall, remember } from '../../project/browser-storage.ts';
import common from '../common/common.module.css';
import { Field } from '../common/field.tsx';
import { GLOSSARY } from '../common/glossary.ts';
import { Button } from '../kit/button.tsx';
import { Segmented, Select, Toggle } from '../kit/controls.tsx';
import { Popover } from '../kit/popover.tsx';
import { DEFAULT_DISPLAY, marksOf, type ReaderDisplay } from '../text-view/display.ts';
import styles from './toolbar.module.css';

export const MARKS = [
  { value: 'brackets', label: 'Brackets' },
  { value: 'tints', label: 'Tints' },
] as const;

const ARC_MODES = [
  { value: 'default', label: 'Selected chain and cataphoric' },
  { value: 'chain', label: 'Selected chain' },
  { value: 'cataphoric', label: 'Cataphoric' },
  { value: 'all', label: 'All' },
  { value: 'none', label: 'None' },
] as const;

interface DisplayMenuProps {
  readonly hasPermit: boolean;
  /** Singletons are then always shown, and there are no probabilities. */
  readonly annotating?: boolean;
  /** Those whose values may be shown in the text. */
  readonly fields: Scheme['fields'];
}

export function DisplayMenu({ hasPermit, annotating, fields }: DisplayMenuProps): ReactElement {
  const display = useDisplay();
  const probability = hasPermit ? display.probability : 'cataphor';
  const trigger = (
    <Button variant="quiet" icon={Spline} title="How mentions and links are drawn">
      <span className={styles.optional}>Display</span>
    </Button>
  );
  return (
    <Popover label="Display" trigger={trigger}>
      <div className={styles.display}>
        <Field caption="Mark mentions with">
          <Segmented
            label="Mark mentions with"
            value={marksOf(display)}
            options={MARKS}
            onChange={(marks) =>
              changeDisplay({ marks, ...(marks === 'tints' && { heat: false }) })
            }
          />
        </Field>
        <Field caption="Arcs">
          <Select
            label="Arcs"
            value={display.arcs}
            options={ARC_MODES}
            onChange={(arcs) => changeDisplay({ arcs })}
          />
        </Field>
        {fields.length > 0 && (
          <Field caption="Values">
            <Select
              label="Values"
              value={`=${fields.find(({ name }) => name === display.field)?.name ?? ''}`}
              options={[
                // A select cannot have an empty value, so every value gets a prefix.
                { value: '=', label: 'None' },
                ...fields.map(({ name }) => ({ value: `=${name}`, label: name })),
              ]}
              onChange={(chosen) => changeDisplay({ field: chosen.slice(1) || undefined })}
            />
          </Field>
        )}
        <Toggle
          label="Speakers"
          checked={display.speakers ?? false}
          onChange={(speakers) => changeDisplay({ speakers })}
        />
        {!annotating && (
          <>
            <Toggle
              label="Singletons (mentioned only once)"
              checked={display.singletons}
              onChange={(singletons) => changeDisplay({ singletons })}
            />
            <div className={styles.group}>
              <span className={common.caption}>Cataphor probability</span>
              <p className={common.note}>{GLOSSARY[probability]}</p>
              <Toggle
                label="Figures beside mentions"
                checked={display.meters}
                onChange={(meters) => changeDisplay({ meters })}
              />
              <Toggle
                label="Heat map"
                checked={display.heat}
                onChange={(heat) => changeDisplay({ heat })}
              />
              {hasPermit && (
                <Segmented
                  label="Probability to show"
                  value={probability}
                  options={[
                    { value: 'cataphor', label: 'Cataphor' },
                    { value: 'permit', label: 'Permit' },
                  ]}
                  onChange={(chosen) => changeDisplay({ probability: chosen })}
                />
              )}
            </div>
          </>
        )}
      </div>
    </Popover>
  );
}

interface DisplaySettings extends ReaderDisplay {
  /** Which probability the meters and the heat show. */
  readonly probability: 'cataphor' | 'permit';
  /** The name of the field whose values are shown. */
  readonly field?: string;
}

export const useDisplay = create<DisplaySettings>(() => ({
  ...DEFAULT_DISPLAY,
  speakers: true,
  probability: 'cataphor',
  ...(recall('sessionStorage', 'display') as Partial<DisplaySettings> | undefined),
  marks: recall('localStorage', 'marks') === 'tints' ? 'tints' : 'brackets',
}));

/** Brackets or tints are a lasting taste. The rest serves a task, and is kept for the visit. */
export function changeDisplay(changes: Partial<DisplaySettings>): void {
  useDisplay.setState(changes);
  remember('sessionStorage', 'display', useDisplay.getState());
  if (changes.marks) remember('localStorage', 'marks', changes.marks);
}
