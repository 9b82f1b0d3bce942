import type { ReactElement } from 'react';
import { chosenLayer } from '../../project/layers.ts';
import common from '../../ui/common/common.module.css';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { LayerMenu } from '../../ui/common/layer-menu.tsx';
import { SaveState } from '../../ui/common/save-state.tsx';
import { Term } from '../../ui/kit/term.tsx';
import styles from './annotate.module.css';
import type { Editing } from './editing.ts';

/** Names the layer that is being edited and, where there are others, says whether it is the main one. */
export function LayerLine({ entry, layer }: Pick<Editing, 'entry' | 'layer'>): ReactElement {
  const header = chosenLayer(entry, layer.id)!;
  return (
    <>
      <p className={styles.layerName}>
        <span>Annotating </span>
        <b>
          <bdi>{layer.name}</bdi>
        </b>
      </p>
      {entry.layers.length > 1 && (
        <span className={`${common.badge} ${styles.role}`}>
          <Term gloss={GLOSSARY.mainLayer}>
            {header.isMain ? 'Main layer' : 'Not the main layer'}
          </Term>
        </span>
      )}
      <LayerMenu layers={[header]} />
      <SaveState />
    </>
  );
}
