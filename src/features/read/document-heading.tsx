// The line above the text: its title, its layers, the live score, and the ways to show it to others.
import { PencilRuler, Presentation, Share2 } from 'lucide-react';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { MATCHES, type ScoreOptions } from '../../core/eval/metrics/options.ts';
import {
  METRIC_LABELS,
  type MetricName,
  type MetricScores,
} from '../../core/eval/metrics/score.ts';
import { isEnglish, languageName, languageOf } from '../../core/lang/language.ts';
import { figure } from '../../core/report/table.ts';
import { counted, percent } from '../../core/util/words.ts';
import { chosenLayer, countDecided, type Annotation } from '../../project/layers.ts';
import type { LibraryEntry } from '../../project/library.ts';
import common from '../../ui/common/common.module.css';
import { ErrorBoundary } from '../../ui/common/error-boundary.tsx';
import { Field } from '../../ui/common/field.tsx';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { LayerMenu } from '../../ui/common/layer-menu.tsx';
import { lazyPart } from '../../ui/common/lazy-part.tsx';
import { useMediaQuery } from '../../ui/common/use-media-query.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { classNames } from '../../ui/kit/class-names.ts';
import { Segmented, Select } from '../../ui/kit/controls.tsx';
import { DataTable } from '../../ui/kit/data-table.tsx';
import { Popover } from '../../ui/kit/popover.tsx';
import { Term } from '../../ui/kit/term.tsx';
import { LanguageButton } from '../../ui/language/language-button.tsx';
import { adjustPlace, navigate, useRoute } from '../../ui/route.ts';
import styles from '../../ui/workspace/workspace.module.css';
import { LayerName } from './panes.tsx';
import type { ShareSubject } from './passage/share-dialog.tsx';
import { keyOf, type RunView } from './resolution.ts';
import { titleOf, useChosenLayer, type Arrangement, type Selection } from './sheets.ts';

const METRICS = Object.keys(METRIC_LABELS) as MetricName[];
const MEANS = [
  { name: 'conll', label: 'CoNLL F1' },
  { name: 'fbar', label: 'F̄' },
] as const;

type Line = MetricName | (typeof MEANS)[number];

const ShareDialog = lazyPart(() => import('./passage/share-dialog.tsx'), 'ShareDialog');

const ORIGINS = { gold: 'From the file', annotator: 'Annotators', run: 'System outputs' };
const WITH_PREDICTION = [
  { value: 'predicted', label: 'Predicted' },
  { value: 'both', label: 'Side by side' },
] as const;

export function DocumentHeading({
  request,
  result,
  arrangement,
  children,
}: RunView & { arrangement: Arrangement; children?: ReactNode }): ReactElement {
  const { entry, scoring } = request;
  const { title, origin, layers } = entry;
  const { layer } = useChosenLayer(entry);
  const main = chosenLayer(entry);
  const language = languageOf(entry.document);
  // A sample's only layer needs no managing, and the first screen has no room for it.
  const isManaged = layers.length > (origin === 'sample' ? 1 : 0);
  const key = keyOf(entry, layer?.id);
  // A score against the layer that was on show a moment ago must not bear this one's name.
  const scores = result?.request.key === key?.layer ? result?.scores : undefined;
  return (
    <div className={styles.heading}>
      <div className={styles.title}>
        <h1 title={title}>{title}</h1>
        {origin === 'sample' && (
          <span className={common.badge}>
            <Term gloss={GLOSSARY.modelLabelled}>model-labelled</Term>
          </span>
        )}
      </div>
      <LanguageButton headers={[entry]} variant="quiet" hidden={isEnglish(entry.document)}>
        {language === 'und' ? 'Unknown language' : languageName(language)}
      </LanguageButton>
      {isManaged && (
        <span className={classNames(common.badge, styles.mainLayer)}>
          Main layer: <LayerName title={main ? titleOf(main) : 'none'} />
        </span>
      )}
      {layers.length > 1 && (
        <Select
          label="Layer to show"
          value={arrangement === 'predicted' ? undefined : layer?.name}
          placeholder={`${layers.length} layers`}
          options={layers.map((one) => ({
            value: one.name,
            label: titleOf(one),
            description: one.isMain ? 'The main layer' : undefined,
            group: ORIGINS[one.origin],
          }))}
          onChange={(name) =>
            adjustPlace({ layer: name, show: arrangement === 'both' ? 'both' : 'gold' })
          }
        />
      )}
      {isManaged && layer && <LayerMenu layers={[chosenLayer(entry, layer.id)!]} />}
      {scores && key && isMostlyDecided(key.header) && (
        <ScoresPopover scores={scores} scoring={scoring} against={key} />
      )}
      <div className={styles.showing}>
        {layer && (
          <Segmented
            label="Layers"
            value={arrangement}
            options={[
              { value: 'gold', label: <LayerName title={titleOf(layer)} /> },
              ...WITH_PREDICTION,
            ]}
            onChange={(show) => adjustPlace({ show })}
          />
        )}
        {children}
      </div>
    </div>
  );
}

/** A score against a few corrections would say nothing about the model. */
function isMostlyDecided(header: Annotation['header']): boolean {
  return countDecided(header) >= header.mentions / 2;
}

interface ScoresPopoverProps {
  readonly scores: MetricScores;
  readonly against: Annotation;
  readonly scoring: Partial<ScoreOptions>;
}

function ScoresPopover({ scores, scoring, against }: ScoresPopoverProps): ReactElement {
  const part = (heading: string, name: 'recall' | 'precision') =>
    figure<Line>(heading, (line) => (typeof line === 'string' ? scores[line][name] : ''), percent);
  const trigger = (
    <Button variant="quiet">
      CoNLL F1 <b>{percent(scores.conll)}</b>
    </Button>
  );
  return (
    <Popover label="Scores" trigger={trigger}>
      <div className={common.stack}>
        <div className={common.spread}>
          <Field caption="Match">
            <Segmented
              label="Match"
              value={scoring.match ?? 'exact'}
              options={MATCHES.map((value) => ({ value, label: value }))}
              onChange={(match) => adjustPlace({ match })}
            />
          </Field>
          <Field caption="Singletons">
            <Segmented
              label="Singletons"
              value={scoring.singletons ?? 'keep'}
              options={[
                { value: 'keep', label: 'kept' },
                { value: 'drop', label: 'dropped' },
              ]}
              onChange={(singletons) => adjustPlace({ singletons })}
            />
          </Field>
        </div>
        <DataTable<Line>
          rows={[...METRICS, ...MEANS]}
          columns={[
            {
              heading: `Against ${against.header.name}`,
              cell: (line) =>
                typeof line === 'string' ? (
                  METRIC_LABELS[line]
                ) : (
                  <Term gloss={GLOSSARY[line.name]}>{line.label}</Term>
                ),
            },
            part('Recall', 'recall'),
            part('Precision', 'precision'),
            {
              heading: 'F1',
              numeric: true,
              cell: (line) =>
                typeof line === 'string' ? (
                  percent(scores[line].f1)
                ) : (
                  <b>{percent(scores[line.name])}</b>
                ),
            },
          ]}
        />
        {against.suggestions > 0 && (
          <p className={styles.scoreNote}>
            The key leaves out {counted(against.suggestions, 'unreviewed suggestion')}.
          </p>
        )}
        {scores.muc.f1 === 0 && (
          <p className={styles.scoreNote}>
            MUC counts links, so it is 0 when the layers have none in common, even if neither has
            any. That 0 is a third of each mean, as in the official scorer.
          </p>
        )}
      </div>
    </Popover>
  );
}

interface ShowButtonsProps {
  readonly entry: LibraryEntry;
  readonly selection: Selection;
}

/** The ways to put the layer on show before other people. */
export function ShowButtons({ entry, selection }: ShowButtonsProps): ReactElement {
  const [subject, setSubject] = useState<ShareSubject>();
  const roomy = useMediaQuery('(width >= 48rem)');
  const sheet = selection.active;
  const disabled = !sheet.layer || entry.document.tokens.length === 0;
  const present = (): void =>
    navigate('present', { ...useRoute.getState().parameters, show: sheet.side });
  const share = (): void => {
    const selected = getSelection();
    const words = selected?.type === 'Range' ? selected.getRangeAt(0).cloneRange() : undefined;
    setSubject({ entry, sheet, words, mention: selection.selectedIn(sheet)?.id });
  };
  return (
    <>
      {roomy ? (
        <Button variant="quiet" icon={Presentation} disabled={disabled} onClick={present}>
          Present
        </Button>
      ) : (
        <IconButton icon={Presentation} label="Present" disabled={disabled} onClick={present} />
      )}
      {entry.origin !== 'sample' && (
        <IconButton
          icon={PencilRuler}
          label="Make an exercise"
          onClick={() => navigate('teach/from', useRoute.getState().parameters)}
        />
      )}
      <IconButton icon={Share2} label="Share a passage" disabled={disabled} onClick={share} />
      {subject && (
        <ErrorBoundary>
          <Suspense>
            <ShareDialog subject={subject} onClose={() => setSubject(undefined)} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
