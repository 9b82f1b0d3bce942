// The one way to choose which layer of some documents is exported, searched, trained on or set.
import type { ReactElement } from 'react';
import { groupBy } from '../../core/util/lists.ts';
import { counted } from '../../core/util/words.ts';
import { ROLE_LABELS } from '../../project/document-records.ts';
import { chosenLayer } from '../../project/layers.ts';
import type { EntryHeader, LayerHeader } from '../../project/library.ts';
import { Select, type SelectOption } from '../kit/controls.tsx';

interface LayerPickerProps {
  readonly label: string;
  readonly headers: readonly EntryHeader[];
  /** A layer's name. With none, it is each document's main layer. */
  readonly value: string | undefined;
  readonly onChange: (name: string | undefined) => void;
  /**
   * Also offers predictions, which are normally left out because they cannot be a key or training
   * data.
   */
  readonly predictions?: boolean;
  /** Choices that are not layers, such as a model to run. They come last, and `onOther` hears of them. */
  readonly others?: readonly SelectOption<string>[];
  readonly other?: string;
  readonly onOther?: (value: string) => void;
}

const MAIN = 'main layer';
const NAMED = 'layer ';

export function LayerPicker({
  label,
  headers,
  value,
  onChange,
  predictions,
  others = [],
  other,
  onOther,
}: LayerPickerProps): ReactElement {
  const layers = headers.flatMap((header) => header.layers);
  const named = byName(layers.filter(({ role }) => predictions || role !== 'prediction'));
  const options: SelectOption<string>[] = [
    { value: MAIN, label: describeMain(headers) },
    ...named.map(([name, all]) => ({
      value: NAMED + name,
      label: name,
      description:
        ROLE_LABELS[all[0].role] +
        (all.length < headers.length ? `, in ${all.length} of ${headers.length}` : ''),
    })),
    ...others,
  ];
  if (value !== undefined && !named.some(([name]) => name === value)) {
    options.push({ value: NAMED + value, label: `${value} (not here)`, disabled: true });
  }
  function choose(chosen: string): void {
    if (others.some((option) => option.value === chosen)) onOther?.(chosen);
    else onChange(chosen === MAIN ? undefined : chosen.slice(NAMED.length));
  }
  return (
    <Select
      label={label}
      value={other ?? (value === undefined ? MAIN : NAMED + value)}
      options={options}
      onChange={choose}
    />
  );
}

/** Such as "Main layer: gold", or "Main layers: gold in 28, Mine in 2". */
function describeMain(headers: readonly EntryHeader[]): string {
  const mains = byName(headers.flatMap((header) => chosenLayer(header) ?? []));
  if (mains.length <= 1) return mains.length === 0 ? 'Main layer' : `Main layer: ${mains[0][0]}`;
  const counts = mains.slice(0, 2).map(([name, all]) => `${name} in ${all.length}`);
  return `Main layers: ${counts.join(', ')}${mains.length > 2 ? ', and others' : ''}`;
}

/** What choosing this layer leaves out of keys, training and counts, if anything. */
export function describeLeftOut(
  headers: readonly EntryHeader[],
  choice: string | undefined,
): string | undefined {
  const layers = headers.flatMap((header) => chosenLayer(header, choice) ?? []);
  const suggestions = layers.reduce((sum, layer) => sum + layer.suggestions, 0);
  const lacking = headers.length - layers.length;
  const parts = [
    ...(suggestions > 0 ? [counted(suggestions, 'unreviewed suggestion')] : []),
    ...(lacking > 0 ? [`${counted(lacking, 'document')} with no such layer`] : []),
  ];
  return parts.length > 0 ? `Left out: ${parts.join(', and ')}.` : undefined;
}

function byName(layers: readonly LayerHeader[]): [string, LayerHeader[]][] {
  return [...groupBy(layers, ({ name }) => name)].sort(([, a], [, b]) => b.length - a.length);
}
