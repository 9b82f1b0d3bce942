// The text, once for each layer on show, and the legend below it.
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Field } from '../../core/doc/scheme.ts';
import { counted } from '../../core/util/words.ts';
import type { LibraryEntry } from '../../project/library.ts';
import { useSchemeOf } from '../../ui/workspace/use-scheme.ts';
import { GLOSSARY } from '../../ui/common/glossary.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Term } from '../../ui/kit/term.tsx';
import { useParameter } from '../../ui/route.ts';
import { hasAssociations } from '../../ui/text-view/associations.ts';
import { Reader } from '../../ui/text-view/reader.tsx';
import { changeDisplay, useDisplay } from '../../ui/workspace/display.tsx';
import { useGuidedReading } from '../../ui/workspace/guide.ts';
import { PaneHeading, useScrollTogether } from '../../ui/workspace/panes.tsx';
import { useValueTags, ValueLegend } from '../../ui/workspace/values.tsx';
import styles from '../../ui/workspace/workspace.module.css';
import { enter, select, type Selection, type Sheet } from './sheets.ts';

interface PanesProps {
  readonly entry: LibraryEntry;
  readonly sheets: readonly Sheet[];
  readonly selection: Selection;
}

/** The text, once for each sheet. */
export function Panes({ entry, sheets, selection }: PanesProps): ReactElement {
  const together = useScrollTogether();
  const display = useDisplay();
  const run = sheets.find((sheet) => sheet.result)?.result?.run;
  const probability = run?.permit ? display.probability : 'cataphor';
  const measured = run && (display.meters || display.heat);
  const { fields } = useSchemeOf(entry);
  // A prediction has no field values, so only an annotated layer is coloured by a field.
  const field = sheets.some(({ side }) => side === 'gold')
    ? fields.find(({ name }) => name === display.field)
    : undefined;
  const associated = sheets.some(({ layer }) => layer && hasAssociations(layer));
  return (
    <>
      <div className={styles.panes} {...together}>
        {sheets.map((sheet) => (
          <Pane
            key={sheet.side}
            side={sheet.side}
            isActive={sheets.length > 1 ? sheet === selection.active : undefined}
          >
            {sheets.length > 1 && <PaneHeading {...sheet} />}
            <div className={styles.text}>
              <Text
                entry={entry}
                sheet={sheet}
                selection={selection}
                probability={probability}
                field={sheet.side === 'gold' ? field : undefined}
              />
            </div>
            {!display.singletons && <HiddenSingletons {...sheet} />}
          </Pane>
        ))}
      </div>
      {field && <ValueLegend field={field} />}
      <Legend
        probability={measured ? probability : undefined}
        hasAssociations={associated}
        hasMoved={sheets.some(({ result }) => result?.moved?.mentions.size)}
      />
    </>
  );
}

interface PaneProps {
  readonly side: Sheet['side'];
  /** Whether the user is in this pane. Undefined when there is only one pane. */
  readonly isActive: boolean | undefined;
  readonly children: ReactNode;
}

/** The user is in the pane that she last pressed in, or selected words or a mention in. */
function Pane({ side, isActive, children }: PaneProps): ReactElement {
  const pane = useRef<HTMLDivElement>(null);
  const isBeside = isActive !== undefined;
  useEffect(() => {
    const follow = (): void => {
      const { type, anchorNode = null } = getSelection() ?? {};
      if (isBeside && type === 'Range' && pane.current?.contains(anchorNode)) enter(side);
    };
    document.addEventListener('selectionchange', follow);
    return () => document.removeEventListener('selectionchange', follow);
  }, [side, isBeside]);
  return (
    <div
      ref={pane}
      className={styles.pane}
      data-active={isActive || undefined}
      onPointerDownCapture={() => isBeside && enter(side)}
    >
      {children}
    </div>
  );
}

/** Says that singletons are hidden. Otherwise a layer with nothing else would look empty. */
function HiddenSingletons({ layer }: Sheet): ReactElement | null {
  const count = layer?.mentions.length;
  if (!count || count !== layer.entities.length) return null;
  const hasSplit = layer.entities.some(({ splitAntecedents }) => splitAntecedents?.length);
  return (
    <p className={styles.hiddenSingletons}>
      Nothing here is mentioned twice{hasSplit && ', but there are split antecedents'}.
      <Button variant="quiet" onClick={() => changeDisplay({ singletons: true })}>
        Show {counted(count, 'singleton')}
      </Button>
    </p>
  );
}

interface TextProps extends Omit<PanesProps, 'sheets'> {
  readonly sheet: Sheet;
  readonly field: Field | undefined;
  readonly probability: 'cataphor' | 'permit';
}

function Text({ entry, sheet, selection, probability, field }: TextProps): ReactElement {
  const { document } = entry;
  const display = useDisplay();
  const address = useParameter('mention');
  const guided = useGuidedReading(entry);
  const tagOf = useValueTags(document, sheet.layer, field);
  return (
    <Reader
      label={`${sheet.title} text`}
      document={document}
      layer={sheet.layer}
      links={sheet.links}
      cataphoricity={sheet.result?.run[probability]}
      changed={sheet.result?.moved?.mentions}
      display={display}
      tagOf={tagOf}
      selected={selection.selectedIn(sheet)?.id}
      selectedAs={sheet.side === 'predicted' ? address : undefined}
      onSelect={(mention) => select(sheet, mention)}
      {...guided}
    />
  );
}

interface LegendProps {
  /** What the meters or the heat show, when either is on. */
  readonly probability?: 'cataphor' | 'permit';
  readonly hasAssociations: boolean;
  readonly hasMoved: boolean;
}

function Legend({ probability, hasAssociations, hasMoved }: LegendProps): ReactElement {
  return (
    <div className={styles.legend}>
      <span>
        <svg width={26} height={12} aria-hidden>
          <path d="M24 10C22 0 5 0 3 10M2 5.5 3 10l4-2" />
        </svg>
        <Term gloss={GLOSSARY.anaphoric}>points back (anaphoric)</Term>
      </span>
      <span>
        <svg width={26} height={12} color="var(--cataphor)" aria-hidden>
          <path d="M2 2c2 10 19 10 21 0" strokeDasharray="3 2.5" />
          <path d="m19 4 4-2 1 4.5" />
        </svg>
        <Term gloss={GLOSSARY.cataphoric}>points forward (cataphoric)</Term>
      </span>
      {hasAssociations && (
        <span>
          <svg width={26} height={12} aria-hidden>
            <path d="M24 10C22 0 5 0 3 10" strokeDasharray="0.5 3" strokeLinecap="round" />
          </svg>
          <Term gloss={GLOSSARY.association}>bridge or split antecedent</Term>
        </span>
      )}
      {probability && (
        <span>
          <span className={styles.swatch} />
          <Term gloss={GLOSSARY[probability]}>{probability} probability</Term>
        </span>
      )}
      {hasMoved && (
        <span>
          <svg width={20} height={12} color="var(--warning)" aria-hidden>
            <path d="M1 6q1.5-3 3 0t3 0 3 0 3 0 3 0 3 0" />
          </svg>
          <Term gloss={GLOSSARY.moved}>moved</Term>
        </span>
      )}
    </div>
  );
}

/** A layer's name where room is short. */
export function LayerName({ title }: { title: string }): ReactElement {
  return (
    <bdi className={styles.layerName} title={title}>
      {title}
    </bdi>
  );
}
