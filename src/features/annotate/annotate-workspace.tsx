// The Read view, with one layer open for editing. In a long text an edit, the text and the panels
// each take a task of their own.
import {
  Suspense,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
  type ComponentType,
  type ReactElement,
} from 'react';
import type { MentionId } from '../../core/doc/layer.ts';
import { useSchemeOf } from '../../ui/workspace/use-scheme.ts';
import { ErrorBoundary } from '../../ui/common/error-boundary.tsx';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { Notice } from '../../ui/kit/notice.tsx';
import { adjustPlace, useRoute } from '../../ui/route.ts';
import { keepEntityStyles } from '../../ui/text-view/entity-styles.ts';
import { indexLayer } from '../../ui/text-view/layer-index.ts';
import { isLongToDraw, useDeferredDraw } from '../../ui/text-view/long-text.ts';
import { addressOf, mentionAt } from '../../ui/workspace/mention-address.ts';
import { TabbedPanel } from '../../ui/workspace/tabbed-panel.tsx';
import readStyles from '../../ui/workspace/workspace.module.css';
import { AnnotateToolbar } from './annotate-toolbar.tsx';
import styles from './annotate.module.css';
import { AssistBar } from './assist/assist-bar.tsx';
import { useCoding } from './coding/use-coding.ts';
import { resetCursor, selectMention, useCursor } from './cursor.ts';
import { dismissRefusal, editingOf, latestLayer, useRefusal, type Editing } from './editing.ts';
import { LayerLine } from './layer-line.tsx';
import { EditEntities } from './panels/edit-entities.tsx';
import { EditInspector } from './panels/edit-inspector.tsx';
import { TextEditor } from './text-editor.tsx';

interface AnnotateWorkspaceProps extends Pick<Editing, 'entry' | 'layer'> {
  /** Ticks off the layer's task, if it is one of a team's. The team builds on the editor, so the app supplies it. */
  readonly TaskTick: ComponentType<{ layer: string }>;
}

/** Each layer needs an instance of its own, so give it the layer's id as its key. */
export function AnnotateWorkspace({
  entry,
  layer,
  TaskTick,
}: AnnotateWorkspaceProps): ReactElement | undefined {
  const editing = useMemo(() => editingOf(entry, layer), [entry, layer]);
  const [opening] = useState(editing);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    startWhereAddressed(opening);
    // oxlint-disable-next-line react/set-state-in-effect -- until now the cursor was another layer's
    setOpen(true);
  }, [opening]);
  const selected = useCursor((cursor) => cursor.selected);
  const latest = useMemo(
    () =>
      isOpen ? <Workspace editing={editing} selected={selected} TaskTick={TaskTick} /> : undefined,
    [isOpen, editing, selected, TaskTick],
  );
  return useDeferredDraw(latest, isLongToDraw(entry.document.tokens));
}

/** Clears the selection, marks and refusal that another layer left behind. */
function startWhereAddressed({ document, layer }: Editing): void {
  const { mention: address, at } = useRoute.getState().parameters;
  const token = Number.parseInt(at ?? '', 10) || 0;
  useCursor.setState({ layer: layer.id });
  resetCursor(Math.max(0, Math.min(token, document.tokens.length - 1)));
  dismissRefusal();
  const mention = address ? mentionAt(layer, address) : undefined;
  if (mention) selectMention(mention);
}

function Workspace({
  editing,
  selected,
  TaskTick,
}: Pick<AnnotateWorkspaceProps, 'TaskTick'> & {
  editing: Editing;
  selected?: MentionId;
}): ReactElement {
  const { entry, document, layer } = editing;
  const [keepStyles] = useState(keepEntityStyles);
  const { mentions } = useMemo(() => {
    // An effect would come too late: the text and the panels ask for the styles as they render.
    keepStyles(document, layer);
    return indexLayer(layer);
  }, [document, layer, keepStyles]);
  const mention = mentions.get(selected ?? -1);
  const growing = useCursor((cursor) => mentions.get(cursor.growing ?? -1));
  const isSpeaking = useCursor((cursor) => cursor.speaking !== undefined);
  const refusal = useRefusal(layer.id);
  const scheme = useSchemeOf(entry);
  const coding = useCoding(editing, scheme, mention);
  const roomy = useMediaQuery('(width >= 75rem)');

  const address = useMemo(() => mention && addressOf(layer, mention), [layer, mention]);
  useEffect(() => adjustPlace({ mention: address }), [address]);

  const onSelect = (id: MentionId | undefined): void => {
    // A panel may select a mention that it has only just made.
    const chosen = indexLayer(latestLayer(editing) ?? layer).mentions.get(id ?? -1);
    if (chosen) selectMention(chosen);
    else useCursor.setState({ selected: undefined });
  };
  const isLong = isLongToDraw(document.tokens);
  const props = { editing, mention, onSelect };
  const entities = { name: 'Entities', content: <EditEntities {...props} /> };
  const inspector = {
    name: 'Inspector',
    content: <EditInspector {...props} mention={mention ?? growing} />,
  };
  return (
    <>
      <title>{`${entry.title} · Postcedent`}</title>
      <AnnotateToolbar
        editing={editing}
        mention={mention}
        scheme={scheme}
        isCoding={coding !== undefined}
      />
      <div
        className={`${readStyles.columns} ${styles.columns}`}
        data-roomy={roomy || undefined}
        data-speaking={isSpeaking || undefined}
        data-coding={coding ? true : undefined}
      >
        {roomy && (
          <AfterTheText isLong={isLong}>
            <TabbedPanel label="Contents" tabs={[entities]} />
          </AfterTheText>
        )}
        {!coding && (
          <div className={styles.assist}>
            <ErrorBoundary>
              <AssistBar {...props} />
            </ErrorBoundary>
          </div>
        )}
        <div className={`${readStyles.centre} ${styles.centre}`}>
          {refusal && (
            <div className={readStyles.notices}>
              <Notice tone="error" onDismiss={dismissRefusal}>
                {refusal}
              </Notice>
            </div>
          )}
          <TextEditor {...props} scheme={scheme} coding={coding}>
            <LayerLine entry={entry} layer={layer} />
            <ErrorBoundary>
              <Suspense>
                <TaskTick layer={layer.id} />
              </Suspense>
            </ErrorBoundary>
          </TextEditor>
        </div>
        <AfterTheText key={String(roomy)} isLong={isLong}>
          <TabbedPanel isIdle label="Details" tabs={roomy ? [inspector] : [inspector, entities]} />
        </AfterTheText>
      </div>
    </>
  );
}

function AfterTheText({
  children,
  isLong,
}: {
  children: ReactElement;
  isLong: boolean;
}): ReactElement {
  return useDeferredDraw(children, isLong);
}
