// The panels beside the text: the inspector, the entities and the cataphors.
import { useMemo, useState, type ReactElement } from 'react';
import { syntaxOf, textOf, type Document } from '../../core/doc/document.ts';
import type { CataphorKind, Layer, Mention, MentionId } from '../../core/doc/layer.ts';
import type { Run } from '../../core/doc/run.ts';
import type { Field } from '../../core/doc/scheme.ts';
import { hullOf } from '../../core/doc/span.ts';
import { CATAPHOR_KIND_LABELS, findCataphors } from '../../core/lang/generic/cataphors.ts';
import common from '../../ui/common/common.module.css';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { Meter } from '../../ui/kit/bars.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Segmented } from '../../ui/kit/controls.tsx';
import { Term } from '../../ui/kit/term.tsx';
import { adjustPlace } from '../../ui/route.ts';
import { EntityList } from '../../ui/text-view/entity-list.tsx';
import { indexLayer } from '../../ui/text-view/layer-index.ts';
import { isLongToDraw, useDeferredDraw } from '../../ui/text-view/long-text.ts';
import { CharactersLink } from '../../ui/workspace/characters-link.tsx';
import { changeDisplay, useDisplay } from '../../ui/workspace/display.tsx';
import styles from '../../ui/workspace/panel.module.css';
import { TabbedPanel } from '../../ui/workspace/tabbed-panel.tsx';
import list from './cataphor-list.module.css';
import { Inspector } from './inspector/inspector.tsx';
import { LayerName } from './panes.tsx';
import { likelyCataphors, select, type Selection, type Sheet } from './sheets.ts';

interface CataphorListProps {
  readonly document: Document;
  readonly layer: Layer;
  readonly run?: Run;
  readonly selected?: MentionId;
  readonly onSelect: (mention: MentionId) => void;
}

interface Row {
  readonly mention: MentionId;
  readonly kind?: CataphorKind;
  readonly source?: string;
}

const PAGE_ROWS = 50;
const FOLLOWING_TOKENS = 9;

const TAB_LABELS = { inspector: 'Inspector', entities: 'Entities', cataphors: 'Cataphors' };
const AWAITED = {
  inspector: 'The reasons for each link',
  entities: 'Who is who',
  cataphors: 'The likely cataphors',
};

interface SidePanelProps {
  readonly label: string;
  readonly tabs: readonly (keyof typeof TAB_LABELS)[];
  readonly document: Document;
  readonly fields: readonly Field[];
  readonly sheets: readonly Sheet[];
  readonly selection: Selection;
}

export function SidePanel({
  label,
  tabs,
  document,
  fields,
  sheets,
  selection,
}: SidePanelProps): ReactElement {
  const singletons = useDisplay((display) => display.singletons);
  const { active } = selection;
  const { side, title, layer, links, result } = active;
  const mention = selection.selectedIn(active);

  const latest = useMemo(() => {
    if (!layer) return undefined;
    const onSelect = (id: MentionId): void => select({ side, title, layer, links }, id);
    const common = { document, layer, selected: mention?.id, onSelect };
    return {
      inspector: <Inspector {...{ document, fields, layer, links, result, mention, onSelect }} />,
      entities: (
        <EntityList
          {...common}
          showSingletons={singletons}
          onShowSingletons={(show) => changeDisplay({ singletons: show })}
        >
          <CharactersLink layer={layer} mention={mention} />
        </EntityList>
      ),
      cataphors: <CataphorList {...common} run={result?.run} />,
    };
  }, [document, fields, side, title, layer, links, result, mention, singletons]);
  const contents = useDeferredDraw(latest, isLongToDraw(document.tokens));

  const filled = tabs.map((tab) => ({
    name: TAB_LABELS[tab],
    content: contents?.[tab] ?? <p className={styles.waiting}>{AWAITED[tab]} will appear here.</p>,
  }));

  return (
    <TabbedPanel label={label} tabs={filled} isIdle={!mention}>
      {sheets.length > 1 && tabs.includes('inspector') && (
        <div className={styles.sides}>
          <Segmented
            label="Layer to describe"
            value={active.side}
            options={sheets.map((sheet) => ({
              value: sheet.side,
              label: <LayerName title={sheet.title} />,
            }))}
            onChange={(chosen) => adjustPlace({ side: chosen })}
          />
        </div>
      )}
    </TabbedPanel>
  );
}

/** A run's likely cataphors by probability, or an annotated layer's in the order of the text. */
function CataphorList(props: CataphorListProps): ReactElement {
  const { document, layer, run, selected, onSelect } = props;
  const syntax = syntaxOf(document);
  const [shown, setShown] = useState(PAGE_ROWS);
  const rows: Row[] = useMemo(
    () =>
      run
        ? likelyCataphors(run).map((mention) => ({ mention, kind: run.cataphorKinds[mention] }))
        : findCataphors(layer, syntax),
    [run, layer, syntax],
  );
  const { mentions } = indexLayer(layer);

  return (
    <div className={list.cataphors}>
      <p className={common.note}>
        {rows.length === 0 && (run ? 'No mention here is likely to be a cataphor.' : 'None found.')}
        {rows.length > 0 && run && (
          <>
            Ranked by <Term gloss={GLOSSARY.cataphor}>cataphor probability</Term>
          </>
        )}
        {!syntax && ' The text has no parse yet, so only cataphors that the file marks are listed.'}
      </p>
      <ol className={common.list}>
        {rows.slice(0, shown).map(({ mention, kind, source }) => (
          <li key={mention} aria-current={mention === selected || undefined}>
            <button type="button" onClick={() => onSelect(mention)}>
              <InContext document={document} mention={mentions.get(mention) as Mention} />
            </button>
            <div className={list.facts}>
              <span>{kind && CATAPHOR_KIND_LABELS[kind]}</span>
              {source}
              {run && (
                <Meter value={run.cataphor[mention]} label="Probability" colour="var(--cataphor)" />
              )}
            </div>
          </li>
        ))}
      </ol>
      {rows.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + PAGE_ROWS)}>
          Show more
        </Button>
      )}
    </div>
  );
}

function InContext({ document, mention }: { document: Document; mention: Mention }): ReactElement {
  const { text, tokens } = document;
  const last = hullOf(mention.spans).end - 1;
  const until = tokens[Math.min(tokens.length - 1, last + FOLLOWING_TOKENS)];
  return (
    <>
      <b>{textOf(document, mention.spans)}</b>
      {text.slice(tokens[last].end, until.end)}
    </>
  );
}
