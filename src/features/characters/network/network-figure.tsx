// The network with its controls, and beside it the ties or the passages of the chosen mark.
import { MessagesSquare } from 'lucide-react';
import { useCallback, useMemo, type ReactElement } from 'react';
import { beginningIn, turnsOf, type Relation } from '../../../core/characters/interactions.ts';
import { interactionTable } from '../../../core/characters/tables.ts';
import { quotationsOf } from '../../../core/doc/speech.ts';
import { column, figure } from '../../../core/report/table.ts';
import { counted } from '../../../core/util/words.ts';
import common from '../../../ui/common/common.module.css';
import { DownloadMenu } from '../../../ui/common/download-menu.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Chart } from '../../../ui/kit/chart/chart.tsx';
import { useWidth } from '../../../ui/kit/chart/use-width.ts';
import { Segmented } from '../../../ui/kit/controls.tsx';
import { DataTable } from '../../../ui/kit/data-table.tsx';
import { NumberField } from '../../../ui/kit/fields.tsx';
import { EmptyState } from '../../../ui/kit/notice.tsx';
import { adjustPlace, useParameter } from '../../../ui/route.ts';
import { csvDownload, NARROWEST_FILE, networkGraphml, pictureDownloads } from './downloads.ts';
import type { FigureProps } from './figure-props.ts';
import { placer } from './graph-layout.ts';
import {
  describeNetwork,
  legendOf,
  legibleWeight,
  networkOf,
  RELATION_TITLES,
  tieAmount,
  tieName,
  withoutWeakTies,
  wordsOf,
  type Network,
  type Tie,
} from './graph.ts';
import { drawNetwork } from './network-drawing.ts';
import styles from './network.module.css';
import { Passages, placesOf } from './passages.tsx';
import { choose, useChosen, useCount } from './settings.ts';

const RELATION_OPTIONS = [
  { value: 'speaks_to', label: 'Speaks to' },
  { value: 'appears_with', label: 'Appears with' },
] as const;

/** With fewer quotations than this, who appears with whom is the better first picture. */
const LEAST_DIALOGUE = 4;
const LISTED_TIES = 10;
const LISTED_TIES_OF_ONE = 5;

export function NetworkFigure(props: FigureProps): ReactElement {
  const { scene } = props;
  const asked = useParameter('relation');
  const addressed = quotationsOf(scene.layer).filter(({ addressees }) => addressees.length > 0);
  const relation =
    RELATION_OPTIONS.find(({ value }) => value === asked)?.value ??
    (addressed.length >= LEAST_DIALOGUE ? 'speaks_to' : 'appears_with');
  const whole = useMemo(() => networkOf(scene, relation), [scene, relation]);
  const least = useCount('least');
  return (
    <section className={styles.section} aria-label="Network">
      <h2>{RELATION_TITLES[relation]}</h2>
      <div className={styles.controls}>
        <Segmented<Relation>
          label="Relation"
          value={relation}
          options={RELATION_OPTIONS}
          onChange={(next) => adjustPlace({ relation: next, least: undefined })}
        />
        {whole.ties.length > 0 && (
          <div className={styles.least}>
            <span aria-hidden>At least</span>
            <NumberField
              label={`Fewest ${whole.unit}s in a tie`}
              value={least}
              placeholder={String(legibleWeight(whole))}
              min={1}
              max={99_999}
              whole
              onChange={(next) => adjustPlace({ least: String(next) })}
              onClear={() => adjustPlace({ least: undefined })}
            />
            <span aria-hidden>{whole.unit}s</span>
          </div>
        )}
      </div>
      {whole.ties.length > 0 ? (
        <TiedNetwork {...props} whole={whole} least={least ?? legibleWeight(whole)} />
      ) : (
        <NoTies network={whole} hasSpeech={addressed.length > 0} />
      )}
    </section>
  );
}

function NoTies({ network, hasSpeech }: { network: Network; hasSpeech: boolean }): ReactElement {
  if (network.relation === 'appears_with') {
    return (
      <div className={styles.empty}>
        <EmptyState icon={MessagesSquare} title="Nobody appears with anybody">
          No {network.unit} here mentions two of these characters.
        </EmptyState>
      </div>
    );
  }
  const action = (
    <Button onClick={() => adjustPlace({ relation: 'appears_with' })}>
      Show who appears with whom
    </Button>
  );
  return (
    <div className={styles.empty}>
      <EmptyState icon={MessagesSquare} title="Nobody speaks to anybody" actions={action}>
        {hasSpeech
          ? 'None of these characters speaks to another here. Try more characters, or more of the text.'
          : 'No quotation in this layer has both a speaker and an addressee. You can set them while annotating.'}
      </EmptyState>
    </div>
  );
}

function TiedNetwork(props: FigureProps & { whole: Network; least: number }): ReactElement {
  const { scene, title, stem, source, asTable, whole, least } = props;
  const chosen = useChosen();
  const network = useMemo(() => withoutWeakTies(whole, least), [whole, least]);
  const place = useMemo(() => placer(whole), [whole]);
  const isOwn = [...network.ties, ...network.members].some(({ key }) => key === chosen);
  const lit = isOwn ? chosen : undefined;
  const layout = useCallback(
    (width: number) => drawNetwork(network, place(width), lit),
    [network, place, lit],
  );
  const [width, ref] = useWidth();
  const fileWidth = Math.max(width, NARROWEST_FILE);
  const name = RELATION_TITLES[network.relation];
  const caption = `${describeNetwork(scene, whole, network, least)} ${source}`;
  const legend = legendOf(network);
  const heading = `${title}: ${name}`;
  const downloads = [
    ...pictureDownloads(() => layout(fileWidth), heading, [
      lit ? `${legend} The rest is faded, to show one character or tie.` : legend,
      caption,
    ]),
    {
      label: 'GraphML',
      description: 'For Gephi or networkx',
      ending: '.graphml',
      type: 'application/graphml+xml',
      write: () => networkGraphml(scene, network, place(fileWidth), `${heading}. ${caption}`),
    },
    csvDownload('A row for each tie shown', () =>
      interactionTable(scene, network.relation, network.ties),
    ),
  ];

  return (
    <>
      <div className={styles.export}>
        <DownloadMenu name={`${stem} - ${name}`} downloads={downloads} />
      </div>
      <div className={styles.beside}>
        <figure ref={ref} className={styles.figure}>
          {asTable ? (
            <TieTable network={network} chosen={lit} />
          ) : (
            <Chart name={name} layout={layout} chosen={lit} onChoose={choose} />
          )}
          <figcaption>
            {!asTable && legend} {caption}
          </figcaption>
        </figure>
        <div className={styles.side}>
          <Details key={lit} {...props} network={network} chosen={lit} />
        </div>
      </div>
    </>
  );
}

interface PartProps {
  readonly network: Network;
  readonly chosen: string | undefined;
}

function Details({
  scene,
  network,
  chosen,
  onOpenEntity,
  onOpenPassage,
}: FigureProps & PartProps): ReactElement {
  const { document, layer, within } = scene;
  const shared = { scene, onOpen: onOpenPassage };
  const tie = network.ties.find(({ key }) => key === chosen);
  if (tie) {
    const title = tieName(tie, network.relation);
    return (
      <Passages
        {...shared}
        title={title}
        amount={tieAmount(tie, network)}
        places={tie.encounters}
      />
    );
  }
  const member = network.members.find(({ key }) => key === chosen);
  if (!member) {
    return (
      <div className={styles.overview}>
        <h3 className={common.caption}>Strongest ties</h3>
        <TieList network={network} ties={network.ties.slice(0, LISTED_TIES)} />
        <p className={common.note}>Choose a character or a tie to read its passages.</p>
      </div>
    );
  }
  const turns =
    network.relation === 'speaks_to'
      ? beginningIn(turnsOf(document, layer), ({ span }) => span, within).filter(
          ({ speaker }) => speaker === member.entity,
        )
      : [];
  const mentions = counted(member.mentions.length, 'mention');
  const ties = network.ties.filter(({ from, to }) => from === member || to === member);
  return (
    <Passages
      {...shared}
      title={member.name}
      amount={
        turns.length > 0 ? `${mentions}, and speaks in ${counted(turns.length, 'turn')}` : mentions
      }
      places={turns.length > 0 ? turns : placesOf(member.mentions)}
    >
      <Button onClick={() => onOpenEntity(member.entity)}>Open this character’s page</Button>
      <TieList network={network} ties={ties.slice(0, LISTED_TIES_OF_ONE)} />
    </Passages>
  );
}

function TieList({ network, ties }: { network: Network; ties: readonly Tie[] }): ReactElement {
  return (
    <ol className={styles.ties}>
      {ties.map((tie) => (
        <li key={tie.key}>
          <button type="button" className={styles.tie} onClick={() => choose(tie.key)}>
            <span>{tieName(tie, network.relation)}</span>{' '}
            <span className={styles.weight}>
              {tie.weight.toLocaleString('en')}
              <span className="visually-hidden"> {network.unit}s</span>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function TieTable({ network, chosen }: PartProps): ReactElement {
  const { relation, unit, ties } = network;
  const isSpeech = relation === 'speaks_to';
  const opener = (tie: Tie): ReactElement => (
    <button
      type="button"
      className={styles.count}
      aria-label={`${counted(tie.weight, unit)}: ${tieName(tie, relation)}`}
      aria-current={tie.key === chosen}
      onClick={() => choose(tie.key)}
    >
      {tie.weight.toLocaleString('en')}
    </button>
  );
  return (
    <DataTable<Tie>
      title={RELATION_TITLES[relation]}
      frameLabel="The ties"
      className={styles.table}
      sticky
      rows={ties}
      keyOf={({ key }) => key}
      paging={{ first: 100, label: (left) => `Show more (${left} left)` }}
      columns={[
        column(isSpeech ? 'Speaker' : 'Character', ({ from }) => from.label),
        column(isSpeech ? 'Addressee' : 'With', ({ to }) => to.label),
        { heading: `${unit[0].toUpperCase()}${unit.slice(1)}s`, numeric: true, cell: opener },
        ...(isSpeech ? [figure('Words', wordsOf)] : []),
      ]}
    />
  );
}
