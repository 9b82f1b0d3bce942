// Making a layer the main one, renaming it and removing it, in one document or in many at once.
import { Ellipsis } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { counted } from '../../core/util/words.ts';
import { makeMain, removeLayers, renameLayers } from '../../project/layers.ts';
import type { LayerHeader } from '../../project/library.ts';
import { describeRemoval } from '../../project/trash.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Menu } from '../kit/menu.tsx';
import common from './common.module.css';
import { FormDialog } from './form-dialog.tsx';

interface LayerMenuProps {
  /** One document's layer, or the layers of one name in many documents. Never empty. */
  readonly layers: readonly LayerHeader[];
}

export function LayerMenu({ layers }: LayerMenuProps): ReactElement {
  const [asking, setAsking] = useState<'name' | 'removal'>();
  const close = (): void => setAsking(undefined);
  const isMain = layers.every((layer) => layer.isMain);
  const isPrediction = layers.some(({ role }) => role === 'prediction');
  const items = [
    {
      label: isMain ? 'This is the main layer' : 'Make it the main layer',
      description: isPrediction
        ? 'A prediction cannot be. Annotate from it instead.'
        : 'Export, training, Search and Compare start from it.',
      disabled: isMain || isPrediction,
      onSelect: () => makeMain(layers),
    },
    { label: 'Rename…', onSelect: () => setAsking('name') },
    { label: 'Remove…', onSelect: () => setAsking('removal') },
  ];
  return (
    <>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={`Options for the layer ${layers[0].name}`} />}
        items={items}
      />
      {asking === 'name' && <RenameDialog layers={layers} onClose={close} />}
      {asking === 'removal' && <RemoveDialog layers={layers} onClose={close} />}
    </>
  );
}

type DialogProps = LayerMenuProps & { readonly onClose: () => void };

function RenameDialog({ layers, onClose }: DialogProps): ReactElement {
  const [name, setName] = useState(layers[0].name);
  return (
    <FormDialog
      title={`Rename “${layers[0].name}”`}
      description={layers.length > 1 ? `In ${counted(layers.length, 'document')}.` : undefined}
      action="Rename"
      onSubmit={() => renameLayers(layers, name)}
      onClose={onClose}
    >
      <input
        className={common.input}
        aria-label="Layer name"
        dir="auto"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </FormDialog>
  );
}

function RemoveDialog({ layers, onClose }: DialogProps): ReactElement {
  const mentions = layers.reduce((sum, layer) => sum + layer.mentions, 0);
  function remove(): void {
    onClose();
    removeLayers(layers);
  }
  const actions = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button variant="primary" onClick={remove}>
        Move to the trash
      </Button>
    </>
  );
  return (
    <Dialog open onOpenChange={onClose} title={`Remove “${layers[0].name}”?`} actions={actions}>
      <p>
        To the trash: {describeRemoval(layers.map(({ id }) => id))} ({counted(mentions, 'mention')}
        ). You can put it back from the Library.
        {layers.some(({ isMain }) => isMain) &&
          ' The layer that was main before this one, if any, becomes main again.'}
      </p>
    </Dialog>
  );
}
