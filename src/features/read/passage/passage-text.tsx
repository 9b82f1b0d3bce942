import { useMemo, useState, type ReactElement } from 'react';
import type { MentionId } from '../../../core/doc/layer.ts';
import type { Exhibit } from '../../../core/classroom/passage/passage.ts';
import type { Marks, ReaderDisplay } from '../../../ui/text-view/display.ts';
import { Reader } from '../../../ui/text-view/reader.tsx';

const DISPLAY: ReaderDisplay = { arcs: 'all', singletons: true, meters: false, heat: false };

export function PassageText({ exhibit, marks }: { exhibit: Exhibit; marks: Marks }): ReactElement {
  const display = useMemo(() => ({ ...DISPLAY, marks }), [marks]);
  const [selected, setSelected] = useState<MentionId>();
  return (
    <Reader
      label="Passage text"
      document={exhibit.document}
      layer={exhibit.layer}
      links={exhibit.links}
      display={display}
      overview={false}
      selected={selected}
      onSelect={setSelected}
    />
  );
}
