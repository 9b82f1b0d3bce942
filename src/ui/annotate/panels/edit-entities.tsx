import type { ReactElement } from 'react';
import type { Layer, MentionId } from '../../../core/model/layer.ts';
import type { LibraryEntry } from '../../../state/library.ts';
import { EntityList } from '../../reader/entity-list.tsx';

interface EditEntitiesProps {
  readonly entry: LibraryEntry;
  readonly layer: Layer;
  readonly selected?: MentionId;
  readonly onSelect: (mention: MentionId) => void;
}

export function EditEntities({ entry, ...rest }: EditEntitiesProps): ReactElement {
  return (
    <EntityList document={entry.document} {...rest} showSingletons onShowSingletons={() => {}} />
  );
}
