// The Figure dialog's controls: range, chains, look, and what to do with the result.
import { Copy, Download, Minus, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Document } from '../../core/doc/document.ts';
import type { EntityId, Layer } from '../../core/doc/layer.ts';
import type { Span } from '../../core/doc/span.ts';
import { moveEdge, type Edge } from '../../core/report/figures/excerpt.ts';
import { describeFailure } from '../../jobs/failure.ts';
import common from '../common/common.module.css';
import { Field } from '../common/field.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { Segmented, Slider, Toggle } from '../kit/controls.tsx';
import { saveFile } from '../kit/save-file.ts';
import { entityStyles } from '../text-view/entity-styles.ts';
import { MARKS } from '../workspace/display.tsx';
import styles from './figures.module.css';
import type { Choices, Output } from './outputs.ts';

interface RangeControlsProps {
  readonly document: Document;
  readonly range: Span;
  readonly onChange: (range: Span) => void;
}

interface LookControlsProps {
  readonly choices: Choices;
  readonly onChange: (change: Partial<Choices>) => void;
}

export function RangeControls({ document, range, onChange }: RangeControlsProps): ReactElement {
  const step = (edge: Edge, way: 'out' | 'in', label: string): ReactElement => {
    const moved = moveEdge(document, range, edge, way);
    return (
      <IconButton
        icon={way === 'out' ? Plus : Minus}
        label={label}
        disabled={!moved}
        repeats
        onClick={() => moved && onChange(moved)}
      />
    );
  };
  return (
    <div className={common.spread}>
      <div className={common.row}>
        <span className={common.caption}>Sentences before</span>
        {step('start', 'in', 'Drop the first sentence')}
        {step('start', 'out', 'Add the sentence before')}
      </div>
      <div className={common.row}>
        <span className={common.caption}>Sentences after</span>
        {step('end', 'in', 'Drop the last sentence')}
        {step('end', 'out', 'Add the sentence after')}
      </div>
    </div>
  );
}

/** The choices that bear on the chosen format. */
export function LookControls({ choices, onChange }: LookControlsProps): ReactElement {
  const marks = (
    <Field caption="Mentions">
      <Segmented
        label="Mentions"
        value={choices.marks}
        options={MARKS}
        onChange={(chosen) => onChange({ marks: chosen })}
      />
    </Field>
  );
  if (choices.format === 'page') {
    return (
      <div className={styles.controls}>
        {marks}
        <Toggle
          label="Show singletons"
          checked={choices.singletons}
          onChange={(singletons) => onChange({ singletons })}
        />
      </div>
    );
  }
  const isPicture = choices.format === 'svg' || choices.format === 'png';
  return (
    <div className={styles.controls}>
      <Field caption="Indexes">
        <Segmented
          label="Indexes"
          value={choices.indexStyle}
          options={[
            { value: 'screen', label: 'As on screen' },
            { value: 'numbers', label: '1, 2, 3' },
            { value: 'letters', label: 'i, j, k' },
          ]}
          onChange={(indexStyle) => onChange({ indexStyle })}
        />
      </Field>
      {isPicture && marks}
      {isPicture && <PictureControls choices={choices} onChange={onChange} />}
    </div>
  );
}

function PictureControls({ choices, onChange }: LookControlsProps): ReactElement {
  return (
    <>
      <Field caption="Arcs">
        <Segmented
          label="Arcs"
          value={choices.arcs}
          options={[
            { value: 'all', label: 'All' },
            { value: 'cataphoric', label: 'Cataphoric' },
            { value: 'none', label: 'None' },
          ]}
          onChange={(arcs) => onChange({ arcs })}
        />
      </Field>
      <Field caption="Ink">
        <Segmented
          label="Ink"
          value={choices.colours}
          options={[
            { value: 'colour', label: 'Colour' },
            { value: 'black', label: 'Black and white' },
          ]}
          onChange={(colours) => onChange({ colours })}
        />
      </Field>
      <Slider
        label="Width"
        value={choices.width}
        min={280}
        max={1200}
        step={20}
        format={(width) => `${width}\u00A0px`}
        onChange={(width) => onChange({ width })}
      />
    </>
  );
}

interface ChainChoicesProps {
  readonly document: Document;
  readonly layer: Layer;
  readonly chains: ReadonlyMap<EntityId, boolean>;
  readonly onChange: (entity: EntityId, shown: boolean) => void;
}

export function ChainChoices(props: ChainChoicesProps): ReactElement | null {
  const { document, layer, chains, onChange } = props;
  if (chains.size === 0) return null;
  const entities = entityStyles(document, layer);
  return (
    <Field caption="Chains">
      <div className={styles.chains} role="group" aria-label="Chains">
        {[...chains].map(([entity, shown]) => (
          <label key={entity}>
            <input type="checkbox" checked={shown} onChange={() => onChange(entity, !shown)} />
            <bdi>{entities.get(entity)?.name}</bdi>
          </label>
        ))}
      </div>
    </Field>
  );
}

interface OutputActionsProps {
  readonly output: Output | undefined;
  readonly name: string;
  readonly type: string;
}

export function OutputActions({ output, name, type }: OutputActionsProps): ReactElement {
  const [outcome, setOutcome] = useState<{ output: Output; message: string }>();

  async function copy(copied: Output): Promise<void> {
    const { content } = copied;
    try {
      if (typeof content === 'string') await navigator.clipboard.writeText(content);
      else await navigator.clipboard.write([new ClipboardItem({ [type]: content() })]);
      setOutcome({ output: copied, message: 'Copied.' });
    } catch {
      setOutcome({ output: copied, message: 'The browser refused to copy. Download it instead.' });
    }
  }

  async function download(saved: Output): Promise<void> {
    const { content } = saved;
    try {
      saveFile(name, typeof content === 'string' ? new Blob([content], { type }) : await content());
    } catch (error) {
      setOutcome({ output: saved, message: describeFailure(error) });
    }
  }

  return (
    <>
      <span className={styles.outcome} role="status">
        {outcome?.output === output && outcome?.message}
      </span>
      <Button icon={Copy} disabled={!output} onClick={() => output && copy(output)}>
        Copy
      </Button>
      <Button
        variant="primary"
        icon={Download}
        disabled={!output}
        onClick={() => output && download(output)}
      >
        Download
      </Button>
    </>
  );
}
