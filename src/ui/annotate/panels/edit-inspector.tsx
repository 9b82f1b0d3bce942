import type { ReactElement } from 'react';
import type { Layer, Mention, MentionId } from '../../../core/model/layer.ts';
import type { LibraryEntry } from '../../../state/library.ts';
import { Inspector } from '../../inspector/inspector.tsx';

interface EditInspectorProps {
  readonly entry: LibraryEntry;
  readonly layer: Layer;
  readonly mention: Mention | undefined;
  readonly onSelect?: (mention: MentionId) => void;
}

export function EditInspector({
  entry,
  onSelect = () => {},
  ...rest
}: EditInspectorProps): ReactElement {
  return <Inspector document={entry.document} links={[]} onSelect={onSelect} {...rest} />;
}
