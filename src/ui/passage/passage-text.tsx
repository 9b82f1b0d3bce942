import { useState, type ReactElement } from 'react';
import type { MentionId } from '../../core/model/layer.ts';
import type { Exhibit } from '../../core/teaching/passage/passage.ts';
import type { ReaderDisplay } from '../reader/display.ts';
import { Reader } from '../reader/reader.tsx';

const DISPLAY: ReaderDisplay = { arcs: 'all', singletons: true, meters: false, heat: false };

export function PassageText({ exhibit }: { exhibit: Exhibit }): ReactElement {
  const [selected, setSelected] = useState<MentionId>();
  return (
    <Reader
      label="Passage text"
      document={exhibit.document}
      layer={exhibit.layer}
      links={exhibit.links}
      display={DISPLAY}
      overview={false}
      selected={selected}
      onSelect={setSelected}
    />
  );
}
