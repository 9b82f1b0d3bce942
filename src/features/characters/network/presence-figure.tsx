// Who is in each chapter, as a chart or a table, and under it the passages of the chosen mark.
import { useCallback, useMemo, type ReactElement } from 'react';
import { entityNumbers } from '../../../core/characters/tables.ts';
import { column, type Table } from '../../../core/report/table.ts';
import { counted } from '../../../core/util/words.ts';
import { DownloadMenu } from '../../../ui/common/download-menu.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Chart } from '../../../ui/kit/chart/chart.tsx';
import { useWidth } from '../../../ui/kit/chart/use-width.ts';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { csvDownload, NARROWEST_FILE, pictureDownloads } from './downloads.ts';
import type { FigureProps } from './figure-props.ts';
import styles from './network.module.css';
import { Passages, placesOf } from './passages.tsx';
import { drawPresence, presenceOf, type Presence, type PresenceCell } from './presence-drawing.ts';
import type { Scene } from './scene.ts';
import { choose, useChosen } from './settings.ts';

export function PresenceFigure(props: FigureProps): ReactElement {
  const { scene, title, stem, source, asTable, onOpenEntity, onOpenPassage } = props;
  const presence = useMemo(() => presenceOf(scene), [scene]);
  const layout = useCallback((width: number) => drawPresence(presence, width), [presence]);
  const chosen = useChosen();
  const cell = presence.rows
    .flat()
    .find(({ key, mentions }) => key === chosen && mentions.length > 0);
  const [width, ref] = useWidth();
  const name = `Who is in each ${scene.parts.name}`;
  const caption = `${presence.caption} ${source}`;
  const downloads = [
    ...pictureDownloads(() => layout(Math.max(width, NARROWEST_FILE)), `${title}: ${name}`, [
      presence.legend,
      caption,
    ]),
    csvDownload(`A row for each character and ${scene.parts.name}`, () =>
      presenceTable(scene, presence),
    ),
  ];
  return (
    <section className={styles.section} aria-label={name}>
      <h2>{name}</h2>
      <div className={styles.export}>
        <DownloadMenu name={`${stem} - ${name}`} downloads={downloads} />
      </div>
      <figure ref={ref} className={styles.figure}>
        {asTable ? (
          <CountTable name={name} scene={scene} presence={presence} chosen={cell?.key} />
        ) : (
          <Chart name={name} layout={layout} chosen={cell?.key} onChoose={choose} />
        )}
        <figcaption>
          {!asTable && presence.legend} {caption}
        </figcaption>
      </figure>
      {cell && (
        <Passages
          key={cell.key}
          scene={scene}
          title={`${cell.member.name}, ${cell.column.title}`}
          amount={counted(cell.mentions.length, 'mention')}
          places={placesOf(cell.mentions)}
          onOpen={onOpenPassage}
        >
          <Button onClick={() => onOpenEntity(cell.member.entity)}>
            Open this character’s page
          </Button>
        </Passages>
      )}
    </section>
  );
}

function presenceTable(scene: Scene, { rows }: Presence): Table<PresenceCell> {
  const numbers = entityNumbers(scene);
  return {
    rows: rows.flat(),
    columns: [
      column('document', () => scene.document.id),
      column('entity', ({ member }) => numbers.get(member.entity)),
      column('name', ({ member }) => member.name),
      column(scene.parts.name, (cell) => cell.column.title),
      column(`${scene.parts.name}_number`, (cell) => cell.column.number),
      column('mentions', ({ mentions }) => mentions.length),
      column('suggested', ({ mentions }) => mentions.filter(({ suggested }) => suggested).length),
    ],
  };
}

interface CountTableProps {
  readonly name: string;
  readonly scene: Scene;
  readonly presence: Presence;
  readonly chosen: string | undefined;
}

/** Chapters run down it, since their titles are long and many. */
function CountTable({
  name,
  scene,
  presence: { rows, columns },
  chosen,
}: CountTableProps): ReactElement {
  const opener = ({
    key,
    member,
    column: { title },
    mentions,
  }: PresenceCell): ReactElement | string =>
    mentions.length === 0 ? (
      '–'
    ) : (
      <button
        type="button"
        className={styles.count}
        aria-label={`${counted(mentions.length, 'mention')}: ${member.label}, ${title}`}
        aria-current={key === chosen}
        onClick={() => choose(key)}
      >
        {mentions.length}
      </button>
    );
  return (
    <DataTable<number>
      title={name}
      frameLabel="The mentions"
      className={styles.table}
      sticky
      rows={[...columns.keys()]}
      paging={{ first: 20, label: (left) => `Show more (${left} left)` }}
      columns={[
        column(scene.parts.name === 'part' ? 'Part' : 'Chapter', (at) => columns[at].title),
        ...rows.map((cells) => ({
          heading: cells[0].member.label,
          numeric: true,
          cell: (at: number) => opener(cells[at]),
        })),
      ]}
    />
  );
}
