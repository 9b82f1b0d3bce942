import { Check, Download, ListChecks, Redo2, Tags, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Mention } from '../../core/doc/layer.ts';
import type { Scheme } from '../../core/doc/scheme.ts';
import { positionsOf } from '../../core/doc/span.ts';
import { redo, undo, useHistory } from '../../project/store/history.ts';
import { ExportDialog } from '../../ui/export/index.tsx';
import { useFigure } from '../../ui/figure/use-figure.tsx';
import { useKeys } from '../../ui/keymap.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { parseHash } from '../../ui/place.ts';
import { navigate, stepTo, useParameter } from '../../ui/route.ts';
import { DisplayMenu } from '../../ui/workspace/display.tsx';
import { Actions, Toolbar, type Action } from '../../ui/workspace/toolbar.tsx';
import styles from './annotate.module.css';
import { CheckDialog } from './coding/check-dialog.tsx';
import { startCoding, stopCoding } from './coding/use-coding.ts';
import { useMarked } from './cursor.ts';
import type { Editing } from './editing.ts';

export function AnnotateToolbar({
  editing,
  mention,
  scheme,
  isCoding,
}: {
  editing: Editing;
  mention?: Mention;
  scheme: Scheme;
  isCoding: boolean;
}): ReactElement {
  const { entry, layer } = editing;
  const { words } = useMarked();
  // A bare caret is no choice of words.
  const figured = positionsOf(words).length > 1 ? words : undefined;
  const [downloading, setDownloading] = useState(false);
  const [checking, setChecking] = useState(false);
  const code = (): void => startCoding(scheme);
  useKeys(isCoding ? [] : [{ description: 'Code a field', keys: { V: code } }]);
  // The address of the page that sent the user here, such as the draft of an exercise.
  const back = useParameter('back');
  function finish(): void {
    const ended = { edit: undefined, code: undefined, back: undefined };
    stepTo({ ...ended, layer: layer.name, show: 'gold', side: 'gold' });
    if (!back) return;
    const { view, parameters } = parseHash(back);
    navigate(view, parameters);
  }
  const { document, title } = entry;
  const [figure, figureDialog] = useFigure({
    document,
    title,
    layer,
    words: figured,
    annotating: true,
    mention: mention?.id,
  });
  const actions: Action[] = [
    {
      label: 'Code',
      description: 'Give mentions the values of a field, one key each (V)',
      icon: Tags,
      isPressed: isCoding,
      act: isCoding ? stopCoding : code,
    },
    {
      label: 'Check',
      description: 'List missing values, and likely slips',
      icon: ListChecks,
      act: () => setChecking(true),
    },
    figure,
    {
      label: 'Download',
      description: 'The text and this layer, in a format that you choose',
      icon: Download,
      act: () => setDownloading(true),
    },
  ];
  return (
    <Toolbar title={title}>
      <span className={styles.gap} />
      <HistoryButtons scope={layer.id} />
      <DisplayMenu annotating hasPermit={false} fields={isCoding ? [] : scheme.fields} />
      <Actions usual={actions} />
      <Button
        icon={Check}
        title={back ? 'Go back to where you were' : 'Go back to reading'}
        onClick={finish}
      >
        Done
      </Button>
      {figureDialog}
      {checking && <CheckDialog editing={editing} onClose={() => setChecking(false)} />}
      {downloading && (
        <ExportDialog
          title="Download"
          documents={[entry.id]}
          layer={layer.name}
          onClose={() => setDownloading(false)}
        />
      )}
    </Toolbar>
  );
}

/** Each layer has a history of its own. */
export function HistoryButtons({ scope }: { scope: string }): ReactElement {
  const { undoLabel, redoLabel } = useHistory(scope);
  const canUndo = undoLabel !== undefined;
  const again = (): unknown => redo(scope);
  useKeys([
    {
      description: 'Undo',
      keys: { 'Control+Z': canUndo ? () => undo(scope) : undefined },
      repeats: true,
    },
    { description: 'Redo', keys: { 'Control+Y': again, 'Control+Shift+Z': again }, repeats: true },
  ]);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={canUndo ? `Undo ${undoLabel}` : 'Undo'}
        disabled={!canUndo}
        repeats
        onClick={() => undo(scope)}
      />
      <IconButton
        icon={Redo2}
        label={redoLabel ? `Redo ${redoLabel}` : 'Redo'}
        disabled={!redoLabel}
        repeats
        onClick={again}
      />
    </>
  );
}
