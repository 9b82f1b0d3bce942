import type { ReactElement } from 'react';
import type { Layer, MentionId } from '../../../core/model/layer.ts';
import type { LibraryEntry } from '../../../state/library.ts';

interface AssistBarProps {
  readonly entry: LibraryEntry;
  readonly layer: Layer;
  readonly onSelect: (mention: MentionId) => void;
}

export function AssistBar({ layer }: AssistBarProps): ReactElement {
  return <div>{layer.mentions.filter(({ suggested }) => suggested).length} suggestions</div>;
}
