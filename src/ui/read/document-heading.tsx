import type { ReactElement } from 'react';
import { adjustPlace, useParameter } from '../../state/route.ts';
import common from '../common/common.module.css';
import { GLOSSARY } from '../common/glossary.ts';
import { Segmented } from '../kit/segmented.tsx';
import { Select } from '../kit/select.tsx';
import { Term } from '../kit/term.tsx';
import styles from './read.module.css';
import { ScoresPopover } from './scores-popover.tsx';
import type { RunView } from './use-run.ts';
import type { Arrangement } from './use-sheets.ts';

const ARRANGEMENTS = [
  { value: 'gold', label: 'Gold' },
  { value: 'predicted', label: 'Predicted' },
  { value: 'both', label: 'Side by side' },
] as const;

export function DocumentHeading({
  request,
  result,
  arrangement,
}: RunView & { arrangement: Arrangement }): ReactElement {
  const { title, origin, document } = request.entry;
  const { layers } = document;
  const layer = useParameter('layer');
  return (
    <div className={styles.heading}>
      <div className={styles.title}>
        <h1 title={title}>{title}</h1>
        {origin === 'sample' && (
          <span className={common.badge}>
            <Term gloss={GLOSSARY.modelLabelled}>model-labelled</Term>
          </span>
        )}
      </div>
      {layers.length > 1 && arrangement !== 'predicted' && (
        <Select
          label="Layer of the file"
          value={layer ?? layers[0].name}
          options={layers.map(({ name }) => ({ value: name, label: name }))}
          onChange={(name) => adjustPlace({ layer: name })}
        />
      )}
      {result?.scores && <ScoresPopover scores={result.scores} scoring={request.scoring} />}
      {layers.length > 0 && (
        <Segmented
          label="Layers"
          value={arrangement}
          options={ARRANGEMENTS}
          onChange={(show) => adjustPlace({ show })}
        />
      )}
    </div>
  );
}
